"""Published activations, as text and as LaTeX. `python -m benchmarks.published` measures them."""

from .elementwise import ELEMENTWISE
from .others import GATES, ROWS, SURROGATES

KINDS = {"Elementwise": ELEMENTWISE, "Gates": GATES, "Rows": ROWS, "Surrogates": SURROGATES}
PUBLISHED = {entry.name: entry for entries in KINDS.values() for entry in entries}
