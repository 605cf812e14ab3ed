"""Users' formulas with fixed parameters, a surrogate gradient, a second input or a row."""

import keras
import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts import Parameter
from tfacts.symbolic.emit import forms
from tfacts.symbolic.language.spec import Formula
from tfacts.symbolic.language.statistics import total
from tfacts.symbolic.verify import user_rows
from tfacts.symbolic.verify.compiled_rows import RowTarget


def reloaded(model, folder):
    model.save(folder / "model.keras")
    return keras.saving.load_model(folder / "model.keras")


def with_gradients(function, *tensors):
    with tf.GradientTape() as tape:
        tape.watch(tensors)
        value = function(*tensors)
    return [value, *tape.gradient(value, tensors)]


def each_way(function):
    return function, tf.function(function), tf.function(function, jit_compile=True)


@pytest.fixture(scope="module")
def clipped():
    """Its value has a slope too, and its surrogate has a kink that the value lacks."""
    parameters = {"a": Parameter(2.0, min=0.5), "k": Parameter(3.0, trainable=False)}
    return tfacts.define("a*x if x > 0 else -1", parameters=parameters, surrogate="k*min(x, a)")


@pytest.fixture(scope="module")
def gate():
    return tfacts.define("(tanh(x) + a) * max(y, 0)", "gate", {"a": 0.5}, inputs=("x", "y"))


def test_every_derivative_is_the_surrogates(clipped, native_calls):
    x, a = tf.constant([-3.0, 1.0, 4.0]), tf.constant(2.0)
    for run in each_way(lambda x, a: with_gradients(clipped, x, a)):
        for got, wanted in zip(run(x, a), ([-1, 2, 8], [3, 3, 0], 3), strict=True):
            np.testing.assert_array_equal(got, wanted)
    with native_calls(2):
        with_gradients(clipped, x)
    mapped = tf.function(lambda x: with_gradients(lambda v: tf.vectorized_map(clipped, v), x))
    np.testing.assert_array_equal(mapped(x), [[-1, 2, 8], [3, 3, 0]])
    huge = tf.function(lambda x: clipped(x), jit_compile=True)(tf.constant([-3e38, -np.inf]))
    np.testing.assert_array_equal(huge, [-1, -1])
    assert "those of a surrogate, k*min(x, a)" in str(clipped.report)
    assert set(clipped.report.proofs.values()) == {"proved"}


def test_an_identity_keeps_its_surrogate():
    x = sp.Symbol("x", real=True)
    generated = {}
    exec(forms.module([Formula("reverse", x, surrogate=-x)]), generated)
    assert not generated["Reverse"].is_identity


def test_a_fixed_parameter_stays_through_training_and_saving(clipped, tmp_path):
    model = keras.Sequential([keras.Input((2,)), clipped.layer(k_initializer=4.0)])
    model = reloaded(model, tmp_path)
    model.compile(keras.optimizers.SGD(0.01), "mse", jit_compile=False)
    model.train_on_batch(np.float32([[3, 1]]), np.float32([[0, 0]]))
    # The loss's slope is the value, 6 and 2. The surrogate's slope in a is k past a, else 0.
    np.testing.assert_allclose(model.get_weights(), [[2 - 0.01 * 6 * 4, 2], [4, 4]], rtol=1e-6)
    assert [weight.name for weight in model.trainable_weights] == ["a"]


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_a_gate_has_a_gradient_in_each_input(gate, dtype, native_calls):
    x, y = np.random.default_rng(0).normal(0, 3, (2, 3, 700)).astype(dtype)
    curve, slope = np.tanh(x.astype(float)) + 2, np.cosh(x.astype(float)) ** -2
    wanted = curve * np.maximum(y, 0), slope * np.maximum(y, 0), curve * (y > 0)
    facts = np.finfo(dtype)
    ways = each_way(lambda x, y: with_gradients(lambda x, y: gate(x, y, a=2.0), x, y))
    for run, calls in zip(ways, (2, 2, 0), strict=True):
        with native_calls(calls):
            found = run(tf.constant(x), tf.constant(y))
        np.testing.assert_allclose(found, wanted, rtol=16 * facts.eps, atol=facts.tiny)
        assert np.isnan(run(*map(tf.constant, dtype([[np.nan, 1], [-1, np.nan]])))).all()


def test_a_gates_mixed_second_derivative(gate):
    x, y = tf.constant([0.5, 0.5]), tf.constant([2.0, -2.0])
    _, in_x, in_y = with_gradients(lambda x, y: with_gradients(gate, x, y)[1], x, y)
    slope = np.cosh(0.5) ** -2
    np.testing.assert_allclose([in_x, in_y], [[-4 * np.tanh(0.5) * slope, 0], [slope, 0]], 1e-6)


def test_a_gates_layer_takes_a_list_or_splits_and_is_saved_and_exported(gate, tmp_path):
    joined = keras.Input((4, 3))
    first, second = joined[:, :2], joined[:, 2:]
    outputs = [gate.layer(axis=1)(joined), gate.layer()([first, second]), gate(first, second)]
    model = keras.Model(joined, keras.ops.stack(outputs))
    data = np.random.default_rng(0).normal(size=(5, 4, 3)).astype("float32")
    wanted = [(np.tanh(data[:, :2]) + 0.5) * np.maximum(data[:, 2:], 0)] * 3
    assert [weight.shape for weight in model.trainable_weights] == [(3,), (3,)]
    np.testing.assert_allclose(reloaded(model, tmp_path)(data), wanted, atol=1e-6)
    model.export(tmp_path / "export", verbose=False)
    exported = tf.saved_model.load(tmp_path / "export")
    np.testing.assert_allclose(exported.serve(data), wanted, atol=1e-6)


def test_a_gate_checks_its_inputs(gate):
    assert str(gate.report).startswith("gate(x, y) = ")
    assert gate.report.worst("derivative in y").ulp < 16
    with pytest.raises(TypeError, match="needs `y` too"):
        gate([1.0])
    with pytest.raises(ValueError, match="must have the dtype and shape of x"):
        gate([1.0, 2.0], [1.0])
    with pytest.raises(ValueError, match="odd length 3"):
        gate.layer()(np.ones((2, 3)))
    with pytest.raises(ValueError, match="a list of two, not of 3"):
        gate.layer()([np.ones((2, 3))] * 3)


@pytest.fixture(scope="module")
def softpick():
    return tfacts.define("relu(exp(x) - 1) / (sum(abs(exp(x) - 1)) + 1e-6)", name="softpick")


def exact_softpick(row, upstream):
    def value(*xs):
        whole = mp.fsum(abs(mp.expm1(v)) for v in xs) + mp.mpf("1e-6")
        return [max(mp.expm1(v), 0) / whole for v in xs]

    with mp.workdps(60):
        row, orders = list(map(mp.mpf, row.tolist())), np.eye(row.size, dtype=int).tolist()
        slopes = [mp.diff(lambda *xs: mp.fdot(value(*xs), upstream), row, n) for n in orders]
        return np.array([value(*row), slopes], float)


def test_a_function_of_a_row_against_mpmath(softpick, native_calls):
    rows = np.float32([[0.5, -1, 2], [300, 301, -300], [1e-9, -2e-9, 3e-9], [-200, -90, -1]])
    upstream = [1.0, -2.0, 3.0]
    wanted = np.stack([exact_softpick(row, upstream) for row in rows], axis=1)

    def both(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = tf.transpose(softpick(tf.transpose(x), axis=0))
        return y, tape.gradient(y, x, tf.constant([upstream] * 4))

    for run, calls in zip(each_way(both), (2, 2, 0), strict=True):
        with native_calls(calls):
            np.testing.assert_allclose(run(tf.constant(rows)), wanted, rtol=1e-5, atol=1e-30)
    assert softpick.report.worst("vector-Jacobian product").ulp < 64
    with pytest.raises(TypeError, match="no ragged tensor"):
        softpick(tf.ragged.constant([[1.0], [2.0, 3.0]]))


def test_a_rows_layer_is_saved_and_exported(softpick, tmp_path):
    inputs = keras.Input((3, 2))
    model = keras.Model(inputs, softpick.layer(axis=1)(inputs) + softpick(inputs, axis=1))
    data = np.float32([[[0.5, 300], [-1, 301], [2, -300]]])
    wanted = 2 * np.transpose([exact_softpick(row, [0] * 3)[0] for row in data[0].T])[None]
    np.testing.assert_allclose(reloaded(model, tmp_path)(data), wanted, rtol=1e-5)
    model.export(tmp_path / "export", verbose=False)
    exported = tf.saved_model.load(tmp_path / "export")
    np.testing.assert_allclose(exported.serve(data), wanted, rtol=1e-5)


def test_a_wrong_row_form_or_kernel_fails_its_check():
    x = sp.Symbol("x", real=True)
    definition = x / total(x**2)
    wrong = Formula("f", definition, stable={0: x / (total(x**2) + 1)})
    assert all(result.failed for result in user_rows.check_identities(wrong))
    target = RowTarget("wrong", True, lambda rows, upstream: (rows, upstream))
    assert all(r.failed for r in user_rows.check_compiled(Formula("f", definition), [target]))


@pytest.mark.parametrize(
    ("formula", "options", "complaint"),
    [
        ("x*y", {"inputs": "xy"}, "a tuple of names"),
        ("x*y", {"inputs": ("y", "x")}, "x and at most one other"),
        ("x*y", {"inputs": ("x", "x")}, "cannot name an input"),
        ("x*y", {"inputs": ("x", "y"), "parameters": {"y": 1}}, "both an input and a parameter"),
        ("x*sqrt(y)", {"inputs": ("x", "y")}, "undefined at y = -1.7"),
        ("abs(x)", {"surrogate": "log(x)"}, "the surrogate is undefined at x = -0.5"),
        ("mean(x)", {}, "would change the shape"),
        ("x / sum(a*x)", {"parameters": {"a": 1}}, "takes no parameters"),
        ("relu(x - mean(relu(x)))", {}, "cannot depend on a sum or a maximum that has pieces"),
        ("x / sum(log(x))", {}, "undefined on the row"),
    ],
)
def test_refusals(formula, options, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        tfacts.define(formula, **options)
