"""What the functions accept, and how they refuse the rest. Keras is the peer where it has one."""

import inspect

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras_cases import (
    CASES,
    ELEMENTWISE,
    Case,
    X,
    assert_exact,
    derivatives,
    eager_and_graph,
    every_case,
    graph,
)  # fmt: skip

from tfacts import activations

KERAS_NAMES = sorted(
    name
    for name in dir(keras.activations)
    if not name.startswith("_") and name not in ("get", "serialize", "deserialize")
)
ROWS = [case for case in CASES if case.kind == "row"]
GATES = [case for case in CASES if case.kind == "gate"]
CUBE = np.random.default_rng(0).normal(size=(2, 4, 6)).astype("float32")


def close(result, expected):
    np.testing.assert_allclose(result, expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize("name", KERAS_NAMES)
def test_every_keras_function_with_its_arguments_and_defaults(name):
    ours, theirs = (
        [(p.name, p.default) for p in inspect.signature(getattr(module, name)).parameters.values()]
        for module in (activations, keras.activations)
    )
    assert ours[: len(theirs)] == theirs


@pytest.mark.parametrize("case", [case for case in CASES if case.stock], ids=str)
def test_values_and_slopes_agree_with_keras(case):
    x = tf.constant(X)
    close(derivatives(case, x, 1)[0], case.stock(x))
    close(derivatives(case, x, 1)[1], derivatives(case.stock, x, 1)[1])


def test_the_only_slopes_at_kinks_that_differ_from_keras():
    """The table in docs/migrating.md lists these."""

    def slopes(function):
        with tf.GradientTape() as tape:
            tape.watch(kinks)
            y = function(kinks)
        return tape.gradient(y, kinks, None, tf.UnconnectedGradients.ZERO).numpy()

    kinks = tf.constant([-3, -1, -0.625, -0.5, 0, 0.5, 0.625, 1, 2, 3, 6])
    others = [{"max_value": 6}, {"max_value": 2}, {"negative_slope": 0.25}, {"threshold": -1}]
    others += [{"max_value": 6, "negative_slope": 0.25}, {"threshold": 1, "max_value": 0.5}]
    found = {
        (str(case), float(x)): (round(float(theirs), 3), round(float(ours), 3))
        for case in ELEMENTWISE + [Case("relu", arguments) for arguments in others]
        if case.stock
        for x, theirs, ours in zip(kinks, slopes(case.stock), slopes(case), strict=True)
        if abs(theirs - ours) > 1e-4
    }
    assert found == {
        ("celu", 0): (2, 1),
        ("celu-1.5", 0): (2, 1),
        ("selu", 0): (1.051, 1.758),
        ("relu-0.25-2.0-0.625", 0.625): (0, 0.25),
        ("relu-6-0.25", 0): (0, 0.25),
        ("relu-6-0.25", 6): (0, 1),
    }
    assert slopes(lambda x: keras.layers.PReLU("ones")(x[None]))[4] == 0
    assert slopes(Case("prelu", {"alpha": 0.25}))[4] == 0.25


def test_relu_keeps_its_formula_where_keras_does_not():
    arguments = {"x": tf.constant([-0.5]), "max_value": 2.0, "threshold": -1.0}
    assert (keras.activations.relu(**arguments), activations.relu(**arguments)) == (0, -0.5)


@every_case
def test_kinds_of_input(case):
    for x in (X, X.tolist(), tf.Variable(X), keras.Variable(X), np.asfortranarray(X)):
        assert_exact(case, [case(x)])


@every_case
def test_empty_batches(case):
    _, gradient = derivatives(
        lambda x: tf.zeros([2, 4]) + tf.reduce_sum(case(x)), tf.zeros([0, 4]), 1
    )
    assert gradient.shape == (0, 4)
    assert case(tf.zeros([0, 4])).shape == (0, case.exact(0).shape[1])
    assert case(tf.zeros([2, 0])).shape == (2, 0)


def test_unknown_rank(native_calls):
    step = graph(lambda x: [case(x) for case in CASES], input_signature=[tf.TensorSpec(None)])
    with native_calls():
        for case, result in zip(CASES, step(X), strict=True):
            assert_exact(case, [result])


@pytest.mark.parametrize("case", ELEMENTWISE, ids=str)
def test_scalars_and_integers(case):
    close(case(float(X[0, 1])), case.exact(0)[0, 1])
    integers = tf.range(-3, 8)
    y = case(integers)
    assert y.dtype == (tf.int32 if str(case) in ("relu", "relu6", "linear") else tf.float32)
    close(y, case(tf.cast(integers, tf.float32)))


@pytest.mark.parametrize("arguments", [{"max_value": 6}, {"max_value": 4, "threshold": 1}])
def test_relu_keeps_integers_as_keras_does(arguments):
    x = tf.range(-3, 8)
    np.testing.assert_array_equal(
        activations.relu(x, **arguments), keras.activations.relu(x, **arguments), strict=True
    )


def test_symbolic_tensors(native_calls):
    x = keras.Input((4,))
    outputs = [case(x) for case in CASES]
    for case, y in zip(CASES, outputs, strict=True):
        assert (y.shape, y.dtype) == ((None, case.exact(0).shape[1]), "float32")
    with native_calls():
        results = keras.Model(x, outputs)(X)
    for case, result in zip(CASES, results, strict=True):
        assert_exact(case, [result])


def test_symbolic_tensors_as_other_arguments():
    x, other = keras.Input((4,)), keras.Input((4,))
    functions = [
        activations.swiglu,
        activations.prelu,
        lambda x, other: activations.softmax(x, mask=other > 0),
    ]
    model = keras.Model([x, other], [function(x, other) for function in functions])
    for function, result in zip(functions, model([X, -X]), strict=True):
        close(result, function(X, -X))


@every_case
def test_ragged_outside_the_last_axis(case):
    y = case(tf.RaggedTensor.from_row_lengths(X, [2, 0]))
    assert y.row_lengths().numpy().tolist() == [2, 0]
    assert_exact(case, [y.flat_values])


@eager_and_graph
@pytest.mark.parametrize("case", [*ROWS, Case("gelu")], ids=str)
def test_ragged_rows(case, wrap):
    def ragged(flat):
        return case(tf.RaggedTensor.from_row_lengths(flat[0], [3, 0, 1])).flat_values[None]

    def row_by_row(flat):
        return tf.concat([case(flat[:, :3]), case(flat[:, 3:])], 1)

    def both(function):
        return lambda x: derivatives(lambda v: tf.tile(function(v), [2, 1]), x, 1)

    x = tf.constant(X[1:])
    for result, expected in zip(wrap(both(ragged))(x), both(row_by_row)(x), strict=True):
        close(result, expected)


def test_ragged_and_sparse_in_a_functional_model():
    ragged, sparse = keras.Input((None,), ragged=True), keras.Input((4,), sparse=True)
    outputs = [activations.gelu(ragged), activations.tanh(sparse), activations.sigmoid(sparse)]
    assert [(y.ragged, y.sparse) for y in outputs] == [(True, False), (False, True), (False, False)]
    results = keras.Model([ragged, sparse], outputs)(
        [tf.RaggedTensor.from_tensor(X), tf.sparse.from_dense(X)]
    )
    assert_exact(Case("gelu"), [results[0].to_tensor()])
    assert_exact(Case("tanh"), [tf.sparse.to_dense(results[1])])


@every_case
def test_sparse_tensors(case):
    sparse = tf.SparseTensor([[1, 2], [0, 0]], [2.0, -1.0], [2, 4])
    y = case(sparse)
    if str(case) in ("tanh", "linear", "relu", "gelu"):
        assert isinstance(y, tf.SparseTensor)
    if isinstance(y, tf.SparseTensor):
        y = tf.sparse.to_dense(tf.sparse.reorder(y))
    close(y, case(tf.constant([[-1.0, 0, 0, 0], [0, 0, 2, 0]])))


@eager_and_graph
@pytest.mark.parametrize("axis", [0, 1, -1, (1, 2), [0, -1], (1,), None], ids=str)
def test_softmax_over_any_axes(axis, wrap):
    terms = np.exp(CUBE.astype("float64"))
    expected = terms / terms.sum(tuple(axis) if isinstance(axis, list) else axis, keepdims=True)
    close(wrap(lambda x: activations.softmax(x, axis))(tf.constant(CUBE)), expected)
    close(wrap(lambda x: activations.log_softmax(x, axis))(tf.constant(CUBE)), np.log(expected))


@eager_and_graph
def test_masks(wrap):
    mask = np.array([[True, False, True, True], [False] * 4])
    expected = np.exp(X) * mask / (np.exp(X[0]) * mask[0]).sum()
    y, gradient = wrap(lambda x: derivatives(lambda v: activations.softmax(v, mask=mask), x, 1))(
        tf.constant(X)
    )
    close(y, expected)
    assert np.array_equal(gradient.numpy() != 0, mask)
    close(np.exp(activations.log_softmax(X, mask=mask.astype("int32"))), expected)
    close(activations.softmax(X, mask=mask[0])[0], expected[0])


def test_a_mask_never_changes_the_shape():
    with pytest.raises(ValueError, match="`mask` has shape"):
        activations.softmax(X[:1], mask=X > 0)
    masked = graph(
        lambda x, y: activations.softmax(x, mask=y > 0),
        input_signature=[tf.TensorSpec([None, 4])] * 2,
    )
    with pytest.raises(tf.errors.InvalidArgumentError):
        masked(X[:1], X)


@eager_and_graph
@pytest.mark.parametrize("case", GATES, ids=str)
def test_a_gate_takes_one_tensor_or_two(case, wrap, native_calls):
    def apart(x):
        return Case(case.name, case.arguments | {"gate": x[:, 2:]})(x[:, :2])

    def transposed(x):
        return tf.transpose(Case(case.name, case.arguments | {"axis": 0})(tf.transpose(x)))

    for function in (apart, transposed):
        with native_calls(2):
            wrap(lambda x, f=function: derivatives(f, x, 1))(tf.constant(X))
        assert_exact(case, wrap(lambda x, f=function: derivatives(f, x, 2))(tf.constant(X)))


@pytest.mark.parametrize("run", [lambda f: f, graph, lambda f: graph(f, jit_compile=True)])
@pytest.mark.parametrize(
    "name, loss, labels, logits",
    [
        ("sigmoid", keras.losses.binary_crossentropy, [[1.0]], [[-30.0]]),
        ("softmax", keras.losses.categorical_crossentropy, [[1.0, 0.0]], [[-30.0, 0.0]]),
        ("softmax", keras.losses.sparse_categorical_crossentropy, [0], [[-30.0, 0.0]]),
    ],
)
def test_cross_entropy_finds_the_logits(name, loss, labels, logits, run):
    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            value = loss(tf.constant(labels), getattr(activations, name)(x))
        return value[0], tape.gradient(value, x)[0, 0]

    close(run(step)(tf.constant(logits)), [30, -1])


def test_nothing_else_has_logits():
    others = [Case("softmax", {"axis": (0, 1)}), Case("softmax", {"mask": X > 0})]
    found = {str(case) for case in CASES + others if hasattr(case(X), "_keras_logits")}
    assert found == {"sigmoid", "softmax"}


@eager_and_graph
@pytest.mark.parametrize(
    "name, arguments, error, message",
    [
        ("gelu", {"x": tf.constant([1j])}, TypeError, "real numbers, not complex128"),
        ("gelu", {"x": tf.constant(["a"])}, TypeError, "real numbers, not string"),
        ("gelu", {"x": None}, TypeError, "not NoneType"),
        ("gelu", {"approximate": "tanh"}, ValueError, "`approximate` must be one of"),
        ("gelu", {"approximate": []}, ValueError, "`approximate` must be one of"),
        ("elu", {"alpha": "1"}, TypeError, "`alpha` must be a real number"),
        ("elu", {"alpha": None}, TypeError, "`alpha` must be a real number"),
        ("elu", {"alpha": float("nan")}, ValueError, "`alpha` must be finite"),
        ("softplus", {"beta": 0}, ValueError, "`beta` must be"),
        ("prelu", {"alpha": tf.ones(3)}, ValueError, "does not broadcast"),
        ("prelu", {"alpha": np.ones((3, 2, 4))}, ValueError, "does not broadcast"),
        ("prelu", {"alpha": tf.constant(1j)}, TypeError, "`alpha` must be real"),
        ("rrelu", {"lower": 0.5, "upper": 0.25}, ValueError, "must not exceed"),
        ("rrelu", {"lower": 0.5, "training": True}, ValueError, "must not exceed"),
        ("rrelu", {"lower": tf.constant(0.1)}, TypeError, "must be numbers"),
        ("softmax", {"axis": 2}, ValueError, "out of range"),
        ("softmax", {"axis": 1.0}, TypeError, "must be an integer"),
        ("softmax", {"axis": (1, -1)}, ValueError, "each axis once"),
        ("softmax", {"x": tf.constant(1.0)}, ValueError, "out of range"),
        ("glu", {"x": tf.ones([2, 3])}, ValueError, "odd length 3"),
        ("glu", {"x": tf.ragged.constant([[1.0], []])}, ValueError, "cannot split axis"),
        ("swiglu", {"gate": -1}, TypeError, "pass axis=-1 by name"),
        ("swiglu", {"gate": tf.ones([4])}, ValueError, "dtype and shape"),
        ("swiglu", {"gate": tf.ones([2, 4], "float64")}, ValueError, "dtype and shape"),
    ],
)
def test_bad_input(name, arguments, error, message, wrap):
    with pytest.raises(error, match=message):
        wrap(lambda: getattr(activations, name)(**{"x": tf.constant(X)} | arguments))()


def test_another_back_end_is_refused(run_python):
    process = run_python("import tfacts; tfacts.layers", check=False, KERAS_BACKEND="jax")
    assert "ImportError: tfacts needs Keras's TensorFlow back end, not 'jax'" in process.stderr
