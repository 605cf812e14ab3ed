"""The results as lines for a terminal, and as a page of the manual."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..report import table
from ..timing import Row
from . import KINDS, PUBLISHED, results
from .record import Published
from .sources import COMPARED_WITH

PATH = Path("docs/published.md")
PHYSICS = ("DyT",)  # smooth and trainable

_HEAD = """\
# Published activations

Each formula here goes through [`tfacts.define`](your-own-formula.md) as text, with its parameters
trainable, and its LaTeX must read as the same expression. A formula passes if `tfacts verify` then
finds no fault at the default tolerance of 64 ULP. No rewrite rule is particular to one formula, but
the general rules were developed on these, so a new formula may fare worse.

{summary}

A model wrote the definitions, defaults, bounds and citations from memory. It then compared the
formulas marked † with a public implementation, and none with its paper, so check one before you
rely on it. Both notations, and what each was compared with, are in `benchmarks/published/`.

```sh
python -m benchmarks.published [NAME ...]   # define and verify; it resumes where it stopped
python -m benchmarks.published --speed
python -m benchmarks.published --publish    # write this page
```

## Speed

{speed}

## Each formula

Errors are the report's worst near the default parameters, in ULP, on the kernels, as float32 /
float64. A gradient is that in any input or parameter. `tfacts verify` also judges second and third
derivatives, 16-bit types, standard ops, and parameters at their bounds.
"""
_SPEED = """\
Each ratio says how many times faster tfacts is. Forward plus backward runs in `tf.function` on 1024
by 1024 float32 elements, with one of each parameter for each channel. The baseline is the formula
in TensorFlow's ops, with its fused sigmoid and softplus and no guard against overflow, alone
("ops") and under XLA. The physics-informed step trains four layers of 64 units on a loss that holds
u'', at 4,096 points. Results are compared first, and times are medians of interleaved runs on
{machine}.

{table}"""


def line(name: str, found: dict[str, Any]) -> str:
    errors = " ".join(f"{error:6.1f}" for error in found.get("errors", ()))
    took = f"{found['cpu']:5.1f} s CPU, {found['wall']:5.1f} s wall" if "cpu" in found else ""
    return f"{name:<18}{_verdict(PUBLISHED[name], found):<8}ULP {errors}   {took}".rstrip()


def _verdict(entry: Published, found: dict[str, Any]) -> str:
    if not found:
        return "not run"
    return "fails" if found["failures"] else "in part" if entry.lacks else "passes"


def summary(names: list[str]) -> str:
    found = {name: results.load("checks", name) for name in names}
    passed = sum(_verdict(PUBLISHED[name], found[name]) == "passes" for name in names)
    words = f"{passed} of {len(names)} pass."
    if waiting := sum(not one for one in found.values()):
        words += f" {waiting} have not been run."
    if times := [one["cpu"] for one in found.values() if "cpu" in one]:
        words += (
            f" A first `define` took {statistics.median(times):.1f} s of processor time at the"
            f" median of {len(times)}, and {max(times):.0f} s at most."
        )
    return words


def _ratio(stage: str, name: str, peer: str) -> float | None:
    seconds = results.load(stage, name).get("seconds")
    return seconds and seconds[peer] / seconds["tfacts"]


def speed_rows(names: list[str]) -> list[Row]:
    rows = {
        ("speed", "ops"): Row("forward plus backward, against TensorFlow ops", target=3, limit=1),
        ("speed", "XLA"): Row("the same, against those ops under XLA", target=2, limit=1),
        ("physics", "by hand"): Row("a physics-informed step, against by hand", limit=1),
    }
    for (stage, peer), row in rows.items():
        row.cells = {name: ratio for name in names if (ratio := _ratio(stage, name, peer))}
    return [row for row in rows.values() if row.cells]


def _formula(entry: Published) -> str:
    words = f"`{entry.text}`"
    words += f", surrogate `{entry.surrogate}`" if entry.surrogate else ""
    words += ", from {:g} to {:g}".format(*entry.domain) if entry.domain else ""
    return words


def _table(entries: tuple[Published, ...], is_timed: bool) -> Iterator[str]:
    peers = ("ops", "XLA") if is_timed else ()
    heads = ["name", "formula", "verify", "value", "gradient", *peers]
    yield from (f"| {' | '.join(heads)} |", "| --- " * len(heads) + "|")
    notes = []
    for entry in entries:
        found = results.load("checks", entry.name)
        errors = [f"{e:.1f}" if e < 1e4 else f"{e:.2g}" for e in found.get("errors", ())]
        ratios = (_ratio("speed", entry.name, peer) for peer in peers)
        cells = [
            entry.name
            + "†" * (entry.name in COMPARED_WITH)
            + f" ({entry.paper})" * bool(entry.paper),
            _formula(entry).replace("|", "\N{DIVIDES}"),  # a bar would end the cell
            _verdict(entry, found),
            *(" / ".join(errors[first::2]) for first in (0, 1)),
            *(f"{ratio:.1f}" if ratio else "" for ratio in ratios),
        ]
        yield f"| {' | '.join(cells)} |"
        faults = [f"It fails: {' '.join(f.split())}." for f in found.get("failures", [])[:1]]
        if words := " ".join(filter(None, [entry.doubt, entry.lacks, *faults])):
            notes.append(f"- {entry.name}: {words}")
    yield from ["", *notes] if notes else []


def text() -> str:
    names = list(PUBLISHED)
    checked = (name for name in names if results.load("checks", name))
    machines = {results.load("speed", name).get("machine", "") for name in checked}
    is_timed = bool(machines) and "" not in machines  # a mean over a few would mislead
    speed = "`--speed` times each against the same formula in TensorFlow ops, and under XLA."
    if is_timed:
        speed = _SPEED.format(machine="; ".join(sorted(machines)), table=table(speed_rows(names)))
    lines = [_HEAD.format(summary=summary(names), speed=speed)]
    for kind, entries in KINDS.items():
        lines += [f"### {kind}", "", *_table(entries, is_timed), ""]
    return "\n".join(lines)
