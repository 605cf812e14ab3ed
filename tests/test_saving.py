"""Keras's own formats keep tfacts's functions and layers."""

import copy
import json
import pickle
import re
import zipfile

import keras
import numpy as np
import pytest
from keras_cases import CASES, X, assert_exact
from keras_catalog_model import FIXTURES, build

from tfacts import activations, layers

BY_NAME = {str(case): case for case in CASES}
SAVED = sorted(FIXTURES.glob("every_name_*.keras"))


def assert_right(outputs):
    assert outputs
    for name, result in outputs.items():
        assert_exact(BY_NAME[name.partition("_")[2]], [result])


def built_in_names():
    ours = [getattr(module, name) for module in (activations, layers) for name in module.__all__]
    return {keras.saving.get_registered_name(one) for one in ours} | {"tfacts>Apply"}


def test_names_are_registered_under_the_package_alone():
    assert all(name.startswith("tfacts>") for name in built_in_names())
    assert keras.saving.get_registered_object("tfacts>gelu") is activations.gelu
    assert keras.saving.get_registered_object("gelu") is None
    with pytest.raises(ValueError, match="Could not interpret"):
        keras.layers.Dense(1, activation="tfacts>gelu")


def names_in(*paths):
    configs = (zipfile.ZipFile(path).read("config.json").decode() for path in paths)
    return set(re.findall(r"tfacts>\w+", "".join(configs)))


def test_the_next_fixture_would_use_every_name_and_no_old_name_is_gone(tmp_path):
    build().save(tmp_path / "new.keras")
    assert names_in(tmp_path / "new.keras") == built_in_names()
    assert set() < names_in(*SAVED) <= built_in_names()


def test_old_and_new_files_open_in_a_new_process(run_python, tmp_path):
    build().save(tmp_path / "new.keras")
    process = run_python(
        """
        import json, sys
        import keras, numpy as np, tfacts

        for path in sys.argv[2:]:
            outputs = keras.saving.load_model(path)(np.array(json.loads(sys.argv[1])))
            print(json.dumps({name: y.numpy().tolist() for name, y in outputs.items()}))
        assert tfacts.info().native_calls
        """,
        json.dumps(X.tolist()),
        tmp_path / "new.keras",
        *SAVED,
    )
    lines = process.stdout.splitlines()
    assert len(lines) == len(SAVED) + 1
    for line in lines:
        assert_right(json.loads(line))


def test_legacy_h5(tmp_path, native_calls):
    build().save(tmp_path / "model.h5")
    with native_calls():
        assert_right(keras.saving.load_model(tmp_path / "model.h5")(X))
    stock = keras.Sequential(
        [keras.Input((4,)), keras.layers.Dense(1, "gelu"), keras.layers.ReLU()]
    )
    stock.save(tmp_path / "stock.h5")
    with native_calls(0):
        keras.saving.load_model(tmp_path / "stock.h5")(X)


def learning_model(prelu=layers.PReLU):
    x = keras.Input((4,))
    h = prelu("random_normal")(keras.layers.Dense(4, activations.mish)(x))
    return keras.Model(x, activations.elu(layers.Snake("random_normal")(h), 0.5))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_pickle_and_deepcopy(duplicate, native_calls):
    model = learning_model()
    expected = model(X)
    twin = duplicate(model)
    with native_calls(4):
        np.testing.assert_array_equal(twin(X), expected)
    assert duplicate(activations.gelu) is activations.gelu
    assert duplicate(layers.GELU(True)).approximate


def test_weight_files_pass_between_keras_layers_and_ours(tmp_path):
    ours, stock = learning_model(), learning_model(keras.layers.PReLU)
    for source, target in [(ours, stock), (learning_model(keras.layers.PReLU), ours)]:
        source.save_weights(tmp_path / "model.weights.h5")
        target.load_weights(tmp_path / "model.weights.h5")
        np.testing.assert_allclose(target(X), source(X), rtol=1e-6)
