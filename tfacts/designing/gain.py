"""`tfacts.gain`: the factor that an activation asks of the initialiser before it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import sympy as sp

from tfacts.designing import formulas, frameworks
from tfacts.symbolic.verify.gain import from_formula, from_values, midpoints


def gain(
    activation: Any,
    *,
    parameters: Mapping[str, float] | None = None,
    framework: str | None = None,
) -> float:
    """1 / sqrt(E[f(z)^2]) for a standard normal z, which is sqrt(2) for ReLU.

    Weights with a variance of gain**2 / fan_in then keep each layer's mean square at 1.

    Args:
        activation: A name such as "gelu", a formula, or an elementwise function or layer.
        parameters: The value of each other variable of a formula.
        framework: What a function is written in, as for `tfacts.check`.

    Raises:
        ValueError: It is not elementwise, or its mean square is 0 or not finite.
    """
    if isinstance(activation, (str, sp.Expr)):
        return from_formula(formulas.read(formulas.as_text(activation), parameters))
    if parameters:
        raise TypeError("`parameters` belong to a formula. Bind a function's own with a lambda")
    function, z = frameworks.runnable(activation), midpoints().astype(np.float32)[None]
    runner = frameworks.framework_of(function, z, framework)
    values = runner.run(function, z)
    others_changed = z.copy()
    others_changed[:, 1::2] = 0.5
    again = runner.run(function, others_changed)
    if not np.allclose(values[:, ::2], again[:, ::2], rtol=1e-4, atol=0, equal_nan=True):
        raise ValueError("the function is random or not elementwise, so it has no gain")
    return from_values(values[0])
