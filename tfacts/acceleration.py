"""Replaces the Keras activations of a model with those of tfacts."""

import dis
import inspect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import keras
import tensorflow as tf

from tfacts import activations, dispatch, layers, private_tf
from tfacts.generated import entries
from tfacts.model_copy import copy_model

# Linear is left out: it does no work, and some layers skip it by its identity.
_NAMES = [name for name in entries.__all__ if hasattr(keras.activations, name) and name != "linear"]
_KERAS_FUNCTIONS = {getattr(keras.activations, name): name for name in _NAMES}
_FUNCTIONS = _KERAS_FUNCTIONS | {
    getattr(module, name): name
    for module in (keras.ops, tf.nn, tf.math)
    for name in _NAMES
    if hasattr(module, name)
}
_LAYERS = {
    getattr(keras.layers, name): getattr(layers, name)
    for name in layers.__all__
    if hasattr(keras.layers, name)
}
_ATTENTION = (keras.layers.MultiHeadAttention, keras.layers.GroupQueryAttention)
_OPERATIONS = {name.replace("_", ""): name for name in _NAMES} | {"exp": "exponential"}


class Site(NamedTuple):
    """An activation in a model."""

    layer: str
    activation: str
    reason: str = ""  # why it was left


@dataclass
class Report:
    """What `accelerate` did."""

    replaced: list[Site] = field(default_factory=list)
    left: list[Site] = field(default_factory=list)

    def __str__(self) -> str:
        counts = Counter(site.activation for site in self.replaced).most_common()
        replaced = ", ".join(f"{name} ({count})" for name, count in counts) or "nothing"
        places: dict[tuple[str, str], list[str]] = {}
        for site in self.left:
            places.setdefault((site.activation, site.reason), []).append(site.layer)
        lines = [
            f"Left {activation} in {names[0]}"
            + f" and {len(names) - 1} more" * (len(names) > 1)
            + f": {reason}."
            for (activation, reason), names in places.items()
        ]
        return "\n".join([f"Replaced {replaced}.", *lines])


def accelerate(model: keras.Layer, verbose: bool = True) -> keras.Layer:
    """A copy of the model, with its own weights, whose activations are those of tfacts.

    The copy's `acceleration_report` lists what was replaced, and what was left and why.

    Args:
        model: A Sequential, Functional or subclassed model, or a layer. It is not changed.
        verbose: Whether to print the report.
    """
    if not isinstance(model, keras.Layer):
        raise TypeError(f"`model` must be a Keras model or layer, not {type(model).__name__}")
    replacer = _Replacer()
    result = copy_model(model, replacer.rewire)
    replacer.replace_in(result)
    result.acceleration_report = replacer.report
    if verbose:
        print(replacer.report)
    return result


class _Replacer:
    def __init__(self) -> None:
        self.report = Report()
        self._applies: dict[Any, dispatch.Apply] = {}

    def _allows(self, owner: Any, activation: str, objection: str) -> bool:
        sites = self.report.left if objection else self.report.replaced
        sites.append(Site(owner.name, activation, objection))
        return not objection

    def rewire(
        self, operation: Any, args: Any, kwargs: dict[str, Any]
    ) -> tuple[Any, dict[str, Any]]:
        """For a function that was called on a symbolic tensor."""
        name = _OPERATIONS.get(type(operation).__name__.lower())
        if not name or isinstance(operation, keras.Layer) or not _is_keras(type(operation)):
            return operation, kwargs
        function = getattr(activations, name)
        _, *accepted = inspect.signature(getattr(keras.activations, name)).parameters.values()
        settings = {p.name: getattr(operation, p.name, p.default) for p in accepted}
        is_float = "float" in (args[0] if args else kwargs["x"]).dtype
        objection = _objection(name, settings) if is_float else "its input is not floating-point"
        if not self._allows(operation, name, objection):
            return operation, kwargs
        apply = self._applies.setdefault(operation, dispatch.Apply(function, operation.name))
        return apply, kwargs | settings

    def replace_in(self, model: keras.Layer) -> None:
        everything = private_tf.layers_in(model)
        on_cudnn = {layer.cell: layer for layer in everything if _may_use_cudnn(layer)}
        for layer in everything:
            self._replace_class(layer)
            for attribute, value in list(vars(layer).items()):
                if _is_stock(value):
                    self._replace_attribute(layer, attribute, on_cudnn.get(layer))
            for name in _called_by(layer):
                self._allows(layer, name, f"it is called inside {type(layer).__name__}'s own code")
            if isinstance(layer, _ATTENTION) and not layer.dropout:
                self._allows(layer, "softmax", "without dropout, Keras's attention op computes it")

    def _replace_class(self, layer: keras.Layer) -> None:
        if ours := _LAYERS.get(type(layer)):
            settings = {p.name: getattr(layer, p.name, 0.0) for p in ours.entry.parameters}
            if self._allows(layer, ours.entry.name, _objection(ours.entry.name, settings)):
                layer.__class__ = ours  # a subclass that adds no state
                for weight in layer.weights:
                    private_tf.stop_autocast(weight)
            return
        for stock, ours in _LAYERS.items():
            if isinstance(layer, stock) and not isinstance(layer, ours):
                self._allows(layer, ours.entry.name, f"it is a subclass of {stock.__name__}")

    def _replace_attribute(self, layer: keras.Layer, attribute: str, on_cudnn: Any) -> None:
        function = getattr(layer, attribute)
        name, objection = _FUNCTIONS[function], ""
        if on_cudnn:
            objection = "cuDNN runs only with Keras's own"
        elif function is keras.ops.gelu:
            objection = "keras.ops.gelu defaults to the tanh form; use GELU(approximate=True)"
        elif function not in _KERAS_FUNCTIONS and not _is_keras(type(layer)):
            objection = "its arguments may differ from those of keras.activations"
        if self._allows(on_cudnn or layer, name, objection):
            setattr(layer, attribute, getattr(activations, name))


def _is_keras(kind: type) -> bool:
    module = kind.__module__
    return module.startswith("keras.") and not module.startswith("keras.src.applications")


def _is_stock(value: Any) -> bool:
    return inspect.isfunction(value) and value in _FUNCTIONS


def _objection(name: str, settings: dict[str, Any]) -> str:
    entry = getattr(entries, name)
    try:
        values = tuple(p.check(settings[p.name]) for p in entry.parameters if p.name in settings)
    except (TypeError, ValueError) as error:
        return str(error)
    return "Keras computes something else there" * dispatch.differs_from_keras(entry, values)


def _may_use_cudnn(layer: Any) -> bool:
    return (
        isinstance(layer, (keras.layers.LSTM, keras.layers.GRU))
        and bool(layer.use_cudnn and tf.config.get_visible_devices("GPU"))
        and _FUNCTIONS.get(layer.activation) == "tanh"
        and _FUNCTIONS.get(layer.recurrent_activation) == "sigmoid"
    )


def _called_by(layer: keras.Layer) -> list[str]:
    """The stock activations that a layer's own methods and functions name."""
    if isinstance(layer, keras.layers.Attention):
        return ["softmax"]
    kinds = [kind for kind in type(layer).__mro__ if issubclass(kind, keras.Layer)]
    holders = [layer, *(kind for kind in kinds if not _is_keras(kind))]
    functions = (
        getattr(value, "python_function", value)
        for holder in holders
        for name, value in vars(holder).items()
        if callable(value) and name not in ("__init__", "build") and not _is_stock(value)
    )
    return sorted({name for f in functions if inspect.isfunction(f) for name in _named_in(f)})


def _named_in(function: Any) -> Iterator[str]:
    """Follows each dotted name in the code, such as `keras.ops.gelu`, through its modules."""
    if _OPERATIONS.keys().isdisjoint(n.replace("_", "") for n in function.__code__.co_names):
        return
    scope = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
    found = None
    for instruction in dis.get_instructions(function):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
            found = scope.get(instruction.argval)
        elif instruction.opname in ("LOAD_ATTR", "LOAD_METHOD") and inspect.ismodule(found):
            found = getattr(found, instruction.argval, None)
        else:
            found = None
        if _is_stock(found):
            yield _FUNCTIONS[found]
