"""Describes the catalog's operations, as one page of the manual's gallery."""

from collections.abc import Iterable

from ..emit.operations import arguments, definitions
from ..language.spec import Operation
from ..verify import check_symbolic, contract

_INTRODUCTION = f"""# Operations

Each is a [kernel on NumPy arrays](../reference.md#norms). In float32 and float64, a value is
within {contract.OPERATION[0]} ULP of the sum of its terms' magnitudes, and a vector-Jacobian
product within {contract.OPERATION[1]}. In that sum, a deviation from the mean counts as the row's
largest. So the bounds hold at any mean, as long as the squares that are summed neither overflow
nor underflow. A probability counts for 1 + d / 16 times its size, where d is the distance of its
score from the row's maximum. A 16-bit result is within {contract.SIXTEEN_BITS} ULP."""


def page(operations: Iterable[Operation]) -> str:
    return "\n\n".join([_INTRODUCTION, *map(_section, operations)]) + "\n"


def _section(operation: Operation) -> str:
    described = arguments(operation)
    call = f"tfacts.kernels.{operation.name}({', '.join(described)})"
    rows = [
        f"| `{name}` | {kind.partition(' = ')[2]} | {doc} |"
        for name, (kind, doc) in described.items()
    ]
    proofs = check_symbolic(operation.formula)
    return "\n\n".join(
        [
            f"## {operation.name}",
            operation.summary,
            "\n".join(["```text", call, "", *definitions(operation), "```"]),
            "\n".join(["| argument | default | meaning |", "| --- | --- | --- |", *rows]),
            "\n".join(f"- {result.claim}: {result.status}" for result in proofs),
            *[f"{operation.paper}."] * bool(operation.paper),
        ]
    )
