"""Measures errors, and rewrites their tables in docs/accuracy.md.

`python -m benchmarks.accuracy exhaustive [NAME...]` runs every float32 through the kernels, and
rewrites the record of worst inputs. `python -m benchmarks.accuracy peers` compares libraries.
"""

import argparse
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

import tfacts
from tfacts.core import binaries
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.spec import Formula
from tfacts.symbolic.verify import exhaustive, report
from tfacts.symbolic.verify.contract import FLOAT32
from tfacts.symbolic.verify.samples import Case
from tfacts.verifying import targets, verification

PAGE = Path("docs/accuracy.md")
_ORDINARY = 4
# name: its name in torch.nn.functional
_SHARED = {
    "sigmoid": "sigmoid", "tanh": "tanh", "elu": "elu", "selu": "selu", "gelu": "gelu",
    "gelu_tanh": "gelu", "silu": "silu", "mish": "mish", "softplus": "softplus",
    "log_sigmoid": "logsigmoid", "softsign": "softsign", "hard_silu": "hardswish",
}  # fmt: skip


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _rewrite(name: str, table: str) -> None:
    block = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page, count = block.subn(f"\n{table}\n\n", PAGE.read_text(), count=1)
    if not count:
        raise ValueError(f"{PAGE} has no place for the table {name!r}")
    PAGE.write_text(page)
    print(table)


def kernel_run(name: str, isa: str | None = None) -> exhaustive.Run:
    """A formula's kernel, called as the exhaustive check calls it."""
    subject = next(s for e in CATALOG for s in verification.subjects(e) if s.formula.name == name)
    formula, kernel = subject.formula, targets.kernels(subject.op)[isa or binaries.isa]
    assert isinstance(formula, Formula)
    others = tuple(float(parameter.typical) for parameter in formula.parameters)

    def run(x: np.ndarray, order: int, out: np.ndarray) -> None:
        if len(formula.inputs) == 1:
            binaries.core.apply(kernel, x, others, order, None, out)
        else:
            ones = np.ones_like(x)
            binaries.core.apply(kernel, x, (), order, ones if order else None, out, -1, ones)

    return run


def every_float32(names: Sequence[str], processes: int) -> bool:
    """Whether everything passed. Functions that are not named keep their records."""
    jobs, records, results = verification.jobs(names, True), exhaustive.records(), []
    for (name, _), found in zip(jobs, verification.perform(jobs, processes), strict=True):
        print(report.row("", name, found), flush=True)
        results += found
        measured: dict[str, exhaustive.Worst] = {
            r.quantity: {"error": round(r.error, 3), "input": r.input}
            for r in found
            if r.quantity and r.error is not None and r.input is not None
        }
        if measured:
            records[name] = {
                "isa": binaries.isa,
                "digest": exhaustive.digest(kernel_run(name)),
                "worst": measured,
            }
    records = {name: records[name] for name, _ in verification.jobs([], True) if name in records}
    exhaustive.WORST.write_text(json.dumps(records, indent=1) + "\n")
    worst = exhaustive.published()
    rows = [
        [name.removesuffix("_default"), *(cell for one in found.values() for cell in _cells(**one))]
        for name, found in sorted(worst.items())
    ]
    _rewrite("exhaustive", _table(["kernel", "value", "at x", "1st derivative", "at x"], rows))
    print(report.summary(results))
    return not any(result.failed for result in results)


def _cells(error: float, input: float) -> tuple[str, str]:
    return (f"{error:.2f}", str(np.float32(input))) if error else ("0", "")


def _in_tensorflow(function: Callable[..., Any], inputs: np.ndarray) -> list[Any]:
    x = tf.constant(inputs)
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    return [y, tape.gradient(y, x)]


def _libraries(name: str, inputs: np.ndarray) -> list[list[Any]]:
    """The value and the gradient from tfacts, Keras, PyTorch and JAX, each by its own autodiff."""
    import jax
    import torch

    public, is_tanh = name.removesuffix("_tanh"), name == "gelu_tanh"
    form = {"approximate": is_tanh} if public == "gelu" else {}
    results = [
        _in_tensorflow(partial(getattr(library.activations, public), **form), inputs)
        for library in (tfacts, keras)
    ]
    x = torch.tensor(inputs, requires_grad=True)
    y = getattr(torch.nn.functional, _SHARED[name])(
        x, **({"approximate": "tanh"} if is_tanh else {})
    )
    results.append([y.detach(), torch.autograd.grad(y, x, torch.ones_like(y))[0]])
    function = partial(getattr(jax.nn, "soft_sign" if name == "softsign" else public), **form)
    return [*results, list(jax.jit(jax.vmap(jax.value_and_grad(function)))(inputs))]


def _figure(error: float, ours: float) -> str:
    if np.isinf(error):
        return "NaN"
    text = f"{error:.1f}" if error < 10 else f"{error:.0f}" if error < 1e4 else f"{error:.0e}"
    return f"**{text}**" if round(error, 1) < round(ours, 1) else text.replace("e+0", "e")


def peers() -> None:
    formulas: dict[str, Any] = {
        f.name: f for entry in CATALOG.values() for f in entry.variants.values()
    }
    rows: dict[str, list[list[str]]] = {"ordinary": [], "all": []}
    for name in _SHARED:
        case = Case(formulas[name].at_defaults or formulas[name], FLOAT32)
        inputs = np.concatenate([case.sweep(seed) for seed in range(16)])
        # Libraries differ by convention at kinks, and some read a subnormal as 0.
        inputs = inputs[
            (np.abs(inputs) >= np.finfo(np.float32).tiny) & ~np.isin(inputs, case.kinks)
        ]
        exact = [case.estimated(inputs, order) for order in (0, 1)]
        errors = np.array(
            [
                [e.errors(np.asarray(got), FLOAT32) for e, got in zip(exact, both, strict=True)]
                for both in _libraries(name, inputs)
            ]
        )
        for table, chosen in (("ordinary", np.abs(inputs) <= _ORDINARY), ("all", slice(None))):
            worst = errors[..., chosen].max(-1)
            rows[table].append(
                [name, *(" / ".join(map(_figure, one, worst[0], strict=True)) for one in worst)]
            )
    for table, found in rows.items():
        _rewrite(table, _table(["function", "tfacts", "Keras", "PyTorch", "JAX"], found))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("table", choices=["exhaustive", "peers"])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--jobs", type=int, default=os.process_cpu_count() or 1, metavar="N")
    arguments = parser.parse_intermixed_args()
    if arguments.table == "exhaustive":
        return int(not every_float32(arguments.names, arguments.jobs))
    peers()
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
