"""Splits a piece into cases that are each stable where they hold, whatever its parameters are.

A stretch of x cannot say where c*exp(k*x) is tiny or huge, since that depends on c and k.
"""

from functools import cache
from itertools import permutations

import sympy as sp

from ..derive.derivatives import differentiate
from ..derive.guards import fails_at_zero, t
from ..derive.rules import rewrite
from ..language import primitives as p
from ..language.spec import Formula, x

# Equal spellings of one piece. The first whose condition holds applies.
type Split = tuple[tuple[sp.Expr, sp.Basic], ...]

_SMALL = sp.S.Half
_CLEAR = 2  # so far from a hole, even a third derivative no longer cancels


class quotient(sp.Function):
    """function(u), which is 0/0 at u = 0. It becomes a `near_zero` once it is differentiated."""

    is_extended_real = True

    def _eval_derivative(self, symbol: sp.Symbol) -> sp.Expr:
        u, function = self.args
        slope = differentiate(function(x), x).xreplace({x: t})
        return quotient(u, sp.Lambda(t, slope)) * u.diff(symbol)


@cache
def splits(piece: sp.Expr, formula: Formula) -> list[Split]:
    """The piece whole, then ever finer splits of it."""
    stable = rewrite(piece)
    found: list[Split] = [((piece, sp.true),)]
    if tails := _with_one_logarithm(rewrite(split_logarithms(stable)), formula):
        return [(*tails, *found[0])]
    logistic, holds = _as_logistic(stable, formula)
    if logistic != stable:
        found.append(((logistic, holds), *(found[0] if holds is not sp.true else ())))
    filled, small = _without_vanishing_divisors(stable)
    if (whole := _without_holes(stable)) != stable:
        holes = sorted({call.args[0] for call in whole.atoms(quotient)}, key=sp.default_sort_key)
        # Quotients may cancel each other, which a common denominator avoids away from the holes.
        apart = (*((whole, (u > -_CLEAR) & (u < _CLEAR)) for u in holes), (piece, sp.true))
        return [((whole, sp.true),), *[apart] * (len(holes) > 1)]
    if small:
        near = sp.And(*((u > -_SMALL) & (u < _SMALL) for u in small))
        found.append(((filled, near), *found[-1]))
    return found


def is_positive(form: sp.Expr, formula: Formula) -> bool | None:
    """Within the bounds of the parameters. None if that is not known."""
    positive = {
        q.symbol: sp.Dummy(positive=True)
        for q in formula.parameters
        if q.min >= 0 and not q.may_vanish
    }
    return form.xreplace(positive).is_positive


def split_logarithms(form: sp.Expr) -> sp.Expr:
    """The logarithm of a product as a sum, where its factors are known to be positive."""

    def split(u: sp.Expr) -> sp.Expr:
        logarithms, rest = [], []
        for part in sp.Mul.make_args(u):
            base, power = part.as_base_exp()
            if isinstance(base, sp.cosh):
                v = base.args[0]
                logarithms.append(power * (p.softplus(2 * v) - v - sp.log(2)))
            elif isinstance(base, p.sigmoid) or base.is_positive:
                logarithms.append(power * sp.log(base))
            else:
                rest.append(part)
        return sp.Add(*logarithms) + sp.log(sp.Mul(*rest))

    return form.replace(sp.log, split)


def _as_logistic(form: sp.Expr, formula: Formula) -> tuple[sp.Expr, sp.Basic]:
    """a + b*exp(u) as a / sigmoid(-u - log(b/a)), and the condition for that.

    Its quotients, logarithms and powers then need no exponential that can overflow.
    """
    conditions = []

    def respell(total: sp.Expr) -> sp.Expr:
        fixed, varying = total.as_independent(x, as_Add=True)
        terms = [fixed] * (fixed != 0) + list(sp.Add.make_args(varying))
        if len(terms) != 2:
            return total
        ratio, power = sp.powsimp(terms[1] / terms[0]).as_independent(x, as_Add=False)
        if not isinstance(power, sp.exp) or is_positive(ratio, formula) is False:
            return total
        if not is_positive(ratio, formula):
            conditions.append(sp.Mul(*sp.fraction(ratio)) > 0)
        shift = p.held(sp.log(ratio)) if ratio != 1 else 0
        return terms[0] / p.sigmoid(-power.exp - shift)

    def is_power(node: sp.Expr) -> bool:
        factors = sp.Mul.make_args(node.base) if node.is_Pow and not node.exp.is_Integer else ()
        return any(isinstance(f.as_base_exp()[0], p.sigmoid) for f in factors)

    respelt = form.replace(lambda e: e.is_Add and e.has(x), respell)
    respelt = respelt.replace(is_power, lambda e: sp.exp(e.exp * _logarithm(e.base)))
    if respelt != form:
        respelt = rewrite(split_logarithms(respelt))
    return respelt, sp.And(*conditions)


def _with_one_logarithm(form: sp.Expr, formula: Formula) -> Split:
    """Cases for softplus(u) - softplus(v), where u - v has parameters but no x.

    As written, the terms cancel when that gap is small, and one underflows early when it is large.
    """
    calls = sorted((c for c in form.atoms(p.softplus) if c.has(x)), key=sp.default_sort_key)
    for upper, lower in permutations(calls, 2) if len(calls) == 2 else ():
        (u,), (v,) = upper.args, lower.args
        gap, difference = sp.expand(u - v), sp.Dummy(real=True)
        if gap.has(x) or gap.is_number or gap.could_extract_minus_sign():
            continue
        joined = form.xreplace({upper: lower + difference})
        joined = joined.replace(lambda e: e.is_Add and e.has(p.softplus), sp.expand_mul)
        if joined.has(lower):
            continue
        is_ordered = sp.true if is_positive(gap, formula) else gap > 0
        right = gap + p.log1p(p.sigmoid(-v) * p.expm1(-gap))
        left = -p.log1p(p.sigmoid(u) * p.expm1(-gap))
        mirrored = gap + p.softplus(-u) - p.softplus(-v)  # past the middle, slopes cancel otherwise
        cases = ((right, v > 0), (left, u < 1), (mirrored, sp.factor(u + v) > 0))
        return tuple((joined.xreplace({difference: d}), holds & is_ordered) for d, holds in cases)
    return ()


def _logarithm(u: sp.Expr) -> sp.Expr:
    return rewrite(split_logarithms(sp.log(u)))


def _without_vanishing_divisors(form: sp.Expr) -> tuple[sp.Expr, list[sp.Expr]]:
    """f(a*v)/a as v * g(a*v) with g(t) = f(t)/t, and each such a*v.

    Otherwise it is 0/0 at a = 0, and its derivative in a cancels near there.
    """
    small = []

    def fill(product: sp.Expr) -> sp.Expr:
        divisors = [f for f in product.args if _is_parameter_divisor(f)]
        for divisor, u in ((d, u) for d in divisors for u in _arguments(product)):
            rest = sp.factor_terms(u) / divisor.base
            if sp.fraction(sp.together(rest))[1].free_symbols & divisor.free_symbols:
                continue
            in_t = {f: f.subs(u, t) for f in product.args if f.has(x)}
            inner = [f for f in in_t if in_t[f].free_symbols == {t}]
            for power in range(-int(divisor.exp), 0, -1):
                body = sp.Mul(*map(in_t.__getitem__, inner)) / t**power
                if fails_at_zero(body):
                    small.append(u)
                    outer = sp.Mul(*(f for f in product.args if f not in inner))
                    return (
                        outer * divisor.base**power * rest**power * quotient(u, sp.Lambda(t, body))
                    )
        return product

    def is_free_power(node: sp.Expr) -> bool:
        return bool(node.is_Pow and node.base.has(x) and not node.exp.is_number)

    spelt = rewrite(form.replace(is_free_power, lambda e: sp.exp(e.exp * sp.log(e.base))))
    spelt = spelt.replace(
        lambda e: isinstance(e, sp.log) and e.args[0].as_coeff_Add()[0] == 1,
        lambda e: p.log1p(e.args[0] - 1),
    )
    return spelt.replace(lambda e: e.is_Mul and e.has(x), fill), small


def _without_holes(form: sp.Expr) -> sp.Expr:
    """Each product that is 0/0 at a point other than 0, like sinc(x - 1), as a `quotient`."""

    def fill(product: sp.Expr) -> sp.Expr:
        for divisor in (f for f in product.args if f.is_Pow and f.exp.is_negative):
            u, slope = divisor.base, divisor.base.diff(x)
            offset = u.xreplace({x: sp.S.Zero})
            if slope == 0 or slope.has(x) or offset == 0:
                continue
            in_t = {f: _tidied(f.xreplace({x: (t - offset) / slope})) for f in product.args}
            inner = [f for f in in_t if f == divisor or _is_call_of_t(in_t[f])]
            body = sp.Mul(*map(in_t.__getitem__, inner))
            if len(inner) > 1 and body.free_symbols == {t} and fails_at_zero(body):
                outer = sp.Mul(*(f for f in product.args if f not in inner))
                return outer * quotient(u, sp.Lambda(t, body))
        return product

    return form.replace(lambda e: e.is_Mul and e.has(x), fill)


def _tidied(form: sp.Expr) -> sp.Expr:
    """With what cancels after a substitution cancelled, inside calls too."""
    return form.replace(lambda e: e.is_Add or e.is_Mul, sp.expand_mul)


def _is_call_of_t(factor: sp.Expr) -> bool:
    return factor.free_symbols == {t} and factor.has(sp.Function)


def _is_parameter_divisor(factor: sp.Expr) -> bool:
    is_divisor = factor.is_Pow and factor.exp.is_Integer and factor.exp < 0
    return bool(is_divisor and factor.free_symbols and not factor.has(x))


def _arguments(form: sp.Expr) -> list[sp.Expr]:
    """What each function or power is applied to, without numeric offsets and scales."""
    nodes = (n for n in sp.preorder_traversal(form) if (n.is_Function or n.is_Pow) and n.has(x))
    return [node.args[0].as_coeff_Add()[1].as_coeff_Mul()[1] for node in nodes]
