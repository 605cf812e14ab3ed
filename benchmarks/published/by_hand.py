"""A formula in TensorFlow's own ops, as a careful user would write it: the baseline for speed."""

import operator
from collections.abc import Callable
from functools import cache, partial, reduce
from typing import Any

import keras
import sympy as sp
import tensorflow as tf

from tfacts.symbolic.derive.rules import rewrite
from tfacts.symbolic.language import primitives as p
from tfacts.symbolic.language import statistics as rows
from tfacts.symbolic.user.parse import parse

from .record import Published

m = tf.math
_OPS: dict[Any, Callable[..., Any]] = {
    sp.exp: m.exp, sp.log: m.log, sp.tanh: m.tanh, sp.erf: m.erf, sp.atan: m.atan, sp.sin: m.sin,
    sp.cos: m.cos, sp.Abs: m.abs, sp.Max: m.maximum, sp.Min: m.minimum, p.expm1: m.expm1,
    p.log1p: m.log1p, p.sigmoid: m.sigmoid, p.softplus: m.softplus, p.rint: m.round,
    sp.Lt: m.less, sp.Le: m.less_equal, sp.Gt: m.greater, sp.Ge: m.greater_equal, sp.Eq: m.equal,
    sp.And: m.logical_and, sp.Or: m.logical_or,
    rows.total: partial(m.reduce_sum, axis=-1, keepdims=True),
}  # fmt: skip


@cache
def _with_fused_ops(text: str, variables: tuple[str, ...]) -> sp.Expr:
    """With sigmoid and softplus where they fit, since TensorFlow has an op for each."""
    return rewrite(parse(text, variables).replace(rows.cases, sp.Piecewise))


class _Tensors(dict[Any, Any]):
    """Each subexpression, computed once."""

    def __missing__(self, node: Any) -> Any:
        self[node] = result = self._compute(node)
        return result

    def _compute(self, node: Any) -> Any:
        if node.is_Symbol:
            return self[node.name]
        if isinstance(node, sp.Expr) and node.is_number:
            return float(p.textbook(node))
        if node.is_Add or node.is_Mul:
            return self._sum_or_product(node)
        if node.is_Pow:
            return self._power(node.base, node.exp)
        if isinstance(node, (sp.Piecewise, rows.cases)):
            *earlier, (last, _) = node.args
            result = self[last]
            for piece, holds in reversed(earlier):
                result = tf.where(self[holds], self[piece], result)
            return result
        if isinstance(node, sp.Max) and node.args[0] == 0:
            return tf.nn.relu(self[node.args[1]])
        if node.func in _OPS:
            return _OPS[node.func](*map(self.__getitem__, node.args))
        return self[node.meaning(*node.args)]

    def _sum_or_product(self, node: sp.Expr) -> Any:
        """Numbers and parameters are combined first, which saves passes over the whole tensor."""

        def fold(combine: Callable[[Any, Any], Any], parts: Any) -> Any:
            values = sorted(
                map(self.__getitem__, parts), key=lambda v: len(getattr(v, "shape", ()))
            )
            return reduce(combine, values)

        if node.is_Add:
            minus = [-term for term in node.args if term.is_Mul and term.args[0] == -1]
            plus = [term for term in node.args if -term not in minus]
            if not (plus and minus):
                return fold(operator.add, node.args)
            return fold(operator.add, plus) - fold(operator.add, minus)
        below = [1 / f for f in node.args if f.is_Pow and f.exp == -1 and self._is_whole(f.base)]
        above = fold(operator.mul, [f for f in node.args if 1 / f not in below] or [sp.S.One])
        return above / fold(operator.mul, below) if below else above

    def _is_whole(self, node: sp.Expr) -> bool:
        return getattr(self[node], "shape", None) == self["x"].shape

    def _power(self, base: sp.Expr, exponent: sp.Expr) -> Any:
        if abs(exponent) == sp.S.Half:
            return (m.sqrt if exponent > 0 else m.rsqrt)(self[base])
        if not exponent.is_Integer:
            return m.pow(self[base], self[exponent])
        if exponent < 0:
            return 1 / self[base**-exponent]
        half = exponent // 2
        return (
            self[base ** (exponent - 1)] * self[base]
            if exponent % 2
            else m.square(self[base**half])
        )


class ByHand(keras.layers.Layer):
    """It takes what the formula's own layer takes, and has the same weights."""

    def __init__(self, entry: Published) -> None:
        super().__init__()
        self._text, self._surrogate, self._inputs = entry.text, entry.surrogate, entry.inputs
        self._names = tuple(entry.variables)
        self._defaults = [v[0] if isinstance(v, tuple) else v for v in entry.parameters.values()]

    def build(self, shape: Any) -> None:
        width = shape[0][-1] if len(self._inputs) > 1 else shape[-1]
        for default in self._defaults:
            self.add_weight((width,), keras.initializers.Constant(default))

    def call(self, inputs: Any) -> Any:
        given = list(inputs) if len(self._inputs) > 1 else [inputs]
        operands = [*given, *(tf.convert_to_tensor(weight.value) for weight in self.weights)]
        tensors = _Tensors(zip(("x", *self._names), operands, strict=True))
        tensors[rows.length] = float(given[0].shape[-1])
        value = tensors[_with_fused_ops(self._text, self._names)]
        if self._surrogate is None:
            return value
        smooth = tensors[_with_fused_ops(self._surrogate, self._names)]
        return smooth + tf.stop_gradient(value - smooth)
