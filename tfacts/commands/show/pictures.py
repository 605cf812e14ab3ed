"""Draws an activation and its derivative, as tfacts computes them."""

from collections.abc import Callable
from typing import Any

import numpy as np
import sympy as sp
import tensorflow as tf
from matplotlib.figure import Figure

from tfacts import activations
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.symbolic.emit.api import kind
from tfacts.symbolic.language.spec import Activation, Option

_REACH = 4.0
_POINTS = 1601
_OTHER_SCORES = (0.0, -1.0)


def draw(function: Callable[[Tensor], Tensor], title: str, reach: float = _REACH) -> Figure:
    x = tf.constant(np.linspace(-reach, reach, _POINTS))
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    slope = tape.gradient(y, x, unconnected_gradients="zero")
    figure = Figure(figsize=(5, 3.2), layout="constrained")
    axes = figure.add_subplot(xlabel="x", xlim=(-reach, reach), title=title)
    axes.axhline(0, color="0.75", linewidth=0.8)
    axes.axvline(0, color="0.75", linewidth=0.8)
    axes.plot(x, _broken_at_jumps(y.numpy()), linewidth=2.5, label="value")
    axes.plot(x, _broken_at_jumps(slope.numpy()), linewidth=1.5, label="derivative")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    return figure


def _broken_at_jumps(values: np.ndarray) -> np.ndarray:
    """Puts NaN at each jump, to break the line. A jump is a step far longer than those near it."""
    with np.errstate(invalid="ignore"):
        steps = np.pad(np.abs(np.diff(values)), (3, 2), "edge")
        return np.where(steps[2:-2] > 10 * np.fmax(steps[:-4], steps[4:]) + 1e-3, np.nan, values)


def draw_entry(entry: Activation, choice: Any) -> Figure:
    """One variant of a catalog entry, with typical values for the arguments that it requires."""
    required = {p.name: p.typical for p in entry.parameters if p.default is None}
    option = {entry.formula.name: choice} if isinstance(entry.formula, Option) else {}
    settings = required | option

    def curve(x: Tensor) -> Tensor:
        function = getattr(activations, entry.name)
        if kind(entry) == "gate":
            return function(tf.ones_like(x), gate=x, **settings)
        if kind(entry) == "row":
            others = [tf.ones_like(x) * score for score in _OTHER_SCORES]
            return function(tf.stack([x, *others], axis=-1), **settings)[:, 0]
        return function(x, **settings)

    listed = "".join(f", {name}={value!r}" for name, value in settings.items())
    title = {
        "gate": f"{entry.name}(1, gate=x{listed})",
        "row": f"{entry.name}([x, {', '.join(f'{s:g}' for s in _OTHER_SCORES)}]{listed})[0]",
    }.get(kind(entry), f"{entry.name}(x{listed})")
    # Far enough to show the last kink.
    kinks = [abs(float(n)) for n in _thresholds(entry.variants[choice].definition)]
    return draw(curve, title, max([_REACH, *(kink + 1 for kink in kinks)]))


def _thresholds(definition: sp.Expr) -> set[sp.Number]:
    return set().union(*(test.atoms(sp.Number) for test in definition.atoms(sp.Rel)))
