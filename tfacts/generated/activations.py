"""Written by `make generate` from symbolic/. Do not edit."""

from typing import Any

from tfacts import dispatch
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


@dispatch.public(entries.relu)
def relu(x: Any, negative_slope: Any = 0.0, max_value: Any = None, threshold: Any = 0.0) -> Any:
    """The rectified linear unit.

        f(x) = (negative_slope*(-threshold + x) if threshold >= x else max_value if max_value < x else x)

    Args:
        negative_slope: The slope below the threshold.
        max_value: The largest output, if any.
        threshold: Where the unit turns on.

    Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010.
    """
    return dispatch.elementwise(entries.relu, x, (negative_slope, max_value, threshold,), None)


@dispatch.public(entries.relu6)
def relu6(x: Any) -> Any:
    """ReLU, capped at 6.

        f(x) = (6 if x >= 6 else x if x > 0 else 0)

    Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010.
    """
    return dispatch.elementwise(entries.relu6, x, (), None)


@dispatch.public(entries.leaky_relu)
def leaky_relu(x: Any, negative_slope: Any = 0.2) -> Any:
    """ReLU with a fixed slope below zero.

        f(x) = (x if x > 0 else negative_slope*x)

    Args:
        negative_slope: The slope below zero.

    Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013.
    """
    return dispatch.elementwise(entries.leaky_relu, x, (negative_slope,), None)


@dispatch.public(entries.prelu)
def prelu(x: Any, alpha: Any) -> Any:
    """ReLU with a learned slope below zero.

        f(x) = (x if x > 0 else alpha*x)

    Args:
        alpha: The slope below zero.

    He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification, 2015.
    """
    return dispatch.elementwise(entries.prelu, x, (alpha,), None)


@dispatch.public(entries.rrelu)
def rrelu(x: Any, lower: Any = 0.125, upper: Any = 0.3333333333333333, training: Any = False, seed: Any = None) -> Any:
    """ReLU with a random slope below zero in training, and the mean slope at inference.

        f(x) = (x if x > 0 else x*(lower/2 + upper/2))

    Args:
        lower: The least slope.
        upper: The greatest slope.
        training: Whether to draw the slopes at random.
        seed: An integer or a seed generator.

    Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """
    return dispatch.random(entries.rrelu, x, (lower, upper,), training, seed)


@dispatch.public(entries.squared_relu)
def squared_relu(x: Any) -> Any:
    """The square of ReLU.

        f(x) = (x**2 if x > 0 else 0)

    So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021.
    """
    return dispatch.elementwise(entries.squared_relu, x, (), None)


@dispatch.public(entries.linear)
def linear(x: Any, scale: Any = 1.0) -> Any:
    """The input, scaled.

        f(x) = scale*x

    Args:
        scale: The slope.
    """
    return dispatch.elementwise(entries.linear, x, (scale,), None)


@dispatch.public(entries.binary_step)
def binary_step(x: Any, threshold: Any = 0.0, surrogate: Any = None) -> Any:
    """1 above the threshold, else 0.

        f(x) = (1 if threshold < x else 0)

    Args:
        threshold: Where the step is.
        surrogate: The gradient to train with: None for the true one, 0; 'straight_through' for 1; 'sigmoid' for the slope of a sigmoid centred on the threshold.

    Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for Conditional Computation, 2013.
    """
    return dispatch.elementwise(entries.binary_step, x, (threshold,), surrogate)


@dispatch.public(entries.threshold)
def threshold(x: Any, threshold: Any, default_value: Any) -> Any:
    """The input above a threshold, else a fixed value.

        f(x) = (x if threshold < x else default_value)

    Args:
        threshold: Where the input starts to pass.
        default_value: The output elsewhere.
    """
    return dispatch.elementwise(entries.threshold, x, (threshold, default_value,), None)


@dispatch.public(entries.hard_shrink)
def hard_shrink(x: Any, threshold: Any = 0.5) -> Any:
    """Zero near zero, else the input.

        f(x) = (x if (threshold < x) | (threshold < -x) else 0)

    Args:
        threshold: Half the width of the dead zone.
    """
    return dispatch.elementwise(entries.hard_shrink, x, (threshold,), None)


@dispatch.public(entries.soft_shrink)
def soft_shrink(x: Any, threshold: Any = 0.5) -> Any:
    """The input, moved towards zero by the threshold.

        f(x) = (-threshold + x if threshold < x else threshold + x if threshold < -x else 0)

    Args:
        threshold: Half the width of the dead zone.
    """
    return dispatch.elementwise(entries.soft_shrink, x, (threshold,), None)


@dispatch.public(entries.hard_tanh)
def hard_tanh(x: Any) -> Any:
    """The input, clipped to [-1, 1].

        f(x) = (1 if x > 1 else -1 if x < -1 else x)
    """
    return dispatch.elementwise(entries.hard_tanh, x, (), None)


@dispatch.public(entries.hard_sigmoid)
def hard_sigmoid(x: Any) -> Any:
    """A piecewise linear sigmoid.

        f(x) = (1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Howard et al., Searching for MobileNetV3, 2019.
    """
    return dispatch.elementwise(entries.hard_sigmoid, x, (), None)


@dispatch.public(entries.hard_silu)
def hard_silu(x: Any) -> Any:
    """The input times its hard sigmoid.

        f(x) = x*(1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Howard et al., Searching for MobileNetV3, 2019.
    """
    return dispatch.elementwise(entries.hard_silu, x, (), None)


hard_swish = hard_silu


@dispatch.public(entries.sparse_plus)
def sparse_plus(x: Any) -> Any:
    """ReLU with a parabola in place of the kink.

        f(x) = (0 if x <= -1 else (x + 1)**2/4 if x < 1 else x)

    Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return dispatch.elementwise(entries.sparse_plus, x, (), None)


@dispatch.public(entries.sparse_sigmoid)
def sparse_sigmoid(x: Any) -> Any:
    """The slope of sparse_plus.

        f(x) = (0 if x <= -1 else 1 if x >= 1 else x/2 + 1/2)

    Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """
    return dispatch.elementwise(entries.sparse_sigmoid, x, (), None)


@dispatch.public(entries.exponential)
def exponential(x: Any) -> Any:
    """The exponential function.

        f(x) = exp(x)
    """
    return dispatch.elementwise(entries.exponential, x, (), None)


@dispatch.public(entries.elu)
def elu(x: Any, alpha: Any = 1.0) -> Any:
    """The exponential linear unit.

        f(x) = (x if x > 0 else alpha*(exp(x) - 1))

    Args:
        alpha: The output tends to minus this.

    Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units (ELUs), 2016.
    """
    return dispatch.elementwise(entries.elu, x, (alpha,), None)


@dispatch.public(entries.selu)
def selu(x: Any) -> Any:
    """ELU, scaled so that mean 0 and variance 1 carry from layer to layer.

        f(x) = 1.0507009873554805*(x if x > 0 else 1.6732632423543773*exp(x) - 1.6732632423543773)

    Klambauer et al., Self-Normalizing Neural Networks, 2017.
    """
    return dispatch.elementwise(entries.selu, x, (), None)


@dispatch.public(entries.celu)
def celu(x: Any, alpha: Any = 1.0) -> Any:
    """ELU with a continuous slope for every alpha.

        f(x) = (x if x > 0 else alpha*(exp(x/alpha) - 1))

    Args:
        alpha: The output tends to minus this.

    Barron, Continuously Differentiable Exponential Linear Units, 2017.
    """
    return dispatch.elementwise(entries.celu, x, (alpha,), None)


@dispatch.public(entries.sigmoid)
def sigmoid(x: Any) -> Any:
    """The logistic function.

        f(x) = 1/(1 + exp(-x))
    """
    return dispatch.elementwise(entries.sigmoid, x, (), None)


@dispatch.public(entries.log_sigmoid)
def log_sigmoid(x: Any) -> Any:
    """The logarithm of the sigmoid.

        f(x) = log(1/(1 + exp(-x)))
    """
    return dispatch.elementwise(entries.log_sigmoid, x, (), None)


@dispatch.public(entries.tanh)
def tanh(x: Any) -> Any:
    """The hyperbolic tangent.

        f(x) = (exp(x) - exp(-x))/(exp(x) + exp(-x))
    """
    return dispatch.elementwise(entries.tanh, x, (), None)


@dispatch.public(entries.tanh_shrink)
def tanh_shrink(x: Any) -> Any:
    """The input less its tanh.

        f(x) = x - (exp(x) - exp(-x))/(exp(x) + exp(-x))
    """
    return dispatch.elementwise(entries.tanh_shrink, x, (), None)


@dispatch.public(entries.lisht)
def lisht(x: Any) -> Any:
    """The input times its tanh.

        f(x) = x*(exp(x) - exp(-x))/(exp(x) + exp(-x))

    Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation Function for Neural Networks, 2019.
    """
    return dispatch.elementwise(entries.lisht, x, (), None)


@dispatch.public(entries.softsign)
def softsign(x: Any) -> Any:
    """An S-curve with polynomial tails.

        f(x) = x/(Abs(x) + 1)

    Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural Networks, 2010.
    """
    return dispatch.elementwise(entries.softsign, x, (), None)


@dispatch.public(entries.gelu)
def gelu(x: Any, approximate: Any = False) -> Any:
    """The input times the normal distribution function.

        f(x) = x*(erf(sqrt(2)*x/2) + 1)/2
        f(x) = x*(tanh(sqrt(2)*(0.044715*x**3 + x)/sqrt(pi)) + 1)/2

    Args:
        approximate: Whether to use the tanh form of GELU.

    Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return dispatch.elementwise(entries.gelu, x, (), approximate)


@dispatch.public(entries.quick_gelu)
def quick_gelu(x: Any) -> Any:
    """The sigmoid approximation of GELU.

        f(x) = x/(1 + exp(-1.702*x))

    Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """
    return dispatch.elementwise(entries.quick_gelu, x, (), None)


@dispatch.public(entries.silu)
def silu(x: Any, beta: Any = 1.0) -> Any:
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        beta: The sharpness of the sigmoid.

    Ramachandran et al., Searching for Activation Functions, 2017.
    """
    return dispatch.elementwise(entries.silu, x, (beta,), None)


swish = silu


@dispatch.public(entries.mish)
def mish(x: Any) -> Any:
    """The input times the tanh of its softplus.

        f(x) = x*tanh(log(exp(x) + 1))

    Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019.
    """
    return dispatch.elementwise(entries.mish, x, (), None)


@dispatch.public(entries.softplus)
def softplus(x: Any, beta: Any = 1.0) -> Any:
    """The integral of the sigmoid.

        f(x) = log(exp(beta*x) + 1)/beta

    Args:
        beta: The sharpness of the bend.

    Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option Pricing, 2001.
    """
    return dispatch.elementwise(entries.softplus, x, (beta,), None)


@dispatch.public(entries.squareplus)
def squareplus(x: Any, b: Any = 4.0) -> Any:
    """An algebraic softplus.

        f(x) = x/2 + sqrt(b + x**2)/2

    Args:
        b: The width of the bend.

    Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021.
    """
    return dispatch.elementwise(entries.squareplus, x, (b,), None)


@dispatch.public(entries.snake)
def snake(x: Any, frequency: Any = 1.0) -> Any:
    """The input plus a ripple, for periodic signals.

        f(x) = x + sin(frequency*x)**2/frequency

    Args:
        frequency: The frequency of the ripple.

    Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020.
    """
    return dispatch.elementwise(entries.snake, x, (frequency,), None)


@dispatch.public(entries.glu)
def glu(x: Any, axis: int = -1, gate: Any = None) -> Any:
    """A signal times the sigmoid of its gate.

        f(signal, gate) = signal/(1 + exp(-gate))

    Args:
        axis: The axis to halve: the signal comes first, the gate second.
        gate: The gate, if the input is the signal alone.

    Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017.
    """
    return dispatch.gate(entries.glu, x, gate, axis, None)


@dispatch.public(entries.swiglu)
def swiglu(x: Any, gate: Any = None, axis: int = -1) -> Any:
    """A signal times the SiLU of its gate.

        f(signal, gate) = signal*gate/(1 + exp(-gate))

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.swiglu, x, gate, axis, None)


@dispatch.public(entries.geglu)
def geglu(x: Any, gate: Any = None, axis: int = -1, approximate: Any = False) -> Any:
    """A signal times the GELU of its gate.

        f(signal, gate) = signal*gate*(erf(sqrt(2)*gate/2) + 1)/2
        f(signal, gate) = signal*gate*(tanh(sqrt(2)*(0.044715*gate**3 + gate)/sqrt(pi)) + 1)/2

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.
        approximate: Whether to use the tanh form of GELU.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.geglu, x, gate, axis, approximate)


@dispatch.public(entries.reglu)
def reglu(x: Any, gate: Any = None, axis: int = -1) -> Any:
    """A signal times the ReLU of its gate.

        f(signal, gate) = signal*(gate if gate > 0 else 0)

    Args:
        gate: The gate, if the input is the signal alone.
        axis: The axis to halve: the signal comes first, the gate second.

    Shazeer, GLU Variants Improve Transformer, 2020.
    """
    return dispatch.gate(entries.reglu, x, gate, axis, None)


@dispatch.public(entries.softmax)
def softmax(x: Any, axis: Any = -1, mask: Any = None) -> Any:
    """Turns scores into probabilities.

        f(x) = exp(x)/total(exp(x))

    Args:
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.

    Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with Relationships to Statistical Pattern Recognition, 1990.
    """
    return dispatch.row(entries.softmax, x, axis, mask)


@dispatch.public(entries.log_softmax)
def log_softmax(x: Any, axis: Any = -1, mask: Any = None) -> Any:
    """The logarithm of softmax.

        f(x) = log(exp(x)/total(exp(x)))

    Args:
        axis: The axis or axes of a row; None for all.
        mask: False where an element is left out. It broadcasts to the input.
    """
    return dispatch.row(entries.log_softmax, x, axis, mask)


@dispatch.public(entries.softmin)
def softmin(x: Any, axis: Any = -1) -> Any:
    """Softmax of the negated scores.

        f(x) = exp(-x)/total(exp(-x))

    Args:
        axis: The axis or axes of a row; None for all.
    """
    return dispatch.row(entries.softmin, x, axis, None, absent=float("inf"))


@dispatch.public(entries.sparsemax)
def sparsemax(x: Any, axis: Any = -1) -> Any:
    """The nearest probability vector, which has exact zeros.

        f(x) = (x - cutoff(x) if x > cutoff(x) else 0)

    Args:
        axis: The axis or axes of a row; None for all.

    Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and Multi-Label Classification, 2016.
    """
    return dispatch.row(entries.sparsemax, x, axis, None)
