"""The emitted forms of a row function: its value and its vector-Jacobian product."""

from dataclasses import dataclass
from functools import cache

import sympy as sp

from .primitives import RowStatistic, cutoff, log_share, share, total
from .spec import RowFormula, upstream, x


@dataclass(frozen=True)
class RowForms:
    value: sp.Expr
    product: sp.Expr  # of `upstream` and the Jacobian

    @property
    def is_sparse(self) -> bool:
        return bool(self.value.has(cutoff))


@cache
def derive_row(formula: RowFormula) -> RowForms:
    """By the chain rule, for y = F(x, S) where S is one statistic of the row."""
    (statistic,) = formula.definition.atoms(RowStatistic)
    whole = sp.Dummy("whole", positive=isinstance(statistic, total) or None, real=True)
    value = formula.definition.xreplace({statistic: whole})
    through_statistic = upstream * value.diff(whole)
    slope = _slope(statistic)

    element = statistic.args[0]
    shares = {}
    if isinstance(statistic, total) and isinstance(element, sp.exp):
        shares = {element: share(element.args[0]) * whole}
    common, summand = through_statistic.xreplace(shares).as_independent(x, upstream, as_Add=False)
    direct = upstream * value.diff(x).xreplace(shares)
    product = sp.factor_terms(direct + slope.xreplace(shares) * common * total(summand))
    value = value.xreplace(shares).replace(
        lambda e: isinstance(e, sp.log) and isinstance(e.args[0], share),
        lambda e: log_share(*e.args[0].args),
    )
    return RowForms(value.xreplace({whole: statistic}), product.xreplace({whole: statistic}))


def above_cutoff(score: sp.Expr) -> sp.Expr:
    return sp.Piecewise((1, score > cutoff(score)), (0, True))


def _slope(statistic: RowStatistic) -> sp.Expr:
    """The derivative of the statistic in one element of the row."""
    element = statistic.args[0]
    if isinstance(statistic, total):
        return element.diff(x)
    # Differentiate total(max(element - cutoff, 0)) = 1 implicitly.
    return element.diff(x) * above_cutoff(element) / total(above_cutoff(element))
