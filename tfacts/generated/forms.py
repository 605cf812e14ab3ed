"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.forms import Array, Elementwise, Gate, Primitives, Row


class Relu(Elementwise):
    key = "211ad2de1825675065d465d8"

    @staticmethod
    def order0(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        return xp.where(x <= threshold, xp.damped(x - threshold, negative_slope), xp.where(max_value < x, max_value, x))

    @staticmethod
    def order1(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(max_value, x), xp.like(0.0, x), xp.like(1.0, x))
        return xp.or_nan(xp.where(xp.at_most(x, threshold), negative_slope, t0), x)

    @staticmethod
    def order2(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.at_most(x, threshold), x - threshold, xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def partial1(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(xp.at_most(x, threshold), t0, xp.where(xp.below(max_value, x), xp.like(1.0, x), t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def partial2(xp: Primitives, x: Array, negative_slope: Array, max_value: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.at_most(x, threshold), -negative_slope, xp.like(0.0, x))
        return xp.or_nan(t0, x)


class ReluDefault(Elementwise):
    key = "e3b1705bd11405fe3cc39365"
    is_fused = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.where(x <= 0.0, xp.like(0.0, x), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(xp.where(xp.at_most(x, t0), t0, xp.like(1.0, x)), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class Relu6(Elementwise):
    key = "5a57b1102527dfc899799e6e"
    is_fused = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(6.0 <= x, xp.like(6.0, x), xp.where(xp.below(t0, x), x, t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(6.0 <= x, t0, xp.where(xp.below(t0, x), xp.like(1.0, x), t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class LeakyRelu(Elementwise):
    key = "5da6116f28a87b565b02624f"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, negative_slope: Array) -> Array:
        return xp.or_nan(xp.where(0.0 < x, x, xp.damped(x, negative_slope)), x)

    @staticmethod
    def order1(xp: Primitives, x: Array, negative_slope: Array) -> Array:
        t0 = xp.where(xp.below(xp.like(0.0, x), x), xp.like(1.0, x), negative_slope)
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, negative_slope: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, negative_slope: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.where(xp.below(t0, x), t0, x)


class LeakyReluDefault(Elementwise):
    key = "aad7abd4ef4c8e52b5078fd6"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.where(0.0 < x, x, 0.2 * x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where(xp.below(xp.like(0.0, x), x), xp.like(1.0, x), xp.like(0.2, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class Prelu(Elementwise):
    key = "a24cbc518f915a5dbfdd00a7"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, alpha: Array) -> Array:
        return xp.or_nan(xp.where(0.0 < x, x, xp.damped(x, alpha)), x)

    @staticmethod
    def order1(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.where(xp.below(xp.like(0.0, x), x), xp.like(1.0, x), alpha)
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, alpha: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.where(xp.below(t0, x), t0, x)


class Rrelu(Elementwise):
    key = "88b76e746c67178dc47ffbef"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, lower: Array, upper: Array) -> Array:
        t0 = xp.where(0.0 < x, x, xp.damped(x, (0.5 * lower) + (0.5 * upper)))
        return xp.or_nan(t0, x)

    @staticmethod
    def order1(xp: Primitives, x: Array, lower: Array, upper: Array) -> Array:
        t0 = xp.where(xp.below(xp.like(0.0, x), x), xp.like(1.0, x), 0.5 * (lower + upper))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, lower: Array, upper: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, lower: Array, upper: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.where(xp.below(t0, x), t0, 0.5 * x)

    partial1 = partial0


class RreluDefault(Elementwise):
    key = "9b851ce5442e223d6e3af746"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.where(0.0 < x, x, 0.22916666666666666 * x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where(xp.below(xp.like(0.0, x), x), xp.like(1.0, x), xp.like(0.22916666666666666, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class SquaredRelu(Elementwise):
    key = "7c87b4e01f80f6de68431a1a"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 < x
        t1 = xp.like(0.0, x)
        t2 = xp.where(t0, x, t1)
        return xp.or_nan(xp.where(t0, t2 * t2, t1), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(xp.where(xp.below(t0, x), 2.0 * x, t0), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(xp.where(xp.below(t0, x), xp.like(2.0, x), t0), x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)


class Linear(Elementwise):
    key = "4fbe25f2444ab98ebb6416e3"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, scale: Array) -> Array:
        return xp.or_nan(xp.damped(x, scale), x)

    @staticmethod
    def order1(xp: Primitives, x: Array, scale: Array) -> Array:
        return xp.or_nan(scale, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, scale: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, scale: Array) -> Array:
        return x


class LinearDefault(Elementwise):
    key = "dbad35c0d01300d40bb614ea"
    is_fused = True
    is_identity = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return x

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(1.0, x), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class BinaryStep(Elementwise):
    key = "0a003fb62da07bc78a5ab95a"

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order2 = order1

    order3 = order1

    partial0 = order1


class StepStraight(Elementwise):
    key = "41748415064e4d62b527c337"

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.with_slope_of(xp.or_nan(t0, x), x - threshold)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(1.0, x), x)

    @staticmethod
    def order2(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(-1.0, x), x)


class StepSigmoid(Elementwise):
    key = "7765faf47baea7e53582b695"

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        t1 = xp.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        return xp.with_slope_of(xp.or_nan(t0, x), t1)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = xp.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        return t0 * t1

    @staticmethod
    def order2(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = xp.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        return (t0 * t1) * xp.tanh((0.5 * threshold) + ((-0.5) * x))

    @staticmethod
    def order3(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x))
        t1 = xp.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x))
        t2 = xp.tanh((0.5 * threshold) + ((-0.5) * x))
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1

    @staticmethod
    def partial0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.sigmoid(x - threshold, (lambda v0, v1: v1 - v0, threshold, x), in_float32_too=True)
        t1 = xp.sigmoid(threshold - x, (lambda v0, v1: v0 - v1, threshold, x), in_float32_too=True)
        return -(t0 * t1)


class BinaryStepDefault(Elementwise):
    key = "bc51d49baebd9baf04efcb8e"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(xp.where(xp.below(t0, x), xp.like(1.0, x), t0), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order2 = order1

    order3 = order1


class StepStraightDefault(Elementwise):
    key = "4afdb5b8179f4743061beffe"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.with_slope_of(xp.or_nan(xp.where(xp.below(t0, x), xp.like(1.0, x), t0), x), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(1.0, x), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class StepSigmoidDefault(Elementwise):
    key = "146c9ce3d312dce3a8662787"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.with_slope_of(xp.or_nan(xp.where(xp.below(t0, x), xp.like(1.0, x), t0), x), xp.sigmoid(x))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(-x) * xp.sigmoid(x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return -((xp.sigmoid(-x) * xp.sigmoid(x)) * xp.tanh(0.5 * x))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid(-x)
        t1 = xp.sigmoid(x)
        t2 = xp.tanh(0.5 * x)
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1


class Threshold(Elementwise):
    key = "2bddad6230eb8facd573c3b8"

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array, default_value: Array) -> Array:
        return xp.or_nan(xp.where(xp.below(threshold, x), x, default_value), x)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array, default_value: Array) -> Array:
        t0 = xp.where(xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, threshold: Array, default_value: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    partial0 = order2

    @staticmethod
    def partial1(xp: Primitives, x: Array, threshold: Array, default_value: Array) -> Array:
        t0 = xp.where(xp.below(threshold, x), xp.like(0.0, x), xp.like(1.0, x))
        return xp.or_nan(t0, x)


class HardShrink(Elementwise):
    key = "788483a3d1164e000a1a1368"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where((threshold < (-x)) | (threshold < x), x, xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, -x) | xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    partial0 = order2


class HardShrinkDefault(Elementwise):
    key = "a0639c20011a9d31b165a278"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.where((0.5 < x) | (x < (-0.5)), x, xp.like(0.0, x)), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((0.5 < x) | (x < (-0.5)), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class SoftShrink(Elementwise):
    key = "d24dae430f1d598c735e31e4"

    @staticmethod
    def order0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(threshold < x, x - threshold, xp.where(threshold < (-x), threshold + x, xp.like(0.0, x)))
        return xp.or_nan(t0, x)

    @staticmethod
    def order1(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, -x) | xp.below(threshold, x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, threshold: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, threshold: Array) -> Array:
        t0 = xp.where(xp.below(threshold, -x), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(xp.where(xp.below(threshold, x), xp.like(-1.0, x), t0), x)


class SoftShrinkDefault(Elementwise):
    key = "544e86a5f7e635efbd2f98cf"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.where(0.5 < x, (-0.5) + x, xp.where(x < (-0.5), 0.5 + x, xp.like(0.0, x)))
        return xp.or_nan(t0, x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((0.5 < x) | (x < (-0.5)), xp.like(1.0, x), xp.like(0.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class HardTanh(Elementwise):
    key = "ccfc622f8ebedb83ef37fd91"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.where(1.0 < x, xp.like(1.0, x), xp.where(x < (-1.0), xp.like(-1.0, x), x))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((1.0 < x) | (x < (-1.0)), xp.like(0.0, x), xp.like(1.0, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class HardSigmoid(Elementwise):
    key = "4c7dc52ff0f151a25a9d09c5"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((-3.0) < x, 0.16666666666666666 * (3.0 + x), xp.like(0.0, x))
        return xp.or_nan(xp.where(3.0 <= x, xp.like(1.0, x), t0), x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(3.0 <= x, t0, xp.where((-3.0) < x, xp.like(0.16666666666666666, x), t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class HardSilu(Elementwise):
    key = "fa7a191de1f99a8c8543dca7"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 3.0 <= x
        t1 = xp.where(t0, xp.like(0.0, x), x)
        t2 = (-3.0) < t1
        t3 = xp.like(0.0, t1)
        t4 = xp.where(t2, t1, t3)
        t5 = xp.where(t0, x, 0.16666666666666666 * xp.where(t2, t4 * (3.0 + t4), t3))
        return xp.or_nan(t5, x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((-3.0) < x, 0.3333333333333333 * (1.5 + x), xp.like(0.0, x))
        return xp.or_nan(xp.where(3.0 <= x, xp.like(1.0, x), t0), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(3.0 <= x, t0, xp.where((-3.0) < x, xp.like(0.3333333333333333, x), t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)


class SparsePlus(Elementwise):
    key = "39660d4eae46d9b355811128"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = x <= (-1.0)
        t1 = xp.like(0.0, x)
        t2 = x < 1.0
        t3 = 1.0 + xp.where(t0, t1, xp.where(t2, x, t1))
        return xp.where(t0, t1, xp.where(t2, 0.25 * (t3 * t3), x))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where(x <= (-1.0), xp.like(0.0, x), xp.where(x < 1.0, 0.5 * (1.0 + x), xp.like(1.0, x)))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.where(x <= (-1.0), t0, xp.where(x < 1.0, xp.like(0.5, x), t0))
        return xp.or_nan(t1, x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)


class SparseSigmoid(Elementwise):
    key = "da9099ae3eee27a4c38bebde"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.where(x <= (-1.0), xp.like(0.0, x), xp.where(1.0 <= x, xp.like(1.0, x), 0.5 * (1.0 + x)))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.where((1.0 <= x) | (x <= (-1.0)), xp.like(0.0, x), xp.like(0.5, x))
        return xp.or_nan(t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(xp.like(0.0, x), x)

    order3 = order2


class Exponential(Elementwise):
    key = "0424ee04de7f144dc371047b"
    is_frugal = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.exp(x)

    order1 = order0

    order2 = order0

    order3 = order0


class Elu(Elementwise):
    key = "e9a905bdc7356bc033103f60"
    is_frugal = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = 0.0 < x
        return xp.where(t0, x, alpha * xp.expm1(xp.where(t0, xp.like(0.0, x), x)))

    @staticmethod
    def order1(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, xp.like(1.0, x), alpha * xp.exp(xp.where(t1, t0, x)))

    @staticmethod
    def order2(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, t0, alpha * xp.exp(xp.where(t1, t0, x)))

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, t0, xp.expm1(xp.where(t1, t0, x)))


class EluDefault(Elementwise):
    key = "fa8f5940253faf31667d96c2"
    is_frugal = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 < x
        return xp.where(t0, x, xp.expm1(xp.where(t0, xp.like(0.0, x), x)))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, xp.like(1.0, x), xp.exp(xp.where(t1, t0, x)))

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, t0, xp.exp(xp.where(t1, t0, x)))

    order3 = order2


class Selu(Elementwise):
    key = "f7f231216a9f170bed050fd6"
    is_frugal = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 < x
        t1 = 1.7580993408473768 * xp.expm1(xp.where(t0, xp.like(0.0, x), x))
        return xp.where(t0, 1.0507009873554805 * x, t1)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, xp.like(1.0507009873554805, x), 1.7580993408473768 * xp.exp(xp.where(t1, t0, x)))

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, t0, 1.7580993408473768 * xp.exp(xp.where(t1, t0, x)))

    order3 = order2


class Celu(Elementwise):
    key = "5881ef4f89f01bcd573c4ff3"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = 0.0 < x
        t1 = xp.where(t0, xp.like(0.0, x), x)
        t2 = alpha * xp.expm1(t1 / alpha, (lambda v0, v1: v1 / v0, alpha, t1))
        return xp.where(t0, x, t2)

    @staticmethod
    def order1(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.where(t1, t0, x)
        return xp.where(t1, xp.like(1.0, x), xp.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)))

    @staticmethod
    def order2(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.where(t1, t0, x)
        t3 = xp.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)) / alpha
        return xp.where(t1, t0, t3)

    @staticmethod
    def order3(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.where(t1, t0, x)
        t3 = xp.exp(t2 / alpha, (lambda v0, v1: v1 / v0, alpha, t2)) / (alpha * alpha)
        return xp.where(t1, t0, t3)

    @staticmethod
    def partial0(xp: Primitives, x: Array, alpha: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.where(t1, t0, x)
        t3 = t2 / alpha
        t4 = ((-1.5) < t3) & (t3 < 1.5)
        t5 = xp.like(0.0, t2)
        t6 = xp.where(t4, t2, t5) / alpha
        t7 = xp.polynomial(t6, (-0.5000000026923516, -0.3333333345719407, -0.1249999402653372, -0.03333332233963501, -0.006944656326789605, -0.001190503492412715, -0.0001733484849139462, -2.2018221652508185e-05, -2.61249463537817e-06, -2.627128236326929e-07), (-0.5, -0.3333333333333333, -0.125, -0.03333333333333389, -0.006944444444444521, -0.001190476190472757, -0.00017361111111075978, -2.2045855388774223e-05, -2.4801587309612003e-06, -2.5052106966776685e-07, -2.2964431657294634e-08, -1.9270971651782795e-09, -1.4912046802533846e-10, -1.0700345359453875e-11, -7.165816312053258e-13, -4.641967579401809e-14, -2.7354708317646094e-15))
        t8 = xp.where(t4, t5, t2)
        t9 = t8 / alpha
        t10 = (lambda v0, v1: v1 / v0, alpha, t8)
        t11 = xp.damped(-t9, xp.exp(t9, t10, in_float32_too=True)) + xp.expm1(t9, t10, in_float32_too=True)
        return xp.where(t1, t0, xp.where(t4, (t6 * t6) * t7, t11))


class CeluDefault(Elementwise):
    key = "fa8f5940253faf31667d96c2"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 < x
        return xp.where(t0, x, xp.expm1(xp.where(t0, xp.like(0.0, x), x)))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, xp.like(1.0, x), xp.exp(xp.where(t1, t0, x)))

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        return xp.where(t1, t0, xp.exp(xp.where(t1, t0, x)))

    order3 = order2


class Sigmoid(Elementwise):
    key = "f46c982ffb3304380c7144d8"
    is_frugal = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(-x) * xp.sigmoid(x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return -((xp.sigmoid(-x) * xp.sigmoid(x)) * xp.tanh(0.5 * x))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid(-x)
        t1 = xp.sigmoid(x)
        t2 = xp.tanh(0.5 * x)
        return (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1


class LogSigmoid(Elementwise):
    key = "d70f065bc948ca0b05ba3588"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return -xp.softplus(-x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(-x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return -(xp.sigmoid(-x) * xp.sigmoid(x))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return (xp.sigmoid(-x) * xp.sigmoid(x)) * xp.tanh(0.5 * x)


class Tanh(Elementwise):
    key = "cff5a8c50ca851dbc0ec63b9"
    is_frugal = True
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.tanh(x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return (4.0 * xp.sigmoid((-2.0) * x)) * xp.sigmoid(2.0 * x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return (((-8.0) * xp.sigmoid((-2.0) * x)) * xp.sigmoid(2.0 * x)) * xp.tanh(x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid((-2.0) * x)
        t1 = xp.sigmoid(2.0 * x)
        t2 = xp.tanh(x)
        return (((-8.0) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1


class TanhShrink(Elementwise):
    key = "fdaa7a5545d8b80cfdb91e95"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = ((-1.5) < x) & (x < 1.5)
        t1 = xp.like(0.0, x)
        t2 = xp.where(t0, x, t1)
        t3 = t2 * t2
        t4 = xp.polynomial(t3, (3.0000000013241017, 1.1999999572125248, -0.005714060777455038, 0.0002535327464910848, -1.1817139680645665e-05, 4.3506398108831665e-07), (3.0, 1.1999999999999982, -0.0057142857142528924, 0.0002539682537389447, -1.220366852335153e-05, 5.987645844206679e-07, -2.956285454194155e-08, 1.4608791036457501e-09, -7.135757912399672e-11, 3.211468222385796e-12, -9.86565063963898e-14))
        t5 = xp.where(t0, t1, x)
        return xp.where(t0, (t2 * t3) / t4, t5 - xp.tanh(t5))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.tanh(x)
        return t0 * t0

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return ((8.0 * xp.sigmoid((-2.0) * x)) * xp.sigmoid(2.0 * x)) * xp.tanh(x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid((-2.0) * x)
        t1 = xp.sigmoid(2.0 * x)
        t2 = xp.tanh(x)
        return ((8.0 * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1


class Lisht(Elementwise):
    key = "b9c72a7672fd4859b130408c"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return x * xp.tanh(x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.damped(x, (4.0 * xp.sigmoid((-2.0) * x)) * xp.sigmoid(2.0 * x))
        return t0 + xp.tanh(x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = (-2.0) * x
        return xp.damped(2.0 + (t0 * xp.tanh(x)), (4.0 * xp.sigmoid(t0)) * xp.sigmoid(2.0 * x))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.tanh(x)
        t1 = xp.sigmoid((-2.0) * x)
        t2 = xp.sigmoid(2.0 * x)
        t3 = (((4.0 * x) * (t0 * t0)) + ((((-8.0) * x) * t1) * t2)) + ((-6.0) * t0)
        return xp.damped(t3, (4.0 * t1) * t2)


class Softsign(Elementwise):
    key = "df4ba846ba7ec02536c4802f"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 <= x
        t1 = xp.like(0.0, x)
        t2 = xp.finite(xp.where(t0, x, t1))
        t3 = xp.finite(xp.where(t0, t1, x))
        return xp.where(t0, t2 / (1.0 + t2), t3 / (1.0 - t3))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.at_most(t0, x)
        t2 = 1.0 / (1.0 + xp.where(t1, x, t0))
        t3 = 1.0 / ((-1.0) + xp.where(t1, t0, x))
        return xp.where(t1, t2 * t2, t3 * t3)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.at_most(t0, x)
        t2 = 1.0 + xp.where(t1, x, t0)
        t3 = 1.0 / t2
        t4 = (-1.0) + xp.where(t1, t0, x)
        t5 = 1.0 / t4
        return xp.where(t1, ((-2.0) / t2) * (t3 * t3), ((-2.0) / t4) * (t5 * t5))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.at_most(t0, x)
        t2 = 1.0 + xp.where(t1, x, t0)
        t3 = 1.0 / t2
        t4 = (-1.0) + xp.where(t1, t0, x)
        t5 = 1.0 / t4
        return xp.where(t1, (6.0 / t2) * (t3 * (t3 * t3)), (6.0 / t4) * (t5 * (t5 * t5)))


class Gelu(Elementwise):
    key = "b87b35cc59b1a1f0a994be03"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.gelu(x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = xp.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = (lambda v0: xp.Wide.of(-0.7071067811865476, 4.833646656726457e-17) * v0, x)
        return xp.damped(t0, 0.3989422804014327 * t1) + (0.5 * xp.erfc((-0.7071067811865476) * x, t2))

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.3989422804014327 * xp.exp((-0.5) * t1, (lambda v0: (-0.5) * (v0 * v0), t0))
        return xp.damped(2.0 - t1, t2)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = xp.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        return xp.damped((((-2.0) + t0) * (2.0 + t0)) * t0, 0.3989422804014327 * t1)


class GeluTanh(Elementwise):
    key = "fb41299f26768477629c8a80"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (xp.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (xp.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return xp.damped(x, xp.sigmoid(t1, t2))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t3 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t4 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t5 = (4.0 * xp.sigmoid(((-2.0) * t0) * t2, t3)) * xp.sigmoid((2.0 * t0) * t2, t4)
        t6 = xp.damped((1.9947114020071636e-06 * (200000.0 + (26829.0 * t1))) * t0, t5)
        t7 = xp.clip(x, 32.0)
        t8 = t7 * (1.5957691216057308 + (0.07135481627260025 * (t7 * t7)))
        t9 = (lambda v0: v0 * (xp.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (xp.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t7)
        return t6 + xp.sigmoid(t8, t9)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = ((-88857658763.16733) + ((-23839621269.57016) * t1)) + (((1.772453850905516 * (t2 * t2)) * t0) * xp.tanh(t0 * t3))
        t5 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t6 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t7 = (4.0 * xp.sigmoid(((-2.0) * t0) * t3, t5)) * xp.sigmoid((2.0 * t0) * t3, t6)
        return xp.damped((-8.979356106258328e-12) * t4, t7)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = xp.tanh(t0 * t3)
        t5 = ((10496050.996574918 * t2) * (200000.0 + (80487.0 * t1))) * t4
        t6 = t2 * (t2 * t2)
        t7 = (((-9.411505240098126e+16) * t0) + t5) + ((((-27.915456798555518) * t6) * t0) * (t4 * t4))
        t8 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t9 = xp.sigmoid(((-2.0) * t0) * t3, t8)
        t10 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t11 = xp.sigmoid((2.0 * t0) * t3, t10)
        t12 = (-4.548994945160735e-18) * (t7 + ((((55.830913597111035 * t6) * t0) * t9) * t11))
        return xp.damped(t12, (4.0 * t9) * t11)


class QuickGelu(Elementwise):
    key = "46474ccc166896a97df39869"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = (lambda v0: xp.Wide.of(1.702, 4.263256414560601e-17) * v0, x)
        return xp.damped(x, xp.sigmoid(1.702 * x, t0))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = (lambda v0: xp.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t1 = (lambda v0: xp.Wide.of(1.702, 4.263256414560601e-17) * v0, x)
        t2 = xp.sigmoid(1.702 * x, t1)
        t3 = xp.damped(0.4255 * x, (4.0 * xp.sigmoid((-1.702) * x, t0)) * t2)
        return t3 + t2

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = (lambda v0: xp.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t1 = (lambda v0: xp.Wide.of(1.702, 4.263256414560601e-17) * v0, x)
        t2 = (4.0 * xp.sigmoid((-1.702) * x, t0)) * xp.sigmoid(1.702 * x, t1)
        return xp.damped(0.851 + (((-0.724201) * x) * xp.tanh(0.851 * x)), t2)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.tanh(0.851 * x)
        t1 = (lambda v0: xp.Wide.of(-1.702, -4.263256414560601e-17) * v0, x)
        t2 = xp.sigmoid((-1.702) * x, t1)
        t3 = (lambda v0: xp.Wide.of(1.702, 4.263256414560601e-17) * v0, x)
        t4 = xp.sigmoid(1.702 * x, t3)
        t5 = ((1.232590102 * x) * (t0 * t0)) + ((((-2.465180204) * x) * t2) * t4)
        return xp.damped(t5 + ((-2.172603) * t0), (4.0 * t2) * t4)


class Silu(Elementwise):
    key = "250bb6befd1d2a6adfa844c2"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, beta: Array) -> Array:
        return xp.damped(x, xp.sigmoid(beta * x, (lambda v0, v1: v0 * v1, beta, x)))

    @staticmethod
    def order1(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = beta * x
        t1 = xp.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))
        t2 = (4.0 * xp.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * t1
        return xp.damped((0.25 * beta) * x, t2) + t1

    @staticmethod
    def order2(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = beta * x
        t1 = ((-0.25) * beta) * ((-2.0) + (t0 * xp.tanh((0.5 * beta) * x)))
        t2 = (4.0 * xp.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * xp.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))
        return xp.damped(t1, t2)

    @staticmethod
    def order3(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = xp.tanh((0.5 * beta) * x)
        t1 = beta * x
        t2 = xp.sigmoid(-t1, (lambda v0, v1: -(v0 * v1), beta, x))
        t3 = xp.sigmoid(t1, (lambda v0, v1: v0 * v1, beta, x))
        t4 = ((((-2.0) * beta) * x) * (t0 * t0)) + ((((4.0 * beta) * x) * t2) * t3)
        return xp.damped(((-0.125) * (beta * beta)) * (t4 + (6.0 * t0)), (4.0 * t2) * t3)

    @staticmethod
    def partial0(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = beta * x
        t1 = xp.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x), in_float32_too=True)
        t2 = xp.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x), in_float32_too=True)
        return xp.damped(0.25 * (x * x), (4.0 * t1) * t2, can_overflow=True)


class SiluDefault(Elementwise):
    key = "f4d745f82db8e8c57466e591"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.damped(x, xp.sigmoid(x))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid(x)
        return xp.damped(0.25 * x, (4.0 * xp.sigmoid(-x)) * t0) + t0

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.damped(0.5 + (((-0.25) * x) * xp.tanh(0.5 * x)), (4.0 * xp.sigmoid(-x)) * xp.sigmoid(x))

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.tanh(0.5 * x)
        t1 = xp.sigmoid(-x)
        t2 = xp.sigmoid(x)
        t3 = (((0.25 * x) * (t0 * t0)) + ((((-0.5) * x) * t1) * t2)) + ((-0.75) * t0)
        return xp.damped(t3, (4.0 * t1) * t2)


class Mish(Elementwise):
    key = "9da8017a43dd6543f4afdd61"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.damped(x, xp.tanh(xp.softplus(x)))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.softplus(x)
        t1 = ((4.0 * xp.sigmoid(x)) * xp.sigmoid((-2.0) * t0)) * xp.sigmoid(2.0 * t0)
        return xp.damped(x, t1) + xp.tanh(t0)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid(x)
        t1 = xp.softplus(x)
        t2 = (2.0 + (x * xp.sigmoid(-x))) + ((((-2.0) * x) * t0) * xp.tanh(t1))
        t3 = ((4.0 * t0) * xp.sigmoid((-2.0) * t1)) * xp.sigmoid(2.0 * t1)
        return xp.damped(t2, t3)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.sigmoid(-x)
        t1 = xp.sigmoid(x)
        t2 = xp.softplus(x)
        t3 = xp.tanh(t2)
        t4 = t1 * t1
        t5 = (((x * (t0 * t0)) + (((-6.0) * t1) * t3)) - ((x * t0) * t1)) + (((4.0 * x) * t4) * (t3 * t3))
        t6 = xp.sigmoid((-2.0) * t2)
        t7 = xp.sigmoid(2.0 * t2)
        t8 = (t5 + (((((-6.0) * x) * t0) * t1) * t3)) + (((((-8.0) * x) * t4) * t6) * t7)
        return xp.damped(t8 + (3.0 * t0), ((4.0 * t1) * t6) * t7)


class Softplus(Elementwise):
    key = "ca4392eb3d4b5cae9629afa8"

    @staticmethod
    def order0(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = 0.0 < (beta * x)
        t1 = xp.like(0.0, x)
        t2 = xp.where(t0, x, t1)
        t3 = xp.softplus(-(beta * t2), (lambda v0, v1: -(v0 * v1), beta, t2))
        t4 = xp.where(t0, t1, x)
        t5 = xp.softplus(beta * t4, (lambda v0, v1: v0 * v1, beta, t4)) / beta
        return xp.where(t0, t2 + (t3 / beta), t5)

    @staticmethod
    def order1(xp: Primitives, x: Array, beta: Array) -> Array:
        return xp.sigmoid(beta * x, (lambda v0, v1: v0 * v1, beta, x))

    @staticmethod
    def order2(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = beta * x
        return (beta * xp.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))) * xp.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))

    @staticmethod
    def order3(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = beta * x
        t1 = (beta * beta) * xp.sigmoid(-t0, (lambda v0, v1: -(v0 * v1), beta, x))
        t2 = (t1 * xp.sigmoid(t0, (lambda v0, v1: v0 * v1, beta, x))) * xp.tanh((0.5 * beta) * x)
        return -t2

    @staticmethod
    def partial0(xp: Primitives, x: Array, beta: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.where(t1, x, t0)
        t3 = -(beta * t2)
        t4 = (lambda v0, v1: -(v0 * v1), beta, t2)
        t5 = xp.damped(t3, xp.sigmoid(t3, t4, in_float32_too=True)) - xp.softplus(t3, t4, in_float32_too=True)
        t6 = beta * beta
        t7 = xp.where(t1, t0, x)
        t8 = beta * t7
        t9 = (lambda v0, v1: v0 * v1, beta, t7)
        t10 = xp.damped(t8, xp.sigmoid(t8, t9, in_float32_too=True)) - xp.softplus(t8, t9, in_float32_too=True)
        return xp.where(t1, t5 / t6, t10 / t6)


class SoftplusDefault(Elementwise):
    key = "eaa6d2f943682b97ad6fb9e6"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        return xp.softplus(x)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.sigmoid(-x) * xp.sigmoid(x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return -((xp.sigmoid(-x) * xp.sigmoid(x)) * xp.tanh(0.5 * x))


class Squareplus(Elementwise):
    key = "a4d51edde9de8e2c0c20f77d"

    @staticmethod
    def order0(xp: Primitives, x: Array, b: Array) -> Array:
        t0 = 0.0 < x
        t1 = xp.like(0.0, x)
        t2 = xp.where(t0, x, t1)
        t3 = xp.where(t0, t1, x)
        return xp.where(t0, (0.5 * t2) + (0.5 * xp.hypot(t2, b)), (0.5 * b) / (xp.hypot(t3, b) - t3))

    @staticmethod
    def order1(xp: Primitives, x: Array, b: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.finite(xp.where(t1, x, t0))
        t3 = xp.hypot(t2, b)
        t4 = xp.finite(xp.where(t1, t0, x))
        t5 = xp.hypot(t4, b)
        return xp.where(t1, ((0.5 * t2) + (0.5 * t3)) / t3, ((0.5 * b) / (t5 - t4)) / t5)

    @staticmethod
    def order2(xp: Primitives, x: Array, b: Array) -> Array:
        t0 = xp.hypot(x, b)
        t1 = 1.0 / t0
        return ((0.5 * b) / t0) * (t1 * t1)

    @staticmethod
    def order3(xp: Primitives, x: Array, b: Array) -> Array:
        t0 = xp.finite(x)
        t1 = xp.hypot(t0, b)
        t2 = 1.0 / t1
        t3 = t2 * t2
        return (((t0 / t1) * (-1.5)) * b) * (t3 * t3)

    @staticmethod
    def partial0(xp: Primitives, x: Array, b: Array) -> Array:
        return 0.25 / xp.hypot(x, b)


class SquareplusDefault(Elementwise):
    key = "7d6350754ce2285000d8f496"

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = 0.0 < x
        t1 = xp.like(0.0, x)
        t2 = xp.where(t0, x, t1)
        t3 = xp.where(t0, t1, x)
        return xp.where(t0, (0.5 * t2) + (0.5 * xp.hypot(t2, 4.0)), 2.0 / (xp.hypot(t3, 4.0) - t3))

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        t0 = xp.like(0.0, x)
        t1 = xp.below(t0, x)
        t2 = xp.finite(xp.where(t1, x, t0))
        t3 = xp.hypot(t2, 4.0)
        t4 = xp.finite(xp.where(t1, t0, x))
        t5 = xp.hypot(t4, 4.0)
        return xp.where(t1, ((0.5 * t2) + (0.5 * t3)) / t3, (2.0 / (t5 - t4)) / t5)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        t0 = xp.hypot(x, 4.0)
        t1 = 1.0 / t0
        return (2.0 / t0) * (t1 * t1)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        t0 = xp.finite(x)
        t1 = xp.hypot(t0, 4.0)
        t2 = 1.0 / t1
        t3 = t2 * t2
        return ((t0 / t1) * (-6.0)) * (t3 * t3)


class Snake(Elementwise):
    key = "6d6e358bae116563a835e879"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, frequency: Array) -> Array:
        t0 = frequency * x
        t1 = (lambda v0, v1: v0 * v1, frequency, x)
        return x + xp.damped(x * xp.sin(t0, t1), xp.sinc(t0, t1))

    @staticmethod
    def order1(xp: Primitives, x: Array, frequency: Array) -> Array:
        t0 = xp.sin((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return xp.or_nan(1.0 + t0, x)

    @staticmethod
    def order2(xp: Primitives, x: Array, frequency: Array) -> Array:
        t0 = 2.0 * frequency
        t1 = xp.cos(t0 * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return xp.or_nan(t0 * t1, x)

    @staticmethod
    def order3(xp: Primitives, x: Array, frequency: Array) -> Array:
        t0 = xp.sin((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        return xp.or_nan(((-4.0) * (frequency * frequency)) * t0, x)

    @staticmethod
    def partial0(xp: Primitives, x: Array, frequency: Array) -> Array:
        t0 = x * x
        t1 = xp.sinc(frequency * x, (lambda v0, v1: v0 * v1, frequency, x))
        t2 = xp.sinc((2.0 * frequency) * x, (lambda v0, v1: (2.0 * v0) * v1, frequency, x))
        t3 = xp.damped(-t0, t1 * t1, can_overflow=True) + xp.damped(2.0 * t0, t2, can_overflow=True)
        return xp.or_nan(t3, x)


class SnakeDefault(Elementwise):
    key = "f3c36960f794b0fc42d5a6d4"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array) -> Array:
        t0 = xp.sin(x)
        return x + (t0 * t0)

    @staticmethod
    def order1(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(1.0 + xp.sin(2.0 * x), x)

    @staticmethod
    def order2(xp: Primitives, x: Array) -> Array:
        return xp.or_nan(2.0 * xp.cos(2.0 * x), x)

    @staticmethod
    def order3(xp: Primitives, x: Array) -> Array:
        return xp.or_nan((-4.0) * xp.sin(2.0 * x), x)


class Glu(Gate):
    key = "32f878feb5f279d80adc7b51"

    @staticmethod
    def order0(xp: Primitives, x: Array, signal: Array) -> Array:
        return signal * xp.sigmoid(x)

    @staticmethod
    def order1(xp: Primitives, x: Array, signal: Array) -> Array:
        return signal * (xp.sigmoid(-x) * xp.sigmoid(x))

    @staticmethod
    def order2(xp: Primitives, x: Array, signal: Array) -> Array:
        return signal * (-((xp.sigmoid(-x) * xp.sigmoid(x)) * xp.tanh(0.5 * x)))

    @staticmethod
    def order3(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.sigmoid(-x)
        t1 = xp.sigmoid(x)
        t2 = xp.tanh(0.5 * x)
        t3 = (((-0.5) * (((4.0 * t0) * t1) + ((-2.0) * (t2 * t2)))) * t0) * t1
        return signal * t3

    @staticmethod
    def partial0(xp: Primitives, x: Array, signal: Array) -> Array:
        return xp.sigmoid(x)


class Swiglu(Gate):
    key = "865e1f13cab4f15ea9a1c70e"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, signal: Array) -> Array:
        return signal * xp.damped(x, xp.sigmoid(x))

    @staticmethod
    def order1(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.sigmoid(x)
        return signal * (xp.damped(0.25 * x, (4.0 * xp.sigmoid(-x)) * t0) + t0)

    @staticmethod
    def order2(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.damped(0.5 + (((-0.25) * x) * xp.tanh(0.5 * x)), (4.0 * xp.sigmoid(-x)) * xp.sigmoid(x))
        return signal * t0

    @staticmethod
    def order3(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.tanh(0.5 * x)
        t1 = xp.sigmoid(-x)
        t2 = xp.sigmoid(x)
        t3 = (((0.25 * x) * (t0 * t0)) + ((((-0.5) * x) * t1) * t2)) + ((-0.75) * t0)
        return signal * xp.damped(t3, (4.0 * t1) * t2)

    @staticmethod
    def partial0(xp: Primitives, x: Array, signal: Array) -> Array:
        return xp.damped(x, xp.sigmoid(x))


class Geglu(Gate):
    key = "3d745fcba6a605a4679c85a6"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, signal: Array) -> Array:
        return signal * xp.gelu(x)

    @staticmethod
    def order1(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = xp.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = (lambda v0: xp.Wide.of(-0.7071067811865476, 4.833646656726457e-17) * v0, x)
        t3 = xp.damped(t0, 0.3989422804014327 * t1) + (0.5 * xp.erfc((-0.7071067811865476) * x, t2))
        return signal * t3

    @staticmethod
    def order2(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.3989422804014327 * xp.exp((-0.5) * t1, (lambda v0: (-0.5) * (v0 * v0), t0))
        return signal * xp.damped(2.0 - t1, t2)

    @staticmethod
    def order3(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = xp.exp((-0.5) * (t0 * t0), (lambda v0: (-0.5) * (v0 * v0), t0))
        t2 = xp.damped((((-2.0) + t0) * (2.0 + t0)) * t0, 0.3989422804014327 * t1)
        return signal * t2

    @staticmethod
    def partial0(xp: Primitives, x: Array, signal: Array) -> Array:
        return xp.gelu(x)


class GegluTanh(Gate):
    key = "2f18e91ea0c9521cf6ffe9a5"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (xp.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (xp.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return signal * xp.damped(x, xp.sigmoid(t1, t2))

    @staticmethod
    def order1(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t3 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t4 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t5 = (4.0 * xp.sigmoid(((-2.0) * t0) * t2, t3)) * xp.sigmoid((2.0 * t0) * t2, t4)
        t6 = xp.damped((1.9947114020071636e-06 * (200000.0 + (26829.0 * t1))) * t0, t5)
        t7 = xp.clip(x, 32.0)
        t8 = t7 * (1.5957691216057308 + (0.07135481627260025 * (t7 * t7)))
        t9 = (lambda v0: v0 * (xp.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (xp.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t7)
        return signal * (t6 + xp.sigmoid(t8, t9))

    @staticmethod
    def order2(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = ((-88857658763.16733) + ((-23839621269.57016) * t1)) + (((1.772453850905516 * (t2 * t2)) * t0) * xp.tanh(t0 * t3))
        t5 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t6 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t7 = (4.0 * xp.sigmoid(((-2.0) * t0) * t3, t5)) * xp.sigmoid((2.0 * t0) * t3, t6)
        return signal * xp.damped((-8.979356106258328e-12) * t4, t7)

    @staticmethod
    def order3(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 64.0)
        t1 = t0 * t0
        t2 = 200000.0 + (26829.0 * t1)
        t3 = 0.7978845608028654 + (0.035677408136300125 * t1)
        t4 = xp.tanh(t0 * t3)
        t5 = ((10496050.996574918 * t2) * (200000.0 + (80487.0 * t1))) * t4
        t6 = t2 * (t2 * t2)
        t7 = (((-9.411505240098126e+16) * t0) + t5) + ((((-27.915456798555518) * t6) * t0) * (t4 * t4))
        t8 = (lambda v0: ((-2.0) * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t9 = xp.sigmoid(((-2.0) * t0) * t3, t8)
        t10 = (lambda v0: (2.0 * v0) * (xp.Wide.of(0.7978845608028654, -4.98465440455546e-17) + (xp.Wide.of(0.035677408136300125, -3.0875749590776575e-19) * (v0 * v0))), t0)
        t11 = xp.sigmoid((2.0 * t0) * t3, t10)
        t12 = (-4.548994945160735e-18) * (t7 + ((((55.830913597111035 * t6) * t0) * t9) * t11))
        return signal * xp.damped(t12, (4.0 * t9) * t11)

    @staticmethod
    def partial0(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.clip(x, 32.0)
        t1 = t0 * (1.5957691216057308 + (0.07135481627260025 * (t0 * t0)))
        t2 = (lambda v0: v0 * (xp.Wide.of(1.5957691216057308, -9.96930880911092e-17) + (xp.Wide.of(0.07135481627260025, -6.175149918155315e-19) * (v0 * v0))), t0)
        return xp.damped(x, xp.sigmoid(t1, t2))


class Reglu(Gate):
    key = "1eeb736fbe6cf838fbe8ce8b"
    keeps_zero = True

    @staticmethod
    def order0(xp: Primitives, x: Array, signal: Array) -> Array:
        return xp.or_nan(signal * xp.where(0.0 < x, x, xp.like(0.0, x)), x)

    @staticmethod
    def order1(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(signal * xp.where(xp.below(t0, x), xp.like(1.0, x), t0), x)

    @staticmethod
    def order2(xp: Primitives, x: Array, signal: Array) -> Array:
        return xp.or_nan(0.0 * signal, x)

    order3 = order2

    @staticmethod
    def partial0(xp: Primitives, x: Array, signal: Array) -> Array:
        t0 = xp.like(0.0, x)
        return xp.or_nan(xp.where(xp.below(t0, x), x, t0), x)


class Softmax(Row):
    key = "a93381240efa7fb2941326d2"

    @staticmethod
    def order0(xp: Primitives, x: Array, axis: int) -> Array:
        t0 = xp.exp_of_gap(x, xp.maximum(x, axis))
        return t0 / xp.total(t0, axis)

    @staticmethod
    def vjp(xp: Primitives, x: Array, upstream: Array, axis: int) -> Array:
        t0 = xp.exp_of_gap(x, xp.maximum(x, axis))
        t1 = xp.total(t0, axis)
        return ((upstream - (xp.total(upstream * t0, axis) / t1)) * t0) / t1


class LogSoftmax(Row):
    key = "5e344100f408a660d4c8fa54"

    @staticmethod
    def order0(xp: Primitives, x: Array, axis: int) -> Array:
        t0 = xp.maximum(x, axis)
        t1 = xp.gap(x, t0)
        t2 = xp.where(t1 < 0.0, xp.like(0.0, x), xp.like(1.0, x))
        t3 = (xp.total(t2, axis) - 1.0) + xp.total(xp.exp_of_gap(x, t0) - t2, axis)
        return t1 - xp.log1p(t3)

    @staticmethod
    def vjp(xp: Primitives, x: Array, upstream: Array, axis: int) -> Array:
        t0 = xp.exp_of_gap(x, xp.maximum(x, axis))
        return upstream - ((t0 / xp.total(t0, axis)) * xp.total(upstream, axis))


class Softmin(Row):
    key = "5fb031ac3f9c546ca037b7e2"

    @staticmethod
    def order0(xp: Primitives, x: Array, axis: int) -> Array:
        t0 = -x
        t1 = xp.exp_of_gap(t0, xp.maximum(t0, axis))
        return t1 / xp.total(t1, axis)

    @staticmethod
    def vjp(xp: Primitives, x: Array, upstream: Array, axis: int) -> Array:
        t0 = -x
        t1 = xp.exp_of_gap(t0, xp.maximum(t0, axis))
        t2 = xp.total(t1, axis)
        t3 = ((upstream - (xp.total(upstream * t1, axis) / t2)) * t1) / t2
        return -t3


class Sparsemax(Row):
    key = "a82ecd6d8f112b7873e14617"

    @staticmethod
    def order0(xp: Primitives, x: Array, axis: int) -> Array:
        t0 = xp.gap(x, xp.maximum(x, axis))
        t1 = t0 - xp.cutoff(t0, axis)
        return xp.where(t1 <= 0.0, xp.like(0.0, x), t1)

    @staticmethod
    def vjp(xp: Primitives, x: Array, upstream: Array, axis: int) -> Array:
        t0 = xp.gap(x, xp.maximum(x, axis))
        t1 = t0 - xp.cutoff(t0, axis)
        t2 = xp.where(t1 <= 0.0, xp.like(0.0, x), upstream)
        t3 = xp.is_positive(t1)
        return t2 - ((t3 * xp.total(t2, axis)) / xp.total(t3, axis))
