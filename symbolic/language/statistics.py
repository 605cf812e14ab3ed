"""Functions of a whole row. The argument of each stands for every element of the row.

A definition uses `total`, `mean`, `maximum`, `cutoff`, `length` and `position`. The others are
stable spellings, which `derive/stable_rows.py` brings in.
"""

import sympy as sp

from .primitives import Primitive

length = sp.Symbol("length", positive=True)  # how many elements a row has
position = sp.Symbol("position", real=True)  # an element's index along its row, from 0


class RowStatistic(sp.Function):
    """A function that has one result for the whole row."""

    is_real = True


class total(RowStatistic):
    """The sum over the row."""


class cutoff(RowStatistic):
    """The t for which total(max(u - t, 0)) is 1."""


def mean(u: sp.Expr) -> sp.Expr:
    return total(u) / length


class maximum(RowStatistic):
    """The largest element."""


class anchor(RowStatistic):
    """The largest element, in a form that would equal the definition for any number there."""


class cases(sp.Function):
    """A Piecewise inside a statistic, while text is read: SymPy would move its conditions out."""

    is_real = True


class centre(RowStatistic):
    """A number near the mean, from which the elements can be measured without cancellation."""


class cutoff_guess(RowStatistic):
    """A number that is at most the cutoff of the row less its maximum."""


class RowMap(sp.Function):
    """A function of a row that has a result for each element. `meaning` is its definition."""

    is_real = True

    @staticmethod
    def meaning(u: sp.Expr) -> sp.Expr:
        raise NotImplementedError


class probability(RowMap):
    meaning = staticmethod(lambda u: sp.exp(u) / total(sp.exp(u)))


class log_probability(RowMap):
    meaning = staticmethod(lambda u: u - sp.log(total(sp.exp(u))))


class deviation(RowMap):
    meaning = staticmethod(lambda u: u - mean(u))


class margin(RowMap):
    meaning = staticmethod(lambda u: u - cutoff(u))


class gap(Primitive):
    """u - top for the row's maximum `top`, and 0 where they are equal, even if infinite."""

    meaning = staticmethod(lambda u, top: u - top)


class is_positive(Primitive):
    """1 above 0, else 0. Unlike a comparison, it passes NaN on."""

    meaning = staticmethod(lambda u: sp.Piecewise((0, u <= 0), (1, True)))
    slope = staticmethod(lambda u: sp.S.Zero)


class if_below(Primitive):
    """`yes` if a < b, else `no`. SymPy rearranges a Piecewise whose condition holds another."""

    meaning = staticmethod(lambda a, b, yes, no: sp.Piecewise((yes, a < b), (no, True)))


def varies(form: sp.Basic, elements: frozenset[sp.Symbol]) -> bool:
    """Whether the form differs along a row, given the symbols that do."""
    if isinstance(form, RowStatistic):
        return False
    return form in elements or any(varies(part, elements) for part in form.args)


def in_order(forms: set[sp.Expr]) -> list[sp.Expr]:
    """The same order in every run, so that generated code is reproducible."""
    return sorted(forms, key=sp.default_sort_key)
