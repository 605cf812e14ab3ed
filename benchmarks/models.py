"""Small models: those that TensorFlow fuses, serving, and second derivatives."""

import tempfile
from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers
from tensorflow.python.eager.context import collect_graphs

import tfacts

from .cases import draw
from .timing import Contender, Row, check_agreement, check_native, race_copies

Activation = Callable[[Any], Any]  # applies a new layer to a symbolic tensor

_COPIES = 7


def activation(library: Any, name: str) -> Activation:
    if name == "prelu":
        start = keras.initializers.Constant(0.25)
        return lambda x: library.layers.PReLU(start, shared_axes=list(range(1, len(x.shape) - 1)))(
            x
        )
    return lambda x: layers.Activation(getattr(library.activations, name))(x)


def cnn(act: Activation) -> keras.Model:
    x = images = keras.Input((32, 32, 3))
    for filters in (32, 64):
        x = act(layers.Conv2D(filters, 3, padding="same")(x))
        x = layers.MaxPooling2D()(act(layers.Conv2D(filters, 3, padding="same")(x)))
    return keras.Model(images, layers.Dense(10)(act(layers.Dense(128)(layers.Flatten()(x)))))


def transformer(act: Activation) -> keras.Model:
    tokens = keras.Input((128, 256))
    x = layers.LayerNormalization()(tokens + layers.MultiHeadAttention(4, 64)(tokens, tokens))
    x = layers.LayerNormalization()(x + layers.Dense(256)(act(layers.Dense(1024)(x))))
    return keras.Model(tokens, layers.Dense(10)(layers.GlobalAveragePooling1D()(x)))


def mlp(act: Activation, inputs: int = 32, outputs: int = 10, width: int = 64) -> keras.Model:
    x = features = keras.Input((inputs,))
    for _ in range(4):
        x = act(layers.Dense(width)(x))
    return keras.Model(features, layers.Dense(outputs)(x))


def twins(build: Callable[[Activation], keras.Model], name: str) -> dict[str, keras.Model]:
    models = {"tfacts": build(activation(tfacts, name)), "Keras": build(activation(keras, name))}
    models["tfacts"].set_weights(models["Keras"].get_weights())
    return models


def recurrent(kind: type[layers.RNN], width: int) -> keras.Model:
    return keras.Sequential([keras.Input((50, 32)), kind(width), layers.Dense(10)])


def switched_twins(build: Callable[[], keras.Model]) -> dict[str, keras.Model]:
    """Two stock models with the same weights. `accelerate` works in place, so each is built."""
    models = {"tfacts": tfacts.accelerate(build(), verbose=False), "Keras": build()}
    models["tfacts"].set_weights(models["Keras"].get_weights())
    return models


def steps(model: keras.Model, batch: int) -> dict[str, Callable[[], Any]]:
    """Keras's own compiled steps, without the data adapters around them."""
    model.compile(keras.optimizers.SGD(1e-4), keras.losses.SparseCategoricalCrossentropy(True))
    x, y = tf.constant(draw((batch, *model.input_shape[1:]))), tf.zeros(batch, tf.int32)
    return {
        "predict": partial(tf.function(model.predict_step), (x,)),
        "train": partial(tf.function(model.train_step), (x, y)),
    }


def _check_and_race(cell: str, make: Callable[[str], Contender]) -> dict[str, float]:
    copies = [{who: make(who) for who in ("tfacts", "Keras")} for _ in range(_COPIES)]
    for runs in copies:
        # As one array, since symmetry makes some gradients 0, and leaves only their rounding.
        results = {who: [np.hstack([*map(np.ravel, run())])] for who, run in runs.items()}
        check_agreement(cell, results, unit=0)
    return race_copies(copies, 31)


def cheap_in_keras() -> list[Row]:
    """Where TensorFlow fuses the activation into a product, the switch may step aside."""
    dense = Row("the switch on MLPs whose activation TensorFlow fuses, against Keras", limit=0.97)
    looped = Row("the switch on a plain LSTM and GRU, against Keras", limit=0.97)

    def measure(row: Row, name: str, build: Callable[[], keras.Model], batch: int) -> None:
        models = switched_twins(build)
        copies = [{who: steps(model, batch) for who, model in models.items()} for _ in range(3)]
        check_agreement(name, {who: [run["predict"]()] for who, run in copies[0].items()})
        for kind in ("predict", "train"):
            times = race_copies([{who: copy[who][kind] for who in copy} for copy in copies], 15)
            row.add(f"{name}, batch {batch}, {kind}", times["Keras"] / times["tfacts"], times)

    for width, batch in ((64, 32), (64, 4096), (512, 512)):
        for name in ("relu", "tanh", "sigmoid", "elu", "leaky_relu", "gelu"):
            build = partial(mlp, activation(keras, name), width=width)
            measure(dense, f"{name}, width {width}", build, batch)
    for width, batch in ((64, 32), (256, 128)):
        for kind in (layers.LSTM, layers.GRU):
            measure(looped, f"{kind.__name__} of {width}", partial(recurrent, kind, width), batch)
    return [dense, looped]


def _op_count(function: Any, x: Any) -> int:
    """In the graph that runs. The file also holds gradients, which serving never calls."""
    with collect_graphs(optimized=True) as graphs:
        function(x)
    return len(graphs[-1].node)


def serving() -> list[Row]:
    traced = Row("serving one example with an MLP by tf.function, against Keras", limit=1)
    exported = Row("the same from its SavedModel")
    ops = Row("ops that the SavedModel runs, over Keras's", limit=1, is_cost=True)
    x = tf.constant(draw((1, 32)))

    def measure(name: str, folder: str) -> None:
        models = twins(mlp, name)
        check_native(name, partial(tf.function(models["tfacts"]), x))
        times = _check_and_race(name, lambda who: partial(tf.function(models[who]), x))
        traced.add(name, times["Keras"] / times["tfacts"], times)

        loaded = []  # a function does not keep its model's variables alive

        def serve(who: str) -> Any:
            loaded.append(tf.saved_model.load(f"{folder}/{who}"))
            return loaded[-1].serve

        for who, model in models.items():
            model.export(f"{folder}/{who}", verbose=False)
        times = _check_and_race(name, lambda who: partial(serve(who), x))
        exported.add(name, times["Keras"] / times["tfacts"], times)
        ops.add(name, _op_count(serve("tfacts"), x) / _op_count(serve("Keras"), x))

    for name in ("gelu", "silu", "mish", "tanh", "sigmoid", "elu", "leaky_relu", "prelu"):
        with tempfile.TemporaryDirectory() as folder:
            measure(name, folder)
    return [traced, exported, ops]


def physics_step(model: keras.Model) -> Callable[[], Any]:
    """The gradient of the squared residual of u'' + u = 0."""
    points = tf.constant(np.linspace(-3, 3, 4096, dtype=np.float32)[:, None])

    @tf.function
    def step(x: Any) -> Any:
        with tf.GradientTape() as training:
            with tf.GradientTape() as outer:
                outer.watch(x)
                with tf.GradientTape() as inner:
                    inner.watch(x)
                    u = model(x)
                slope = inner.gradient(u, x)
            loss = tf.reduce_mean((outer.gradient(slope, x) + u) ** 2)
        return training.gradient(loss, model.trainable_weights)

    return partial(step, points)


def physics() -> list[Row]:
    smooth = Row("a physics-informed step with silu, gelu and mish, against Keras", target=1.7)
    tanh = Row("the same with tanh", limit=1)

    def measure(name: str) -> dict[str, float]:
        models = twins(partial(mlp, inputs=1, outputs=1), name)
        check_native(name, physics_step(models["tfacts"]))
        return _check_and_race(name, lambda who: physics_step(models[who]))

    for name in ("silu", "gelu", "mish", "tanh"):
        times = measure(name)
        (tanh if name == "tanh" else smooth).add(name, times["Keras"] / times["tfacts"], times)
    return [smooth, tanh]
