"""Each published formula reads the same as text and as LaTeX, and has a fair baseline for speed."""

import numpy as np
import pytest
import sympy as sp
from fuzz_notation import formula, is_read

from benchmarks.published import PUBLISHED
from benchmarks.published.by_hand import ByHand
from tfacts.symbolic.language.spec import real, x
from tfacts.symbolic.language.statistics import cases, length, total
from tfacts.symbolic.user.parse import parse


@pytest.mark.parametrize("entry", PUBLISHED.values(), ids=list(PUBLISHED))
def test_text_and_latex_are_one_expression(entry):
    form = parse(entry.text, entry.variables)
    assert parse(entry.latex, entry.variables) == form
    assert {str(symbol) for symbol in form.free_symbols - {length}} == {"x", *entry.variables}


@pytest.mark.parametrize("entry", PUBLISHED.values(), ids=list(PUBLISHED))
def test_the_baseline_computes_the_formula(entry):
    row, layer = [-1.25, -0.125, 0.0625, 2.5], ByHand(entry)
    inputs = [np.float32([row]), np.full((1, 4), 0.75, np.float32)]
    got = layer(inputs if len(entry.inputs) > 1 else inputs[0])[0]
    others = [0.75] * (len(entry.inputs) - 1) + [float(weight[0]) for weight in layer.weights]
    values = dict(zip(map(real, entry.variables), map(sp.Rational, others), strict=True))

    def at(form, point):
        return form.xreplace({x: sp.Rational(point), length: len(row)}).replace(cases, sp.Piecewise)

    form = parse(entry.text, entry.variables).xreplace(values)
    form = form.replace(total, lambda u: sum(at(u, point) for point in row))
    np.testing.assert_allclose(got, [float(at(form, p)) for p in row], rtol=1e-4, atol=1e-6)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"x / \sum_j |x_j - 1| + 2", "x / sum(abs(x - 1)) + 2"),
        (r"x \sum_j x_j \left| x_j - 1 \right| - 2", "x sum(x abs(x - 1)) - 2"),
        (r"x \sum_j \lvert x_j - 1 \rvert - 2", "x sum(abs(x - 1)) - 2"),
        (r"x \sum_j \lfloor x_j - 0.5 \rfloor - 2", "x sum(floor(x - 0.5)) - 2"),
        (r"x |\sum_j x_j| - 2", "x abs(sum(x)) - 2"),
        (r"x \left| \sum_j x_j \right| - |x|", "x abs(sum(x)) - abs(x)"),
    ],
)
def test_a_sum_reaches_past_the_signs_inside_any_bracket(latex, text):
    assert parse(latex) == parse(text)


def test_damaged_and_random_formulas_are_read_or_refused():
    read = sum(is_read(*formula(seed)) for seed in range(400))
    assert 60 < read < 340
