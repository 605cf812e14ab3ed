"""The reference tries a second spelling, and says so if that does not decide either."""

import mpmath as mp
import numpy as np
import sympy as sp

from tfacts.symbolic.derive.derivatives import Forms, Settled
from tfacts.symbolic.language.spec import x
from tfacts.symbolic.verify import Status
from tfacts.symbolic.verify.compiled import Target, _Trial
from tfacts.symbolic.verify.contract import FLOAT64
from tfacts.symbolic.verify.reference import UNDECIDED, evaluate
from tfacts.symbolic.verify.samples import Case

# Past a few thousand, no precision resolves the difference of these two equal terms.
HOPELESS = x + sp.cosh(x) ** 2 - sp.sinh(x) ** 2


def test_it_decides_where_an_inner_exponential_is_huge():
    telu = x * sp.tanh(sp.exp(x))
    derivatives = [telu.diff(x, order) for order in (1, 2, 3)]
    for point in (65504.0, 3.4e38, 1e308):
        slope, *others = evaluate(derivatives, point)
        assert abs(slope - 1) < 1e-20
        assert all(abs(other) < 1e-300 for other in others)


def test_undecided_is_not_undefined():
    assert evaluate([HOPELESS], 1e6)[0] is UNDECIDED
    for form, point in ((sp.log(x), -1), (sp.sqrt(x), -1), (1 / x, 0)):
        (found,) = evaluate([form], point)
        assert mp.isnan(found)
        assert found is not UNDECIDED


def test_an_undecided_input_is_reported_and_fails_no_code():
    forms = Forms((x + 1, sp.S.One, sp.S.Zero, sp.S.Zero), {})
    trial = _Trial(Case(Settled("f", HOPELESS, forms=forms), FLOAT64), np.array([2.0, 1e6]))
    right = Target("right", True, lambda inputs, _: {0: inputs + 1})
    wrong = Target("wrong", True, lambda inputs, _: {0: inputs + 1 + (inputs == 2)})
    undecided, passed, failed = trial.run([right, wrong], True)
    assert undecided.status is Status.UNDECIDED
    assert "x = 1000000.0" in undecided.detail
    assert (passed.status, failed.status) == (Status.NUMERICAL, Status.FAILED)
