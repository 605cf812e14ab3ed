"""Every activation that tfacts ships. Any `Activation` in a family's module is picked up."""

from ..spec import Activation
from . import exponential, gates, piecewise, rectifiers, rows, saturating, smooth

CATALOG: dict[str, Activation] = {
    entry.name: entry
    for family in (rectifiers, piecewise, exponential, saturating, smooth, gates, rows)
    for entry in vars(family).values()
    if isinstance(entry, Activation)
}
