"""Trains a small convolutional network on handwritten digits, with tfacts and with stock Keras."""

import statistics
import sys
import time
from typing import Any

import keras
import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import tfacts

EPOCHS, BATCH, LEAST_ACCURACY = 15, 64, 0.97


def network(library: Any) -> keras.Model:
    """`library` is tfacts or keras: the names are the same."""
    model = keras.Sequential(
        [
            keras.Input((8, 8, 1)),
            keras.layers.Conv2D(32, 3, padding="same"),
            library.layers.PReLU(shared_axes=[1, 2], name="prelu"),
            keras.layers.Conv2D(64, 3, padding="same", activation=library.activations.gelu),
            keras.layers.MaxPooling2D(),
            keras.layers.Flatten(),
            keras.layers.Dense(64, activation=library.activations.gelu),
            keras.layers.Dense(10, activation=library.activations.softmax),
        ]
    )
    model.compile(
        keras.optimizers.Adam(2e-3), "sparse_categorical_crossentropy", metrics=["accuracy"]
    )
    return model


def step_times(models: dict[str, keras.Model], images: Any, labels: Any) -> dict[str, float]:
    """Median milliseconds, with the models taking turns."""
    samples: dict[str, list[float]] = {name: [] for name in models}
    for _ in range(100):
        for name, model in models.items():
            start = time.perf_counter()
            model.train_on_batch(images, labels)
            samples[name].append(1000 * (time.perf_counter() - start))
    return {name: statistics.median(taken) for name, taken in samples.items()}


def main() -> None:
    keras.utils.set_random_seed(0)
    digits = load_digits()
    images = (digits.images[..., None] / 16).astype("float32")
    train, test, train_labels, test_labels = train_test_split(
        images, digits.target, test_size=0.25, random_state=0, stratify=digits.target
    )
    model = network(tfacts)
    model.fit(train, train_labels, batch_size=BATCH, epochs=EPOCHS, verbose=0)
    _, accuracy = model.evaluate(test, test_labels, verbose=0)
    slopes = model.get_layer("prelu").alpha.numpy().ravel()
    info = tfacts.info()
    print(f"held-out accuracy: {accuracy:.1%} on {len(test)} digits")
    print(
        f"learned slopes:    {np.array2string(slopes, 80, 2, prefix=' ' * 19, suppress_small=True)}"
    )
    print(f"instruction set:   {info.isa}")
    print(f"native calls:      {info.native_calls}")

    stock = network(keras)
    stock.set_weights(model.get_weights())
    times = step_times({"tfacts": model, "Keras": stock}, train[:256], train_labels[:256])
    print(
        f"step of 256:       {times['tfacts']:.1f} ms, and {times['Keras']:.1f} ms in stock Keras"
    )
    if accuracy < LEAST_ACCURACY:
        sys.exit(f"The accuracy is below {LEAST_ACCURACY:.0%}.")


if __name__ == "__main__":
    main()
