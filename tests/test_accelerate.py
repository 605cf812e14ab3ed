"""`accelerate` gives a faithful, independent copy that runs on native kernels."""

import functools
import gc
import types

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers
from keras_cases import CASES, graph

import tfacts
from tfacts import accelerate


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


def outputs_and_gradients(model, x):
    x = tf.constant(x)
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = model(x)
        loss = tf.reduce_sum(y * tf.reshape(tf.cos(tf.range(tf.size(y), dtype=y.dtype)), y.shape))
    return [y, *tape.gradient(loss, [x, *model.trainable_weights])]


def assert_agree(fast, model, x, tolerance=1e-5):
    results, expected = outputs_and_gradients(fast, x), outputs_and_gradients(model, x)
    largest = max(np.abs(gradient).max() for gradient in expected[1:])
    np.testing.assert_allclose(results[0], expected[0], atol=tolerance * np.abs(expected[0]).max())
    for result, wanted in zip(results[1:], expected[1:], strict=True):
        atol = tolerance * max(np.abs(wanted).max(), 0.01 * largest)
        np.testing.assert_allclose(result, wanted, atol=atol)


def assert_independent(fast, model):
    """Nothing that the copy refers to is a layer or a variable of the original."""
    forbidden = {id(one) for one in [*model._flatten_layers(), *model.variables]}
    forbidden |= {id(variable._value) for variable in model.variables}
    seen, waiting = set(), [fast]
    while waiting:
        value = waiting.pop()
        assert id(value) not in forbidden, value
        if id(value) in seen or isinstance(value, (type, types.ModuleType, tf.Graph)):
            continue
        seen.add(id(value))
        is_function = isinstance(value, types.FunctionType)
        waiting += [value.__closure__, vars(value)] if is_function else gc.get_referents(value)


def replaced(fast):
    return sorted(site.activation for site in fast.acceleration_report.replaced)


def left(fast):
    return {(site.layer, site.activation): site.reason for site in fast.acceleration_report.left}


def sample(*shape):
    return np.random.default_rng(0).normal(size=shape).astype("float32")


@pytest.mark.parametrize(
    "name, expected",
    [
        ("EfficientNetB0", {"silu": 49, "sigmoid": 16, "softmax": 1}),
        ("ConvNeXtTiny", {"gelu": 18, "softmax": 1}),
        ("MobileNetV3Small", {"relu": 23, "hard_silu": 19, "softmax": 1}),
    ],
)
def test_applications(name, expected, native_calls):
    model = getattr(keras.applications, name)(weights=None, input_shape=(32, 32, 3), classes=5)
    x = 128 + 64 * sample(4, 32, 32, 3)
    for layer in model.layers:  # without real statistics, the signal dies out within a few blocks
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.0
    model(x, training=True)
    fast = accelerate(model)
    assert {name: replaced(fast).count(name) for name in replaced(fast)} == expected
    assert not left(fast)
    with native_calls(2 * sum(expected.values())):
        assert_agree(fast, model, x, tolerance=2e-3)


def transformer():
    x = keras.Input((6, 8))
    attended = layers.MultiHeadAttention(2, 4, dropout=0.1)(x, x, use_causal_mask=True)
    h = layers.LayerNormalization()(x + attended)
    return keras.Model(x, h + layers.Dense(8)(layers.Dense(16, "gelu")(h)))


def recurrent():
    return keras.Sequential([
        keras.Input((6, 8)),
        layers.Bidirectional(layers.LSTM(3, return_sequences=True)),
        layers.TimeDistributed(layers.Dense(4, "mish")),
        layers.RNN([layers.GRUCell(3), layers.SimpleRNNCell(2)]),
    ])  # fmt: skip


def nested_and_shared():
    shared, squash = layers.Dense(8, "silu"), layers.ELU(0.5)
    inner = keras.Sequential([keras.Input((6, 8)), shared, layers.PReLU("ones"), squash])
    x = keras.Input((6, 8))
    h = inner(inner(x)) + squash(shared(x))
    h = layers.Conv1D(4, 3, activation="selu")(keras.activations.gelu(h))
    return keras.Model(x, keras.ops.softmax(layers.LeakyReLU()(layers.ReLU(0.5, 0.1)(h)), axis=1))


class Subclassed(keras.Model):
    """It has no config, and reaches its layers in every indirect way."""

    def __init__(self, first):
        super().__init__()
        self.blocks = [first, {"second": (layers.Dense(8, "softplus"),)}]
        self.act = keras.activations.tanh
        self.last = layers.Dense(3, "sigmoid")
        self.by_closure = lambda x: self.blocks[0](x)
        self.by_partial = functools.partial(self.blocks[1]["second"][0], training=False)
        self.by_graph = tf.function(self.finish)

    def finish(self, x):
        return self.last(x)

    def call(self, x):
        h = self.act(self.by_partial(self.by_closure(x)))
        return self.by_graph(keras.ops.silu(h)) if self.last.built else self.finish(h)


def subclassed():
    model = Subclassed(layers.Dense(8, tf.nn.elu))
    model(sample(2, 6, 8))
    return model


@pytest.mark.parametrize(
    "build, expected",
    [
        (transformer, "gelu softmax"),
        (recurrent, "mish sigmoid sigmoid sigmoid tanh tanh tanh tanh"),
        (nested_and_shared, "elu gelu leaky_relu prelu relu selu silu softmax"),
        (subclassed, "elu sigmoid softplus tanh"),
    ],
)
def test_each_kind_of_model(build, expected, native_calls, tmp_path):
    model, x = build(), sample(2, 6, 8)
    model.layers[-1].trainable = False
    fast = accelerate(model)
    assert type(fast) is type(model)
    assert replaced(fast) == expected.split()
    assert [w.path for w in fast.trainable_weights] == [w.path for w in model.trainable_weights]
    assert_independent(fast, model)
    with native_calls():
        assert_agree(fast, model, x)
    with native_calls(0):
        model(x)

    for source, target in [(model, fast), (fast, model)]:
        source.set_weights([weight + 0.125 for weight in source.get_weights()])
        assert not np.allclose(source(x), target(x))
        source.save_weights(tmp_path / "a.weights.h5")
        target.load_weights(tmp_path / "a.weights.h5")
        np.testing.assert_allclose(target(x), source(x), atol=1e-5)
    if build in (transformer, recurrent):  # Keras cannot reload the other two, even as they were
        fast.save(tmp_path / "fast.keras")
        loaded = keras.saving.load_model(tmp_path / "fast.keras")
        with native_calls():
            np.testing.assert_allclose(loaded(x), fast(x), atol=1e-5)


def test_every_keras_function_as_an_operation(native_calls, tmp_path):
    cases = [
        case
        for case in CASES
        if case.stock and case.name not in ("linear", "mish", "sparsemax", "hard_silu")
    ]
    x = keras.Input((4,))
    outputs = [case.stock(x) for case in cases] + [keras.ops.hard_silu(x), keras.ops.gelu(x)]
    model = keras.Model(x, layers.Concatenate()(outputs))
    fast = accelerate(model)
    assert len(replaced(fast)) == len(outputs)
    with native_calls(2 * len(outputs)):
        assert_agree(fast, model, 3 * sample(8, 4))
    fast.save(tmp_path / "fast.keras")
    with native_calls(2 * len(outputs)):
        assert_agree(keras.saving.load_model(tmp_path / "fast.keras"), model, 3 * sample(8, 4))


@pytest.mark.parametrize("name", sorted(set(dir(keras.ops)) & set(tfacts.activations.__all__)))
def test_every_function_of_keras_ops(name):
    x = keras.Input((6,))
    stock = keras.Model(x, getattr(keras.ops, name)(x, *{"threshold": (0.5, 2.0)}.get(name, ())))
    ours = accelerate(stock, verbose=False)
    batch = np.linspace(-4, 4, 12, dtype="float32").reshape(2, 6)
    assert len(ours.acceleration_report.replaced) == 1
    np.testing.assert_allclose(ours(batch), stock(batch), rtol=1e-4, atol=1e-6)


def test_training_carries_on_where_the_original_stopped(native_calls, tmp_path):
    model = keras.Sequential(
        [layers.Dense(8, "gelu"), layers.Dropout(0.5), layers.Dense(3, "softmax")]
    )
    model.build((None, 4))
    optimizer = keras.optimizers.AdamW(0.1, weight_decay=0.5)
    optimizer.exclude_from_weight_decay([model.layers[0].kernel])
    model.compile(optimizer, "sparse_categorical_crossentropy", metrics=["accuracy"])
    x, y = sample(16, 4), np.arange(16) % 3
    model.fit(x, y, verbose=0)
    fast = accelerate(model)
    assert_independent(fast, model)
    with native_calls():
        history = fast.fit(x, y, epochs=2, shuffle=False, verbose=0).history
    assert history == {
        name: pytest.approx(values, rel=1e-5)
        for name, values in model.fit(x, y, epochs=2, shuffle=False, verbose=0).history.items()
    }
    path = tf.train.Checkpoint(model=model).save(tmp_path / "checkpoint")
    fast.set_weights([0 * weight for weight in fast.get_weights()])
    tf.train.Checkpoint(model=fast).restore(path).expect_partial()
    np.testing.assert_allclose(fast(x), model(x), atol=1e-6)


def test_state_that_is_not_in_a_config(native_calls):
    words = keras.Input((3,), 2, dtype="string", name="words")
    numbers = keras.Input((2,), batch_size=2, name="numbers")
    normalise, adapted, quantised = layers.Normalization(), layers.Dense(4), layers.Dense(4, "gelu")
    normalise.adapt(sample(8, 2))
    h = layers.Embedding(4, 4, mask_zero=True)(layers.StringLookup(vocabulary=["a", "b"])(words))
    h = layers.GlobalAveragePooling1D()(h) + adapted(normalise(numbers))
    h = layers.SimpleRNN(4, stateful=True)(layers.RepeatVector(2)(h))
    model = keras.Model({"words": words, "numbers": numbers}, {"y": quantised(h)})
    adapted.enable_lora(2)
    quantised.quantize("int8")
    x = {"words": tf.constant([["a", "b", "c"], ["b", "c", "a"]]), "numbers": tf.ones([2, 2])}
    model(x)
    fast = accelerate(model)
    fast.summary()
    assert_independent(fast, model)
    with native_calls():
        np.testing.assert_allclose(fast(x)["y"], model(x)["y"], atol=1e-5)


def test_loss_scaling_carries_on(native_calls):
    model = keras.Sequential([keras.Input((4,)), layers.Dense(4, "mish", dtype="mixed_float16")])
    model.compile(keras.optimizers.LossScaleOptimizer(keras.optimizers.Adam(0.1), 4.0), "mse")
    x = sample(8, 4)
    model.train_on_batch(x, x)
    fast = accelerate(model)
    for one in (model, fast):
        one.train_on_batch(x, x)
    with native_calls():
        np.testing.assert_allclose(fast(x), model(x), atol=0.01)


def test_prelu_sums_in_float32_under_mixed_precision():
    stock = layers.PReLU(dtype="mixed_float16")
    stock.build((None, 1))
    fast = accelerate(stock)
    with tf.GradientTape() as tape:
        y = fast(-tf.ones([70_001, 1]))
    assert tape.gradient(y, fast.alpha).numpy().tolist() == [-70_001]


def test_an_unbuilt_model_builds_only_its_copy(native_calls):
    model = keras.Sequential([layers.Dense(2, "gelu"), layers.PReLU()])
    fast = accelerate(model)
    with native_calls(2):
        graph(fast)(sample(3, 4))
    assert (len(fast.weights), len(model.weights)) == (3, 0)


def test_it_says_what_it_left_and_why(capsys):
    class Shifted(layers.ReLU):
        def call(self, inputs):
            return tf.nn.elu(super().call(inputs)) + tfacts.activations.gelu(inputs)

    x = keras.Input((2, 4))
    h = layers.Lambda(lambda v: keras.activations.mish(v), name="lambda")(Shifted(name="own")(x))
    h = keras.activations.relu(h, max_value=1.0, threshold=-1.0)
    h = layers.MultiHeadAttention(1, 2, name="attention")(h, layers.Dense(4, "tanh")(h))
    model = keras.Model(x, layers.Dense(2, keras.ops.gelu, name="dense")(h))
    fast = accelerate(model)
    reasons = {(layer.partition("_")[0], name): why for (layer, name), why in left(fast).items()}
    assert reasons == {
        ("own", "relu"): "it is a subclass of ReLU",
        ("own", "elu"): "it is called inside Shifted's own code",
        ("lambda", "mish"): "it is called inside Lambda's own code",
        ("re", "relu"): "Keras computes something else there",
        ("attention", "softmax"): "without dropout, Keras's attention op computes it",
        ("dense", "gelu"): "keras.ops.gelu defaults to the tanh form; use GELU(approximate=True)",
    }
    assert "Left mish in lambda: it is called inside" in capsys.readouterr().out
    assert_agree(fast, model, sample(3, 2, 4))
    assert not replaced(accelerate(fast, verbose=False))
    assert not capsys.readouterr().out


def test_recurrent_defaults_stay_where_cudnn_could_run(monkeypatch):
    model = keras.Sequential([
        keras.Input((3, 2)),
        layers.LSTM(2, return_sequences=True, name="default"),
        layers.GRU(2, activation="softsign"),
    ])  # fmt: skip
    monkeypatch.setattr(tf.config, "get_visible_devices", lambda kind: [kind])
    fast = accelerate(model)
    assert fast.layers[0].activation is keras.activations.tanh
    assert set(left(fast)) == {("default", "tanh"), ("default", "sigmoid")}
    assert replaced(fast) == ["sigmoid", "softsign"]


def test_it_refuses_what_is_no_model():
    with pytest.raises(TypeError, match="Keras model or layer, not str"):
        accelerate("model.keras")
