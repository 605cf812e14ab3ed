"""Frees a value after the forward pass, where stock Keras would hold only one tensor.

Keras takes tanh's gradient from the value, which the next layer holds for its own. A kernel needs x
instead. So the value is dropped, and made again from x when the backward pass wants it.
"""

import re
from itertools import chain

from tfacts.backends.tensorflow.graph.edits import CONTROL, MERGES, Graph, Node, Output, source
from tfacts.backends.tensorflow.graph.folds.matching import (
    MOST_READERS,
    VIEW_OPS,
    is_private,
    likely_bytes,
    maker_of,
)
from tfacts.backends.tensorflow.graph.folds.schedule import Schedule
from tfacts.core.binaries import BACKWARD, FRUGAL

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
    readers = (reader for alias in _aliases(graph, forward) for reader in graph.readers(alias.name))
    if forward.attr["W"].i or any(reader.op == "_Retval" for reader in readers):
        return False
    return likely_bytes(graph, forward) >= _LEAST_BYTES


def _only_backward(graph: Graph, forward: Node) -> Node | None:
    """With higher derivatives there are several, and Keras holds more tensors too."""
    found = [
        reader
        for reader in graph.readers(forward.input[0], MOST_READERS)
        if reader.op == BACKWARD and source(reader.input[0]) == source(forward.input[0])
    ]
    return found[0] if len(found) == 1 and found[0].device == forward.device else None


def _aliases(graph: Graph, forward: Node) -> list[Node]:
    """The node, and those that share its buffer."""
    found = [forward]
    for node in found:
        found += [r for r, place in graph.uses(node) if place == 0 and r.op in VIEW_OPS]
    return found


def _own_late_readers(graph: Graph, node: Node) -> list[Node]:
    return [
        reader
        for reader in graph.readers(node.name)
        if _IN_A_GRADIENT.search(reader.name) and reader.op not in (*_SHAPE_OPS, *VIEW_OPS, *MERGES)
    ]


def _late_readers(graph: Graph, forward: Node) -> list[Node]:
    """Those that read the value in the backward pass."""
    return [r for alias in _aliases(graph, forward) for r in _own_late_readers(graph, alias)]


def _hold_back(graph: Graph, schedule: Schedule, backward: Node, readers: list[Node]) -> None:
    """The upstream gradient is as large as the value, so it waits until that is freed."""
    maker = maker_of(graph, backward.input[-1])
    if _IN_A_GRADIENT.search(maker.name):
        earlier = [reader for reader in readers if schedule.allows(reader, maker)]
        graph.wait(maker, [(reader.name, CONTROL) for reader in earlier])


def _repeat(graph: Graph, forward: Node, cues: list[Output]) -> None:
    """Give the late readers a copy of the node, and of each view on the way to them."""
    aliases, copies = _aliases(graph, forward), dict[str, Node]()
    for alias in aliases:
        first, *others = alias.input
        again = graph.copy(alias, [copies[source(first)[0]].name if copies else first, *others])
        graph.wait(again, [*graph.waits(alias), *(cues if alias is forward else ())])
        copies[alias.name] = again
    for alias, readers in [(alias, _own_late_readers(graph, alias)) for alias in aliases]:
        graph.redirect(alias.name, copies[alias.name].name, readers)
    graph.drop_unread(copies.values())
