"""Wraps a model's layers and the activation functions for the length of one forward pass."""

import functools
import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import keras
import tensorflow as tf

from tfacts import activations
from tfacts.backends.tensorflow import dispatch
from tfacts.callbacks.calls import Call
from tfacts.callbacks.recorder import Recorder
from tfacts.core.entry import Entry
from tfacts.generated import entries
from tfacts.keras import patches

type Function = Callable[..., Any]
type Wrapper = Callable[..., Any]  # it takes the wrapped function, and then that one's arguments

# Functions are replaced for the whole process, so only one thread may do it at a time.
_hooking = threading.RLock()
_INHERITED = object()


@contextmanager
def installed(model: keras.Layer, recorder: Recorder) -> Iterator[None]:
    """Tells the recorder of each layer and activation that this thread calls."""
    with _hooking, ExitStack() as undo:
        thread = threading.current_thread()

        def wrap(owner: Any, name: str, wrapper: Wrapper) -> None:
            function = getattr(owner, name)

            @functools.wraps(function, updated=())
            def hooked(*args: Any, **named: Any) -> Any:
                if threading.current_thread() is not thread or recorder.is_in_activation:
                    return function(*args, **named)
                return wrapper(function, *args, **named)

            undo.enter_context(_replaced(owner, name, hooked))

        seams = list(_seams())
        known = {id(getattr(owner, name)): entry for owner, name, entry in seams if entry}
        for operation in _operations(model):
            for name, value in list(vars(operation).items()):
                if entry := known.get(id(value)):
                    wrap(operation, name, functools.partial(_run_function, recorder, entry))
                elif name.endswith("activation") and _is_hand_written(value):
                    wrap(operation, name, functools.partial(_run_hand_written, recorder))
            for name in ("call", "quantized_call"):
                if hasattr(operation, name):
                    wrap(operation, name, functools.partial(_run_operation, recorder, operation))
        for owner, name, entry in seams:
            wrap(owner, name, functools.partial(_run_function, recorder, entry))
        yield


@contextmanager
def _replaced(owner: Any, name: str, function: Function) -> Iterator[None]:
    before = vars(owner).get(name, _INHERITED)
    if isinstance(owner, keras.Operation):  # a layer's own `setattr` would track the function
        assign = vars(owner).__setitem__
    else:
        assign = functools.partial(setattr, owner)
    assign(name, staticmethod(function) if isinstance(before, staticmethod) else function)
    try:
        yield
    finally:
        if before is _INHERITED:
            del vars(owner)[name]
        else:
            assign(name, before)


def _seams() -> Iterator[tuple[Any, str, Entry | None]]:
    """Each function that activations go through: its module or class, its name, and its entry.

    Those of tfacts are given their entry as an argument.
    """
    for name in ("elementwise", "random", "gate", "row"):
        yield dispatch, name, None
    yield from patches.activation_seams()
    # It has no seam of its own in the back end, where it is the same as `keras.ops.exp`.
    yield keras.activations, "exponential", entries.exponential
    for name in activations.__all__:
        if function := getattr(tf.nn, name, None):
            entry = getattr(entries, getattr(activations, name).__name__)
            yield from ((m, name, entry) for m in (tf, tf.math, tf.nn) if _has(m, name, function))


def _has(module: Any, name: str, function: Function) -> bool:
    return getattr(module, name, None) is function


def _operations(model: keras.Layer) -> list[keras.Operation]:
    """Every layer, and the other nodes of each functional model."""
    layers = list(model._flatten_layers())
    nodes = [node for layer in layers for node in getattr(layer, "operations", ())]
    return list({id(o): o for o in (*layers, *nodes) if isinstance(o, keras.Operation)}.values())


def _is_hand_written(value: Any) -> bool:
    package = str(getattr(value, "__module__", "")).partition(".")[0]
    is_layer = isinstance(value, keras.Operation)
    return callable(value) and not is_layer and package not in ("keras", "tfacts")


def _entry_of(operation: type) -> Entry | None:
    """Keras names its activation layers and operations as the functions, but in camel case."""
    if not operation.__module__.startswith("keras."):
        return None
    names = {name.replace("_", ""): name for name in entries.__all__}
    name = names.get(operation.__name__.lower())
    return getattr(entries, name) if name else None


def _run_operation(
    recorder: Recorder, operation: keras.Operation, method: Function, /, *args: Any, **named: Any
) -> Any:
    with recorder.inside(operation):
        if not (entry := _entry_of(type(operation))):
            return method(*args, **named)
        x = next(iter([*args, *named.values()]))
        call = Call.of(entry, [x], method, getattr(operation, "axis", -1))
        return recorder.run(call, lambda: method(*args, **named))


def _run_function(
    recorder: Recorder, entry: Entry | None, function: Function, /, *args: Any, **named: Any
) -> Any:
    bound = inspect.signature(function).bind(*args, **named)
    bound.apply_defaults()
    given = bound.arguments
    operands = [next(iter(given)) if entry else "x", *["gate"] * (given.get("gate") is not None)]
    if "training" in given:
        given["training"] = False  # so that repeating the call draws no random numbers

    def again(*inputs: tf.Tensor) -> tf.Tensor:
        return function(**given | dict(zip(operands, inputs, strict=True)))

    inputs, parameters = [given[name] for name in operands], given.get("values", ())
    call = Call.of(entry or given["entry"], inputs, again, given.get("axis", -1), parameters)
    return recorder.run(call, lambda: function(*args, **named))


def _run_hand_written(recorder: Recorder, function: Function, /, *args: Any, **named: Any) -> Any:
    if not args:
        return function(**named)
    name = getattr(function, "__name__", "")
    call = Call(
        name if name.isidentifier() else "activation",
        None,
        [args[0]],
        lambda x: function(x, *args[1:], **named),
    )
    return recorder.run(call, lambda: call.again(args[0]))
