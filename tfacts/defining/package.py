"""A package of ready activations, to build once and install where there is no compiler."""

import json
import keyword
import re
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from tfacts.defining import build, compiler
from tfacts.defining.defined import Defined

_INIT = '''"""Activations written by `tfacts generate`. Do not edit."""

from tfacts.defining.package import load

activations = load(__name__, __path__[0])


def __getattr__(name):
    if name not in activations:
        raise AttributeError(f"{__name__} has no activation {name!r}")
    return activations[name]
'''
_PYPROJECT = """[build-system]
requires = ["setuptools>=84", "Cython>=3.3"]
build-backend = "setuptools.build_meta"
"""
_SHIPPED = ("forms.py", "ops.py", "entries.py", "facts.json", "spec.pickle")


def write(activations: Sequence[Defined], folder: Path) -> str:
    """Returns the package's name, which is the folder's."""
    package = folder.resolve().name.replace("-", "_")
    if not re.fullmatch(r"[A-Za-z](\w*[A-Za-z0-9])?", package, re.ASCII) or (
        keyword.iskeyword(package) or package in ("tfacts", "include", "build", "setup")
    ):
        raise ValueError(f"the folder's name becomes the package's, which {package!r} cannot be")
    for name, count in Counter(defined.name for defined in activations).items():
        if count > 1:
            raise ValueError(f"{count} different activations have the name {name!r}")
    if (folder / "include" / "plan.json").is_file():
        for earlier in ("include", "build", package):
            shutil.rmtree(folder / earlier, ignore_errors=True)
    elif folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} holds other files: name a new or empty folder")

    builds = {defined.build.name: defined.build for defined in activations}
    kernels = {name: each.sources / "kernels.pxi" for name, each in builds.items()}
    compiler.write_project(folder, package, kernels)
    (folder / "pyproject.toml").write_text(_PYPROJECT)
    (folder / "MANIFEST.in").write_text("graft include\n")
    (folder / package / "__init__.py").write_text(_INIT)
    configs = [defined.get_config() for defined in activations]
    listed = {"toolchain": build.toolchain(), "builds": list(builds), "activations": configs}
    (folder / package / "activations.json").write_text(json.dumps(listed, indent=1))
    for name, each in builds.items():
        target = folder / package / name
        target.mkdir()
        for file in _SHIPPED:
            shutil.copyfile(each.sources / file, target / file)
        (target / "measurements.json").write_text(json.dumps(list(map(asdict, each.measurements))))
    return package


def load(package: str, place: str) -> dict[str, Defined]:
    """From then on, defining or loading one of these formulas uses the package, not the cache."""
    folder = Path(place)
    listed = json.loads((folder / "activations.json").read_text())
    if listed["toolchain"] != build.toolchain():
        raise ImportError(f"{package} is from another version of tfacts: generate it again")
    for name in listed["builds"]:
        shipped = build.Build(name, folder / name)
        shipped.read_measurements(shipped.sources)
        try:
            if build.has_kernels():
                shipped.add_kernels(folder, package)
        except ImportError as error:
            build.warn_once(f"{package} was not built for this machine ({error})")
        build.adopt(shipped)
    return {config["name"]: Defined.from_config(config) for config in listed["activations"]}
