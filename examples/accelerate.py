"""Times a training step of a stock Keras model, and of a twin that tfacts has switched on."""

import argparse
import statistics
import time

import keras
import numpy as np

import tfacts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="use a tiny model and few steps")
    quick = parser.parse_args().quick
    build = keras.applications.MobileNetV3Small if quick else keras.applications.EfficientNetB0
    batch, side, steps = (2, 32, 2) if quick else (16, 128, 15)

    models = {}
    for name in ("Keras", "tfacts"):
        keras.utils.set_random_seed(0)
        models[name] = build(weights=None, input_shape=(side, side, 3), classes=10)
        models[name].compile("sgd", "sparse_categorical_crossentropy", run_eagerly=quick)
    tfacts.accelerate(models["tfacts"])

    random = np.random.default_rng(0)
    images = random.uniform(0, 255, (batch, side, side, 3)).astype("float32")
    labels = random.integers(10, size=batch)
    seconds: dict[str, list[float]] = {name: [] for name in models}
    for _ in range(1 + steps):
        for name, model in models.items():  # in turns, so that both meet the same load
            start = time.perf_counter()
            model.train_on_batch(images, labels)
            seconds[name].append(time.perf_counter() - start)

    for name, (first, *later) in seconds.items():
        print(
            f"{name:7}{1000 * statistics.median(later):6.0f} ms a step (the first: {first:.1f} s)"
        )
    print(f"Native calls: {tfacts.info().native_calls}")


if __name__ == "__main__":
    main()
