"""Cuts a formula into passes over a row, at its sums and maxima.

Everything that a pass reads or writes has a numbered slot. `native/kernel.pxd` has their order.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

import sympy as sp

from ..derive.stable_rows import iteration, spell_out
from ..derive.vjp import derive_vjp
from ..language.primitives import held
from ..language.spec import Formula, Role, real, x
from ..language.statistics import (
    RowMap,
    RowStatistic,
    centre,
    cutoff,
    gap,
    if_below,
    in_order,
    is_positive,
    length,
    log_probability,
    margin,
    probability,
    varies,
)

_ITERATED = (centre, cutoff)
_CHEAP = (held, gap, if_below, is_positive, sp.Piecewise, RowStatistic)


class Goal(IntEnum):
    """What a list of passes computes."""

    VALUE = 0
    VJP = 1
    VJP_AFTER_VALUE = 2  # the value's statistics are still in their slots
    VJP_FROM_VALUE = 3  # x's slot holds the value instead


@dataclass
class Pass:
    """Arithmetic for each row, and then for each element. The forms are made of slots."""

    # Better guesses. If one differs from its slot, the pass before this one runs again.
    guesses: dict[sp.Symbol, sp.Expr] = field(default_factory=dict)
    per_row: dict[sp.Symbol, sp.Expr] = field(default_factory=dict)
    # Stored in an element's slot, or reduced into a row's or a channel's.
    per_element: dict[sp.Symbol, sp.Expr] = field(default_factory=dict)


class Program:
    """A formula's slots, and its passes for each goal."""

    def __init__(self, formula: Formula) -> None:
        used = sp.Tuple(*formula.outputs.values()).free_symbols
        if strangers := in_order(used - {length, *formula.roles}):
            raise ValueError(
                f"{formula.name} uses {strangers[0]}, which is not one of its Operands"
            )
        derived = derive_vjp(formula)
        self.operands = list(formula.roles)
        self.gradients = {s: real(f"gradient_{s}") for s in self.operands}
        self.outputs = {name: real(f"output_{name}") for name in derived.outputs}
        self.upstreams = derived.upstreams
        per_output = [
            Role.ELEMENT if upstream in derived.elements else Role.ROW
            for upstream in self.upstreams.values()
        ]
        slots = [self.operands, *(d.values() for d in (self.gradients, self.outputs))]
        self.roles = dict(  # of every slot, in order
            zip(
                (slot for group in (*slots, self.upstreams.values()) for slot in group),
                [*formula.roles.values()] * 2 + per_output * 2,
                strict=True,
            )
        )
        self.meanings: dict[sp.Symbol, sp.Expr] = {}  # of the slots for intermediate results

        values = {self.outputs[name]: form for name, form in derived.outputs.items()}
        gradients = {self.gradients[s]: form for s, form in derived.gradients.items()}
        value = _Cutter(self, values)
        self.passes = {
            Goal.VALUE: value.passes,
            Goal.VJP: _Cutter(self, gradients).passes,
            Goal.VJP_AFTER_VALUE: _Cutter(self, gradients, value.statistics).passes,
        }
        if len(gradients) == len(values) == 1 and (
            shorter := _from_value(derived.outputs["y"], derived.gradients[x])
        ):
            self.passes[Goal.VJP_FROM_VALUE] = _Cutter(self, {self.gradients[x]: shorter}).passes

    @property
    def elements(self) -> frozenset[sp.Symbol]:
        along_row = (Role.ELEMENT, Role.CHANNEL)
        return frozenset(slot for slot, role in self.roles.items() if role in along_row)

    def slot_for(self, form: sp.Expr, role: Role) -> sp.Symbol:
        """The slot for an intermediate result. It is created on first use."""
        slot = next((slot for slot, meaning in self.meanings.items() if meaning == form), None)
        if slot is None:
            stem = form.func.__name__ if isinstance(form, sp.Function) else "row"
            slot = real(f"{stem.lower()}_{len(self.roles)}")
            self.roles[slot], self.meanings[slot] = role, form
        return slot

    def results(self, goal: Goal) -> dict[sp.Symbol, sp.Expr]:
        """Each result as one expression, found by substituting the passes into each other."""
        known: dict[sp.Symbol, sp.Expr] = {}
        before = self.passes[Goal.VALUE] if goal == Goal.VJP_AFTER_VALUE else []
        for step in (*before, *self.passes[goal]):
            for slot, form in (*step.per_row.items(), *step.per_element.items()):
                meaning, written = self.meanings.get(slot), form.xreplace(known)
                if isinstance(meaning, _ITERATED):  # `form` is only its first guess
                    written = meaning
                elif isinstance(meaning, RowStatistic):
                    written = meaning.func(written)
                known[slot] = written
        wanted = self.outputs if goal == Goal.VALUE else self.gradients
        return {slot: known[slot] for slot in wanted.values() if slot in known}


@cache
def cut(formula: Formula) -> Program:
    """The formula's slots and passes."""
    return Program(formula)


def _from_value(value: sp.Expr, gradient: sp.Expr) -> sp.Expr | None:
    """The gradient in terms of the function's value, written as x. None if it needs the input."""
    y = sp.Dummy(real=True)
    spellings = {value: y}
    if isinstance(value, log_probability):
        spellings[probability(*value.args)] = sp.exp(y)
    if isinstance(value, sp.Piecewise) and isinstance(value.args[0].expr, probability):
        spellings[value.args[0].expr] = y  # the proof checks that the other pieces do not matter
    for excess in value.atoms(margin):
        if value == sp.Piecewise((0, excess <= 0), (excess, True)):
            spellings[excess] = y  # the two agree above the cutoff
    shorter = gradient.xreplace(spellings)
    return None if shorter.has(x) or not value.has(RowMap) else shorter.xreplace({y: x})


class _Cutter:
    """Puts each sum in the first pass that can make it, and every result in the last."""

    def __init__(
        self,
        program: Program,
        results: dict[sp.Symbol, sp.Expr],
        known: frozenset[sp.Expr] = frozenset(),
    ) -> None:
        self._program, self._known, self._elements = program, known, program.elements
        self._placed = set(known)
        self._first_use: dict[sp.Expr, int] = {}
        forms = spell_out(results, self._elements)
        last = max(map(self._settled, forms.values()))
        self.passes = [Pass() for _ in range(last + 1)]
        pending = self._find_statistics(sp.Tuple(*forms.values()))
        for index, step in enumerate(self.passes):
            for statistic in pending:
                self._place(statistic, index)
            for slot, form in forms.items() if index == last else ():
                if slot in self._elements:
                    step.per_element[slot] = self._per_element(form, index)
                else:
                    step.per_row[slot] = self._per_row(form)
        self.statistics = frozenset(self._placed)

    def _find_statistics(self, form: sp.Basic) -> list[sp.Expr]:
        found = form.atoms(RowStatistic) - self._known
        for guessed in [s for s in found if isinstance(s, _ITERATED)]:
            found |= sp.Tuple(*iteration(guessed)).atoms(RowStatistic) - self._known
        return sorted(in_order(found), key=lambda s: not isinstance(s, _ITERATED))

    def _ready(self, form: sp.Basic) -> int:
        """The first pass that can compute the form, counting a first guess as good enough."""
        if form in self._known:
            return 0
        if isinstance(form, _ITERATED):
            return max(self._settled(form.args[0]), self._settled(iteration(form)[0]))
        return max(map(self._ready, form.args), default=0) + isinstance(form, RowStatistic)

    def _settled(self, form: sp.Basic) -> int:
        """The first pass in which the form has its final value."""
        guessed = form.atoms(*_ITERATED) - self._known
        return max([self._ready(form), *(self._ready(s) + 1 for s in guessed)])

    def _place(self, statistic: sp.Expr, index: int) -> None:
        step, ready = self.passes[index], self._ready(statistic)
        if ready == index + 1 and not isinstance(statistic, _ITERATED):
            step.per_element[self._slot(statistic)] = self._per_element(statistic.args[0], index)
        elif ready == index and isinstance(statistic, _ITERATED):
            first, better = map(self._per_row, iteration(statistic))
            step.per_row[self._slot(statistic)] = first
            self.passes[index + 1].guesses[self._slot(statistic)] = better
        self._placed.add(statistic)

    def _slot(self, form: sp.Expr) -> sp.Symbol:
        return self._program.slot_for(form, Role.ROW)

    def _per_row(self, form: sp.Expr) -> sp.Expr:
        in_slots = form.xreplace({s: self._slot(s) for s in self._outermost_statistics(form)})
        return sp.bottom_up(in_slots, _divide_stepwise)

    def _outermost_statistics(self, form: sp.Basic) -> list[sp.Expr]:
        if isinstance(form, RowStatistic):
            return [form]
        return [found for part in form.args for found in self._outermost_statistics(part)]

    def _per_element(self, form: sp.Basic, index: int) -> sp.Basic:
        """The form in slots. Parts that are constant along a row move out of the element loop."""
        if form.is_number or not (form.args or form == length):
            return form
        if isinstance(form, RowStatistic):
            return self._slot(form)
        if form.is_Mul and isinstance(-form, (sp.Symbol, RowStatistic)):
            return -self._per_element(-form, index)
        if self._can_hoist(form, index):
            if form not in self._placed:
                self._placed.add(form)
                self.passes[index].per_row[self._slot(form)] = self._per_row(form)
            return self._slot(form)
        parts = list(form.args)
        if form.is_Add or form.is_Mul:
            constant = [part for part in parts if self._can_hoist(part, index)]
            parts = [form.func(*constant), *(part for part in parts if part not in constant)]
        in_slots = form.func(*(self._per_element(part, index) for part in parts))
        if not isinstance(form, sp.Function) or isinstance(form, _CHEAP):
            return in_slots
        return self._remembered(form, in_slots, index)

    def _can_hoist(self, form: sp.Basic, index: int) -> bool:
        is_per_row = isinstance(form, sp.Expr) and not varies(form, self._elements)
        return is_per_row and self._settled(form) <= index

    def _remembered(self, call: sp.Expr, in_slots: sp.Expr, index: int) -> sp.Expr:
        """If an earlier pass computed this costly call, has it store the result, and reads that."""
        first = self._first_use.setdefault(call, index)
        if first == index:
            return in_slots
        slot = self._program.slot_for(call, Role.ELEMENT)
        self.passes[first].per_element[slot] = self._per_element(call, first)
        return slot


def _divide_stepwise(node: sp.Basic) -> sp.Basic:
    """Writes a / b**1.5 as a times 1/sqrt(b) three times, since b**1.5 could overflow."""
    for factor in node.args if node.is_Mul else ():
        if factor.is_Pow and factor.exp.is_Rational and factor.exp.q == 2 and factor.exp < -1:
            result = sp.Mul(*(other for other in node.args if other != factor))
            for _ in range(-factor.exp.p):
                result = held(result * held(1 / sp.sqrt(factor.base)))
            return result
    return node
