"""Written by `make generate` from symbolic/. Do not edit."""

from collections.abc import Sequence
from typing import Any

import keras

from tfacts.backends.tensorflow.tensor_types import AnyTensor, Seed, TensorLike
from tfacts.generated import activations, entries
from tfacts.keras import layer_bases as bases

__all__ = [
    "BinaryStep",
    "CELU",
    "ELU",
    "Exponential",
    "GELU",
    "GLU",
    "GeGLU",
    "HardShrink",
    "HardSiLU",
    "HardSigmoid",
    "HardTanh",
    "LeakyReLU",
    "LiSHT",
    "Linear",
    "LogSigmoid",
    "LogSoftmax",
    "Mish",
    "PReLU",
    "QuickGELU",
    "RReLU",
    "ReGLU",
    "ReLU",
    "ReLU6",
    "SELU",
    "SiLU",
    "Sigmoid",
    "Snake",
    "SoftShrink",
    "Softmax",
    "Softmin",
    "Softplus",
    "Softsign",
    "SparsePlus",
    "SparseSigmoid",
    "Sparsemax",
    "SquaredReLU",
    "Squareplus",
    "SwiGLU",
    "Swish",
    "Tanh",
    "TanhShrink",
    "Threshold",
]


@bases.public
class ReLU(bases.ActivationLayer, keras.layers.ReLU):
    """The rectified linear unit.

        f(x) = (negative_slope*(-threshold + x) if threshold >= x else max_value if max_value < x else x)

    Args:
        negative_slope: The slope below the threshold.
        max_value: The largest output, if any.
        threshold: Where the unit turns on.

    Example:
        tfacts.layers.ReLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Nair and Hinton, Rectified Linear Units Improve Restricted Boltzmann Machines, 2010.
    """

    entry = entries.relu

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.relu(inputs, negative_slope=self.negative_slope, max_value=self.max_value, threshold=self.threshold)


@bases.public
class ReLU6(bases.ActivationLayer):
    """ReLU, capped at 6.

        f(x) = (6 if x >= 6 else x if x > 0 else 0)

    Example:
        tfacts.layers.ReLU6()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Krizhevsky, Convolutional Deep Belief Networks on CIFAR-10, 2010.
    """

    entry = entries.relu6

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.relu6(inputs)


@bases.public
class LeakyReLU(bases.ActivationLayer, keras.layers.LeakyReLU):
    """ReLU with a fixed slope below zero.

        f(x) = (x if x > 0 else negative_slope*x)

    Args:
        negative_slope: The slope below zero.

    Example:
        tfacts.layers.LeakyReLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Maas et al., Rectifier Nonlinearities Improve Neural Network Acoustic Models, 2013.
    """

    entry = entries.leaky_relu

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.leaky_relu(inputs, negative_slope=self.negative_slope)


@bases.public
class PReLU(bases.LearningLayer, keras.layers.PReLU):
    """ReLU with a learned slope below zero.

        f(x) = (x if x > 0 else alpha*x)

    Args:
        alpha_initializer: The slope below zero. A number or an initializer.
        alpha_regularizer: Its regularizer.
        alpha_constraint: Its constraint.
        shared_axes: The axes that share a value. By default, each element has its own.

    Example:
        tfacts.layers.PReLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        He et al., Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification, 2015.
    """

    entry = entries.prelu

    per_channel = False


@bases.public
class RReLU(bases.RandomLayer):
    """ReLU with a random slope below zero in training, and the mean slope at inference.

        f(x) = (x if x > 0 else x*(lower/2 + upper/2))

    Args:
        lower: The least slope.
        upper: The greatest slope.
        seed: An integer or a seed generator.

    Example:
        tfacts.layers.RReLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """

    entry = entries.rrelu
    settings = ('lower', 'upper', 'seed')

    def __init__(self, lower: float | TensorLike = 0.125, upper: float | TensorLike = 0.3333333333333333, seed: Seed | None = None, **kwargs: Any) -> None:
        super().__init__(lower=lower, upper=upper, seed=seed, **kwargs)

    def call(self, inputs: TensorLike, training: bool | TensorLike | None = False) -> AnyTensor:
        return activations.rrelu(inputs, lower=self.lower, upper=self.upper, seed=self.seed_generator, training=training)


@bases.public
class SquaredReLU(bases.ActivationLayer):
    """The square of ReLU.

        f(x) = (x**2 if x > 0 else 0)

    Example:
        tfacts.layers.SquaredReLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        So et al., Primer: Searching for Efficient Transformers for Language Modeling, 2021.
    """

    entry = entries.squared_relu

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.squared_relu(inputs)


@bases.public
class Linear(bases.ActivationLayer):
    """The input, scaled.

        f(x) = scale*x

    Args:
        scale: The slope.

    Example:
        tfacts.layers.Linear()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.linear
    settings = ('scale',)

    def __init__(self, scale: float | TensorLike = 1.0, **kwargs: Any) -> None:
        super().__init__(scale=scale, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.linear(inputs, scale=self.scale)


@bases.public
class BinaryStep(bases.ActivationLayer):
    """1 above the threshold, else 0.

        f(x) = (1 if threshold < x else 0)

    Args:
        threshold: Where the step is.
        surrogate: The gradient to train with: None for the true one, 0; 'straight_through' for 1; 'sigmoid' for the slope of a sigmoid centred on the threshold.

    Example:
        tfacts.layers.BinaryStep()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Bengio et al., Estimating or Propagating Gradients Through Stochastic Neurons for Conditional Computation, 2013.
    """

    entry = entries.binary_step
    settings = ('threshold', 'surrogate')

    def __init__(self, threshold: float | TensorLike = 0.0, surrogate: str | None = None, **kwargs: Any) -> None:
        super().__init__(threshold=threshold, surrogate=surrogate, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.binary_step(inputs, threshold=self.threshold, surrogate=self.surrogate)


@bases.public
class Threshold(bases.ActivationLayer):
    """The input above a threshold, else a fixed value.

        f(x) = (x if threshold < x else default_value)

    Args:
        threshold: Where the input starts to pass.
        default_value: The output elsewhere.

    Example:
        tfacts.layers.Threshold(threshold=1.0, default_value=0.0)(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.threshold
    settings = ('threshold', 'default_value')

    def __init__(self, threshold: float | TensorLike, default_value: float | TensorLike, **kwargs: Any) -> None:
        super().__init__(threshold=threshold, default_value=default_value, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.threshold(inputs, threshold=self.threshold, default_value=self.default_value)


@bases.public
class HardShrink(bases.ActivationLayer):
    """Zero near zero, else the input.

        f(x) = (x if (threshold < x) | (threshold < -x) else 0)

    Args:
        threshold: Half the width of the dead zone.

    Example:
        tfacts.layers.HardShrink()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.hard_shrink
    settings = ('threshold',)

    def __init__(self, threshold: float | TensorLike = 0.5, **kwargs: Any) -> None:
        super().__init__(threshold=threshold, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.hard_shrink(inputs, threshold=self.threshold)


@bases.public
class SoftShrink(bases.ActivationLayer):
    """The input, moved towards zero by the threshold.

        f(x) = (-threshold + x if threshold < x else threshold + x if threshold < -x else 0)

    Args:
        threshold: Half the width of the dead zone.

    Example:
        tfacts.layers.SoftShrink()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.soft_shrink
    settings = ('threshold',)

    def __init__(self, threshold: float | TensorLike = 0.5, **kwargs: Any) -> None:
        super().__init__(threshold=threshold, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.soft_shrink(inputs, threshold=self.threshold)


@bases.public
class HardTanh(bases.ActivationLayer):
    """The input, clipped to [-1, 1].

        f(x) = (1 if x > 1 else -1 if x < -1 else x)

    Example:
        tfacts.layers.HardTanh()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.hard_tanh

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.hard_tanh(inputs)


@bases.public
class HardSigmoid(bases.ActivationLayer):
    """A piecewise linear sigmoid.

        f(x) = (1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Example:
        tfacts.layers.HardSigmoid()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """

    entry = entries.hard_sigmoid

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.hard_sigmoid(inputs)


@bases.public
class HardSiLU(bases.ActivationLayer):
    """The input times its hard sigmoid.

        f(x) = x*(1 if x >= 3 else x/6 + 1/2 if x > -3 else 0)

    Example:
        tfacts.layers.HardSiLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Howard et al., Searching for MobileNetV3, 2019.
    """

    entry = entries.hard_silu

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.hard_silu(inputs)


@bases.public
class SparsePlus(bases.ActivationLayer):
    """ReLU with a parabola in place of the kink.

        f(x) = (0 if x <= -1 else (x + 1)**2/4 if x < 1 else x)

    Example:
        tfacts.layers.SparsePlus()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """

    entry = entries.sparse_plus

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.sparse_plus(inputs)


@bases.public
class SparseSigmoid(bases.ActivationLayer):
    """The slope of sparse_plus.

        f(x) = (0 if x <= -1 else 1 if x >= 1 else x/2 + 1/2)

    Example:
        tfacts.layers.SparseSigmoid()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Blondel et al., Learning with Fenchel-Young Losses, 2020.
    """

    entry = entries.sparse_sigmoid

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.sparse_sigmoid(inputs)


@bases.public
class Exponential(bases.ActivationLayer):
    """The exponential function.

        f(x) = exp(x)

    Example:
        tfacts.layers.Exponential()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.exponential

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.exponential(inputs)


@bases.public
class ELU(bases.ActivationLayer, keras.layers.ELU):
    """The exponential linear unit.

        f(x) = (x if x > 0 else alpha*(exp(x) - 1))

    Args:
        alpha: The output tends to minus this.

    Example:
        tfacts.layers.ELU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Clevert et al., Fast and Accurate Deep Network Learning by Exponential Linear Units (ELUs), 2016.
    """

    entry = entries.elu

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.elu(inputs, alpha=self.alpha)


@bases.public
class SELU(bases.ActivationLayer):
    """ELU, scaled so that mean 0 and variance 1 carry from layer to layer.

        f(x) = 1.0507009873554805*(x if x > 0 else 1.6732632423543773*exp(x) - 1.6732632423543773)

    Example:
        tfacts.layers.SELU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Klambauer et al., Self-Normalizing Neural Networks, 2017.
    """

    entry = entries.selu

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.selu(inputs)


@bases.public
class CELU(bases.ActivationLayer):
    """ELU with a continuous slope for every alpha.

        f(x) = (x if x > 0 else alpha*(exp(x/alpha) - 1))

    Args:
        alpha: The output tends to minus this.

    Example:
        tfacts.layers.CELU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Barron, Continuously Differentiable Exponential Linear Units, 2017.
    """

    entry = entries.celu
    settings = ('alpha',)

    def __init__(self, alpha: float | TensorLike = 1.0, **kwargs: Any) -> None:
        super().__init__(alpha=alpha, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.celu(inputs, alpha=self.alpha)


@bases.public
class Sigmoid(bases.ActivationLayer):
    """The logistic function.

        f(x) = 1/(1 + exp(-x))

    Example:
        tfacts.layers.Sigmoid()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.sigmoid

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.sigmoid(inputs)


@bases.public
class LogSigmoid(bases.ActivationLayer):
    """The logarithm of the sigmoid.

        f(x) = log(1/(1 + exp(-x)))

    Example:
        tfacts.layers.LogSigmoid()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.log_sigmoid

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.log_sigmoid(inputs)


@bases.public
class Tanh(bases.ActivationLayer):
    """The hyperbolic tangent.

        f(x) = (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Example:
        tfacts.layers.Tanh()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.tanh

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.tanh(inputs)


@bases.public
class TanhShrink(bases.ActivationLayer):
    """The input less its tanh.

        f(x) = x - (exp(x) - exp(-x))/(exp(x) + exp(-x))

    Example:
        tfacts.layers.TanhShrink()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.tanh_shrink

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.tanh_shrink(inputs)


@bases.public
class LiSHT(bases.ActivationLayer):
    """The input times its tanh.

        f(x) = x*(exp(x) - exp(-x))/(exp(x) + exp(-x))

    Example:
        tfacts.layers.LiSHT()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Roy et al., LiSHT: Non-Parametric Linearly Scaled Hyperbolic Tangent Activation Function for Neural Networks, 2019.
    """

    entry = entries.lisht

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.lisht(inputs)


@bases.public
class Softsign(bases.ActivationLayer):
    """An S-curve with polynomial tails.

        f(x) = x/(Abs(x) + 1)

    Example:
        tfacts.layers.Softsign()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Glorot and Bengio, Understanding the Difficulty of Training Deep Feedforward Neural Networks, 2010.
    """

    entry = entries.softsign

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.softsign(inputs)


@bases.public
class GELU(bases.ActivationLayer):
    """The input times the normal distribution function.

        f(x) = x*(erf(sqrt(2)*x/2) + 1)/2
        f(x) = x*(tanh(sqrt(2)*(0.044715*x**3 + x)/sqrt(pi)) + 1)/2

    Args:
        approximate: Whether to use the tanh form of GELU.

    Example:
        tfacts.layers.GELU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """

    entry = entries.gelu
    settings = ('approximate',)

    def __init__(self, approximate: bool = False, **kwargs: Any) -> None:
        super().__init__(approximate=approximate, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.gelu(inputs, approximate=self.approximate)


@bases.public
class QuickGELU(bases.ActivationLayer):
    """The sigmoid approximation of GELU.

        f(x) = x/(1 + exp(-1.702*x))

    Example:
        tfacts.layers.QuickGELU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Hendrycks and Gimpel, Gaussian Error Linear Units (GELUs), 2016.
    """

    entry = entries.quick_gelu

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.quick_gelu(inputs)


@bases.public
class SiLU(bases.ActivationLayer):
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        beta: The sharpness of the sigmoid.

    Example:
        tfacts.layers.SiLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Ramachandran et al., Searching for Activation Functions, 2017.
    """

    entry = entries.silu
    settings = ('beta',)

    def __init__(self, beta: float | TensorLike = 1.0, **kwargs: Any) -> None:
        super().__init__(beta=beta, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.silu(inputs, beta=self.beta)


@bases.public
class Swish(bases.LearningLayer):
    """The input times its sigmoid, also called swish.

        f(x) = x/(1 + exp(-beta*x))

    Args:
        beta_initializer: The sharpness of the sigmoid. A number or an initializer.
        beta_regularizer: Its regularizer.
        beta_constraint: Its constraint.
        shared_axes: The axes that share a value. By default, each channel of the last axis has its own.

    Example:
        tfacts.layers.Swish()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Ramachandran et al., Searching for Activation Functions, 2017.
    """

    entry = entries.silu
    settings = ('beta_initializer', 'beta_regularizer', 'beta_constraint', 'shared_axes')

    def __init__(self, beta_initializer: keras.initializers.Initializer | str | float = 1.0, beta_regularizer: keras.regularizers.Regularizer | str | None = None, beta_constraint: keras.constraints.Constraint | str | None = None, shared_axes: int | Sequence[int] | None = None, **kwargs: Any) -> None:
        super().__init__(beta_initializer=beta_initializer, beta_regularizer=beta_regularizer, beta_constraint=beta_constraint, shared_axes=shared_axes, **kwargs)


@bases.public
class Mish(bases.ActivationLayer):
    """The input times the tanh of its softplus.

        f(x) = x*tanh(log(exp(x) + 1))

    Example:
        tfacts.layers.Mish()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Misra, Mish: A Self Regularized Non-Monotonic Activation Function, 2019.
    """

    entry = entries.mish

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.mish(inputs)


@bases.public
class Softplus(bases.ActivationLayer):
    """The integral of the sigmoid.

        f(x) = log(exp(beta*x) + 1)/beta

    Args:
        beta: The sharpness of the bend.

    Example:
        tfacts.layers.Softplus()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Dugas et al., Incorporating Second-Order Functional Knowledge for Better Option Pricing, 2001.
    """

    entry = entries.softplus
    settings = ('beta',)

    def __init__(self, beta: float | TensorLike = 1.0, **kwargs: Any) -> None:
        super().__init__(beta=beta, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.softplus(inputs, beta=self.beta)


@bases.public
class Squareplus(bases.ActivationLayer):
    """An algebraic softplus.

        f(x) = x/2 + sqrt(b + x**2)/2

    Args:
        b: The width of the bend.

    Example:
        tfacts.layers.Squareplus()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Barron, Squareplus: A Softplus-Like Algebraic Rectifier, 2021.
    """

    entry = entries.squareplus
    settings = ('b',)

    def __init__(self, b: float | TensorLike = 4.0, **kwargs: Any) -> None:
        super().__init__(b=b, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.squareplus(inputs, b=self.b)


@bases.public
class Snake(bases.LearningLayer):
    """The input plus a ripple, for periodic signals.

        f(x) = x + sin(frequency*x)**2/frequency

    Args:
        frequency_initializer: The frequency of the ripple. A number or an initializer.
        frequency_regularizer: Its regularizer.
        frequency_constraint: Its constraint.
        shared_axes: The axes that share a value. By default, each channel of the last axis has its own.

    Example:
        tfacts.layers.Snake()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Ziyin et al., Neural Networks Fail to Learn Periodic Functions and How to Fix It, 2020.
    """

    entry = entries.snake
    settings = ('frequency_initializer', 'frequency_regularizer', 'frequency_constraint', 'shared_axes')

    def __init__(self, frequency_initializer: keras.initializers.Initializer | str | float = 1.0, frequency_regularizer: keras.regularizers.Regularizer | str | None = None, frequency_constraint: keras.constraints.Constraint | str | None = None, shared_axes: int | Sequence[int] | None = None, **kwargs: Any) -> None:
        super().__init__(frequency_initializer=frequency_initializer, frequency_regularizer=frequency_regularizer, frequency_constraint=frequency_constraint, shared_axes=shared_axes, **kwargs)


@bases.public
class GLU(bases.GateLayer):
    """A signal times the sigmoid of its gate.

        f(signal, gate) = signal/(1 + exp(-gate))

    Args:
        axis: The axis to halve: the signal comes first, the gate second.

    Example:
        tfacts.layers.GLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Dauphin et al., Language Modeling with Gated Convolutional Networks, 2017.
    """

    entry = entries.glu
    settings = ('axis',)

    def __init__(self, axis: int = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.glu(**self.operands(inputs), axis=self.axis)


@bases.public
class SwiGLU(bases.GateLayer):
    """A signal times the SiLU of its gate.

        f(signal, gate) = signal*gate/(1 + exp(-gate))

    Args:
        axis: The axis to halve: the signal comes first, the gate second.

    Example:
        tfacts.layers.SwiGLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """

    entry = entries.swiglu
    settings = ('axis',)

    def __init__(self, axis: int = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.swiglu(**self.operands(inputs), axis=self.axis)


@bases.public
class GeGLU(bases.GateLayer):
    """A signal times the GELU of its gate.

        f(signal, gate) = signal*gate*(erf(sqrt(2)*gate/2) + 1)/2
        f(signal, gate) = signal*gate*(tanh(sqrt(2)*(0.044715*gate**3 + gate)/sqrt(pi)) + 1)/2

    Args:
        axis: The axis to halve: the signal comes first, the gate second.
        approximate: Whether to use the tanh form of GELU.

    Example:
        tfacts.layers.GeGLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """

    entry = entries.geglu
    settings = ('axis', 'approximate')

    def __init__(self, axis: int = -1, approximate: bool = False, **kwargs: Any) -> None:
        super().__init__(axis=axis, approximate=approximate, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.geglu(**self.operands(inputs), axis=self.axis, approximate=self.approximate)


@bases.public
class ReGLU(bases.GateLayer):
    """A signal times the ReLU of its gate.

        f(signal, gate) = signal*(gate if gate > 0 else 0)

    Args:
        axis: The axis to halve: the signal comes first, the gate second.

    Example:
        tfacts.layers.ReGLU()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Shazeer, GLU Variants Improve Transformer, 2020.
    """

    entry = entries.reglu
    settings = ('axis',)

    def __init__(self, axis: int = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.reglu(**self.operands(inputs), axis=self.axis)


@bases.public
class Softmax(bases.MaskedRowLayer, keras.layers.Softmax):
    """Turns scores into probabilities.

        f(x) = exp(x)/total(exp(x))

    Args:
        axis: The axis or axes of a row; None for all.

    Example:
        tfacts.layers.Softmax()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with Relationships to Statistical Pattern Recognition, 1990.
    """

    entry = entries.softmax

    def call(self, inputs: TensorLike, keep: TensorLike | None = None) -> AnyTensor:
        return activations.softmax(inputs, axis=self.axis, mask=keep)


@bases.public
class LogSoftmax(bases.MaskedRowLayer):
    """The logarithm of softmax.

        f(x) = log(exp(x)/total(exp(x)))

    Args:
        axis: The axis or axes of a row; None for all.

    Example:
        tfacts.layers.LogSoftmax()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.log_softmax
    settings = ('axis',)

    def __init__(self, axis: int | Sequence[int] | None = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike, keep: TensorLike | None = None) -> AnyTensor:
        return activations.log_softmax(inputs, axis=self.axis, mask=keep)


@bases.public
class Softmin(bases.ActivationLayer):
    """Softmax of the negated scores.

        f(x) = exp(-x)/total(exp(-x))

    Args:
        axis: The axis or axes of a row; None for all.

    Example:
        tfacts.layers.Softmin()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))
    """

    entry = entries.softmin
    settings = ('axis',)

    def __init__(self, axis: int | Sequence[int] | None = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.softmin(inputs, axis=self.axis)


@bases.public
class Sparsemax(bases.ActivationLayer):
    """The nearest probability vector, which has exact zeros.

        f(x) = (0 if x <= cutoff(x) else x - cutoff(x))

    Args:
        axis: The axis or axes of a row; None for all.

    Example:
        tfacts.layers.Sparsemax()(keras.ops.array([[-1.0, 0.5, 2.0, 4.0]]))

    Reference:
        Martins and Astudillo, From Softmax to Sparsemax: A Sparse Model of Attention and Multi-Label Classification, 2016.
    """

    entry = entries.sparsemax
    settings = ('axis',)

    def __init__(self, axis: int | Sequence[int] | None = -1, **kwargs: Any) -> None:
        super().__init__(axis=axis, **kwargs)

    def call(self, inputs: TensorLike) -> AnyTensor:
        return activations.sparsemax(inputs, axis=self.axis)
