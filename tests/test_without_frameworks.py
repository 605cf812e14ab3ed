"""The core needs no framework, and tfacts registers itself in whatever order imports come."""

import numpy as np
import pytest

from tfacts import kernels
from tfacts.core import binaries
from tfacts.generated import entries

_NUMPY_ALONE = """
import math, sys
for name in "tensorflow", "keras", "torch", "jax", "sympy", "scipy":
    sys.modules[name] = None  # importing it now fails, as if it were not installed
import numpy as np
import tfacts, tfacts.cli

x = np.array([[-1.0, 0.5, 2.0]])
exact = [v * math.erfc(-v / math.sqrt(2)) / 2 for v in x[0]]
np.testing.assert_allclose(tfacts.kernels.gelu(x)[0], exact, 1e-14)
np.testing.assert_allclose(tfacts.kernels.softmax(x), np.exp(x) / np.exp(x).sum(), 1e-14)
normed = tfacts.kernels.layer_norm(x, epsilon=0, activation="relu")
np.testing.assert_allclose(normed, np.maximum(x - x.mean(), 0) / x.std(), 1e-14, 1e-15)
found = tfacts.info()
assert (found.native_calls > 0) == (found.isa != "none")
assert "TensorFlow is not installed" in found.graph_plugin
assert tfacts.cli.main(["info"]) == 0
try:
    tfacts.layers
except ImportError as error:
    assert "pip install tensorflow" in str(error)
else:
    raise AssertionError("the layers cannot work without Keras")
"""

_REGISTERED = """
assert keras.saving.get_registered_object("tfacts>GELU").__module__ == "tfacts.layers"
assert keras.saving.get_registered_object("tfacts>Defined")
import tensorflow as tf
from tfacts.core import binaries
gelu = keras.saving.get_registered_object("tfacts>gelu")
tf.function(lambda x: gelu(x), autograph=False)(tf.ones(4))
assert (binaries.native_calls() > 0) == (binaries.isa != "none")
"""


@pytest.mark.parametrize("isa", ["", "none"])
def test_the_kernels_need_only_numpy(isa, run_python):
    run_python(_NUMPY_ALONE, TFACTS_ISA=isa)


@pytest.mark.parametrize(
    "imports",
    [
        "import sys, tfacts; assert not {'keras', 'tensorflow'} & {*sys.modules}; import keras",
        "import tfacts, tensorflow as tf, keras",
        "import tensorflow as tf, keras; tf.function(tf.tanh)(1.0); import tfacts",
        "import tfacts.defining.package, keras",
    ],
)
def test_names_and_the_plugin_are_registered_in_any_order(imports, run_python):
    run_python(imports + _REGISTERED)


@pytest.mark.skipif(not binaries.core, reason="no kernels are loaded")
@pytest.mark.parametrize("shape", [(2, 0), (3, 4)])
@pytest.mark.parametrize("name", entries.__all__)
def test_numpy_takes_the_same_calls_as_a_kernel(name, shape, monkeypatch):
    x, upstream = np.random.default_rng(0).normal(size=(2, *shape)).astype(np.float32)
    required = {p.name: 0.5 for p in getattr(entries, name).parameters if p.default is None}

    def results():
        value = getattr(kernels, name)(x, **required)
        weights = upstream[:, : value.shape[1]]
        return value, getattr(kernels, name)(x, **required, order=1, upstream=weights)

    native = results()
    monkeypatch.setattr(binaries, "loaded", {})
    for got, wanted in zip(results(), native, strict=True):
        np.testing.assert_allclose(got, wanted, 1e-5, 1e-6, strict=True)
        assert not np.shares_memory(got, x)
