"""A user's formula, from `tfacts.define` to a trained and saved model."""

import copy
import math

import keras
import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts import FormulaError, Parameter

HOSTILE_NAME = "../x'); import os #"


@pytest.fixture(scope="module")
def serf():
    return tfacts.define("x * erf(log(1 + exp(x)))", name="serf")


@pytest.fixture(scope="module")
def pelu():
    return tfacts.define(
        "depth / width * x if x >= 0 else depth * (exp(x / width) - 1)",
        name=HOSTILE_NAME,
        parameters={"width": Parameter(1.0, min=0), "depth": 2.0},
        claims=["monotonic", "continuous", ("range", -2, math.inf)],
    )


def orders(function, x, count=2):
    x = tf.convert_to_tensor(x)
    if count == 1:
        return [function(x)]
    with tf.GradientTape() as tape:
        tape.watch(x)
        found = orders(function, x, count - 1)
    return [*found, tape.gradient(found[-1], x)]


def ulps(got, function, points, order):
    with mp.workdps(400):
        exact = [mp.diff(function, mp.mpf(float(point)), order) for point in points]
        unit = np.spacing(np.abs(np.array(exact, float)).astype(points.dtype))
        return np.array([float(abs(float(g) - e)) for g, e in zip(got, exact, strict=True)]) / unit


def exact_serf(v):
    return v * mp.erf(mp.log1p(mp.exp(v)))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_value_and_gradient_against_mpmath(serf, dtype, native_calls):
    points = np.array([-60, -20, -5, -0.3, 1e-20, 0.4, 2, 9, 100, 1e30], dtype)
    for run in (orders, tf.function(orders)):
        with native_calls(2):
            found = run(serf, tf.constant(points))
        for order, got in enumerate(found):
            assert ulps(got, exact_serf, points, order).max() <= 16
    for order, got in enumerate(tf.function(orders, jit_compile=True)(serf, points)):
        assert ulps(got, exact_serf, points, order).max() <= 512
    np.testing.assert_array_equal(
        serf(np.array([-np.inf, np.inf, np.nan], dtype)), [0, np.inf, np.nan]
    )


def test_a_curve_that_gets_tables_of_its_own_against_mpmath():
    wide_gelu = tfacts.define("x * (1 + erf(0.9 * x)) / 2", name="wide_gelu")
    points = np.float32([*np.linspace(-8.7, -1.2, 40), *np.linspace(-0.05, 6, 20)])

    def exact(v):
        return v * mp.erfc(-9 * v / 10) / 2

    for order, got in enumerate(orders(wide_gelu, points)):
        assert ulps(got, exact, points, order).max() <= (4, 8)[order]
    limits = wide_gelu(np.float32([-np.inf, -50, np.inf, np.nan]))
    np.testing.assert_array_equal(limits, [0, 0, np.inf, np.nan])


def test_the_report_gives_the_worst_error_and_the_input_that_shows_it(serf):
    report = serf.report
    assert report.runs_on == tfacts.info().isa
    assert set(report.proofs.values()) == {"proved"}
    assert report.forms["value"] == "x*erf(softplus(x))"
    worst = report.worst()
    points = np.float32([worst.x])
    assert ulps(serf(points), exact_serf, points, 0)[0] == pytest.approx(worst.ulp, abs=0.01)
    assert 0.5 < worst.ulp < 16
    assert str(worst) in str(report)


def test_a_spelling_that_the_catalog_lacks_meets_its_bounds_at_every_order():
    gelu = tfacts.define("0.5x(1 + tanh(0.7978845608(x + 0.044715x^3)))")
    quantities = ("value", "1st derivative", "2nd derivative", "3rd derivative")
    for dtype in ("float32", "float64"):
        for quantity, bound in zip(quantities, (4, 8, 16, 16), strict=True):
            assert gelu.report.worst(quantity, dtype).ulp <= bound
    np.testing.assert_array_equal(orders(gelu, [-3e38, 3e38])[1], [0, 1])


def test_a_removable_singularity_gets_its_limit_from_a_sympy_expression(serf):
    x = sp.Symbol("x")
    hole = tfacts.define(x / (1 - sp.exp(-x)), name="serf")
    found = orders(hole, np.float32([0, -1e-30, 1e-30]), 3)
    np.testing.assert_allclose(found, np.outer([1, 1 / 2, 1 / 6], np.ones(3)), rtol=5e-7)
    np.testing.assert_array_equal(hole([-np.inf, -200, 200, np.inf]), [0, 0, 200, np.inf])
    assert serf([0.0]) == 0, "the same name must not select the other formula's kernel"


@pytest.mark.parametrize(
    ("formula", "options", "complaint"),
    [
        ("log(x)", {}, "undefined at x = -0.5"),
        ("1 / (x - 0.3)", {}, "undefined at x = 0.3"),
        ("sin(1e9 * x)", {}, r"in float32 the value is \S+ at x = \S+, where it should be"),
        ("sin(1e9 * x)", {"domain": (200, 300)}, "where it should be"),
        ("x * sigmoid(x)", {"claims": ["monotonic"]}, "never decreases fails: .* x = -1.278"),
        ("abs(x)", {"claims": ["smooth"]}, "derivative 1 jumps from -1 to 1 at x = 0"),
        ("sin(x) / x", {"claims": {"range": (0, 1)}}, "least value is -0.217"),
        ("2 * x", {"parameters": {"a": 1}}, "does not depend on the parameter `a`"),
        ("9**9**9**9", {}, "exponent may be at most 64"),
        ("+".join(f"abs(x - {n})" for n in range(40)), {}, "more than 16 pieces"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_show_their_evidence(formula, options, complaint):
    with pytest.raises(FormulaError, match=complaint):
        tfacts.define(formula, **options)


def test_a_narrower_domain_admits_a_formula(native_calls):
    function = tfacts.define(
        "log(x) + sqrt(x) + x^(1/3) + atan(x) + asinh(x) + cosh(x)", domain=(0, 50)
    )
    points = np.float32([1e-20, 1, 7, 49])

    def exact(v):
        return mp.log(v) + mp.sqrt(v) + mp.cbrt(v) + mp.atan(v) + mp.asinh(v) + mp.cosh(v)

    with native_calls():
        for order, got in enumerate(orders(function, points)):
            assert ulps(got, exact, points, order).max() <= 16


@pytest.mark.parametrize(
    ("options", "error", "complaint"),
    [
        ({"formula": math.tanh}, TypeError, "text or a SymPy expression"),
        ({"formula": "x" * 3000}, FormulaError, "limit is 2000"),
        ({"name": ""}, ValueError, "printable characters"),
        ({"parameters": ["a"]}, TypeError, "must map each name"),
        ({"parameters": {"a": "1"}}, TypeError, "must be a real number"),
        ({"parameters": {"a": math.inf}}, ValueError, "must be finite"),
        ({"parameters": {"a=os.system(1)": 1}}, ValueError, "ASCII letter"),
        ({"parameters": {"call": 1}}, ValueError, "has a meaning already"),
        ({"parameters": dict.fromkeys("abcdfghijklmnopqr", 1)}, ValueError, "up to 16"),
        ({"domain": (1, 0)}, ValueError, "from low to high"),
        ({"claims": ["pretty"]}, ValueError, "a claim is one of"),
    ],
)
def test_bad_arguments(options, error, complaint):
    with pytest.raises(error, match=complaint):
        tfacts.define(**{"formula": "x"} | options)


def test_parameters_are_passed_by_name_or_in_order_and_checked(pelu):
    np.testing.assert_allclose(pelu([3.0, -1.0]), [6, 2 * math.expm1(-1)], rtol=3e-7)
    assert pelu([3.0], width=4.0) == pelu([3.0], 4.0) == 1.5
    for width in (-1.0, 0.0):
        with pytest.raises(ValueError, match=r"`width` must be .*at least 0.0 and not 0"):
            pelu([3.0], width=width)
    for call in (lambda: pelu([3.0], height=1), lambda: pelu([3.0], 1, width=1)):
        with pytest.raises(TypeError, match=r"takes \(x, width, depth\)"):
            call()
    with pytest.raises(ValueError, match="outside min=0"):
        Parameter(-1, min=0)
    assert set(pelu.report.claims.values()) == {"proved"}


def test_no_text_of_the_users_reaches_source_or_a_path(pelu):
    for suffix in ("py", "pxi"):
        paths = list(pelu.build.sources.glob(f"*.{suffix}"))
        assert paths
        for path in paths:
            assert not any(
                w in f"{path}{path.read_text()}" for w in ("depth", "width", "import os")
            )


def test_the_layer_learns_each_channel_within_its_bounds(pelu, native_calls):
    x = np.random.default_rng(0).normal(size=(256, 3)).astype("float32")
    width, depth = np.float32([0.5, 1, 0.8]), np.float32([1, 3, 2])
    y = np.where(x >= 0, depth / width * x, depth * np.expm1(x / width))
    layer = pelu.layer()
    model = keras.Sequential([keras.Input((3,)), layer])
    model.compile(keras.optimizers.Adam(0.05), "mse", jit_compile=False, steps_per_execution=8)
    with native_calls():
        model.fit(np.tile(x, (600, 1)), np.tile(y, (600, 1)), batch_size=256, verbose=0)
    np.testing.assert_allclose(layer.get_weights(), [width, depth], rtol=0.03)
    assert (keras.ops.convert_to_numpy(layer.width.constraint(-np.ones(3))) > 0).all()


def test_models_load_in_a_new_process(serf, pelu, run_python, tmp_path):
    inputs = keras.Input((None, 3))
    hidden = pelu.layer(width_initializer="ones", shared_axes=[1])(inputs)
    hidden = serf.layer()(keras.layers.Dense(4, activation=serf)(hidden))
    model = keras.Model(inputs, pelu(hidden, depth=0.5))
    model.set_weights([w + np.arange(w.size).reshape(w.shape) / 8 for w in model.get_weights()])
    x = np.linspace(-3, 3, 12, dtype="float32").reshape(2, 2, 3)
    np.savez(tmp_path / "data.npz", x=x, y=model(x))
    model.save(tmp_path / "model.keras")
    model.export(tmp_path / "export", verbose=False)
    loading = """
        import sys, keras, numpy as np, tfacts
        data = np.load(f"{sys.argv[1]}/data.npz")
        model = keras.saving.load_model(f"{sys.argv[1]}/model.keras")
        np.testing.assert_array_equal(model(data["x"]), data["y"])
        assert tfacts.info().native_calls and "sympy" not in sys.modules
    """
    assert "tfacts:" not in run_python(loading, tmp_path).stderr
    serving = """
        import sys
        sys.modules["tfacts"] = None
        import numpy as np, tensorflow as tf
        data = np.load(f"{sys.argv[1]}/data.npz")
        served = tf.saved_model.load(f"{sys.argv[1]}/export")
        np.testing.assert_allclose(served.serve(data["x"]), data["y"], rtol=1e-5, atol=1e-6)
    """
    run_python(serving, tmp_path)
    assert copy.deepcopy(pelu).get_config() == pelu.get_config()


def test_a_saved_formula_is_never_run_as_python(serf, tmp_path):
    saved = keras.activations.serialize(serf)
    saved["config"]["formula"] = f"open({str(tmp_path / 'touched')!r}, 'w')"
    with pytest.raises(Exception, match="no meaning in a formula"):
        keras.activations.deserialize(saved)
    assert not (tmp_path / "touched").exists()
