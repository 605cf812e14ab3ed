"""`tfacts run` runs a script as Python would, with the switch on."""

import json
import runpy
import sys

import pytest

import tfacts
from tfacts.cli import main

SCRIPT = """
import json, sys
import keras, numpy as np, tfacts
import neighbour

model = keras.Sequential([keras.Input((64,)), keras.layers.Activation("mish")])
before = tfacts.info().native_calls
model.predict_on_batch(np.ones((64, 64), "float32"))
print(json.dumps([__name__, sys.argv[1:], tfacts.info().native_calls > before]))
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Undoes what the command does to its process."""
    (tmp_path / "train.py").write_text(SCRIPT)
    (tmp_path / "neighbour.py").touch()
    monkeypatch.setattr(sys, "argv", list(sys.argv))
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    with tfacts.disable():
        yield tmp_path
    sys.modules.pop("neighbour", None)


def test_python_alone_runs_no_kernel(folder, monkeypatch, capsys):
    monkeypatch.syspath_prepend(folder)
    runpy.run_path(str(folder / "train.py"))
    assert json.loads(capsys.readouterr().out)[2] is False


@pytest.mark.parametrize("given", [["--epochs", "3"], ["-m", "x", "-h"], ["--", "a b", "--"], []])
def test_a_script_gets_its_arguments_and_its_neighbours(folder, capsys, given):
    assert main(["run", str(folder / "train.py"), *given]) == 0
    assert json.loads(capsys.readouterr().out) == ["__main__", given, True]


def test_a_module_is_found_in_the_working_folder(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    assert main(["run", "-m", "train", "--epochs", "3"]) == 0
    assert json.loads(capsys.readouterr().out) == ["__main__", ["--epochs", "3"], True]


def test_an_exception_is_the_scripts_own(folder):
    (folder / "fails.py").write_text("raise KeyError('mine')")
    with pytest.raises(KeyError, match="mine"):
        main(["run", str(folder / "fails.py")])


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ([], "name a script"),
        (["-m"], "name a script"),
        (["absent.py"], "no such file: absent.py"),
        (["-m", "absent"], "no such module: absent"),
    ],
)
def test_nothing_to_run(folder, capsys, given, reason):
    assert main(["run", *given]) == 2
    assert reason in capsys.readouterr().err


def test_a_script_may_still_configure_tensorflow_and_set_the_exit_status(tmp_path, run_python):
    script = tmp_path / "exits.py"
    script.write_text(
        "import sys, tensorflow as tf\n"
        "tf.config.threading.set_inter_op_parallelism_threads(1)\n"  # fails once an op has run
        "sys.exit(7)"
    )
    done = run_python("import tfacts.__main__", "run", script, check=False)
    assert done.returncode == 7, done.stderr
