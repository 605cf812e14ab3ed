"""Random formulas, printed in each accepted spelling, read back as themselves or are refused."""

import random
from dataclasses import dataclass

import mpmath as mp
import pytest
import sympy as sp

from tfacts import FormulaError
from tfacts.symbolic.language.spec import real, x
from tfacts.symbolic.user.parse import parse, unparse

VALUES = {"x": -0.8125, "a": 1.375, "delta": -0.4375, "Delta": 2.25}
PARAMETERS = list(VALUES)[1:]
SUM, PRODUCT, SIGNED, POWER, ATOM = range(5)  # how tightly a piece of text holds together
MINUSES = "-\N{MINUS SIGN}\N{EN DASH}"
TIMES = ["*", " * ", "·", " \N{MULTIPLICATION SIGN} ", "\N{DOT OPERATOR}"]
LEAVES = [
    *((name, mp.mpf(value)) for name, value in VALUES.items()),
    *[("x", mp.mpf(VALUES["x"]))] * 4,
    *(("δ", mp.mpf(VALUES["delta"])), ("Δ", mp.mpf(VALUES["Delta"]))),
    *(("π", mp.pi), ("pi", mp.pi), ("e", mp.e)),
    *((number, mp.mpf(number)) for number in ("2", "3", "0.5", ".25", "1.5e0", "25E-1")),
]
CALLS = [
    (["tanh", "Tanh"], mp.tanh),
    (["atan", "arctan"], mp.atan),
    (["asinh", "arsinh", "arcsinh"], mp.asinh),
    (["sigmoid", "\N{GREEK SMALL LETTER SIGMA}", "sigma"], lambda u: 1 / (1 + mp.exp(-u))),
    (["relu", "ReLU"], lambda u: max(u, 0)),
    (["abs", "Abs"], abs),
]


@dataclass
class Text:
    typed: str
    value: mp.mpf
    binding: int = ATOM


class Typist:
    def __init__(self, seed):
        self.pick = random.Random(seed).choice

    def within(self, text, binding):
        """With brackets only where precedence needs them, and now and then besides."""
        if text.binding >= binding and self.pick(range(10)):
            return text.typed
        return self.pick(["({})", "[{}]", "{{{}}}", "( {} )"]).format(text.typed)

    def formula(self, depth):
        if not depth:
            return Text(*self.pick(LEAVES))
        u, v = (self.formula(self.pick(range(depth))) for _ in range(2))
        ways = [self.sum, self.product, self.product, self.bars, self.bars, self.negative]
        return self.pick([*ways, self.quotient, self.power, self.call, self.choice])(u, v)

    def sum(self, u, v):
        sign, space = self.pick("++" + MINUSES), self.pick(["", " ", "\N{NO-BREAK SPACE}"])
        typed = space.join([self.within(u, SUM), sign, self.within(v, PRODUCT)])
        return Text(typed, u.value + v.value * (1 if sign == "+" else -1), SUM)

    def product(self, u, v):
        left, right = self.within(u, PRODUCT), self.within(v, POWER)
        # Letters that touch would be one name.
        touching = (
            " " if (left[-1].isalpha() and right[0].isalnum()) or right[0] in "e.0123" else ""
        )
        return Text(left + self.pick([*TIMES, *[touching] * 5]) + right, u.value * v.value, PRODUCT)

    def quotient(self, u, v):
        below = Text(f"1 + {self.within(v, ATOM)}^2", 1 + v.value**2, SUM)
        below = v if abs(v.value) > 0.01 and "(" not in v.typed else below  # no piece of it is 0
        typed = self.within(u, PRODUCT) + self.pick("/÷") + self.within(below, POWER)
        return Text(typed, u.value / below.value, PRODUCT)

    def power(self, u, _):
        typed, n = self.pick([("^2", 2), ("**3", 3), ("²", 2), ("³", 3), ("^{2}", 2)])
        return Text(self.within(u, ATOM) + typed, u.value**n, POWER)

    def negative(self, u, _):
        return Text(self.pick(MINUSES) + self.within(u, POWER), -u.value, SIGNED)

    def bars(self, u, _):
        return Text(f"|{self.within(u, SUM)}|", abs(u.value))

    def call(self, u, _):
        names, function = self.pick(CALLS)
        return Text(f"{self.pick(names)}({u.typed})", function(u.value))

    def choice(self, u, v):
        limit = mp.mpf("0.3")
        ways = [
            (f"max({u.typed}, {v.typed})", max(u.value, v.value)),
            (f"minimum({u.typed},{v.typed})", min(u.value, v.value)),
            (
                f"({u.typed} if x ≤ 0.3 else {v.typed})",
                u.value if VALUES["x"] <= limit else v.value,
            ),
            (f"({u.typed} if not a > 0.3 else {v.typed})", v.value),
        ]
        return Text(*self.pick(ways))


def value_of(form):
    return float(form.subs({real(name): sp.Rational(v) for name, v in VALUES.items()}))


def test_a_printed_formula_reads_back_as_itself_or_is_refused_for_a_reason():
    read = 0
    for seed in range(600):
        typist = Typist(seed)
        text = typist.formula(4)
        typed = typist.pick(["", "", "f(x) = ", "y := "]) + text.typed
        try:
            form = parse(typed, PARAMETERS)
        except FormulaError as error:
            assert "ambiguous" in str(error) or "operator is missing" in str(error), typed
            continue
        assert value_of(form) == pytest.approx(float(text.value), 1e-9, 1e-9), typed
        read += 1
    assert read > 500


def test_every_row_of_nested_bars_reads_back_or_is_refused():
    def spellings(depth):
        yield from (("x", -3), ("a", 5))
        for typed, value in spellings(depth - 1) if depth else ():
            inner, size = f"|{typed}|", abs(value)
            yield inner, size
            yield from ((f"2{inner}-1", 2 * size - 1), (f"-a{inner}x", 15 * size))
            yield from ((f"{inner}-a|x|", size - 15), (f"{inner}x|-1|", -3 * size))

    outcomes = set()
    for typed, value in spellings(3):
        try:
            assert parse(typed, ["a"]).subs({x: -3, real("a"): 5}) == value, typed
            outcomes.add("read")
        except FormulaError as error:
            outcomes.add("ambiguous" if "ambiguous" in str(error) else typed)
    assert outcomes == {"read", "ambiguous"}


@pytest.mark.parametrize(
    ("typed", "parameters", "complaint"),
    [
        ("|2|x|-1|", [], "could open or close"),
        ("|x + |x|", [], "do not pair up"),
        ("x²^3", [], "power of a power"),
        ("x * \N{GREEK SMALL LETTER SIGMA}(x)", ["sigma"], "both a parameter and a function"),
        ("tanh(x + 1)", ["tanh"], "both a parameter and a function"),
        ("abs + |x|", ["abs"], "both a parameter and a function"),
        ("Δ*x + δ", ["delta"], "would both be `delta`"),
        ("Δ*x + delta", ["delta"], "`Δ` is unknown"),
        ("\N{GREEK SMALL LETTER SIGMA}*x + ς", ["sigma"], "would both be `sigma`"),
        ("Σ(x)", [], "`Σ` is unknown"),
        ("Π*x", [], "`Π` is unknown"),
    ],
)
def test_what_has_two_readings_is_refused(typed, parameters, complaint):
    with pytest.raises(FormulaError, match=complaint):
        parse(typed, parameters)


def test_what_has_one_reading_is_read():
    a, sigma, delta = map(real, ("a", "sigma", "delta"))
    assert parse("|x| - 2|a| + |x||a|", ["a"]) == abs(x) - 2 * abs(a) + abs(x) * abs(a)
    assert parse("|2*|x| - 1|") == abs(2 * abs(x) - 1)
    assert parse("sigma*(x + 1)", ["sigma"]) == sigma * (x + 1)
    assert parse("Δ x", ["delta"]) == delta * x


def test_a_sympy_symbol_is_not_taken_for_the_constant_of_its_name():
    with pytest.raises(FormulaError, match="both a symbol and a constant"):
        unparse(sp.pi * x + sp.Symbol("pi"))
