"""Swaps each marked region of a graph for a native op, if the optimiser has left it whole."""

from collections.abc import Callable, Sequence
from itertools import chain

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, source
from tfacts.backends.tensorflow.graph.regions import notes
from tfacts.backends.tensorflow.graph.regions.builders import BUILDERS, Site
from tfacts.backends.tensorflow.graph.regions.notes import Entrance, GradientNote, Note
from tfacts.backends.tensorflow.private_tf import KEEP


def swap(graph: Graph, is_local: Callable[[Node], bool]) -> list[Node] | None:
    """The new native nodes, or None if nothing is marked. The graph must be a function's."""
    gradients = _with(graph, notes.GRADIENT)
    values = [(n, Note.decode(n.attr[notes.VALUE].s)) for n in _with(graph, notes.VALUE)]
    mishes = [
        node
        for node in graph.nodes.values()
        if node.op == "_MklFusedMish" and notes.MISH_SCOPE in node.name and is_local(node)
    ]
    if not (gradients or values or mishes):
        return None
    # A function that is inlined puts a prefix before the names of its nodes.
    prefixes = [node.name.removesuffix(note.exits[0].node) for node, note in values]
    kept = {node.name for node in gradients} | {node.name for node, _ in values}
    for prefix, (_, note) in zip(prefixes, values, strict=True):
        kept.update(prefix + name for name in _kept_for(note))
    # The optimiser turns a cube into a square and a product, and copies the mark to the square.
    kept.update(name for name in graph.preserved if "ArithmeticOptimizer/ConvertPow" in name)
    kept &= graph.nodes.keys()
    gradient_notes = [GradientNote.decode(node.attr[notes.GRADIENT].s) for node in gradients]
    for name in kept:
        for attribute in (KEEP, notes.VALUE, notes.GRADIENT):
            graph.nodes[name].attr.pop(attribute, None)
    graph.preserved -= kept
    graph.drop_unread(graph.nodes[name] for name in sorted(kept))

    # Gradients go first, since TensorFlow's own read what lies inside the regions.
    natives = [
        _swap_gradient(graph, node, note)
        for node, note in zip(gradients, gradient_notes, strict=True)
        if node.name in graph.nodes and is_local(node)
    ]
    natives += [
        _swap_value(graph, prefix, note)
        for prefix, (node, note) in zip(prefixes, values, strict=True)
        if node.name in graph.nodes and node.name != prefix and is_local(node)
    ]
    natives += [_swap_mish(graph, node) for node in mishes if node.name in graph.nodes]
    swapped = [native for native in natives if native is not None]

    # What is left of a replaced node may wait for results that only TensorFlow's own ops read.
    made = {native.name for native in swapped}
    left = [graph.nodes[name] for name in sorted(kept & graph.nodes.keys())]
    left = [node for node in left if node.op == "IdentityN" and source(node.input[0])[0] in made]
    made.update(node.name for node in left)
    for identity in left:
        if identity.name in graph.nodes:
            graph.dissolve(identity, harmless=made)
    return [node for node in swapped if node.name in graph.nodes and node.op.startswith("Tfacts")]


def allows_better_convolutions(graph: Graph) -> bool:
    """Whether the graph has such notes. It removes them, so a second round does nothing."""
    noted = _with(graph, notes.CONVOLUTIONS)
    for node in noted:
        del node.attr[notes.CONVOLUTIONS]
    return bool(noted)


def _with(graph: Graph, attribute: str) -> list[Node]:
    return [node for node in graph.nodes.values() if attribute in node.attr]


def _kept_for(note: Note) -> list[str]:
    entrances = chain.from_iterable(note.entrances)
    names = [name for entrance in entrances for name in (entrance.node, *entrance.others)]
    return [*filter(None, names), *(exit.node for exit in note.exits)]


def _swap_gradient(graph: Graph, marker: Node, note: GradientNote) -> Node | None:
    count = len(note.sources)
    if marker.op != "IdentityN" or len(marker.input) != count + note.operands + 1:
        return None
    *operands, upstream = passed = marker.input[count:]
    site = Site(graph, marker, operands, marker.attr["T"].list.type[-1], note.settings)
    native, edges = BUILDERS[note.builder].gradient(site, upstream, note.sources)
    graph.replace(marker, [*edges, *passed])
    return native


def _swap_value(graph: Graph, prefix: str, note: Note) -> Node | None:
    exits: list[Node] = [graph.nodes.get(prefix + exit.node) for exit in note.exits]
    operands: list[str] = []
    for choices in note.entrances:
        found = (_operand(graph, prefix, entrance, operands) for entrance in choices)
        operands.append(next(filter(None, found), ""))
    if not all(operands) or not all(map(_is_as_traced, exits, note.exits, strict=True)):
        return None
    inside = _inside(graph, exits, operands, limit=2 * note.size)
    entrances = {prefix + entrance.node for entrance in chain.from_iterable(note.entrances)}
    if inside is None or entrances & _still_needed(graph, inside, exits):
        return None  # its ops would run anyway
    if any(node.device != exits[0].device for node in inside.values() if node.op != "Const"):
        return None
    site = Site(graph, exits[0], operands, note.exits[0].dtype, note.settings)
    native, edges = BUILDERS[note.builder].value(site)
    # The first goes last, as it may read the others.
    for node, exit, edge in reversed(list(zip(exits, note.exits, edges, strict=True))):
        if node.name in graph.nodes:
            node.attr["T"].type = exit.dtype
            graph.replace(node, [edge])
    return native


def _swap_mish(graph: Graph, fused: Node) -> Node:
    key = fused.name.partition(notes.MISH_SCOPE)[2].partition(".")[0]
    settings = {"kernel": key, "axis": -1, "parameters": ()}
    site = Site(graph, fused, fused.input[:], fused.attr["T"].type, settings)
    native, edges = BUILDERS["activation"].value(site)
    graph.replace(fused, edges)
    return native


def _is_as_traced(node: Node | None, exit: notes.Exit) -> bool:
    """The optimiser keeps the value of an exit, but may change its op or its precision."""
    if node is None or node.op == "Const":
        return False
    return "T" not in node.attr or node.attr["T"].type in (0, exit.dtype)  # 0 if it is a list


def _operand(graph: Graph, prefix: str, entrance: Entrance, earlier: list[str]) -> str | None:
    """The tensor that the entrance reads, unless the optimiser has changed what that means."""
    node = graph.nodes.get(prefix + entrance.node)
    if node is None or node.op != entrance.op or len(node.input) != len(entrance.others):
        return None
    inputs = list(node.input)
    if entrance.port == notes.BESIDE_FIRST:
        others = [edge for edge in inputs if earlier[0] and source(edge) != source(earlier[0])]
        return others[0] if len(others) == 1 else None
    for edges in (inputs, inputs[::-1]):  # those of a commutative op may have been sorted
        pairs = zip(edges, entrance.others, strict=True)
        if all(name is None or source(edge)[0] == prefix + name for edge, name in pairs):
            operand = edges[entrance.port]
            # The optimiser lets a Reshape read past another one.
            is_same = node.op != "Reshape" or _has_shape(graph, operand, entrance.shape)
            return operand if is_same else None
    return None


def _has_shape(graph: Graph, edge: str, shape: Sequence[int | None] | None) -> bool:
    """Whether the tensor is known to have this shape, in which at most one size may be unknown."""
    found = graph.shape(edge)
    if found is None or shape is None or shape.count(None) > 1:
        return False
    return tf.TensorShape([None if size < 0 else size for size in found]).is_subtype_of(
        tf.TensorShape(shape)
    )


def _inside(
    graph: Graph, exits: Sequence[Node], operands: Sequence[str], limit: int
) -> dict[str, Node] | None:
    """The nodes between the operands and the exits. None if anything else leads in."""
    stops = set(map(source, operands))
    inside: dict[str, Node] = {}
    waiting = list(exits)
    while waiting:
        node = waiting.pop()
        if node.name in inside:
            continue
        if len(inside) == limit or not (node.input or node.op == "Const"):
            return None
        inside[node.name] = node
        waiting += [graph.producer(edge) for edge in node.input if source(edge) not in stops]
    return inside


def _still_needed(graph: Graph, inside: dict[str, Node], exits: Sequence[Node]) -> set[str]:
    """The nodes inside that others would read, even with the exits replaced."""
    replaced = {(node.name, 0) for node in exits}
    waiting = [
        name
        for name, node in inside.items()
        if node.op != "Const"
        and any(
            reader.name not in inside and source(reader.input[place]) not in replaced
            for reader, place in graph.uses(node)
        )
    ]
    needed = set()
    while waiting:
        if (name := waiting.pop()) in inside and name not in needed:
            needed.add(name)
            edges = map(source, inside[name].input)
            waiting += [edge[0] for edge in edges if edge not in replaced]
    return needed
