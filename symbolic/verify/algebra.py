"""Proves that an expression is zero, by reducing it to a polynomial in independent atoms."""

from collections import defaultdict
from functools import cache, reduce
from typing import Any

import sympy as sp

from ..language.primitives import textbook

_CIRCULAR_AND_HYPERBOLIC = (sp.sin, sp.cos, sp.tan, sp.sinh, sp.cosh, sp.tanh)


def is_zero(expression: sp.Expr) -> bool:
    """True is a proof, wherever the expression is defined. False says nothing."""
    if expression == 0:
        return True
    plain = _in_powers(in_exponentials(expression))
    return not plain.has(sp.nan, sp.zoo, sp.oo, -sp.oo) and _vanishes(plain)


def in_exponentials(expression: sp.Expr) -> sp.Expr:
    """One spelling for each function, with its argument in one form."""
    return sp.bottom_up(textbook(expression), _respell)


def _respell(node: sp.Basic) -> sp.Basic:
    if isinstance(node, _CIRCULAR_AND_HYPERBOLIC):
        return node.rewrite(sp.exp, deep=False).replace(sp.exp, lambda u: sp.exp(sp.expand_mul(u)))
    if isinstance(node, sp.log):
        return _split_logarithm(node.args[0])
    if isinstance(node, sp.erfc):
        return 1 - _respell(sp.erf(*node.args))
    if isinstance(node, (sp.erf, sp.atan, sp.asinh)):
        return node.func(sp.expand(node.args[0]))
    if node.is_Pow and not node.exp.is_Rational:
        return sp.exp(node.exp * _split_logarithm(node.base))
    return node


def _split_logarithm(argument: sp.Expr) -> sp.Expr:
    """`expand_log` splits off only the factors that it knows to be positive."""
    return sp.expand_log(sp.log(sp.factor(sp.together(sp.expand(argument)))))


def _in_powers(expression: sp.Expr) -> sp.Expr:
    """Each exponential as a product of whole powers of a few new symbols."""
    terms = {
        call: [term.as_coeff_Mul(rational=True) for term in sp.Add.make_args(call.exp.expand())]
        for call in expression.atoms(sp.exp)
    }
    terms[sp.E] = [(sp.S.One, sp.S.One)]
    steps: dict[sp.Expr, sp.Expr] = defaultdict(lambda: sp.S.Zero)
    for coefficient, rest in (term for found in terms.values() for term in found):
        steps[rest] = sp.gcd(steps[rest], coefficient)
    bases = {rest: sp.Dummy(positive=rest.is_real or None) for rest in steps}
    return expression.xreplace(
        {
            call: sp.Mul(*(bases[rest] ** (c / steps[rest]) for c, rest in found))
            for call, found in terms.items()
        }
    )


def _vanishes(expression: sp.Expr) -> bool:
    atoms = sorted(_atoms(expression), key=lambda atom: (-sp.count_ops(atom), str(atom)))
    names = [sp.Dummy() for _ in atoms]
    field, *generators = sp.field(names or [sp.Dummy()], sp.QQ)
    known = dict(zip(atoms, generators, strict=False))

    @cache
    def convert(node: sp.Expr) -> Any:
        if node in known:
            return known[node]
        if node.is_Rational:
            return field(node)
        if node.is_Pow:
            return convert(_root(node)) ** node.exp.p
        return reduce(lambda a, b: a + b if node.is_Add else a * b, map(convert, node.args))

    try:
        numerator = convert(expression).numer
        for atom in atoms:  # the outermost first
            if atom.is_Pow or atom is sp.I:
                base, power = atom.as_base_exp()
                numerator = _lower_powers(numerator, known[atom], power.q, convert(base))
    except ZeroDivisionError:
        return False
    return not numerator


def _lower_powers(polynomial: Any, root: Any, degree: int, base: Any) -> Any:
    """Uses root**degree == base."""
    index = root.field.gens.index(root)
    powers = range(max(polynomial.degree(index), 0) + 1)
    total = root.field.zero
    for power in powers:
        whole, left = divmod(power, degree)
        total += root.field(polynomial.coeff_wrt(index, power)) * root**left * base**whole
    return total.numer


def _root(power: sp.Pow) -> sp.Expr:
    if power.exp.q == 1:
        return power.base
    return sp.Pow(sp.expand(power.base), sp.Rational(1, power.exp.q), evaluate=False)


def _atoms(node: sp.Expr) -> set[sp.Expr]:
    if node.is_Rational:
        return set()
    if node.is_Add or node.is_Mul:
        return set().union(*map(_atoms, node.args))
    if node.is_Pow and node.exp.q == 1:
        return _atoms(node.base)
    return {_root(node)} | _atoms(_root(node).base) if node.is_Pow else {node}
