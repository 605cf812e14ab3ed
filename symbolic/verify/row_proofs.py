"""Proofs about row functions: for any length where sums allow it, else for short rows."""

from collections.abc import Callable, Sequence
from functools import partial

import sympy as sp
from sympy.core.relational import Relational

from .. import claims
from ..primitives import RowStatistic, cutoff, log_share, share, total
from ..rows import RowForms, derive_row
from ..spec import RowFormula, real, upstream, x
from .algebra import is_zero
from .results import Result, Status, Verdict, decide

_LONGEST = 4
_shift = real("shift")


def in_totals(form: sp.Expr) -> sp.Expr:
    form = form.replace(log_share, lambda u: sp.log(share(u)))
    return form.replace(share, lambda u: sp.exp(u) / total(sp.exp(u)))


class _AnyRow:
    """A row of symbolic length. A form stands for its typical element."""

    def __init__(self) -> None:
        self._sums: dict[sp.Expr, sp.Symbol] = {}

    def element(self, form: sp.Expr) -> sp.Expr:
        return in_totals(form).replace(total, self.sum)

    def sum(self, summand: sp.Expr) -> sp.Expr:
        """By linearity, down to sums that are given a name."""
        result = sp.S.Zero
        for term in sp.Add.make_args(sp.expand(summand)):
            weight, rest = sp.factor(term).as_independent(x, upstream, as_Add=False)
            result += weight * self._sums.setdefault(rest, sp.Dummy(positive=rest.is_positive))
        return result

    def product(self, form: sp.Expr) -> sp.Expr:
        """The Jacobian is diagonal but for the paths through sums, each of rank one."""
        y = self.element(form)
        sums = [(summand, name) for summand, name in self._sums.items() if y.has(name)]
        paths = (self.sum(upstream * y.diff(name)) * summand.diff(x) for summand, name in sums)
        return upstream * y.diff(x) + sum(paths)


class _ShortRow:
    """A row of symbols, of which the first `support` lie above any cutoff."""

    def __init__(self, length: int, support: int) -> None:
        self.xs, self.gs = (sp.symbols(f"{name}:{length}", real=True) for name in "xg")
        self.support = support
        scores = [2 + sp.Rational(j, 16) - 3 * (j >= support) for j in range(length)]
        self.example = dict(zip(self.xs, scores, strict=True)) | {_shift: sp.S.One}
        self.example |= {g: sp.S(j * j + 1) for j, g in enumerate(self.gs)}

    def element(self, form: sp.Expr) -> sp.Matrix:
        def statistic(call: RowStatistic) -> sp.Expr:
            row = self._each(call.args[0])
            return (
                sum(row)
                if isinstance(call, total)
                else (sum(row[: self.support]) - 1) / self.support
            )

        form = in_totals(form).replace(lambda e: isinstance(e, RowStatistic), statistic)
        return sp.Matrix(self._each(form))

    def _each(self, form: sp.Expr) -> list[sp.Expr]:
        row = [form.xreplace({x: v, upstream: g}) for v, g in zip(self.xs, self.gs, strict=True)]
        return [e.xreplace({r: r.xreplace(self.example) for r in e.atoms(Relational)}) for e in row]

    def product(self, form: sp.Expr) -> sp.Matrix:
        return self.element(form).jacobian(self.xs).T * sp.Matrix(self.gs)


type _Sides = Callable[[_AnyRow | _ShortRow], Sequence[sp.Expr]]


def _equal(formula: RowFormula, sides: _Sides) -> Verdict:
    has_cutoff = formula.definition.has(cutoff)
    if not has_cutoff:
        got, wanted = sides(_AnyRow())
        if is_zero(got - wanted):
            return Status.PROVED, "for any row length"
    status = Status.PROVED
    for length in range(1, _LONGEST + 1):
        for support in range(1 if has_cutoff else length, length + 1):
            row = _ShortRow(length, support)
            for got, wanted in zip(*sides(row), strict=True):
                if is_zero(got - wanted):
                    continue
                status = Status.NUMERICAL
                a, b = (side.xreplace(row.example).evalf(30) for side in (got, wanted))
                if abs(a - b) > 1e-20:
                    scores = [float(row.example[v]) for v in row.xs]
                    return Status.FAILED, f"at x = {scores} it gives {a:.9g}, not {b:.9g}"
    return status, f"for rows of up to {_LONGEST} elements"


def _decide(formula: RowFormula, group: str, claim: str, sides: _Sides) -> Result:
    return decide(formula.name, group, claim, partial(_equal, formula, sides))


def check_row_forms(formula: RowFormula, forms: RowForms | None = None) -> list[Result]:
    emitted, truth = forms or derive_row(formula), formula.definition
    checks: dict[str, _Sides] = {
        "the value is that of the definition": lambda row: (
            row.element(emitted.value),
            row.element(truth),
        ),
        "the product with any vector is that of the definition's Jacobian": lambda row: (
            row.element(emitted.product),
            row.product(truth),
        ),
    }
    return [_decide(formula, "identity", claim, sides) for claim, sides in checks.items()]


def check_row_claims(formula: RowFormula) -> list[Result]:
    y = formula.definition
    checks: dict[type, _Sides] = {
        claims.SumsToOne: lambda row: (row.element(total(y)), row.element(sp.S.One)),
        claims.IgnoresShift: lambda row: (row.element(y.xreplace({x: x + _shift})), row.element(y)),
    }
    return [_decide(formula, "property", str(c), checks[type(c)]) for c in formula.claims]
