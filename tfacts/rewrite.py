"""Swaps the marked standard ops of a graph for native ones, just before the graph runs."""

from __future__ import annotations

import json
from typing import Any

import tensorflow as tf

from tfacts import binaries, private_tf
from tfacts.graph_edits import Graph, Node, control_inputs, data_inputs, source

_FLOAT32, _FLOAT64 = tf.float32.as_datatype_enum, tf.float64.as_datatype_enum


def rewrite(serialised: bytes, preserved: list[str]) -> bytes | None:
    graph = Graph(serialised, preserved)
    marked = [node for node in graph.nodes.values() if _is_ours(node)]
    # The mark itself preserves a node. Outside a function, a session may also feed or fetch it.
    if any(node.op == "_Retval" for node in graph.nodes.values()):
        graph.preserved -= {node.name for node in marked}
    natives = [_go_native(graph, node) for node in marked if node.name in graph.nodes]
    elementwise = {node.name: node for node in natives if _kernel(node).is_elementwise}
    for node in natives:
        if node.name in graph.nodes and _kernel(node).is_row:
            _start_from_value(graph, node)
    for node in elementwise.values():
        if node.name in graph.nodes:
            _fold_product(graph, node)
            _fold_bias(graph, node, elementwise)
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
        and len(data_inputs(node))
        == _results(settings) + settings["N"] + settings["M"] + ("order" in settings)
    )


def _kernel(native: Node) -> Any:
    return binaries.loaded[native.attr["kernel"].s.decode()]


def _settings(marked: Node) -> dict:
    return dict(json.loads(marked.attr[private_tf.MARK].s))


def _results(settings: dict) -> int:
    return int(settings.get("K", 1) + settings.get("L", 0))


def _go_native(graph: Graph, marked: Node) -> Node:
    """The marked node passes on the results of the standard ops, and then their operands."""
    settings = _settings(marked)
    results, dtype = _results(settings), marked.attr["T"].list.type[0]
    operands = marked.input[results:]
    op = "TfactsBackward" if "order" in settings else "TfactsForward"
    native = graph.add(f"{marked.name}/native", op, operands, marked.device)
    native.attr["kernel"].s = settings.pop("kernel").encode()
    native.attr["T"].type = dtype
    native.attr["P"].type = _FLOAT64 if dtype == _FLOAT64 else _FLOAT32
    settings |= {"biased": 0, "linger": 0} | (
        {"factored": 0, "from_value": 0} if "order" in settings else {}
    )
    for name, value in settings.items():
        native.attr[name].i = value

    del marked.attr[private_tf.MARK], marked.attr[private_tf.KEEP]
    outputs = {j: f"{native.name}:{j}" for j in range(results)}
    graph.set_inputs(marked, [*outputs.values(), *operands])
    if marked.name not in graph.preserved:  # while it holds the operands, no buffer can be reused
        graph.redirect(marked, outputs | {-1: f"^{native.name}"})
    return native


def _is_private(graph: Graph, node: Node, native: Node) -> bool:
    return node.name not in graph.preserved and node.device == native.device


def _start_from_value(graph: Graph, native: Node) -> None:
    """A row's gradient is as accurate from its value, which saves the exponentials and an input."""
    if native.op != "TfactsBackward" or native.attr["T"].type not in (_FLOAT32, _FLOAT64):
        return
    for forward in graph.readers(graph.producer(native.input[0])):
        if (
            forward.op == "TfactsForward"
            and list(map(source, forward.input)) == [source(native.input[0])]
            and forward.device == native.device
            and all(forward.attr[name] == native.attr[name] for name in ("kernel", "axis"))
        ):
            native.attr["from_value"].i = 1
            graph.set_inputs(native, [forward.name, *native.input[1:]])
            return


def _fold_product(graph: Graph, native: Node) -> None:
    """A higher derivative's upstream is a product of two, which the kernel can take apart."""
    inputs = data_inputs(native)
    product = graph.producer(inputs[-1])
    if (
        native.op == "TfactsBackward"
        and product.op == "Mul"
        and product.name.rpartition("/")[2].startswith("tfacts_product")
        and _is_private(graph, product, native)
        and len(graph.readers(product)) == 1
    ):
        native.attr["factored"].i, native.attr["N"].i = 1, 2
        factor, upstream = data_inputs(product)
        controls = control_inputs(native, product)
        graph.set_inputs(native, [inputs[0], factor, *inputs[1:-1], upstream, *controls])


def _fold_bias(graph: Graph, native: Node, elementwise: dict[str, Node]) -> None:
    """A bias that TensorFlow did not fuse into the layer before is added inside the kernels."""
    added = graph.producer(native.input[0])
    if not (_is_channels_last(added, "BiasAdd") and _is_private(graph, added, native)):
        return
    readers = graph.readers(added)
    if added.attr["T"].type not in (_FLOAT32, _FLOAT64) or not all(
        reader.name in elementwise
        and not reader.attr["biased"].i
        and [source(edge)[0] == added.name for edge in reader.input].count(True) == 1
        and source(reader.input[0])[0] == added.name
        for reader in readers
    ):
        return
    x, bias = data_inputs(added)
    for reader in readers:
        inputs, count = data_inputs(reader), reader.attr["N"].i + reader.attr["M"].i
        reader.attr["M"].i += 1
        reader.attr["biased"].i = 1
        controls = control_inputs(reader, added)
        graph.set_inputs(reader, [x, *inputs[1:count], bias, *inputs[count:], *controls])
        if reader.op == "TfactsBackward" and reader.attr["order"].i == 1:
            _fold_bias_gradient(graph, reader)


def _fold_bias_gradient(graph: Graph, native: Node) -> None:
    """With a bias, the op gives no parameter gradient, the bias's alone, or all of them."""
    if native.attr["L"].i:
        native.attr["L"].i += 1
    for summed in graph.readers(native):
        if (
            _is_channels_last(summed, "BiasAddGrad")
            and _is_private(graph, summed, native)
            and list(map(source, summed.input)) == [(native.name, 0)]
        ):
            native.attr["L"].i = native.attr["L"].i or 1
            gradient = f"{native.name}:{native.attr['L'].i}"
            graph.redirect(summed, {0: gradient, -1: f"^{native.name}"})
            return


def _is_channels_last(node: Node, op: str) -> bool:
    return node.op == op and (
        "data_format" not in node.attr or node.attr["data_format"].s == b"NHWC"
    )
