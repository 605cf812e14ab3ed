"""What tfacts costs besides arithmetic: memory, importing and tracing."""

from __future__ import annotations

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

import tfacts

from . import models
from .cases import cases, draw, has_kernel
from .timing import Row

_IMPORT = """
import time, tensorflow, keras
start = time.perf_counter()
import tfacts
print(time.perf_counter() - start)
"""


def _allocated(figure: str) -> int:
    return int(tf.config.experimental.get_memory_info("CPU:0")[figure])


def _peaks(steps: dict[str, Callable[[], Any]]) -> dict[str, float]:
    """The steps take turns, since a peak depends on the allocator's state and on the ops' order."""
    peaks: dict[str, list[int]] = {who: [] for who in steps}
    for _ in range(21):
        for who, step in steps.items():
            tf.config.experimental.reset_memory_stats("CPU:0")
            before = _allocated("current")
            step()
            peaks[who].append(_allocated("peak") - before)
    return {who: statistics.median(found) for who, found in peaks.items()}


def memory() -> list[Row]:
    held = Row("tensors that a tape holds for an activation", limit=1.01, is_cost=True)
    source = tf.constant(draw((1024, 1024)))
    for case in cases():
        if has_kernel(case) and case.name != "linear":  # which returns its input
            before = _allocated("current")
            with tf.GradientTape() as tape:
                tape.watch(source)
                # The gradient of a negation needs neither its input nor its output.
                last = -getattr(tfacts.activations, case.function)(-source, **case.arguments)
            kept = _allocated("current") - before - last.numpy().nbytes
            held.add(case.name, kept / source.numpy().nbytes)
            del tape, last

    peak = Row("a training step's peak memory, over Keras's", limit=1, is_cost=True)
    for build, batch in ((models.cnn, 32), (models.transformer, 16)):
        for name in ("gelu", "silu", "mish", "prelu", "tanh"):
            twins = models.twins(build, name)
            peaks = _peaks({who: models.steps(m, batch)["train"] for who, m in twins.items()})
            peak.add(f"{build.__name__}, {name}", peaks["tfacts"] / peaks["Keras"])
            print(f"  {build.__name__}, {name}: bytes {peaks}")
    return [held, peak]


def _first_step(library: Any) -> float:
    step = models.steps(models.efficientnet(models.activation(library, "silu")), 8)["train"]
    start = time.perf_counter()
    step()
    return time.perf_counter() - start


def startup() -> list[Row]:
    importing = Row("seconds to import tfacts after TensorFlow", limit=0.3, is_cost=True)
    command = [sys.executable, "-c", _IMPORT]
    runs = [
        float(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(3)
    ]
    importing.add("import", statistics.median(runs))

    tracing = Row("EfficientNetB0's first step, time over Keras's", limit=1.2, is_cost=True)
    ours, theirs = zip(*((_first_step(tfacts), _first_step(keras)) for _ in range(3)), strict=True)
    times = {"tfacts": statistics.median(ours), "Keras": statistics.median(theirs)}
    tracing.add("train", times["tfacts"] / times["Keras"], times)
    return [importing, tracing]
