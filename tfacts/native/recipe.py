"""How the native modules are built. setup.py runs this by path, so it imports nothing of ours."""

import hashlib
import os
import platform
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]

# The widest first.
ISA_FLAGS = {
    "avx512": ["-mavx512f", "-mavx512dq", "-mavx512bw", "-mavx512vl", "-mfma", "-mf16c"],
    "avx2": ["-mavx2", "-mfma", "-mf16c"],
    "neon": [],
}
PRECISIONS = ("f32", "f64")
_MACHINE_ISAS = {"x86_64": ("avx512", "avx2"), "aarch64": ("neon",)}

# The compiler may not fuse a multiply and an add, so an element rounds the same anywhere in a loop.
COMMON_FLAGS = ["-O2", "-g0", "-ffp-contract=off", "-fno-strict-aliasing", "-Wno-unused-function"]
DIRECTIVES = {
    "language_level": 3,
    "cdivision": True,
    "boundscheck": False,
    "emit_code_comments": False,
    "freethreading_compatible": False,
}


def machine_isas() -> tuple[str, ...]:
    """The instruction sets to build for this machine, or for the target of a cross-build.

    The drivers use Linux's system calls, so other systems get none, and run on standard ops.
    """
    machine = os.environ.get("_PYTHON_HOST_PLATFORM", platform.machine()).rpartition("-")[2]
    return _MACHINE_ISAS.get(machine, ()) if sys.platform == "linux" else ()


def sources() -> list[Path]:
    found = [*PACKAGE.glob("native/**/*"), *PACKAGE.glob("generated/**/*")]
    return sorted(path for path in found if path.suffix in (".pyx", ".pxi", ".pxd", ".h"))


def digest(paths: Iterable[Path] = ()) -> str:
    """A hash of the native source and this recipe. A binary built from other source is refused."""
    summed = hashlib.sha256()
    for path in [Path(__file__), *sources(), *paths]:
        summed.update(path.read_bytes())
    return summed.hexdigest()


def extension(name: str, source: Path, source_digest: str, flags: Iterable[str] = ()) -> Any:
    from setuptools import Extension

    return Extension(
        name,
        [str(source)],
        include_dirs=[str(PACKAGE / "native")],
        define_macros=[("TFACTS_DIGEST", f'"{source_digest}"')],
        extra_compile_args=[*COMMON_FLAGS, *flags],
    )


def kernel_flags(isa: str, precision: str) -> list[str]:
    inline = "-DCYTHON_INLINE=inline __attribute__((always_inline))"
    return [*ISA_FLAGS[isa], f"-DTFACTS_DOUBLE={PRECISIONS.index(precision)}", inline]


def kernel_extensions(
    prefix: str, kernels: str, isas: Iterable[str], folder: Path, source_digest: str
) -> list[Any]:
    """One module for each instruction set and precision, each a stub that includes `kernels`."""
    folder.mkdir(parents=True, exist_ok=True)
    extensions = []
    for isa in isas:
        for precision in PRECISIONS:
            name = f"{prefix}_{isa}_{precision}"
            stub = folder / f"{name.rpartition('.')[2]}.pyx"
            text = f'# {source_digest}\ninclude "{kernels}"\n'
            if not stub.exists() or stub.read_text() != text:
                stub.write_text(text)
            extensions.append(extension(name, stub, source_digest, kernel_flags(isa, precision)))
    return extensions
