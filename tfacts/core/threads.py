"""How many threads the kernels use, unless a framework has a setting of its own."""

import os

from joblib.externals import loky

from tfacts.core import binaries


def _default() -> int:
    asked = os.environ.get("TF_NUM_INTRAOP_THREADS", "").strip()
    if asked.isdecimal() and int(asked):
        return int(asked)
    # Unlike os.process_cpu_count, this heeds a container's CPU quota. Unlike joblib.cpu_count,
    # it does not answer 1 on a system without semaphores.
    return int(loky.cpu_count())


DEFAULT = _default()


def limit(count: int = 0) -> None:
    """Lets the kernels use this many threads, or the default number for 0."""
    binaries.core.limit_threads(count or DEFAULT)


if binaries.core:
    binaries.core.ask_for_threads(limit)
