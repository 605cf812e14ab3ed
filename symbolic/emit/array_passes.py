"""Writes a formula's passes as array arithmetic that any back end can run."""

from collections.abc import Iterable

import sympy as sp

from ..derive.derivatives import key
from ..language.primitives import held
from ..language.spec import Formula, x
from ..language.statistics import (
    RowStatistic,
    gap,
    if_below,
    is_positive,
    length,
    maximum,
    position,
)
from ..lower.lines import Node, render
from ..lower.passes import Goal, cut
from . import NOTICE
from .array_printer import Printer, lower


class _Printer(Printer):
    """Prints the row primitives too. The code expects a variable `axis`, the axes of a row."""

    def __init__(self, gives_limits: bool) -> None:
        super().__init__(None, False)
        self._gives_limits = gives_limits

    def print(self, form: sp.Basic) -> Node:
        if form in (length, position):
            return self.node("", f"xp.{form}({{}}, axis)", self.print(x))
        if isinstance(form, maximum) and not self._gives_limits:
            return self.node("", "xp.finite_maximum({}, axis)", self.print(form.args[0]))
        if isinstance(form, RowStatistic):
            return self.node("", f"xp.{form.func}({{}}, axis)", self.print(form.args[0]))
        if isinstance(form, sp.exp) and isinstance(form.exp, gap):
            return self.call("", "xp.exp_of_gap", *map(self.print, form.exp.args))
        if isinstance(form, (gap, is_positive)):
            return self.call("", f"xp.{form.func}", *map(self.print, form.args))
        if isinstance(form, if_below):
            holds = self.infix("", self.tensor(form.args[0]), "<", self.print(form.args[1]))
            return self.call("", "xp.where", holds, *map(self.tensor, form.args[2:]))
        if isinstance(form, held) and form.args[0].is_Add and form.args[0].as_coeff_Add()[0]:
            # Grappler reorders a tree of additions, but leaves a subtraction where it is.
            constant, rest = form.args[0].as_coeff_Add()
            return self.infix("", self.print(rest), "-", self.print(-constant))
        return super().print(form)

    def _guarded(self, piece: sp.Expr, conditions: list[Node], index: int) -> Node:
        return self.tensor(piece)


def _lower(node: sp.Basic) -> sp.Basic:
    """Rewrites a function of one argument in terms of those that the back ends have."""
    is_plain = isinstance(node, sp.Function) and not isinstance(node, (RowStatistic, held))
    if not is_plain or len(node.args) != 1 or node.is_number:
        return node
    return lower(node.func(x)).xreplace({x: node.args[0]})


def pass_statements(formula: Formula, goal: Goal) -> tuple[list[str], list[str]]:
    """The assignments, and the code of each of the goal's results."""
    printer, forms = _Printer(formula.gives_limits), cut(formula).results(goal).values()
    nodes = [printer.tensor(sp.bottom_up(form, _lower)) for form in forms]
    return render(nodes, lambda _, name, code: f"{name} = {code}")


def module(formulas: Iterable[Formula]) -> str:
    formulas = list(formulas)
    head = f'''"""{NOTICE}"""

from collections.abc import Sequence
from typing import Any

from tfacts.core.forms import Array, Primitives'''
    table = "".join(f'    "{key(formula)}": {_name(formula)},\n' for formula in formulas)
    return (
        "\n\n\n".join([head, *map(_class, formulas), f"FORMS: dict[str, Any] = {{\n{table}}}"])
        + "\n"
    )


def _name(formula: Formula) -> str:
    return formula.name.title().replace("_", "")


def _class(formula: Formula) -> str:
    operands = [symbol for symbol in formula.roles if symbol != position]
    methods = []
    for goal, symbols in (
        (Goal.VALUE, operands),
        (Goal.VJP, [*operands, *cut(formula).upstreams.values()]),
    ):
        lines, codes = pass_statements(formula, goal)
        signature = ", ".join(
            ["xp: Primitives", "axis: Sequence[int]", *(f"{symbol}: Array" for symbol in symbols)]
        )
        head = f"    @staticmethod\n    def {goal.name.lower()}({signature}) -> list[Array]:"
        methods.append("\n        ".join([head, *lines, f"return [{', '.join(codes)}]"]))
    return f"class {_name(formula)}:\n" + "\n\n".join(methods)
