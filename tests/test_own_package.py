"""The cache of built formulas, and the commands that take a file of them."""

import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import mpmath as mp
import pytest

import tfacts
from tfacts import cli
from tfacts.defining import build, cache, children, worker

SERF = "x * erf(log(1 + exp(x)))"
SERF_AT_ONE = float(mp.erf(mp.log1p(mp.e)))


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TFACTS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fill(folder):
    (folder / "code").write_text("whole")


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / "code").write_text("who"),
        lambda entry: (entry / "code").unlink(),
        lambda entry: (entry / "checksum").write_bytes(b"\xff"),
        lambda entry: (entry / "more").mkdir(),
    ],
)
def test_a_corrupt_entry_is_built_again(empty_cache, damage):
    damage(cache.folder("entry", fill))
    entry = cache.folder("entry", fill)
    assert sorted(path.name for path in entry.iterdir()) == ["checksum", "code"]
    assert (entry / "code").read_text() == "whole"
    assert cache.folder("entry", lambda _: pytest.fail("a sound entry was rebuilt")) == entry


def start_builder(body):
    """A process that builds the entry, with the cache's module alone."""
    script = (
        f"import runpy, time\ndef fill(folder): {body}\n"
        f"print((runpy.run_path({cache.__file__!r})['folder']('entry', fill) / 'code').read_text())"
    )
    return subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE, text=True)


def test_concurrent_processes_build_once(empty_cache):
    body = "print('built'); time.sleep(0.5); (folder / 'code').write_text('whole')"
    said = [process.communicate()[0].split() for process in [start_builder(body) for _ in range(4)]]
    assert sorted(said) == [["built", "whole"], *[["whole"]] * 3]


def test_a_kill_during_a_build_leaves_nothing_in_the_way(empty_cache):
    with start_builder("(folder / 'code').write_text('half'); print(); time.sleep(60)") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGKILL)
    assert (cache.folder("entry", fill) / "code").read_text() == "whole"
    assert not list(empty_cache.glob("*partial*"))


def test_a_cache_that_cannot_be_written_gives_way_to_a_private_folder(empty_cache):
    empty_cache.write_text("a file is in the way")
    with pytest.warns(RuntimeWarning, match="set TFACTS_CACHE") as caught:
        entry = cache.folder("blocked", fill)
        assert cache.folder("blocked", lambda _: pytest.fail("it was built twice")) == entry
    assert len(caught) == 1
    assert (entry / "code").read_text() == "whole"
    assert entry.parent.stat().st_mode & 0o077 == 0


def test_the_temporary_folder_goes_with_its_process(empty_cache, tmp_path, monkeypatch):
    empty_cache.write_text("a file is in the way")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    process = start_builder("print(folder); (folder / 'code').write_text('whole')")
    place, code = process.communicate()[0].split()
    assert place.startswith(f"{tmp_path}/tfacts-") and code == "whole"
    assert list(tmp_path.iterdir()) == [empty_cache]


def fill_in_a_child(folder):
    script = "import pathlib, sys; pathlib.Path(sys.argv[1], 'code').write_text('whole')"
    children.run(["-c", script, str(folder)], 60).check_returncode()


@pytest.mark.parametrize("write", [fill, fill_in_a_child])
def test_a_cache_that_fills_up_during_a_build(empty_cache, write):
    def fill_the_disk(folder):
        if folder.is_relative_to(empty_cache):
            (folder / "code").symlink_to("/dev/full")
        write(folder)

    with pytest.warns(RuntimeWarning, match="No space left"):
        entry = cache.folder(write.__name__, fill_the_disk)
    assert (entry / "code").read_text() == "whole"
    assert not list(empty_cache.glob("*partial*"))


def test_with_no_room_anywhere_the_error_names_the_remedy(empty_cache):
    def fill_every_disk(folder):
        (folder / "code").symlink_to("/dev/full")
        fill(folder)

    with pytest.raises(OSError, match=r"No space left.*set TFACTS_CACHE"):
        cache.folder("nowhere", fill_every_disk)


def test_an_upgrade_changes_every_name(monkeypatch):
    before = build.digest({"formula": "x"})
    monkeypatch.setattr(build.recipe, "digest", lambda: "other native source")
    monkeypatch.setattr(build, "toolchain", build.toolchain.__wrapped__)
    assert build.digest({"formula": "x"}) != before


def test_symbolic_work_has_a_limit(empty_cache, monkeypatch):
    monkeypatch.setattr(worker, "PROCESSOR_SECONDS", 1)
    with pytest.raises(tfacts.FormulaError, match="over 1 s of symbolic work"):
        tfacts.define("mish(gelu(mish(x) * sin(x))) / (2 + cos(x))")


def test_without_a_compiler_it_says_so_once_and_compiles_when_there_is_one(
    empty_cache, monkeypatch, native_calls
):
    monkeypatch.setattr(build, "_warned", set())
    with monkeypatch.context() as patch, pytest.warns(RuntimeWarning) as caught:
        patch.setenv("CC", "no-such-compiler")
        patch.setattr(build, "_builds", {})
        with ThreadPoolExecutor(2) as pool:
            double, triple = pool.map(tfacts.define, ["2x + 1", "3x + 1"])
    assert [str(w.message) for w in caught if "tfacts" in str(w.message)] == [
        "tfacts runs your formulas on slower standard ops: "
        "there is no C compiler (no-such-compiler)"
    ]
    with native_calls(0):
        assert (double([2.0]), triple([2.0])) == (5, 7)
    assert double.report.runs_on == "standard ops"
    with native_calls():
        assert tfacts.define("2x + 1")([2.0]) == 5


@pytest.fixture
def specs(tmp_path):
    path = tmp_path / "my_specs.py"
    path.write_text(f"import tfacts\ntfacts.define({SERF!r}, name='serf')\n")
    return path


def test_verify_checks_a_file_against_its_tolerance(specs, capsys):
    specs.write_text(specs.read_text() + f"tfacts.define({SERF!r}, name='strict', tolerance=0)")
    assert cli.main(["verify", str(specs), "--jobs", "1"]) == 1
    failures = [line for line in capsys.readouterr().out.split("\n") if line.startswith("FAILED")]
    assert failures and all(line.startswith("FAILED strict") for line in failures)


def test_a_generated_package_runs_native_without_a_compiler(specs, tmp_path, run_python):
    project = tmp_path / "my_acts"
    for _ in range(2):
        assert cli.main(["generate", str(specs), "--out", str(project)]) == 0
    wheel = ["-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([sys.executable, *wheel, "-w", tmp_path, project], check=True)
    zipfile.ZipFile(next(tmp_path.glob("my_acts-*.whl"))).extractall(tmp_path / "site")
    script = f"""
        import sys
        sys.path.insert(0, sys.argv[1])
        import keras, tfacts
        from my_acts import serf
        loaded = keras.activations.deserialize(keras.activations.serialize(serf))
        assert abs(loaded([1.0]) - {SERF_AT_ONE}) < 3e-7
        assert tfacts.info().native_calls == 1 and serf.report.worst().ulp < 16
    """
    run_python(script, tmp_path / "site", CC="no-such-compiler", TFACTS_CACHE=tmp_path / "unused")
    assert not (tmp_path / "unused").exists()


def test_generate_leaves_other_folders_alone(specs, tmp_path, capsys):
    assert cli.main(["generate", str(specs), "--out", str(tmp_path)]) == 2
    assert "holds other files" in capsys.readouterr().err
    assert cli.main(["generate", str(specs)]) == 2
    assert specs.exists()
