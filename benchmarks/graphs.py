"""One activation in `tf.function`, forward plus backward, against stock Keras."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import tensorflow as tf

import tfacts
from tfacts.backends.tensorflow.ops import op_of
from tfacts.backends.tensorflow.private_tf import with_body
from tfacts.generated import entries

from .cases import INPUTS, SHAPES, Case, cases, draw, upstream
from .timing import Contender, Row, check_agreement, check_native, race, race_copies

_CORE = ("sigmoid", "tanh", "elu", "selu", "gelu", "gelu_tanh", "softmax", "prelu")
_CLOSE = 1.2  # a short race cannot tell 5% apart, so a close one is run again
_CLOSE_COPIES, _CLOSE_ROUNDS = 5, 11
_EAGER_ROUNDS = 21
_TOLERANCES = {"float64": 1e-3, "float16": 3e-2, "bfloat16": 2e-1}
_LIBRARY = {
    **vars(tf.math),
    "where": lambda holds, a, b, x: tf.where(holds, tf.cast(a, x.dtype), tf.cast(b, x.dtype)),
}


def in_keras(case: Case) -> Callable[..., Any]:
    if hasattr(keras.activations, case.function):
        return partial(getattr(keras.activations, case.function), **case.arguments)
    if case.name == "softmin":
        return lambda x: keras.activations.softmax(-x)
    if case.is_gate:
        op = getattr(entries, case.function).select((), case.arguments.get("approximate"))[0]
        return lambda x: op_of(op).stock(*tf.split(x, 2, -1)[::-1])
    return case.composed(_LIBRARY)


def step(function: Any, xla: bool = False) -> Any:
    """The value and the gradients, of a layer's weights too."""

    @tf.function(jit_compile=xla, autograph=False)
    def both(x: Any, g: Any) -> Any:
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = function(x)
        weights = [weight.value for weight in getattr(function, "weights", [])]
        return y, *tape.gradient(y, [x, *weights], g, tf.UnconnectedGradients.ZERO)

    return both


def _slopes(library: Any, shape: tuple[int, ...], shared_axes: Any = None) -> Any:
    layer = library.layers.PReLU(
        keras.initializers.Constant(0.25), shared_axes=shared_axes, autocast=False
    )
    layer.build(shape)
    return layer


def _pair(case: Case, shape: tuple[int, ...]) -> tuple[Any, Any]:
    if case.name == "prelu":
        return _slopes(tfacts, shape), _slopes(keras, shape)
    return partial(getattr(tfacts.activations, case.function), **case.arguments), in_keras(case)


def compete(
    cell: str,
    steps: dict[str, Any],
    x: Any,
    g: Any,
    tolerance: float = 1e-3,
    native: bool = True,
    others: dict[str, Contender] | None = None,
) -> dict[str, float]:
    contenders: dict[str, Contender] = {name: partial(run, x, g) for name, run in steps.items()}
    contenders |= others or {}
    if native:
        check_native(cell, contenders["tfacts"])
    check_agreement(cell, {name: run() for name, run in contenders.items()}, tolerance)
    times = race(contenders)
    ours, stock, *_ = times.values()
    if stock / ours >= _CLOSE:
        return times

    def traced_again() -> dict[str, Contender]:
        again = {who: with_body(run, run.python_function) for who, run in steps.items()}
        return contenders | {who: partial(run, x, g) for who, run in again.items()}

    return race_copies([traced_again() for _ in range(_CLOSE_COPIES)], _CLOSE_ROUNDS)


def against_keras() -> list[Row]:
    core = Row("tf.function at 2^22, eight core functions, against Keras", target=2)
    stock = Row("tf.function, smooth and PReLU, from 2^20, against Keras", target=3)
    xla = Row("the same, against Keras under XLA", target=2)
    every = Row("tf.function, every function and size, against Keras", limit=1 / 1.05)
    for case in cases():
        is_headline = case.is_smooth or case.name == "prelu"
        is_native = not getattr(case.formula, "fused", False)
        for size, shape in SHAPES.items():
            is_large = is_headline and math.prod(shape) >= 1 << 20
            ours, theirs = _pair(case, shape)
            steps = {"tfacts": step(ours), "Keras": step(theirs)}
            steps |= {"XLA": step(theirs, xla=True)} if is_large else {}
            for inputs in INPUTS if is_large else INPUTS[:1]:
                cell = f"{case.name}, {size}, {inputs}"
                x, g = (
                    tf.constant(draw(shape, inputs)),
                    tf.constant(upstream(case.result_shape(shape))),
                )
                times = compete(cell, steps, x, g, native=is_native)
                every.add(cell, times["Keras"] / times["tfacts"], times)
                if is_large:
                    stock.add(cell, every.cells[cell])
                    xla.add(cell, times["XLA"] / times["tfacts"])
                if case.name in _CORE and (size, inputs) == ("2^22", INPUTS[0]):
                    core.add(cell, every.cells[cell])
    return [row for row in (core, stock, xla, every) if row.cells]


def _smooth(row: Row, dtype: str) -> Row:
    for case in filter(lambda case: case.is_smooth, cases()):
        for size in ("2^20", "2^22"):
            shape, cell = SHAPES[size], f"{case.name}, {size}, {dtype}"
            x, g = tf.cast(draw(shape), dtype), tf.cast(upstream(case.result_shape(shape)), dtype)
            steps = dict(zip(("tfacts", "Keras"), map(step, _pair(case, shape)), strict=True))
            times = compete(cell, steps, x, g, _TOLERANCES.get(dtype, 1e-3))
            row.add(cell, times["Keras"] / times["tfacts"], times)
    return row


def other_dtypes() -> list[Row]:
    return [
        _smooth(Row(f"{dtype}, smooth, against Keras", target=2), dtype) for dtype in _TOLERANCES
    ]


def avx2() -> list[Row]:
    return [_smooth(Row(f"{tfacts.info().isa}, smooth, against Keras", target=2.5), "float32")]


def softmax_rows() -> list[Row]:
    from . import kernels, peers

    row = Row("softmax by row length, against the faster of Keras and PyTorch", 1.5, limit=1)
    (case,) = (case for case in cases() if case.name == "softmax")
    layouts = [
        ((total // length, length), -1)
        for length in (2, 10, 128, 1000, 50_000)
        for total in (1 << 18, 1 << 22)
    ]
    middles = [(16, 21, 1000), (64, 300, 200), (32, 128, 512), (8, 21, 16384), (4, 30000, 9)]
    for shape, axis in [*layouts, *((shape, 1) for shape in middles)]:
        cell, x, g = f"{shape}, axis {axis}", draw(shape), upstream(shape)
        steps = {
            "tfacts": step(partial(tfacts.activations.softmax, axis=axis)),
            "Keras": step(partial(keras.activations.softmax, axis=axis)),
        }
        bare = {
            "kernels": kernels.in_tfacts(case, x, g, axis=axis),
            "PyTorch": peers.in_torch(case, x, g, axis),
        }
        times = compete(cell, steps, tf.constant(x), tf.constant(g), others=bare)
        # Like is set against like: a graph against a graph, a bare kernel against a bare kernel.
        row.add(
            cell, min(times["Keras"] / times["tfacts"], times["PyTorch"] / times["kernels"]), times
        )
    return [row]


def prelu_layouts() -> list[Row]:
    row = Row("PReLU with its slope gradient, against Keras", target=3)
    layouts = {"per element": ((32, 32, 32, 64), None), "one slope": ((32, 32, 32, 64), [1, 2, 3])}
    for channels in (3, 16, 100, 256):
        side = round(math.sqrt((1 << 16) / channels))
        layouts[f"{channels} channels, last"] = ((32, side, side, channels), [1, 2])
        layouts[f"{channels} channels, first"] = ((32, channels, side, side), [2, 3])
    for cell, (shape, shared) in layouts.items():
        steps = {
            "tfacts": step(_slopes(tfacts, shape, shared)),
            "Keras": step(_slopes(keras, shape, shared)),
        }
        times = compete(cell, steps, tf.constant(draw(shape)), tf.constant(upstream(shape)))
        row.add(cell, times["Keras"] / times["tfacts"], times)
    return [row]


def eager_calls() -> list[Row]:
    row = Row("one eager call on 64 elements, time over Keras's relu", limit=1.5, is_cost=True)
    x = tf.constant(draw((64,)))
    relu = partial(keras.activations.relu, x)
    for case in cases():
        ours = partial(getattr(tfacts.activations, case.function), x, **case.arguments)
        if case.name != "linear":  # which returns its input
            check_native(case.name, ours)
        times = race({"tfacts": ours, "Keras relu": relu}, _EAGER_ROUNDS)
        row.add(case.name, times["tfacts"] / times["Keras relu"], times)
    return [row]
