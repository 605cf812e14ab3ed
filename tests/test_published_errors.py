"""The exhaustive results in `worst.json` are those of today's kernels."""

import numpy as np
import pytest

from benchmarks.accuracy import kernel_run
from tfacts.symbolic.verify import exhaustive
from tfacts.verifying import targets


def test_each_record_is_of_the_kernel_that_is_built():
    records = {name: r for name, r in exhaustive.records().items() if r["isa"] in targets.isas()}
    if not records:
        pytest.skip("this processor lacks the instruction set that was measured")
    stale = [
        name
        for name, record in records.items()
        if exhaustive.digest(kernel_run(name, record["isa"])) != record["digest"]
    ]
    assert not stale, f"measure {stale} again: python -m benchmarks.accuracy exhaustive NAME..."


@pytest.mark.parametrize("changed", [0, 1])
def test_one_ulp_over_a_short_stretch_changes_the_digest(changed):
    run = kernel_run("tanh")

    def nudged(x, order, out):
        run(x, order, out)
        out.view(np.uint32)[(x > 0.75) & (x < 0.751) & (order == changed)] += 1

    assert exhaustive.digest(run) == exhaustive.digest(run) != exhaustive.digest(nudged)
