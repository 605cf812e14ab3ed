"""A dozen published activations through `tfacts.define`: their error, and their speed.

python -m benchmarks.formulas [NAME ...]
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import tensorflow as tf

import tfacts

from .cases import SHAPES, draw, upstream
from .graphs import compete, step
from .report import table
from .timing import Row

_AIM = 64  # ULP, in value and gradient
_POSITIVE = tfacts.Parameter(1.0, min=0.1)
m = tf.math


@dataclass(frozen=True)
class Published:
    formula: str
    in_tensorflow: Callable[..., Any]  # as its user would write it, with TensorFlow's fused ops
    parameters: dict[str, Any] = field(default_factory=dict)  # trained, one for each channel
    domain: tuple[float, float] | None = None


PUBLISHED = {
    "serf": Published("x * erf(log(1 + exp(x)))", lambda x: x * m.erf(m.softplus(x))),
    "logish": Published("x * log(1 + sigmoid(x))", lambda x: x * m.log1p(m.sigmoid(x))),
    "smish": Published(
        "x * tanh(log(1 + sigmoid(x)))", lambda x: x * m.tanh(m.log1p(m.sigmoid(x)))
    ),
    "tanhexp": Published("x * tanh(exp(x))", lambda x: x * m.tanh(m.exp(x))),
    "phish": Published("x * tanh(gelu(x))", lambda x: x * m.tanh(tf.nn.gelu(x))),
    "elish": Published(
        "x / (1 + exp(-x)) if x >= 0 else (exp(x) - 1) / (1 + exp(-x))",
        lambda x: tf.nn.elu(x) * m.sigmoid(x),
    ),
    "gcu": Published("x * cos(x)", lambda x: x * m.cos(x), domain=(-1e4, 1e4)),
    "isru": Published("x / sqrt(1 + x^2)", lambda x: x * m.rsqrt(1 + x * x)),
    "bent_identity": Published(
        "(sqrt(x^2 + 1) - 1) / 2 + x", lambda x: (m.sqrt(x * x + 1) - 1) / 2 + x
    ),
    "smu": Published(
        "((1 + 0.25) x + (1 - 0.25) x erf(mu (1 - 0.25) x)) / 2",
        lambda x, mu: (1.25 * x + 0.75 * x * m.erf(mu * 0.75 * x)) / 2,
        {"mu": 1.0},
    ),
    "pelu": Published(
        "a / b * x if x >= 0 else a * (exp(x / b) - 1)",
        lambda x, a, b: tf.where(x >= 0, a / b * x, a * m.expm1(x / b)),
        {"a": _POSITIVE, "b": _POSITIVE},
    ),
    "srelu": Published(
        "tr + ar (x - tr) if x >= tr else tl + al (x - tl) if x <= tl else x",
        lambda x, tl, al, tr, ar: tf.where(
            x >= tr, tr + ar * (x - tr), tf.where(x <= tl, tl + al * (x - tl), x)
        ),
        {"tl": -1.0, "al": 0.2, "tr": 1.0, "ar": 0.5},
    ),
}


class _InTensorFlow:
    def __init__(self, published: Published, weights: list[Any]) -> None:
        self._function, self.weights = published.in_tensorflow, weights

    def __call__(self, x: Any) -> Any:
        return self._function(x, *(weight.value for weight in self.weights))


def _errors(report: Any) -> list[float]:
    """The worst in value and in any gradient, for float32 and then float64."""
    gradients = [quantity for quantity in report.forms if quantity.startswith(("1st", "deriv"))]
    own = (m for m in report.measurements if m.path == report.runs_on)
    near_defaults = {(m.dtype, m.quantity): m.near_defaults.ulp for m in own}
    return [
        max(near_defaults[dtype, quantity] for quantity in quantities)
        for dtype in ("float32", "float64")
        for quantities in (["value"], gradients)
    ]


def main(names: list[str]) -> int:
    plain = Row("published formulas at 2^20, against TensorFlow ops", target=3)
    xla = Row("the same, against those ops under XLA", target=1.5)
    shape = SHAPES["2^20"]
    x, g = tf.constant(draw(shape)), tf.constant(upstream(shape))
    lines = [
        "| name | value | gradient | value, float64 | gradient, float64 | ops | XLA | define, s |",
        "| --- " * 8 + "|",
    ]
    worst = 0.0
    for name in names or PUBLISHED:
        published, start = PUBLISHED[name], time.perf_counter()
        ours: Any = tfacts.define(published.formula, name, published.parameters, published.domain)
        seconds, errors = time.perf_counter() - start, _errors(ours.report)
        if published.parameters:
            ours = ours.layer()
            ours.build(shape)
        theirs = _InTensorFlow(published, getattr(ours, "weights", []))
        steps = {"tfacts": step(ours), "ops": step(theirs), "XLA": step(theirs, xla=True)}
        times = compete(name, steps, x, g)
        plain.add(name, times["ops"] / times["tfacts"], times)
        xla.add(name, times["XLA"] / times["tfacts"])
        ratios = (f"{row.cells[name]:.1f}x" for row in (plain, xla))
        cells = [name, *(f"{error:.1f}" for error in errors), *ratios, f"{seconds:.1f}"]
        lines.append(f"| {' | '.join(cells)} |")
        worst = max(worst, *errors)
    print(
        "",
        *lines,
        "",
        table([plain, xla]),
        f"\nWorst: {worst:.1f} ULP; the aim is {_AIM}.",
        sep="\n",
    )
    return int(not (plain.passes and xla.passes and worst <= _AIM))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
