"""Proves each emitted form equal to the derivative of its definition, and each rule alone."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product

import mpmath as mp
import sympy as sp
from sympy.core.relational import Relational
from sympy.solvers.simplex import InfeasibleLPError, lpmax

from ..derive import rules
from ..derive.derivatives import Forms, derive
from ..language import primitives
from ..language.primitives import Primitive, textbook
from ..language.spec import Formula, ParameterSpec, exact, real, x
from .algebra import is_zero
from .calculus import kinks
from .reference import UNDECIDED, Values, derivative, evaluate, fix, quantities, spelt_out
from .results import Result, Status, Verdict, decide, quantity

_POINTS = (1, -1, 0, 0.375, -0.375, 2.5, -2.5, 7, -7, 2**-10, -(2**-10), 30, -30)
_OTHER_VALUES = (3.0, -2.0, 0.5)


def check_forms(formula: Formula, forms: Forms | None = None) -> list[Result]:
    forms = forms or derive(formula)
    emitted = dict(enumerate(forms.orders)) | dict(forms.partials)
    results = []
    for which in quantities(formula):
        origin = "surrogate" if which != 0 and formula.surrogate is not None else "definition"
        claim = f"the {quantity(which)} is that of the {origin}"
        results.append(
            decide(
                formula.name,
                "identity",
                claim,
                lambda w=which: equal(emitted[w], derivative(formula, w), formula),  # type: ignore[misc]
            )
        )
    return results


def check_rules(table: Sequence[rules.Rule] = (*rules.RULES, *rules.FINAL_RULES)) -> list[Result]:
    """Each rewrite rule, for any argument."""
    results = []
    for rule in table:
        after, before = (side.xreplace({rules.u: x}) for side in (rule.after, rule.before))
        others = sorted(before.free_symbols - {x}, key=str)
        scope = Formula(rule.name, before, tuple(ParameterSpec(symbol, 2.0) for symbol in others))
        results.append(decide("rules", "identity", rule.name, partial(equal, after, before, scope)))
    return results


def check_primitives() -> list[Result]:
    """The slope of each primitive that has one."""
    results = []
    for kind in vars(primitives).values():
        if not isinstance(kind, type) or issubclass(kind, primitives.Step):
            continue  # a step is its own meaning, so there is nothing to compare
        if issubclass(kind, Primitive) and kind.slope != Primitive.slope:
            meaning = kind.meaning(x)
            check = partial(equal, kind.slope(x), textbook(meaning).diff(x), Formula("", meaning))
            results.append(decide("rules", "identity", f"the slope of {kind.__name__}", check))
    return results


def equal(form: sp.Expr, truth: sp.Expr, scope: Formula) -> Verdict:
    """Whether the two agree for each x and each parameter in the domains that `scope` states."""
    form, truth = spelt_out(form), spelt_out(truth)
    if form == truth:
        return Status.PROVED, ""
    # A counterexample is sought first, since algebra can take long to give up on a false claim.
    tried = 0
    for values in _parameter_values(scope):
        pair = fix(form, values), fix(truth, values)
        edges = [float(kink) for side in pair for kink in kinks(side)[0]]
        for point in (*_POINTS, *(edge + step for edge in edges for step in (0, -0.01, 0.01))):
            if not scope.domain[0] <= point <= scope.domain[1]:
                continue
            got, wanted = evaluate(pair, point)
            if got is UNDECIDED or mp.isnan(wanted):
                continue
            tried += 1
            if not abs(got - wanted) <= 1e-18 * abs(wanted) + 1e-300:
                where = describe(point, values)
                return Status.FAILED, f"at {where} it is {_digits(got)}, not {_digits(wanted)}"
    if all(_holds(form, truth, signs, scope) for signs in _cases(form, truth)):
        return Status.PROVED, ""
    status = Status.NUMERICAL if tried else Status.UNDECIDED
    return status, f"no proof was found; they agree at {tried} points"


def describe(point: float, values: Values) -> str:
    return ", ".join([f"x = {point!r}", *(f"{s} = {float(v):g}" for s, v in values.items())])


def _digits(value: mp.mpf) -> str:
    return mp.nstr(value, 19)


def _parameter_values(scope: Formula) -> Iterator[Values]:
    typical = {s: v for s, v in scope.typical.items() if s in scope.operands}
    yield typical
    for p in scope.parameters:
        for value in dict.fromkeys((*p.checked, *_OTHER_VALUES)):
            if p.min <= value <= p.max:
                yield typical | {p.symbol: exact(value)}


@cache
def _factors(relation: Relational) -> tuple[int, list[sp.Expr]]:
    """A sign and some factors, whose product has the sign that decides the relation."""
    sign, factors = 1, []
    for part in sp.Mul.make_args(sp.factor(relation.lhs - relation.rhs)):
        base, power = part.args if part.is_Pow and part.exp.is_Integer else (part, 1)
        if part.is_positive or part.is_negative:
            sign *= 1 if part.is_positive else -1
        else:
            factors += [base] * (2 - power % 2)
    return sign, factors


def _cases(*forms: sp.Expr) -> Iterator[Mapping[sp.Expr, int]]:
    """Every way for the conditions to fall, kinks included."""
    relations = set().union(*(form.atoms(Relational) for form in forms))
    gaps = list({factor for relation in relations for factor in _factors(relation)[1]})
    return (dict(zip(gaps, signs, strict=True)) for signs in product((-1, 0, 1), repeat=len(gaps)))


def _piece(form: sp.Expr, signs: Mapping[sp.Expr, int]) -> sp.Expr:
    if not isinstance(form, sp.Piecewise):
        return form
    truths = {}
    for relation in form.atoms(Relational):
        sign, factors = _factors(relation)
        truths[relation] = relation.func(math.prod(map(signs.__getitem__, factors), start=sign), 0)
    return next((piece for piece, holds in form.args if holds.xreplace(truths)), sp.nan)


def _holds(form: sp.Expr, truth: sp.Expr, signs: Mapping[sp.Expr, int], scope: Formula) -> bool:
    difference = _piece(form, signs) - _piece(truth, signs)
    if difference == 0 or _is_impossible(signs, scope) or is_zero(difference):
        return True
    for gap in (gap for gap, sign in signs.items() if sign == 0):  # on a kink, they need only meet
        for symbol in (symbol for symbol in gap.free_symbols if gap.diff(symbol).is_number):
            if is_zero(difference.xreplace({symbol: sp.expand(symbol - gap / gap.diff(symbol))})):
                return True
    # Roots and logarithms may come apart only once the sign of x is known.
    sides = [
        s for s in (-1, 0, 1) if signs.get(x, s) == s and not _is_impossible({**signs, x: s}, scope)
    ]
    size = sp.Dummy(positive=True)
    return all(is_zero(_factor_roots(difference.xreplace({x: side * size}))) for side in sides)


def _factor_roots(form: sp.Expr) -> sp.Expr:
    return form.replace(
        lambda e: e.is_Pow and e.exp.is_Rational and not e.exp.is_Integer,
        lambda e: sp.factor(sp.together(e.base)) ** e.exp,
    )


def _is_impossible(signs: Mapping[sp.Expr, int], scope: Formula) -> bool:
    """By linear programming, in which each nonlinear term is a free variable."""
    if any(
        parameter.nonzero and signs.get(parameter.symbol) == 0 for parameter in scope.parameters
    ):
        return True
    margin, free = real("_margin"), {}  # type: sp.Symbol, dict[sp.Expr, sp.Symbol]
    limits = [margin <= 1]
    for gap, sign in signs.items():
        linear = sum(
            weight * (term if term == 1 or term.is_Symbol else free.setdefault(term, sp.Dummy()))
            for term, weight in gap.as_coefficients_dict().items()
        )
        limits += [sign * linear >= margin] if sign else [linear >= 0, linear <= 0]
    bounds = [(x, *scope.domain), *((p.symbol, p.min, p.max) for p in scope.parameters)]
    limits += [symbol >= exact(low) for symbol, low, _ in bounds if low > -math.inf]
    limits += [symbol <= exact(high) for symbol, _, high in bounds if high < math.inf]
    plain = {s: sp.Dummy() for limit in limits for s in limit.free_symbols}
    try:
        return bool(lpmax(plain[margin], [limit.xreplace(plain) for limit in limits])[0] <= 0)
    except InfeasibleLPError:
        return True
