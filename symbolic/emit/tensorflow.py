"""Writes a TensorFlow op for each formula: its forms, under a custom gradient."""

import ast
from collections.abc import Iterable

from ..language.spec import Formula
from . import NOTICE
from .forms import base_name, class_name, keras_call, method

_OP = """\
    @tf.custom_gradient
    def op(self, *operands: Array) -> ops.WithGradient:
        return self.value(*operands), self.gradient(0, operands)"""


def ops(formulas: Iterable[Formula], package: str = "tfacts.generated") -> str:
    """`package` holds the generated module `forms`."""
    head = f'''"""{NOTICE}"""

import tensorflow as tf
from keras import activations

from tfacts.backends.tensorflow import ops
from tfacts.core.forms import Array
from {package} import forms'''
    return "\n\n\n".join([head, *map(_class, formulas)]) + "\n"


def _class(formula: Formula) -> str:
    name = class_name(formula)
    lines = [f"class {name}(ops.{base_name(formula)}):", f"    forms = forms.{name}"]
    calls = (n for n in ast.walk(ast.parse(formula.stock or "")) if isinstance(n, ast.Call))
    if functions := tuple(sorted({ast.unparse(call.func) for call in calls})):
        lines.append(f"    keras_functions = {functions!r}")
    parts = ["\n".join(lines), _OP]
    if call := keras_call(formula):
        operands = map(str, formula.operands) if formula.is_elementwise else ["x", "axis"]
        parts.append(method("stock", operands, [f"return {call}"]))
    return "\n\n".join(parts)
