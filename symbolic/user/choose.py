"""Chooses the form of each derivative, stretch by stretch of x, by its simulated error."""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, islice

import mpmath as mp
import numpy as np
import sympy as sp

from .. import DEFAULT_TOLERANCE
from ..approximate.fitting import NoFit
from ..catalog import CATALOG
from ..derive.derivatives import Forms, Settled, derive, each_piece, in_pieces
from ..derive.guards import clamp, damp_by_sums, guard, guard_ends, guard_zero_parameters
from ..derive.rules import rewrite
from ..emit import UnsupportedForm
from ..language.primitives import damped, finite, held, near_zero
from ..language.spec import ORDERS, Formula, x
from ..verify.contract import FLOAT32
from ..verify.reference import evaluate, source
from ..verify.results import Which
from .far_tails import mended
from .pieces import flatten
from .powers import around_root, with_precise_powers
from .ranges import at_ends
from .simulate import Simulator
from .spellings import spellings
from .splits import Split, splits
from .survey import Survey, Trial, reach

_EDGES = (-256, -8, -2, -sp.S.Half, 0, sp.S.Half, 2, 8, 256)  # each belongs to the left stretch
_ALWAYS_TRIED = 2  # so that of two good spellings the shorter wins
_TRIED_FOR_UNUSUAL = 4  # later spellings suit the tails as they are at the defaults
_FARTHEST_UNUSUAL = 1e9  # near the end of the floats, a*x overflows however it is spelt
# These two are for parameters near their defaults, and for those elsewhere in their ranges.
_GOOD_ULP = (20, 64)
_WEIGHTS = np.array([1, 0.5])
_FAIR_BITS = 3
_BEARABLE_BITS = 8
_HUGE_RESULT = 1e30
# For its range, float64 has a lower floor. So a power of x that overflows and gives 0 for a result
# this faint, which float32 is allowed, would be a fault there.
_FAINT = 2.0**-114
_PAST_EXPONENTIALS = 1e4
_STANDARD_SLACK = 25
# Costs are in bits of error beyond that, summed over the stretches.
_COST_OF_A_SWITCH = 0.7
_COST_OF_WIDTH = 1.5
_COST_OF_A_FAULT = 3  # so that even a small one is worth twice the precision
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
        return each_piece(source(formula, which), lambda p: next(spellings(p, which, {}))[0])

    rough = replace(formula, forms=as_forms(list(map(first_guess, quantities))))
    corners = at_ends(formula)
    parts = [trial.exact(rough) for trial in trials]
    parts += [trial.around_roots(rough) for trial in trials if trial.case.others in corners]
    survey = Survey.joined(parts)
    for corner in corners:  # `tfacts verify` is as strict at a stated bound
        is_there = np.equal(survey.operands[1:].T, np.array(corner, FLOAT32)).all(axis=1)
        survey = replace(survey, is_usual=survey.is_usual | is_there)
    deadline = time.process_time() + _SEARCH_SECONDS
    chosen = {
        which: _Search(formula, survey, which, deadline).best()
        for which in sorted(quantities, key=lambda which: which in COLD_ORDERS)
    }
    extended = tuple(which for which in quantities if chosen[which][1])
    forms = [_unbounded_again(chosen[w][0], trials[0].case.truths[w]) for w in quantities]
    forms = [mended(form, formula) for form in forms]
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
    if formula.parameters or formula.surrogate is not None:
        return None
    probe = Simulator({x: np.array([-3.5, -0.25, 0.75, 7.0])})
    ours = probe.result(formula.definition)
    for other in (other for entry in CATALOG.values() for other in entry.formulas):
        if (
            other.is_elementwise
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
    # By whether arithmetic is wide: a row for the usual parameters and one for the others, with a
    # cost for each stretch.
    costs: dict[bool, np.ndarray]


@dataclass(frozen=True)
class _Option:
    """The candidates for each case of one split of a piece."""

    cases: list[tuple[sp.Basic, list[_Candidate]]]

    def cost(self, wide: bool) -> float:
        """The cases share the stretches, so in each only the worst one's error counts."""
        if any(_route(found, wide)[0] == math.inf for _, found in self.cases):
            return math.inf
        errors = np.array([_least(found, wide) for _, found in self.cases])
        routes = sum(_route(found, wide)[0] + _COST_OF_A_SWITCH for _, found in self.cases)
        return float(routes - (_WEIGHTS @ (errors.sum(axis=0) - errors.max(axis=0))).sum())

    def is_good(self, wide: bool) -> bool:
        return not any(_least(found, wide).any() for _, found in self.cases)


class _Search:
    def __init__(self, formula: Formula, survey: Survey, which: Which, deadline: float) -> None:
        self._formula, self._which, self._expected = formula, which, survey.expected[which]
        self._simulator = Simulator(dict(zip(formula.operands, survey.operands, strict=True)))
        self._inputs, self._is_usual = survey.operands[0], survey.is_usual
        ends = np.copysign(np.inf, self._inputs)
        self._at_ends = Simulator(
            dict(zip(formula.operands, [ends, *survey.operands[1:]], strict=True))
        )
        self._stretch = np.searchsorted(np.array(_EDGES, float), self._inputs)
        self._widths = (True,) if which in COLD_ORDERS else (False, True)
        self._deadline = deadline

    def best(self) -> tuple[sp.Expr, bool]:
        """The form, and whether it needs twice the precision."""
        definition = source(self._formula, self._which)
        pieces = (
            definition.args if isinstance(definition, sp.Piecewise) else [(definition, sp.true)]
        )
        shares = list(self._shares(pieces, ~np.isnan(self._expected.high)))
        roots = [self._around_root(piece, own) for piece, _, own in shares]
        options = [
            self._options(piece, own & ~self._simulator.holds(is_near))
            for (piece, _, own), (_, is_near) in zip(shares, roots, strict=True)
        ]

        def cheapest(wide: bool) -> list[_Option]:
            return [min(found, key=lambda option: option.cost(wide)) for found in options]

        wide = min(
            self._widths, key=lambda w: sum(o.cost(w) for o in cheapest(w)) + _COST_OF_WIDTH * w
        )
        pairs = []
        for (_, holds), (near, is_near), option in zip(pieces, roots, cheapest(wide), strict=True):
            pairs.append((near, holds & is_near))
            pairs += [
                (form, holds & applies & bound)
                for applies, found in option.cases
                for form, bound in _runs(_route(found, wide)[1])
            ]
        return sp.Piecewise(*pairs), wide

    def _around_root(self, piece: sp.Expr, own: np.ndarray) -> tuple[sp.Expr, sp.Basic]:
        """A case of its own for a root at 0 that no spelling keeps, or one that never applies."""
        at_zero = self._expected.high[own & (self._inputs == 0)]
        is_root = at_zero.size and not at_zero.any()
        found = around_root(piece, self._which, self._formula) if is_root else None
        return found or (sp.S.Zero, sp.false)

    def _shares(
        self, cases: Iterable[tuple[sp.Expr, sp.Basic]], left: np.ndarray
    ) -> Iterator[tuple[sp.Expr, sp.Basic, np.ndarray]]:
        """Each case, with the inputs that fall to it."""
        for piece, holds in cases:
            own = left & self._simulator.holds(holds)
            yield piece, holds, own
            left = left & ~own

    def _options(self, piece: sp.Expr, own: np.ndarray) -> list[_Option]:
        """Each split gets a quick look, before the most promising get a long one."""
        wide, looks = self._widths[0], {}

        def look(split: Split, most: int | None) -> bool:
            shares = self._shares(split, own)
            cases = [(holds, self._candidates(p, its, own, most)) for p, holds, its in shares]
            looks[split] = _Option(cases)
            return looks[split].is_good(wide)

        ways = splits(piece, self._formula)
        if len(ways) == 1:
            look(ways[0], None)
        elif not any(look(split, _ALWAYS_TRIED) for split in ways):
            ranked = sorted(ways, key=lambda split: looks[split].cost(wide))
            for split in ranked[:1] if self._formula.parameters else ranked:
                if self._is_fair(looks[split]) or look(split, None):
                    break
        if not (found := [option for option in looks.values() if option.cost(wide) < math.inf]):
            raise UnsupportedForm(f"no kernel can compute a derivative of {piece}")
        return found

    def _is_fair(self, option: _Option) -> bool:
        """With parameters, a search for the last few bits takes long and seldom finds them."""
        worst = max(_least(found, self._widths[0]).max() for _, found in option.cases)
        return bool(self._formula.parameters) and worst < _FAIR_BITS

    def _candidates(
        self, piece: sp.Expr, own: np.ndarray, whole: np.ndarray, most: int | None
    ) -> list[_Candidate]:
        """For one case of a piece. The masks are the inputs of the case, and of the piece."""
        found: list[_Candidate] = []
        seen = set()
        offered = islice(spellings(piece, self._which, self._formula.typical), most)
        for index, (spelling, side) in enumerate(offered):
            if side <= 0 and self._is_enough(_least(found, self._widths[0]), index):
                break
            if (spelling, side) in seen:
                continue
            seen.add((spelling, side))
            try:
                form = _guarded(with_precise_powers(spelling, self._formula), side, self._formula)
                form = self._with_limits(form, own & (abs(self._inputs) > 1e30) & self._is_usual)
                form = min(form, guard_zero_parameters(form, self._formula), key=self._count_nan)
                costs = {wide: self._costs(form, wide, own, whole, side) for wide in self._widths}
            except NoFit, UnsupportedForm:
                continue
            found.append(_Candidate(form, costs))
        return found

    def _with_limits(self, form: sp.Expr, is_far: np.ndarray) -> sp.Expr:
        """A form that would be NaN at an infinite x clamps x, unless that hides an infinity.

        x*(sigmoid(x) - a) tends to 0 for a = 0, and to infinity for any other a.
        """
        bare = form.replace(finite, finite.meaning) if self._formula.parameters else form
        if not np.isnan(self._at_ends.result(bare)[is_far]).any():
            return form
        clamped, marked = clamp(form), damp_by_sums(bare)
        near, limit = (self._at_ends.result(each)[is_far] for each in (clamped, marked))
        is_hidden = np.isinf(limit) & np.isfinite(near) & (near * np.sign(limit) > _HUGE_RESULT)
        is_right = is_hidden | np.isclose(limit, near, rtol=1e-5, atol=0)
        return marked if is_hidden.any() and is_right.all() else clamped

    def _count_nan(self, form: sp.Expr) -> int:
        is_finite = abs(self._expected.high) < _HUGE_RESULT
        return int((np.isnan(self._simulator.result(form)) & is_finite).sum())

    def _is_enough(self, least: np.ndarray, tried: int) -> bool:
        usual, others = least
        if tried < _ALWAYS_TRIED:
            return False
        if time.process_time() > self._deadline:
            return usual[1:-1].max() < (math.inf if self._which in COLD_ORDERS else _BEARABLE_BITS)
        return not usual.any() and (not others.any() or tried >= _TRIED_FOR_UNUSUAL)

    def _costs(
        self, form: sp.Expr, wide: bool, own: np.ndarray, whole: np.ndarray, side: int
    ) -> np.ndarray:
        errors = self._expected.errors(self._simulator.result(form, wide), FLOAT32)
        if wide:  # standard ops never are, though their bound is looser
            narrow = self._expected.errors(self._simulator.result(form), FLOAT32)
            errors = np.maximum(errors, narrow / _STANDARD_SLACK)
        is_lost = (self._simulator.result(form, wide) == 0) & (abs(self._expected.high) > _FAINT)
        errors[is_lost & self._is_usual & (abs(self._inputs) > _PAST_EXPONENTIALS)] = math.inf
        low, high = reach(self._formula)
        errors[((self._inputs < low) | (self._inputs > high)) & np.isfinite(errors)] = 0
        is_huge = abs(self._expected.high) > _HUGE_RESULT
        if self._formula.parameters:  # no form may buy these at the price of ordinary results
            errors[is_huge] = np.minimum(errors[is_huge], 2 * _GOOD_ULP[0])
        is_unusual = ~self._is_usual & ~is_huge & (abs(self._inputs) < _FARTHEST_UNUSUAL)
        costs = np.zeros((2, len(_EDGES) + 1))
        for row, chosen, good in zip(costs, (self._is_usual, is_unusual), _GOOD_ULP, strict=True):
            bits = np.log2(np.clip(errors / good, 1, 2.0**24))
            bits += _COST_OF_A_FAULT * (self._is_usual & (errors > DEFAULT_TOLERANCE))
            for stretch in np.unique(self._stretch[own & chosen]):
                found = np.where(own, bits, 0)[whole & chosen & (self._stretch == stretch)]
                row[stretch] = (found.max() + found.mean()) / 2
        # A tail's form divides by x, so it stays out of both stretches that meet at 0.
        away = side * (np.arange(len(_EDGES) + 1) - _EDGES.index(0) - 0.5) > 1
        return np.where(away, costs, math.inf) if side else costs


@cache
def _guarded(spelling: sp.Expr, side: int, formula: Formula) -> sp.Expr:
    is_patched = side or spelling.has(near_zero)
    return _hold_parameters((guard_ends if is_patched else guard)(spelling, formula))


def _least(candidates: list[_Candidate], wide: bool) -> np.ndarray:
    """The costs of the candidate that is best in each stretch."""
    costs = np.array([np.full((2, len(_EDGES) + 1), np.inf), *(c.costs[wide] for c in candidates)])
    best = (_WEIGHTS @ costs).argmin(axis=0)
    return np.take_along_axis(costs, best[None, None], 0)[0]


def _route(candidates: list[_Candidate], wide: bool) -> tuple[float, list[sp.Expr]]:
    """The cheapest choice of a form for each stretch, by dynamic programming."""
    if not candidates:
        return math.inf, []
    entries = [_COST_OF_AN_OPERATION * sp.count_ops(c.form) for c in candidates]
    routes: list[tuple[float, list[sp.Expr]]] = [(entry, []) for entry in entries]
    for stretch in range(len(_EDGES) + 1):
        least, cheapest = min(routes, key=lambda route: route[0])
        for index, candidate in enumerate(candidates):
            switched = least + _COST_OF_A_SWITCH + entries[index], cheapest
            cost, forms = min(routes[index], switched, key=lambda route: route[0])
            routes[index] = (
                cost + _WEIGHTS @ candidate.costs[wide][:, stretch],
                [*forms, candidate.form],
            )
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
