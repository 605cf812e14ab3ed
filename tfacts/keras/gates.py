"""Finds a clamped SwiGLU in a trace, as in GPT-OSS. The plugin finds the plain gates by itself."""

import math
from functools import partial

import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.generated import operations as catalog
from tfacts.keras import interception, operations, probe, state


def note_sigmoid(y: object) -> None:
    """Remembers a sigmoid until its layer's call ends, when the ops after it have been traced."""
    if isinstance(y, tf.Tensor) and y.op.type == "Sigmoid" and state.thread.layer is not None:
        product = y.op.inputs[0].op
        if product.type == "Mul" and {t.op.type for t in product.inputs} & {"Maximum", "Minimum"}:
            state.thread.sigmoids += (y,)


def mark_noted() -> None:
    waiting, state.thread.sigmoids = state.thread.sigmoids, ()
    for sigmoid in waiting:
        if sigmoid.graph is tf.compat.v1.get_default_graph():
            interception.after_tracing("clamped_swiglu", partial(_mark, sigmoid))


def _mark(sigmoid: tf.Tensor) -> None:
    gate, slope = _apart(sigmoid.op.inputs[0], "Mul", math.nan)
    swish, factor = _product_of(sigmoid)
    y, shifted = _product_of(swish)
    clamped, offset = _apart(shifted, "AddV2", 0.0)
    (x, floor, limit), (signal, *bounds) = _unclamped(gate), _unclamped(clamped)
    if factor is not gate or bounds != [-limit, limit] or not floor <= limit < math.inf:
        raise Unsuited(probe.DIFFERS)
    are_halves = x.op.inputs and signal.op.inputs and signal.op.inputs[0] is x.op.inputs[0]
    if not x.shape.rank or x.shape != signal.shape or not (are_halves or None not in x.shape):
        raise Unsuited("its gate and its signal may differ in shape")
    numbers = {"limit": limit, "slope": slope, "offset": offset, "floor": floor}
    operations.mark(catalog.clamped_swiglu, {"x": x, "signal": signal, **numbers}, {"y": y}, [-1])


def _product_of(tensor: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The product that alone reads the tensor, and its other factor."""
    readers = tensor.consumers()
    if len(readers) != 1 or readers[0].type != "Mul":
        raise Unsuited(probe.DIFFERS)
    one, two = readers[0].inputs
    return readers[0].outputs[0], two if one is tensor else one


def _apart(tensor: tf.Tensor, kind: str, otherwise: float) -> tuple[tf.Tensor, float]:
    """The two inputs, if this kind of op made the tensor from another and a number."""
    if tensor.op.type == kind:
        one, two = tensor.op.inputs
        # At a tie, TensorFlow gives the gradient of a minimum or a maximum to the first input.
        for other, constant in [(one, two), *[(two, one)] * (kind in ("Mul", "AddV2"))]:
            if constant.op.type == "Const" and constant.shape.rank == 0:
                return other, float(tf.get_static_value(constant))
    return tensor, otherwise


def _unclamped(tensor: tf.Tensor) -> tuple[tf.Tensor, float, float]:
    capped, lower = _apart(tensor, "Maximum", -math.inf)
    x, upper = _apart(capped, "Minimum", math.inf)
    return x, lower, upper
