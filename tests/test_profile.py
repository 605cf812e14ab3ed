"""`tfacts.profile` and `tfacts profile`."""

import importlib
import random

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers

import tfacts
from tfacts.cli import main
from tfacts.keras.profile import batches, largest_difference, steps, timeline

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.standard_normal((64, 32)), RANDOM.integers(3, size=64)


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(importlib.import_module("tfacts.keras.profile"), "_SECONDS", 0)


def classifier():
    keras.utils.set_random_seed(0)
    body = [layers.Dense(64), layers.BatchNormalization(), layers.Activation("mish")]
    model = keras.Sequential(
        [keras.Input((32,)), *body, layers.Dropout(0.5), layers.Dense(3, "softmax")]
    )
    model.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
    return model


def state(model):
    variables = [*model.variables, *model.optimizer.variables, *model.metrics_variables]
    return [variable.numpy().tolist() for variable in variables], random.getstate()


def test_a_training_step_is_timed_and_accounted_for(native_calls):
    with native_calls():
        found = tfacts.profile(classifier(), X, Y)
    assert (found.step, found.batch_size) == ("training", 64)
    assert found.speedup == found.off / found.on
    assert sum(found.parts_off.values()) == pytest.approx(found.off)
    assert sum(found.parts_on.values()) == pytest.approx(found.on)
    assert all(found.parts_off[part] > 0 for part in set(timeline.PARTS) - {"the rest"})
    assert found.max_difference < 1e-6
    assert "mish" in {site.activation for site in found.report.replaced}
    for text in (f"{found.speedup:.2f} times", "dropout", "Replaced", "Largest difference"):
        assert text in str(found)


def test_a_used_model_is_left_as_it_was():
    model = classifier()
    model.train_on_batch(X, Y)
    before, optimizer = state(model), model.optimizer
    tfacts.profile(model, X, Y)
    assert state(model) == before and model.optimizer is optimizer


def test_training_afterwards_is_as_if_nothing_had_happened(native_calls):
    model = classifier()
    tfacts.profile(model, X, Y)
    assert not model.optimizer.built
    with native_calls(0):  # the switch is off again
        losses = [model.train_on_batch(X, Y) for _ in range(3)]
    untouched = classifier()
    np.testing.assert_array_equal(losses, [untouched.train_on_batch(X, Y) for _ in range(3)])


def test_state_outside_the_model_is_restored_even_on_an_error():
    count = tf.Variable(0)
    step = steps.Step(lambda _: count.assign_add(1), (), tfacts.disable)
    with pytest.raises(KeyboardInterrupt), steps.restoring(step):
        assert step() == 1
        raise KeyboardInterrupt
    assert count == 0


def test_off_is_stock_even_for_an_accelerated_model():
    model = keras.Sequential([layers.Activation("mish")])
    x = RANDOM.standard_normal((64, 64)).astype("float32")
    stock = model.predict_on_batch(x)
    ours = tfacts.accelerate(model, verbose=False).predict_on_batch(x)
    found = tfacts.profile(model, x)
    assert found.step == "prediction" and found.parts_on["optimizer"] == 0
    assert found.max_difference == pytest.approx(np.abs(ours - stock).max())
    assert found.max_difference > 0


def test_ops_that_overlap_share_their_time():
    a, b = timeline.Op("a", "Mul"), timeline.Op("b", "Mul")
    assert timeline.share_out([(0, 4, a), (2, 6, b), (9, 10, a), (9, 9, b)]) == {a: 4, b: 3}


def test_a_nan_on_one_side_is_not_hidden():
    same = tf.constant([np.nan, np.inf, 1])
    assert largest_difference({"a": same}, {"a": same + 0.5}) == 0.5
    assert np.isnan(largest_difference([same, same], [same, tf.ones(3)]))


@pytest.mark.parametrize(
    ("x", "y", "size", "expected"),
    [
        (np.zeros((512, 2)), None, None, 512),
        ({"a": np.zeros((513, 2))}, np.zeros(513), None, 32),
        ([X, X], Y, 5, 5),
        (tf.data.Dataset.from_tensor_slices((X, Y)).batch(7), None, None, 7),
    ],
)
def test_which_examples_make_the_batch(x, y, size, expected):
    batch = batches.first(x, y, size)
    assert {len(tensor) for tensor in keras.tree.flatten(batch)} == {expected}
    assert keras.tree.flatten(batch)[0].dtype == tf.float32


def test_bad_input_is_named():
    bare = keras.Sequential([layers.Dense(1)])
    for arguments, reason in [
        ((np.tanh, X), "takes a Keras model"),
        ((bare, X, Y), "Compile the model"),
        ((bare, X, Y[:3]), r"different numbers of examples: \[3, 64\]"),
        ((bare, X[:0]), "no examples"),
        ((bare, "text"), "must be arrays"),
        ((bare, tf.data.Dataset.from_tensors(X), Y), "its own targets"),
    ]:
        with pytest.raises((TypeError, ValueError), match=reason):
            tfacts.profile(*arguments)


def test_the_command_makes_up_inputs(tmp_path, capsys):
    inputs = [keras.Input((None,), dtype="int32"), keras.Input((1, 8))]
    x = layers.Embedding(5, 8)(inputs[0]) + inputs[1]
    keras.Model(inputs, layers.Activation("mish")(x)).save(tmp_path / "model.keras")
    assert main(["profile", str(tmp_path / "model.keras"), "--batch-size", "4"]) == 0
    assert "A prediction step on a batch of 4 " in capsys.readouterr().out


def test_the_command_reads_data_and_names_what_is_wrong(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    classifier().save("model.keras")
    np.savez("good.npz", x=X, y=Y)
    np.savez("unnamed.npz", X)
    (tmp_path / "text.keras").write_text("text")
    assert main(["profile", "model.keras", "--data", "good.npz"]) == 0
    assert "A training step on a batch of 64 " in capsys.readouterr().out
    for given, reason in [
        (["absent.keras"], "no such file"),
        (["text.keras"], "text.keras"),
        (["model.keras", "--data", "unnamed.npz"], "no array named x"),
        (["model.keras", "--data", "text.keras"], "not a zip file"),
        (["model.keras", "--batch-size", "0"], "at least 1"),
    ]:
        assert main(["profile", *given]) == 2
        assert reason in capsys.readouterr().err
