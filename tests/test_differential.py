"""Random graphs mean the same with the plugin on and off."""

import json
from pathlib import Path

EXERCISED = [
    *("TfactsForward", "TfactsBackward", "values", "errors"),
    *("affine", "factored", "added", "summed", "from_value", "fewer _FusedMatMul"),
]


def test_values_side_effects_and_errors_agree(run_python):
    # In seed 2010, a branch adds its input to a gradient twice, which is rare and easy to break.
    process = run_python(Path(__file__).with_name("differential.py"), 1900, 200)
    seen = json.loads(process.stdout.splitlines()[-1])
    assert seen["graphs"] == 200 and seen["graphs with a kernel"] >= 195
    assert [name for name in EXERCISED if not seen.get(name)] == []
