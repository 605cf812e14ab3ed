"""Gated linear units: a signal times an activation of its gate, `x`."""

from sympy import Piecewise, oo

from ..language.claims import rising
from ..language.primitives import sigmoid
from ..language.spec import Activation, Formula, Operand, Operation, Option, Role, real, signal, x
from .saturating import logistic
from .smooth import (
    APPROXIMATE,
    GELU_CLAIMS,
    GELU_EXACT,
    GELU_TANH,
    GELU_TANH_CLAIMS,
    SILU_CLAIMS,
    swish,
)

_VARIANTS = "Shazeer, GLU Variants Improve Transformer, 2020"

GLU = Activation(
    "glu",
    "GLU",
    "A signal times the sigmoid of its gate.",
    Formula(
        "glu",
        signal * logistic(x),
        stock="signal * sigmoid(x)",
        claims=rising(0, 1, slope=0.25),
    ),
    paper="Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017",
)

SWIGLU = Activation(
    "swiglu",
    "SwiGLU",
    "A signal times the SiLU of its gate.",
    Formula(
        "swiglu",
        signal * swish(1),
        stock="signal * silu(x)",
        extended=(2, 3),
        claims=SILU_CLAIMS,
    ),
    paper=_VARIANTS,
)

GEGLU = Activation(
    "geglu",
    "GeGLU",
    "A signal times the GELU of its gate.",
    Option(
        "approximate",
        APPROXIMATE,
        {
            False: Formula(
                "geglu",
                signal * GELU_EXACT,
                stock="signal * gelu(x)",
                extended=(0,),
                claims=GELU_CLAIMS,
            ),
            True: Formula(
                "geglu_tanh",
                signal * GELU_TANH,
                stock="signal * gelu(x, True)",
                extended=(2, 3),
                claims=GELU_TANH_CLAIMS,
            ),
        },
    ),
    paper=_VARIANTS,
)

REGLU = Activation(
    "reglu",
    "ReGLU",
    "A signal times the ReLU of its gate.",
    Formula(
        "reglu",
        signal * Piecewise((x, x > 0), (0, True)),
        stock="signal * relu(x)",
        claims=rising(0, oo, slope=1, smooth=0),
    ),
    paper=_VARIANTS,
)

_limit, _slope, _offset, _floor = map(real, ("limit", "slope", "offset", "floor"))
_GATE = Piecewise((_limit, x > _limit), (_floor, x < _floor), (x, True))
_SIGNAL = Piecewise((_limit, signal > _limit), (-_limit, signal < -_limit), (signal, True))

CLAMPED_SWIGLU = Operation(
    "clamped_swiglu",
    "SwiGLU with both inputs clamped, a slope in the sigmoid and an offset on the signal.",
    Formula(
        "clamped_swiglu",
        (_SIGNAL + _offset) * _GATE * sigmoid(_slope * _GATE),
        (
            Operand(signal, None, "What the gate multiplies."),
            Operand(_limit, 7.0, "The largest gate, and size of a signal.", 0, role=Role.SCALAR),
            Operand(_slope, 1.702, "The gate's factor inside the sigmoid.", role=Role.SCALAR),
            Operand(_offset, 1.0, "It is added to the clamped signal.", role=Role.SCALAR),
            Operand(_floor, -1e9, "The least gate.", checked=(-2.0,), role=Role.SCALAR),
        ),
    ),
)
