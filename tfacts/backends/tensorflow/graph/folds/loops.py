"""Spares a differentiated loop, such as an LSTM's, one of its two lists for an activation.

TensorFlow pushes each tensor that the gradient needs onto a list of its own. Keras needs tanh's
value, and a kernel needs x too. The value costs less to make again than its list does to keep.
"""

from typing import Any

from tfacts.backends.tensorflow.graph.edits import MERGES, Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import MOST_READERS, is_private, likely_bytes
from tfacts.backends.tensorflow.graph.folds.schedule import Schedule
from tfacts.core.binaries import FRUGAL

_LEAST_CUED_BYTES = 32 << 10  # for less, waiting costs more than it saves
_PUSH, _POP = "TensorListPushBack", "TensorListPopBack"
_CARRIERS = ("Enter", "Merge", "Switch", "Identity", "NextIteration", "Exit", _PUSH, _POP)


def remake_values(graph: Graph, natives: list[Node]) -> None:
    large = []
    for forward in natives:
        if twins := _twin_lists(graph, forward):
            is_large = likely_bytes(graph, forward) >= _LEAST_CUED_BYTES
            copies = _drop_values(graph, forward, twins)
            large += copies if is_large else []
    large = [again for again in large if again.name in graph.nodes]
    if large:  # pops run many iterations ahead of the gradient, and the values must not
        schedule = Schedule(graph)
        for again in large:
            graph.wait(again, schedule.cues(graph.readers(again.name)))


def _twin_lists(graph: Graph, forward: Node) -> list[tuple[Node, Node]]:
    """Each node that carries the list of values, with the one that does the same for x."""
    if forward.name not in graph.nodes or FRUGAL not in forward.attr or forward.attr["M"].i:
        return []
    values, xs = _list_of(graph, forward.name), _list_of(graph, forward.input[0])
    are_ours = all(is_private(graph, node, forward) for node in (*values, *xs))
    popped = (r for node in values if node.op == _POP for r in graph.readers(f"{node.name}:1"))
    are_ours = are_ours and not any(reader.op in (*MERGES, "_Retval") for reader in popped)
    are_twins = are_ours and _history(values) == _history(xs)
    return list(zip(values, xs, strict=True)) if are_twins else []


def _drop_values(graph: Graph, forward: Node, twins: list[tuple[Node, Node]]) -> list[Node]:
    """Returns the nodes that make them again."""
    copies = []
    for node, twin in twins:
        if node.op == _POP and (readers := graph.readers(f"{node.name}:1")):
            copies.append(graph.copy(forward, [f"{twin.name}:1"]))
            graph.redirect(f"{node.name}:1", copies[-1].name, readers)
    graph.remove([(node, twin) for node, twin in twins if node.name in graph.nodes])
    return copies


def _list_of(graph: Graph, edge: str) -> list[Node]:
    """The nodes that carry a list of the tensor. Empty if anything else is done with that list."""
    readers = graph.readers(edge, MOST_READERS)
    pushes = [r for r in readers if r.op == _PUSH and source(r.input[1]) == source(edge)]
    if not pushes:
        return []
    first = graph.producer(pushes[0].input[0])
    while first.op in ("Identity", "Switch", "Merge"):
        first = graph.producer(first.input[0])
    if first.op != "Enter" or graph.producer(first.input[0]).op != "EmptyTensorList":
        return []
    found = {first.name: first}
    for node in (carriers := [first]):
        for reader, place in sorted(graph.uses(node), key=lambda use: use[0].op):
            output = source(reader.input[place])[1]
            if (node.op, output) == (_POP, 1) or reader.name in found:
                continue
            if reader.op not in _CARRIERS or (place and reader.op != "Merge"):
                return []
            found[reader.name] = reader
            carriers.append(reader)
    return carriers if [node.op for node in carriers].count(_PUSH) == 1 else []


def _history(carriers: list[Node]) -> list[Any]:
    """Two lists with the same history are pushed and popped in step."""
    places = {node.name: place for place, node in enumerate(carriers)}

    def step(node: Node) -> tuple[Any, ...]:
        inputs = list(node.input)
        edges = inputs[:1] if node.op in (_PUSH, _POP) else inputs  # all but elements and shapes
        feeders = [(places.get(name, name), output) for name, output in map(source, edges)]
        frame = node.attr["frame_name"].s if node.op == "Enter" else None
        return node.op, frame, [] if node is carriers[0] else feeders

    return list(map(step, carriers))
