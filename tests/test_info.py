"""`tfacts info`, and what happens when the native route is not to be had."""

import pytest

import tfacts
from tfacts.cli import main

pytestmark = pytest.mark.skipif(tfacts.info().isa == "none", reason="native code is off")

_TRAIN_THEN_INFO = """
import keras, numpy as np, tfacts.cli
model = keras.Sequential([keras.layers.Dense(4), tfacts.layers.PReLU(), keras.layers.Dense(1)])
model.compile("sgd", "mse", jit_compile=False)
x = np.linspace(-1, 1, 32).reshape(16, 2)
losses = [float(model.train_on_batch(x, x[:, 0])) for _ in range(5)]
assert losses[-1] < losses[0] and tfacts.info().native_calls == 0
tfacts.cli.main(["info"])
"""


def _lines(text):
    pairs = (line.partition(":") for line in text.splitlines())
    return {name: value.strip() for name, _, value in pairs}


def test_info_tries_the_kernels(capsys, native_calls):
    with native_calls():
        assert main(["info"]) == 0
    lines = _lines(capsys.readouterr().out)
    assert lines["instruction set"] == tfacts.info().isa
    assert lines["native ops"] == lines["graph plugin"] == "on"
    assert lines["a trial graph"] == "native kernels"


def test_info_names_what_tensorflow_lacks(run_python):
    remove = """
import keras
from tensorflow.python.client import pywrap_tf_session
del pywrap_tf_session.TF_LoadPluggableDeviceLibrary
"""
    lines = _lines(run_python(remove + _TRAIN_THEN_INFO).stdout)
    assert lines["graph plugin"].startswith("off: ")
    assert "TF_LoadPluggableDeviceLibrary" in lines["graph plugin"]
    assert lines["a trial graph"] == "standard ops"


def test_info_says_that_native_code_was_turned_off(run_python):
    lines = _lines(run_python(_TRAIN_THEN_INFO, TFACTS_ISA="none").stdout)
    assert lines["instruction set"] == "none: TFACTS_ISA is none"
    assert lines["a trial graph"] == "standard ops"
