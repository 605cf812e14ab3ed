"""Prints one form as array arithmetic, which is also safe to differentiate by autodiff.

The code calls primitives as `xp.NAME`. Each back end has them in its `primitives.py`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

import sympy as sp
from sympy.core.relational import Relational

from ..approximate.fitting import fit_near_zero
from ..language import primitives as p
from ..language.spec import Formula, x
from ..lower.arithmetic import (
    is_exact,
    is_power_of_two,
    nest_polynomials,
    product,
    split_constant,
    terms,
)
from ..lower.lines import CONDITIONS, Lines, Node
from ..lower.precise import corrected_log1p_exp
from . import UnsupportedForm

clipped, fitted, gelu = (sp.Function(name, real=True) for name in ("clipped", "fitted", "gelu"))

_PRIMITIVES = {
    sp.tanh: "xp.tanh", sp.log: "xp.log", sp.erf: "xp.erf", sp.atan: "xp.atan",
    sp.asinh: "xp.asinh", sp.sinh: "xp.sinh", sp.cosh: "xp.cosh", p.log1p: "xp.log1p",
    p.hypot: "xp.hypot", p.finite: "xp.finite", gelu: "xp.gelu",
    p.floor: "xp.floor", p.rint: "xp.rint",
}  # fmt: skip
# These magnify the rounding error of their argument, so they are also told how it was computed.
_PERIODIC = {sp.sin, sp.cos, p.sinc}
_STEEP = {sp.exp, p.expm1, sp.erfc, p.sigmoid, p.softplus, *_PERIODIC}
_SATURATED = 1500  # past this argument, every steep function is flat in float64
_SAFE_POINTS = (0, 1, -1, sp.S.Half, -sp.S.Half, 4, -4)


def _flat_beyond(u: sp.Expr) -> int | None:
    """The |x| beyond which a steep function of the polynomial u is constant, or None."""
    if u.free_symbols != {x} or not u.is_polynomial(x) or sp.degree(u, x) < 2:
        return None
    limits = (2**power for power in range(1, 12))
    return next(
        (c for c in limits if min(abs(u.subs(x, c)), abs(u.subs(x, -c))) > _SATURATED), None
    )


def _spell(form: sp.Basic) -> sp.Basic:
    if form.func in _SPELLINGS:
        return _SPELLINGS[form.func](*form.args)
    return form


_SPELLINGS: dict[Any, Callable[..., sp.Expr]] = {
    p.sech2: lambda u: 4 * p.sigmoid(2 * u) * p.sigmoid(-2 * u),
    p.normal_pdf: p.normal_pdf.meaning,
    p.normal_cdf: lambda u: sp.erfc(p.held(-u / sp.sqrt(2))) / 2,
    p.tanh_softplus: lambda u: sp.tanh(p.softplus(u)),
    p.tanh_softplus_slope: lambda u: _spell(p.sech2(p.softplus(u))) * p.sigmoid(u),
}


def lower(form: sp.Basic, edge: int | None = None) -> sp.Basic:
    """Rewrites a form in the back ends' primitives.

    If `edge` is given, x is clipped to ±edge, which keeps infinities out of autodiff.
    """
    if not form.has(x):
        return form
    if form == p.damped(x, p.normal_cdf(x)):
        return gelu(x)
    if isinstance(form, p.log1p_exp):
        return lower(corrected_log1p_exp(*form.args))
    if isinstance(form, p.near_zero):
        u, function = form.args
        patch = fit_near_zero(function)
        near = patch.spell(p.held(u), lambda variable: fitted(variable, function))
        radius = sp.Rational(patch.radius)
        return sp.Piecewise((near, (u > -radius) & (u < radius)), (lower(function(u)), True))
    for call in sp.Mul.make_args(form.args[1] if isinstance(form, p.damped) else form):
        if isinstance(call, (p.sech2, p.normal_pdf)) and (
            call is form or isinstance(form, p.damped)
        ):
            edge = edge or _flat_beyond(call.args[0] ** (1 + isinstance(call, p.normal_pdf)) / 2)
    if isinstance(form, p.sigmoid):
        edge = edge or _flat_beyond(form.args[0])
    if isinstance(form, sp.Expr) and form.is_polynomial(x) and not form.atoms(sp.Piecewise):
        return nest_polynomials(form).xreplace({x: clipped(x, edge)} if edge else {})
    return _spell(form.func(*(lower(argument, edge) for argument in form.args)))


class Printer(Lines):
    def __init__(
        self, formula: Formula | None, sees_subnormals: bool, is_strict: bool = False
    ) -> None:
        """With `sees_subnormals`, comparisons tell a subnormal number from 0.

        With `is_strict`, arguments are corrected for their rounding in float32 too, not only in
        float64.
        """
        super().__init__()
        self._is_strict = is_strict
        self._typical = formula.typical if formula else {}
        self._sees_subnormals = sees_subnormals
        self._bound: dict[sp.Basic, Node] = {}
        self._exact_constants = False

    def tensor(self, form: sp.Expr) -> Node:
        node = self.print(form)
        return self.call("", "xp.like", node, self.print(x)) if form.is_number else node

    def print(self, form: sp.Basic) -> Node:
        if form in self._bound:
            return self._bound[form]
        if form.is_Symbol:
            return self.node("", str(form))
        if isinstance(form, CONDITIONS):
            return self.condition(form)
        if form.is_number:
            high, low = split_constant(form)
            if self._exact_constants and not is_exact(form):
                return self.node("", f"xp.Wide.of({high!r}, {low!r})")
            return self.node("", repr(high), infix=high < 0)
        if form.is_Add:
            return reduce(self._add, map(self.print, terms(form)))
        if form.is_Mul or (form.is_Pow and form.exp.is_negative):
            return self._product(form)
        if form.is_Pow:
            return self._power(form.base, form.exp)
        if isinstance(form, sp.Piecewise) and form.args[-1].cond is sp.true:
            return self._pieces(form)
        return self._function(form)

    def _add(self, left: Node, right: Node) -> Node:
        if right.template == "-{}":
            return self.infix("", left, "-", right.arguments[0])
        return self.infix("", left, "+", right)

    def _product(self, form: sp.Expr) -> Node:
        parts = product(form)
        above, last = list(parts.above), []
        if abs(parts.constant) != 1 or not above:
            above.insert(0, parts.constant)
        # A power of a divisor could overflow too soon, and would give autodiff 0 times infinity.
        powers = [f for f in parts.below if f.is_Pow and f.exp.is_Integer and f.has(x)]
        below = [f.base if f in powers else f for f in parts.below]
        if any(f.has(x) for f in above) and any(f.has(x) for f in below):
            # Divide before scaling, since the scale could make the numerator overflow.
            above, last = [f for f in above if f.has(x)], [f for f in above if not f.has(x)]
        last += [p.held(1 / f.base) ** (f.exp - 1) for f in powers]
        result = self.print(above[0])
        for operator, operands in (("*", above[1:]), ("/", below), ("*", last)):
            for operand in operands:
                result = self.infix("", result, operator, self.print(operand))
        return (
            self.node("", "-{}", result, infix=True)
            if parts.constant == -1 and parts.above
            else result
        )

    def _power(self, base: sp.Expr, power: sp.Expr) -> Node:
        if power == sp.S.Half:
            return self.call("", "xp.sqrt", self.print(base))
        if not power.is_Integer:
            return self.call("", "xp.pow", self.tensor(base), self.tensor(power))
        if power == 1:
            return self.print(base)
        return self.infix(
            "", self._power(base, power // 2), "*", self._power(base, power - power // 2)
        )

    def _function(self, form: sp.Basic) -> Node:
        function, arguments = form.func, form.args
        if function == p.held:
            return self.print(arguments[0])
        if function in _PRIMITIVES:
            return self.call("", _PRIMITIVES[function], *map(self.print, arguments))
        if function == p.damped:
            growth, decay = arguments
            can_overflow = decay.has(x) and growth.is_polynomial(x) and sp.degree(growth, x) > 1
            template = f"xp.damped({{}}, {{}}{', can_overflow=True' * bool(can_overflow)})"
            return self.node("", template, *map(self.tensor, arguments))
        if function == clipped:
            edge = float(arguments[1])
            return self.node("", f"xp.clip({{}}, {edge})", self.print(arguments[0]))
        if function == fitted:
            table = fit_near_zero(arguments[1]).polynomial
            return self.node(
                "", f"xp.polynomial({{}}, {table.single}, {table.double})", self.print(arguments[0])
            )
        if function == p.exp_residual:
            recipe = self._rounding(arguments[0])
            return self.call("", "xp.exp_residual", *map(self.print, arguments), *recipe)
        if function in _STEEP:
            recipe = self._rounding(arguments[0])
            if recipe and self._is_strict and function not in _PERIODIC:
                recipe.append(self.node("", "in_float32_too=True"))
            return self.call("", f"xp.{function.__name__}", self.print(arguments[0]), *recipe)
        raise UnsupportedForm(f"there is no standard op for {function.__name__} in {form}")

    def _rounding(self, u: sp.Expr) -> list[Node]:
        """A `Recipe` that recomputes the argument more precisely, or nothing if it is exact."""
        # Where a guarded product is 0 times infinity, the recipe gives NaN, and is then ignored.
        u = _unguarded(u)
        leaves = sorted(_leaves(u), key=sp.default_sort_key)
        scale, rest = u.replace(p.held, p.held.meaning).as_coeff_Mul()
        if rest in leaves and is_power_of_two(scale):
            return []
        inner = Printer(None, False)
        inner._exact_constants = True
        inner._bound = {leaf: inner.node("", f"v{j}") for j, leaf in enumerate(leaves)}
        names = ", ".join(node.template for node in inner._bound.values())
        template = f"(lambda {names}: {_inline(inner.print(u))}, {', '.join(['{}'] * len(leaves))})"
        return [self.node("", template, *map(self.print, leaves))]

    def comparison(self, ordered: Relational) -> Node:
        if ordered.rel_op in ("==", "!="):
            return self.call(
                "",
                "xp.equal" if ordered.rel_op == "==" else "xp.not_equal",
                *map(self.tensor, ordered.args),
            )
        if self._sees_subnormals and all(side == 0 or side.free_symbols for side in ordered.args):
            return self.call(
                "",
                "xp.below" if ordered.rel_op == "<" else "xp.at_most",
                *map(self.tensor, ordered.args),
            )
        return self.infix("", self.print(ordered.lhs), ordered.rel_op, self.print(ordered.rhs))

    def _pieces(self, form: sp.Piecewise) -> Node:
        conditions = [self.print(pair.cond) for pair in form.args[:-1]]
        pieces = [self._guarded(pair.expr, conditions, j) for j, pair in enumerate(form.args)]
        result = pieces[-1]
        for holds, piece in reversed(list(zip(conditions, pieces, strict=False))):
            result = self.call("", "xp.where", holds, piece, result)
        return result

    def _guarded(self, piece: sp.Expr, conditions: list[Node], index: int) -> Node:
        """Prints a piece so that it sees a harmless x wherever another piece is chosen.

        Otherwise autodiff would multiply an unused infinity by 0, and get NaN.
        """
        plain = p.textbook(piece)
        if not piece.has(x) or (plain.is_polynomial(x) and sp.degree(plain, x) < 2):
            return self.tensor(piece)
        outer = self.print(x)
        safe, inner = self.tensor(_safe_point(plain, self._typical)), outer
        if index < len(conditions):
            inner = self.call("", "xp.where", conditions[index], inner, safe)
        for earlier in conditions[:index]:
            inner = self.call("", "xp.where", earlier, safe, inner)
        self._bound[x] = inner
        result = self.tensor(piece)
        self._bound[x] = outer
        return result


def _is_arithmetic(u: sp.Basic) -> bool:
    return bool(u.is_Add or u.is_Mul or isinstance(u, p.held) or (u.is_Pow and u.exp.is_Integer))


def _unguarded(u: sp.Expr) -> sp.Expr:
    """With plain products for the guarded ones, except inside calls, which are computed already."""
    if isinstance(u, p.damped):
        return p.held(sp.Mul(*map(_unguarded, u.args)))
    return u.func(*map(_unguarded, u.args)) if _is_arithmetic(u) and u.has(p.damped) else u


def _leaves(u: sp.Basic) -> set[sp.Basic]:
    if u.is_number:
        return set()
    if _is_arithmetic(u):
        return set().union(*map(_leaves, u.args))
    return {u}


def _inline(node: Node) -> str:
    parts = (f"({_inline(a)})" if a.infix and node.infix else _inline(a) for a in node.arguments)
    return node.template.format(*parts)


def _safe_point(piece: sp.Expr, typical: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """An x at which the piece and its slope are finite."""
    known = piece.xreplace(typical).replace(
        lambda e: e.func in (clipped, fitted, gelu), lambda e: e.args[0]
    )
    for point in _SAFE_POINTS:
        with suppress(TypeError):  # a condition is undefined there
            if all(form.subs(x, point).evalf().is_real for form in (known, known.diff(x))):
                return sp.S(point)
    return sp.S.One
