"""Rewrites the sums along a row so that they neither overflow nor cancel.

`recognise` finds the patterns that need care, before differentiation. `spell_out` then turns each
into sums and maxima. `verify/pass_proofs.py` proves the outcome equal to the definition.
"""

import sympy as sp
from sympy.core.relational import Relational

from ..language.primitives import held, log1p
from ..language.statistics import (
    RowMap,
    anchor,
    centre,
    cutoff,
    cutoff_guess,
    deviation,
    gap,
    if_below,
    in_order,
    is_positive,
    length,
    log_probability,
    margin,
    maximum,
    mean,
    probability,
    total,
    varies,
)

_HIGHEST_MOMENT = 4


def recognise(form: sp.Expr) -> sp.Expr:
    """Replaces textbook patterns by `probability`, `log_probability`, `deviation` and `margin`."""
    for whole in in_order(form.atoms(total)):
        if isinstance(term := whole.args[0], sp.exp):
            form = form.xreplace({whole: whole, term: probability(term.exp) * whole})
    form = form.replace(
        lambda e: isinstance(e, sp.log) and isinstance(e.args[0], probability),
        lambda e: log_probability(*e.args[0].args),
    )
    return sp.bottom_up(form, _name_difference)


def _name_difference(node: sp.Basic) -> sp.Basic:
    if isinstance(node, Relational) and isinstance(node.rhs, cutoff):
        return node.func(_name_difference(node.lhs - node.rhs), 0)
    for statistic in in_order(node.atoms(total, cutoff)) if node.is_Add else ():
        named = (deviation if statistic.func == total else margin)(*statistic.args)
        difference = named.meaning(*named.args)
        if set(sp.Add.make_args(difference)) <= set(node.args):
            return node - difference + named
    return node


def linear_total(form: sp.Expr, elements: frozenset[sp.Symbol]) -> sp.Expr:
    """The total of each term, with the factors that are the same along the row outside it."""
    result = sp.S.Zero
    for term in sp.Add.make_args(form):
        outside, inside = _split_factors(term, elements)
        if inside.is_Add:
            result += outside * linear_total(inside, elements)
        elif not isinstance(inside, deviation):  # deviations sum to 0
            result += outside * (length if inside == 1 else total(inside))
    return result


def _split_factors(term: sp.Expr, elements: frozenset[sp.Symbol]) -> tuple[sp.Expr, sp.Expr]:
    """The factors that are the same along a row, and those that are not."""
    inside, outside = sp.sift(sp.Mul.make_args(term), lambda f: varies(f, elements), binary=True)
    return sp.Mul(*outside), sp.Mul(*inside)


def spell_out(
    forms: dict[sp.Symbol, sp.Expr], elements: frozenset[sp.Symbol]
) -> dict[sp.Symbol, sp.Expr]:
    """Expands each `RowMap`, such as `probability`, into stable sums and maxima."""
    centred = {named.args[0] for form in forms.values() for named in form.atoms(deviation)}
    offsets: dict[sp.Expr, tuple[sp.Expr, sp.Expr]] = {}  # each `held(part - offset)`

    def spell(node: sp.Basic) -> sp.Basic:
        if isinstance(node, total) and node.args[0] in centred:  # this needs no sum of its own
            u = spell(node.args[0])
            return length * held(centre(u) + mean(_centred(u)))
        node = node.func(*map(spell, node.args)) if node.args else node
        if isinstance(node, total):
            return _total_before_offsets(node.args[0], offsets, elements)
        if isinstance(node, anchor):
            return maximum(*node.args)
        if isinstance(node, cutoff):
            return maximum(node.args[0]) + cutoff(_below_top(node.args[0]))
        if not isinstance(node, RowMap):
            return node
        (u,) = node.args
        if isinstance(node, probability):
            return sp.exp(_below_top(u)) / total(sp.exp(_below_top(u)))
        if isinstance(node, margin):
            return held(_below_top(u) - cutoff(_below_top(u)))
        if isinstance(node, deviation):
            part, offset = _centred(u), mean(_centred(u))
        else:
            part, offset = _below_top(u), _log_total_exp(_below_top(u))
        offsets[held(part - offset)] = part, offset
        return held(part - offset)

    return {name: spell(form) for name, form in forms.items()}


def _centred(u: sp.Expr) -> sp.Expr:
    return held(u - centre(u))


def _below_top(u: sp.Expr) -> sp.Expr:
    return gap(u, maximum(u))


def _log_total_exp(gaps: sp.Expr) -> sp.Expr:
    """log(sum(exp(gaps))). The maximum's term, 1, is left out, so log1p keeps the small terms."""
    is_top = if_below(gaps, 0, 0, 1)
    return log1p(total(sp.exp(gaps) - is_top) + held(total(is_top) - 1))


def _total_before_offsets(
    summand: sp.Expr,
    offsets: dict[sp.Expr, tuple[sp.Expr, sp.Expr]],
    elements: frozenset[sp.Symbol],
) -> sp.Expr:
    """Sums a polynomial in `part - offset` without waiting for the offset, which saves a pass.

    It expands the polynomial in powers of the offset, and sums each coefficient. Little cancels: a
    deviation's offset is below the row's spread, and the two terms of a log-probability have one
    sign.
    """
    for difference, (part, offset) in offsets.items():
        name = sp.Dummy(real=True)
        derivative, result = summand.xreplace({difference: name}), sp.S.Zero
        if not varies(derivative, frozenset({name})) or _hides(derivative, name):
            continue
        for order in range(_HIGHEST_MOMENT + 1):
            term = _total_before_offsets(derivative.xreplace({name: part}), offsets, elements)
            result += (-offset) ** order / sp.factorial(order) * term
            if (derivative := derivative.diff(name)) == 0:
                return result
    outside, inside = _split_factors(summand, elements)
    return outside * (length if inside == 1 else total(inside))


def _hides(form: sp.Expr, name: sp.Symbol) -> bool:
    """Whether the name is in a condition or a function's argument."""
    calls = (call for call in form.atoms(sp.Function) if not isinstance(call, sp.Piecewise))
    return any(node.has(name) for node in (*calls, *form.atoms(Relational)))


def iteration(statistic: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
    """For `centre` and `cutoff`: the first guess, and the next one, in terms of the statistic.

    A kernel repeats the pass that makes these sums until no guess changes.
    """
    (u,) = statistic.args
    if isinstance(statistic, centre):
        # Most rows have a mean below their spread. They keep the guess 0, and need one pass.
        offset, square = mean(_centred(u)), mean(_centred(u) ** 2)
        moved = statistic + held(offset)
        return sp.S.Zero, if_below(2 * held(offset) ** 2, square, statistic, moved)
    # The cutoff that suits the scores above a low guess is higher, but never too high
    # (Michelot, 1986). So no sort is needed. `spell_out` has made u a gap.
    excess = held(u - statistic)
    above = total(if_below(0, excess, u, 0))
    better = held((above - 1) / total(is_positive(excess)))
    return cutoff_guess(u.args[0]), if_below(better, statistic, statistic, better)
