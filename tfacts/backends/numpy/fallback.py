"""Runs the generated forms in plain NumPy, for when no kernel is loaded.

It computes in float64 whatever the dtype, and rounds each result once.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tfacts.backends.numpy import primitives, statistics
from tfacts.core.entry import check_broadcast
from tfacts.core.forms import Forms, Gate, Row
from tfacts.core.operation import Operation, is_number
from tfacts.generated.operation_forms import FORMS


def _float64(value: Any) -> np.ndarray:
    return np.asarray(value, np.float64)


def _rounded(result: Any, shape: Sequence[int], dtype: np.dtype) -> np.ndarray:
    return np.broadcast_to(result, shape).astype(dtype, order="C")


def working_dtype(x: np.ndarray) -> np.dtype:
    """The dtype of parameters and of sums, for an input like this."""
    return np.dtype(np.float64 if x.dtype == np.float64 else np.float32)


@np.errstate(all="ignore")
def activation(
    forms: type[Forms],
    x: np.ndarray,
    parameters: Sequence[Any],
    order: int,
    upstream: np.ndarray | None,
    axis: int = -1,
    signal: np.ndarray | None = None,
) -> Any:
    """The same result as the native module's `apply` gives for these arguments."""
    weights = _float64(1 if upstream is None else upstream)
    if issubclass(forms, Row):
        scores = _float64(x)
        if order:
            return _rounded(forms.vjp(primitives, scores, weights, axis), x.shape, x.dtype)
        return _rounded(forms.order0(primitives, scores, axis), x.shape, x.dtype)
    is_split = issubclass(forms, Gate) and signal is None
    if is_split:
        signal, x = np.split(x, 2, axis)
    operands = list(map(_float64, (x, *parameters) if signal is None else (x, signal)))

    def evaluate(name: str) -> np.ndarray:
        return _rounded(weights * getattr(forms, name)(primitives, *operands), x.shape, x.dtype)

    if signal is None or order != 1:
        return evaluate(f"order{order}")
    gradients = evaluate("partial0"), evaluate("order1")
    return np.concatenate(gradients, axis) if is_split else gradients


class Rows:
    """One call of an operation. Its operands are reshaped to broadcast against each other."""

    def __init__(
        self, operation: Operation, operands: Mapping[str, Any], axes: Sequence[int], groups: int
    ) -> None:
        self._operation, self._given, self._groups = operation, operands, groups
        self._x = x = operands["x"]
        if groups and (not x.ndim or x.shape[-1] % groups):
            raise ValueError(f"{groups} groups do not divide the last axis of shape {x.shape}")
        self._axes = [*axes, *[x.ndim] * bool(groups)]
        self._shape = self._grouped(x.shape)
        self._row_shape = [1 if j in self._axes else n for j, n in enumerate(self._shape)]
        self._one_per_row = tuple(n for j, n in enumerate(self._shape) if j not in self._axes)
        numbers = zip(operation.operands, operation.numbers(operands), strict=True)
        self._operands = {
            o.name: self._spread(o.name, operands.get(o.name, number), o.role)
            for o, number in numbers
        }

    @np.errstate(all="ignore")
    def value(self) -> dict[str, np.ndarray]:
        """Each output in float64, by name."""
        forms, roles = FORMS[self._operation.key], self._operation.outputs
        outputs = forms.value(primitives, self._axes, *self._operands.values())
        return {
            name: np.broadcast_to(output, self._shape).reshape(self._x.shape)
            if role == "element"
            else np.broadcast_to(output, self._row_shape).reshape(self._one_per_row)
            for (name, role), output in zip(roles.items(), outputs, strict=True)
        }

    @np.errstate(all="ignore")
    def vjp(self, upstreams: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The float64 gradient of each differentiable operand that is an array, by name."""
        forms, roles = FORMS[self._operation.key], self._operation.outputs
        weights = [self._spread("upstream", upstreams.get(n, 0.0), r) for n, r in roles.items()]
        terms = forms.vjp(primitives, self._axes, *self._operands.values(), *weights)
        learned = (operand for operand in self._operation.operands if operand.has_gradient)
        gradients = {}
        for operand, term in zip(learned, terms, strict=True):
            given = self._given.get(operand.name, 0.0)
            if is_number(given):
                continue
            if operand.role == "element":
                each = np.broadcast_to(term, self._shape).reshape(self._x.shape)
                gradients[operand.name] = _sum_to(each, given.shape)
            else:
                shape = self._operands[operand.name].shape
                gradients[operand.name] = _sum_to(term, shape).reshape(given.shape)
        return gradients

    @np.errstate(all="ignore")
    def rounded(self, results: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        """Outputs or gradients, in the dtypes that a kernel gives them."""
        operation, x = self._operation, self._x
        roles = {operand.name: operand.role for operand in operation.operands}
        roles |= operation.outputs
        return [
            _rounded(result, result.shape, x.dtype if roles[n] == "element" else working_dtype(x))
            for n, result in results.items()
        ]

    def _grouped(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        return (*shape[:-1], self._groups, shape[-1] // self._groups) if self._groups else shape

    def _spread(self, name: str, given: Any, role: str) -> np.ndarray:
        """Checks an operand's shape against its role, and reshapes it to broadcast against x."""
        array, x = _float64(given), self._x
        if role == "element":
            check_broadcast(name, array.shape, x.shape)
            return np.broadcast_to(array, x.shape).reshape(self._shape)
        if array.size == 1:
            return array.reshape(())
        if role == "channel" and array.shape == x.shape[x.ndim - array.ndim :]:
            return array.reshape(self._grouped(array.shape))
        if role == "row" and array.size == np.prod(self._row_shape):
            return array.reshape(self._row_shape)
        wanted = "be one number" if role == "scalar" else f"have one value for each {role}"
        raise ValueError(f"`{name}` has shape {array.shape}, but must {wanted} of shape {x.shape}")


def _sum_to(terms: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Undoes the broadcasting of an operand of this shape."""
    terms = np.broadcast_to(terms, np.broadcast_shapes(np.shape(terms), shape))
    sizes = (1,) * (terms.ndim - len(shape)) + shape
    axes = [j for j, size in enumerate(sizes) if size != terms.shape[j]]
    return statistics.total(terms, axes).reshape(shape)
