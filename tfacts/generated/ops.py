"""Written by `make generate` from symbolic/. Do not edit."""

import tensorflow as tf
from keras import activations as stock

from tfacts.backends.tensorflow import ops
from tfacts.backends.tensorflow import standard as s
from tfacts.backends.tensorflow import statistics as rows
from tfacts.backends.tensorflow.standard import Tensor


class Relu(ops.Elementwise):
    key = "211ad2de1825675065d465d8"
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        return tf.where(x <= threshold, s.damped(x - threshold, negative_slope), tf.where(max_value < x, max_value, x))

    @staticmethod
    def order1(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(max_value, x), s.like(0.0, x), s.like(1.0, x))
        return s.or_nan(tf.where(s.at_most(x, threshold), negative_slope, t0), x)

    @staticmethod
    def order2(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.at_most(x, threshold), x - threshold, s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def partial1(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(s.at_most(x, threshold), t0, tf.where(s.below(max_value, x), s.like(1.0, x), t0))
        return s.or_nan(t1, x)

    @staticmethod
    def partial2(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.at_most(x, threshold), -negative_slope, s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def stock(x: Tensor, negative_slope: Tensor, max_value: Tensor, threshold: Tensor) -> Tensor:
        return stock.relu(x, negative_slope, max_value, threshold)


class ReluDefault(ops.Elementwise):
    key = "e3b1705bd11405fe3cc39365"
    is_fused = True
    keeps_zero = True
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return tf.where(x <= 0.0, s.like(0.0, x), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(tf.where(s.at_most(x, t0), t0, s.like(1.0, x)), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.relu(x)


class Relu6(ops.Elementwise):
    key = "5a57b1102527dfc899799e6e"
    is_fused = True
    keeps_zero = True
    keras_functions = ('relu6',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(6.0 <= x, s.like(6.0, x), tf.where(s.below(t0, x), x, t0))
        return s.or_nan(t1, x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(6.0 <= x, t0, tf.where(s.below(t0, x), s.like(1.0, x), t0))
        return s.or_nan(t1, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.relu6(x)


class LeakyRelu(ops.Elementwise):
    key = "5da6116f28a87b565b02624f"
    keeps_zero = True
    keras_functions = ('leaky_relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, negative_slope: Tensor) -> Tensor:
        return s.or_nan(tf.where(0.0 < x, x, s.damped(x, negative_slope)), x)

    @staticmethod
    def order1(x: Tensor, negative_slope: Tensor) -> Tensor:
        t0 = tf.where(s.below(s.like(0.0, x), x), s.like(1.0, x), negative_slope)
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor, negative_slope: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, negative_slope: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return tf.where(s.below(t0, x), t0, x)

    @staticmethod
    def stock(x: Tensor, negative_slope: Tensor) -> Tensor:
        return stock.leaky_relu(x, negative_slope)


class LeakyReluDefault(ops.Elementwise):
    key = "aad7abd4ef4c8e52b5078fd6"
    keeps_zero = True
    keras_functions = ('leaky_relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return tf.where(0.0 < x, x, 0.2 * x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where(s.below(s.like(0.0, x), x), s.like(1.0, x), s.like(0.2, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.leaky_relu(x)


class Prelu(ops.Elementwise):
    key = "a24cbc518f915a5dbfdd00a7"
    keeps_zero = True
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, alpha: Tensor) -> Tensor:
        return s.or_nan(tf.where(0.0 < x, x, s.damped(x, alpha)), x)

    @staticmethod
    def order1(x: Tensor, alpha: Tensor) -> Tensor:
        return s.or_nan(tf.where(s.below(s.like(0.0, x), x), s.like(1.0, x), alpha), x)

    @staticmethod
    def order2(x: Tensor, alpha: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return tf.where(s.below(t0, x), t0, x)

    @staticmethod
    def stock(x: Tensor, alpha: Tensor) -> Tensor:
        return stock.relu(x) + -alpha * stock.relu(-x)


class Rrelu(ops.Elementwise):
    key = "88b76e746c67178dc47ffbef"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        t0 = tf.where(0.0 < x, x, s.damped(x, (0.5 * lower) + (0.5 * upper)))
        return s.or_nan(t0, x)

    @staticmethod
    def order1(x: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        t0 = tf.where(s.below(s.like(0.0, x), x), s.like(1.0, x), 0.5 * (lower + upper))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return tf.where(s.below(t0, x), t0, 0.5 * x)

    partial1 = partial0


class RreluDefault(ops.Elementwise):
    key = "9b851ce5442e223d6e3af746"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return tf.where(0.0 < x, x, 0.22916666666666666 * x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where(s.below(s.like(0.0, x), x), s.like(1.0, x), s.like(0.22916666666666666, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2


class SquaredRelu(ops.Elementwise):
    key = "7c87b4e01f80f6de68431a1a"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 < x
        t1 = s.like(0.0, x)
        t2 = tf.where(t0, x, t1)
        return s.or_nan(tf.where(t0, t2 * t2, t1), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(tf.where(s.below(t0, x), 2.0 * x, t0), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(tf.where(s.below(t0, x), s.like(2.0, x), t0), x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)


class Linear(ops.Elementwise):
    key = "4fbe25f2444ab98ebb6416e3"
    keeps_zero = True
    keras_functions = ('linear',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, scale: Tensor) -> Tensor:
        return s.or_nan(s.damped(x, scale), x)

    @staticmethod
    def order1(x: Tensor, scale: Tensor) -> Tensor:
        return s.or_nan(scale, x)

    @staticmethod
    def order2(x: Tensor, scale: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, scale: Tensor) -> Tensor:
        return x


class LinearDefault(ops.Elementwise):
    key = "dbad35c0d01300d40bb614ea"
    is_fused = True
    is_identity = True
    keeps_zero = True
    keras_functions = ('linear',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return x

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.or_nan(s.like(1.0, x), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.linear(x)


class BinaryStep(ops.Elementwise):
    key = "0a003fb62da07bc78a5ab95a"

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order2 = order1

    order3 = order1

    partial0 = order1


class StepStraight(ops.Elementwise):
    key = "41748415064e4d62b527c337"

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        return s.with_slope_of(s.or_nan(t0, x), x - threshold)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(1.0, x), x)

    @staticmethod
    def order2(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(-1.0, x), x)


class StepSigmoid(ops.Elementwise):
    key = "7765faf47baea7e53582b695"

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        t1 = s.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        return s.with_slope_of(s.or_nan(t0, x), t1)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = s.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = s.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        return t0 * t1

    @staticmethod
    def order2(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = s.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = s.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        return (t0 * t1) * s.tanh((0.5 * threshold) + ((-0.5) * x))

    @staticmethod
    def order3(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = s.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = s.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        t2 = s.tanh((0.5 * threshold) + ((-0.5) * x))
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1

    @staticmethod
    def partial0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = s.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x), in_float32_too=True)
        t1 = s.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x), in_float32_too=True)
        return -(t0 * t1)


class BinaryStepDefault(ops.Elementwise):
    key = "bc51d49baebd9baf04efcb8e"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(tf.where(s.below(t0, x), s.like(1.0, x), t0), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order2 = order1

    order3 = order1


class StepStraightDefault(ops.Elementwise):
    key = "4afdb5b8179f4743061beffe"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.with_slope_of(s.or_nan(tf.where(s.below(t0, x), s.like(1.0, x), t0), x), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.or_nan(s.like(1.0, x), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2


class StepSigmoidDefault(ops.Elementwise):
    key = "146c9ce3d312dce3a8662787"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.with_slope_of(s.or_nan(tf.where(s.below(t0, x), s.like(1.0, x), t0), x), s.sigmoid(x))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.sigmoid(-x) * s.sigmoid(x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return -((s.sigmoid(-x) * s.sigmoid(x)) * s.tanh(0.5 * x))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.sigmoid(-x)
        t1 = s.sigmoid(x)
        t2 = s.tanh(0.5 * x)
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1


class Threshold(ops.Elementwise):
    key = "2bddad6230eb8facd573c3b8"
    keras_functions = ('threshold',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor, default_value: Tensor) -> Tensor:
        return s.or_nan(tf.where(s.below(threshold, x), x, default_value), x)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor, default_value: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor, threshold: Tensor, default_value: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    partial0 = order2

    @staticmethod
    def partial1(x: Tensor, threshold: Tensor, default_value: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, x), s.like(0.0, x), s.like(1.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def stock(x: Tensor, threshold: Tensor, default_value: Tensor) -> Tensor:
        return stock.threshold(x, threshold, default_value)


class HardShrink(ops.Elementwise):
    key = "788483a3d1164e000a1a1368"
    keeps_zero = True
    keras_functions = ('hard_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where((threshold < (-x)) | (threshold < x), x, s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, -x) | s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    partial0 = order2

    @staticmethod
    def stock(x: Tensor, threshold: Tensor) -> Tensor:
        return stock.hard_shrink(x, threshold)


class HardShrinkDefault(ops.Elementwise):
    key = "a0639c20011a9d31b165a278"
    keeps_zero = True
    keras_functions = ('hard_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.or_nan(tf.where((0.5 < x) | (x < (-0.5)), x, s.like(0.0, x)), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where((0.5 < x) | (x < (-0.5)), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.hard_shrink(x)


class SoftShrink(ops.Elementwise):
    key = "d24dae430f1d598c735e31e4"
    keras_functions = ('soft_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(threshold < x, x - threshold, tf.where(threshold < (-x), threshold + x, s.like(0.0, x)))
        return s.or_nan(t0, x)

    @staticmethod
    def order1(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, -x) | s.below(threshold, x), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor, threshold: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, threshold: Tensor) -> Tensor:
        t0 = tf.where(s.below(threshold, -x), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(tf.where(s.below(threshold, x), s.like(-1.0, x), t0), x)

    @staticmethod
    def stock(x: Tensor, threshold: Tensor) -> Tensor:
        return stock.soft_shrink(x, threshold)


class SoftShrinkDefault(ops.Elementwise):
    key = "544e86a5f7e635efbd2f98cf"
    keeps_zero = True
    keras_functions = ('soft_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = tf.where(0.5 < x, (-0.5) + x, tf.where(x < (-0.5), 0.5 + x, s.like(0.0, x)))
        return s.or_nan(t0, x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where((0.5 < x) | (x < (-0.5)), s.like(1.0, x), s.like(0.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.soft_shrink(x)


class HardTanh(ops.Elementwise):
    key = "ccfc622f8ebedb83ef37fd91"
    keeps_zero = True
    keras_functions = ('hard_tanh',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return tf.where(1.0 < x, s.like(1.0, x), tf.where(x < (-1.0), s.like(-1.0, x), x))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where((1.0 < x) | (x < (-1.0)), s.like(0.0, x), s.like(1.0, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.hard_tanh(x)


class HardSigmoid(ops.Elementwise):
    key = "4c7dc52ff0f151a25a9d09c5"
    keras_functions = ('hard_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = tf.where((-3.0) < x, 0.16666666666666666 * (3.0 + x), s.like(0.0, x))
        return s.or_nan(tf.where(3.0 <= x, s.like(1.0, x), t0), x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(3.0 <= x, t0, tf.where((-3.0) < x, s.like(0.16666666666666666, x), t0))
        return s.or_nan(t1, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.hard_sigmoid(x)


class HardSilu(ops.Elementwise):
    key = "fa7a191de1f99a8c8543dca7"
    keeps_zero = True
    keras_functions = ('hard_silu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 3.0 <= x
        t1 = tf.where(t0, s.like(0.0, x), x)
        t2 = (-3.0) < t1
        t3 = s.like(0.0, t1)
        t4 = tf.where(t2, t1, t3)
        t5 = tf.where(t0, x, 0.16666666666666666 * tf.where(t2, t4 * (3.0 + t4), t3))
        return s.or_nan(t5, x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where((-3.0) < x, 0.3333333333333333 * (1.5 + x), s.like(0.0, x))
        return s.or_nan(tf.where(3.0 <= x, s.like(1.0, x), t0), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(3.0 <= x, t0, tf.where((-3.0) < x, s.like(0.3333333333333333, x), t0))
        return s.or_nan(t1, x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.hard_silu(x)


class SparsePlus(ops.Elementwise):
    key = "39660d4eae46d9b355811128"
    keras_functions = ('sparse_plus',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = x <= (-1.0)
        t1 = s.like(0.0, x)
        t2 = x < 1.0
        t3 = 1.0 + tf.where(t0, t1, tf.where(t2, x, t1))
        return tf.where(t0, t1, tf.where(t2, 0.25 * (t3 * t3), x))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where(x <= (-1.0), s.like(0.0, x), tf.where(x < 1.0, 0.5 * (1.0 + x), s.like(1.0, x)))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = tf.where(x <= (-1.0), t0, tf.where(x < 1.0, s.like(0.5, x), t0))
        return s.or_nan(t1, x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.sparse_plus(x)


class SparseSigmoid(ops.Elementwise):
    key = "da9099ae3eee27a4c38bebde"
    keras_functions = ('sparse_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return tf.where(x <= (-1.0), s.like(0.0, x), tf.where(1.0 <= x, s.like(1.0, x), 0.5 * (1.0 + x)))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = tf.where((1.0 <= x) | (x <= (-1.0)), s.like(0.0, x), s.like(0.5, x))
        return s.or_nan(t0, x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(s.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.sparse_sigmoid(x)


class Exponential(ops.Elementwise):
    key = "0424ee04de7f144dc371047b"
    is_frugal = True
    keras_functions = ('exponential',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.exp(x)

    order1 = order0

    order2 = order0

    order3 = order0

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.exponential(x)


class Elu(ops.Elementwise):
    key = "e9a905bdc7356bc033103f60"
    is_frugal = True
    keeps_zero = True
    keras_functions = ('elu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = 0.0 < x
        return tf.where(t0, x, alpha * s.expm1(tf.where(t0, s.like(0.0, x), x)))

    @staticmethod
    def order1(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, s.like(1.0, x), alpha * s.exp(tf.where(t1, t0, x)))

    @staticmethod
    def order2(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, t0, alpha * s.exp(tf.where(t1, t0, x)))

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, t0, s.expm1(tf.where(t1, t0, x)))

    @staticmethod
    def stock(x: Tensor, alpha: Tensor) -> Tensor:
        return stock.elu(x, alpha)


class EluDefault(ops.Elementwise):
    key = "fa8f5940253faf31667d96c2"
    is_frugal = True
    keeps_zero = True
    keras_functions = ('elu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 < x
        return tf.where(t0, x, s.expm1(tf.where(t0, s.like(0.0, x), x)))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, s.like(1.0, x), s.exp(tf.where(t1, t0, x)))

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, t0, s.exp(tf.where(t1, t0, x)))

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.elu(x)


class Selu(ops.Elementwise):
    key = "f7f231216a9f170bed050fd6"
    is_frugal = True
    keeps_zero = True
    keras_functions = ('selu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 < x
        t1 = 1.7580993408473768 * s.expm1(tf.where(t0, s.like(0.0, x), x))
        return tf.where(t0, 1.0507009873554805 * x, t1)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, s.like(1.0507009873554805, x), 1.7580993408473768 * s.exp(tf.where(t1, t0, x)))

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, t0, 1.7580993408473768 * s.exp(tf.where(t1, t0, x)))

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.selu(x)


class Celu(ops.Elementwise):
    key = "5881ef4f89f01bcd573c4ff3"
    keeps_zero = True
    keras_functions = ('celu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = 0.0 < x
        t1 = tf.where(t0, s.like(0.0, x), x)
        t2 = alpha * s.expm1(t1 / alpha, (lambda v0, v1: v1 / v0, alpha, t1))
        return tf.where(t0, x, t2)

    @staticmethod
    def order1(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = tf.where(t1, t0, x)
        return tf.where(t1, s.like(1.0, x), s.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)))

    @staticmethod
    def order2(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = tf.where(t1, t0, x)
        t3 = s.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)) / alpha
        return tf.where(t1, t0, t3)

    @staticmethod
    def order3(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = tf.where(t1, t0, x)
        t3 = s.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)) / (alpha * alpha)
        return tf.where(t1, t0, t3)

    @staticmethod
    def partial0(x: Tensor, alpha: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = tf.where(t1, t0, x)
        t3 = t2 / alpha
        t4 = ((-1.5) < t3) & (t3 < 1.5)
        t5 = s.like(0.0, t2)
        t6 = tf.where(t4, t2, t5) / alpha
        t7 = s.polynomial(t6, (-0.5000000026923516, -0.3333333345719407, -0.1249999402653372, -0.03333332233963501, -0.006944656326789605, -0.001190503492412715, -0.0001733484849139462, -2.2018221652508185e-05, -2.61249463537817e-06, -2.627128236326929e-07), (-0.5, -0.3333333333333333, -0.125, -0.03333333333333389, -0.006944444444444521, -0.001190476190472757, -0.00017361111111075978, -2.2045855388774223e-05, -2.4801587309612003e-06, -2.5052106966776685e-07, -2.2964431657294634e-08, -1.9270971651782795e-09, -1.4912046802533846e-10, -1.0700345359453875e-11, -7.165816312053258e-13, -4.641967579401809e-14, -2.7354708317646094e-15))
        t8 = tf.where(t4, t5, t2)
        t9 = t8 / alpha
        t10 = (lambda v0, v1: v1 / v0, alpha, t8)
        t11 = s.damped(-t9, s.exp(t9, t10, in_float32_too=True)) + s.expm1(t9, t10, in_float32_too=True)
        return tf.where(t1, t0, tf.where(t4, (t6 * t6) * t7, t11))

    @staticmethod
    def stock(x: Tensor, alpha: Tensor) -> Tensor:
        return stock.celu(x, alpha)


class CeluDefault(ops.Elementwise):
    key = "fa8f5940253faf31667d96c2"
    keeps_zero = True
    keras_functions = ('celu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 < x
        return tf.where(t0, x, s.expm1(tf.where(t0, s.like(0.0, x), x)))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, s.like(1.0, x), s.exp(tf.where(t1, t0, x)))

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        return tf.where(t1, t0, s.exp(tf.where(t1, t0, x)))

    order3 = order2

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.celu(x)


class Sigmoid(ops.Elementwise):
    key = "f46c982ffb3304380c7144d8"
    is_frugal = True
    keras_functions = ('sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.sigmoid(x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.sigmoid(-x) * s.sigmoid(x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return -((s.sigmoid(-x) * s.sigmoid(x)) * s.tanh(0.5 * x))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.sigmoid(-x)
        t1 = s.sigmoid(x)
        t2 = s.tanh(0.5 * x)
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.sigmoid(x)


class LogSigmoid(ops.Elementwise):
    key = "d70f065bc948ca0b05ba3588"
    keras_functions = ('log_sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return -s.softplus(-x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.sigmoid(-x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return -(s.sigmoid(-x) * s.sigmoid(x))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return (s.sigmoid(-x) * s.sigmoid(x)) * s.tanh(0.5 * x)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.log_sigmoid(x)


class Tanh(ops.Elementwise):
    key = "cff5a8c50ca851dbc0ec63b9"
    is_frugal = True
    keeps_zero = True
    keras_functions = ('tanh',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.tanh(x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return (4.0 * s.sigmoid((-2.0) * x)) * s.sigmoid(2.0 * x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return (((-8.0) * s.sigmoid((-2.0) * x)) * s.sigmoid(2.0 * x)) * s.tanh(x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.sigmoid((-2.0) * x)
        t1 = s.sigmoid(2.0 * x)
        t2 = s.tanh(x)
        return (((-8.0) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.tanh(x)


class TanhShrink(ops.Elementwise):
    key = "fdaa7a5545d8b80cfdb91e95"
    keeps_zero = True
    keras_functions = ('tanh_shrink',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = ((-1.5) < x) & (x < 1.5)
        t1 = s.like(0.0, x)
        t2 = tf.where(t0, x, t1)
        t3 = t2 * t2
        t4 = s.polynomial(t3, (3.0000000013241017, 1.1999999572125248, -0.005714060777455038, 0.0002535327464910848, -1.1817139680645665e-05, 4.3506398108831665e-07), (3.0, 1.1999999999999982, -0.0057142857142528924, 0.0002539682537389447, -1.220366852335153e-05, 5.987645844206679e-07, -2.956285454194155e-08, 1.4608791036457501e-09, -7.135757912399672e-11, 3.211468222385796e-12, -9.86565063963898e-14))
        t5 = tf.where(t0, t1, x)
        return tf.where(t0, (t2 * t3) / t4, t5 - s.tanh(t5))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.tanh(x)
        return t0 * t0

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return ((8.0 * s.sigmoid((-2.0) * x)) * s.sigmoid(2.0 * x)) * s.tanh(x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.sigmoid((-2.0) * x)
        t1 = s.sigmoid(2.0 * x)
        t2 = s.tanh(x)
        return ((8.0 * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.tanh_shrink(x)


class Lisht(ops.Elementwise):
    key = "b9c72a7672fd4859b130408c"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return x * s.tanh(x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.damped(x, (4.0 * s.sigmoid((-2.0) * x)) * s.sigmoid(2.0 * x))
        return t0 + s.tanh(x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = (-2.0) * x
        return s.damped(2.0 + (t0 * s.tanh(x)), (4.0 * s.sigmoid(t0)) * s.sigmoid(2.0 * x))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.tanh(x)
        t1 = s.sigmoid((-2.0) * x)
        t2 = s.sigmoid(2.0 * x)
        t3 = (((4.0 * x) * (t0 * t0)) + ((((-8.0) * x) * t1) * t2)) + ((-6.0) * t0)
        return s.damped(t3, (4.0 * t1) * t2)


class Softsign(ops.Elementwise):
    key = "df4ba846ba7ec02536c4802f"
    keeps_zero = True
    keras_functions = ('softsign',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 <= x
        t1 = s.like(0.0, x)
        t2 = s.finite(tf.where(t0, x, t1))
        t3 = s.finite(tf.where(t0, t1, x))
        return tf.where(t0, t2 / (1.0 + t2), t3 / (1.0 - t3))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.at_most(t0, x)
        t2 = 1.0 / (1.0 + tf.where(t1, x, t0))
        t3 = 1.0 / ((-1.0) + tf.where(t1, t0, x))
        return tf.where(t1, t2 * t2, t3 * t3)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.at_most(t0, x)
        t2 = 1.0 + tf.where(t1, x, t0)
        t3 = 1.0 / t2
        t4 = (-1.0) + tf.where(t1, t0, x)
        t5 = 1.0 / t4
        return tf.where(t1, ((-2.0) / t2) * (t3 * t3), ((-2.0) / t4) * (t5 * t5))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.at_most(t0, x)
        t2 = 1.0 + tf.where(t1, x, t0)
        t3 = 1.0 / t2
        t4 = (-1.0) + tf.where(t1, t0, x)
        t5 = 1.0 / t4
        return tf.where(t1, (6.0 / t2) * (t3 * (t3 * t3)), (6.0 / t4) * (t5 * (t5 * t5)))

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.softsign(x)


class Gelu(ops.Elementwise):
    key = "b87b35cc59b1a1f0a994be03"
    keeps_zero = True
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.gelu(x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = s.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = (lambda v0: s.Wide.of(-0.7071067811865476, 4.833646656726457e-17) * v0, x)
        return s.damped(t0, 0.3989422804014327 * t1) + (0.5 * s.erfc((-0.7071067811865476) * x, t2))

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.3989422804014327 * s.exp((-0.5) * t1, (lambda v0: (-0.5) * (v0 * v0), t0))
        return s.damped(2.0 - t1, t2)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = s.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        return s.damped((((-2.0) + t0) * (2.0 + t0)) * t0, 0.3989422804014327 * t1)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.gelu(x)


class GeluTanh(ops.Elementwise):
    key = "fb41299f26768477629c8a80"
    keeps_zero = True
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (s.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (s.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return s.damped(x, s.sigmoid(t1, t2))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t3 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t4 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t5 = (4.0 * s.sigmoid(((-2.0) * t0) * t2, t3)) * s.sigmoid((2.0 * t0) * t2, t4)
        t6 = s.damped((1.9947114020071636e-06 * (200000.0 + (26829.0 * t1))) * t0, t5)
        t7 = s.clip(x, 32.0)
        t8 = t7 * (1.5957691216057308 + (0.07135481627260025 * (t7 * t7)))
        t9 = (lambda v0: v0 * (s.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (s.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t7)
        return t6 + s.sigmoid(t8, t9)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = ((-88857658763.16733) + ((-23839621269.57016) * t1)) + (((1.772453850905516 * (t2 * t2)) * t0) * s.tanh(t0 * t3))
        t5 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t6 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t7 = (4.0 * s.sigmoid(((-2.0) * t0) * t3, t5)) * s.sigmoid((2.0 * t0) * t3, t6)
        return s.damped((-8.979356106258328e-12) * t4, t7)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = s.tanh(t0 * t3)
        t5 = ((10496050.996574918 * t2) * (200000.0 + (80487.0 * t1))) * t4
        t6 = t2 * (t2 * t2)
        t7 = (((-9.411505240098126e+16) * t0) + t5) + ((((-27.915456798555518) * t6) * t0) * (t4 * t4))
        t8 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t9 = s.sigmoid(((-2.0) * t0) * t3, t8)
        t10 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t11 = s.sigmoid((2.0 * t0) * t3, t10)
        t12 = (-4.548994945160735e-18) * (t7 + ((((55.830913597111035 * t6) * t0) * t9) * t11))
        return s.damped(t12, (4.0 * t9) * t11)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.gelu(x, True)


class QuickGelu(ops.Elementwise):
    key = "46474ccc166896a97df39869"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.sigmoid(1.702 * x, (lambda v0: s.Wide.of(1.702, 4.263256414560601e-17) * v0, x))
        return s.damped(x, t0)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = (lambda v0: s.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t1 = s.sigmoid(1.702 * x, (lambda v0: s.Wide.of(1.702, 4.263256414560601e-17) * v0, x))
        t2 = s.damped(0.4255 * x, (4.0 * s.sigmoid((-1.702) * x, t0)) * t1)
        return t2 + t1

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = (lambda v0: s.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t1 = s.sigmoid(1.702 * x, (lambda v0: s.Wide.of(1.702, 4.263256414560601e-17) * v0, x))
        return s.damped(0.851 + (((-0.724201) * x) * s.tanh(0.851 * x)), (4.0 * s.sigmoid((-1.702) * x, t0)) * t1)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.tanh(0.851 * x)
        t1 = (lambda v0: s.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t2 = s.sigmoid((-1.702) * x, t1)
        t3 = s.sigmoid(1.702 * x, (lambda v0: s.Wide.of(1.702, 4.263256414560601e-17) * v0, x))
        t4 = ((1.232590102 * x) * (t0 * t0)) + ((((-2.465180204) * x) * t2) * t3)
        return s.damped(t4 + ((-2.172603) * t0), (4.0 * t2) * t3)


class Silu(ops.Elementwise):
    key = "250bb6befd1d2a6adfa844c2"
    keeps_zero = True
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, beta: Tensor) -> Tensor:
        return s.damped(x, s.sigmoid(beta * x, (lambda v0, v1: v0 * v1, beta, x)))

    @staticmethod
    def order1(x: Tensor, beta: Tensor) -> Tensor:
        t0 = beta * x
        t1 = s.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))
        t2 = (4.0 * s.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * t1
        return s.damped((0.25 * beta) * x, t2) + t1

    @staticmethod
    def order2(x: Tensor, beta: Tensor) -> Tensor:
        t0 = beta * x
        t1 = ((-0.25) * beta) * ((-2.0) + (t0 * s.tanh((0.5 * beta) * x)))
        t2 = (4.0 * s.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * s.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))
        return s.damped(t1, t2)

    @staticmethod
    def order3(x: Tensor, beta: Tensor) -> Tensor:
        t0 = s.tanh((0.5 * beta) * x)
        t1 = beta * x
        t2 = s.sigmoid(-t1, (lambda v0, v1: -(v0 * v1), beta, x))
        t3 = s.sigmoid(t1, (lambda v0, v1: v0 * v1, beta, x))
        t4 = ((((-2.0) * beta) * x) * (t0 * t0)) + ((((4.0 * beta) * x) * t2) * t3)
        return s.damped(((-0.125) * (beta * beta)) * (t4 + (6.0 * t0)), (4.0 * t2) * t3)

    @staticmethod
    def partial0(x: Tensor, beta: Tensor) -> Tensor:
        t0 = beta * x
        t1 = s.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x), in_float32_too=True)
        t2 = s.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x), in_float32_too=True)
        return s.damped(0.25 * (x * x), (4.0 * t1) * t2, can_overflow=True)


class SiluDefault(ops.Elementwise):
    key = "f4d745f82db8e8c57466e591"
    keeps_zero = True
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.damped(x, s.sigmoid(x))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.sigmoid(x)
        return s.damped(0.25 * x, (4.0 * s.sigmoid(-x)) * t0) + t0

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.damped(0.5 + (((-0.25) * x) * s.tanh(0.5 * x)), (4.0 * s.sigmoid(-x)) * s.sigmoid(x))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.tanh(0.5 * x)
        t1 = s.sigmoid(-x)
        t2 = s.sigmoid(x)
        t3 = (((0.25 * x) * (t0 * t0)) + ((((-0.5) * x) * t1) * t2)) + ((-0.75) * t0)
        return s.damped(t3, (4.0 * t1) * t2)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.silu(x)


class Mish(ops.Elementwise):
    key = "9da8017a43dd6543f4afdd61"
    keeps_zero = True
    keras_functions = ('mish',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.damped(x, s.tanh(s.softplus(x)))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.softplus(x)
        t1 = ((4.0 * s.sigmoid(x)) * s.sigmoid((-2.0) * t0)) * s.sigmoid(2.0 * t0)
        return s.damped(x, t1) + s.tanh(t0)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.sigmoid(x)
        t1 = s.softplus(x)
        t2 = (2.0 + (x * s.sigmoid(-x))) + ((((-2.0) * x) * t0) * s.tanh(t1))
        return s.damped(t2, ((4.0 * t0) * s.sigmoid((-2.0) * t1)) * s.sigmoid(2.0 * t1))

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.sigmoid(-x)
        t1 = s.sigmoid(x)
        t2 = s.softplus(x)
        t3 = s.tanh(t2)
        t4 = t1 * t1
        t5 = (((x * (t0 * t0)) + (((-6.0) * t1) * t3)) - ((x * t0) * t1)) + (((4.0 * x) * t4) * (t3 * t3))
        t6 = s.sigmoid((-2.0) * t2)
        t7 = s.sigmoid(2.0 * t2)
        t8 = (t5 + (((((-6.0) * x) * t0) * t1) * t3)) + (((((-8.0) * x) * t4) * t6) * t7)
        return s.damped(t8 + (3.0 * t0), ((4.0 * t1) * t6) * t7)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.mish(x)


class Softplus(ops.Elementwise):
    key = "ca4392eb3d4b5cae9629afa8"
    keras_functions = ('softplus',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, beta: Tensor) -> Tensor:
        t0 = 0.0 < (beta * x)
        t1 = s.like(0.0, x)
        t2 = tf.where(t0, x, t1)
        t3 = s.softplus(-(beta * t2), (lambda v0, v1: -(v0 * v1), beta, t2))
        t4 = tf.where(t0, t1, x)
        t5 = s.softplus(beta * t4, (lambda v0, v1: v0 * v1, beta, t4)) / beta
        return tf.where(t0, t2 + (t3 / beta), t5)

    @staticmethod
    def order1(x: Tensor, beta: Tensor) -> Tensor:
        return s.sigmoid(beta * x, (lambda v0, v1: v0 * v1, beta, x))

    @staticmethod
    def order2(x: Tensor, beta: Tensor) -> Tensor:
        t0 = beta * x
        return (beta * s.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * s.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))

    @staticmethod
    def order3(x: Tensor, beta: Tensor) -> Tensor:
        t0 = beta * x
        t1 = (beta * beta) * s.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))
        t2 = (t1 * s.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))) * s.tanh((0.5 * beta) * x)
        return -t2

    @staticmethod
    def partial0(x: Tensor, beta: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = tf.where(t1, x, t0)
        t3 = -(beta * t2)
        t4 = (lambda v0, v1: -(v0 * v1), beta, t2)
        t5 = s.damped(t3, s.sigmoid(t3, t4, in_float32_too=True)) - s.softplus(t3, t4, in_float32_too=True)
        t6 = beta * beta
        t7 = tf.where(t1, t0, x)
        t8 = beta * t7
        t9 = (lambda v0, v1: v0 * v1, beta, t7)
        t10 = s.damped(t8, s.sigmoid(t8, t9, in_float32_too=True)) - s.softplus(t8, t9, in_float32_too=True)
        return tf.where(t1, t5 / t6, t10 / t6)


class SoftplusDefault(ops.Elementwise):
    key = "eaa6d2f943682b97ad6fb9e6"
    keras_functions = ('softplus',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        return s.softplus(x)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.sigmoid(x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.sigmoid(-x) * s.sigmoid(x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return -((s.sigmoid(-x) * s.sigmoid(x)) * s.tanh(0.5 * x))

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.softplus(x)


class Squareplus(ops.Elementwise):
    key = "a4d51edde9de8e2c0c20f77d"
    keras_functions = ('squareplus',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, b: Tensor) -> Tensor:
        t0 = 0.0 < x
        t1 = s.like(0.0, x)
        t2 = tf.where(t0, x, t1)
        t3 = tf.where(t0, t1, x)
        return tf.where(t0, (0.5 * t2) + (0.5 * s.hypot(t2, b)), (0.5 * b) / (s.hypot(t3, b) - t3))

    @staticmethod
    def order1(x: Tensor, b: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = s.finite(tf.where(t1, x, t0))
        t3 = s.hypot(t2, b)
        t4 = s.finite(tf.where(t1, t0, x))
        t5 = s.hypot(t4, b)
        return tf.where(t1, ((0.5 * t2) + (0.5 * t3)) / t3, ((0.5 * b) / (t5 - t4)) / t5)

    @staticmethod
    def order2(x: Tensor, b: Tensor) -> Tensor:
        t0 = s.hypot(x, b)
        t1 = 1.0 / t0
        return ((0.5 * b) / t0) * (t1 * t1)

    @staticmethod
    def order3(x: Tensor, b: Tensor) -> Tensor:
        t0 = s.finite(x)
        t1 = s.hypot(t0, b)
        t2 = 1.0 / t1
        t3 = t2 * t2
        return (((t0 / t1) * (-1.5)) * b) * (t3 * t3)

    @staticmethod
    def partial0(x: Tensor, b: Tensor) -> Tensor:
        return 0.25 / s.hypot(x, b)

    @staticmethod
    def stock(x: Tensor, b: Tensor) -> Tensor:
        return stock.squareplus(x, b)


class SquareplusDefault(ops.Elementwise):
    key = "7d6350754ce2285000d8f496"
    keras_functions = ('squareplus',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = 0.0 < x
        t1 = s.like(0.0, x)
        t2 = tf.where(t0, x, t1)
        t3 = tf.where(t0, t1, x)
        return tf.where(t0, (0.5 * t2) + (0.5 * s.hypot(t2, 4.0)), 2.0 / (s.hypot(t3, 4.0) - t3))

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        t1 = s.below(t0, x)
        t2 = s.finite(tf.where(t1, x, t0))
        t3 = s.hypot(t2, 4.0)
        t4 = s.finite(tf.where(t1, t0, x))
        t5 = s.hypot(t4, 4.0)
        return tf.where(t1, ((0.5 * t2) + (0.5 * t3)) / t3, (2.0 / (t5 - t4)) / t5)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        t0 = s.hypot(x, 4.0)
        t1 = 1.0 / t0
        return (2.0 / t0) * (t1 * t1)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        t0 = s.finite(x)
        t1 = s.hypot(t0, 4.0)
        t2 = 1.0 / t1
        t3 = t2 * t2
        return ((t0 / t1) * (-6.0)) * (t3 * t3)

    @staticmethod
    def stock(x: Tensor) -> Tensor:
        return stock.squareplus(x)


class Snake(ops.Elementwise):
    key = "6d6e358bae116563a835e879"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, frequency: Tensor) -> Tensor:
        t0 = frequency * x
        t1 = (lambda v0, v1: v0 * v1, frequency, x)
        return x + s.damped(x * s.sin(t0, t1), s.sinc(t0, t1))

    @staticmethod
    def order1(x: Tensor, frequency: Tensor) -> Tensor:
        t0 = s.sin((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return s.or_nan(1.0 + t0, x)

    @staticmethod
    def order2(x: Tensor, frequency: Tensor) -> Tensor:
        t0 = 2.0 * frequency
        t1 = s.cos(t0 * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return s.or_nan(t0 * t1, x)

    @staticmethod
    def order3(x: Tensor, frequency: Tensor) -> Tensor:
        t0 = s.sin((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return s.or_nan(((-4.0) * (frequency * frequency)) * t0, x)

    @staticmethod
    def partial0(x: Tensor, frequency: Tensor) -> Tensor:
        t0 = x * x
        t1 = s.sinc(frequency * x, (lambda v0, v1: v0 * v1, frequency, x))
        t2 = s.sinc((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        t3 = s.damped(-t0, t1 * t1, can_overflow=True) + s.damped(2.0 * t0, t2, can_overflow=True)
        return s.or_nan(t3, x)


class SnakeDefault(ops.Elementwise):
    key = "f3c36960f794b0fc42d5a6d4"
    keeps_zero = True

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor) -> Tensor:
        t0 = s.sin(x)
        return x + (t0 * t0)

    @staticmethod
    def order1(x: Tensor) -> Tensor:
        return s.or_nan(1.0 + s.sin(2.0 * x), x)

    @staticmethod
    def order2(x: Tensor) -> Tensor:
        return s.or_nan(2.0 * s.cos(2.0 * x), x)

    @staticmethod
    def order3(x: Tensor) -> Tensor:
        return s.or_nan((-4.0) * s.sin(2.0 * x), x)


class Glu(ops.Gate):
    key = "32f878feb5f279d80adc7b51"
    keras_functions = ('sigmoid',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, signal: Tensor) -> Tensor:
        return signal * s.sigmoid(x)

    @staticmethod
    def order1(x: Tensor, signal: Tensor) -> Tensor:
        return signal * (s.sigmoid(-x) * s.sigmoid(x))

    @staticmethod
    def order2(x: Tensor, signal: Tensor) -> Tensor:
        return signal * (-((s.sigmoid(-x) * s.sigmoid(x)) * s.tanh(0.5 * x)))

    @staticmethod
    def order3(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.sigmoid(-x)
        t1 = s.sigmoid(x)
        t2 = s.tanh(0.5 * x)
        t3 = (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1
        return signal * t3

    @staticmethod
    def partial0(x: Tensor, signal: Tensor) -> Tensor:
        return s.sigmoid(x)

    @staticmethod
    def stock(x: Tensor, signal: Tensor) -> Tensor:
        return signal * stock.sigmoid(x)


class Swiglu(ops.Gate):
    key = "865e1f13cab4f15ea9a1c70e"
    keeps_zero = True
    keras_functions = ('silu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, signal: Tensor) -> Tensor:
        return signal * s.damped(x, s.sigmoid(x))

    @staticmethod
    def order1(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.sigmoid(x)
        return signal * (s.damped(0.25 * x, (4.0 * s.sigmoid(-x)) * t0) + t0)

    @staticmethod
    def order2(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.damped(0.5 + (((-0.25) * x) * s.tanh(0.5 * x)), (4.0 * s.sigmoid(-x)) * s.sigmoid(x))
        return signal * t0

    @staticmethod
    def order3(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.tanh(0.5 * x)
        t1 = s.sigmoid(-x)
        t2 = s.sigmoid(x)
        t3 = (((0.25 * x) * (t0 * t0)) + ((((-0.5) * x) * t1) * t2)) + ((-0.75) * t0)
        return signal * s.damped(t3, (4.0 * t1) * t2)

    @staticmethod
    def partial0(x: Tensor, signal: Tensor) -> Tensor:
        return s.damped(x, s.sigmoid(x))

    @staticmethod
    def stock(x: Tensor, signal: Tensor) -> Tensor:
        return signal * stock.silu(x)


class Geglu(ops.Gate):
    key = "3d745fcba6a605a4679c85a6"
    keeps_zero = True
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, signal: Tensor) -> Tensor:
        return signal * s.gelu(x)

    @staticmethod
    def order1(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = s.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = (lambda v0: s.Wide.of(-0.7071067811865476, 4.833646656726457e-17) * v0, x)
        t3 = s.damped(t0, 0.3989422804014327 * t1) + (0.5 * s.erfc((-0.7071067811865476) * x, t2))
        return signal * t3

    @staticmethod
    def order2(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.3989422804014327 * s.exp((-0.5) * t1, (lambda v0: (-0.5) * (v0 * v0), t0))
        return signal * s.damped(2.0 - t1, t2)

    @staticmethod
    def order3(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = s.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = s.damped((((-2.0) + t0) * (2.0 + t0)) * t0, 0.3989422804014327 * t1)
        return signal * t2

    @staticmethod
    def partial0(x: Tensor, signal: Tensor) -> Tensor:
        return s.gelu(x)

    @staticmethod
    def stock(x: Tensor, signal: Tensor) -> Tensor:
        return signal * stock.gelu(x)


class GegluTanh(ops.Gate):
    key = "2f18e91ea0c9521cf6ffe9a5"
    keeps_zero = True
    keras_functions = ('gelu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (s.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (s.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return signal * s.damped(x, s.sigmoid(t1, t2))

    @staticmethod
    def order1(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t3 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t4 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t5 = (4.0 * s.sigmoid(((-2.0) * t0) * t2, t3)) * s.sigmoid((2.0 * t0) * t2, t4)
        t6 = s.damped((1.9947114020071636e-06 * (200000.0 + (26829.0 * t1))) * t0, t5)
        t7 = s.clip(x, 32.0)
        t8 = t7 * (1.5957691216057308 + (0.07135481627260025 * (t7 * t7)))
        t9 = (lambda v0: v0 * (s.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (s.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t7)
        return signal * (t6 + s.sigmoid(t8, t9))

    @staticmethod
    def order2(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = ((-88857658763.16733) + ((-23839621269.57016) * t1)) + (((1.772453850905516 * (t2 * t2)) * t0) * s.tanh(t0 * t3))
        t5 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t6 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t7 = (4.0 * s.sigmoid(((-2.0) * t0) * t3, t5)) * s.sigmoid((2.0 * t0) * t3, t6)
        return signal * s.damped((-8.979356106258328e-12) * t4, t7)

    @staticmethod
    def order3(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = s.tanh(t0 * t3)
        t5 = ((10496050.996574918 * t2) * (200000.0 + (80487.0 * t1))) * t4
        t6 = t2 * (t2 * t2)
        t7 = (((-9.411505240098126e+16) * t0) + t5) + ((((-27.915456798555518) * t6) * t0) * (t4 * t4))
        t8 = (lambda v0: ((-2.0) * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t9 = s.sigmoid(((-2.0) * t0) * t3, t8)
        t10 = (lambda v0: (2.0 * v0) * (s.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (s.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t11 = s.sigmoid((2.0 * t0) * t3, t10)
        t12 = (-4.548994945160735e-18) * (t7 + ((((55.830913597111035 * t6) * t0) * t9) * t11))
        return signal * s.damped(t12, (4.0 * t9) * t11)

    @staticmethod
    def partial0(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (s.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (s.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return s.damped(x, s.sigmoid(t1, t2))

    @staticmethod
    def stock(x: Tensor, signal: Tensor) -> Tensor:
        return signal * stock.gelu(x, True)


class Reglu(ops.Gate):
    key = "1eeb736fbe6cf838fbe8ce8b"
    keeps_zero = True
    keras_functions = ('relu',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, signal: Tensor) -> Tensor:
        return s.or_nan(signal * tf.where(0.0 < x, x, s.like(0.0, x)), x)

    @staticmethod
    def order1(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(signal * tf.where(s.below(t0, x), s.like(1.0, x), t0), x)

    @staticmethod
    def order2(x: Tensor, signal: Tensor) -> Tensor:
        return s.or_nan(0.0 * signal, x)

    order3 = order2

    @staticmethod
    def partial0(x: Tensor, signal: Tensor) -> Tensor:
        t0 = s.like(0.0, x)
        return s.or_nan(tf.where(s.below(t0, x), x, t0), x)

    @staticmethod
    def stock(x: Tensor, signal: Tensor) -> Tensor:
        return signal * stock.relu(x)


class Softmax(ops.Row):
    key = "a93381240efa7fb2941326d2"
    keras_functions = ('softmax',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, axis: int) -> Tensor:
        t0 = rows.exp_of_gap(x, rows.maximum(x, axis))
        return t0 / rows.total(t0, axis)

    @staticmethod
    def vjp(x: Tensor, upstream: Tensor, axis: int) -> Tensor:
        t0 = rows.exp_of_gap(x, rows.maximum(x, axis))
        t1 = rows.total(t0, axis)
        return ((upstream - (rows.total(upstream * t0, axis) / t1)) * t0) / t1

    @staticmethod
    def stock(x: Tensor, axis: int) -> Tensor:
        return stock.softmax(x, axis)


class LogSoftmax(ops.Row):
    key = "5e344100f408a660d4c8fa54"
    keras_functions = ('log_softmax',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, axis: int) -> Tensor:
        t0 = rows.maximum(x, axis)
        t1 = rows.gap(x, t0)
        t2 = tf.where(t1 < 0.0, s.like(0.0, x), s.like(1.0, x))
        t3 = (rows.total(t2, axis) - 1.0) + rows.total(rows.exp_of_gap(x, t0) - t2, axis)
        return t1 - tf.math.log1p(t3)

    @staticmethod
    def vjp(x: Tensor, upstream: Tensor, axis: int) -> Tensor:
        t0 = rows.exp_of_gap(x, rows.maximum(x, axis))
        return upstream - ((t0 / rows.total(t0, axis)) * rows.total(upstream, axis))

    @staticmethod
    def stock(x: Tensor, axis: int) -> Tensor:
        return stock.log_softmax(x, axis)


class Softmin(ops.Row):
    key = "5fb031ac3f9c546ca037b7e2"
    keras_functions = ('softmax',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, axis: int) -> Tensor:
        t0 = -x
        t1 = rows.exp_of_gap(t0, rows.maximum(t0, axis))
        return t1 / rows.total(t1, axis)

    @staticmethod
    def vjp(x: Tensor, upstream: Tensor, axis: int) -> Tensor:
        t0 = -x
        t1 = rows.exp_of_gap(t0, rows.maximum(t0, axis))
        t2 = rows.total(t1, axis)
        t3 = ((upstream - (rows.total(upstream * t1, axis) / t2)) * t1) / t2
        return -t3

    @staticmethod
    def stock(x: Tensor, axis: int) -> Tensor:
        return stock.softmax(-x, axis)


class Sparsemax(ops.Row):
    key = "a82ecd6d8f112b7873e14617"
    keras_functions = ('sparsemax',)

    @tf.custom_gradient
    def op(self, *operands: Tensor) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)

    @staticmethod
    def order0(x: Tensor, axis: int) -> Tensor:
        t0 = rows.gap(x, rows.maximum(x, axis))
        t1 = t0 - rows.cutoff(t0, axis)
        return tf.where(t1 <= 0.0, s.like(0.0, x), t1)

    @staticmethod
    def vjp(x: Tensor, upstream: Tensor, axis: int) -> Tensor:
        t0 = rows.gap(x, rows.maximum(x, axis))
        t1 = t0 - rows.cutoff(t0, axis)
        t2 = tf.where(t1 <= 0.0, s.like(0.0, x), upstream)
        t3 = rows.is_positive(t1)
        return t2 - ((t3 * rows.total(t2, axis)) / rows.total(t3, axis))

    @staticmethod
    def stock(x: Tensor, axis: int) -> Tensor:
        return stock.sparsemax(x, axis)
