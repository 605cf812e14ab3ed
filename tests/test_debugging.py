"""TensorFlow's and Keras's ways of finding a mistake work as they do on stock ops."""

import warnings

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras_cases import CASES, Case, X, assert_exact, derivatives, eager_and_graph, graph

import tfacts
from tfacts import activations

MASK = np.array([[True, False, True, True], [False] * 4])


@pytest.fixture
def checked():
    tf.debugging.enable_check_numerics()
    yield
    tf.debugging.disable_check_numerics()


@eager_and_graph
def test_sound_input_raises_no_alarm(checked, wrap, native_calls):
    cases = [*CASES, Case("relu", {"negative_slope": 0.25})]
    with native_calls():
        results = wrap(lambda x: [derivatives(case, x, 1) for case in cases])(tf.constant(X))
    for case, result in zip(CASES, results, strict=False):
        assert_exact(case, result)


@eager_and_graph
@pytest.mark.parametrize("name", ["softmax", "snake", "gelu"])
def test_higher_derivatives_raise_no_alarm(checked, wrap, name):
    case = Case(name)
    assert_exact(case, wrap(lambda x: derivatives(case, x, 2))(tf.constant(X)))


@eager_and_graph
def test_an_infinity_that_tfacts_supplies_raises_no_alarm(checked, wrap):
    """The tape is outside, so the graph also returns the operands that its gradient needs."""
    pairs = [
        (lambda x: activations.relu(x, 0.25), lambda x: tf.nn.leaky_relu(x, 0.25)),
        (lambda x: activations.softmax(x, mask=MASK), lambda x: keras.layers.Softmax()(x, MASK)),
        (
            lambda x: activations.softmax(tf.RaggedTensor.from_tensor(x, [4, 2])).to_tensor(),
            lambda x: keras.layers.Softmax()(x, tf.sequence_mask([4, 2])),
        ),
    ]
    for ours, stock in pairs:
        got, wanted = (derivatives(f, tf.constant(X), 1) for f in (wrap(ours), stock))
        np.testing.assert_allclose(got, wanted, rtol=1e-4, atol=1e-7)


@eager_and_graph
def test_an_overflow_raises_an_alarm_that_names_the_function(checked, wrap):
    with pytest.raises(tf.errors.InvalidArgumentError, match="tfacts Exponential"):
        wrap(activations.exponential)(tf.constant([100.0]))

    def gradient(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = activations.exponential(x)
        return tape.gradient(y, x, tf.constant([1e30]))

    with pytest.raises(tf.errors.InvalidArgumentError, match="tfacts Exponential gradient"):
        wrap(gradient)(tf.constant([80.0]))


def test_softmax_of_one_score_warns_as_in_keras():
    for softmax in (keras.activations.softmax, activations.softmax, tfacts.layers.Softmax()):
        with pytest.warns(UserWarning, match="size 1"):
            softmax(np.ones((2, 1), "float32"))
    with warnings.catch_warnings(action="error"):
        activations.softmax(np.ones((1, 2), "float32"))


def test_autograph_has_nothing_to_say_about_a_defined_function(caplog):
    defined = tfacts.define("x * sigmoid(x)")

    def caller(x):
        return defined(x)

    for function in (defined, caller, defined.layer()):
        assert_exact(Case("silu"), [tf.function(function)(X)])
    assert not caplog.records


def test_an_eager_call_runs_on_the_device_of_its_scope(run_python):
    run_python("""
        import tensorflow as tf, tfacts
        cpu = tf.config.list_physical_devices("CPU")[0]
        two = [tf.config.LogicalDeviceConfiguration()] * 2
        tf.config.set_logical_device_configuration(cpu, two)
        x, A = tf.ones(4), tfacts.activations
        for device in ("CPU:1", "CPU:0"):
            for function in (A.gelu, A.softmax, A.swiglu, lambda x: A.elu(x, 2.0)):
                before = tfacts.info().native_calls
                with tf.device(device), tf.GradientTape() as tape:
                    tape.watch(x)
                    y = function(x)
                    slope = tape.gradient(y, x)
                assert y.device.endswith(device) and slope.device.endswith(device)
                assert tfacts.info().native_calls == before + 2
    """)


def test_an_imported_graph_has_its_own_gradients(tmp_path, run_python):
    """The other process has custom gradients of its own, which TensorFlow numbers alike."""
    cases = [Case("gelu"), Case("swiglu"), Case("softmax"), Case("silu", {"beta": 1.5})]
    cases += [Case("binary_step", {"surrogate": "sigmoid"})]
    with tf.Graph().as_default() as first:
        x = tf.constant(X, name="x")
        for j, case in enumerate(cases):
            tf.identity(case(x), name=f"y{j}")
    (tmp_path / "graph.pb").write_bytes(first.as_graph_def().SerializeToString())
    script = """
        import pathlib, sys, numpy as np, tensorflow as tf, tfacts
        sys.path.insert(0, sys.argv[2])
        from keras_cases import UPSTREAM
        folder = pathlib.Path(sys.argv[1])
        with tf.Graph().as_default(), tf.compat.v1.Session() as session:
            for _ in range(20):
                tfacts.activations.tanh(tf.ones(2))
            saved = tf.compat.v1.GraphDef.FromString((folder / "graph.pb").read_bytes())
            names = ["x:0", *(f"y{j}:0" for j in range(5))]
            x, *outputs = tf.import_graph_def(saved, return_elements=names)
            slopes = [tf.gradients(y, x, UPSTREAM[:, : y.shape[1]])[0] for y in outputs]
            np.save(folder / "slopes.npy", session.run(slopes))
    """
    run_python(script, tmp_path, __file__.rpartition("/")[0])
    for case, slope in zip(cases, np.load(tmp_path / "slopes.npy"), strict=True):
        np.testing.assert_allclose(slope, case.exact(1), rtol=2e-5, atol=1e-6)


@pytest.mark.parametrize("surrogate", ["sigmoid", "straight_through"])
@pytest.mark.parametrize("threshold", [0.0, 0.625])
def test_a_surrogate_gradient_survives_vectorized_map(surrogate, threshold):
    case = Case("binary_step", {"surrogate": surrogate, "threshold": threshold})
    mapped = graph(lambda x: derivatives(lambda v: tf.vectorized_map(case, v), x, 2))
    assert_exact(case, mapped(tf.constant(X)))
