"""Says which node may be made to wait for which, without stalling the graph or killing a branch."""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_

from tfacts.backends.tensorflow.graph.edits import (
    CONTROL,
    LOOP_EDGES,
    MERGES,
    SWITCHES,
    Graph,
    Node,
    Output,
    source,
)
from tfacts.backends.tensorflow.graph.folds.matching import maker_of
from tfacts.core.binaries import FORWARD


class Schedule:
    """An order for a graph's nodes, with those in `early` as soon as can be.

    The edges of loops cut the graph, and have no turn. A node's guards are the outputs of control
    flow that it cannot run without. New edges that follow the order, and bring no new guard, close
    no cycle and stop nothing from running.
    """

    def __init__(self, graph: Graph, early: Sequence[Node] = ()) -> None:
        self.turns: dict[str, int] = {}
        self._graph = graph
        self._ops = {name: node.op for name, node in graph.nodes.items()}
        self._bits: dict[Output, int] = {}  # one for each guard
        cuts = {name for name, op in self._ops.items() if op in LOOP_EDGES}
        self._guards = {name: self._bit((name, 0)) for name in cuts}
        seen = set(cuts)
        waiting = [(node, False) for node in reversed([*early, *graph.nodes.values()])]
        while waiting:
            node, is_ready = waiting.pop()
            if is_ready:
                self._place(node)
            elif node.name not in seen:
                seen.add(node.name)
                earlier = (graph.nodes[name] for name, _ in self._needs(node))
                waiting += [(node, True), *((other, False) for other in earlier)]

    def _needs(self, node: Node) -> list[Output]:
        return [*map(source, node.input), *self._graph.waits(node)]

    def _bit(self, guard: Output) -> int:
        return self._bits.setdefault(guard, 1 << len(self._bits))

    def _guards_of(self, output: Output) -> int:
        name, _ = output
        return self._guards[name] | (self._bit(output) if self._ops[name] in SWITCHES else 0)

    def _place(self, node: Node) -> None:
        self.turns[node.name] = len(self.turns)
        needs = list(map(self._guards_of, self._needs(node)))
        if node.op in MERGES:  # any one input will do
            self._guards[node.name] = reduce(and_, needs) | self._bit((node.name, 0))
        else:
            self._guards[node.name] = reduce(or_, needs, 0)

    def allows(self, first: Node, then: Node) -> bool:
        """Whether `then` may wait for `first`, which lies in the same loops."""
        return (
            self.turns.get(first.name, -1) < self.turns.get(then.name, -1)
            and not self._guards_of((first.name, CONTROL)) & ~self._guards[then.name]
        )

    def cues(self, readers: Sequence[Node]) -> list[Output]:
        """Control inputs that put off a value until all else is there for its first reader.

        There are none for a value that enters a branch or a loop, which takes it at once.
        """
        if not readers or any(r.name not in self.turns or r.op in SWITCHES for r in readers):
            return []
        first = min(readers, key=lambda reader: self.turns[reader.name])
        return [
            (maker.name, CONTROL)
            for maker in (maker_of(self._graph, edge) for edge in first.input)
            if maker.op != FORWARD and all(self.allows(maker, reader) for reader in readers)
        ]
