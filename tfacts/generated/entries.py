"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.entry import BoundedParameter, Entry, Variant
from tfacts.generated import ops

__all__ = [
    "binary_step",
    "celu",
    "elu",
    "exponential",
    "geglu",
    "gelu",
    "glu",
    "hard_shrink",
    "hard_sigmoid",
    "hard_silu",
    "hard_tanh",
    "leaky_relu",
    "linear",
    "lisht",
    "log_sigmoid",
    "log_softmax",
    "mish",
    "prelu",
    "quick_gelu",
    "reglu",
    "relu",
    "relu6",
    "rrelu",
    "selu",
    "sigmoid",
    "silu",
    "snake",
    "soft_shrink",
    "softmax",
    "softmin",
    "softplus",
    "softsign",
    "sparse_plus",
    "sparse_sigmoid",
    "sparsemax",
    "squared_relu",
    "squareplus",
    "swiglu",
    "tanh",
    "tanh_shrink",
    "threshold",
]


relu = Entry(
    "relu",
    variants={None: Variant(ops.Relu, ops.ReluDefault)},
    parameters=(BoundedParameter("negative_slope", 0.0, float("-inf"), float("inf"), False), BoundedParameter("max_value", float("inf"), 0, float("inf"), False), BoundedParameter("threshold", 0.0, float("-inf"), float("inf"), False),),
    shortcuts={(0.0, 6.0, 0.0): ops.Relu6},
    keeps_integers=True,
)


relu6 = Entry(
    "relu6",
    variants={None: Variant(ops.Relu6)},
    keeps_integers=True,
)


leaky_relu = Entry(
    "leaky_relu",
    variants={None: Variant(ops.LeakyRelu, ops.LeakyReluDefault)},
    parameters=(BoundedParameter("negative_slope", 0.2, float("-inf"), float("inf"), False),),
)


prelu = Entry(
    "prelu",
    variants={None: Variant(ops.Prelu)},
    parameters=(BoundedParameter("alpha", None, float("-inf"), float("inf"), False),),
)


rrelu = Entry(
    "rrelu",
    variants={None: Variant(ops.Rrelu, ops.RreluDefault)},
    parameters=(BoundedParameter("lower", 0.125, float("-inf"), float("inf"), False), BoundedParameter("upper", 0.3333333333333333, float("-inf"), float("inf"), False),),
    randomised=ops.Prelu,
)


squared_relu = Entry(
    "squared_relu",
    variants={None: Variant(ops.SquaredRelu)},
)


linear = Entry(
    "linear",
    variants={None: Variant(ops.Linear, ops.LinearDefault)},
    parameters=(BoundedParameter("scale", 1.0, float("-inf"), float("inf"), False),),
    keeps_integers=True,
)


binary_step = Entry(
    "binary_step",
    variants={None: Variant(ops.BinaryStep, ops.BinaryStepDefault), 'straight_through': Variant(ops.StepStraight, ops.StepStraightDefault), 'sigmoid': Variant(ops.StepSigmoid, ops.StepSigmoidDefault)},
    parameters=(BoundedParameter("threshold", 0.0, float("-inf"), float("inf"), False),),
    option="surrogate",
)


threshold = Entry(
    "threshold",
    variants={None: Variant(ops.Threshold)},
    parameters=(BoundedParameter("threshold", None, float("-inf"), float("inf"), False), BoundedParameter("default_value", None, float("-inf"), float("inf"), False),),
)


hard_shrink = Entry(
    "hard_shrink",
    variants={None: Variant(ops.HardShrink, ops.HardShrinkDefault)},
    parameters=(BoundedParameter("threshold", 0.5, 0, float("inf"), False),),
)


soft_shrink = Entry(
    "soft_shrink",
    variants={None: Variant(ops.SoftShrink, ops.SoftShrinkDefault)},
    parameters=(BoundedParameter("threshold", 0.5, 0, float("inf"), False),),
)


hard_tanh = Entry(
    "hard_tanh",
    variants={None: Variant(ops.HardTanh)},
)


hard_sigmoid = Entry(
    "hard_sigmoid",
    variants={None: Variant(ops.HardSigmoid)},
)


hard_silu = Entry(
    "hard_silu",
    variants={None: Variant(ops.HardSilu)},
)


sparse_plus = Entry(
    "sparse_plus",
    variants={None: Variant(ops.SparsePlus)},
)


sparse_sigmoid = Entry(
    "sparse_sigmoid",
    variants={None: Variant(ops.SparseSigmoid)},
)


exponential = Entry(
    "exponential",
    variants={None: Variant(ops.Exponential)},
)


elu = Entry(
    "elu",
    variants={None: Variant(ops.Elu, ops.EluDefault)},
    parameters=(BoundedParameter("alpha", 1.0, float("-inf"), float("inf"), False),),
)


selu = Entry(
    "selu",
    variants={None: Variant(ops.Selu)},
)


celu = Entry(
    "celu",
    variants={None: Variant(ops.Celu, ops.CeluDefault)},
    parameters=(BoundedParameter("alpha", 1.0, float("-inf"), float("inf"), True),),
)


sigmoid = Entry(
    "sigmoid",
    variants={None: Variant(ops.Sigmoid)},
    keeps_logits=True,
)


log_sigmoid = Entry(
    "log_sigmoid",
    variants={None: Variant(ops.LogSigmoid)},
)


tanh = Entry(
    "tanh",
    variants={None: Variant(ops.Tanh)},
)


tanh_shrink = Entry(
    "tanh_shrink",
    variants={None: Variant(ops.TanhShrink)},
)


lisht = Entry(
    "lisht",
    variants={None: Variant(ops.Lisht)},
)


softsign = Entry(
    "softsign",
    variants={None: Variant(ops.Softsign)},
)


gelu = Entry(
    "gelu",
    variants={False: Variant(ops.Gelu), True: Variant(ops.GeluTanh)},
    option="approximate",
)


quick_gelu = Entry(
    "quick_gelu",
    variants={None: Variant(ops.QuickGelu)},
)


silu = Entry(
    "silu",
    variants={None: Variant(ops.Silu, ops.SiluDefault)},
    parameters=(BoundedParameter("beta", 1.0, float("-inf"), float("inf"), False),),
)


mish = Entry(
    "mish",
    variants={None: Variant(ops.Mish)},
)


softplus = Entry(
    "softplus",
    variants={None: Variant(ops.Softplus, ops.SoftplusDefault)},
    parameters=(BoundedParameter("beta", 1.0, 0, float("inf"), True),),
)


squareplus = Entry(
    "squareplus",
    variants={None: Variant(ops.Squareplus, ops.SquareplusDefault)},
    parameters=(BoundedParameter("b", 4.0, 0, float("inf"), True),),
)


snake = Entry(
    "snake",
    variants={None: Variant(ops.Snake, ops.SnakeDefault)},
    parameters=(BoundedParameter("frequency", 1.0, float("-inf"), float("inf"), False),),
)


glu = Entry(
    "glu",
    variants={None: Variant(ops.Glu)},
)


swiglu = Entry(
    "swiglu",
    variants={None: Variant(ops.Swiglu)},
)


geglu = Entry(
    "geglu",
    variants={False: Variant(ops.Geglu), True: Variant(ops.GegluTanh)},
    option="approximate",
)


reglu = Entry(
    "reglu",
    variants={None: Variant(ops.Reglu)},
)


softmax = Entry(
    "softmax",
    variants={None: Variant(ops.Softmax)},
    keeps_logits=True,
    masks_to=0.0,
)


log_softmax = Entry(
    "log_softmax",
    variants={None: Variant(ops.LogSoftmax)},
    masks_to=float("-inf"),
)


softmin = Entry(
    "softmin",
    variants={None: Variant(ops.Softmin)},
)


sparsemax = Entry(
    "sparsemax",
    variants={None: Variant(ops.Sparsemax)},
)
