"""The kernels' spellings of the primitives, and of the slopes of SiLU and mish, are proved."""

import pytest
import sympy as sp

from tfacts.symbolic.lower import lowering
from tfacts.symbolic.verify import Status
from tfacts.symbolic.verify.lowering_proofs import RULES, check_lowerings


def test_every_rule_is_proved():
    assert {result.status for result in check_lowerings()} == {Status.PROVED}


@pytest.mark.parametrize(("name", "old", "new"), [("mish", 6, 5), ("SiLU", 2, 3)])
def test_a_wrong_coefficient_in_a_slope_is_caught(name, old, new):
    rule = f"the slope of {name}"
    whole = lowering.lower(RULES[rule])
    assert whole.func == lowering.where  # it is one fraction, not two terms
    results = check_lowerings({rule: whole.xreplace({sp.S(old): sp.S(new)})})
    assert [r.claim for r in results if r.failed] == [f"the kernel's spelling of {rule}"]
