"""Writes a class of standard TensorFlow ops for each formula."""

import ast
from collections.abc import Iterable
from typing import Any

import sympy as sp

from ..derive.derivatives import derive, key
from ..derive.guards import passes_nan
from ..language import primitives as p
from ..language.spec import Formula, upstream, x
from ..lower.lines import Node, render
from ..lower.passes import Goal
from . import NOTICE
from .tensorflow_operations import pass_statements
from .tensorflow_printer import Printer, lower


def class_name(formula: Formula) -> str:
    return formula.name.title().replace("_", "")


def ops(formulas: Iterable[Formula]) -> str:
    head = f'''"""{NOTICE}"""

import tensorflow as tf
from keras import activations as stock

from tfacts.backends.tensorflow import ops
from tfacts.backends.tensorflow import standard as s
from tfacts.backends.tensorflow import statistics as rows
from tfacts.backends.tensorflow.standard import Tensor'''
    classes = (_elementwise(f) if f.is_elementwise else _row(f) for f in formulas)
    return "\n\n\n".join([head, *classes]) + "\n"


def _class(formula: Formula, base: str, facts: dict[str, Any], methods: list[str]) -> str:
    lines = [f"class {class_name(formula)}(ops.{base}):", f'    key = "{key(formula)}"']
    calls = (
        node for node in ast.walk(ast.parse(formula.stock or "")) if isinstance(node, ast.Call)
    )
    facts = facts | {"keras_functions": tuple(sorted({ast.unparse(call.func) for call in calls}))}
    lines += [f"    {name} = {value!r}" for name, value in facts.items() if value]
    op = (
        "    @tf.custom_gradient\n"
        "    def op(self, *operands: Tensor) -> ops.WithGradient:\n"
        "        return self.value(*operands), self.gradient(0, operands)"
    )
    return "\n\n".join(["\n".join(lines), op, *methods])


def _method(name: str, arguments: Iterable[str], statements: list[str]) -> str:
    signature = ", ".join(f"{a}: {'int' if a == 'axis' else 'Tensor'}" for a in arguments)
    body = "".join(f"\n        {statement}" for statement in statements)
    return f"    @staticmethod\n    def {name}({signature}) -> Tensor:{body}"


def _statements(result: Node) -> list[str]:
    statements, (code,) = render([result], lambda _, name, code: f"{name} = {code}")
    return [*statements, f"return {code}"]


def _stock(source: str | None, operands: list[str]) -> list[str]:
    """The stock pattern as a method, if it takes every operand."""
    if source is None:
        return []
    tree = ast.parse(source)
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        call.func = ast.Attribute(ast.Name("stock"), ast.unparse(call.func))
    return [ast.unparse(tree)] if set(operands) <= _names(tree) else []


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
        if not passes_nan(form):
            result = printer.call("", "s.or_nan", result, printer.print(x))
        if name == "order0" and formula.surrogate is not None:
            smooth = derive(Formula(formula.name, formula.surrogate, formula.parameters)).orders[0]
            result = printer.call("", "s.with_slope_of", result, printer.tensor(lower(smooth)))
            del seen[form]
        methods.append(_method(name, operands, _statements(result)))
    patterns = _stock(formula.stock, operands)
    for pattern in patterns:
        # Arguments that were folded in are left to Keras's own defaults.
        call = ast.parse(pattern, mode="eval").body
        if isinstance(call, ast.Call):
            call.args = [a for a in call.args if _names(a) <= set(operands)]
        methods.append(_method("stock", operands, [f"return {ast.unparse(call)}"]))
    facts = {
        "is_fused": formula.fused and bool(patterns) and not formula.parameters,
        "is_frugal": formula.frugal,
        "is_identity": forms.orders[0] == x,
        "keeps_zero": p.textbook(forms.orders[0]).subs(x, 0) == 0,
    }
    return _class(formula, "Gate" if len(formula.inputs) > 1 else "Elementwise", facts, methods)


def _row(formula: Formula) -> str:
    methods = []
    for name, goal, operands in (("order0", Goal.VALUE, [x]), ("vjp", Goal.VJP, [x, upstream])):
        lines, (code,) = pass_statements(formula, goal)
        methods.append(_method(name, [*map(str, operands), "axis"], [*lines, f"return {code}"]))
    methods += [
        _method("stock", ["x", "axis"], [f"return {c}"]) for c in _stock(formula.stock, ["x"])
    ]
    return _class(formula, "Row", {}, methods)


def _jumps_at_zero(form: sp.Expr) -> bool:
    if not isinstance(form, sp.Piecewise):
        return False
    edges = set().union(*(pair.cond.free_symbols for pair in form.args))
    return len({p.textbook(pair.expr).subs(dict.fromkeys(edges, 0)) for pair in form.args}) > 1
