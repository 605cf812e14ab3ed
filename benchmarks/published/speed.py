"""Forward plus backward, against the same formula in TensorFlow ops."""

import os
from functools import partial
from typing import Any

import numpy as np
import tensorflow as tf

import tfacts
from tfacts.symbolic.language.notation import FormulaError

from ..cases import SHAPES, draw, upstream
from ..graphs import step
from ..models import mlp, physics_step
from ..report import table
from ..timing import check_agreement, check_native, race
from . import PUBLISHED, page, results
from .by_hand import ByHand
from .record import Published


def _forward_and_backward(entry: Published) -> dict[str, float]:
    shape, ours, theirs = SHAPES["2^20"], entry.define().layer(), ByHand(entry)
    x: Any = tf.constant(draw(shape))
    if len(entry.inputs) > 1:
        x = [x, tf.constant(draw(shape)[::-1])]
    for layer in (ours, theirs):
        layer(x)  # builds its weights
    steps = {"tfacts": step(ours), "ops": step(theirs), "XLA": step(theirs, xla=True)}
    g = tf.constant(upstream(shape))
    contenders = {who: partial(run, x, g) for who, run in steps.items()}
    check_native(entry.name, contenders["tfacts"])
    check_agreement(entry.name, {who: run() for who, run in contenders.items()}, unit=1e-3)
    return race(contenders)


def _physics(entry: Published) -> dict[str, float]:
    layers = {"tfacts": entry.define().layer, "by hand": partial(ByHand, entry)}
    models = {who: mlp(lambda x, new=new: new()(x), 1, 1) for who, new in layers.items()}  # type: ignore[misc]
    models["tfacts"].set_weights(models["by hand"].get_weights())
    steps = {who: physics_step(model) for who, model in models.items()}
    check_native(entry.name, steps["tfacts"])
    # As one array, since symmetry makes some gradients 0, and leaves only their rounding.
    found = {who: [np.hstack([*map(np.ravel, run())])] for who, run in steps.items()}
    check_agreement(entry.name, found, unit=0)
    return race(steps)


def _machine() -> str:
    with open("/proc/cpuinfo") as facts:
        named = (line.partition(":")[2].strip() for line in facts if line.startswith("model name"))
        model = next(named, "an unnamed processor")
    return f"{os.process_cpu_count()} cores of {model}, with {tfacts.info().isa.upper()} kernels"


def run(names: list[str]) -> int:
    tf.get_logger().setLevel("ERROR")  # TensorFlow mistakes one trace per formula for retracing
    jobs = [("speed", name, _forward_and_backward) for name in names]
    jobs += [("physics", name, _physics) for name in names if name in page.PHYSICS]
    untimed = 0
    for stage, name, measure in jobs:
        try:
            times = measure(PUBLISHED[name])
        except (AssertionError, FormulaError) as error:
            print(f"{stage:<9}{name:<18}was not timed: {error}", flush=True)
            results.save(stage, name, {"machine": _machine()})
            untimed += 1
            continue
        results.save(stage, name, {"seconds": times, "machine": _machine()})
        spelt = "  ".join(f"{who} {seconds * 1e6:,.0f}" for who, seconds in times.items())
        print(f"{stage:<9}{name:<18}microseconds: {spelt}", flush=True)
    rows = page.speed_rows(names)
    print(f"\n{table(rows)}")
    return int(untimed > 0 or not all(row.passes for row in rows))
