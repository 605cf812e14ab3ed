"""Measures one model: stock Keras, the switch and XLA, predicting and training."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np
from tensorflow.python.eager.context import collect_graphs

import tfacts
from tfacts.keras.profile import timeline
from tfacts.keras.profile.steps import Step, restoring, take_turns

from .. import memory
from . import checks
from .workload import Batch, Workload

type Figures = dict[str, Any]  # as they go into the JSON file

_OUTPUT_TOLERANCE = 1e-3
_GRADIENT_TOLERANCE = 1e-2  # rounding can put an input on the other side of a kink
_LOSS_STEPS = 10
_MEMORY_SECONDS, _MOST_MEMORY_ROUNDS = 0.5, 5
_LISTED_OPS = 25


@dataclass(frozen=True)
class Options:
    kinds: tuple[str, ...] = ("predict", "train")
    xla: bool = False
    extras: bool = False  # the first step's time, peak memory, and ten losses
    profile: bool = False
    seconds: float = 1.0  # for each contender, unless three of its steps take longer


def measure(workload: Workload, options: Options) -> Figures:
    model, batch = workload.model(), workload.batch()
    model.optimizer.build(model.trainable_variables)
    figures: Figures = {"size": workload.size, "length": workload.length}
    for kind in options.kinds:
        figures[kind] = _Contest(model, batch, kind, options).run()
    return figures


class _Contest:
    """One kind of step. The contenders are traces of one model, so they share its weights."""

    def __init__(self, model: keras.Model, batch: Batch, kind: str, options: Options) -> None:
        self.model, self.batch, self.kind, self.options = model, batch, kind, options
        self.steps: dict[str, Step] = {}
        self.first_step: dict[str, float] = {}
        self.nodes: dict[str, list[Any]] = {}

    def run(self) -> Figures:
        figures = self._compare()
        wants_extras = self.options.extras and self.kind == "train"
        if wants_extras:
            figures["losses"] = {who: self._losses(self.steps[who]) for who in ("stock", "tfacts")}
        times = take_turns(self.steps, self.options.seconds * len(self.steps))
        pair = {who: self.steps[who] for who in ("stock", "tfacts")}
        ops = {who: timeline.op_times(step, times[who]) for who, step in pair.items()}
        figures["seconds"] = times
        figures["parts"] = {who: timeline.by_part(ops[who], self.model) for who in pair}
        if self.options.profile:
            self._print_profile(ops, figures["parts"])
        if wants_extras:
            rounds = min(max(int(_MEMORY_SECONDS / times["stock"]), 1), _MOST_MEMORY_ROUNDS)
            figures["peak_bytes"] = memory.peaks(pair, rounds)
            self._start("stock")  # again, since its first trace also paid to warm the process up
            figures["first_step"] = {who: self.first_step[who] for who in pair}
        return figures

    def _compare(self) -> Figures:
        is_training = self.kind == "train"
        what = "gradients" if is_training else "outputs"
        tolerance = _GRADIENT_TOLERANCE if is_training else _OUTPUT_TOLERANCE
        stock = self._start("stock")
        error = checks.agreement(f"tfacts's {what}", self._start("tfacts"), stock, tolerance)
        if self.options.xla:
            compiled = self._start("xla")
            if not is_training:  # XLA draws other dropout masks from the same seed
                checks.agreement(f"XLA's {what}", compiled, stock, tolerance)
        if self._kernels("stock"):
            raise AssertionError("the stock step ran kernels")
        checks.check_recurrences(self._kernels("tfacts"), self.model, is_training)
        nodes, report = self.nodes["tfacts"], self.steps["tfacts"].report
        missed = checks.missed_activations(nodes, self.model, report)
        return {
            "error": error,
            "kernels": self._kernels("tfacts"),
            "missed": sorted({*missed, *checks.missed_operations(nodes)}),
        }

    def _start(self, who: str) -> Any:
        """Traces a step and runs it once. Gives its outputs, or in training its gradients."""
        method = getattr(self.model, f"{self.kind}_step")
        switch: Callable[[], Any] = tfacts.enable if who == "tfacts" else tfacts.disable
        start = time.perf_counter()
        step = self.steps[who] = Step(method, self.batch, switch, xla=who == "xla")
        tracing = time.perf_counter() - start
        with restoring(step), collect_graphs(optimized=True) as graphs:
            start = time.perf_counter()
            outputs = step()
            self.first_step[who] = tracing + time.perf_counter() - start
            if self.kind == "train":
                # After one step, Adam's momentum is a tenth of the gradient.
                slots = self.model.optimizer.variables
                outputs = [slot.numpy() for slot in slots if slot.name.endswith("momentum")]
        self.nodes[who] = [node for graph in graphs for node in graph.node]
        return outputs

    def _kernels(self, who: str) -> dict[str, int]:
        return dict(Counter(node.op for node in self.nodes[who] if node.op.startswith("Tfacts")))

    def _losses(self, step: Step) -> list[float]:
        losses = []
        with restoring(step):
            for _ in range(_LOSS_STEPS):
                self.model.reset_metrics()  # or the step would give a running mean
                losses.append(float(step()["loss"]))
        return losses

    def _print_profile(
        self, ops: Mapping[str, Mapping[timeline.Op, float]], parts: Mapping[str, Any]
    ) -> None:
        by_type: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(2))
        part_of = timeline.classifier(self.model)
        for column, times in enumerate(ops.values()):
            for op, seconds in times.items():
                by_type[op.type, part_of(op)][column] += seconds
        largest = sorted(by_type, key=lambda key: -by_type[key].max())[:_LISTED_OPS]
        rows = [(part, [each[part] for each in parts.values()]) for part in timeline.PARTS]
        rows += [(f"  {kind} in {part}", list(by_type[kind, part])) for kind, part in largest]
        print(f"{self.kind + ', milliseconds':64}{'stock':>9}{'tfacts':>9}")
        for name, (off, on) in rows:
            print(f"{name:64}{1e3 * off:9.2f}{1e3 * on:9.2f}")
        print(self.steps["tfacts"].report, flush=True)
