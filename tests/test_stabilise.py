"""The forms that are chosen for a user's formula, short of compiling them."""

import mpmath as mp
import numpy as np
import pytest

from tfacts.backends.numpy import primitives as xp
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.derive.derivatives import Settled, derive
from tfacts.symbolic.emit import forms
from tfacts.symbolic.language.spec import ParameterSpec, real, x
from tfacts.symbolic.user.choose import settle
from tfacts.symbolic.user.parse import parse
from tfacts.symbolic.user.pieces import flatten
from tfacts.symbolic.user.ranges import at_ends, with_checked_values
from tfacts.symbolic.user.simulate import Simulator
from tfacts.symbolic.user.survey import Trial
from tfacts.symbolic.verify.contract import FLOAT32, find_roots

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


def in_numpy(text, domain=(-np.inf, np.inf), **parameters):
    """The generated class of forms. A parameter is (default, min)."""
    specs = (ParameterSpec(real(name), at, min=low) for name, (at, low) in parameters.items())
    definition = flatten(parse(text, list(parameters)))
    formula = Settled("f", definition, tuple(map(with_checked_values, specs)), domain=domain)
    trials = Trial.each(formula, FLOAT32, 1) + Trial.unusual(formula, FLOAT32, at_ends(formula))
    generated = {}
    exec(forms.module([settle(formula, trials)]), generated)
    return generated["F"]


@pytest.mark.parametrize(
    ("text", "options", "function", "order", "operands"),
    [
        ("Φ(x) + φ(x) + sech(x)", {}, lambda v: mp.ncdf(v) + mp.npdf(v) + mp.sech(v), 3, [-689]),
        (
            "sinc(x - π) - sinc(x + π)",
            {"domain": (-20, 20)},
            lambda v: mp.sinc(v - mp.pi) - mp.sinc(v + mp.pi),
            2,
            [1e-30],
        ),
        ("x / sqrt(1 + a x^2)", {"a": (1, 0.01)}, lambda v, a: v / mp.hypot(1, v), 2, [1e71, 1]),
        ("a (e^x - 1) + (0.5 - a) x", {"a": (0.8, 0.5)}, lambda v, a: a * mp.exp(v), 1, [-40, 0.5]),
        (
            "x (atan(x) + π/2 + a)",
            {"a": (0, -1)},
            lambda v, a: v * (mp.atan(v) + mp.pi / 2),
            1,
            [-1e8, 0],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_derivative_keeps_its_digits_in_float64(text, options, function, order, operands):
    point, *others = operands
    with np.errstate(all="ignore"):
        form = getattr(in_numpy(text, **options), f"order{order}")
        got = form(xp, *np.array(operands, float)[:, None])
    with mp.workdps(400):
        wanted = float(mp.diff(lambda v: function(v, *others), mp.mpf(point), order))
    np.testing.assert_allclose(got, wanted, rtol=64 * 2.0**-53)


def test_a_polynomial_in_a_condition_keeps_its_sign_where_it_overflows():
    form = flatten(parse("sign(a x + b x^2 + c x^3 + x^4)", "abc"))
    ones = dict.fromkeys(map(real, "abc"), np.ones(2))
    assert Simulator({x: np.array([-1e25, -0.5])} | ones).result(form).tolist() == [1, -1]


def test_roots_are_found_under_a_steep_envelope():
    roots = find_roots(lambda v: np.sin(3 * v) * np.exp(-40 * v), 1.0, (0.5, 4), [])
    np.testing.assert_allclose(roots.points, np.pi / 3 * np.arange(1, 4), rtol=1e-7)
