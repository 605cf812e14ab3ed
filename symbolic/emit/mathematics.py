"""Formulas as people read them: in plain text, and in LaTeX."""

from __future__ import annotations

from typing import Any

import sympy as sp
from sympy.printing.latex import LatexPrinter

from .. import primitives
from ..derive import derive
from ..primitives import Primitive, held
from ..rows import derive_row
from ..spec import Activation, Formula, Option, RowFormula, signal, upstream, x

# The functions that a reader knows by name. Other primitives are spelt out.
_NAMES = {
    primitives.sigmoid: r"\sigma",
    primitives.sech2: r"\operatorname{sech}^2",
    primitives.normal_cdf: r"\Phi",
    primitives.normal_pdf: r"\varphi",
    primitives.softplus: r"\operatorname{softplus}",
    primitives.share: r"\operatorname{softmax}",
}


def _readable(form: sp.Expr) -> sp.Expr:
    form = form.replace(lambda e: isinstance(e, held) and e.is_number, lambda e: e.evalf(8))
    return form.replace(
        lambda e: isinstance(e, Primitive) and type(e) not in _NAMES, lambda e: e.meaning(*e.args)
    ).replace(lambda e: e.is_Rational and e.q > 100, lambda e: sp.Float(e, 8))


def value(formula: Formula | RowFormula) -> sp.Expr:
    return _readable(formula.definition)


def derivative(formula: Formula | RowFormula) -> sp.Expr:
    """The shorter of the emitted form and the textbook's. For a row, its product with `upstream`."""
    if isinstance(formula, RowFormula):
        return _readable(derive_row(formula).product)
    forms = [derive(formula).orders[1]]
    if formula.surrogate is None and not formula.definition.has(sp.Piecewise, sp.Abs):
        forms.append(value(formula).diff(x))
    return min(map(_readable, forms), key=sp.count_ops)


def labelled(entry: Activation) -> dict[str, Formula | RowFormula]:
    """Each formula, by the argument that chooses it."""
    if not isinstance(option := entry.formula, Option):
        return {"": option}
    return {f"{option.name}={choice!r}": formula for choice, formula in option.formulas.items()}


class _Latex(LatexPrinter):
    def __init__(self, is_row: bool) -> None:
        super().__init__({"decimal_separator": "period", "ln_notation": True})
        self._index = "i" if is_row else ""

    def _print_Symbol(self, symbol: sp.Symbol, style: str = "plain") -> str:
        if symbol in (x, upstream) and self._index:
            return f"{'x' if symbol == x else 'g'}_{self._index}"
        if symbol == signal:
            return "s"
        plain = super()._print_Symbol(symbol)
        if len(symbol.name) == 1 or plain == f"\\{symbol.name}":
            return str(plain)
        return r"\mathrm{" + symbol.name.replace("_", r"\_") + "}"

    def _print_Function(self, call: Any, exp: str | None = None) -> str:
        if isinstance(call, primitives.total):
            outer, self._index = self._index, "j"
            text = rf"\sum_j {self.parenthesize(call.args[0], 50, strict=True)}"
            self._index = outer
        elif isinstance(call, primitives.cutoff):
            text = r"\tau"
        elif isinstance(call, primitives.share):
            outer, self._index = self._index, ""
            text = rf"{_NAMES[type(call)]}({self._print(call.args[0])})_{outer}"
            self._index = outer
        elif type(call) in _NAMES:
            text = rf"{_NAMES[type(call)]}\left({self._print(call.args[0])}\right)"
        else:
            return str(super()._print_Function(call, exp))
        return text if exp is None else rf"\left({text}\right)^{{{exp}}}"

    def _print_Relational(self, form: Any) -> str:
        return str(super()._print_Relational(_with_x_first(form)))


def _with_x_first(condition: Any) -> Any:
    if condition.rhs.has(x) and not condition.lhs.has(x):
        condition = condition.reversed
    return condition.reversedsign if condition.lhs == -x else condition


def text(form: sp.Expr) -> str:
    from .api import formula_text

    form = form.replace(lambda e: e.is_Relational, _with_x_first)
    return formula_text(Formula("", form))


def equations(formula: Formula | RowFormula) -> tuple[str, str]:
    """The definition and its derivative, in LaTeX."""
    is_row = isinstance(formula, RowFormula)
    slope = r"(g^\top J)_i" if is_row else r"\frac{\partial f}{\partial x}"
    if isinstance(formula, Formula) and signal not in formula.inputs:
        slope = "f'(x)" if formula.surrogate is None else r"\text{surrogate slope}"
    return _definition(formula), f"{slope} = {_Latex(is_row).doprint(derivative(formula))}"


def _definition(formula: Formula | RowFormula) -> str:
    is_row = isinstance(formula, RowFormula)
    name = "f(x)_i" if is_row else "f(s, x)" if formula.definition.has(signal) else "f(x)"
    return f"{name} = {_Latex(is_row).doprint(value(formula))}"


def notebook(spec: Activation | Formula | RowFormula) -> str:
    """What `_repr_latex_` returns. An activation shows its default formula."""
    formula = next(iter(spec.variants.values())) if isinstance(spec, Activation) else spec
    name = spec.name.replace("_", r"\_")
    return rf"$\displaystyle \mathrm{{{name}}}\colon\quad {_definition(formula)}$"
