"""The manual builds in strict mode, is complete, and its examples run."""

import re
from pathlib import Path

import keras
import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from tfacts.symbolic.catalog import CATALOG, OPERATIONS

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    config = load_config(str(ROOT / "mkdocs.yml"), site_dir=str(folder))
    assert config.strict
    build(config)
    return folder


def test_each_entry_has_a_complete_page(site):
    index = (site / "gallery" / "index.html").read_text()
    for name, entry in CATALOG.items():
        page = (site / "gallery" / f"{name}.html").read_text()
        assert f'<a href="{name}.html" title=' in index
        assert page.count('<div class="equation"><math') == 2 * len(entry.variants)
        assert not any("\\" in math for math in re.findall("<math.*?</math>", page)), name
        assert "error in ULP" in page and (entry.paper or "") in page
        for formula in entry.variants.values():
            assert (site / "gallery" / f"{formula.name}.svg").is_file()
            assert all(f"<td>{claim}</td>" in page for claim in formula.claims)


def test_each_operation_is_described(site):
    page = (site / "gallery" / "operations.html").read_text()
    for name, operation in OPERATIONS.items():
        assert f"tfacts.kernels.{name}(" in page
        assert all(f"{claim}: proved" in page for claim in operation.formula.claims)


def test_no_page_loads_anything_from_the_network(site):
    for page in site.rglob("*.html"):
        assert not re.findall(r'<(?:script|link|img)[^>]*="(?:https?:)?//', page.read_text()), page


@pytest.mark.parametrize("name", ["index", "diagnosis", "reference"])
def test_the_examples_run_and_print_what_is_shown(name, capsys):
    page = (ROOT / "docs" / f"{name}.md").read_text()
    code, shown = (re.findall(rf"```{kind}\n(.*?)```", page, re.S) for kind in ("python", "text"))
    assert code
    keras.utils.set_random_seed(0)
    exec("".join(code), {})
    assert capsys.readouterr().out == "".join(shown)
