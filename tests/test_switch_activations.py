"""Under the switch, each of Keras's activations runs a kernel and gives Keras's results."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from rewritten import run_and_list, with_gradients

import tfacts
from tfacts.keras.report import collecting

pytestmark = pytest.mark.each_keras

A, K = keras.activations, keras.layers
KINKS = [0.0, 0.25, 0.5, 1.0, 2.0, 3.0, 6.0]
X = np.float32([[*KINKS, 0.1, 1.7, 4.5], [*np.negative(KINKS), -0.1, -1.7, -4.5]] * 2)
UPSTREAM = np.random.default_rng(0).normal(size=X.shape).astype("float32")

OWN_OP_IN_GRAPHS = ("relu", "relu6")
DEFAULTS = """celu elu exponential gelu glu hard_shrink hard_sigmoid hard_silu hard_tanh leaky_relu
log_sigmoid log_softmax mish relu relu6 selu sigmoid silu soft_shrink softmax softplus softsign
sparse_plus sparse_sigmoid squareplus tanh tanh_shrink"""
CALLS = {name: getattr(A, name) for name in DEFAULTS.split()} | {
    "tanh gelu": lambda x: keras.ops.gelu(x),
    "elu with alpha": lambda x: A.elu(x, alpha=0.3),
    "celu with alpha": lambda x: A.celu(x, 2.0),
    "steep leaky_relu": lambda x: A.leaky_relu(x, 3),
    "relu with everything": lambda x: A.relu(x, 0.1, 3.0, 0.25),
    "relu with a ceiling": lambda x: A.relu(x, max_value=2),
    "threshold": lambda x: A.threshold(x, 0.5, -1.0),
    "soft_shrink by 2": lambda x: A.soft_shrink(x, 2),
    "squareplus with b": lambda x: A.squareplus(x, b=1),
    "softmax of columns": lambda x: A.softmax(x, axis=0),
    "softmax of two axes": lambda x: keras.ops.softmax(x, axis=(0, 1)),
    "glu of columns": lambda x: A.glu(x, axis=0),
}


def arguments(function, dtype="float32"):
    x = tf.cast(X, dtype)
    rows, columns = function(x).shape
    return tf.cast(UPSTREAM[:rows, :columns], dtype), x


def assert_same(ours, stock, tolerance=1e-5):
    for a, b in zip(ours, stock, strict=True):
        assert a.dtype == b.dtype
        np.testing.assert_allclose(np.float64(a), np.float64(b), rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("name", CALLS)
def test_values_and_slopes_in_a_graph(name):
    both, given = with_gradients(CALLS[name]), arguments(CALLS[name])
    with tfacts.enable():
        results, ops = run_and_list(both, *given)
    assert ops["TfactsForward"] == (name not in OWN_OP_IN_GRAPHS)
    assert not {"Erfc", "Softmax", "Sigmoid", "Tanh", "Softplus", "Pow"} & set(ops)
    assert_same(results, both(*given))


def test_values_in_a_graph_without_gradients():
    """The optimiser fuses and simplifies more when nothing else reads the ops."""

    def each(x):
        return [function(tf.sinh(tf.sin(x + j))) for j, function in enumerate(CALLS.values())]

    with tfacts.enable():
        results, ops = run_and_list(each, tf.constant(X))
    assert ops["TfactsForward"] == len(CALLS) - len(OWN_OP_IN_GRAPHS)
    assert_same(results, each(tf.constant(X)))


def test_a_region_whose_operand_the_optimiser_has_changed():
    """It turns (x + 2) + 3 into x + 5, so that the op no longer reads the activation's input."""
    with tfacts.enable():
        result = tf.function(lambda x: A.hard_sigmoid(x + 2), autograph=False)(X)
    assert_same([result], [A.hard_sigmoid(X + 2)])


@pytest.mark.parametrize("name", CALLS)
def test_values_and_slopes_in_eager_code(name, native_calls):
    both, given = with_gradients(CALLS[name]), arguments(CALLS[name])
    with tfacts.enable():
        with native_calls(1):
            value = CALLS[name](given[1])
        results = both(*given)
    expected = both(*given)
    assert_same([value, *results], [expected[0], *expected])


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [("float64", 3e-8), ("float16", 4e-3), ("bfloat16", 3e-2)]
)
@pytest.mark.parametrize("name", ["gelu", "softmax", "elu with alpha"])
def test_other_precisions(name, dtype, tolerance):
    """Keras's float64 GELU holds a float32 constant."""
    both, given = with_gradients(CALLS[name]), arguments(CALLS[name], dtype)
    with tfacts.enable():
        results, ops = run_and_list(both, *given)
    assert ops["TfactsForward"] == ops["TfactsBackward"] == 1
    assert_same(results, both(*given), tolerance)


@pytest.mark.parametrize("policy", ["float32", "mixed_float16"])
def test_prelu_trains_its_slopes(policy):
    layer = K.PReLU(keras.initializers.RandomNormal(seed=0), dtype=policy)
    layer.build(X.shape)

    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = layer(x)
        return y, *tape.gradient(y, [x, layer.alpha], tf.cast(UPSTREAM, y.dtype))

    with tfacts.enable():
        results, ops = run_and_list(step, tf.constant(X))
    assert ops["TfactsForward"] == ops["TfactsBackward"] == 1
    assert_same(results, step(tf.constant(X)), 1e-5 if policy == "float32" else 1e-2)


def test_what_keras_computes_differently_stays_its_own(native_calls):
    """With a ceiling, its relu also clips at 0. Its sparsemax is wrong before Keras 3.16."""
    for function in (lambda x: A.relu(x, max_value=2.0, threshold=-1.0), A.sparsemax):
        expected = function(tf.constant(X))
        with tfacts.enable():
            assert_same([function(tf.constant(X)), tf.function(function)(X)], [expected] * 2)
    with tfacts.enable(), collecting() as report, native_calls(0):
        A.relu(tf.constant(X), max_value=2.0, threshold=-1.0)
    assert [site.reason for site in report.left] == ["Keras computes something else"]


@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
@pytest.mark.parametrize(
    ("function", "x"),
    [
        (A.tanh, tf.constant([1j, 2], tf.complex64)),
        (A.relu, tf.constant([-1, 2])),
        (lambda x: tf.sparse.to_dense(A.tanh(x)), tf.sparse.from_dense([0.0, 1.0])),
        (lambda x: A.soft_shrink(x, -0.5), tf.constant([0.2, -1.0])),
        (lambda x: A.squareplus(x, tf.constant(2.0)), tf.constant([0.2, -1.0])),
    ],
)
def test_it_steps_aside_for_other_input(function, x, wrap, native_calls):
    with tfacts.enable(), native_calls(0):
        result = wrap(function)(x)
    np.testing.assert_array_equal(result, function(x))


@pytest.mark.parametrize(
    "call",
    [
        lambda: A.glu(tf.ones((2, 3))),
        lambda: A.softmax(tf.ones((2, 3)), axis=2),
        lambda: A.gelu(tf.ones(2, tf.int32)),
        lambda: A.log_softmax(tf.constant(1.0)),
        lambda: A.elu(tf.ones(2), alpha="one"),
    ],
)
def test_errors_are_those_of_keras(call):
    with pytest.raises(Exception) as stock:
        call()
    with tfacts.enable(), pytest.raises(stock.type) as ours:
        call()
    assert str(ours.value) == str(stock.value)


@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
def test_rows_that_are_wholly_masked(wrap, native_calls):
    """The layer gives zeros there, and attention without dropout gives the mean of the values."""
    x = tf.constant(UPSTREAM.reshape(1, 4, 2, 5))
    mask = tf.constant([[[[False] * 4, [True, False] * 2, [True] * 4, [False] * 4]]])

    def both(x):
        attended = keras.ops.dot_product_attention(x, x, x, mask=mask)
        return attended, K.Softmax()(x[:, :, 0, :4], mask[0])

    with tfacts.enable(), native_calls(2):
        results = wrap(both)(x)
    assert_same(results, both(x))


@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
def test_cross_entropy_still_finds_the_logits(wrap):
    def loss(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            value = keras.ops.binary_crossentropy(tf.ones(1), keras.ops.sigmoid(x))
        return value, tape.gradient(value, x)

    with tfacts.enable():
        np.testing.assert_allclose(wrap(loss)(tf.constant([-30.0])), [[30], [-1]])


def second_order(x):
    with tf.GradientTape() as outer:
        outer.watch(x)
        with tf.GradientTape() as inner:
            inner.watch(x)
            y = A.softmax(A.gelu(A.mish(x))) * UPSTREAM
        slope = inner.gradient(y, x)
    return [outer.gradient(slope, x, tf.constant(UPSTREAM))]


def forward_mode(x):
    with tf.autodiff.ForwardAccumulator(x, tf.constant(UPSTREAM)) as accumulator:
        y = A.softmax(A.gelu(x))
    return [accumulator.jvp(y)]


def jacobian(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = A.softmax(A.gelu(x))
    return [tape.jacobian(y, x)]


def per_example(x):
    return tf.vectorized_map(lambda row: with_gradients(A.softmax)(row, row), x)


def in_a_loop(x):
    def looped(x):
        step = lambda j, h: (j + 1, tf.cond(j > 0, lambda: A.elu(h, 0.5), lambda: A.gelu(h)))  # noqa: E731
        return tf.while_loop(lambda j, h: j < 3, step, (0, x))[1]

    return with_gradients(looped)(tf.constant(UPSTREAM), x)


def tape_in_a_loop(x):
    step = lambda j, h: (j + 1, h - with_gradients(lambda h: A.elu(h, 0.5))(h, h)[1] / 8)  # noqa: E731
    return tf.while_loop(lambda j, h: j < 3, step, (0, x))[1:]


def one_function_twice(x):
    inner = tf.function(lambda h: A.mish(h))
    return [inner(inner(x) - 1), inner(2 * x)]


@pytest.mark.parametrize(
    "function",
    [
        second_order,
        forward_mode,
        jacobian,
        per_example,
        in_a_loop,
        tape_in_a_loop,
        one_function_twice,
    ],
)
def test_other_ways_to_differentiate_and_nest(function):
    x = tf.constant(X)
    expected = tf.function(function, autograph=False)(x)
    with tfacts.enable():
        assert_same(tf.function(function, autograph=False)(x), expected, 1e-4)


def test_an_assertion_before_an_activation_still_runs():
    @tf.function(autograph=False)
    def checked(x):
        with tf.control_dependencies([tf.debugging.assert_positive(x)]):
            return A.gelu(x)

    with tfacts.enable(), pytest.raises(tf.errors.InvalidArgumentError):
        checked(tf.constant(X))


@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
def test_a_replaced_gradient_is_honoured(wrap, monkeypatch):
    from tensorflow.python.framework.ops import gradient_registry

    seven = {"type": lambda op, upstream: 7 * upstream, "location": None}
    monkeypatch.setitem(gradient_registry._registry, "Softplus", seven)
    with tfacts.enable():
        _, slope = wrap(with_gradients(A.softplus))(tf.ones(3), tf.ones(3))
    np.testing.assert_array_equal(slope, 7)


def test_gradient_override_map_is_honoured():
    tf.RegisterGradient(name := f"Seven{id(X)}")(lambda op, upstream: 7 * upstream)

    @tf.function
    def slope(x):
        with tf.compat.v1.get_default_graph().gradient_override_map({"Elu": name}):
            return tf.gradients(A.elu(x), x)[0]

    with tfacts.enable():
        np.testing.assert_array_equal(slope(tf.ones(3)), 7)


def test_xla_and_other_devices_get_stock_ops(native_calls):
    def on_a_gpu(x):
        with tf.device("GPU:0"):
            return A.gelu(x)

    with tfacts.enable(), collecting() as report, native_calls(0):
        tf.function(A.gelu, jit_compile=True)(X)
        traced = tf.function(on_a_gpu).get_concrete_function(X)
    assert [site.reason for site in report.left] == [
        "XLA compiles it",
        "it does not run on the CPU",
    ]
    assert "tfacts" not in str(traced.graph.as_graph_def())
