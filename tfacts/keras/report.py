"""What the switch replaced in a model, and what it left and why."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Site(NamedTuple):
    """An activation, a norm or the like, in a model."""

    layer: str
    activation: str
    reason: str = ""  # why it was left


class Report:
    """The sites that the switch has met. It fills in as the model is traced or called."""

    def __init__(self) -> None:
        self._sites: dict[tuple[int, Site], Site] = {}

    def add(self, site: Site, layer: object) -> None:
        self._sites[id(layer), site] = site  # layers in repeated blocks share their names

    @property
    def replaced(self) -> list[Site]:
        return [site for site in list(self._sites.values()) if not site.reason]

    @property
    def left(self) -> list[Site]:
        return [site for site in list(self._sites.values()) if site.reason]

    def __str__(self) -> str:
        counts = Counter(site.activation for site in self.replaced).most_common()
        replaced = ", ".join(f"{name} ({count})" for name, count in counts) or "nothing"
        places: dict[tuple[str, str], list[str]] = {}
        for site in self.left:
            places.setdefault((site.activation, site.reason), []).append(site.layer)
        lines = [
            f"Left {activation} in {names[0]}"
            + f" and {len(names) - 1} more" * (len(names) > 1)
            + f": {reason}."
            for (activation, reason), names in places.items()
        ]
        return "\n".join([f"Replaced {replaced}.", *lines])


collectors: list[Report] = []


@contextmanager
def collecting() -> Iterator[Report]:
    """Yields a report of all that the switch meets inside the block, on any thread."""
    collectors.append(report := Report())
    try:
        yield report
    finally:
        collectors.remove(report)
