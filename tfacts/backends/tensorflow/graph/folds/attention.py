"""Folds the neighbours of attention's softmax, and of dropout, into their kernels."""

import math

import tensorflow as tf

from tfacts.backends.tensorflow.graph import operation_nodes
from tfacts.backends.tensorflow.graph.edits import Graph, Node
from tfacts.backends.tensorflow.graph.folds.matching import have_one_shape, is_private, only_uses
from tfacts.backends.tensorflow.graph.operation_nodes import VALUE, VJP, Edge, Operands
from tfacts.backends.tensorflow.graph.standard_nodes import Writer
from tfacts.core.operation import Operation
from tfacts.generated.operations import dropout, masked_softmax

_BOOL = tf.bool.as_datatype_enum
_DEEPEST_MASK = 6  # ops; it keeps the rewrite's time linear


def narrow_mask(graph: Graph, native: Node) -> None:
    """Keras expands a mask to the shape of the scores, but the kernel broadcasts it."""
    operands = _operands(graph, native, masked_softmax)
    if not operands or not isinstance(mask := operands["mask"], tuple):
        return
    parts, is_expanded = _factors(graph, mask[0], _DEEPEST_MASK)
    if is_expanded:
        writer = Writer(graph, native, native.input[0], _BOOL)
        while len(parts) > 1:
            parts.append(writer.op("LogicalAnd", parts.pop(), parts.pop()))
        _remake(
            graph, native, "masked_softmax", operands | {"mask": (*parts, _BOOL) if parts else 1}
        )


def _factors(graph: Graph, edge: str, depth: int) -> tuple[list[str], bool]:
    """Masks whose conjunction is this one, and whether anything only made it larger."""
    node = graph.producer(edge)
    if not depth or node.name in graph.preserved:
        return [edge], False
    if node.op == "LogicalAnd":
        (a, first), (b, second) = (_factors(graph, part, depth - 1) for part in node.input)
        return (a + b, True) if first or second else ([edge], False)
    if node.op == "BroadcastTo":
        return _factors(graph, node.input[0], depth - 1)[0], True
    value = graph.producer(node.input[1]) if node.op == "Fill" else node
    is_true = value.op == "Const" and tf.make_ndarray(value.attr["value"].tensor).all()
    return ([], True) if is_true or node.op == "OnesLike" else ([edge], False)


def take_scale(graph: Graph, native: Node) -> None:
    """Moves a scalar factor of the scores, or of their gradient, into the softmax's kernel."""
    operands = _operands(graph, native, masked_softmax)
    if not operands or operands["scale"] != 1:
        return
    if native.op == VJP:
        uses = only_uses(graph, native)
        if len(uses) == 1 and (found := _scaling(graph, uses[0][0], native)):
            _remake(graph, native, "masked_softmax", operands | {"scale": found[1]})
            graph.replace(uses[0][0], [native.name])
        return
    product = graph.producer(native.input[0])
    if not (found := _scaling(graph, product, native)):
        return
    scores, scale = found
    others = [reader for reader, _ in only_uses(graph, product) if reader is not native]
    if graph.count_uses(product) == len(others) + 1 and all(r.op == "Shape" for r in others):
        graph.redirect(product.name, scores, others)
        x = scores, product.attr["T"].type
        _remake(graph, native, "masked_softmax", operands | {"x": x, "scale": scale})


def _scaling(graph: Graph, node: Node, native: Node) -> tuple[str, Edge | float] | None:
    """The tensor and the number, if the node is their product."""
    if node.op != "Mul" or not is_private(graph, node, native):
        return None
    for tensor, factor in (node.input, node.input[::-1]):
        constant = graph.producer(factor)
        if constant.op == "Const" and not constant.attr["value"].tensor.tensor_shape.dim:
            scale = float(tf.make_ndarray(constant.attr["value"].tensor))
            return (tensor, scale) if math.isfinite(scale) else None
        if graph.shape(factor) == []:
            return tensor, (factor, node.attr["T"].type)
    return None


def take_dropout(graph: Graph, native: Node) -> None:
    """Joins the softmax and the dropout after it, so that the softmax's result is never stored."""
    scores = _operands(graph, native, masked_softmax)
    if native.op != VALUE or not scores:
        return
    edits = []
    for reader, place in only_uses(graph, native):
        dropping = reader
        if reader.op == VJP:  # its upstream gradient has been through the same dropout
            own, dropping = (
                _operands(graph, reader, masked_softmax),
                graph.producer(reader.input[-1]),
            )
            if not own or own["scale"] != scores["scale"] or len(only_uses(graph, dropping)) != 1:
                return
        drop = _operands(graph, dropping, dropout)
        if place or not drop or drop["addend"] != 0 or reader.device != native.device:
            return
        edits.append((reader, scores | {name: drop[name] for name in ("rate", "noise")}, drop["x"]))
    if sorted(reader.op for reader, _, _ in edits) in ([VALUE], [VALUE, VJP]):
        for reader, operands, upstream in edits:
            reader.attr["from_value"].i = 0
            _remake(graph, reader, "softmax_dropout", operands, upstream)


def take_addend(graph: Graph, native: Node) -> None:
    """Moves the residual addition after a dropout into its kernel."""
    operands = _operands(graph, native, dropout)
    uses = only_uses(graph, native) if operands else []
    if len(uses) != 1 or operands["addend"] != 0:
        return
    total, place = uses[0]
    if total.op != "AddV2" or not is_private(graph, total, native):
        return
    if have_one_shape(graph, *total.input):
        addend = total.input[1 - place], total.attr["T"].type
        fused = graph.copy(native, native.input)
        _remake(graph, fused, "dropout", operands | {"addend": addend})
        graph.replace(total, [fused.name])


def _operands(graph: Graph, node: Node, operation: Operation) -> Operands:
    """Empty, unless the node runs just this operation, and matters only to its readers."""
    is_plain = (
        node.op in (VALUE, VJP)
        and node.attr["kernel"].s.decode() == operation.key
        and not (node.attr["has_residual"].i or node.attr["activation"].s)
        and node.name not in graph.preserved
    )
    return operation_nodes.operands_of(node) if is_plain else {}


def _remake(
    graph: Graph, node: Node, name: str, operands: Operands, upstream: Edge | float | None = None
) -> None:
    """Makes the node run an operation on other operands."""
    axes = node.attr["axes"].list.i[:]
    if node.op == VALUE:
        new = operation_nodes.value_node(name, operands, axes=axes)
    else:
        own = node.input[-1], node.attr["Tin"].list.type[-1]
        given = upstream if isinstance(upstream, tuple) else own
        new = operation_nodes.vjp_node(name, operands, {"y": given}, axes=axes)
    for attribute in new.attr.keys() - {"linger"}:
        node.attr[attribute].CopyFrom(new.attr[attribute])
    graph.set_inputs(node, new.input)
