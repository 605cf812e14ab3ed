"""Reading formulas: what people type, what is refused, and where the message points."""

import keyword

import mpmath as mp
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from tfacts import FormulaError
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.primitives import textbook
from tfacts.symbolic.language.spec import real, x
from tfacts.symbolic.user.parse import parse, unparse
from tfacts.symbolic.user.pieces import flatten

a, alpha = real("a"), real("alpha")
NAMES = ("a", "alpha")
MINUS, TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("x^2", x**2),
        ("-x^2", -(x**2)),
        ("x² + x⁻¹", x**2 + 1 / x),
        ("ln(1 + Exp(x))", sp.log(1 + sp.exp(x))),
        ("2x", 2 * x),
        ("2e-3x", x / 500),
        ("2e^x", 2 * sp.exp(x)),
        ("e^{-x}", sp.exp(-x)),
        ("0.1 x", x / 10),
        ("f(x) = x tanh(x)", x * sp.tanh(x)),
        ("y = a(x + 1)(x - 1)", a * (x + 1) * (x - 1)),
        (f"3 {TIMES} x {MINUS} π", 3 * x - sp.pi),
        ("\N{GREEK SMALL LETTER ALPHA}·√(x)", alpha * sp.sqrt(x)),
        ("x / (1 + |x|)", x / (1 + abs(x))),
        ("2|x - |a||", 2 * abs(x - abs(a))),
        ("expm1(x) +\n log1p(x)", sp.exp(x) - 1 + sp.log(1 + x)),
        ("arctan(x) + erfc(x) + pow(x, 3)", sp.atan(x) + sp.erfc(x) + x**3),
        ("x if 0 < x ≤ 1 else a", sp.Piecewise((x, (x > 0) & (x <= 1)), (a, True))),
        ("LeakyReLU(x, 0.1)", sp.Piecewise((x, x > 0), (x / 10, True))),
        ("swish(2x, beta=a)", 2 * x / (1 + sp.exp(-2 * a * x))),
    ],
)
def test_text_means_what_was_typed(typed, meant):
    assert parse(typed, NAMES) == meant
    assert parse(unparse(meant), NAMES) == meant


@pytest.mark.parametrize(
    ("typed", "complaint", "marked"),
    [
        ("1/2x", "ambiguous", "x"),
        ("e^-2x + 1", "ambiguous", "x + 1"),
        ("sin 2x", "needs brackets", "2x"),
        ("x 2", "operator is missing", "2"),
        ("1 + ax", r"write a\*x", "ax"),
        ("1 + tanhh(x)", "Did you mean `tanh`", "tanhh(x)"),
        ("x + k", "listed in `parameters`", "k"),
        ("softmax(x)", "unknown", "softmax(x)"),
        ("2 * (x + 1", "never closed", "(x + 1"),
        ("(x + 1]", "matches none", "]"),
        ("x if x > 0", "needs an `else`", "x if x > 0"),
        ("1 if x else 0", "comparison is expected", "x else 0"),
        ("2 * (x > 0)", "a condition belongs", "x > 0)"),
        ("exp(x, 2)", "takes one argument", "exp(x, 2)"),
        ("elu(x, beta=2)", r"takes \(x, alpha\)", "elu(x, beta=2)"),
        ("x + 1/0", "not a finite real", "1/0"),
        ("x * sqrt(-1)", "not a finite real", "sqrt(-1)"),
        ("x.real", "no meaning", ".real"),
        ("__import__('os')", "no meaning", "__import__('os')"),
        ("x\0", "no meaning", " "),
    ],
)
def test_a_fault_is_pointed_at(typed, complaint, marked):
    with pytest.raises(FormulaError, match=complaint) as raised:
        parse(typed, NAMES)
    *_, shown, mark = str(raised.value).split("\n")
    assert shown[mark.index("^") :] == marked


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("9**9**9**9", "exponent may be at most"),
        ("((x**64)**64)**64", "exponent may be at most"),
        ("x * ((9**64)**64)**64", "digits"),
        ("exp(1e9 * log(9) + x)", "exponent may be at most"),
        ("sigmoid(1e9 * log(9))", "exponent may be at most"),
        ("x * exp(exp(exp(9)))", "floating point can hold"),
        ("1e999999999999 * x", "floating point can hold"),
        ("(" * 10_000 + "x" + ")" * 10_000, "limit is 2000"),
        ("(" * 900 + "x" + ")" * 900, "brackets may nest"),
        ("-" * 1900 + "x", "operations may nest"),
        ("mish(" * 30 + "x" + ")" * 30, "more than 2000 terms"),
        ("", "empty"),
    ],
    ids=lambda text: text[:24],
)
def test_limits(typed, complaint):
    with pytest.raises(FormulaError, match=complaint):
        parse(typed)


def test_each_elementwise_function_of_the_catalog_has_its_name():
    tried = 0
    for name, entry in CATALOG.items():
        formula = next(iter(entry.variants.values()))
        if formula.is_elementwise and formula.inputs == (x,):
            given = [str(p.typical) for p in formula.parameters if p.default is None]
            read = flatten(parse(f"{name}({', '.join(['2x', *given])})"))
            for point in (-2, sp.Rational(1, 8), 4):
                wanted = formula.definition.subs(formula.typical).subs(x, 2 * point)
                assert abs(textbook(read.subs(x, point) - wanted).evalf(30)) < 1e-25, name
            tried += 1
    assert tried > 30


def test_a_sympy_expression_reads_as_its_text_does():
    plain = sp.Symbol("x")
    built = sp.Piecewise((0.1 * plain, plain < 0), (sp.Max(plain, sp.E), plain >= 0))
    assert flatten(parse(unparse(built))) == flatten(parse("0.1x if x < 0 else max(x, e)"))
    with pytest.raises(FormulaError, match="cover every x"):
        unparse(sp.Piecewise((plain, plain > 0)))
    with pytest.raises(FormulaError, match="`gamma` is unknown"):
        parse(unparse(sp.gamma(plain)))


@pytest.mark.parametrize(
    ("typed", "slope"),
    [
        ("max(0, x)", 0),
        ("max(x, 0)", 0),
        ("max(0, x) + min(0, exp(x) - 1)", 1),
        ("max(x, 0) + log(1 + exp(-abs(x)))", sp.S.Half),
        ("x / (1 + abs(x))", 1),
    ],
)
def test_ties_make_no_false_kink_at_zero(typed, slope):
    piece = next(piece for piece, holds in flatten(parse(typed)).args if holds.subs(x, 0))
    assert piece.diff(x).subs(x, 0) == slope


SIGNS = "x a e pi 0 1 9 .5 64 1e9 1e-400 + - * / ** ^ ( ( ) ) [ ] { } | , = < >= == . ; ' ² √"
CALLS = "exp( log( sqrt( max( relu( gelu( elu( alpha= approximate= pow( abs( eval("
WORDS = [*SIGNS.split(), *CALLS.split(), *keyword.kwlist]


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=20))
def test_any_text_is_read_or_refused(typed):
    try:
        form = parse(typed, NAMES)
    except FormulaError:
        return
    assert isinstance(form, sp.Expr)
    assert form.free_symbols <= {x, a, alpha}


def grow(parts):
    """Each part is its text, and a function of x in mpmath."""
    unary = {"tanh({})": mp.tanh, "sin({})": mp.sin, "|{}|": abs, "-({})": lambda u: -u}
    unary |= {"2({})": lambda u: 2 * u, "({})^2": lambda u: u * u, "relu({})": lambda u: max(u, 0)}
    binary = {"({} + {})": mp.fadd, "({})({})": mp.fmul, "max({}, {})": max, "min({}, {})": min}
    binary["({0} if {1} > 0.3 else {1})"] = lambda u, v: u if v > 0.3 else v

    def apply(spelling, *operands):
        text, function = spelling
        return text.format(*(t for t, _ in operands)), lambda v: function(
            *(f(v) for _, f in operands)
        )

    return st.builds(apply, st.sampled_from(list(unary.items())), parts) | st.builds(
        apply, st.sampled_from(list(binary.items())), parts, parts
    )


LEAVES = st.sampled_from([("x", lambda v: v), ("(x - 1)", lambda v: v - 1), ("1.5", lambda v: 1.5)])


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.recursive(LEAVES, grow, max_leaves=4))
def test_random_formulas_keep_their_value_when_flattened(drawn):
    text, function = drawn
    form = flatten(parse(text))
    for point in (-2.25, -0.125, 0.625, 3.5):
        got = float(form.subs(x, sp.Rational(point)))
        assert got == pytest.approx(float(function(mp.mpf(point))), 1e-9, 1e-12)
