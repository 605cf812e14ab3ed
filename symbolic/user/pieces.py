"""Brings any nest of conditions, abs, min and max to one flat Piecewise."""

from collections.abc import Iterator
from itertools import islice

import sympy as sp
from sympy.core.relational import Relational

from ..derive.rules import rewrite
from ..language import primitives as p
from ..language.notation import FormulaError
from ..language.spec import x
from ..verify.algebra import is_zero

MOST_PIECES = 16

_KINKED = (sp.Abs, sp.Max, sp.Min, sp.Piecewise)
_KEEP_SIGN = (p.expm1, sp.tanh, sp.sinh, sp.asinh, sp.atan, sp.erf)
_POSITIVE = (p.sigmoid, p.softplus, p.sech2, p.normal_cdf, p.normal_pdf, p.tanh_softplus)


def flatten(form: sp.Expr) -> sp.Expr:
    is_modest = len(form.atoms(*_KINKED)) <= MOST_PIECES
    cases = list(islice(_cases(form, sp.S.Reals), MOST_PIECES + 1)) if is_modest else []
    if not 0 < len(cases) <= MOST_PIECES:
        raise FormulaError(f"the formula has more than {MOST_PIECES} pieces or conditions")
    return sp.Piecewise(*cases)


def _cases(form: sp.Expr, known: sp.Set) -> Iterator[tuple[sp.Expr, sp.Basic]]:
    """Each piece with its condition, given that x lies in a known set."""
    nodes = list(sp.postorder_traversal(form))
    node = next((n for n in nodes if isinstance(n, Relational) or _is_extreme(n)), None)
    if node is None:
        yield form, sp.true
    elif not isinstance(node, Relational):
        yield from _cases(form.xreplace({node: as_choice(node)}), known)
    else:
        test = simplest(node)
        region = test.as_set() if _is_threshold(test) else None
        yes, no = (form.xreplace({node: truth}) for truth in (sp.true, sp.false))
        if test is sp.true or (region is not None and known - region == sp.EmptySet):
            yield from _cases(yes, known)
        elif test is sp.false or (region is not None and known & region == sp.EmptySet):
            yield from _cases(no, known)
        elif (filled := _without_hole(test, yes, no)) is not None:
            yield from _cases(filled, known)
        else:
            for piece, holds in _cases(yes, known if region is None else known & region):
                yield piece, test & holds
            yield from _cases(no, known if region is None else known - region)


def _is_extreme(node: sp.Basic) -> bool:
    return isinstance(node, (sp.Abs, sp.Max, sp.Min))


def _is_threshold(test: sp.Basic) -> bool:
    return isinstance(test, Relational) and test.lhs == x and test.rhs.is_Rational


def as_choice(node: sp.Expr) -> sp.Expr:
    if isinstance(node, sp.Abs):
        first, rest = node.args[0], -node.args[0]
    else:
        first, rest = node.args[0], node.func(*node.args[1:], evaluate=False)
    gap = rest - first if isinstance(node, sp.Min) else first - rest
    return sp.Piecewise((first, _is_positive_on_the_left(gap)), (rest, True))


def _is_positive_on_the_left(gap: sp.Expr) -> sp.Basic:
    """Every tie goes to the left piece, or max(x, 0) + min(x, 0) would have no slope at 0."""
    scale, varying = _signed_part(gap).as_independent(x, as_Add=False)
    slope = varying.diff(x)
    if slope == 0 or not slope.is_number:
        return scale * varying > 0
    root = sp.expand(x - varying / slope)
    return ((scale * slope >= 0) & (x > root)) | ((scale * slope < 0) & (x <= root))


def _signed_part(gap: sp.Expr) -> sp.Expr:
    """Something simpler with the same sign: exp(x) - 1 rounds to 0 where x does not."""
    factors = []
    for factor in sp.Mul.make_args(sp.factor_terms(rewrite(gap))):
        if isinstance(factor, _KEEP_SIGN) and factor.has(x):
            factors.append(_signed_part(factor.args[0]))
        elif not (factor.is_positive or isinstance(factor, _POSITIVE)):
            # In Horner's form, a polynomial overflows with its sign, and never to NaN.
            is_curved = factor.is_Add and factor.is_polynomial(x) and factor.diff(x).has(x)
            factors.append(sp.horner(factor, x) if is_curved else factor)
    return sp.Mul(*factors)


def simplest(test: Relational) -> sp.Basic:
    if test.lhs == x and not test.rhs.has(x):
        return test
    gap = _signed_part(test.lhs - test.rhs)
    slope = gap.diff(x)
    if slope == 0 or not slope.is_number:
        return test.func(p.textbook(gap), 0)
    return (test if slope > 0 else test.reversed).func(x, sp.expand(x - gap / slope))


def _without_hole(test: sp.Basic, yes: sp.Expr, no: sp.Expr) -> sp.Expr | None:
    """In `1 if x == 0 else sin(x)/x` the 1 is only a limit, and its slope is not the function's."""
    if not (isinstance(test, (sp.Eq, sp.Ne)) and test.lhs == x) or (yes + no).has(*_KINKED):
        return None
    there, elsewhere = (yes, no) if isinstance(test, sp.Eq) else (no, yes)
    limits = {sp.limit(elsewhere, x, test.rhs, side) for side in "+-"}
    return elsewhere if limits == {there.xreplace({x: test.rhs})} else None


def without_special_values(form: sp.Expr) -> sp.Expr:
    """Drops each case that holds at one value of a parameter, and is only the limit there.

    In `x if a == 0 else (exp(a*x) - 1)/a`, the first case has no slope in a, but the function has.
    """
    thresholds = {found for test in form.atoms(Relational) if (found := _threshold(test))}
    for symbol, value in sorted(thresholds, key=sp.default_sort_key):
        tests = [test for test in form.atoms(Relational) if _threshold(test) == (symbol, value)]
        below, at, above = (
            form.xreplace({test: test.xreplace({symbol: value + step}) for test in tests})
            for step in (-1, 0, 1)
        )
        if at in (below, above):
            continue
        for side, other, way, rest in ((above, below, "+", sp.Lt), (below, above, "-", sp.Gt)):
            gap = flatten(side - at.xreplace({symbol: value}))
            pieces = [pair.expr for pair in gap.args] if isinstance(gap, sp.Piecewise) else [gap]
            if all(_tends_to_zero(piece, symbol, value, way) for piece in pieces):
                form = sp.Piecewise((other, rest(symbol, value)), (side, True))
                break
    return form


def _threshold(test: Relational) -> tuple[sp.Symbol, sp.Expr] | None:
    """The parameter and the value that a test compares it with, if it does no more."""
    gap = test.lhs - test.rhs
    if len(gap.free_symbols) != 1 or gap.has(x):
        return None
    (symbol,) = gap.free_symbols
    slope = gap.diff(symbol)
    return (symbol, sp.expand(symbol - gap / slope)) if slope.is_number else None


def _tends_to_zero(gap: sp.Expr, symbol: sp.Symbol, value: sp.Expr, way: str) -> bool:
    try:
        return is_zero(sp.limit(p.textbook(gap), symbol, value, way))
    except NotImplementedError, sp.PoleError:
        return False
