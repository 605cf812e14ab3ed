"""Written by `make generate` from symbolic/. Do not edit."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from tfacts.backends.numpy import arrays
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


def relu(array: ArrayLike, negative_slope: float | ArrayLike = 0.0, max_value: float | ArrayLike | None = None, threshold: float | ArrayLike = 0.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The rectified linear unit.

        f(x) = (negative_slope*(-threshold + x) if threshold >= x else max_value if max_value < x else x)

    Args:
        array: An array, or anything that converts to one.
        negative_slope: The slope below the threshold.
        max_value: The largest output, if any.
        threshold: Where the unit turns on.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.relu([-1.0, 0.5, 2.0])  # [0, 0.5, 2]

    Reference:
        Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010.
    """
    return arrays.elementwise(entries.relu, array, (negative_slope, max_value, threshold,), None, order, upstream, out)


def relu6(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ReLU, capped at 6.

        f(x) = (6 if x >= 6 else x if x > 0 else 0)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.relu6([-1.0, 0.5, 2.0])  # [0, 0.5, 2]

    Reference:
        Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010.
    """
    return arrays.elementwise(entries.relu6, array, (), None, order, upstream, out)


def leaky_relu(array: ArrayLike, negative_slope: float | ArrayLike = 0.2, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ReLU with a fixed slope below zero.

        f(x) = (x if x > 0 else negative_slope*x)

    Args:
        array: An array, or anything that converts to one.
        negative_slope: The slope below zero.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.leaky_relu([-1.0, 0.5, 2.0])  # [-0.2, 0.5, 2]

    Reference:
        Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013.
    """
    return arrays.elementwise(entries.leaky_relu, array, (negative_slope,), None, order, upstream, out)


def prelu(array: ArrayLike, alpha: float | ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ReLU with a learned slope below zero.

        f(x) = (x if x > 0 else alpha*x)

    Args:
        array: An array, or anything that converts to one.
        alpha: The slope below zero.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.prelu([-1.0, 0.5, 2.0], alpha=0.25)  # [-0.25, 0.5, 2]

    Reference:
        He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification, 2015.
    """
    return arrays.elementwise(entries.prelu, array, (alpha,), None, order, upstream, out)


def rrelu(array: ArrayLike, lower: float | ArrayLike = 0.125, upper: float | ArrayLike = 0.3333333333333333, training: bool | ArrayLike | None = False, seed: int | None = None, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ReLU with a random slope below zero in training, and the mean slope at inference.

        f(x) = (x if x > 0 else x*(lower/2 + upper/2))

    Args:
        array: An array, or anything that converts to one.
        lower: The least slope.
        upper: The greatest slope.
        training: Whether to draw the slopes at random.
        seed: An integer.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.rrelu([-1.0, 0.5, 2.0])  # [-0.229, 0.5, 2]

    Reference:
        Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """
    return arrays.random(entries.rrelu, array, (lower, upper,), training, seed, order, upstream, out)


def squared_relu(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The square of ReLU.

        f(x) = (x**2 if x > 0 else 0)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.squared_relu([-1.0, 0.5, 2.0])  # [0, 0.25, 4]

    Reference:
        So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021.
    """
    return arrays.elementwise(entries.squared_relu, array, (), None, order, upstream, out)


def linear(array: ArrayLike, scale: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input, scaled.

        f(x) = scale*x

    Args:
        array: An array, or anything that converts to one.
        scale: The slope.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.linear([-1.0, 0.5, 2.0])  # [-1, 0.5, 2]
    """
    return arrays.elementwise(entries.linear, array, (scale,), None, order, upstream, out)


def binary_step(array: ArrayLike, threshold: float | ArrayLike = 0.0, surrogate: str | None = None, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """1 above the threshold, else 0.

        f(x) = (1 if threshold < x else 0)

    Args:
        array: An array, or anything that converts to one.
        threshold: Where the step is.
        surrogate: The gradient to train with: None for the true one, 0; 'straight_through' for 1; 'sigmoid' for the slope of a sigmoid centred on the threshold.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.binary_step([-1.0, 0.5, 2.0])  # [0, 1, 1]

    Reference:
        Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for Conditional Computation, 2013.
    """
    return arrays.elementwise(entries.binary_step, array, (threshold,), surrogate, order, upstream, out)


def threshold(array: ArrayLike, threshold: float | ArrayLike, default_value: float | ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input above a threshold, else a fixed value.

        f(x) = (x if threshold < x else default_value)

    Args:
        array: An array, or anything that converts to one.
        threshold: Where the input starts to pass.
        default_value: The output elsewhere.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.threshold([-1.0, 0.5, 2.0], threshold=1.0, default_value=0.0)  # [0, 0, 2]
    """
    return arrays.elementwise(entries.threshold, array, (threshold, default_value,), None, order, upstream, out)


def hard_shrink(array: ArrayLike, threshold: float | ArrayLike = 0.5, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """Zero near zero, else the input.

        f(x) = (x if (threshold < x) | (threshold < -x) else 0)

    Args:
        array: An array, or anything that converts to one.
        threshold: Half the width of the dead zone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.hard_shrink([-1.0, 0.5, 2.0])  # [-1, 0, 2]
    """
    return arrays.elementwise(entries.hard_shrink, array, (threshold,), None, order, upstream, out)


def soft_shrink(array: ArrayLike, threshold: float | ArrayLike = 0.5, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input, moved towards zero by the threshold.

        f(x) = (-threshold + x if threshold < x else threshold + x if threshold < -x else 0)

    Args:
        array: An array, or anything that converts to one.
        threshold: Half the width of the dead zone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.soft_shrink([-1.0, 0.5, 2.0])  # [-0.5, 0, 1.5]
    """
    return arrays.elementwise(entries.soft_shrink, array, (threshold,), None, order, upstream, out)


def hard_tanh(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input, clipped to [-1, 1].

        f(x) = (1 if x > 1 else -1 if x < -1 else x)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.hard_tanh([-1.0, 0.5, 2.0])  # [-1, 0.5, 1]
    """
    return arrays.elementwise(entries.hard_tanh, array, (), None, order, upstream, out)


def hard_sigmoid(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """A piecewise linear sigmoid.

        f(x) = (1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.hard_sigmoid([-1.0, 0.5, 2.0])  # [0.333, 0.583, 0.833]

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """
    return arrays.elementwise(entries.hard_sigmoid, array, (), None, order, upstream, out)


def hard_silu(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input times its hard sigmoid.

        f(x) = x*(1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.hard_silu([-1.0, 0.5, 2.0])  # [-0.333, 0.292, 1.67]

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """
    return arrays.elementwise(entries.hard_silu, array, (), None, order, upstream, out)


hard_swish = hard_silu


def sparse_plus(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ReLU with a parabola in place of the kink.

        f(x) = (0 if x <= -1 else (x + 1)**2/4 if x < 1 else x)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.sparse_plus([-1.0, 0.5, 2.0])  # [0, 0.562, 2]

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return arrays.elementwise(entries.sparse_plus, array, (), None, order, upstream, out)


def sparse_sigmoid(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The slope of sparse_plus.

        f(x) = (0 if x <= -1 else 1 if x >= 1 else x/2 + 1/2)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.sparse_sigmoid([-1.0, 0.5, 2.0])  # [0, 0.75, 1]

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return arrays.elementwise(entries.sparse_sigmoid, array, (), None, order, upstream, out)


def exponential(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The exponential function.

        f(x) = exp(x)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.exponential([-1.0, 0.5, 2.0])  # [0.368, 1.65, 7.39]
    """
    return arrays.elementwise(entries.exponential, array, (), None, order, upstream, out)


def elu(array: ArrayLike, alpha: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The exponential linear unit.

        f(x) = (x if x > 0 else alpha*(exp(x) - 1))

    Args:
        array: An array, or anything that converts to one.
        alpha: The output tends to minus this.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.elu([-1.0, 0.5, 2.0])  # [-0.632, 0.5, 2]

    Reference:
        Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units (ELUs), 2016.
    """
    return arrays.elementwise(entries.elu, array, (alpha,), None, order, upstream, out)


def selu(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ELU, scaled so that mean 0 and variance 1 carry from layer to layer.

        f(x) = 1.0507009873554805*(x if x > 0 else 1.6732632423543773*exp(x) - 1.6732632423543773)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.selu([-1.0, 0.5, 2.0])  # [-1.11, 0.525, 2.1]

    Reference:
        Klambauer et al., Self-Normalizing Neural Networks, 2017.
    """
    return arrays.elementwise(entries.selu, array, (), None, order, upstream, out)


def celu(array: ArrayLike, alpha: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """ELU with a continuous slope for every alpha.

        f(x) = (x if x > 0 else alpha*(exp(x/alpha) - 1))

    Args:
        array: An array, or anything that converts to one.
        alpha: The output tends to minus this.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.celu([-1.0, 0.5, 2.0])  # [-0.632, 0.5, 2]

    Reference:
        Barron, Continuously Differentiable Exponential Linear Units, 2017.
    """
    return arrays.elementwise(entries.celu, array, (alpha,), None, order, upstream, out)


def sigmoid(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The logistic function.

        f(x) = 1/(1 + exp(-x))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.sigmoid([-1.0, 0.5, 2.0])  # [0.269, 0.622, 0.881]
    """
    return arrays.elementwise(entries.sigmoid, array, (), None, order, upstream, out)


def log_sigmoid(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The logarithm of the sigmoid.

        f(x) = log(1/(1 + exp(-x)))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.log_sigmoid([-1.0, 0.5, 2.0])  # [-1.31, -0.474, -0.127]
    """
    return arrays.elementwise(entries.log_sigmoid, array, (), None, order, upstream, out)


def tanh(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The hyperbolic tangent.

        f(x) = (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.tanh([-1.0, 0.5, 2.0])  # [-0.762, 0.462, 0.964]
    """
    return arrays.elementwise(entries.tanh, array, (), None, order, upstream, out)


def tanh_shrink(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input less its tanh.

        f(x) = x - (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.tanh_shrink([-1.0, 0.5, 2.0])  # [-0.238, 0.0379, 1.04]
    """
    return arrays.elementwise(entries.tanh_shrink, array, (), None, order, upstream, out)


def lisht(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input times its tanh.

        f(x) = x*(exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.lisht([-1.0, 0.5, 2.0])  # [0.762, 0.231, 1.93]

    Reference:
        Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation Function for Neural Networks, 2019.
    """
    return arrays.elementwise(entries.lisht, array, (), None, order, upstream, out)


def softsign(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """An S-curve with polynomial tails.

        f(x) = x/(Abs(x) + 1)

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.softsign([-1.0, 0.5, 2.0])  # [-0.5, 0.333, 0.667]

    Reference:
        Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural Networks, 2010.
    """
    return arrays.elementwise(entries.softsign, array, (), None, order, upstream, out)


def gelu(array: ArrayLike, approximate: bool = False, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input times the normal distribution function.

        f(x) = x*(erf(sqrt(2)*x/2) + 1)/2
        f(x) = x*(tanh(sqrt(2)*(0.044715*x**3 + x)/sqrt(pi)) + 1)/2

    Args:
        array: An array, or anything that converts to one.
        approximate: Whether to use the tanh form of GELU.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.gelu([-1.0, 0.5, 2.0])  # [-0.159, 0.346, 1.95]

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return arrays.elementwise(entries.gelu, array, (), approximate, order, upstream, out)


def quick_gelu(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The sigmoid approximation of GELU.

        f(x) = x/(1 + exp(-1.702*x))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.quick_gelu([-1.0, 0.5, 2.0])  # [-0.154, 0.35, 1.94]

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return arrays.elementwise(entries.quick_gelu, array, (), None, order, upstream, out)


def silu(array: ArrayLike, beta: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        array: An array, or anything that converts to one.
        beta: The sharpness of the sigmoid.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.silu([-1.0, 0.5, 2.0])  # [-0.269, 0.311, 1.76]

    Reference:
        Ramachandran et al., Searching for Activation Functions, 2017.
    """
    return arrays.elementwise(entries.silu, array, (beta,), None, order, upstream, out)


swish = silu


def mish(array: ArrayLike, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input times the tanh of its softplus.

        f(x) = x*tanh(log(exp(x) + 1))

    Args:
        array: An array, or anything that converts to one.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.mish([-1.0, 0.5, 2.0])  # [-0.303, 0.375, 1.94]

    Reference:
        Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019.
    """
    return arrays.elementwise(entries.mish, array, (), None, order, upstream, out)


def softplus(array: ArrayLike, beta: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The integral of the sigmoid.

        f(x) = log(exp(beta*x) + 1)/beta

    Args:
        array: An array, or anything that converts to one.
        beta: The sharpness of the bend.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.softplus([-1.0, 0.5, 2.0])  # [0.313, 0.974, 2.13]

    Reference:
        Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option Pricing, 2001.
    """
    return arrays.elementwise(entries.softplus, array, (beta,), None, order, upstream, out)


def squareplus(array: ArrayLike, b: float | ArrayLike = 4.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """An algebraic softplus.

        f(x) = x/2 + sqrt(b + x**2)/2

    Args:
        array: An array, or anything that converts to one.
        b: The width of the bend.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.squareplus([-1.0, 0.5, 2.0])  # [0.618, 1.28, 2.41]

    Reference:
        Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021.
    """
    return arrays.elementwise(entries.squareplus, array, (b,), None, order, upstream, out)


def snake(array: ArrayLike, frequency: float | ArrayLike = 1.0, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The input plus a ripple, for periodic signals.

        f(x) = x + sin(frequency*x)**2/frequency

    Args:
        array: An array, or anything that converts to one.
        frequency: The frequency of the ripple.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.snake([-1.0, 0.5, 2.0])  # [-0.292, 0.73, 2.83]

    Reference:
        Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020.
    """
    return arrays.elementwise(entries.snake, array, (frequency,), None, order, upstream, out)


def glu(array: ArrayLike, axis: int = -1, gate: ArrayLike | None = None, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray | tuple[np.ndarray, np.ndarray]:
    """A signal times the sigmoid of its gate.

        f(signal, gate) = signal/(1 + exp(-gate))

    Args:
        array: An array, or anything that converts to one.
        axis: The axis to halve: the signal comes first, the gate second.
        gate: The gate, if the input is the signal alone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the signal's shape.
        Order 1 gives the gradient in the whole input, or with a `gate` the pair of
        gradients in the signal and the gate.

    Example:
        tfacts.kernels.glu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [0.538, 1.24, 1.76]

    Reference:
        Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017.
    """
    return arrays.gate(entries.glu, array, gate, axis, None, order, upstream, out)


def swiglu(array: ArrayLike, gate: ArrayLike | None = None, axis: int = -1, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray | tuple[np.ndarray, np.ndarray]:
    """A signal times the SiLU of its gate.

        f(signal, gate) = signal*gate/(1 + exp(-gate))

    Args:
        array: An array, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the signal's shape.
        Order 1 gives the gradient in the whole input, or with a `gate` the pair of
        gradients in the signal and the gate.

    Example:
        tfacts.kernels.swiglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [-0.538, 0.622, 3.52]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.swiglu, array, gate, axis, None, order, upstream, out)


def geglu(array: ArrayLike, gate: ArrayLike | None = None, axis: int = -1, approximate: bool = False, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray | tuple[np.ndarray, np.ndarray]:
    """A signal times the GELU of its gate.

        f(signal, gate) = signal*gate*(erf(sqrt(2)*gate/2) + 1)/2
        f(signal, gate) = signal*gate*(tanh(sqrt(2)*(0.044715*gate**3 + gate)/sqrt(pi)) + 1)/2

    Args:
        array: An array, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        approximate: Whether to use the tanh form of GELU.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the signal's shape.
        Order 1 gives the gradient in the whole input, or with a `gate` the pair of
        gradients in the signal and the gate.

    Example:
        tfacts.kernels.geglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [-0.317, 0.691, 3.91]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.geglu, array, gate, axis, approximate, order, upstream, out)


def reglu(array: ArrayLike, gate: ArrayLike | None = None, axis: int = -1, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray | tuple[np.ndarray, np.ndarray]:
    """A signal times the ReLU of its gate.

        f(signal, gate) = signal*(gate if gate > 0 else 0)

    Args:
        array: An array, or anything that converts to one.
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the signal's shape.
        Order 1 gives the gradient in the whole input, or with a `gate` the pair of
        gradients in the signal and the gate.

    Example:
        tfacts.kernels.reglu([2.0, 2.0, 2.0], gate=[-1.0, 0.5, 2.0])  # [0, 1, 4]

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.reglu, array, gate, axis, None, order, upstream, out)


def softmax(array: ArrayLike, axis: int | Sequence[int] | None = -1, mask: ArrayLike | None = None, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """Turns scores into probabilities.

        f(x) = exp(x)/total(exp(x))

    Args:
        array: An array, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.softmax([[-1.0, 0.5, 2.0]])

    Reference:
        Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with Relationships to Statistical Pattern Recognition, 1990.
    """
    return arrays.row(entries.softmax, array, axis, mask, order, upstream, out)


def log_softmax(array: ArrayLike, axis: int | Sequence[int] | None = -1, mask: ArrayLike | None = None, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The logarithm of softmax.

        f(x) = log(exp(x)/total(exp(x)))

    Args:
        array: An array, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.log_softmax([[-1.0, 0.5, 2.0]])
    """
    return arrays.row(entries.log_softmax, array, axis, mask, order, upstream, out)


def softmin(array: ArrayLike, axis: int | Sequence[int] | None = -1, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """Softmax of the negated scores.

        f(x) = exp(-x)/total(exp(-x))

    Args:
        array: An array, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.softmin([[-1.0, 0.5, 2.0]])
    """
    return arrays.row(entries.softmin, array, axis, None, order, upstream, out)


def sparsemax(array: ArrayLike, axis: int | Sequence[int] | None = -1, order: int = 0, upstream: ArrayLike | None = None, out: np.ndarray | None = None) -> np.ndarray:
    """The nearest probability vector, which has exact zeros.

        f(x) = (0 if x <= cutoff(x) else x - cutoff(x))

    Args:
        array: An array, or anything that converts to one.
        axis: The axis or axes of a row; None for all.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Returns:
        An array of the input's shape.

    Example:
        tfacts.kernels.sparsemax([[-1.0, 0.5, 2.0]])

    Reference:
        Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and Multi-Label Classification, 2016.
    """
    return arrays.row(entries.sparsemax, array, axis, None, order, upstream, out)
