"""The plugin keeps a graph's control dependencies and errors, and lets the process exit."""

from types import SimpleNamespace

import numpy as np
import pytest
import tensorflow as tf
from rewritten import assert_all_close, normal, with_gradients
from sympy import Piecewise, exp, log
from tensorflow.python.eager.context import collect_graphs

from tfacts import activations
from tfacts.backends.tensorflow.graph.folds import arithmetic
from tfacts.core import binaries
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.derive.derivatives import key
from tfacts.symbolic.language.spec import Formula, x
from tfacts.symbolic.language.statistics import cutoff, total
from tfacts.symbolic.lower.passes import Goal, cut
from tfacts.symbolic.verify.compiled_rows import check_compiled_rows
from tfacts.symbolic.verify.contract import FLOAT32
from tfacts.verifying import targets, verification

v1 = tf.compat.v1


def test_an_assertion_before_an_activation_runs(native_calls):
    with tf.Graph().as_default(), v1.Session() as session:
        given = v1.placeholder(tf.float32, [2])
        doubled = given * 2
        with tf.control_dependencies([tf.Assert(tf.reduce_all(given > 0), [given])]):
            y = activations.tanh(doubled)
        with native_calls(1):
            assert_all_close([session.run(y, {given: [1, 2]})], [np.tanh([2, 4])])
        with pytest.raises(tf.errors.InvalidArgumentError, match="assertion failed"):
            session.run(y, {given: [-1, 1]})


def test_a_size_that_only_a_dead_branch_needs_is_not_relied_on(native_calls):
    specs = [tf.TensorSpec((), tf.bool), tf.TensorSpec((4, 1)), tf.TensorSpec([None])]

    @tf.function(input_signature=specs, autograph=False)
    def step(flag, given, shift):
        chosen = tf.cond(flag, lambda: tf.nn.bias_add(given, shift), lambda: given)
        return activations.tanh(chosen + shift)

    given, shift = normal(4, 1), normal(3)
    with native_calls():
        assert_all_close([step(False, given, shift)], [np.tanh(given + shift)])


@pytest.mark.parametrize("waiting", ["scale", "bias", "activation"])
def test_an_update_runs_whichever_folded_op_waits_for_it(waiting):
    count = tf.Variable(0.0)

    def model(z, a, b):
        steps = {
            "scale": lambda z: z * a,
            "bias": lambda z: tf.nn.bias_add(z, b),
            "activation": activations.tanh,
        }
        for name, step in steps.items():
            with tf.control_dependencies([count.assign_add(1.0)] if name == waiting else []):
                z = step(z)
        return z

    z, a, b = arguments = normal(2, 4, 4, 3), normal(3), normal(3)
    # A wrapped function runs only the updates that its result depends on.
    wrapped = v1.wrap_function(model, list(map(tf.TensorSpec.from_tensor, arguments)))
    with collect_graphs(optimized=True) as graphs:
        result = wrapped(*arguments)
    assert count.numpy() == 1
    assert not {"Mul", "BiasAdd", "Tanh"} & {node.op for node in graphs[-1].node}
    assert_all_close([result], [tf.tanh(z * a + b)])


def test_an_old_style_loop_over_a_tensor_from_outside_ends(native_calls):
    v1.disable_control_flow_v2()
    try:
        with tf.Graph().as_default() as graph:
            given = v1.placeholder(tf.float32, [2])
            outside = given + 1
            _, y = tf.while_loop(
                lambda i, _: i < 2, lambda i, _: (i + 1, activations.tanh(outside)), (0, given)
            )
    finally:
        v1.enable_control_flow_v2()
    config = v1.ConfigProto(operation_timeout_in_ms=30_000)
    with v1.Session(graph=graph, config=config) as session, native_calls(2):
        assert_all_close([session.run(y, {given: [0, 1]})], [np.tanh([1, 2])])


def test_an_old_style_variable_is_read_before_its_update():
    with tf.Graph().as_default(), v1.Session() as session:
        given = v1.placeholder(tf.float32, [1, 2])
        bias = v1.Variable([0.5, 1.0], use_resource=False)
        y = activations.tanh(given + bias)
        with tf.control_dependencies([y]):
            update = v1.assign_add(bias, [9.0, 9.0])
        (slope,) = tf.gradients(y, given, update[None] * given)
        session.run(bias.initializer)
        expected = np.array([[9.5, 10]]) / np.cosh([1.5, 2]) ** 2
        assert_all_close([session.run(slope, {given: [[1, 1]]})], [expected])


@pytest.mark.parametrize(
    ("known", "given"),
    [
        (((3, 5), (None,)), ((3, 5), (1,))),
        (((3, 5), None), ((3, 5), (1, 5))),
        (((3, None), (1,)), ((3, 5), (1,))),
        (((3, None), (5,)), ((3, 1), (5,))),
        ((None, (5,)), ((5,), (5,))),
    ],
)
def test_a_bias_that_tensorflow_refuses_is_refused(known, given):
    signature = list(map(tf.TensorSpec, known))
    for function in (tf.tanh, activations.tanh):
        step = tf.function(lambda z, b, f=function: f(tf.nn.bias_add(z, b)), signature, False)
        with pytest.raises(tf.errors.InvalidArgumentError):
            step(*map(tf.ones, given))


@pytest.mark.parametrize("name", ["softmax", "log_softmax", "softmin", "sparsemax"])
def test_a_row_activation_takes_its_gradient_from_its_value(name):
    assert binaries.loaded[key(CATALOG[name].formula)].works_from_value


@pytest.mark.parametrize(
    "definition",
    [
        -log(exp(x) / total(exp(x))),
        Piecewise((0, x <= cutoff(x)), ((x - cutoff(x)) ** 2, True)),
    ],
)
def test_another_function_of_the_probabilities_is_not_taken_for_them(definition):
    assert Goal.VJP_FROM_VALUE not in cut(Formula("surprise", definition)).passes


def test_verifying_measures_the_plugins_folds(monkeypatch):
    def wrongly(graph, native):
        if native.op == "TfactsBackward":
            native.attr["from_value"].i = 1  # though it still reads x

    monkeypatch.setattr("tfacts.backends.tensorflow.graph.folds._IN_ORDER", [wrongly])
    (subject,) = verification.subjects("softmin")
    ways = [way for way in targets.rows(subject.op) if way.is_native]
    results = check_compiled_rows(subject.formula, ways, [FLOAT32])
    assert {(result.target, result.quantity) for result in results if result.failed} == {
        ("the graph plugin", "vector-Jacobian product")
    }


@pytest.mark.parametrize("able", [False, True])
def test_only_a_kernel_that_works_from_its_value_is_given_it(able, monkeypatch):
    if not able:
        unable = SimpleNamespace(works_from_value=False)
        monkeypatch.setattr(arithmetic, "kernel_of", lambda _: unable)
    with collect_graphs(optimized=True) as graphs:
        tf.function(with_gradients(activations.softmax), autograph=False)(*normal(2, 2, 3))
    (backward,) = (node for node in graphs[-1].node if node.op == "TfactsBackward")
    assert backward.attr["from_value"].i == able


def test_the_process_exits_while_a_thread_is_in_the_rewrite(run_python):
    process = run_python(
        """
        import threading, time
        import tensorflow as tf
        from tfacts import activations
        from tfacts.backends.tensorflow.graph import rewrite

        original, entered = rewrite.rewrite, threading.Event()

        def slowly(*arguments):
            if threading.current_thread() is not threading.main_thread():
                entered.set()
                time.sleep(1)
                print("left the rewrite", flush=True)
            return original(*arguments)

        rewrite.rewrite = slowly
        one = tf.data.Dataset.from_tensors(tf.ones(2))
        batches = iter(one.concatenate(one.map(activations.mish)).prefetch(2))
        next(batches)
        assert entered.wait(30)
        """,
        timeout=120,
    )
    assert "left the rewrite" in process.stdout
