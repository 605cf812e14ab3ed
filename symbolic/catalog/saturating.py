"""S-shaped functions, and those made from one."""

from sympy import Abs, Expr, exp, log

from ..spec import Activation, Formula, x


def logistic(u: Expr) -> Expr:
    return 1 / (1 + exp(-u))


_TANH = (exp(x) - exp(-x)) / (exp(x) + exp(-x))

SIGMOID = Activation(
    "sigmoid",
    "Sigmoid",
    "The logistic function.",
    Formula("sigmoid", logistic(x), stock="sigmoid(x)"),
    keeps_logits=True,
)

LOG_SIGMOID = Activation(
    "log_sigmoid",
    "LogSigmoid",
    "The logarithm of the sigmoid.",
    Formula("log_sigmoid", log(logistic(x)), stock="log_sigmoid(x)"),
)

TANH = Activation(
    "tanh",
    "Tanh",
    "The hyperbolic tangent.",
    Formula("tanh", _TANH, stock="tanh(x)"),
)

TANH_SHRINK = Activation(
    "tanh_shrink",
    "TanhShrink",
    "The input less its tanh.",
    Formula("tanh_shrink", x - _TANH, stock="tanh_shrink(x)"),
)

LISHT = Activation(
    "lisht",
    "LiSHT",
    "The input times its tanh.",
    Formula("lisht", x * _TANH, extended=(3,)),
    paper="Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent, 2019",
)

SOFTSIGN = Activation(
    "softsign",
    "Softsign",
    "An S-curve with polynomial tails.",
    Formula("softsign", x / (1 + Abs(x)), stock="softsign(x)"),
    paper="Glorot and Bengio, Understanding the Difficulty of Training Deep Networks, 2010",
)
