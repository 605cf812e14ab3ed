"""Folds the arithmetic around a native op into it, which saves a pass over memory for each."""

import tensorflow as tf

from tfacts.binaries import BACKWARD, FORWARD
from tfacts.folds.matching import (
    is_channels_last,
    is_elementwise,
    is_flat,
    is_private,
    is_wide,
    kernel_of,
    uses_of,
)
from tfacts.graph_edits import Graph, Node, control_inputs, data_inputs, source


def start_from_value(graph: Graph, native: Node) -> None:
    """A row's gradient is as accurate from its value, which saves the exponentials and an input."""
    if not (native.op == BACKWARD and kernel_of(native).is_row and is_wide(native)):
        return
    for forward in graph.readers(graph.producer(native.input[0])):
        if (
            forward.op == FORWARD
            and list(map(source, forward.input)) == [source(native.input[0])]
            and forward.device == native.device
            and all(forward.attr[name] == native.attr[name] for name in ("kernel", "axis"))
        ):
            native.attr["from_value"].i = 1
            graph.set_inputs(native, [forward.name, *native.input[1:]])
            return


def take_product(graph: Graph, native: Node) -> None:
    """A higher derivative's upstream is a product of two, which the kernel can take apart."""
    inputs = data_inputs(native)
    product = graph.producer(inputs[-1])
    if (
        is_elementwise(native, BACKWARD)
        and product.op == "Mul"
        and product.name.rpartition("/")[2].startswith("tfacts_product")
        and is_private(graph, product, native)
        and len(uses_of(graph, product)) == 1
    ):
        native.attr["factored"].i, native.attr["N"].i = 1, 2
        factor, upstream = data_inputs(product)
        controls = control_inputs(native, product)
        graph.set_inputs(native, [inputs[0], factor, *inputs[1:-1], upstream, *controls])


def part_bias(graph: Graph, native: Node) -> None:
    """For one example, a plain product is quicker than the one fused with its bias."""
    fused = graph.producer(native.input[0])
    if not (
        fused.op == "_FusedMatMul"
        and not native.attr["affine"].i
        and list(fused.attr["fused_ops"].list.s) == [b"BiasAdd"]
        and _can_take(graph, native, fused)
        and (graph.shape(fused.name) or [0])[0] == 1
    ):
        return
    *factors, bias = data_inputs(fused)
    if len(graph.shape(bias) or ()) not in (1, 2):
        return
    product = graph.add(fused, "MatMul", [*factors, *control_inputs(fused)])
    for name in ("T", "transpose_a", "transpose_b"):
        if name in fused.attr:
            product.attr[name].CopyFrom(fused.attr[name])
    _take(graph, fused, product.name, bias)


def take_affine(graph: Graph, native: Node) -> None:
    """A bias that TensorFlow left unfused, or a normalisation's shift and scale."""
    for ops in (("BiasAdd", "Add", "AddV2"), ("Mul",))[native.attr["affine"].i :]:
        before = graph.producer(native.input[0])
        if not (before.op in ops and _can_take(graph, native, before)):
            return
        if not (operands := _by_channel(graph, before)):
            return
        _take(graph, before, *operands)


def _can_take(graph: Graph, native: Node, before: Node) -> bool:
    """Whether only kernels read the node, as their x, and all have folded as much as `native`."""
    return (
        is_wide(before)
        and is_private(graph, before, native)
        and all(
            place == 0 and is_elementwise(reader) and reader.attr["affine"] == native.attr["affine"]
            for reader, place in uses_of(graph, before)
        )
    )


def _take(graph: Graph, before: Node, x: str, column: str) -> None:
    """Each reader of the node gets x in its place, and the column as its last parameter."""
    for reader in graph.readers(before):
        inputs, count = data_inputs(reader), reader.attr["N"].i + reader.attr["M"].i
        reader.attr["M"].i += 1
        reader.attr["affine"].i += 1
        controls = control_inputs(reader, before)
        graph.set_inputs(reader, [x, *inputs[1:count], column, *inputs[count:], *controls])


def _by_channel(graph: Graph, node: Node) -> list[str] | None:
    """The node's inputs, if the second holds one number, or one for each channel of the first."""
    inputs = data_inputs(node)
    if node.op == "BiasAdd":
        return inputs if is_channels_last(node, "BiasAdd") else None
    for x, column in (inputs, inputs[::-1]):
        large, small = graph.shape(x), graph.shape(column)
        if (
            large
            and small is not None
            and len(small) <= len(large)
            and is_flat(small)
            and (small[-1:] in ([], [1]) or small[-1] == large[-1] > 0)
        ):
            return [x, column]
    return None


def take_addition(graph: Graph, native: Node) -> None:
    """Where gradients meet, the kernel adds the others to its own."""
    uses = uses_of(graph, native)
    if not (is_elementwise(native, BACKWARD) and len(uses) == 1):
        return
    total, place = uses[0]
    terms = data_inputs(total)
    if not (
        total.op == "AddN"
        and len(terms) > 1
        and source(total.input[place]) == (native.name, 0)
        and is_private(graph, total, native)
    ):
        return
    del terms[place]
    # The kernel takes the sum's place, and then reads what is left of it.
    inputs, count = data_inputs(native), native.attr["N"].i
    graph.hand_over(total, {0: native.name, -1: f"^{native.name}"})
    total.attr["N"].i -= 1
    native.attr["added"].i, native.attr["N"].i = 1, count + 1
    graph.set_inputs(total, [*terms, *control_inputs(total)])
    addend = terms[0] if len(terms) == 1 else total.name
    controls = control_inputs(native, total)
    graph.set_inputs(native, [*inputs[:count], addend, *inputs[count:], *controls])
    graph.drop_unread([total.name])


def take_sum(graph: Graph, native: Node) -> None:
    """The gradient of a bias or of a shift is that of x, summed over all axes but the last."""
    if not (is_elementwise(native, BACKWARD) and is_wide(native)):
        return
    for summed, place in uses_of(graph, native):
        if (
            place == 0
            and source(summed.input[0]) == (native.name, 0)
            and is_private(graph, summed, native)
            and (rank := _rank_of_channel_sums(graph, summed))
        ):
            native.attr["summed"].i = rank
            native.attr["L"].i += 1
            sums = f"{native.name}:{native.attr['L'].i}"
            graph.redirect(summed, {0: sums, -1: f"^{native.name}"})
            return


def _rank_of_channel_sums(graph: Graph, node: Node) -> int:
    """0 if the node does anything else, or waits for anything."""
    if control_inputs(node):
        return 0
    if node.op != "Sum":
        return int(is_channels_last(node, "BiasAddGrad"))
    axes, shape = graph.producer(node.input[1]), graph.shape(node.input[0])
    if axes.op != "Const" or not shape:
        return 0
    summed = sorted(axis % len(shape) for axis in tf.make_ndarray(axes.attr["value"].tensor).flat)
    if summed != list(range(len(shape) - 1)):
        return 0
    return len(shape) if "keep_dims" in node.attr and node.attr["keep_dims"].b else 1
