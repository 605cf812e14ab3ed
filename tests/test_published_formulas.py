"""Each published formula reads the same as text and as LaTeX."""

import pytest
from fuzz_notation import formula, is_read
from published_formulas import PUBLISHED

from tfacts.symbolic.user.parse import parse


@pytest.mark.parametrize(("text", "latex", "names"), PUBLISHED.values(), ids=list(PUBLISHED))
def test_text_and_latex_are_one_expression(text, latex, names):
    form = parse(text, names.split())
    assert parse(latex, names.split()) == form
    assert {str(symbol) for symbol in form.free_symbols} == {"x", *names.split()}


def test_damaged_and_random_formulas_are_read_or_refused():
    read = sum(is_read(*formula(seed)) for seed in range(400))
    assert 60 < read < 340
