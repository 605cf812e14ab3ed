"""Chooses the order of additions and multiplications, the same for every printer."""

import struct
from dataclasses import dataclass

import sympy as sp

from ..language.primitives import held, textbook
from ..language.spec import x
from . import UnsupportedForm


@dataclass(frozen=True)
class Product:
    """A constant, times the factors `above`, divided by the factors `below`."""

    constant: sp.Expr
    above: list[sp.Expr]
    below: list[sp.Expr]


def split_constant(number: sp.Expr) -> tuple[float, float]:
    """The nearest float64, and its rounding error."""
    value = textbook(number).evalf(40)
    if not (value.is_real and abs(value) < 1e300):
        raise UnsupportedForm(f"{number} is not a real number that floating point can hold")
    high = float(value)
    return high, float(value - sp.Float(high, 40))


def is_exact(number: sp.Expr) -> bool:
    """Whether float32 holds the number exactly."""
    high, low = split_constant(number)
    return abs(high) < 1e38 and low == 0 and struct.unpack("f", struct.pack("f", high))[0] == high


def is_power_of_two(number: sp.Expr) -> bool:
    return bool(number.is_Rational and abs(number.p * number.q).bit_count() == 1)


def product(form: sp.Expr) -> Product:
    """Orders a product's factors, with function calls last.

    A tiny function value then multiplies the large factors, and does not underflow first.
    """
    factors = [f for f in sp.Mul.make_args(form) if not f.is_number]
    factors.sort(key=lambda f: (_has_call(f), sp.default_sort_key(f)))
    divides = [bool(f.is_Pow and f.exp.is_negative) for f in factors]
    return Product(
        sp.Mul(*(f for f in sp.Mul.make_args(form) if f.is_number)),
        [f for f, is_below in zip(factors, divides, strict=True) if not is_below],
        [1 / f for f, is_below in zip(factors, divides, strict=True) if is_below],
    )


def _has_call(form: sp.Expr) -> bool:
    return any(not isinstance(call, held) for call in form.atoms(sp.Function))


def terms(form: sp.Expr) -> list[sp.Expr]:
    """Orders a sum's terms: the constants as one, then products last, for fused multiply-adds."""
    constant = sp.Add(*(term for term in form.args if term.is_number))
    others = sorted((term for term in form.args if not term.is_number), key=sp.default_sort_key)
    return [constant] * (constant != 0) + sorted(
        others, key=lambda term: term.is_Mul or term.is_Pow
    )


def nest(coefficients: list[sp.Expr], variable: sp.Expr) -> sp.Expr:
    """Horner's form, from the constant term up."""
    result = coefficients[-1]
    for coefficient in reversed(coefficients[:-1]):
        result = coefficient + held(variable) * (result if result.is_number else held(result))
    return result


def nest_polynomials(form: sp.Basic) -> sp.Basic:
    """Rewrites each polynomial in x in Horner's form, in x**2 if it is even or odd."""
    scale, rest = sp.S.One, form
    if form.is_Mul and form.free_symbols == {x}:
        scale, rest = sp.Mul(*(f for f in form.args if f.is_number)), form.as_independent(x)[1]
    if not (rest.is_Add and rest.free_symbols == {x} and rest.is_polynomial(x)):
        return form.func(*map(nest_polynomials, form.args)) if form.args and form.has(x) else form
    if any(term.as_independent(x)[1].as_base_exp()[0] not in (x, 1) for term in rest.args):
        return form.func(*map(nest_polynomials, form.args))
    coefficients = [scale * c for c in reversed(sp.Poly(rest, x).all_coeffs())]
    if len(coefficients) == 2:  # write a * (x + b), which is exactly 0 at its root
        root = coefficients[0] / coefficients[1]
        return (
            coefficients[1] * held(x + root)
            if is_exact(root) and abs(coefficients[1]) != 1
            else form
        )
    if not any(coefficients[1::2]):
        return nest(coefficients[::2], x**2)
    if not any(coefficients[::2]):
        return x * held(nest(coefficients[1::2], x**2))
    return nest(coefficients, x)
