"""Hands a convolution to another TensorFlow op, where that computes the same product faster."""

from dataclasses import dataclass

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.backends.tensorflow.graph.folds.matching import constant, is_channels_last
from tfacts.backends.tensorflow.graph.standard_nodes import Writer

_FORWARD = ("Conv2D", "_FusedConv2D")
_INPUT_GRADIENT, _FILTER_GRADIENT = "Conv2DBackpropInput", "Conv2DBackpropFilter"
_DEPTHWISE_FILTER_GRADIENT = "DepthwiseConv2dNativeBackpropFilter"
_FUSED = ([b"BiasAdd"], [b"BiasAdd", b"Relu"], [b"BiasAdd", b"Relu6"])
_WIDEST_FAST_FILTER = 3  # oneDNN has a vector kernel for a depthwise filter's gradient up to here


def apply(graph: Graph) -> None:
    for node in list(graph.nodes.values()):
        if node.name not in graph.nodes or node.name in graph.preserved:
            continue
        if node.op in (*_FORWARD, _INPUT_GRADIENT, _FILTER_GRADIENT) and _is_plain(node):
            _as_matrix_product(graph, node)
        elif node.op == _DEPTHWISE_FILTER_GRADIENT and _is_plain(node):
            _as_forward_convolution(graph, node)


def _is_plain(node: Node) -> bool:
    return (
        node.attr["T"].type == tf.float32.as_datatype_enum
        and is_channels_last(node, node.op)
        and node.attr["padding"].s in (b"SAME", b"VALID")
        and set(node.attr["dilations"].list.i) <= {1}
        and tf.DeviceSpec.from_string(node.device).device_type == "CPU"
    )


def _image_and_filter(graph: Graph, node: Node) -> tuple[list[int], list[int]] | None:
    """Their shapes, if all but the batch size is known."""
    image = graph.shape(node.name if node.op == _INPUT_GRADIENT else node.input[0])
    if node.op.endswith("Filter"):
        kernel = constant(graph, node.input[1]) or graph.shape(node.name)
    else:
        kernel = graph.shape(node.input[1])
    if not (image and kernel and len(image) == len(kernel) == 4) or min(*image[1:], *kernel) < 1:
        return None
    return (image, kernel) if image[3] == kernel[2] else None


@dataclass(frozen=True)
class _Patches:
    """An image cut into windows that do not overlap. A window is one row of a matrix."""

    writer: Writer
    rows: int  # of windows
    columns: int
    height: int  # of a window
    width: int
    channels: int

    def matrix(self, image: str) -> str:
        run = self.width * self.channels
        if self.height > 1:
            bands = self.writer.reshape(image, -1, self.height, self.columns, run)
            image = self.writer.transpose(bands, 0, 2, 1, 3)
        return self.writer.reshape(image, -1, self.height * run)

    def image(self, matrix: str) -> str:
        if self.height > 1:
            run = self.width * self.channels
            windows = self.writer.reshape(matrix, -1, self.columns, self.height, run)
            matrix = self.writer.transpose(windows, 0, 2, 1, 3)
        size = self.rows * self.height, self.columns * self.width
        return self.writer.reshape(matrix, -1, *size, self.channels)


def _as_matrix_product(graph: Graph, node: Node) -> None:
    """For windows that tile the image: a pointwise convolution, or a transformer's patches."""
    fused = list(node.attr["fused_ops"].list.s) if node.op == "_FusedConv2D" else None
    if (fused and fused not in _FUSED) or not (shapes := _image_and_filter(graph, node)):
        return
    (_, tall, wide, channels), (height, width, _, filters) = shapes
    if list(node.attr["strides"].list.i) != [1, height, width, 1] or tall % height or wide % width:
        return
    writer = Writer(graph, node, node.input[-1], node.attr["T"].type)
    patches = _Patches(writer, tall // height, wide // width, height, width, channels)
    if node.op == _FILTER_GRADIENT:
        factors = patches.matrix(node.input[0]), writer.reshape(node.input[2], -1, filters)
        result = writer.reshape(writer.op("MatMul", *factors, transpose_a=True), *shapes[1])
    elif node.op == _INPUT_GRADIENT:
        factors = (
            writer.reshape(node.input[2], -1, filters),
            writer.reshape(node.input[1], -1, filters),
        )
        result = patches.image(writer.op("MatMul", *factors, transpose_b=True))
    else:
        factors = patches.matrix(node.input[0]), writer.reshape(node.input[1], -1, filters)
        if fused:
            bias = writer.reshape(node.input[2], filters)
            product = writer.op("_FusedMatMul", *factors, bias, num_args=1, fused_ops=fused)
        else:
            product = writer.op("MatMul", *factors)
        result = writer.reshape(product, -1, patches.rows, patches.columns, filters)
    graph.replace(node, [result])


def _as_forward_convolution(graph: Graph, node: Node) -> None:
    """A depthwise filter's gradient is the image convolved with the upstream gradient."""
    if not (shapes := _image_and_filter(graph, node)) or set(node.attr["strides"].list.i) != {1}:
        return
    (batch, tall, wide, channels), (height, width, _, multiplier) = shapes
    is_padded = node.attr["padding"].s == b"SAME"
    # For an empty batch, oneDNN gives a depthwise convolution the shape of its input.
    if multiplier > 1 or width <= _WIDEST_FAST_FILTER or not (is_padded or batch > 0):
        return
    writer = Writer(graph, node, node.input[2], node.attr["T"].type)
    result = (tall, wide) if is_padded else (tall - height + 1, wide - width + 1)
    operands = [node.input[0], node.input[2]]
    if batch < 1:
        operands = _never_empty(writer, operands)
    # Each channel of each example becomes a channel of one image.
    image, upstream = (writer.transpose(operand, 1, 2, 0, 3) for operand in operands)
    image = writer.reshape(image, 1, tall, wide, -1)
    if is_padded:
        margins = [[0, 0], *([(n - 1) // 2, n // 2] for n in (height, width)), [0, 0]]
        image = writer.op("Pad", image, writer.constant(margins))
    upstream = writer.reshape(upstream, *result, -1, 1)
    each = writer.op("DepthwiseConv2dNative", image, upstream, strides=[1] * 4, padding=b"VALID")
    total = writer.op("Sum", writer.reshape(each, height, width, -1, channels), writer.constant(2))
    graph.replace(node, [writer.reshape(total, *shapes[1])])


def _never_empty(writer: Writer, batches: list[str]) -> list[str]:
    """An empty batch gets one example of zeros, since a filter may not be empty."""
    whole = tf.int32.as_datatype_enum
    is_empty = writer.op("Equal", writer.op("Shape", batches[0]), writer.constant(0), T=whole)
    after = writer.op("Cast", is_empty, SrcT=tf.bool.as_datatype_enum, DstT=whole)
    margins = writer.op("Pack", writer.constant([0] * 4), after, T=whole, N=2, axis=1)
    return [writer.op("Pad", batch, margins) for batch in batches]
