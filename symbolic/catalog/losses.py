"""Cross-entropies. x holds the logits."""

from sympy import Eq, Piecewise, exp, log

from ..language.claims import IgnoresShift
from ..language.primitives import softplus
from ..language.spec import Formula, Operand, Operation, Role, real, x
from ..language.statistics import length, mean, position, total

label, target, smoothing, mask = map(real, ("label", "target", "smoothing", "mask"))

_SMOOTHING = Operand(
    smoothing,
    0.0,
    "The fraction of the target that is spread evenly over the classes.",
    min=0,
    max=1,
    checked=(0.125,),
    role=Role.SCALAR,
)

# A masked row's logits are replaced, so that even NaN there gives no gradient.
_COUNTED = Piecewise((x, mask > 0), (0, True))
_LOG_COUNTED = log(exp(_COUNTED) / total(exp(_COUNTED)))
_AT_LABEL = total(Piecewise((_LOG_COUNTED, Eq(position, label)), (0, True)))
# Without smoothing, a class may be ruled out by a logit of minus infinity.
_SPREAD = Piecewise((smoothing * mean(_LOG_COUNTED), smoothing > 0), (0, True))

SPARSE_CROSSENTROPY = Operation(
    "sparse_crossentropy",
    "The cross-entropy of each row's softmax, given the index of the true class.",
    Formula(
        "sparse_crossentropy",
        Piecewise((-(1 - smoothing) * _AT_LABEL - _SPREAD, mask > 0), (0, True)),
        (
            Operand(
                label, None, "The true class.", role=Role.ROW, has_gradient=False, is_label=True
            ),
            _SMOOTHING,
            Operand(mask, 1.0, "False for a row to ignore.", role=Role.ROW, has_gradient=False),
        ),
        gives_limits=False,
    ),
)

_LOG_SOFTMAX = log(exp(x) / total(exp(x)))
_SMOOTHED = (1 - smoothing) * target + smoothing / length

CROSSENTROPY = Operation(
    "crossentropy",
    "The cross-entropy of each row's softmax, given a probability for each class. The second "
    "output equals the first if those sum to 1, and has the gradient that TensorFlow takes.",
    Formula(
        "crossentropy",
        -total(_SMOOTHED * _LOG_SOFTMAX),
        (Operand(target, None, "Each class's probability.", has_gradient=False), _SMOOTHING),
        (IgnoresShift(),),
        also={"normalised": mean(x) - mean(_LOG_SOFTMAX) - total(_SMOOTHED * x)},
        gives_limits=False,
    ),
)

BINARY_CROSSENTROPY = Operation(
    "binary_crossentropy",
    "The cross-entropy of each element's sigmoid.",
    Formula(
        "binary_crossentropy",
        (1 - target) * softplus(x) + target * softplus(-x),
        (Operand(target, None, "The probability of the class.", has_gradient=False),),
    ),
)
