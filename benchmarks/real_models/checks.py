"""What must hold before a time counts: the same results, and kernels that really ran."""

import math
import platform
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import keras
import numpy as np

from tfacts.generated import forms
from tfacts.keras.profile.timeline import ACTIVATION, innermost
from tfacts.keras.report import Report

_FUSED_ACTIVATION = re.compile(r"Gelu\w+|_?Mish")  # these have no op of their own
_STOCK_OPERATION = re.compile(r"(_Mkl)?Softmax|(Sparse)?SoftmaxCrossEntropyWithLogits")
_GATED = {forms.SiluDefault.key, forms.Gelu.key, forms.GeluTanh.key}


def agreement(what: str, ours: Any, theirs: Any, tolerance: float) -> float:
    """The norm of the difference between two nests of arrays, over the norm of the second."""
    pairs = list(zip(keras.tree.flatten(ours), keras.tree.flatten(theirs), strict=True))
    gap = math.hypot(*(np.linalg.norm(np.subtract(a, b)) for a, b in pairs))
    if not (norm := math.hypot(*(np.linalg.norm(b) for _, b in pairs))):
        raise AssertionError(f"{what} cannot be checked, since stock Keras's are all zero")
    error = gap / norm
    if not error <= tolerance:
        raise AssertionError(f"{what} differ from stock Keras's by {error:.2g} of their norm")
    return error


def missed_activations(nodes: Iterable[Any], model: keras.Model, report: Report) -> list[str]:
    """The stock activations in an optimised graph for which the report gives no reason."""
    layers = {layer.name for layer in model._flatten_layers()}
    excused = {site.layer.rpartition("/")[2] for site in report.left}
    return [
        f"{node.name} ({node.op})"
        for node in nodes
        if _is_stock_activation(node) and innermost(node.name, layers) not in excused
    ]


def check_recurrences(kernels: Mapping[str, int], model: keras.Model, is_training: bool) -> None:
    """Each LSTM and GRU must run as one op each way. Only x86 has the product that it needs."""
    layers = [layer for layer in model._flatten_layers() if isinstance(layer, keras.layers.RNN)]
    loops = len(layers) if platform.machine() == "x86_64" else 0
    found = kernels.get("TfactsRecurrence", 0), kernels.get("TfactsRecurrenceVjp", 0)
    if found != (loops, loops * is_training):
        raise AssertionError(f"{loops} recurrent layers ran {found} native ops, forward and back")


def missed_operations(nodes: Sequence[Any]) -> list[str]:
    """The dropouts, softmaxes, losses and gates that an optimised graph leaves to stock ops."""
    readers = defaultdict(list)
    for node in nodes:
        for edge in node.input if "gradient_tape/" not in node.name else ():
            readers[edge.partition(":")[0]].append(node.op)

    def is_missed(node: Any) -> bool:
        if node.op == "TfactsForward":
            return node.attr["kernel"].s.decode() in _GATED and readers[node.name] == ["Mul"]
        is_dropout = node.op == "SelectV2" and "stateless_dropout" in node.name
        is_binary_loss = node.op == "GreaterEqual" and "logistic_loss" in node.name
        return is_dropout or is_binary_loss or bool(_STOCK_OPERATION.fullmatch(node.op))

    return [f"{node.name} ({node.op})" for node in nodes if is_missed(node)]


def _is_stock_activation(node: Any) -> bool:
    if node.name.startswith("gradient_tape/"):
        return False  # judged by its forward op
    fused = node.attr["fused_ops"].list.s if "fused_ops" in node.attr else []
    kinds = [node.op, *(kind.decode() for kind in fused)]
    return any(ACTIVATION.fullmatch(kind) or _FUSED_ACTIVATION.fullmatch(kind) for kind in kinds)
