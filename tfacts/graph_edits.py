"""Edits a GraphDef, keeping track of who reads what and dropping what nobody reads."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import tensorflow as tf

from tfacts import private_tf

type Node = Any  # a NodeDef
type Output = tuple[str, int]


def source(edge: str) -> Output:
    """The node and output that an input names. A control input has output -1."""
    name, _, output = edge.lstrip("^").partition(":")
    return name, -1 if edge.startswith("^") else int(output or 0)


def data_inputs(node: Node) -> list[str]:
    return [edge for edge in node.input if not edge.startswith("^")]


def control_inputs(*nodes: Node) -> list[str]:
    return sorted({edge for node in nodes for edge in node.input if edge.startswith("^")})


class Graph:
    def __init__(self, serialised: bytes, item: Any) -> None:
        self._definition = tf.compat.v1.GraphDef.FromString(serialised)
        self._item = item
        # Where an output's value was in the given graph, if it has moved. None if it is new.
        self._origins: dict[Output, Output | None] = {}
        self._given = {node.name for node in self._definition.node}
        self.preserved = set(item.preserved())
        self.nodes = {node.name: node for node in self._definition.node}
        self._readers: dict[str, set[str]] = defaultdict(set)
        for node in self.nodes.values():
            self._link(node)

    def _link(self, node: Node) -> None:
        for edge in node.input:
            self._readers[source(edge)[0]].add(node.name)

    def readers(self, node: Node) -> list[Node]:
        return [self.nodes[name] for name in sorted(self._readers[node.name])]

    def producer(self, edge: str) -> Node:
        return self.nodes[source(edge)[0]]

    def shape(self, edge: str) -> list[int] | None:
        """As far as TensorFlow can infer it. The first call takes a pass over the whole graph."""
        origin = self._origins.get(source(edge), source(edge))
        if not origin or origin[0] not in self._given or self._reshapes_a_variable:
            return None
        name, output = origin
        outputs = self._item.outputs(name)
        return private_tf.inferred_shape(outputs[output]) if output < len(outputs) else None

    @cached_property
    def _reshapes_a_variable(self) -> bool:
        """Or may. TensorFlow then infers that it had the new shape all along."""
        nodes = self._definition.node
        shapes = [
            *(node.attr["shape"].shape for node in nodes if node.op == "VarHandleOp"),
            *(
                shape
                for node in nodes
                if "_handle_shapes" in node.attr
                for shape in node.attr["_handle_shapes"].list.shape
            ),
        ]
        return any(node.op == "AssignVariableOp" for node in nodes) and not all(
            tf.TensorShape(shape).is_fully_defined() for shape in shapes
        )

    def add(self, neighbour: Node, op: str, inputs: list[str]) -> Node:
        name = f"{neighbour.name}/native"
        while name in self.nodes or name in self._given:
            name += "_"
        node = self._definition.node.add(name=name, op=op, input=inputs, device=neighbour.device)
        self.nodes[name] = node
        self._link(node)
        return node

    def copy(self, node: Node, inputs: list[str]) -> Node:
        again = self.add(node, node.op, inputs)
        for name, value in node.attr.items():
            again.attr[name].CopyFrom(value)
        return again

    def set_inputs(self, node: Node, inputs: list[str]) -> None:
        """Whatever fed the node alone, and now feeds nothing, is removed."""
        before = {source(edge)[0] for edge in node.input}
        for name in before:
            self._readers[name].discard(node.name)
        node.input[:] = inputs
        self._link(node)
        self.drop_unread(list(before))

    def drop_unread(self, waiting: list[str]) -> None:
        while waiting:
            name = waiting.pop()
            if name in self.nodes and not self._readers[name] and name not in self.preserved:
                for feeder in {source(edge)[0] for edge in self.nodes.pop(name).input}:
                    self._readers[feeder].discard(name)
                    waiting.append(feeder)

    def redirect(self, node: Node, outputs: dict[int, str], readers: Sequence[Node] = ()) -> None:
        """Point the readers of some of a node's outputs elsewhere: all, unless some are named."""
        moves = {(node.name, output): edge for output, edge in outputs.items()}
        self._origins |= {source(new): self._origins.get(old, old) for old, new in moves.items()}
        for reader in readers or self.readers(node):
            self.set_inputs(reader, [moves.get(source(edge), edge) for edge in reader.input])
        self.drop_unread([node.name])  # it may have had no readers

    def hand_over(self, node: Node, outputs: dict[int, str]) -> None:
        """As `redirect`, but the node stays, to give something else in those outputs."""
        self.preserved.add(node.name)
        self.redirect(node, outputs)
        self.preserved.remove(node.name)
        self._origins |= {(node.name, output): None for output in outputs}

    def serialise(self) -> bytes:
        kept = tf.compat.v1.GraphDef(
            node=self.nodes.values(),
            library=self._definition.library,
            versions=self._definition.versions,
        )
        return bytes(kept.SerializeToString())
