"""Draws a monitor's history."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import colormaps, pyplot
from matplotlib.colors import CenteredNorm, LogNorm, Normalize
from matplotlib.figure import Figure

from tfacts.callbacks.readings import Reading

_TITLES = {
    "dead": "fraction dead",
    "saturated": "fraction saturated",
    "mean": "mean output",
    "spread": "spread of outputs",
    "gradient": "size of gradient",
}
_MOST_LABELS = 60


def draw(history: Mapping[str, Sequence[Reading]], epochs: Sequence[int]) -> Figure:
    """A heat map for each figure that was measured. Grey marks what is absent or not finite."""
    tables = {field: _table(history, epochs, field) for field in _TITLES}
    if all(reading.gradient is None for past in history.values() for reading in past):
        del tables["gradient"]
    height = 1.8 + 0.2 * min(len(history), _MOST_LABELS)
    figure, panels = pyplot.subplots(
        1, len(tables), sharey=True, figsize=(2 + 2.2 * len(tables), height), layout="constrained"
    )
    columns = range(0, len(epochs), 1 + len(epochs) // 7)
    for panel, (field, table) in zip(panels, tables.items(), strict=True):
        palette, norm = _colours(field, table)
        colours = colormaps[palette].with_extremes(bad="lightgrey")
        image = panel.imshow(table, colours, norm, aspect="auto", interpolation="nearest")
        panel.set(title=_TITLES[field], xlabel="epoch")
        panel.set_xticks(columns, [epochs[column] for column in columns])
        figure.colorbar(image, location="bottom", aspect=14)
    rows = range(0, len(history), 1 + len(history) // _MOST_LABELS)
    panels[0].set_yticks(rows, list(history)[:: rows.step])
    return figure


def _table(
    history: Mapping[str, Sequence[Reading]], epochs: Sequence[int], field: str
) -> np.ndarray:
    rows = [{r.epoch: getattr(r, field) for r in past} for past in history.values()]
    return np.array([[row.get(epoch) for epoch in epochs] for row in rows], float)


def _colours(field: str, table: np.ndarray) -> tuple[str, Normalize]:
    if field in ("dead", "saturated"):
        return "Reds", Normalize(0, 1)
    sizes = np.abs(table[np.isfinite(table) & (table != 0)])
    if field == "mean":
        return "RdBu_r", CenteredNorm(halfrange=sizes.max(initial=1))
    # Span at least two whole decades, so that small differences look small.
    least, most = np.log10([sizes.min(initial=0.1), sizes.max(initial=1.1)])
    norm = LogNorm(10 ** np.floor(least), 10 ** np.ceil(most))
    table[table == 0] = norm.vmin  # a logarithmic scale has no 0
    return "viridis", norm
