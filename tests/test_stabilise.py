"""The forms that are chosen for a user's formula, short of compiling them."""

import mpmath as mp
import numpy as np
import pytest

from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.derive.derivatives import Settled, derive
from tfacts.symbolic.language.spec import x
from tfacts.symbolic.user.choose import settle
from tfacts.symbolic.user.parse import parse
from tfacts.symbolic.user.pieces import flatten
from tfacts.symbolic.user.simulate import Simulator
from tfacts.symbolic.user.survey import Trial
from tfacts.symbolic.verify.contract import FLOAT32

FORMULAS = {formula.name: formula for entry in CATALOG.values() for formula in entry.formulas}


def settled(text):
    formula = Settled("f", flatten(parse(text)))
    return settle(formula, Trial.each(formula, FLOAT32, 1))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1 / (1 + exp(-x))", "sigmoid"),
        ("e^x / (1 + e^x)", "sigmoid"),
        ("(exp(x) - exp(-x)) / (exp(x) + exp(-x))", "tanh"),
        ("(exp(2x) - 1) / (exp(2x) + 1)", "tanh"),
        ("(1 - exp(-2x)) / (1 + exp(-2x))", "tanh"),
        ("log(1 + exp(x))", "softplus_default"),
        ("x if x > 0 else exp(x) - 1", "elu_default"),
        ("max(0, x) + min(0, exp(x) - 1)", "elu_default"),
        ("x * tanh(ln(1 + e^x))", "mish"),
        ("0.5 x (1 + erf(x / sqrt(2)))", "gelu"),
        ("0.5 x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3)))", "gelu_tanh"),
    ],
)
def test_a_textbook_spelling_gets_the_forms_that_meet_the_catalogs_bounds(text, name):
    formula = settled(text)
    assert derive(formula) == derive(FORMULAS[name])
    assert formula.extended == FORMULAS[name].extended


@pytest.mark.parametrize(
    ("text", "function", "points"),
    [
        ("x^2 / (1 + x^2)", lambda v: v * v / (1 + v * v), [-1e30, 1e-8, 1e25]),
        ("log(1 + x^2)", lambda v: mp.log1p(v * v), [-1e30, 1e-8, 1e25]),
        ("log(cosh(x))", lambda v: mp.log(mp.cosh(v)), [-200, 1e-6, 200]),
        ("softplus(x) - x", lambda v: mp.log1p(mp.exp(-v)), [-50, 50]),
        ("x + sqrt(x^2 + 1)", lambda v: v + mp.sqrt(v * v + 1), [-1e12, -300, 1e30]),
        ("x (atan(x) / pi + 1/2)", lambda v: v * (mp.atan(v) / mp.pi + 0.5), [-1e8, -500, 1e30]),
        ("1 / (2 + exp(-x))", lambda v: 1 / (2 + mp.exp(-v)), [-60, 60]),
        ("(1 - cos(x)) / x", lambda v: (1 - mp.cos(v)) / v, [-1e-9, 1e-4]),
        ("1 if x == 0 else sin(x) / x", mp.sinc, [0, 1e-4]),
        ("x tanh(exp(x))", lambda v: v * mp.tanh(mp.exp(v)), [-50, 10]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_overflow_or_cancel_is_respelt(text, function, points):
    formula, inputs = settled(text), np.float32(points).astype(float)
    for order in (0, 1):
        got = Simulator({x: inputs}).result(
            derive(formula).orders[order], order in formula.extended
        )
        with mp.workdps(150):
            wanted = [float(mp.diff(function, mp.mpf(point), order)) for point in inputs]
        np.testing.assert_allclose(got, wanted, rtol=64 * 2.0**-24, atol=2.0**-99)
