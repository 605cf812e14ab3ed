"""A model that uses every registered name.

Run this file at each release to save a new fixture. The old ones stand for users' files.
"""

from importlib.metadata import version
from pathlib import Path

import keras
from keras_cases import CASES

import tfacts

FIXTURES = Path(__file__).parent / "fixtures"


def build():
    """Each case as a layer, as `activation=` where it can be, and as an operation."""
    x = keras.Input((4,))
    outputs = {}
    for case in CASES:
        outputs[f"layer_{case}"] = case.layer()(x)
        if not case.arguments:
            function = getattr(tfacts.activations, case.name)
            outputs[f"function_{case}"] = keras.layers.Activation(function)(x)
        outputs[f"operation_{case}"] = case(x)
    for name, layer in [("silu", tfacts.layers.Swish()), ("mish", tfacts.layers.Mish())]:
        outputs[f"nested_{name}"] = keras.layers.Dense(4, layer, kernel_initializer="identity")(x)
    return keras.Model(x, outputs)


if __name__ == "__main__":
    path = FIXTURES / f"every_name_{version('tfacts')}.keras"
    assert not path.exists(), "raise the version first"
    build().save(path)
