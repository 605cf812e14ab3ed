"""What ActivationMonitor adds to an epoch at its defaults: `python -m benchmarks.monitor`."""

import statistics
import time
from typing import Any

import keras
import numpy as np
from keras import layers

from tfacts.callbacks import ActivationMonitor

EXAMPLES, BATCH, EPOCHS = 60_000, 128, 4  # an epoch of MNIST's size
LIMIT = 0.05

MODELS = {
    "3 dense layers of 256": lambda: [
        layers.Flatten(),
        *(layers.Dense(256, "relu") for _ in range(3)),
    ],
    "20 dense layers of 64": lambda: [
        layers.Flatten(),
        *(layers.Dense(64, "selu", kernel_initializer="lecun_normal") for _ in range(20)),
    ],
    "2 convolutions": lambda: [
        layers.Conv2D(16, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Conv2D(32, 3, activation="relu"),
        layers.MaxPooling2D(),
        layers.Flatten(),
    ],
    "an LSTM of 64": lambda: [layers.Reshape((28, 28)), layers.LSTM(64)],
}


class Stopwatch(keras.callbacks.Callback):
    def __init__(self) -> None:
        super().__init__()
        self.times: list[float] = []

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self.times.append(time.perf_counter())


def measure(hidden: list[keras.Layer], x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The median seconds of an epoch's training and of its reading, after the first epoch."""
    model = keras.Sequential([keras.Input(x.shape[1:]), *hidden, layers.Dense(10, "softmax")])
    model.compile("adam", "sparse_categorical_crossentropy")
    before, after = Stopwatch(), Stopwatch()
    callbacks = [before, ActivationMonitor(x, y), after]
    model.fit(x, y, batch_size=BATCH, epochs=EPOCHS, callbacks=callbacks, verbose=0)
    training = np.subtract(before.times[1:], after.times[:-1])
    reading = np.subtract(after.times[1:], before.times[1:])
    return statistics.median(training), statistics.median(reading)


def main() -> int:
    keras.utils.set_random_seed(0)
    x = np.random.default_rng(0).random((EXAMPLES, 28, 28, 1), np.float32)
    y = np.arange(EXAMPLES) % 10
    print("| model | epoch, s | reading, ms | added |\n| --- | --- | --- | --- |")
    worst = 0.0
    for name, hidden in MODELS.items():
        training, reading = measure(hidden(), x, y)
        worst = max(worst, reading / training)
        print(f"| {name} | {training:.1f} | {reading * 1e3:.0f} | {reading / training:.1%} |")
    return int(worst >= LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
