"""Marks the convolutions in a trace, so that the plugin may give them to faster TensorFlow ops."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.backends.tensorflow.graph.regions import marking
from tfacts.backends.tensorflow.graph.regions.marking import Region, Unsuited
from tfacts.keras import interception

_MOST_STEPS = 4  # from a convolution's result back to its weights


def trace(stock: Callable[..., Any], x: Any, kernel: Any, *settings: Any) -> Any:
    """Calls `stock` and marks its ops. `settings` are strides, padding, format and dilation."""
    is_grouped = stock.__name__ == "conv" and _has_one_channel_per_group(x, kernel)
    if is_grouped and not private_tf.is_exporting():
        # Keras would read the weights inside a compiled function, which could not be removed.
        kernel = tf.convert_to_tensor(kernel)
    y = stock(x, kernel, *settings)
    if is_grouped:
        interception.after_tracing(
            "grouped convolution", lambda: _mark_grouped(y, x, kernel, *settings)
        )
    interception.after_tracing(None, lambda: _allow_better_ops(y))
    return y


def _has_one_channel_per_group(x: Any, kernel: Any) -> bool:
    if not isinstance(x, tf.Tensor) or not isinstance(kernel, (tf.Tensor, keras.Variable)):
        return False
    return x.shape.rank == 4 and tuple(kernel.shape or ())[2:3] == (1,) and (x.shape[3] or 1) > 1


def _allow_better_ops(y: tf.Tensor) -> None:
    """Puts the note on the read of the weights, which survives if the convolution is fused."""
    found = [y.op]
    for _ in range(_MOST_STEPS):
        found = [tensor.op for op in found for tensor in op.inputs]
        for op in found:
            if op.type == "ReadVariableOp":
                return marking.allow_better_convolutions(op)
    return marking.allow_better_convolutions(y.op)


def _mark_grouped(
    y: tf.Tensor, x: tf.Tensor, kernel: Any, strides: Any, padding: str, layout: Any, dilation: Any
) -> None:
    """Marks a convolution with one channel per group. Keras runs it by XLA, but it is depthwise."""
    interception.check_traced(y)
    strides, dilation = ([v] * 2 if isinstance(v, int) else list(v) for v in (strides, dilation))
    if (layout or keras.config.image_data_format()) != "channels_last" or y.dtype != tf.float32:
        raise Unsuited("it is not in float32 with its channels last")
    if dilation != [1, 1] or len(strides) != 2 or strides[0] != strides[1]:
        raise Unsuited("it is dilated, or its strides differ")
    if y.op.type != "PartitionedCall" or not kernel.shape.is_fully_defined():
        raise Unsuited("Keras does not compute it in the expected way")
    height, width, _, filters = kernel.shape
    keeps_shape = padding.upper() == "SAME" and strides == [1, 1] and filters == x.shape[3]
    if not (keeps_shape or x.shape[0]):
        raise Unsuited("oneDNN would give an empty batch the wrong shape")
    settings = {
        "filter": [height, width, x.shape[3], filters // x.shape[3]],
        "strides": [1, *map(int, strides), 1],
        "padding": padding.upper(),
    }
    region = Region([x, kernel], [y])
    region.mark_value("depthwise", settings)
    region.mark_gradient("depthwise", settings)
