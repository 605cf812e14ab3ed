"""Folds the neighbours of a norm, or of another of the catalog's operations, into its kernel."""

from tfacts.backends.tensorflow.graph import operation_nodes
from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import (
    MOST_READERS,
    constant,
    have_one_shape,
    is_elementwise,
    is_private,
    only_uses,
)
from tfacts.backends.tensorflow.graph.operation_nodes import VALUE, Activation
from tfacts.core.binaries import BACKWARD, FORWARD


def take_activation(graph: Graph, native: Node) -> None:
    """Moves the activation after an operation into its kernel.

    The backward kernel recomputes the activation's input, so that tensor is never stored.
    """
    if native.op != VALUE or not operation_nodes.takes_activation(native):
        return
    readers = graph.readers(native.name, MOST_READERS)
    forward = [reader for reader in readers if reader.op == FORWARD]
    if len(forward) != 1 or not (activation := _activation(graph, forward[0], native)):
        return
    pairs = [(r, _vjp_after(graph, r, native, activation)) for r in readers if r is not forward[0]]
    if len(pairs) > 1 or any(vjp is None for _, vjp in pairs):
        return
    for backward, vjp in pairs:
        assert vjp is not None
        operation_nodes.set_activation(vjp, activation)
        graph.set_inputs(vjp, [*vjp.input[:-1], backward.input[-1]])
    operation_nodes.set_activation(native, activation)
    graph.replace(forward[0], [native.name])


def _activation(graph: Graph, node: Node, native: Node) -> Activation | None:
    """The node's kernel and parameters, if it is a plain activation of the operation's result."""
    if not (is_elementwise(node) and is_private(graph, node, native) and node.attr["N"].i == 1):
        return None
    values = [constant(graph, edge) for edge in node.input[1 : 1 + node.attr["M"].i]]
    if source(node.input[0]) != (native.name, 0) or not all(isinstance(v, float) for v in values):
        return None
    return node.attr["kernel"].s.decode(), values


def _vjp_after(graph: Graph, backward: Node, native: Node, activation: Activation) -> Node | None:
    """The operation's own gradient, if it alone reads that of the activation."""
    if backward.op != BACKWARD or backward.attr["order"].i != 1 or backward.attr["L"].i:
        return None
    uses = only_uses(graph, backward)
    if len(uses) != 1 or _activation(graph, backward, native) != activation:
        return None
    vjp, place = uses[0]
    is_own = operation_nodes.is_vjp_of(vjp, native) and place == len(vjp.input) - 1
    return vjp if is_own and is_private(graph, vjp, native) else None


def take_residual(graph: Graph, native: Node) -> None:
    """The kernel adds two tensors of one shape as it reads them, and gives their sum too."""
    if native.op != VALUE or native.name in graph.preserved or graph.waits(native):
        return
    total = graph.producer(native.input[0])
    if total.op != "AddV2" or not is_private(graph, total, native):
        return
    if not have_one_shape(graph, *total.input):
        return
    # Any other operand might be computed from the sum, which would close a cycle.
    others = map(graph.producer, native.input[1:])
    if any(node.op != "ReadVariableOp" or graph.waits(node) for node in others):
        return
    fused = graph.copy(native, [total.input[0], *native.input[1:], total.input[1]])
    place = operation_nodes.set_residual(fused)
    graph.replace(total, [f"{fused.name}:{place}"])
    native.attr["T"].list.type[:] = native.attr["Tout"].list.type
    graph.replace(native, [f"{fused.name}:{j}" for j in range(place)])
