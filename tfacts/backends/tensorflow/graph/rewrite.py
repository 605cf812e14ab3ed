"""Swaps the marked standard ops of a graph for native ones, just before the graph runs."""

import json

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.backends.tensorflow.graph import folds
from tfacts.backends.tensorflow.graph.edits import Graph, Item, Node
from tfacts.backends.tensorflow.graph.folds import convolutions, products
from tfacts.backends.tensorflow.graph.native_nodes import configure
from tfacts.backends.tensorflow.graph.operation_nodes import VJP
from tfacts.backends.tensorflow.graph.regions import loop_swapping, swapping
from tfacts.core import binaries
from tfacts.core.binaries import BACKWARD, FORWARD


def rewrite(serialised: bytes, item: Item) -> bytes | None:
    graph = Graph(serialised, item)
    marked = [node for node in graph.nodes.values() if _is_ours(node)]
    # The mark itself preserves a node. Outside a function, a session may also feed or fetch it.
    swapped, has_convolutions = None, False
    if any(node.op == "_Retval" for node in graph.nodes.values()):
        graph.preserved -= {node.name for node in marked}
        has_convolutions = swapping.allows_better_convolutions(graph)
        swapped = swapping.swap(graph, _is_local)
        if loop_swapping.swap(graph, _is_local):
            swapped = swapped or []
    natives = [_go_native(graph, node) for node in marked if node.name in graph.nodes]
    natives += [node for node in swapped or () if node.name in graph.nodes]
    # A backward pass runs several ops at once, so idle kernel threads must give up their cores.
    is_busy = any(native.op in (BACKWARD, VJP) for native in natives)
    linger = binaries.core.Linger.NEVER if is_busy else binaries.core.Linger.FOR_OTHERS
    for native in natives:
        native.attr["linger"].i = linger
    folds.apply(graph, natives)
    if has_convolutions or swapped is not None:  # the switch was on when this graph was traced
        products.apply(graph)
    if has_convolutions:
        convolutions.apply(graph)
    return graph.serialise() if marked or has_convolutions or swapped is not None else None


def _is_local(node: Node) -> bool:
    """Whether it runs on this process's CPU."""
    device = tf.DeviceSpec.from_string(node.device)
    task = (device.job or "localhost", device.task or 0)
    return device.device_type == "CPU" and task == private_tf.local_task()


def _is_ours(node: Node) -> bool:
    if node.op != "IdentityN" or private_tf.MARK not in node.attr:
        return False
    settings = _settings(node)
    return (
        _is_local(node)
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
    """Replaces a marked IdentityN, whose inputs are the standard ops' results and the operands."""
    settings = _settings(marked)
    results, dtype = _results(settings), marked.attr["T"].list.type[0]
    native = graph.substitute(marked, _op_for(settings), marked.input[results:], results)
    configure(native, dtype, settings)
    return native


def _op_for(settings: dict) -> str:
    return BACKWARD if "order" in settings else FORWARD
