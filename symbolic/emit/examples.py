"""Writes the example in a public function's docstring, with results from its definition."""

import sympy as sp

from ..language.primitives import textbook
from ..language.spec import Activation, signal, x

_INPUTS = [-1.0, 0.5, 2.0]
_SIGNAL = 2.0


def example(entry: Activation, module: str) -> str:
    """A call, and for an elementwise function or a gate its result as a comment."""
    formula = next(iter(entry.variants.values()))
    name = f"tfacts.{module}.{entry.name}"
    if not formula.is_elementwise:
        return f"{name}({[_INPUTS]})"
    required = [f"{p.name}={float(p.typical)}" for p in formula.parameters if p.default is None]
    operands = [str(_INPUTS)]
    if signal in formula.inputs:
        operands = [str([_SIGNAL] * len(_INPUTS)), f"gate={_INPUTS}"]
    definition = textbook(formula.definition).subs(formula.typical | {signal: sp.Float(_SIGNAL)})
    results = ", ".join(f"{float(definition.subs(x, point)):.3g}" for point in _INPUTS)
    return f"{name}({', '.join([*operands, *required])})  # [{results}]"
