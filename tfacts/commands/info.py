"""Say how tfacts runs here, and why, if it is not on its fastest path."""

import argparse
import platform
from importlib import metadata
from pathlib import Path

import keras
import tensorflow as tf

import tfacts
from tfacts.backends.tensorflow import runtime
from tfacts.core import binaries
from tfacts.keras import switch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def _native_calls_in_a_graph() -> int:
    before = tfacts.info().native_calls
    with tf.device("CPU:0"):
        tf.function(lambda x: tfacts.activations.tanh(x), autograph=False)(tf.zeros(4))
    return tfacts.info().native_calls - before


def _version() -> str:
    return next((found.version for found in metadata.distributions(name="tfacts")), "not installed")


def run(arguments: argparse.Namespace) -> int:
    found = tfacts.info()
    lines = {
        "tfacts": f"{_version()}, in {Path(tfacts.__file__).parent}",
        "TensorFlow": f"{tf.__version__}, with Keras {keras.__version__}",
        "Python": f"{platform.python_version()}, on {platform.system()} {platform.machine()}",
        "instruction set": f"none: {binaries.why_off}" if binaries.why_off else found.isa,
        "native ops": f"off: {runtime.why_no_ops}" if runtime.why_no_ops else "on",
        "graph plugin": found.graph_plugin,
        "a trial graph": "native kernels" if _native_calls_in_a_graph() else "standard ops",
        "Keras switch": f"off: {why}" if (why := switch.why_unavailable()) else "available",
    }
    for name, text in lines.items():
        print(f"{name + ':':17}{text}")
    return 0
