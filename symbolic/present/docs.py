"""Describes a catalog entry: as a page of the manual's gallery, and as text for a terminal."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from ..emit import api
from ..language import typeset
from ..language.spec import Activation, Formula, ParameterSpec, x
from ..verify import contract, gain
from ..verify.exhaustive import published
from ..verify.pass_proofs import check_row_properties
from ..verify.properties import check_claims
from . import mathematics

Table = list[Sequence[str]]  # the first row is the heading

_FAMILIES = {
    "elementwise": "Elementwise",
    "random": "Elementwise",
    "gate": "Gates",
    "row": "Over a row",
}


def _signatures(entry: Activation) -> list[str]:
    listed = [
        a.name if a.default == "..." else f"{a.name}={a.default}" for a in api.arguments(entry)
    ]
    return [
        f"tfacts.activations.{entry.name}({', '.join(['x', *listed])})",
        *(f"tfacts.activations.{alias}  # the same function" for alias in entry.aliases),
        *[f"tfacts.layers.{entry.layer}"] * bool(entry.layer),
        *[f"tfacts.layers.{entry.learning_layer}  # trains the parameters"]
        * bool(entry.learning_layer),
    ]


def _arguments(entry: Activation) -> Table:
    parameters = {parameter.name: parameter for parameter in entry.parameters}
    return [
        ("argument", "meaning"),
        *((a.name, a.doc + _limits(parameters.get(a.name))) for a in api.arguments(entry)),
    ]


def _limits(parameter: ParameterSpec | None) -> str:
    if parameter is None:
        return ""
    limits = [f"At least {parameter.min:g}."] * (parameter.min > -math.inf)
    limits += [f"At most {parameter.max:g}."] * (parameter.max < math.inf)
    limits += ["Not 0."] * parameter.nonzero
    if parameter.layer_default is not None:
        limits.append(f"The layer's default is {parameter.layer_default:g}.")
    values = ", ".join(f"{value:g}" for value in sorted({parameter.typical, *parameter.checked}))
    return " ".join(["", *limits, f"Errors are verified at {values}."])


def _properties(formula: Formula) -> Table:
    if not formula.is_elementwise:
        results, settings = check_row_properties(formula), []
    else:
        results = check_claims(formula)
        settings = [f"{symbol} = {float(value):g}" for symbol, value in formula.typical.items()
                    if symbol in formula.operands]  # fmt: skip
    heading = f"property, at {', '.join(settings)}" if settings else "property"
    return [(heading, "status"), *((result.claim, str(result.status)) for result in results)]


def _bounds(formula: Formula) -> Table:
    if not formula.is_elementwise:
        return _row_bounds(formula)
    paths: dict[str, tuple[Any, bool]] = {
        "bound, native float32 and float64": (contract.FLOAT32, True),
        "bound, standard ops (XLA, GPU)": (contract.FLOAT32, False),
        "bound, float16 and bfloat16": (contract.FLOAT16, True),
    }
    table: Table = [("error in ULP", "value", "1st derivative", "2nd", "3rd")]
    for name, path in paths.items():
        table.append((name, *(f"{contract.bound(formula, n, *path):g}" for n in range(4))))
    if worst := published().get((formula.at_defaults or formula).name):
        errors = (f"{worst[name]['error']:.2f}" for name in table[0][1:3])
        table.append(("worst of all float32 inputs, native", *errors, "", ""))
    return table


def _row_bounds(formula: Formula) -> Table:
    return [
        ("error in ULP", "value", "vector-Jacobian product"),
        ("bound, native float32 and float64", *contract.row_bounds(contract.is_sparse(formula))),
        ("bound, standard ops (XLA, GPU)", *map(str, contract.STANDARD[:2])),
        ("bound, float16 and bfloat16", *[str(contract.SIXTEEN_BITS)] * 2),
    ]


def _scope(formula: Formula) -> list[str]:
    if not formula.is_elementwise:
        distance = ", and d an element's distance from the row's maximum"
        return [f"n is the row's length{'' if contract.is_sparse(formula) else distance}."]
    low, high = formula.domain
    is_limited = math.isfinite(low) or math.isfinite(high)
    return [f"The bounds hold for x from {low:g} to {high:g}."] * is_limited


def gain_line(formula: Formula) -> list[str]:
    """Empty for a gate or a row function."""
    if not formula.is_elementwise or formula.inputs != (x,):
        return []
    settings = ", ".join(f"{p.name} = {p.typical:g}" for p in formula.parameters)
    try:
        value = gain.from_formula(formula)
    except ValueError as error:
        return [f"For an initialiser {error}."]
    return [f"The initialiser's gain is {value:.5g}{f', at {settings}' * bool(settings)}."]


def _columns(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    rows = [table[0], ["-" * width for width in widths], *table[1:]]
    return "\n".join("  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows)


def _markdown(table: Table) -> str:
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [table[0], ["---"] * len(table[0]), *table[1:]]
    )


def _filled(*tables: Table) -> list[Table]:
    return [table for table in tables if len(table) > 1]


def summary(entry: Activation) -> str:
    parts = [f"{entry.name}: {entry.summary}", "\n".join(_signatures(entry))]
    parts += map(_columns, _filled(_arguments(entry)))
    for label, formula in mathematics.labelled(entry).items():
        slope = "g J  " if not formula.is_elementwise else "f'(x)"
        lines = [
            f"f(x)  = {typeset.text(mathematics.value(formula))}",
            f"{slope} = {typeset.text(mathematics.derivative(formula))}",
            *(f"  {name} is {meaning}" for name, _, meaning in mathematics.legend(formula)),
        ]
        parts += [*[f"== {label}"] * bool(label), "\n".join(lines)]
        parts += [*map(_columns, _filled(_properties(formula), _bounds(formula))), *_scope(formula)]
        parts += gain_line(formula)
    return "\n\n".join(parts + [f"{entry.paper}."] * bool(entry.paper))


def page(entry: Activation) -> str:
    """It shows the picture `NAME.svg` of each of its formulas."""
    code = "\n".join(["```python", *_signatures(entry), "```"])
    parts = [f"# {entry.name}", entry.summary, code, *map(_markdown, _filled(_arguments(entry)))]
    for label, formula in mathematics.labelled(entry).items():
        parts.append(f"## `{label}`" if label else "## Formula")
        parts += [f"```math\n{equation}\n```" for equation in mathematics.equations(formula)]
        if legend := [
            f"$`{latex}`$ is {meaning}" for _, latex, meaning in mathematics.legend(formula)
        ]:
            parts.append(f"Here {'; '.join(legend)}.")
        parts.append(f"![{formula.name} and its derivative]({formula.name}.svg)")
        parts += [
            *map(_markdown, _filled(_properties(formula), _bounds(formula))),
            *_scope(formula),
        ]
    parts.append("[Accuracy](../accuracy.md) says how errors are counted and measured.")
    return "\n\n".join(parts + [f"## Paper\n\n{entry.paper}."] * bool(entry.paper)) + "\n"


def gallery(catalog: Iterable[Activation]) -> str:
    cards: dict[str, list[str]] = {}
    for entry in catalog:
        picture = f"{next(iter(entry.variants.values())).name}.svg"
        card = f'[![{entry.name}]({picture}) {entry.name}]({entry.name}.md "{entry.summary}")'
        cards.setdefault(_FAMILIES[api.kind(entry)], []).append(card)
    sections = (
        "\n".join([f"## {family}\n", *links, "{ .gallery }"]) for family, links in cards.items()
    )
    introduction = "Each function is drawn in blue, and its derivative in orange."
    return "\n\n".join(["# Gallery", introduction, *sections]) + "\n"
