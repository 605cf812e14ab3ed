"""Makes the native nodes that take a region's place, for each kind of region."""

from collections.abc import Sequence
from typing import Any, Protocol

import tensorflow as tf

from tfacts.backends.tensorflow.graph import operation_nodes
from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.backends.tensorflow.graph.native_nodes import configure
from tfacts.backends.tensorflow.graph.regions.notes import Settings
from tfacts.backends.tensorflow.graph.standard_nodes import Writer
from tfacts.core.binaries import BACKWARD, FORWARD

type Built = tuple[Node, list[str]]  # the native node, and the tensors that replace the results


class Site(Writer):
    """Where a region is being replaced."""

    def __init__(
        self, graph: Graph, neighbour: Node, operands: Sequence[str], dtype: int, settings: Settings
    ) -> None:
        super().__init__(graph, neighbour, operands[0], dtype)
        self.operands, self.settings = operands, settings

    def add(self, op: str, inputs: Sequence[str]) -> Node:
        return self.graph.add(self.neighbour, op, inputs)

    def insert(self, definition: Node, results: int) -> Built:
        node = self.add(definition.op, definition.input)
        for name, value in definition.attr.items():
            node.attr[name].CopyFrom(value)
        return node, [f"{node.name}:{j}" for j in range(results)]


class Builder(Protocol):
    def value(self, site: Site) -> Built: ...
    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built: ...


class Activation:
    """An activation. Its operands are x and any learned parameters. Fixed ones are settings."""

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

    differentiated: str | None = None  # the output that the gradient is taken of, if not the first

    def value(self, site: Site) -> Built:
        given = site.settings
        node = operation_nodes.value_node(
            given["name"], self._operands(site), given["results"], **self._layout(site)
        )
        node.attr["Tout"].list.type[0] = site.dtype  # a loss may have 16 bits
        return site.insert(node, len(given["results"]))

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        given = site.settings
        node = operation_nodes.vjp_node(
            given["name"],
            self._operands(site),
            {self.differentiated or given["results"][0]: (upstream, site.dtype)},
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
                edge = site.op("AddV2", edge, site.constant(offset, tf.as_dtype(dtype)), T=dtype)
            operands[name] = edge, dtype
        return operands


class FromValue(Operation):
    """Its gradient is given the value in place of x."""

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        native, edges = super().gradient(site, upstream, sources)
        native.attr["from_value"].i = 1
        return native, edges


class Dropout(Operation):
    """Its gradient is the same dropout of the upstream gradient, and is given only the seed."""

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        operands = [upstream, *site.operands]
        return self.value(Site(site.graph, site.neighbour, operands, site.dtype, site.settings))


class Crossentropy(Operation):
    """TensorFlow's gradient supposes that the targets sum to 1, whether they do or not."""

    differentiated = "normalised"


class Depthwise:
    """A convolution with one channel in each group, on TensorFlow's op for just that."""

    def value(self, site: Site) -> Built:
        node = self._node(site, "", site.operands[0], self._filter(site))
        return node, [node.name]

    def gradient(self, site: Site, upstream: str, sources: Sequence[int]) -> Built:
        x, sizes, edges = site.operands[0], site.settings["filter"], []
        if 0 in sources:
            node = self._node(
                site, "BackpropInput", site.op("Shape", x), self._filter(site), upstream
            )
            edges.append(node.name)
        if 1 in sources:
            node = self._node(site, "BackpropFilter", x, site.constant(sizes), upstream)
            edges.append(site.reshape(node.name, *sizes[:2], 1, -1))
        return node, edges

    def _filter(self, site: Site) -> str:
        return site.reshape(site.operands[1], *site.settings["filter"])

    def _node(self, site: Site, kind: str, *inputs: str) -> Node:
        strides, padding = site.settings["strides"], site.settings["padding"].encode()
        return site.node(f"DepthwiseConv2dNative{kind}", inputs, strides=strides, padding=padding)


BUILDERS: dict[str, Builder] = {
    "activation": Activation(),
    "operation": Operation(),
    "from value": FromValue(),
    "dropout": Dropout(),
    "crossentropy": Crossentropy(),
    "depthwise": Depthwise(),
}
