"""TensorFlow's own gradient ops for a region.

`tf.gradients` gives the same ops, but walks the whole graph on each call.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions import private


def gradients(
    ops: Sequence[tf.Operation],
    upstreams: Mapping[str, tf.Tensor],
    sources: Sequence[tf.Tensor],
) -> list[tf.Tensor | None]:
    """`ops` are the region's, oldest first. `upstreams` has a gradient by each output's name."""
    varying = {source.name for source in sources}
    for op in ops:
        if any(tensor.name in varying for tensor in op.inputs):
            varying.update(tensor.name for tensor in op.outputs if tensor.dtype.is_floating)

    terms: dict[str, list[tf.Tensor]] = defaultdict(list, {n: [u] for n, u in upstreams.items()})

    def total(tensor: tf.Tensor) -> tf.Tensor | None:
        found = terms.get(tensor.name)
        return None if not found else found[0] if len(found) == 1 else tf.add_n(found)

    for op in reversed(ops):
        unwanted = [j for j, tensor in enumerate(op.inputs) if tensor.name not in varying]
        if len(unwanted) == len(op.inputs) or not any(t.name in terms for t in op.outputs):
            continue
        if gradient := private.gradient_of(op, unwanted):
            found = tf.nest.flatten(gradient(*map(total, op.outputs)))
            for tensor, term in zip(op.inputs, found, strict=True):
                if term is not None and tensor.name in varying:
                    terms[tensor.name].append(tf.convert_to_tensor(term))
    return [total(source) for source in sources]
