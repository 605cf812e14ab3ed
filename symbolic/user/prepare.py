"""From a request to checked source code, and the evidence to measure that code against."""

import json
import math
import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ..derive.derivatives import Settled, derive
from ..emit import api, cython, forms, tensorflow
from ..language import claims as c
from ..language import primitives as p
from ..language.notation import FormulaError
from ..language.spec import Activation, Formula, ParameterSpec, exact, real, x
from ..language.statistics import RowStatistic
from ..verify import results
from ..verify.contract import FLOAT32, FLOAT64
from ..verify.identities import check_forms
from ..verify.properties import check_claims
from ..verify.reference import quantities
from ..verify.samples import Case
from . import rows
from .choose import settle
from .parse import parse, unparse
from .pieces import flatten, without_special_values
from .ranges import across_ranges, at_ends, length_scale, second_input, with_checked_values
from .simulate import Simulator
from .survey import ADVICE, Survey, Trial

_SECONDS_FOR_PROOFS = 8
_GUARDS = (p.held, p.damped, p.finite, p.near_zero, p.hypot, p.exp_residual, p.log1p_exp)
_CLAIMS = {
    "increasing": c.Monotonic(), "decreasing": c.Monotonic(increasing=False), "odd": c.Odd(),
    "even": c.Even(), "smooth": c.Smooth(), "continuous": c.Smooth(0),
}  # fmt: skip


def prepare(request: dict[str, Any], name: str, folder: Path) -> None:
    """`name` is a digest, and parameters become p0, p1...: no user's text reaches the source."""
    others = [*request["inputs"][1:], *request["parameters"]]
    symbols = {given: real(f"p{index}") for index, given in enumerate(others)}
    roles = [role for role in ("formula", "surrogate") if request[role] is not None]
    # This process has a time limit of its own.
    written = sp.Tuple(*(parse(request[role], symbols, seconds=0) for role in roles))
    if written.has(RowStatistic):
        formula = rows.row_formula(name, written[0], request, _interval(*request["domain"]))
        rows.write_evidence(formula, folder)
        _write_sources(formula, rows.facts(formula), folder)
        return
    formula = _formula(request, name, symbols, written)
    if formula.input_parameters:
        _refuse_undefined_second_input(formula, others[0])
    trials = Trial.each(formula, FLOAT32, 2)
    trials[0].refuse_if_undefined()
    if formula.surrogate is not None:
        alone = replace(formula, definition=formula.surrogate, surrogate=None)
        Trial.each(alone, FLOAT32, 1)[0].refuse_if_undefined("surrogate")
    claimed = tuple(_claim(claim, trials[0]) for claim in request["claims"])
    checks = check_claims(replace(formula, claims=claimed))
    for check in checks:
        if check.failed:
            raise FormulaError(f"the claim that the formula {check.claim} fails: {check.detail}")
    trials += Trial.unusual(formula, FLOAT32, across_ranges(formula))
    formula = settle(replace(formula, claims=claimed), trials)
    checks += _prove(formula)
    doubles = Trial.each(formula, FLOAT64, 1) + Trial.unusual(formula, FLOAT64, at_ends(formula))
    for found in (trials, doubles):
        _write_evidence(formula, found, folder)
    _write_sources(formula, _facts(formula, symbols, checks, trials[0]), folder)


def _write_sources(formula: Formula, facts: dict[str, Any], folder: Path) -> None:
    name = formula.name
    activation = Activation(name, None, "A formula of the user's.", formula)
    (folder / "kernels.pxi").write_text(cython.kernels([formula]))
    (folder / "forms.py").write_text(forms.module([formula]))
    (folder / "ops.py").write_text(tensorflow.ops([formula], name))
    (folder / "entries.py").write_text(api.entries([activation], name))
    (folder / "spec.pickle").write_bytes(pickle.dumps(activation))
    (folder / "facts.json").write_text(json.dumps(facts))


def _formula(
    request: dict[str, Any], name: str, symbols: dict[str, sp.Symbol], written: sp.Tuple
) -> Settled:
    pairs = zip(("formula", "surrogate"), written, strict=False)
    flat = {role: flatten(without_special_values(form)) for role, form in pairs}
    for role, form in flat.items():
        if not form.has(x):
            why = ": give the function whose derivative is wanted" * (role == "surrogate")
            raise FormulaError(f"the {role} does not depend on x{why}")
    for given, symbol in symbols.items():
        if not any(form.has(symbol) for form in flat.values()):
            kind = "parameter" if given in request["parameters"] else "input"
            raise FormulaError(f"the formula does not depend on the {kind} `{given}`")
    domain = _interval(*request["domain"])
    parameters = (
        *(second_input(symbols[given], *domain) for given in request["inputs"][1:]),
        *(_parameter(symbols[n], written, **facts) for n, facts in request["parameters"].items()),
    )
    formula = Settled(
        name, flat["formula"], parameters, surrogate=flat.get("surrogate"), domain=domain
    )
    return replace(formula, scale=length_scale(formula))


def _refuse_undefined_second_input(formula: Formula, name: str) -> None:
    _, *defaults = (parameter.typical for parameter in formula.parameters)
    for value in (formula.parameters[0].typical, *formula.parameters[0].checked):
        if not Case(formula, FLOAT32, (value, *defaults)).is_defined:
            raise FormulaError(f"the formula is undefined at {name} = {value:.6g}. {ADVICE}")


def _interval(low: float | None, high: float | None) -> tuple[float, float]:
    return -math.inf if low is None else low, math.inf if high is None else high


def _parameter(symbol: sp.Symbol, written: sp.Tuple, **facts: Any) -> ParameterSpec:
    default, (low, high) = facts["default"], _interval(facts["min"], facts["max"])
    zero = {symbol: sp.S.Zero}
    # A case that is written for 0 keeps the division from happening.
    tests = (t for t in written.atoms(Relational) if (t.lhs - t.rhs).is_polynomial(symbol))
    at_zero = written.xreplace({test: test.xreplace(zero) for test in tests})
    divisors = [power.base for power in at_zero.atoms(sp.Pow) if power.exp.is_negative]
    nonzero = default != 0 and any(divisor.xreplace(zero) == 0 for divisor in divisors)
    return with_checked_values(ParameterSpec(symbol, default, min=low, max=high, nonzero=nonzero))


def _claim(claim: str | list[Any], trial: Trial) -> c.Claim:
    if claim == "monotonic":
        return c.Monotonic(trial.mostly_rises())
    if isinstance(claim, str):
        return _CLAIMS[claim]
    return c.Within(*map(exact, _interval(*claim[1:])))


def _prove(formula: Formula) -> list[results.Result]:
    """A proof that takes long is left open, since the measurement follows."""
    results.SECONDS_PER_CHECK = _SECONDS_FOR_PROOFS / len(quantities(formula))
    checks = check_forms(formula)
    for check in checks:
        if check.failed and not _is_undecided(check):
            raise FormulaError(f"tfacts derived a wrong form for this formula: {check.detail:.200}")
    return checks


def _is_undecided(check: results.Result) -> bool:
    return check.detail.startswith("undecided")


def _outcome(check: results.Result) -> str:
    return "not proved in time" if _is_undecided(check) else str(check.status)


def _write_evidence(formula: Settled, trials: list[Trial], folder: Path) -> None:
    parts = [part for t in trials for part in (t.exact(formula), t.estimated(formula))]
    survey = Survey.joined(parts)
    expected = [(e.high, e.low, e.magnitude) for e in survey.expected.values()]
    path = folder / f"evidence_{trials[0].case.dtype}.npz"
    # Unlike a parameter, a second input takes every value from the first step of training on.
    learnt = survey.operands[1 + len(formula.input_parameters) :]
    is_usual = survey.is_usual | (learnt == learnt[:, :1]).all(axis=0)
    np.savez(path, operands=survey.operands, expected=expected, is_usual=is_usual)


def _facts(
    formula: Formula, symbols: dict[str, sp.Symbol], checks: list[results.Result], trial: Trial
) -> dict[str, Any]:
    """What the report says, in the user's own names."""
    names = {symbol: real(given) for given, symbol in symbols.items()}
    derived = derive(formula)
    emitted = [*derived.orders, *derived.partials.values()]
    labels = [results.quantity(names.get(which, which)) for which in quantities(formula)]
    claims, proofs = checks[: len(formula.claims)], checks[len(formula.claims) :]
    doubtful = np.array(trial.undefined(1))
    at_defaults = {p.symbol: np.array(p.typical) for p in formula.parameters}
    steep = doubtful[~np.isfinite(Simulator({x: doubtful} | at_defaults).result(derived.orders[1]))]
    return {
        "latex": sp.latex(formula.definition.xreplace(names)),
        "forms": {
            label: unparse(_readable(form).xreplace(names))
            for label, form in zip(labels, emitted, strict=True)
        },
        "proofs": {label: _outcome(check) for label, check in zip(labels, proofs, strict=True)},
        "claims": {check.claim: str(check.status) for check in claims},
        "notes": [f"The slope is not finite at x = {at:.9g}." for at in steep[:1]]
        + [
            f"The reference could not decide at x = {at:.9g}, so errors there were not judged."
            for at in trial.undecided()[:1]
        ],
    }


def _readable(form: sp.Expr) -> sp.Expr:
    """Without its guards, and with each primitive under its own name."""
    bare = form.replace(lambda e: isinstance(e, _GUARDS), lambda e: e.meaning(*e.args))
    return bare.replace(
        lambda e: isinstance(e, p.Primitive),
        lambda e: sp.Function(type(e).__name__, real=True)(*e.args),
    )
