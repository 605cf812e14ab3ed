"""Hands a transformer's products to the TensorFlow ops that copy the least."""

import math
import re
from collections.abc import Sequence

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import constant, is_channels_last, only_uses
from tfacts.backends.tensorflow.graph.standard_nodes import Writer

_BATCHED = ("BatchMatMul", "BatchMatMulV2")
_FLOAT32, _INT32 = tf.float32.as_datatype_enum, tf.int32.as_datatype_enum
_TWO_OPERANDS = re.compile(r"([A-Za-z]{3,}),([A-Za-z]{3,})->([A-Za-z]{3,})")

type Transposes = dict[tuple[tuple[str, int], tuple[int, ...]], str]  # by their input and order


def apply(graph: Graph) -> None:
    transposes: Transposes = {}
    for kinds, fold in (
        (("Sum",), _sum_inside_product),
        (_BATCHED, _as_one_product),
        (("Einsum",), lambda graph, node: _as_batched_product(graph, node, transposes)),
        (("Transpose",), _transpose_inside_product),
        (("Transpose",), _transpose_inside_matrix_product),
        (("BiasAdd", "AddV2"), _bias_inside_product),
    ):
        for node in list(graph.nodes.values()):
            if node.name in graph.nodes and node.op in kinds and _is_plain(graph, node):
                fold(graph, node)


def _is_plain(graph: Graph, node: Node) -> bool:
    return (
        node.name not in graph.preserved
        and node.attr["T"].type == _FLOAT32
        and tf.DeviceSpec.from_string(node.device).device_type == "CPU"
    )


def _flags(product: Node) -> list[bool]:
    """Whether it transposes each factor."""
    return [name in product.attr and product.attr[name].b for name in ("adj_x", "adj_y")]


def _as_one_product(graph: Graph, node: Node) -> None:
    """Keras multiplies each example by the weights apart, which packs the weights each time."""
    (x, weights), flags = node.input, _flags(node)
    shape, sizes = graph.shape(x) or [], graph.shape(weights) or []
    if len(shape) < 3 or len(sizes) != 2 or min(shape[-1], *sizes) < 1 or flags[0]:
        return
    writer, width = Writer(graph, node, x, _FLOAT32), sizes[not flags[1]]
    product = writer.op("MatMul", writer.reshape(x, -1, shape[-1]), weights, transpose_b=flags[1])
    if min(shape) >= 0:
        whole = writer.constant([*shape[:-1], width])
    else:
        start, count = writer.constant([0]), writer.constant([len(shape) - 1])
        rows = writer.op("Slice", writer.op("Shape", x), start, count, T=_INT32, Index=_INT32)
        parts = rows, writer.constant([width]), writer.constant(0)
        whole = writer.op("ConcatV2", *parts, T=_INT32, N=2)
    graph.replace(node, [writer.op("Reshape", product, whole)])


def _sum_inside_product(graph: Graph, total: Node) -> None:
    """The gradient of such weights is made for each example, and only then summed."""
    product = graph.producer(total.input[0])
    if product.op not in _BATCHED or _flags(product) != [True, False]:
        return
    if not _has_one_reader(graph, product):
        return
    one, two = (graph.shape(factor) or [] for factor in product.input)
    if not (len(one) == len(two) > 2 and one[-1] > 0 < two[-1]):
        return
    if (axes := constant(graph, total.input[1])) is not None:
        is_whole = axes == list(range(len(one) - 2)) and one[:-1] == two[:-1] and -1 not in one
    else:  # at an unknown batch size, TensorFlow's gradient asks which axes the matrix lacks
        asking, output = graph.producer(total.input[1]), source(total.input[1])[1]
        is_whole = asking.op == "BroadcastGradientArgs" and graph.shape(asking.input[output]) == [0]
    if is_whole:
        writer = Writer(graph, total, product.input[1], _FLOAT32)
        factors = map(writer.reshape, product.input, (-1, -1), (one[-1], two[-1]), strict=True)
        result = writer.op("MatMul", *factors, transpose_a=True)
        if "keep_dims" in total.attr and total.attr["keep_dims"].b:
            result = writer.reshape(result, *[1] * (len(one) - 2), one[-1], two[-1])
        graph.replace(total, [result])


def _as_batched_product(graph: Graph, node: Node, transposes: Transposes) -> None:
    """Each Einsum transposes its own operands. These products reuse that for their gradients."""
    if not (match := _TWO_OPERANDS.fullmatch(node.attr["equation"].s.decode())):
        return
    *operands, result = match.groups()
    batch = [axis for axis in result if all(axis in operand for operand in operands)]
    # The factors are put in such an order that no transposition moves a last axis.
    own = [[axis for axis in term if axis not in batch] for term in (*operands, result)]
    order = (1, 0) if own[2][:1] and own[2][0] in operands[1] else (0, 1)
    left, right, (rows, columns, *_) = own[order[0]], own[order[1]], [*own[2], "", ""]
    inner = set(left) & set(right)
    if (
        any(len(set(term)) != len(term) or len(term) != len(batch) + 2 for term in match.groups())
        or (len(inner), {*left, *right} - inner) != (1, {rows, columns})
        or columns not in right
        or [len(graph.shape(edge) or ()) for edge in node.input] != [len(result)] * 2
    ):
        return
    writer = Writer(graph, node, node.input[0], _FLOAT32)

    def reordered(edge: str, old: Sequence[str], new: Sequence[str]) -> str:
        key = source(edge), tuple(map(old.index, new))
        if list(old) != list(new) and transposes.get(key) not in graph.nodes:
            transposes[key] = Writer(graph, node, edge, _FLOAT32).transpose(edge, *key[1])
        return transposes.get(key, edge)

    factors = [reordered(node.input[j], operands[j], batch + own[j]) for j in order]
    # Like Einsum, and unlike its second version, this op refuses batches of different sizes.
    product = writer.op("BatchMatMul", *factors, adj_x=left[0] != rows, adj_y=right[1] != columns)
    graph.replace(node, [reordered(product, batch + own[2], result)])


def _transpose_inside_product(graph: Graph, node: Node) -> None:
    """Moving the last axis is slow, but a product can transpose a factor or its result for free."""
    order, product = constant(graph, node.input[1]), graph.producer(node.input[0])
    if not isinstance(order, list) or sorted(order) != list(range(len(order))) or len(order) < 3:
        return
    writer, last = Writer(graph, node, node.input[0], _FLOAT32), len(order) - 1
    uses = only_uses(graph, node)
    if order[-1] == last - 1 and product.op in _BATCHED and _has_one_reader(graph, product):
        first, second = _flags(product)
        result = writer.op(product.op, *product.input[::-1], adj_x=not second, adj_y=not first)
        order = [{last: last - 1, last - 1: last}.get(axis, axis) for axis in order]
        graph.replace(
            node, [result if order == sorted(order) else writer.transpose(result, *order)]
        )
    elif order[-2] == last and uses and all(_can_flip(graph, reader) for reader, _ in uses):
        order[-2:] = order[:-3:-1]
        x = node.input[0] if order == sorted(order) else writer.transpose(node.input[0], *order)
        for reader, place in uses:
            reader.attr[("adj_x", "adj_y")[place]].b = not _flags(reader)[place]
            graph.set_inputs(reader, [x if j == place else e for j, e in enumerate(reader.input)])


def _transpose_inside_matrix_product(graph: Graph, node: Node) -> None:
    """As in the gradient of an embedding that a language model also uses for its logits."""
    product = graph.producer(node.input[0])
    if product.op != "MatMul" or constant(graph, node.input[1]) != [1, 0]:
        return
    if _has_one_reader(graph, product):
        first, second = (product.attr[name].b for name in ("transpose_a", "transpose_b"))
        flags = {"transpose_a": not second, "transpose_b": not first}
        writer = Writer(graph, product, product.input[0], _FLOAT32)
        graph.replace(node, [writer.op("MatMul", *product.input[::-1], **flags)])


def _can_flip(graph: Graph, node: Node) -> bool:
    return node.op in _BATCHED and _is_plain(graph, node)


def _bias_inside_product(graph: Graph, total: Node) -> None:
    """TensorFlow fuses these itself only where no Reshape lies between."""
    if total.op == "BiasAdd" and not is_channels_last(total, "BiasAdd"):
        return
    x, bias = total.input
    if total.op == "AddV2" and len(graph.shape(x) or ()) < len(graph.shape(bias) or ()):
        x, bias = bias, x
    product = view = graph.producer(x)
    while product.op == "Reshape" and _has_one_reader(graph, product):
        product = graph.producer(product.input[0])
    if product is view or product.op != "MatMul" or not _has_one_reader(graph, product):
        return
    sizes, shape, weights = (graph.shape(edge) or [-1] for edge in (bias, x, product.input[1]))
    flags = {name: product.attr[name].b for name in ("transpose_a", "transpose_b")}
    width = weights[0 if flags["transpose_b"] else -1]
    if min(sizes) > 0 and shape[-len(sizes) :] == sizes and math.prod(sizes) == width:
        writer = Writer(graph, product, bias, _FLOAT32)
        operands = *product.input, writer.reshape(bias, width)
        fused = writer.op("_FusedMatMul", *operands, num_args=1, fused_ops=[b"BiasAdd"], **flags)
        graph.replace(total, [graph.copy(view, [fused, view.input[1]]).name])


def _has_one_reader(graph: Graph, node: Node) -> bool:
    return _is_plain(graph, node) and len(only_uses(graph, node)) == 1
