"""Measures each model in a process of its own, and keeps the figures in a JSON file."""

import json
import time
import traceback
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from ..timing import Row
from . import WORKLOADS, Workload, results
from .measure import Figures, Options, measure

RESULTS = Path("build/benchmarks/real_models.json")


def load() -> dict[str, Figures]:
    return json.loads(RESULTS.read_text()) if RESULTS.exists() else {}


def run(workloads: Iterable[Workload], options: Options) -> dict[str, Figures]:
    """A model that fails is recorded as such, and does not stop the others."""
    found = {}
    RESULTS.parent.mkdir(parents=True, exist_ok=True)
    for workload in workloads:
        start = time.perf_counter()
        try:
            with ProcessPoolExecutor(1, get_context("forkserver")) as process:
                figures = process.submit(measure, workload, options).result()
        except Exception as error:
            traceback.print_exception(error)
            figures = {"failure": f"{type(error).__name__}: {error}"}
        found[workload.name] = figures
        RESULTS.write_text(json.dumps(load() | found))
        elapsed = time.perf_counter() - start
        print(f"{workload.name} ({elapsed:.0f} s): {results.brief(figures)}", flush=True)
    return found


def everything() -> list[Row]:
    """The group of `python -m benchmarks`."""
    found = run(WORKLOADS.values(), Options(xla=True, extras=True))
    print(results.tables(found))
    if faults := results.faults(found):
        raise AssertionError("\n".join(faults))
    return results.rows(found)
