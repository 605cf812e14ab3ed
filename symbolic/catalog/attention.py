"""What attention does between its two products."""

from sympy import Eq, Piecewise, exp

from ..language.spec import Formula, Operand, Operation, Role, real, x
from ..language.statistics import total
from .dropout import NOISE, RATE, dropped

mask, scale, fill, zeroed = real("mask"), real("scale"), real("fill"), real("zeroed")

_OPERANDS = (
    Operand(mask, 1.0, "True where a score counts.", has_gradient=False),
    Operand(scale, 1.0, "The factor of each score.", checked=(0.125,), role=Role.SCALAR),
    Operand(fill, -1e9, "The score where the mask is false.", checked=(-2.0,), role=Role.SCALAR),
    Operand(
        zeroed,
        1.0,
        "Whether the result is 0 where the mask is false. If not, a wholly masked row is uniform.",
        checked=(0.0,),
        role=Role.SCALAR,
    ),
)
_SCORE = Piecewise((scale * x, mask > 0), (fill, True))
_WEIGHT = Piecewise((exp(_SCORE) / total(exp(_SCORE)), (mask > 0) | Eq(zeroed, 0)), (0, True))
_PAPER = "Vaswani et al., Attention Is All You Need, 2017"

MASKED_SOFTMAX = Operation(
    "masked_softmax",
    "The softmax of scaled and masked scores.",
    Formula("masked_softmax", _WEIGHT, _OPERANDS, gives_limits=False),
    paper=_PAPER,
)

SOFTMAX_DROPOUT = Operation(
    "softmax_dropout",
    "The softmax of scaled and masked scores, and then dropout.",
    Formula("softmax_dropout", dropped(_WEIGHT), (RATE, NOISE, *_OPERANDS), gives_limits=False),
    paper=_PAPER,
)
