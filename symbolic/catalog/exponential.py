"""The exponential, and the units that use it below zero."""

from sympy import E, Expr, Piecewise, erfc, exp, oo, pi, sqrt

from ..language.claims import SelfNormalising, rising
from ..language.primitives import held
from ..language.spec import Activation, Formula, ParameterSpec, real, x

alpha = real("alpha")

# SELU's constants, solved so that a standard normal input gives mean 0 and variance 1.
_TAIL = erfc(1 / sqrt(2))
_SELU_ALPHA = held(sqrt(2 / pi) / (1 - _TAIL * sqrt(E)))
_SELU_SCALE = held(
    (1 - _TAIL * sqrt(E))
    * sqrt(2 * pi)
    / sqrt(2 + pi + 2 * erfc(sqrt(2)) * E**2 + pi * E * _TAIL**2 - 2 * (2 + pi) * _TAIL * sqrt(E))
)
_SELU_DEPTH = _SELU_SCALE * _SELU_ALPHA


def _elu(depth: Expr, width: Expr | int = 1) -> Expr:
    return Piecewise((x, x > 0), (depth * (exp(x / width) - 1), True))


EXPONENTIAL = Activation(
    "exponential",
    "Exponential",
    "The exponential function.",
    Formula(
        "exponential",
        exp(x),
        stock="exponential(x)",
        frugal=True,
        claims=rising(0, oo, slope=oo),
    ),
)

ELU = Activation(
    "elu",
    "ELU",
    "The exponential linear unit.",
    Formula(
        "elu",
        _elu(alpha),
        (ParameterSpec(alpha, 1.0, "The output tends to minus this.", checked=(0.1, 2.0, 10.0)),),
        stock="elu(x, alpha)",
        frugal=True,
        claims=rising(-1, oo, slope=1, smooth=1),
    ),
    paper="Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units "
    "(ELUs), 2016",
    keras_layer=True,
)

SELU = Activation(
    "selu",
    "SELU",
    "ELU, scaled so that mean 0 and variance 1 carry from layer to layer.",
    Formula(
        "selu",
        _SELU_SCALE * _elu(_SELU_ALPHA),
        stock="selu(x)",
        frugal=True,
        claims=(*rising(-_SELU_DEPTH, oo, slope=_SELU_DEPTH, smooth=0), SelfNormalising()),
    ),
    paper="Klambauer et al., Self-Normalizing Neural Networks, 2017",
)

CELU = Activation(
    "celu",
    "CELU",
    "ELU with a continuous slope for every alpha.",
    Formula(
        "celu",
        _elu(alpha, alpha),
        (
            ParameterSpec(
                alpha, 1.0, "The output tends to minus this.", nonzero=True, checked=(0.1, 3, 10)
            ),
        ),
        scale=alpha,
        stock="celu(x, alpha)",
        claims=rising(-1, oo, slope=1, smooth=1),
    ),
    paper="Barron, Continuously Differentiable Exponential Linear Units, 2017",
)
