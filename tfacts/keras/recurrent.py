"""Runs the loops of Keras's LSTM and GRU layers as one native op each way."""

import inspect
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import standard_operations
from tfacts.backends.tensorflow.graph.regions.loop_marking import Loop, Settings
from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.core import binaries
from tfacts.generated import operations
from tfacts.keras import interception, probe, state

type CellClass = type[keras.layers.Layer]

_CELLS = {"lstm": keras.layers.LSTMCell, "gru": keras.layers.GRUCell}
# What a subclass may replace to compute something else.
_METHODS = ("__call__", "call", "_compute_carry_and_output", "_compute_carry_and_output_fused")


def trace_loop(layer: keras.layers.RNN, stock: Callable[[], Any]) -> Any:
    """Calls `stock`, the layer's own `inner_loop`, and marks its loop if the native op suits."""
    what = next((name for name, kind in _CELLS.items() if isinstance(layer.cell, kind)), None)
    if what is None:
        return stock()
    reason = _why_unsuited(layer, _CELLS[what])
    # If Keras's loop is kept, the activations inside it may still run on kernels.
    with nullcontext() if reason else state.suspended():
        results = stock()

    def mark() -> None:
        if reason:
            raise Unsuited(reason)
        _mark(layer, _CELLS[what], *results[1:])

    interception.after_tracing(what, mark)
    return results


def _why_unsuited(layer: keras.layers.RNN, kind: CellClass) -> str:
    cell = layer.cell
    if interception.overrides(cell, kind, *_METHODS):
        return "its cell has a step of its own"
    if (cell.activation, cell.recurrent_activation) != (
        keras.activations.tanh,
        keras.activations.sigmoid,
    ):
        return "its activations are not tanh and sigmoid"
    if layer.unroll:
        return "it is unrolled"
    if cell.compute_dtype == "float64":
        return "it computes in float64"
    # On other processors, oneDNN's matrix product is a slow, plain loop.
    if binaries.isa not in ("avx2", "avx512") or not binaries.core.has_sgemm():
        return "this TensorFlow offers no fast matrix product"
    return ""


def _mark(layer: keras.layers.RNN, kind: CellClass, outputs: tf.Tensor, states: Any) -> None:
    interception.check_traced(outputs)
    cell = layer.cell
    names = ("kernel", "recurrent_kernel", "bias")[: 2 + bool(cell.use_bias)]
    weights = [interception.variable_of(inspect.getattr_static(cell, name)) for name in names]
    if outputs.op.type != "Transpose":
        raise Unsuited(probe.DIFFERS)
    if kind is keras.layers.LSTMCell:
        name = "LSTM"
    else:
        name = "GRU_RESET_AFTER" if cell.reset_after else "GRU_RESET_BEFORE"
    settings = Settings(
        name,
        zeroes_masked=bool(layer.zero_output_for_mask),
        returns_steps=bool(layer.return_sequences),
        features=cell.kernel.shape[0],
        units=cell.recurrent_kernel.shape[0],
    )
    dropout = getattr(cell, "_dropout_mask", None)
    masks = tf.nest.flatten([dropout, getattr(cell, "_recurrent_dropout_mask", None)])
    if not all(mask is None or tf.is_symbolic_tensor(mask) for mask in masks):
        raise Unsuited("its cell still holds a dropout mask from an eager call")
    if isinstance(dropout, list):  # one for each gate, which `Loop` refuses if they are read
        dropout = None
    loop = Loop(outputs.op.inputs[0], tf.nest.flatten(states), weights, dropout, settings)
    if not _is_the_formula(kind, kind.call, name, cell.implementation):  # type: ignore[arg-type]
        raise Unsuited(probe.DIFFERS)
    loop.mark()


@cache
def _is_the_formula(
    kind: CellClass, call: Callable[..., Any], name: str, implementation: int
) -> bool:
    """Compares one step of a small stock cell with what the native loop would compute."""
    random = np.random.default_rng(0)

    def numbers(*shape: int) -> np.ndarray:
        return random.uniform(-1, 1, shape).astype(np.float32)

    def compare() -> bool:
        options = {} if name == "LSTM" else {"reset_after": name == "GRU_RESET_AFTER"}
        cell = kind(
            2,
            kernel_initializer="zeros",  # so that no random number is drawn
            recurrent_initializer="zeros",
            seed=0,
            dtype="float32",
            implementation=implementation,
            **options,
        )
        x, states = numbers(4, 3), list(numbers(2 if name == "LSTM" else 1, 4, 2))
        cell.build(x.shape)
        cell.set_weights(weights := [numbers(*weight.shape) for weight in cell.weights])
        output, new = call(cell, tf.constant(x), list(map(tf.constant, states)))
        ours = _step(name, x, states, *weights)
        return bool(probe.agree([output, *new], [ours[0], *ours]).all())

    return probe.apart(compare)


def _step(
    name: str,
    x: np.ndarray,
    states: list[np.ndarray],
    kernel: np.ndarray,
    recurrent: np.ndarray,
    bias: np.ndarray,
) -> list[np.ndarray]:
    """The new states, from the catalog's cells on standard ops."""

    def cell(operation: Any, *operands: np.ndarray | float) -> list[np.ndarray]:
        named = dict(zip(operation.operand_names, operands, strict=True))
        return [y.numpy() for y in standard_operations.value(operation, named, [-1]).values()]

    h = states[0]
    if name == "LSTM":
        gates = np.split(x @ kernel + h @ recurrent + bias, 4, axis=1)
        return cell(operations.lstm_cell, *gates, states[1])
    bias, inner_bias = bias if name == "GRU_RESET_AFTER" else (bias, 0)
    update, reset, candidate = np.split(x @ kernel + bias, 3, axis=1)
    inner = np.split(h @ recurrent + inner_bias, 3, axis=1)
    update, reset = update + inner[0], reset + inner[1]
    if name == "GRU_RESET_AFTER":
        return cell(operations.gru_cell, update, reset, candidate, inner[2], h)
    candidate += cell(operations.gru_reset, reset, h)[0] @ np.split(recurrent, 3, axis=1)[2]
    return cell(operations.gru_cell, update, reset, candidate, 0.0, h)
