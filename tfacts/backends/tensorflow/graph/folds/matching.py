"""Tests on nodes, which several folds use."""

from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.core import binaries
from tfacts.core.binaries import BACKWARD, FORWARD

MOST_READERS = 16  # that a fold looks through, so that the rewrite takes linear time


def kernel_of(native: Node) -> Any:
    return binaries.loaded[native.attr["kernel"].s.decode()]


def is_elementwise(node: Node, op: str | None = None) -> bool:
    return node.op in ([op] if op else [FORWARD, BACKWARD]) and kernel_of(node).is_elementwise


def is_wide(node: Node) -> bool:
    return tf.as_dtype(node.attr["T"].type) in (tf.float32, tf.float64)


def is_private(graph: Graph, node: Node, native: Node) -> bool:
    """Whether the node is on the kernel's device, and matters only to its readers."""
    return node.name not in graph.preserved and node.device == native.device


def only_uses(graph: Graph, node: Node) -> list[tuple[Node, int]]:
    """Each reader and place, or none if a node waits for this one, or very many read it."""
    is_simple = not graph.is_awaited(node) and graph.count_uses(node) <= MOST_READERS
    return graph.uses(node) if is_simple else []


def is_channels_last(node: Node, op: str) -> bool:
    return node.op == op and (
        "data_format" not in node.attr or node.attr["data_format"].s == b"NHWC"
    )


def is_flat(shape: list[int] | None) -> bool:
    return shape is not None and all(size == 1 for size in shape[:-1])


def have_one_shape(graph: Graph, first: str, *others: str) -> bool:
    """Whether the shapes are known to be equal.

    TensorFlow writes -1 for an unknown size. Other negative sizes are unknown too, but equal
    numbers mean equal sizes.
    """
    shape = graph.shape(first)
    return shape is not None and -1 not in shape and all(graph.shape(e) == shape for e in others)


def constant(graph: Graph, edge: str) -> Any:
    """The tensor as a number or a list, or None if it may vary."""
    node = graph.producer(edge)
    is_fixed = node.op == "Const" and node.name not in graph.preserved
    return tf.make_ndarray(node.attr["value"].tensor).tolist() if is_fixed else None
