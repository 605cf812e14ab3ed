"""Every use of a name that TensorFlow does not promise to keep, and a few of Keras's."""

import importlib
import uuid
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf
import wrapt
from keras.src.random.seed_generator import draw_seed as _draw_seed
from tensorflow.python.autograph.core import config as autograph_config
from tensorflow.python.eager.forwardprop_util import push_forwardprop_state
from tensorflow.python.eager.record import should_record_backprop
from tensorflow.python.framework.op_callbacks import invoke_op_callbacks
from tensorflow.python.framework.ops import gradient_registry
from tensorflow.python.ops import custom_gradient
from tensorflow.python.ops.resource_variable_ops import ResourceVariable
from tensorflow.python.saved_model.save_context import get_save_options, in_save_context

from tfacts.backends.tensorflow import converters

MARK = "_tfacts"
KEEP = "_grappler_do_not_remove"

_GRADIENT_PREFIX = "tfacts/"
_closures = weakref.WeakValueDictionary[str, Callable[..., Any]]()  # each lives with its graph

EagerTensor = tf.__internal__.EagerTensor
PlainVariable = ResourceVariable  # its subclasses are distributed, or cast as they are read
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

    _execute, _ = pywrap_tfe.TFE_Py_Execute, gradient_registry._registry
    _ = tf.Operation._set_attr, context()._context_handle
    _ = context()._server_def, context()._collective_ops_server_def
    _ = context()._thread_local_data.is_eager, context()._thread_local_data.device_name
    _ = context()._thread_local_data.op_callbacks
    _ = context()._intra_op_parallelism_threads
    dtype_number, _ = EagerTensor._datatype_enum, EagerTensor._shape_tuple
    is_tapeless = pywrap_tfe.TFE_Py_TapeSetIsEmpty
except (ImportError, AttributeError) as error:
    missing = f"TensorFlow {tf.__version__} has changed: {error}"


def load_plugin(path: str) -> None:
    TF_LoadPluggableDeviceLibrary(path)


def intra_op_threads() -> int:
    """Reads the setting directly. The public getter takes longer than a small kernel does."""
    return int(context()._intra_op_parallelism_threads or 0)


def is_eager() -> bool:
    """Whether this is eager code, on a TensorFlow that has every name of the native route."""
    return not missing and context()._thread_local_data.is_eager


def eager_situation(x: Any) -> tuple[int, str, str] | None:
    """The tensor's dtype and device, and the enclosing `tf.device`.

    None while tracing, and while a debugger watches each op.
    """
    if missing:
        return (0, "", "") if tf.executing_eagerly() else None
    state = context()._thread_local_data
    if state.is_eager and not state.op_callbacks:
        return x._datatype_enum(), x.device, state.device_name
    return None


def is_debugging() -> bool:
    """Whether a debugger, such as `enable_check_numerics`, watches each op of this thread."""
    return not missing and bool(context()._thread_local_data.op_callbacks)


def as_one_op(
    name: str, inputs: Sequence[tf.Tensor], compute: Callable[[], Sequence[tf.Tensor]]
) -> Sequence[tf.Tensor]:
    """Shows a debugger the results of `compute` as those of one op, and nothing in between.

    A correct formula may have an infinite intermediate value, which a debugger would report. It
    would not see a native op at all.
    """
    if not is_debugging():
        return compute()
    state = context()._thread_local_data
    debuggers, state.op_callbacks = state.op_callbacks, []
    try:
        outputs = compute()
    finally:
        state.op_callbacks = debuggers
    graph = None if state.is_eager else tf.compat.v1.get_default_graph()
    node = None if state.is_eager else outputs[0].op.name
    return invoke_op_callbacks(name, tuple(inputs), (), tuple(outputs), node, graph) or outputs


def executor(
    op: str, device: str, attributes: dict[str, Any], outputs: int
) -> Callable[[Any], Any]:
    """A function that runs the op eagerly on a sequence of inputs. No tape records it."""
    flat = tuple(item for pair in attributes.items() for item in pair)

    def execute(inputs: Sequence[Any]) -> Any:
        try:
            return _execute(context()._context_handle, device, op, list(inputs), flat, outputs)
        except _NotOkStatusException as error:
            raise _status_to_exception(error) from None

    return execute


def record(outputs: Sequence[Any], inputs: Sequence[Any], gradient: Callable[..., Any]) -> None:
    """Tells the active tapes of an op that `executor` ran."""
    record_operation("tfacts", outputs, inputs, gradient)


def mark(node: tf.Operation, text: str) -> None:
    """Attaches a note for the graph plugin, and keeps other optimisers from removing the node."""
    node._set_attr(MARK, AttrValue(s=text.encode()))
    node._set_attr(KEEP, AttrValue(b=True))


def inferred_shape(properties: bytes) -> list[int] | None:
    """The shape in serialised tensor properties. An unknown dimension is negative."""
    shape = OpInfo.TensorProperties.FromString(properties).shape
    return None if shape.unknown_rank else [dim.size for dim in shape.dim]


def name_gradient(node: tf.Operation, description: str) -> None:
    """Renames a `custom_gradient`, so that `resolve_gradients` can rebuild it from the name.

    TensorFlow's own name is a counter, which means nothing or something else in another process.
    It also keeps the closure for ever, and with it every traced graph.
    """
    closure = gradient_registry._registry.pop(node.get_attr("_gradient_op_type").decode())["type"]
    name = f"{_GRADIENT_PREFIX}{description}/{uuid.uuid4().hex}"
    node._set_attr("_gradient_op_type", AttrValue(s=name.encode()))
    _closures[name] = closure
    graph = node.graph
    while graph is node.graph or getattr(graph, "building_function", False):
        graph._tfacts_gradients = getattr(graph, "_tfacts_gradients", [])
        graph._tfacts_gradients.append(closure)
        graph = getattr(graph, "outer_graph", None)


def is_filler(upstream: Any) -> bool:
    """Whether this is the zero that a graph's gradient passes for a result that nothing read."""
    if tf.executing_eagerly() or should_record_backprop([upstream]):
        return False
    if upstream.op.type == "ZerosLike":
        return True
    return upstream.op.type == "Const" and not tf.get_static_value(upstream).any()


def adjust_gradient(node: tf.Operation, adjust: Callable[[Any, Any], Any]) -> None:
    """In `tf.gradients`, each gradient of this node becomes `adjust(gradient, upstream)`."""
    try:
        registered = gradient_registry.lookup(node.type)
    except LookupError:
        return

    def adjusted(op: tf.Operation, upstream: Any) -> list[Any]:
        found = tf.nest.flatten(registered(op, upstream))
        return [None if gradient is None else adjust(gradient, upstream) for gradient in found]

    node._gradient_function = registered and adjusted


def resolve_gradients(rebuild: Callable[..., list[Any]]) -> None:
    """Makes each gradient from `name_gradient` call `rebuild(description, node, *upstreams)`.

    A closure refers to the tensors of the original trace. `rebuild` uses the node's own inputs, so
    it also works in an imported graph and in the copies that control flow makes. Saving passes no
    node, and gets the closure.
    """

    class Registry(dict[str, Any]):
        def __contains__(self, name: object) -> bool:
            if isinstance(name, str) and name.startswith(_GRADIENT_PREFIX):
                return name in _closures or not in_save_context()
            return super().__contains__(name)

        def __missing__(self, name: str) -> dict[str, Any]:
            if name not in self:
                raise KeyError(name)
            description = name.removeprefix(_GRADIENT_PREFIX).rpartition("/")[0]

            def gradient(node: tf.Operation | None, *upstreams: Any) -> Any:
                if node is None:
                    return _closures[name](node, *upstreams)
                return rebuild(description, node, *upstreams)

            return {"type": gradient, "location": None}

    gradient_registry._registry = Registry(gradient_registry._registry)


def local_task() -> tuple[str, int]:
    """This process's job and task."""
    server = context()._collective_ops_server_def or context()._server_def
    return (server.job_name, server.task_index) if server else ("localhost", 0)


def export_format() -> str | None:
    """The file that this trace is for: "onnx", "litert", "saved_model", or None."""
    if tf.executing_eagerly():
        return None
    graph = tf.compat.v1.get_default_graph()
    if not hasattr(graph, "_tfacts_converter"):
        graph._tfacts_converter = converters.running_format()
        if graph._tfacts_converter == "onnx":
            importlib.import_module("tfacts.backends.tensorflow.onnx_ops")
    return graph._tfacts_converter or ("saved_model" if in_save_context() else None)


def is_exporting() -> bool:
    """Whether this trace is for a file that other runtimes will read."""
    return export_format() is not None


def is_saving_control_flow() -> bool:
    """Whether this trace is of a branch or of a loop's body, for a file with custom gradients."""
    is_nested = getattr(tf.compat.v1.get_default_graph(), "is_control_flow_graph", False)
    options = get_save_options() if is_nested and in_save_context() else None
    return bool(options and options.experimental_custom_gradients)


def shape_of(tensor: Any) -> tuple[int | None, ...] | None:
    """None if the rank is unknown. It costs a fraction of `tensor.shape`."""
    if missing:
        return None if tensor.shape.rank is None else tuple(tensor.shape)
    return tensor._shape_tuple()


def with_body(function: Any, body: Callable[..., Any]) -> Any:
    """A new `tf.function` of `body`, with the settings of `function`."""
    return function._clone(body)


def draw_seed(seed: Any) -> Any:
    """The seed of a stateless op, from whatever Keras's random functions accept."""
    return tf.convert_to_tensor(_draw_seed(seed))


def wrap_recomputed_calls(wrap: Callable[[Any], Any]) -> None:
    """Each call under `tf.recompute_grad` runs `wrap(f)` in place of its custom gradient `f`.

    These two names are looked up at each call, so it holds for functions decorated before now.
    """

    def wrapping(run: Any, _: None, args: tuple[Any, ...], named: dict[str, Any]) -> Any:
        f, *rest = args
        is_recomputed = getattr(f, "__qualname__", "") == "recompute_grad.<locals>.inner"
        return run(wrap(f) if is_recomputed else f, *rest, **named)

    for name in ("_eager_mode_decorator", "_graph_mode_decorator"):
        wrapt.wrap_function_wrapper(custom_gradient, name, wrapping)


def skip_autograph[F](function: F) -> F:
    """Keeps AutoGraph off a function. The `DoNotConvert` rule misses `tf.function(function)`."""
    function.autograph_info__ = None  # type: ignore[attr-defined]
    return function


def padding_mask(x: Any) -> Any:
    """The mask that Keras passes from layer to layer with this tensor, or None."""
    return getattr(x, "_keras_mask", None)


def attach_logits(output: Any, logits: Any) -> None:
    """Stores the logits where Keras's cross-entropies look for them, to avoid taking a log."""
    output._keras_logits = logits
