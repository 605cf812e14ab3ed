"""The table and the chart of a benchmark run."""

import statistics
import sys
from collections import defaultdict
from pathlib import Path

from .timing import Row


def table(rows: list[Row]) -> str:
    lines = ["| measure | target | mean | worst cell | result |", "| --- | --- | --- | --- | --- |"]
    for row in rows:
        sign = "≤" if row.is_cost else "≥"
        bounds = {"mean": row.target, "each": row.limit}
        target = ", ".join(f"{name} {sign} {bound:.3g}" for name, bound in bounds.items() if bound)
        short = sum(not row.meets(ratio, row.limit) for ratio in row.cells.values())
        miss = "miss" + f" in {short} of {len(row.cells)}" * bool(short)
        result = "" if not target else "pass" if row.passes else miss
        worst = f"{row.cells[row.worst]:.2f} ({row.worst})"
        lines.append(f"| {row.title} | {target} | {row.mean:.2f} | {worst} | {result} |")
    return "\n".join(lines)


def exit_on_a_miss(rows: list[Row]) -> None:
    judged = [row for row in rows if row.target or row.limit]
    if missed := [row.title for row in judged if not row.passes]:
        sys.exit(f"{len(missed)} of {len(judged)} targets were missed: {'; '.join(missed)}")


def _by_function(row: Row) -> dict[str, float]:
    ratios = defaultdict(list)
    for cell, ratio in row.cells.items():
        ratios[cell.partition(",")[0]].append(ratio)
    return {name: statistics.geometric_mean(found) for name, found in ratios.items()}


def chart(kernels: Row, keras: Row, xla: Row, path: Path) -> None:
    from matplotlib.figure import Figure

    panels = {
        "NumPy kernels against the\nfaster of PyTorch and JAX": _by_function(kernels),
        "tf.function against\nstock Keras": _by_function(keras),
        "tf.function against\nKeras under XLA": _by_function(xla),
    }
    names = sorted(_by_function(kernels), key=_by_function(kernels).__getitem__)
    figure = Figure(figsize=(9, 1.2 + 0.22 * len(names)), layout="constrained")
    for axes, (title, ratios) in zip(
        figure.subplots(1, 3, sharey=True), panels.items(), strict=True
    ):
        bars = axes.barh(names, [ratios[name] for name in names], color="#3f6fb5")
        axes.bar_label(bars, fmt="%.1f", padding=2, fontsize=8)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.margins(x=0.12, y=0.01)
        axes.set_title(title, fontsize=10)
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel(
        "Times faster, forward plus backward, float32 (geometric mean of cells)", fontsize=10
    )
    figure.savefig(path, metadata={"Date": None})
