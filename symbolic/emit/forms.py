"""Writes a class of forms for each formula: array arithmetic that any back end can run."""

import ast
from collections.abc import Iterable
from typing import Any

import sympy as sp

from ..derive.derivatives import derive, key, surrogate_form
from ..derive.guards import inputs_that_lose_nan
from ..language import primitives as p
from ..language.spec import Formula, upstream, x
from ..lower.lines import Node, render
from ..lower.passes import Goal
from . import NOTICE
from .array_passes import pass_statements
from .array_printer import Printer, lower


def class_name(formula: Formula) -> str:
    return formula.name.title().replace("_", "")


def base_name(formula: Formula) -> str:
    if not formula.is_elementwise:
        return "Row"
    return "Gate" if len(formula.inputs) > 1 else "Elementwise"


def module(formulas: Iterable[Formula]) -> str:
    formulas = list(formulas)
    names = ", ".join(sorted({"Array", "Primitives", *map(base_name, formulas)}))
    head = f'"""{NOTICE}"""\n\nfrom tfacts.core.forms import {names}'
    classes = (_elementwise(f) if f.is_elementwise else _row(f) for f in formulas)
    return "\n\n\n".join([head, *classes]) + "\n"


def _class(formula: Formula, facts: dict[str, Any], methods: list[str]) -> str:
    lines = [f"class {class_name(formula)}({base_name(formula)}):", f'    key = "{key(formula)}"']
    lines += [f"    {name} = {value!r}" for name, value in facts.items() if value]
    return "\n\n".join(["\n".join(lines), *methods])


def method(name: str, arguments: Iterable[str], statements: list[str]) -> str:
    types = {"axis": "int", "xp": "Primitives"}
    signature = ", ".join(f"{a}: {types.get(a, 'Array')}" for a in arguments)
    body = "".join(f"\n        {statement}" for statement in statements)
    return f"    @staticmethod\n    def {name}({signature}) -> Array:{body}"


def _statements(result: Node) -> list[str]:
    statements, (code,) = render([result], lambda _, name, code: f"{name} = {code}")
    return [*statements, f"return {code}"]


def keras_call(formula: Formula) -> str | None:
    """Source that computes the formula with Keras's `activations`, if they take every operand."""
    operands = set(map(str, formula.operands))
    if formula.stock is None or not operands <= _names(
        tree := ast.parse(formula.stock, mode="eval")
    ):
        return None
    if formula.is_elementwise and isinstance(tree.body, ast.Call):
        # Arguments that were folded in are left to Keras's own defaults.
        tree.body.args = [a for a in tree.body.args if _names(a) <= operands]
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        call.func = ast.Attribute(ast.Name("activations"), ast.unparse(call.func))
    return ast.unparse(tree)


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _elementwise(formula: Formula) -> str:
    forms, operands = derive(formula), [str(symbol) for symbol in formula.operands]
    named = {f"order{order}": form for order, form in enumerate(forms.orders)}
    named |= {f"partial{j}": form for j, form in enumerate(forms.partials.values())}
    methods, seen = [], {}  # type: list[str], dict[sp.Expr, str]
    for name, form in named.items():
        if form in seen:
            methods.append(f"    {name} = {seen[form]}")
            continue
        seen[form] = name
        printer = Printer(
            formula,
            name != "order0" or _jumps_at_zero(form),
            "partial" in name and bool(formula.parameters),
        )
        result = printer.tensor(lower(form))
        for symbol in inputs_that_lose_nan(form, formula):
            result = printer.call("", "xp.or_nan", result, printer.print(symbol))
        if name == "order0" and formula.surrogate is not None:
            smooth = printer.tensor(lower(surrogate_form(formula)))
            result = printer.call("", "xp.with_slope_of", result, smooth)
            del seen[form]
        methods.append(method(name, ["xp", *operands], _statements(result)))
    facts = {
        "is_fused": formula.fused and bool(keras_call(formula)) and not formula.parameters,
        "is_frugal": formula.frugal,
        "is_identity": forms.orders[0] == x and formula.surrogate is None,
        "keeps_zero": p.textbook(forms.orders[0]).subs(x, 0) == 0,
    }
    return _class(formula, facts, methods)


def _row(formula: Formula) -> str:
    methods = []
    for name, goal, operands in (("order0", Goal.VALUE, [x]), ("vjp", Goal.VJP, [x, upstream])):
        lines, (code,) = pass_statements(formula, goal)
        methods.append(
            method(name, ["xp", *map(str, operands), "axis"], [*lines, f"return {code}"])
        )
    return _class(formula, {}, methods)


def _jumps_at_zero(form: sp.Expr) -> bool:
    """Whether the pieces differ at 0, so that the sign of a subnormal x matters."""
    if not isinstance(form, sp.Piecewise):
        return False
    edges = set().union(*(pair.cond.free_symbols for pair in form.args))
    return len({p.textbook(pair.expr).subs(dict.fromkeys(edges, 0)) for pair in form.args}) > 1
