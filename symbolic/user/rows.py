"""A user's formula with sums or maxima along a row: its stable spelling, and its evidence."""

from pathlib import Path
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ..derive.derivatives import Settled
from ..derive.rules import rewrite
from ..derive.stable_rows import recognise
from ..derive.vjp import derive_vjp
from ..language import primitives as p
from ..language.notation import FormulaError
from ..language.spec import x
from ..language.statistics import RowStatistic, anchor, cases, total, varies
from ..verify import results, user_rows
from ..verify.contract import FLOAT32, FLOAT64
from .pieces import MOST_PIECES, as_choice, simplest
from .survey import ADVICE

_SECONDS_PER_PROOF = 3
_EXTREMES = (sp.Abs, sp.Max, sp.Min)
_EXPONENTIALS = (sp.exp, p.expm1)
_shift = sp.Symbol("_shift", real=True)


def row_formula(
    name: str, written: sp.Expr, request: dict[str, Any], domain: tuple[float, float]
) -> Settled:
    unsupported = {key: request[key] for key in ("parameters", "surrogate", "claims")}
    for what, given in (unsupported | {"second input": request["inputs"][1:]}).items():
        if given:
            raise FormulaError(f"a formula with `sum`, `mean` or a row's `max` takes no {what}")
    if not varies(written, frozenset({x})):
        raise FormulaError("this has one result for a whole row, so it would change the shape")
    definition = _in_pieces(written)
    return Settled(name, definition, stable={0: _stabilised(definition)}, domain=domain)


def _in_pieces(form: sp.Expr) -> sp.Expr:
    if len(form.atoms(Relational, *_EXTREMES)) > MOST_PIECES:
        raise FormulaError(f"the formula has more than {MOST_PIECES} pieces or conditions")
    for test in form.atoms(Relational, *_EXTREMES):
        if any(whole.has(cases, *_EXTREMES) for whole in test.atoms(RowStatistic)):
            raise FormulaError("a condition cannot depend on a sum or a maximum that has pieces")
    form = form.replace(cases, sp.Piecewise)
    form = form.replace(lambda e: isinstance(e, Relational) and not e.has(RowStatistic), simplest)
    while any(not node.is_number for node in form.atoms(*_EXTREMES)):
        form = form.replace(lambda e: isinstance(e, _EXTREMES) and not e.is_number, as_choice)
    return form.replace(lambda e: isinstance(e, sp.ITE), lambda e: e.to_nnf())


def _stabilised(definition: sp.Expr) -> sp.Expr:
    """As the catalog's are if that leaves no sum of exponentials, which could overflow."""
    named = recognise(definition)
    if not any(whole.has(sp.exp) for whole in named.atoms(total)):
        return rewrite(named)
    joined = rewrite(definition).replace(lambda e: e.is_Mul and e.has(sp.exp), _as_one_exponential)
    return joined.replace(lambda e: e.is_Mul or isinstance(e, sp.log), _shifted)


def _as_one_exponential(product: sp.Expr) -> sp.Expr:
    """A sigmoid beside exp(u) decays too, so the shift must see both or the sum can underflow."""
    decays = [f for f in product.args if isinstance(f, p.sigmoid)]
    growths = [f for f in product.args if isinstance(f, sp.exp)]
    if not (decays and growths):
        return product
    power = sum(f.args[0] for f in growths) - sum(p.softplus(-f.args[0]) for f in decays)
    return product / sp.Mul(*decays, *growths) * sp.exp(power)


def _shifted(node: sp.Expr) -> sp.Expr:
    """A quotient by a sum of exponentials, or its logarithm, scaled by the largest of them."""
    divisors = (f.base for f in node.args if f.is_Pow and f.exp == -1)
    for whole in divisors if node.is_Mul else node.args:
        calls = (call for s in whole.atoms(total) for call in s.atoms(*_EXPONENTIALS))
        powers = {call.args[0] for call in calls if varies(call, frozenset({x}))}
        if len(powers) != 1 or whole.has(anchor):
            continue
        (u,) = powers
        below = _scaled(whole, u)
        result = _scaled(node * whole, u) / below if node.is_Mul else _shift + sp.log(below)
        # Beside a term such as 1, the shift must not be negative, or that would overflow instead.
        top = sp.Piecewise((u, u > 0), (0, True)) if below.has(sp.exp(-_shift)) else u
        return result.xreplace({_shift: anchor(top)})
    return node


def _scaled(form: sp.Expr, u: sp.Expr) -> sp.Expr:
    """The form times exp(-shift), with that factor taken into each exp(u)."""
    if form.is_Add or isinstance(form, total):
        return form.func(*(_scaled(part, u) for part in form.args))
    if isinstance(form, sp.Piecewise):
        return sp.Piecewise(*((_scaled(piece, u), holds) for piece, holds in form.args))
    if form == sp.exp(u):
        return sp.exp(u - _shift)
    if form == p.expm1(u):
        above = -sp.exp(u - _shift) * p.expm1(-u)
        return sp.Piecewise((above, u > 0), (form * sp.exp(-_shift), True))
    for factor in form.args if form.is_Mul else ():
        if factor.has(sp.exp(u), p.expm1(u)) and not factor.is_Pow:
            return sp.Mul(*(_scaled(f, u) if f is factor else f for f in form.args))
    return form * sp.exp(-_shift)


def write_evidence(formula: Settled, folder: Path) -> None:
    for dtype in (FLOAT32, FLOAT64):
        arrays: dict[str, Any] = {}
        for index, (rows, upstream) in enumerate(user_rows.batches(formula, dtype)):
            expected = user_rows.expected(formula, rows, upstream)
            for row in rows[np.isnan(expected[1].high).any(axis=1)]:
                where = user_rows.describe(row)
                raise FormulaError(f"the formula is undefined on {where}. {ADVICE}")
            arrays[f"operands{index}"] = [rows, upstream]
            arrays[f"expected{index}"] = [(e.high, e.low, e.magnitude) for e in expected]
        np.savez(folder / f"evidence_{dtype}.npz", **arrays)


def facts(formula: Settled) -> dict[str, Any]:
    """What the report says. A form that is disproved is refused."""
    results.SECONDS_PER_CHECK = _SECONDS_PER_PROOF
    value, *products = checks = user_rows.check_identities(formula)
    for check in (check for check in checks if check.failed):
        raise FormulaError(f"tfacts derived a wrong form for this formula: {check.detail:.200}")
    weakest = min(products, key=lambda check: check.status is results.Status.PROVED)
    derived = derive_vjp(formula)
    forms = map(str, (derived.outputs["y"], derived.gradients[x]))
    return {
        "latex": sp.latex(formula.definition),
        "forms": dict(zip(user_rows.QUANTITIES, forms, strict=True)),
        "proofs": dict(zip(user_rows.QUANTITIES, (value.status, weakest.status), strict=True)),
        "claims": {},
        "notes": [],
    }
