"""What one `.keras` file may make its reader build."""

import json
import subprocess
import time
import zipfile
from pathlib import Path

import keras
import pytest

import tfacts
from tfacts.defining import allowance, build, children

pytestmark = pytest.mark.each_keras


@pytest.fixture(autouse=True)
def standard_ops(monkeypatch):
    monkeypatch.setattr(build, "has_kernels", lambda: False)
    monkeypatch.setattr(build, "_builds", {})


def file_of(formulas, folder):
    """A model of these formulas in turn, which no process has built."""
    layers = [keras.layers.Activation("linear") for _ in formulas]
    keras.Sequential([keras.Input((1,)), *layers]).save(folder / "plain.keras")
    with (
        zipfile.ZipFile(folder / "plain.keras") as plain,
        zipfile.ZipFile(folder / "model.keras", "w") as edited,
    ):
        config = json.loads(plain.read("config.json"))
        for layer, formula in zip(config["config"]["layers"][1:], formulas, strict=True):
            layer["config"]["activation"] = {
                "module": "tfacts.defining.defined",
                "class_name": "Defined",
                "registered_name": "tfacts>Defined",
                "config": {"formula": formula, "parameters": []},
            }
        for name in plain.namelist():
            edited.writestr(name, json.dumps(config) if name == "config.json" else plain.read(name))
    return folder / "model.keras"


def test_the_manual_states_the_limits():
    manual = " ".join((Path(__file__).parents[1] / "docs/your-own-formula.md").read_text().split())
    assert f"at most {allowance.MOST_FORMULAS} formulas" in manual
    assert f"at most {allowance.MOST_SECONDS} s" in manual


def test_each_load_may_build_only_so_many_formulas(tmp_path, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_FORMULAS", 1)
    path = file_of(["x + 17", "x + 17", "19 x"], tmp_path)
    with pytest.raises((TypeError, ValueError), match="more than 1 new formulas"):
        keras.saving.load_model(path)
    assert len(build._builds) == 1
    assert keras.saving.load_model(path)(keras.ops.ones((1, 1))) == 19 * (1 + 17 + 17)


def test_a_load_stops_in_the_middle_of_a_formula_when_its_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_SECONDS", 0.3)
    with pytest.raises((TypeError, ValueError), match=r"more than 0\.3 s"):
        keras.saving.load_model(file_of(["mish(gelu(x) * sin(x))"], tmp_path))
    assert not build._builds


def test_time_adds_up_over_a_files_formulas_and_nowhere_else(tmp_path, monkeypatch):
    def define_slowly(**_):
        now[0] += 0.4 * allowance.MOST_SECONDS
        return keras.activations.relu

    now = [0.0]
    monkeypatch.setattr(allowance, "monotonic", lambda: now[0])
    monkeypatch.setattr(tfacts.defining.defined, "define", define_slowly)
    with pytest.raises((TypeError, ValueError), match="s to build its formulas"):
        keras.saving.load_model(file_of(["x"] * 4, tmp_path))
    assert now[0] == pytest.approx(1.2 * allowance.MOST_SECONDS)
    assert len(keras.saving.load_model(file_of(["x"] * 2, tmp_path)).layers) == 2
    assert allowance.seconds_left() == float("inf")


def test_a_child_that_is_stopped_takes_its_own_children_along(tmp_path):
    script = "import subprocess; print(subprocess.Popen(['sleep', '300']).pid)"
    with pytest.raises(subprocess.TimeoutExpired) as stopped:
        children.run(["-c", script], 2)  # `sleep` holds the output open
    status = Path(f"/proc/{int(stopped.value.output)}/status")
    for _ in range(100):
        try:
            if "zombie" in status.read_text():
                return
        except OSError:
            return
        time.sleep(0.1)
    pytest.fail("the child's child is still running")
