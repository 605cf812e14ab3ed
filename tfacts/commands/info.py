"""Say how tfacts runs here, and why, if it is not on its fastest path."""

import argparse
import platform
from importlib import metadata
from pathlib import Path

import tfacts
from tfacts.core import binaries


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def _about_tensorflow() -> dict[str, str]:
    try:
        from tfacts.backends.tensorflow import runtime
    except ImportError as error:
        return {"TensorFlow": f"off: {error}"}
    import keras
    import tensorflow as tf

    from tfacts.keras import switch

    before = binaries.native_calls()
    with tf.device("CPU:0"):
        tf.function(lambda x: tfacts.activations.tanh(x), autograph=False)(tf.zeros(4))
    return {
        "TensorFlow": f"{tf.__version__}, with Keras {keras.__version__}",
        "native ops": f"off: {runtime.why_no_ops}" if runtime.why_no_ops else "on",
        "graph plugin": runtime.plugin_status(),
        "a trial graph": "native kernels" if binaries.native_calls() > before else "standard ops",
        "Keras switch": f"off: {why}" if (why := switch.why_unavailable()) else "available",
    }


def _version() -> str:
    return next((found.version for found in metadata.distributions(name="tfacts")), "not installed")


def run(arguments: argparse.Namespace) -> int:
    lines = {
        "tfacts": f"{_version()}, in {Path(tfacts.__file__).parent}",
        "Python": f"{platform.python_version()}, on {platform.system()} {platform.machine()}",
        "instruction set": f"none: {binaries.why_off}" if binaries.why_off else binaries.isa,
        **_about_tensorflow(),
    }
    for name, text in lines.items():
        print(f"{name + ':':17}{text}")
    return 0
