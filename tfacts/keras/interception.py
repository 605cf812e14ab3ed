"""What every patched Keras function does: decide whether to step aside, and say what it did."""

import inspect
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

import tensorflow as tf
from keras.src.backend.common.stateless_scope import get_stateless_scope

from tfacts.backends.tensorflow import operands, private_tf, runtime
from tfacts.backends.tensorflow.graph.regions import private
from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.keras import report, state


def note(what: str | None, reason: str = "") -> None:
    """Adds a line to the reports that are being kept."""
    if what and ((own := state.thread.report) is not None or report.collectors):
        site = report.Site(getattr(state.thread.layer, "name", "no layer"), what, reason)
        for kept in filter(None, (own, *report.collectors)):
            kept.add(site, state.thread.layer)


def after_tracing(what: str | None, mark: Callable[[], None]) -> None:
    """Calls `mark` if the ops that were just traced may run on a kernel. It may raise Unsuited."""
    graph = tf.compat.v1.get_default_graph()
    try:
        if not graph.building_function:
            raise Unsuited("it is in a TensorFlow 1 graph")
        if private.is_compiled(graph):
            raise Unsuited("XLA compiles it")
        if private_tf.is_exporting():
            return
        if (plugin := runtime.plugin_status()) != "on":
            raise Unsuited(f"the graph plugin is {plugin}")
        mark()
    except Unsuited as reason:
        note(what, str(reason))
    except Exception as error:  # Keras's ops are all there, so the model can run without ours
        note(what, f"tfacts failed with {error!r}")
        warnings.warn(f"tfacts failed, and keeps Keras's ops: {error!r}", RuntimeWarning, 2)
    else:
        note(what)


def variable_of(weight: Any) -> tf.Variable:
    """The variable that Keras reads for a weight, before any cast. It may raise Unsuited."""
    variable, scope = getattr(weight, "_value", None), get_stateless_scope()
    if not isinstance(variable, tf.Variable):
        raise Unsuited("its weights are not plain variables")
    if scope and scope.get_current_value(weight) is not None:
        raise Unsuited("a stateless call has replaced its weights")
    return variable


def overrides(layer: Any, kind: type, *methods: str) -> bool:
    """Whether the layer has its own version of any of these methods of Keras's class."""
    found = inspect.getattr_static
    return any(found(layer, name, None) is not found(kind, name, None) for name in methods)


def check_traced(y: object) -> None:
    """Raises Unsuited unless this is a dense tensor of floats that a CPU will compute."""
    if not isinstance(y, tf.Tensor):
        raise Unsuited("its input is sparse or ragged")
    if y.dtype not in operands.FLOATS:
        raise Unsuited("its input is not floating-point")
    check_device(tf.DeviceSpec.from_string(y.device).device_type, _has_accelerator.__wrapped__)


def check_eager(requested: str) -> None:
    """`requested` is the enclosing `tf.device`, if any."""
    check_device(requested and tf.DeviceSpec.from_string(requested).device_type, _has_accelerator)


def check_device(kind: str | None, has_accelerator: Callable[[], bool]) -> None:
    if kind != "CPU" and (kind or has_accelerator()):
        raise Unsuited("it does not run on the CPU")


@cache  # for eager calls, by when the devices are final
def _has_accelerator() -> bool:
    return any(device.device_type != "CPU" for device in tf.config.get_visible_devices())
