"""The benchmark's exit status, from saved results. Nothing is timed."""

import json
import runpy
import sys
from pathlib import Path

import pytest


def test_a_miss_is_named_and_fails_the_run(tmp_path, monkeypatch, capsys):
    rows = [
        {"title": "met", "target": 2, "limit": 1, "cells": {"a": 1.5, "b": 4}},
        {"title": "no target", "cells": {"a": 0.1}},
        {"title": "low mean", "target": 2, "cells": {"a": 1.9}},
        {"title": "one slow cell", "target": 2, "limit": 1, "cells": {"a": 0.9, "b": 9}},
        {"title": "high cost", "limit": 1, "is_cost": True, "cells": {"a": 1.1}},
    ]
    results = tmp_path / "build" / "benchmarks" / "eager.json"
    results.parent.mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path(__file__).parents[1])])
    monkeypatch.setattr(sys, "argv", ["benchmarks", "--report", "eager"])
    results.write_text(json.dumps(rows[:2]))
    runpy.run_module("benchmarks", run_name="__main__")
    assert "| pass |" in capsys.readouterr().out
    results.write_text(json.dumps(rows))
    with pytest.raises(SystemExit, match="3 of 4 targets were missed: low mean; one slow cell; hi"):
        runpy.run_module("benchmarks", run_name="__main__")
