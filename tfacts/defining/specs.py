"""Finds the activations that a Python file defines."""

import runpy
import sys
from pathlib import Path

from tfacts.defining.defined import Defined, observers


def load(path: str | Path) -> list[Defined]:
    """Runs the file as a module, so its `if __name__ == "__main__"` part stays out."""
    found: list[Defined] = []
    folder = str(Path(path).resolve().parent)
    observers.append(found.append)
    sys.path.insert(0, folder)
    try:
        runpy.run_path(str(path), run_name="tfacts_specs")
    finally:
        sys.path.remove(folder)
        observers.pop()
    if not found:
        raise ValueError(f"{path} does not call tfacts.define")
    return list({(defined.name, defined.build.name): defined for defined in found}.values())
