"""Copies a Keras model object by object, which needs neither `get_config` nor a call to build it.

Keras's own ways, `clone_model` and `deepcopy`, go through configs. They refuse a subclassed model
whose constructor takes a layer, and lose whatever was changed after construction.
"""

import copy
import functools
import types
from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf
from keras.src.ops.node import Node
from keras.src.saving.serialization_lib import SerializableDict
from keras.src.utils.tracking import Tracker

from tfacts import private_tf

# Given a node's operation, arguments and keywords, the ones that its copy is to have.
Rewire = Callable[[Any, Any, dict[str, Any]], tuple[Any, dict[str, Any]]]

_STATEFUL = (
    keras.Operation, keras.Metric, keras.Loss, keras.random.SeedGenerator, keras.KerasTensor,
    keras.Optimizer, tf.Module, Tracker, SerializableDict,
)  # fmt: skip
_TRACES = ("train_function", "test_function", "predict_function", "history")
_PER_CALL = ("_inbound_nodes", "_outbound_nodes", "_losses", "_loss_ids", "_losses_override")
_GRAPH = ("_nodes", "_nodes_by_depth", "_operations", "_operations_by_depth")


def copy_model(model: Any, rewire: Rewire) -> Any:
    """Layers, weights and optimizers are copied. The stateless, like initializers, are shared."""
    copier = _Copier(rewire)
    with getattr(model, "distribute_strategy", tf.distribute.get_strategy()).scope():
        result = copier.of(model)
        copier.finish()
    return result


class _Copier:
    def __init__(self, rewire: Rewire) -> None:
        self._rewire = rewire
        self._copies: dict[int, tuple[Any, Any]] = {}  # the original is held so that its id lasts
        self._blank: list[
            Any
        ] = []  # filled in from a list, since a model can be deeper than the stack
        self._nodes: set[Node] = set()

    def of(self, value: Any) -> Any:
        if id(value) not in self._copies:
            self._copies[id(value)] = value, self._make(value)
        return self._copies[id(value)][1]

    def finish(self) -> None:
        graphs = []
        while self._blank:
            original = self._blank.pop()
            self._fill(original)
            if isinstance(original, keras.Function):
                graphs.append(original)
                self.of([_parts(node) for node in _nodes_of(original)])
        for graph in graphs:
            self._connect(graph)
        for original, made in self._copies.values():
            if isinstance(original, Tracker):
                made.stored_ids = {k: set(map(id, kept)) for k, (_, kept) in made.config.items()}
            elif isinstance(original, keras.Optimizer):
                self._rekey(made)

    def _make(self, value: Any) -> Any:
        if isinstance(value, keras.Variable):
            return _variable(value)
        if isinstance(value, tf.Variable):
            return copy.deepcopy(value)
        if isinstance(value, _STATEFUL):
            self._blank.append(value)
            return object.__new__(type(value))
        if isinstance(value, (list, tuple, set, dict)):
            return self._container(value)
        if isinstance(
            value, private_tf.tracking.TrackableReference
        ):  # what a TensorFlow checkpoint follows
            return type(value)(value.name, self.of(value.ref))
        return self._callable(value) if callable(value) else value

    def _fill(self, original: Any) -> None:
        state = vars(self.of(original))
        for name, value in vars(original).items():
            if name in _PER_CALL:
                state[name] = set() if isinstance(value, set) else []
            elif name in _TRACES and isinstance(original, keras.Model):
                state[name] = None
            elif name != "_keras_history" and not (
                name in _GRAPH and isinstance(original, keras.Function)
            ):
                state[name] = self.of(value)

    def _container(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, private_tf.tracking.Trackable):  # TensorFlow's proxy for a container
            return kind(
                self.of(getattr(value, "_storage" if isinstance(value, list) else "__wrapped__"))
            )
        if isinstance(value, tuple):
            items = map(self.of, value)
            return kind(*items) if hasattr(value, "_fields") else tuple(items)
        made = kind(value.default_factory) if hasattr(value, "default_factory") else kind()
        self._copies[id(value)] = value, made
        if isinstance(value, dict):
            made.update({self.of(key): self.of(item) for key, item in value.items()})
        else:
            (made.update if isinstance(value, set) else made.extend)(list(map(self.of, value)))
        if hasattr(value, "tracker"):  # set last: a built layer's tracker refuses additions
            made.tracker = self.of(value.tracker)
        return made

    def _callable(self, value: Any) -> Any:
        """A callable that holds a layer must hold its copy, and so use the copy's weights."""
        if isinstance(value, types.MethodType):
            return types.MethodType(value.__func__, self.of(value.__self__))
        if isinstance(value, functools.partial):
            return functools.partial(
                self.of(value.func), *self.of(value.args), **self.of(value.keywords)
            )
        if isinstance(value, tf.types.experimental.PolymorphicFunction):
            return private_tf.with_body(value, self.of(value.python_function))
        if isinstance(value, types.FunctionType):
            return self._function(value)
        return value

    def _function(self, function: types.FunctionType) -> Any:
        self._copies[id(function)] = function, function  # it may close over itself
        held = [*(_contents(cell) for cell in function.__closure__ or ()), function.__defaults__]
        if not any(map(self._changes, held)):
            return function
        *contents, defaults = map(self.of, held)
        cells = tuple(map(types.CellType, contents))
        made = types.FunctionType(function.__code__, function.__globals__, None, defaults, cells)
        made.__kwdefaults__ = self.of(function.__kwdefaults__)
        functools.update_wrapper(made, function)
        del made.__wrapped__  # type: ignore[attr-defined]
        vars(made).update(self.of(vars(function)))
        return made

    def _changes(self, value: Any) -> bool:
        if isinstance(value, (list, tuple, set, dict)):
            return any(map(self._changes, value.values() if isinstance(value, dict) else value))
        return self.of(value) is not value

    def _rekey(self, optimizer: Any) -> None:
        """An optimizer knows each variable by an id, which its copy does not share."""
        keys = {
            optimizer._var_key(original): optimizer._var_key(made)
            for original, made in self._copies.values()
            if isinstance(original, (keras.Variable, tf.Variable))
        }
        for table in vars(optimizer).values():
            for key in keys.keys() & table if isinstance(table, (dict, set)) else ():
                if isinstance(table, dict):
                    table[keys[key]] = table[key]
                    del table[key]  # a checkpoint refuses a table that was changed with `pop`
                else:
                    table.symmetric_difference_update({key, keys[key]})

    def _connect(self, graph: Any) -> None:
        """The nodes of this graph alone: its layers may belong to other models too."""
        for node in _nodes_of(graph):
            if node not in self._nodes:
                self._nodes.add(node)
                operation, args, kwargs, outputs = map(self.of, _parts(node))
                operation, kwargs = self._rewire(operation, args, kwargs)
                Node(operation, args, kwargs, outputs)
        made = self.of(graph)
        rebuilt = keras.Function(made._inputs_struct, made._outputs_struct)
        vars(made).update({name: vars(rebuilt)[name] for name in _GRAPH})


def _nodes_of(graph: Any) -> list[Node]:
    """From the inputs to the outputs."""
    by_depth = graph._nodes_by_depth
    return [node for depth in sorted(by_depth, reverse=True) for node in by_depth[depth]]


def _parts(node: Node) -> tuple[Any, ...]:
    return node.operation, node.arguments.args, node.arguments.kwargs, node.outputs


def _contents(cell: types.CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # the variable was never assigned
        return None


def _variable(variable: Any) -> Any:
    made = keras.Variable(
        tf.convert_to_tensor(variable._value),
        dtype=variable.dtype,
        trainable=variable.trainable,
        autocast=variable._autocast,
        aggregation=variable.aggregation,
        synchronization=variable.synchronization,
        name=variable.name,
    )
    for name in ("_path", "_regularizer", "_constraint", "_overwrite_with_gradient"):
        setattr(made, name, getattr(variable, name))
    return made
