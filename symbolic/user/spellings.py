"""Equal spellings of a piece's value or derivative, each of which is stable somewhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import sympy as sp

from ..derive.derivatives import differentiate, factor
from ..derive.guards import patch_zero
from ..derive.rules import FINAL_RULES, rewrite
from ..language import primitives as p
from ..language.spec import x
from .simulate import Simulator
from .splits import quotient, split_logarithms

_FAR = 1000.0
_LARGE = 5
_r = sp.Symbol("r", positive=True)  # |x|, in one tail

# Each function where its argument is large and positive: its asymptote, and what is left.
_ASYMPTOTES: dict[Any, Callable[[sp.Expr], sp.Expr]] = {
    p.sigmoid: lambda u: 1 - p.sigmoid(-u),
    p.softplus: lambda u: u + p.softplus(-u),
    p.normal_cdf: lambda u: 1 - p.normal_cdf(-u),
    sp.tanh: lambda u: 1 - 2 * p.sigmoid(-2 * u),
    sp.erf: lambda u: 1 - 2 * p.normal_cdf(-sp.sqrt(2) * u),
}
# Each function where its argument is large and positive: an exponential, times something near 1.
_GROWTHS: dict[Any, Callable[[sp.Expr], sp.Expr]] = {
    p.expm1: lambda u: -sp.exp(u) * p.expm1(-u),
    sp.sinh: lambda u: -sp.exp(u) * p.expm1(-2 * u) / 2,
    sp.cosh: lambda u: sp.exp(u) * (1 + sp.exp(-2 * u)) / 2,
    p.sech2: lambda u: 4 * sp.exp(-2 * u) * p.sigmoid(2 * u) ** 2,
}
_ODD = (sp.tanh, sp.erf, sp.sinh)


def spellings(
    piece: sp.Expr, which: int | sp.Symbol, typical: Mapping[sp.Symbol, sp.Expr]
) -> Iterator[tuple[sp.Expr, int]]:
    """The likeliest first, each with the sign of x for which it holds, or 0 for both."""
    if piece.has(quotient):
        for derivative in (_chained, _factored):
            yield _final(derivative(piece, which)).replace(quotient, p.near_zero), 0
        return
    stable = rewrite(piece)
    seeds = dict.fromkeys([stable, rewrite(split_logarithms(stable))])
    tails = [_Tail(side, typical) for side in (-1, 1)]
    if any(_is_free_power(node) for node in stable.atoms(sp.Pow)):
        yield _zero_with_its_powers(_final(_chained(stable, which))), 0
    for seed in seeds:
        yield _final(first := _factored(seed, which)), 0
        if isinstance(which, sp.Symbol) and first.has(p.expm1) and first.has(sp.exp):
            # u*exp(u) - expm1(u) as (u - 1)*exp(u) + 1, which is never infinity minus infinity.
            yield _final(factor(first.replace(p.expm1, p.expm1.meaning))), 0
        yield _final(_chained(seed, which) if which else rewrite(factor(seed))), 0
        if first.free_symbols > {x}:
            yield from ((form, 0) for form in _for_parameters(first))
    for tail in tails:
        # Over a common denominator, one term's power of x would make another underflow early.
        terms = sp.Add.make_args(stable) if stable.has(sp.sinh, sp.cosh) else (stable,)
        for parts in dict.fromkeys([terms, (stable,)]):
            apart = (tail.without_overflow(_final(_factored(part, which))) for part in parts)
            yield sp.Add(*apart), tail.side
    for seed in reversed(seeds):
        form = _factored(seed, which)
        yield _final(_termwise(seed, which)), 0
        yield _final(_conjugated(form)), 0
        for tail in tails:
            yield _final(factor(tail.beside_asymptotes(form))), 0
            yield _final(_termwise(tail.beside_asymptotes(seed), which)), 0
            if seed.has(sp.atan):
                far = _final(_termwise(tail.beside_right_angles(seed), which))
                yield sp.Add(*(k * _patched_at_infinity(g) for k, g in _shares(far))), tail.side
        for tail in tails:
            for each in (form, _conjugated(form), _termwise(seed, which)):
                yield tail.without_overflow(_final(each)), tail.side
    yield _final(piece.diff(*_symbols(which)) if which else piece), 0


def _for_parameters(form: sp.Expr) -> Iterator[sp.Expr]:
    """Spellings that suit some values of the parameters, such as their bounds."""
    if form.has(p.expm1):  # in a*expm1(x) + b, the constants may cancel
        yield _final(sp.expand_mul(form.replace(p.expm1, p.expm1.meaning)))
    if form.is_polynomial(x) and sp.degree(form, x) > 1:  # roots that move with one stay exact
        yield sp.factor(form)
    scale, varying = form.as_independent(x, as_Add=False)
    if scale.free_symbols and sp.fraction(varying)[1].has(x):  # a small scale must come last
        yield scale * p.held(_final(varying))


def _shares(form: sp.Expr) -> Iterable[tuple[sp.Expr, sp.Expr]]:
    """A sum as products of parameters, each with the function of x that it multiplies."""
    if form.free_symbols == {x}:
        return [(sp.S.One, form)]
    shares: dict[sp.Expr, sp.Expr] = defaultdict(lambda: sp.S.Zero)
    for term in sp.Add.make_args(sp.expand_mul(form)):
        rest, scale = term.as_independent(*form.free_symbols - {x}, as_Add=False)
        shares[scale] += rest
    return shares.items()


def _symbols(which: int | sp.Symbol) -> list[sp.Symbol]:
    return [x] * which if isinstance(which, int) else [which]


def _final(form: sp.Expr) -> sp.Expr:
    return rewrite(form, FINAL_RULES)


@cache
def _factored(form: sp.Expr, which: int | sp.Symbol) -> sp.Expr:
    if isinstance(which, int):
        return differentiate(_factored(form, which - 1), x) if which else form
    return differentiate(form, which)


@cache
def _chained(form: sp.Expr, which: int | sp.Symbol) -> sp.Expr:
    if isinstance(which, int):
        return rewrite(_chained(form, which - 1).diff(x)) if which else form
    return rewrite(form.diff(which))


def _termwise(form: sp.Expr, which: int | sp.Symbol) -> sp.Expr:
    terms = sp.Add.make_args(_distributed(form))
    return sp.Add(*(_factored(term, which) for term in terms))


def _distributed(form: sp.Expr) -> sp.Expr:
    return sp.expand_mul(form, deep=False)


def _is_free_power(node: sp.Expr) -> bool:
    return bool(node.is_Pow and not node.exp.is_number and node.base in (x, -x))


def _zero_with_its_powers(form: sp.Expr) -> sp.Expr:
    """At 0, x**p / x and x**p * log(x) have limits that floating point does not find."""

    def respell(product: sp.Expr) -> sp.Expr:
        power = next(filter(_is_free_power, product.args))
        whole = product.as_powers_dict().get(x, sp.S.Zero) if power.base != x else sp.S.Zero
        rest = product / power / x**whole * (-1) ** whole
        joined = power.base ** (power.exp + whole)
        return p.damped(rest, joined) if rest.has(x) else rest * joined

    products = sp.powsimp(_distributed(form), deep=True, combine="exp")
    return products.replace(lambda e: e.is_Mul and any(map(_is_free_power, e.args)), respell)


def _patched_at_infinity(form: sp.Expr) -> sp.Expr:
    """Terms that cancel ever more as x grows give way to a polynomial in 1/x."""
    return patch_zero(sp.together(form.xreplace({x: 1 / x}))).xreplace({x: 1 / x})


def _conjugated(form: sp.Expr) -> sp.Expr:
    """a + sqrt(b) as (a**2 - b) / (a - sqrt(b)), which does not cancel where a is negative."""

    def has_root(term: sp.Expr) -> bool:
        powers = (f.exp for f in sp.Mul.make_args(term) if f.is_Pow and f.has(x))
        return any(power.is_Rational and power.q == 2 for power in powers)

    def conjugate(total: sp.Expr) -> sp.Expr:
        roots = [term for term in total.args if has_root(term)]
        if not roots or len(roots) == len(total.args) > 2:
            return total
        b = roots[0] if len(roots) == len(total.args) else sp.Add(*roots)
        a = total - b
        above, below = sp.together(a**2 - b**2).as_numer_denom()
        return sp.factor_terms(sp.expand(above)) / below / sp.factor_terms(a - b)

    return sp.factor_terms(form).replace(lambda e: e.is_Add, conjugate)


@dataclass(frozen=True)
class _Tail:
    side: int
    typical: Mapping[sp.Symbol, sp.Expr]

    def _far(self, form: sp.Expr) -> float:
        values = {symbol: np.array(float(v) or 0.5) for symbol, v in self.typical.items()}
        at = {x: np.array(self.side * _FAR), _r: np.array(_FAR)}
        return float(Simulator(values | at).result(form))

    def _respelt(self, form: sp.Expr, table: Mapping[Any, Callable[[sp.Expr], sp.Expr]]) -> sp.Expr:
        def respell(call: sp.Expr) -> sp.Expr:
            u = call.args[0]
            if self._far(u) > _LARGE:
                return table[call.func](u)
            if self._far(u) < -_LARGE and call.func in (*_ODD, sp.cosh, p.sech2):
                return table[call.func](-u) * (-1 if call.func in _ODD else 1)
            return call

        return form.replace(lambda e: e.func in table and e.has(x), respell)

    def beside_asymptotes(self, form: sp.Expr) -> sp.Expr:
        """Asymptotes that cancel then do so symbolically."""
        return self._respelt(form, _ASYMPTOTES)

    def beside_right_angles(self, form: sp.Expr) -> sp.Expr:
        """The same for atan(k*x), whose identity holds for one sign of its argument."""

        def respell(u: sp.Expr) -> sp.Expr:
            rate = u / x
            if not rate.is_number:
                return sp.atan(u)
            return sp.sign(rate) * self.side * sp.pi / 2 - sp.atan(1 / u)

        return sp.expand_mul(form.replace(sp.atan, respell))

    def without_overflow(self, form: sp.Expr) -> sp.Expr:
        """Each sum as its leading power or exponential times the rest, so that those cancel."""
        form = form.replace(p.hypot, p.hypot.meaning)
        if any(self._far(c.args[0]) > _LARGE for c in form.atoms(sp.exp, p.expm1)) or form.has(
            sp.sinh, sp.cosh
        ):
            form = self._respelt(form, _GROWTHS).replace(
                lambda e: isinstance(e, p.sigmoid) and self._far(e.args[0]) < -_LARGE,
                lambda e: sp.exp(e.args[0]) * p.sigmoid(-e.args[0]),
            )
        return self._scaled(form.xreplace({x: self.side * _r})).xreplace({_r: self.side * x})

    def _scaled(self, form: sp.Expr) -> sp.Expr:
        if not form.has(_r) or form == _r or isinstance(form, sp.Piecewise):
            return form
        if isinstance(form, (sp.log, p.log1p)):
            inside = self._scaled(form.args[0] + int(isinstance(form, p.log1p)))
            growth = self._growth(inside)
            if growth == 1:
                return form.func(self._scaled(form.args[0]))
            return _logarithm(growth) + sp.log(inside / growth)
        if form.is_Function and form.args[0].is_polynomial(_r):
            return form
        form = form.func(*map(self._scaled, form.args))
        if form.is_Add:
            growth = max(map(self._growth, form.args), key=lambda g: self._far(_logarithm(g)))
            return growth * sp.Add(*(sp.powsimp(term / growth) for term in form.args))
        return sp.powsimp(form, combine="exp") if form.is_Mul else form

    def _growth(self, term: sp.Expr) -> sp.Expr:
        return sp.Mul(*(f for f in sp.Mul.make_args(term) if _is_growth(f)))


def _is_growth(part: sp.Expr) -> bool:
    return bool(part.has(_r) and part.as_base_exp()[0] in (_r, sp.E))


def _logarithm(growth: sp.Expr) -> sp.Expr:
    parts = (part.as_base_exp() for part in sp.Mul.make_args(growth))
    return sp.Add(*(power * sp.log(base) for base, power in parts))
