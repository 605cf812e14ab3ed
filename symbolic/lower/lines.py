"""Straight-line code in which whatever is used twice is computed once."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce

import sympy as sp
from sympy.core.relational import Relational

from . import UnsupportedForm

_LONGEST_INLINE = 60


@dataclass(frozen=True, eq=False)
class Node:
    """One operation. Equal operations are the same object, which is how they are shared."""

    template: str  # a format string over the arguments
    arguments: tuple[Node, ...]
    kind: str  # the C type of its result, if the target has types
    infix: bool  # it needs brackets inside another infix operation


CONDITIONS = (Relational, sp.And, sp.Or, sp.Not, sp.ITE)


class Lines(ABC):
    """The base of the printers. It builds nodes, and reuses any that it has built before."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[str, tuple[Node, ...]], Node] = {}

    def node(self, kind: str, template: str, *arguments: Node, infix: bool = False) -> Node:
        return self._nodes.setdefault((template, arguments), Node(template, arguments, kind, infix))

    def call(self, kind: str, name: str, *arguments: Node) -> Node:
        return self.node(kind, f"{name}({', '.join(['{}'] * len(arguments))})", *arguments)

    def infix(self, kind: str, left: Node, operator: str, right: Node) -> Node:
        return self.node(kind, f"{{}} {operator} {{}}", left, right, infix=True)

    def condition(self, form: sp.Basic) -> Node:
        if isinstance(form, sp.ITE):
            return self.condition(form.to_nnf())
        if isinstance(form, sp.Not):
            return self.node("mask", "~{}", self.condition(form.args[0]), infix=True)
        if isinstance(form, (sp.And, sp.Or)):
            operator = "&" if isinstance(form, sp.And) else "|"
            parts = map(self.condition, sorted(form.args, key=sp.default_sort_key))
            return reduce(lambda a, b: self.infix("mask", a, operator, b), parts)
        if not isinstance(form, Relational):
            raise UnsupportedForm(f"{form} is not a comparison")
        return self.comparison(form.reversed if form.rel_op in (">", ">=") else form)

    @abstractmethod
    def comparison(self, ordered: Relational) -> Node:
        """Prints a comparison whose operator is <, <=, == or !=."""


def render(
    results: Iterable[Node], assign: Callable[[Node, str, str], str]
) -> tuple[list[str], list[str]]:
    """The assignments, each spelt by `assign(node, name, code)`, and the code of each result."""
    results = list(results)
    uses: Counter[Node] = Counter()
    statements: list[str] = []
    spelt: dict[Node, tuple[str, bool]] = {}

    def count(node: Node) -> None:
        uses[node] += 1
        if uses[node] == 1:
            for argument in node.arguments:
                count(argument)

    def spell(node: Node) -> tuple[str, bool]:
        if node not in spelt:
            parts = (spell(argument) for argument in node.arguments)
            code = node.template.format(
                *(f"({c})" if loose and node.infix else c for c, loose in parts)
            )
            spelt[node] = code, node.infix
            is_long = len(code) > _LONGEST_INLINE and node not in results
            if node.arguments and (uses[node] > 1 or is_long):
                spelt[node] = f"t{len(statements)}", False
                statements.append(assign(node, spelt[node][0], code))
        return spelt[node]

    for result in results:
        count(result)
    return statements, [spell(result)[0] for result in results]
