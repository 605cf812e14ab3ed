"""Swaps each marked loop, and the loops of its gradients, for the nodes of `loop_nodes`."""

import json
from collections.abc import Callable, Mapping, Sequence

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.regions.loop_marking import (
    GRADIENT_LOOP,
    GRADIENTS,
    LOOP,
    STACK,
    UNSTACK,
    LoopNote,
)
from tfacts.backends.tensorflow.graph.regions.loop_nodes import Recurrence

# What TensorFlow puts between a loop and its gradient's loop, and after that.
_GLUE = ("Identity", "ZerosLike", "Shape", "Fill", STACK)


def swap(graph: Graph, is_local: Callable[[Node], bool]) -> bool:
    """Whether the graph has changed. It must be a function's."""
    loops = [node for node in graph.nodes.values() if LOOP in node.attr and is_local(node)]
    return any([_swap(graph, loop, LoopNote.decode(loop.attr[LOOP].s)) for loop in loops])


def _swap(graph: Graph, loop: Node, note: LoopNote) -> bool:
    """Swaps a loop and its gradient's loops together, or not at all.

    TensorFlow's gradient reads lists that only TensorFlow's own forward loop fills.
    """
    if not _is_as_traced(graph, loop, note):
        return False
    markers = [node for node in graph.readers(loop.name) if GRADIENTS in node.attr]
    stacks = [node for node in graph.readers(f"{loop.name}:{note.outputs}") if node.op == STACK]
    gradient_loops = _gradient_loops(graph, loop, note, [*markers, *stacks])
    if gradient_loops is None:
        return False

    graph.preserved -= {marker.name for marker in markers}
    native = Recurrence(graph, loop, note, keeps_steps=bool(markers))
    for marker in markers:
        watched = json.loads(marker.attr[GRADIENTS].s)
        gradients = native.gradients(marker.input[len(watched) : -1], watched)
        del marker.attr["T"].list.type[len(watched) :]
        graph.replace(marker, gradients)
    for stack in stacks:
        stack.attr["T"].type = note.dtype
        graph.replace(stack, [native.outputs])
    for gradient_loop in gradient_loops:
        if gradient_loop.name in graph.nodes:
            _retire(graph, gradient_loop, {}, native.finished)
    _retire(graph, loop, dict(zip(note.states, native.states, strict=True)), native.finished)
    return True


def _is_as_traced(graph: Graph, loop: Node, note: LoopNote) -> bool:
    """Freezing turns the weights into constants, and the optimiser may change a dtype."""
    lists = [graph.producer(loop.input[j]) for j in (note.sequence, note.mask) if j is not None]
    return (
        all(node.op == UNSTACK for node in lists)
        and lists[0].attr["element_dtype"].type == note.dtype
        and all(loop.attr["T"].list.type[place] == tf.resource for place in note.weights)
    )


def _gradient_loops(
    graph: Graph, loop: Node, note: LoopNote, replaced: Sequence[Node]
) -> list[Node] | None:
    """None if anything else needs an output of the loop that the native op does not give."""
    given = {*note.states, *note.weights}  # a weight's handle passes through
    waiting = [use for use in graph.uses(loop) if source(use[0].input[use[1]])[1] not in given]
    ends = {node.name for node in replaced}
    found: dict[str, Node] = {}
    while waiting:
        node, place = waiting.pop()
        if node.name in found or (node.name in ends and not _is_upstream(node, place)):
            continue
        is_glue = node.op in _GLUE and graph.count_uses(node) and node.name not in graph.preserved
        if not (is_glue or GRADIENT_LOOP in node.attr):
            return None
        found[node.name] = node
        waiting += graph.uses(node)
    return [node for node in found.values() if GRADIENT_LOOP in node.attr]


def _is_upstream(node: Node, place: int) -> bool:
    if GRADIENTS not in node.attr:
        return False
    return len(json.loads(node.attr[GRADIENTS].s)) <= place < len(node.input) - 1


def _retire(graph: Graph, loop: Node, results: Mapping[int, str], finished: str) -> None:
    """Turns the loop into an identity, so that a weight's update still waits for its read."""
    types, outputs = loop.attr["T"].list.type, list(loop.input)
    for place in range(len(outputs)):
        if not graph.readers(f"{loop.name}:{place}", most=1):
            types[place], outputs[place] = tf.float32.as_datatype_enum, finished
        elif place in results:
            outputs[place] = results[place]
    graph.wait(loop, [source(finished)])
    graph.replace(loop, outputs)
