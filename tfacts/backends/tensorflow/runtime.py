"""Connects the kernels to TensorFlow at import, and reports how that went."""

import os
import sys
from pathlib import Path

from tfacts.backends.tensorflow import converters, private_tf, threads
from tfacts.backends.tensorflow.graph import rewrite
from tfacts.backends.tensorflow.graph.edits import Item
from tfacts.core import binaries


def plugin_status() -> str:
    """Either "on", or "off: " and the reason."""
    return f"off: {_why_no_plugin}" if _why_no_plugin else "on"


def _other_plugin() -> Path | None:
    """Any other installed plugin. TensorFlow aborts if two graph plugins register for the CPU."""
    places = [Path(folder, "tensorflow-plugins") for folder in sys.path]
    places += map(Path, filter(None, [os.environ.get("TF_PLUGGABLE_DEVICE_LIBRARY_PATH")]))
    for place in places:
        if place.is_file():
            return place
        if library := next(place.glob("*.so*"), None):
            return library
    return None


def _rewrite(graph: bytes, item: Item) -> bytes | None:
    threads.follow_setting()
    return None if converters.is_optimising_offline() else rewrite.rewrite(graph, item)


def _register_ops() -> str:
    """Returns why the native ops are unavailable, or "" if they were registered."""
    if not binaries.core:
        return binaries.why_off
    binaries.core.ask_for_threads(threads.follow_setting)
    threads.watch_sessions()
    try:
        if not private_tf.missing:
            binaries.core.register_ops()
    except RuntimeError as error:
        return str(error)
    return private_tf.missing


def _load_plugin() -> str:
    """Returns why the graph plugin is off, or "" if it was loaded."""
    if other := _other_plugin():
        return f"another plugin is installed ({other})"
    if binaries.core.set_rewriter(_rewrite):
        private_tf.load_plugin(binaries.core.__file__)
    return ""


why_no_ops = _register_ops()
_why_no_plugin = why_no_ops or _load_plugin()
