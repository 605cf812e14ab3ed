"""Runs Keras's own activation functions on the kernels."""

import inspect
import numbers
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import eager, operands, private_tf
from tfacts.backends.tensorflow.graph.regions import notes, private
from tfacts.backends.tensorflow.graph.regions.marking import (
    OVERRIDDEN,
    Region,
    Unsuited,
    ends_operation,
)
from tfacts.backends.tensorflow.ops import configured, without_limits, working_dtype
from tfacts.core.entry import Entry, check_broadcast
from tfacts.core.forms import Forms, Gate
from tfacts.generated import entries
from tfacts.keras import gates, interception, probe, state

type Stock = Callable[..., Any]

# The ops whose gradients an explainer would replace.
_NONLINEAR = (
    "Relu", "Relu6", "LeakyRelu", "Elu", "Selu", "Sigmoid", "Tanh", "Softplus", "Softsign", "Exp",
    "Expm1", "Erfc", "Sqrt", "Pow", "Softmax", "LogSoftmax", "Maximum", "Minimum", "SelectV2",
    "Mul",
)  # fmt: skip

# TensorFlow fuses these into the matrix product or convolution before them, at almost no cost.
_FUSED = ("leaky_relu", "elu", "tanh", "sigmoid")
_MISH_SCOPE = f"{notes.MISH_SCOPE}{entries.mish.variants[None].general.key}."
_PRODUCTS = ("MatMul", "Conv2D", "DepthwiseConv2dNative")


@dataclass(frozen=True)
class Plan:
    """The kernel for a Keras function with given arguments."""

    op: type[Forms]
    parameters: tuple[float, ...] = ()
    kinks: probe.Kinks = ()
    axis: int | None = None  # None if it is elementwise


def call(entry: Entry, stock: Stock, x: Any, args: tuple[Any, ...], named: dict[str, Any]) -> Any:
    """Replaces `stock(x, ...)`: by a kernel in eager code, or by marked ops in a trace."""
    x = _as_tensor(x)

    def plan() -> Plan:
        arguments = (args, tuple(named.items()))
        if not all(isinstance(value, _PLAIN) for value in (*args, *named.values())):
            raise Unsuited("its arguments are not plain numbers")
        found = _plan(entry, stock, x.dtype, *arguments)
        if isinstance(found, str):
            raise Unsuited(found)
        return found

    if eager.is_ready(x):
        try:
            y = _run(plan, x)
        except Unsuited as reason:
            interception.note(entry.name, str(reason))
        else:
            interception.note(entry.name)
            if entry.keeps_logits:
                private_tf.attach_logits(y, x)
            return y
    is_named = entry is entries.mish and not private_tf.is_exporting()
    scope = tf.name_scope(_MISH_SCOPE) if is_named else nullcontext()
    with scope, state.suspended():  # some of Keras's activations call others
        y = stock(x, *args, **named)
    if not tf.executing_eagerly():
        interception.after_tracing(entry.name, lambda: _mark(entry.name, plan, [x], y))
        gates.note_sigmoid(y)
    return y


def call_prelu(stock: Stock, layer: keras.layers.PReLU, x: Any) -> Any:
    """Replaces the `call` of Keras's PReLU layer, in the same way as `call`."""

    def weights() -> list[tf.Variable]:
        return [interception.variable_of(layer.alpha)]

    def plan() -> Plan:
        (alpha,) = weights()
        if alpha.dtype != working_dtype(x):
            raise Unsuited("its weight is not a variable of at least 32 bits")
        try:
            check_broadcast("alpha", alpha.shape, x.shape)
        except ValueError:
            raise Unsuited("its weight is larger than its input") from None
        return _prelu_plan(stock)

    if eager.is_ready(x):
        try:
            y = _run(plan, x, weights())
        except Unsuited as reason:
            interception.note("prelu", str(reason))
        else:
            interception.note("prelu")
            return y
    with state.suspended():
        y = stock(layer, x)
    if not tf.executing_eagerly():
        interception.after_tracing("prelu", lambda: _mark("prelu", plan, [x, *weights()], y))
    return y


_PLAIN = (numbers.Real, np.bool_, type(None))


def _as_tensor(x: Any) -> Any:
    is_array = isinstance(x, np.ndarray) and x.dtype.kind == "f"
    is_variable = isinstance(x, (keras.Variable, tf.Variable))
    return tf.convert_to_tensor(x) if is_array or is_variable else x


@lru_cache(maxsize=1024)
def _plan(
    entry: Entry, stock: Stock, dtype: tf.DType, args: tuple[Any, ...], named: tuple[Any, ...]
) -> Plan | str:
    """The kernel for these arguments, or the reason why there is none."""
    try:
        bound = inspect.signature(stock).bind(None, *args, **dict(named))
        bound.apply_defaults()
        given = bound.arguments
        values = [given.get(parameter.name, parameter.default) for parameter in entry.parameters]
        op, parameters = entry.select(values, given[entry.option] if entry.option else None)
    except (TypeError, ValueError) as error:
        return str(error)
    try:
        ours = partial(_standard, op, parameters)
        if "axis" not in given:
            kinks = probe.kinks_that_differ(
                lambda x: stock(x, *args, **dict(named)), ours, parameters
            )
            return Plan(op, _as_keras_rounds(parameters, dtype), kinks)
        if not isinstance(given["axis"], numbers.Integral):
            return "it has no single axis"
        probe.check_rows(stock, ours)
        row = op if issubclass(op, Gate) else without_limits(op)  # type: ignore[arg-type]
        return Plan(row, axis=int(given["axis"]))
    except Unsuited as reason:
        return str(reason)


@lru_cache
def _prelu_plan(stock: Stock) -> Plan:
    op, layer = entries.prelu.variants[None].general, SimpleNamespace(alpha=0.25)
    ours = partial(_standard, op, [layer.alpha])
    kinks = probe.kinks_that_differ(partial(stock, layer), ours, ())
    if any(slope for _, slope in kinks):  # it may be a multiple of alpha
        raise Unsuited(probe.DIFFERS)
    return Plan(op, kinks=kinks)


def _standard(op: type[Forms], parameters: Sequence[float], x: tf.Tensor) -> tf.Tensor:
    """The formula on standard ops, so that a probe does not count as a kernel's call."""
    formula = configured(op, 1, len(parameters))
    constants = [tf.constant(value, x.dtype) for value in parameters]

    @tf.custom_gradient
    def function(x: tf.Tensor) -> tuple[tf.Tensor, Callable[[tf.Tensor], tf.Tensor]]:
        value = formula.plain(0, [x, *constants])[0]
        return value, lambda upstream: formula.plain(1, [x, *constants, upstream])[0]

    return function(x)


def _as_keras_rounds(parameters: Sequence[float], dtype: tf.DType) -> tuple[float, ...]:
    """Rounds parameters to the input's dtype, so a threshold splits 16-bit inputs as in Keras."""
    return tuple(float(dtype.as_numpy_dtype(value)) for value in parameters)


def _axis(plan: Plan, x: tf.Tensor) -> int:
    """The axis, counted from the end. A bad one is left for Keras to complain of."""
    shape = private_tf.shape_of(x)
    if plan.axis is None or (shape is None and plan.axis == -1):
        return -1
    if shape is None or not -len(shape) <= plan.axis < len(shape):
        raise Unsuited("its axis is out of range")
    if (length := shape[plan.axis]) == 0 or (issubclass(plan.op, Gate) and (length or 1) % 2):
        raise Unsuited("its axis has the wrong length")
    return plan.axis % len(shape) - len(shape)


def _run(make_plan: Callable[[], Plan], x: tf.Tensor, weights: Sequence[Any] = ()) -> tf.Tensor:
    """Runs an eager call on a kernel, or raises Unsuited."""
    situation = private_tf.eager_situation(x)
    if situation is None:
        raise Unsuited("a debugger is watching its ops")
    interception.check_eager(situation[2])
    is_taped = not private_tf.is_tapeless()
    if is_taped and private.has_foreign_gradient(_NONLINEAR):
        raise Unsuited(OVERRIDDEN)
    plan = make_plan()
    if is_taped and plan.kinks:
        raise Unsuited("in eager code, Keras's own ops give its slope at a kink")
    tensors = [operands.constant(value, working_dtype(x)) for value in plan.parameters]
    tensors += map(tf.convert_to_tensor, weights)
    op = configured(plan.op, 1, len(tensors), bool(weights), _axis(plan, x))
    if not op.is_native:
        raise Unsuited("there are no native kernels")
    return op(x, *tensors)


def _mark(name: str, make_plan: Callable[[], Plan], inputs: Sequence[Any], y: Any) -> None:
    """Marks the ops that Keras has just traced as a region, or raises Unsuited."""
    interception.check_traced(y)
    x = inputs[0]
    if not isinstance(x, tf.Tensor) or x.dtype != y.dtype:
        raise Unsuited("its input is not floating-point")
    region = Region(inputs, [y])
    plan = make_plan()
    is_fused = plan.op.is_fused and not ends_operation(region.operands[0])
    if is_fused or (name in _FUSED and _follows_product(region.operands[0])):
        raise Unsuited("TensorFlow's own op is faster")
    settings = {"kernel": plan.op.key, "axis": _axis(plan, x), "parameters": plan.parameters}
    region.mark_value("activation", settings)
    # TensorFlow takes such a gradient from the value in one op, and need not hold x for it.
    if not (plan.op.is_frugal and len(region.ops) == 1):
        region.mark_gradient("activation", settings, partial(_at_kinks, plan.kinks))


def _follows_product(x: tf.Tensor) -> bool:
    return x.op.type in ("BiasAdd", "AddV2") and x.op.inputs[0].op.type in _PRODUCTS


def _at_kinks(kinks: probe.Kinks, x: tf.Tensor, upstream: tf.Tensor, found: tf.Tensor) -> tf.Tensor:
    """The gradient, with Keras's slope wherever the formula takes the other side of a kink."""
    for place, slope in kinks:
        found = tf.where(
            tf.equal(x, place), slope * upstream if slope else tf.zeros((), x.dtype), found
        )
    return found
