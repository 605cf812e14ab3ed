"""The arguments of `define`, checked and brought to the one form that is saved and hashed."""

import math
import numbers
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from tfacts.keras.layer_bases import LearningLayer
from tfacts.symbolic import MOST_PARAMETERS
from tfacts.symbolic.language.notation import KEYWORDS, check_length

MOST_CLAIMS = 8
LONGEST_NAME = 64
PROPERTIES = ("monotonic", "increasing", "decreasing", "smooth", "continuous", "odd", "even")

# A parameter is a keyword of the call, and an attribute of the layer.
_RESERVED = {
    *("x", "self", "training", "mask", "name", "built", "autocast", "entry", "activation"),
    *("shared_axes", "activity_regularizer", "supports_jit", *KEYWORDS, *dir(LearningLayer)),
}
_ROLES = ("_initializer", "_regularizer", "_constraint")


@dataclass(frozen=True)
class Parameter:
    """A parameter's default, and the bounds that calls must respect and training keeps to.

    With `trainable=False`, a layer holds it as a weight that training leaves alone.
    """

    default: float
    min: float | None = None
    max: float | None = None
    trainable: bool = True

    def __post_init__(self) -> None:
        if not isinstance(self.trainable, bool):
            raise TypeError(f"`trainable` must be True or False, not {self.trainable!r}")
        default = _number(self.default, "a parameter's default")
        low, high = _interval((self.min, self.max), "a parameter's bounds")
        if not abs(default) < 1e38:
            raise ValueError(f"a parameter's default must be finite in float32, not {default}")
        if (low is not None and default < low) or (high is not None and default > high):
            raise ValueError(f"the default {default} lies outside min={low}, max={high}")
        for field, value in zip(("default", "min", "max"), (default, low, high), strict=True):
            object.__setattr__(self, field, value)


def request(
    formula: Any,
    parameters: Any,
    domain: Any,
    claims: Any,
    surrogate: Any = None,
    inputs: Any = ("x",),
) -> dict[str, Any]:
    """Everything that decides what is built, as JSON can hold it."""
    parameters = _parameters({} if parameters is None else parameters)
    return {
        "formula": _text(formula),
        "inputs": _inputs(inputs, parameters),
        "parameters": parameters,
        "domain": _interval((None, None) if domain is None else domain, "`domain`"),
        "claims": _claims(claims),
        "surrogate": None if surrogate is None else _text(surrogate),
    }


def check_name(name: Any) -> str:
    if not isinstance(name, str):
        raise TypeError(f"`name` must be a string, not {type(name).__name__}")
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise ValueError(f"`name` must be 1 to {LONGEST_NAME} printable characters")
    return name


def _text(formula: Any) -> str:
    if not isinstance(formula, str):
        import sympy

        from tfacts.symbolic.user.parse import unparse

        if not isinstance(formula, sympy.Expr):
            raise TypeError(
                f"a formula is text or a SymPy expression, not {type(formula).__name__}"
            )
        formula = unparse(formula)
    check_length(formula)
    return str(formula)


def _number(value: Any, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real) or math.isnan(value):
        raise TypeError(f"{what} must be a real number, not {value!r}")
    return float(value)


def _interval(ends: Any, what: str) -> list[float | None]:
    """None stands for an infinite end."""
    if not isinstance(ends, (tuple, list)) or len(ends) != 2:
        raise TypeError(f"{what} must be a pair (low, high), not {ends!r}")
    low = -math.inf if ends[0] is None else _number(ends[0], f"the low end of {what}")
    high = math.inf if ends[1] is None else _number(ends[1], f"the high end of {what}")
    if low >= high:
        raise ValueError(f"{what} must go from low to high, not from {low} to {high}")
    return [end if math.isfinite(end) else None for end in (low, high)]


def _parameters(given: Any) -> dict[str, dict[str, Any]]:
    if not isinstance(given, Mapping):
        raise TypeError(f"`parameters` must map each name to its default, not {given!r}")
    if len(given) > MOST_PARAMETERS:
        raise ValueError(f"a formula takes up to {MOST_PARAMETERS} parameters, not {len(given)}")
    found = {}
    for symbol, value in given.items():
        name = _variable(symbol, "a parameter")
        found[name] = asdict(value if isinstance(value, Parameter) else Parameter(value))
    return found


def _variable(symbol: Any, what: str) -> str:
    name = str(symbol)
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9_]{{,{LONGEST_NAME - 1}}}", name):
        raise ValueError(
            f"{what}'s name is an ASCII letter, then letters, digits or _: {name!r:.80}"
        )
    if name in _RESERVED or name.endswith(_ROLES):
        raise ValueError(f"`{name}` has a meaning already, so it cannot name {what}")
    return name


def _inputs(given: Any, parameters: Mapping[str, Any]) -> list[str]:
    if not isinstance(given, (tuple, list)):
        raise TypeError(f"`inputs` must be a tuple of names, not {given!r:.80}")
    if not 0 < len(given) <= 2 or str(given[0]) != "x":
        raise ValueError(f"`inputs` must be x and at most one other name, not {given!r:.80}")
    if len(given) == 1:
        return ["x"]
    second = _variable(given[1], "an input")
    if second in parameters:
        raise ValueError(f"`{second}` cannot be both an input and a parameter")
    if "axis" in parameters:
        raise ValueError("`axis` has a meaning already, so it cannot name a gate's parameter")
    if len(parameters) == MOST_PARAMETERS:
        raise ValueError(f"a gate takes up to {MOST_PARAMETERS - 1} parameters")
    return ["x", second]


def _claims(given: Any) -> list[Any]:
    listed = [given] if isinstance(given, str) else list(given or ())
    if isinstance(given, Mapping):
        listed = [name if value is True else (name, value) for name, value in given.items()]
    if len(listed) > MOST_CLAIMS:
        raise ValueError(f"a formula takes up to {MOST_CLAIMS} claims, not {len(listed)}")
    return list(map(_claim, listed))


def _claim(claim: Any) -> Any:
    match claim:
        case str() if claim in PROPERTIES:
            return claim
        case ["range", low, high] | ["range", [low, high]]:
            return ["range", *_interval((low, high), "a claimed range")]
    choices = ", ".join(map(repr, PROPERTIES))
    raise ValueError(f"a claim is one of {choices} or ('range', low, high), not {claim!r:.80}")
