"""`tfacts.check` finds the faults that people write, and passes the frameworks' own functions."""

import re
from pathlib import Path

import keras
import mpmath as mp
import numpy as np
import pytest
import tensorflow as tf

import tfacts


def faults(verdict):
    return {(f.kind, f.quantity) for f in verdict.findings if f.kind != "lost tail"}


@pytest.mark.parametrize(
    "name", ["silu", "gelu", "softplus", "relu", "elu", "tanh", "hard_silu", "mish"]
)
def test_keras_passes(name):
    verdict = tfacts.check(keras.activations.get(name), name)
    assert verdict.passed and verdict.framework == "TensorFlow", verdict


def test_an_accurate_function_has_no_findings():
    assert tfacts.check(tfacts.layers.GELU(), "gelu").findings == ()


def test_a_lost_tail_is_reported_and_passes():
    verdict = tfacts.check(lambda x: x * (1 + tf.math.erf(x / 2**0.5)) / 2, "gelu")
    tail = verdict.findings[0]
    assert verdict.passed and (tail.kind, tail.quantity) == ("lost tail", "value")
    assert tail.x < -3 and tail.exact == pytest.approx(float(tail.x * mp.ncdf(tail.x)), 1e-12)


def test_a_near_formula_is_wrong():
    verdict = tfacts.check(lambda x: tf.nn.gelu(x, approximate=True), "gelu")
    wrong = verdict.findings[0]
    assert not verdict and (wrong.kind, wrong.quantity) == ("wrong", "value")
    assert abs(wrong.x) == pytest.approx(2.7, abs=0.2)  # where the two differ most


def test_overflow_is_found_unless_the_domain_leaves_it_out():
    def softplus(x):
        return tf.math.log(1 + tf.exp(x))

    verdict = tfacts.check(softplus, "softplus")
    assert faults(verdict) >= {("not finite", "value"), ("not finite", "gradient")}
    assert all(88.7 < f.x < 110 for f in verdict.findings if f.kind == "not finite")
    assert tfacts.check(softplus, "softplus", domain=(None, 80)).passed


def test_the_branch_not_taken_poisons_the_gradient():
    verdict = tfacts.check(lambda x: tf.where(x > 0, x, tf.exp(x) - 1), "elu")
    assert faults(verdict) == {("not finite", "gradient")}


def test_a_false_kink_at_zero():
    verdict = tfacts.check(lambda x: tf.nn.relu(x) + tf.math.log1p(tf.exp(-abs(x))), "softplus")
    (wrong,) = (f for f in verdict.findings if f.kind == "wrong")
    assert (wrong.quantity, wrong.count, wrong.x, wrong.exact) == ("gradient", 1, 0, 0.5)


def test_either_slope_is_right_at_a_kink():
    assert tfacts.check(lambda x: tf.maximum(x, 0), "relu").findings == ()


def test_a_gradient_that_forgets_its_upstream():
    @tf.custom_gradient
    def softplus(x):
        return tf.nn.softplus(x), lambda upstream: tf.sigmoid(x)

    verdict = tfacts.check(softplus, "softplus")
    assert faults(verdict) == {("wrong", "gradient")} and "upstream" in str(verdict)


def test_a_gradient_that_is_cut_off():
    assert faults(tfacts.check(lambda x: tf.tanh(tf.stop_gradient(x)), "tanh")) == {
        ("wrong", "gradient")
    }


def test_numpy_with_a_derivative_by_hand():
    def judged(gradient):
        return tfacts.check(lambda x: np.sin(30 * x), "sin(w x)", gradient, parameters={"w": 30})

    assert judged(lambda x: 30 * np.cos(30 * x)).passed
    assert faults(judged(lambda x: np.cos(30 * x))) == {("wrong", "gradient")}
    assert judged(None).passed and "gradient was not judged" in str(judged(None))


def test_a_hole_that_the_code_leaves():
    (hole,) = tfacts.check(lambda x: np.sin(x) / x, "sinc").findings
    assert (hole.kind, hole.x, hole.exact) == ("not finite", 0, 1)


@pytest.mark.parametrize(
    ("arguments", "error", "complaint"),
    [
        ((np.log, "log(x)"), tfacts.FormulaError, "undefined at x = -1. State"),
        ((np.tanh, "tanh", None, (2, 1)), ValueError, "low to high"),
        ((np.tanh, "tanh", None, 3), TypeError, "a pair"),
        ((np.tanh, "tanh", None, None, "mxnet"), ValueError, "one of numpy"),
        ((np.tanh, "tanh(a x)", None, None, None, {"a": "one"}), ValueError, "finite number"),
        ((np.sum, "tanh"), ValueError, "not elementwise"),
        ((lambda x: x * 1j, "tanh"), TypeError, "real numbers"),
        ((lambda x: x.tahn(), "tanh"), TypeError, "NumPy: AttributeError"),
        (("tanh", np.tanh), TypeError, "expected a function"),
    ],
)
def test_a_mistake_is_named(arguments, error, complaint):
    with pytest.raises(error, match=complaint):
        tfacts.check(*arguments)


@pytest.mark.parametrize("framework", ["torch", "jax"])
def test_other_frameworks(framework):
    module = pytest.importorskip(framework)
    nn, ops = (module.nn.functional, module) if framework == "torch" else (module.nn, module.numpy)
    own = tfacts.check(nn.silu, "silu")
    assert own.passed and own.judged_gradient and framework in own.framework.lower(), own
    naive = tfacts.check(lambda x: x / (1 + ops.exp(-x)), "silu", framework=framework)
    assert faults(naive) == {("not finite", "gradient")}
    assert faults(tfacts.check(nn.silu, "gelu")) == {("wrong", "value"), ("wrong", "gradient")}


def test_the_manual_prints_what_it_shows(run_python):
    """In a process where no framework can be imported."""
    page = (Path(__file__).parents[1] / "docs" / "designing.md").read_text()
    code, shown = (re.findall(rf"```{kind}\n(.*?)```", page, re.S) for kind in ("python", "text"))
    blocked = "import sys; sys.modules.update(dict.fromkeys(['tensorflow', 'keras', 'torch']))\n"
    assert run_python(blocked + "".join(code)).stdout == "".join(shown)
