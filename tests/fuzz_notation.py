"""Feeds the parser damaged formulas and random ones, in both notations.

PYTHONPATH=. python tests/fuzz_notation.py SECONDS [FIRST_SEED]

Each must give an expression or a FormulaError. The command allows each 10 s of processor time,
and all of them 2 GiB.
"""

import itertools
import random
import re
import sys
import time
import traceback

import sympy as sp

from benchmarks.published import PUBLISHED
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.language.statistics import length
from tfacts.symbolic.user.parse import parse
from tfacts.symbolic.user.vocabulary import NAMES

ENTRIES = list(PUBLISHED.values())
_SIGNS = """x x x z a b e pi 0 1 2 .5 64 1e9 1e-400 + - * / ** ^ _ _i _+ ( ) [ ] { } | , = ==
    < >= . ; : ' ` # & $ % if else and or not lambda None True min= np. torch. ² ⁻¹ ˣ ₁ ½ √ π Φ φ
    Δ ⌊ ⌋ \U0001d465 \U0001d452 \u200b \u2212 \ue000 \ue003 \0"""
_COMMANDS = r"""\frac \sqrt \left \right \big \left( \right) \left| \right| \left\{ \right. \text
    \operatorname \begin \end \begin{cases} \end{cases} \begin{array} \end{array} \\ \over \sum
    \max \sin \tanh \alpha \cdot \le \, \{ \} \lvert \rvert \label \text{if}
    \text{otherwise} ^{ _{ {}"""
WORDS = [*_SIGNS.split(), *_COMMANDS.split(), " ", "\n", "\\"]
_SHAPES = [
    *("#+#", "#-#", "(#)(#)", "(#)/(#)", "(#)^(#)", "|#|", "-#", "(# if #<# else #)"),
    *(r"\frac{#}{#}", r"{#}^{#}", r"\sqrt{#}", r"\left|#\right|", r"\tanh #", r"\lfloor #\rfloor"),
    *(r"\begin{cases}#&#<#\\#&#\ge #\end{cases}", "clip(#,#,#)", "where(#>#,#,#)", "max(#,#)"),
]


def _grown(draw, depth):
    if depth <= 0:
        return draw.choice(["x", "x", "x", "a", "0", "1", "2", "0.5", "e", "1e9"])
    shape = draw.choice(_SHAPES) if draw.random() < 0.7 else f"{draw.choice(NAMES)}(#)"
    return re.sub("#", lambda _: _grown(draw, depth - draw.randint(1, 3)), shape)


def _damaged(draw, text):
    parts = re.findall(r"\\?[A-Za-z]+|[\s\S]", text)
    for _ in range(draw.randint(1, 3)):
        at, other = (draw.randrange(len(parts) + 1) for _ in range(2))
        new = draw.choice([[], [draw.choice(WORDS)], parts[other : other + draw.randint(1, 9)]])
        parts[at : at + draw.choice([0, 0, 1, 1, 4])] = new
    return "".join(parts)


def formula(seed):
    """Some text, and the parameters to read it with."""
    draw = random.Random(seed)
    match seed % 4:
        case 0:
            words = draw.choices(WORDS, k=draw.randint(1, 8))
            return draw.choice(["", " "]).join(words), ["a", "b"]
        case 1:
            return _grown(draw, 4), ["a"]
    entry = draw.choice(ENTRIES)
    return _damaged(draw, entry.text if seed % 4 == 2 else entry.latex), entry.variables


def is_read(text, parameters):
    """False if it is refused. Anything else is a fault."""
    try:
        form = parse(text, parameters)
    except FormulaError:
        return False
    assert isinstance(form, sp.Expr)
    assert {str(symbol) for symbol in form.free_symbols - {length}} <= {"x", *parameters}
    return True


class _TooSlow(BaseException):
    """Not an Exception, which SymPy would catch in places."""


def main(seconds, first_seed=0):
    import resource
    import signal

    def give_up(*_):
        raise _TooSlow

    signal.signal(signal.SIGPROF, give_up)
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    outcomes, deadline = {True: 0, False: 0, None: 0}, time.process_time() + seconds
    for seed in itertools.count(first_seed):
        if time.process_time() > deadline:
            break
        signal.setitimer(signal.ITIMER_PROF, 10)
        try:
            outcomes[is_read(*formula(seed))] += 1
        except Exception, _TooSlow:
            outcomes[None] += 1
            print(f"seed {seed}: {formula(seed)!r}", traceback.format_exc(-2), sep="\n")
        signal.setitimer(signal.ITIMER_PROF, 0)
    print("{} read, {} refused, {} faults".format(*outcomes.values()))
    return int(outcomes[None] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
