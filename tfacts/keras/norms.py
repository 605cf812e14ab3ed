"""Finds the normalisations in a trace: Keras's own, and the RMS norms that others write by hand."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Region, Unsuited
from tfacts.core.operation import Operation
from tfacts.generated import operations as catalog
from tfacts.keras import interception, operations, probe, replay, state

type Stock = Callable[..., Any]

_PLAIN = (bool, int, float, type(None))
_GROUP_NORM_STEPS = ("_reshape_into_groups", "_apply_normalization", "_create_broadcast_shape")
_verdicts: dict[tuple[Any, ...], bool] = {}


def mark_layer_norm(
    stock: Stock, y: Any, x: Any, gamma: Any, beta: Any, axis: Any, epsilon: Any, rms_scaling: Any
) -> None:
    if rms_scaling:
        raise Unsuited("`rms_scaling` is neither a layer norm nor an RMS norm")
    _mark_rows(catalog.layer_norm, stock, x, {"scale": gamma, "shift": beta}, axis, epsilon, y)


def mark_rms_norm(stock: Stock, y: Any, x: Any, scale: Any, axis: Any, epsilon: Any) -> None:
    _mark_rows(catalog.rms_norm, stock, x, {"scale": scale}, axis, epsilon, y)


def _mark_rows(
    operation: Operation,
    stock: Stock,
    x: Any,
    weights: Mapping[str, Any],
    axis: Any,
    epsilon: Any,
    y: Any,
) -> None:
    shape = _shape(x)
    given = axis if isinstance(axis, (list, tuple)) else [axis]
    if not shape or not all(isinstance(one, int) for one in given):
        raise Unsuited("it has no rows")
    axes = range(-len(given), 0)
    if sorted(one % len(shape) - len(shape) for one in given) != list(axes):
        raise Unsuited("its axes are not the last")
    if any(
        w is not None and tuple(getattr(w, "shape", ())) != shape[-len(axes) :]
        for w in weights.values()
    ):
        raise Unsuited("its weights do not have the shape of a row")
    if not _function_computes(stock, operation, tuple(weights)):
        raise Unsuited(probe.DIFFERS)
    epsilon = _epsilon(keras.config.epsilon() if epsilon is None else epsilon)
    operations.mark(operation, {"x": x, **weights, "epsilon": epsilon}, {"y": y}, axes)


def mark_batch_norm(stock: Stock, y: Any, layer: Any, x: Any, training: Any, mask: Any) -> None:
    moments, state.thread.moments = state.thread.moments, None
    is_training = bool(training and layer.trainable)
    _check_channels_last(layer, x)
    weights = {"scale": layer.gamma, "shift": layer.beta}
    if not is_training:
        operation, outputs = catalog.frozen_batch_norm, {"y": y}
        weights |= {"mean": layer.moving_mean, "variance": layer.moving_variance}
    elif mask is not None or layer.synchronized or getattr(layer, "renorm", False):
        raise Unsuited("it is masked, synchronized or renormalised")
    elif interception.overrides(layer, keras.layers.BatchNormalization, "_moments"):
        raise Unsuited("it has moments of its own")
    else:
        operation, outputs = (
            catalog.batch_norm,
            {"y": y, "mean": moments[0], "variance": moments[1]},
        )
    operands = {"x": x, **weights, "epsilon": _epsilon(layer.epsilon)}
    axes = range(len(x.shape) - 1)
    _check_layer(layer, lambda x: stock(layer, x, is_training), operation, operands, axes)
    operations.mark(operation, operands, outputs, axes)


def mark_group_norm(stock: Stock, y: Any, layer: Any, x: Any) -> None:
    _check_channels_last(layer, x)
    if interception.overrides(layer, keras.layers.GroupNormalization, *_GROUP_NORM_STEPS):
        raise Unsuited("it has steps of its own")
    operands = {
        "x": x,
        "scale": layer.gamma,
        "shift": layer.beta,
        "epsilon": _epsilon(layer.epsilon),
    }
    axes, operation = range(1, len(x.shape) - 1), catalog.group_norm
    _check_layer(layer, lambda x: stock(layer, x), operation, operands, axes, layer.groups)
    operations.mark(operation, operands, {"y": y}, axes, layer.groups)


def may_be_rms_norm(layer: Any) -> bool:
    """Whether this is someone's own norm layer, with nothing in it but a scale for each channel."""
    kind = type(layer)
    return (
        "Norm" in kind.__name__
        and isinstance(layer, keras.Layer)
        and not kind.call.__module__.startswith("keras.")
        and [len(variable.shape) for variable in layer.variables] == [1]
    )


def mark_own(layer: Any, x: Any, y: Any) -> None:
    """Marks a hand-written RMS norm. Llama's multiplies by the scale, and Gemma's by 1 + scale."""
    (scale,) = layer.variables
    if _shape(x)[-1:] != tuple(scale.shape):
        raise Unsuited("its weights do not have the shape of a row")
    epsilon = getattr(layer, "epsilon", getattr(layer, "eps", 1e-6))
    operands = {"x": x, "scale": scale, "epsilon": _epsilon(epsilon)}
    interception.check_traced(y)
    steps = replay.record(Region([x, interception.variable_of(scale)], [y]))
    offset = _scale_offset(steps, len(x.shape), scale.shape[0], y.dtype, operands["epsilon"])
    if offset is None:
        raise Unsuited(replay.DIFFERS)
    operations.mark(catalog.rms_norm, operands, {"y": y}, [-1], offsets={"scale": offset})


@lru_cache
def _scale_offset(
    steps: tuple[replay.Step, ...], rank: int, channels: int, dtype: tf.DType, epsilon: float
) -> float | None:
    """What the steps add to the scale, or None if they are no RMS norm."""

    def function(offset: float, x: tf.Tensor, scale: tf.Tensor) -> tf.Tensor:
        return tf.cast(replay.run(steps, x, scale - offset), dtype)

    shape, numbers = [3] * (rank - 1) + [channels], {"epsilon": epsilon}
    samples = [_sample(shape, ["scale"], variance) for variance in (epsilon, 100)]
    for offset in (0.0, 1.0):
        traced = partial(function, offset)
        if all(operations.computes(traced, catalog.rms_norm, s, numbers, [-1]) for s in samples):
            return offset
    return None


def _shape(x: Any) -> tuple[int | None, ...]:
    if not isinstance(x, tf.Tensor) or not x.dtype.is_floating or x.shape.rank is None:
        raise Unsuited("its input is not a dense tensor of floats, of known rank")
    return tuple(x.shape)


def _epsilon(given: Any) -> float:
    if not isinstance(given, (int, float, np.number)) or not 0 <= given < math.inf:
        raise Unsuited("its epsilon is not a plain number")
    return float(given)


def _check_channels_last(layer: Any, x: Any) -> None:
    if len(_shape(x)) < 2 or layer.axis not in (-1, len(x.shape) - 1):
        raise Unsuited("its channels are not last")


def _sample(shape: Sequence[int], weights: Sequence[str], epsilon: float) -> dict[str, np.ndarray]:
    """Inputs for a probe. Their variance is near epsilon, so that a wrong epsilon shows."""
    random, spread = np.random.default_rng(0), math.sqrt(epsilon or 1)
    arrays = {name: random.uniform(0.5, 2, shape[-1]) for name in weights}
    for name, power in (("mean", 1), ("variance", 2)):
        if name in arrays:
            arrays[name] *= spread**power
    return arrays | {"x": random.normal(spread, spread, shape)}


@lru_cache
def _function_computes(stock: Stock, operation: Operation, weights: tuple[str, ...]) -> bool:
    def function(x: tf.Tensor, **tensors: tf.Tensor) -> tf.Tensor:
        return stock(x, *(tensors[name] for name in weights), -1, 0.1)

    return operations.computes(
        function, operation, _sample((3, 5), weights, 0.1), {"epsilon": 0.1}, [-1]
    )


def _check_layer(
    layer: Any,
    call: Callable[[tf.Tensor], tf.Tensor],
    operation: Operation,
    operands: Mapping[str, Any],
    axes: Sequence[int],
    groups: int = 0,
) -> None:
    """Raises Unsuited unless the layer computes the operation on sample inputs and weights.

    The answer is cached. Layers share one if their settings match.
    """
    x, epsilon = operands["x"], operands["epsilon"]
    settings = [(name, value) for name, value in vars(layer).items() if isinstance(value, _PLAIN)]
    key = (operation.name, len(x.shape), layer.compute_dtype, *settings)
    if key not in _verdicts:
        weights = {n: w for n, w in operands.items() if isinstance(w, keras.Variable)}

        def function(x: tf.Tensor, **tensors: tf.Tensor) -> tf.Tensor:
            with keras.StatelessScope([(w, tensors[n]) for n, w in weights.items()]):
                return call(x)

        shape = [3] * (len(x.shape) - 1) + [x.shape[-1] or layer.variables[0].shape[0]]
        arrays = _sample(shape, list(weights), epsilon)
        _verdicts[key] = operations.computes(
            function, operation, arrays, {"epsilon": epsilon}, axes, groups
        )
    if not _verdicts[key]:
        raise Unsuited(probe.DIFFERS)
