"""Defines a published formula, and puts it through the checks of `tfacts verify`."""

import hashlib
import os
import re
import tempfile
import time
from pathlib import Path
from typing import Any

from tfacts.defining import build, cache
from tfacts.native import recipe
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.user.parse import parse
from tfacts.verifying import verification

from .record import Published

_HOPELESS_ULP = 1e4


def version(entry: Published) -> str:
    """Results are stale once tfacts or the definition has changed."""
    return hashlib.sha256(repr((build.toolchain(), entry)).encode()).hexdigest()


def check(entry: Published, earlier: dict[str, Any]) -> dict[str, Any]:
    """An earlier verdict stands if the same code was generated, and would be judged alike."""
    found: dict[str, Any] = {"version": version(entry)}
    try:
        if parse(entry.text, entry.variables) != parse(entry.latex, entry.variables):
            return found | {"failures": ["its text and its LaTeX are different formulas"]}
        cached = {path.name for path in cache.root().glob("*")}
        processor, wall = _processor_seconds(), time.perf_counter()
        defined = entry.define()
    except FormulaError as error:
        return found | {"failures": [f"it is refused: {error}"]}
    if defined.build.name not in cached:
        found["cpu"], found["wall"] = _processor_seconds() - processor, time.perf_counter() - wall
    found["runs_on"], found["errors"] = defined.report.runs_on, _errors(defined.report)
    found["code"] = _code(defined)
    if earlier.get("code") == found["code"]:
        return earlier | found
    if faults := _shown_by_the_report(defined):  # verifying such a formula takes minutes
        return found | {"failures": faults}
    return found | {"failures": [f"{r.claim}: {r.detail}" for r in _verify(entry) if r.failed]}


def _shown_by_the_report(defined: Any) -> list[str]:
    return [
        f"the {m.quantity} in {m.dtype} on {m.path} is within {defined.tolerance:g} ULP: "
        f"its report shows {m.near_defaults}"
        for m in defined.report.measurements
        if m.path != build.STANDARD and m.near_defaults.ulp > _HOPELESS_ULP
    ]


def _code(defined: Any) -> str:
    """A digest of what is verified, and by what. It leaves out the names that any change alters."""
    paths = [defined.build.sources / name for name in ("kernels.pxi", "forms.py", "ops.py")]
    for folder in ("symbolic/verify", "verifying", "backends", "core"):
        paths += sorted((recipe.PACKAGE / folder).rglob("*.py"))
    text = "".join(path.read_text() for path in paths)
    for name in (defined.build.name, defined.entry.variants[None].general.key):
        text = re.sub(name, "", text, flags=re.IGNORECASE)
    facts = text, recipe.digest(), defined.request, defined.report.runs_on
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _processor_seconds() -> float:
    """With those of the children, which derive and compile."""
    return sum(os.times()[:4])


def _errors(report: Any) -> list[float]:
    """The worst in value and in any gradient, for float32 and then float64."""
    gradients = [q for q in report.forms if not q.startswith(("value", "2nd", "3rd"))]
    own = (m for m in report.measurements if m.path == report.runs_on)
    near_defaults = {(m.dtype, m.quantity): m.near_defaults.ulp for m in own}
    return [
        max(near_defaults[dtype, quantity] for quantity in quantities)
        for dtype in ("float32", "float64")
        for quantities in (["value"], gradients)
    ]


def _verify(entry: Published) -> list[Any]:
    """`tfacts verify FILE`, less its checks of the rules and the build, which take no formula."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "specs.py")
        path.write_text(f"from {__package__} import PUBLISHED\nPUBLISHED[{entry.name!r}].define()")
        (job,) = (job for job in verification.jobs([str(path)], False) if job[0] == entry.name)
        return next(verification.perform([job], 1))
