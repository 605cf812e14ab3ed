"""S-shaped functions, and those made from one."""

from sympy import Abs, Expr, exp, log, oo

from ..language.claims import Even, LargestSlope, Limits, Odd, Range, Saturates, Smooth, rising
from ..language.spec import Activation, Formula, x


def logistic(u: Expr) -> Expr:
    return 1 / (1 + exp(-u))


_TANH = (exp(x) - exp(-x)) / (exp(x) + exp(-x))

SIGMOID = Activation(
    "sigmoid",
    "Sigmoid",
    "The logistic function.",
    Formula(
        "sigmoid",
        logistic(x),
        stock="sigmoid(x)",
        frugal=True,
        claims=(*rising(0, 1, slope=0.25), Odd(0.5)),
    ),
    keeps_logits=True,
)

LOG_SIGMOID = Activation(
    "log_sigmoid",
    "LogSigmoid",
    "The logarithm of the sigmoid.",
    Formula(
        "log_sigmoid",
        log(logistic(x)),
        stock="log_sigmoid(x)",
        claims=rising(-oo, 0, slope=1),
    ),
)

TANH = Activation(
    "tanh",
    "Tanh",
    "The hyperbolic tangent.",
    Formula(
        "tanh",
        _TANH,
        stock="tanh(x)",
        frugal=True,
        claims=(*rising(-1, 1, slope=1), Odd()),
    ),
)

TANH_SHRINK = Activation(
    "tanh_shrink",
    "TanhShrink",
    "The input less its tanh.",
    Formula(
        "tanh_shrink",
        x - _TANH,
        stock="tanh_shrink(x)",
        claims=(*rising(-oo, oo, slope=1), Odd()),
    ),
)

LISHT = Activation(
    "lisht",
    "LiSHT",
    "The input times its tanh.",
    Formula(
        "lisht",
        x * _TANH,
        extended=(3,),
        claims=(
            Range(0, oo),
            Limits(oo, oo),
            Even(),
            Smooth(),
            LargestSlope(1.19968),
            Saturates(False, False),
        ),
    ),
    paper="Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation "
    "Function for Neural Networks, 2019",
)

SOFTSIGN = Activation(
    "softsign",
    "Softsign",
    "An S-curve with polynomial tails.",
    Formula(
        "softsign",
        x / (1 + Abs(x)),
        stock="softsign(x)",
        claims=(*rising(-1, 1, slope=1, smooth=1), Odd()),
    ),
    paper="Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural "
    "Networks, 2010",
)
