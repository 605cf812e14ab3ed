"""Every formula that tfacts ships, written as in the textbook. It may import only `language`.

Each module is a family. Any `Activation` or `Operation` in a listed family is picked up.
"""

from ..language.spec import Activation, Operation
from . import (
    attention,
    cells,
    dropout,
    exponential,
    gates,
    losses,
    norms,
    piecewise,
    rectifiers,
    rows,
    saturating,
    smooth,
)

_FAMILIES = [rectifiers, piecewise, exponential, saturating, smooth, gates, rows, norms]
_FAMILIES += [dropout, attention, losses, cells]
_ENTRIES = [entry for family in _FAMILIES for entry in vars(family).values()]

CATALOG: dict[str, Activation] = {e.name: e for e in _ENTRIES if isinstance(e, Activation)}
OPERATIONS: dict[str, Operation] = {e.name: e for e in _ENTRIES if isinstance(e, Operation)}
