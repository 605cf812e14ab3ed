"""Folders that are built once, appear whole or not at all, and are checked before each use."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

_SEAL = "checksum"


def root() -> Path:
    import platformdirs

    return Path(os.environ.get("TFACTS_CACHE") or platformdirs.user_cache_path("tfacts")).absolute()


def folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The entry of this name. If it is missing or damaged, `fill` writes its files first."""
    entry = root() / name
    if _is_sound(entry):
        return entry
    import filelock

    try:
        entry.parent.mkdir(0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{entry}.lock").acquire()  # the system frees it if we are killed
    except OSError as error:
        message = f"tfacts cannot write its cache ({error}): set TFACTS_CACHE to a writable folder"
        raise OSError(message) from error
    with lock:
        if not _is_sound(entry):
            for leftover in (entry, *entry.parent.glob(f"{name}.partial*")):
                shutil.rmtree(leftover, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=f"{name}.partial", dir=entry.parent) as work:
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
