"""`tfacts show`, its pictures, and formulas in a notebook."""

import numpy as np
import pytest
import sympy as sp
from scipy.stats import norm

import tfacts
from tfacts.cli import main
from tfacts.commands.show import pictures
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.primitives import textbook
from tfacts.symbolic.language.spec import x
from tfacts.symbolic.present import docs, mathematics

FORMULAS = [f for e in CATALOG.values() for f in e.variants.values() if f.is_elementwise]


def test_a_name_gives_the_formula_derivative_properties_and_bounds(capsys):
    assert main(["show", "gelu"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "f(x) = x*(erf(sqrt(2)*x/2) + 1)/2" in lines
    assert "f'(x) = x*normal_pdf(x) + normal_cdf(x)" in lines
    assert "ranges from -0.169971 to inf checked numerically" in lines
    assert "bound, native float32 and float64 4 8 16 16" in lines
    assert "== approximate=True" in lines


@pytest.mark.parametrize(
    ("typed", "name"), [("LeakyReLU", "leaky_relu"), ("swish", "silu"), ("Softmax", "softmax")]
)
def test_layers_and_aliases_are_found_and_drawn(typed, name, capsys, tmp_path):
    assert main(["show", typed, "--plot", str(tmp_path / "f.png")]) == 0
    assert capsys.readouterr().out.startswith(f"{name}: ")
    assert (tmp_path / "f.png").read_bytes().startswith(b"\x89PNG")


def test_published_errors_are_shown_for_the_default_parameters(monkeypatch):
    worst = {"value": {"error": 1.234}, "1st derivative": {"error": 0.5}}
    monkeypatch.setattr(docs, "published", lambda: {"elu_default": worst})
    assert "| worst of all float32 inputs, native | 1.23 | 0.50 |" in docs.page(CATALOG["elu"])


def test_a_formula_is_shown_and_drawn(capsys, tmp_path):
    assert main(["show", "x*tanh(x)", "--plot", str(tmp_path / "f.svg")]) == 0
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("x*sech2(x) + tanh(x)", "is even: proved", "ULP"))
    mean_square = norm.expect(lambda z: (z * np.tanh(z)) ** 2)
    assert f"gain is {mean_square**-0.5:.5g}" in shown
    assert "<svg" in (tmp_path / "f.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sigmiod"], "Did you mean sigmoid"),
        (["leakyrleu"], "Did you mean leaky_relu"),
        (["qqq"], "one of: binary_step, celu"),
        (["x*tahn(x)"], "`tahn` is unknown"),
        (["relu", "--plot", "{tmp}/picture"], "needs a suffix"),
        (["relu", "--plot", "{tmp}/picture.doc"], "'doc' is not supported"),
        (["relu", "--plot", "{tmp}/absent/picture.png"], "No such file"),
    ],
)
def test_a_mistake_is_named(arguments, message, capsys, tmp_path):
    assert main(["show", *(argument.format(tmp=tmp_path) for argument in arguments)]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("formula", FORMULAS, ids=lambda formula: formula.name)
def test_what_is_displayed_is_the_definition_and_its_slope(formula):
    settings = {symbol: sp.Rational(3, 4) for symbol in formula.operands[1:]}

    def at(form, point):
        return textbook(form).subs(settings).subs(x, point).evalf(40)

    source = formula.definition if formula.surrogate is None else formula.surrogate
    value, derivative = mathematics.value(formula), mathematics.derivative(formula)
    step = sp.Rational(1, 10**12)
    for point in (sp.Rational(n, 10) for n in (-35, -13, -3, 4, 17, 65)):
        slope = (at(source, point + step) - at(source, point - step)) / (2 * step)
        expected = [float(at(formula.definition, point)), float(slope)]
        shown = [float(at(form, point)) for form in (value, derivative)]
        assert shown == pytest.approx(expected, rel=1e-6, abs=1e-9)


def curves(name, choice=None):
    axes = pictures.draw_entry(CATALOG[name], choice).axes[0]
    (points, value), (_, slope) = (line.get_data() for line in axes.lines[-2:])
    return np.asarray(points), value, slope


def test_the_picture_shows_the_value_and_the_derivative():
    points, value, slope = curves("gelu", False)
    np.testing.assert_allclose(value, points * norm.cdf(points), atol=1e-12)
    np.testing.assert_allclose(slope, norm.cdf(points) + points * norm.pdf(points), atol=1e-12)


def test_the_picture_reaches_each_kink_and_breaks_only_at_jumps():
    points, value, slope = curves("relu6")
    assert not np.isnan(value).any()
    assert points[np.isnan(slope)] == pytest.approx([0, 6], abs=0.02)


def test_specs_and_functions_render_in_a_notebook():
    entry = CATALOG["sigmoid"]
    for shown in (entry, entry.formula, tfacts.activations.sigmoid):
        latex = shown._repr_latex_()
        assert latex.startswith("$") and latex.endswith(r"f(x) = \frac{1}{1 + e^{- x}}$")
    assert r"\frac{e^{x_i}}{\sum_j e^{x_j}}" in tfacts.activations.softmax._repr_latex_()
    assert r"\mathrm{negative\_slope} \cdot x" in tfacts.activations.leaky_relu._repr_latex_()
