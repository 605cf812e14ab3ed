"""Writes the example in a public function's docstring, with results from its definition."""

import sympy as sp

from ..language.primitives import textbook
from ..language.spec import Activation, Operation, ParameterSpec, signal, x

_INPUTS = [-1.0, 0.5, 2.0]
_SIGNAL = 2.0
_BATCH = [[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]]


def example(entry: Activation, module: str) -> str:
    """A call, and for an elementwise function or a gate its result as a comment."""
    formula = next(iter(entry.variants.values()))
    name = f"tfacts.{module}.{entry.name}"
    if not formula.is_elementwise:
        return f"{name}({[_INPUTS]})"
    required = _required(formula.parameters)
    operands = [str(_INPUTS)]
    if signal in formula.inputs:
        operands = [str([_SIGNAL] * len(_INPUTS)), f"gate={_INPUTS}"]
    definition = textbook(formula.definition).subs(formula.typical | {signal: sp.Float(_SIGNAL)})
    results = ", ".join(f"{float(definition.subs(x, point)):.3g}" for point in _INPUTS)
    return f"{name}({', '.join([*operands, *required])})  # [{results}]"


def layer_example(entry: Activation, layer: str) -> str:
    """A call of the layer. One that learns its parameters needs no arguments."""
    required = [] if layer == entry.learning_layer else _required(entry.parameters)
    return f"tfacts.layers.{layer}({', '.join(required)})(keras.ops.array({_BATCH[:1]}))"


def operation_example(operation: Operation) -> str:
    passed = [str(_BATCH), *["groups=2"] * operation.grouped]
    passed += _required(operation.formula.parameters)
    return f"tfacts.kernels.{operation.name}({', '.join(passed)})"


def _required(parameters: tuple[ParameterSpec, ...]) -> list[str]:
    """An argument for each parameter that has no default."""
    values = {p.name: p.checked[0] if p.checked else 1 for p in parameters if p.default is None}
    return [f"{name}={float(value)}" for name, value in values.items()]
