"""Files that a release saved still open, whole. Those in `format_1` were saved at 7fd08d2."""

import keras
import mpmath as mp
import numpy as np
import pytest
from keras_catalog_model import FIXTURES

from tfacts.defining import defined
from tfacts.symbolic.user.parse import parse

pytestmark = pytest.mark.each_keras

FORMAT_1 = FIXTURES / "format_1"
ROW = np.float32([[-2, -0.5, 0.75, 3]])
SEQUENCES = np.random.default_rng(0).standard_normal((5, 3, 4), np.float32)


def test_a_copy_that_accelerate_made_gives_the_results_of_its_stock_model(native_calls):
    stock = keras.saving.load_model(FORMAT_1 / "stock.keras")
    copy = keras.saving.load_model(FORMAT_1 / "accelerated.keras")
    with native_calls():
        np.testing.assert_allclose(copy(SEQUENCES), stock(SEQUENCES), rtol=1e-5)


def test_the_weights_of_such_a_copy_load_into_the_stock_model():
    stock = keras.saving.load_model(FORMAT_1 / "stock.keras")
    blank = keras.models.clone_model(stock)
    blank.load_weights(FORMAT_1 / "accelerated.weights.h5")
    np.testing.assert_array_equal(blank(SEQUENCES), stock(SEQUENCES))


def test_defined_activations_keep_their_weights_and_their_optimizer():
    def exact(x, a, b):
        h = x / (1 + mp.exp(-a * x)) + b
        return float(h * mp.erf(mp.log(1 + mp.exp(h))))

    model = keras.saving.load_model(FORMAT_1 / "defined.keras")
    wanted = list(map(exact, ROW[0].tolist(), [0.5, 1, 2, 3], [0, -1, 0.5, 2], strict=True))
    np.testing.assert_allclose(model(ROW)[0], wanted, rtol=1e-5)
    assert int(model.optimizer.iterations) == 1


def test_a_legacy_h5_file():
    rectified = [max(x, x / 4) for x in ROW[0].tolist()]
    wanted = [float(h * mp.tanh(mp.log(1 + mp.exp(h)))) for h in rectified]
    model = keras.saving.load_model(FORMAT_1 / "legacy.h5")
    np.testing.assert_allclose(model(ROW)[0], wanted, rtol=1e-5)


@pytest.mark.parametrize(
    ("saved", "parameters", "meant"),
    [
        ("|2|x|-1|", [], "abs(2)*x*abs(-1)"),
        ("f(x) = ||x| - 1| + a|x|", ["a"], "abs(abs(x) - 1) + a*abs(x)"),
        ("x σ(x) + σ[2]", ["sigma"], "x*sigma*x + sigma*2"),  # noqa: RUF001
        ("Δx + δ", ["delta"], "delta*x + delta"),
        ("Δx + Delta", ["delta", "Delta"], "delta*x + Delta"),
        ("Σ(Πx) if x > 0 or |x| > 2 else 1e-3", [], "sigmoid(pi*x) if x>0 or abs(x)>2 else 0.001"),
        ("x + 1. (2)", [], "x + 2"),
        ("x²^3 + x⁻¹", [], "x**8 + 1/x"),
    ],
)
def test_a_spelling_that_is_now_ambiguous_keeps_its_meaning(saved, parameters, meant, monkeypatch):
    monkeypatch.setattr(defined, "define", lambda formula, **_: parse(formula, parameters))
    config = {"formula": saved, "parameters": [[name, 1.0, None, None] for name in parameters]}
    assert defined.Defined.from_config(config) == parse(meant, parameters)
