"""Smooth relatives of ReLU."""

from sympy import Expr, Piecewise, Rational, erf, exp, log, oo, pi, sin, sqrt, tanh

from ..language.claims import LargestSlope, Limits, Monotonic, Smooth, dipping, rising
from ..language.primitives import sigmoid, softplus
from ..language.spec import Activation, Formula, Option, ParameterSpec, real, x
from .saturating import logistic

beta, b, frequency = real("beta"), real("b"), real("frequency")

GELU_EXACT = x * (1 + erf(x / sqrt(2))) / 2
GELU_TANH = x * (1 + tanh(sqrt(2 / pi) * (x + Rational("0.044715") * x**3))) / 2
APPROXIMATE = "Whether to use the tanh form of GELU."

GELU_CLAIMS = dipping(-0.169971, slope=1.12890)
GELU_TANH_CLAIMS = dipping(-0.170041, slope=1.12899)
SILU_CLAIMS = dipping(-0.278465, slope=1.09984)


def swish(sharpness: Expr | int) -> Expr:
    return x * logistic(sharpness * x)


GELU = Activation(
    "gelu",
    "GELU",
    "The input times the normal distribution function.",
    Option(
        "approximate",
        APPROXIMATE,
        {
            False: Formula(
                "gelu",
                GELU_EXACT,
                stock="gelu(x)",
                claims=GELU_CLAIMS,
            ),
            True: Formula(
                "gelu_tanh",
                GELU_TANH,
                stock="gelu(x, True)",
                extended=(2, 3),
                claims=GELU_TANH_CLAIMS,
            ),
        },
    ),
    paper="Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016",
)

QUICK_GELU = Activation(
    "quick_gelu",
    "QuickGELU",
    "The sigmoid approximation of GELU.",
    Formula(
        "quick_gelu",
        swish(Rational("1.702")),
        scale=1 / Rational("1.702"),
        extended=(2, 3),
        claims=dipping(-0.163610, slope=1.09984),
    ),
    paper="Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016",
)

SILU = Activation(
    "silu",
    "SiLU",
    "The input times its sigmoid, also called swish.",
    Formula(
        "silu",
        swish(beta),
        (ParameterSpec(beta, 1.0, "The sharpness of the sigmoid.", checked=(0.1, 1.7, 10.0)),),
        scale=1 / beta,
        extended=(2, 3),
        stock="silu(x)",
        claims=SILU_CLAIMS,
    ),
    paper="Ramachandran et al., Searching for Activation Functions, 2017",
    aliases=("swish",),
    learning_layer="Swish",
)

MISH = Activation(
    "mish",
    "Mish",
    "The input times the tanh of its softplus.",
    Formula(
        "mish",
        x * tanh(log(1 + exp(x))),
        stock="mish(x)",
        extended=(2, 3),
        claims=dipping(-0.308843, slope=1.08850),
    ),
    paper="Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019",
)


def _entropy(u: Expr) -> Expr:
    """The entropy of a coin with logit u. It is even in u, and does not cancel for u > 0."""
    return u * sigmoid(-u) + softplus(-u)


SOFTPLUS = Activation(
    "softplus",
    "Softplus",
    "The integral of the sigmoid.",
    Formula(
        "softplus",
        log(1 + exp(beta * x)) / beta,
        (
            ParameterSpec(
                beta, 1.0, "The sharpness of the bend.", min=0, nonzero=True, checked=(0.1, 5, 10)
            ),
        ),
        stable={
            beta: Piecewise(
                (-_entropy(beta * x) / beta**2, x > 0), (-_entropy(-beta * x) / beta**2, True)
            )
        },
        scale=1 / beta,
        stock="softplus(x)",
        claims=rising(0, oo, slope=1),
    ),
    paper="Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option "
    "Pricing, 2001",
)

_ROOT = sqrt(x**2 + b)
_SQUAREPLUS = (x + _ROOT) / 2
_LEFT = b / (_ROOT - x) / 2  # by the conjugate, since x + root cancels below zero

SQUAREPLUS = Activation(
    "squareplus",
    "Squareplus",
    "An algebraic softplus.",
    Formula(
        "squareplus",
        _SQUAREPLUS,
        (
            ParameterSpec(
                b, 4.0, "The width of the bend.", min=0, nonzero=True, checked=(0.1, 10.0)
            ),
        ),
        stable={
            0: Piecewise((_SQUAREPLUS, x > 0), (_LEFT, True)),
            1: Piecewise((_SQUAREPLUS / _ROOT, x > 0), (_LEFT / _ROOT, True)),
        },
        stock="squareplus(x, b)",
        claims=rising(0, oo, slope=1),
    ),
    paper="Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021",
)

SNAKE = Activation(
    "snake",
    None,
    "The input plus a ripple, for periodic signals.",
    Formula(
        "snake",
        x + sin(frequency * x) ** 2 / frequency,
        (
            ParameterSpec(
                frequency, 1.0, "The frequency of the ripple.", checked=(0.0, 0.1, 3.0, 10.0)
            ),
        ),
        domain=(-1e4, 1e4),
        scale=1 / frequency,
        extended=(0,),
        claims=(Limits(-oo, oo), Monotonic(), Smooth(), LargestSlope(2)),
    ),
    paper="Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020",
    learning_layer="Snake",
)
