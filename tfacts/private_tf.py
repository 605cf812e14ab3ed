"""Every use of a name that TensorFlow does not promise to keep, and a few of Keras's."""

import importlib
import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any

import tensorflow as tf
from keras.src.random.seed_generator import draw_seed as _draw_seed
from tensorflow.python.autograph.core import config as autograph_config
from tensorflow.python.eager.forwardprop_util import push_forwardprop_state
from tensorflow.python.ops.resource_variable_ops import ResourceVariable
from tensorflow.python.saved_model.save_context import get_save_options, in_save_context

MARK = "_tfacts"
KEEP = "_grappler_do_not_remove"

_ONNX_CONVERTERS = ("tf2onnx.convert", "keras.src.export.onnx")
_LITE_CONVERTER = "tensorflow.lite.python.lite"

EagerTensor = tf.__internal__.EagerTensor
PlainVariable = ResourceVariable  # its subclasses are distributed, or cast as they are read
tracking = tf.__internal__.tracking
outside_forward_mode = push_forwardprop_state

# AutoGraph cannot read all of today's syntax, and nothing here needs converting.
autograph_config.CONVERSION_RULES += (autograph_config.DoNotConvert("tfacts"),)

missing = ""  # what this TensorFlow lacks for the native route
try:
    from tensorflow.core.framework.attr_value_pb2 import AttrValue
    from tensorflow.core.grappler.costs.op_performance_data_pb2 import OpInfo
    from tensorflow.python import pywrap_tfe
    from tensorflow.python.client.pywrap_tf_session import TF_LoadPluggableDeviceLibrary
    from tensorflow.python.eager.context import context
    from tensorflow.python.eager.core import _NotOkStatusException, _status_to_exception
    from tensorflow.python.eager.record import record_operation
    from tensorflow.python.framework.ops import gradient_registry

    _execute, _gradients = pywrap_tfe.TFE_Py_Execute, gradient_registry._registry
    _ = tf.Operation._set_attr, context()._context_handle
    _ = context()._server_def, context()._collective_ops_server_def
    _ = context()._thread_local_data.is_eager, context()._thread_local_data.device_name
    _ = context()._intra_op_parallelism_threads
    dtype_number, _ = EagerTensor._datatype_enum, EagerTensor._shape_tuple
    is_tapeless = pywrap_tfe.TFE_Py_TapeSetIsEmpty
except (ImportError, AttributeError) as error:
    missing = f"TensorFlow {tf.__version__} has changed: {error}"


def load_plugin(path: str) -> None:
    TF_LoadPluggableDeviceLibrary(path)


def intra_op_threads() -> int:
    """The public getter builds a proto, which takes longer than a small kernel."""
    return int(context()._intra_op_parallelism_threads or 0)


def is_eager() -> bool:
    """Whether this is eager code, on a TensorFlow that has every name of the native route."""
    return not missing and context()._thread_local_data.is_eager


def eager_situation(x: Any) -> tuple[int, str, str] | None:
    """The tensor's dtype and device, and the enclosing `tf.device`. None while tracing."""
    if missing:
        return (0, "", "") if tf.executing_eagerly() else None
    state = context()._thread_local_data
    return (x._datatype_enum(), x.device, state.device_name) if state.is_eager else None


def executor(op: str, attributes: dict[str, Any], outputs: int) -> Callable[[Any], Any]:
    """What runs an op eagerly on a sequence of inputs, unseen by any tape."""
    flat = tuple(item for pair in attributes.items() for item in pair)

    def execute(inputs: Sequence[Any]) -> Any:
        try:
            return _execute(context()._context_handle, "", op, list(inputs), flat, outputs)
        except _NotOkStatusException as error:
            raise _status_to_exception(error) from None

    return execute


def record(outputs: Sequence[Any], inputs: Sequence[Any], gradient: Callable[..., Any]) -> None:
    record_operation("tfacts", outputs, inputs, gradient)


def mark(node: tf.Operation, text: str) -> None:
    node._set_attr(MARK, AttrValue(s=text.encode()))
    node._set_attr(KEEP, AttrValue(b=True))


def inferred_shape(properties: bytes) -> list[int] | None:
    """An unknown dimension is negative."""
    shape = OpInfo.TensorProperties.FromString(properties).shape
    return None if shape.unknown_rank else [dim.size for dim in shape.dim]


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


def frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def is_exporting() -> bool:
    """Whether this trace is for a file that other runtimes will read."""
    if tf.executing_eagerly():
        return False
    graph = tf.compat.v1.get_default_graph()
    if not hasattr(graph, "_tfacts_for_converter"):  # converters trace outside the save context
        modules = {str(frame.f_globals.get("__name__")) for frame in frames()}
        if is_for_onnx := not modules.isdisjoint(_ONNX_CONVERTERS):
            importlib.import_module("tfacts.onnx_ops")
        graph._tfacts_for_converter = is_for_onnx or _LITE_CONVERTER in modules
    return bool(in_save_context() or graph._tfacts_for_converter)


def is_saving_control_flow() -> bool:
    """Whether this trace is of a branch or of a loop's body, for a file with custom gradients."""
    is_nested = getattr(tf.compat.v1.get_default_graph(), "is_control_flow_graph", False)
    options = get_save_options() if is_nested and in_save_context() else None
    return bool(options and options.experimental_custom_gradients)


def is_converting() -> bool:
    """Whether the graph optimiser is running offline, for a converter."""
    return any(frame.f_code.co_name == "OptimizeGraph" for frame in frames())


def shape_of(tensor: Any) -> tuple[int | None, ...] | None:
    """None if the rank is unknown. It costs a fraction of `tensor.shape`."""
    if missing:
        return None if tensor.shape.rank is None else tuple(tensor.shape)
    return tensor._shape_tuple()


def with_body(function: Any, body: Callable[..., Any]) -> Any:
    """A `tf.function` with the same settings."""
    return function._clone(body)


def draw_seed(seed: Any) -> Any:
    """The seed of a stateless op, from whatever Keras's random functions accept."""
    return tf.convert_to_tensor(_draw_seed(seed))


def layers_in(model: Any) -> list[Any]:
    """The model and every layer in it, once each."""
    return list(model._flatten_layers())


def stop_autocast(weight: Any) -> None:
    weight._autocast = False


def skip_autograph[F](function: F) -> F:
    """For a function that users may hand to `tf.function`, which ignores the rule above."""
    function.autograph_info__ = None  # type: ignore[attr-defined]
    return function


def attach_logits(output: Any, logits: Any) -> None:
    """Keras's cross-entropies look here, and are exact if they find the logits."""
    output._keras_logits = logits
