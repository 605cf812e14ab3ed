"""What tfacts costs besides arithmetic: memory, importing and tracing."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf
from tensorflow.tsl.profiler.protobuf.xplane_pb2 import XSpace

import tfacts

from . import models
from .cases import cases, draw
from .timing import Row, check_native

_SIGNS = {"MemoryAllocation": 1, "MemoryDeallocation": -1}
_IMPORT = """
import time, tensorflow, keras
start = time.perf_counter()
import tfacts
print(time.perf_counter() - start)
"""


def _allocated() -> int:
    return int(tf.config.experimental.get_memory_info("CPU:0")["current"])


def _requests(trace: bytes) -> Iterator[tuple[int, int]]:
    """When each tensor was allocated or freed, and the change in bytes."""
    for plane in XSpace.FromString(trace).planes:
        for line in plane.lines:
            for event in line.events:
                sign = _SIGNS.get(plane.event_metadata[event.metadata_id].name)
                for stat in event.stats if sign else ():
                    if plane.stat_metadata[stat.metadata_id].name == "requested_bytes":
                        size = getattr(stat, stat.WhichOneof("value"))
                        yield line.timestamp_ns * 1000 + event.offset_ps, sign * size


def _peak(step: Callable[[], Any]) -> int:
    """Of the bytes asked for. The allocator's own count adds whatever it rounds up to."""
    with tempfile.TemporaryDirectory() as folder:
        with tf.profiler.experimental.Profile(folder):
            step()
        trace = next(Path(folder).rglob("*.xplane.pb")).read_bytes()
    return max(accumulate(change for _, change in sorted(_requests(trace))))


def _peaks(steps: dict[str, Callable[[], Any]]) -> dict[str, float]:
    """Medians, since a peak depends on the order in which the ops happen to run."""
    rounds = [{who: _peak(step) for who, step in steps.items()} for _ in range(21)]
    return {who: statistics.median(peaks[who] for peaks in rounds) for who in steps}


def memory() -> list[Row]:
    held = Row("tensors that a tape holds for an activation", limit=1.01, is_cost=True)
    source = tf.constant(draw((1024, 1024)))
    for case in cases():
        if case.name != "linear":  # which returns its input
            function = partial(getattr(tfacts.activations, case.function), **case.arguments)
            check_native(case.name, partial(function, source))
            before = _allocated()
            with tf.GradientTape() as tape:
                tape.watch(source)
                # The gradient of a negation needs neither its input nor its output.
                last = -function(-source)
            kept = _allocated() - before - last.numpy().nbytes
            held.add(case.name, kept / source.numpy().nbytes)
            del tape, last

    peak = Row("a training step's peak memory, over Keras's", limit=1, is_cost=True)

    def measure(cell: str, twins: dict[str, keras.Model], batch: int) -> None:
        steps = {who: models.steps(model, batch)["train"] for who, model in twins.items()}
        check_native(cell, steps["tfacts"])
        peaks = _peaks(steps)
        peak.add(cell, peaks["tfacts"] / peaks["Keras"])
        print(f"  {cell}: bytes {peaks}")

    for build, batch in ((models.cnn, 32), (models.transformer, 16)):
        for name in ("gelu", "silu", "mish", "prelu", "tanh"):
            measure(f"{build.__name__}, {name}", models.twins(build, name), batch)
    for kind in (keras.layers.LSTM, keras.layers.GRU, keras.layers.SimpleRNN):
        measure(kind.__name__, models.recurrent_twins(kind, 256), 256)
    for batch in (4096, 16384):  # either side of the size from which a value is made again
        measure(f"mlp, tanh, batch {batch}", models.twins(models.mlp, "tanh"), batch)
    return [held, peak]


def _first_step(library: Any) -> float:
    step = models.steps(models.efficientnet(models.activation(library, "silu")), 8)["train"]
    start = time.perf_counter()
    step()
    elapsed = time.perf_counter() - start
    if library is tfacts:
        check_native("the first step", step)
    return elapsed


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
