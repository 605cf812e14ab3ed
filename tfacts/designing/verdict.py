"""What `tfacts.check` found."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    WRONG = "wrong"
    NOT_FINITE = "not finite"
    LOST_TAIL = "lost tail"


_WORDS = {
    Kind.WRONG: "is wrong",
    Kind.NOT_FINITE: "overflows or is NaN",
    Kind.LOST_TAIL: "loses a tail, by a tiny absolute error,",
}


@dataclass(frozen=True)
class Finding:
    kind: Kind
    quantity: str  # "value" or "gradient"
    count: int  # of the inputs that show it
    x: float
    got: float
    exact: float
    upstream: float = 1.0  # what the gradient was multiplied by

    def __str__(self) -> str:
        scaled = f" and an upstream gradient of {self.upstream:g}" * (self.upstream != 1)
        return (
            f"The {self.quantity} {_WORDS[self.kind]} at {self.count} input{'s' * (self.count > 1)}"
            f". At x = {self.x:.9g}{scaled} it is {self.got:.7g}, and should be {self.exact:.7g}."
        )


@dataclass(frozen=True, repr=False)
class Verdict:
    formula: str
    framework: str
    inputs: tuple[float, ...]
    judged_gradient: bool
    findings: tuple[Finding, ...]

    @property
    def passed(self) -> bool:
        return all(finding.kind == Kind.LOST_TAIL for finding in self.findings)

    def __bool__(self) -> bool:
        """Otherwise `assert tfacts.check(...)` could never fail."""
        return self.passed

    def __repr__(self) -> str:
        lines = [
            f"{'Passed' if self.passed else 'FAILED'}: {self.framework} against {self.formula}",
            f"{len(self.inputs)} float32 inputs from {min(self.inputs):g} to {max(self.inputs):g}.",
            *map(str, self.findings),
        ]
        if not self.judged_gradient:
            lines.append("The gradient was not judged: give `gradient=` or `framework=`.")
        return "\n".join(lines)
