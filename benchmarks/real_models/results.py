"""From the measured figures to targets, tables and a chart."""

import statistics
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np

from ..timing import Row
from .measure import Figures

type Found = Mapping[str, Figures]  # by model

KINDS = {"train": "training", "predict": "predicting"}

_RECURRENT = ("lstm", "gru")
_TRANSFORMERS_WITH_DROPOUT = ("bert", "gpt2", "text_transformer")
_LOSS_TOLERANCE = 1e-3
_LISTED_MISSES = 3


def _steps(found: Found, kind: str) -> dict[str, Figures]:
    return {name: figures[kind] for name, figures in found.items() if kind in figures}


def _speedup(step: Figures, who: str = "tfacts") -> float:
    return float(step["seconds"]["stock"] / step["seconds"][who])


def _over_fastest(step: Figures) -> float:
    return _speedup(step) / max(1, _speedup(step, "xla"))


def _floor(step: Figures, who: str = "stock") -> float:
    return float(step["parts"][who]["products"] + step["parts"][who]["optimizer"])


def _outside(step: Figures) -> float:
    """The time above the floor with the switch on, over the same in stock Keras."""
    ours, stock = (step["seconds"][who] - _floor(step, who) for who in ("tfacts", "stock"))
    return float(ours / stock)


def _cost(step: Figures, what: str) -> float:
    return float(step[what]["tfacts"] / step[what]["stock"])


def _loss_gap(step: Figures) -> float:
    ours, stock = (np.array(step["losses"][who]) for who in ("tfacts", "stock"))
    return float(np.max(np.abs(ours - stock) / np.maximum(np.abs(stock), 1)))


def brief(figures: Figures) -> str:
    return figures.get("failure") or ", ".join(
        f"{kind} {_speedup(figures[kind]):.2f}x" for kind in KINDS if kind in figures
    )


def faults(found: Found) -> list[str]:
    """What is wrong, as opposed to slow."""
    lines = [f"{name}: {each['failure']}" for name, each in found.items() if "failure" in each]
    for kind in KINDS:
        for name, step in _steps(found, kind).items():
            if missed := step["missed"]:
                some = ", ".join(missed[:_LISTED_MISSES])
                lines.append(f"{name}, {kind}: {len(missed)} ops ran no kernel: {some}")
            if "losses" in step and not (gap := _loss_gap(step)) <= _LOSS_TOLERANCE:
                lines.append(f"{name}: the losses differ from stock Keras's by {gap:.2g}")
    return lines


def rows(found: Found) -> list[Row]:
    stock = {
        kind: Row(f"real models, {word}, against Keras", target=1.5, limit=0.97)
        for kind, word in KINDS.items()
    }
    fastest = Row("both, against the faster of Keras and XLA", target=1.25, limit=0.97)
    outside = Row("time outside products and optimizer, over Keras's", limit=1 / 3, is_cost=True)
    recurrent = Row("the LSTM and GRU models, training, against Keras", target=1.6)
    peak = Row("peak memory of transformers with dropout, over Keras's", limit=0.7, is_cost=True)
    first = Row("the first training step, time over Keras's", limit=1.2, is_cost=True)
    for kind in KINDS:
        for name, step in _steps(found, kind).items():
            stock[kind].add(name, _speedup(step))
            outside.add(f"{name}, {kind}", _outside(step))
            if "xla" in step["seconds"]:
                fastest.add(f"{name}, {kind}", _over_fastest(step))
            if kind == "train" and name in _RECURRENT:
                recurrent.add(name, _speedup(step))
            if step.get("peak_bytes") and name in _TRANSFORMERS_WITH_DROPOUT:
                peak.add(name, _cost(step, "peak_bytes"))
            if "first_step" in step:
                first.add(name, _cost(step, "first_step"))
    return [row for row in (*stock.values(), fastest, outside, recurrent, peak, first) if row.cells]


type Column = Callable[[Figures], float]

_MILLISECONDS: dict[str, Column] = {
    "Keras, ms": lambda step: step["seconds"]["stock"],
    "tfacts": lambda step: step["seconds"]["tfacts"],
    "XLA": lambda step: step["seconds"]["xla"],
    "products": lambda step: step["parts"]["stock"]["products"],
    "and optimizer": _floor,
}
_RATIOS: dict[str, Column] = {
    "**against Keras**": _speedup,
    "against the faster of Keras and XLA": _over_fastest,
    "time outside, over Keras's": _outside,
    "first step, over Keras's": lambda step: _cost(step, "first_step"),
    "peak memory, over Keras's": lambda step: _cost(step, "peak_bytes"),
}


def _values(column: Column, steps: Found) -> Iterator[tuple[str, float]]:
    for name, step in steps.items():
        try:
            yield name, column(step)
        except KeyError:
            continue  # this run did not measure it


def _table(kind: str, steps: Found) -> str:
    columns: dict[str, dict[str, str]] = {}
    for title, column in _MILLISECONDS.items():
        if kind == "train" or column is not _floor:
            times = {name: 1e3 * time for name, time in _values(column, steps)}
            columns[title] = {name: f"{ms:.{int(ms < 100)}f}" for name, ms in times.items()}
    for title, column in _RATIOS.items():
        if ratios := dict(_values(column, steps)):
            each = list(ratios.values())
            ratios["geometric mean"] = statistics.geometric_mean(each)
            ratios["median"] = statistics.median(each)
            columns[title] = {name: f"{ratio:.2f}" for name, ratio in ratios.items()}
    columns["gap in 10 losses"] = {name: f"{gap:.0e}" for name, gap in _values(_loss_gap, steps)}
    columns = {title: cells for title, cells in columns.items() if cells}
    lines = [[KINDS[kind], *columns], ["---", *["---:"] * len(columns)]]
    for name in (*steps, "geometric mean", "median"):
        lines.append([name, *(cells.get(name, "") for cells in columns.values())])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def tables(found: Found) -> str:
    return "\n\n".join(_table(kind, steps) for kind in KINDS if (steps := _steps(found, kind)))


def chart(found: Found, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 1.6 + 0.3 * len(found)), layout="constrained")
    places = {name: place for place, name in enumerate(found)}
    for axes, (kind, word) in zip(figure.subplots(1, 2, sharey=True), KINDS.items(), strict=True):
        steps = _steps(found, kind)
        for who, label, color, offset in (
            ("tfacts", "tfacts.enable()", "#3f6fb5", -0.2),
            ("xla", "jit_compile=True", "#b8b8b8", 0.2),
        ):
            ratios = {n: _speedup(step, who) for n, step in steps.items() if who in step["seconds"]}
            if ratios:
                heights = [places[name] + offset for name in ratios]
                bars = axes.barh(heights, list(ratios.values()), 0.4, color=color, label=label)
                axes.bar_label(bars, fmt="%.2f", padding=2, fontsize=7)
        if ours := [_speedup(step) for step in steps.values()]:
            mean, median = statistics.geometric_mean(ours), statistics.median(ours)
            axes.set_title(f"{word}: geometric mean {mean:.2f}, median {median:.2f}", fontsize=10)
        axes.set_yticks(list(places.values()), list(places))
        axes.set_ylim(len(places) - 0.5, -0.5)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.margins(x=0.1)
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_xlabel("times faster than stock Keras")
    handles = figure.axes[0].get_legend_handles_labels()
    figure.legend(*handles, loc="outside lower center", ncols=2, frameon=False)
    figure.savefig(path, metadata={"Date": None})
