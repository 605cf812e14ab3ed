"""Four networks that learn the digits badly or not at all: the diagnosis of each, and its cure."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import tfacts
from tfacts.activations import relu, selu, sigmoid, tanh
from tfacts.callbacks import ActivationMonitor


def network(depth: int, activation: Any, **settings: Any) -> keras.Model:
    """`activation` is a function, or makes a layer."""
    hidden = []
    for index in range(1, depth + 1):
        own = activation() if isinstance(activation, partial) else activation
        hidden.append(keras.layers.Dense(64, own, name=f"hidden_{index}", **settings))
    output = keras.layers.Dense(10, tfacts.activations.softmax, name="output")
    return keras.Sequential([keras.Input((64,)), *hidden, output])


def oversized(shape: Sequence[int], dtype: str | None = None) -> Any:
    return keras.random.normal(shape, stddev=2.0, dtype=dtype)


NEGATIVE = keras.initializers.Constant(-5.0)
PRELU = partial(tfacts.layers.PReLU, keras.initializers.Constant(0.25), name="leak")

# For each problem: the sick network, then the cured one.
CASES: dict[str, dict[str, Callable[[], keras.Model]]] = {
    "dead": {
        "ReLU with a bias of -5": lambda: network(1, relu, bias_initializer=NEGATIVE),
        "PReLU with the same bias": lambda: network(1, PRELU, bias_initializer=NEGATIVE),
    },
    "vanishing": {
        "20 sigmoid layers": lambda: network(20, sigmoid),
        "20 SELU layers": lambda: network(20, selu, kernel_initializer="lecun_normal"),
    },
    "saturated": {
        "tanh with oversized weights": lambda: network(6, tanh, kernel_initializer=oversized),
        "tanh with Glorot's weights": lambda: network(6, tanh),
    },
    "exploding": {
        "ReLU with oversized weights": lambda: network(12, relu, kernel_initializer=oversized),
        "ReLU with He's weights": lambda: network(12, relu, kernel_initializer="he_normal"),
    },
}


def train(model: keras.Model, epochs: int) -> tuple[ActivationMonitor, float]:
    """The monitor, and the accuracy on digits that were held out."""
    pixels, labels = load_digits(return_X_y=True)
    x, x_test, y, y_test = train_test_split(pixels / 16, labels, random_state=0)
    monitor = ActivationMonitor(x, y)
    model.compile(keras.optimizers.Adam(1e-3), "sparse_categorical_crossentropy")
    model.fit(x, y, epochs=epochs, callbacks=[monitor], verbose=0)
    return monitor, float(np.mean(np.argmax(model(x_test), axis=1) == y_test))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="train for 4 epochs, not 20")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="draw each history there")
    arguments = parser.parse_args(argv)
    for problem, networks in CASES.items():
        for state, (title, build) in zip(("sick", "cured"), networks.items(), strict=True):
            keras.utils.set_random_seed(0)
            monitor, accuracy = train(build(), 4 if arguments.quick else 20)
            print(f"== {problem}, {state}: {title}. Accuracy {accuracy:.0%}\n{monitor.report()}\n")
            if arguments.plots:
                arguments.plots.mkdir(parents=True, exist_ok=True)
                monitor.plot(arguments.plots / f"{problem}-{state}.png")


if __name__ == "__main__":
    main()
