"""Writes the table of operations, and their functions on NumPy arrays."""

import math
import textwrap
from collections.abc import Iterable

import sympy as sp

from ..derive.derivatives import key
from ..language.spec import Operand, Operation, Role
from ..language.statistics import length, total
from ..language.typeset import text
from ..lower.passes import cut
from . import NOTICE
from .examples import operation_example

_KEYWORDS = {
    "axis": ("Axes = None", "The axis or axes of a row. By default, {}."),
    "residual": (
        "ArrayLike | None = None",
        "It is added to the input first. At order 0 the sum is one more result, the last.",
    ),
    "activation": ("str | None = None", "The name of an elementwise function to apply to y."),
    "order": ("int = 0", "0 for the value, 1 for the vector-Jacobian product."),
    "upstream": (
        "ArrayLike | tuple[ArrayLike | None, ...] | None = None",
        "At order 1, the gradient of y, or a tuple with one for each output.",
    ),
}
_SHAPES = {
    Role.ELEMENT: "It broadcasts to the input.",
    Role.CHANNEL: "A number, or an array with the shape of the input's last axes.",
    Role.ROW: "A number, or an array with the input's shape less the row's axes.",
    Role.SCALAR: "",
}
_SEED = "Floats that broadcast to the input, or else a seed: an integer, or a pair of them."


def operands_of(operation: Operation) -> list[Operand]:
    """The operands after x."""
    return [p for p in operation.formula.parameters if isinstance(p, Operand)]


def default_axes(operation: Operation) -> str:
    """The default axes of a row, in words."""
    known = {(-1, None): "the last", (0, -1): "all but the last", (1, -1): "the middle ones"}
    ends = operation.axes.start, operation.axes.stop
    return known.get(ends, f"those in [{ends[0]}:{ends[1]}]".replace("None", ""))


def definitions(operation: Operation) -> list[str]:
    """A line for each output, as the catalog spells it."""
    mean = sp.Function("mean")

    def with_means(form: sp.Expr) -> sp.Expr:
        return form.replace(total, lambda u: mean(u) * length) if form.has(length) else form

    return [f"{n} = {text(with_means(form))}" for n, form in operation.formula.outputs.items()]


def table(operations: Iterable[Operation]) -> str:
    operations = list(operations)
    head = f'"""{NOTICE}"""\n\nfrom tfacts.core.operation import Operand, Operation'
    names = "".join(f'    "{operation.name}": {operation.name},\n' for operation in operations)
    return "\n\n".join([head, *map(_row, operations), f"OPERATIONS = {{\n{names}}}"]) + "\n"


def _row(operation: Operation) -> str:
    formula, program = operation.formula, cut(operation.formula)
    operands = ['Operand("x", "element", None, True)']
    for operand in operands_of(operation):
        limits = {"min": operand.min, "max": operand.max}
        operands.append(
            f'Operand("{operand.name}", "{operand.role}", {operand.default}, '
            f"{operand.symbol in formula.differentiable}"
            + "".join(f", {end}={limit}" for end, limit in limits.items() if math.isfinite(limit))
            + ", is_noise=True" * operand.is_noise
            + ", is_label=True" * operand.is_label
            + ")"
        )
    fields = [
        f'"{operation.name}"',
        f'"{key(formula)}"',
        "(\n" + "".join(f"        {operand},\n" for operand in operands) + "    )",
        repr({name: str(program.roles[slot]) for name, slot in program.outputs.items()}),
        repr(operation.axes),
        *["grouped=True"] * operation.grouped,
    ]
    return f"{operation.name} = Operation(\n" + "".join(f"    {f},\n" for f in fields) + ")"


def array_functions(operations: Iterable[Operation]) -> str:
    operations = list(operations)
    head = f'''"""{NOTICE}"""

from numpy.typing import ArrayLike

from tfacts.backends.numpy.operations import Axes, Results, run
from tfacts.generated import operations

__all__ = {sorted(operation.name for operation in operations)}'''
    return "\n\n\n".join([head, *map(_function, operations)]) + "\n"


def arguments(operation: Operation) -> dict[str, tuple[str, str]]:
    """Each argument's type with its default, and its description. `_KEYWORDS` come last."""
    found = {"array": ("ArrayLike", "The input, x.")}
    if operation.grouped:
        found["groups"] = "int", "How many groups the last axis is cut into."
    for operand in operands_of(operation):
        kind = "float" if operand.role == Role.SCALAR else "ArrayLike"
        default = "" if operand.default is None else f" = {operand.default}"
        shape = _SEED if operand.is_noise else _SHAPES[operand.role]
        found[operand.name] = kind + default, f"{operand.doc} {shape}".strip()
    axes = default_axes(operation)
    return found | {name: (kind, doc.format(axes)) for name, (kind, doc) in _KEYWORDS.items()}


def _function(operation: Operation) -> str:
    operands, described = operands_of(operation), arguments(operation)
    signature = [f"{name}: {kind}" for name, (kind, _) in described.items()]
    signature.insert(-len(_KEYWORDS), "*")

    outputs = ", ".join(operation.formula.outputs)
    learned = ", ".join(map(str, operation.formula.differentiable))
    paragraphs = [
        operation.summary,
        "\n".join(f"    {line}" for line in definitions(operation)),
        "\n".join(["Args:", *(f"    {name}: {doc}" for name, (_, doc) in described.items())]),
        f"Returns:\n    At order 0: {outputs}. At order 1: the gradient in each of {learned} that"
        "\n    is an array. Several results come as a tuple.",
        f"Example:\n    {operation_example(operation)}",
        *[f"Reference:\n    {operation.paper}."] * bool(operation.paper),
    ]
    passed = [
        f"operations.{operation.name}",
        f"[{', '.join(['array', *(operand.name for operand in operands)])}]",
        "axis",
        "groups" if operation.grouped else "None",
        "residual, activation, order, upstream",
    ]
    body = '"""' + "\n\n".join(paragraphs) + f'\n"""\nreturn run({", ".join(passed)})'
    listed = "".join(f"    {argument},\n" for argument in signature)
    return f"def {operation.name}(\n{listed}) -> Results:\n{textwrap.indent(body, '    ')}"
