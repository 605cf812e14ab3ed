"""One record for each way to call each activation, with its exact values from mpmath."""

import functools
from dataclasses import dataclass, field

import keras
import mpmath
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.emit.api import kind
from tfacts.symbolic.language import spec
from tfacts.symbolic.language.primitives import textbook

# Away from every kink, and exact in bfloat16.
X = np.array([[-4.25, -1.375, -0.75, -0.3125], [0.1875, 0.875, 2.25, 6.5]], "float32")
UPSTREAM = np.array([[0.5, -1.0, 2.0, 1.5], [-0.25, 1.0, 0.75, -2.0]], "float32")


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    arguments: dict = field(default_factory=dict)

    def __str__(self):
        return "-".join([self.name, *map(str, self.arguments.values())])

    def __call__(self, x):
        return getattr(tfacts.activations, self.name)(x, **self.arguments)

    @property
    def entry(self):
        return CATALOG[self.name]

    @property
    def kind(self):
        return kind(self.entry)

    @property
    def formula(self):
        variants, option = self.entry.variants, self.entry.formula
        first = next(iter(variants))
        return variants[self.arguments.get(option.name, first) if len(variants) > 1 else None]

    @property
    def stock(self):
        """The same call of Keras's function, or None."""
        function = getattr(keras.activations, self.name, None)
        if function and set(self.arguments) <= set(function.__code__.co_varnames):
            return functools.partial(function, **self.arguments)
        return None

    def layer(self, **kwargs):
        if self.entry.layer:
            defaults = {p.name: p.default for p in self.entry.parameters if p.layer_default}
            return getattr(tfacts.layers, self.entry.layer)(**defaults | self.arguments, **kwargs)
        starts = {
            f"{name}_initializer": keras.initializers.Constant(value)
            for name, value in self.arguments.items()
        }
        return getattr(tfacts.layers, self.entry.learning_layer)(**starts, **kwargs)

    @functools.cache  # noqa: B019
    def exact(self, order):
        """Order 0 is f(X). Each later one is the gradient of the last, weighted by UPSTREAM."""
        with mpmath.workdps(40):
            rows = [self._exact_row(order, *pair) for pair in zip(X, UPSTREAM, strict=True)]
        return np.array(rows, "float64")

    def _exact_row(self, order, row, weights):
        row = [mpmath.mpf(float(value)) for value in row]
        if order == 0:
            return self._of_row(False, row)
        if self.kind in ("elementwise", "random"):
            function = self._scalar(True)
            return [
                mpmath.diff(lambda v: function(v, 1), value, order) * float(weight) ** order
                for value, weight in zip(row, weights, strict=True)
            ]

        def along(*point):  # the same, as a derivative in the direction of the weights
            def weighted(t):
                moved = [v + t * float(w) for v, w in zip(point, weights, strict=True)]
                return mpmath.fdot(self._of_row(True, moved), map(float, weights))

            return mpmath.diff(weighted, 0, order - 1)

        return [mpmath.diff(along, row, unit) for unit in np.eye(len(row), dtype=int).tolist()]

    def _of_row(self, is_for_slope, row):
        if self.kind == "row":
            return _ROWS[self.name](row)
        function, half = self._scalar(is_for_slope), len(row) // 2
        if self.kind == "gate":
            return list(map(function, row[half:], row[:half], strict=True))
        return [function(value, 1) for value in row]

    @functools.cache  # noqa: B019
    def _scalar(self, is_for_slope):
        formula = self.formula
        form = formula.surrogate if is_for_slope and formula.surrogate else formula.definition
        values = {
            p.symbol: spec.exact(self.arguments.get(p.name, p.default)) for p in formula.parameters
        }
        return sp.lambdify((spec.x, spec.signal), textbook(form).subs(values), "mpmath")


def _softmax(row):
    return [mpmath.exp(value) / mpmath.fsum(map(mpmath.exp, row)) for value in row]


def _sparsemax(row):
    top = sorted(row, reverse=True)
    cutoff = max((mpmath.fsum(top[:k]) - 1) / k for k in range(1, len(row) + 1))
    return [max(value - cutoff, 0) for value in row]


_ROWS = {
    "softmax": _softmax,
    "log_softmax": lambda row: list(map(mpmath.log, _softmax(row))),
    "softmin": lambda row: _softmax([-value for value in row]),
    "sparsemax": _sparsemax,
}
_OTHER_VALUES = {"negative_slope": 0.25, "max_value": 2.0, "threshold": 0.625, "lower": 0.25}


def _cases(entry):
    others = {p.name: _OTHER_VALUES.get(p.name, 1.5) for p in entry.parameters}
    if all(p.default is not None for p in entry.parameters):
        yield Case(entry.name)
    if others:
        yield Case(entry.name, others)
    for choice in list(entry.variants)[1:]:
        yield Case(entry.name, {entry.formula.name: choice})


CASES = [case for entry in CATALOG.values() for case in _cases(entry)]
ELEMENTWISE = [case for case in CASES if case.kind in ("elementwise", "random")]


every_case = pytest.mark.parametrize("case", CASES, ids=str)


def graph(function, **options):
    return tf.function(function, autograph=False, **options)


eager_and_graph = pytest.mark.parametrize("wrap", [lambda f: f, graph], ids=["eager", "graph"])


def derivatives(function, x, order):
    """Orders 0 to `order` as `Case.exact` defines them, from nested tapes."""
    if order == 0:
        return [function(x)]
    with tf.GradientTape() as tape:
        tape.watch(x)
        lower = derivatives(function, x, order - 1)
    weights = tf.constant(UPSTREAM[:, : lower[-1].shape[-1]], x.dtype)
    return [*lower, tape.gradient(lower[-1], x, weights, tf.UnconnectedGradients.ZERO)]


def assert_exact(case, results, tolerance=2e-5):
    for order, result in enumerate(results):
        expected = case.exact(order)
        np.testing.assert_allclose(
            np.asarray(result, "float64"),
            expected,
            rtol=tolerance,
            atol=tolerance * np.abs(expected).max() + 1e-20,
            err_msg=f"{case}, order {order}",
        )
