"""Writes a formula's passes as Cython, for the loops in `native/driver/pass_loops.pxi`."""

from collections.abc import Callable, Iterable, Mapping

import sympy as sp

from ..derive.derivatives import key
from ..language.primitives import held
from ..language.spec import Formula, Role, x
from ..language.statistics import RowStatistic, gap, if_below, is_positive, length, position, total
from ..lower import lowering
from ..lower.lines import Node, render
from ..lower.passes import Pass, cut
from . import UnsupportedForm
from .vector import VectorPrinter

# These match the sizes of the arrays in native/kernel.pxd and driver/call.pxi.
_MOST_SLOTS, _MOST_PASSES, _MOST_OPERANDS = 63, 8, 16

# Its argument, rounded to a plain vector even where the printer would carry a pair.
_rounded = sp.Function("rounded_first", real=True)


class _Printer(VectorPrinter):
    def _function(self, form: sp.Basic, wide: bool) -> Node:
        return self.plain(form.args[0]) if form.func == _rounded else super()._function(form, wide)


def _lower(form: sp.Basic) -> sp.Basic:
    """The form in the vector library's functions."""
    if not form.args or form.is_number:
        return form
    if form.is_Pow and not (2 * form.exp).is_Integer:
        return _lower(sp.exp(held(form.exp * sp.log(form.base))))
    parts = [_lower(part) for part in form.args]
    if isinstance(form, gap):
        return lowering.where(lowering.differs(*parts), parts[0] - parts[1], 0)
    if isinstance(form, if_below):
        return lowering.where(lowering.below(*parts[:2]), *parts[2:])
    if isinstance(form, is_positive):
        return lowering.where(lowering.below(0, *parts), 1, lowering.larger(0, *parts))
    if isinstance(form, sp.exp) and isinstance(form.exp, gap):  # this cannot overflow
        return lowering.small_exp(lowering.exponential(_rounded(*parts)))
    if isinstance(form, sp.Function) and len(parts) == 1 and not isinstance(form, held):
        # The factor stays visible, so that sigmoid(u) and sech2(u / 2) share an exponential.
        factor, rest = parts[0].as_coeff_Mul()
        # A product stays exact, since an exponential would magnify its rounding.
        argument = sp.Mul(*map(_rounded, sp.Mul.make_args(rest)))
        return lowering.lower(form.func(factor * x)).xreplace({x: argument})
    return form.func(*parts)


def _cost(step: Pass) -> int:
    """Roughly, the work for each element."""
    return sum(sp.count_ops(_lower(form)) + 1 for form in step.per_element.values())


class PassWriter:
    """Appends one formula's functions to `parts`."""

    def __init__(self, formula: Formula, parts: list[str], name_fit: Callable[..., str]) -> None:
        self._formula, self._program = formula, cut(formula)
        self._parts, self._name_fit = parts, name_fit
        self._numbers = {slot: number for number, slot in enumerate(self._program.roles)}
        self._written: dict[tuple[str, ...], str] = {}  # goals share the passes that are equal

    def write(self) -> None:
        formula, program, name = self._formula, self._program, f"{self._formula.name}_program"
        if (
            len(program.roles) > _MOST_SLOTS
            or len(program.operands) + len(program.outputs) > _MOST_OPERANDS
            or max(map(len, program.passes.values())) > _MOST_PASSES
        ):
            raise UnsupportedForm(f"{formula.name} has too many operands or sums for one kernel")
        reductions = (s for s, form in program.meanings.items() if isinstance(form, RowStatistic))
        facts = {
            "operands": len(program.operands),
            "outputs": len(program.outputs),
            "slots": len(program.roles),
            "elements": self._set(s for s, role in program.roles.items() if role == Role.ELEMENT),
            "channels": self._set(s for s, role in program.roles.items() if role == Role.CHANNEL),
            "maxima": self._set(s for s in reductions if program.meanings[s].func != total),
            "positions": self._set({position} & set(program.operands)),
            "noises": self._set(formula.noises),
            "labels": self._set(formula.labels),
            "differentiable": self._set(formula.differentiable),
            "gives_limits": formula.gives_limits,
        }
        for goal, passes in program.passes.items():
            facts[f"counts[{goal:d}]"] = len(passes)
            slowest = max(passes, key=_cost)
            for j, step in enumerate(passes):
                repeats = any(later.guesses for later in passes[j + 1 : j + 2])
                facts[f"passes[{goal:d}][{j}]"] = self._pass(step, repeats, step is slowest)
        kernel = f"{formula.name}_kernel"
        lines = [f"cdef Program {name}", *(f"{name}.{fact} = {v}" for fact, v in facts.items())]
        lines += [f"cdef Loops {kernel}", f"{kernel}.program = &{name}"]
        lines.append(f'offer(&{kernel}, "{key(formula)}", 0, 0)')
        if formula.stock and formula.gives_limits:  # the switch must give what Keras gives
            lines += [f"cdef Program {name}_twin", f"cdef Loops {kernel}_twin"]
            twin = f'&{kernel}_twin, &{name}_twin, &{kernel}, "{key(formula)}-nan"'
            lines.append(f"offer_without_limits({twin})")
        self._parts.append("\n".join(lines))

    def _set(self, slots: Iterable[sp.Symbol]) -> str:
        return f"{sum(1 << self._numbers[slot] for slot in slots):#x}ULL"

    def _pass(self, step: Pass, repeats: bool, is_slowest: bool) -> str:
        per_row = self._per_row(step) if step.per_row or step.guesses else "NULL"
        per_element = self._per_element(step.per_element, repeats) if step.per_element else "NULL"
        reads, writes = map(self._set, (self._reads(step.per_element.values()), step.per_element))
        return f"Pass({per_row}, {per_element}, {reads}, {writes}, {is_slowest})"

    def _reads(self, forms: Iterable[sp.Expr]) -> list[sp.Symbol]:
        used = sp.Tuple(*forms).free_symbols
        return [slot for slot in self._numbers if slot in used]

    def _arithmetic(self, forms: list[sp.Expr]) -> tuple[list[str], list[str]]:
        """The statements, and each form's code. Slots end in _, to avoid the library's names."""
        names = {slot: f"{slot}_" for slot in self._numbers}
        printer = _Printer(names | {length: "splat(tile.row_length)"}, self._name_fit)
        nodes = [printer.plain(_lower(form)) for form in forms]
        return render(nodes, lambda node, name, code: f"cdef {node.kind} {name} = {code}")

    def _define(self, kind: str, functions: Mapping[str, list[str]]) -> str:
        """Writes the functions, unless equal ones exist, and returns their name.

        Each key is a function's first line, and @ stands for the name.
        """
        texts = tuple("\n    ".join([head, *body]) for head, body in functions.items())
        if texts not in self._written:
            name = self._written[texts] = f"{self._formula.name}_{kind}_{len(self._written)}"
            self._parts += [text.replace("@", name) for text in texts]
        return self._written[texts]

    def _per_row(self, step: Pass) -> str:
        results = step.guesses | step.per_row
        statements, codes = self._arithmetic(list(results.values()))
        body = [
            f"cdef vec {slot}_ = get_row(tile, row, count, {self._numbers[slot]})"
            for slot in self._reads(results.values())
        ]
        body += statements
        for slot, code in zip(results, codes, strict=True):
            body.append(f"set_row(tile, row, {self._numbers[slot]}, {code})  # {slot}")
        moved = [
            f"moved_lanes({slot}_, get_row(tile, row, LANES, {self._numbers[slot]}), count)"
            for slot in step.guesses
        ]
        arguments = "const Tile* tile, Py_ssize_t row, Py_ssize_t count"
        return self._define(
            "rows",
            {
                f"cdef inline unsigned @_form({arguments}) noexcept nogil:": [
                    *body,
                    f"return {' | '.join(moved) or 0}",
                ],
                "cdef uint64_t @(const Tile* tile) noexcept nogil:": [
                    "return each_row(tile, @_form)"
                ],
            },
        )

    def _per_element(self, results: dict[sp.Symbol, sp.Expr], repeats: bool) -> str:
        bind, compute, keep = [], [], []
        for slot in self._reads(results.values()):
            role = {Role.SCALAR: Role.ROW}.get(self._program.roles[slot], self._program.roles[slot])
            bind.append(f"bind_{role}(strip, moment, across, {self._numbers[slot]})  # {slot}")
            compute.append(f"cdef vec {slot}_ = {role}_at(strip, at, {self._numbers[slot]})")
        statements, codes = self._arithmetic(list(results.values()))
        compute += statements
        for index, (slot, code) in enumerate(zip(results, codes, strict=True)):
            kind, number = self._kept_as(slot), self._numbers[slot]
            bind.append(f"bind_{kind}(strip, moment, across, {number})  # {slot}")
            compute.append(f"results[{index}] = {code}")
            keep.append(f"keep_{kind}(strip, at, {number}, results[{index}])")
        inline = "cdef inline void @_{}(Strip* strip, {}) noexcept nogil:".format
        return self._define(
            "elements",
            {
                inline("bind", "Moment moment, bint across"): bind,
                inline("compute", "At at, vec* results"): compute,
                inline("keep", "At at, const vec* results"): keep,
                "cdef void @(const Tile* tile) noexcept nogil:": [
                    f"each_element(tile, PassForms(@_bind, @_compute, @_keep, {repeats}))"
                ],
            },
        )

    def _kept_as(self, slot: sp.Symbol) -> str:
        role, meaning = self._program.roles[slot], self._program.meanings.get(slot)
        if meaning is None:
            return "result" if role == Role.ELEMENT else "channel_sum"
        return "element" if role == Role.ELEMENT else str(meaning.func.__name__)
