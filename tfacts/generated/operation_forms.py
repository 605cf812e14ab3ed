"""Written by `make generate` from symbolic/. Do not edit."""

from collections.abc import Sequence
from typing import Any

from tfacts.core.forms import Array, Primitives


class ClampedSwiglu:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, signal: Array, limit: Array, slope: Array, offset: Array, floor: Array) -> list[Array]:
        t0 = xp.where(limit < signal, limit, xp.where(limit < (-signal), -limit, signal))
        t1 = xp.where(limit < x, limit, xp.where(x < floor, floor, x))
        return [((offset + t0) * t1) * xp.sigmoid(slope * t1, (lambda v0, v1: v0 * v1, slope, t1))]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, signal: Array, limit: Array, slope: Array, offset: Array, floor: Array, upstream: Array) -> list[Array]:
        t0 = limit < signal
        t1 = limit < (-signal)
        t2 = offset + xp.where(t0, limit, xp.where(t1, -limit, signal))
        t3 = x < floor
        t4 = limit < x
        t5 = xp.like(0.0, x)
        t6 = xp.like(1.0, x)
        t7 = xp.where(t3 | t4, t5, t6)
        t8 = xp.where(t4, limit, xp.where(t3, floor, x))
        t9 = slope * t8
        t10 = xp.sigmoid(t9, (lambda v0, v1: v0 * v1, slope, t8))
        t11 = ((((slope * upstream) * t2) * t7) * t8) * xp.sigmoid(-t9, (lambda v0, v1: -(v0 * v1), slope, t8))
        return [(((upstream * t2) * t7) * t10) + (t11 * t10), ((upstream * xp.where(t1 | t0, t5, t6)) * t8) * t10]


class LayerNorm:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, shift: Array, epsilon: Array) -> list[Array]:
        t0 = x - xp.centre(x, axis)
        t1 = xp.total(t0, axis)
        t2 = xp.length(x, axis)
        t3 = epsilon + ((xp.total(t0 * t0, axis) - ((t1 * t1) / t2)) / t2)
        return [shift + (((t0 - (t1 / t2)) / xp.sqrt(t3)) * scale)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, shift: Array, epsilon: Array, upstream: Array) -> list[Array]:
        t0 = scale * upstream
        t1 = x - xp.centre(x, axis)
        t2 = xp.total(t0, axis)
        t3 = xp.total(t1, axis)
        t4 = xp.length(x, axis)
        t5 = epsilon + ((xp.total(t1 * t1, axis) - ((t3 * t3) / t4)) / t4)
        t6 = xp.sqrt(t5)
        t7 = 1.0 / t6
        t8 = (-(((xp.total(t0 * t1, axis) - ((t2 * t3) / t4)) * t7) / t4)) * t7
        t9 = t1 - (t3 / t4)
        return [(((t8 * t7) * t9) - ((t2 / t4) / t6)) + (t0 / t6), (t9 / t6) * upstream, upstream]


class BatchNorm:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, shift: Array, epsilon: Array) -> list[Array]:
        t0 = xp.centre(x, axis)
        t1 = x - t0
        t2 = xp.total(t1, axis)
        t3 = xp.length(x, axis)
        t4 = t2 / t3
        t5 = (xp.total(t1 * t1, axis) - ((t2 * t2) / t3)) / t3
        return [shift + (((t1 - t4) / xp.sqrt(epsilon + t5)) * scale), t0 + t4, t5]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, shift: Array, epsilon: Array, upstream: Array, upstream_mean: Array, upstream_variance: Array) -> list[Array]:
        t0 = xp.length(x, axis)
        t1 = scale * upstream
        t2 = x - xp.centre(x, axis)
        t3 = xp.total(t1, axis)
        t4 = xp.total(t2, axis)
        t5 = epsilon + ((xp.total(t2 * t2, axis) - ((t4 * t4) / t0)) / t0)
        t6 = xp.sqrt(t5)
        t7 = 1.0 / t6
        t8 = (-(((xp.total(t1 * t2, axis) - ((t3 * t4) / t0)) * t7) / t0)) * t7
        t9 = t2 - (t4 / t0)
        t10 = (upstream_mean / t0) + (((t8 * t7) + ((2.0 * upstream_variance) / t0)) * t9)
        return [(t10 - ((t3 / t0) / t6)) + (t1 / t6), (t9 / t6) * upstream, upstream]


class FrozenBatchNorm:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, mean: Array, variance: Array, scale: Array, shift: Array, epsilon: Array) -> list[Array]:
        return [shift + ((scale * (x - mean)) / xp.sqrt(epsilon + variance))]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, mean: Array, variance: Array, scale: Array, shift: Array, epsilon: Array, upstream: Array) -> list[Array]:
        t0 = scale * upstream
        t1 = xp.sqrt(epsilon + variance)
        t2 = 1.0 / t1
        t3 = x - mean
        return [t0 / t1, -(xp.total(t0, axis) / t1), t2 * (t2 * (((-0.5) * t2) * xp.total(t0 * t3, axis))), (upstream * t3) / t1, upstream]


class RmsNorm:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, epsilon: Array) -> list[Array]:
        t0 = xp.sqrt(epsilon + (xp.total(x * x, axis) / xp.length(x, axis)))
        return [(x / t0) * scale]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, scale: Array, epsilon: Array, upstream: Array) -> list[Array]:
        t0 = xp.length(x, axis)
        t1 = xp.sqrt(epsilon + (xp.total(x * x, axis) / t0))
        t2 = 1.0 / t1
        t3 = scale * upstream
        return [(x * (((-((t2 * xp.total(t3 * x, axis)) / t0)) * t2) * t2)) + (t3 / t1), (x / t1) * upstream]


class Dropout:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, rate: Array, noise: Array, addend: Array) -> list[Array]:
        return [addend + xp.where(rate <= noise, x / (1.0 - rate), xp.like(0.0, x))]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, rate: Array, noise: Array, addend: Array, upstream: Array) -> list[Array]:
        return [xp.where(rate <= noise, upstream / (1.0 - rate), xp.like(0.0, x)), upstream]


class RandomLeakyRelu:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, noise: Array, lower: Array, upper: Array) -> list[Array]:
        return [xp.where(0.0 < x, x, x * (lower + (noise * (upper - lower))))]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, noise: Array, lower: Array, upper: Array, upstream: Array) -> list[Array]:
        return [xp.where(0.0 < x, upstream, upstream * (lower + (noise * (upper - lower))))]


class MaskedSoftmax:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, mask: Array, scale: Array, fill: Array, zeroed: Array) -> list[Array]:
        t0 = xp.like(0.0, x)
        t1 = 0.0 < mask
        t2 = xp.where(t1, scale * x, fill)
        t3 = xp.exp_of_gap(t2, xp.finite_maximum(t2, axis))
        return [xp.where(xp.equal(zeroed, t0) | t1, t3 / xp.total(t3, axis), t0)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, mask: Array, scale: Array, fill: Array, zeroed: Array, upstream: Array) -> list[Array]:
        t0 = 0.0 < mask
        t1 = xp.like(0.0, x)
        t2 = xp.where(xp.equal(zeroed, t1) | t0, upstream, t1)
        t3 = xp.where(t0, scale * x, fill)
        t4 = xp.exp_of_gap(t3, xp.finite_maximum(t3, axis))
        t5 = xp.total(t4, axis)
        return [xp.where(t0, (((t2 - (xp.total(t2 * t4, axis) / t5)) * t4) / t5) * scale, t1)]


class SoftmaxDropout:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, rate: Array, noise: Array, mask: Array, scale: Array, fill: Array, zeroed: Array) -> list[Array]:
        t0 = xp.like(0.0, x)
        t1 = 0.0 < mask
        t2 = xp.where(t1, scale * x, fill)
        t3 = xp.exp_of_gap(t2, xp.finite_maximum(t2, axis))
        t4 = xp.where(xp.equal(zeroed, t0) | t1, t3 / xp.total(t3, axis), t0)
        return [xp.where(rate <= noise, t4 / (1.0 - rate), t0)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, rate: Array, noise: Array, mask: Array, scale: Array, fill: Array, zeroed: Array, upstream: Array) -> list[Array]:
        t0 = 0.0 < mask
        t1 = xp.like(0.0, x)
        t2 = upstream * xp.where(xp.equal(zeroed, t1) | t0, xp.like(1.0, x), t1)
        t3 = xp.where(rate <= noise, t2 / (1.0 - rate), t1)
        t4 = xp.where(t0, scale * x, fill)
        t5 = xp.exp_of_gap(t4, xp.finite_maximum(t4, axis))
        t6 = xp.total(t5, axis)
        return [xp.where(t0, (((t3 - (xp.total(t3 * t5, axis) / t6)) * t5) / t6) * scale, t1)]


class SparseCrossentropy:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, label: Array, smoothing: Array, mask: Array) -> list[Array]:
        t0 = 0.0 < mask
        t1 = xp.equal(label, xp.position(x, axis))
        t2 = xp.like(0.0, x)
        t3 = xp.where(t0, x, t2)
        t4 = xp.finite_maximum(t3, axis)
        t5 = xp.gap(t3, t4)
        t6 = xp.like(1.0, x)
        t7 = xp.where(t5 < 0.0, t2, t6)
        t8 = (xp.total(t7, axis) - 1.0) + xp.total(xp.exp_of_gap(t3, t4) - t7, axis)
        t9 = xp.log1p(t8)
        t10 = xp.total(xp.where(t1, t5, t2), axis) - (t9 * xp.total(xp.where(t1, t6, t2), axis))
        t11 = xp.length(x, axis)
        t12 = xp.where(0.0 < smoothing, (smoothing * (xp.total(t5, axis) - (t11 * t9))) / t11, t2)
        return [xp.where(t0, (((-1.0) + smoothing) * t10) - t12, t2)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, label: Array, smoothing: Array, mask: Array, upstream: Array) -> list[Array]:
        t0 = 0.0 < mask
        t1 = xp.length(x, axis)
        t2 = xp.like(0.0, x)
        t3 = t1 * xp.where(t0, (upstream * ((-1.0) + smoothing)) / t1, t2)
        t4 = xp.where(xp.equal(label, xp.position(x, axis)), t3, t2)
        t5 = (upstream * xp.where(0.0 < smoothing, smoothing / t1, t2)) / t1
        t6 = xp.where(t0, -t5, t2)
        t7 = xp.where(t0, x, t2)
        t8 = xp.exp_of_gap(t7, xp.finite_maximum(t7, axis))
        t9 = (t8 / xp.total(t8, axis)) * (xp.total(t4, axis) + ((t1 * t1) * t6))
        return [xp.where(t0, (t4 + (t1 * t6)) - t9, t2)]


class Crossentropy:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, target: Array, smoothing: Array) -> list[Array]:
        t0 = xp.finite_maximum(x, axis)
        t1 = xp.gap(x, t0)
        t2 = xp.where(t1 < 0.0, xp.like(0.0, x), xp.like(1.0, x))
        t3 = (xp.total(t2, axis) - 1.0) + xp.total(xp.exp_of_gap(x, t0) - t2, axis)
        t4 = xp.log1p(t3)
        t5 = xp.length(x, axis)
        t6 = (smoothing / t5) + (target * (1.0 - smoothing))
        t7 = (-((xp.total(t1, axis) - (t5 * t4)) / t5)) + (xp.total(x, axis) / t5)
        return [(t4 * xp.total(t6, axis)) - xp.total(t6 * t1, axis), t7 - xp.total(x * t6, axis)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, target: Array, smoothing: Array, upstream: Array, upstream_normalised: Array) -> list[Array]:
        t0 = 1.0 - smoothing
        t1 = (smoothing / xp.length(x, axis)) + (target * t0)
        t2 = xp.exp_of_gap(x, xp.finite_maximum(x, axis))
        t3 = (-upstream_normalised) - (upstream * (smoothing + (t0 * xp.total(target, axis))))
        return [((-(upstream * t1)) - (upstream_normalised * t1)) - ((t2 / xp.total(t2, axis)) * t3)]


class BinaryCrossentropy:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, target: Array) -> list[Array]:
        return [(target * xp.softplus(-x)) + ((1.0 - target) * xp.softplus(x))]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, target: Array, upstream: Array) -> list[Array]:
        return [(-((target * upstream) * xp.sigmoid(-x))) + ((upstream * (1.0 - target)) * xp.sigmoid(x))]


class LstmCell:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, forget: Array, candidate: Array, output: Array, carry: Array) -> list[Array]:
        t0 = (carry * xp.sigmoid(forget)) + (xp.sigmoid(x) * xp.tanh(candidate))
        return [xp.sigmoid(output) * xp.tanh(t0), t0]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, forget: Array, candidate: Array, output: Array, carry: Array, upstream: Array, upstream_new_carry: Array) -> list[Array]:
        t0 = xp.tanh(candidate)
        t1 = 4.0 * upstream
        t2 = xp.sigmoid(output)
        t3 = t1 * t2
        t4 = xp.sigmoid(forget)
        t5 = xp.sigmoid(x)
        t6 = (lambda v0, v1, v2, v3: (((-2.0) * v0) * v1) + (((-2.0) * v2) * v3), carry, t4, t5, t0)
        t7 = xp.sigmoid((((-2.0) * carry) * t4) + (((-2.0) * t5) * t0), t6)
        t8 = (lambda v0, v1, v2, v3: ((2.0 * v0) * v1) + ((2.0 * v2) * v3), carry, t4, t5, t0)
        t9 = xp.sigmoid(((2.0 * carry) * t4) + ((2.0 * t5) * t0), t8)
        t10 = ((upstream_new_carry * t0) + (((t3 * t7) * t9) * t0)) * xp.sigmoid(-x)
        t11 = (carry * upstream_new_carry) + (((((4.0 * carry) * upstream) * t2) * t7) * t9)
        t12 = (4.0 * ((upstream_new_carry * t5) + (((t3 * t5) * t7) * t9))) * xp.sigmoid((-2.0) * candidate)
        return [t10 * t5, (t11 * xp.sigmoid(-forget)) * t4, t12 * xp.sigmoid(2.0 * candidate), ((upstream * xp.sigmoid(-output)) * t2) * xp.tanh((carry * t4) + (t5 * t0)), (upstream_new_carry * t4) + ((((t1 * t4) * t2) * t7) * t9)]


class GruCell:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, reset: Array, candidate: Array, recurrent: Array, state: Array) -> list[Array]:
        t0 = xp.sigmoid(-x) * xp.tanh(candidate + (recurrent * xp.sigmoid(reset)))
        return [(state * xp.sigmoid(x)) + t0]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, reset: Array, candidate: Array, recurrent: Array, state: Array, upstream: Array) -> list[Array]:
        t0 = xp.sigmoid(-x)
        t1 = xp.sigmoid(x)
        t2 = xp.sigmoid(reset)
        t3 = ((upstream * t0) * t1) * xp.tanh(candidate + (recurrent * t2))
        t4 = ((((4.0 * recurrent) * upstream) * xp.sigmoid(-reset)) * t2) * t0
        t5 = (lambda v0, v1, v2: ((-2.0) * v0) + (((-2.0) * v1) * v2), candidate, recurrent, t2)
        t6 = xp.sigmoid(((-2.0) * candidate) + (((-2.0) * recurrent) * t2), t5)
        t7 = (lambda v0, v1, v2: (2.0 * v0) + ((2.0 * v1) * v2), candidate, recurrent, t2)
        t8 = xp.sigmoid((2.0 * candidate) + ((2.0 * recurrent) * t2), t7)
        t9 = 4.0 * upstream
        return [(((state * upstream) * t0) * t1) - t3, (t4 * t6) * t8, ((t9 * t0) * t6) * t8, (((t9 * t2) * t0) * t6) * t8, upstream * t1]


class GruReset:
    @staticmethod
    def value(xp: Primitives, axis: Sequence[int], x: Array, state: Array) -> list[Array]:
        return [state * xp.sigmoid(x)]

    @staticmethod
    def vjp(xp: Primitives, axis: Sequence[int], x: Array, state: Array, upstream: Array) -> list[Array]:
        t0 = xp.sigmoid(x)
        return [((state * upstream) * xp.sigmoid(-x)) * t0, upstream * t0]


FORMS: dict[str, Any] = {
    "3dc13067ad70d212e7b6184a": ClampedSwiglu,
    "e5cb09fad75da1b60dcfe5ca": LayerNorm,
    "b7812d1a34503a2d8cc436a5": BatchNorm,
    "088bcbf68a4c5cf5392bd8f4": FrozenBatchNorm,
    "6cbc4c93e907e89f135e8763": RmsNorm,
    "5e0ab83cb1578ee7909d9bef": Dropout,
    "5087f4f17705e47b99d1f194": RandomLeakyRelu,
    "cfde2f87026b2fed30d95705": MaskedSoftmax,
    "e486f9d53cb5a8afa7a66db7": SoftmaxDropout,
    "69a231f5a5b242296eb27942": SparseCrossentropy,
    "685fa8cd034b7dddf13d6d5b": Crossentropy,
    "077a113fee50e431624289b5": BinaryCrossentropy,
    "df5ec8469b068ecef2ba3798": LstmCell,
    "6e7296c97c4b156ff7db8297": GruCell,
    "83f46e10f34ab06d3ea04964": GruReset,
}
