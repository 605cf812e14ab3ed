"""The values at which a user's parameters are tried, since training takes them anywhere."""

import math
from dataclasses import replace

import numpy as np
import sympy as sp

from .. import LEAST_NONZERO
from ..language.spec import Formula, ParameterSpec, x

_FAR = 16  # an open end is tried at this many times the default's size
_CLOSE = 1e-4
_MOST_RADIANS = 2e4
_MANY = 4  # parameters, beyond which each setting takes seconds to judge
_SECOND_INPUTS = (1.0, 1.3, -1.7, 0.0, 4.1, -6.2, 30.0, -30.0, 1e-4)


def with_checked_values(parameter: ParameterSpec) -> ParameterSpec:
    """`tfacts verify` holds it to the bounds at one value near its default, and at its ends."""
    default, low, high = parameter.typical, parameter.min, parameter.max
    # The default may hide a term or a rounding error.
    nearby = (1.3 * default or 0.3, 0.7 * default or -0.3, (low + high) / 2)
    near = [_single(value) for value in nearby if low < value < high][:1]
    ends = [end for end in _ends(parameter) if math.isfinite(end)]
    return replace(parameter, checked=(*near, *ends))


def second_input(symbol: sp.Symbol, low: float, high: float) -> ParameterSpec:
    """It is tried at ordinary values within the domain, or else at some beside an end of it."""
    inside = [v for v in _SECOND_INPUTS if low < v < high]
    if len(inside) < 3:
        end, way = (low, 1) if math.isfinite(low) else (high, -1)
        inside += [end + way * min(high - low, 30) * share for share in (0.43, 0.03, 0.97)]
    default, *others = map(_single, inside)
    return ParameterSpec(symbol, default, min=low, max=high, checked=tuple(others), is_input=True)


def across_ranges(formula: Formula) -> list[tuple[float, ...]]:
    """Settings with each parameter at each end, at and near its special value, and negated."""
    defaults = [parameter.typical for parameter in formula.parameters]
    values = [_values(parameter, formula.with_surrogate) for parameter in formula.parameters]
    found = []
    # A group of parameters moves together, so that more of them cost no more settings.
    groups = 1 if len(values) > _MANY else 2
    for group in range(groups):
        members = values[group::groups]
        for turn in range(max(map(len, members), default=0)):
            setting = defaults.copy()
            setting[group::groups] = [v[(turn + j) % len(v)] for j, v in enumerate(members)]
            found.append(tuple(setting))
    if formula.input_parameters:  # a second input comes first
        found += [(value, *defaults[1:]) for value in formula.parameters[0].checked]
    return [s for s in dict.fromkeys(found + at_ends(formula)) if s != tuple(defaults)]


def at_ends(formula: Formula) -> list[tuple[float, ...]]:
    """Every stated lower bound at once, and every upper one."""
    defaults = tuple(parameter.typical for parameter in formula.parameters)
    corners = (
        tuple(
            end if math.isfinite(end) else usual for end, usual in zip(side, defaults, strict=True)
        )
        for side in zip(*map(_ends, formula.parameters), strict=True)
    )
    return [corner for corner in corners if corner != defaults]


def length_scale(formula: Formula) -> sp.Expr:
    """How a parameter stretches the curve, as in sigmoid(a*x).

    It is 1 at the defaults, or less for a fast wave whose roots are few enough to find.
    """
    low, high = formula.domain
    for call in sorted(formula.with_surrogate.atoms(sp.Function), key=sp.default_sort_key):
        rate = call.args[0].diff(x) if isinstance(call.args[0], sp.Expr) else sp.S.Zero
        if (
            rate.free_symbols
            and not rate.has(x)
            and (usual := rate.xreplace(formula.typical)).is_nonzero
        ):
            is_fast = call.func in (sp.sin, sp.cos) and 1 < abs(usual) < _MOST_RADIANS / (
                high - low
            )
            return (1 if is_fast else usual) / rate
    return sp.S.One


def _single(value: float) -> float:
    with np.errstate(over="ignore"):
        return float(np.float32(value))


def _ends(parameter: ParameterSpec) -> tuple[float, float]:
    """Where a layer clips its weight."""
    if parameter.is_input:
        return -math.inf, math.inf
    gap = LEAST_NONZERO * parameter.nonzero
    return _single(parameter.min or gap), _single(parameter.max or -gap)


def _values(parameter: ParameterSpec, forms: sp.Tuple) -> list[float]:
    default, symbol = parameter.typical, parameter.symbol
    if parameter.is_input:
        return [default]
    size = max(abs(default), 1)
    low, high = _ends(parameter)
    ends = [end if math.isfinite(end) else math.copysign(_FAR * size, end) for end in (low, high)]
    divisors = (power.base for power in forms.atoms(sp.Pow) if power.exp.is_negative)
    lines = (d for d in divisors if not d.has(x) and d.free_symbols == {symbol})
    roots = (symbol - d / d.diff(symbol) for d in lines if d.diff(symbol).is_number)
    special = min((float(root.expand()) for root in roots), default=0.0)
    inner = [special, special + math.copysign(_CLOSE, default - special), -0.7 * default]
    allowed = (v for v in inner if low < v < high and (v or not parameter.nonzero))
    return [_single(value) for value in dict.fromkeys([*ends, *allowed]) if value != default]
