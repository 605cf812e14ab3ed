"""Folders that are built once, appear whole or not at all, and are checked before each use."""

import atexit
import functools
import hashlib
import os
import shutil
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

_SEAL = "checksum"
_warned: set[str] = set()


def root() -> Path:
    import platformdirs

    return Path(os.environ.get("TFACTS_CACHE") or platformdirs.user_cache_path("tfacts")).absolute()


def folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The entry of this name. If it is missing or damaged, `fill` writes its files first.

    Where the cache cannot be written, the entry is temporary, and `fill` may run a second time.
    """
    try:
        return _entry(root() / name, fill)
    except OSError as error:
        reason = error.strerror or str(error)
    problem = f"tfacts cannot write its cache, {root()} ({reason})"
    remedy = "set TFACTS_CACHE to a writable folder"
    try:
        entry = _entry(_temporary_root() / name, fill)
    except OSError as error:
        raise OSError(f"{problem}, or a temporary folder ({error}): {remedy}") from error
    if problem not in _warned:
        _warned.add(problem)
        message = f"{problem}, so each process builds your formulas again: {remedy}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return entry


@functools.cache
def _temporary_root() -> Path:
    """It is new and private, since code is loaded from it."""
    path, owner = tempfile.mkdtemp(prefix="tfacts-"), os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # not in a forked child, whose parent still needs it
            shutil.rmtree(path, ignore_errors=True)

    return Path(path)


def _entry(entry: Path, fill: Callable[[Path], None]) -> Path:
    if _is_sound(entry):
        return entry
    import filelock

    entry.parent.mkdir(0o700, parents=True, exist_ok=True)
    partial = f"{entry.name}.partial"
    with filelock.FileLock(f"{entry}.lock"):  # the system frees it if we are killed
        if not _is_sound(entry):
            for leftover in (entry, *entry.parent.glob(f"{partial}*")):
                shutil.rmtree(leftover, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=partial, dir=entry.parent) as work:
                fresh = Path(work, "entry")
                fresh.mkdir()
                fill(fresh)
                (fresh / _SEAL).write_bytes(_checksum(fresh))
                entry.unlink(missing_ok=True)
                fresh.rename(entry)
    return entry


def _checksum(entry: Path) -> bytes:
    summed = hashlib.sha256(b"tfacts")
    for path in sorted(entry.iterdir()):
        if path.name != _SEAL:
            summed.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return summed.hexdigest().encode()


def _is_sound(entry: Path) -> bool:
    try:
        return (entry / _SEAL).read_bytes() == _checksum(entry)
    except OSError:
        return False
