"""Draws RReLU's slopes on the kernels' generator, which gives TensorFlow's numbers."""

import tensorflow as tf

from tfacts.backends.tensorflow.graph import operation_nodes
from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.backends.tensorflow.graph.folds.matching import is_private
from tfacts.backends.tensorflow.graph.regions.builders import Site
from tfacts.core.binaries import FORWARD

SLOPES = "rrelu_slopes"  # the name under which they are traced


def take_noise(graph: Graph, native: Node) -> None:
    if native.op != FORWARD or len(native.input) != 2:
        return
    drawn = graph.producer(native.input[1])
    while drawn.op in ("AddV2", "Mul") and SLOPES in drawn.name:  # by the slopes' bounds
        drawn = max(map(graph.producer, drawn.input), key=lambda node: node.op != "Const")
    if drawn.op != "StatelessRandomUniformV2" or SLOPES not in drawn.name:
        return
    scrambling = graph.producer(drawn.input[1])
    if scrambling.op != "StatelessRandomGetKeyCounter" or not is_private(graph, drawn, native):
        return
    site = Site(graph, drawn, scrambling.input, drawn.attr["dtype"].type, {})
    x = site.op("Fill", drawn.input[0], site.constant(-1, tf.as_dtype(site.dtype)))
    seed = scrambling.input[0], scrambling.attr["Tseed"].type
    # At -1, with slopes from 0 down to -1, the function is the noise itself.
    operands: operation_nodes.Operands = {
        "x": (x, site.dtype),
        "noise": seed,
        "lower": 0.0,
        "upper": -1.0,
    }
    kernel, edges = site.insert(
        operation_nodes.value_node("random_leaky_relu", operands, axes=[]), 1
    )
    kernel.attr["linger"].CopyFrom(native.attr["linger"])
    drawn.attr["T"].type = site.dtype
    graph.replace(drawn, edges)
