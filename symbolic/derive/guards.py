"""Keeps a form right where floating point would not: at 0/0, in cancellation and at infinity."""

import sympy as sp

from ..language.primitives import Primitive, damped, expm1, finite, held, near_zero, sinc, textbook
from ..language.spec import Formula, real, x

t = real("t")  # the variable of a `near_zero` function
_CLOSE = sp.Rational(1, 10**6)
_ENDS = (-sp.oo, sp.oo)
_UNDEFINED = (sp.nan, sp.zoo, sp.AccumBounds)


def guard(form: sp.Expr, formula: Formula) -> sp.Expr:
    return guard_ends(patch_zero(form), formula)


def guard_ends(form: sp.Expr, formula: Formula) -> sp.Expr:
    """Makes the form give its limit at ±inf. If `damped` cannot do that, x is clamped."""
    form = _damp(form, formula, _ENDS)
    if any(_at(form, end, formula).has(sp.nan, sp.zoo) for end in _ENDS):
        return clamp(form)
    return form


def guard_zero_parameters(form: sp.Expr, formula: Formula) -> sp.Expr:
    """Makes a product such as a*exp(x) give 0 at a = 0, even where the exponential overflows."""
    vanishing = {parameter.symbol for parameter in formula.parameters if parameter.may_vanish}

    def apart(node: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
        """Splits a product into the rest, and the factors that are parameters which may be 0."""
        if node.is_Mul or isinstance(node, damped):
            rests, zeros = zip(*map(apart, node.args), strict=True)
            return (sp.Mul if 1 in rests else node.func)(*rests), sp.Mul(*zeros)
        base, power = node.as_base_exp()
        return (sp.S.One, node) if base in vanishing and power.is_positive else (node, sp.S.One)

    def mark(product: sp.Expr) -> sp.Expr:
        rest, zeros = apart(product)
        can_overflow = rest.has(sp.exp, expm1, sp.sinh, sp.cosh)
        return damped(rest, zeros) if can_overflow and zeros != 1 else product

    return form.replace(lambda e: e.is_Mul or isinstance(e, damped), mark) if vanishing else form


def damp_by_sums(form: sp.Expr) -> sp.Expr:
    """Makes x times a sum 0 wherever the sum is, even if x is infinite."""

    def mark(product: sp.Expr) -> sp.Expr:
        rest = product / x
        has_sum = any(f.is_Add or isinstance(f, held) for f in sp.Mul.make_args(rest))
        return damped(x, rest) if has_sum else product

    return form.replace(lambda e: e.is_Mul and x in e.args, mark)


def inputs_that_lose_nan(form: sp.Expr, formula: Formula) -> list[sp.Symbol]:
    """With a second input, a condition on either can choose a piece that lacks the other."""
    if formula.input_parameters:
        return [x, *formula.input_parameters]
    return [] if passes_nan(form) else [x]


def passes_nan(form: sp.Expr) -> bool:
    """Whether the form is sure to be NaN when x is.

    NaN fails every comparison, so the last piece of a Piecewise decides.
    """
    if isinstance(form, sp.Piecewise):
        return passes_nan(form.args[-1].expr) and not form.has(sp.Ne, sp.Not)
    if isinstance(form, damped):
        return all(map(passes_nan, sp.Mul.make_args(form.args[1])))
    if form.func in (sp.sin, sp.cos, sinc):
        return False  # they give 0 for what is not finite
    return form == x or any(map(passes_nan, form.args))


def clamp(form: sp.Expr) -> sp.Expr:
    """Replaces an infinite x by the largest float, except in conditions."""
    if isinstance(form, sp.Piecewise):
        return sp.Piecewise(*((clamp(piece), condition) for piece, condition in form.args))
    return form.xreplace({x: finite(x)})


def _ordinary(form: sp.Basic, formula: Formula) -> sp.Basic:
    """The form at typical parameters. 0 and infinity would hide terms, so they become 7."""
    values = formula.typical.items()
    return form.xreplace({s: v if v.is_finite and v else sp.S(7) for s, v in values})


def _piece_at(form: sp.Piecewise, end: sp.Expr, formula: Formula) -> int:
    """The index of the piece that applies as x tends to this end."""
    far = {x: sp.sign(end) * 10**9}
    conditions = (textbook(_ordinary(pair.cond, formula)).xreplace(far) for pair in form.args)
    return next(index for index, holds in enumerate(conditions) if holds)


def _at(form: sp.Expr, end: sp.Expr, formula: Formula) -> sp.Expr:
    """What floating point makes of the form at an infinite x."""
    if isinstance(form, sp.Piecewise):
        return _at(form.args[_piece_at(form, end, formula)].expr, end, formula)
    if not form.has(x) or form == x:
        return _ordinary(form, formula).xreplace({x: end})
    arguments = [_at(argument, end, formula) for argument in form.args]
    if form.func in (sp.sin, sp.cos) and not arguments[0].is_finite:
        return sp.S.Half  # any bounded value
    if isinstance(form, Primitive) and not isinstance(form, near_zero) and arguments[0] == 0:
        return textbook(form.func(*arguments))
    return form.func(*arguments)


def _damp(form: sp.Expr, formula: Formula, ends: tuple[sp.Expr, ...]) -> sp.Expr:
    """Wraps in `damped` each product that would be 0 times infinity at one of the ends."""
    if isinstance(form, sp.Piecewise):
        reach = {end: _piece_at(form, end, formula) for end in ends}
        return sp.Piecewise(
            *(
                (_damp(piece, formula, tuple(end for end in ends if reach[end] == index)), holds)
                for index, (piece, holds) in enumerate(form.args)
            )
        )
    if isinstance(form, near_zero):
        body = _damp(form.args[1](x), formula, ends).xreplace({x: t})
        return near_zero(form.args[0], sp.Lambda(t, body))
    if form.is_Function:  # guard both ends, so that equal calls stay equal and are computed once
        ends = _ENDS
    is_nested = form.is_Function and form.args[0].atoms(sp.Function) and not form.has(damped)
    if not (form.is_Add or form.is_Mul or form.is_Pow or is_nested) or not form.has(x):
        return form
    if form.is_Mul:
        safe = {f: _damp(f, formula, ends) if f.is_Function else f for f in form.args if f.has(x)}
        at = {f: {end: _at(safe[f], end, formula) for end in ends} for f in safe}
        decays = [f for f in at if sp.S.Zero in at[f].values() and not _is_divisor(f)]
        # exp(x) decays at one end but grows at the other, where something else must damp it.
        bounded = [f for f in decays if all(v.is_finite for v in at[f].values())]
        if bounded and bounded != decays:
            left = tuple(end for end in ends if not any(at[f][end] == 0 for f in bounded))
            decay = sp.Mul(*(_damp(f, formula, ends) for f in bounded))
            return damped(_damp(form / sp.Mul(*bounded), formula, left), decay)
        grows = any(not all(v.is_finite for v in at[f].values()) for f in at if f not in decays)
        vanishing = {parameter.symbol for parameter in formula.parameters if parameter.may_vanish}
        zeros = decays or [
            f for f in form.args if set() < f.free_symbols <= vanishing and not _is_divisor(f)
        ]
        if grows and zeros:
            left = tuple(end for end in ends if not any(at[f][end] == 0 for f in decays))
            others = (f for f in form.args if f not in zeros)
            growth = sp.Mul(*(_damp(f, formula, left) for f in others))
            return damped(growth, sp.Mul(*(_damp(f, formula, ends) for f in zeros)))
    return form.func(*(_damp(argument, formula, ends) for argument in form.args))


def _is_divisor(factor: sp.Expr) -> bool:
    return bool(factor.is_Pow and factor.exp.is_negative)


def patch_zero(form: sp.Expr) -> sp.Expr:
    """Wraps in `near_zero` each part that fails at 0, so that a polynomial replaces it there."""
    if isinstance(form, sp.Piecewise):
        return sp.Piecewise(*((patch_zero(piece), condition) for piece, condition in form.args))
    calls = sorted((c for c in form.atoms(sp.Function) if c.has(x)), key=sp.default_sort_key)
    if not calls or not isinstance(form, sp.Expr):
        return form
    if not form.has(sp.Piecewise):
        rates = [call.args[0] / x for call in calls]
        rate = next((r for r in rates if r.free_symbols and not r.has(x)), sp.S.One)
        scaled = sp.factor_terms(form.xreplace({x: t / rate}))
        outside, body = scaled.as_independent(t, as_Add=False)
        if body.free_symbols == {t} and fails_at_zero(body):
            return outside * near_zero(rate * x, sp.Lambda(t, body))
    return form.func(*map(patch_zero, form.args))


def fails_at_zero(body: sp.Expr) -> bool:
    """Whether a function that is smooth at 0 is 0/0 there, or has a sum that cancels."""
    left, right, nearer = (_value(body, point) for point in (-_CLOSE, _CLOSE, _CLOSE**2))
    if not (left.is_real and right.is_real and nearer.is_real) or abs(right - nearer) > 1e-3:
        return False
    if textbook(body.replace(sinc, lambda _: sp.S.One)).xreplace({t: 0}).has(*_UNDEFINED):
        return True
    return any(
        abs(_value(part, _CLOSE)) < 1e-3 * max(abs(_value(term, _CLOSE)) for term in part.args)
        for part in sp.Mul.make_args(body)
        if part.is_Add
    )


def _value(body: sp.Expr, point: sp.Expr) -> sp.Expr:
    return textbook(body).xreplace({t: sp.Float(point, 120)}).evalf(120)
