"""Takes one batch of tensors from the kinds of data that `fit` accepts."""

from typing import Any

import keras
import numpy as np
import tensorflow as tf

type Batch = tuple[Any, ...]  # inputs; then targets and sample weights, if there are any

_LARGEST_BATCH = 512  # more examples than this are taken to be a whole data set
_DEFAULT_SIZE = 32  # as in `fit`


def first(x: Any, y: Any, batch_size: int | None) -> Batch:
    if batch_size is not None and batch_size < 1:
        raise ValueError(f"batch_size must be at least 1, not {batch_size}")
    if isinstance(x, tf.data.Dataset | keras.utils.PyDataset):
        if y is not None or batch_size is not None:
            raise ValueError("A dataset brings its own targets and batches: omit y and batch_size.")
        found = next(iter(x), None) if isinstance(x, tf.data.Dataset) else x[0]
        data = found if isinstance(found, tuple) else (found,)
        taken = size(data)
    else:
        data = (x,) if y is None else (x, y)
        examples = size(data)
        taken = batch_size or (examples if examples <= _LARGEST_BATCH else _DEFAULT_SIZE)
    return tuple(keras.tree.map_structure(lambda array: _tensor(array, taken), data))


def size(data: Batch) -> int:
    """How many examples each array holds."""
    arrays = [array for array in keras.tree.flatten(data) if array is not None]
    for array in arrays:
        if not len(getattr(array, "shape", ())):
            raise TypeError(f"The data must be arrays of examples, not {type(array).__name__}.")
    sizes = {int(array.shape[0]) for array in arrays}
    if len(sizes) > 1:
        raise ValueError(f"The arrays hold different numbers of examples: {sorted(sizes)}.")
    if not any(sizes):
        raise ValueError("The data holds no examples.")
    return sizes.pop()


def _tensor(array: Any, examples: int) -> Any:
    if array is None:
        return None
    rows = array[:examples]
    tensor = rows if tf.is_tensor(rows) else tf.constant(np.asarray(rows))
    # `fit` narrows NumPy's doubles before the step, so that the step does not pay for it.
    return tf.cast(tensor, keras.config.floatx()) if tensor.dtype == tf.float64 else tensor
