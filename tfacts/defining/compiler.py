"""Lays generated kernels out as a project that builds by itself, and builds one for the cache."""

import json
import os
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfacts.defining import children
from tfacts.native import recipe

_LONGEST_BUILD = 600  # seconds


class CompilerError(RuntimeError):
    pass


def write_project(
    folder: Path, package: str, kernels: Mapping[str, Path], isas: Sequence[str] = ()
) -> None:
    """Without `isas`, it builds for each instruction set of the machine that it is built on."""
    include = folder / "include"
    for source in (Path(recipe.__file__).resolve(), *recipe.sources()):
        target = include / "tfacts" / source.relative_to(recipe.PACKAGE)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        (target.parent / "__init__.py").touch()  # Cython looks for declarations in packages
    (include / "tfacts" / "__init__.py").touch()
    for name, source in kernels.items():
        shutil.copyfile(source, include / f"{name}.pxi")
    plan = {"package": package, "formulas": list(kernels), "isas": list(isas)}
    (include / "plan.json").write_text(json.dumps(plan))
    shutil.copyfile(Path(__file__).with_name("project_setup.py"), folder / "setup.py")
    (folder / package).mkdir(exist_ok=True)


def check_present() -> None:
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if not shutil.which(command):
        raise CompilerError(f"there is no C compiler ({command})")


def compile_into(target: Path, name: str, kernels: Path, isa: str) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as work:
        write_project(Path(work), "kernels", {name: kernels}, [isa])
        command = ["setup.py", "--quiet", "build_ext", "--inplace"]
        try:
            done = children.run(command, _LONGEST_BUILD, folder=Path(work))
        except subprocess.TimeoutExpired:
            raise CompilerError(f"compiling took more than {_LONGEST_BUILD} s") from None
        if done.returncode:
            raise CompilerError(f"compiling failed:\n{done.stderr.strip()[-1500:]}")
        for binary in Path(work, "kernels").iterdir():
            binary.rename(target / binary.name)
