"""Chooses an instruction set, and loads the binaries that were built from this source."""

import importlib
import os
import warnings
from types import ModuleType
from typing import Any

from tfacts.native import recipe

_CHOICES = (*recipe.ISA_FLAGS, "none")

# The ops that `core` registers.
FORWARD, BACKWARD = "TfactsForward", "TfactsBackward"

core: Any = None  # the module `native.core`, or None if there are no kernels
isa = "none"
why_off = ""  # why there are no kernels, if so
loaded: dict[str, Any] = {}  # each kernel, by its key


def add_kernels(single: ModuleType, double: ModuleType) -> None:
    """Makes the kernels of a float32 and a float64 module available to NumPy and TensorFlow."""
    for key in single.loops.keys() - loaded.keys():
        loaded[key] = core.Kernel(key, single, double)


def native_calls() -> int:
    """How often a kernel has run in this process."""
    return int(core.native_calls()) if core else 0


def _import_fresh(name: str, digest: str) -> Any:
    """Imports a native module, and refuses it if it was built from other source."""
    module = importlib.import_module(f"tfacts.native.{name}")
    if module.digest != digest:
        raise ImportError(f"{module.__file__} is stale: it was built from other source")
    return module


def _load() -> None:
    global core, isa, why_off
    cap = os.environ.get("TFACTS_ISA", "").strip().lower() or _CHOICES[0]
    if cap not in _CHOICES:
        raise ValueError(f"TFACTS_ISA must be one of {', '.join(_CHOICES)}, not {cap!r}")
    allowed = [name for name in recipe.machine_isas() if name in _CHOICES[_CHOICES.index(cap) :]]
    if not allowed:
        elsewhere = "kernels are only for Linux, on x86-64 or 64-bit Arm"
        why_off = f"TFACTS_ISA is {cap}" if recipe.machine_isas() else elsewhere
        return
    try:
        digest = recipe.digest()
        fresh = _import_fresh("core", digest)
        chosen = next((name for name in allowed if fresh.supported[name]), None)
        if chosen is None:
            why_off = "this processor lacks AVX2 or FMA"
            return
        modules = [_import_fresh(f"kernels_{chosen}_{p}", digest) for p in recipe.PRECISIONS]
    except ImportError as error:
        why_off = (
            f"{error}. With a C compiler and Python's headers at hand, "
            "install tfacts again or run `make build`"
        )
        warnings.warn(
            f"tfacts runs on slower standard ops: {why_off}.", RuntimeWarning, stacklevel=2
        )
        return
    core, isa = fresh, chosen
    add_kernels(*modules)


_load()
