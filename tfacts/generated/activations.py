"""Written by `make generate` from symbolic/. Do not edit."""

from collections.abc import Sequence

from tfacts.backends.tensorflow import dispatch
from tfacts.backends.tensorflow.tensor_types import AnyTensor, Seed, TensorLike
from tfacts.generated import entries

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
    "hard_swish",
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
    "swish",
    "tanh",
    "tanh_shrink",
    "threshold",
]


@dispatch.public(entries.relu, '$\\displaystyle \\mathrm{relu}\\colon\\quad f(x) = \\begin{cases} \\mathrm{negative\\_slope} \\cdot \\left(- \\mathrm{threshold} + x\\right) & \\text{for}\\: x \\leq \\mathrm{threshold} \\\\\\mathrm{max\\_value} & \\text{for}\\: x > \\mathrm{max\\_value} \\\\x & \\text{otherwise} \\end{cases}$')
def relu(x: TensorLike, negative_slope: float | TensorLike = 0.0, max_value: float | TensorLike | None = None, threshold: float | TensorLike = 0.0) -> AnyTensor:
    """The rectified linear unit.

        f(x) = (negative_slope*(-threshold + x) if threshold >= x else max_value if max_value < x else x)

    Args:
        x: A tensor, or anything that converts to one.
        negative_slope: The slope below the threshold.
        max_value: The largest output, if any.
        threshold: Where the unit turns on.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.relu([-1.0, 0.5, 2.0])  # [0, 0.5, 2]

    Reference:
        Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010.
    """
    return dispatch.elementwise(entries.relu, x, (negative_slope, max_value, threshold,), None)


@dispatch.public(entries.relu6, '$\\displaystyle \\mathrm{relu6}\\colon\\quad f(x) = \\begin{cases} 6 & \\text{for}\\: x \\geq 6 \\\\x & \\text{for}\\: x > 0 \\\\0 & \\text{otherwise} \\end{cases}$')
def relu6(x: TensorLike) -> AnyTensor:
    """ReLU, capped at 6.

        f(x) = (6 if x >= 6 else x if x > 0 else 0)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.relu6([-1.0, 0.5, 2.0])  # [0, 0.5, 2]

    Reference:
        Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010.
    """
    return dispatch.elementwise(entries.relu6, x, (), None)


@dispatch.public(entries.leaky_relu, '$\\displaystyle \\mathrm{leaky\\_relu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > 0 \\\\\\mathrm{negative\\_slope} \\cdot x & \\text{otherwise} \\end{cases}$')
def leaky_relu(x: TensorLike, negative_slope: float | TensorLike = 0.2) -> AnyTensor:
    """ReLU with a fixed slope below zero.

        f(x) = (x if x > 0 else negative_slope*x)

    Args:
        x: A tensor, or anything that converts to one.
        negative_slope: The slope below zero.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.leaky_relu([-1.0, 0.5, 2.0])  # [-0.2, 0.5, 2]

    Reference:
        Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013.
    """
    return dispatch.elementwise(entries.leaky_relu, x, (negative_slope,), None)


@dispatch.public(entries.prelu, '$\\displaystyle \\mathrm{prelu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > 0 \\\\\\alpha \\, x & \\text{otherwise} \\end{cases}$')
def prelu(x: TensorLike, alpha: float | TensorLike) -> AnyTensor:
    """ReLU with a learned slope below zero.

        f(x) = (x if x > 0 else alpha*x)

    Args:
        x: A tensor, or anything that converts to one.
        alpha: The slope below zero.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.prelu([-1.0, 0.5, 2.0], alpha=0.25)  # [-0.25, 0.5, 2]

    Reference:
        He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification, 2015.
    """
    return dispatch.elementwise(entries.prelu, x, (alpha,), None)


@dispatch.public(entries.rrelu, '$\\displaystyle \\mathrm{rrelu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > 0 \\\\x \\, \\left(\\frac{\\mathrm{lower}}{2} + \\frac{\\mathrm{upper}}{2}\\right) & \\text{otherwise} \\end{cases}$')
def rrelu(x: TensorLike, lower: float | TensorLike = 0.125, upper: float | TensorLike = 0.3333333333333333, training: bool | TensorLike | None = False, seed: Seed | None = None) -> AnyTensor:
    """ReLU with a random slope below zero in training, and the mean slope at inference.

        f(x) = (x if x > 0 else x*(lower/2 + upper/2))

    Args:
        x: A tensor, or anything that converts to one.
        lower: The least slope.
        upper: The greatest slope.
        training: Whether to draw the slopes at random.
        seed: An integer or a seed generator.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.rrelu([-1.0, 0.5, 2.0])  # [-0.229, 0.5, 2]

    Reference:
        Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """
    return dispatch.random(entries.rrelu, x, (lower, upper,), training, seed)


@dispatch.public(entries.squared_relu, '$\\displaystyle \\mathrm{squared\\_relu}\\colon\\quad f(x) = \\begin{cases} x^{2} & \\text{for}\\: x > 0 \\\\0 & \\text{otherwise} \\end{cases}$')
def squared_relu(x: TensorLike) -> AnyTensor:
    """The square of ReLU.

        f(x) = (x**2 if x > 0 else 0)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.squared_relu([-1.0, 0.5, 2.0])  # [0, 0.25, 4]

    Reference:
        So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021.
    """
    return dispatch.elementwise(entries.squared_relu, x, (), None)


@dispatch.public(entries.linear, '$\\displaystyle \\mathrm{linear}\\colon\\quad f(x) = \\mathrm{scale} \\cdot x$')
def linear(x: TensorLike, scale: float | TensorLike = 1.0) -> AnyTensor:
    """The input, scaled.

        f(x) = scale*x

    Args:
        x: A tensor, or anything that converts to one.
        scale: The slope.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.linear([-1.0, 0.5, 2.0])  # [-1, 0.5, 2]
    """
    return dispatch.elementwise(entries.linear, x, (scale,), None)


@dispatch.public(entries.binary_step, '$\\displaystyle \\mathrm{binary\\_step}\\colon\\quad f(x) = \\begin{cases} 1 & \\text{for}\\: x > \\mathrm{threshold} \\\\0 & \\text{otherwise} \\end{cases}$')
def binary_step(x: TensorLike, threshold: float | TensorLike = 0.0, surrogate: str | None = None) -> AnyTensor:
    """1 above the threshold, else 0.

        f(x) = (1 if threshold < x else 0)

    Args:
        x: A tensor, or anything that converts to one.
        threshold: Where the step is.
        surrogate: The gradient to train with: None for the true one, 0; 'straight_through' for 1; 'sigmoid' for the slope of a sigmoid centred on the threshold.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.binary_step([-1.0, 0.5, 2.0])  # [0, 1, 1]

    Reference:
        Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for Conditional Computation, 2013.
    """
    return dispatch.elementwise(entries.binary_step, x, (threshold,), surrogate)


@dispatch.public(entries.threshold, '$\\displaystyle \\mathrm{threshold}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > \\mathrm{threshold} \\\\\\mathrm{default\\_value} & \\text{otherwise} \\end{cases}$')
def threshold(x: TensorLike, threshold: float | TensorLike, default_value: float | TensorLike) -> AnyTensor:
    """The input above a threshold, else a fixed value.

        f(x) = (x if threshold < x else default_value)

    Args:
        x: A tensor, or anything that converts to one.
        threshold: Where the input starts to pass.
        default_value: The output elsewhere.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.threshold([-1.0, 0.5, 2.0], threshold=1.0, default_value=0.0)  # [0, 0, 2]
    """
    return dispatch.elementwise(entries.threshold, x, (threshold, default_value,), None)


@dispatch.public(entries.hard_shrink, '$\\displaystyle \\mathrm{hard\\_shrink}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x < - \\mathrm{threshold} \\vee x > \\mathrm{threshold} \\\\0 & \\text{otherwise} \\end{cases}$')
def hard_shrink(x: TensorLike, threshold: float | TensorLike = 0.5) -> AnyTensor:
    """Zero near zero, else the input.

        f(x) = (x if (threshold < x) | (threshold < -x) else 0)

    Args:
        x: A tensor, or anything that converts to one.
        threshold: Half the width of the dead zone.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.hard_shrink([-1.0, 0.5, 2.0])  # [-1, 0, 2]
    """
    return dispatch.elementwise(entries.hard_shrink, x, (threshold,), None)


@dispatch.public(entries.soft_shrink, '$\\displaystyle \\mathrm{soft\\_shrink}\\colon\\quad f(x) = \\begin{cases} - \\mathrm{threshold} + x & \\text{for}\\: x > \\mathrm{threshold} \\\\\\mathrm{threshold} + x & \\text{for}\\: x < - \\mathrm{threshold} \\\\0 & \\text{otherwise} \\end{cases}$')
def soft_shrink(x: TensorLike, threshold: float | TensorLike = 0.5) -> AnyTensor:
    """The input, moved towards zero by the threshold.

        f(x) = (-threshold + x if threshold < x else threshold + x if threshold < -x else 0)

    Args:
        x: A tensor, or anything that converts to one.
        threshold: Half the width of the dead zone.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.soft_shrink([-1.0, 0.5, 2.0])  # [-0.5, 0, 1.5]
    """
    return dispatch.elementwise(entries.soft_shrink, x, (threshold,), None)


@dispatch.public(entries.hard_tanh, '$\\displaystyle \\mathrm{hard\\_tanh}\\colon\\quad f(x) = \\begin{cases} 1 & \\text{for}\\: x > 1 \\\\-1 & \\text{for}\\: x < -1 \\\\x & \\text{otherwise} \\end{cases}$')
def hard_tanh(x: TensorLike) -> AnyTensor:
    """The input, clipped to [-1, 1].

        f(x) = (1 if x > 1 else -1 if x < -1 else x)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.hard_tanh([-1.0, 0.5, 2.0])  # [-1, 0.5, 1]
    """
    return dispatch.elementwise(entries.hard_tanh, x, (), None)


@dispatch.public(entries.hard_sigmoid, '$\\displaystyle \\mathrm{hard\\_sigmoid}\\colon\\quad f(x) = \\begin{cases} 1 & \\text{for}\\: x \\geq 3 \\\\\\frac{x}{6} + \\frac{1}{2} & \\text{for}\\: x > -3 \\\\0 & \\text{otherwise} \\end{cases}$')
def hard_sigmoid(x: TensorLike) -> AnyTensor:
    """A piecewise linear sigmoid.

        f(x) = (1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.hard_sigmoid([-1.0, 0.5, 2.0])  # [0.333, 0.583, 0.833]

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """
    return dispatch.elementwise(entries.hard_sigmoid, x, (), None)


@dispatch.public(entries.hard_silu, '$\\displaystyle \\mathrm{hard\\_silu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x \\geq 3 \\\\x \\, \\left(\\frac{x}{6} + \\frac{1}{2}\\right) & \\text{for}\\: x > -3 \\\\0 & \\text{otherwise} \\end{cases}$')
def hard_silu(x: TensorLike) -> AnyTensor:
    """The input times its hard sigmoid.

        f(x) = x*(1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.hard_silu([-1.0, 0.5, 2.0])  # [-0.333, 0.292, 1.67]

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """
    return dispatch.elementwise(entries.hard_silu, x, (), None)


hard_swish = hard_silu


@dispatch.public(entries.sparse_plus, '$\\displaystyle \\mathrm{sparse\\_plus}\\colon\\quad f(x) = \\begin{cases} 0 & \\text{for}\\: x \\leq -1 \\\\\\frac{\\left(x + 1\\right)^{2}}{4} & \\text{for}\\: x < 1 \\\\x & \\text{otherwise} \\end{cases}$')
def sparse_plus(x: TensorLike) -> AnyTensor:
    """ReLU with a parabola in place of the kink.

        f(x) = (0 if x <= -1 else (x + 1)**2/4 if x < 1 else x)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.sparse_plus([-1.0, 0.5, 2.0])  # [0, 0.562, 2]

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return dispatch.elementwise(entries.sparse_plus, x, (), None)


@dispatch.public(entries.sparse_sigmoid, '$\\displaystyle \\mathrm{sparse\\_sigmoid}\\colon\\quad f(x) = \\begin{cases} 0 & \\text{for}\\: x \\leq -1 \\\\1 & \\text{for}\\: x \\geq 1 \\\\\\frac{x}{2} + \\frac{1}{2} & \\text{otherwise} \\end{cases}$')
def sparse_sigmoid(x: TensorLike) -> AnyTensor:
    """The slope of sparse_plus.

        f(x) = (0 if x <= -1 else 1 if x >= 1 else x/2 + 1/2)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.sparse_sigmoid([-1.0, 0.5, 2.0])  # [0, 0.75, 1]

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return dispatch.elementwise(entries.sparse_sigmoid, x, (), None)


@dispatch.public(entries.exponential, '$\\displaystyle \\mathrm{exponential}\\colon\\quad f(x) = e^{x}$')
def exponential(x: TensorLike) -> AnyTensor:
    """The exponential function.

        f(x) = exp(x)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.exponential([-1.0, 0.5, 2.0])  # [0.368, 1.65, 7.39]
    """
    return dispatch.elementwise(entries.exponential, x, (), None)


@dispatch.public(entries.elu, '$\\displaystyle \\mathrm{elu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > 0 \\\\\\alpha \\, \\left(e^{x} - 1\\right) & \\text{otherwise} \\end{cases}$')
def elu(x: TensorLike, alpha: float | TensorLike = 1.0) -> AnyTensor:
    """The exponential linear unit.

        f(x) = (x if x > 0 else alpha*(exp(x) - 1))

    Args:
        x: A tensor, or anything that converts to one.
        alpha: The output tends to minus this.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.elu([-1.0, 0.5, 2.0])  # [-0.632, 0.5, 2]

    Reference:
        Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units (ELUs), 2016.
    """
    return dispatch.elementwise(entries.elu, x, (alpha,), None)


@dispatch.public(entries.selu, '$\\displaystyle \\mathrm{selu}\\colon\\quad f(x) = \\begin{cases} 1.050701 \\, x & \\text{for}\\: x > 0 \\\\1.7580993 \\, e^{x} - 1.7580993 & \\text{otherwise} \\end{cases}$')
def selu(x: TensorLike) -> AnyTensor:
    """ELU, scaled so that mean 0 and variance 1 carry from layer to layer.

        f(x) = 1.0507009873554805*(x if x > 0 else 1.6732632423543773*exp(x) - 1.6732632423543773)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.selu([-1.0, 0.5, 2.0])  # [-1.11, 0.525, 2.1]

    Reference:
        Klambauer et al., Self-Normalizing Neural Networks, 2017.
    """
    return dispatch.elementwise(entries.selu, x, (), None)


@dispatch.public(entries.celu, '$\\displaystyle \\mathrm{celu}\\colon\\quad f(x) = \\begin{cases} x & \\text{for}\\: x > 0 \\\\\\alpha \\, \\left(e^{\\frac{x}{\\alpha}} - 1\\right) & \\text{otherwise} \\end{cases}$')
def celu(x: TensorLike, alpha: float | TensorLike = 1.0) -> AnyTensor:
    """ELU with a continuous slope for every alpha.

        f(x) = (x if x > 0 else alpha*(exp(x/alpha) - 1))

    Args:
        x: A tensor, or anything that converts to one.
        alpha: The output tends to minus this.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.celu([-1.0, 0.5, 2.0])  # [-0.632, 0.5, 2]

    Reference:
        Barron, Continuously Differentiable Exponential Linear Units, 2017.
    """
    return dispatch.elementwise(entries.celu, x, (alpha,), None)


@dispatch.public(entries.sigmoid, '$\\displaystyle \\mathrm{sigmoid}\\colon\\quad f(x) = \\frac{1}{1 + e^{- x}}$')
def sigmoid(x: TensorLike) -> AnyTensor:
    """The logistic function.

        f(x) = 1/(1 + exp(-x))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.sigmoid([-1.0, 0.5, 2.0])  # [0.269, 0.622, 0.881]
    """
    return dispatch.elementwise(entries.sigmoid, x, (), None)


@dispatch.public(entries.log_sigmoid, '$\\displaystyle \\mathrm{log\\_sigmoid}\\colon\\quad f(x) = \\ln{\\left(\\frac{1}{1 + e^{- x}} \\right)}$')
def log_sigmoid(x: TensorLike) -> AnyTensor:
    """The logarithm of the sigmoid.

        f(x) = log(1/(1 + exp(-x)))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.log_sigmoid([-1.0, 0.5, 2.0])  # [-1.31, -0.474, -0.127]
    """
    return dispatch.elementwise(entries.log_sigmoid, x, (), None)


@dispatch.public(entries.tanh, '$\\displaystyle \\mathrm{tanh}\\colon\\quad f(x) = \\frac{e^{x} - e^{- x}}{e^{x} + e^{- x}}$')
def tanh(x: TensorLike) -> AnyTensor:
    """The hyperbolic tangent.

        f(x) = (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.tanh([-1.0, 0.5, 2.0])  # [-0.762, 0.462, 0.964]
    """
    return dispatch.elementwise(entries.tanh, x, (), None)


@dispatch.public(entries.tanh_shrink, '$\\displaystyle \\mathrm{tanh\\_shrink}\\colon\\quad f(x) = x - \\frac{e^{x} - e^{- x}}{e^{x} + e^{- x}}$')
def tanh_shrink(x: TensorLike) -> AnyTensor:
    """The input less its tanh.

        f(x) = x - (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.tanh_shrink([-1.0, 0.5, 2.0])  # [-0.238, 0.0379, 1.04]
    """
    return dispatch.elementwise(entries.tanh_shrink, x, (), None)


@dispatch.public(entries.lisht, '$\\displaystyle \\mathrm{lisht}\\colon\\quad f(x) = \\frac{x \\, \\left(e^{x} - e^{- x}\\right)}{e^{x} + e^{- x}}$')
def lisht(x: TensorLike) -> AnyTensor:
    """The input times its tanh.

        f(x) = x*(exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.lisht([-1.0, 0.5, 2.0])  # [0.762, 0.231, 1.93]

    Reference:
        Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation Function for Neural Networks, 2019.
    """
    return dispatch.elementwise(entries.lisht, x, (), None)


@dispatch.public(entries.softsign, '$\\displaystyle \\mathrm{softsign}\\colon\\quad f(x) = \\frac{x}{\\left|{x}\\right| + 1}$')
def softsign(x: TensorLike) -> AnyTensor:
    """An S-curve with polynomial tails.

        f(x) = x/(Abs(x) + 1)

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.softsign([-1.0, 0.5, 2.0])  # [-0.5, 0.333, 0.667]

    Reference:
        Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural Networks, 2010.
    """
    return dispatch.elementwise(entries.softsign, x, (), None)


@dispatch.public(entries.gelu, '$\\displaystyle \\mathrm{gelu}\\colon\\quad f(x) = \\frac{x \\, \\left(\\operatorname{erf}{\\left(\\frac{\\sqrt{2} \\, x}{2} \\right)} + 1\\right)}{2}$')
def gelu(x: TensorLike, approximate: bool = False) -> AnyTensor:
    """The input times the normal distribution function.

        f(x) = x*(erf(sqrt(2)*x/2) + 1)/2
        f(x) = x*(tanh(sqrt(2)*(0.044715*x**3 + x)/sqrt(pi)) + 1)/2

    Args:
        x: A tensor, or anything that converts to one.
        approximate: Whether to use the tanh form of GELU.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.gelu([-1.0, 0.5, 2.0])  # [-0.159, 0.346, 1.95]

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return dispatch.elementwise(entries.gelu, x, (), approximate)


@dispatch.public(entries.quick_gelu, '$\\displaystyle \\mathrm{quick\\_gelu}\\colon\\quad f(x) = \\frac{x}{1 + e^{- 1.702 \\, x}}$')
def quick_gelu(x: TensorLike) -> AnyTensor:
    """The sigmoid approximation of GELU.

        f(x) = x/(1 + exp(-1.702*x))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.quick_gelu([-1.0, 0.5, 2.0])  # [-0.154, 0.35, 1.94]

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return dispatch.elementwise(entries.quick_gelu, x, (), None)


@dispatch.public(entries.silu, '$\\displaystyle \\mathrm{silu}\\colon\\quad f(x) = \\frac{x}{1 + e^{- \\beta \\, x}}$')
def silu(x: TensorLike, beta: float | TensorLike = 1.0) -> AnyTensor:
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        x: A tensor, or anything that converts to one.
        beta: The sharpness of the sigmoid.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.silu([-1.0, 0.5, 2.0])  # [-0.269, 0.311, 1.76]

    Reference:
        Ramachandran et al., Searching for Activation Functions, 2017.
    """
    return dispatch.elementwise(entries.silu, x, (beta,), None)


swish = silu


@dispatch.public(entries.mish, '$\\displaystyle \\mathrm{mish}\\colon\\quad f(x) = x \\, \\tanh{\\left(\\ln{\\left(e^{x} + 1 \\right)} \\right)}$')
def mish(x: TensorLike) -> AnyTensor:
    """The input times the tanh of its softplus.

        f(x) = x*tanh(log(exp(x) + 1))

    Args:
        x: A tensor, or anything that converts to one.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.mish([-1.0, 0.5, 2.0])  # [-0.303, 0.375, 1.94]

    Reference:
        Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019.
    """
    return dispatch.elementwise(entries.mish, x, (), None)


@dispatch.public(entries.softplus, '$\\displaystyle \\mathrm{softplus}\\colon\\quad f(x) = \\frac{\\ln{\\left(e^{\\beta \\, x} + 1 \\right)}}{\\beta}$')
def softplus(x: TensorLike, beta: float | TensorLike = 1.0) -> AnyTensor:
    """The integral of the sigmoid.

        f(x) = log(exp(beta*x) + 1)/beta

    Args:
        x: A tensor, or anything that converts to one.
        beta: The sharpness of the bend.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.softplus([-1.0, 0.5, 2.0])  # [0.313, 0.974, 2.13]

    Reference:
        Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option Pricing, 2001.
    """
    return dispatch.elementwise(entries.softplus, x, (beta,), None)


@dispatch.public(entries.squareplus, '$\\displaystyle \\mathrm{squareplus}\\colon\\quad f(x) = \\frac{x}{2} + \\frac{\\sqrt{b + x^{2}}}{2}$')
def squareplus(x: TensorLike, b: float | TensorLike = 4.0) -> AnyTensor:
    """An algebraic softplus.

        f(x) = x/2 + sqrt(b + x**2)/2

    Args:
        x: A tensor, or anything that converts to one.
        b: The width of the bend.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.squareplus([-1.0, 0.5, 2.0])  # [0.618, 1.28, 2.41]

    Reference:
        Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021.
    """
    return dispatch.elementwise(entries.squareplus, x, (b,), None)


@dispatch.public(entries.snake, '$\\displaystyle \\mathrm{snake}\\colon\\quad f(x) = x + \\frac{\\sin^{2}{\\left(\\mathrm{frequency} \\cdot x \\right)}}{\\mathrm{frequency}}$')
def snake(x: TensorLike, frequency: float | TensorLike = 1.0) -> AnyTensor:
    """The input plus a ripple, for periodic signals.

        f(x) = x + sin(frequency*x)**2/frequency

    Args:
        x: A tensor, or anything that converts to one.
        frequency: The frequency of the ripple.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.snake([-1.0, 0.5, 2.0])  # [-0.292, 0.73, 2.83]

    Reference:
        Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020.
    """
    return dispatch.elementwise(entries.snake, x, (frequency,), None)


@dispatch.public(entries.glu, '$\\displaystyle \\mathrm{glu}\\colon\\quad f(s, x) = \\frac{s}{1 + e^{- x}}$')
def glu(x: TensorLike, axis: int = -1, gate: TensorLike | None = None) -> AnyTensor:
    """A signal times the sigmoid of its gate.

        f(signal, gate) = signal/(1 + exp(-gate))

    Args:
        x: A tensor, or anything that converts to one.
        axis: The axis to halve: the signal comes first, the gate second.
        gate: The gate, if the input is the signal alone.

    Returns:
        A tensor of the signal's shape.

    Example:
        tfacts.activations.glu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [0.538, 1.24, 1.76]

    Reference:
        Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017.
    """
    return dispatch.gate(entries.glu, x, gate, axis, None)


@dispatch.public(entries.swiglu, '$\\displaystyle \\mathrm{swiglu}\\colon\\quad f(s, x) = \\frac{s \\, x}{1 + e^{- x}}$')
def swiglu(x: TensorLike, gate: TensorLike | None = None, axis: int = -1) -> AnyTensor:
    """A signal times the SiLU of its gate.

        f(signal, gate) = signal*gate/(1 + exp(-gate))

    Args:
        x: A tensor, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.

    Returns:
        A tensor of the signal's shape.

    Example:
        tfacts.activations.swiglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [-0.538, 0.622, 3.52]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.swiglu, x, gate, axis, None)


@dispatch.public(entries.geglu, '$\\displaystyle \\mathrm{geglu}\\colon\\quad f(s, x) = \\frac{s \\, x \\, \\left(\\operatorname{erf}{\\left(\\frac{\\sqrt{2} \\, x}{2} \\right)} + 1\\right)}{2}$')
def geglu(x: TensorLike, gate: TensorLike | None = None, axis: int = -1, approximate: bool = False) -> AnyTensor:
    """A signal times the GELU of its gate.

        f(signal, gate) = signal*gate*(erf(sqrt(2)*gate/2) + 1)/2
        f(signal, gate) = signal*gate*(tanh(sqrt(2)*(0.044715*gate**3 + gate)/sqrt(pi)) + 1)/2

    Args:
        x: A tensor, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        approximate: Whether to use the tanh form of GELU.

    Returns:
        A tensor of the signal's shape.

    Example:
        tfacts.activations.geglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [-0.317, 0.691, 3.91]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.geglu, x, gate, axis, approximate)


@dispatch.public(entries.reglu, '$\\displaystyle \\mathrm{reglu}\\colon\\quad f(s, x) = \\begin{cases} s \\, x & \\text{for}\\: x > 0 \\\\0 & \\text{otherwise} \\end{cases}$')
def reglu(x: TensorLike, gate: TensorLike | None = None, axis: int = -1) -> AnyTensor:
    """A signal times the ReLU of its gate.

        f(signal, gate) = signal*(gate if gate > 0 else 0)

    Args:
        x: A tensor, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.

    Returns:
        A tensor of the signal's shape.

    Example:
        tfacts.activations.reglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [0, 1, 4]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.reglu, x, gate, axis, None)


@dispatch.public(entries.softmax, '$\\displaystyle \\mathrm{softmax}\\colon\\quad f(x)_i = \\frac{e^{x_i}}{\\sum_j e^{x_j}}$')
def softmax(x: TensorLike, axis: int | Sequence[int] | None = -1, mask: TensorLike | None = None) -> AnyTensor:
    """Turns scores into probabilities.

        f(x) = exp(x)/total(exp(x))

    Args:
        x: A tensor, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.softmax([[-1.0, 0.5, 2.0]])

    Reference:
        Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with Relationships to Statistical Pattern Recognition, 1990.
    """
    return dispatch.row(entries.softmax, x, axis, mask)


@dispatch.public(entries.log_softmax, '$\\displaystyle \\mathrm{log\\_softmax}\\colon\\quad f(x)_i = \\ln{\\left(\\frac{e^{x_i}}{\\sum_j e^{x_j}} \\right)}$')
def log_softmax(x: TensorLike, axis: int | Sequence[int] | None = -1, mask: TensorLike | None = None) -> AnyTensor:
    """The logarithm of softmax.

        f(x) = log(exp(x)/total(exp(x)))

    Args:
        x: A tensor, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.log_softmax([[-1.0, 0.5, 2.0]])
    """
    return dispatch.row(entries.log_softmax, x, axis, mask)


@dispatch.public(entries.softmin, '$\\displaystyle \\mathrm{softmin}\\colon\\quad f(x)_i = \\frac{e^{- x_i}}{\\sum_j e^{- x_j}}$')
def softmin(x: TensorLike, axis: int | Sequence[int] | None = -1) -> AnyTensor:
    """Softmax of the negated scores.

        f(x) = exp(-x)/total(exp(-x))

    Args:
        x: A tensor, or anything that converts to one.
        axis: The axis or axes of a row; None for all.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.softmin([[-1.0, 0.5, 2.0]])
    """
    return dispatch.row(entries.softmin, x, axis, None, absent=float("inf"))


@dispatch.public(entries.sparsemax, '$\\displaystyle \\mathrm{sparsemax}\\colon\\quad f(x)_i = \\begin{cases} 0 & \\text{for}\\: x_i \\leq \\tau \\\\x_i - \\tau & \\text{otherwise} \\end{cases}$')
def sparsemax(x: TensorLike, axis: int | Sequence[int] | None = -1) -> AnyTensor:
    """The nearest probability vector, which has exact zeros.

        f(x) = (0 if x <= cutoff(x) else x - cutoff(x))

    Args:
        x: A tensor, or anything that converts to one.
        axis: The axis or axes of a row; None for all.

    Returns:
        A tensor of the input's shape.

    Example:
        tfacts.activations.sparsemax([[-1.0, 0.5, 2.0]])

    Reference:
        Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and Multi-Label Classification, 2016.
    """
    return dispatch.row(entries.sparsemax, x, axis, None)
