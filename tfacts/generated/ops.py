"""Written by `make generate` from symbolic/. Do not edit."""

import tensorflow as tf
from keras import activations

from tfacts.backends.tensorflow import ops
from tfacts.core.forms import Array
from tfacts.generated import forms


class Relu(ops.Elementwise):
    forms = forms.Relu
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        return activations.relu(x, negative_slope, max_value, threshold)


class ReluDefault(ops.Elementwise):
    forms = forms.ReluDefault
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.relu(x)


class Relu6(ops.Elementwise):
    forms = forms.Relu6
    keras_functions = ('relu6',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.relu6(x)


class LeakyRelu(ops.Elementwise):
    forms = forms.LeakyRelu
    keras_functions = ('leaky_relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, negative_slope: Array) -> Array:
        return activations.leaky_relu(x, negative_slope)


class LeakyReluDefault(ops.Elementwise):
    forms = forms.LeakyReluDefault
    keras_functions = ('leaky_relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.leaky_relu(x)


class Prelu(ops.Elementwise):
    forms = forms.Prelu
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, alpha: Array) -> Array:
        return activations.relu(x) + -alpha * activations.relu(-x)


class Rrelu(ops.Elementwise):
    forms = forms.Rrelu

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class RreluDefault(ops.Elementwise):
    forms = forms.RreluDefault

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class SquaredRelu(ops.Elementwise):
    forms = forms.SquaredRelu

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class Linear(ops.Elementwise):
    forms = forms.Linear
    keras_functions = ('linear',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class LinearDefault(ops.Elementwise):
    forms = forms.LinearDefault
    keras_functions = ('linear',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.linear(x)


class BinaryStep(ops.Elementwise):
    forms = forms.BinaryStep

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class StepStraight(ops.Elementwise):
    forms = forms.StepStraight

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class StepSigmoid(ops.Elementwise):
    forms = forms.StepSigmoid

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class BinaryStepDefault(ops.Elementwise):
    forms = forms.BinaryStepDefault

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class StepStraightDefault(ops.Elementwise):
    forms = forms.StepStraightDefault

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class StepSigmoidDefault(ops.Elementwise):
    forms = forms.StepSigmoidDefault

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class Threshold(ops.Elementwise):
    forms = forms.Threshold
    keras_functions = ('threshold',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, threshold: Array, default_value: Array) -> Array:
        return activations.threshold(x, threshold, default_value)


class HardShrink(ops.Elementwise):
    forms = forms.HardShrink
    keras_functions = ('hard_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, threshold: Array) -> Array:
        return activations.hard_shrink(x, threshold)


class HardShrinkDefault(ops.Elementwise):
    forms = forms.HardShrinkDefault
    keras_functions = ('hard_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.hard_shrink(x)


class SoftShrink(ops.Elementwise):
    forms = forms.SoftShrink
    keras_functions = ('soft_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, threshold: Array) -> Array:
        return activations.soft_shrink(x, threshold)


class SoftShrinkDefault(ops.Elementwise):
    forms = forms.SoftShrinkDefault
    keras_functions = ('soft_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.soft_shrink(x)


class HardTanh(ops.Elementwise):
    forms = forms.HardTanh
    keras_functions = ('hard_tanh',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.hard_tanh(x)


class HardSigmoid(ops.Elementwise):
    forms = forms.HardSigmoid
    keras_functions = ('hard_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.hard_sigmoid(x)


class HardSilu(ops.Elementwise):
    forms = forms.HardSilu
    keras_functions = ('hard_silu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.hard_silu(x)


class SparsePlus(ops.Elementwise):
    forms = forms.SparsePlus
    keras_functions = ('sparse_plus',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.sparse_plus(x)


class SparseSigmoid(ops.Elementwise):
    forms = forms.SparseSigmoid
    keras_functions = ('sparse_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.sparse_sigmoid(x)


class Exponential(ops.Elementwise):
    forms = forms.Exponential
    keras_functions = ('exponential',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.exponential(x)


class Elu(ops.Elementwise):
    forms = forms.Elu
    keras_functions = ('elu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, alpha: Array) -> Array:
        return activations.elu(x, alpha)


class EluDefault(ops.Elementwise):
    forms = forms.EluDefault
    keras_functions = ('elu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.elu(x)


class Selu(ops.Elementwise):
    forms = forms.Selu
    keras_functions = ('selu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.selu(x)


class Celu(ops.Elementwise):
    forms = forms.Celu
    keras_functions = ('celu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, alpha: Array) -> Array:
        return activations.celu(x, alpha)


class CeluDefault(ops.Elementwise):
    forms = forms.CeluDefault
    keras_functions = ('celu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.celu(x)


class Sigmoid(ops.Elementwise):
    forms = forms.Sigmoid
    keras_functions = ('sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.sigmoid(x)


class LogSigmoid(ops.Elementwise):
    forms = forms.LogSigmoid
    keras_functions = ('log_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.log_sigmoid(x)


class Tanh(ops.Elementwise):
    forms = forms.Tanh
    keras_functions = ('tanh',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.tanh(x)


class TanhShrink(ops.Elementwise):
    forms = forms.TanhShrink
    keras_functions = ('tanh_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.tanh_shrink(x)


class Lisht(ops.Elementwise):
    forms = forms.Lisht

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class Softsign(ops.Elementwise):
    forms = forms.Softsign
    keras_functions = ('softsign',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.softsign(x)


class Gelu(ops.Elementwise):
    forms = forms.Gelu
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.gelu(x)


class GeluTanh(ops.Elementwise):
    forms = forms.GeluTanh
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.gelu(x, True)


class QuickGelu(ops.Elementwise):
    forms = forms.QuickGelu

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class Silu(ops.Elementwise):
    forms = forms.Silu
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class SiluDefault(ops.Elementwise):
    forms = forms.SiluDefault
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.silu(x)


class Mish(ops.Elementwise):
    forms = forms.Mish
    keras_functions = ('mish',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.mish(x)


class Softplus(ops.Elementwise):
    forms = forms.Softplus
    keras_functions = ('softplus',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class SoftplusDefault(ops.Elementwise):
    forms = forms.SoftplusDefault
    keras_functions = ('softplus',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.softplus(x)


class Squareplus(ops.Elementwise):
    forms = forms.Squareplus
    keras_functions = ('squareplus',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, b: Array) -> Array:
        return activations.squareplus(x, b)


class SquareplusDefault(ops.Elementwise):
    forms = forms.SquareplusDefault
    keras_functions = ('squareplus',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array) -> Array:
        return activations.squareplus(x)


class Snake(ops.Elementwise):
    forms = forms.Snake

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class SnakeDefault(ops.Elementwise):
    forms = forms.SnakeDefault

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)


class Glu(ops.Gate):
    forms = forms.Glu
    keras_functions = ('sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, signal: Array) -> Array:
        return signal * activations.sigmoid(x)


class Swiglu(ops.Gate):
    forms = forms.Swiglu
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, signal: Array) -> Array:
        return signal * activations.silu(x)


class Geglu(ops.Gate):
    forms = forms.Geglu
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, signal: Array) -> Array:
        return signal * activations.gelu(x)


class GegluTanh(ops.Gate):
    forms = forms.GegluTanh
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, signal: Array) -> Array:
        return signal * activations.gelu(x, True)


class Reglu(ops.Gate):
    forms = forms.Reglu
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, signal: Array) -> Array:
        return signal * activations.relu(x)


class Softmax(ops.Row):
    forms = forms.Softmax
    keras_functions = ('softmax',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, axis: int) -> Array:
        return activations.softmax(x, axis)


class LogSoftmax(ops.Row):
    forms = forms.LogSoftmax
    keras_functions = ('log_softmax',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, axis: int) -> Array:
        return activations.log_softmax(x, axis)


class Softmin(ops.Row):
    forms = forms.Softmin
    keras_functions = ('softmax',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, axis: int) -> Array:
        return activations.softmax(-x, axis)


class Sparsemax(ops.Row):
    forms = forms.Sparsemax
    keras_functions = ('sparsemax',)

    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def stock(x: Array, axis: int) -> Array:
        return activations.sparsemax(x, axis)
