"""Edits a GraphDef in such a way that no node runs sooner, or more often, than it did.

Control inputs are kept apart from the nodes, so `node.input` holds data inputs alone, and no edit
can leave one out. Two rules preserve the order of side effects, and which branches are dead:

- An input that an edit takes from a node becomes a control input of that node.
- A stateless node that loses its last reader is removed, and whatever waited for it waits for all
  of its inputs instead.

An edit takes time in proportion to the edges that it changes.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Any, Protocol

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf

type Node = Any  # a NodeDef
type Output = tuple[str, int]  # a node's name, and the number of an output or CONTROL

CONTROL = -1
SWITCHES = ("Switch", "RefSwitch", "_SwitchN")
MERGES = ("Merge", "RefMerge")
LOOP_EDGES = ("Enter", "Exit", "NextIteration", "RefEnter", "RefExit", "RefNextIteration")
_NEVER_REMOVED = {*SWITCHES, *MERGES, *LOOP_EDGES, "LoopCond", "ControlTrigger", "Placeholder"}
_NO_WORK = ("Const", "NoOp")
_SEARCH_LIMIT = 32  # of edges; beyond it a control input stays as it is, which is always safe


class Item(Protocol):
    """What TensorFlow's optimiser knows about a graph."""

    def preserved(self) -> list[str]: ...
    def outputs(self, node: str) -> list[bytes]: ...


def source(edge: str) -> Output:
    """The node and output that an input names."""
    if edge[0] == "^":
        return edge[1:], CONTROL
    name, _, output = edge.partition(":")
    return name, int(output or 0)


@cache
def _is_stateless(op: str) -> bool:
    try:
        definition = tf.Graph().op_def_for_type(op)
    except tf.errors.NotFoundError:  # it calls a function
        return False
    return not (definition.is_stateful or any(arg.is_ref for arg in definition.input_arg))


class Graph:
    def __init__(self, serialised: bytes, item: Item) -> None:
        self._definition = tf.compat.v1.GraphDef.FromString(serialised)
        self._item = item
        self.preserved = set(item.preserved())  # fed, fetched or stateful
        self.nodes: dict[str, Node] = {node.name: node for node in self._definition.node}
        self.has_branches = any(node.op in SWITCHES for node in self._definition.node)
        self._given = set(self.nodes)
        self._made = 0
        self._origins: dict[Output, Output] = {}  # where a moved value was in the given graph
        # Dicts serve as ordered sets, so that a graph is always rewritten in the same way.
        self._inputs: dict[str, list[Output]] = {}
        self._uses: dict[str, dict[int, dict[tuple[str, int], None]]] = defaultdict(dict)
        self._waits: dict[str, dict[Output, None]] = defaultdict(dict)
        self._waiters: dict[str, dict[tuple[str, int], None]] = defaultdict(dict)
        for name, node in self.nodes.items():
            edges = list(map(source, node.input))
            while edges and edges[-1][1] == CONTROL:
                self._link_wait(name, edges.pop())
                del node.input[-1]
            self._link(name, edges)

    # Questions

    def producer(self, edge: str) -> Node:
        return self.nodes[source(edge)[0]]

    def uses(self, node: Node) -> list[tuple[Node, int]]:
        """Each reader of any output, with the place among its inputs."""
        outputs = self._uses[node.name].values()
        return [(self.nodes[name], place) for uses in outputs for name, place in uses]

    def count_uses(self, node: Node) -> int:
        return sum(map(len, self._uses[node.name].values()))

    def readers(self, edge: str, most: int | None = None) -> list[Node]:
        """The nodes that read one output. `most` limits the search, for a tensor with very many."""
        name, output = source(edge)
        uses = islice(self._uses[name].get(output, ()), most)
        return [self.nodes[reader] for reader in dict.fromkeys(reader for reader, _ in uses)]

    def waits(self, node: Node) -> list[Output]:
        """Its control inputs. One that names an output of a Switch waits for that branch."""
        return list(self._waits[node.name])

    def is_awaited(self, node: Node) -> bool:
        """Whether it is a control input of any node."""
        return bool(self._waiters[node.name])

    def not_yet_awaited(self, node: Node, outputs: Iterable[Output]) -> list[Output]:
        """Those of the outputs that the node is not known to come after, by a short search."""
        return self._unreached(self._needs(node.name), outputs)

    def shape(self, edge: str) -> list[int] | None:
        """The shape that TensorFlow infers, or None. The first call analyses the whole graph."""
        name, output = self._origins.get(source(edge), source(edge))
        if name not in self._given or self._reshapes_a_variable:
            return None
        outputs = self._item.outputs(name)
        return private_tf.inferred_shape(outputs[output]) if output < len(outputs) else None

    @cached_property
    def _reshapes_a_variable(self) -> bool:
        """Whether a variable's shape may change, which makes inferred shapes wrong."""
        nodes = self._definition.node
        shapes = [
            *(node.attr["shape"].shape for node in nodes if node.op == "VarHandleOp"),
            *(
                shape
                for node in nodes
                if "_handle_shapes" in node.attr
                for shape in node.attr["_handle_shapes"].list.shape
            ),
        ]
        return any(node.op == "AssignVariableOp" for node in nodes) and not all(
            tf.TensorShape(shape).is_fully_defined() for shape in shapes
        )

    # Edits

    def add(self, neighbour: Node, op: str, inputs: Sequence[str]) -> Node:
        """A new node on the neighbour's device, and in its name scope."""
        scope = neighbour.name.partition("/native_")[0]
        while (name := f"{scope}/native_{self._made}") in self._given:
            self._made += 1
        self._made += 1
        node = self._definition.node.add(name=name, op=op, input=inputs, device=neighbour.device)
        self.nodes[name] = node
        self._link(name, list(map(source, inputs)))
        return node

    def copy(self, node: Node, inputs: Sequence[str]) -> Node:
        """A new node with the same op and attributes, and no control inputs."""
        again = self.add(node, node.op, inputs)
        for name, value in node.attr.items():
            again.attr[name].CopyFrom(value)
        return again

    def note_same_shape(self, new: str, old: str) -> None:
        """Records a new tensor's shape, since TensorFlow infers shapes only for the given graph."""
        self._origins[source(new)] = self._origins.get(source(old), source(old))

    def wait(self, node: Node, outputs: Iterable[Output]) -> None:
        """Give the node more control inputs. The caller must see that they close no cycle."""
        self._wait(node.name, outputs)

    def set_inputs(self, node: Node, inputs: Sequence[str]) -> None:
        """Change its data inputs. It still runs after all that it ran after."""
        if node.op in (*MERGES, "_Retval"):
            raise ValueError(f"{node.name} cannot wait for the inputs that it would lose")
        self._rewire(node, inputs, heir=node)

    def substitute(self, old: Node, op: str, inputs: Sequence[str], results: int = 1) -> Node:
        """Put a new node in the place of `old`, and of all that only `old` reads.

        It gives the first `results` outputs of `old`. Only an IdentityN may have more.
        """
        new = self.add(old, op, inputs)
        passed_on = old.input[results:] if old.op == "IdentityN" else []
        self._wait(new.name, self._unlink_waits(old.name))
        self._pass_on(old, [*(f"{new.name}:{j}" for j in range(results)), *passed_on], new)
        self._bypass(old, results)
        return new

    def replace(self, old: Node, outputs: Sequence[str]) -> None:
        """Take all the outputs of `old` from tensors that are in the graph already."""
        self._pass_on(old, outputs, heir=old)
        self._bypass(old, len(outputs))

    def dissolve(self, identity: Node, harmless: Container[str]) -> None:
        """Removes the IdentityN that `replace` left, if it waits only for `harmless` nodes.

        A harmless node has no side effects, so running after its inputs is as good as running after
        it.
        """

        def is_implied(name: str, output: int, depth: int = 4) -> bool:
            wait = (name, output if self.nodes[name].op in SWITCHES else CONTROL)
            if not self._unreached(self._inputs[identity.name], [wait]):
                return True
            needs = [*self._inputs[name], *self._waits[name]]
            return (
                bool(depth) and name in harmless and all(is_implied(*n, depth - 1) for n in needs)
            )

        if all(is_implied(*wait) for wait in self._waits[identity.name]):
            freed = self._unlink_waits(identity.name)
            self._bypass(identity, len(identity.input))
            self._release(freed)

    def redirect(self, old: str, new: str, readers: Iterable[Node]) -> None:
        """Point some readers of a tensor at another that has the same value."""
        moved = source(old)
        self.note_same_shape(new, old)
        for reader in readers:
            self.set_inputs(reader, [new if source(e) == moved else e for e in reader.input])

    def drop_unread(self, nodes: Iterable[Node]) -> None:
        self._release([(node.name, CONTROL) for node in nodes])

    def serialise(self) -> bytes:
        """The edited graph. No edit may follow."""
        anchors: dict[Output, str] = {}
        for name, waits in list(self._waits.items()):
            for wait in waits:
                if wait[1] != CONTROL and wait not in anchors:
                    # A control edge from a Switch fires on both branches. One from a reader of one
                    # of its outputs fires on that branch alone.
                    switch = self.nodes[wait[0]]
                    anchor = self.add(switch, "Identity", [f"{wait[0]}:{wait[1]}"])
                    anchor.attr["T"].CopyFrom(switch.attr["T"])
                    anchors[wait] = anchor.name
                self.nodes[name].input.append(f"^{anchors.get(wait, wait[0])}")
        kept = tf.compat.v1.GraphDef(
            node=self.nodes.values(),
            library=self._definition.library,
            versions=self._definition.versions,
        )
        return bytes(kept.SerializeToString())

    # The two rules

    def _rewire(self, node: Node, inputs: Sequence[str], heir: Node) -> None:
        """Changes the node's data inputs. The old ones become control inputs of `heir`."""
        before = self._unlink(node.name)
        node.input[:] = inputs
        self._link(node.name, list(map(source, inputs)))
        self._wait(heir.name, before)
        self._release(before)
        # A needless control input would keep later folds from removing the node that it names.
        waits = self._unlink_waits(heir.name)
        for wait in self._unreached(self._inputs[heir.name], waits):
            self._link_wait(heir.name, wait)

    def _wait(self, name: str, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if output in self._inputs[name] and self.nodes[name].op not in MERGES:
                continue
            other = output[0]
            op, waits = self.nodes[other].op, self._waits[other]
            if op in _NO_WORK and other not in self.preserved and len(waits) <= _SEARCH_LIMIT:
                self._wait(name, list(waits))
            else:
                self._link_wait(name, output if op in SWITCHES else (other, CONTROL))

    def _release(self, freed: list[Output]) -> None:
        """Remove what need not run, now that each of these outputs has lost an edge."""
        freed = list(freed)
        while freed:
            name, output = freed.pop()
            if name not in self.nodes or self._uses[name] or name in self.preserved:
                continue
            op = self.nodes[name].op
            # A node that was only ever waited for is there for a reason of its own.
            is_wanted = self._waiters[name] and (output == CONTROL or op in _NO_WORK)
            if is_wanted or op in _NEVER_REMOVED:
                continue
            group = [name] if _is_stateless(op) else self._sum_in_place(name)
            if not group:
                continue
            edges = [e for part in group for e in (*self._unlink(part), *self._unlink_waits(part))]
            needs = [edge for edge in edges if edge[0] not in group]
            self._move_waiters(name, needs)
            for part in group:
                del self.nodes[part]
            freed += needs

    def _sum_in_place(self, last: str) -> list[str]:
        """The nodes of a sum that ends here, or none.

        To save memory, the optimiser turns a large AddN into updates of a temporary variable. Each
        has state, but together they have none.
        """
        if self.nodes[last].op != "DestroyTemporaryVariable":
            return []
        first = self._inputs[last][0][0]
        if self.nodes[first].op != "Assign":
            return []
        variable = self._inputs[first][0][0]
        updates = [node.name for node in self.readers(first) if node.op == "AssignAdd"]
        parts = [variable, first, *updates]
        followers = {node.name for part in parts for node, _ in self.uses(self.nodes[part])}
        followers |= {waiter for part in parts for waiter, _ in self._waiters[part]}
        is_private = followers <= {*parts, last} and self.preserved.isdisjoint(parts)
        is_temporary = self.nodes[variable].op == "TemporaryVariable"
        return [*parts, last] if is_private and is_temporary else []

    def _pass_on(self, old: Node, outputs: Sequence[str], heir: Node) -> None:
        """Make `old` an identity of the outputs. It keeps its name, for feeds and fetches."""
        types = old.attr["T"].list.type[:] or [old.attr["T"].type] * len(outputs)
        old.ClearField("attr")
        old.op = "IdentityN"
        old.attr["T"].list.type[:] = types
        self._rewire(old, outputs, heir)

    def _bypass(self, identity: Node, count: int) -> None:
        """Let the readers of its first outputs read its inputs, unless it does more than copy."""
        name, edges = identity.name, self._inputs[identity.name][:count]
        if name in self.preserved:  # a feed may give it another shape
            return
        origins = [self._origins.get((name, j), (name, j)) for j in range(count)]
        self._origins.update(zip(edges, origins, strict=True))
        if self._waits[name]:
            return
        for j, (other, output) in enumerate(edges):
            for reader, place in (uses := self._uses[name].pop(j, {})):
                self.nodes[reader].input[place] = identity.input[j]
                self._inputs[reader][place] = other, output
            if uses:
                self._uses[other].setdefault(output, {}).update(uses)
        if not self._uses[name]:
            self._move_waiters(name, edges)
            self.drop_unread([identity])

    def _move_waiters(self, name: str, outputs: Sequence[Output]) -> None:
        for waiter, _ in self._waiters.pop(name, ()):
            del self._waits[waiter][name, CONTROL]
            self._wait(waiter, outputs)

    def _needs(self, name: str) -> list[Output]:
        """Some of what must have run, on a live branch, for the node to run."""
        # A Merge takes any one input, and a node that is fed takes none.
        if self.nodes[name].op in (*MERGES, "ControlTrigger") or name in self.preserved:
            return []
        return [*self._inputs[name][:_SEARCH_LIMIT], *islice(self._waits[name], _SEARCH_LIMIT)]

    def _unreached(self, start: Sequence[Output], wanted: Iterable[Output]) -> list[Output]:
        """Those of the wanted outputs that a short search back from `start` does not find."""
        left, found = dict.fromkeys(wanted), list(start)
        for name, output in islice(found, _SEARCH_LIMIT):
            left.pop((name, output), None)
            left.pop((name, CONTROL), None)
            if not left:
                break
            found += [need for need in self._needs(name) if need not in found]
        return list(left)

    # The indexes

    def _link(self, name: str, inputs: list[Output]) -> None:
        self._inputs[name] = inputs
        for place, (other, output) in enumerate(inputs):
            self._uses[other].setdefault(output, {})[name, place] = None

    def _unlink(self, name: str) -> list[Output]:
        inputs = self._inputs.pop(name)
        for place, (other, output) in enumerate(inputs):
            uses = self._uses[other]
            del uses[output][name, place]
            if not uses[output]:
                del uses[output]
        return inputs

    def _link_wait(self, name: str, output: Output) -> None:
        self._waits[name][output] = None
        self._waiters[output[0]][name, output[1]] = None

    def _unlink_waits(self, name: str) -> list[Output]:
        waits = list(self._waits.pop(name, ()))
        for other, output in waits:
            del self._waiters[other][name, output]
        return waits
