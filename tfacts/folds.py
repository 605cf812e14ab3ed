"""Folds the neighbours of a native op into it, which saves their passes over memory."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfacts import binaries
from tfacts.binaries import BACKWARD, FORWARD
from tfacts.graph_edits import Graph, Node, control_inputs, data_inputs, source


def apply(graph: Graph, natives: list[Node]) -> None:
    for fold in (_start_from_value, _product, _part_bias, _affine, _addition, _sum, _pooling):
        for native in natives:
            if native.name in graph.nodes:
                fold(graph, native)


def _kernel(native: Node) -> Any:
    return binaries.loaded[native.attr["kernel"].s.decode()]


def _is_elementwise(node: Node, op: str | None = None) -> bool:
    return node.op in ([op] if op else [FORWARD, BACKWARD]) and _kernel(node).is_elementwise


def _is_wide(node: Node) -> bool:
    return tf.as_dtype(node.attr["T"].type) in (tf.float32, tf.float64)


def _is_private(graph: Graph, node: Node, native: Node) -> bool:
    return node.name not in graph.preserved and node.device == native.device


def _uses(graph: Graph, node: Node) -> list[tuple[Node, int]]:
    """Each reader, with the place among its inputs."""
    return [
        (reader, place)
        for reader in graph.readers(node)
        for place, edge in enumerate(reader.input)
        if source(edge)[0] == node.name
    ]


def _is_channels_last(node: Node, op: str) -> bool:
    return node.op == op and (
        "data_format" not in node.attr or node.attr["data_format"].s == b"NHWC"
    )


def _start_from_value(graph: Graph, native: Node) -> None:
    """A row's gradient is as accurate from its value, which saves the exponentials and an input."""
    if not (native.op == BACKWARD and _kernel(native).is_row and _is_wide(native)):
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


def _product(graph: Graph, native: Node) -> None:
    """A higher derivative's upstream is a product of two, which the kernel can take apart."""
    inputs = data_inputs(native)
    product = graph.producer(inputs[-1])
    if (
        _is_elementwise(native, BACKWARD)
        and product.op == "Mul"
        and product.name.rpartition("/")[2].startswith("tfacts_product")
        and _is_private(graph, product, native)
        and len(_uses(graph, product)) == 1
    ):
        native.attr["factored"].i, native.attr["N"].i = 1, 2
        factor, upstream = data_inputs(product)
        controls = control_inputs(native, product)
        graph.set_inputs(native, [inputs[0], factor, *inputs[1:-1], upstream, *controls])


def _part_bias(graph: Graph, native: Node) -> None:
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


def _affine(graph: Graph, native: Node) -> None:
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
        _is_wide(before)
        and _is_private(graph, before, native)
        and all(
            place == 0
            and _is_elementwise(reader)
            and reader.attr["affine"] == native.attr["affine"]
            for reader, place in _uses(graph, before)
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
        return inputs if _is_channels_last(node, "BiasAdd") else None
    for x, column in (inputs, inputs[::-1]):
        large, small = graph.shape(x), graph.shape(column)
        if (
            large
            and small is not None
            and len(small) <= len(large)
            and _is_flat(small)
            and (small[-1:] in ([], [1]) or small[-1] == large[-1] > 0)
        ):
            return [x, column]
    return None


def _is_flat(shape: list[int] | None) -> bool:
    return shape is not None and all(size == 1 for size in shape[:-1])


def _addition(graph: Graph, native: Node) -> None:
    """Where gradients meet, the kernel adds the others to its own."""
    uses = _uses(graph, native)
    if not (_is_elementwise(native, BACKWARD) and len(uses) == 1):
        return
    total, place = uses[0]
    terms = data_inputs(total)
    if not (
        total.op == "AddN"
        and len(terms) > 1
        and source(total.input[place]) == (native.name, 0)
        and _is_private(graph, total, native)
    ):
        return
    del terms[place]
    # The kernel takes the sum's place, and then reads what is left of it.
    inputs, count = data_inputs(native), native.attr["N"].i
    graph.hand_over(total, native)
    total.attr["N"].i -= 1
    native.attr["added"].i, native.attr["N"].i = 1, count + 1
    graph.set_inputs(total, [*terms, *control_inputs(total)])
    addend = terms[0] if len(terms) == 1 else total.name
    controls = control_inputs(native, total)
    graph.set_inputs(native, [*inputs[:count], addend, *inputs[count:], *controls])
    graph.drop_unread([total.name])


def _sum(graph: Graph, native: Node) -> None:
    """The gradient of a bias or of a shift is that of x, summed over all axes but the last."""
    if not (_is_elementwise(native, BACKWARD) and _is_wide(native)):
        return
    for summed, place in _uses(graph, native):
        if (
            place == 0
            and source(summed.input[0]) == (native.name, 0)
            and _is_private(graph, summed, native)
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
        return int(_is_channels_last(node, "BiasAddGrad"))
    axes, shape = graph.producer(node.input[1]), graph.shape(node.input[0])
    if axes.op != "Const" or not shape:
        return 0
    summed = sorted(axis % len(shape) for axis in tf.make_ndarray(axes.attr["value"].tensor).flat)
    if summed != list(range(len(shape) - 1)):
        return 0
    return len(shape) if "keep_dims" in node.attr and node.attr["keep_dims"].b else 1


def _pooling(graph: Graph, native: Node) -> None:
    """Values that only a max-pool reads, as at inference, never need to reach memory."""
    uses = _uses(graph, native)
    if not (_is_elementwise(native, FORWARD) and _is_wide(native) and len(uses) == 1):
        return
    pool, place = uses[0]
    if (
        place == 0
        and _is_channels_last(pool, "MaxPool")
        and _is_private(graph, pool, native)
        and not control_inputs(pool)
        and (window := _tiling_window(graph, pool))
        and all(_is_flat(graph.shape(column)) for column in data_inputs(native)[1:])
    ):
        native.attr["pool_rows"].i, native.attr["pool_columns"].i = window
        graph.redirect(pool, {0: native.name, -1: f"^{native.name}"})


def _tiling_window(graph: Graph, pool: Node) -> list[int] | None:
    """Its rows and columns, if the windows neither overlap nor need padding."""
    sizes, padding = list(pool.attr["ksize"].list.i), pool.attr["padding"].s
    window, shape = sizes[1:3], graph.shape(pool.input[0]) or []
    if not (sizes == list(pool.attr["strides"].list.i) == [1, *window, 1] and len(shape) == 4):
        return None
    fits = all(size > 0 and size % step == 0 for size, step in zip(shape[1:3], window, strict=True))
    return window if padding == b"VALID" or (padding == b"SAME" and fits) else None
