"""Forms keep their digits where a parameter at its bound magnifies a rounding error."""

import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

from tfacts.backends.numpy import primitives as in_numpy
from tfacts.backends.tensorflow import primitives as in_tensorflow
from tfacts.symbolic.derive.derivatives import Forms, Settled
from tfacts.symbolic.emit import forms
from tfacts.symbolic.language import primitives as p
from tfacts.symbolic.language.spec import ParameterSpec, real, x
from tfacts.symbolic.user.choose import settle
from tfacts.symbolic.user.parse import parse
from tfacts.symbolic.user.powers import around_root, with_precise_powers
from tfacts.symbolic.user.ranges import at_ends, with_checked_values
from tfacts.symbolic.user.simulate import Simulator
from tfacts.symbolic.user.spellings import spellings
from tfacts.symbolic.user.splits import splits
from tfacts.symbolic.user.survey import Trial
from tfacts.symbolic.verify.contract import FLOAT32, find_roots

c = real("c")
POWER = "(c*exp(-x) + 1)^(-1/c)"


def bounded(text, low=0.01):
    parameter = with_checked_values(ParameterSpec(c, 0.5, min=low, nonzero=True))
    return Settled("f", parse(text, ["c"]), (parameter,))


def exact(form, points, value):
    function = sp.lambdify([x, c], p.textbook(form), "mpmath")
    with mp.workdps(120):
        return np.array([float(function(mp.mpf(point), mp.mpf(value))) for point in points])


def single(values):
    return np.float32(values).astype(float)


def simulated(form, points, value, wide=False):
    return Simulator({x: points, c: np.full_like(points, value)}).result(form, wide)


@pytest.mark.parametrize("value", [0.01, 0.013, 0.5])
def test_a_steep_power_in_each_back_end(value):
    formula = bounded(POWER)
    form = with_precise_powers(formula.definition, formula)
    chosen = Forms((form,) * 4, {c: form})
    generated = {}
    exec(forms.module([Settled("f", form, formula.parameters, forms=chosen)]), generated)
    points = np.linspace(-11, 3, 300)
    for xp, array in ((in_numpy, np.asarray), (in_tensorflow, tf.constant)):
        got = generated["F"].order0(xp, array(points), array(np.full_like(points, value)))
        np.testing.assert_allclose(got, exact(formula.definition, points, value), rtol=32 * 2**-52)


def test_a_gentle_power_stays_as_it_is():
    formula = bounded(POWER, low=0.25)
    assert with_precise_powers(formula.definition, formula) == formula.definition


@pytest.mark.parametrize(("text", "order"), [(POWER, 2), (f"x*{POWER}", 3)])
def test_a_root_at_zero_keeps_its_digits(text, order):
    formula, value = bounded(text), single(0.01)
    form, _ = around_root(formula.definition, order, formula)
    points = single([-0.01, -1e-20, 3e-8, 1e-4])
    wanted = exact(formula.definition.diff(x, order), points, float(value))
    np.testing.assert_allclose(simulated(form, points, value), wanted, rtol=1e-6)
    assert around_root(formula.definition, order - 1, formula) is None


@pytest.mark.parametrize("value", [2.0**-12, 0.125, 13, 200])
def test_a_difference_of_softpluses_does_not_cancel(value):
    formula = bounded("log((1 + exp(c*x)) / (1 + exp(c*(x - 1)))) / c")
    (split,) = splits(formula.definition, formula)
    points = single([*np.divide([-30, -3, 0.5, 3, 30], value), 0.25, 0.75])
    for order in (0, 1):
        form = sp.Piecewise(*((next(spellings(e, order, {}))[0], holds) for e, holds in split))
        wanted = exact(formula.definition.diff(x, order), points, value)
        np.testing.assert_allclose(simulated(form, points, value), wanted, rtol=1e-6)


def test_a_slope_is_accurate_at_a_root_that_a_bound_moves_far_out():
    formula, value = bounded("x*exp(c*x)", low=0.005), single(0.005)
    trials = Trial.each(formula, FLOAT32, 1) + Trial.unusual(formula, FLOAT32, at_ends(formula))
    chosen = settle(formula, trials)
    points = single(np.linspace(-200.5, -199.5, 200))
    got = simulated(chosen.forms.orders[1], points, value, wide=1 in chosen.extended)
    wanted = exact(formula.definition.diff(x), points, float(value))
    assert abs(got - wanted).max() < 8 * np.spacing(np.float32(abs(wanted).max()))


def test_a_far_root_is_found_but_a_far_jump_is_not():
    whole = (-np.inf, np.inf)
    roots = find_roots(lambda v: (v + 150) * np.exp(v / 50), 1.0, whole, [])
    np.testing.assert_allclose(roots.points, [-150], rtol=1e-9)
    assert not find_roots(lambda v: np.where(v < 150, -1.0, 1.0), 1.0, whole, []).points.size
