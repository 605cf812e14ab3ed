"""Lets a loss's gradient take the memory of its logits, a language model's largest tensor."""

from tfacts.backends.tensorflow.graph.edits import CONTROL, Graph, Node, source
from tfacts.backends.tensorflow.graph.folds.matching import MOST_READERS
from tfacts.backends.tensorflow.graph.operation_nodes import VALUE, VJP
from tfacts.generated.operations import crossentropy, sparse_crossentropy

_KEYS = {crossentropy.key.encode(), sparse_crossentropy.key.encode()}


def follow_value(graph: Graph, native: Node) -> None:
    """The gradient needs nothing from the loss, but can overwrite x only as its last reader."""
    if native.op != VJP or native.attr["kernel"].s not in _KEYS:
        return
    for value in graph.readers(native.input[0], MOST_READERS):
        if (
            value.op == VALUE
            # Or else the value might be on a dead branch, or itself wait for the gradient.
            and set(map(source, value.input)) <= set(map(source, native.input))
            and not graph.not_yet_awaited(native, graph.waits(value))
        ):
            graph.wait(native, [(value.name, CONTROL)])
