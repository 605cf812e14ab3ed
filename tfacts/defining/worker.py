"""The child process that does the symbolic work, for the request on its standard input.

It is run by path, so that it does without TensorFlow.
"""

import contextlib
import json
import os
import signal
import sys
import threading
import time
from pathlib import Path
from types import ModuleType

PROCESSOR_SECONDS = 60
MEMORY_BYTES = 2 << 30
REFUSED = 3  # the exit status when standard output says what is wrong with the formula
_GAVE_UP = 4
OUT_OF_TIME = {_GAVE_UP} | {
    -getattr(signal, name) for name in ("SIGXCPU", "SIGKILL") if hasattr(signal, name)
}


def _give_up_after(seconds: int) -> None:
    while (left := seconds - time.process_time()) > 0:
        time.sleep(left)
    os._exit(_GAVE_UP)


def _set_limits(seconds: int) -> None:
    try:
        import resource
    except ImportError:  # on Windows
        threading.Thread(target=_give_up_after, args=(seconds,), daemon=True).start()
        return
    for kind, most in (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, MEMORY_BYTES):
        inherited = [value for value in resource.getrlimit(kind) if value != resource.RLIM_INFINITY]
        with contextlib.suppress(ValueError):  # macOS refuses a limit on memory
            resource.setrlimit(kind, (min([most, *inherited]),) * 2)


def main(name: str, folder: str, seconds: str) -> int:
    _set_limits(int(seconds))
    package = sys.modules["tfacts"] = ModuleType("tfacts")
    package.__path__ = [str(Path(__file__).parents[1])]
    from tfacts.symbolic.emit import UnsupportedForm
    from tfacts.symbolic.language.notation import FormulaError
    from tfacts.symbolic.user.prepare import prepare

    try:
        prepare(json.load(sys.stdin), name, Path(folder))
    except (FormulaError, UnsupportedForm) as error:
        print(error)
    except MemoryError, RecursionError:
        print(f"the formula is too intricate to derive in {MEMORY_BYTES >> 30} GiB")
    else:
        return 0
    return REFUSED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
