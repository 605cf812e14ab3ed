"""Formulas as people read them: in plain text, and in LaTeX."""

from typing import Any

import sympy as sp
from sympy.printing.latex import LatexPrinter

from ..derive.derivatives import derive
from ..derive.vjp import derive_vjp
from ..language import primitives, statistics
from ..language.primitives import Primitive, held
from ..language.spec import Activation, Formula, Option, signal, upstream, x

# The functions that a reader knows by name. Other primitives are spelt out.
_NAMES = {
    primitives.sigmoid: r"\sigma",
    primitives.sech2: r"\operatorname{sech}^2",
    primitives.normal_cdf: r"\Phi",
    primitives.normal_pdf: r"\varphi",
    primitives.softplus: r"\operatorname{softplus}",
    statistics.probability: r"\operatorname{softmax}",
}
_LEGEND = {
    signal: ("s", "the signal, which the gate x scales"),
    upstream: ("g", "the upstream gradient"),
    primitives.sigmoid: (_NAMES[primitives.sigmoid], "the logistic function"),
    primitives.normal_cdf: (_NAMES[primitives.normal_cdf], "the normal distribution function"),
    primitives.normal_pdf: (_NAMES[primitives.normal_pdf], "the normal density"),
    statistics.total: (r"\sum", "the sum over a row"),
    statistics.probability: (_NAMES[statistics.probability], "an element's probability"),
    statistics.cutoff: (r"\tau", "the cutoff at which a row's outputs sum to 1"),
}


def _readable(form: sp.Expr) -> sp.Expr:
    form = form.replace(lambda e: isinstance(e, held) and e.is_number, lambda e: e.evalf(8))
    return form.replace(
        lambda e: isinstance(e, (Primitive, statistics.RowMap)) and type(e) not in _NAMES,
        lambda e: e.meaning(*e.args),
    ).replace(lambda e: e.is_Rational and e.q > 100, lambda e: sp.Float(e, 8))


def value(formula: Formula) -> sp.Expr:
    return sp.piecewise_fold(_readable(formula.definition))


def derivative(formula: Formula) -> sp.Expr:
    """The shorter of the emitted form and the textbook's. For a row, `upstream` times that."""
    if not formula.is_elementwise:
        return _with_indicators(_readable(derive_vjp(formula).gradients[x]))
    forms = [derive(formula).orders[1]]
    if formula.surrogate is None and not formula.definition.has(sp.Piecewise, sp.Abs):
        forms.append(value(formula).diff(x))
    return sp.piecewise_fold(min(map(_readable, forms), key=_clutter))


def _is_indicator(form: sp.Basic) -> bool:
    return isinstance(form, sp.Piecewise) and [case.expr for case in form.args] == [1, 0]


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
            text = rf"{_NAMES[type(call)]}({self._print(call.args[0])})_{outer}"
            self._index = outer
        elif type(call) in _NAMES:
            text = rf"{_NAMES[type(call)]}\left({self._print(call.args[0])}\right)"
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
    return _definition(formula), f"{slope} = {_Latex(is_row).doprint(derivative(formula))}"


def _definition(formula: Formula) -> str:
    is_row = not formula.is_elementwise
    name = "f(x)_i" if is_row else "f(s, x)" if formula.definition.has(signal) else "f(x)"
    return f"{name} = {_Latex(is_row).doprint(value(formula))}"


def notebook(spec: Any) -> str:
    """What a spec's `_repr_latex_` returns. An activation shows its default formula."""
    formula = next(iter(spec.variants.values())) if isinstance(spec, Activation) else spec
    name = spec.name.replace("_", r"\_")
    return rf"$\displaystyle \mathrm{{{name}}}\colon\quad {_definition(formula)}$"
