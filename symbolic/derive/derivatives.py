"""From a definition to the forms that are emitted: its value and its derivatives."""

import hashlib
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

import sympy as sp

from ..language.primitives import held
from ..language.spec import ORDERS, Formula, signal, x
from .guards import guard
from .rules import FINAL_RULES, rewrite

_LONGEST_EXPANSION = 400


@dataclass(frozen=True)
class Forms:
    orders: tuple[sp.Expr, ...]  # the value, then the derivatives in x
    partials: Mapping[sp.Symbol, sp.Expr]  # the first derivative in each other operand


@dataclass(frozen=True, eq=False)
class Settled(Formula):
    """A user's formula, with the forms that measured best. Its name is a digest."""

    forms: Forms | None = None
    at_defaults = None  # a second set of kernels would double the wait


@cache
def derive(formula: Formula) -> Forms:
    """The stable forms of an elementwise formula's value and derivatives."""
    if isinstance(formula, Settled) and formula.forms:
        return formula.forms
    if signal in formula.inputs:
        gate = derive(replace(formula, definition=formula.definition.diff(signal)))
        return Forms(tuple(signal * held(form) for form in gate.orders), {signal: gate.orders[0]})
    value = _stabilise(formula.definition)
    source = value if formula.surrogate is None else _stabilise(formula.surrogate)
    chain = [source]
    for _ in ORDERS[1:]:
        chain.append(differentiate(chain[-1], x))

    def finish(which: int | sp.Symbol, form: sp.Expr) -> sp.Expr:
        return _finished(formula.stable.get(which, form), formula)

    return Forms(
        orders=tuple(finish(order, form) for order, form in enumerate([value, *chain[1:]])),
        partials={s: finish(s, differentiate(source, s)) for s in formula.operands[1:]},
    )


def surrogate_form(formula: Formula) -> sp.Expr:
    return _finished(_stabilise(formula.surrogate), formula)


def _finished(form: sp.Expr, formula: Formula) -> sp.Expr:
    return guard(each_piece(form, lambda piece: rewrite(piece, FINAL_RULES)), formula)


def key(formula: Formula) -> str:
    """A digest of what a kernel computes. Graphs name kernels by it, so none can be mistaken."""
    identity = [formula.definition, formula.surrogate, formula.operands]
    if not formula.is_elementwise:
        roles = [(symbol, str(role)) for symbol, role in formula.roles.items()]
        identity += [list(formula.also.values()), roles, formula.differentiable]
        identity += [formula.noises, formula.labels] * bool(formula.noises or formula.labels)
        identity += ["no limits"] * (not formula.gives_limits)
    if isinstance(formula, Settled):  # its forms suit its own domain and parameters
        identity.append(formula.name)
    return hashlib.sha256(sp.srepr(identity).encode()).hexdigest()[:24]


def in_pieces(definition: sp.Expr) -> sp.Expr:
    """The definition as one flat Piecewise, or as itself if it has no kink."""
    spelt_out = definition.replace(
        lambda e: isinstance(e, (sp.Abs, sp.Max, sp.Min)) and not e.is_number,
        lambda e: e.rewrite(sp.Piecewise, deep=False),
    )
    return sp.piecewise_fold(spelt_out)


def each_piece(form: sp.Expr, change: Callable[[sp.Expr], sp.Expr]) -> sp.Expr:
    if isinstance(form, sp.Piecewise):
        return sp.Piecewise(*((change(piece), condition) for piece, condition in form.args))
    return change(form)


def _stabilise(definition: sp.Expr) -> sp.Expr:
    return each_piece(in_pieces(definition), rewrite)


def differentiate(form: sp.Expr, symbol: sp.Symbol) -> sp.Expr:
    return each_piece(form, lambda piece: rewrite(factor(rewrite(piece.diff(symbol)))))


def factor(form: sp.Expr) -> sp.Expr:
    """Cancel symbolically what would otherwise cancel in floating point."""
    calls = sorted(_outermost_calls(form), key=sp.default_sort_key)
    names = {call: sp.Symbol(f"_{index:03}", real=True) for index, call in enumerate(calls)}
    numerator, denominator = sp.together(form.xreplace(names)).as_numer_denom()
    if max(_expanded_length(numerator), _expanded_length(denominator)) > _LONGEST_EXPANSION:
        return form
    factors = sp.Mul.make_args(numerator.expand().factor() / denominator.factor())
    best = sp.Mul(*(_group(part, list(names.values())) for part in factors))
    # Multiply out, so that a parameter in the denominator can cancel or match a rule in each term.
    if (
        denominator.free_symbols - {x, *names.values()}
        or best.as_independent(x, *names.values())[1].is_Add
    ):
        best = sp.expand_mul(best, deep=False)
    return best.xreplace({name: call for call, name in names.items()})


def _expanded_length(form: sp.Expr) -> int:
    """An upper bound on the number of terms."""
    if form.is_Add or form.is_Mul:
        return (sum if form.is_Add else math.prod)(map(_expanded_length, form.args))
    if form.is_Pow and form.exp.is_Rational:
        power = int(abs(form.exp))
        return math.comb(_expanded_length(form.base) + power - 1, power)
    return 1


def _outermost_calls(form: sp.Expr) -> set[sp.Expr]:
    if form.is_Function or (form.is_Pow and not form.exp.is_Rational):
        return {form}
    return set().union(*map(_outermost_calls, form.args))


def _group(part: sp.Expr, calls: list[sp.Symbol]) -> sp.Expr:
    """Collects a sum's terms by the function calls in them, and factors each coefficient."""
    if not part.is_Add:
        return part
    groups: dict[sp.Expr, sp.Expr] = {}
    for term in part.args:
        polynomial, product = term.as_independent(*calls, as_Add=False)
        groups[product] = groups.get(product, sp.S.Zero) + polynomial
    return sp.Add(*(product * sp.factor(polynomial) for product, polynomial in groups.items()))
