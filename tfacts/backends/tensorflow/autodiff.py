"""Takes by autodiff the derivatives that have no generated form: mixed ones, and orders above 3.

A correct form may have an infinite intermediate value, as tanh(exp(x)) does at 100. TensorFlow's
autodiff multiplies that by the zero slope of what follows, and gets NaN. Here the product is 0.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, reduce

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.backends.tensorflow.standard import Tensor

type Tensors = Sequence[Tensor]

# The gradients of these ops hold no multiplication, so they cannot make 0 times infinity.
_LINEAR = frozenset(
    {"AddN", "AddV2", "BroadcastTo", "Cast", "Identity", "Neg", "Reshape", "SelectV2", "Sub", "Sum"}
)


class Vjp:
    """The vector-Jacobian product of an elementwise function of tensors of one shape and dtype.

    It takes the function's `arity` arguments and an upstream gradient for each of its `results`,
    and gives the gradient in each of the first `varied` arguments.
    """

    def __init__(
        self, function: Callable[..., Tensors], arity: int, results: int, varied: int
    ) -> None:
        self._function, self._arity, self._results, self._varied = function, arity, results, varied
        self._traces: dict[tf.DType, Callable[..., Tensors]] = {}

    @cached_property
    def _next(self) -> Vjp:
        """The vector-Jacobian product of this one, in all of its arguments."""
        arity = self._arity + self._results
        return Vjp(self._compute, arity, self._varied, arity)

    def repeated(self, depth: int) -> Vjp:
        return self if depth == 1 else self._next.repeated(depth - 1)

    def __call__(self, *tensors: Tensor) -> Tensors:
        """Computes the gradients, hidden from every tape. To differentiate them, use `repeated`."""
        stopped = list(map(tf.stop_gradient, tensors))
        if not tf.executing_eagerly():
            return self._compute(*stopped)
        dtype = tensors[0].dtype
        with private_tf.outside_forward_mode():
            found = self._compute(*stopped)
            if not any(tf.reduce_any(tf.math.is_nan(gradient)) for gradient in found):
                return found
            # Removing the NaN needs a graph. Tracing is slow, so it is done only when one appears.
            if dtype not in self._traces:
                function = tf.function(self._compute, autograph=False)
                specs = [tf.TensorSpec(None, dtype)] * len(tensors)
                self._traces[dtype] = function.get_concrete_function(*specs)
            return self._traces[dtype](*stopped)

    def _compute(self, *tensors: Tensor) -> Tensors:
        # The copies get separate gradients, even if one tensor is passed twice.
        arguments = list(map(tf.identity, tensors[: self._arity]))
        varied, upstreams = arguments[: self._varied], list(tensors[self._arity :])
        if tf.executing_eagerly():
            with tf.GradientTape(watch_accessed_variables=False) as tape:
                tape.watch(varied)
                results = self._function(*arguments)
            return list(tape.gradient(results, varied, upstreams, tf.UnconnectedGradients.ZERO))
        results = self._function(*arguments)
        for node in _between(arguments, results):
            is_scaling = node.type == "Mul" and any(t.op.type == "Const" for t in node.inputs)
            if node.type not in _LINEAR and not is_scaling:
                private_tf.adjust_gradient(node, _without_new_nan)
        found = tf.gradients(
            results, varied, upstreams, stop_gradients=arguments, unconnected_gradients="zero"
        )
        pairs = zip(results, upstreams, strict=True)
        is_undefined = reduce(tf.logical_or, (tf.math.is_nan(r) & (u != 0) for r, u in pairs))
        nan = tf.constant(math.nan, tensors[0].dtype)
        return [tf.where(is_undefined, nan, gradient) for gradient in found]


def _between(arguments: Tensors, results: Tensors) -> list[tf.Operation]:
    """The ops that compute the results from the arguments."""
    found, seen = [], {argument.op for argument in arguments}
    waiting = [result.op for result in results]
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            found.append(node)
            waiting += (tensor.op for tensor in node.inputs)
    return found


def _without_new_nan(gradient: Tensor, upstream: Tensor) -> Tensor:
    """Replaces by 0 a NaN that this op's gradient made from 0 times infinity.

    A NaN that came from upstream is kept.
    """
    if gradient.shape.rank == 0 and upstream.shape.rank != 0:  # a constant's gradient is unused
        return gradient
    is_new = tf.math.is_nan(gradient) & ~tf.math.is_nan(upstream)
    return tf.where(is_new, tf.zeros((), gradient.dtype), gradient)
