"""`tfacts.check`: judges code that someone wrote by hand against its formula."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from tfacts.designing import exact, formulas, frameworks
from tfacts.designing.frameworks import Function
from tfacts.designing.verdict import Kind, Verdict


def check(
    function: Function,
    formula: Any,
    gradient: Function | None = None,
    domain: tuple[float | None, float | None] | None = None,
    framework: str | None = None,
    parameters: Mapping[str, float] | None = None,
) -> Verdict:
    """Looks for a wrong value or gradient, NaN or overflow, and lost tails, in float32.

    Args:
        function: An elementwise function or layer.
        formula: What it should compute: text or LaTeX in `x`, a name, or a SymPy expression.
        gradient: A function of x that gives the derivative. It is judged in place of autodiff.
        domain: The inputs (low, high) to try, if not all. `None` leaves an end open.
        framework: "tensorflow", "torch", "jax" or "numpy". By default, the function's result tells.
        parameters: The value of each other variable of the formula.

    Returns:
        A printable verdict, whose `.passed` is false for a wrong or non-finite result.
    """
    function, text = frameworks.runnable(function), formulas.as_text(formula)
    derivative = None if gradient is None else frameworks.runnable(gradient)
    definition = formulas.read(text, parameters).definition
    value, slope = exact.value_and_gradient(definition, *_ends(domain))
    x = value.inputs.astype(np.float32)
    runner = frameworks.framework_of(function, x, framework)
    findings = value.findings(runner.run(function, x))
    if derivative:
        findings += slope.findings(runner.run(derivative, x))
    elif runner.autodiff:
        plain = slope.findings(runner.vjp(function, x, 1.0))
        # A custom gradient that forgets its upstream is right as long as that is 1.
        scaled = slope.findings(runner.vjp(function, x, -0.5), -0.5)
        is_wrong = any(finding.kind == Kind.WRONG for finding in plain)
        findings += plain + [f for f in scaled if f.kind == Kind.WRONG and not is_wrong]
    judged_gradient = bool(derivative or runner.autodiff)
    return Verdict(text, runner.title, tuple(x.tolist()), judged_gradient, tuple(findings))


def _ends(domain: Any) -> tuple[float, float]:
    try:
        low, high = (None, None) if domain is None else domain
        ends = (-math.inf if low is None else float(low), math.inf if high is None else float(high))
    except TypeError, ValueError:
        raise TypeError(f"`domain` must be a pair (low, high), not {domain!r:.80}") from None
    if not ends[0] < ends[1]:
        raise ValueError(f"`domain` must go from low to high, not from {low} to {high}")
    return ends
