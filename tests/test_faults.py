"""Plants faults, each of which verification must catch, with a message that shows it."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import sympy as sp

from tfacts import kernels
from tfacts.core import binaries
from tfacts.symbolic import generate
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.catalog.smooth import GELU_TANH
from tfacts.symbolic.derive.rules import Rule, u
from tfacts.symbolic.language import claims
from tfacts.symbolic.language.primitives import sigmoid, softplus
from tfacts.symbolic.language.spec import Formula, real, upstream, x
from tfacts.symbolic.language.statistics import total
from tfacts.symbolic.lower.passes import Goal, Program
from tfacts.symbolic.verify import Status, check_symbolic, identities, results
from tfacts.symbolic.verify.compiled import Target, check_compiled
from tfacts.symbolic.verify.compiled_rows import RowTarget, check_compiled_rows
from tfacts.symbolic.verify.contract import FLOAT16, FLOAT32, FLOAT64
from tfacts.symbolic.verify.exhaustive import check_every_float32
from tfacts.symbolic.verify.pass_proofs import check_passes
from tfacts.symbolic.verify.properties import check_claims
from tfacts.verifying import verification

alpha = real("alpha")


def spec(name, choice=None):
    return CATALOG[name].variants[choice]


def only_failure(found):
    (failure,) = (result for result in found if result.failed)
    return str(failure)


def offering(formula, which, form):
    return only_failure(identities.check_forms(replace(formula, stable={which: form})))


def measured(formula, order, function, dtype=FLOAT32):
    target = Target("a fake", True, lambda inputs, _: {order: function(inputs)})
    with np.errstate(all="ignore"):
        return check_compiled(formula, [target], [dtype], thorough=False)


def test_a_wrong_sign_in_a_stable_form():
    message = offering(spec("log_sigmoid"), 0, -softplus(x))
    assert "log_sigmoid: the value" in message
    assert "at x = 1 it is -1.313261687" in message and "not -0.313261687" in message


def test_a_coefficient_off_in_its_sixth_digit():
    inner = sp.sqrt(8 / sp.pi) * (x + sp.Rational("0.0447151") * x**3)
    assert "at x = 1 it is 0.84119" in offering(spec("gelu", True), 0, x * sigmoid(inner))


def test_a_compiled_coefficient_off_in_its_sixth_digit():
    def gelu(inputs):
        wide = np.maximum(inputs.astype(float), -30)
        inner = np.sqrt(8 / np.pi) * (wide + 0.0447151 * wide**3)
        return (wide / (1 + np.exp(-inner))).astype(np.float32)

    message = only_failure(measured(Formula("gelu_tanh", GELU_TANH), 0, gelu))
    assert "within 4 ULP" in message and "ULP at x = -9." in message


def test_a_kink_on_the_wrong_side():
    slope = sp.Piecewise((1, x >= 0), (alpha, True))
    assert "at x = 0, alpha = 0.25 it is 1.0, not 0.25" in offering(spec("prelu"), 1, slope)


def test_a_compiled_kink_on_the_wrong_side():
    def slope(inputs):
        return np.where(inputs == 6, np.float32(1), kernels.relu6(inputs, order=1))

    assert "x = 6.0: 1.0 for 0.0" in only_failure(measured(spec("relu6"), 1, slope))


def test_prelu_as_a_maximum():
    assert "x = 1, alpha = 3 it is 3.0, not 1.0" in offering(spec("prelu"), 0, sp.Max(alpha * x, x))


def test_prelu_as_a_maximum_is_proved_where_it_is_right():
    prelu = spec("prelu")
    gentle = (replace(prelu.parameters[0], max=1),)
    found = identities.check_forms(
        replace(prelu, parameters=gentle, stable={0: sp.Max(alpha * x, x)})
    )
    assert {result.status for result in found} == {Status.PROVED}


def test_softmax_without_its_exponentials():
    softmax = spec("softmax")
    plain = Formula("softmax", x / total(x), claims=softmax.claims)
    assert "not shown to equal" in str(check_passes(softmax, Program(plain))[0])
    assert "ignores a shift" in only_failure(check_symbolic(plain))


def test_a_softmax_gradient_from_the_diagonal_alone():
    program = Program(spec("softmax"))
    last = program.passes[Goal.VJP_FROM_VALUE][-1]
    last.per_element[program.gradients[x]] = upstream * x * (1 - x)
    assert "from the value: failed" in only_failure(check_passes(spec("softmax"), program))


def test_a_compiled_softmax_that_does_not_shift():
    def naive(scores, _):
        with np.errstate(all="ignore"):
            return [np.exp(scores) / np.exp(scores).sum(1, keepdims=True)]

    found = check_compiled_rows(spec("softmax"), [RowTarget("a fake", True, naive)], [FLOAT32])
    assert "inf ULP" in only_failure(found)


@pytest.mark.parametrize(
    ("name", "claim", "counterexample"),
    [
        ("silu", claims.Monotonic(), "-0.278464543 at x = -1.27846454"),
        ("hard_silu", claims.Monotonic(), "-0.375 at x = -1.5"),
        ("tanh", claims.Monotonic(increasing=False), "from -1 at x = -inf to 1 at x = inf"),
        ("mish", claims.Within(0, sp.oo), "least value is -0.3088"),
        ("sigmoid", claims.Range(0, 2), "greatest value is 1 at x = inf"),
        ("elu", claims.Limits(0, sp.oo), "tends to -1 at x = -inf"),
        ("sigmoid", claims.Odd(), "at x = 1 it is 0.73"),
        ("tanh", claims.Even(), "at x = 1 it is 0.76"),
        ("elu", claims.Smooth(2), "derivative 2 jumps from 1 to 0 at x = 0"),
        ("hard_shrink", claims.Smooth(0), "the value jumps from -0.5 to 0 at x = -0.5"),
        ("silu", claims.LargestSlope(1), "1.09983932 at x = 2.399"),
        ("softplus", claims.Saturates(), "slope tends to 1 at x = inf"),
        ("tanh", claims.Saturates(right=False), "slope tends to 0 at x = inf"),
        ("elu", claims.SelfNormalising(), "the mean is 0.1605"),
    ],
)
def test_a_false_claim(name, claim, counterexample):
    assert counterexample in only_failure(check_claims(replace(spec(name), claims=(claim,))))


def test_a_pole_spoils_a_claim_of_monotonicity():
    formula = Formula("hyperbola", -1 / (x - 1), claims=(claims.Monotonic(),))
    assert "from inf at x = 1 to -inf at x = 1" in only_failure(check_claims(formula))


def test_a_false_rule():
    rule = Rule("one minus sigmoid", 1 - sigmoid(u), -sigmoid(-u))
    assert "one minus sigmoid: failed (at x = 1" in only_failure(identities.check_rules([rule]))


def test_a_gradient_from_the_output():
    def slope(inputs):
        y = kernels.sigmoid(inputs)
        return y * (1 - y)

    message = only_failure(measured(spec("sigmoid"), 1, slope))
    assert "1st derivative in float32" in message and ": 0.0 for " in message


def test_a_lost_nan():
    message = only_failure(measured(spec("relu6"), 0, lambda v: np.fmin(np.fmax(v, 0), 6)))
    assert "x = nan: 0.0 for nan" in message


def test_a_value_just_outside_its_range():
    def tanh(inputs):
        return np.where(inputs > 20, np.nextafter(np.float32(1), 2), kernels.tanh(inputs))

    assert "stays in its range: failed (1.0000001" in only_failure(measured(spec("tanh"), 0, tanh))


def test_one_bad_input_in_float16():
    def tanh(inputs):
        return kernels.tanh(inputs) * np.where(inputs == 0.3125, 1.002, 1).astype(np.float16)

    assert "x = 0.3125" in only_failure(measured(spec("tanh"), 0, tanh, FLOAT16))


def test_float64_that_is_computed_in_float32():
    def tanh(inputs):
        return kernels.tanh(inputs.astype(np.float32)).astype(np.float64)

    assert "value in float64" in only_failure(measured(spec("tanh"), 0, tanh, FLOAT64))


def test_a_parameter_gradient_summed_in_float32():
    def gradients(inputs, _, weights):
        return [np.cumsum(np.minimum(inputs, 0) * weights, dtype=np.float32)[-1]]

    target = Target("a fake", True, lambda *_: {}, gradients)
    found = check_compiled(spec("prelu"), [target], [FLOAT32], thorough=False)
    assert "summed gradient of alpha" in only_failure(found)


@pytest.mark.parametrize("order", [0, 1])
@pytest.mark.parametrize("victim", [0.7, -1e-20, 1e30, -3e-4], ids=str)
def test_one_bad_input_among_every_float32(victim, order):
    """Whether its block is judged input by input, or against a line."""
    victim = np.float32(victim)

    def run(inputs, which, out):
        kernels.elu(inputs, order=which, out=out)
        out[(inputs == victim) & (which == order)] *= np.float32(1 + 2e-6)

    blocks = [0x3F80, 0xBF80, int(victim.view(np.uint32)) >> 16]
    found = check_every_float32(spec("elu").at_defaults, "a fake", run, blocks)
    assert found[order].failed and found[order].input == victim and not found[1 - order].failed


def test_a_hand_edit_of_generated_code(tmp_path):
    folder = shutil.copytree(generate.GENERATED, tmp_path / "generated")
    path = folder / "ops.py"
    path.write_text(path.read_text().replace("s.sigmoid(x)", "s.sigmoid(-x)", 1))
    message = only_failure(verification.check_freshness(folder))
    assert f"{path}:" in message and "s.sigmoid(-x)" in message


def test_a_stale_binary(monkeypatch):
    monkeypatch.setattr(binaries.core, "digest", "of other source")
    assert f"{binaries.core.__file__} is stale" in only_failure(verification.check_freshness())


def test_a_stale_binary_is_refused_at_import(run_python):
    source = """
        from pathlib import Path
        read = Path.read_bytes
        Path.read_bytes = lambda path: read(path) + b"# edited" * (path.name == "kernels.pxi")
        import tfacts
        print(tfacts.info().isa, float(tfacts.activations.sigmoid(0.0)))
    """
    process = run_python(source)
    assert process.stdout.split() == ["none", "0.5"] and "is stale" in process.stderr


def test_generation_refuses_a_wrong_form(monkeypatch, tmp_path, capsys):
    wrong = replace(spec("sigmoid"), stable={1: sigmoid(x) * sigmoid(x)})
    monkeypatch.setattr(
        generate, "CATALOG", {"sigmoid": replace(CATALOG["sigmoid"], formula=wrong)}
    )
    assert generate.generate(check=False, folder=tmp_path) == 1
    assert "sigmoid: the 1st derivative" in "".join(capsys.readouterr())
    assert not list(tmp_path.iterdir())


def test_running_out_of_time_is_no_pass(monkeypatch):
    def endless():
        while True:
            sp.expand((x + sp.Dummy()) ** 5)

    monkeypatch.setattr(results, "SECONDS_PER_CHECK", 0.2)
    assert "ran out of" in only_failure([results.decide("f", "identity", "a claim", endless)])


def test_an_identity_without_a_proof_is_not_called_proved():
    formula = Formula("angle", sp.atan(x))
    status, _ = identities.equal(2 * sp.atan(x / (1 + sp.sqrt(1 + x**2))), sp.atan(x), formula)
    assert status is Status.NUMERICAL


def test_a_fault_that_no_sample_hits_is_not_called_proved():
    form = sp.Piecewise((x + sp.Rational(1, 10**40), x > 5), (x, True))
    assert identities.equal(form, x, Formula("line", x))[0] is Status.NUMERICAL
