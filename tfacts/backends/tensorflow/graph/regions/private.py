"""The private TensorFlow names that marking needs."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

import tensorflow as tf
from tensorflow.core.framework.attr_value_pb2 import AttrValue
from tensorflow.python.eager.context import eager_mode
from tensorflow.python.eager.record import record_operation_backprop_only, should_record_backprop
from tensorflow.python.framework.ops import get_gradient_function, gradient_registry
from tensorflow.python.ops.control_flow_util import GraphOrParentsInXlaContext

from tfacts.backends.tensorflow.private_tf import KEEP

__all__ = ["eager_mode", "is_compiled", "is_on_tape", "record_for_tapes"]

record_for_tapes = record_operation_backprop_only  # forward mode does not see it
is_on_tape = should_record_backprop
is_compiled = GraphOrParentsInXlaContext

_TRUE = AttrValue(b=True)


def age(op: tf.Operation) -> int:
    """The op's place in the order of creation, in which each op comes after its inputs."""
    return int(op._id)


def is_stateful(op: tf.Operation) -> bool:
    return bool(op._is_stateful)


def keep(op: tf.Operation) -> None:
    """Stops the graph optimiser from removing the op, or fusing it with another."""
    op._set_attr(KEEP, _TRUE)


def annotate(op: tf.Operation, name: str, text: str) -> None:
    op._set_attr(name, AttrValue(s=text.encode()))


def has_foreign_gradient(op_types: Iterable[str]) -> bool:
    """Whether someone has replaced TensorFlow's gradient of one of these, as explainers do."""
    for op_type in op_types:
        function = gradient_registry._registry.get(op_type, {}).get("type")
        if function and not str(getattr(function, "__module__", "")).startswith("tensorflow."):
            return True
    return False


def has_mapped_gradient(op: tf.Operation) -> bool:
    """Whether the op was made under `gradient_override_map`."""
    return op.type in op.graph._gradient_override_map


class _View:
    """An op, as a gradient function sees it on a tape."""

    def __init__(self, op: tf.Operation, unwanted: Collection[int]) -> None:
        self._op, self.skip_input_indices = op, tuple(unwanted)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._op, name)


def gradient_of(op: tf.Operation, unwanted: Collection[int]) -> Callable[..., Any] | None:
    """A function from the gradients of the op's outputs to those of its inputs."""
    function = get_gradient_function(op)
    return function and (lambda *upstreams: function(_View(op, unwanted), *upstreams))


def body_of(loop: tf.Operation) -> list[tf.Operation]:
    return list(loop._body_graph.get_operations())


def keep_whole(loop: tf.Operation, name: str, text: str) -> None:
    """Notes something on a While op, and stops its lowering to Switch and Merge ops."""
    loop._set_attr(name, AttrValue(s=text.encode()))
    loop._set_attr("_lower_using_switch_merge", AttrValue(b=False))
