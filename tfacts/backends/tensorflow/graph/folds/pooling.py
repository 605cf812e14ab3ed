"""Folds a max-pool into the kernel before it, so that the values never reach memory."""

import math

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import (
    is_channels_last,
    is_elementwise,
    is_flat,
    is_private,
    is_wide,
    only_uses,
)
from tfacts.core.binaries import BACKWARD, FORWARD, UNPOOL

_MOST_PLACES = 1 << 24  # as many as float32 can count


def take_pool(graph: Graph, native: Node) -> None:
    if not (is_elementwise(native, FORWARD) and is_wide(native)):
        return
    uses = only_uses(graph, native)
    readers = {reader.op: reader for reader, place in uses if place == 0}
    pool, routing = readers.get("MaxPool"), readers.get("MaxPoolGrad")
    if not (
        pool
        and len(uses) == 1 + bool(routing)
        and _can_go(graph, pool, native)
        and (window := _tiling_window(graph, pool))
        and all(is_flat(graph.shape(column)) for column in native.input[1:])
    ):
        return
    backward = routing and _backward_after(graph, native, pool, routing)
    if routing and not backward:
        return
    native.attr["pool_rows"].i, native.attr["pool_columns"].i = window
    if backward:
        _differentiate_the_winners(graph, native, backward, routing)
    graph.replace(pool, [native.name])


def _can_go(graph: Graph, node: Node, native: Node) -> bool:
    return is_channels_last(node, node.op) and is_private(graph, node, native)


def _tiling_window(graph: Graph, pool: Node) -> list[int] | None:
    """Its rows and columns, if the windows fit the image, with no overlap and no padding."""
    sizes, padding = list(pool.attr["ksize"].list.i), pool.attr["padding"].s
    window, shape = sizes[1:3], graph.shape(pool.input[0]) or []
    if not (sizes == list(pool.attr["strides"].list.i) == [1, *window, 1] and len(shape) == 4):
        return None
    # TensorFlow refuses some images that are smaller than a window, so sizes must be known.
    pairs = list(zip(shape[1:3], window, strict=True))
    if not all(size >= step > 0 for size, step in pairs):
        return None
    fits = all(size % step == 0 for size, step in pairs)
    tiles = padding == b"VALID" or (padding == b"SAME" and fits)
    return window if tiles and math.prod(window) <= _MOST_PLACES else None


def _backward_after(graph: Graph, forward: Node, pool: Node, routing: Node) -> Node | None:
    """The kernel at the same operands, if it alone reads the pool's gradient, as its upstream."""
    uses = only_uses(graph, routing)
    if not (
        len(uses) == 1
        and _can_go(graph, routing, forward)
        and all(routing.attr[name] == pool.attr[name] for name in ("ksize", "strides", "padding"))
    ):
        return None
    backward = uses[0][0]
    operands = [*forward.input, routing.name]
    fits = (
        is_elementwise(backward, BACKWARD)
        and backward.device == forward.device
        and backward.attr["N"].i == 1
        and list(map(source, backward.input)) == list(map(source, operands))
    )
    return backward if fits else None


def _differentiate_the_winners(graph: Graph, forward: Node, backward: Node, routing: Node) -> None:
    """Only one x in each window has a gradient, so only that one is kept."""
    forward.attr["W"].i = 2
    shape = graph.add(forward, "Shape", [forward.input[0]])
    shape.attr["out_type"].type = tf.int64.as_datatype_enum
    shape.attr["T"].CopyFrom(forward.attr["T"])
    winners = graph.copy(backward, [f"{forward.name}:1", *backward.input[1:-1], routing.input[2]])
    unpool = graph.add(backward, UNPOOL, [winners.name, f"{forward.name}:2", shape.name])
    for name in ("T", "kernel", "pool_rows", "pool_columns"):
        unpool.attr[name].CopyFrom(forward.attr[name])
    others = (f"{winners.name}:{j + 1}" for j in range(backward.attr["L"].i))
    graph.replace(backward, [unpool.name, *others])
