"""Writes a form as people read it: in plain text, or in LaTeX."""

from typing import Any

import sympy as sp
from sympy.printing.latex import LatexPrinter

from . import primitives, statistics
from .primitives import Primitive, held
from .symbols import signal, upstream, x

# The functions that a reader knows by name. Other primitives are spelt out.
NAMES = {
    primitives.sigmoid: r"\sigma",
    primitives.sech2: r"\operatorname{sech}^2",
    primitives.normal_cdf: r"\Phi",
    primitives.normal_pdf: r"\varphi",
    primitives.softplus: r"\operatorname{softplus}",
    statistics.probability: r"\operatorname{softmax}",
}


def readable(form: sp.Expr) -> sp.Expr:
    form = form.replace(lambda e: isinstance(e, held) and e.is_number, lambda e: e.evalf(8))
    return form.replace(
        lambda e: isinstance(e, (Primitive, statistics.RowMap)) and type(e) not in NAMES,
        lambda e: e.meaning(*e.args),
    ).replace(lambda e: e.is_Rational and e.q > 100, lambda e: sp.Float(e, 8))


def _is_indicator(form: sp.Basic) -> bool:
    return isinstance(form, sp.Piecewise) and [case.expr for case in form.args] == [1, 0]


class _Latex(LatexPrinter):
    def __init__(self, is_row: bool) -> None:
        super().__init__({"ln_notation": True})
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
        if isinstance(call, statistics.total):
            outer, self._index = self._index, "j"
            text = rf"\sum_j {self.parenthesize(call.args[0], 50, strict=True)}"
            self._index = outer
        elif isinstance(call, statistics.cutoff):
            text = r"\tau"
        elif isinstance(call, statistics.probability):
            outer, self._index = self._index, ""
            text = rf"{NAMES[type(call)]}({self._print(call.args[0])})_{outer}"
            self._index = outer
        elif type(call) in NAMES:
            text = rf"{NAMES[type(call)]}\left({self._print(call.args[0])}\right)"
        else:
            return str(super()._print_Function(call, exp))
        return text if exp is None else rf"\left({text}\right)^{{{exp}}}"

    def _print_Relational(self, form: Any) -> str:
        return str(super()._print_Relational(_with_x_first(form)))

    def _print_Piecewise(self, form: sp.Piecewise) -> str:
        if self._index and _is_indicator(form):
            return f"[{self._print(form.args[0].cond)}]"
        return str(super()._print_Piecewise(form))

    def _needs_mul_brackets(self, form: sp.Expr, first: bool = False, last: bool = False) -> bool:
        if self._index and _is_indicator(form):
            return False
        return bool(super()._needs_mul_brackets(form, first, last))

    def _print_Mul(self, product: sp.Mul) -> str:
        """A dot sets off a parameter whose name is a word."""
        has_word = any(f.is_Symbol and "mathrm" in self._print(f) for f in product.args)
        outer = self._settings["mul_symbol_latex"]
        self._settings["mul_symbol_latex"] = r" \cdot " if has_word else r" \, "
        text = super()._print_Mul(product)
        self._settings["mul_symbol_latex"] = outer
        return str(text)


class _Text(sp.StrPrinter):
    def _print_Piecewise(self, form: sp.Piecewise) -> str:
        *cases, (otherwise, _) = form.args
        parts = [f"{self._print(piece)} if {self._print(holds)}" for piece, holds in cases]
        joined = " else ".join([*parts, self._print(otherwise)])
        return f"({joined})" if self._print_level > 1 else joined

    def _print_Relational(self, form: Any) -> str:
        return str(super()._print_Relational(_with_x_first(form)))

    def _print_Or(self, form: sp.Or) -> str:
        return " or ".join(map(self._print, form.args))


def _with_x_first(condition: Any) -> Any:
    if condition.rhs.has(x) and not condition.lhs.has(x):
        condition = condition.reversed
    return condition.reversedsign if condition.lhs == -x else condition


def text(form: sp.Expr) -> str:
    return str(_Text({"full_prec": False}).doprint(form))


def latex(form: sp.Expr, is_row: bool) -> str:
    return str(_Latex(is_row).doprint(form))


def equation(definition: sp.Expr, is_row: bool) -> str:
    """`f(x) = ...`, in LaTeX."""
    name = "f(x)_i" if is_row else "f(s, x)" if definition.has(signal) else "f(x)"
    return f"{name} = {latex(sp.piecewise_fold(readable(definition)), is_row)}"


def for_notebook(name: str, definition: sp.Expr, is_row: bool) -> str:
    """What `_repr_latex_` returns."""
    name = name.replace("_", r"\_")
    return rf"$\displaystyle \mathrm{{{name}}}\colon\quad {equation(definition, is_row)}$"
