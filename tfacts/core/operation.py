"""An operation as the run time knows it: a norm, a loss or a cell, and what its kernel takes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

type Role = Literal["element", "channel", "row", "scalar"]


@dataclass(frozen=True)
class Operand:
    name: str
    role: Role
    default: float | None = None  # None: the caller must give it
    has_gradient: bool = False
    min: float = -math.inf
    max: float = math.inf
    is_noise: bool = False  # a pair of integers for it is a seed
    is_label: bool = False


@dataclass(frozen=True, eq=False)
class Operation:
    name: str
    key: str  # of its kernel
    operands: tuple[Operand, ...]  # x is the first
    outputs: Mapping[str, Role]
    axes: slice  # of a row, unless the caller names others
    grouped: bool = False

    @property
    def operand_names(self) -> list[str]:
        return [operand.name for operand in self.operands]

    def numbers(self, given: Mapping[str, object]) -> list[float]:
        """For each operand, the number given for it or its default. An array's is 0."""
        self.bits(given, self.operand_names)
        found = []
        for operand in self.operands:
            value = given.get(operand.name, operand.default)
            if value is None:
                raise ValueError(f"{self.name} needs `{operand.name}`")
            if is_number(value) and not operand.min <= value <= operand.max:  # type: ignore[operator]
                limits = f"from {operand.min} to {operand.max}"
                raise ValueError(f"`{operand.name}` must be {limits}, not {value}")
            found.append(float(value) if isinstance(value, (int, float)) else 0.0)
        return found

    def bits(self, chosen: Iterable[str], names: Sequence[str]) -> int:
        """Some of the names, as the kernel takes a set."""
        if unknown := [name for name in chosen if name not in names]:
            raise ValueError(f"{self.name} has no `{unknown[0]}`, only {', '.join(names)}")
        return sum(1 << index for index, name in enumerate(names) if name in chosen)


def is_number(value: object) -> bool:
    return isinstance(value, (int, float))
