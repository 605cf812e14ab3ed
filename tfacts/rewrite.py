"""Swaps the marked standard ops of a graph for native ones, just before the graph runs."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import Any

import tensorflow as tf

from tfacts import binaries, private_tf

Node = Any  # a NodeDef


def rewrite(serialised: bytes, preserved: list[str]) -> bytes | None:
    graph = _Graph(tf.compat.v1.GraphDef.FromString(serialised), preserved)
    marked = [node for node in graph.nodes.values() if _is_ours(node)]
    for node in marked:
        _go_native(graph, node)
    return graph.serialise() if marked else None


def _is_ours(node: Node) -> bool:
    if node.op != "IdentityN" or private_tf.MARK not in node.attr:
        return False
    device = tf.DeviceSpec.from_string(node.device)
    return (
        device.device_type == "CPU"
        and (device.job or "localhost", device.task or 0) == private_tf.local_task()
        and json.loads(node.attr[private_tf.MARK].s)["kernel"] in binaries.loaded
    )


def _go_native(graph: _Graph, marked: Node) -> None:
    """The marked node passes on the results of the standard ops, and then their operands."""
    settings = json.loads(marked.attr[private_tf.MARK].s)
    results = settings.get("K", 1) + settings.get("L", 0)
    types = marked.attr["T"].list.type
    inputs = list(marked.input)
    native = graph.add(f"{marked.name}/native", inputs[results:], marked.device)
    native.op = "TfactsBackward" if "order" in settings else "TfactsForward"
    native.attr["kernel"].s = settings.pop("kernel").encode()
    native.attr["T"].type = types[0]
    native.attr["P"].type = (
        tf.float64.as_datatype_enum if types[0] == tf.float64 else tf.float32.as_datatype_enum
    )
    for name, value in {**settings, "biased": 0, "linger": 0}.items():
        native.attr[name].i = value
    del marked.attr[private_tf.MARK], marked.attr[private_tf.KEEP]
    graph.set_inputs(marked, [f"{native.name}:{j}" for j in range(results)] + inputs[results:])
    graph.bypass(marked)


def _source(edge: str) -> tuple[str, int]:
    """The node and output that an input names. A control input has output -1."""
    name, _, output = edge.lstrip("^").partition(":")
    return name, -1 if edge.startswith("^") else int(output or 0)


class _Graph:
    def __init__(self, definition: Any, preserved: list[str]) -> None:
        self._definition = definition
        self._preserved = set(preserved)
        self.nodes = {node.name: node for node in definition.node}
        self.readers: dict[str, set[str]] = defaultdict(set)
        for node in definition.node:
            self._link(node)

    def _link(self, node: Node) -> None:
        for edge in node.input:
            self.readers[_source(edge)[0]].add(node.name)

    def add(self, name: str, inputs: list[str], device: str) -> Node:
        while name in self.nodes:
            name += "_"
        node = self.nodes[name] = self._definition.node.add(name=name, input=inputs, device=device)
        self._link(node)
        return node

    def set_inputs(self, node: Node, inputs: list[str]) -> None:
        """Whatever fed the node alone, and now feeds nothing, is removed."""
        before = {_source(edge)[0] for edge in node.input}
        for name in before:
            self.readers[name].discard(node.name)
        node.input[:] = inputs
        self._link(node)
        for name in before:
            self._drop_if_unused(name)

    def _drop_if_unused(self, name: str) -> None:
        waiting = [name]
        while waiting:
            name = waiting.pop()
            node = self.nodes.get(name)
            if node is None or self.readers[name] or name in self._preserved:
                continue
            del self.nodes[name]
            for source in {_source(edge)[0] for edge in node.input}:
                self.readers[source].discard(name)
                waiting.append(source)

    def bypass(self, identity: Node) -> None:
        """While an IdentityN holds the operands, their buffers cannot be reused."""
        native = _source(identity.input[0])[0]
        for reader in [self.nodes[name] for name in self.readers[identity.name]]:
            inputs = []
            for edge in reader.input:
                name, output = _source(edge)
                if name == identity.name and output < 0:
                    edge = f"^{native}"
                elif name == identity.name and _source(identity.input[output])[0] == native:
                    edge = identity.input[output]
                inputs.append(edge)
            self.set_inputs(reader, inputs)

    def serialise(self) -> bytes:
        kept = tf.compat.v1.GraphDef(
            node=self.nodes.values(),
            library=self._definition.library,
            versions=self._definition.versions,
        )
        return bytes(kept.SerializeToString())
