"""Values and gradients of every activation, in each way that TensorFlow can run them."""

import gc
import weakref
from pathlib import Path

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras_cases import (
    CASES,
    ELEMENTWISE,
    UPSTREAM,
    Case,
    X,
    assert_exact,
    derivatives,
    eager_and_graph,
    every_case,
    graph,
)

import tfacts
from tfacts import activations

# One of each kind of op, for what is slow to trace and does not depend on the formula.
SAMPLE = [Case("mish"), Case("elu", {"alpha": 1.5}), Case("swiglu"), Case("softmax")]
some_cases = pytest.mark.parametrize("case", SAMPLE, ids=str)


def runs_natively(case, in_graph=False):
    """Graphs keep the ReLUs that TensorFlow fuses."""
    stock = ["linear"] + ["relu", "relu6"] * in_graph
    return str(case) not in stock


@every_case
@pytest.mark.parametrize("dtype, tolerance", [("float32", 2e-5), ("float64", 1e-12)])
def test_eager_to_third_order(case, dtype, tolerance, native_calls):
    with native_calls(None if runs_natively(case) else 0):
        results = derivatives(case, tf.constant(X, dtype), 3)
    assert {result.dtype.name for result in results} == {dtype}
    assert_exact(case, results, tolerance)


@every_case
@pytest.mark.parametrize("dtype, tolerance", [("float16", 2**-10), ("bfloat16", 2**-7)])
def test_sixteen_bits(case, dtype, tolerance):
    results = derivatives(case, tf.constant(X, dtype), 1)
    assert {result.dtype.name for result in results} == {dtype}
    assert_exact(case, results, tolerance)


@every_case
def test_graph_of_unknown_batch_runs_one_kernel_each_way(case, native_calls):
    step = graph(lambda x: derivatives(case, x, 1), input_signature=[tf.TensorSpec([None, 4])])
    with native_calls(2 * runs_natively(case, in_graph=True)):
        results = step(X)
    assert_exact(case, results)


@some_cases
@pytest.mark.parametrize("jit_compile", [False, True])
def test_graph_to_third_order(case, jit_compile, native_calls):
    with native_calls(0 if jit_compile else None):
        results = graph(lambda x: derivatives(case, x, 3), jit_compile=jit_compile)(tf.constant(X))
    assert_exact(case, results)


def test_xla(native_calls):
    with native_calls(0):
        step = graph(lambda x: [derivatives(case, x, 1) for case in CASES], jit_compile=True)
        results = step(tf.constant(X))
    for case, result in zip(CASES, results, strict=True):
        assert_exact(case, result)


def test_without_native_code(run_python):
    run_python(
        """
        import sys
        sys.path.insert(0, sys.argv[1])
        import keras, tensorflow as tf, tfacts
        from keras_cases import CASES, X, assert_exact, derivatives

        for case in CASES:
            assert_exact(case, derivatives(case, tf.constant(X), 2))
        model = keras.Sequential([tfacts.layers.PReLU(), tfacts.layers.GELU()])
        model.compile("sgd", "mse")
        first, last = model.fit(X, X, epochs=2, verbose=0).history["loss"]
        assert last < first
        assert (tfacts.info().isa, tfacts.info().native_calls) == ("none", 0)
        """,
        Path(__file__).parent,
        TFACTS_ISA="none",
    )


SAMPLE_SCRIPT = """
import sys
sys.path.insert(0, sys.argv[1])
import tensorflow as tf
{before}
import tfacts
from keras_cases import Case, X, assert_exact, derivatives, graph

for case in [Case("mish"), Case("elu", dict(alpha=1.5)), Case("swiglu"), Case("softmax")]:
    assert_exact(case, derivatives(case, tf.constant(X), 2))
    assert_exact(case, graph(lambda x: derivatives(case, x, 2))(tf.constant(X)))
print(tfacts.info())
"""


def test_a_tensorflow_without_a_private_name_keeps_the_standard_ops(run_python):
    before = """
from tensorflow.python.client import pywrap_tf_session
del pywrap_tf_session.TF_LoadPluggableDeviceLibrary
"""
    output = run_python(SAMPLE_SCRIPT.format(before=before), Path(__file__).parent).stdout
    assert "has changed" in output
    assert "native_calls=0" in output


def test_beside_another_plugin_only_eager_calls_are_native(run_python, tmp_path):
    (tmp_path / "tensorflow-plugins").mkdir()
    (tmp_path / "tensorflow-plugins" / "other.so").touch()
    script = SAMPLE_SCRIPT.format(before="sys.path.append(sys.argv[2])")
    output = run_python(script, Path(__file__).parent, tmp_path).stdout
    assert "off: another plugin is installed" in output
    assert "native_calls=0" not in output


@pytest.mark.filterwarnings("ignore")
def test_a_failed_rewrite_leaves_the_standard_ops(monkeypatch, native_calls):
    monkeypatch.setattr("tfacts.backends.tensorflow.graph.rewrite.rewrite", lambda *_: 1 / 0)
    with native_calls(0):
        results = graph(lambda x: derivatives(Case("mish"), x, 1))(tf.constant(X))
    assert_exact(Case("mish"), results)


def test_auto_clustering(run_python):
    flags = "--tf_xla_auto_jit=2 --tf_xla_cpu_global_jit --tf_xla_min_cluster_size=1"
    process = run_python(
        SAMPLE_SCRIPT.format(before=""), Path(__file__).parent,
        TF_XLA_FLAGS=flags, TF_CPP_MIN_LOG_LEVEL=0,
    )  # fmt: skip
    assert "Compiled cluster using XLA" in process.stderr
    assert "graph_plugin='on'" in process.stdout


@pytest.mark.parametrize("case", [Case("mish"), Case("silu", {"beta": 1.5})], ids=str)
def test_past_third_order(case):
    assert_exact(case, derivatives(case, tf.constant(X), 4))


def push_forward(function, x):
    with tf.autodiff.ForwardAccumulator(x, tf.constant(UPSTREAM)) as accumulator:
        y = function(x)
    return y, accumulator.jvp(y, tf.UnconnectedGradients.ZERO)


@pytest.mark.parametrize("case", ELEMENTWISE, ids=str)
def test_forward_mode(case):
    assert_exact(case, push_forward(case, tf.constant(X)))


@some_cases
@eager_and_graph
def test_forward_over_reverse(case, wrap):
    step = wrap(lambda x: push_forward(lambda v: derivatives(case, v, 1)[1], x))
    assert_exact(case, [case(X), *step(tf.constant(X))])


@some_cases
@eager_and_graph
def test_jacobian(case, wrap):
    def jacobian(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = case(x)
        return y, tape.jacobian(y, x)

    y, matrix = wrap(jacobian)(tf.constant(X))
    assert_exact(case, [y, np.tensordot(UPSTREAM[:, : y.shape[-1]], matrix)])


def test_vectorized_map_differentiates_the_standard_ops():
    """It ignores custom gradients, surrogates among them."""
    cases = [case for case in CASES if "surrogate" not in case.arguments]

    def mapped(case):
        return lambda x: tf.vectorized_map(case, x, warn=False)

    results = graph(lambda x: [derivatives(mapped(case), x, 1) for case in cases])(tf.constant(X))
    for case, result in zip(cases, results, strict=True):
        assert_exact(case, result)


def in_cond(case):
    def other(x):
        return 2 * x[:, : case.exact(0).shape[-1]]

    return lambda x: tf.cond(x[0, 0] < 0, lambda: case(x), lambda: other(x))


def in_loop(case):
    def looped(x):
        start = [0.0, tf.zeros(case.exact(0).shape)]
        return tf.while_loop(lambda i, _: i < 2, lambda i, y: [i + 1, y + case(x) / 2], start)[1]

    return looped


@some_cases
@pytest.mark.parametrize("inside", [in_cond, in_loop])
def test_nested_tapes_around_control_flow(case, inside, native_calls):
    with native_calls():
        results = graph(lambda x: derivatives(inside(case), x, 2))(tf.constant(X))
    assert_exact(case, results)


@some_cases
@pytest.mark.parametrize("inside", [lambda case: case, in_cond], ids=["alone", "in_cond"])
def test_eager_tapes_around_a_graph(case, inside, native_calls):
    with native_calls():
        results = derivatives(graph(inside(case)), tf.constant(X), 2)
    assert_exact(case, results)


@some_cases
@eager_and_graph
def test_recompute_grad(case, wrap, native_calls):
    with native_calls():
        step = wrap(lambda x: derivatives(tf.recompute_grad(lambda v: case(v)), x, 1))
        results = step(tf.constant(X))
    assert_exact(case, results)


def test_tf_data(native_calls):
    rows = tf.data.Dataset.from_tensor_slices(X)
    mapped = rows.map(lambda row: tuple(case(row) for case in SAMPLE), num_parallel_calls=2)
    with native_calls():
        (results,) = mapped.batch(2)
    for case, result in zip(SAMPLE, results, strict=True):
        assert_exact(case, [result])


def test_a_cached_trace_serves_under_xla(native_calls):
    case = Case("gelu")
    inner = graph(case.__call__)
    with native_calls(1):
        inner(tf.constant(X))
    with native_calls(0):
        results = graph(lambda x: derivatives(inner, x, 1), jit_compile=True)(tf.constant(X))
    assert inner.experimental_get_tracing_count() == 1
    assert_exact(case, results)


@some_cases
@eager_and_graph
def test_upstream_of_indexed_slices(case, wrap):
    step = wrap(lambda x: derivatives(lambda v: tf.gather(case(v), [0, 1]), x, 1))
    assert_exact(case, step(tf.constant(X)))


@eager_and_graph
def test_mixed_derivatives_match_autodiff_of_the_textbook(wrap):
    def mixed(function, x, beta):
        with tf.GradientTape() as outer:
            outer.watch([x, beta])
            with tf.GradientTape() as inner:
                inner.watch([x, beta])
                y = function(x, beta) ** 2
            first = inner.gradient(y, [x, beta])
            loss = tf.reduce_sum(first[0] ** 2) + tf.reduce_sum(first[1] ** 2)
        return [*first, *outer.gradient(loss, [x, beta])]

    operands = tf.constant(X, "float64"), tf.constant([0.5, 1.0, 1.5, 2.0], "float64")
    expected = mixed(lambda x, beta: x * tf.sigmoid(beta * x), *operands)
    results = wrap(lambda *both: mixed(activations.silu, *both))(*operands)
    for result, wanted in zip(results, expected, strict=True):
        np.testing.assert_allclose(result, wanted, rtol=1e-9)


def test_forward_over_reverse_in_a_parameter():
    def in_beta(function):
        def gradient(x):
            with tf.GradientTape() as tape:
                y = function(x)
            return tape.gradient(y, beta)

        return push_forward(gradient, tf.constant(X))[1]

    beta = tf.Variable(1.5)
    expected = in_beta(lambda x: x * tf.sigmoid(beta * x))
    np.testing.assert_allclose(in_beta(lambda x: activations.silu(x, beta)), expected, rtol=1e-5)


@eager_and_graph
def test_one_backward_pass_gives_both_of_prelus_gradients(wrap, native_calls):
    alpha = tf.Variable([-0.5, 0.0, 0.25, 3.0])

    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = activations.prelu(x, alpha)
        return y, *tape.gradient(y, [x, alpha], tf.constant(UPSTREAM))

    with native_calls(2):
        y, in_x, in_alpha = wrap(step)(tf.constant(X))
    np.testing.assert_array_equal(y, np.where(X > 0, X, alpha * X))
    np.testing.assert_array_equal(in_x, np.where(X > 0, 1, alpha) * UPSTREAM)
    np.testing.assert_array_equal(in_alpha, (np.minimum(X, 0) * UPSTREAM).sum(0))


@pytest.mark.parametrize("name", ["tanh", "mish", "softmax", "swiglu"])
def test_an_eager_tape_holds_only_the_input(name):
    def held():
        tensors = (
            value for value in gc.get_objects() if type(value) is tf.__internal__.EagerTensor
        )
        return sum(tensor.shape[:1] == [37] for tensor in tensors)

    x = tf.ones([37, 4])
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = x
        for _ in range(2):
            y = getattr(activations, name)(y)
        y = tf.reshape(y, [1, -1])
    assert held() <= 3  # each activation's input, and that of the reshape
    assert tape.gradient(y, x) is not None


def test_a_discarded_trace_is_freed():
    step = graph(lambda x: derivatives(activations.gelu, x, 1))
    traced = weakref.ref(step.get_concrete_function(tf.constant(X)).graph)
    del step
    gc.collect()
    gc.collect()
    assert traced() is None


def test_autograph_skips_the_entry_points(caplog):
    layer = tfacts.layers.Mish()
    code = tf.function(lambda x: layer(activations.gelu(x))).get_concrete_function(tf.constant(X))
    assert not code.graph.as_graph_def().library.function  # nor is anything a nested function
    for function in (
        activations.gelu,
        layer.call,
        keras.saving.get_registered_object("tfacts>elu"),
    ):
        assert hasattr(function, "autograph_info__")
    assert "AutoGraph" not in caplog.text
