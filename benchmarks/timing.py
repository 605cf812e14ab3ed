"""Times contenders in turn, after checking that they agree."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import tfacts

Contender = Callable[[], Any]

_ROUNDS = 7
_BURST = 0.005  # seconds of calls in one sample
_LONGEST_WARMED = 0.05
_NAP = 0.005  # longer than the tick at which the system counts processor time
_MOST_NAPS = 100


@dataclass
class Row:
    """One target, and the ratio that each cell measured. Higher is better unless `is_cost`."""

    title: str
    target: float | None = None  # for the geometric mean
    limit: float | None = None  # for the worst cell
    is_cost: bool = False
    cells: dict[str, float] = field(default_factory=dict)

    def add(self, cell: str, ratio: float, times: Mapping[str, float] | None = None) -> None:
        self.cells[cell] = ratio
        if times:
            spelt = "  ".join(f"{name} {seconds * 1e6:,.1f}" for name, seconds in times.items())
            print(f"  {cell:<44} {ratio:6.2f}x   microseconds: {spelt}", flush=True)

    @property
    def mean(self) -> float:
        return statistics.geometric_mean(self.cells.values())

    @property
    def worst(self) -> str:
        return (max if self.is_cost else min)(self.cells, key=self.cells.__getitem__)

    def meets(self, ratio: float, bound: float | None) -> bool:
        return bound is None or (ratio <= bound if self.is_cost else ratio >= bound)

    @property
    def passes(self) -> bool:
        return self.meets(self.mean, self.target) and self.meets(self.cells[self.worst], self.limit)


def race(contenders: Mapping[str, Contender], rounds: int = _ROUNDS) -> dict[str, float]:
    """The median seconds per call of each, from interleaved bursts."""
    once = {}
    for name, contender in contenders.items():
        contender()
        once[name] = _burst(contender, 1)
    repeats = {name: max(1, int(_BURST / seconds)) for name, seconds in once.items()}
    is_brief = max(repeats.values()) > 1
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            _settle()
            if is_brief and once[name] < _LONGEST_WARMED:
                _burst(contender, repeats[name])  # wakes its threads and warms its caches
            samples[name].append(_burst(contender, repeats[name]))
    return {name: statistics.median(taken) for name, taken in samples.items()}


def race_copies(copies: Sequence[Mapping[str, Contender]], rounds: int) -> dict[str, float]:
    """Copies of one `tf.function` can differ by 10%, so each time is the median over several."""
    times = race({f"{n} {who}": c[who] for n, c in enumerate(copies) for who in c}, rounds)
    places = range(len(copies))
    return {who: statistics.median(times[f"{n} {who}"] for n in places) for who in copies[0]}


def _settle() -> None:
    """Wait until the last contender's threads have stopped spinning."""
    for _ in range(_MOST_NAPS):
        before = time.process_time()
        time.sleep(_NAP)
        if time.process_time() - before < _NAP / 4:
            return


def _burst(contender: Contender, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        contender()
    return (time.perf_counter() - start) / repeats


def check_native(cell: str, contender: Contender) -> None:
    """A graph that the plugin left alone would be timed as tfacts, and be right, but slow."""
    before = tfacts.info().native_calls
    contender()
    if tfacts.info().native_calls == before:
        raise AssertionError(f"no kernel ran in {cell}")


def check_agreement(
    cell: str, results: Mapping[str, Iterable[Any]], tolerance: float = 1e-3, unit: float = 1
) -> None:
    """Peers lose the tails and choose other slopes at kinks, so a few elements may differ.

    An error is measured against the typical magnitude plus `unit`.
    """
    (_, ours), *others = ((name, [_floats(r) for r in result]) for name, result in results.items())
    for name, theirs in others:
        for a, b in zip(ours, theirs, strict=True):
            comparable = np.isfinite(a) & np.isfinite(b.reshape(a.shape))
            scale = np.median(np.abs(a[comparable])) + unit if comparable.any() else 1
            close = np.isclose(a, b.reshape(a.shape), rtol=tolerance, atol=tolerance * scale)
            if comparable.mean() < 0.4 or close[comparable].mean() < 0.99:
                raise AssertionError(f"{name} disagrees with tfacts on {cell}")


def _floats(result: Any) -> np.ndarray:
    flat = np.asarray(result.detach() if hasattr(result, "detach") else result).ravel()
    return flat[:: 1 + len(flat) // 65_537].astype(np.float64)
