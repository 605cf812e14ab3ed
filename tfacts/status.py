"""`tfacts.info`: how tfacts runs in this process."""

from dataclasses import dataclass

from tfacts.core import binaries


@dataclass(frozen=True)
class Info:
    """What `tfacts.info` returns."""

    isa: str  # "avx512", "avx2", "neon" or "none"
    graph_plugin: str  # "on", or "off: " and the reason
    native_calls: int  # how often a kernel has run in this process
    switch: str  # "on", "off", or "off: " and the reason why it cannot be on


def info() -> Info:
    """Says how tfacts runs here. To find out, it imports TensorFlow if that is installed.

    Returns:
        The instruction set, the states of the plugin and the switch, and a count of kernel calls.

    Example:
        tfacts.info().isa  # such as "avx512"
    """
    try:
        from tfacts.backends.tensorflow import runtime
        from tfacts.keras import switch
    except ImportError as error:
        plugin = position = f"off: {error}"
    else:
        plugin, position = runtime.plugin_status(), switch.status()
    return Info(binaries.isa, plugin, binaries.native_calls(), position)
