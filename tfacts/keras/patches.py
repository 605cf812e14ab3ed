"""Every change that tfacts makes to Keras. Each patch is dormant while the switch is off.

These names are private to Keras, so each is looked up and its signature checked before any changes.
"""

import functools
import importlib
import inspect
import types
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import keras
import tensorflow as tf

from tfacts.core.entry import Entry
from tfacts.generated import entries
from tfacts.keras import (
    activations,
    attention,
    convolutions,
    dropout,
    gates,
    interception,
    losses,
    norms,
    recurrent,
    state,
)

type Function = Callable[..., Any]

# Keras 3.16 moved the back end's table of ops, and renamed the base of its export archives.
_IS_FROM_3_16 = hasattr(keras.src.backend, "ops")
_BACKEND = "keras.src.backend.tensorflow" + ".ops" * _IS_FROM_3_16
_ARCHIVE = "Base" * _IS_FROM_3_16 + "SavedModelExportArchive"

# The functions of the table that have a formula of the same name, with their other arguments.
_ACTIVATIONS = {
    "celu": "alpha", "elu": "alpha", "gelu": "approximate", "glu": "axis",
    "hard_shrink": "threshold", "hard_sigmoid": "", "hard_silu": "", "hard_tanh": "",
    "leaky_relu": "negative_slope", "log_sigmoid": "", "log_softmax": "axis", "relu": "",
    "relu6": "", "selu": "", "sigmoid": "", "silu": "", "soft_shrink": "threshold",
    "softmax": "axis", "softplus": "", "softsign": "", "sparse_plus": "", "sparse_sigmoid": "",
    "sparsemax": "axis", "squareplus": "b", "tanh": "", "tanh_shrink": "",
    "threshold": "threshold default_value",
}  # fmt: skip

# Functions whose ops are marked once they are traced: the path, its arguments, and a report's name.
_MARKED = (
    ("keras.src.ops.nn:_layer_normalization", "x gamma beta axis epsilon rms_scaling",
     "layer_norm", norms.mark_layer_norm),
    ("keras.src.ops.nn:_rms_normalization", "x scale axis epsilon",
     "rms_norm", norms.mark_rms_norm),
    ("keras.layers:GroupNormalization.call", "self inputs",
     "group_norm", norms.mark_group_norm),
    ("keras.layers:BatchNormalization.call", "self inputs training mask",
     "batch_norm", norms.mark_batch_norm),
    (f"{_BACKEND}.nn:sparse_categorical_crossentropy", "target output from_logits axis",
     "sparse_crossentropy", losses.mark_sparse),
    (f"{_BACKEND}.nn:categorical_crossentropy", "target output from_logits axis",
     "crossentropy", losses.mark_dense),
    (f"{_BACKEND}.nn:binary_crossentropy", "target output from_logits",
     "binary_crossentropy", losses.mark_binary),
)  # fmt: skip


class Unrecognised(Exception):
    """This Keras is not laid out as expected."""


class Patch(NamedTuple):
    owner: Any  # a module or a class
    name: str
    stock: Function
    ours: Function


def find() -> list[Patch]:
    return list(_patches())


def apply(patches: list[Patch]) -> None:
    for owner, name, _, ours in patches:
        is_static = isinstance(inspect.getattr_static(owner, name), staticmethod)
        setattr(owner, name, staticmethod(ours) if is_static else ours)
    # From Keras 3.16, the operation that stands for a function in a model holds that function.
    replacements = {patch.stock: patch.ours for patch in patches}
    for operation in _subclasses(keras.Operation):
        if "call_fn" in vars(operation) and operation.call_fn in replacements:
            operation.call_fn = staticmethod(replacements[operation.call_fn])


def activation_seams() -> Iterator[tuple[Any, str, Entry]]:
    """Each function that Keras's activations go through: its module or class, name and entry."""
    composed = "keras.src.activations.activations"
    paths = {f"{_BACKEND}.nn:{name}": name for name in _ACTIVATIONS} | {
        f"{_BACKEND}.numpy:tanh": "tanh",
        f"{composed}:Mish.static_call": "mish",
        f"{composed}:ReLU.static_call": "relu",
    }
    for path, name in paths.items():
        patch = _patch(path, None, _activation(name))
        yield patch.owner, patch.name, getattr(entries, name)


def _subclasses(kind: Any) -> Iterator[Any]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _patch(path: str, arguments: str | None, wrap: Callable[[Function], Function]) -> Patch:
    """`path` is a module, a colon, and a dotted name in it. `arguments` are the function's."""
    module, _, dotted = path.partition(":")
    *outer, name = dotted.split(".")
    try:
        owner = functools.reduce(getattr, outer, importlib.import_module(module))
        stock = getattr(owner, name)
    except ImportError, AttributeError:
        raise Unrecognised(f"Keras {keras.__version__} has no {path}") from None
    if arguments is not None and list(inspect.signature(stock).parameters) != arguments.split():
        raise Unrecognised(f"Keras {keras.__version__} has other arguments for {path}")
    return Patch(owner, name, stock, functools.wraps(stock)(wrap(stock)))


def _patches() -> Iterator[Patch]:
    for name, arguments in _ACTIVATIONS.items():
        yield _patch(f"{_BACKEND}.nn:{name}", f"x {arguments}", _activation(name))
    yield _patch(f"{_BACKEND}.numpy:tanh", "x", _activation("tanh"))
    yield _patch(f"{_BACKEND}.numpy:exp", "x", _activation("exponential"))
    composed = "keras.src.activations.activations"
    yield _patch(f"{composed}:Mish.static_call", "x", _activation("mish"))
    yield _patch(f"{composed}:ReLU.static_call", "x negative_slope max_value threshold", _relu)
    yield _patch("keras.layers:PReLU.call", "self inputs", _prelu)
    arguments = "query key value bias mask is_causal scale"
    yield _patch(f"{_BACKEND}.nn:_dot_product_attention_xla", arguments, _attention)
    traced = functools.partial(_when_tracing, trace=attention.trace_layer)
    yield _patch("keras.layers:Softmax.call", "self inputs mask", traced)
    traced = functools.partial(_when_tracing, trace=dropout.trace)
    yield _patch(
        "keras.src.backend.tensorflow.random:dropout", "inputs rate noise_shape seed", traced
    )

    arguments = "inputs kernel strides padding data_format dilation_rate"
    yield _patch(f"{_BACKEND}.nn:conv", arguments, _convolution)
    yield _patch(f"{_BACKEND}.nn:depthwise_conv", arguments, _convolution)
    for path, arguments, what, mark in _MARKED:
        yield _patch(path, arguments, _marking(what, mark))
    yield _patch("keras.layers:BatchNormalization._moments", "self inputs mask", _moments)
    loop = "self sequences initial_state mask training"
    yield _patch("keras.layers:RNN.inner_loop", loop, _inner_loop)

    yield _patch("keras:Operation.__call__", "self args kwargs", _scoped)
    yield _patch("keras:Model._make_function", "self step_function", _scoped_step)
    for step in ("train", "test", "predict"):
        remade = functools.partial(_remade, f"{step}_function")
        yield _patch(f"keras:Model.make_{step}_function", "self force", remade)

    yield _patch("keras:Model.export", None, _suspended)
    archive = f"keras.src.export.saved_model_export_archive:{_ARCHIVE}"
    yield _patch(f"{archive}._get_concrete_fn", "self endpoint", _suspended)


def _is_on() -> bool:
    """Keras also traces each layer to learn its output's shape, and never runs that graph."""
    return state.is_on() and not keras.src.backend.common.symbolic_scope.in_symbolic_scope()


def _is_tracing() -> bool:
    return _is_on() and not tf.executing_eagerly()


def _activation(name: str) -> Callable[[Function], Function]:
    entry = getattr(entries, name)

    def wrap(stock: Function) -> Function:
        def ours(x: Any, *args: Any, **named: Any) -> Any:
            if _is_on():
                return activations.call(entry, stock, x, args, named)
            return stock(x, *args, **named)

        return ours

    return wrap


def _relu(stock: Function) -> Function:
    general = _activation("relu")(stock)

    def ours(x: Any, negative_slope: Any = 0.0, max_value: Any = None, threshold: Any = 0.0) -> Any:
        # Keras hands this case to the table's relu or leaky_relu, which have their own kernels.
        is_simple = max_value is None and isinstance(threshold, (int, float)) and not threshold
        return (stock if is_simple else general)(x, negative_slope, max_value, threshold)

    return ours


def _prelu(stock: Function) -> Function:
    def ours(self: keras.layers.PReLU, inputs: Any) -> Any:
        return activations.call_prelu(stock, self, inputs) if _is_on() else stock(self, inputs)

    return ours


class _Except:
    """A module, with some of its names replaced."""

    def __init__(self, module: Any, **names: Any) -> None:
        vars(self).update(names, _module=module)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)


def _attention(stock: Any) -> Function:
    """Keras's attention calls `tf.nn.softmax` directly, so a copy of it gets a `tf` with ours."""

    def stock_softmax(x: Any, axis: int = -1) -> Any:
        return tf.nn.softmax(x, axis)

    def softmax(x: Any, axis: int = -1) -> Any:
        return (attention.trace_softmax if _is_tracing() else eagerly)(x, axis)

    eagerly = _activation("softmax")(stock_softmax)
    our_tf = _Except(tf, nn=_Except(tf.nn, softmax=softmax))
    twin = types.FunctionType(stock.__code__, stock.__globals__ | {"tf": our_tf})
    return lambda *args, **named: (twin if _is_on() else stock)(*args, **named)


def _when_tracing(stock: Function, trace: Function) -> Function:
    """The stock function, except that a trace calls `trace(stock, *arguments)`."""
    signature = inspect.signature(stock)

    def ours(*args: Any, **named: Any) -> Any:
        if not _is_tracing():
            return stock(*args, **named)
        bound = signature.bind(*args, **named)
        bound.apply_defaults()
        return trace(stock, *bound.args)

    return ours


def _marking(what: str, mark: Callable[..., None]) -> Callable[[Function], Function]:
    """Wraps a function so that a trace then calls `mark(stock, result, *arguments)`."""

    def trace(stock: Function, *arguments: Any) -> Any:
        y = stock(*arguments)
        interception.after_tracing(what, lambda: mark(stock, y, *arguments))
        return y

    return lambda stock: _when_tracing(stock, trace)


def _convolution(stock: Function) -> Function:
    return _when_tracing(stock, convolutions.trace)


def _moments(stock: Function) -> Function:
    def ours(self: keras.Layer, inputs: Any, mask: Any) -> Any:
        moments = stock(self, inputs, mask)
        if _is_tracing():
            state.thread.moments = moments
        return moments

    return ours


def _inner_loop(stock: Function) -> Function:
    def ours(self: keras.layers.RNN, *args: Any, **named: Any) -> Any:
        loop = functools.partial(stock, self, *args, **named)
        return recurrent.trace_loop(self, loop) if _is_tracing() else loop()

    return ours


def _scoped(stock: Function) -> Function:
    def ours(self: keras.Operation, *args: Any, **named: Any) -> Any:
        with state.Running(self):
            y = stock(self, *args, **named)
            if _is_tracing() and len(args) == 1 and norms.may_be_rms_norm(self):
                interception.after_tracing("rms_norm", lambda: norms.mark_own(self, args[0], y))
            if state.thread.sigmoids:
                gates.mark_noted()
            return y

    return ours


def _scoped_step(stock: Function) -> Function:
    """Keeps an accelerated model on for its whole step, since the loss is outside its `call`."""

    def ours(self: keras.Model, step_function: Function) -> Any:
        @functools.wraps(step_function)
        def step(*args: Any, **named: Any) -> Any:
            with state.Running(self):
                return step_function(*args, **named)

        return stock(self, step)

    return ours


def _remade(attribute: str, stock: Function) -> Function:
    """Keras caches each step's traced function. This traces it again after the switch moves."""

    def ours(self: keras.Model, force: bool = False) -> Any:
        kept = getattr(self, attribute)
        version, was_on = getattr(kept, "_tfacts_switch", (None, ()))
        is_users = kept is not None and not str(getattr(kept, "__module__", "")).startswith(
            "keras."
        )
        if not force and kept is not None and (version == state.version or is_users):
            return stock(self, force)
        version, on = state.version, state.on_among(self._flatten_layers())
        result = stock(self, force or on != was_on)
        getattr(self, attribute)._tfacts_switch = version, on
        return result

    return ours


def _suspended(stock: Function) -> Function:
    def ours(*args: Any, **named: Any) -> Any:
        with state.suspended():
            return stock(*args, **named)

    return ours
