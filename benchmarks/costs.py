"""What tfacts costs besides arithmetic: memory and importing."""

import statistics
import subprocess
import sys
from functools import partial

import keras
import tensorflow as tf

import tfacts

from . import models
from .cases import cases, draw
from .memory import peaks
from .timing import Row, check_native

_PEAK_ROUNDS = 21
_IMPORT = """
import time, tensorflow, keras
start = time.perf_counter()
import tfacts
print(time.perf_counter() - start)
"""


def _allocated() -> int:
    return int(tf.config.experimental.get_memory_info("CPU:0")["current"])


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
    tanh = Row("the same with `tfacts.activations.tanh`, which also holds its input", is_cost=True)

    def measure(
        row: Row, cell: str, twins: dict[str, keras.Model], batch: int, native: bool = True
    ) -> None:
        steps = {who: models.steps(model, batch)["train"] for who, model in twins.items()}
        if native:
            check_native(cell, steps["tfacts"])
        for step in steps.values():
            step()  # the first call also allocates the optimizer's state
        found = peaks(steps, _PEAK_ROUNDS)
        row.add(cell, found["tfacts"] / found["Keras"])
        print(f"  {cell}: bytes {found}")

    for build, batch in ((models.cnn, 32), (models.transformer, 16)):
        for name in ("gelu", "silu", "mish", "prelu"):
            measure(peak, f"{build.__name__}, {name}", models.twins(build, name), batch)
    for kind in (keras.layers.LSTM, keras.layers.GRU, keras.layers.SimpleRNN):
        twins = models.switched_twins(partial(models.recurrent, kind, 256))
        measure(peak, kind.__name__, twins, 256, native=False)  # the switch may step aside
    measure(tanh, "mlp", models.twins(models.mlp, "tanh"), 4096)
    return [held, peak, tanh]


def startup() -> list[Row]:
    importing = Row("seconds to import tfacts after TensorFlow", limit=0.3, is_cost=True)
    command = [sys.executable, "-c", _IMPORT]
    runs = [
        float(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(3)
    ]
    importing.add("import", statistics.median(runs))
    return [importing]
