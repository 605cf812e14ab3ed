"""Numerically stable functions that emitted forms are made of, closed under differentiation."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, ClassVar

import sympy as sp
from sympy import S, exp, oo, tanh


class Primitive(sp.Function):
    """A function that every target evaluates well. `meaning` is its textbook spelling."""

    is_extended_real = True
    limits: ClassVar[tuple[Any, Any] | None] = None  # at -oo and +oo

    @staticmethod
    def meaning(*args: Any) -> sp.Expr:
        raise NotImplementedError

    @staticmethod
    def slope(u: sp.Expr) -> sp.Expr:
        raise NotImplementedError

    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        if S.NaN in args:
            return S.NaN
        if cls.limits and args[0] in (-oo, oo):
            return S(cls.limits[args[0] is oo])
        return None

    def fdiff(self, argindex: int = 1) -> sp.Expr:
        return self.slope(*self.args)

    def _eval_evalf(self, prec: int) -> sp.Expr:
        return self.meaning(*self.args)._evalf(prec)


class Even(Primitive):
    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        return cls(-args[0]) if args[0].could_extract_minus_sign() else super().eval(*args)


class expm1(Primitive):
    limits = (-1, oo)
    meaning = staticmethod(lambda u: exp(u) - 1)
    slope = staticmethod(exp)


class log1p(Primitive):
    limits = (S.NaN, oo)
    meaning = staticmethod(lambda u: sp.log(1 + u))
    slope = staticmethod(lambda u: 1 / (1 + u))


class sigmoid(Primitive):
    limits = (0, 1)
    meaning = staticmethod(lambda u: 1 / (1 + exp(-u)))
    slope = staticmethod(lambda u: sech2(u / 2) / 4)


class sech2(Even):
    limits = (0, 0)
    meaning = staticmethod(lambda u: 4 / (exp(u) + exp(-u)) ** 2)
    slope = staticmethod(lambda u: -2 * sech2(u) * tanh(u))


class softplus(Primitive):
    limits = (0, oo)
    meaning = staticmethod(lambda u: sp.log(1 + exp(u)))
    slope = staticmethod(sigmoid)


class normal_pdf(Even):
    limits = (0, 0)
    meaning = staticmethod(lambda u: exp(-(u**2) / 2) / sp.sqrt(2 * sp.pi))
    slope = staticmethod(lambda u: -u * normal_pdf(u))


class normal_cdf(Primitive):
    limits = (0, 1)
    meaning = staticmethod(lambda u: (1 + sp.erf(u / sp.sqrt(2))) / 2)
    slope = staticmethod(normal_pdf)


class tanh_softplus(Primitive):
    """tanh(softplus(u)), which is rational in exp(u) and so needs no logarithm."""

    limits = (0, 1)
    meaning = staticmethod(lambda u: 1 - 2 / ((1 + exp(u)) ** 2 + 1))
    slope = staticmethod(lambda u: tanh_softplus_slope(u))


class tanh_softplus_slope(Primitive):
    limits = (0, 0)
    meaning = staticmethod(lambda u: 4 * exp(u) * (1 + exp(u)) / ((1 + exp(u)) ** 2 + 1) ** 2)
    slope = staticmethod(
        lambda u: tanh_softplus_slope(u) * (sigmoid(-u) - 2 * tanh_softplus(u) * sigmoid(u))
    )


class Step(Primitive):
    """A whole number near its argument. It has no other spelling, and is flat between jumps."""

    limits = (-oo, oo)
    slope = staticmethod(lambda u: S.Zero)
    exactly: ClassVar[Callable[..., Any]]

    @classmethod
    def meaning(cls, *args: Any) -> sp.Expr:
        return cls(*args)

    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        (u,) = args
        if u.is_number and u.is_finite and u.is_real:
            ratio = u if u.is_Rational else sp.Rational(u.evalf(400))
            return sp.Integer(cls.exactly(Fraction(ratio.p, ratio.q)))
        return super().eval(u)

    def _eval_evalf(self, prec: int) -> None:
        return None


class floor(Step):
    exactly = staticmethod(math.floor)


class rint(Step):
    """The nearest whole number, and the even one at a tie."""

    exactly = staticmethod(round)


# The rest enter after differentiation, so they need no slope.


class sinc(Even):
    """sin(u)/u, and 1 at 0."""

    limits = (0, 0)
    meaning = staticmethod(lambda u: sp.sin(u) / u)


class hypot(Primitive):
    """sqrt(u**2 + offset) without overflow."""

    limits = (oo, oo)
    meaning = staticmethod(lambda u, offset: sp.sqrt(u**2 + offset))


class log1p_exp(Primitive):
    """log(1 + scale * exp(u)) for a positive scale, to more digits than the dtype has."""

    limits = (0, oo)
    meaning = staticmethod(lambda u, scale: sp.log(1 + scale * exp(u)))


class held(Primitive):
    """Its argument, kept whole: SymPy neither distributes over it nor takes it apart."""

    limits = (-oo, oo)
    meaning = staticmethod(lambda u: u)
    slope = staticmethod(lambda u: S.One)


class damped(Primitive):
    """growth * decay, and 0 wherever decay is 0, even if growth has overflowed."""

    meaning = staticmethod(lambda growth, decay: growth * decay)

    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        growth, decay = args
        if decay is S.Zero:
            return S.Zero
        return growth * decay if growth.is_number and decay.is_number else None


class finite(Primitive):
    """Its argument, with infinity replaced by the largest finite number."""

    meaning = staticmethod(lambda u: u)

    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        return args[0] if isinstance(args[0], cls) else super().eval(*args)


class exp_residual(Primitive):
    """The rounding error of `computed`, a result of exp(u). It is 0 for |u| beyond its reach."""

    reach = 64
    meaning = staticmethod(lambda u, computed: exp(u) - computed)


class near_zero(Primitive):
    """function(u), from a fitted polynomial near 0, where its terms cancel or it is 0/0."""

    meaning = staticmethod(lambda u, function: function(u))

    @classmethod
    def eval(cls, *args: Any) -> sp.Expr | None:
        u, function = args
        return function(u) if u in (-oo, oo, S.NaN) else None


def textbook(form: sp.Expr) -> sp.Expr:
    """The form with every primitive spelt out."""
    return sp.bottom_up(form, lambda e: e.meaning(*e.args) if isinstance(e, Primitive) else e)
