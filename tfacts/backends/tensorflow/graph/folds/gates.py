"""Turns `act(a) * b` into a gate's kernel, so that the activation's value is never stored."""

from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import (
    MOST_READERS,
    have_one_shape,
    is_private,
    only_uses,
)
from tfacts.backends.tensorflow.graph.native_nodes import configure
from tfacts.backends.tensorflow.graph.standard_nodes import Writer
from tfacts.core.binaries import BACKWARD, FORWARD
from tfacts.generated import forms

_GATES = {
    forms.Sigmoid.key: forms.Glu.key,
    forms.SiluDefault.key: forms.Swiglu.key,
    forms.Gelu.key: forms.Geglu.key,
    forms.GeluTanh.key: forms.GegluTanh.key,
}


def take_signal(graph: Graph, native: Node) -> None:
    if native.op != FORWARD or native.attr["kernel"].s.decode() not in _GATES:
        return
    readers = [reader for reader, _ in only_uses(graph, native)]
    if graph.waits(native) or not all(is_private(graph, n, native) for n in (native, *readers)):
        return
    # The gradient of a product reads the shapes of its factors, unless they are known.
    measures = [reader for reader in readers if reader.op in ("Shape", "ShapeN")]
    products = [reader for reader in readers if reader.op not in ("Shape", "ShapeN", "SigmoidGrad")]
    products.sort(key=lambda product: "gradient_tape/" in product.name)
    x, factors = native.input[0], [_other_factor(product, native.name) for product in products]
    if len(factors) not in (1, 2) or not all(factors) or not _are_alike(graph, x, factors[0]):
        return
    if len(factors) == 2:
        if not (found := _gradient(graph, native, *factors)) or "gradient" not in products[1].name:
            return
        backward, in_value = found
        both = _gate(graph, native, BACKWARD, [x, *factors], order=1, K=2, L=0)
        graph.replace(backward, [backward.input[-1]])
        graph.replace(in_value, [both])
        graph.replace(products[1], [f"{both}:1"])
    elif len(readers) > len(measures) + 1:
        return
    graph.redirect(native.name, x, measures)
    graph.replace(products[0], [_gate(graph, native, FORWARD, [x, factors[0]])])


def _other_factor(node: Node, edge: str) -> str:
    """Empty, unless the node is the product of this tensor and another."""
    others = [factor for factor in node.input if source(factor) != source(edge)]
    return others[0] if node.op == "Mul" and len(others) == 1 else ""


def _are_alike(graph: Graph, x: str, signal: str) -> bool:
    """A small gate that is broadcast, as in squeeze-and-excite, is cheaper as its own op."""
    one, two = ([max(size, -1) for size in graph.shape(edge) or ()] for edge in (x, signal))
    return one == two and max(one, default=0) > 0


def _gradient(graph: Graph, native: Node, signal: str, upstream: str) -> tuple[Node, Node] | None:
    """The activation's gradient, and the product of `signal` and `upstream` that it alone reads."""
    found = [
        reader
        for reader in graph.readers(native.input[0], MOST_READERS)
        if reader.op == BACKWARD
        and reader.attr["kernel"] == native.attr["kernel"]
        and reader.attr["order"].i == 1
        and source(reader.input[0]) == source(native.input[0])
    ]
    found += [reader for reader in graph.readers(native.name) if reader.op == "SigmoidGrad"]
    if len(found) != 1 or not is_private(graph, found[0], native):
        return None
    path = [graph.producer(found[0].input[-1])]
    if path[0].op == "Reshape":  # it undoes a broadcast, and the slope can go before its sum
        path += [total := graph.producer(path[0].input[0])]
        if total.op != "Sum" or graph.producer(total.input[1]).op != "BroadcastGradientArgs":
            return None
        path += [graph.producer(total.input[0])]
    is_own = all(len(only_uses(graph, n)) == 1 and is_private(graph, n, native) for n in path)
    is_product = source(_other_factor(path[-1], signal) or native.name) == source(upstream)
    return (found[0], path[-1]) if is_own and is_product else None


def _gate(graph: Graph, native: Node, op: str, operands: list[str], **counts: Any) -> str:
    dtype = native.attr["T"].type
    # The kernel takes operands of one shape. One that has it already is not copied.
    if not have_one_shape(graph, *operands):
        writer, whole = Writer(graph, native, operands[0], dtype), tf.int32.as_datatype_enum
        shape, *others = (writer.op("Shape", operand) for operand in operands)
        for other in others:
            shape = writer.op("BroadcastArgs", shape, other, T=whole)
        operands = [writer.op("BroadcastTo", operand, shape) for operand in operands]
    gate = graph.add(native, op, operands)
    key, linger = _GATES[native.attr["kernel"].s.decode()], native.attr["linger"].i
    configure(gate, dtype, {"kernel": key, "N": 2, "M": 0, "axis": -1, "linger": linger} | counts)
    return str(gate.name)
