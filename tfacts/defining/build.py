"""Takes a request to code that is loaded in this process, by way of the cache."""

import hashlib
import importlib.util
import json
import sys
import sysconfig
import threading
import warnings
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cache as once
from pathlib import Path
from types import ModuleType
from typing import Any

from tfacts import symbolic
from tfacts.backends.tensorflow import runtime
from tfacts.core import binaries
from tfacts.core.entry import Entry
from tfacts.defining import cache, children, compiler
from tfacts.defining.report import Measurement
from tfacts.native import recipe

STANDARD = "standard ops"

_builds: dict[str, Build] = {}
_building = threading.RLock()
_warned: set[str] = set()


@dataclass
class Build:
    """One request's generated code. Its name is a digest of the request and of tfacts itself."""

    name: str
    sources: Path
    entry: Entry = field(init=False)
    facts: dict[str, Any] = field(init=False)
    runs_on: str = STANDARD
    measurements: list[Measurement] = field(default_factory=list)

    def __post_init__(self) -> None:
        package = sys.modules[self.name] = ModuleType(self.name)
        package.forms = self._module("forms")  # type: ignore[attr-defined]
        package.ops = self._module("ops")  # type: ignore[attr-defined]
        self.entry = getattr(self._module("entries"), self.name)
        self.facts = json.loads((self.sources / "facts.json").read_text())

    def _module(self, stem: str) -> ModuleType:
        """Not imported, since bytecode beside it would escape the cache's checksum."""
        module, path = ModuleType(f"{self.name}.{stem}"), self.sources / f"{stem}.py"
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        return module

    def add_kernels(self, folder: Path, package: str) -> None:
        binaries.add_kernels(*self._binaries(folder, package))
        self.runs_on = binaries.isa

    def _binaries(self, folder: Path, package: str) -> Iterator[ModuleType]:
        for precision in recipe.PRECISIONS:
            stem = f"{self.name}_{binaries.isa}_{precision}"
            path = folder / f"{stem}{sysconfig.get_config_var('EXT_SUFFIX')}"
            spec = importlib.util.spec_from_file_location(f"{package}.{stem}", path)
            assert spec and spec.loader
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
            yield module

    def read_measurements(self, folder: Path) -> None:
        saved = json.loads((folder / "measurements.json").read_text())
        self.measurements[:0] = map(Measurement.read, saved)

    def write_measurements(self, folder: Path, parameters: list[str]) -> None:
        from tfacts.defining.measure import measure

        op, labels = self.entry.variants[None].general, list(self.facts["forms"])
        found = measure(op, self.sources, self.runs_on, labels, parameters)
        (folder / "measurements.json").write_text(json.dumps(list(map(asdict, found))))


@once
def toolchain() -> str:
    """Any upgrade gives each formula a new name, so that nothing stale is ever loaded."""
    summed = hashlib.sha256(recipe.digest().encode())
    generator = sorted(Path(symbolic.__file__).parent.rglob("*.py"))
    for path in (
        *generator,
        *sorted(recipe.PACKAGE.glob("*.py")),
        *sorted(Path(__file__).parent.glob("*.py")),
    ):
        summed.update(path.read_bytes())
    return summed.hexdigest()


def digest(request: dict[str, Any]) -> str:
    return "f" + hashlib.sha256(json.dumps([toolchain(), request]).encode()).hexdigest()[:32]


def obtain(request: dict[str, Any], label: str) -> Build:
    """`label` is only for messages."""
    name = digest(request)
    with _building:
        if name not in _builds:
            _builds[name] = _from_cache(request, name, label)
        return _builds[name]


def adopt(build: Build) -> None:
    """Makes `obtain` answer with a build that came from elsewhere than the cache."""
    _builds.setdefault(build.name, build)


def has_kernels() -> bool:
    return not runtime.why_no_ops


def _from_cache(request: dict[str, Any], name: str, label: str) -> Build:
    parameters = [*request["inputs"][1:], *request["parameters"]]

    def derive(folder: Path) -> None:
        _say(f"deriving and checking {label!r}; later uses load it from {cache.root()}")
        children.derive(request, name, folder)
        Build(name, folder).write_measurements(folder, parameters)

    def make_kernels(folder: Path) -> None:
        compiler.check_present()
        _say(f"compiling {label!r} for {binaries.isa}")
        compiler.compile_into(folder, name, build.sources / "kernels.pxi", binaries.isa)
        build.add_kernels(folder, name)
        build.write_measurements(folder, parameters)

    build = Build(name, cache.folder(name, derive))
    build.read_measurements(build.sources)
    if has_kernels():
        try:
            abi = sysconfig.get_config_var("SOABI")
            folder = cache.folder(f"{name}-{binaries.isa}-{abi}", make_kernels)
            if build.runs_on == STANDARD:
                build.add_kernels(folder, name)
            build.read_measurements(folder)
        except (compiler.CompilerError, ImportError) as error:
            warn_once(str(error))
    return build


def warn_once(reason: str) -> None:
    if reason not in _warned:
        _warned.add(reason)
        message = f"tfacts runs your formulas on slower standard ops: {reason}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)


def _say(message: str) -> None:
    print(f"tfacts: {message}", file=sys.stderr, flush=True)
