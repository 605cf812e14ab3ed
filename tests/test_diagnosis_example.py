import re
import runpy
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "diagnosis.py"


def test_each_problem_is_found_and_cured(capsys):
    runpy.run_path(str(EXAMPLE))["main"](["--quick"])
    runs = re.findall(r"== (\w+), (\w+): .*? Accuracy (\d+)%\n([^=]*)", capsys.readouterr().out)
    assert len(runs) == 8
    for (problem, _, before, report), (_, _, after, cured) in zip(
        runs[::2], runs[1::2], strict=True
    ):
        assert f"\n{problem}:\n" in report
        assert cured.startswith("No problem found")
        assert int(after) > int(before) + 25
