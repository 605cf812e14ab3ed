"""Runs the child processes that derive and compile a formula, each for a limited time."""

import contextlib
import errno
import json
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tfacts.defining import allowance, worker
from tfacts.symbolic.language.notation import FormulaError

_WAIT_PER_PROCESSOR_SECOND = 10  # on a machine that is busy with other work
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def run(
    arguments: Sequence[str],
    seconds: float,
    *,
    given: str = "",
    folder: Path | None = None,
    settings: Mapping[str, str] = {},
) -> subprocess.CompletedProcess[str]:
    """Runs Python. Raises TimeoutExpired after `seconds`, and OSError if it found a disk full."""
    seconds = min(seconds, allowance.seconds_left())
    with subprocess.Popen(
        [sys.executable, *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONUTF8": "1", "LC_MESSAGES": "C", **settings},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        process_group=0 if os.name == "posix" else None,
    ) as child:
        try:
            output, complaints = child.communicate(given, seconds)
        except BaseException as error:
            _kill(child)
            if isinstance(error, subprocess.TimeoutExpired):
                allowance.seconds_left()  # it raises if the time that ran out was the file's
            raise
    for code in _NO_ROOM:
        if child.returncode and os.strerror(code) in complaints:
            raise OSError(code, os.strerror(code))
    return subprocess.CompletedProcess(child.args, child.returncode, output, complaints)


def _kill(child: subprocess.Popen[str]) -> None:
    """With its own children, since Cython's processes would wait for it for ever."""
    if os.name == "posix":
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()


def derive(request: dict[str, Any], name: str, folder: Path) -> None:
    """Does a request's symbolic work, and writes the generated code to `folder`."""
    allowance.count_new_formula(name)
    seconds = worker.PROCESSOR_SECONDS
    too_long = FormulaError(f"the formula needs over {seconds} s of symbolic work")
    try:
        done = run(
            ["-P", worker.__file__, name, str(folder), str(seconds)],
            _WAIT_PER_PROCESSOR_SECOND * seconds,
            given=json.dumps(request),
            # One BLAS thread, since each reserves memory. One hash seed, for repeatable forms.
            settings={"OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"},
        )
    except subprocess.TimeoutExpired:
        raise too_long from None
    if done.returncode == worker.REFUSED:
        raise FormulaError(done.stdout.rstrip())
    if done.returncode in worker.OUT_OF_TIME:
        raise too_long
    if done.returncode:
        cause = RuntimeError(done.stderr)
        raise FormulaError(f"deriving the formula failed: {done.stderr.strip()[-200:]}") from cause
