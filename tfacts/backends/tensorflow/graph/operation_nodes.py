"""Builds the graph nodes that run an operation's kernel: its value, or its gradients."""

import struct
from collections.abc import Mapping, Sequence

import tensorflow as tf

from tfacts.core.operation import Operation, is_number
from tfacts.generated.operations import OPERATIONS

VALUE, VJP = "TfactsValue", "TfactsVjp"
_BY_KEY = {operation.key.encode(): operation for operation in OPERATIONS.values()}

type Node = tf.compat.v1.NodeDef
type Edge = tuple[str, tf.DType | int]  # a tensor's name in the graph, and its dtype
type Operands = dict[str, Edge | float]
type Activation = tuple[str, Sequence[float]]  # an elementwise kernel's key, and its parameters


def value_node(
    name: str,
    operands: Mapping[str, Edge | float],
    results: Sequence[str] = ("y",),
    *,
    axes: Sequence[int],
    groups: int = 0,
    residual: Edge | None = None,
    activation: Activation | None = None,
) -> Node:
    """A node without a name or a device, whose outputs are `results`.

    Args:
        name: The operation's, in the catalog.
        operands: Any but x may be a number, or be left to its default.
        results: Outputs of the formula, in its order. One that is per row has the shape of x
            without the row's axes, and is float32 beside a 16-bit x.
        axes: Those that a row spans.
        groups: If not 0, the last axis is cut into so many groups, and a row spans one too.
        residual: It is added to x first. The sum is one more output, the last.
        activation: It is applied to y.
    """
    operation = OPERATIONS[name]
    node = _node(VALUE, operation, operands, {}, residual, axes, groups, activation)
    node.attr["wanted"].i = _in_order(operation, results, list(operation.outputs))
    x_type = node.attr["Tin"].list.type[0]
    working = x_type if x_type == tf.float64.as_datatype_enum else tf.float32.as_datatype_enum
    types = [x_type if operation.outputs[result] == "element" else working for result in results]
    node.attr["Tout"].list.type.extend(types + [x_type] * (residual is not None))
    return node


def vjp_node(
    name: str,
    operands: Mapping[str, Edge | float],
    upstreams: Mapping[str, Edge],
    results: Sequence[str] = ("x",),
    *,
    axes: Sequence[int],
    groups: int = 0,
    activation: Activation | None = None,
) -> Node:
    """A node whose outputs are the gradients in the operands that `results` names.

    Each has its operand's dtype and shape. After a residual, x is the sum. `upstreams` has the
    gradient of each output that has one; with an activation, y's is that of the activation's
    result. The rest is as in `value_node`.
    """
    operation = OPERATIONS[name]
    node = _node(VJP, operation, operands, upstreams, None, axes, groups, activation)
    node.attr["wanted"].i = _in_order(operation, results, operation.operand_names)
    for result in results:
        if not isinstance(edge := operands.get(result), tuple):
            raise ValueError(f"a gradient in `{result}` needs it to be a tensor")
        node.attr["Tout"].list.type.append(_enum(edge))
    return node


def operands_of(node: Node) -> Operands:
    """Each one's tensor or number, as the node was given it."""
    edges = zip(node.input, node.attr["Tin"].list.type, strict=True)
    names, given = _BY_KEY[node.attr["kernel"].s].operand_names, node.attr["given"].i
    numbers = (
        struct.unpack("d", struct.pack("q", bits))[0] for bits in node.attr["numbers"].list.i
    )
    return {
        name: next(edges) if given >> place & 1 else number
        for place, (name, number) in enumerate(zip(names, numbers, strict=False))
    }


def takes_activation(node: Node) -> bool:
    """Whether the node has no activation yet, and its first result has the shape of x."""
    (first, *_), wanted = _BY_KEY[node.attr["kernel"].s].outputs.values(), node.attr["wanted"].i
    return first == "element" and bool(wanted & 1) and not node.attr["activation"].s


def is_vjp_of(vjp: Node, value: Node) -> bool:
    """Whether both take the same operands in the same way, and `vjp` just the first's upstream."""
    same = ("kernel", "activation", "given", "groups", "axes", "numbers", "has_residual")
    return (
        vjp.op == VJP
        and vjp.attr["upstreams"].i == 1
        and all(vjp.attr[name] == value.attr[name] for name in same)
        and [_spelled_out(edge) for edge in vjp.input[:-1]] == list(map(_spelled_out, value.input))
    )


def _spelled_out(edge: str) -> str:
    return edge if ":" in edge else f"{edge}:0"


def set_activation(node: Node, activation: Activation) -> None:
    key, parameters = activation
    node.attr["activation"].s = key.encode()
    _add_numbers(node, parameters)


def set_residual(node: Node) -> int:
    """For a value's node that has just got one more input. Returns which output is the sum."""
    x_type = node.attr["Tin"].list.type[0]
    node.attr["has_residual"].i = 1
    node.attr["Tin"].list.type.append(x_type)
    node.attr["Tout"].list.type.append(x_type)
    return len(node.attr["Tout"].list.type) - 1


def _add_numbers(node: Node, numbers: Sequence[float]) -> None:
    """As their bits, since TensorFlow's float attributes have only 32."""
    node.attr["numbers"].list.i.extend(struct.unpack("q", struct.pack("d", n))[0] for n in numbers)


def _node(
    op: str,
    operation: Operation,
    operands: Mapping[str, Edge | float],
    upstreams: Mapping[str, Edge],
    residual: Edge | None,
    axes: Sequence[int],
    groups: int,
    activation: Activation | None,
) -> Node:
    key, parameters = activation or ("", ())
    numbers = [*operation.numbers(operands), *parameters]
    names = operation.operand_names
    tensors = {n: edge for n in names if isinstance(edge := operands.get(n), tuple)}
    if odd := [n for n, value in operands.items() if n not in tensors and not is_number(value)]:
        raise TypeError(f"`{odd[0]}` must be a number, or a tensor's name and dtype")
    edges = [*tensors.values(), *(upstreams[n] for n in operation.outputs if n in upstreams)]
    edges += [residual] if residual else []

    node = tf.compat.v1.NodeDef(op=op, input=[name for name, _ in edges])
    node.attr["Tin"].list.type.extend(map(_enum, edges))
    node.attr["kernel"].s, node.attr["activation"].s = operation.key.encode(), key.encode()
    node.attr["given"].i = operation.bits(tensors, names)
    node.attr["upstreams"].i = operation.bits(upstreams, list(operation.outputs))
    node.attr["has_residual"].i, node.attr["groups"].i = int(residual is not None), groups
    node.attr["linger"].i = 1
    node.attr["axes"].list.i.extend(axes)
    _add_numbers(node, numbers)
    return node


def _enum(edge: Edge) -> int:
    return int(tf.as_dtype(edge[1]).as_datatype_enum)


def _in_order(operation: Operation, results: Sequence[str], names: list[str]) -> int:
    bits = operation.bits(results, names)
    if list(results) != [name for name in names if name in results]:
        raise ValueError(f"the results of {operation.name} come in the order {', '.join(names)}")
    return bits
