"""Steps, shrinks and the piecewise polynomial stand-ins for smooth functions."""

from dataclasses import replace

from sympy import Piecewise, Rational, oo

from ..language.claims import Odd, dipping, rising
from ..language.primitives import held
from ..language.spec import Activation, Formula, Option, ParameterSpec, real, x
from .saturating import logistic

scale, threshold, default_value = real("scale"), real("threshold"), real("default_value")

_WIDTH = ParameterSpec(
    threshold, 0.5, "Half the width of the dead zone.", min=0, checked=(0.0, 2.0)
)
_HARD_SIGMOID = Piecewise((1, x >= 3), ((x + 3) / 6, x > -3), (0, True))
_PARABOLA = Piecewise((x * held(x + 3), x > -3), (0, True))

LINEAR = Activation(
    "linear",
    "Linear",
    "The input, scaled.",
    Formula(
        "linear",
        scale * x,
        (ParameterSpec(scale, 1.0, "The slope.", checked=(-3.0, 0.0, 3.0)),),
        stock="linear(x)",
        fused=True,
        claims=(*rising(-oo, oo, slope=1), Odd()),
    ),
    keeps_integers=True,
)

_STEP = Formula(
    "binary_step",
    Piecewise((1, x > threshold), (0, True)),
    (ParameterSpec(threshold, 0.0, "Where the step is.", checked=(-2.0, 0.5)),),
    claims=rising(0, 1, slope=0, smooth=None),
)

BINARY_STEP = Activation(
    "binary_step",
    "BinaryStep",
    "1 above the threshold, else 0.",
    Option(
        "surrogate",
        "The gradient to train with: None for the true one, 0; 'straight_through' for 1; "
        "'sigmoid' for the slope of a sigmoid centred on the threshold.",
        {
            None: _STEP,
            "straight_through": replace(_STEP, name="step_straight", surrogate=x - threshold),
            "sigmoid": replace(_STEP, name="step_sigmoid", surrogate=logistic(x - threshold)),
        },
    ),
    paper="Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for "
    "Conditional Computation, 2013",
)

THRESHOLD = Activation(
    "threshold",
    "Threshold",
    "The input above a threshold, else a fixed value.",
    Formula(
        "threshold",
        Piecewise((x, x > threshold), (default_value, True)),
        (
            ParameterSpec(threshold, None, "Where the input starts to pass.", checked=(1, -2, 0)),
            ParameterSpec(default_value, None, "The output elsewhere.", checked=(0, -2, 3)),
        ),
        stock="threshold(x, threshold, default_value)",
        claims=rising(0, oo, slope=1, smooth=None),
    ),
)

HARD_SHRINK = Activation(
    "hard_shrink",
    "HardShrink",
    "Zero near zero, else the input.",
    Formula(
        "hard_shrink",
        Piecewise((x, x > threshold), (x, x < -threshold), (0, True)),
        (_WIDTH,),
        stock="hard_shrink(x, threshold)",
        claims=(*rising(-oo, oo, slope=1, smooth=None), Odd()),
    ),
)

SOFT_SHRINK = Activation(
    "soft_shrink",
    "SoftShrink",
    "The input, moved towards zero by the threshold.",
    Formula(
        "soft_shrink",
        Piecewise((x - threshold, x > threshold), (x + threshold, x < -threshold), (0, True)),
        (_WIDTH,),
        stock="soft_shrink(x, threshold)",
        claims=(*rising(-oo, oo, slope=1, smooth=0), Odd()),
    ),
)

HARD_TANH = Activation(
    "hard_tanh",
    "HardTanh",
    "The input, clipped to [-1, 1].",
    Formula(
        "hard_tanh",
        Piecewise((1, x > 1), (-1, x < -1), (x, True)),
        stock="hard_tanh(x)",
        claims=(*rising(-1, 1, slope=1, smooth=0), Odd()),
    ),
)

HARD_SIGMOID = Activation(
    "hard_sigmoid",
    "HardSigmoid",
    "A piecewise linear sigmoid.",
    Formula(
        "hard_sigmoid",
        _HARD_SIGMOID,
        stock="hard_sigmoid(x)",
        claims=(*rising(0, 1, slope=Rational(1, 6), smooth=0), Odd(0.5)),
    ),
    paper="Howard et al., Searching for MobileNetV3, 2019",
)

HARD_SILU = Activation(
    "hard_silu",
    "HardSiLU",
    "The input times its hard sigmoid.",
    Formula(
        "hard_silu",
        x * _HARD_SIGMOID,
        # Dividing by 6 last keeps the rounded value from going below the minimum, -3/8. The inner
        # Piecewise stops TensorFlow from reordering the multiplications.
        stable={0: Piecewise((x, x >= 3), (held(_PARABOLA) / 6, True))},
        stock="hard_silu(x)",
        claims=dipping(-0.375, slope=1.5, smooth=0),
    ),
    paper="Howard et al., Searching for MobileNetV3, 2019",
    aliases=("hard_swish",),
)

SPARSE_PLUS = Activation(
    "sparse_plus",
    "SparsePlus",
    "ReLU with a parabola in place of the kink.",
    Formula(
        "sparse_plus",
        Piecewise((0, x <= -1), ((x + 1) ** 2 / 4, x < 1), (x, True)),
        stock="sparse_plus(x)",
        claims=rising(0, oo, slope=1, smooth=1),
    ),
    paper="Blondel et al., Learning with Fenchel-Young Losses, 2020",
)

SPARSE_SIGMOID = Activation(
    "sparse_sigmoid",
    "SparseSigmoid",
    "The slope of sparse_plus.",
    Formula(
        "sparse_sigmoid",
        Piecewise((0, x <= -1), (1, x >= 1), ((x + 1) / 2, True)),
        stock="sparse_sigmoid(x)",
        claims=(*rising(0, 1, slope=0.5, smooth=0), Odd(0.5)),
    ),
    paper="Blondel et al., Learning with Fenchel-Young Losses, 2020",
)
