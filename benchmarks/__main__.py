"""`python -m benchmarks [GROUP...]` times each group in its own process, and prints the table."""

import argparse
import dataclasses
import importlib
import json
import os
import subprocess
import sys
from pathlib import Path

from . import report
from .timing import Row

RESULTS = Path("build/benchmarks")

# name: the function that measures it, and the environment that it needs
GROUPS: dict[str, tuple[str, dict[str, str]]] = {
    "models": ("real_models.runner.everything", {}),
    "losses": ("convergence.final_losses", {}),
    "recurrent": ("recurrent.against_torch", {}),
    "operations": ("operations.against_peers", {}),
    "kernels": ("kernels.against_peers", {}),
    "floor": ("kernels.against_floor", {}),
    "sizes": ("kernels.by_size", {}),
    "graphs": ("graphs.against_keras", {}),
    "dtypes": ("graphs.other_dtypes", {}),
    "avx2": ("graphs.avx2", {"TFACTS_ISA": "avx2"}),
    "softmax": ("graphs.softmax_rows", {}),
    "prelu": ("graphs.prelu_layouts", {}),
    "eager": ("graphs.eager_calls", {}),
    "fused": ("models.cheap_in_keras", {}),
    "serving": ("models.serving", {}),
    "physics": ("models.physics", {}),
    "memory": ("costs.memory", {"TF_ENABLE_ONEDNN_OPTS": "1"}),
    "startup": ("costs.startup", {}),
}


def measure(group: str) -> None:
    module, function = GROUPS[group][0].rsplit(".", 1)
    rows = getattr(importlib.import_module(f"{__package__}.{module}"), function)()
    RESULTS.mkdir(parents=True, exist_ok=True)
    (RESULTS / f"{group}.json").write_text(json.dumps([dataclasses.asdict(row) for row in rows]))


def load(groups: list[str]) -> list[Row]:
    return [
        Row(**row) for name in groups for row in json.loads((RESULTS / f"{name}.json").read_text())
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of: {', '.join(GROUPS)}")
    parser.add_argument("--report", action="store_true", help="time nothing; show the last results")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    groups = arguments.groups or list(GROUPS)
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    if arguments.inside:
        return measure(groups[0])
    for group in [] if arguments.report else groups:
        print(f"{group}:", flush=True)
        command = [sys.executable, "-m", __package__, "--inside", group]
        subprocess.run(command, env=os.environ | GROUPS[group][1], check=True)
    print(f"\n{report.table(load(groups))}")
    if {"kernels", "graphs"} <= set(groups):
        kernels, _, keras, xla, _ = load(["kernels", "graphs"])
        report.chart(kernels, keras, xla, Path("docs/speed.svg"))
    report.exit_on_a_miss(load(groups))


if __name__ == "__main__":
    main()
