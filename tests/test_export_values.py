"""An export is close to every finite result, unless the runtime's own op is not."""

import functools

import keras
import mpmath
import numpy as np
import onnxruntime
import pytest
import scipy.special
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from keras_cases import CASES, Case
from test_exports import export, repeated, side_by_side

from tfacts import activations

pytestmark = pytest.mark.each_keras

LARGEST = float(np.finfo("float32").max)
SIZES = [0, 1e-45, 1e-38, 1e-20, 1e-4, 0.5, 1, 3, 17, 50, 89, 104, 800, 1e9, 1e13, 1e20, 1e38]
SPECIAL = [sign * size for size in [*SIZES, LARGEST, np.inf] for sign in (1, -1)]
ROWS = np.float32([row for v in SPECIAL for row in ([v] * 4, [1, -0.5, v, v], [0.5, 2, v, -v])])

EVERY = [
    *CASES,
    Case("relu", {"negative_slope": 0.25}),
    Case("relu", {"threshold": 0.625}),
    Case("relu", {"max_value": 2.0}),
    Case("relu", {"negative_slope": 0.25, "max_value": 2.0}),
    Case("leaky_relu", {"negative_slope": 0.0}),
    Case("leaky_relu", {"negative_slope": 2.0}),
    Case("softplus", {"beta": 0.25}),
]
# What the runtimes have an op for, or fuse into one.
OWN_OPS = {
    "gelu": tf.nn.gelu,
    "gelu-True": lambda x: tf.nn.gelu(x, approximate=True),
    "geglu": lambda x: x[:, :2] * tf.nn.gelu(x[:, 2:]),
    "geglu-True": lambda x: x[:, :2] * tf.nn.gelu(x[:, 2:], approximate=True),
    "silu": tf.nn.silu,
    "swiglu": lambda x: x[:, :2] * tf.nn.silu(x[:, 2:]),
    "hard_silu": lambda x: x * (tf.nn.relu6(x + 3) / 6),
    "softmax": tf.nn.softmax,
    "softmin": lambda x: tf.nn.softmax(-x),
    "log_softmax": tf.nn.log_softmax,
    "sigmoid": tf.sigmoid,
    "glu": lambda x: x[:, :2] * tf.sigmoid(x[:, 2:]),
    "softsign": tf.nn.softsign,
    "leaky_relu-0.0": lambda x: tf.nn.leaky_relu(x, 0.0),
}
ONLY_IN_TENSORFLOW = {"mish": lambda x: x * tf.tanh(tf.nn.softplus(x))}
KEPT = np.array([False, True, True, False])


def run(model, x, folder, kind):
    path, x = export(model, folder, kind), repeated(x, model)
    if kind == "onnx":
        session = onnxruntime.InferenceSession(path)
        return session.run(None, {session.get_inputs()[0].name: x})[0]
    if kind == "litert":
        runner = Interpreter(path).get_signature_runner()
        return next(iter(runner(**dict.fromkeys(runner.get_input_details(), x)).values()))
    loaded = tf.saved_model.load(path)
    return loaded.serve(x).numpy()


@functools.cache
def exact(case):
    """At infinity, the value at 1e60 stands for the limit."""
    with mpmath.workdps(150):
        rows = np.clip(ROWS.astype("float64"), -1e60, 1e60).tolist()
        values = [case._of_row(False, list(map(mpmath.mpf, row))) for row in rows]
        return np.array([[float(value) for value in row] for row in values])


def is_close(got, wanted):
    return np.isclose(got, wanted, rtol=1e-4, atol=1e-6)


@pytest.fixture(scope="module", params=["tf_saved_model", "litert", "onnx"])
def exported(request, tmp_path_factory):
    """The results of each case, of each op of the runtime's own, and of masked softmax."""
    kind = request.param
    own = OWN_OPS | (ONLY_IN_TENSORFLOW if kind == "tf_saved_model" else {})
    parts = {case: case.layer() for case in EVERY}
    parts |= {name: keras.layers.Lambda(function) for name, function in own.items()}
    parts["masked"] = keras.layers.Lambda(lambda x: activations.softmax(x, mask=KEPT))
    widths = [part(ROWS[:1]).shape[1] for part in parts.values()]
    results = run(side_by_side([*parts.values()]), ROWS, tmp_path_factory.mktemp(kind), kind)
    return dict(zip(parts, np.split(results, np.cumsum(widths)[:-1], 1), strict=True))


def test_every_export_at_the_special_values(exported):
    wrong = []
    for case in EVERY:
        got, wanted = exported[case], exact(case)
        counts = np.abs(wanted) <= LARGEST
        if case.kind == "gate":  # infinity times 0 has no limit
            counts &= np.isfinite(ROWS[:, :2])
        if str(case) in exported:
            counts &= is_close(exported[str(case)], wanted)
        if case.name == "binary_step":  # TensorFlow compares a subnormal number as 0
            counts &= (ROWS == 0) | (np.abs(ROWS) >= np.finfo("float32").smallest_normal)
        assert counts.mean() > 0.5
        rows = (counts & ~is_close(got, wanted)).any(1)
        wrong += [f"{case} at {x}: {y}" for x, y in zip(ROWS[rows][:3], got[rows], strict=False)]
    assert not wrong, "\n".join(wrong)


def test_a_masked_score_takes_no_share_however_low_the_others(exported):
    rows = (np.abs(ROWS[:, KEPT]) < LARGEST).all(1)
    wanted = np.zeros(ROWS.shape)[rows]
    wanted[:, KEPT] = scipy.special.softmax(ROWS[rows][:, KEPT].astype("float64"), 1)
    np.testing.assert_allclose(exported["masked"][rows], wanted, rtol=1e-4, atol=1e-6)
