"""Far tails keep their digits past an inner exponential, and past a factor that underflows."""

import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts.backends.numpy import primitives as in_numpy
from tfacts.backends.tensorflow import primitives as in_tensorflow
from tfacts.symbolic.derive.derivatives import Forms, Settled
from tfacts.symbolic.derive.guards import t
from tfacts.symbolic.emit import forms
from tfacts.symbolic.language import primitives as p
from tfacts.symbolic.language.spec import ParameterSpec, real, x
from tfacts.symbolic.user.far_tails import mended
from tfacts.symbolic.user.simulate import Simulator


def worst_ulp(got, exact, points):
    with mp.workdps(40):
        wanted = [exact(mp.mpf(point)) for point in points]
        gaps = [float(abs(g / w - 1)) for g, w in zip(np.array(got).tolist(), wanted, strict=True)]
    return max(gaps) / 2.0**-53


def test_every_order_of_telu_is_within_its_tolerance():
    telu = tfacts.define("x * tanh(exp(x))", name="telu")
    for measured in telu.report.measurements:
        bound = 1024 if measured.path == "standard ops" else telu.tolerance
        assert measured.overall.ulp <= bound, measured


@pytest.mark.parametrize(
    ("form", "low", "high"),
    [
        (p.damped(x, sp.exp(-sp.exp(-3 * x / 10))), -21.7, -18),
        (sp.exp(-p.expm1(x)), 5.5, 6.5),
        (sp.exp(-(p.softplus(7 * x / 10) ** 2)), 5, 37),
        (sp.exp(-p.damped(sp.exp(x), p.held(sp.Rational(3, 10)))), 5, 7.7),
        (sp.exp(x) / 100, 709, 714),
        (p.near_zero(x, sp.Lambda(t, p.damped(t, sp.exp(-sp.exp(-t))))), -6.5, -5.5),
        (p.damped(x**5, sp.exp(-x)), 700, 722),
        (p.damped(x**5, p.sigmoid(x)), -722, -700),
        (p.damped(x**5, p.sech2(x)), 350, 359),
        (p.damped(x**8, p.normal_pdf(x)), 37, 37.9),
    ],
    ids=str,
)
def test_a_mended_form_in_each_back_end(form, low, high):
    formula = Settled("tail", p.textbook(form))
    chosen = Forms((mended(form, formula),) * 4, {})
    generated = {}
    exec(forms.module([Settled("tail", formula.definition, forms=chosen)]), generated)
    points = np.linspace(low, high, 200)
    for xp, array in ((in_numpy, points), (in_tensorflow, tf.constant(points))):
        got = generated["Tail"].order0(xp, array)
        assert worst_ulp(got, sp.lambdify(x, formula.definition, "mpmath"), points) < 64


def test_a_small_parameter_keeps_a_square_from_overflowing():
    a = real("a")
    formula = Settled("f", a * x**2 + 1, (ParameterSpec(a, 0.25),))
    form = mended(p.damped(x**2, a) + 1, formula)
    assert Simulator({x: np.array([2.0**64]), a: np.array([0.25])}).result(form) == 2.0**126


def test_a_form_that_shows_no_fault_stays_as_it_is():
    patched = p.near_zero(x, sp.Lambda(t, (p.damped(t, sp.exp(t)) - p.expm1(t)) / t**2))
    products = (p.damped(x, sp.tanh(sp.exp(x))), p.damped(x, p.sigmoid(x)))
    for form in (*products, p.sigmoid(sp.exp(x)), patched):
        assert mended(form, Settled("f", form)) == form


@pytest.mark.parametrize("can_overflow", [False, True])
def test_a_decay_of_zero_wins_over_infinity_minus_infinity(can_overflow):
    growth, decay = np.array([np.nan, np.inf, np.nan]), np.array([0.0, 0.0, 1.0])
    for xp, array in ((in_numpy, np.asarray), (in_tensorflow, tf.constant)):
        with np.errstate(invalid="ignore"):
            got = xp.damped(array(growth), array(decay), can_overflow)
        np.testing.assert_array_equal(got, [0, 0, np.nan])
