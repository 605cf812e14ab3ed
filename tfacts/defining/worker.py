"""The child process that does the symbolic work, for the request on its standard input.

It is run by path, so that it does without TensorFlow.
"""

import json
import resource
import sys
from pathlib import Path
from types import ModuleType

PROCESSOR_SECONDS = 60
MEMORY_BYTES = 2 << 30
REFUSED = 3  # the exit status when standard output says what is wrong with the formula


def _limit(kind: int, most: int) -> None:
    inherited = [value for value in resource.getrlimit(kind) if value != resource.RLIM_INFINITY]
    resource.setrlimit(kind, (min([most, *inherited]),) * 2)


def main(name: str, folder: str, seconds: str) -> int:
    _limit(resource.RLIMIT_CPU, int(seconds))
    if sys.platform == "linux":  # macOS refuses this limit
        _limit(resource.RLIMIT_AS, MEMORY_BYTES)
    package = sys.modules["tfacts"] = ModuleType("tfacts")
    package.__path__ = [str(Path(__file__).parents[1])]
    from tfacts.symbolic.emit import UnsupportedForm
    from tfacts.symbolic.notation import FormulaError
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
