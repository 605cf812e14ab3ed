"""The monitor on networks that are sick, and on networks that are not."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers
from sklearn.datasets import load_digits

import tfacts
from tfacts.callbacks import ActivationMonitor

X, Y = load_digits(return_X_y=True)
X = (X / 16).astype("float32")
LOSS = "sparse_categorical_crossentropy"


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


def classifier(*hidden):
    return keras.Sequential([keras.Input((64,)), *hidden, layers.Dense(10, "softmax", name="out")])


def stack(depth, activation, **settings):
    return classifier(
        *(layers.Dense(64, activation, name=f"d{i}", **settings) for i in range(depth))
    )


def trained(model, epochs=1, optimizer="adam", **settings):
    monitor = ActivationMonitor(X, Y, **settings)
    model.compile(optimizer, LOSS)
    model.fit(X, Y, batch_size=64, epochs=epochs, callbacks=[monitor], verbose=0)
    return monitor


def untrained(model, x=X, y=Y, loss=LOSS):
    """The reading that `fit` takes before its first step."""
    monitor = ActivationMonitor(x, y)
    model.compile("sgd", loss)
    monitor.set_model(model)
    monitor.on_epoch_begin(0)
    return monitor


def kinds(monitor, epoch=None):
    return {(problem.name, problem.kind) for problem in monitor.problems(epoch)}


def test_a_deep_sigmoid_stack_has_vanishing_gradients():
    monitor = trained(stack(20, "sigmoid"), optimizer="sgd")
    assert {(f"d{i}/sigmoid", "vanishing") for i in range(10)} <= kinds(monitor)
    assert {kind for _, kind in kinds(monitor)} == {"vanishing"}
    assert ("d19/sigmoid", "vanishing") not in kinds(monitor)
    assert all(word in monitor.report() for word in ("vanishing", "d0/sigmoid", "selu"))


def test_a_negative_bias_kills_relus():
    monitor = trained(stack(2, "relu", bias_initializer=keras.initializers.Constant(-5)))
    assert kinds(monitor) == {("d0/relu", "dead"), ("d1/relu", "dead")}
    assert all(word in monitor.report() for word in ("dead", "d1/relu", "PReLU"))


def test_oversized_weights_saturate_tanh_and_explode_relu():
    big = {
        "kernel_initializer": keras.initializers.RandomNormal(
            stddev=2, seed=keras.random.SeedGenerator(1)
        )
    }
    assert {(f"d{i}/tanh", "saturated") for i in range(3)} <= kinds(
        untrained(stack(3, "tanh", **big))
    )
    for y in (Y, None):
        assert ("d5/relu", "exploding") in kinds(untrained(stack(6, "relu", **big), y=y))
    assert ("d0/relu", "exploding") in kinds(untrained(stack(6, "relu", **big)))


def test_a_diverged_model_is_reported_and_drawn(tmp_path):
    model = stack(2, "elu")
    model.layers[1].kernel.assign(np.full((64, 64), np.nan))
    monitor = untrained(model)
    assert "d1/elu: its outputs are not finite" in monitor.report()
    monitor.plot(tmp_path / "nan.png")


def test_the_report_points_to_an_earlier_cause():
    model = stack(6, "relu", kernel_initializer=keras.initializers.RandomNormal(stddev=2))
    monitor = untrained(model)
    model.set_weights([np.zeros_like(weight) for weight in model.get_weights()])
    monitor.on_epoch_end(0)
    assert "Earlier: exploding. See report(epoch=0)" in monitor.report()


HEALTHY = {
    "relu": lambda: stack(4, "relu"),
    "gelu": lambda: stack(3, tfacts.activations.gelu),
    "tanh": lambda: stack(3, "tanh"),
    "deep selu": lambda: stack(20, "selu", kernel_initializer="lecun_normal"),
    "convolutions": lambda: classifier(
        layers.Reshape((8, 8, 1)),
        layers.Conv2D(16, 3, activation="relu"),
        layers.Conv2D(16, 3),
        layers.BatchNormalization(),
        tfacts.layers.Mish(),
        layers.GlobalAveragePooling2D(),
    ),
    "lstm": lambda: classifier(layers.Reshape((8, 8)), layers.LSTM(16)),
}


@pytest.mark.parametrize("name", HEALTHY)
def test_it_is_silent_on_healthy_networks(name, capsys):
    monitor = trained(HEALTHY[name](), epochs=4)
    assert [monitor.problems(epoch) for epoch in range(5)] == [[]] * 5
    assert monitor.report() == "No problem found at epoch 4."
    assert not capsys.readouterr().out


def test_a_confident_output_is_no_problem():
    model = keras.Sequential([keras.Input((1,)), layers.Dense(1, "sigmoid", name="out")])
    model.set_weights([np.array([[20.0]]), np.zeros(1)])
    monitor = untrained(model, np.array([[-1.0], [1.0]]), np.array([0, 1]), "binary_crossentropy")
    assert monitor.history["out/sigmoid"][0].saturated == 1
    assert not monitor.problems()


def test_the_figures_are_those_of_numpy():
    model = stack(1, "relu")
    model.layers[0].bias.assign([-50.0] * 16 + [1.0] * 48)
    x, y = X[:100], Y[:100]
    kernel, bias, out_kernel, out_bias = model.get_weights()
    hidden = np.maximum(x @ kernel + bias, 0)
    scores = np.exp(hidden @ out_kernel + out_bias)
    at_scores = scores / scores.sum(1, keepdims=True) - np.eye(10)[y]
    at_hidden = at_scores @ out_kernel.T * (hidden > 0)

    (reading,) = untrained(model, x, y).history["d0/relu"]
    assert (reading.dead, reading.saturated) == (0.25, 0)
    assert (reading.mean, reading.spread) == pytest.approx((hidden.mean(), hidden.std()), 1e-5)
    assert reading.gradient == pytest.approx(np.linalg.norm(at_hidden) / 10, 1e-5)
    assert reading.gain == pytest.approx(
        np.linalg.norm(at_hidden) / np.linalg.norm(at_scores), 1e-5
    )


def fractions(activation, value):
    """Dead and saturated, when every input has that value."""
    inputs = keras.Input((4,))
    model = keras.Model(inputs, activation(inputs) * 2)
    ((reading,),) = untrained(model, np.full((3, 4), value), None).history.values()
    return reading.dead, reading.saturated


DEAD, SATURATED, LIVE = (1, 0), (0, 1), (0, 0)


@pytest.mark.parametrize("library", [keras.activations, tfacts.activations])
@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("relu", -1, DEAD),
        ("relu", 20, LIVE),
        ("relu6", -1, DEAD),
        ("relu6", 7, SATURATED),
        ("leaky_relu", -20, LIVE),
        ("gelu", -20, DEAD),
        ("silu", -20, DEAD),
        ("elu", -20, DEAD),
        ("sigmoid", -20, SATURATED),
        ("sigmoid", 2, LIVE),
        ("hard_sigmoid", -4, SATURATED),
        ("tanh", 20, SATURATED),
        ("soft_shrink", 0.2, DEAD),
        ("glu", -20, SATURATED),
        ("softmax", 20, (None, None)),
    ],
)
def test_the_slope_decides_for_operations_and_inside_layers(library, name, value, expected):
    function = getattr(library, name)
    assert fractions(function, value) == expected
    assert fractions(layers.Activation(function), value) == expected


@pytest.mark.parametrize("library", [layers, tfacts.layers])
def test_a_layers_settings_and_weights_count(library):
    assert fractions(library.ReLU(), -1) == DEAD
    assert fractions(library.ReLU(negative_slope=0.01), -1) == LIVE
    assert fractions(library.ReLU(max_value=2.0), 3) == SATURATED
    assert fractions(library.LeakyReLU(0.0), -1) == DEAD
    assert fractions(library.PReLU(), -1) == DEAD
    assert fractions(library.PReLU(keras.initializers.Constant(0.25)), -1) == LIVE


def test_gates_surrogates_noise_and_parameters_for_each_example():
    assert fractions(tfacts.layers.ReGLU(), -1) == DEAD
    assert fractions(lambda x: tfacts.layers.ReGLU()([x, -x]), -1) == LIVE
    assert fractions(tfacts.layers.BinaryStep(), 1) == DEAD
    assert fractions(tfacts.layers.BinaryStep(surrogate="straight_through"), 1) == LIVE
    assert fractions(tfacts.layers.RReLU(), -1) == LIVE
    assert fractions(lambda x: tfacts.activations.prelu(x, x * 0), -1) == DEAD


def test_a_users_formula_is_judged_by_its_own_slope():
    lisht = tfacts.define("x*tanh(x)", name="mine")
    assert fractions(lisht, 0) == DEAD
    assert fractions(lisht.layer(), -20) == LIVE
    assert list(untrained(stack(1, lisht)).history) == ["d0/mine", "out/softmax"]


class Calling(keras.Model):
    def __init__(self, function, *arguments):
        super().__init__()
        self.function, self.arguments = function, arguments

    def call(self, x):
        return self.function(x, *self.arguments)


def test_every_function_of_keras_is_seen_once():
    for name in set(tfacts.activations.__all__) & set(dir(keras.activations)) - {"linear"}:
        function = getattr(keras.activations, name)
        model = Calling(function, *(0.5, 0.0) * (name == "threshold"))
        model(X[:1])
        assert list(untrained(model, y=None).history) == [function.__name__]


class Subclassed(keras.Model):
    def __init__(self):
        super().__init__()
        self.inner = keras.Sequential([layers.Dense(8, layers.ELU(name="e"), name="a")], name="in")
        self.shared = layers.ReLU(name="shared")
        self.out = layers.Dense(10, name="out")

    def call(self, x):
        x = self.shared(self.inner(self.shared(x)))
        for function in (keras.activations.tanh, keras.ops.tanh, tf.nn.silu, self.compiled_part):
            x = function(x)
        return tfacts.activations.softmax(self.out(x))

    @tf.function
    def compiled_part(self, x):
        return tfacts.activations.mish(x)


def test_a_subclassed_model_with_nested_and_shared_layers():
    before = tfacts.info().native_calls
    history = trained(Subclassed()).history
    assert list(history) == [
        *("shared/relu", "in/a/e/elu", "shared/relu#2"),
        *("tanh", "tanh#2", "silu", "mish", "softmax"),
    ]
    assert all(r.epoch == 1 and r.gradient > 0 for (r,) in history.values())
    assert tfacts.info().native_calls > before


def test_time_steps_share_a_reading():
    cells = [layers.GRUCell(4, name="a"), layers.SimpleRNNCell(3, name="b")]
    model = classifier(
        layers.Reshape((8, 8)),
        layers.TimeDistributed(layers.PReLU(name="p"), name="each"),
        layers.RNN(layers.StackedRNNCells(cells, name="cells"), name="rnn"),
    )
    inner = [f"rnn/cells/{name}" for name in ("a/sigmoid", "a/sigmoid#2", "a/tanh", "b/tanh")]
    assert list(untrained(model).history) == ["each/p/prelu", *inner, "out/softmax"]


def test_units_are_channels_in_either_layout():
    x = np.ones((2, 4, 3))
    x[:, 0] = -1
    for layout, fraction in (("channels_first", 0.25), ("channels_last", 0)):
        model = keras.Sequential([keras.Input((4, 3)), layers.ReLU(name="r")])
        model.layers[0].data_format = layout
        assert untrained(model, x, None).history["r/relu"][0].dead == fraction


def test_named_inputs_and_outputs_in_mixed_precision():
    inputs = {name: keras.Input((64,), name=name) for name in "ab"}
    hidden = layers.PReLU(dtype="mixed_float16", name="p")(inputs["a"] - inputs["b"])
    outputs = {name: layers.Dense(10, "softmax", name=f"to_{name}")(hidden) for name in "uv"}
    monitor = untrained(
        keras.Model(inputs, outputs), {"a": X, "b": X + 1}, {"u": Y, "v": Y}, {"u": LOSS, "v": LOSS}
    )
    assert kinds(monitor) == {("p/prelu", "dead")}


class Noise(layers.Layer):
    def call(self, x):
        return x + 0.1 * tf.random.normal(tf.shape(x))


@pytest.mark.parametrize("is_built", [True, False])
def test_training_is_bit_identical(is_built):
    def outcome(callbacks):
        keras.utils.set_random_seed(3)
        model = keras.Sequential(
            [
                *[keras.Input((64,))] * is_built,
                layers.Dense(16, tfacts.activations.gelu, activity_regularizer="l2"),
                layers.BatchNormalization(),
                layers.Dropout(0.3),
                tfacts.layers.RReLU(),
                Noise(),
                layers.Dense(10, "softmax"),
            ]
        )
        model.compile("adam", LOSS, metrics=["accuracy"])
        logs = model.fit(X, Y, batch_size=256, epochs=3, callbacks=callbacks, verbose=0).history
        return logs, [v.numpy().tobytes() for v in model.variables + model.optimizer.variables]

    monitor = ActivationMonitor(X, Y)
    assert outcome([monitor]) == outcome([])
    assert len(monitor.history) == 3


def test_an_error_in_the_model_removes_every_hook():
    model = stack(1, tf.sin)
    before = tf.nn.relu, dict(vars(model.layers[0]))
    model.layers[1].activation = lambda x: 1 / 0
    with pytest.raises(ZeroDivisionError):
        untrained(model)
    assert tf.nn.relu is before[0] and model.layers[0].activation is tf.sin
    assert vars(model.layers[0]).keys() == before[1].keys()
    assert not tf.config.functions_run_eagerly()


def test_a_hand_written_activation_is_judged_by_its_own_slope():
    def ramp(x):
        return tf.maximum(keras.ops.tanh(x) * tf.abs(x), 0)

    assert fractions(layers.Activation(ramp), -1) == DEAD
    assert fractions(layers.Activation(ramp), 1) == LIVE
    assert fractions(layers.Activation(lambda x: x / (1 + x * x) ** 0.5), 50) == SATURATED
    normalised = layers.Activation(lambda x: x * x / tf.reduce_sum(x * x, -1, keepdims=True))
    assert fractions(normalised, 1) == (None, None)
    assert list(untrained(stack(1, ramp)).history) == ["d0/ramp", "out/softmax"]
    assert list(untrained(stack(1, tf.nn.elu)).history) == ["d0/elu", "out/softmax"]


def test_a_loop_of_ones_own_reads_what_fit_does():
    model = stack(1, "relu")
    with pytest.raises(ValueError, match="need a loss"):
        ActivationMonitor(X, Y).record(model)
    monitor = ActivationMonitor(X, Y, loss=keras.losses.sparse_categorical_crossentropy)
    monitor.record(model)
    (in_fit,) = untrained(model).history["d0/relu"]
    assert monitor.history["d0/relu"][0].gradient == pytest.approx(in_fit.gradient, 1e-5)
    model.layers[0].bias.assign([-50.0] * 64)
    monitor.record(model)
    assert (kinds(monitor, 0), kinds(monitor, 1)) == (set(), {("d0/relu", "dead")})


def test_epochs_that_are_read_and_drawn(tmp_path):
    model = stack(1, "relu")
    monitor = trained(model, epochs=3, every=2)

    def epochs_after(**settings):
        model.fit(X[:64], Y[:64], batch_size=64, callbacks=[monitor], verbose=0, **settings)
        return [reading.epoch for reading in monitor.history["d0/relu"]]

    assert epochs_after(initial_epoch=3, epochs=4) == [0, 2, 3, 4]
    figure = monitor.plot(tmp_path / "history.png")
    assert (tmp_path / "history.png").read_bytes().startswith(b"\x89PNG")
    drawn = figure.axes[4].images[0].get_array()
    assert drawn.tolist() == [[r.gradient for r in past] for past in monitor.history.values()]
    assert epochs_after(epochs=1) == [0, 1]
    with pytest.raises(ValueError, match="epoch 4 has no reading"):
        monitor.report(4)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ActivationMonitor(None), TypeError, "not NoneType"),
        (lambda: ActivationMonitor(tf.data.Dataset.range(3)), TypeError, "take a batch"),
        (lambda: ActivationMonitor(X, Y[:5]), ValueError, r"\[5, 1797\]"),
        (lambda: ActivationMonitor(X[:0]), ValueError, "above 0"),
        (lambda: ActivationMonitor(X, every=0), ValueError, "`every`"),
        (lambda: ActivationMonitor(X).report(), RuntimeError, "no readings yet"),
    ],
)
def test_misuse_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
