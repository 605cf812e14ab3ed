"""Mixed and fourth derivatives, where a formula's inner exponential overflows."""

import mpmath as mp
import numpy as np
import pytest
import tensorflow as tf

import tfacts

POINTS = [-200.0, -3.0, -0.25, 0.125, 12.0, 30.0, 200.0]
A, B = 2.0, 4.0


@pytest.fixture(scope="module")
def erf_act():
    return tfacts.define("x * erf(a * exp(b*x))", parameters={"a": 1.0, "b": 1.0})


def exact(point, steps):
    def function(x, a, b):
        # Far past where erf is 1 to these digits, and where mpmath would give up.
        return x * mp.erf(a * mp.exp(min(b * x, 10)))

    with mp.workdps(60):
        return float(mp.diff(function, (point, A, B), [steps.count(name) for name in "xab"]))


def derivative(function, operands, steps):
    if not steps:
        return function(*operands.values())
    with tf.GradientTape() as tape:
        tape.watch(list(operands.values()))
        y = derivative(function, operands, steps[:-1])
    return tape.gradient(y, operands[steps[-1]])


def operands(points, a=A, b=B, dtype="float32"):
    values = np.broadcast_arrays(points, a, b)
    return {name: tf.constant(v.astype(dtype)) for name, v in zip("xab", values, strict=True)}


@pytest.mark.parametrize(
    ("steps", "mode", "dtype"),
    [
        ("xx", "eager", "float32"),
        ("ab", "eager", "float64"),
        ("xxb", "graph", "float32"),
        ("xa", "XLA", "float32"),
        ("xaa", "eager", "float32"),
    ],
)
def test_each_derivative_against_mpmath(erf_act, steps, mode, dtype):
    run = derivative if mode == "eager" else tf.function(derivative, jit_compile=mode == "XLA")
    got = run(erf_act, operands(POINTS, dtype=dtype), steps)
    wanted = [exact(point, steps) for point in POINTS]
    np.testing.assert_allclose(got, wanted, rtol=2e-4 if dtype == "float32" else 1e-11, atol=1e-30)


@pytest.mark.parametrize(("steps", "wrap"), [("xxxx", tf.function), ("xxxxx", lambda f: f)])
def test_past_the_derived_orders(erf_act, steps, wrap):
    got = wrap(derivative)(lambda x: erf_act(x, A, B), {"x": tf.constant(POINTS)}, steps)
    np.testing.assert_allclose(got, [exact(p, steps) for p in POINTS], rtol=2e-4, atol=1e-30)


def test_a_shared_parameter_sums_its_mixed_derivative_over_the_batch(erf_act):
    shared = {"x": tf.constant(POINTS), "a": tf.constant(A), "b": tf.constant(B)}
    wanted = sum(exact(point, "xb") for point in POINTS)
    np.testing.assert_allclose(derivative(erf_act, shared, "xb"), wanted, rtol=1e-4)


def test_nan_in_the_input_still_comes_out(erf_act):
    found = derivative(erf_act, operands([np.nan, 12.0]), "xa")
    np.testing.assert_array_equal(found, [np.nan, 0])


def test_a_parameter_at_zero_silences_an_overflowed_exponential(erf_act):
    for steps in ("", "x", "b"):
        np.testing.assert_array_equal(derivative(erf_act, operands([96.0], a=0.0), steps), 0)


@pytest.mark.parametrize("zeros", [tf.zeros_like, lambda a: tf.zeros(len(POINTS))])
def test_a_zero_upstream_gradient_can_still_be_differentiated(erf_act, zeros):
    """This is how a tape gives a Jacobian-vector product."""

    @tf.function
    def mixed(given):
        with tf.GradientTape() as last:
            last.watch(dummy := zeros(given["a"]))
            with tf.GradientTape() as tape:
                tape.watch(given["x"])
                in_a = derivative(erf_act, given, "a")
            scaled = tape.gradient(in_a, given["x"], dummy)
        return last.gradient(scaled, dummy)

    wanted = [exact(point, "xa") for point in POINTS]
    np.testing.assert_allclose(mixed(operands(POINTS)), wanted, rtol=2e-4, atol=1e-30)
