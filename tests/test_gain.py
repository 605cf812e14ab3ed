"""`tfacts.gain`, against closed forms and mpmath's quadrature."""

import math

import keras
import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts.cli import main
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.spec import x
from tfacts.symbolic.verify.gain import from_formula


def by_quadrature(function, kinks=(0,)):
    return float(mp.quad(lambda z: function(z) ** 2 * mp.npdf(z), [-30, *kinks, 30]) ** -0.5)


@pytest.mark.parametrize(
    ("activation", "exact"),
    [
        ("relu", math.sqrt(2)),
        ("SELU", 1),
        ("leaky_relu(x, 0.1)", math.sqrt(2 / 1.01)),
        (r"$e^{x}$", 1 / math.e),
        ("sin(x)/x", by_quadrature(mp.sinc)),
        (sp.Symbol("x") ** 2, 3**-0.5),
        (np.tanh, by_quadrature(mp.tanh)),
        (tf.nn.relu, math.sqrt(2)),
        (tfacts.activations.gelu, by_quadrature(lambda z: z * mp.ncdf(z))),
        (tfacts.kernels.silu, by_quadrature(lambda z: z * mp.sigmoid(z))),
        (keras.layers.LeakyReLU(0.5), math.sqrt(2 / 1.25)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_names_formulas_functions_and_layers(activation, exact):
    assert tfacts.gain(activation) == pytest.approx(exact, 2e-7)


def test_a_jump_at_a_parameter():
    got = tfacts.gain("1 if x > t else 0", parameters={"t": 0.3})
    assert got == pytest.approx(float(mp.ncdf(-0.3) ** -0.5), 5e-5)


def test_a_layer_is_left_unbuilt():
    layer = tfacts.layers.Swish(beta_initializer=0.0)
    assert tfacts.gain(layer) == pytest.approx(2)
    assert not layer.built


def test_each_formula_of_the_catalog_agrees_with_its_kernel():
    for name, entry in CATALOG.items():
        formula = next(iter(entry.variants.values()))
        if formula.is_elementwise and formula.inputs == (x,) and not entry.randomised:
            needed = {p.name: p.typical for p in entry.parameters if p.default is None}
            kernel = getattr(tfacts.kernels, name)
            measured = tfacts.gain(lambda z, f=kernel, needed=needed: f(z, **needed))
            assert from_formula(formula) == pytest.approx(measured, 1e-6), name


@pytest.mark.parametrize(
    ("activation", "complaint"),
    [
        ("1/x", "does not converge"),
        ("exp(x^2/4)", "does not converge"),
        ("log(x)", "not finite at x = -"),
        ("softmax", "not elementwise"),
        ("sigmod", "Did you mean `sigmoid`"),
        (np.zeros_like, "is 0"),
        (tf.nn.softmax, "not elementwise"),
        (tfacts.kernels.glu, "not elementwise"),
    ],
)
def test_what_has_no_gain_is_refused(activation, complaint):
    with pytest.raises(ValueError, match=complaint):
        tfacts.gain(activation)


def test_show_prints_it(capsys):
    assert main(["show", "relu"]) == 0
    assert "gain is 1.4142" in capsys.readouterr().out
