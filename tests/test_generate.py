"""The generator is fresh, repeatable and independent, and needs one entry per activation."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import sympy as sp

from tfacts.symbolic import generate
from tfacts.symbolic.emit import UnsupportedForm, cython, forms
from tfacts.symbolic.language.spec import Activation, Formula, x

SYMBOLIC = Path(generate.__file__).resolve().parent


def test_a_checkout_without_tfacts_regenerates_the_committed_code(tmp_path):
    shutil.copytree(SYMBOLIC, tmp_path / "symbolic")
    script = (
        "import sys; sys.modules.update(tfacts=None, tensorflow=None); sys.path.insert(0, '.');"
        "import symbolic.__main__"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    written = sorted((tmp_path / "tfacts" / "generated").iterdir())
    assert len(written) >= 8
    for path in written:
        assert path.read_text() == (generate.GENERATED / path.name).read_text(), path.name


@pytest.fixture
def one_entry(monkeypatch):
    def use(formula):
        entry = Activation("bent", "Bent", "A bent line.", formula)
        monkeypatch.setattr(generate, "CATALOG", {"bent": entry})

    return use


def test_one_entry_reaches_every_target_and_check_sees_an_edit(one_entry, tmp_path):
    one_entry(Formula("bent", x + sp.tanh(x)))
    assert generate.generate(check=True, folder=tmp_path) == 1
    assert not list(tmp_path.iterdir())
    assert generate.generate(check=False, folder=tmp_path) == 0
    expected = {
        "kernels.pxi": "bent_3_loop",
        "forms.py": "def order3(xp",
        "ops.py": "@tf.custom_gradient",
        "activations.py": "def bent(x",
        "array_functions.py": "def bent(array",
        "layers.py": "class Bent(",
    }
    for name, text in expected.items():
        assert text in (tmp_path / name).read_text()
    assert generate.generate(check=True, folder=tmp_path) == 0
    (tmp_path / "ops.py").write_text("")
    assert generate.generate(check=True, folder=tmp_path) == 1


def test_an_unproved_form_is_not_written(one_entry, tmp_path):
    one_entry(Formula("bent", x + sp.tanh(x), stable={0: x - sp.tanh(x)}))
    assert generate.generate(check=False, folder=tmp_path) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("printer", [cython.kernels, forms.module])
def test_printers_refuse_what_they_do_not_know(printer):
    with pytest.raises(UnsupportedForm, match="Si"):
        printer([Formula("sine_integral", sp.Si(x))])


@pytest.mark.parametrize(
    ("definition", "has_tables"),
    [
        (x * (1 + sp.erf(9 * x / 10)) / 2, True),
        (x / (1 + sp.exp(-3 * x / 2 - x**3 / 15)), True),
        (x / (1 + sp.exp(-2 * x)), False),  # cheaper without
        (x / (1 + sp.exp(-x - x**2 / 9 - x**3 / 15)), False),  # not symmetric
        (x / (1 + sp.exp(-x / 100 - x**9)), False),  # too abrupt to fit
    ],
)
def test_only_curves_that_suit_get_tables(definition, has_tables):
    assert ("look_up" in cython.kernels([Formula("curve", definition)])) == has_tables
