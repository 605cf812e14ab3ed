"""`enable`, `disable` and `accelerate`: what they reach, when, and what they leave alone."""

import gc
import pickle
import weakref
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import keras
import numpy as np
import onnx
import pytest
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

import tfacts

pytestmark = pytest.mark.each_keras

K = keras.layers
RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(8, 5, 6)).astype("float32")
Y = RANDOM.integers(3, size=8)


class Subclassed(keras.Model):
    def __init__(self, **named):
        super().__init__(**named)
        self.dense = K.Dense(3)

    def call(self, x):
        return keras.ops.mean(keras.ops.silu(self.dense(x)), axis=1)


def functional():
    x = h = keras.Input(X.shape[1:])
    h = K.MultiHeadAttention(2, 4)(h, h)
    h = keras.ops.softplus(K.Dense(8, "gelu")(h))
    h = K.Lambda(keras.activations.mish)(K.PReLU()(h))
    return keras.Model(x, K.Dense(3)(K.Flatten()(h)))


def sequential():
    return keras.Sequential([keras.Input(X.shape[1:]), K.Flatten(), K.Dense(4, "silu"), K.Dense(3)])


def compiled(build, **named):
    keras.utils.set_random_seed(0)
    model = build()
    model(X)
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), **named)
    return model


@pytest.mark.parametrize("build", [functional, sequential, Subclassed])
def test_a_model_trains_as_stock_does(build, native_calls):
    def history(model):
        losses = model.fit(X, Y, epochs=3, shuffle=False, verbose=0).history["loss"]
        return [*losses, model.evaluate(X, Y, verbose=0), *model.predict(X, verbose=0).flat]

    with native_calls(0):
        expected = history(compiled(build))
    model = compiled(build)
    with tfacts.enable(), native_calls():
        np.testing.assert_allclose(history(model), expected, atol=2e-5)


@pytest.mark.parametrize(
    "step", ["train_on_batch", "test_on_batch", "predict_on_batch", "__call__"]
)
def test_each_step_follows_the_switch(step, native_calls):
    model = compiled(sequential)
    data = (X, Y) if step.startswith("t") else (X,)
    with native_calls(0):
        getattr(model, step)(*data)
    with tfacts.enable():
        with native_calls():
            getattr(model, step)(*data)
        with tfacts.disable(), native_calls(0):
            getattr(model, step)(*data)
        assert tfacts.info().switch == "on"
    assert tfacts.info().switch == "off"


def test_a_step_is_traced_again_only_if_the_switch_has_moved_for_it():
    model = compiled(sequential)
    model.predict_on_batch(X)
    kept = model.predict_function
    with tfacts.enable():
        pass
    tfacts.accelerate(sequential(), verbose=False)
    model.predict_on_batch(X)
    assert model.predict_function is kept


def test_a_function_of_the_users_keeps_its_state(native_calls):
    model = compiled(sequential)
    off, on = (tf.function(lambda x: model(x)) for _ in range(2))
    off(X)
    with tfacts.enable():
        on(X)
        with native_calls(0):
            off(X)
    with native_calls():
        on(X)


def test_accelerate_switches_one_model_in_place(native_calls, capsys):
    model, other = compiled(functional), compiled(sequential)
    config, expected = model.get_config(), model.predict_on_batch(X)
    assert tfacts.accelerate(model) is model
    assert model.get_config() == config
    replaced = {site.activation for site in model.acceleration_report.replaced}
    assert replaced == {"softmax", "gelu", "softplus", "prelu", "mish"}
    assert capsys.readouterr().out == f"{model.acceleration_report}\n"
    with native_calls(5):
        np.testing.assert_allclose(model.predict_on_batch(X), expected, atol=1e-5)
    with native_calls(0):
        other.predict_on_batch(X)
        with tfacts.disable():
            model.predict_on_batch(X)
    with native_calls(5):
        model(X)


def test_accelerate_reaches_the_loss(native_calls):
    model = keras.Sequential([keras.Input(X.shape[1:]), K.Dense(1)])
    model.compile("sgd", lambda y, z: keras.ops.softplus(z[:, 0, 0] - y))
    with native_calls():
        tfacts.accelerate(model, verbose=False).train_on_batch(X, np.float32(Y))


def test_the_report_of_a_subclassed_model_fills_in_when_it_runs():
    model = tfacts.accelerate(Subclassed(name="own"), verbose=False)
    assert not model.acceleration_report.replaced
    model.predict_on_batch(X)
    assert model.acceleration_report.replaced == [("own", "silu", "")]


def test_the_report_says_what_was_left_and_why():
    model = keras.Sequential([keras.Input((4,)), K.Dense(4, "relu", name="first")])
    report = tfacts.accelerate(model, verbose=False).acceleration_report
    assert str(report) == "Replaced nothing.\nLeft relu in first: TensorFlow's own op is faster."


@pytest.mark.parametrize("kind", [keras.layers.PReLU, keras.layers.LayerNormalization])
def test_a_stateless_call_uses_only_the_weights_that_it_is_given(kind):
    layer, x = kind(), tf.constant([[-2.0, 1.0, -0.5]])
    layer.build(x.shape)
    given = [weight + 0.5 for weight in layer.weights]

    def call(weights, x):
        return layer.stateless_call(weights, [], x)[0]

    expected = call(given, x)
    with tfacts.enable():
        traced = tf.function(call, autograph=False).get_concrete_function(given, x)
        np.testing.assert_allclose([call(given, x), traced(given, x)], [expected] * 2, atol=1e-6)
    assert not traced.variables


def test_a_failure_in_marking_warns_and_keeps_the_ops_of_keras(monkeypatch):
    monkeypatch.setattr("tfacts.keras.activations.Region", None)
    x = tf.constant([-2.0, 1.0])
    with tfacts.enable(), pytest.warns(RuntimeWarning, match="tfacts failed.*TypeError"):
        y = tf.function(lambda x: keras.ops.softplus(x))(x)
    np.testing.assert_array_equal(y, tf.nn.softplus(x))


def test_accelerate_holds_no_model_alive():
    model = tfacts.accelerate(compiled(sequential), verbose=False)
    model.predict_on_batch(X)
    reference = weakref.ref(model)
    del model
    gc.collect()
    assert reference() is None


def test_accelerate_refuses_what_is_no_model():
    with pytest.raises(TypeError, match="must be a Keras model or layer, not str"):
        tfacts.accelerate("model.keras")


def test_threads_share_the_switch_but_not_an_accelerated_scope(native_calls):
    fast, stock = tfacts.accelerate(compiled(sequential), verbose=False), compiled(sequential)
    with ThreadPoolExecutor(4) as pool:
        with native_calls(20):
            list(pool.map(lambda model: model(X), [fast, stock] * 20))
        with tfacts.enable(), native_calls(40):
            list(pool.map(lambda model: model(X), [fast, stock] * 20))


def test_files_hold_no_word_of_tfacts(tmp_path, native_calls):
    model = tfacts.accelerate(compiled(functional), verbose=False)
    with tfacts.enable():
        model.train_on_batch(X, Y)
        model.predict_on_batch(X)
        model.save(tmp_path / "model.keras")
        model.export(tmp_path / "exported", verbose=False)
        tf.saved_model.save(model, tmp_path / "saved")
        archive = keras.export.ExportArchive()
        archive.add_endpoint("serve", lambda x: model(x), [tf.TensorSpec(X.shape)])
        archive.write_out(tmp_path / "archive", verbose=False)
    with zipfile.ZipFile(tmp_path / "model.keras") as saved:
        contents = [saved.read(name) for name in saved.namelist()]
    contents += [path.read_bytes() for path in tmp_path.glob("*/saved_model.pb")]
    contents.append(pickle.dumps(model))
    assert len(contents) == 7 and not any(b"tfacts" in content for content in contents)


def test_converters_get_stock_ops(tmp_path):
    def converted(name):
        spec = tf.TensorSpec(X.shape)  # at an unknown batch size, tf2onnx's ops vary by chance
        traced = tf.function(lambda x: model(x)).get_concrete_function(spec)
        frozen = convert_variables_to_constants_v2(traced).graph.as_graph_def()
        model.export(tmp_path / f"{name}.onnx", "onnx", False, input_signature=[spec])
        lite = tf.lite.TFLiteConverter.from_keras_model(model).convert()
        return (
            Counter(node.op for node in frozen.node),
            Counter(node.op_type for node in onnx.load(tmp_path / f"{name}.onnx").graph.node),
            [op["op_name"] for op in Interpreter(model_content=lite)._get_ops_details()],
        )

    model = compiled(sequential)
    stock = converted("stock")
    with tfacts.enable():
        assert converted("ours") == stock


def test_a_keras_that_is_laid_out_differently_is_left_alone(run_python):
    script = """
        import keras, tensorflow as tf, tfacts
        keras.layers.PReLU.call = lambda self, inputs, more=None: inputs
        tfacts.enable()
        keras.ops.gelu(tf.ones(3))
        print(tfacts.info())
    """
    finished = run_python(script)
    assert "native_calls=0" in finished.stdout
    assert "off: Keras" in finished.stdout and "arguments for keras.layers:PReLU" in finished.stdout
    assert "tfacts stays off" in finished.stderr


def test_enabling_leaves_tensorflow_free_to_be_set_up_and_works_on_replicas(run_python):
    run_python("""
        import keras, numpy as np, tensorflow as tf, tfacts
        tfacts.enable()
        (cpu,) = tf.config.list_physical_devices("CPU")
        halves = [tf.config.LogicalDeviceConfiguration()] * 2
        tf.config.set_logical_device_configuration(cpu, halves)
        x = np.random.default_rng(0).normal(size=(8, 4)).astype("float32")

        def trained(prepare):
            keras.utils.set_random_seed(0)
            with tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"]).scope():
                layers = [keras.layers.Dense(4, "gelu"), keras.layers.PReLU()]
                model = prepare(keras.Sequential([keras.Input((4,)), *layers]))
                model.compile("sgd", "mse")
            before = tfacts.info().native_calls
            model.fit(x, x, batch_size=8, shuffle=False, verbose=0)
            return tfacts.info().native_calls - before, model.get_weights()

        runs = [trained(lambda model: model)]
        tfacts.disable()
        runs += [trained(tfacts.accelerate), trained(lambda model: model)]
        assert [calls for calls, _ in runs] == [8, 8, 0], runs
        for _, weights in runs[:2]:
            for ours, stock in zip(weights, runs[2][1]):
                np.testing.assert_allclose(ours, stock, atol=1e-6)

        with tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"]).scope():  # but in no replica
            layers = [keras.layers.LayerNormalization(), keras.layers.GRU(2)]
            model = keras.Sequential([keras.Input((2, 4)), *layers])
            expected = model(x := x.reshape(4, 2, 4))
            tfacts.enable()
            np.testing.assert_allclose(tf.function(model)(x), expected, atol=1e-6)
    """)
