"""Frees a value after the forward pass, where stock Keras would hold only one tensor.

Keras takes tanh's gradient from the value, which the next layer holds for its own. A kernel needs x
instead. So the value is dropped, and made again from x when the backward pass wants it.
"""

from __future__ import annotations

import re

from tfacts.binaries import BACKWARD, FORWARD
from tfacts.folds.matching import is_elementwise, is_private, uses_of
from tfacts.graph_edits import Graph, Node, source

_IN_A_GRADIENT = re.compile(r"(^|/)gradient(s|_tape)(_\d+)?/")
_SHAPE_OPS = ("Shape", "ShapeN", "Size", "Rank")
_VIEW_OPS = ("Reshape", "ExpandDims", "Squeeze", "Identity")
_FLOW_OPS = re.compile(r"(Ref|_)?(Switch|Merge|Enter)N?")


def recompute_values(graph: Graph, forwards: list[Node]) -> None:
    pairs = [(f, backward) for f in forwards if (backward := _only_backward(graph, f))]
    turns = _schedule(graph, [backward for _, backward in pairs]) if pairs else {}
    cues = [(forward, _cue(graph, turns, forward, backward)) for forward, backward in pairs]
    for forward, cue in cues:
        if cue:
            _repeat(graph, forward, [*forward.input, f"^{cue}"])


def _only_backward(graph: Graph, forward: Node) -> Node | None:
    """With higher derivatives there are several, and Keras holds more tensors too."""
    if forward.name not in graph.nodes or not is_elementwise(forward) or forward.attr["W"].i:
        return None
    found = [
        reader
        for reader in graph.readers(graph.producer(forward.input[0]))
        if reader.op == BACKWARD and source(reader.input[0]) == source(forward.input[0])
    ]
    return found[0] if len(found) == 1 and found[0].device == forward.device else None


def _schedule(graph: Graph, early: list[Node]) -> dict[str, int]:
    """Each node's turn, with those in `early` as soon as can be. An edge that follows it closes no
    cycle. Nodes under control flow get none: to wait for one that never runs is never to run.
    """
    turns: dict[str, int] = {}
    seen: set[str] = set()
    waiting = [(node, False) for node in reversed([*early, *graph.nodes.values()])]
    while waiting:
        node, is_ready = waiting.pop()
        if is_ready and all(source(edge)[0] in turns for edge in node.input):
            turns[node.name] = len(turns)
        elif node.name not in seen and not _FLOW_OPS.fullmatch(node.op):
            seen.add(node.name)
            waiting += [(node, True), *((graph.producer(edge), False) for edge in node.input)]
    return turns


def _views(graph: Graph, node: Node) -> list[Node]:
    """Those that share the node's buffer."""
    return [r for r, place in uses_of(graph, node) if place == 0 and r.op in _VIEW_OPS]


def _own_late_readers(graph: Graph, node: Node) -> list[Node]:
    return [
        reader
        for reader in graph.readers(node)
        if _IN_A_GRADIENT.search(reader.name)
        and reader.op not in (*_SHAPE_OPS, *_VIEW_OPS)
        and (node.name, 0) in map(source, reader.input)
    ]


def _late_readers(graph: Graph, node: Node) -> list[Node]:
    """Those in the backward pass, of the node and of its views."""
    through_views = (r for view in _views(graph, node) for r in _late_readers(graph, view))
    return [*_own_late_readers(graph, node), *through_views]


def _cue(graph: Graph, turns: dict[str, int], forward: Node, backward: Node) -> str | None:
    """The node after which the backward pass needs the value."""
    readers = _late_readers(graph, forward)
    if not readers or not all(
        node.name in turns and is_private(graph, node, forward) for node in (backward, *readers)
    ):
        return None
    first = min(readers, key=lambda reader: turns[reader.name])
    if turns[backward.name] < turns[first.name]:
        return backward.name  # x is then finished with, and its buffer takes the value
    last = graph.nodes[max((source(edge)[0] for edge in first.input), key=turns.__getitem__)]
    return None if last.op == FORWARD or last.op in _VIEW_OPS else last.name


def _repeat(graph: Graph, node: Node, inputs: list[str]) -> None:
    """Give the late readers a copy of the node, and of each view on the way to them."""
    again = graph.add(node, node.op, inputs)
    for name, value in node.attr.items():
        again.attr[name].CopyFrom(value)
    readers = _own_late_readers(graph, node)
    for view in _views(graph, node):
        if _late_readers(graph, view):
            _repeat(graph, view, [again.name, *view.input[1:]])
    if readers:
        graph.redirect(node, {0: again.name}, readers)
