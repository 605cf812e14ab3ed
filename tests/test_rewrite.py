"""What the graph plugin puts in a graph, and that the results stay those of stock TensorFlow."""

import keras
import numpy as np
import pytest
import scipy.special
import tensorflow as tf
from rewritten import assert_all_close, assert_like_stock, normal, run_and_list, with_gradients
from stress.cases import sparsemax
from tensorflow.python.eager.context import collect_graphs

from tfacts import activations


def test_no_standard_op_is_left(native_calls):
    with native_calls(2):
        _, ops = run_and_list(with_gradients(activations.mish), normal(50), normal(50))
    assert set(ops) <= {"_Arg", "_Retval", "Identity", "TfactsForward", "TfactsBackward"}


@pytest.mark.parametrize("dtype", [tf.float32, tf.float64])
@pytest.mark.parametrize("shape", [(3, 1), (7, 5, 3), (90, 700), (40, 2500)])
def test_a_bias_and_its_gradient_are_folded(shape, dtype):
    arguments = (
        normal(*shape, dtype=dtype),
        normal(*shape, dtype=dtype),
        normal(shape[-1], dtype=dtype),
    )
    ours, ops = run_and_list(
        with_gradients(lambda x, b: activations.silu(tf.nn.bias_add(x, b))), *arguments
    )
    assert not ops["BiasAddGrad"]
    assert ops["BiasAdd"] == (shape[-1] == 1)  # a kernel would broadcast it to any channels
    assert_all_close(
        ours, with_gradients(lambda x, b: tf.nn.silu(tf.nn.bias_add(x, b)))(*arguments)
    )


def test_a_bias_is_folded_beside_a_learned_slope():
    def stock(x, bias, slope):
        biased = tf.nn.bias_add(x, bias)
        return tf.where(biased > 0, biased, slope * biased)

    arguments = normal(33, 4, 6), normal(33, 4, 6), normal(6), normal(4, 1)
    ours, ops = run_and_list(
        with_gradients(lambda x, b, a: activations.prelu(tf.nn.bias_add(x, b), a)), *arguments
    )
    assert not {"BiasAdd", "BiasAddGrad"} & set(ops)
    assert_all_close(ours, with_gradients(stock)(*arguments))


@pytest.mark.parametrize("wanted", ["x", "xa", "a", "ac", "xb", "xbac"])
@pytest.mark.parametrize("readers", [1, 2])
@pytest.mark.parametrize(
    ("ours", "stock"),
    [
        (lambda z, a, c: activations.silu(z, a) + c, lambda z, a, c: z * tf.sigmoid(a * z) + c),
        (
            lambda z, a, c: activations.relu(z, a, threshold=c),
            lambda z, a, c: tf.where(z > c, z, a * (z - c)),
        ),
    ],
    ids=["one parameter", "three parameters"],
)
def test_each_gradient_keeps_its_place_whichever_are_wanted(ours, stock, readers, wanted):
    def model(function, second):
        def run(*tensors):
            x, b, a, c = tensors
            with tf.GradientTape() as tape:
                tape.watch(tensors)
                z = tf.nn.bias_add(x, b)
                y = function(z, a, c) * (second(z) if readers == 2 else 1)
            return y, *tape.gradient(y, [tensors["xbac".index(name)] for name in wanted])

        return run

    arguments = normal(9, 5, 4), normal(4), normal(4), normal(4)
    results, ops = run_and_list(model(ours, activations.tanh), *arguments)
    assert not ops["BiasAdd"]
    assert_all_close(results, model(stock, tf.tanh)(*arguments))


@pytest.mark.parametrize(
    ("layout", "function"),
    [("NCHW", lambda f, biased: f(biased)), ("NHWC", lambda f, biased: f(biased) * biased)],
    ids=["channels first", "read elsewhere"],
)
def test_other_biases_stay(layout, function):
    def model(f):
        return with_gradients(lambda x, b: function(f, tf.nn.bias_add(x, b, layout)))

    arguments = normal(2, 3, 3, 3), normal(2, 3, 3, 3), normal(3)
    ours, ops = run_and_list(model(activations.tanh), *arguments)
    assert ops["BiasAdd"] == ops["TfactsForward"] == 1
    assert_all_close(ours, model(tf.tanh)(*arguments))


@pytest.mark.parametrize(("dtype", "tolerance"), [(tf.float32, 1e-5), (tf.float16, 1e-2)])
def test_a_second_derivative_takes_both_upstreams_itself(dtype, tolerance):
    def second(function):
        def derivative(x, inner_weights, outer_weights):
            with tf.GradientTape() as outer:
                outer.watch(x)
                slope = with_gradients(function)(inner_weights, x)[1]
            return [outer.gradient(slope, x, outer_weights)]

        return derivative

    arguments = [normal(30, 111, dtype=dtype) for _ in range(3)]
    ours, ops = run_and_list(second(activations.tanh), *arguments)
    assert ops["TfactsBackward"] == 1 and not ops["Mul"]
    assert_all_close(ours, second(tf.tanh)(*(tf.cast(a, tf.float64) for a in arguments)), tolerance)


@pytest.mark.parametrize("name", ["softmax", "log_softmax"])
@pytest.mark.parametrize(("shape", "axis"), [((50, 3), -1), ((5, 1001), -1), ((3, 40, 37), 1)])
def test_a_rows_gradient_from_its_value_keeps_its_accuracy(name, shape, axis):
    x, upstream = 10 * normal(*shape), normal(*shape)
    both = with_gradients(lambda x: getattr(activations, name)(x, axis))
    (_, gradient), _ = run_and_list(both, upstream, x)
    wide, weights = x.numpy().astype(float), upstream.numpy().astype(float)
    shares = scipy.special.softmax(wide, axis)
    if name == "softmax":
        exact = shares * (weights - (weights * shares).sum(axis, keepdims=True))
        unit = shares * np.abs(weights).max(axis, keepdims=True)
    else:
        exact = weights - shares * weights.sum(axis, keepdims=True)
        unit = np.abs(weights) + shares * np.abs(weights).sum(axis, keepdims=True)
    allowed = 2 * (8 + np.log2(shape[axis]) + wide.max(axis, keepdims=True) - wide)
    assert (np.abs(gradient - exact) <= allowed * np.spacing(np.float32(unit)) + 2.0**-99).all()


@pytest.mark.parametrize(("shape", "axis"), [((50, 3), -1), ((5, 1001), -1), ((3, 40, 37), 1)])
def test_sparsemaxs_gradient_from_its_value(shape, axis):
    x, upstream = normal(*shape).numpy(), normal(*shape)
    x.flat[7] = np.nan
    both = with_gradients(lambda x: activations.sparsemax(x, axis))
    results, ops = run_and_list(both, upstream, tf.constant(x))
    assert ops["TfactsForward"] == ops["TfactsBackward"] == 1
    value, product = sparsemax(x.astype(float), upstream.numpy(), axis)
    np.testing.assert_allclose(results, [value, product + 0 * value], atol=1e-5)


@pytest.mark.parametrize("dtype", [tf.float32, tf.float64])
@pytest.mark.parametrize(
    ("shape", "scale", "shift"),
    [
        ((6, 9, 9, 20), (20,), (20,)),
        ((70, 1500), (1, 1500), (1500,)),
        ((5, 7, 3), (), (1, 1, 3)),
        ((5, 7, 3), (3,), ()),
        ((33,), (33,), (1,)),
    ],
)
def test_a_scale_and_a_shift_are_folded(shape, scale, shift, dtype):
    arguments = [normal(*one, dtype=dtype) for one in (shape, shape, scale, shift)]
    for model in (lambda f: lambda x, a, b: f(a * x + b), lambda f: lambda x, a, b: f(b + x * a)):
        assert_like_stock(
            lambda f, model=model: lambda *inputs: [model(f)(*inputs)],
            arguments[1:],
            gone=["Mul", "AddV2"],
        )
        assert_like_stock(lambda f, model=model: with_gradients(model(f)), arguments, ["AddV2"])


@pytest.mark.parametrize(
    ("left", "right"), [((4, 1), (5,)), ((5,), (1, 5)), ((4, 5), (4, 5)), ((4, 5), (4, 1))]
)
def test_a_sum_that_is_not_by_channel_is_right(left, right):
    arguments = normal(*np.broadcast_shapes(left, right)), normal(*left), normal(*right)
    assert_like_stock(lambda f: with_gradients(lambda a, b: f(a + b)), arguments)


def test_an_unknown_size_is_not_taken_for_a_channel():
    signature = [tf.TensorSpec([3, None]), tf.TensorSpec([None])]
    function = tf.function(lambda x, b: activations.silu(x + b), input_signature=signature)
    x, b = normal(3, 1), normal(5)
    assert_all_close([function(x, b)], [tf.nn.silu(x + b)])


@pytest.mark.parametrize("training", [False, True])
def test_batch_normalisation_is_folded_at_any_batch_size(training):
    norm = keras.layers.BatchNormalization(gamma_initializer="normal", beta_initializer="normal")
    norm.build((None, 5, 5, 8))

    def step(function, x, upstream):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = function(norm(x, training=training))
        return y, *tape.gradient(y, [x, *norm.trainable_weights], upstream)

    signature = [tf.TensorSpec([None, 5, 5, 8])] * 2
    arguments = normal(6, 5, 5, 8), normal(6, 5, 5, 8)
    with collect_graphs(optimized=True) as graphs:
        ours = tf.function(lambda *a: step(activations.gelu, *a), signature)(*arguments)
    natives = {node.op: node.attr for node in graphs[-1].node}
    assert natives["TfactsForward"]["affine"].i == natives["TfactsBackward"]["affine"].i == 2
    assert natives["TfactsBackward"]["summed"].i
    assert_all_close(ours, step(tf.nn.gelu, *arguments))


@pytest.mark.parametrize(
    ("axes", "keeps", "is_folded"),
    [
        ([0, 1], False, True),
        ([1, -3], True, True),
        ([0], False, False),
        ([1, 2], True, False),
        ([0, 1, 2], False, False),
    ],
)
def test_only_a_sum_for_each_channel_is_folded(axes, keeps, is_folded):
    def model(f):
        def run(upstream, x):
            gradient = with_gradients(f)(upstream, x)[1]
            return gradient, tf.reduce_sum(gradient, axes, keeps)

        return run

    arguments = normal(4, 4, 4), normal(4, 4, 4)
    assert_like_stock(model, arguments, **{"gone" if is_folded else "kept": ["Sum"]})


@pytest.mark.parametrize("rows", [1, 9])
@pytest.mark.parametrize("transposed", [False, True])
def test_a_dense_layers_bias_and_its_gradient(rows, transposed):
    def model(f):
        return with_gradients(
            lambda x, w, b: f(tf.nn.bias_add(tf.matmul(x, w, transposed, transposed), b))
        )

    flip = -1 if transposed else 1
    arguments = normal(rows, 5), normal(*(rows, 3)[::flip]), normal(*(3, 5)[::flip]), normal(5)
    assert_like_stock(model, arguments, ["BiasAdd", "BiasAddGrad", *["_FusedMatMul"] * (rows == 1)])


@pytest.mark.parametrize("dtype", [tf.float32, tf.float64])
@pytest.mark.parametrize("branches", [2, 3])
def test_gradients_that_meet_are_added_by_the_kernels(branches, dtype):
    def model(f):
        def run(x, *upstreams):
            with tf.GradientTape() as tape:
                tape.watch(x)
                ys = [f(x) for _ in upstreams]
            return [tape.gradient(ys, x, list(upstreams))]

        return run

    arguments = [normal(31, 77, dtype=dtype) for _ in range(1 + branches)]
    assert_like_stock(model, arguments, gone=["AddN"], pair=(activations.tanh, tf.tanh))


def test_a_third_derivative_through_layers_with_every_fold():
    def model(f):
        def run(x, w, a, b):
            with tf.GradientTape() as training:
                training.watch([w, a, b])
                with tf.GradientTape() as outer:
                    outer.watch(x)
                    hidden = lambda x: f(f(x * a + b) @ w + b)  # noqa: E731
                    u, slope = with_gradients(hidden)(tf.ones_like(x), x)
                loss = tf.reduce_mean((outer.gradient(slope, x) + u) ** 2)
            return training.gradient(loss, [w, a, b])

        return run

    arguments = normal(50, 6), normal(6, 6), normal(6), normal(6)
    assert_like_stock(model, arguments, pair=(activations.tanh, tf.tanh))


def test_a_fused_bias_of_more_dimensions_stays():
    arguments = normal(1, 3), normal(3, 5), normal(1, 1, 5)
    (result,), _ = run_and_list(lambda x, w, b: [activations.tanh(x @ w + b)], *arguments)
    x, w, b = arguments
    assert_all_close([np.ravel(result)], [np.ravel(tf.tanh(x @ w + b))])


def test_a_variable_that_changes_shape_is_not_taken_for_a_bias():
    x, before, after = normal(3), normal(2, 3), normal(3)
    variable = tf.Variable(after, shape=tf.TensorShape(None))
    variable.assign(before)

    def read_then_assign(x, new):
        y = activations.tanh(x + variable)
        variable.assign(new)
        return [y]

    results, ops = run_and_list(read_then_assign, x, after)
    assert ops["AddV2"] == ops["TfactsForward"] == 1
    assert_all_close(results, [tf.tanh(x + before)])
