"""Written by `make generate` from symbolic/. Do not edit."""

from typing import Any

from tfacts import arrays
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


def relu(array: Any, negative_slope: Any = 0.0, max_value: Any = None, threshold: Any = 0.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The rectified linear unit.

        f(x) = (negative_slope*(-threshold + x) if threshold >= x else max_value if max_value < x else x)

    Args:
        negative_slope: The slope below the threshold.
        max_value: The largest output, if any.
        threshold: Where the unit turns on.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010.
    """
    return arrays.elementwise(entries.relu, array, (negative_slope, max_value, threshold,), None, order, upstream, out)


def relu6(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ReLU, capped at 6.

        f(x) = (6 if x >= 6 else x if x > 0 else 0)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010.
    """
    return arrays.elementwise(entries.relu6, array, (), None, order, upstream, out)


def leaky_relu(array: Any, negative_slope: Any = 0.2, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ReLU with a fixed slope below zero.

        f(x) = (x if x > 0 else negative_slope*x)

    Args:
        negative_slope: The slope below zero.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013.
    """
    return arrays.elementwise(entries.leaky_relu, array, (negative_slope,), None, order, upstream, out)


def prelu(array: Any, alpha: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ReLU with a learned slope below zero.

        f(x) = (x if x > 0 else alpha*x)

    Args:
        alpha: The slope below zero.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification, 2015.
    """
    return arrays.elementwise(entries.prelu, array, (alpha,), None, order, upstream, out)


def rrelu(array: Any, lower: Any = 0.125, upper: Any = 0.3333333333333333, training: Any = False, seed: Any = None, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ReLU with a random slope below zero in training, and the mean slope at inference.

        f(x) = (x if x > 0 else x*(lower/2 + upper/2))

    Args:
        lower: The least slope.
        upper: The greatest slope.
        training: Whether to draw the slopes at random.
        seed: An integer or a seed generator.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """
    return arrays.random(entries.rrelu, array, (lower, upper,), training, seed, order, upstream, out)


def squared_relu(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The square of ReLU.

        f(x) = (x**2 if x > 0 else 0)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021.
    """
    return arrays.elementwise(entries.squared_relu, array, (), None, order, upstream, out)


def linear(array: Any, scale: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input, scaled.

        f(x) = scale*x

    Args:
        scale: The slope.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.linear, array, (scale,), None, order, upstream, out)


def binary_step(array: Any, threshold: Any = 0.0, surrogate: Any = None, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """1 above the threshold, else 0.

        f(x) = (1 if threshold < x else 0)

    Args:
        threshold: Where the step is.
        surrogate: The gradient to train with: None for the true one, 0; 'straight_through' for 1; 'sigmoid' for the slope of a sigmoid centred on the threshold.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for Conditional Computation, 2013.
    """
    return arrays.elementwise(entries.binary_step, array, (threshold,), surrogate, order, upstream, out)


def threshold(array: Any, threshold: Any, default_value: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input above a threshold, else a fixed value.

        f(x) = (x if threshold < x else default_value)

    Args:
        threshold: Where the input starts to pass.
        default_value: The output elsewhere.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.threshold, array, (threshold, default_value,), None, order, upstream, out)


def hard_shrink(array: Any, threshold: Any = 0.5, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """Zero near zero, else the input.

        f(x) = (x if (threshold < x) | (threshold < -x) else 0)

    Args:
        threshold: Half the width of the dead zone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.hard_shrink, array, (threshold,), None, order, upstream, out)


def soft_shrink(array: Any, threshold: Any = 0.5, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input, moved towards zero by the threshold.

        f(x) = (-threshold + x if threshold < x else threshold + x if threshold < -x else 0)

    Args:
        threshold: Half the width of the dead zone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.soft_shrink, array, (threshold,), None, order, upstream, out)


def hard_tanh(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input, clipped to [-1, 1].

        f(x) = (1 if x > 1 else -1 if x < -1 else x)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.hard_tanh, array, (), None, order, upstream, out)


def hard_sigmoid(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """A piecewise linear sigmoid.

        f(x) = (1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Howard et al., Searching for MobileNetV3, 2019.
    """
    return arrays.elementwise(entries.hard_sigmoid, array, (), None, order, upstream, out)


def hard_silu(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input times its hard sigmoid.

        f(x) = x*(1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Howard et al., Searching for MobileNetV3, 2019.
    """
    return arrays.elementwise(entries.hard_silu, array, (), None, order, upstream, out)


hard_swish = hard_silu


def sparse_plus(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ReLU with a parabola in place of the kink.

        f(x) = (0 if x <= -1 else (x + 1)**2/4 if x < 1 else x)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return arrays.elementwise(entries.sparse_plus, array, (), None, order, upstream, out)


def sparse_sigmoid(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The slope of sparse_plus.

        f(x) = (0 if x <= -1 else 1 if x >= 1 else x/2 + 1/2)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return arrays.elementwise(entries.sparse_sigmoid, array, (), None, order, upstream, out)


def exponential(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The exponential function.

        f(x) = exp(x)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.exponential, array, (), None, order, upstream, out)


def elu(array: Any, alpha: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The exponential linear unit.

        f(x) = (x if x > 0 else alpha*(exp(x) - 1))

    Args:
        alpha: The output tends to minus this.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units (ELUs), 2016.
    """
    return arrays.elementwise(entries.elu, array, (alpha,), None, order, upstream, out)


def selu(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ELU, scaled so that mean 0 and variance 1 carry from layer to layer.

        f(x) = 1.0507009873554805*(x if x > 0 else 1.6732632423543773*exp(x) - 1.6732632423543773)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Klambauer et al., Self-Normalizing Neural Networks, 2017.
    """
    return arrays.elementwise(entries.selu, array, (), None, order, upstream, out)


def celu(array: Any, alpha: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """ELU with a continuous slope for every alpha.

        f(x) = (x if x > 0 else alpha*(exp(x/alpha) - 1))

    Args:
        alpha: The output tends to minus this.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Barron, Continuously Differentiable Exponential Linear Units, 2017.
    """
    return arrays.elementwise(entries.celu, array, (alpha,), None, order, upstream, out)


def sigmoid(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The logistic function.

        f(x) = 1/(1 + exp(-x))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.sigmoid, array, (), None, order, upstream, out)


def log_sigmoid(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The logarithm of the sigmoid.

        f(x) = log(1/(1 + exp(-x)))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.log_sigmoid, array, (), None, order, upstream, out)


def tanh(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The hyperbolic tangent.

        f(x) = (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.tanh, array, (), None, order, upstream, out)


def tanh_shrink(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input less its tanh.

        f(x) = x - (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.elementwise(entries.tanh_shrink, array, (), None, order, upstream, out)


def lisht(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input times its tanh.

        f(x) = x*(exp(x) - exp(-x))/(exp(x) + exp(-x))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation Function for Neural Networks, 2019.
    """
    return arrays.elementwise(entries.lisht, array, (), None, order, upstream, out)


def softsign(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """An S-curve with polynomial tails.

        f(x) = x/(Abs(x) + 1)

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural Networks, 2010.
    """
    return arrays.elementwise(entries.softsign, array, (), None, order, upstream, out)


def gelu(array: Any, approximate: Any = False, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input times the normal distribution function.

        f(x) = x*(erf(sqrt(2)*x/2) + 1)/2
        f(x) = x*(tanh(sqrt(2)*(0.044715*x**3 + x)/sqrt(pi)) + 1)/2

    Args:
        approximate: Whether to use the tanh form of GELU.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return arrays.elementwise(entries.gelu, array, (), approximate, order, upstream, out)


def quick_gelu(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The sigmoid approximation of GELU.

        f(x) = x/(1 + exp(-1.702*x))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return arrays.elementwise(entries.quick_gelu, array, (), None, order, upstream, out)


def silu(array: Any, beta: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        beta: The sharpness of the sigmoid.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Ramachandran et al., Searching for Activation Functions, 2017.
    """
    return arrays.elementwise(entries.silu, array, (beta,), None, order, upstream, out)


swish = silu


def mish(array: Any, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input times the tanh of its softplus.

        f(x) = x*tanh(log(exp(x) + 1))

    Args:
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019.
    """
    return arrays.elementwise(entries.mish, array, (), None, order, upstream, out)


def softplus(array: Any, beta: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The integral of the sigmoid.

        f(x) = log(exp(beta*x) + 1)/beta

    Args:
        beta: The sharpness of the bend.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option Pricing, 2001.
    """
    return arrays.elementwise(entries.softplus, array, (beta,), None, order, upstream, out)


def squareplus(array: Any, b: Any = 4.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """An algebraic softplus.

        f(x) = x/2 + sqrt(b + x**2)/2

    Args:
        b: The width of the bend.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021.
    """
    return arrays.elementwise(entries.squareplus, array, (b,), None, order, upstream, out)


def snake(array: Any, frequency: Any = 1.0, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The input plus a ripple, for periodic signals.

        f(x) = x + sin(frequency*x)**2/frequency

    Args:
        frequency: The frequency of the ripple.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020.
    """
    return arrays.elementwise(entries.snake, array, (frequency,), None, order, upstream, out)


def glu(array: Any, axis: int = -1, gate: Any = None, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """A signal times the sigmoid of its gate.

        f(signal, gate) = signal/(1 + exp(-gate))

    Args:
        axis: The axis to halve: the signal comes first, the gate second.
        gate: The gate, if the input is the signal alone.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017.
    """
    return arrays.gate(entries.glu, array, gate, axis, None, order, upstream, out)


def swiglu(array: Any, gate: Any = None, axis: int = -1, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """A signal times the SiLU of its gate.

        f(signal, gate) = signal*gate/(1 + exp(-gate))

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.swiglu, array, gate, axis, None, order, upstream, out)


def geglu(array: Any, gate: Any = None, axis: int = -1, approximate: Any = False, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """A signal times the GELU of its gate.

        f(signal, gate) = signal*gate*(erf(sqrt(2)*gate/2) + 1)/2
        f(signal, gate) = signal*gate*(tanh(sqrt(2)*(0.044715*gate**3 + gate)/sqrt(pi)) + 1)/2

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        approximate: Whether to use the tanh form of GELU.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.geglu, array, gate, axis, approximate, order, upstream, out)


def reglu(array: Any, gate: Any = None, axis: int = -1, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """A signal times the ReLU of its gate.

        f(signal, gate) = signal*(gate if gate > 0 else 0)

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return arrays.gate(entries.reglu, array, gate, axis, None, order, upstream, out)


def softmax(array: Any, axis: Any = -1, mask: Any = None, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """Turns scores into probabilities.

        f(x) = exp(x)/total(exp(x))

    Args:
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with Relationships to Statistical Pattern Recognition, 1990.
    """
    return arrays.row(entries.softmax, array, axis, mask, order, upstream, out)


def log_softmax(array: Any, axis: Any = -1, mask: Any = None, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The logarithm of softmax.

        f(x) = log(exp(x)/total(exp(x)))

    Args:
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.row(entries.log_softmax, array, axis, mask, order, upstream, out)


def softmin(array: Any, axis: Any = -1, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """Softmax of the negated scores.

        f(x) = exp(-x)/total(exp(-x))

    Args:
        axis: The axis or axes of a row; None for all.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.
    """
    return arrays.row(entries.softmin, array, axis, None, order, upstream, out)


def sparsemax(array: Any, axis: Any = -1, order: int = 0, upstream: Any = None, out: Any = None) -> Any:
    """The nearest probability vector, which has exact zeros.

        f(x) = (x - cutoff(x) if x > cutoff(x) else 0)

    Args:
        axis: The axis or axes of a row; None for all.
        order: Which derivative to compute, from 0 to 3.
        upstream: What to multiply the result by.
        out: An array for the result. It may be the input.

    Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and Multi-Label Classification, 2016.
    """
    return arrays.row(entries.sparsemax, array, axis, None, order, upstream, out)
