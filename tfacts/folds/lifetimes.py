"""Frees a value after the forward pass, where stock Keras would hold only one tensor.

Keras takes tanh's gradient from the value, which the next layer holds for its own. A kernel needs x
instead. So the value is dropped, and made again from x when the backward pass wants it.
"""

import re
from itertools import chain

from tfacts.binaries import BACKWARD, FRUGAL
from tfacts.folds.matching import VIEW_OPS, is_private, likely_bytes, maker_of, uses_of
from tfacts.folds.schedule import Schedule
from tfacts.graph_edits import Graph, Node, data_inputs, source

_LEAST_BYTES = 2 << 20  # for less, the saving is not worth the time
_IN_A_GRADIENT = re.compile(r"(^|/)gradient(s|_tape)(_\d+)?/")
_SHAPE_OPS = ("Shape", "ShapeN", "Size", "Rank")


def recompute_values(graph: Graph, natives: list[Node]) -> None:
    wanted = (node for node in natives if FRUGAL in node.attr and _is_worth_freeing(graph, node))
    pairs = [(f, backward) for f in wanted if (backward := _only_backward(graph, f))]
    if not pairs:
        return
    turns = Schedule(graph).turns
    pairs.sort(key=lambda pair: turns[pair[1].name])
    late = {forward.name: _late_readers(graph, forward) for forward, _ in pairs}
    schedule = Schedule(graph, [*chain(*late.values())])
    cues = [schedule.cues(late[forward.name]) for forward, _ in pairs]
    for (forward, backward), cue in zip(pairs, cues, strict=True):
        if cue and all(is_private(graph, reader, forward) for reader in late[forward.name]):
            _repeat(graph, forward, cue)
            _hold_back(graph, schedule, backward, late[forward.name])


def _is_worth_freeing(graph: Graph, forward: Node) -> bool:
    """Not if it is pooled, returned, small, or made again already by `tf.recompute_grad`."""
    if forward.name not in graph.nodes or _IN_A_GRADIENT.search(forward.name):
        return False
    readers = (reader for alias in _aliases(graph, forward) for reader in graph.readers(alias))
    if forward.attr["W"].i or any(reader.op == "_Retval" for reader in readers):
        return False
    return likely_bytes(graph, forward) >= _LEAST_BYTES


def _only_backward(graph: Graph, forward: Node) -> Node | None:
    """With higher derivatives there are several, and Keras holds more tensors too."""
    found = [
        reader
        for reader in graph.readers(graph.producer(forward.input[0]))
        if reader.op == BACKWARD and source(reader.input[0]) == source(forward.input[0])
    ]
    return found[0] if len(found) == 1 and found[0].device == forward.device else None


def _aliases(graph: Graph, forward: Node) -> list[Node]:
    """The node, and those that share its buffer."""
    found = [forward]
    for node in found:
        found += [r for r, place in uses_of(graph, node) if place == 0 and r.op in VIEW_OPS]
    return found


def _own_late_readers(graph: Graph, node: Node) -> list[Node]:
    return [
        reader
        for reader in graph.readers(node)
        if _IN_A_GRADIENT.search(reader.name)
        and reader.op not in (*_SHAPE_OPS, *VIEW_OPS)
        and (node.name, 0) in map(source, reader.input)
    ]


def _late_readers(graph: Graph, forward: Node) -> list[Node]:
    """Those that read the value in the backward pass."""
    return [r for alias in _aliases(graph, forward) for r in _own_late_readers(graph, alias)]


def _hold_back(graph: Graph, schedule: Schedule, backward: Node, readers: list[Node]) -> None:
    """The upstream gradient is as large as the value, so it waits until that is freed."""
    maker = maker_of(graph, data_inputs(backward)[-1])
    if _IN_A_GRADIENT.search(maker.name):
        earlier = [reader for reader in readers if schedule.allows(reader, maker)]
        graph.set_inputs(maker, [*maker.input, *(f"^{reader.name}" for reader in earlier)])


def _repeat(graph: Graph, forward: Node, cues: list[str]) -> None:
    """Give the late readers a copy of the node, and of each view on the way to them."""
    aliases, copies = _aliases(graph, forward), dict[str, str]()
    for alias in aliases:
        first, *others = alias.input
        inputs = [copies.get(source(first)[0], first), *others, *(cues if alias is forward else ())]
        copies[alias.name] = graph.copy(alias, inputs).name
    for alias in aliases:
        if readers := _own_late_readers(graph, alias):
            graph.redirect(alias, {0: copies[alias.name]}, readers)
    graph.drop_unread([*copies.values()])
