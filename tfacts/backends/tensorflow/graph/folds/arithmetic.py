"""Folds the arithmetic around a native op into it, which saves a pass over memory for each."""

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import (
    MOST_READERS,
    constant,
    is_channels_last,
    is_elementwise,
    is_flat,
    is_private,
    is_wide,
    kernel_of,
    only_uses,
)
from tfacts.core.binaries import BACKWARD, FORWARD


def start_from_value(graph: Graph, native: Node) -> None:
    """Takes a row function's gradient from its value, which saves recomputing exponentials."""
    if not (native.op == BACKWARD and kernel_of(native).works_from_value and is_wide(native)):
        return
    for forward in graph.readers(native.input[0], MOST_READERS):
        if (
            forward.op == FORWARD
            and list(map(source, forward.input)) == [source(native.input[0])]
            and forward.device == native.device
            and all(forward.attr[name] == native.attr[name] for name in ("kernel", "axis"))
            # Or else the value might be on a dead branch, or itself wait for the gradient.
            and not graph.not_yet_awaited(native, graph.waits(forward))
        ):
            native.attr["from_value"].i = 1
            graph.set_inputs(native, [forward.name, *native.input[1:]])
            return


def take_product(graph: Graph, native: Node) -> None:
    """Moves a higher derivative's multiplication of two upstream gradients into the kernel."""
    inputs = list(native.input)
    product = graph.producer(inputs[-1])
    if (
        is_elementwise(native, BACKWARD)
        and product.op == "Mul"
        and product.name.rpartition("/")[2].startswith("tfacts_product")
        and is_private(graph, product, native)
        and len(only_uses(graph, product)) == 1
    ):
        native.attr["factored"].i, native.attr["N"].i = 1, 2
        factor, upstream = product.input
        graph.set_inputs(native, [inputs[0], factor, *inputs[1:-1], upstream])


def part_bias(graph: Graph, native: Node) -> None:
    """Moves a dense layer's bias into the kernel, for a batch of one.

    There TensorFlow's plain matrix product is faster than the one fused with a bias.
    """
    fused = graph.producer(native.input[0])
    if not (
        fused.op == "_FusedMatMul"
        and not native.attr["affine"].i
        and list(fused.attr["fused_ops"].list.s) == [b"BiasAdd"]
        and _can_take(graph, native, fused)
        and (graph.shape(fused.name) or [0])[0] == 1
    ):
        return
    *factors, given = fused.input
    if not (bias := _checked_bias(graph, fused, given)):
        return
    product = graph.add(fused, "MatMul", factors)
    for name in ("T", "transpose_a", "transpose_b"):
        if name in fused.attr:
            product.attr[name].CopyFrom(fused.attr[name])
    graph.wait(product, graph.waits(fused))
    _take(graph, fused, product.name, bias)


def take_affine(graph: Graph, native: Node) -> None:
    """Moves a shift of x, and a scale before that, into the kernel: a bias or a normalisation."""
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
        and bool(uses := only_uses(graph, before))
        and all(
            place == 0 and is_elementwise(reader) and reader.attr["affine"] == native.attr["affine"]
            for reader, place in uses
        )
    )


def _take(graph: Graph, before: Node, x: str, column: str) -> None:
    """Each reader of the node gets x in its place, and the column as its last parameter."""
    for reader in graph.readers(before.name):
        inputs, count = list(reader.input), reader.attr["N"].i + reader.attr["M"].i
        reader.attr["M"].i += 1
        reader.attr["affine"].i += 1
        graph.set_inputs(reader, [x, *inputs[1:count], column, *inputs[count:]])


def _by_channel(graph: Graph, node: Node) -> list[str] | None:
    """The node's inputs, if the second holds one number, or one for each channel of the first."""
    inputs = list(node.input)
    if node.op == "BiasAdd":
        bias = is_channels_last(node, "BiasAdd") and _checked_bias(graph, node, inputs[1])
        return [inputs[0], bias] if bias else None
    for x, column in (inputs, inputs[::-1]):
        # TensorFlow infers sizes by supposing that every node succeeds, even in a dead branch.
        if graph.has_branches and not _has_a_declared_shape(graph, graph.producer(column)):
            continue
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


def _checked_bias(graph: Graph, adder: Node, bias: str) -> str | None:
    """The bias, in a form that a kernel refuses whenever the node that adds it would.

    A kernel broadcasts a bias of one number, and those nodes do not. Inferred shapes are no proof
    here, because TensorFlow infers them by supposing that the node succeeds.
    """
    large, small = graph.shape(adder.name) or [], graph.shape(bias) or [0]
    if not (len(large) >= 2 and len(small) <= 2 and is_flat(small) and small[-1] > 1):
        return None
    if _has_a_declared_shape(graph, graph.producer(bias)):
        return bias
    check = graph.add(adder, "EnsureShape", [bias])
    graph.note_same_shape(check.name, bias)
    check.attr["T"].CopyFrom(adder.attr["T"])
    check.attr["shape"].shape.CopyFrom(tf.TensorShape(small).as_proto())
    graph.wait(check, graph.waits(adder))
    return check.name


def _has_a_declared_shape(graph: Graph, node: Node) -> bool:
    if node.op != "ReadVariableOp":
        return node.op == "Const" and node.name not in graph.preserved
    handle = graph.producer(node.input[0])
    shapes = handle.attr["_handle_shapes"].list.shape if "_handle_shapes" in handle.attr else []
    return len(shapes) == 1 and tf.TensorShape(shapes[0]).is_fully_defined()


def take_addition(graph: Graph, native: Node) -> None:
    """Moves the addition of other gradients into the backward kernel."""
    if not is_elementwise(native, BACKWARD) or len(uses := only_uses(graph, native)) != 1:
        return
    total, place = uses[0]
    if not (
        total.op == "AddN"
        and 1 < len(total.input) <= MOST_READERS
        and source(total.input[place]) == (native.name, 0)
        and is_private(graph, total, native)
    ):
        return
    addend, *others = terms = [*total.input[:place], *total.input[place + 1 :]]
    if others:
        # TensorFlow's optimiser miscompiles a sum of nothing but copies of a branch's input.
        if all(graph.producer(term).op != BACKWARD for term in terms):
            return
        rest = graph.copy(total, terms)
        rest.attr["N"].i, addend = len(terms), rest.name
    inputs, count = list(native.input), native.attr["N"].i
    native.attr["added"].i, native.attr["N"].i = 1, count + 1
    graph.set_inputs(native, [*inputs[:count], addend, *inputs[count:]])
    graph.replace(total, [native.name])


def take_sum(graph: Graph, native: Node) -> None:
    """Makes the backward kernel also sum its result for each channel: a bias's gradient."""
    if not (is_elementwise(native, BACKWARD) and is_wide(native)):
        return
    for summed in graph.readers(native.name, MOST_READERS):
        if (
            source(summed.input[0]) == (native.name, 0)
            and is_private(graph, summed, native)
            and (rank := _rank_of_channel_sums(graph, summed))
        ):
            native.attr["summed"].i = rank
            native.attr["L"].i += 1
            sums = f"{native.name}:{native.attr['L'].i}"
            graph.replace(summed, [sums])
            return


def _rank_of_channel_sums(graph: Graph, node: Node) -> int:
    """The rank of the node's result if it sums over all axes but the last, and otherwise 0."""
    if is_channels_last(node, "BiasAddGrad"):
        return int(len(graph.shape(node.input[0]) or ()) >= 2)  # it refuses a lower rank
    if node.op != "Sum":
        return 0
    axes, shape = constant(graph, node.input[1]), graph.shape(node.input[0])
    if axes is None or not shape:
        return 0
    summed = sorted(axis + len(shape) if axis < 0 else axis for axis in tf.nest.flatten(axes))
    if summed != list(range(len(shape) - 1)):
        return 0
    return len(shape) if "keep_dims" in node.attr and node.attr["keep_dims"].b else 1
