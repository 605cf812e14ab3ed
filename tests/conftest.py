"""Fixtures that every test file may use."""

import contextlib
import os
import subprocess
import sys
import textwrap

import pytest

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps what `tfacts.define` builds out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TFACTS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def native_calls():
    """`with native_calls():` fails unless a kernel ran; `native_calls(n)` wants exactly n."""
    import tfacts

    @contextlib.contextmanager
    def expect(count=None):
        before = tfacts.info().native_calls
        yield
        ran = tfacts.info().native_calls - before
        assert ran > 0 if count is None else ran == count, f"{ran} native calls; {tfacts.info()}"

    return expect


@pytest.fixture(scope="session")
def run_python():
    """`run_python(source, *argv, NAME="value")` runs text or a Path in a new process.

    It gives the finished process. Unless `check=False`, the script must succeed.
    """

    def run(source, *argv, check=True, timeout=600, **variables):
        script = ["-c", textwrap.dedent(source)] if isinstance(source, str) else [source]
        process = subprocess.run(
            [sys.executable, *script, *map(str, argv)],
            env=os.environ | {name: str(value) for name, value in variables.items()},
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert not check or process.returncode == 0, process.stdout + process.stderr
        return process

    return run
