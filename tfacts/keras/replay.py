"""Runs a region's traced arithmetic again on sample inputs, so that a probe can judge it.

Calling someone's layer again would not do: its arguments or its state may send it another way.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Region, Unsuited

DIFFERS = "it computes something else"

# All are smooth. A clip or a branch could agree on every sample, and differ beyond them.
_ELEMENTWISE: dict[str, Callable[..., tf.Tensor]] = {
    "AddV2": tf.add, "Sub": tf.subtract, "Mul": tf.multiply, "RealDiv": tf.divide, "Pow": tf.pow,
    "Square": tf.square, "Sqrt": tf.sqrt, "Rsqrt": tf.math.rsqrt, "Reciprocal": tf.math.reciprocal,
    "Identity": tf.identity, "Cast": tf.identity,
}  # fmt: skip
_REDUCTIONS = {"Mean": tf.reduce_mean, "Sum": tf.reduce_sum}


class Step(NamedTuple):
    op: str
    inputs: tuple[int, ...]  # places among the operands, and then the results of the steps
    setting: Hashable = None  # a constant's value, or whether a reduction keeps its axes


def record(region: Region) -> tuple[Step, ...]:
    """The region's ops, in a form that is equal for layers that compute alike."""
    tensors = [*region.operands, *(op.outputs[0] for op in region.ops)]
    places = {tensor.name: place for place, tensor in enumerate(tensors)}
    settings = list(map(_setting, region.ops))
    return tuple(
        Step(op.type, tuple(places[tensor.name] for tensor in op.inputs), setting)
        for op, setting in zip(region.ops, settings, strict=True)
    )


def _setting(op: tf.Operation) -> Hashable:
    if op.type in _REDUCTIONS:
        return bool(op.get_attr("keep_dims"))
    if op.type == "Const" and op.outputs[0].shape in ([], [1]):
        return float(tf.get_static_value(op.outputs[0]).item())
    if op.type in _ELEMENTWISE and op.outputs[0].dtype.is_floating:
        return None
    raise Unsuited(DIFFERS)


def run(steps: tuple[Step, ...], *operands: tf.Tensor) -> tf.Tensor:
    """The last step's result. All is in float32."""
    values: list[Any] = list(operands)
    for op, places, setting in steps:
        inputs = [values[place] for place in places]
        if op in _REDUCTIONS:
            values.append(_REDUCTIONS[op](inputs[0], int(inputs[1]), setting))
        else:
            values.append(tf.constant(setting) if op == "Const" else _ELEMENTWISE[op](*inputs))
    return values[-1]
