"""Adds TensorFlow's own ops to a graph that the plugin is editing."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source


@cache
def _definition(op: str) -> Any:
    return tf.Graph().op_def_for_type(op)


class Writer:
    """Its nodes go beside `neighbour`, and in the loop and branch of the tensor `anchor`."""

    def __init__(self, graph: Graph, neighbour: Node, anchor: str, dtype: int) -> None:
        self.graph, self.neighbour, self._anchor, self.dtype = graph, neighbour, anchor, dtype

    def node(self, op: str, inputs: Sequence[str], **attributes: Any) -> Node:
        """`T` is the writer's dtype unless it is given. Other attributes have their defaults."""
        node = self.graph.add(self.neighbour, op, inputs)
        attributes = {"T": self.dtype} | attributes
        for attribute in _definition(op).attr:
            value, given = node.attr[attribute.name], attributes.get(attribute.name)
            if given is None:
                value.CopyFrom(attribute.default_value)
            elif attribute.type == "list(int)":
                value.list.i[:] = given
            elif attribute.type == "list(string)":
                value.list.s[:] = given
            else:
                field = {"int": "i", "bool": "b", "string": "s", "type": "type"}[attribute.type]
                setattr(value, field, given)
        return node

    def op(self, op: str, *inputs: str, **attributes: Any) -> str:
        return str(self.node(op, inputs, **attributes).name)

    def constant(self, value: Any, dtype: tf.DType = tf.int32) -> str:
        node = self.graph.add(self.neighbour, "Const", [])
        node.attr["dtype"].type = dtype.as_datatype_enum
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(value, dtype))
        self.graph.wait(node, [source(self._anchor)])
        return str(node.name)

    def reshape(self, edge: str, *shape: int) -> str:
        return self.op("Reshape", edge, self.constant(shape))

    def transpose(self, edge: str, *order: int) -> str:
        return self.op("Transpose", edge, self.constant(order))
