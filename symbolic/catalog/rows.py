"""Functions that normalise a row."""

import math

from sympy import Expr, Piecewise, exp, log

from ..language.claims import IgnoresShift, SumsToOne
from ..language.spec import Activation, Formula, x
from ..language.statistics import cutoff, total

_PROBABILITIES = (SumsToOne(), IgnoresShift())


def _softmax(u: Expr) -> Expr:
    return exp(u) / total(exp(u))


SOFTMAX = Activation(
    "softmax",
    "Softmax",
    "Turns scores into probabilities.",
    Formula(
        "softmax",
        _softmax(x),
        stock="softmax(x, axis)",
        claims=_PROBABILITIES,
    ),
    paper="Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, "
    "with Relationships to Statistical Pattern Recognition, 1990",
    keras_layer=True,
    keeps_logits=True,
    masks_to=0.0,
)

LOG_SOFTMAX = Activation(
    "log_softmax",
    "LogSoftmax",
    "The logarithm of softmax.",
    Formula(
        "log_softmax",
        log(_softmax(x)),
        stock="log_softmax(x, axis)",
        claims=(IgnoresShift(),),
    ),
    masks_to=-math.inf,
)

SOFTMIN = Activation(
    "softmin",
    "Softmin",
    "Softmax of the negated scores.",
    Formula(
        "softmin",
        _softmax(-x),
        stock="softmax(-x, axis)",
        claims=_PROBABILITIES,
    ),
)

SPARSEMAX = Activation(
    "sparsemax",
    "Sparsemax",
    "The nearest probability vector, which has exact zeros.",
    Formula(
        "sparsemax",
        Piecewise((0, x <= cutoff(x)), (x - cutoff(x), True)),
        stock="sparsemax(x, axis)",
        claims=_PROBABILITIES,
    ),
    paper="Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and "
    "Multi-Label Classification, 2016",
)
