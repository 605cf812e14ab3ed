"""How tfacts runs in this process."""

from dataclasses import asdict, dataclass

from tfacts.backends.tensorflow import runtime
from tfacts.keras import switch


@dataclass(frozen=True)
class Info(runtime.Info):
    switch: str  # "on", "off", or "off: " and the reason why it cannot be on


def info() -> Info:
    """How tfacts runs here."""
    return Info(**asdict(runtime.info()), switch=switch.status())
