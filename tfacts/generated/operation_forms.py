"""Written by `make generate` from symbolic/. Do not edit."""

from collections.abc import Sequence
from typing import Any

from tfacts.core.forms import Array, Primitives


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
    "e5cb09fad75da1b60dcfe5ca": LayerNorm,
    "b7812d1a34503a2d8cc436a5": BatchNorm,
    "088bcbf68a4c5cf5392bd8f4": FrozenBatchNorm,
    "6cbc4c93e907e89f135e8763": RmsNorm,
    "df5ec8469b068ecef2ba3798": LstmCell,
    "6e7296c97c4b156ff7db8297": GruCell,
    "83f46e10f34ab06d3ea04964": GruReset,
}
