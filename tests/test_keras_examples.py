"""The examples of `accelerate` and of a physics-informed network, in their quick modes."""

import re
import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def output_of(monkeypatch, capsys, native_calls):
    def run(name):
        monkeypatch.setattr("sys.argv", [name, "--quick"])
        with native_calls():
            runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out

    return run


def test_accelerate(output_of):
    output = output_of("accelerate.py")
    assert "hard_silu (19)" in output
    assert re.findall(r"(\w+) +\d+ ms a step", output) == ["Keras", "tfacts"]


def test_physics_informed(output_of):
    error = re.search(r"Largest error .*: (\S+)", output_of("physics_informed.py"))[1]
    assert float(error) < 1e-3
