"""Written by `make generate` from symbolic/. Do not edit."""

from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow import standard as s  # noqa: F401
from tfacts.backends.tensorflow import statistics as rows
from tfacts.backends.tensorflow.standard import Tensor


class LayerNorm:
    @staticmethod
    def value(axis: rows.Axes, x: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor) -> list[Tensor]:
        t0 = x - rows.centre(x, axis)
        t1 = rows.total(t0, axis)
        t2 = rows.length(x, axis)
        t3 = epsilon + ((rows.total(t0 * t0, axis) - ((t1 * t1) / t2)) / t2)
        return [shift + (((t0 - (t1 / t2)) / tf.sqrt(t3)) * scale)]

    @staticmethod
    def vjp(axis: rows.Axes, x: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor, upstream: Tensor) -> list[Tensor]:
        t0 = scale * upstream
        t1 = x - rows.centre(x, axis)
        t2 = rows.total(t0, axis)
        t3 = rows.total(t1, axis)
        t4 = rows.length(x, axis)
        t5 = epsilon + ((rows.total(t1 * t1, axis) - ((t3 * t3) / t4)) / t4)
        t6 = tf.sqrt(t5)
        t7 = 1.0 / t6
        t8 = -(((rows.total(t0 * t1, axis) - ((t2 * t3) / t4)) * t7) / t4)
        t9 = t1 - (t3 / t4)
        return [((((t8 * t7) * t7) * t9) - ((t2 / t4) / t6)) + (t0 / t6), (t9 / t6) * upstream, upstream]


class BatchNorm:
    @staticmethod
    def value(axis: rows.Axes, x: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor) -> list[Tensor]:
        t0 = rows.centre(x, axis)
        t1 = x - t0
        t2 = rows.total(t1, axis)
        t3 = rows.length(x, axis)
        t4 = t2 / t3
        t5 = (rows.total(t1 * t1, axis) - ((t2 * t2) / t3)) / t3
        return [shift + (((t1 - t4) / tf.sqrt(epsilon + t5)) * scale), t0 + t4, t5]

    @staticmethod
    def vjp(axis: rows.Axes, x: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor, upstream: Tensor, upstream_mean: Tensor, upstream_variance: Tensor) -> list[Tensor]:
        t0 = rows.length(x, axis)
        t1 = scale * upstream
        t2 = x - rows.centre(x, axis)
        t3 = rows.total(t1, axis)
        t4 = rows.total(t2, axis)
        t5 = epsilon + ((rows.total(t2 * t2, axis) - ((t4 * t4) / t0)) / t0)
        t6 = tf.sqrt(t5)
        t7 = 1.0 / t6
        t8 = -(((rows.total(t1 * t2, axis) - ((t3 * t4) / t0)) * t7) / t0)
        t9 = t2 - (t4 / t0)
        t10 = (upstream_mean / t0) + ((((t8 * t7) * t7) + ((2.0 * upstream_variance) / t0)) * t9)
        return [(t10 - ((t3 / t0) / t6)) + (t1 / t6), (t9 / t6) * upstream, upstream]


class FrozenBatchNorm:
    @staticmethod
    def value(axis: rows.Axes, x: Tensor, mean: Tensor, variance: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor) -> list[Tensor]:
        return [shift + ((scale * (x - mean)) / tf.sqrt(epsilon + variance))]

    @staticmethod
    def vjp(axis: rows.Axes, x: Tensor, mean: Tensor, variance: Tensor, scale: Tensor, shift: Tensor, epsilon: Tensor, upstream: Tensor) -> list[Tensor]:
        t0 = scale * upstream
        t1 = tf.sqrt(epsilon + variance)
        t2 = 1.0 / t1
        t3 = x - mean
        return [t0 / t1, -(rows.total(t0, axis) / t1), t2 * (t2 * (((-0.5) * t2) * rows.total(t0 * t3, axis))), (upstream * t3) / t1, upstream]


class RmsNorm:
    @staticmethod
    def value(axis: rows.Axes, x: Tensor, scale: Tensor, epsilon: Tensor) -> list[Tensor]:
        t0 = tf.sqrt(epsilon + (rows.total(x * x, axis) / rows.length(x, axis)))
        return [(x / t0) * scale]

    @staticmethod
    def vjp(axis: rows.Axes, x: Tensor, scale: Tensor, epsilon: Tensor, upstream: Tensor) -> list[Tensor]:
        t0 = rows.length(x, axis)
        t1 = tf.sqrt(epsilon + (rows.total(x * x, axis) / t0))
        t2 = 1.0 / t1
        t3 = scale * upstream
        return [(x * (((-((t2 * rows.total(t3 * x, axis)) / t0)) * t2) * t2)) + (t3 / t1), (x / t1) * upstream]


OPS: dict[str, Any] = {
    "e5cb09fad75da1b60dcfe5ca": LayerNorm,
    "b7812d1a34503a2d8cc436a5": BatchNorm,
    "088bcbf68a4c5cf5392bd8f4": FrozenBatchNorm,
    "6cbc4c93e907e89f135e8763": RmsNorm,
}
