"""The base classes of the generated layers."""

import inspect
import math
import numbers
from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.core.entry import BoundedParameter, Entry, check_axes, check_axis, check_halves
from tfacts.symbolic import LEAST_NONZERO


def public[L: type](layer: L) -> L:
    """Registers a layer under the name that saved models know it by."""
    layer.__module__ = "tfacts.layers"
    if "__init__" not in vars(layer):
        _show_keras_arguments(layer)
    private_tf.skip_autograph(layer.call)  # type: ignore[attr-defined]
    keras.saving.register_keras_serializable("tfacts")(layer)
    return layer


def _show_keras_arguments(layer: Any) -> None:
    """Gives the layer its Keras parent's signature, or `help` would show only `*args`."""

    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        super(layer, self).__init__(*args, **kwargs)

    __init__.__signature__ = inspect.signature(layer.__bases__[-1].__init__)  # type: ignore[attr-defined]
    layer.__init__ = __init__


class ActivationLayer(keras.layers.Layer):
    entry: Entry
    settings: tuple[str, ...] = ()  # the constructor's arguments, unless a Keras parent keeps them

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        given = {name: kwargs.pop(name) for name in self.settings}
        super().__init__(*args, **kwargs)
        self.supports_masking = True
        for name, value in given.items():
            setattr(self, name, self._setting(name, value))
        self._check()

    def _setting(self, name: str, value: Any) -> Any:
        return value.tolist() if isinstance(value, (np.ndarray, np.generic)) else value

    def _check(self) -> None:
        values = [getattr(self, parameter.name) for parameter in self.entry.parameters]
        self.entry.select(values, getattr(self, self.entry.option) if self.entry.option else None)

    def compute_output_shape(self, input_shape: Any) -> Any:
        return input_shape

    def get_config(self) -> dict[str, Any]:
        names = self.settings or [
            p.name for p in self.entry.parameters if not isinstance(self, LearningLayer)
        ]
        return {
            **super().get_config(),
            **{name: _serialised(getattr(self, name)) for name in names},
        }


def _serialised(setting: Any) -> Any:
    return keras.saving.serialize_keras_object(setting) if callable(setting) else setting


class GateLayer(ActivationLayer):
    """Takes one tensor to split, or the list [signal, gate]."""

    axis: int

    @staticmethod
    def operands(inputs: Any) -> dict[str, Any]:
        if not isinstance(inputs, (list, tuple)):
            return {"x": inputs}
        if len(inputs) != 2:
            raise ValueError(
                f"a gate takes one tensor or [signal, gate], not {len(inputs)} tensors"
            )
        return {"x": inputs[0], "gate": inputs[1]}

    def compute_output_shape(self, input_shape: Any) -> Any:
        if input_shape and isinstance(input_shape[0], (list, tuple)):
            return input_shape[0]
        shape = list(input_shape)
        axis = check_axis(self.axis, len(shape))
        check_halves(shape[axis], axis)
        shape[axis] = shape[axis] and shape[axis] // 2
        return tuple(shape)

    def compute_mask(self, inputs: Any, previous_mask: Any) -> Any:
        return previous_mask[0] if isinstance(previous_mask, (list, tuple)) else previous_mask


class _KeywordLayer(ActivationLayer):
    """A layer whose `call` takes keywords, which `tf.recompute_grad` refuses in a graph."""

    def rematerialized_call(self, layer_call: Any, *args: Any, **kwargs: Any) -> Any:
        inputs = args or (kwargs.pop("inputs"),)
        recomputed = super().rematerialized_call(
            lambda x: layer_call(x, *args[1:], **kwargs), *inputs
        )
        return lambda *_, **__: recomputed(inputs[0])


class RandomLayer(_KeywordLayer):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.seed_generator = keras.random.SeedGenerator(self.seed)


class MaskedRowLayer(_KeywordLayer):
    """Takes a `mask` of the scores that count, and tells it from Keras's padding mask.

    Keras fills any argument of `call` that is named `mask` with the padding mask, so there the
    argument is named `keep`.
    """

    axis: int | Sequence[int] | None

    def __call__(self, inputs: Any, mask: Any = None, **kwargs: Any) -> Any:
        # A functional model calls the layer again on real tensors, which carry their padding too.
        if mask is None and isinstance(inputs, tf.Tensor):
            mask = self._padding_in_rows(inputs)
        return super().__call__(inputs, **({} if mask is None else {"keep": mask}) | kwargs)

    def _padding_in_rows(self, x: tf.Tensor) -> tf.Tensor | None:
        """A padding mask covers the leading axes, so it counts only if a row runs along one."""
        padding = private_tf.padding_mask(x)
        if padding is None or None in (x.shape.rank, padding.shape.rank):
            return None
        if min(check_axes(self.axis, x.shape.rank)) >= padding.shape.rank:
            return None
        return padding[(..., *[None] * (x.shape.rank - padding.shape.rank))]


class _InDomain(keras.constraints.Constraint):
    """A user's constraint, and then the parameter's own domain."""

    def __init__(self, parameter: BoundedParameter, first: Any) -> None:
        self._first = first
        self._min = LEAST_NONZERO if parameter.nonzero and parameter.min == 0 else parameter.min
        self._max = -LEAST_NONZERO if parameter.nonzero and parameter.max == 0 else parameter.max

    def __call__(self, weight: Any) -> Any:
        return keras.ops.clip(self._first(weight) if self._first else weight, self._min, self._max)


class LearningLayer(ActivationLayer):
    """Trains the parameters of its activation."""

    per_channel = True  # unless `shared_axes` is given; otherwise per element, as Keras's PReLU is
    shared_axes: list[int] | None

    def _setting(self, name: str, value: Any) -> Any:
        if name == "shared_axes":
            return [value] if isinstance(value, int) else value if value is None else list(value)
        parameter, _, role = name.rpartition("_")
        if role == "initializer" and isinstance(value, numbers.Real):
            domain = next(p for p in self.entry.parameters if p.name == parameter)
            return keras.initializers.Constant(domain.check(value))
        return getattr(keras, f"{role}s").get(value)

    def _check(self) -> None:
        """Nothing can be checked until the weights exist."""

    def _weight_shape(self, input_shape: Any) -> list[int]:
        if self.per_channel and self.shared_axes is None:
            shape = list(input_shape[1:][-1:])
        else:
            shape = list(input_shape[1:])
            for axis in self.shared_axes or ():
                # Keras's PReLU counts back from the last axis but one, and its weights must load.
                index = axis if axis < 0 and self.per_channel else axis - 1
                if axis == 0 or not -len(shape) <= index < len(shape):
                    raise ValueError(
                        f"an input of shape {input_shape} cannot share axis {axis} in `shared_axes`"
                    )
                shape[index] = 1
        if None in shape:
            raise ValueError(
                f"each axis of unknown length in the input {input_shape} must be in `shared_axes`"
            )
        return shape

    def build(self, input_shape: Any) -> None:
        shape = self._weight_shape(input_shape)
        for parameter in self.entry.parameters:
            name = parameter.name
            constraint = getattr(self, f"{name}_constraint")
            is_bounded = parameter.min > -math.inf or parameter.max < math.inf
            weight = self.add_weight(
                shape=shape,
                name=name,
                initializer=getattr(self, f"{name}_initializer"),
                regularizer=getattr(self, f"{name}_regularizer"),
                constraint=_InDomain(parameter, constraint) if is_bounded else constraint,
                trainable=parameter.trainable,
                autocast=False,  # in 16 bits, its gradient's sum would overflow
            )
            setattr(self, name, weight)

    def call(self, inputs: Any) -> Any:
        weights = {
            parameter.name: getattr(self, parameter.name) for parameter in self.entry.parameters
        }
        return self.entry.function(inputs, **weights)
