"""Results as a table, as JSON and as JUnit XML."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

from .results import Result, Status, quantity

_COLUMNS = "{:>7}  {:<22}{:<12}{:<21}{:<13}{:<24}{}"
HEADING = _COLUMNS.format(
    "", "", "identities", "properties", "compiled", "native ULP by order", "standard ULP"
)
_SHORT = {
    Status.PROVED: "proved",
    Status.NUMERICAL: "checked",
    Status.UNDECIDED: "undecided",
    Status.FAILED: "FAILED",
}
_STANDARD = ("standard ops", "a graph", "XLA", "NumPy")


def _tally(results: Sequence[Result], *groups: str) -> str:
    counts = Counter(result.status for result in results if result.group in groups)
    return ", ".join(f"{counts[s]} {word}" for s, word in _SHORT.items() if counts[s]) + " "


def _worst(results: Sequence[Result], is_native: bool) -> str:
    cells = []
    for name in (*map(quantity, range(4)), "vector-Jacobian product"):
        errors = [
            r.error
            for r in results
            if r.quantity == name and r.error is not None and r.dtype in ("float32", "float64")
            and (r.target not in _STANDARD) == is_native
        ]  # fmt: skip
        cells += [f"{max(errors):.{1 if is_native else 0}f}"] if errors else []
    return " / ".join(cells)


def row(position: str, name: str, results: Sequence[Result]) -> str:
    """One line of the table. "checked" stands for checked numerically."""
    tallies = (_tally(results, g) for g in ("identity", "property"))
    line = _COLUMNS.format(
        position,
        name,
        *tallies,
        _tally(results, "accuracy", "freshness"),
        _worst(results, True) + " ",
        _worst(results, False),
    ).rstrip()
    uses_surrogate = any("surrogate" in result.claim for result in results)
    return line + "  (its derivatives are a surrogate's)" * uses_surrogate


def summary(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    failures = [f"FAILED {r.function}: {r.claim}\n    {r.detail}" for r in results if r.failed]
    return "\n".join([*failures, ", ".join(f"{counts[status]} {status}" for status in Status)])


def as_json(results: Sequence[Result]) -> str:
    """JSON has no infinity or NaN, so those are strings."""
    records = [
        {
            name: str(value) if isinstance(value, float) and not math.isfinite(value) else value
            for name, value in asdict(result).items()
            if value is not None
        }
        for result in results
    ]
    return json.dumps({"passed": not any(r.failed for r in results), "results": records}, indent=1)


def write_junit(results: Sequence[Result], path: Path) -> None:
    failures = sum(result.failed for result in results)
    suite = ElementTree.Element(
        "testsuite", name="tfacts verify", tests=str(len(results)), failures=str(failures)
    )
    for result in results:
        case = ElementTree.SubElement(
            suite, "testcase", classname=f"{result.function}.{result.group}", name=result.claim
        )
        if result.failed:
            ElementTree.SubElement(case, "failure", message=result.detail)
        ElementTree.SubElement(case, "system-out").text = f"{result.status} {result.detail}".strip()
    ElementTree.ElementTree(suite).write(path, encoding="utf-8", xml_declaration=True)
