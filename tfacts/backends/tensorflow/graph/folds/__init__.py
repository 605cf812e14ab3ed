"""Folds: edits that move a native op's neighbours into its kernel, to save passes over memory.

They may import whatever `graph` may, and any of its modules but `rewrite`.
"""

from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.backends.tensorflow.graph.folds import (
    arithmetic,
    attention,
    gates,
    losses,
    noise,
    operations,
)
from tfacts.core.binaries import BACKWARD, FORWARD

# An update of an old-style variable overwrites the tensor that was read from it. A fold moves such
# a read to the backward pass, by when it might have changed.
_CHANGED_IN_PLACE = ("Variable", "VariableV2")
_OF_OPERATIONS = (
    attention.narrow_mask,
    attention.take_scale,
    attention.take_dropout,
    operations.take_activation,
    operations.take_residual,
    attention.take_addend,
    gates.take_signal,
    noise.take_noise,
    losses.follow_value,
)
_IN_ORDER = (
    arithmetic.start_from_value,
    arithmetic.take_product,
    arithmetic.part_bias,
    arithmetic.take_affine,
    arithmetic.take_addition,
    arithmetic.take_sum,
)


def apply(graph: Graph, natives: list[Node]) -> None:
    if any(node.op in _CHANGED_IN_PLACE for node in graph.nodes.values()):
        return
    activations = [native for native in natives if native.op in (FORWARD, BACKWARD)]
    for fold in _OF_OPERATIONS:
        for native in natives:
            if native.name in graph.nodes:
                fold(graph, native)
    natives = [node for node in activations if node.op in (FORWARD, BACKWARD)]
    for fold in _IN_ORDER:
        for native in natives:
            if native.name in graph.nodes:
                fold(graph, native)
