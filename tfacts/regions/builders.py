"""Makes the native nodes that take a region's place, for each kind of region."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import tensorflow as tf

from tfacts.backends.tensorflow import operation_nodes
from tfacts.binaries import BACKWARD, FORWARD
from tfacts.graph_edits import Graph, Node, source
from tfacts.native_nodes import configure
from tfacts.regions.notes import Settings

type Built = tuple[Node, list[str]]  # the native node, and the tensors that replace the results


@dataclass(frozen=True)
class Site:
    """Where a region is being replaced."""

    graph: Graph
    neighbour: Node
    operands: Sequence[str]
    dtype: int
    settings: Settings

    def add(self, op: str, inputs: Sequence[str]) -> Node:
        return self.graph.add(self.neighbour, op, inputs)

    def insert(self, definition: Node, results: int) -> Built:
        node = self.add(definition.op, definition.input)
        for name, value in definition.attr.items():
            node.attr[name].CopyFrom(value)
        return node, [f"{node.name}:{j}" for j in range(results)]

    def constant(self, value: Any, dtype: tf.DType) -> str:
        node = self.add("Const", [])
        node.attr["dtype"].type = dtype.as_datatype_enum
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(value, dtype))
        self.graph.wait(node, [source(self.operands[0])])  # puts it in the same loop and branch
        return str(node.name)


class Builder(Protocol):
    def value(self, site: Site) -> Built: ...
    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built: ...


class Activation:
    """Its operands are x and any learned parameters. Its settings hold any fixed ones."""

    def value(self, site: Site) -> Built:
        native = self._node(site, FORWARD, [], {})
        return native, [native.name]

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        learned = len(site.operands) - 1 if any(sources) else 0
        native = self._node(site, BACKWARD, [upstream], {"order": 1, "K": 1, "L": learned})
        return native, [f"{native.name}:{place}" for place in sources]

    def _node(self, site: Site, op: str, upstream: list[str], counts: Settings) -> Node:
        dtype = tf.float64 if site.dtype == tf.float64 else tf.float32
        inputs = [*site.operands, *(site.constant(v, dtype) for v in site.settings["parameters"])]
        native = site.add(op, [*inputs, *upstream])
        chosen = {name: site.settings[name] for name in ("kernel", "axis")}
        configure(native, site.dtype, chosen | counts | {"N": 1, "M": len(inputs) - 1})
        return native


class Operation:
    """One of the catalog's operations. `tfacts.keras.operations.mark` writes its settings."""

    def value(self, site: Site) -> Built:
        given = site.settings
        node = operation_nodes.value_node(
            given["name"], self._operands(site), given["results"], **self._layout(site)
        )
        return site.insert(node, len(given["results"]))

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        given = site.settings
        node = operation_nodes.vjp_node(
            given["name"],
            self._operands(site),
            {given["results"][0]: (upstream, site.dtype)},
            [list(given["tensors"])[place] for place in sources],
            **self._layout(site),
        )
        return site.insert(node, len(sources))

    def _layout(self, site: Site) -> Settings:
        return {name: site.settings[name] for name in ("axes", "groups")}

    def _operands(self, site: Site) -> dict[str, Any]:
        operands = dict(site.settings["numbers"])
        for edge, (name, dtype) in zip(
            site.operands, site.settings["tensors"].items(), strict=True
        ):
            if offset := site.settings["offsets"].get(name):
                total = site.add("AddV2", [edge, site.constant(offset, tf.as_dtype(dtype))])
                total.attr["T"].type, edge = dtype, total.name
            operands[name] = edge, dtype
        return operands


BUILDERS: dict[str, Builder] = {"activation": Activation(), "operation": Operation()}
