"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.entry import BoundedParameter, Entry, Variant
from tfacts.generated import forms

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
    variants={None: Variant(forms.Relu, forms.ReluDefault)},
    parameters=(BoundedParameter("negative_slope", 0.0, float("-inf"), float("inf"), False), BoundedParameter("max_value", float("inf"), 0, float("inf"), False), BoundedParameter("threshold", 0.0, float("-inf"), float("inf"), False),),
    shortcuts={(0.0, 6.0, 0.0): forms.Relu6},
    keeps_integers=True,
)


relu6 = Entry(
    "relu6",
    variants={None: Variant(forms.Relu6)},
    keeps_integers=True,
)


leaky_relu = Entry(
    "leaky_relu",
    variants={None: Variant(forms.LeakyRelu, forms.LeakyReluDefault)},
    parameters=(BoundedParameter("negative_slope", 0.2, float("-inf"), float("inf"), False),),
)


prelu = Entry(
    "prelu",
    variants={None: Variant(forms.Prelu)},
    parameters=(BoundedParameter("alpha", None, float("-inf"), float("inf"), False),),
)


rrelu = Entry(
    "rrelu",
    variants={None: Variant(forms.Rrelu, forms.RreluDefault)},
    parameters=(BoundedParameter("lower", 0.125, float("-inf"), float("inf"), False), BoundedParameter("upper", 0.3333333333333333, float("-inf"), float("inf"), False),),
    randomised=forms.Prelu,
)


squared_relu = Entry(
    "squared_relu",
    variants={None: Variant(forms.SquaredRelu)},
)


linear = Entry(
    "linear",
    variants={None: Variant(forms.Linear, forms.LinearDefault)},
    parameters=(BoundedParameter("scale", 1.0, float("-inf"), float("inf"), False),),
    keeps_integers=True,
)


binary_step = Entry(
    "binary_step",
    variants={None: Variant(forms.BinaryStep, forms.BinaryStepDefault), 'straight_through': Variant(forms.StepStraight, forms.StepStraightDefault), 'sigmoid': Variant(forms.StepSigmoid, forms.StepSigmoidDefault)},
    parameters=(BoundedParameter("threshold", 0.0, float("-inf"), float("inf"), False),),
    option="surrogate",
)


threshold = Entry(
    "threshold",
    variants={None: Variant(forms.Threshold)},
    parameters=(BoundedParameter("threshold", None, float("-inf"), float("inf"), False), BoundedParameter("default_value", None, float("-inf"), float("inf"), False),),
)


hard_shrink = Entry(
    "hard_shrink",
    variants={None: Variant(forms.HardShrink, forms.HardShrinkDefault)},
    parameters=(BoundedParameter("threshold", 0.5, 0, float("inf"), False),),
)


soft_shrink = Entry(
    "soft_shrink",
    variants={None: Variant(forms.SoftShrink, forms.SoftShrinkDefault)},
    parameters=(BoundedParameter("threshold", 0.5, 0, float("inf"), False),),
)


hard_tanh = Entry(
    "hard_tanh",
    variants={None: Variant(forms.HardTanh)},
)


hard_sigmoid = Entry(
    "hard_sigmoid",
    variants={None: Variant(forms.HardSigmoid)},
)


hard_silu = Entry(
    "hard_silu",
    variants={None: Variant(forms.HardSilu)},
)


sparse_plus = Entry(
    "sparse_plus",
    variants={None: Variant(forms.SparsePlus)},
)


sparse_sigmoid = Entry(
    "sparse_sigmoid",
    variants={None: Variant(forms.SparseSigmoid)},
)


exponential = Entry(
    "exponential",
    variants={None: Variant(forms.Exponential)},
)


elu = Entry(
    "elu",
    variants={None: Variant(forms.Elu, forms.EluDefault)},
    parameters=(BoundedParameter("alpha", 1.0, float("-inf"), float("inf"), False),),
)


selu = Entry(
    "selu",
    variants={None: Variant(forms.Selu)},
)


celu = Entry(
    "celu",
    variants={None: Variant(forms.Celu, forms.CeluDefault)},
    parameters=(BoundedParameter("alpha", 1.0, float("-inf"), float("inf"), True),),
)


sigmoid = Entry(
    "sigmoid",
    variants={None: Variant(forms.Sigmoid)},
    keeps_logits=True,
)


log_sigmoid = Entry(
    "log_sigmoid",
    variants={None: Variant(forms.LogSigmoid)},
)


tanh = Entry(
    "tanh",
    variants={None: Variant(forms.Tanh)},
)


tanh_shrink = Entry(
    "tanh_shrink",
    variants={None: Variant(forms.TanhShrink)},
)


lisht = Entry(
    "lisht",
    variants={None: Variant(forms.Lisht)},
)


softsign = Entry(
    "softsign",
    variants={None: Variant(forms.Softsign)},
)


gelu = Entry(
    "gelu",
    variants={False: Variant(forms.Gelu), True: Variant(forms.GeluTanh)},
    option="approximate",
)


quick_gelu = Entry(
    "quick_gelu",
    variants={None: Variant(forms.QuickGelu)},
)


silu = Entry(
    "silu",
    variants={None: Variant(forms.Silu, forms.SiluDefault)},
    parameters=(BoundedParameter("beta", 1.0, float("-inf"), float("inf"), False),),
)


mish = Entry(
    "mish",
    variants={None: Variant(forms.Mish)},
)


softplus = Entry(
    "softplus",
    variants={None: Variant(forms.Softplus, forms.SoftplusDefault)},
    parameters=(BoundedParameter("beta", 1.0, 0, float("inf"), True),),
)


squareplus = Entry(
    "squareplus",
    variants={None: Variant(forms.Squareplus, forms.SquareplusDefault)},
    parameters=(BoundedParameter("b", 4.0, 0, float("inf"), True),),
)


snake = Entry(
    "snake",
    variants={None: Variant(forms.Snake, forms.SnakeDefault)},
    parameters=(BoundedParameter("frequency", 1.0, float("-inf"), float("inf"), False),),
)


glu = Entry(
    "glu",
    variants={None: Variant(forms.Glu)},
)


swiglu = Entry(
    "swiglu",
    variants={None: Variant(forms.Swiglu)},
)


geglu = Entry(
    "geglu",
    variants={False: Variant(forms.Geglu), True: Variant(forms.GegluTanh)},
    option="approximate",
)


reglu = Entry(
    "reglu",
    variants={None: Variant(forms.Reglu)},
)


softmax = Entry(
    "softmax",
    variants={None: Variant(forms.Softmax)},
    keeps_logits=True,
    masks_to=0.0,
)


log_softmax = Entry(
    "log_softmax",
    variants={None: Variant(forms.LogSoftmax)},
    masks_to=float("-inf"),
)


softmin = Entry(
    "softmin",
    variants={None: Variant(forms.Softmin)},
)


sparsemax = Entry(
    "sparsemax",
    variants={None: Variant(forms.Sparsemax)},
)
