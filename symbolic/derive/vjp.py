"""Derives a formula's vector-Jacobian product, by the chain rule in reverse."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import sympy as sp

from ..language.primitives import held
from ..language.spec import Formula, Role, real, x
from ..language.statistics import (
    RowMap,
    RowStatistic,
    anchor,
    cutoff,
    deviation,
    in_order,
    is_positive,
    length,
    log_probability,
    margin,
    maximum,
    probability,
    total,
    varies,
)
from .derivatives import differentiate
from .stable_rows import linear_total, recognise


@dataclass(frozen=True)
class Derived:
    """A row formula's outputs, and its gradients in terms of the upstream gradients."""

    outputs: dict[str, sp.Expr]
    upstreams: dict[str, sp.Symbol]  # the gradient that arrives for each output
    # For a channel operand, this is one element's term of the gradient.
    gradients: dict[sp.Symbol, sp.Expr]
    elements: frozenset[sp.Symbol]  # the symbols that vary along a row


@cache
def derive_vjp(formula: Formula) -> Derived:
    along_row = (Role.ELEMENT, Role.CHANNEL)
    elements = frozenset(s for s, role in formula.roles.items() if role in along_row)
    outputs = {name: recognise(form) for name, form in formula.outputs.items()}
    outputs["y"] = formula.stable.get(0, outputs["y"])
    upstreams = {name: real("upstream" if name == "y" else f"upstream_{name}") for name in outputs}
    elements |= {upstreams[name] for name, form in outputs.items() if varies(form, elements)}

    # An adjoint is the gradient in an intermediate result. All are kept per element: for a
    # statistic of the row, the true adjoint is the total of the kept one.
    adjoints: dict[sp.Expr, sp.Expr] = defaultdict(lambda: sp.S.Zero)

    def pass_back(form: sp.Expr, adjoint: sp.Expr) -> None:
        inputs = in_order(_inputs(form))
        names = {node: sp.Dummy(real=True) for node in inputs}
        nodes = {name: node for node, name in names.items()}
        for node, name in names.items():
            adjoints[node] += _times(adjoint, form.xreplace(names).diff(name).xreplace(nodes))

    for name, form in outputs.items():
        pass_back(form, upstreams[name] / (1 if upstreams[name] in elements else length))
    steps = {node for form in outputs.values() for node in form.find(_is_step)}
    # Go from the outside in, so that each step's adjoint is complete before it is passed back.
    for step in sorted(in_order(steps), key=lambda node: -len(node.find(_is_step))):
        pass_back(step.args[0], _in_argument(step, adjoints[step], elements))
    gradients = {
        s: adjoints[s] if s in elements else linear_total(adjoints[s], elements)
        for s in formula.differentiable
    }
    return Derived(outputs, upstreams, gradients, elements)


def _is_step(node: sp.Basic) -> bool:
    """A function of one argument, which gets its own step of the chain rule."""
    return isinstance(node, sp.Function) and len(node.args) == 1 and not node.is_number


def _inputs(form: sp.Basic) -> set[sp.Expr]:
    if form.is_Symbol or _is_step(form):
        return {form}
    return set().union(*map(_inputs, form.args))


def _times(adjoint: sp.Expr, slope: sp.Expr) -> sp.Expr:
    """The adjoint times the slope, piece by piece, so a zero slope gives 0 even from infinity."""
    if isinstance(slope, sp.Piecewise):
        return sp.Piecewise(*((adjoint * piece, holds) for piece, holds in slope.args))
    return _into_pieces(adjoint, slope) if slope.has(sp.exp) else adjoint * slope


def _into_pieces(form: sp.Expr, factor: sp.Expr) -> sp.Expr:
    """The product, in which a piece that is 0 stays 0 where the factor overflows."""
    if isinstance(form, sp.Piecewise):
        return sp.Piecewise(*((_into_pieces(piece, factor), holds) for piece, holds in form.args))
    if form.is_Add and form.has(sp.Piecewise):
        return sp.Add(*(_into_pieces(term, factor) for term in form.args))
    for part in form.args if form.is_Mul else ():
        if isinstance(part, sp.Piecewise):
            return sp.Mul(*(_into_pieces(f, factor) if f is part else f for f in form.args))
    return form * factor


def _in_argument(step: sp.Expr, adjoint: sp.Expr, elements: frozenset[sp.Symbol]) -> sp.Expr:
    """The adjoint of a step's argument, from the step's own."""
    (u,) = step.args

    def over_row(form: sp.Expr) -> sp.Expr:
        return linear_total(form, elements)

    if not isinstance(step, (RowStatistic, RowMap)):
        slope = 1 if step.func == held else differentiate(step.func(x), x).xreplace({x: u})
        return _times(adjoint, sp.S(slope))
    if step.func == anchor:
        return sp.S.Zero
    if step.func == total:
        return over_row(adjoint)
    if step.func == deviation:
        return adjoint - over_row(adjoint) / length
    if step.func == probability:
        return step * (adjoint - over_row(adjoint * step))
    if step.func == log_probability:
        return adjoint - probability(u) * over_row(adjoint)
    if step.func == maximum:  # elements that tie for it share its gradient
        is_top = 1 - is_positive(step - u)
        return is_top * over_row(adjoint) / over_row(is_top)
    # The cutoff's derivative is 1/k in each of the k elements above it, and 0 in the others.
    is_above = is_positive(margin(u))
    in_cutoff = is_above * over_row(adjoint) / total(is_above)
    return {cutoff: in_cutoff, margin: adjoint - in_cutoff}[step.func]
