"""Random graphs give the same results with and without the graph plugin."""

import contextlib

import numpy as np
import tensorflow as tf

import tfacts
from stress.cases import native_only, pick, seeded
from tfacts import activations as act

_WIDTH = 6


@contextlib.contextmanager
def _without_plugin():
    before = tfacts.info().native_calls
    tf.config.optimizer.set_experimental_options({"use_plugin_optimizers": False})
    try:
        yield
    finally:
        tf.config.optimizer.set_experimental_options({"use_plugin_optimizers": True})
    assert tfacts.info().native_calls == before


def _steps(weights):
    """Each maps two tensors to one of the same shape."""
    kernel, bias, alpha, count = weights

    def after_a_side_effect(a, _):
        with tf.control_dependencies([count.assign_add(1.0, read_value=False)]):
            return act.tanh(a)

    def as_a_control_input(a, b):
        with tf.control_dependencies([act.silu(b)]):
            return tf.identity(a)

    def dense(a, _):
        return tf.nn.bias_add(a @ kernel, bias)

    def sharing_a_biased_input(a, b):
        biased = dense(a, b)
        return act.mish(biased) + biased

    return [
        lambda a, _: act.sigmoid(a),
        lambda a, _: act.gelu(a),
        lambda a, _: act.elu(a, 0.5),
        lambda a, _: act.relu(a),
        lambda a, _: act.prelu(a, alpha),
        lambda a, b: act.prelu(a, b),
        lambda a, _: act.softmax(a),
        lambda a, _: act.log_softmax(a, axis=0),
        lambda a, b: act.swiglu(a, b),
        lambda a, b: act.glu(tf.concat([a, b], 1)),
        lambda a, b: act.tanh(a) * act.tanh(a) - b,
        lambda a, _: a + act.tanh(tf.constant(0.3, a.dtype)),
        lambda a, b: a + tf.stop_gradient(act.softplus(b)),
        lambda a, b: act.gelu(dense(a, b)),
        lambda a, b: act.prelu(dense(a, b), alpha),
        lambda a, b: act.tanh(a + bias),
        lambda a, b: act.tanh(tf.reduce_mean(a) + bias) + b,
        lambda a, b: a - b,
        sharing_a_biased_input,
        after_a_side_effect,
        as_a_control_input,
    ]


def _program(rng, steps, length, depth):
    """A function from a list of tensors to a longer list. It draws nothing when it is called."""
    plan = []
    for known in range(2, 2 + length):
        step = _nested(rng, steps, depth - 1) if depth and rng.random() < 0.3 else pick(rng, steps)
        plan.append((step, pick(rng, [known - 1, rng.integers(known)]), rng.integers(known)))

    def run(a, b):
        tensors = [a, b]
        for step, first, second in plan:
            tensors.append(step(tensors[first], tensors[second]))
        return tensors

    return run


def _nested(rng, steps, depth):
    one, other = (_program(rng, steps, 2, depth) for _ in range(2))
    rounds = int(rng.integers(3))

    def branch(a, b):
        return tf.cond(a[0, 0] > b[0, 1], lambda: one(a, b)[-1], lambda: other(a, b)[-1])

    def loop(a, b):
        def body(i, state):
            return i + 1, tf.ensure_shape(one(state, b)[-1], a.shape)

        return tf.while_loop(lambda i, _: i < rounds, body, (0, a))[1]

    def call(a, b):
        return tf.function(lambda u, v: one(u, v)[-1], autograph=False)(a, b)

    return pick(rng, [branch, loop, call])


@seeded(8)
def test_random_graphs(rng):
    shapes = [(_WIDTH, _WIDTH), (_WIDTH,), (_WIDTH,), ()]
    weights = [tf.Variable(rng.uniform(-0.7, 0.7, shape)) for shape in shapes]
    *learnt, count = weights
    steps = _steps(weights)
    order = pick(rng, [0, 1, 1, 2])
    program = _program(rng, steps, 6, 2 if order < 2 else 0)
    fetched = rng.integers(8, size=rng.integers(4))
    inputs = [tf.constant(rng.normal(size=(5, _WIDTH))) for _ in range(2)]
    signature = [tf.TensorSpec((pick(rng, [None, 5]), _WIDTH), tf.float64)] * 2

    def results(a, b, order=order):
        """A scalar to differentiate further, and then whatever else is fetched."""
        if order == 0:
            tensors = program(a, b)
            return [tf.reduce_sum(act.softsign(tensors[-1])), *(tensors[i] for i in fetched)]
        with tf.GradientTape() as tape:
            tape.watch([a, b])
            lower = results(a, b, order - 1)
        gradients = tape.gradient(lower[0], [a, b, *learnt], None, "zero")
        return [tf.add_n([tf.reduce_sum(g * g) for g in gradients]), *lower, *gradients]

    def run():
        count.assign(0.0)
        traced = tf.function(lambda a, b: results(a, b), input_signature=signature, autograph=False)
        return [*traced(*inputs), count.numpy()]

    with _without_plugin():
        expected = run()
    before = tfacts.info().native_calls
    for actual, wanted in zip(run(), expected, strict=True):
        np.testing.assert_allclose(actual, wanted, rtol=1e-9, atol=1e-11)
    assert tfacts.info().native_calls > before


@native_only
def test_a_session_may_feed_and_fetch_any_tensor(native_calls):
    x = np.linspace(-2, 2, 12).reshape(2, 6)
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        given = tf.compat.v1.placeholder(tf.float64, (2, 6))
        biased = tf.nn.bias_add(given, tf.ones(6, tf.float64))
        inner = act.tanh(biased)
        outer = act.tanh(inner)
        with native_calls():
            fetched = session.run([biased, inner, outer], {given: x})
        np.testing.assert_allclose(fetched, [x + 1, np.tanh(x + 1), np.tanh(np.tanh(x + 1))])
        np.testing.assert_allclose(session.run(inner, {biased: x}), np.tanh(x))
        np.testing.assert_allclose(session.run(outer, {inner: x}), np.tanh(x))
        np.testing.assert_allclose(session.run(outer, {inner: x, given: -x}), np.tanh(x))
