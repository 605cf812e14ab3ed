"""How the graph plugin's time grows with the graph: `python -m benchmarks.rewriting`."""

import statistics
import sys
import time
from collections.abc import Callable
from unittest import mock

import tensorflow as tf

from tfacts import activations
from tfacts.backends.tensorflow.graph import rewrite
from tfacts.backends.tensorflow.graph.edits import Item

_COUNTS = (200, 2000)
_MOST_GROWTH = 30  # for ten times the graph; a quadratic rewrite gives 100


def _stacked(x: tf.Tensor, count: int) -> tf.Tensor:
    for _ in range(count):
        x = activations.tanh(x)
    return x


def _side_by_side(x: tf.Tensor, count: int) -> tf.Tensor:
    return tf.stack([activations.tanh(x) for _ in range(count)])


def seconds(model: Callable[[tf.Tensor, int], tf.Tensor], count: int) -> float:
    """The median processor time of the rewrite alone, which includes the shapes that it infers."""
    times, original = [], rewrite.rewrite

    def timed(serialised: bytes, item: Item) -> bytes | None:
        for _ in range(3):
            start = time.thread_time()
            result = original(serialised, item)
            times.extend([time.thread_time() - start] if result else [])
        return result

    with mock.patch.object(rewrite, "rewrite", timed):
        tf.function(model, autograph=False)(tf.ones((4, 4)), count)
    return statistics.median(times)


def main() -> int:
    growths = []
    for model in (_stacked, _side_by_side):
        few, many = (seconds(model, count) for count in _COUNTS)
        growths.append(many / few)
        name = model.__name__.strip("_").replace("_", " ")
        print(f"{name}: {few:.3f} s for {_COUNTS[0]}, {many:.3f} s for {_COUNTS[1]}", flush=True)
    return int(max(growths) > _MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
