"""Formulas as they are pasted from code, a PDF or LaTeX: each is read as meant, or refused."""

import re

import mpmath as mp
import numpy as np
import pytest
import sympy as sp
import tensorflow as tf

import tfacts
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.language.primitives import textbook
from tfacts.symbolic.language.spec import real, x
from tfacts.symbolic.user.parse import parse, unparse
from tfacts.symbolic.user.pieces import flatten

NAMES = ("a", "b", "alpha", "a1", "alpha_p", "t_r")


def italic(text):
    return "".join(chr(0x1D44E + ord(c) - ord("a")) if c.islower() else c for c in text)


PASTED = [
    ("x * np.tanh(np.log1p(np.exp(x)))", "x*tanh(log(1 + exp(x)))"),
    ("x * torch.nn.functional.softplus(self.a * x) / math.pi", "x*softplus(a*x)/pi"),
    ("tf.where((x > 0) & (x < 1), x, tf.zeros_like(x))", "x if 0 < x < 1 else 0"),
    ("F.leaky_relu(x, 0.01)", "x if x > 0 else x/100"),
    ("np.sinc(x)", "sin(pi*x)/(pi*x)"),
    ("lambda t: t * a", "a*x"),
    ("act = lambda x: x**2  # squared", "x^2"),
    ("def f(u: Tensor) -> Tensor:\n    return u + 1", "x + 1"),
    ("x  # the input\r+ 1", "x + 1"),
    ("```python\nx + 1\n```", "x + 1"),
    ("`x + 1`.", "x + 1"),
    ("\u201cx + 1\u201d", "x + 1"),
    ("\ufeffx ta\u200bnh(x)\u200b.", "x*tanh(x)"),
    ("E-Swish(x) = a x,   (3)", "a*x"),
    ("y = f(x) = 2x;", "2*x"),
    (italic("f(x) = ax") + "tanh" + italic("(x)"), "a*x*tanh(x)"),
    ("\U0001d6fc\U0001d465 \uff0b 1", "alpha*x + 1"),
    ("½x(1 + erf(x/√2))", "x*(1 + erf(x/sqrt(2)))/2"),
    ("x + sin^2(x) + cos²(a x)", "x + sin(x)^2 + cos(a*x)^2"),
    ("tan⁻¹(x) + tanh^-1(x)", "atan(x) + atanh(x)"),
    ("x²tanh x + e⁻ˣ", "x^2*tanh(x) + exp(-x)"),
    ("a₁x + \u03b1ₚ + \u03b1_p + log₂(x)", "a1*x + 2*alpha_p + log(x)/log(2)"),
    ("z * sigmoid(z)", "silu(x)"),
    ("X^2", "x^2"),
    ("a_i x_i", "a*x"),
]
LATEX = [
    (r"$$\frac{x}{1+e^{-x}}$$", "x/(1 + exp(-x))"),
    (r"\[ \dfrac12 x + \tfrac{1}3 \]", "x/2 + 1/3"),
    (r"1/\frac{a}{x}", "x/a"),
    (r"{x \over a + b} + 1", "x/(a + b) + 1"),
    ("axe^{bx}x", "a*x^2*exp(b*x)"),
    (r"\alpha x^2b", "alpha*b*x^2"),
    (r"\alpha_{p}x_i^2 + x^2_i a_{1} + t^r", "alpha_p*x^2 + a1*x^2 + t_r"),
    (r"\ln\cosh x + \sin x \cos x + \sin x^2", "log(cosh(x)) + sin(x)*cos(x) + sin(x^2)"),
    (r"\sin^{2}\left(x\right) + \tanh{x} + \exp{(x)}a", "sin(x)^2 + tanh(x) + exp(x)*a"),
    (r"\max\{0, x\} + \min{\left(a, x\right)}", "max(0, x) + min(a, x)"),
    (r"\left|2\left|x\right|-1\right| + \lvert a\rvert", "abs(2*abs(x) - 1) + abs(a)"),
    (r"{\frac {1}{2}}x{\bigl (}1+{\rm erf}(x){\bigr )}", "x*(1 + erf(x))/2"),
    (r"x\Phi(x) + \phi(x) + \log_{10}(x)", "x*normal_cdf(x) + normal_pdf(x) + log10(x)"),
    (r"\lfloor x \rfloor + \left\lceil x \right\rceil", "floor(x) + ceil(x)"),
    (r"a(x - 1)_+^2", "a*max(0, x - 1)^2"),
    ("$x % the input\r+ 1$", "x + 1"),
    (r"\mathrm{e}^x % a comment", "exp(x)"),
    (r"\begin{align*} \mish(x) &= x \\ &\quad + 1. \label{eq:1} \end{align*}", "x + 1"),
    (
        r"2\begin{cases}x&{\text{if }}x>0\\[2pt]a&{\text{otherwise}}\end{cases}",
        "2(x if x>0 else a)",
    ),
    (
        r"\begin{cases}0&\text{if $x<0$ or $x>1$}\\x&0\le x\le1\\\end{cases}",
        "0 if x < 0 or x > 1 else x",
    ),
]


@pytest.mark.parametrize(("typed", "meant"), PASTED + LATEX)
def test_it_means_what_the_plain_text_does(typed, meant):
    assert parse(typed, NAMES) == parse(meant, NAMES)


@pytest.mark.parametrize(
    ("typed", "complaint", "marked"),
    [
        ("2½ x", "sum or a product", "½ x"),
        ("x\u200b + k", "`k` is unknown", "k"),
        ("x + z", "`z` is unknown", "z"),
        ("1 + x2", r"write x\^2", "x2"),
        ("x/√1 + x²", "needs brackets", "1 + x²"),
        ("sin x/2", "needs brackets", "x/2"),
        ("sigma x", "needs brackets", "x"),
        ("sin^-1(x)", "ambiguous", "^-1(x)"),
        (italic("1 + ex"), "lost a power", italic("ex")),
        (italic("1 + e\u2212x"), "lost a power", italic("e\u2212x")),
        ("\U0001d53c[x]", "no meaning", "\U0001d53c[x]"),
        ("0,5 x", "a point for decimals", ",5 x"),
        ("f(x) = 2x = x + x", "give one formula", "= x + x"),
        ("x_i - x_j", "not element i", "x_j"),
        ("1 + F.leaky_relu(x)", "give its slope", "F.leaky_relu(x)"),
        ("jax.nn.gelu(x)", "give `approximate`", "jax.nn.gelu(x)"),
        ("np.max(x, 0)", "takes an axis", "np.max(x, 0)"),
        ("clip(x, low=0)", r"takes \(x, min, max\)", "clip(x, low=0)"),
        ("x\frac{1}{2}", "raw string", " rac{1}{2}"),
        ("x if 1 < tanh(1e9) else 0", "too close", "1 <"),
        (r"$x^10$", "takes one character", "10$"),
        (r"$e^ax$", "takes one character", "ax$"),
        (r"$x^2^3$", "ambiguous", "^3$"),
        (r"$1/ax$", "ambiguous", "ax$"),
        (r"2\frac{1}{2}x", "sum or a product", r"\frac{1}{2}x"),
        (r"\sin 2x", "needs brackets", "2x"),
        (r"\sin\frac{\pi}{2}x", "needs brackets", r"\frac{\pi}{2}x"),
        (r"\frac{1}{x + \beta}", "`beta` is unknown", r"\beta}"),
        (r"x + \frac{1}", "needs an argument", r"\frac{1}"),
        (r"\frac{(x}{2)}", "matches none", r"\frac{(x}{2)}"),
        (r"x + \frac{1}{\ln(\tanh(10^{9}))}", "cannot work this out", r"\frac{1}"),
        (r"\sqrt[3]{x}", "as a power", "[3]{x}"),
        (r"\sum_{n=0}^{2} x", "whole row", r"\sum_{n=0}^{2} x"),
        (r"\sum_j x_j x_i", "only index is j", "i"),
        (r"\begin{cases}x&x>0\\0&x<0\end{cases}", "no case holds at x = 0", r"\begin{cases}x&"),
        (r"\begin{cases}x&x>a\\0&x\le b\end{cases}", "no case holds at", r"\begin{cases}x&"),
        (r"\begin{cases}x&x>\pi\\0&x<\pi\end{cases}", "at x = 3.14159", r"\begin{cases}x&"),
        (r"\begin{cases}x&x>10^{9}\\0&x^{x}<2\end{cases}", "at x = 10\\b", r"\begin{cases}x&"),
        (r"\begin{cases}x&x>0\\0\end{cases}", "no condition", r"0\end{cases}"),
    ],
)
def test_a_refusal_points_into_what_was_typed(typed, complaint, marked):
    with pytest.raises(FormulaError, match=complaint) as raised:
        parse(typed, NAMES)
    *_, shown, mark = str(raised.value).split("\n")
    assert shown[mark.index("^") :].startswith(marked)


@pytest.mark.parametrize("slow", ["sign(sparse_sigmoid(selu(x)))", "1e9^(1e9 if x < 0 else x) > 1"])
def test_reading_has_a_time_limit(slow):
    with pytest.raises(FormulaError, match=r"could not read this in 0\.2 s"):
        parse(f"where({slow}, x, 0)" if ">" in slow else slow, seconds=0.2)


def test_touching_letters_with_two_readings_are_refused():
    with pytest.raises(FormulaError, match="ambiguous"):
        parse("$abx$", ["a", "b", "ab"])


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [("tahn", "tanh"), ("sigmod", "sigmoid"), ("alpah", "alpha"), ("softmax", None)]
    + [
        (name, None)
        for name in ("softmin", "gamma", "erfinv", "logit", "k", "cot", "asin", "cosh2x")
    ],
)
def test_only_a_near_match_is_suggested(typed, suggested):
    with pytest.raises(FormulaError) as raised:
        parse(f"{typed}(x)", NAMES)
    assert re.findall(r"Did you mean `(\w+)`", str(raised.value)) == [suggested] * bool(suggested)


@pytest.mark.parametrize("name", ["phi", "H", "sign", "clip", "l_n", "z", "return", "tan"])
def test_a_parameter_keeps_its_meaning_beside_newer_words(name):
    assert parse(f"{name} (x + 1)", [name]) == real(name) * (x + 1)


def test_sympys_heaviside_keeps_its_own_value_at_zero():
    assert parse(unparse(sp.Heaviside(x))).subs(x, 0) == sp.S.Half


@pytest.mark.parametrize(
    ("typed", "function"),
    [
        ("sign(x)", mp.sign),
        ("floor(x)", mp.floor),
        ("ceil(x)", mp.ceil),
        ("round(x)", mp.nint),
        ("Heaviside(x)", lambda v: v >= 0),
        ("heaviside(x, 0.5)", lambda v: (1 + mp.sign(v)) / 2),
        ("clamp(x, -1, 2)", lambda v: min(max(v, -1), 2)),
        ("clip(x, None, 1) + clamp(x, min=0)", lambda v: min(v, 1) + max(v, 0)),
        ("where(x < 1, 2x, 1)", lambda v: 2 * v if v < 1 else 1),
        ("sinc(x + 1)", lambda v: mp.sinc(v + 1)),
        ("sech(x)", mp.sech),
        ("tan(x)", mp.tan),
        ("atanh(x/4)", lambda v: mp.atanh(v / 4)),
        ("log2(x + 3) + log10(x + 4)", lambda v: mp.log(v + 3, 2) + mp.log10(v + 4)),
        ("Φ(x)", mp.ncdf),
        ("φ(x)", mp.npdf),
        ("square(x) + rsqrt(x + 3)", lambda v: v * v + 1 / mp.sqrt(v + 3)),
    ],
)
def test_the_vocabulary(typed, function):
    form = parse(typed)
    assert flatten(parse(unparse(form))) == flatten(form)
    for point in (-2.5, -0.75, 0, 0.5, 1.5, 3):
        got = textbook(form).subs(x, sp.Rational(point))
        assert float(got) == pytest.approx(float(function(mp.mpf(point))), 1e-12)


def test_steps_run_on_the_kernels_and_on_standard_ops(native_calls):
    function = tfacts.define(r"$f(z) = z \lfloor z \rfloor + \operatorname{round}(z)$")
    points = np.array([-2.5, -1, -0.75, -1e-30, 0, 0.5, 1.5, 2.9, 8388607.5, 3e9], np.float32)
    exact = [[v * mp.floor(v) + mp.nint(v), mp.floor(v)] for v in map(mp.mpf, points.tolist())]

    def value_and_slope(v):
        with tf.GradientTape() as tape:
            tape.watch(v)
            y = function(v)
        return tf.stack([y, tape.gradient(y, v)], axis=1)

    with native_calls(2):
        native = value_and_slope(tf.constant(points))
    for got in (native, tf.function(value_and_slope, jit_compile=True, autograph=False)(points)):
        np.testing.assert_allclose(got, np.array(exact, float), rtol=2e-7)
