"""Normalisations. Most share one formula, and differ in the axes that make a row."""

from sympy import sqrt

from ..language.claims import IgnoresShift
from ..language.spec import Formula, Operand, Operation, Role, real, x
from ..language.statistics import mean

scale, shift, epsilon = real("scale"), real("shift"), real("epsilon")

_SCALE = Operand(scale, 1.0, "Each channel's factor.", role=Role.CHANNEL)
_SHIFT = Operand(shift, 0.0, "What is added to each channel.", role=Role.CHANNEL)
_EPSILON = Operand(epsilon, 1e-3, "Keeps the divisor from 0.", min=0, role=Role.SCALAR)

_VARIANCE = mean((x - mean(x)) ** 2)
_STANDARDISED = (x - mean(x)) / sqrt(_VARIANCE + epsilon) * scale + shift

LAYER_NORM = Operation(
    "layer_norm",
    "Gives each row mean 0 and variance 1, then scales and shifts each channel.",
    Formula("layer_norm", _STANDARDISED, (_SCALE, _SHIFT, _EPSILON), (IgnoresShift(),)),
    paper="Ba, Kiros and Hinton, Layer Normalization, 2016",
)

GROUP_NORM = Operation(
    "group_norm",
    "Normalises each group of channels in each example. With a group for each channel, it is "
    "instance normalisation.",
    LAYER_NORM.formula,
    axes=slice(1, -1),
    grouped=True,
    paper="Wu and He, Group Normalization, 2018",
)

BATCH_NORM = Operation(
    "batch_norm",
    "Normalises each channel over the batch, and also gives its mean and variance.",
    Formula(
        "batch_norm",
        _STANDARDISED,
        (_SCALE, _SHIFT, _EPSILON),
        (IgnoresShift(),),
        also={"mean": mean(x), "variance": _VARIANCE},
    ),
    axes=slice(0, -1),
    paper="Ioffe and Szegedy, Batch Normalization: Accelerating Deep Network Training by "
    "Reducing Internal Covariate Shift, 2015",
)

_mean, _variance = real("mean"), real("variance")

FROZEN_BATCH_NORM = Operation(
    "frozen_batch_norm",
    "Batch normalisation with a given mean and variance, as in inference.",
    Formula(
        "frozen_batch_norm",
        (x - _mean) / sqrt(_variance + epsilon) * scale + shift,
        (
            Operand(_mean, None, "Each channel's mean.", role=Role.ROW),
            Operand(_variance, None, "Each channel's variance.", min=0, role=Role.ROW),
            _SCALE,
            _SHIFT,
            _EPSILON,
        ),
    ),
    axes=slice(0, -1),
)

RMS_NORM = Operation(
    "rms_norm",
    "Divides each row by its root mean square, then scales each channel.",
    Formula(
        "rms_norm",
        x / sqrt(mean(x**2) + epsilon) * scale,
        (_SCALE, Operand(epsilon, 1e-6, _EPSILON.doc, min=0, role=Role.SCALAR)),
    ),
    paper="Zhang and Sennrich, Root Mean Square Layer Normalization, 2019",
)
