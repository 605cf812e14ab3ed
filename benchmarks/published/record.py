"""What is known of one published activation."""

from dataclasses import dataclass, field
from typing import Any

import tfacts


@dataclass(frozen=True)
class Published:
    name: str
    paper: str
    text: str
    latex: str
    # Each default, or (default, min, max).
    parameters: dict[str, float | tuple[float, float | None, float | None]] = field(
        default_factory=dict
    )
    domain: tuple[float, float] | None = None
    inputs: tuple[str, ...] = ("x",)
    surrogate: str | None = None
    doubt: str = ""  # where this may differ from the paper
    lacks: str = ""  # what tfacts cannot do of it, so that it does not count as working

    @property
    def variables(self) -> list[str]:
        """Those other than x."""
        return [*self.inputs[1:], *self.parameters]

    def define(self) -> Any:
        parameters = {
            name: tfacts.Parameter(*given) if isinstance(given, tuple) else given
            for name, given in self.parameters.items()
        }
        options: dict[str, Any] = {"inputs": self.inputs, "surrogate": self.surrogate}
        return tfacts.define(self.text, self.name, parameters, self.domain, **options)


def positive(default: float) -> tuple[float, float, None]:
    return default, 0.01, None
