"""Writes the Cython kernels and the polynomials that they use."""

from collections.abc import Iterable, Mapping

import sympy as sp

from .. import MOST_PARAMETERS
from ..approximate.fitting import CORES, Polynomial, fit, fit_near_zero
from ..derive.derivatives import derive, key
from ..derive.guards import inputs_that_lose_nan
from ..language.spec import ORDERS, Formula, x
from ..lower.lines import Node, render
from ..lower.lowering import fitted, lower, unshared
from . import NOTICE, UnsupportedForm
from .cython_passes import PassWriter
from .tables import tabled_function, with_tables
from .vector import VectorPrinter

# How many vectors a loop takes at a time, by order. Order 3 is rare, so its code is kept small.
_VECTORS = (4, 4, 4, 2)
_LONGEST_CHAIN = 8


def coefficients() -> str:
    """The polynomials of the vector library."""
    parts = [
        _polynomial(name, f"{meaning}, on [{low}, {high}]", fit(function, low, high, tolerance))
        for name, (meaning, function, low, high, tolerance) in CORES.items()
    ]
    return f"# {NOTICE}\n\n\n" + "\n\n\n".join(parts) + "\n"


def kernels(formulas: Iterable[Formula]) -> str:
    module = _Module()
    for formula in formulas:
        if formula.is_elementwise:
            module.add_elementwise(formula)
        else:
            module.add_passes(formula)
    head = f'# {NOTICE}\n\ninclude "tfacts/native/prelude.pxi"'
    return "\n\n\n".join([head, *module.parts]) + "\n"


def _polynomial(name: str, meaning: str, polynomial: Polynomial) -> str:
    lines = [f"cdef inline vec {name}(vec v) noexcept nogil:", f'    """{meaning}"""']
    lines += ["    cdef vec p, q, w = v * v", "    if DOUBLE:"]
    lines += [f"        {line}" for line in _evaluation(polynomial.double)]
    lines += [f"    {line}" for line in _evaluation(polynomial.single)]
    return "\n".join(lines)


def _near_zero(name: str, function: sp.Lambda) -> str:
    patch = fit_near_zero(function)
    ratio = (f"({function.expr})", f"t**{patch.power}")[:: -1 if patch.divides else 1]
    return _polynomial(name, f"{' / '.join(ratio)}, for |t| < {patch.radius}", patch.polynomial)


def _evaluation(values: tuple[float, ...]) -> list[str]:
    """Horner's rule. A long polynomial runs as two chains, even and odd, to halve the latency."""

    def chain(name: str, part: tuple[float, ...], variable: str) -> list[str]:
        steps = [f"{name} = fma({name}, {variable}, splat({c!r}))" for c in reversed(part[:-1])]
        return [f"{name} = splat({part[-1]!r})", *steps]

    if len(values) <= _LONGEST_CHAIN:
        return [*chain("p", values, "v"), "return p"]
    lines = [*chain("p", values[2::2], "w"), *chain("q", values[3::2], "w"), "p = fma(q, v, p)"]
    return [*lines, f"return fma(fma(p, v, splat({values[1]!r})), v, splat({values[0]!r}))"]


def _body(results: Mapping[str, Node]) -> str:
    """A function's body. Each key is the start of a statement, such as "return", for its result."""
    statements, codes = render(
        results.values(), lambda n, name, code: f"cdef {n.kind} {name} = {code}"
    )
    statements += [f"{target} {code}" for target, code in zip(results, codes, strict=True)]
    return "\n".join(f"    {statement}" for statement in statements)


class _Module:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._fits: dict[tuple[sp.FunctionClass, tuple[sp.Lambda, ...]], str] = {}
        self._loops: dict[tuple[str, str], str] = {}  # equal forms share a loop

    def _name_fit(self, instruction: sp.FunctionClass, *functions: sp.Lambda) -> str:
        if (instruction, functions) not in self._fits:
            name = self._fits[instruction, functions] = f"{instruction}_{len(self._fits)}"
            write = _near_zero if instruction == fitted else tabled_function
            self.parts.append(write(name, *functions))
        return self._fits[instruction, functions]

    def add_elementwise(self, formula: Formula) -> None:
        forms, others = derive(formula), formula.operands[1:]
        if len(others) > MOST_PARAMETERS or (formula.parameters and len(formula.inputs) > 1):
            raise UnsupportedForm(f"a kernel takes a signal, or up to {MOST_PARAMETERS} parameters")
        names = {x: "x"} | {symbol: f"operands[{j}]" for j, symbol in enumerate(others)}
        printer = VectorPrinter(names, self._name_fit)

        def node(which: int | sp.Symbol, form: sp.Expr) -> Node:
            extended = which in formula.extended
            result = printer.result(lower(unshared(form) if which == 0 else form), extended)
            if (tabled := with_tables(form, beside_value=bool(signals))) != form:
                # A table is accurate enough that a gate's product needs no extra precision.
                quicker = printer.result(lower(tabled), extended and not signals)
                result = printer.call("vec", "if_tables", quicker, result)
            for symbol in inputs_that_lose_nan(form, formula):
                result = printer.call("vec", "or_nan", result, printer.plain(symbol))
            return result

        signals, parameters = len(formula.inputs) - 1, len(formula.parameters)
        loops = [
            self._loop(f"{formula.name}_{order}", node(order, forms.orders[order]), formula, order)
            for order in ORDERS
        ]
        if others:
            results = {f"partials[{j}] =": node(s, forms.partials[s]) for j, s in enumerate(others)}
            name = f"{formula.name}_partials"
            self.parts += [
                f"cdef inline vec {name}(vec x, const vec* operands, vec* partials)"
                " noexcept nogil:\n" + _body(results | {"return": node(1, forms.orders[1])}),
                f"cdef void {name}_loop(const Span* span) noexcept nogil:\n"
                f"    map_span(span, Forms(NULL, {name}, {signals}, {len(others)}), 2)",
            ]
        loops.append(f"{formula.name}_partials_loop" if others else "NULL")
        self._offer(formula, f"spans[:] = [{', '.join(loops)}]", signals, parameters)

    def _loop(self, name: str, result: Node, formula: Formula, order: int) -> str:
        body = _body({"return": result})
        counts = f"{len(formula.inputs) - 1}, {len(formula.operands) - 1}"
        if (body, counts) not in self._loops:
            self._loops[body, counts] = f"{name}_loop"
            self.parts += [
                f"cdef inline vec {name}(vec x, const vec* operands) noexcept nogil:\n{body}",
                f"cdef void {name}_loop(const Span* span) noexcept nogil:\n"
                f"    map_span(span, Forms({name}, NULL, {counts}), {_VECTORS[order]})",
            ]
        return self._loops[body, counts]

    def add_passes(self, formula: Formula) -> None:
        PassWriter(formula, self.parts, self._name_fit).write()

    def _offer(self, formula: Formula, loops: str, signals: int, parameters: int) -> None:
        name = f"{formula.name}_kernel"
        self.parts.append(
            f"cdef Loops {name}\n{name}.{loops}\n"
            f'offer(&{name}, "{key(formula)}", {signals}, {parameters})'
        )
