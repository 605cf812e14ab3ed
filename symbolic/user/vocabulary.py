"""The functions that a formula may call, and the names that people and libraries give them."""

from collections.abc import Callable, Container

import sympy as sp

from ..catalog import CATALOG
from ..language import primitives as p
from ..language.spec import x
from ..language.statistics import maximum, mean, total

CONSTANTS = {"pi": sp.pi, "e": sp.E, "E": sp.E, "Pi": sp.pi, "PI": sp.pi}
EXTREMES = {"max": sp.Max, "min": sp.Min}
STATISTICS: dict[str, Callable[[sp.Expr], sp.Expr]] = {"sum": total, "mean": mean, "max": maximum}
ENTRIES = {
    name: entry
    for entry in CATALOG.values()
    for name in (entry.name, *entry.aliases)
    if all(f.is_elementwise and f.inputs == (x,) for f in entry.variants.values())
}


def _sinc(u: sp.Expr) -> sp.Expr:
    return sp.S.One if u == 0 else sp.sin(u) / u


def heaviside(u: sp.Expr, at_zero: sp.Expr = sp.S.One) -> sp.Expr:
    if at_zero in (0, 1):
        return sp.Piecewise((1, u >= 0 if at_zero else u > 0), (0, True))
    return sp.Piecewise((1, u > 0), (0, u < 0), (at_zero, True))


# Each takes one argument.
FUNCTIONS: dict[str, Callable[[sp.Expr], sp.Expr]] = {
    **{f.__name__: f for f in (sp.exp, sp.log, sp.sqrt, sp.sin, sp.cos, sp.sinh, sp.cosh)},
    **{f.__name__: f for f in (sp.tanh, sp.atan, sp.asinh, sp.erf, sp.erfc)},
    "expm1": lambda u: sp.exp(u) - 1,
    "log1p": lambda u: sp.log(1 + u),
    "abs": sp.Abs,
    "sign": lambda u: sp.Piecewise((1, u > 0), (-1, u < 0), (0, True)),
    "heaviside": heaviside,
    "floor": p.floor,
    "ceil": lambda u: -p.floor(-u),
    "round": p.rint,
    "sinc": _sinc,
    "normalized_sinc": lambda u: _sinc(sp.pi * u),
    "sech": lambda u: 1 / sp.cosh(u),
    "tan": lambda u: sp.sin(u) / sp.cos(u),
    "atanh": lambda u: (sp.log(1 + u) - sp.log(1 - u)) / 2,
    "log2": lambda u: sp.log(u) / sp.log(2),
    "log10": lambda u: sp.log(u) / sp.log(10),
    "normal_cdf": p.normal_cdf.meaning,
    "normal_pdf": p.normal_pdf.meaning,
    "square": lambda u: u**2,
    "rsqrt": lambda u: 1 / sp.sqrt(u),
    "zeros_like": lambda u: sp.S.Zero,
    "ones_like": lambda u: sp.S.One,
}
NAMES = (*FUNCTIONS, *EXTREMES, "pow", "clamp", "where", "sum", "mean", *ENTRIES)
# Other functions, which are a letter away from ours but are no slips.
ABSENT = (
    "asin", "acos", "acosh", "cot", "coth", "csch", "sec", "erfi", "exp2", "glu", "reglu", "geglu",
)  # fmt: skip

_ALIASES = {
    **{"ln": "log", "arctan": "atan", "arcsinh": "asinh", "arsinh": "asinh", "power": "pow"},
    **{"maximum": "max", "minimum": "min", "sigma": "sigmoid", "expit": "sigmoid"},
    **{"arctanh": "atanh", "artanh": "atanh", "sgn": "sign", "rint": "round", "ceiling": "ceil"},
    **{"clip": "clamp", "clip_by_value": "clamp", "ndtr": "normal_cdf"},
}
# Here a capital matters.
_LETTERS = {
    **dict.fromkeys(("Φ", "Phi"), "normal_cdf"),
    **dict.fromkeys(("H", "Θ", "Theta"), "heaviside"),
    "phi": "normal_pdf",
}
_CALLABLE = {name.replace("_", ""): name for name in NAMES}

# A parameter hides any function but these, so that a new word leaves saved formulas their meaning.
# A call of a parameter that has one of these names is refused as ambiguous.
_NEVER_HIDDEN = frozenset(
    """exp log sqrt sin cos sinh cosh tanh atan asinh erf erfc expm1 log1p abs max min pow ln arctan
    arcsinh arsinh power maximum minimum sigma""".split()  # noqa: SIM905
) | {name.replace("_", "") for name in ENTRIES}


def function_named(typed: str, values: Container[str] = ()) -> str | None:
    """Whatever its case and underscores."""
    plain = typed.lower() if typed.lower() in _ALIASES else typed.lower().replace("_", "")
    found = _LETTERS.get(typed) or _ALIASES.get(typed.lower()) or _CALLABLE.get(plain)
    return None if typed in values and plain not in _NEVER_HIDDEN else found
