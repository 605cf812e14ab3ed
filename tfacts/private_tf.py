"""Every use of a name that TensorFlow or Keras does not promise to keep."""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any, TypeVar

import tensorflow as tf
from tensorflow.python.saved_model.save_context import in_save_context

F = TypeVar("F")

MARK = "_tfacts"
KEEP = "_grappler_do_not_remove"

EagerTensor = tf.__internal__.EagerTensor

missing = ""  # what this TensorFlow lacks for the native route
try:
    from tensorflow.core.framework.attr_value_pb2 import AttrValue
    from tensorflow.python import pywrap_tfe
    from tensorflow.python.client.pywrap_tf_session import TF_LoadPluggableDeviceLibrary
    from tensorflow.python.eager.context import context
    from tensorflow.python.eager.core import _NotOkStatusException, _status_to_exception
    from tensorflow.python.eager.record import could_possibly_record, record_operation
    from tensorflow.python.framework.ops import gradient_registry

    _execute, _gradients = pywrap_tfe.TFE_Py_Execute, gradient_registry._registry
    _ = tf.Operation._set_attr, context()._context_handle, context()._thread_local_data.device_name
    _ = context()._server_def, context()._collective_ops_server_def, could_possibly_record
except (ImportError, AttributeError) as error:
    missing = f"TensorFlow {tf.__version__} has changed: {error}"


def load_plugin(path: str) -> None:
    TF_LoadPluggableDeviceLibrary(path)


def requested_device() -> str:
    """The enclosing `tf.device`, or ''."""
    return str(context()._thread_local_data.device_name)


def execute(op: str, inputs: Sequence[Any], attributes: tuple[Any, ...], outputs: int) -> Any:
    """Run an op eagerly, unseen by any tape."""
    current = context()
    try:
        return _execute(current._context_handle, "", op, list(inputs), attributes, outputs)
    except _NotOkStatusException as error:
        raise _status_to_exception(error) from None


def record(outputs: Sequence[Any], inputs: Sequence[Any], gradient: Callable[..., Any]) -> None:
    record_operation("tfacts", outputs, inputs, gradient)


def mark(node: tf.Operation, text: str) -> None:
    node._set_attr(MARK, AttrValue(s=text.encode()))
    node._set_attr(KEEP, AttrValue(b=True))


def own_gradient(node: tf.Operation, from_inputs: Callable[..., Any]) -> None:
    """Let a `custom_gradient` die with its graph, and work in a copy of that graph.

    TensorFlow registers its closure for ever, which keeps every traced graph alive. Control flow
    also differentiates copies of a graph, where only the node's own inputs are in scope.
    """
    name = node.get_attr("_gradient_op_type").decode()
    closure = weakref.ref(_gradients[name]["type"])
    graph = node.graph
    while graph is node.graph or getattr(graph, "building_function", False):
        graph._tfacts_gradients = getattr(graph, "_tfacts_gradients", [])
        graph._tfacts_gradients.append(closure())
        graph = getattr(graph, "outer_graph", None)

    def gradient(op: tf.Operation | None, *upstreams: Any) -> Any:
        original = closure()
        # Saving passes no op.
        return original(op, *upstreams) if op is None and original else from_inputs(op, *upstreams)

    _gradients[name] = {"type": gradient, "location": _gradients[name]["location"]}
    weakref.finalize(closure(), _gradients.pop, name, None).atexit = False


def local_task() -> tuple[str, int]:
    """This process's job and task."""
    server = context()._collective_ops_server_def or context()._server_def
    return (server.job_name, server.task_index) if server else ("localhost", 0)


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(2)
    while frame:
        yield frame
        frame = frame.f_back


def is_exporting() -> bool:
    """Whether this trace is for a file that other runtimes will read."""
    return bool(in_save_context()) or (
        "tf2onnx" in sys.modules
        and any(frame.f_globals.get("__name__") == "tf2onnx.convert" for frame in _frames())
    )


def is_converting() -> bool:
    """Whether the graph optimiser is running offline, for a converter."""
    return any(frame.f_code.co_name == "OptimizeGraph" for frame in _frames())


def is_recomputed() -> bool:
    """Whether `tf.recompute_grad` will run this code again, or is doing so."""
    return any(frame.f_code.co_qualname.startswith("recompute_grad.") for frame in _frames())


def skip_autograph(function: F) -> F:
    """As `do_not_convert`, without a wrapper's cost."""
    function.autograph_info__ = None  # type: ignore[attr-defined]
    return function


def attach_logits(output: Any, logits: Any) -> None:
    """Keras's cross-entropies look here, and are exact if they find the logits."""
    output._keras_logits = logits
