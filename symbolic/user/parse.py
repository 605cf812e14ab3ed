"""From text to a SymPy expression, by an allow-list over Python's syntax tree, and back."""

import ast
import difflib
import operator
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any

import sympy as sp

from ..catalog import CATALOG
from ..language.notation import FormulaError, Token, pointing, tokens
from ..language.primitives import Primitive, held
from ..language.spec import Activation, Option, exact, real, x

DEEPEST_TREE = 100
LARGEST_EXPONENT = 64
MOST_NODES = 2000
_MOST_DIGITS = 300

FUNCTIONS: dict[str, Callable[..., sp.Expr]] = {
    **{f.__name__: f for f in (sp.exp, sp.log, sp.sqrt, sp.sin, sp.cos, sp.sinh, sp.cosh)},
    **{f.__name__: f for f in (sp.tanh, sp.atan, sp.asinh, sp.erf, sp.erfc)},
    "expm1": lambda u: sp.exp(u) - 1,
    "log1p": lambda u: sp.log(1 + u),
    "abs": sp.Abs,
}
_EXTREMES = {"max": sp.Max, "min": sp.Min}
_CONSTANTS = {"pi": sp.pi, "e": sp.E, "E": sp.E, "Pi": sp.pi, "PI": sp.pi}
_ALIASES = {
    **{"ln": "log", "arctan": "atan", "arcsinh": "asinh", "arsinh": "asinh", "power": "pow"},
    **{"maximum": "max", "minimum": "min", "sigma": "sigmoid"},
}
_ENTRIES = {
    name: entry
    for entry in CATALOG.values()
    for name in (entry.name, *entry.aliases)
    if all(f.is_elementwise and f.inputs == (x,) for f in entry.variants.values())
}
_CALLABLE = {name.replace("_", ""): name for name in (*FUNCTIONS, *_EXTREMES, "pow", *_ENTRIES)}
_ARITHMETIC = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
}  # fmt: skip
_COMPARISONS = {
    ast.Lt: sp.Lt, ast.LtE: sp.Le, ast.Gt: sp.Gt, ast.GtE: sp.Ge, ast.Eq: sp.Eq, ast.NotEq: sp.Ne,
}  # fmt: skip


def parse(text: str, parameters: Iterable[str] | Mapping[str, sp.Symbol] = ()) -> sp.Expr:
    """The function of `x` that the text spells. Raises `FormulaError`, which points at the fault.

    Each parameter becomes the real symbol of its name, or the symbol that a mapping gives it.
    """
    symbols = parameters if isinstance(parameters, Mapping) else {p: real(p) for p in parameters}
    return _Reader(text, {**_CONSTANTS, **symbols, "x": x}).read()


def _function_named(name: str) -> str | None:
    return _CALLABLE.get(_ALIASES.get(name.lower(), name.lower().replace("_", "")))


@cache
def _size(form: sp.Basic) -> int:
    return 1 + sum(map(_size, form.args))


class _Reader:
    """Python's parser sees a placeholder for each name and number, and never the user's text."""

    def __init__(self, text: str, values: Mapping[str, sp.Expr]) -> None:
        self._text, self._values = text, values
        self._source = ""
        self._tokens: dict[int, Token] = {}  # by their column in the source
        for token in tokens(text, values, lambda name: _function_named(name) is not None):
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
            form = build(node)
        except FormulaError:
            raise
        except (TypeError, ValueError) as error:  # SymPy found something that it cannot order
            raise self._error(node, "this is not a real number") from error
        self._depth -= 1
        self._check(node, form)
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
            case ast.IfExp(test, body, orelse):
                chosen = (self._value(body), self._condition(test))
                return sp.Piecewise(chosen, (self._value(orelse), True))
            case ast.Call(ast.Name() as function):
                return self._call(node, self._tokens[function.col_offset].text)
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp():
                raise self._error(node, "a condition belongs in `a if condition else b`")
        raise self._error(node, "a number is expected here")

    def _atom(self, node: ast.Name) -> sp.Expr:
        token = self._tokens[node.col_offset]
        if token.kind == "number":
            if len(token.text.lower().partition("e")[2].lstrip("+-0")) > 3:
                raise self._error(node, "this is not a real number that floating point can hold")
            return sp.Rational(*Decimal(token.text).as_integer_ratio())
        if token.text in self._values:
            return self._values[token.text]
        if _function_named(token.text):
            raise self._error(node, f"`{token.text}` is a function: write {token.text}(...)")
        raise self._error(node, f"`{token.text}` is unknown. {self._hint(token.text)}")

    def _hint(self, name: str) -> str:
        for cut in range(1, len(name)):
            first, rest = name[:cut], name[cut:]
            if first in self._values and (rest in self._values or _function_named(rest)):
                return f"For a product, write {first}*{rest}"
        if close := difflib.get_close_matches(name, [*self._values, *_CALLABLE.values()], 1, 0.8):
            return f"Did you mean `{close[0]}`?"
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
        name = _function_named(typed)
        arguments = [self._value(argument) for argument in node.args[:1]]
        if name not in FUNCTIONS and name in _ENTRIES and arguments:
            return self._activation(node, _ENTRIES[name], arguments[0])
        arguments += map(self._value, node.args[1:])
        if not node.keywords:
            if name in FUNCTIONS and len(arguments) == 1:
                if name in ("exp", "expm1"):
                    self._exp(node, arguments[0])
                return FUNCTIONS[name](arguments[0])
            if name == "pow" and len(arguments) == 2:
                return self._power(node, *arguments)
            if name in _EXTREMES and len(arguments) > 1:
                return _EXTREMES[name](*arguments, evaluate=False)
        wanted = "two" if name == "pow" else "two or more" if name in _EXTREMES else "one"
        raise self._error(node, f"`{typed}` takes {wanted} argument{'s' * (wanted != 'one')}")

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
        if isinstance(call, Primitive) and not _function_named(type(call).__name__):
            return f"({self._print(call.meaning(*call.args))})"
        return str(super()._print_Function(call))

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
