"""The switch runs an LSTM's or a GRU's loop as one op each way. Stock Keras gives the answers."""

from collections import Counter
from functools import partial

import keras
import numpy as np
import pytest
import tensorflow as tf
from rewritten import assert_all_close, run_and_list
from tensorflow.python.eager.context import collect_graphs
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

import tfacts
from tfacts.core import binaries
from tfacts.keras import report

pytestmark = [
    pytest.mark.each_keras,
    pytest.mark.skipif(binaries.isa == "neon", reason="on Arm the loops stay stock"),
]

K = keras.layers
VALUE, VJP = "TfactsRecurrence", "TfactsRecurrenceVjp"
STEPS, FEATURES, UNITS = 6, 5, 19


def lstm(**named):
    return K.LSTM(UNITS, **named)


def gru(**named):
    return K.GRU(UNITS, **named)


def gru_before(**named):
    return K.GRU(UNITS, reset_after=False, **named)


CELLS = [lstm, gru, gru_before]


def normal(*shape, seed=0):
    return tf.constant(np.random.default_rng(seed).normal(size=shape), tf.float32)


def ragged_mask(batch):
    """It has gaps, padding at either end, a row that is all masked and one that is not at all."""
    mask = np.random.default_rng(1).random((batch, STEPS)) < 0.6
    mask[:1], mask[1:2], mask[:, 3] = True, False, np.arange(batch) == 0
    return tf.constant(mask)


def built(layer):
    layer.build((None, STEPS, FEATURES))
    for j, weight in enumerate(layer.trainable_weights):
        weight.assign(tf.cast(0.4 * normal(*weight.shape, seed=j), weight.dtype))
    return layer


def with_gradients(layer, **named):
    """The layer's results, then the gradients in its input, its first states and its weights."""

    def function(x, states=(), mask=None):
        with tf.GradientTape() as tape:
            tape.watch([x, states])
            results = layer(x, initial_state=list(states) or None, mask=mask, **named)
            results = [tf.cast(y, tf.float32) for y in tf.nest.flatten(results)]
            loss = sum(tf.reduce_sum(tf.sin(y + j)) for j, y in enumerate(results))
        return *results, *tape.gradient(loss, [x, *states, *layer.trainable_weights])

    return function


def stock(function, *arguments):
    """In eager code, which takes less time than a trace and shares nothing with the plugin."""
    with tfacts.disable():
        return function(*arguments)


def switched(function, *arguments, loops=1, gradients=None):
    with tfacts.enable():
        results, ops = run_and_list(function, *arguments)
    assert (ops[VALUE], ops[VJP]) == (loops, loops if gradients is None else gradients)
    assert not [op for op in ops if "While" in op or "TensorList" in op or op == "Enter"]
    return results


def assert_like_stock(function, *arguments, tolerance=2e-5, **counts):
    results, expected = switched(function, *arguments, **counts), stock(function, *arguments)
    assert [(a.shape, a.dtype) for a in results] == [(b.shape, b.dtype) for b in expected]
    assert_all_close(results, expected, tolerance)


@pytest.mark.parametrize("cell", CELLS)
@pytest.mark.parametrize(
    ("options", "batch", "is_masked"),
    [
        ({"return_sequences": True}, 37, True),
        ({"go_backwards": True, "use_bias": False}, 5, True),
        ({"return_sequences": True, "zero_output_for_mask": True, "go_backwards": True}, 4, True),
        ({"implementation": 1}, 1, False),
    ],
)
def test_values_states_and_gradients_are_stocks(cell, options, batch, is_masked):
    layer = built(cell(return_state=True, **options))
    states = [normal(batch, UNITS, seed=j + 1) for j in range(len(layer.state_size))]
    mask = ragged_mask(batch) if is_masked else None
    assert_like_stock(with_gradients(layer), normal(batch, STEPS, FEATURES), states, mask)


@pytest.mark.parametrize("cell", CELLS)
@pytest.mark.parametrize("batch", [1, 37])
def test_predicting_with_unknown_sizes(cell, batch):
    layer = built(cell(return_sequences=True, return_state=True))
    specs = tf.TensorSpec((None, None, FEATURES)), tf.TensorSpec((None, None), tf.bool)
    function = tf.function(lambda x, mask: layer(x, mask=mask), autograph=False)
    with tfacts.enable():
        traced = function.get_concrete_function(*specs)
    for steps in (1, 70):
        x, mask = normal(batch, steps, FEATURES), normal(batch, steps, seed=3) < 0.5
        before = tfacts.info().native_calls
        results = traced(x, mask)
        assert tfacts.info().native_calls == before + 1
        assert_all_close(results, stock(lambda x=x, mask=mask: layer(x, mask=mask)), 2e-5)


def test_two_bidirectional_layers():
    first, second = K.Bidirectional(lstm(return_sequences=True)), K.Bidirectional(gru())
    model = built(keras.Sequential([first, second]))

    def function(x, mask):
        with tf.GradientTape() as tape:
            y = second(first(x, mask=mask), mask=mask)
        return y, *tape.gradient(y, model.trainable_weights)

    assert_like_stock(function, normal(4, STEPS, FEATURES), ragged_mask(4), loops=4)


@pytest.mark.parametrize(
    ("policy", "tolerance"), [("mixed_float16", 1e-2), ("mixed_bfloat16", 6e-2), ("float64", 1e-12)]
)
def test_other_precisions(policy, tolerance):
    """The op computes in float32, so float64 stays in TensorFlow's loop."""
    layer = built(lstm(return_sequences=True, dtype=policy))
    arguments = with_gradients(layer), normal(3, STEPS, FEATURES), (), ragged_mask(3)
    with tfacts.enable():
        results, ops = run_and_list(*arguments)
    assert ops[VALUE] == ops[VJP] == (policy != "float64")
    for ours, theirs in zip(results, stock(*arguments), strict=True):
        assert ours.dtype == theirs.dtype
        assert_all_close([np.float64(ours)], [np.float64(theirs)], tolerance)


def test_fit_with_dropout_and_a_state_between_batches(native_calls):
    tokens = np.random.default_rng(0).integers(4, size=(8, STEPS))

    def history():
        keras.utils.set_random_seed(0)
        layer = lstm(dropout=0.3, stateful=True)
        start = [keras.Input((STEPS,), 4, "int32"), K.Embedding(4, FEATURES, mask_zero=True)]
        model = keras.Sequential([*start, layer, K.Dense(1)])
        model.compile(keras.optimizers.SGD(0.5), "mse")
        losses = model.fit(tokens, tokens[:, 0], 4, 2, verbose=0, shuffle=False).history["loss"]
        return [losses, *model.get_weights(), *(state.numpy() for state in layer.states)]

    expected = history()
    with tfacts.enable(), native_calls(), collect_graphs(optimized=True) as graphs:
        assert_all_close(history(), expected, 2e-5)
    assert {VALUE, VJP} <= {node.op for graph in graphs for node in graph.node}


def test_a_frozen_layer_passes_a_gradient_on():
    layer = built(gru())
    layer.trainable = False
    assert_like_stock(with_gradients(layer), normal(3, STEPS, FEATURES))


def test_an_update_of_a_weight_keeps_its_place_between_two_calls():
    layer = built(lstm())
    start = layer.get_weights()

    def function(x):
        before = layer(x)
        for weight in layer.weights:
            weight.assign(weight * 0.5)
        return before, layer(x)

    x = normal(3, STEPS, FEATURES)
    expected = stock(function, x)
    layer.set_weights(start)
    assert_all_close(switched(function, x, loops=2, gradients=0), expected, 2e-5)


def test_an_empty_batch():
    y, in_x, *in_weights = switched(with_gradients(built(gru())), normal(0, STEPS, FEATURES))
    assert (y.shape, in_x.shape) == ((0, UNITS), (0, STEPS, FEATURES))
    assert len(in_weights) == 3 and not any(np.any(gradient) for gradient in in_weights)


def penalty(layer, x):
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            inner.watch(x)
            y = layer(x)
        size = tf.reduce_sum(inner.gradient(y, x) ** 2)
    return outer.gradient(size, layer.trainable_weights)


def twice_from_one_tape(layer, x):
    with tf.GradientTape(persistent=True) as tape:
        y = layer(x)
        squared = y**2
    return [tape.gradient(each, layer.cell.kernel) for each in (y, squared)]


def without_a_tape(layer, x):
    return tf.gradients(layer(x), [x])


def in_a_branch(layer, x):
    with tf.GradientTape() as tape:
        y = tf.cond(tf.reduce_sum(x**2) > 0, lambda: layer(x), lambda: tf.zeros((3, UNITS)))
    return y, *tape.gradient(y, layer.trainable_weights)


@pytest.mark.parametrize("use", [penalty, twice_from_one_tape, without_a_tape, in_a_branch])
def test_other_ways_to_differentiate(use):
    layer, x = built(gru()), normal(3, STEPS, FEATURES)
    expected, _ = run_and_list(partial(use, layer), x)
    with tfacts.enable():
        assert_all_close(run_and_list(partial(use, layer), x)[0], expected, 2e-5)


def test_a_tape_outside_the_function():
    layer, x = built(lstm()), normal(3, STEPS, FEATURES)

    def gradients(function):
        with tf.GradientTape() as tape:
            y = function(x)
        return y, *tape.gradient(y, layer.trainable_weights)

    with tfacts.enable():
        results = gradients(tf.function(layer, autograph=False))
    assert_all_close(results, gradients(layer), 2e-5)


class HalvingCell(K.GRUCell):
    def call(self, inputs, states, training=False):
        return super().call(inputs / 2, states, training)


@pytest.mark.parametrize(
    ("layer", "reason"),
    [
        (lambda: lstm(activation="softsign"), "its activations are not tanh and sigmoid"),
        (lambda: gru(unroll=True), "it is unrolled"),
        (lambda: K.RNN(HalvingCell(UNITS)), "its cell has a step of its own"),
        (lambda: lstm(recurrent_dropout=0.5), "recurrent dropout"),
        (lambda: gru(dropout=0.5, implementation=1, use_cudnn=False), "a mask for each gate"),
    ],
)
def test_what_is_left(layer, reason):
    def run():
        keras.utils.set_random_seed(0)
        return run_and_list(partial(built(layer()), training=True), normal(3, STEPS, FEATURES))

    expected, _ = run()
    with tfacts.enable(), report.collecting() as found:
        result, ops = run()
    assert not ops[VALUE] and any(reason in site.reason for site in found.left)
    assert_all_close([result], [expected], 2e-5)


def test_a_frozen_graph_holds_keras_ops():
    layer, x = built(lstm()), normal(3, STEPS, FEATURES)

    def frozen():
        traced = tf.function(lambda x: layer(x), autograph=False).get_concrete_function(x)
        function = convert_variables_to_constants_v2(traced, lower_control_flow=False)
        return function(x), Counter(op.type for op in function.graph.get_operations())

    expected, stock_ops = frozen()
    with tfacts.enable():
        results, ops = frozen()
    assert ops == stock_ops
    assert_all_close(results, expected, 2e-5)


def test_a_saved_model_is_that_of_stock_keras(tmp_path, native_calls):
    model = keras.Sequential([keras.Input((STEPS, FEATURES)), gru()])
    x = normal(3, STEPS, FEATURES)
    with tfacts.enable():
        with native_calls(1):
            expected = model.predict_on_batch(x)
        model.export(tmp_path, verbose=False)
    assert b"tfacts" not in (tmp_path / "saved_model.pb").read_bytes().lower()
    loaded = tf.saved_model.load(tmp_path)
    with native_calls(0):
        assert_all_close([loaded.serve(x)], [expected], 2e-5)
