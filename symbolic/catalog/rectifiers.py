"""ReLU and its relatives. Zero belongs to the left piece."""

import math

from sympy import Expr, Piecewise, oo

from ..language.claims import rising
from ..language.spec import Activation, Formula, ParameterSpec, real, x

alpha, lower, upper = real("alpha"), real("lower"), real("upper")
negative_slope, max_value, threshold = real("negative_slope"), real("max_value"), real("threshold")

_LEAKS = rising(-oo, oo, slope=1, smooth=0)


def _leaky(slope: Expr) -> Expr:
    return Piecewise((x, x > 0), (slope * x, True))


_RELU6 = Formula(
    "relu6",
    Piecewise((6, x >= 6), (x, x > 0), (0, True)),
    stock="relu6(x)",
    fused=True,
    claims=rising(0, 6, slope=1, smooth=0),
)

RELU = Activation(
    "relu",
    "ReLU",
    "The rectified linear unit.",
    Formula(
        "relu",
        Piecewise(
            (negative_slope * (x - threshold), x <= threshold),
            (max_value, x > max_value),
            (x, True),
        ),
        (
            ParameterSpec(
                negative_slope, 0.0, "The slope below the threshold.", checked=(0.1, 2.0)
            ),
            ParameterSpec(
                max_value, math.inf, "The largest output, if any.", min=0, checked=(1, 6)
            ),
            ParameterSpec(threshold, 0.0, "Where the unit turns on.", checked=(0.5,)),
        ),
        stock="relu(x, negative_slope, max_value, threshold)",
        fused=True,
        claims=rising(0, oo, slope=1, smooth=0),
    ),
    paper="Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010",
    keras_layer=True,
    keeps_integers=True,
    shortcuts={(0.0, 6.0, 0.0): _RELU6},
)

RELU6 = Activation(
    "relu6",
    "ReLU6",
    "ReLU, capped at 6.",
    _RELU6,
    paper="Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010",
    keeps_integers=True,
)

LEAKY_RELU = Activation(
    "leaky_relu",
    "LeakyReLU",
    "ReLU with a fixed slope below zero.",
    Formula(
        "leaky_relu",
        _leaky(negative_slope),
        (
            ParameterSpec(
                negative_slope,
                0.2,
                "The slope below zero.",
                checked=(0.0, 0.01, 2.0),
                layer_default=0.3,
            ),
        ),
        stock="leaky_relu(x, negative_slope)",
        claims=_LEAKS,
    ),
    paper="Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013",
    keras_layer=True,
)

_PRELU = Formula(
    "prelu",
    _leaky(alpha),
    (
        ParameterSpec(
            alpha, None, "The slope below zero.", checked=(0.25, -3.0, 0.0, 3.0), layer_default=0.0
        ),
    ),
    stock="relu(x) + -alpha * relu(-x)",  # the pattern that TFLite reads as its PRELU op
    claims=_LEAKS,
)

PRELU = Activation(
    "prelu",
    None,
    "ReLU with a learned slope below zero.",
    _PRELU,
    paper="He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on "
    "ImageNet Classification, 2015",
    learning_layer="PReLU",
    keras_layer=True,
)

RRELU = Activation(
    "rrelu",
    "RReLU",
    "ReLU with a random slope below zero in training, and the mean slope at inference.",
    Formula(
        "rrelu",
        _leaky((lower + upper) / 2),
        (
            ParameterSpec(lower, 1 / 8, "The least slope.", checked=(0.0,)),
            ParameterSpec(upper, 1 / 3, "The greatest slope.", checked=(1.0,)),
        ),
        claims=_LEAKS,
    ),
    paper="Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015",
    randomised=_PRELU,
)

SQUARED_RELU = Activation(
    "squared_relu",
    "SquaredReLU",
    "The square of ReLU.",
    Formula(
        "squared_relu",
        _leaky(0) ** 2,
        claims=rising(0, oo, slope=oo, smooth=1),
    ),
    paper="So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021",
)
