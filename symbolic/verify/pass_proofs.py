"""Proves that a formula's passes give its value and its vector-Jacobian product, for any length.

Every statistic is first written with sums alone. By linearity those reduce to a few basic sums,
which get names, and what is left is ordinary algebra. The derivative to compare with is taken
forwards, along an arbitrary direction, so it shares nothing with the derivation under test.
"""

from collections.abc import Callable
from functools import partial

import sympy as sp
from sympy.core.relational import Relational

from ..language import claims
from ..language.primitives import Primitive
from ..language.spec import Formula, real, x
from ..language.statistics import (
    RowMap,
    centre,
    cutoff,
    length,
    maximum,
    total,
    varies,
)
from ..lower.passes import Goal, Program, cut
from .algebra import is_zero
from .results import Result, Status, Verdict, decide

_direction, _shift = real("any direction"), real("any shift")
_CLAIMS = {
    Goal.VJP: "the product with any vector is that of the definition's Jacobian",
    Goal.VJP_AFTER_VALUE: "so is the product that reuses the value's statistics",
    Goal.VJP_FROM_VALUE: "so is the product that is computed from the value",
}


class _sum(sp.Function):
    """A total that commutes with differentiation."""

    def _eval_derivative(self, symbol: sp.Symbol) -> sp.Expr:
        return _sum(self.args[0].diff(symbol))


class _Algebra:
    """A row of symbolic length. A form stands for its typical element."""

    def __init__(self, elements: frozenset[sp.Symbol]) -> None:
        self._elements = set(elements)
        self._sums: dict[sp.Expr, sp.Symbol] = {}
        self._statistics: dict[sp.Expr, sp.Symbol] = {}
        self._closed_forms: dict[sp.Symbol, sp.Expr] = {}
        self._indicators: list[tuple[sp.Expr, str, sp.Symbol]] = []

    def spelt(self, form: sp.Expr) -> sp.Expr:
        """Without primitives or pieces. A condition is a constant symbol that is 0 or 1."""
        return sp.bottom_up(form, self._spell)

    def in_sums(self, form: sp.Expr) -> sp.Expr:
        """Also with no statistic but `_sum`."""
        form = self.spelt(form)
        while form.has(*self._closed_forms):
            form = form.xreplace(self._closed_forms)
        return form

    def is_zero(self, form: sp.Expr) -> bool:
        """The form is linear in the sums that hold the direction, so those merge into one."""
        form = self._named(form)
        merged = {name: summand for summand, name in self._sums.items() if summand.has(_direction)}
        return is_zero(self._reduced(form.xreplace(merged)))

    def _spell(self, node: sp.Basic) -> sp.Basic:
        if isinstance(node, (Primitive, RowMap)):
            return sp.bottom_up(node.meaning(*node.args), self._spell)
        if isinstance(node, sp.Piecewise):
            result = sp.S.Zero
            for piece, holds in reversed(node.args):
                result += self._indicator(holds) * (piece - result)
            return result
        if isinstance(node, (maximum, cutoff, centre)):
            return self._statistic(node)
        return _sum(*node.args) if isinstance(node, total) else node

    def _statistic(self, node: sp.Expr) -> sp.Expr:
        """Each moves with a shift of the row. The centre may be any number at all."""
        shift, u = self._split(sp.expand(node.args[0]), sp.Add)
        if node.func(u) not in self._statistics:
            name = self._statistics[node.func(u)] = sp.Dummy(real=True)
            # These solve total(chosen * (u - statistic)) = 0 for the maximum, and 1 for the cutoff.
            if isinstance(node, maximum):
                chosen = self._indicator(name - u <= 0)
                self._closed_forms[name] = _sum(chosen * u) / _sum(chosen)
            elif isinstance(node, cutoff):
                chosen = 1 - self._indicator(u - name <= 0)
                self._closed_forms[name] = (_sum(chosen * u) - 1) / _sum(chosen)
        return shift + self._statistics[node.func(u)]

    def _indicator(self, holds: sp.Basic) -> sp.Expr:
        if not isinstance(holds, Relational):
            if holds in (sp.true, sp.false):
                return sp.S(int(bool(holds)))
            parts = [self._indicator(part) for part in holds.to_nnf().args]
            if isinstance(holds.to_nnf(), sp.And):
                return sp.Mul(*parts)
            return 1 - sp.Mul(*(1 - part for part in parts))
        if holds.rel_op in ("<", ">", "!="):
            return 1 - self._indicator(holds.negated)
        difference = sp.expand(holds.lhs - holds.rhs) * (-1 if holds.rel_op == ">=" else 1)
        kind = sp.Eq if holds.rel_op == "==" else sp.Le
        for other, other_kind, name in self._indicators:
            if difference.has(name):  # a condition on something that has pieces itself
                yes, no = (self._indicator(kind(difference.subs(name, v), 0)) for v in (1, 0))
                return name * yes + (1 - name) * no
            if (other, other_kind) == (difference, kind.rel_op):
                return name
        name = sp.Dummy(real=True)
        self._indicators.append((difference, kind.rel_op, name))
        if varies(difference, frozenset(self._elements)):
            self._elements.add(name)
        return name

    def _split(self, form: sp.Expr, kind: type[sp.Add | sp.Mul]) -> tuple[sp.Expr, sp.Expr]:
        """The terms or factors that are the same along the row, and the others."""
        inside, outside = sp.sift(kind.make_args(form), self._varies, binary=True)
        return kind(*outside), kind(*inside)

    def _varies(self, form: sp.Basic) -> bool:
        if isinstance(form, _sum):
            return False
        return form in self._elements or any(map(self._varies, form.args))

    def _named(self, form: sp.Expr) -> sp.Expr:
        return form.replace(_sum, self._named_sum)

    def _named_sum(self, summand: sp.Expr) -> sp.Expr:
        # What is the same along the row stays whole, which keeps the expansion short.
        names: dict[sp.Expr, sp.Symbol] = {}

        def hide(node: sp.Basic) -> sp.Basic:
            if node.is_Add or node.is_Mul:
                outside, inside = self._split(node, node.func)
                hidden = outside if outside.is_Atom else names.setdefault(outside, sp.Dummy())
                return node.func(hidden, *map(hide, node.func.make_args(inside)))
            return hide(node.base) ** node.exp if node.is_Pow and node.exp.is_Integer else node

        result = sp.S.Zero
        for term in sp.Add.make_args(self._reduced(sp.expand(hide(summand)))):
            outside, inside = self._split(sp.factor_terms(term), sp.Mul)
            name = sp.Dummy(positive=inside.is_positive)
            result += outside * (length if inside == 1 else self._sums.setdefault(inside, name))
        return result.xreplace({name: hidden for hidden, name in names.items()})

    def _reduced(self, form: sp.Expr) -> sp.Expr:
        """An indicator equals its square."""
        names = {name for _, _, name in self._indicators}
        if not form.has(*names):
            return form
        return sp.expand(form).replace(
            lambda e: e.is_Pow and e.base in names and e.exp.is_positive, lambda e: e.base
        )


def _verdict(is_proved: bool, doubt: str) -> Verdict:
    return (Status.PROVED, "for any row length") if is_proved else (Status.FAILED, doubt)


def _check_value(formula: Formula, program: Program) -> Verdict:
    row, results = _Algebra(program.elements), program.results(Goal.VALUE)
    for name, definition in formula.outputs.items():
        difference = results[program.outputs[name]] - definition
        # A maximum that only shifts the row cancels most plainly as a symbol.
        if not (row.is_zero(row.spelt(difference)) or row.is_zero(row.in_sums(difference))):
            return _verdict(False, f"{name} is not shown to equal its definition")
    return _verdict(True, "")


def _check_vjp(formula: Formula, program: Program, goal: Goal) -> Verdict:
    """For every direction v, upstream . (J v) must equal gradient . v."""
    results, step = program.results(goal), sp.Dummy(real=True)
    for operand in formula.differentiable:
        is_per_element = operand in program.elements
        row = _Algebra(program.elements | ({_direction} if is_per_element else set()))
        forwards = sp.S.Zero
        for name, upstream in program.upstreams.items():
            moved = row.in_sums(formula.outputs[name]).xreplace(
                {operand: operand + step * _direction}
            )
            term = upstream * moved.diff(step).xreplace({step: sp.S.Zero})
            forwards += _sum(term) if upstream in program.elements else term
        gradient = results[program.gradients[operand]]
        if goal == Goal.VJP_FROM_VALUE:
            gradient = gradient.xreplace({x: row.spelt(formula.definition)})
        backwards = row.in_sums(gradient) * _direction
        if not row.is_zero(forwards - (_sum(backwards) if is_per_element else backwards)):
            return _verdict(False, f"the gradient in {operand} is not shown to be right")
    return _verdict(True, "")


def check_passes(formula: Formula, program: Program | None = None) -> list[Result]:
    """That what the passes compute is the definition and its derivative."""
    program = program or cut(formula)
    checks = {"the value is that of the definition": partial(_check_value, formula, program)}
    for goal in (goal for goal in _CLAIMS if goal in program.passes):
        checks[_CLAIMS[goal]] = partial(_check_vjp, formula, program, goal)
    return [decide(formula.name, "identity", claim, check) for claim, check in checks.items()]


def check_row_properties(formula: Formula) -> list[Result]:
    y = formula.definition
    differences: dict[type, Callable[[], sp.Expr]] = {
        claims.SumsToOne: lambda: total(y) - 1,
        claims.IgnoresShift: lambda: y.xreplace({x: x + _shift}) - y,
    }

    def check(claim: claims.Claim) -> Verdict:
        row = _Algebra(cut(formula).elements)
        return _verdict(row.is_zero(row.in_sums(differences[type(claim)]())), "it is not shown")

    return [decide(formula.name, "property", str(c), partial(check, c)) for c in formula.claims]
