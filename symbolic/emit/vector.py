"""Prints lowered forms as Cython over the vector type."""

from collections.abc import Callable, Mapping
from functools import reduce

import sympy as sp
from sympy.core.relational import Relational

from ..language import primitives
from ..lower import lowering
from ..lower.arithmetic import is_exact, is_power_of_two, product, split_constant, terms
from ..lower.lines import CONDITIONS, Lines, Node
from . import UnsupportedForm

# Functions of plain vectors that the vector library has under the same name.
_DIRECT = {
    *(sp.log, sp.atan, primitives.log1p, primitives.hypot, primitives.finite),
    *(lowering.magnitude, lowering.larger, lowering.small_log1p, lowering.erf_core),
    *(lowering.exp, lowering.expm1, lowering.small_exp, lowering.small_expm1),
    *(lowering.times_small_exp, lowering.normal_tail, lowering.one_less_exp),
    *(lowering.smaller, lowering.one_plus_exp, lowering.if_single),
}
_EXPONENTIALS = (lowering.exponential, lowering.falling, lowering.decay)
_COMPARISONS = {"<": "below", "<=": "at_most", "==": "equal", "!=": "differs"}


class VectorPrinter(Lines):
    """`plain` rounds after every operation; `wide` carries each rounding error along."""

    def __init__(self, operands: Mapping[sp.Expr, str], name_fit: Callable[..., str]) -> None:
        super().__init__()
        self._operands = operands
        self._name_fit = name_fit
        self._printed: dict[tuple[sp.Basic, bool], Node] = {}

    def result(self, form: sp.Expr, extended: bool) -> Node:
        node = self._print(form, extended)
        return self.call("vec", "rounded", node) if node.kind == "Pair" else node

    def plain(self, form: sp.Basic) -> Node:
        return self._print(form, False)

    def _pair(self, node: Node) -> Node:
        return node if node.kind == "Pair" else self.call("Pair", "exactly", node)

    def _print(self, form: sp.Basic, wide: bool) -> Node:
        if (form, wide) not in self._printed:
            self._printed[form, wide] = self._build(form, wide)
        return self._printed[form, wide]

    def _build(self, form: sp.Basic, wide: bool) -> Node:
        if form in self._operands:
            return self.node("vec", self._operands[form])
        if isinstance(form, CONDITIONS):
            return self.condition(form)
        if form.is_number:
            high, low = split_constant(form)
            if wide and not is_exact(form):
                return self.node("Pair", f"constant({high!r}, {low!r})")
            return self.node("vec", f"splat({high!r})")
        if form.is_Add:
            return self._sum(form, wide)
        if form.is_Mul or (form.is_Pow and form.exp.is_negative):
            return self._product(form, wide)
        if form.is_Pow:
            return self._power(form.base, form.exp, wide)
        if isinstance(form, sp.Piecewise) and form.args[-1].cond is sp.true:
            result = self._print(form.args[-1].expr, wide)
            for piece, holds in reversed(form.args[:-1]):
                result = self._where(self.plain(holds), self._print(piece, wide), result)
            return result
        return self._function(form, wide)

    def _function(self, form: sp.Basic, wide: bool) -> Node:
        function, arguments = form.func, form.args
        if function in _DIRECT:
            return self.call("vec", function.__name__, *map(self.plain, arguments))
        if function in (lowering.below, lowering.differs, lowering.is_finite):
            return self.call("mask", function.__name__, *map(self.plain, arguments))
        if function == lowering.where:
            yes, no = (self._print(side, wide) for side in arguments[1:])
            return self._where(self.plain(arguments[0]), yes, no)
        if function in (lowering.fitted, lowering.tail):
            name = self._name_fit(function, *arguments[1:])
            return self.call("vec", name, self.plain(arguments[0]))
        if function == primitives.held:
            return self._print(arguments[0], wide)
        if function == lowering.flip:
            value = self._print(arguments[0], wide)
            name = "pair_flip" if value.kind == "Pair" else "flip"
            return self.call(value.kind, name, value, self.plain(arguments[1]))
        if function == primitives.exp_residual:
            u, computed = self._pair(self._print(arguments[0], True)), self.plain(arguments[1])
            return self.call("vec", "exp_residual", u, computed)
        if function not in (lowering.high, lowering.sine, *_EXPONENTIALS):
            raise UnsupportedForm(f"there is no vector kernel for {function.__name__} in {form}")
        # These functions magnify the rounding of a large argument, so it is always a pair.
        argument = self._print(arguments[0], True)
        if function == lowering.high:
            return self.node("vec", "{}.high", argument) if argument.kind == "Pair" else argument
        if function in _EXPONENTIALS:
            prefix = "pair_" if argument.kind == "Pair" else ""
            return self.call("Exponential", prefix + function.__name__, argument)
        sine = self.node("Pair", f"sine({{}}, {int(arguments[1])})", self._pair(argument))
        return sine if wide else self.node("vec", "{}.high", sine)

    def comparison(self, ordered: Relational) -> Node:
        return self.call("mask", _COMPARISONS[ordered.rel_op], *map(self.plain, ordered.args))

    def _where(self, holds: Node, yes: Node, no: Node) -> Node:
        if "Pair" in (yes.kind, no.kind):
            return self.call("Pair", "pair_where", holds, self._pair(yes), self._pair(no))
        return self.call("vec", "where", holds, yes, no)

    def _sum(self, form: sp.Expr, wide: bool) -> Node:
        first, *others = (self._print(term, wide) for term in terms(form))
        for term in others:
            if wide:
                first = self.call("Pair", "pair_add", self._pair(first), self._pair(term))
            elif term.template == "{} * {}":
                first = self.call("vec", "fma", *term.arguments, first)
            elif term.template == "-{}":
                first = self.infix("vec", first, "-", term.arguments[0])
            else:
                first = self.infix("vec", first, "+", term)
        return first

    def _multiply(self, a: Node, b: Node, wide: bool) -> Node:
        if not wide:
            return self.infix("vec", a, "*", b)
        if a.kind == b.kind:
            return self.call("Pair", "pair_multiply" if a.kind == "Pair" else "two_product", a, b)
        return self.call("Pair", "pair_times", *((a, b) if a.kind == "Pair" else (b, a)))

    def _divide(self, a: Node, b: Node, wide: bool) -> Node:
        if wide:
            return self.call("Pair", "pair_divide", self._pair(a), self._pair(b))
        return self.infix("vec", a, "/", b)

    def _product(self, form: sp.Expr, wide: bool) -> Node:
        parts = product(form)
        steep = [divisor.base for divisor in parts.below if divisor.is_Pow and divisor.exp > 2]
        growing = [factor for factor in parts.above if isinstance(factor, primitives.finite)]
        if steep and growing:  # divide these first, so that neither side of the fraction overflows
            ratio = growing[0] / steep[0]
            return self._print(form / ratio * primitives.held(ratio), wide)
        factors = [self._print(factor, wide) for factor in parts.above]
        if not factors or not is_power_of_two(parts.constant):
            factors.insert(0, self._print(parts.constant, wide))
        elif parts.constant != 1:
            factors[0] = self._scale(factors[0], parts.constant)
        result = reduce(lambda a, b: self._multiply(a, b, wide), factors)
        for divisor in parts.below:
            result = self._divide(result, self._print(divisor, wide), wide)
        return result

    def _scale(self, value: Node, power_of_two: sp.Expr) -> Node:
        if value.kind == "Pair":
            return self.call("Pair", "pair_scale", value, self.plain(power_of_two))
        if power_of_two == -1:
            return self.node("vec", "-{}", value, infix=True)
        return self.infix("vec", self.plain(power_of_two), "*", value)

    def _power(self, base: sp.Expr, power: sp.Expr, wide: bool) -> Node:
        if power == sp.S.Half:
            return self.call("vec", "sqrt", self.plain(base))
        if not (2 * power).is_Integer:
            raise UnsupportedForm(f"there is no vector kernel for the power {power}")
        if power == 1:
            return self._print(base, wide)
        part = sp.floor(power / 2) if power.is_Integer else sp.floor(power)
        return self._multiply(
            self._power(base, part, wide), self._power(base, power - part, wide), wide
        )
