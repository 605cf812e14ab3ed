"""Each way that an operation can run here, as a target for `symbolic.verify` to measure."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.numpy.operations import run_fallback, run_kernel
from tfacts.backends.tensorflow import standard_operations
from tfacts.core.operation import Operation, is_number
from tfacts.symbolic.verify.compiled_operations import Arrays, OperationTarget
from tfacts.verifying import targets


def _on_arrays(
    operation: Operation, runner: Callable[..., Any], operands: Arrays, upstreams: Arrays, axis: int
) -> list[np.ndarray]:
    run = partial(runner, operation, operands)
    return [*run(None, [axis]), *run(upstreams, [axis])]


def _standard(
    operation: Operation, wrap: Callable[..., Any], operands: Arrays, upstreams: Arrays, axis: int
) -> list[np.ndarray]:
    @wrap
    def both(given: Any, weights: Any) -> list[Any]:
        return [
            *standard_operations.value(operation, given, [axis]).values(),
            *standard_operations.vjp(operation, given, weights, [axis]).values(),
        ]

    def as_tensors(arrays: Arrays) -> dict[str, Any]:
        return {name: a if is_number(a) else tf.constant(a) for name, a in arrays.items()}

    return [result.numpy() for result in both(as_tensors(operands), as_tensors(upstreams))]


def of(operation: Operation) -> list[OperationTarget]:
    found = [
        OperationTarget(isa, True, partial(_on_arrays, operation, partial(run_kernel, kernel)))
        for isa, kernel in targets.kernels(operation).items()
    ]
    found += [OperationTarget(targets.NUMPY, False, partial(_on_arrays, operation, run_fallback))]
    return found + [
        OperationTarget(name, False, partial(_standard, operation, wrap))
        for name, wrap in targets.WRAPPERS.items()
    ]
