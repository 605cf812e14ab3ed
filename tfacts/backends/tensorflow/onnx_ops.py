"""Adds Erfc and Expm1 to tf2onnx, and makes its SelectV2 safe for infinities.

This is imported only when tf2onnx is tracing one of our functions.
"""

from typing import Any

import numpy as np
from tf2onnx import utils
from tf2onnx.handler import tf_op
from tf2onnx.onnx_opset import controlflow

from tfacts.backends.tensorflow.exports import SCOPE


def _difference_with_one(graph: Any, node: Any, function: str, one_comes_first: bool) -> None:
    dtype = utils.map_onnx_to_numpy_type(graph.get_dtype(node.input[0]))
    one = graph.make_const(utils.make_name("one"), np.ones((), dtype)).output[0]
    value = graph.make_node(function, node.input).output[0]
    node.type = "Sub"
    graph.replace_inputs(node, [one, value] if one_comes_first else [value, one])


@tf_op("Erfc")
class Erfc:
    @classmethod
    def version_9(cls, graph: Any, node: Any, **_: Any) -> None:
        _difference_with_one(graph, node, "Erf", one_comes_first=True)


@tf_op("SelectV2")
class Select:
    """By default tf2onnx writes a select as c*a + (1-c)*b, which is NaN if a or b is infinite."""

    @classmethod
    def version_9(cls, graph: Any, node: Any, **options: Any) -> None:
        if any(part.startswith(SCOPE) for part in node.name.split("/")):
            node.set_attr("handles_nan", True)
        controlflow.Select.version_9(graph, node, **options)


@tf_op("Expm1")
class Expm1:
    @classmethod
    def version_7(cls, graph: Any, node: Any, **_: Any) -> None:
        _difference_with_one(graph, node, "Exp", one_comes_first=False)
