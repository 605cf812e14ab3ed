"""Finds the cross-entropies in a trace."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.generated import operations as catalog
from tfacts.keras import operations, probe

type Stock = Callable[..., Any]

_NO_LOGITS = "it has no logits, or op determinism is on"


def mark_sparse(stock: Stock, y: tf.Tensor, *arguments: Any) -> None:
    op = _fused_op(y, "SparseSoftmaxCrossEntropyWithLogits")
    operands = {"x": op.inputs[0], "label": op.inputs[1]}
    operations.mark(catalog.sparse_crossentropy, operands, {"y": op.outputs[0]}, [-1])


def mark_dense(stock: Stock, y: tf.Tensor, *arguments: Any) -> None:
    op = _fused_op(y, "SoftmaxCrossEntropyWithLogits")
    operands = {"x": op.inputs[0], "target": op.inputs[1]}
    outputs = {"y": op.outputs[0]}
    operations.mark(catalog.crossentropy, operands, outputs, [-1], builder="crossentropy")


def _fused_op(y: tf.Tensor, kind: str) -> tf.Operation:
    """TensorFlow's op for the whole loss, which takes matrices."""
    while y.op.type in ("Cast", "Reshape"):
        y = y.op.inputs[0]
    if y.op.type != kind:
        raise Unsuited(_NO_LOGITS)
    return y.op


def mark_binary(stock: Stock, y: tf.Tensor, *arguments: Any) -> None:
    if y.op.type != "AddV2":
        raise Unsuited("it has no logits")
    x, target = (operations.follow(y, [("AddV2", 0), ("Sub", 1), ("Mul", j)]) for j in (0, 1))
    if not _binary_computes(stock):
        raise Unsuited(probe.DIFFERS)
    operations.mark(catalog.binary_crossentropy, {"x": x, "target": target}, {"y": y}, [-1])


@lru_cache
def _binary_computes(stock: Stock) -> bool:
    random = np.random.default_rng(0)
    arrays = {"x": random.normal(0, 3, (3, 5)), "target": random.random((3, 5))}
    return operations.computes(
        lambda x, target: stock(target, x, True), catalog.binary_crossentropy, arrays, {}, [-1]
    )
