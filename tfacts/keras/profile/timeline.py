"""Where a step's time goes, from TensorFlow's profiler."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import keras
import tensorflow as tf
from tensorflow.tsl.profiler.protobuf.xplane_pb2 import XSpace

PARTS = ("products", "activations", "norms", "dropout", "loss", "optimizer", "the rest")

_RECORDED = 0.1  # seconds of steps, or one step if that is longer
_MOST_STEPS = 10
_PICOSECOND = 1e-12

# These ops only run other ops, which are recorded too.
_CALL = re.compile(r"(Stateless)?(While|If|Case)|(Stateful)?PartitionedCall|_XlaRun")
# Keras runs a grouped convolution under XLA, whose events are named like "convolution.2".
_XLA_PRODUCT = re.compile(r"(convolution|dot)(\.\d+)?")
# A recurrent layer's native loop spends most of its time in its products.
_PRODUCT = re.compile(r"MatMul|Einsum|Conv\dD|DepthwiseConv|Recurrence|^Xla(Convolution|Dot)$")
ACTIVATION = re.compile(
    r"(_Mkl(Native)?)?(Relu6?|LeakyRelu|Elu|Selu|Sigmoid|Tanh|Erfc?|Softplus|Softsign|Swish"
    r"|FusedMish|(Log)?Softmax)(Grad)?"
)
_LAYER_PARTS = {
    "norms": re.compile("Norm"),
    "dropout": re.compile("Dropout(?!RNNCell)|DropPath|StochasticDepth"),
    "activations": re.compile("Activation$|ELU|ReLU|Softmax"),
}


class Op(NamedTuple):
    name: str  # its path, through the layers that made it
    type: str


BETWEEN_OPS = Op("", "(between ops)")


def record(step: Callable[[], Any], calls: int = 1) -> Any:
    """The profiler's trace of some calls, as an `XSpace` message."""
    with tempfile.TemporaryDirectory() as folder:
        with tf.profiler.experimental.Profile(folder):
            for _ in range(calls):
                step()
        return XSpace.FromString(next(Path(folder).rglob("*.xplane.pb")).read_bytes())


def op_times(step: Callable[[], Any], seconds: float) -> dict[Op, float]:
    """Divides `seconds`, the time of a step outside the profiler, among the step's ops."""
    calls = min(max(int(_RECORDED / seconds), 1), _MOST_STEPS)
    times = share_out(list(_spans(record(step, calls))))
    # The profiler slows a step down, mostly between its ops. The parts must still add up.
    scale = 1 / max(calls, sum(times.values()) / seconds)
    times = {op: time * scale for op, time in times.items()}
    return times | {BETWEEN_OPS: max(seconds - sum(times.values()), 0)}


def share_out(spans: list[tuple[float, float, Op]]) -> dict[Op, float]:
    """Each op's time, from starts and ends. Ops that overlap share that stretch equally."""
    edges = sorted((time, is_end, op) for *times, op in spans for is_end, time in enumerate(times))
    totals: dict[Op, float] = defaultdict(float)
    running: list[Op] = []
    before = 0.0
    for now, is_end, op in edges:
        for each in running:
            totals[each] += (now - before) / len(running)
        before = now
        (running.remove if is_end else running.append)(op)
    return totals


def _spans(trace: Any) -> Iterator[tuple[float, float, Op]]:
    for plane in trace.planes:
        ops = {key: _op(metadata) for key, metadata in plane.event_metadata.items()}
        for line in plane.lines:
            for event in line.events:
                if op := ops[event.metadata_id]:
                    start = (1000 * line.timestamp_ns + event.offset_ps) * _PICOSECOND
                    yield start, start + event.duration_ps * _PICOSECOND, op


def _op(metadata: Any) -> Op | None:
    """An op's event is named "path:Type". The others are the runtime's own."""
    if product := _XLA_PRODUCT.fullmatch(metadata.name):
        return Op(metadata.name, f"Xla{product[1].title()}")
    name, _, kind = metadata.name.rpartition(":")
    is_op = name and kind == metadata.display_name and not _CALL.fullmatch(kind)
    return Op(name, kind) if is_op else None


def by_part(times: Mapping[Op, float], model: keras.Model) -> dict[str, float]:
    """Sums the ops' times for each of `PARTS`."""
    part_of = classifier(model)
    totals = dict.fromkeys(PARTS, 0.0)
    for op, seconds in times.items():
        totals[part_of(op)] += seconds
    return totals


def classifier(model: keras.Model) -> Callable[[Op], str]:
    """Says which of `PARTS` an op of this model counts for, from its type and its path."""
    scopes = {"compile_loss": "loss", "stateless_dropout": "dropout", "Gelu": "activations"}
    for layer in model._flatten_layers():
        for part, pattern in _LAYER_PARTS.items():
            if any(pattern.search(kind.__name__) for kind in type(layer).__mro__):
                scopes.setdefault(layer.name, part)
    if optimizer := getattr(model, "optimizer", None):
        scopes[optimizer.name] = "optimizer"
        scopes[getattr(optimizer, "inner_optimizer", optimizer).name] = "optimizer"
    return lambda op: _part(op, scopes)


def _part(op: Op, scopes: Mapping[str, str]) -> str:
    if _PRODUCT.search(op.type):
        return "products"
    if scope := innermost(op.name, scopes):
        return scopes[scope]
    is_kernel = op.type.startswith("Tfacts")
    return "activations" if is_kernel or ACTIVATION.fullmatch(op.type) else "the rest"


def innermost(path: str, names: Container[str]) -> str | None:
    """The last scope in an op's path that is one of `names`."""
    for scope in reversed(path.split("/")[:-1]):
        # TensorFlow adds a number to a scope that is entered again.
        for name in (scope, re.sub(r"_\d+$", "", scope)):
            if name in names:
                return name
    return None
