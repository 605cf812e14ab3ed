"""Checks what a spec claims of an elementwise function."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from typing import Any

import sympy as sp

from ..derive.derivatives import each_piece
from ..language import claims as c
from ..language.primitives import Step
from ..language.spec import Formula, exact, x
from . import calculus
from .algebra import is_zero
from .calculus import Landmark, approach
from .identities import equal
from .reference import fix, spelt_out
from .results import Result, Status, Verdict, decide

_SIX_DIGITS = 5e-6
_ROUNDING = 1e-12  # of a landmark that was found numerically


def check_claims(formula: Formula) -> list[Result]:
    if formula.definition.has(Step):  # the checks below would overlook its jumps
        verdict = Status.UNDECIDED, "claims about floor and round cannot be checked"
        return [decide(formula.name, "property", str(k), lambda: verdict) for k in formula.claims]
    curve = _Curve(formula)
    return [
        decide(formula.name, "property", str(claim), partial(_CHECKS[type(claim)], curve, claim))
        for claim in formula.claims
    ]


def discover(formula: Formula) -> list[Result]:
    """The properties that hold of a function that may claim none."""
    curve, guesses = _Curve(formula), list[c.Claim]()

    def tidy(value: sp.Expr) -> Any:
        return _size(value) if abs(_size(value)) < math.inf and not value.is_Rational else value

    def guess() -> Verdict:
        values, slopes = (
            [mark.value for mark in calculus.profile(form, *curve.domain)[0]]
            for form in (curve.value, curve.slope)
        )
        least, most = (tidy(pick(values, key=_size)) for pick in (min, max))
        steepest = tidy(max(map(abs, slopes), key=_size))
        limits, slants = [], []
        if not all(end.is_finite for end in curve.domain):
            limits, slants = ([e.value for e in curve.ends(f)] for f in (curve.value, curve.slope))
        # Without a limit, what was seen on the grid says nothing of the rest.
        has_limits, has_slants = (
            all(
                v is not sp.nan or end.is_finite
                for v, end in zip(found, curve.domain, strict=False)
            )
            for found in (limits, slants)
        )
        guesses.extend([c.Range(least, most)] * has_limits)
        guesses.extend([c.LargestSlope(steepest)] * (has_slants and _size(steepest) < math.inf))
        if not any(end.is_finite for end in curve.domain):
            guesses.extend([c.Limits(*map(tidy, limits))] * has_limits)
            guesses.extend([c.Saturates(*(slant == 0 for slant in slants))] * has_slants)
        return Status.NUMERICAL, ""

    decide(formula.name, "property", "", guess)
    guesses += [c.Monotonic(), c.Monotonic(increasing=False), c.Odd(), c.Even()]
    found = [r for r in check_claims(replace(formula, claims=tuple(guesses))) if not r.failed]
    smooth = (check_claims(replace(formula, claims=(c.Smooth(n),)))[0] for n in (3, 2, 1, 0))
    return found + list(islice((result for result in smooth if not result.failed), 1))


class _Curve:
    """The definition at its default parameters."""

    def __init__(self, formula: Formula) -> None:
        self.value = fix(spelt_out(formula.definition), formula.typical)
        self.slope = each_piece(self.value, lambda piece: piece.diff(x))
        self.domain = tuple(map(exact, formula.domain))
        self.scope = Formula(formula.name, self.value, domain=formula.domain)

    def ends(self, form: sp.Expr) -> list[Landmark]:
        parts = calculus.stretches(form, -sp.oo, sp.oo)
        return [
            Landmark(-sp.oo, approach(parts[0][2], -sp.oo, "+")),
            Landmark(sp.oo, approach(parts[-1][2], sp.oo, "-")),
        ]


def _size(value: Any) -> float:
    return float(sp.N(value, 30))


def _same(found: sp.Expr, claimed: Any) -> Status:
    wanted = exact(claimed) if isinstance(claimed, float) else sp.S(claimed)
    if found is sp.nan:
        return Status.FAILED
    is_exact = not (found.has(sp.Float) or wanted.has(sp.Float))
    if is_exact and (found == wanted or is_zero(found - wanted)):
        return Status.PROVED
    a, b = _size(found), _size(wanted)
    tolerance = _SIX_DIGITS if isinstance(claimed, float) else _ROUNDING
    is_close = a == b or (wanted.is_finite and abs(a - b) <= tolerance * abs(b) + 1e-25)
    return Status.NUMERICAL if is_close else Status.FAILED


def _at_most(a: sp.Expr, b: Any) -> Status:
    if _size(a) < _size(b):
        return Status.NUMERICAL if a.has(sp.Float) else Status.PROVED
    return _same(a, b)


def _all(steps: Iterable[tuple[Status, str]], is_proved: bool = True) -> Verdict:
    """The weakest of the steps, each of which comes with what to say if it fails."""
    for status, complaint in steps:
        if status is Status.FAILED:
            return status, complaint
        is_proved &= status is Status.PROVED
    return Status.PROVED if is_proved else Status.NUMERICAL, ""


def _bounds(curve: _Curve, claim: c.Within) -> Verdict:
    marks, is_proved = calculus.profile(curve.value, *curve.domain)
    least, most = (pick(marks, key=lambda mark: _size(mark.value)) for pick in (min, max))
    holds = _same if isinstance(claim, c.Range) else _at_most
    steps = [
        (holds(-least.value, -claim.low), f"its least value is {least}"),
        (holds(most.value, claim.high), f"its greatest value is {most}"),
    ]
    return _all(steps, is_proved)


def _limits(curve: _Curve, claim: c.Limits) -> Verdict:
    pairs = zip(curve.ends(curve.value), (claim.left, claim.right), strict=True)
    return _all((_same(end.value, limit), f"it tends to {end}") for end, limit in pairs)


def _monotonic(curve: _Curve, claim: c.Monotonic) -> Verdict:
    marks, is_proved = calculus.profile(curve.value, *curve.domain)
    sign = 1 if claim.increasing else -1
    steps = (
        (_at_most(sign * a.value, sign * b.value), f"it goes from {a} to {b}")
        for a, b in pairwise(marks)
    )
    return _all(steps, is_proved)


def _symmetry(curve: _Curve, claim: c.Odd | c.Even) -> Verdict:
    mirrored = curve.value.xreplace({x: -x})
    if isinstance(claim, c.Odd):
        mirrored = 2 * sp.nsimplify(claim.centre, rational=True) - mirrored
    return equal(curve.value, mirrored, curve.scope)


def _smooth(curve: _Curve, claim: c.Smooth) -> Verdict:
    parts = calculus.stretches(curve.value, *curve.domain)
    is_proved = calculus.kinks(curve.value)[1]
    joints = [(left, point, right) for (_, point, left), (_, _, right) in pairwise(parts)]
    joints += [(left, p, calculus.piece_at(curve.value, p)) for left, p, _ in joints]
    for start, end, piece in parts:
        points, is_complete = calculus.singularities(piece)
        joints += [(piece, point, piece) for point in points if start < point < end]
        is_proved &= is_complete
    steps = []
    for order in range(claim.order + 1):
        for left, point, right in joints:
            a = approach(left.diff(x, order), point, "-")
            b = approach(right.diff(x, order), point, "+")
            name = f"derivative {order}" if order else "the value"
            steps.append(
                (
                    _same(a, b) if a.is_finite else Status.FAILED,
                    f"{name} jumps from {_size(a):.9g} to {Landmark(point, b)}",
                )
            )
    return _all(steps, is_proved)


def _largest_slope(curve: _Curve, claim: c.LargestSlope) -> Verdict:
    marks, is_proved = calculus.profile(curve.slope, *curve.domain)
    steepest = max(marks, key=lambda mark: abs(_size(mark.value)))
    size = steepest.value if _size(steepest.value) > 0 else -steepest.value
    return _all([(_same(size, claim.slope), f"the steepest slope is {steepest}")], is_proved)


def _saturates(curve: _Curve, claim: c.Saturates) -> Verdict:
    steps = []
    for end, is_flat in zip(curve.ends(curve.slope), (claim.left, claim.right), strict=True):
        status = _same(end.value, 0)
        if not is_flat:
            known = Status.NUMERICAL if end.value.has(sp.Float, sp.nan) else Status.PROVED
            status = known if status is Status.FAILED else Status.FAILED
        steps.append((status, f"the slope tends to {end}"))
    return _all(steps)


def _self_normalising(curve: _Curve, _: c.SelfNormalising) -> Verdict:
    steps = []
    for power, name, wanted in ((1, "mean", 0), (2, "mean square", 1)):
        parts = calculus.stretches(curve.value, -sp.oo, sp.oo)
        moment = sum(_expectation(piece**power, start, end) for start, end, piece in parts)
        steps.append((_same(moment, wanted), f"the {name} is {_size(moment):.12g}"))
    return _all(steps)


def _expectation(form: sp.Expr, start: sp.Expr, end: sp.Expr) -> sp.Expr:
    """Over part of the standard normal distribution."""
    density, total = sp.exp(-(x**2) / 2) / sp.sqrt(2 * sp.pi), sp.S.Zero
    constant, varying = sp.factor_terms(form).as_independent(x, as_Add=False)
    for term in sp.Add.make_args(sp.expand(varying)):
        weight, rest = term.as_independent(x, as_Add=False)
        rate = sp.expand_log(sp.log(rest)) / x
        if rate.is_number:  # completing the square turns exp(rate * x) into a shift
            area = sp.integrate(density, (x, start - rate, end - rate))
            total += weight * sp.exp(rate**2 / 2) * area
        elif rest.is_polynomial(x):
            total += weight * sp.integrate(rest * density, (x, start, end))
        else:
            total += weight * sp.Integral(rest * density, (x, start, end)).evalf(20)
    return constant * total


_CHECKS: dict[type, Callable[[_Curve, Any], Verdict]] = {
    c.Within: _bounds,
    c.Range: _bounds,
    c.Limits: _limits,
    c.Monotonic: _monotonic,
    c.Odd: _symmetry,
    c.Even: _symmetry,
    c.Smooth: _smooth,
    c.LargestSlope: _largest_slope,
    c.Saturates: _saturates,
    c.SelfNormalising: _self_normalising,
}
