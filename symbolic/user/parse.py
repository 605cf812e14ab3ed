"""From text to a SymPy expression, by an allow-list over Python's syntax tree, and back."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache
from itertools import pairwise, takewhile
from typing import Any

import sympy as sp

from ..language.notation import FormulaError, Token, pointing
from ..language.pasted import NO_CASE
from ..language.primitives import Primitive, held
from ..language.reading import tokens
from ..language.spec import Activation, Option, exact, real, x
from ..language.statistics import cases, varies
from ..language.time_limit import OutOfTime, time_limit
from .coverage import uncovered
from .vocabulary import (
    ABSENT,
    CONSTANTS,
    ENTRIES,
    EXTREMES,
    FUNCTIONS,
    NAMES,
    STATISTICS,
    function_named,
    heaviside,
)

DEEPEST_TREE = 100
LARGEST_EXPONENT = 64
MOST_NODES = 2000
_MOST_DIGITS = 300

_LATEX = re.compile(r"[\\$]")
# What is left of \alpha, \beta, \frac, \right, \text and \varphi in a string that is not raw.
_EATEN_BACKSLASH = re.compile(r"\a|\x08|\frac|\right|\t(ext|anh|imes)|\var")
_PERHAPS_LATEX = re.compile(r"[_^]\s*\{|_\+")
_BOUNDS = (("min", "a_min", "x_min", "clip_value_min"), ("max", "a_max", "x_max", "clip_value_max"))
_ARITHMETIC = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
}  # fmt: skip
_COMPARISONS = {
    ast.Lt: sp.Lt, ast.LtE: sp.Le, ast.Gt: sp.Gt, ast.GtE: sp.Ge, ast.Eq: sp.Eq, ast.NotEq: sp.Ne,
}  # fmt: skip


def parse(
    text: str, parameters: Iterable[str] | Mapping[str, sp.Symbol] = (), seconds: float = 8
) -> sp.Expr:
    """The function of `x` that text or LaTeX spells. A `FormulaError` points at any fault.

    Each parameter becomes the real symbol of its name, or the symbol that a mapping gives it.
    `seconds` limits the processor time, unless it is 0.
    """
    symbols = parameters if isinstance(parameters, Mapping) else {p: real(p) for p in parameters}
    values = {**CONSTANTS, **symbols, "x": x}
    try:
        with time_limit(seconds):
            return _read(text, values)
    except OutOfTime:
        message = f"SymPy could not read this in {seconds:g} s: nest fewer cases in conditions"
        raise pointing(text, 0, message) from None


def _read(text: str, values: Mapping[str, sp.Expr]) -> sp.Expr:
    is_latex = bool(_LATEX.search(text))
    try:
        return _Reader(text, values, is_latex).read()
    except FormulaError:
        if escape := _EATEN_BACKSLASH.search(text):
            message = 'Python took a backslash here for an escape: use a raw string, r"..."'
            raise pointing(text, escape.start(), message) from None
        if is_latex or not _PERHAPS_LATEX.search(text):
            raise
    return _Reader(text, values, is_latex=True).read()  # as xe^{x} needs


def _is_one_slip(typed: str, known: str) -> bool:
    """Whether a letter was added, dropped, changed or swapped with the next."""
    same = len(list(takewhile(bool, map(operator.eq, typed, known, strict=False))))
    a, b = typed[same:], known[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]


@cache
def _size(form: sp.Basic) -> int:
    return 1 + sum(map(_size, form.args))


class _Reader:
    """Python's parser sees a placeholder for each name and number, and never the user's text."""

    def __init__(self, text: str, values: Mapping[str, sp.Expr], is_latex: bool) -> None:
        self._text, self._values = text, values
        self._source = ""
        self._tokens: dict[int, Token] = {}  # by their column in the source
        for token in tokens(text, values, lambda n: bool(function_named(n, values)), is_latex):
            self._tokens[len(self._source)] = token
            self._source += f"{token.text if token.kind == 'sign' else f'_{len(self._source)}'} "
        self._depth = 0

    def read(self) -> sp.Expr:
        try:
            tree = ast.parse(self._source, mode="eval")
        except SyntaxError as error:
            message = "`if` needs an `else`" if "'else'" in error.msg else "this cannot be read"
            column = error.offset - 1 if error.offset else len(self._source)
            raise self._error(column, message) from None
        except RecursionError, MemoryError:
            raise self._error(0, f"operations may nest {DEEPEST_TREE} deep") from None
        return self._value(tree.body)

    def _error(self, where: Any, message: str) -> FormulaError:
        column = where if isinstance(where, int) else where.col_offset
        token = self._tokens[max(start for start in self._tokens if start <= column)]
        return pointing(self._text, token.place, message)

    def _value(self, node: ast.expr) -> sp.Expr:
        return self._nested(self._build, node)

    def _condition(self, node: ast.expr) -> sp.Basic:
        return self._nested(self._build_condition, node)

    def _nested(self, build: Callable[[ast.expr], sp.Basic], node: ast.expr) -> sp.Basic:
        self._depth += 1
        if self._depth > DEEPEST_TREE:
            raise self._error(node, f"operations may nest {DEEPEST_TREE} deep")
        try:
            self._check(node, form := build(node))
        except FormulaError:
            raise
        except (TypeError, ValueError) as error:  # SymPy found something that it cannot order
            raise self._error(node, "this is not a real number") from error
        except Exception as error:  # it fails in many ways, as on 1/log(tanh(1e9))
            raise self._error(node, f"SymPy cannot work this out: {error!r}") from error
        self._depth -= 1
        return form

    def _check(self, node: ast.expr, form: sp.Basic) -> None:
        if _size(form) > MOST_NODES:
            raise self._error(node, f"written out, this has more than {MOST_NODES} terms")
        if form.has(sp.nan, sp.zoo, sp.oo, -sp.oo, sp.I):
            raise self._error(node, "this is not a finite real number")
        if any(max(abs(n.p), n.q) > 10**_MOST_DIGITS for n in form.atoms(sp.Rational)):
            raise self._error(node, f"a number here has more than {_MOST_DIGITS} digits")
        for power in form.atoms(sp.Pow):
            self._check_exponent(node, power.exp)
        if form.is_number:
            value = form.evalf()
            if not value.is_real or (value and not 1e-300 <= abs(value) <= 1e300):
                raise self._error(node, "this is not a real number that floating point can hold")

    def _check_exponent(self, node: ast.expr, exponent: sp.Expr) -> None:
        if (
            abs(exponent.as_coeff_Add()[0] if exponent.free_symbols else exponent)
            > LARGEST_EXPONENT
        ):
            raise self._error(node, f"an exponent may be at most {LARGEST_EXPONENT} in magnitude")

    def _check_order(self, node: ast.expr, sides: list[sp.Expr]) -> None:
        """SymPy would work for minutes on whether tanh(1e9) is below 1."""
        for gap in (a - b for a, b in pairwise(sides) if a.is_number and b.is_number):
            try:
                gap.evalf(strict=True)
            except sp.PrecisionExhausted:
                raise self._error(node, "these constants are too close to compare") from None

    def _build(self, node: ast.expr) -> sp.Expr:
        match node:
            case ast.Name():
                return self._atom(node)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return self._value(operand) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.BinOp(left, ast.Pow(), right):
                return self._power(right, self._value(left), self._value(right))
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return _ARITHMETIC[type(sign)](self._value(left), self._value(right))
            case ast.IfExp():
                return self._cases(node, [])
            case ast.Call(ast.Name() as function):
                return self._call(node, self._tokens[function.col_offset].text)
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp():
                raise self._error(node, "a condition belongs in `a if condition else b`")
        raise self._error(node, "a number is expected here")

    def _cases(self, node: Any, earlier: list[sp.Basic]) -> sp.Expr:
        value, holds = self._value(node.body), self._condition(node.test)
        if isinstance(node.orelse, ast.IfExp):
            rest = self._nested(lambda n: self._cases(n, [*earlier, holds]), node.orelse)
        elif self._word(node.orelse) != NO_CASE:
            rest = self._value(node.orelse)
        elif gap := uncovered([*earlier, holds]):
            names = {symbol: name for name, symbol in self._values.items()}
            where = ", ".join(f"{names[symbol]} = {float(v):g}" for symbol, v in gap.items())
            raise self._error(node.orelse, f"no case holds at {where}")
        else:
            return value
        return sp.Piecewise((value, holds), (rest, True))

    def _word(self, node: ast.expr) -> str | None:
        return self._tokens[node.col_offset].text if isinstance(node, ast.Name) else None

    def _atom(self, node: ast.Name) -> sp.Expr:
        token = self._tokens[node.col_offset]
        if token.kind == "number":
            if len(token.text.lower().partition("e")[2].lstrip("+-0")) > 3:
                raise self._error(node, "this is not a real number that floating point can hold")
            return sp.Rational(*Decimal(token.text).as_integer_ratio())
        if token.text in self._values:
            return self._values[token.text]
        if function_named(token.text):
            raise self._error(node, f"`{token.text}` is a function: write {token.text}(...)")
        is_called = (
            re.match(r"\S+\s*(\(|\\left)", self._text[token.place :]) and len(token.text) > 2
        )
        hint = self._hint(token.text, bool(is_called))
        raise self._error(node, f"`{token.text}` is unknown. {hint}")

    def _hint(self, name: str, is_called: bool) -> str:
        for cut in range(1, len(name)):
            first, rest = name[:cut], name[cut:]
            if first in self._values and (rest in self._values or function_named(rest)):
                return f"For a product, write {first}*{rest}"
            if first in self._values and rest.isdigit():
                return f"For a power, write {first}^{rest}"
        for known in (*self._values, *NAMES) if name not in ABSENT else ():
            if min(len(name), len(known)) > 2 and _is_one_slip(name.lower(), known.lower()):
                return f"Did you mean `{known}`?"
        if is_called:
            return "It is not among the functions that a formula may call"
        return "The input is `x`, and any other variable must be listed in `parameters`"

    def _power(self, node: ast.expr, base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
        if base == sp.E or isinstance(base, sp.exp):
            return self._exp(node, base.as_base_exp()[1] * exponent)
        self._check_exponent(node, exponent)
        return base**exponent

    def _exp(self, node: ast.expr, u: sp.Expr) -> sp.Expr:
        for term in sp.Add.make_args(u):  # SymPy works exp(n * log(b)) out as a power
            if term.has(sp.log):
                self._check_exponent(node, term.as_coeff_Mul()[0])
        return sp.exp(u)

    def _call(self, node: ast.Call, typed: str) -> sp.Expr:
        name = self._as_its_library_has_it(node, function_named(typed))
        if name == "where":
            return self._where(node)
        if name == "clamp":
            return self._clamp(node, typed)
        arguments = [self._value(argument) for argument in node.args[:1]]
        if name not in FUNCTIONS and name in ENTRIES and arguments:
            return self._activation(node, ENTRIES[name], arguments[0])
        arguments += map(self._value, node.args[1:])
        if not node.keywords:
            if name in FUNCTIONS and len(arguments) == 1:
                if name in ("exp", "expm1"):
                    self._exp(node, arguments[0])
                return FUNCTIONS[name](arguments[0])
            if name in STATISTICS and len(arguments) == 1:
                return self._statistic(node, STATISTICS[name], *arguments)
            if name == "heaviside" and len(arguments) == 2:
                return heaviside(*arguments)
            if name == "pow" and len(arguments) == 2:
                return self._power(node, *arguments)
            if name in EXTREMES and len(arguments) > 1:
                return EXTREMES[name](*arguments, evaluate=False)
        wanted = "two" if name == "pow" else "two or more" if name in EXTREMES else "one"
        raise self._error(node, f"`{typed}` takes {wanted} argument{'s' * (wanted != 'one')}")

    def _statistic(self, node: ast.Call, kind: Callable[..., sp.Expr], u: sp.Expr) -> sp.Expr:
        if not varies(u, frozenset({x})):
            raise self._error(node, "this runs along a row, so its argument must vary with x")
        return kind(u.replace(sp.Piecewise, lambda *pairs: cases(*(sp.Tuple(*q) for q in pairs))))

    def _as_its_library_has_it(self, node: ast.Call, name: str | None) -> str | None:
        """Libraries differ over a few names, and pasted code must keep its meaning."""
        token = self._tokens[node.func.col_offset]
        if "." not in token.prefix:
            return name
        count, call = len(node.args) + len(node.keywords), token.prefix + token.text
        if count == 1 and (name == "leaky_relu" or (name == "gelu" and "jax" in token.prefix)):
            missing = "its slope" if name == "leaky_relu" else "`approximate`"
            raise self._error(node, f"libraries differ in the default of `{call}`: give {missing}")
        if token.text in EXTREMES and len(node.args) == 2:
            axis = node.args[1].operand if isinstance(node.args[1], ast.UnaryOp) else node.args[1]
            if (self._word(axis) or "").isdigit():
                raise self._error(node, f"`{call}` takes an axis there: write {name}imum(...)")
        is_sympy = token.prefix in ("sp.", "sympy.")
        if is_sympy and name == "heaviside" and count == 1:
            raise self._error(node, f"libraries differ in `{call}` at 0: give that value too")
        return "normalized_sinc" if name == "sinc" and not is_sympy else name

    def _where(self, node: ast.Call) -> sp.Expr:
        if len(node.args) != 3 or node.keywords:
            raise self._error(node, "`where` takes (condition, value if so, value if not)")
        test, yes, no = node.args
        return sp.Piecewise((self._value(yes), self._condition(test)), (self._value(no), True))

    def _clamp(self, node: ast.Call, typed: str) -> sp.Expr:
        given = dict(enumerate(node.args[1:3]))
        for keyword in node.keywords:
            word = self._tokens[keyword.col_offset].text
            given |= {side: keyword.value for side, names in enumerate(_BOUNDS) if word in names}
        if not (node.args and given) or len(given) != len(node.args) - 1 + len(node.keywords):
            raise self._error(node, f"`{typed}` takes (x, min, max)")
        result = self._value(node.args[0])
        for side, bound in sorted(given.items()):
            if self._word(bound) != "None":
                result = (sp.Max, sp.Min)[side](result, self._value(bound), evaluate=False)
        return result

    def _activation(self, node: ast.Call, entry: Activation, u: sp.Expr) -> sp.Expr:
        option = entry.formula if isinstance(entry.formula, Option) else None
        names = [parameter.name for parameter in entry.parameters]
        names += [option.name] if option and True in option.formulas else []
        given = dict(zip(names, node.args[1:], strict=False))
        for keyword in node.keywords:
            given[self._tokens[keyword.col_offset].text] = keyword.value
        required = {parameter.name for parameter in entry.parameters if parameter.default is None}
        if len(given) != len(node.args) - 1 + len(node.keywords) or not (
            required <= given.keys() <= set(names)
        ):
            raise self._error(node, f"`{entry.name}` takes ({', '.join(['x', *names])})")
        formula: Any = next(iter(entry.variants.values()))
        if option and (choice := given.get(option.name)):
            if not isinstance(choice, ast.Constant):
                raise self._error(choice, f"`{option.name}` is True or False")
            formula = option.formulas[bool(choice.value)]
        values = {
            p.symbol: self._value(given[p.name]) if p.name in given else exact(p.default)
            for p in formula.parameters
        }
        definition = formula.definition.xreplace({s: v for s, v in values.items() if v.is_number})
        for argument in (u, *(u * value for value in values.values() if value.is_finite)):
            self._exp(node, argument)
        return definition.xreplace({**values, x: u})

    def _build_condition(self, node: ast.expr) -> sp.Basic:
        match node:
            case ast.Compare(left, signs, others) if all(type(s) in _COMPARISONS for s in signs):
                sides = [self._value(side) for side in (left, *others)]
                self._check_order(node, sides)
                pairs = zip(signs, sides, sides[1:], strict=False)
                return sp.And(*(_COMPARISONS[type(sign)](a, b) for sign, a, b in pairs))
            case ast.BoolOp(joint, parts):
                join = sp.And if isinstance(joint, ast.And) else sp.Or
                return join(*map(self._condition, parts))
            case ast.UnaryOp(ast.Not(), operand):
                return sp.Not(self._condition(operand))
        raise self._error(node, "a comparison is expected here, such as `x > 0`")


def unparse(form: sp.Basic) -> str:
    """Text that `parse` reads. A float stands for the shortest decimal that rounds to it."""
    names = {str(symbol) for symbol in form.free_symbols}
    for constant in (sp.E, sp.pi):
        if str(constant) in names and constant in form.atoms(sp.NumberSymbol):
            raise FormulaError(f"`{constant}` is both a symbol and a constant: rename the symbol")
    return str(_Writer().doprint(form))


class _Writer(sp.StrPrinter):
    def _print_Float(self, number: sp.Float) -> str:
        return repr(float(number))

    def _print_Function(self, call: sp.Function) -> str:
        if isinstance(call, held):
            return f"({self._print(call.args[0])})"
        if isinstance(call, Primitive) and not function_named(type(call).__name__):
            return f"({self._print(call.meaning(*call.args))})"
        return str(super()._print_Function(call))

    def _print_Heaviside(self, step: sp.Heaviside) -> str:
        """SymPy leaves out its default at 0, which is not ours."""
        return f"heaviside({', '.join(map(self._print, step.args))})"

    def _print_Piecewise(self, form: sp.Piecewise) -> str:
        *cases, last = form.args
        covered = sp.Or(*(case.cond for case in form.args))
        if covered.simplify() is not sp.true:
            raise FormulaError("a Piecewise must cover every x: end it with (value, True)")
        chosen = (f"{self._print(piece)} if {self._print(holds)} else " for piece, holds in cases)
        return f"({''.join(chosen)}{self._print(last.expr)})"

    def _print_Relational(self, form: sp.Basic) -> str:
        return f"{self._print(form.lhs)} {form.rel_op} {self._print(form.rhs)}"

    def _print_And(self, form: sp.And) -> str:
        return f"({' and '.join(map(self._print, form.args))})"

    def _print_Or(self, form: sp.Or) -> str:
        return f"({' or '.join(map(self._print, form.args))})"

    def _print_Not(self, form: sp.Not) -> str:
        return f"(not {self._print(form.args[0])})"

    def _print_ITE(self, form: sp.ITE) -> str:
        return str(self._print(form.to_nnf()))
