"""A formula's value and derivative, in the shape that is easiest to read."""

import sympy as sp

from ..derive.derivatives import derive
from ..derive.vjp import derive_vjp
from ..language import primitives, statistics
from ..language.spec import Activation, Formula, Option, signal, upstream, x
from ..language.typeset import NAMES, equation, latex, readable

_LEGEND = {
    signal: ("s", "the signal, which the gate x scales"),
    upstream: ("g", "the upstream gradient"),
    primitives.sigmoid: (NAMES[primitives.sigmoid], "the logistic function"),
    primitives.normal_cdf: (NAMES[primitives.normal_cdf], "the normal distribution function"),
    primitives.normal_pdf: (NAMES[primitives.normal_pdf], "the normal density"),
    statistics.total: (r"\sum", "the sum over a row"),
    statistics.probability: (NAMES[statistics.probability], "an element's probability"),
    statistics.cutoff: (r"\tau", "the cutoff at which a row's outputs sum to 1"),
}


def value(formula: Formula) -> sp.Expr:
    return sp.piecewise_fold(readable(formula.definition))


def derivative(formula: Formula) -> sp.Expr:
    """The shorter of the emitted form and the textbook's. For a row, `upstream` times that."""
    if not formula.is_elementwise:
        return _with_indicators(readable(derive_vjp(formula).gradients[x]))
    forms = [derive(formula).orders[1]]
    if formula.surrogate is None and not formula.definition.has(sp.Piecewise, sp.Abs):
        forms.append(value(formula).diff(x))
    return sp.piecewise_fold(min(map(readable, forms), key=_clutter))


def _with_indicators(form: sp.Expr) -> sp.Expr:
    """What is 0 below a cutoff, as a multiple of [x > cutoff]."""

    def as_multiple(pieces: sp.Piecewise) -> sp.Expr:
        (_, is_below), (above, _) = pieces.args
        statistic = next(iter(is_below.atoms(statistics.cutoff)), 0)
        is_above = is_below.lhs + statistic > is_below.rhs + statistic
        return above * sp.Piecewise((1, is_above), (0, True))

    return form.replace(
        lambda e: (
            isinstance(e, sp.Piecewise)
            and len(e.args) == 2
            and e.args[0].expr == 0
            and isinstance(e.args[0].cond, sp.Le)
        ),
        as_multiple,
    )


def _clutter(form: sp.Expr) -> tuple[bool, int]:
    """A long integer is a decimal that factoring has disguised."""
    return any(abs(number) > 1000 for number in form.atoms(sp.Integer)), sp.count_ops(form)


def labelled(entry: Activation) -> dict[str, Formula]:
    """Each formula, by the argument that chooses it."""
    if not isinstance(option := entry.formula, Option):
        return {"": option}
    return {f"{option.name}={choice!r}": formula for choice, formula in option.formulas.items()}


def legend(formula: Formula) -> list[tuple[str, str, str]]:
    """Each symbol that needs explaining: in text, in LaTeX, and what it means."""
    forms = sp.Tuple(value(formula), derivative(formula))
    return [(str(key), *row) for key, row in _LEGEND.items() if forms.has(key)]


def equations(formula: Formula) -> tuple[str, str]:
    """The definition and its derivative, in LaTeX."""
    is_row = not formula.is_elementwise
    slope = r"(g^\top J)_i" if is_row else r"\frac{\partial f}{\partial x}"
    if formula.is_elementwise and signal not in formula.inputs:
        slope = "f'(x)" if formula.surrogate is None else r"\text{surrogate slope}"
    return equation(formula.definition, is_row), f"{slope} = {latex(derivative(formula), is_row)}"
