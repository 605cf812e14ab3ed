"""Chooses the form of each derivative, stretch by stretch of x, by its simulated error."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import mpmath as mp
import numpy as np
import sympy as sp

from ..catalog import CATALOG
from ..derive import Forms, Settled, derive, each_piece, in_pieces
from ..emit import UnsupportedForm
from ..fitting import NoFit
from ..guards import clamp, guard, guard_ends
from ..primitives import damped, finite, held
from ..rules import rewrite
from ..spec import ORDERS, Formula, x
from ..verify.contract import FLOAT32
from ..verify.reference import evaluate
from ..verify.results import Which
from .pieces import flatten
from .simulate import Simulator
from .spellings import spellings
from .survey import Survey, Trial, reach

_EDGES = (-256, -8, -2, -sp.S.Half, 0, sp.S.Half, 2, 8, 256)  # each belongs to the left stretch
_ALWAYS_TRIED = 2  # so that of two good spellings the shorter wins
_GOOD_ULP = 20
_BEARABLE_BITS = 8
_STANDARD_SLACK = 25
# Costs are in bits of error beyond that, summed over the stretches.
_COST_OF_A_SWITCH = 0.7
_COST_OF_WIDTH = 1.5
_COST_OF_AN_OPERATION = 0.004
COLD_ORDERS = (2, 3)  # training does not run these, so they always carry twice the precision
_SEARCH_SECONDS = 10  # after which the first bearable form is taken


def settle(formula: Settled, trials: list[Trial]) -> Settled:
    if twin := _in_catalog(formula):
        inherited = {"extended": twin.extended, "scale": twin.scale, "stock": twin.stock}
        return replace(formula, forms=derive(twin), **inherited)
    quantities: list[Which] = [*ORDERS, *formula.operands[1:]]

    def as_forms(found: list[sp.Expr]) -> Forms:
        partials = zip(formula.operands[1:], found[len(ORDERS) :], strict=True)
        return Forms(tuple(found[: len(ORDERS)]), dict(partials))

    def first_guess(which: Which) -> sp.Expr:
        return each_piece(formula.definition, lambda p: next(spellings(p, which, {}))[0])

    rough = replace(formula, forms=as_forms(list(map(first_guess, quantities))))
    survey = Survey.joined([trial.exact(rough) for trial in trials])
    deadline = time.process_time() + _SEARCH_SECONDS
    chosen = {
        which: _Search(formula, survey, which, deadline).best()
        for which in sorted(quantities, key=lambda which: which in COLD_ORDERS)
    }
    extended = tuple(which for which in quantities if chosen[which][1])
    forms = [_unbounded_again(chosen[w][0], trials[0].case.truths[w]) for w in quantities]
    return replace(formula, forms=as_forms(forms), extended=extended)


def _unbounded_again(form: sp.Expr, truth: sp.Expr) -> sp.Expr:
    """A form that clamps x must still give infinity where that is the limit."""
    ends = (side for side in (-1, 1) if form.has(finite))
    beyond = [
        (side * x, side * x > side * finite(x) + 1)
        for side in ends
        if mp.isinf(evaluate([truth], side * math.inf)[0])
    ]
    return damped(sp.Piecewise(*beyond, (1, True)), held(form)) if beyond else form


def _in_catalog(formula: Formula) -> Formula | None:
    """An entry that is the same once both are stabilised. Exports then hold Keras's own op."""
    if formula.parameters:
        return None
    probe = Simulator({x: np.array([-3.5, -0.25, 0.75, 7.0])})
    ours = probe.result(formula.definition)
    for other in (other for entry in CATALOG.values() for other in entry.formulas):
        if (
            isinstance(other, Formula)
            and other.operands == (x,)
            and other.surrogate is None
            and np.allclose(probe.result(in_pieces(other.definition)), ours, 1e-3)
            and each_piece(flatten(other.definition), rewrite)
            == each_piece(formula.definition, rewrite)
        ):
            return other
    return None


@dataclass(frozen=True)
class _Candidate:
    form: sp.Expr
    costs: dict[bool, np.ndarray]  # for each stretch, by whether arithmetic is wide


class _Search:
    def __init__(self, formula: Formula, survey: Survey, which: Which, deadline: float) -> None:
        self._formula, self._which, self._expected = formula, which, survey.expected[which]
        self._simulator = Simulator(dict(zip(formula.operands, survey.operands, strict=True)))
        self._inputs = survey.operands[0]
        ends = np.copysign(np.inf, self._inputs)
        self._at_ends = Simulator(
            dict(zip(formula.operands, [ends, *survey.operands[1:]], strict=True))
        )
        self._stretch = np.searchsorted(np.array(_EDGES, float), self._inputs)
        self._widths = (True,) if which in COLD_ORDERS else (False, True)
        self._deadline = deadline

    def best(self) -> tuple[sp.Expr, bool]:
        """The form, and whether it needs twice the precision."""
        definition = self._formula.definition
        cases = definition.args if isinstance(definition, sp.Piecewise) else [(definition, sp.true)]
        left = ~np.isnan(self._expected.high)
        options = []
        for piece, holds in cases:
            own = left & self._simulator.holds(holds)
            options.append(list(self._candidates(piece, own)))
            left &= ~own
        routes = {wide: [_route(found, wide) for found in options] for wide in self._widths}
        wide = min(routes, key=lambda w: sum(cost for cost, _ in routes[w]) + _COST_OF_WIDTH * w)
        pairs = [
            (form, holds & bound)
            for (_, holds), (_, route) in zip(cases, routes[wide], strict=True)
            for form, bound in _runs(route)
        ]
        return sp.Piecewise(*pairs), wide

    def _candidates(self, piece: sp.Expr, own: np.ndarray) -> Iterator[_Candidate]:
        least, seen = np.full(len(_EDGES) + 1, np.inf), set()
        found = spellings(piece, self._which, self._formula.typical)
        for index, (spelling, side) in enumerate(found):
            if index >= _ALWAYS_TRIED and self._is_enough(least) and side <= 0:
                return
            if (spelling, side) in seen:
                continue
            seen.add((spelling, side))
            try:
                form = _hold_parameters((guard_ends if side else guard)(spelling, self._formula))
                if np.isnan(self._at_ends.result(form)[own & (abs(self._inputs) > 1e30)]).any():
                    form = clamp(form)
                costs = {wide: self._costs(form, wide, own, side) for wide in self._widths}
            except NoFit, UnsupportedForm:
                continue
            yield _Candidate(form, costs)
            least = np.minimum(least, costs[self._widths[0]])
        if np.isinf(least).any():
            raise UnsupportedForm(f"no kernel can compute a derivative of {piece}")

    def _is_enough(self, least: np.ndarray) -> bool:
        bearable = math.inf if self._which in COLD_ORDERS else _BEARABLE_BITS
        is_late = time.process_time() > self._deadline
        return not least.any() or (is_late and least[1:-1].max() < bearable)

    def _costs(self, form: sp.Expr, wide: bool, own: np.ndarray, side: int) -> np.ndarray:
        errors = self._expected.errors(self._simulator.result(form, wide), FLOAT32)
        if wide:  # standard ops never are, though their bound is looser
            narrow = self._expected.errors(self._simulator.result(form), FLOAT32)
            errors = np.maximum(errors, narrow / _STANDARD_SLACK)
        low, high = reach(self._formula)
        errors[((self._inputs < low) | (self._inputs > high)) & np.isfinite(errors)] = 0
        bits = np.log2(np.clip(errors / _GOOD_ULP, 1, 2.0**24))
        costs = np.zeros(len(_EDGES) + 1)
        for stretch in np.unique(self._stretch[own]):
            found = bits[own & (self._stretch == stretch)]
            costs[stretch] = (found.max() + found.mean()) / 2
        # A tail's form divides by x, so it stays out of both stretches that meet at 0.
        away = side * (np.arange(costs.size) - _EDGES.index(0) - 0.5) > 1
        return np.where(away, costs, math.inf) if side else costs


def _route(candidates: list[_Candidate], wide: bool) -> tuple[float, list[sp.Expr]]:
    """The cheapest choice of a form for each stretch, by dynamic programming."""
    entries = [_COST_OF_AN_OPERATION * sp.count_ops(c.form) for c in candidates]
    routes: list[tuple[float, list[sp.Expr]]] = [(entry, []) for entry in entries]
    for stretch in range(len(_EDGES) + 1):
        least, cheapest = min(routes, key=lambda route: route[0])
        for index, candidate in enumerate(candidates):
            switched = least + _COST_OF_A_SWITCH + entries[index], cheapest
            cost, forms = min(routes[index], switched, key=lambda route: route[0])
            routes[index] = cost + candidate.costs[wide][stretch], [*forms, candidate.form]
    return min(routes, key=lambda route: route[0])


def _runs(route: list[sp.Expr]) -> Iterator[tuple[sp.Expr, sp.Basic]]:
    bounds = [*(x <= edge for edge in _EDGES), sp.true]
    for form, run in groupby(zip(route, bounds, strict=True), key=lambda pair: pair[0]):
        yield form, list(run)[-1][1]


def _hold_parameters(form: sp.Expr) -> sp.Expr:
    """In a - 1 + tiny, a - 1 must come first. So must a / b in a * huge / b."""

    def hold(node: sp.Expr) -> sp.Expr:
        fixed, varying = node.as_independent(x, as_Add=node.is_Add)
        is_quotient = all(side.free_symbols for side in sp.fraction(fixed))
        if node.is_Add and fixed.is_Add and fixed.free_symbols:
            return held(fixed) + varying
        return held(fixed) * varying if node.is_Mul and is_quotient else node

    return form.replace(lambda e: (e.is_Add or e.is_Mul) and e.has(x), hold)
