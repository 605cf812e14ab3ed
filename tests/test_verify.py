"""The verifier's own parts, and its command. `make verify` runs it on the whole catalog."""

import json
from xml.etree import ElementTree

import mpmath as mp
import numpy as np
import pytest
import sympy as sp

from tfacts import cli
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.spec import Formula, x
from tfacts.symbolic.verify import Result, Status, check_identities, contract, exhaustive
from tfacts.symbolic.verify.contract import FLOAT16, FLOAT32, FLOAT64, Expected
from tfacts.symbolic.verify.identities import equal
from tfacts.symbolic.verify.properties import discover
from tfacts.symbolic.verify.reference import evaluate
from tfacts.symbolic.verify.samples import Case
from tfacts.verifying import verification

FORMULAS = [formula for entry in CATALOG.values() for formula in entry.formulas]
ELEMENTWISE = [formula for formula in FORMULAS if formula.is_elementwise]


def test_every_identity_is_proved():
    found = [result for formula in FORMULAS for result in check_identities(formula)]
    assert [str(r) for r in found + verification.check_rules() if r.status != Status.PROVED] == []


def test_a_form_for_one_sign_of_x_is_proved_only_there():
    truth, tail = x / sp.sqrt(1 + 3 * x**2), -1 / sp.sqrt(3 + x**-2)
    for holds, status in ((x < -256, Status.PROVED), (x > 256, Status.FAILED)):
        assert (
            equal(sp.Piecewise((tail, holds), (truth, True)), truth, Formula("f", truth))[0]
            == status
        )


def test_every_function_makes_claims_and_keeps_to_the_contract():
    assert all(formula.claims for formula in FORMULAS)
    assert not any(formula.tolerance for formula in ELEMENTWISE)


def test_every_default_kernel_has_published_errors_within_the_contract():
    worst = exhaustive.published()
    assert worst.keys() == {f.name for f in ELEMENTWISE if f.at_defaults is None}
    for found in worst.values():
        assert found["value"]["error"] <= contract.NATIVE[0]
        assert found["1st derivative"]["error"] <= contract.NATIVE[1]


@pytest.mark.parametrize(
    ("form", "point", "exact"),
    [
        (sp.log(1 + sp.exp(x)), -300, lambda v: mp.log1p(mp.exp(v))),
        (1 + sp.erf(x), -25.5, lambda v: mp.erfc(-v)),
        (1 - sp.tanh(x) ** 2, 340.25, lambda v: mp.sech(v) ** 2),
        (x - sp.tanh(x), 2.0**-300, lambda v: v**3 / 3),
        (sp.exp(x), 700, mp.exp),
        (sp.exp(x), -1e6 / 1500, mp.exp),
        (sp.sin(x), 1e300, mp.sin),
        (
            sp.sinh(x) + sp.erfc(x) + sp.asinh(x),
            0.5,
            lambda v: mp.sinh(v) + mp.erfc(v) + mp.asinh(v),
        ),
        (x ** sp.Rational(1, 3), 5, mp.cbrt),
        (sp.sin(x) / x, 0, lambda v: 1),
        (x * sp.tanh(sp.exp(x)), 1e38, lambda v: v),
        (x * sp.exp(-sp.exp(-x)), -1e38, lambda v: 0),
        (x / (1 + sp.exp(-x)), -np.inf, lambda v: 0),
        (sp.log(x), np.inf, lambda v: mp.inf),
    ],
)
def test_the_reference_survives_cancellation_and_extremes(form, point, exact):
    with mp.workprec(200):
        got, wanted = evaluate([form], point)[0], exact(mp.mpf(point))
        assert got == wanted or abs(got - wanted) < abs(wanted) * 1e-21 + mp.ldexp(1, -1080)


@pytest.mark.parametrize(("form", "point"), [(sp.log(x), -1), (1 / x, 0), (sp.sin(x), np.inf)])
def test_the_reference_is_nan_where_there_is_no_value(form, point):
    assert mp.isnan(evaluate([form], point)[0])


@pytest.mark.parametrize(
    ("dtype", "exact", "got", "error"),
    [
        (FLOAT32, 1.5, 1.5 + 3 * 2.0**-23, 3),
        (FLOAT32, 2.0**-101, 0, 0),
        (FLOAT32, 2.0**-100, 0, 2**23),
        (FLOAT32, 0, 2.0**-99, 2**50),
        (FLOAT16, 3 * 2.0**-24, 0, 3),
        (FLOAT32, 1e39, np.inf, 0),
        (FLOAT32, 1e30, np.nan, np.inf),
        (FLOAT64, np.inf, 1.7e308, np.inf),
        (FLOAT64, np.nan, 0, np.inf),
    ],
)
def test_how_errors_count(dtype, exact, got, error):
    assert Expected(np.array([exact], float)).errors(np.array([got], dtype), dtype)[0] == error


def test_the_floor_near_roots_applies_only_there():
    case = Case(CATALOG["gelu"].variants[False], FLOAT32)
    assert case.roots(0).points.size == 0
    np.testing.assert_allclose(case.roots(2).points, [-(2**0.5), 2**0.5])
    assert (case.roots(2).magnitudes(np.array([0, 0.9, 0.92, 1.9, 1.92])) > 0).tolist() == [
        0,
        0,
        1,
        1,
        0,
    ]
    assert Case(CATALOG["hard_shrink"].formula.at_defaults, FLOAT32).roots(0).points.size == 0


@pytest.mark.parametrize("dtype", [FLOAT32, FLOAT64])
def test_samples_reach_every_binade(dtype):
    inputs, facts = Case(CATALOG["tanh"].formula, dtype).landmarks(), np.finfo(dtype)
    powers = set(np.frexp(inputs[np.isfinite(inputs)])[1] - 1)
    assert powers >= set(range(facts.minexp - facts.nmant + 1, facts.maxexp))


def test_properties_are_found_without_claims():
    found = {result.claim for result in discover(Formula("f", x / sp.sqrt(1 + x**2)))}
    assert {"ranges from -1 to 1", "never decreases", "is odd", "saturates on both sides"} <= found
    assert not {"is even", "never increases"} & found


@pytest.mark.parametrize("form", [x * sp.cos(x), sp.sin(x), x**3], ids=str)
def test_no_bound_is_found_where_none_is_known(form):
    found = " ".join(result.claim for result in discover(Formula("f", form)))
    assert "is odd" in found and "largest slope" not in found and "nan" not in found


def test_the_command_reports_to_people_and_to_ci(tmp_path, capsys, native_calls):
    junit = tmp_path / "reports" / "verify.xml"
    with native_calls():
        assert cli.main(["verify", "hard_swish", "--json", "--junit", str(junit)]) == 0
    output = capsys.readouterr()
    report = json.loads(output.out)
    assert report["passed"] and "hard_silu" in output.err and "0 failed" in output.err
    measured = [result for result in report["results"] if result["group"] == "accuracy"]
    assert {result["status"] for result in measured} == {"checked numerically"}
    assert {result.get("dtype") for result in measured} >= {d.name for d in contract.DTYPES}
    assert {result.get("target") for result in measured} >= {"avx2", "XLA"} or "neon" in output.out
    assert len(ElementTree.parse(junit).findall("testcase")) == len(report["results"])


def test_a_failure_is_named_and_sets_the_exit_status(tmp_path, capsys, monkeypatch):
    failure = Result("tanh", "property", "is even", Status.FAILED, "at x = 1")
    monkeypatch.setattr(verification, "jobs", lambda *_: [("tanh", lambda: [failure])])
    assert cli.main(["verify", "--junit", str(tmp_path / "out.xml")]) == 1
    assert "FAILED tanh: is even\n    at x = 1" in capsys.readouterr().out
    assert ElementTree.parse(tmp_path / "out.xml").find("*/failure").get("message") == "at x = 1"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["tahn"], "no function is named 'tahn'"),
        (["--jobs", "0"], "at least 1"),
        (["softmax", "--exhaustive"], "softmax is a function of a row"),
    ],
)
def test_bad_arguments(arguments, complaint, capsys):
    assert cli.main(["verify", *arguments]) == 2
    assert complaint in capsys.readouterr().err
