"""A user's formula holds wherever training can take its parameters."""

import keras
import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf
from rewritten import run_and_list, with_gradients

import tfacts
from tfacts.core.entry import BoundedParameter
from tfacts.symbolic.derive.derivatives import Forms, Settled
from tfacts.symbolic.language.spec import real, x
from tfacts.symbolic.user import prepare
from tfacts.symbolic.user.parse import parse
from tfacts.symbolic.user.pieces import without_special_values

LOW = 1e-5


@pytest.fixture(scope="module")
def aglu():
    parameters = {"c": tfacts.Parameter(1.0, min=LOW), "k": 1.0}
    return tfacts.define("x * (c*exp(-k*x) + 1)^(-1/c)", parameters=parameters)


def exact_aglu(v, c, k):
    return v * (c * mp.exp(-k * v) + 1) ** (-1 / c)


def check(function, exact, points, *parameters):
    """The value, and the gradient in each operand."""
    operands = np.float32(np.broadcast_arrays(points, *parameters))
    tensors = list(map(tf.constant, operands))
    with tf.GradientTape() as tape:
        tape.watch(tensors)
        y = function(*tensors)
    orders = np.eye(len(tensors) + 1, dtype=int)[:, 1:].tolist()
    for order, got in zip(orders, [y, *tape.gradient(y, tensors)], strict=True):
        with mp.workdps(120):
            wanted = [float(mp.diff(exact, column, order)) for column in operands.T.tolist()]
        np.testing.assert_allclose(got, wanted, rtol=1e-5, atol=1e-30, err_msg=str(order))


@pytest.mark.parametrize("c", [LOW, 1e-4, 0.01, 1, 30])
@pytest.mark.parametrize("k", [1, -3])
def test_value_and_gradients_from_one_end_of_a_range_to_the_other(aglu, c, k):
    check(aglu, exact_aglu, np.array([-200, -95, -0.75, 0.5, 2, 4, 95]) * np.sign(k) / abs(k), c, k)


def test_no_standard_op_is_left_in_a_step_so_large_that_sums_are_made_in_place(aglu):
    big, one = tf.ones((1024, 1024)), tf.ones(1024)
    _, ops = run_and_list(with_gradients(aglu), big, big, one, one)
    assert set(ops) <= {"_Arg", "_Retval", "Identity", "TfactsForward", "TfactsBackward"}


def test_the_report_covers_the_ends(aglu):
    worst = aglu.report.worst()
    assert worst.parameters["c"] < 2e-4
    point, (c, k) = np.float32(worst.x), np.float32(list(worst.parameters.values()))
    with mp.workdps(60):
        wanted = exact_aglu(*map(mp.mpf, map(float, (point, c, k))))
    error = abs(float(aglu([point], c, k)[0]) - wanted) / np.spacing(np.float32(abs(wanted)))
    assert float(error) == pytest.approx(worst.ulp, abs=0.1)
    assert "near the defaults" in str(aglu.report)


def test_a_weight_that_the_layer_clipped_is_accepted(aglu):
    layer = aglu.layer()
    layer.build((None, 1))
    clipped = keras.ops.convert_to_numpy(layer.c.constraint(-np.ones(1, "float32")))
    assert float(clipped[0]) < LOW
    for value in (clipped, clipped[0], float(clipped[0])):
        np.testing.assert_allclose(aglu([2.0], value), float(exact_aglu(2, LOW, 1)), rtol=1e-5)
    with pytest.raises(ValueError, match="at least 1e-05"):
        aglu([2.0], np.nextafter(clipped, np.float32(0)))
    assert BoundedParameter("a", 0.0, max=0.3).check(np.float16([0.3]))[0].item() > 0.3


def test_a_parameter_has_its_gradient_at_and_near_its_special_value():
    soft = tfacts.define("x if a == 0 else (exp(a*x) - 1)/a + a", parameters={"a": 0.0})
    for a in (0, 1e-6, -1e-3, 0.2, -4):
        check(soft, lambda v, a: mp.expm1(a * v) / a + a if a else v, [-9, -1.5, 0.01, 3], a)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("(exp(a*x) - 1)/a if a != 0 else x", "(exp(a*x) - 1)/a"),
        ("log(x) if a == 1 else (x^(a - 1) - 1)/(a - 1)", "(x^(a - 1) - 1)/(a - 1)"),
        ("sin(a*x)/a if a < 0 else x + a if a > 0 else x", "sin(a*x)/a if a < 0 else x + a"),
        ("2x if a == 0 else sin(a*x)/a", "2x if a == 0 else sin(a*x)/a"),
    ],
)
def test_a_special_case_goes_only_if_it_is_the_limit(written, meant):
    assert without_special_values(parse(written, ["a"])) == parse(meant, ["a"])


def test_a_parameter_may_be_zero_where_the_formula_has_a_case_for_it():
    facts, a = {"default": 1.0, "min": None, "max": None}, real("a")
    assert prepare._parameter(a, parse("sin(a*x)/a", ["a"]), **facts).nonzero
    assert not prepare._parameter(a, parse("x if a == 0 else sin(a*x)/a", ["a"]), **facts).nonzero


@pytest.mark.parametrize("order", range(4))
def test_a_disproved_form_is_never_built(order, monkeypatch, tmp_path):
    def settle(formula, _):
        forms = [(x**5).diff(x, n) * (1 + sp.S(int(n == order)) / 10**9) for n in range(4)]
        return Settled(formula.name, formula.definition, forms=Forms(tuple(forms), {}))

    monkeypatch.setattr(prepare, "settle", settle)
    monkeypatch.setattr(prepare.results, "SECONDS_PER_CHECK", prepare.results.SECONDS_PER_CHECK)
    request = {"formula": "x^5", "parameters": {}, "domain": [None, None], "claims": []}
    request |= {"inputs": ["x"], "surrogate": None}
    with pytest.raises(tfacts.FormulaError, match="derived a wrong form"):
        prepare.prepare(request, "f", tmp_path)
    assert not list(tmp_path.iterdir())
