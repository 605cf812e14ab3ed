"""A user's activation, its layer, and how both are saved."""

import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import keras
import tensorflow as tf

from tfacts.backends.tensorflow import dispatch, private_tf
from tfacts.core.entry import check_axes, check_axis
from tfacts.core.forms import Row
from tfacts.defining import allowance, build, first_notation
from tfacts.defining.report import Report
from tfacts.defining.request import Parameter, check_name, request
from tfacts.keras import layer_bases
from tfacts.symbolic import DEFAULT_TOLERANCE
from tfacts.symbolic.language.notation import check_length

if TYPE_CHECKING:
    from tfacts.symbolic.language.spec import Activation

NOTATION = 2  # the version of the formula language, which is saved beside each formula
observers: list[Callable[[Defined], None]] = []  # each is told of every definition


def define(
    formula: Any,
    name: str = "activation",
    parameters: Mapping[str, float | Parameter] | None = None,
    domain: tuple[float | None, float | None] | None = None,
    claims: Iterable[Any] = (),
    tolerance: float = DEFAULT_TOLERANCE,
    *,
    inputs: Sequence[str] = ("x",),
    surrogate: Any = None,
) -> Defined:
    """An activation from its formula: derived, checked, compiled and cached.

    Args:
        formula: Text in `x`, such as "x * tanh(exp(x))", or a SymPy expression.
        name: What reports call it.
        parameters: The default of each other variable, or a `Parameter` with bounds.
        domain: The inputs (low, high) that it is checked on, if not all.
        claims: Any of "monotonic", "increasing", "decreasing", "smooth", "continuous", "odd",
            "even" and ("range", low, high). They are checked at the default parameters.
        tolerance: The error in ULP that `tfacts verify` allows it.
        inputs: ("x", "y") makes a gate: a function of two tensors, with a gradient in each.
        surrogate: A formula whose derivatives are used in place of the true ones, such as
            "clip(x, -1, 1)" for a sign.

    Raises:
        FormulaError: It cannot be read, is undefined or grossly inexact, or a claim is false.
    """
    if not isinstance(tolerance, (int, float)) or not 0 <= tolerance < 1e300:
        raise ValueError(f"`tolerance` must be a number of ULP, not {tolerance!r}")
    asked = request(formula, parameters, domain, claims, surrogate, inputs)
    defined = Defined(check_name(name), asked, tolerance)
    for observer in observers:
        observer(defined)
    return defined


@keras.saving.register_keras_serializable("tfacts")
class Defined:
    """What `define` returns. Call it as `f(x)` or `f(x, a=2.0)`, or pass it as `activation=`."""

    def __init__(self, name: str, asked: dict[str, Any], tolerance: float) -> None:
        self.name = self.__name__ = name
        self.request, self.tolerance = asked, tolerance
        self.build = build.obtain(asked, name)
        self.inputs = tuple(asked["inputs"])
        # Kernels take a second input as a first parameter, which has a value for each element.
        trainable = dict.fromkeys(self.inputs[1:], False)
        trainable |= {given: facts["trainable"] for given, facts in asked["parameters"].items()}
        parameters = tuple(
            replace(parameter, name=given, trainable=trainable[given])
            for parameter, given in zip(self.build.entry.parameters, trainable, strict=True)
        )
        self.entry = replace(self.build.entry, name=name, parameters=parameters)
        self.entry.function = self
        self.is_row = issubclass(self.entry.variants[None].general, Row)
        self._defaults = {parameter.name: parameter.default for parameter in parameters}

    @private_tf.skip_autograph
    def __call__(self, x: Any, *values: Any, **named: Any) -> Any:
        if self.is_row:
            return self._along_rows(x, *values, **named)
        given = dict(zip(self._defaults, values, strict=False))
        merged = self._defaults | given | named
        if len(merged) > len(self._defaults) or len(given | named) < len(values) + len(named):
            raise TypeError(f"{self.name} takes ({', '.join(['x', *self._defaults])}), each once")
        for second in self.inputs[1:]:
            if second not in given | named:
                raise TypeError(f"{self.name} needs `{second}` too. Its layer can split one tensor")
            x, merged[second] = dispatch.alike(self.name, x, second, merged[second])
        return dispatch.elementwise(self.entry, x, tuple(merged.values()), None)

    def _along_rows(self, x: Any, axis: int | Sequence[int] | None = -1) -> Any:
        if isinstance(x, tf.RaggedTensor):  # no padding would leave every sum and mean as it is
            raise TypeError(f"{self.name} works along rows, so it takes no ragged tensor")
        return dispatch.row(self.entry, x, axis, None)

    def layer(self, **settings: Any) -> DefinedLayer:
        """A layer that trains the parameters, with one of each for each channel of the last axis.

        It takes `shared_axes`, for a parameter `a` also `a_initializer`, `a_regularizer` and
        `a_constraint`, and the arguments of any Keras layer. A gate's layer takes the list of
        its inputs, or one tensor to halve along `axis`, with x in the first half. That of a
        function of a row takes `axis` too.
        """
        if self.is_row:
            return DefinedRowLayer(self, **settings)
        return (DefinedLayer if len(self.inputs) == 1 else DefinedGateLayer)(self, **settings)

    @property
    def report(self) -> Report:
        facts = {key: self.build.facts[key] for key in ("forms", "proofs", "claims", "notes")}
        return Report(
            self.name,
            self.inputs,
            self.request["formula"],
            self.build.runs_on,
            measurements=tuple(self.build.measurements),
            surrogate=self.request["surrogate"],
            **facts,
        )

    def spec(self) -> Activation:
        """The record that the code was generated from, with parameters p0, p1... It needs SymPy."""
        activation = pickle.loads((self.build.sources / "spec.pickle").read_bytes())
        return replace(activation, formula=replace(activation.formula, tolerance=self.tolerance))

    def get_config(self) -> dict[str, Any]:
        # A list keeps the order of the parameters, which is the order of a layer's weights.
        parameters = [[name, *facts.values()] for name, facts in self.request["parameters"].items()]
        own = {"name": self.name, "tolerance": self.tolerance, "parameters": parameters}
        return self.request | own | {"notation": NOTATION}

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> Defined:
        parameters = {name: Parameter(*facts) for name, *facts in config["parameters"]}
        arguments = {**config, "parameters": parameters}
        if arguments.pop("notation", None) is None:
            check_length(config["formula"])
            arguments["formula"] = first_notation.respelt(config["formula"], parameters)
        with allowance.charged():
            return define(**arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Defined.from_config, (self.get_config(),)

    def __repr__(self) -> str:
        head = f"{self.name}({', '.join(self.inputs)})"
        return f"<tfacts activation {head} = {self.request['formula']}>"

    def _repr_latex_(self) -> str:
        return f"$$f({', '.join(self.inputs)}) = {self.build.facts['latex']}$$"


@keras.saving.register_keras_serializable("tfacts")
class DefinedLayer(layer_bases.LearningLayer):
    """Trains the parameters of an activation from `tfacts.define`."""

    def __init__(self, activation: Any, **kwargs: Any) -> None:
        self.activation = keras.activations.get(activation)
        if not isinstance(self.activation, Defined):
            raise TypeError(f"expected an activation from tfacts.define, not {activation!r}")
        others = self.activation.entry.parameters[len(self.activation.inputs) - 1 :]
        self.entry = replace(self.activation.entry, parameters=others)
        self.entry.function = self.activation
        settings: dict[str, Any] = {"shared_axes": None}
        for parameter in self.entry.parameters:
            settings[f"{parameter.name}_initializer"] = parameter.default
            settings[f"{parameter.name}_regularizer"] = None
            settings[f"{parameter.name}_constraint"] = None
        self.settings = tuple(settings)
        super().__init__(**settings | kwargs)

    def build(self, input_shape: Any) -> None:
        if self.entry.parameters:
            super().build(input_shape)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"activation": keras.activations.serialize(self.activation)}


@keras.saving.register_keras_serializable("tfacts")
class DefinedGateLayer(DefinedLayer, layer_bases.GateLayer):
    """The same for a formula of two inputs."""

    def __init__(self, activation: Any, axis: int = -1, **kwargs: Any) -> None:
        super().__init__(activation, **kwargs)
        self.axis = check_axis(axis, None)

    def build(self, input_shape: Any) -> None:
        super().build(self.compute_output_shape(input_shape))

    @private_tf.skip_autograph
    def call(self, inputs: Any) -> Any:
        if not isinstance(inputs, (list, tuple)):
            inputs = keras.ops.split(inputs, 2, self.axis)
        if len(inputs) != 2:
            raise ValueError(f"a gate takes one tensor or a list of two, not of {len(inputs)}")
        return self.activation(*inputs, *(getattr(self, p.name) for p in self.entry.parameters))

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"axis": self.axis}


@keras.saving.register_keras_serializable("tfacts")
class DefinedRowLayer(DefinedLayer):
    """Applies a function of a row along `axis`."""

    def __init__(self, activation: Any, axis: Any = -1, **kwargs: Any) -> None:
        super().__init__(activation, **kwargs)
        check_axes(axis, None)
        self.axis = axis

    @private_tf.skip_autograph
    def call(self, inputs: Any) -> Any:
        return self.activation(inputs, self.axis)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"axis": self.axis}
