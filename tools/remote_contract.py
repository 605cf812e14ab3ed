"""Holds another Python's kernels to the contract, with the samples and bounds of `tfacts verify`.

Only the kernels run there. Under an emulator, the reference would take hours.
"""

import argparse
import pickle
import shlex
import subprocess
from pathlib import Path
from typing import Any
from unittest import mock

from tfacts.core import binaries
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.verify import Result, report
from tfacts.symbolic.verify.compiled import check_compiled
from tfacts.symbolic.verify.compiled_rows import check_compiled_rows
from tfacts.symbolic.verify.exhaustive import known_inputs
from tfacts.verifying import targets, verification


def start(isa: str, python: str) -> Any:
    command = [*shlex.split(python), str(Path(__file__).with_name("kernel_server.py"))]
    server: Any = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    if (chosen := pickle.load(server.stdout)) != isa:
        raise SystemExit(f"{python} chose {chosen}, not {isa}")
    return server


def apply(kernel: tuple[Any, str], *arguments: Any) -> Any:
    server, key = kernel
    pickle.dump((key, *arguments), server.stdin)
    server.stdin.flush()
    return pickle.load(server.stdout)


def check(subject: verification.Subject, isa: str, server: Any) -> list[Result]:
    formula, op = subject.formula, subject.op
    kernels = {f"remote {isa}": (server, op.key)}
    with (
        mock.patch.object(targets, "kernels", lambda _: kernels),
        mock.patch.object(binaries.core, "apply", apply),
    ):
        if not formula.is_elementwise:
            return check_compiled_rows(formula, [t for t in targets.rows(op) if t.is_native])
        ways = targets.elementwise(formula, op, standard=False)
        return check_compiled(formula, ways, extra=known_inputs(formula))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("isa", help="the instruction set that it must choose")
    parser.add_argument("python", help="the command that starts it")
    parser.add_argument("names", nargs="*", default=CATALOG)
    arguments = parser.parse_args()
    if binaries.why_off:
        parser.error(f"this side needs its kernels too: {binaries.why_off}")
    server = start(arguments.isa, arguments.python)
    results = []
    print(report.HEADING)
    for name in arguments.names:
        for subject in verification.subjects(name):
            if subject.op.key not in binaries.loaded:  # it has standard ops alone
                continue
            found = check(subject, arguments.isa, server)
            print(report.row("", subject.formula.name, found), flush=True)
            results += found
    print(report.summary(results))
    return int(any(result.failed for result in results))


if __name__ == "__main__":
    raise SystemExit(main())
