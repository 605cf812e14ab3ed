"""Swaps the marked standard ops of a graph for native ones, just before the graph runs."""

import json

import tensorflow as tf

from tfacts import binaries, folds, private_tf
from tfacts.binaries import BACKWARD, FORWARD
from tfacts.graph_edits import Graph, Item, Node

_FLOAT32, _FLOAT64 = tf.float32.as_datatype_enum, tf.float64.as_datatype_enum
_UNFOLDED = {
    FORWARD: dict.fromkeys(("affine", "pool_rows", "pool_columns", "W"), 0),
    BACKWARD: dict.fromkeys(("affine", "factored", "added", "summed", "from_value"), 0),
}


def rewrite(serialised: bytes, item: Item) -> bytes | None:
    graph = Graph(serialised, item)
    marked = [node for node in graph.nodes.values() if _is_ours(node)]
    # The mark itself preserves a node. Outside a function, a session may also feed or fetch it.
    if any(node.op == "_Retval" for node in graph.nodes.values()):
        graph.preserved -= {node.name for node in marked}
    natives = [_go_native(graph, node) for node in marked if node.name in graph.nodes]
    # A backward pass runs ops side by side, and has no core to spare.
    is_busy = any(native.op == BACKWARD for native in natives)
    linger = binaries.core.Linger.NEVER if is_busy else binaries.core.Linger.FOR_OTHERS
    for native in natives:
        native.attr["linger"].i = linger
    folds.apply(graph, natives)
    return graph.serialise() if marked else None


def _is_ours(node: Node) -> bool:
    if node.op != "IdentityN" or private_tf.MARK not in node.attr:
        return False
    device, settings = tf.DeviceSpec.from_string(node.device), _settings(node)
    return (
        device.device_type == "CPU"
        and (device.job or "localhost", device.task or 0) == private_tf.local_task()
        and settings["kernel"] in binaries.loaded
        # The optimiser may have pruned or merged the node's inputs.
        and len(node.input)
        == _results(settings) + settings["N"] + settings["M"] + ("order" in settings)
    )


def _settings(marked: Node) -> dict:
    return dict(json.loads(marked.attr[private_tf.MARK].s))


def _results(settings: dict) -> int:
    return int(settings.get("K", 1) + settings.get("L", 0))


def _go_native(graph: Graph, marked: Node) -> Node:
    """The marked node passes on the results of the standard ops, and then their operands."""
    settings = _settings(marked)
    results, dtype = _results(settings), marked.attr["T"].list.type[0]
    native = graph.substitute(marked, _op_for(settings), marked.input[results:], results)
    configure(native, dtype, settings)
    return native


def _op_for(settings: dict) -> str:
    return BACKWARD if "order" in settings else FORWARD


def configure(native: Node, dtype: int, settings: dict) -> None:
    """Give a new native node its attributes: the kernel's key, and whole numbers."""
    native.attr["T"].type = dtype
    native.attr["P"].type = _FLOAT64 if dtype == _FLOAT64 else _FLOAT32
    for name, value in (_UNFOLDED[native.op] | settings).items():
        if name == "kernel":
            native.attr[name].s = str(value).encode()
        else:
            native.attr[name].i = value
