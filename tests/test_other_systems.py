"""Systems without kernels, as far as Linux can imitate them: no compiler, and names hidden."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import tfacts
from tfacts.defining import children, worker

ROOT = Path(__file__).parents[1]

# As `sitecustomize`, it reaches the process that derives a formula too.
_HIDE_UNIX = """
import os, signal, sys
sys.modules["resource"] = None
del signal.SIGXCPU, signal.SIGKILL, os.sched_setaffinity, os.killpg
"""

_USE_TFACTS = """
import math, sys, warnings
import keras, numpy as np
platform, sys.platform = sys.platform, "darwin"
with warnings.catch_warnings(action="error", category=RuntimeWarning):
    import tfacts
sys.platform = platform
assert tfacts.__file__.startswith(sys.argv[1])
assert tfacts.info().graph_plugin.startswith("off: kernels are only for Linux")

own = tfacts.define("2x + 1")
assert own([2.0]) == 5 and own.report.runs_on == "standard ops"
assert abs(tfacts.kernels.tanh(np.ones(1))[0] - math.tanh(1)) < 1e-15
keras.utils.set_random_seed(0)
model = keras.Sequential([keras.layers.Dense(4), tfacts.layers.PReLU(), keras.layers.Dense(1, own)])
model.compile("sgd", "mse", jit_compile=False)
x = np.linspace(-1, 1, 32).reshape(16, 2)
losses = [float(model.train_on_batch(x, x[:, 0])) for _ in range(5)]
assert losses[-1] < losses[0] and tfacts.info().native_calls == 0
"""


@pytest.fixture
def without_unix(tmp_path):
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden" / "sitecustomize.py").write_text(_HIDE_UNIX)
    return tmp_path / "hidden"


def build(folder, monkeypatch, compiler):
    """The package as an install lays it out, from a copy of the source."""
    if not (ROOT / "symbolic").is_dir():
        pytest.skip("these tests lie apart from the source")
    source, leave = folder / "source", shutil.ignore_patterns("*.so", "__pycache__")
    for name in "tfacts", "symbolic":
        shutil.copytree(ROOT / name, source / name, symlinks=True, ignore=leave)
    (source / "tfacts/symbolic").unlink(missing_ok=True)
    (source / "tfacts/symbolic").write_text("../symbolic")  # as Git checks a link out on Windows
    for name in "setup.py", "pyproject.toml", "MANIFEST.in", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    monkeypatch.setenv("CC", compiler)
    command = [sys.executable, "setup.py", "--quiet", "build", "--build-lib", folder / "site"]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert not list(folder.rglob("*.so"))
    return done.stderr


def test_it_installs_with_no_compiler_and_trains_without_unix_names(
    tmp_path, without_unix, monkeypatch, run_python
):
    build(tmp_path, monkeypatch, "no-such-compiler")
    site = tmp_path / "site"
    run_python(_USE_TFACTS, site, PYTHONPATH=f"{site}:{without_unix}", PYTHONSAFEPATH=1)


@pytest.mark.skipif(tfacts.info().isa == "none", reason="native code is off")
def test_it_installs_where_the_affinity_calls_are_missing(tmp_path, monkeypatch):
    header = tmp_path / "hide.h"
    header.write_text("#include <Python.h>\n#include <sched.h>\n#define sched_getcpu is_hidden\n")
    said = build(tmp_path, monkeypatch, f"{sysconfig.get_config_var('CC')} -include {header}")
    assert "is_hidden" in said and "tfacts will run on standard ops" in said


def test_symbolic_work_has_a_limit_without_the_resource_module(tmp_path, without_unix, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(without_unix))
    monkeypatch.setattr(worker, "PROCESSOR_SECONDS", 1)
    monkeypatch.setattr(children, "_WAIT_PER_PROCESSOR_SECOND", 600)
    request = tfacts.defining.request.request("mish(gelu(mish(x) * sin(x)))", None, None, ())
    with pytest.raises(tfacts.FormulaError, match="over 1 s of symbolic work"):
        children.derive(request, "slow", tmp_path)
