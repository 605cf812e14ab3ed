"""The layers, alone and in training."""

import inspect

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras_cases import (
    CASES,
    Case,
    X,
    assert_exact,
    derivatives,
    eager_and_graph,
    every_case,
    graph,
)
from tensorflow.python.ops import custom_gradient

from tfacts import activations, layers

KERAS_LAYERS = ["ELU", "LeakyReLU", "PReLU", "ReLU", "Softmax"]


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


def problem():
    x = np.random.default_rng(0).normal(size=(32, 4)).astype("float32")
    return x, (x[:, 0] * x[:, 1] > 0).astype("int32")


@every_case
def test_a_layer_computes_its_function_and_keeps_its_config(case):
    if not case.entry.layer and not case.arguments:
        case = Case(case.name, {p.name: p.default for p in case.entry.parameters})
    layer = case.layer()
    assert layer.supports_masking and layer.supports_jit
    copy = keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(layer))
    assert type(copy) is type(layer)
    assert copy.get_config() == layer.get_config()
    assert copy(keras.Input((4,))).shape == (None, case.exact(0).shape[1])
    assert_exact(case, derivatives(copy, tf.constant(X), 1))
    assert_exact(case, [copy(X.astype("float64"))])


@pytest.mark.parametrize("name", KERAS_LAYERS)
def test_keras_layers_keep_their_class_and_defaults(name):
    stock, ours = getattr(keras.layers, name)(name="a"), getattr(layers, name)(name="a")
    assert isinstance(ours, type(stock))
    assert stock.get_config().items() <= ours.get_config().items()
    np.testing.assert_allclose(ours(X), stock(X), rtol=1e-6)
    assert [(w.name, w.shape) for w in ours.weights] == [(w.name, w.shape) for w in stock.weights]
    assert inspect.signature(type(ours)).parameters.keys() == (
        inspect.signature(type(stock)).parameters.keys()
    )


def test_positional_arguments_come_in_keras_order():
    np.testing.assert_allclose(layers.ReLU(2, 0.5, 1)(X), keras.layers.ReLU(2, 0.5, 1)(X))
    np.testing.assert_allclose(activations.relu(X, 0.5, 2, 1), keras.activations.relu(X, 0.5, 2, 1))


@pytest.mark.parametrize(
    "build, error, message",
    [
        (lambda: layers.ReLU(max_value=-1), ValueError, "max_value"),
        (lambda: layers.RReLU(0.5, 0.25), ValueError, "must not exceed"),
        (lambda: layers.Softplus(beta=-1), ValueError, "`beta` must be"),
        (lambda: layers.GELU(approximate="tanh"), ValueError, "must be one of"),
        (lambda: layers.PReLU()(keras.Input((None, 3))), ValueError, "unknown length"),
        (lambda: layers.Swish(shared_axes=[2])(X), ValueError, "cannot share"),
        (lambda: layers.SwiGLU()([X, X, X]), ValueError, "not 3 tensors"),
        (lambda: layers.GLU()(keras.Input((3,))), ValueError, "odd length"),
    ],
)
def test_bad_settings(build, error, message):
    with pytest.raises(error, match=message):
        build()


def test_a_mask_passes_through():
    embedded = keras.layers.Embedding(3, 4, mask_zero=True)(np.array([[1, 2, 0]]))
    for layer, inputs in [
        (layers.Mish(), embedded),
        (layers.Snake(), embedded),
        (layers.RReLU(), embedded),
        (layers.GLU(), embedded),
        (layers.SwiGLU(), [embedded, embedded]),
    ]:
        assert layer(inputs)._keras_mask.numpy().tolist() == [[True, True, False]]


def test_softmax_takes_a_mask_as_keras_does():
    mask = np.array([[1, 0, 1, 1], [0, 0, 0, 0]], "float32")
    expected = keras.layers.Softmax()(X, mask=mask)
    np.testing.assert_allclose(layers.Softmax()(X, mask=mask), expected, rtol=1e-6)


@pytest.mark.parametrize("shared_axes", [None, 1, [1, 2], [3], (1, 2, 3)], ids=str)
def test_prelu_has_keras_weights_and_gradients(shared_axes):
    x = tf.random.normal([2, 3, 4, 5])
    found = []
    for module in (layers, keras.layers):
        start = keras.initializers.RandomUniform(-2, 3, seed=0)  # max(a*x, x) would be wrong
        layer = module.PReLU(start, shared_axes=shared_axes)
        with tf.GradientTape() as tape:
            y = layer(x)
        found.append((y, tape.gradient(y, layer.alpha)))
    for result, expected in zip(*found, strict=True):
        np.testing.assert_allclose(result, expected, rtol=1e-5, strict=True)


@pytest.mark.parametrize("layer", [layers.Swish, layers.Snake])
def test_other_learning_layers_default_to_a_value_per_channel(layer):
    def shape(**settings):
        built = layer(**settings)
        built(keras.Input((None, 3, 5)))
        return built.weights[0].shape

    assert shape() == (5,)
    assert shape(shared_axes=[1]) == (1, 3, 5)
    assert shape(shared_axes=[1, -1]) == (1, 3, 1)


def test_regularizers_and_constraints_act():
    layer = layers.Swish(0.5, keras.regularizers.L2(1.0), keras.constraints.NonNeg())
    model = keras.Sequential([keras.Input((4,)), layer])
    assert float(sum(model.losses)) == 1.0
    model.compile(keras.optimizers.SGD(10.0), "mse")
    model.train_on_batch(X, model(X))
    np.testing.assert_array_equal(layer.beta, np.zeros(4))


def classifier(module=layers, gelu=activations.gelu, softmax=activations.softmax):
    keras.utils.set_random_seed(0)
    return keras.Sequential([
        keras.Input((4,)),
        keras.layers.Dense(8, gelu),
        module.PReLU(),
        keras.layers.Dense(8, module.ELU(0.5)),
        keras.layers.Dense(2, softmax),
    ])  # fmt: skip


@pytest.mark.parametrize("mode", [{}, {"run_eagerly": True}, {"jit_compile": True}], ids=str)
def test_fit_evaluate_and_predict_follow_keras(mode, native_calls):
    x, y = problem()
    model, stock = classifier(), classifier(keras.layers, "gelu", "softmax")
    model.compile("sgd", "sparse_categorical_crossentropy", **mode)
    stock.compile("sgd", "sparse_categorical_crossentropy", run_eagerly=True)
    for run in (
        lambda one: one.fit(x, y, 8, shuffle=False, verbose=0).history["loss"],
        lambda one: one.evaluate(x, y, verbose=0),
        lambda one: one.predict(x, verbose=0),
    ):
        with native_calls(0 if mode.get("jit_compile") else None):
            result = run(model)
        np.testing.assert_allclose(result, run(stock), rtol=1e-5)


@pytest.fixture(params=["mixed_float16", "mixed_bfloat16"])
def mixed(request):
    keras.config.set_dtype_policy(request.param)
    yield request.param.removeprefix("mixed_")
    keras.config.set_dtype_policy("float32")


def test_mixed_precision_trains(mixed, native_calls):
    model = classifier()
    model.compile("adam", "sparse_categorical_crossentropy")
    assert isinstance(model.optimizer, keras.optimizers.LossScaleOptimizer) == (mixed == "float16")
    with native_calls():
        losses = model.fit(*problem(), 8, epochs=6, verbose=0).history["loss"]
    assert losses[-1] < losses[0]
    assert model(X).dtype == mixed


@pytest.mark.parametrize("run", [lambda f: f, graph, lambda f: graph(f, jit_compile=True)])
def test_mixed_precision_sums_widely_and_passes_overflow(mixed, run):
    def gradients(x, upstream):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = layer(x)
        return tape.gradient(y, [x, layer.alpha], upstream)

    layer = layers.PReLU("ones")
    layer.build((None, 1))
    x = -tf.ones([70_001, 1], mixed)
    assert run(gradients)(x, -x)[1].numpy().tolist() == [-70_001]
    for overflow in (np.inf, np.nan):
        assert not any(
            np.isfinite(tf.cast(g, "float32")).any() for g in run(gradients)(x, x * overflow)
        )


def test_an_overflow_upstream_survives_every_function():
    x = tf.constant([[-100.0, 100.0, -100.0, 100.0]], "float16")
    for case in CASES:
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = case(x)
        gradient = tape.gradient(y, x, tf.fill(y.shape, np.float16("inf")))
        assert not np.isfinite(gradient).all(), case


NEGATIVE = tf.fill([2, 4], -1.0)


@pytest.mark.parametrize("run", [lambda f: f, graph, lambda f: graph(f, jit_compile=True)])
def test_rrelu_draws_new_slopes_and_differentiates_those(run):
    layer = layers.RReLU(seed=1)
    step = run(lambda x: slopes_both_ways(lambda v: layer(v, training=True), x))
    (forward, backward), (later, _) = step(tf.fill([4000], -1.0)), step(tf.fill([4000], -1.0))
    np.testing.assert_array_equal(forward, backward)
    assert not np.array_equal(forward, later)
    np.testing.assert_allclose(
        np.quantile(forward, [0, 0.5, 1]), [1 / 8, 11 / 48, 1 / 3], atol=0.01
    )


def slopes_both_ways(function, x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    return y / x, tape.gradient(y, x)


def test_rrelu_follows_training_and_seed_as_dropout_does():
    np.testing.assert_allclose(layers.RReLU()(NEGATIVE), -11 / 48)
    first, second = (layers.RReLU(seed=3)(NEGATIVE, training=True) for _ in range(2))
    np.testing.assert_array_equal(first, second)
    first, second = (activations.rrelu(NEGATIVE, training=True, seed=3) for _ in range(2))
    np.testing.assert_array_equal(first, second)
    first, second = (activations.rrelu(NEGATIVE, training=True) for _ in range(2))
    assert not np.array_equal(first, second)
    by_tensor = graph(lambda training: activations.rrelu(NEGATIVE, training=training, seed=3))
    assert [np.ptp(by_tensor(tf.constant(flag))) > 0 for flag in (True, False)] == [True, False]


@eager_and_graph
@pytest.mark.parametrize("how", ["recompute_grad", "nested", "RematScope"])
def test_rrelu_keeps_its_slopes_when_recomputed(how, wrap):
    with keras.RematScope("full" if how == "RematScope" else None):
        layer = layers.RReLU()

    def twice(x):
        return layer(layer(x, training=True), training=True)

    function = {
        "recompute_grad": custom_gradient.recompute_grad(twice),  # as if imported before tfacts
        "nested": tf.recompute_grad(lambda x: tf.recompute_grad(twice)(twice(x))),
        "RematScope": twice,
    }[how]
    step = wrap(lambda x: slopes_both_ways(function, x))
    (forward, backward), (later, _) = step(NEGATIVE), step(NEGATIVE)
    np.testing.assert_allclose(backward, forward, rtol=1e-6)
    assert not np.array_equal(forward, later)


def test_a_learning_layer_trains_under_remat():
    with keras.RematScope("full"):
        layer = layers.PReLU()
    with tf.GradientTape() as tape:
        y = layer(NEGATIVE)
    np.testing.assert_array_equal(tape.gradient(y, layer.alpha), [-2] * 4)


def test_a_step_trains_through_its_surrogate():
    x, _ = problem()
    step = layers.BinaryStep(surrogate="sigmoid")
    model = keras.Sequential([keras.layers.Dense(1), step])
    model.compile(keras.optimizers.Adam(0.1), "mse")
    losses = model.fit(x, x[:, :1] > 0, epochs=20, verbose=0).history["loss"]
    assert losses[-1] < 0.1 < losses[0]
