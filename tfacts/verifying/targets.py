"""Each way that an op can run here, as a target for `symbolic.verify` to measure."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.numpy import fallback
from tfacts.backends.tensorflow import runtime
from tfacts.backends.tensorflow.ops import configured
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core import binaries
from tfacts.core.forms import Forms
from tfacts.core.operation import Operation
from tfacts.native import recipe
from tfacts.symbolic.language.spec import ORDERS, Formula
from tfacts.symbolic.verify.compiled import Target
from tfacts.symbolic.verify.compiled_rows import RowTarget
from tfacts.symbolic.verify.contract import working
from tfacts.symbolic.verify.samples import SWEEP

PLUGIN, NUMPY = "the graph plugin", "NumPy"
_PADDED = SWEEP + 4096  # one length, so that XLA compiles once for each dtype


def isas() -> tuple[str, ...]:
    """The instruction set in use, and the narrower ones."""
    every = recipe.machine_isas()
    return every[every.index(binaries.isa) :]


def kernels(op: type[Forms] | Operation) -> dict[str, Any]:
    """The op's kernel for each instruction set that it is built for."""
    if op.key not in binaries.loaded:
        return {}
    found = {binaries.isa: binaries.loaded[op.key]}
    for isa in isas()[1:]:
        modules = built_for(isa)
        if op.key in modules[0].loops:
            found[isa] = binaries.core.Kernel(op.key, *modules)
            # TensorFlow runs the kernel that was registered last, so register the usual one again.
            binaries.core.Kernel(op.key, *built_for(binaries.isa))
    return found


def built_for(isa: str) -> list[Any]:
    return [importlib.import_module(f"tfacts.native.kernels_{isa}_{p}") for p in recipe.PRECISIONS]


def _operands(formula: Formula, x: np.ndarray, others: Sequence[float], shape: Any) -> list[Any]:
    """x, and then a gate's signal or the parameters. Parameters get the given shape."""
    if len(formula.inputs) > 1:
        return [x, np.full(x.shape, others[0], x.dtype)]
    return [x, *(np.full(shape, value, working(x.dtype)) for value in others)]


def _native(formula: Formula, op: type[Forms], isa: str, kernel: Any) -> Target:
    is_gate = len(formula.inputs) > 1
    learner = configured(op, 1, len(formula.parameters), True)
    # Only TensorFlow's op gives parameter gradients, and it runs only the instruction set in use.
    learns = bool(formula.parameters) and isa == binaries.isa and learner.is_native

    def backward(
        x: np.ndarray, others: Sequence[float], upstream: np.ndarray, shape: Any = ()
    ) -> Any:
        tensors = [tf.constant(a) for a in (*_operands(formula, x, others, shape), upstream)]
        with tf.device("CPU:0"):
            return [gradient.numpy() for gradient in learner.step(1, tensors)[1:]]

    def evaluate(x: np.ndarray, others: tuple[float, ...]) -> dict[Any, np.ndarray]:
        ones, apply = np.ones_like(x), binaries.core.apply
        if is_gate:
            signal = _operands(formula, x, others, ())[1]
            found: dict[Any, Any] = {
                n: apply(kernel, x, (), n, ones if n else None, None, -1, signal) for n in ORDERS
            }
            found[formula.inputs[1]], found[1] = found[1]
            return found
        found = {order: apply(kernel, x, others, order, None, None) for order in ORDERS}
        if learns:
            found |= zip(formula.operands[1:], backward(x, others, ones, x.shape), strict=True)
        return found

    return Target(isa, True, evaluate, backward if learns else None)


def _in_numpy(formula: Formula, op: type[Forms]) -> Target:
    def evaluate(x: np.ndarray, others: tuple[float, ...]) -> dict[Any, np.ndarray]:
        rest = _operands(formula, x, others, ())[1:]
        if len(formula.inputs) == 1:
            return {order: fallback.activation(op, x, rest, order, None) for order in ORDERS}
        found: dict[Any, Any] = {
            order: fallback.activation(op, x, (), order, None, -1, *rest) for order in ORDERS
        }
        found[formula.inputs[1]], found[1] = found[1]
        return found

    return Target(NUMPY, False, evaluate)


def _in_tensorflow(
    formula: Formula, op: type[Forms], name: str, wrap: Callable[..., Any]
) -> Target:
    chosen = configured(op, len(formula.inputs), len(formula.parameters), True)
    step = chosen.step if name == PLUGIN else chosen.plain

    @wrap
    def everything(*arguments: Tensor) -> list[Tensor]:
        first, *partials = step(1, arguments)
        later = [step(order, arguments)[0] for order in ORDERS[2:]]
        return [step(0, arguments[:-1])[0], first, *later, *partials]

    backward = wrap(lambda *arguments: step(1, arguments)[1:])

    def evaluate(x: np.ndarray, others: tuple[float, ...]) -> dict[Any, np.ndarray]:
        padded = np.resize(x, max(_PADDED, x.size))
        arguments = [*_operands(formula, padded, others, padded.shape), np.ones_like(padded)]
        results = everything(*map(tf.constant, arguments))
        names = (*ORDERS, *formula.operands[1:])
        return {which: r.numpy()[: x.size] for which, r in zip(names, results, strict=True)}

    def gradients(x: np.ndarray, others: tuple[float, ...], upstream: np.ndarray) -> list[float]:
        arguments = (*_operands(formula, x, others, ()), upstream)
        return [float(gradient) for gradient in backward(*map(tf.constant, arguments))]

    return Target(name, name == PLUGIN, evaluate, gradients)


WRAPPERS: dict[str, Callable[..., Any]] = {
    "standard ops": lambda function: function,
    "a graph": lambda function: tf.function(function, autograph=False),
    "XLA": lambda function: tf.function(function, autograph=False, jit_compile=True),
}


def _through_the_plugin(function: Callable[..., Any]) -> Callable[..., Any]:
    """As in `fit`: the plugin swaps in the kernels, and applies its folds."""
    graph = tf.function(function, autograph=False, reduce_retracing=True)

    def run(*arguments: Tensor) -> Any:
        before = binaries.native_calls()
        with tf.device("CPU:0"):
            results = graph(*arguments)
        if binaries.native_calls() == before:
            raise RuntimeError("the graph plugin is on, but it put no kernel in the graph")
        return results

    return run


def _ways(op: type[Forms]) -> dict[str, Callable[..., Any]]:
    has_plugin = op.key in binaries.loaded and runtime.plugin_status() == "on"
    return WRAPPERS | ({PLUGIN: _through_the_plugin} if has_plugin else {})


def elementwise(formula: Formula, op: type[Forms], standard: bool = True) -> list[Target]:
    natives = [_native(formula, op, isa, kernel) for isa, kernel in kernels(op).items()]
    if not standard:
        return natives
    ways = [_in_tensorflow(formula, op, *way) for way in _ways(op).items()]
    return [*natives, _in_numpy(formula, op), *ways]


def rows(op: type[Forms]) -> list[RowTarget]:
    def along(kernel: Any) -> Callable[..., list[np.ndarray]]:
        apply = binaries.core.apply
        return lambda x, g: [apply(kernel, x, (), n, g if n else None, None) for n in (0, 1)]

    def across(kernel: Any) -> Callable[..., list[np.ndarray]]:
        apply = binaries.core.apply
        return lambda x, g: [
            apply(kernel, x.T.copy(), (), n, g.T.copy() if n else None, None, 0).T for n in (0, 1)
        ]

    def in_tensorflow(name: str, wrap: Callable[..., Any]) -> Callable[..., list[np.ndarray]]:
        step = configured(op).step if name == PLUGIN else configured(op).plain
        both = wrap(lambda x, g: [*step(0, [x]), *step(1, [x, g])])
        return lambda x, g: [result.numpy() for result in both(tf.constant(x), tf.constant(g))]

    def in_numpy(x: np.ndarray, upstream: np.ndarray) -> list[np.ndarray]:
        return [fallback.activation(op, x, (), order, upstream) for order in (0, 1)]

    found = []
    for isa, kernel in kernels(op).items():
        found += [RowTarget(isa, True, along(kernel))]
        found += [RowTarget(f"{isa}, first axis", True, across(kernel))]
    found += [RowTarget(NUMPY, False, in_numpy)]
    ways = _ways(op).items()
    return found + [RowTarget(name, name == PLUGIN, in_tensorflow(name, w)) for name, w in ways]
