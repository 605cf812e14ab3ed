"""The README's code runs, and so does the demo that it starts with."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)


def test_the_python_blocks_run_on_native_kernels(run_python):
    ending = "assert tfacts.info().native_calls > 0"
    run_python("\n".join([*blocks("python"), ending]))


def test_the_commands_run_or_are_targets(run_python):
    commands = [line.partition("#")[0].split() for b in blocks("sh") for line in b.splitlines()]
    targets = re.findall(r"^([\w ]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert {words[1] for words in commands if words[0] == "make"} <= set(" ".join(targets).split())
    ours = [words[1:] for words in commands if words[0] == "tfacts"]
    assert ours
    for arguments in ours:
        run_python("import tfacts.__main__", *arguments)


def test_the_demo_learns_the_digits_on_native_kernels(run_python):
    printed = run_python(ROOT / "examples" / "digits.py").stdout
    assert float(re.search(r"accuracy: +([\d.]+)%", printed)[1]) >= 97
    assert int(re.search(r"native calls: +(\d+)", printed)[1]) > 1000
