"""Finds attention's masked softmax in a trace. The plugin folds in its scale and its dropout."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.generated import operations as catalog
from tfacts.keras import interception, operations, probe, state

type Stock = Callable[..., Any]

_SCORES_RANK = 4  # batch, head, query and key


def trace_layer(stock: Stock, layer: Any, x: Any, mask: Any) -> Any:
    """Traces a `Softmax` layer. One that is unlike attention's is marked as an activation."""
    rank = x.shape.rank if isinstance(x, tf.Tensor) else None
    axes = layer.axis if isinstance(layer.axis, (list, tuple)) else [layer.axis]
    if not rank or list(axes) not in ([-1], [rank - 1]) or (mask is None and rank < _SCORES_RANK):
        return stock(layer, x, mask)
    with state.suspended():
        y = stock(layer, x, mask)
    interception.after_tracing("softmax", lambda: _mark_layer(y, mask is not None))
    return y


def trace_softmax(scores: tf.Tensor, axis: int) -> tf.Tensor:
    """For the softmax inside `dot_product_attention`, which has just masked the scores."""
    y = tf.nn.softmax(scores, axis)
    interception.after_tracing("softmax", lambda: _mark(y, y, scores.op.type == "SelectV2"))
    return y


def _mark_layer(y: tf.Tensor, is_masked: bool) -> None:
    _mark(y, operations.follow(y, [("SelectV2", 1)] * is_masked), is_masked)


def _mark(y: tf.Tensor, softmax: tf.Tensor, is_masked: bool) -> None:
    """Marks a masked softmax, reading its settings from the ops. `y` may be zeroed by the mask."""
    x = scores = operations.follow(softmax, [("Softmax", 0)])
    operands: dict[str, Any] = {}
    if is_masked:
        mask, x, fill = (operations.follow(scores, [("SelectV2", j)]) for j in range(3))
        is_zeroed = y is not softmax
        if is_zeroed and (y.op.inputs[0] is not mask or _number(y.op.inputs[2]) != 0):
            raise Unsuited(probe.DIFFERS)
        if x.shape.rank is None or not x.shape.is_compatible_with(y.shape):
            raise Unsuited("its mask is larger than its scores")
        if any(size == 1 != other for size, other in zip(x.shape, y.shape, strict=True)):
            raise Unsuited("its mask may be larger than its scores")
        operands = {"mask": mask, "fill": _number(fill), "zeroed": float(is_zeroed)}
    held = [y, operands["mask"]] if is_masked else [y]
    operands["x"] = x
    operations.mark(
        catalog.masked_softmax, operands, {"y": y}, [-1], builder="from value", held=held
    )


def _number(tensor: tf.Tensor) -> float:
    value = tf.get_static_value(tensor)
    if value is None or value.ndim:
        raise Unsuited(probe.DIFFERS)
    return float(value)
