"""An initialiser's gain, 1 / sqrt(E[f(z)^2]) for a standard normal z, by the midpoint rule."""

import math

import numpy as np

from ..derive.derivatives import each_piece
from ..derive.rules import rewrite
from ..language.spec import Formula, x
from .estimate import Subexpressions
from .reference import fix, spelt_out

_REACH, _STEP = 12, 2.0**-14
_SETTLED = 1e-3


def midpoints() -> np.ndarray:
    """Each is exact in float32. None is a round number, where a kink or a 0/0 is likely to be."""
    return np.arange(-_REACH, _REACH, _STEP) + _STEP / 2


def from_values(values: np.ndarray) -> float:
    """From a function's values at `midpoints()`."""
    z = midpoints()
    if (lacking := z[~np.isfinite(values)]).size:
        at = lacking[np.abs(lacking).argmin()]
        raise ValueError(f"there is no gain, since the function is not finite at x = {at:.4g}")
    with np.errstate(over="ignore", invalid="ignore"):
        terms = np.square(values * np.exp(-z * z / 4)) * (_STEP / math.sqrt(2 * math.pi))
        # Every third point is the midpoint of a step three times as long. A pole sets them apart.
        total, coarse = terms.sum(), 3 * terms[1::3].sum()
        doubt = abs(total - coarse) + terms[np.abs(z) > _REACH - 4].sum()
    if total == 0:
        raise ValueError("there is no gain, since the function is 0")
    if not doubt < _SETTLED * total:
        raise ValueError("there is no gain, since the function's mean square does not converge")
    return 1 / math.sqrt(total)


def from_formula(formula: Formula) -> float:
    """At its typical parameters."""
    form = each_piece(fix(spelt_out(formula.definition), formula.typical), rewrite)
    z = midpoints()
    with np.errstate(all="ignore"):
        return from_values(np.broadcast_to(Subexpressions({x: z})[form], z.shape))
