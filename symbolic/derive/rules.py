"""Named identities that turn textbook spellings into stable primitives, and how they apply."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import permutations

import sympy as sp
from sympy import cos, erf, erfc, exp, log, pi, sin, sqrt, tanh

from ..language.primitives import (
    expm1,
    hypot,
    log1p,
    normal_cdf,
    normal_pdf,
    sech2,
    sigmoid,
    sinc,
    softplus,
    tanh_softplus,
)
from ..language.spec import real, x

u = real("u")  # stands for anything that depends on x
a = real("a")  # stands for a parameter


@dataclass(frozen=True, eq=False)
class Rule:
    """An identity: `before` equals `after`.

    A sum or a product also matches a multiple of itself inside a longer sum or product.
    """

    name: str
    before: sp.Expr
    after: sp.Expr


RULES = (
    Rule("exp minus one", 1 - exp(u), -expm1(u)),
    Rule("one plus exp", 1 + exp(u), 1 / sigmoid(-u)),
    Rule("one plus expm1", 1 + expm1(u), exp(u)),
    Rule("one plus tanh", 1 + tanh(u), 2 * sigmoid(2 * u)),
    Rule("one minus tanh", 1 - tanh(u), 2 * sigmoid(-2 * u)),
    Rule("one minus tanh squared", 1 - tanh(u) ** 2, sech2(u)),
    Rule("one minus sech squared", 1 - sech2(u), tanh(u) ** 2),
    Rule("one minus sigmoid", 1 - sigmoid(u), sigmoid(-u)),
    Rule("centred sigmoid", 1 - 2 * sigmoid(u), -tanh(u / 2)),
    Rule("one plus erf", 1 + erf(u), 2 * normal_cdf(sqrt(2) * u)),
    Rule("one minus erf", 1 - erf(u), 2 * normal_cdf(-sqrt(2) * u)),
    Rule("erfc", erfc(u), 2 * normal_cdf(-sqrt(2) * u)),
    Rule("exp times sigmoid", exp(u) * sigmoid(-u), sigmoid(u)),
    Rule("expm1 times sigmoid", expm1(u) * sigmoid(-u), tanh(u / 2)),
    Rule("double angle", sin(u) * cos(u), sin(2 * u) / 2),
    Rule("log of reciprocal sigmoid", log(1 / sigmoid(u)), softplus(-u)),
    Rule("log of sigmoid", log(sigmoid(u)), -softplus(-u)),
    Rule("tanh of softplus", tanh(softplus(u)), tanh_softplus(u)),
)

# These apply only after differentiation, because the derivatives of their results are unstable.
FINAL_RULES = (
    Rule("reciprocal sigmoid", 1 / sigmoid(u), 1 + exp(-u)),
    Rule("log of one plus", log(1 + u), log1p(u)),
    Rule("gaussian", exp(-(u**2)), sqrt(2 * pi) * normal_pdf(sqrt(2) * u)),
    Rule("sine over its frequency", sin(a * u) / a, u * sinc(a * u)),
    Rule(
        "softplus over its sharpness",
        softplus(a * u) / a,
        sp.Piecewise((u + softplus(-a * u) / a, a * u > 0), (softplus(a * u) / a, True)),
    ),
    Rule("root of a square plus", sqrt(u**2 + a), hypot(u, a)),
)


@cache
def rewrite(form: sp.Expr, rules: tuple[Rule, ...] = RULES) -> sp.Expr:
    """Apply the rules from the leaves up, until none matches."""
    if not form.args or not form.has(x):
        return form
    form = form.func(*(rewrite(argument, rules) for argument in form.args))
    for rule in rules:
        if isinstance(form, sp.Expr) and (better := _apply(rule, form)) is not None:
            # A rule whose result holds its own pattern would go on for ever.
            return better if rule.after.has(sp.Piecewise) else rewrite(better, rules)
    return form


def _apply(rule: Rule, form: sp.Expr) -> sp.Expr | None:
    """The form after one use of the rule at its root, or None if the rule does not match."""
    if rule.before.is_Add:
        return _apply_to_sum(rule, form) if form.is_Add else None
    if rule.before.is_Mul:
        return _apply_to_product(rule, form) if form.is_Mul else None
    if rule.before.is_Pow and form.is_Pow:
        times = form.exp / rule.before.exp
        # A rule for a square root must not match a whole power, nor the reverse.
        if not (times.is_Integer and form.exp.is_integer == rule.before.exp.is_integer):
            return None
        found = _bind(rule.before.base, form.base) if times > 0 or rule.before.exp > 0 else None
        return found and rule.after.xreplace(found) ** times
    found = _bind(rule.before, form)
    return found and rule.after.xreplace(found)


def _apply_to_sum(rule: Rule, form: sp.Expr) -> sp.Expr | None:
    """Matches a rule for 1 + f(u) to two terms of a sum, by factoring out the first of them."""
    wanted = [call.func for call in rule.before.atoms(sp.Function)]
    calling = {term for term in form.args if term.has(*wanted)}
    for first, second in permutations(form.args, 2):
        if first not in calling and second not in calling:
            continue
        if _bystanders(first, wanted) != _bystanders(second, wanted):
            continue
        ratio = sp.powsimp(second / first)
        found = _bind(rule.before - 1, ratio)
        if found is None:
            continue
        # exp(u) + exp(v) can be factored in two ways. Always choose the same, so that a numerator
        # and a denominator cancel.
        if first.has(exp) and ratio.has(exp) and not _leads(first, second, found[u]):
            continue
        return form - first - second + first * rule.after.xreplace(found)
    return None


def _bystanders(term: sp.Expr, but: list[type]) -> set[sp.Expr]:
    """A term's factors in x that hold none of the functions in `but`. Two terms must share them."""
    return {f for f in sp.Mul.make_args(term) if f.has(x) and not f.has(*but)}


def _leads(first: sp.Expr, second: sp.Expr, exponent: sp.Expr) -> bool:
    """Whether `first` is the term to factor out of a sum of two exponentials."""
    if not any(power.has(x) for power in first.atoms(exp)):
        return True
    return any(p.has(x) for p in second.atoms(exp)) and not exponent.could_extract_minus_sign()


def _apply_to_product(rule: Rule, form: sp.Expr) -> sp.Expr | None:
    wanted = sorted(rule.before.args, key=lambda factor: not factor.has(u))
    for pair in permutations(map(_one_of_power, form.args), 2):
        if rule.before.has(a):
            parameter = 1 / pair[1]
            if not parameter.is_Symbol or parameter == x or pair[0].func != wanted[0].func:
                continue
            found = {a: parameter, u: pair[0].args[0] / parameter}
            if found[u].has(parameter):
                continue
        else:
            found = _bind(wanted[0], pair[0]) or {}
        if found and wanted[1].xreplace(found) == pair[1]:
            return form / pair[0] / pair[1] * rule.after.xreplace(found)
    return None


def _one_of_power(factor: sp.Expr) -> sp.Expr:
    """Reduces b**n to b or 1/b, by the sign of n."""
    return factor.base ** sp.sign(factor.exp) if factor.is_Pow and factor.exp.is_Integer else factor


def _bind(pattern: sp.Expr, form: sp.Expr) -> dict[sp.Symbol, sp.Expr] | None:
    """Values for `u` and `a` that make the pattern exactly the form."""
    if pattern.is_Function and pattern.func != form.func:
        return None
    for candidate in _candidates(form):
        found = {u: candidate}
        if pattern.has(a):
            found[a] = form - candidate**2
            if found[a].has(x) or found[a].is_negative:
                continue
        if pattern.xreplace(found) == form:
            return found
    return None


def _candidates(form: sp.Expr) -> Iterable[sp.Expr]:
    """The expressions that `u` might stand for in this form."""
    calls = [node for node in sp.preorder_traversal(form) if node.is_Function and node.has(x)]
    for call in calls[:2]:
        argument = call.args[0]
        if isinstance(argument, sp.Expr):
            yield from (argument, -argument)
            if argument.is_Add and argument.as_coeff_Add()[0] == 1:
                yield argument - 1
            if (root := _square_root(-argument)) is not None:
                yield root
    if form.is_Add and (root := _square_root(form.as_independent(x, as_Add=True)[1])) is not None:
        yield root


def _square_root(square: sp.Expr) -> sp.Expr | None:
    coefficient, power = square.as_independent(x, as_Add=False)
    if coefficient.is_positive and power.is_Pow and power.exp == 2:
        return sqrt(coefficient) * power.base
    return None
