"""The peak memory of a step."""

import statistics
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from tfacts.keras.profile.timeline import record

_SIGNS = {"MemoryAllocation": 1, "MemoryDeallocation": -1}


def _requests(trace: Any) -> Iterator[tuple[int, int]]:
    """When each tensor was allocated or freed, and the change in bytes."""
    for plane in trace.planes:
        for line in plane.lines:
            for event in line.events:
                sign = _SIGNS.get(plane.event_metadata[event.metadata_id].name)
                for stat in event.stats if sign else ():
                    if plane.stat_metadata[stat.metadata_id].name == "requested_bytes":
                        size = getattr(stat, stat.WhichOneof("value"))
                        yield line.timestamp_ns * 1000 + event.offset_ps, sign * size


def _peak(step: Callable[[], Any]) -> int:
    """Of the bytes asked for. The allocator's own count adds whatever it rounds up to."""
    return max(accumulate((change for _, change in sorted(_requests(record(step)))), initial=0))


def peaks(steps: Mapping[str, Callable[[], Any]], rounds: int) -> dict[str, float]:
    """Medians, since a peak depends on the order in which the ops happen to run.

    Only oneDNN's allocator reports to the profiler, so without oneDNN there are none.
    """
    found = [{who: _peak(step) for who, step in steps.items()} for _ in range(rounds)]
    if not any(found[0].values()):
        return {}
    return {who: statistics.median(each[who] for each in found) for who in steps}
