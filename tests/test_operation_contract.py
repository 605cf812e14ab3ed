"""Every operation in the catalog is proved, meets its bounds, and is public."""

import copy
import inspect
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
import sympy as sp

from tfacts import kernels
from tfacts.generated import operations
from tfacts.symbolic import generate
from tfacts.symbolic.catalog import OPERATIONS, norms
from tfacts.symbolic.language.claims import SumsToOne
from tfacts.symbolic.language.primitives import sigmoid
from tfacts.symbolic.language.spec import Formula, Operand, Role, real, x
from tfacts.symbolic.language.statistics import cutoff, maximum, mean, position, total
from tfacts.symbolic.lower.passes import Goal, cut
from tfacts.symbolic.verify import Status, check_symbolic
from tfacts.symbolic.verify.compiled_operations import check_compiled_operation
from tfacts.symbolic.verify.contract import FLOAT32
from tfacts.symbolic.verify.pass_proofs import check_passes
from tfacts.verifying import operation_targets

LAYER_NORM = OPERATIONS["layer_norm"].formula
label, other = real("label"), real("other")


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_kernel_meets_its_bounds_in_float32(name):
    """`tfacts verify` also measures the other dtypes, and standard ops."""
    natives = [t for t in operation_targets.of(operations.OPERATIONS[name]) if t.is_native]
    results = check_compiled_operation(OPERATIONS[name].formula, natives, [FLOAT32])
    assert len(results) == 2 * len(natives)
    assert [str(result) for result in results if result.failed] == []


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_function_documents_each_argument(name):
    function = getattr(kernels, name)
    assert name in kernels.__all__
    assert all(f"{a}: " in function.__doc__ for a in inspect.signature(function).parameters)


def test_the_measurement_sees_a_result_that_is_slightly_off():
    for target in operation_targets.of(operations.layer_norm)[:1]:
        off = replace(target, evaluate=lambda *a, f=target.evaluate: [r * 1.0002 for r in f(*a)])
        assert all(r.failed for r in check_compiled_operation(LAYER_NORM, [off], [FLOAT32]))


@pytest.mark.parametrize(
    ("definition", "operands"),
    [
        (x - maximum(x), ()),
        (cutoff(x * other), (Operand(other, None),)),
        (mean((x - mean(x)) ** 3) / mean((x - mean(x)) ** 2) ** sp.Rational(3, 2), ()),
        (sigmoid(other) * sp.tanh(other * sigmoid(x)), (Operand(other, None),)),
        (
            -total(
                sp.Piecewise(
                    (sp.log(sp.exp(x) / total(sp.exp(x))), sp.Eq(position, label)), (0, True)
                )
            ),
            (Operand(label, None, role=Role.ROW, has_gradient=False),),
        ),
    ],
)
def test_a_new_formula_is_derived_and_proved(definition, operands):
    results = check_symbolic(Formula("new", definition, operands))
    assert results and {result.status for result in results} == {Status.PROVED}


@pytest.mark.parametrize("goal", [Goal.VALUE, Goal.VJP, Goal.VJP_AFTER_VALUE])
def test_the_proof_fails_if_any_step_of_any_pass_is_wrong(goal):
    right = cut(LAYER_NORM)
    for index, step in enumerate(right.passes[goal]):
        for part in ("per_row", "per_element"):
            for slot in getattr(step, part):
                if slot.name.startswith("centre"):  # any first guess is right
                    continue
                wrong = copy.deepcopy(right)
                getattr(wrong.passes[goal][index], part)[slot] *= 2
                assert any(result.failed for result in check_passes(LAYER_NORM, wrong)), slot


def test_a_false_claim_fails():
    assert check_symbolic(replace(LAYER_NORM, claims=(SumsToOne(),)))[-1].failed


def test_the_manuals_entry_reaches_every_target(monkeypatch, tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "row-functions.md").read_text()
    names = vars(norms) | {"total": total}
    exec(textwrap.dedent(re.search(r"```python\n(.*?)```", page, re.S)[1]), names)
    monkeypatch.setattr(generate, "CATALOG", {})
    monkeypatch.setattr(generate, "OPERATIONS", {"l2_norm": names["L2_NORM"]})
    assert generate.generate(check=False, folder=tmp_path) == 0
    expected = {
        "kernels.pxi": "cdef Program l2_norm_program",
        "operations.py": "l2_norm = Operation(",
        "operation_functions.py": "def l2_norm(",
        "operation_forms.py": "class L2Norm",
    }
    for name, text in expected.items():
        assert text in (tmp_path / name).read_text()


def test_a_symbol_that_is_no_operand_is_named():
    with pytest.raises(ValueError, match="uses other"):
        cut(Formula("new", total(x * other)))
