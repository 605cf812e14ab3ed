"""One file of results for each formula and pass, so that a run can resume."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path("build/benchmarks/published")


def load(stage: str, name: str) -> dict[str, Any]:
    """Empty if it has not been measured."""
    path = FOLDER / stage / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {}


def save(stage: str, name: str, found: dict[str, Any]) -> None:
    (FOLDER / stage).mkdir(parents=True, exist_ok=True)
    partial = FOLDER / stage / f"{name}.partial"
    partial.write_text(json.dumps(found, indent=1))
    partial.replace(partial.with_suffix(".json"))
