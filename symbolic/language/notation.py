"""The tokens of a formula: its names, brackets and unwritten products. It needs no SymPy."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace

from .pasted import CLOSE, NO_CASE, OPEN, RAISED, Spelt, is_italic

LONGEST_TEXT = 2000
DEEPEST_BRACKETS = 32
KEYWORDS = frozenset({"if", "else", "and", "or", "not", "True", "False"})

_SIGNS = {
    **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"),
    **dict.fromkeys("\N{MULTIPLICATION SIGN}\N{MIDDLE DOT}\N{DOT OPERATOR}", "*"),
    **dict.fromkeys("\N{ASTERISK OPERATOR}\N{BULLET OPERATOR}", "*"),
    **dict.fromkeys("\N{DIVISION SIGN}\N{DIVISION SLASH}\N{FRACTION SLASH}", "/"),
    **{"^": "**", "≤": "<=", "≥": ">=", "≠": "!=", "&": "and"},
}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉"}
_ENCLOSING = {"|": "abs", "⌊": "floor", "⌈": "ceil"}
_TRANSLATED = {OPEN: "(", CLOSE: ")", RAISED: "**"}
_MODULES = (
    "np|numpy|jnp|jax|lax|torch|tf|tensorflow|keras|ops|backend|activations|K|nn|F|functional"
    "|math|scipy|special|stats|sp|sympy|self"
)
_SUPERSCRIPTS = "⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣᵃᵇᶜᵏᵖᶻᵝ"
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+\N{MINUS SIGN}]?[0-9]+)?)"
    rf"|(?P<prefix>\\(?=[A-Za-z])|(?:(?:{_MODULES})\.)+(?=[A-Za-z]))?"
    r"(?P<word>[A-Za-z][A-Za-z0-9_]*|[\u0391-\u03c9][0-9_]*|√)(?P<name>[₀-₉ₐ-ₜᵢⱼᵣ]*)"
    rf"|(?P<raised>[{_SUPERSCRIPTS}]+)"
    r"|(?P<fraction>[¼-¾⅐-⅞])"
    r"|(?P<sign>\*\*|[<>=!]=|&&|\S)"
)


class FormulaError(ValueError):
    """A formula that cannot be made into an activation."""


@dataclass(frozen=True)
class Token:
    kind: str  # "number", "name" or "sign"
    text: str
    place: int
    # A bracket that print does not show, or a power that print shows by raising its exponent.
    typeset: bool = False
    prefix: str = ""  # a name's module, or its backslash

    @property
    def ends_operand(self) -> bool:
        return self.kind != "sign" or self.text == ")"

    @property
    def starts_operand(self) -> bool:
        return self.kind != "sign" or self.text == "("


def pointing(text: str, place: int, message: str) -> FormulaError:
    """An error that shows the text around a place, with a mark under it."""
    start = max(0, place - 50)
    shown = "".join(c if c.isprintable() else " " for c in text[start : place + 30])
    return FormulaError(f"{message}\n    {shown}\n    {' ' * (place - start)}^")


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise FormulaError(f"the formula has {len(text)} characters; the limit is {LONGEST_TEXT}")


def scan(text: str, source: Spelt) -> Iterator[Token]:
    """The tokens of the source, which is what is left of the text."""
    for match in _TOKEN.finditer(source.text):
        kind, word, place = str(match.lastgroup), match.group(), source.places[match.start()]
        before, after = source.text[: match.start()], source.text[match.end() :]
        if kind == "raised":
            if re.match(rf"\s*(\^|\*\*|[{_SUPERSCRIPTS}{RAISED}])", after):
                raise pointing(text, place, "a power of a power is ambiguous: add brackets")
            yield from scan(text, Spelt.at(f"{RAISED}{OPEN}{_plain(word)}{CLOSE}", place))
        elif kind == "fraction":
            if re.search(r"[0-9]\s*\Z", before):
                raise pointing(text, place, "this could be a sum or a product: add `+` or `*`")
            yield from scan(text, Spelt.at(f"{OPEN}{_plain(word)}{CLOSE}", place))
        elif kind == "number":
            yield Token(kind, word.replace("\N{MINUS SIGN}", "-"), place)
        elif kind == "name":
            # A PDF gives up its exponents without raising them.
            if word[-1] == "e" and is_italic(text[place]) and re.match(r"[-\u2212]\S", after):
                raise pointing(text, place, "this may have lost a power: write e^(...)")
            word = match["word"].replace("√", "sqrt") + "_" * bool(match["name"])
            word += _plain(match["name"])
            yield Token(
                "sign" if word in KEYWORDS else kind, word, place, False, match["prefix"] or ""
            )
        elif word in _TRANSLATED:
            yield Token(kind, _TRANSLATED[word], place, typeset=True)
        elif word == NO_CASE:
            yield Token("name", word, place)
        elif word == "&&":
            yield Token(kind, "and", place)
        elif word in _SIGNS or re.fullmatch(r"\*\*|[<>=!]=|[-+*/<>=,()\[\]{}|⌊⌋⌈⌉]", word):
            yield Token(kind, _SIGNS.get(word, word), place)
        else:
            raise pointing(text, place, f"{text[place]!r} has no meaning in a formula")


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word)


def in_latin(text: str, found: list[Token], values: Container[str]) -> Iterator[Token]:
    """Each Greek letter as its name. Two different letters never become one name."""
    typed = {token.text for token in found}
    letters: dict[str, str] = {}
    for token in found:
        if token.kind != "name" or token.text[0].isascii() or token.text == NO_CASE:
            yield token
            continue
        letter, suffix = token.text[0], token.text[1:]
        name = unicodedata.name(letter, "?").split()[-1].lower().replace("lamda", "lambda") + suffix
        if letter.isupper():
            # A capital names only a parameter: Σ is no sigmoid, and Π is not 3.14.
            choices = [name.capitalize()] + [name] * (name not in typed)
            name = next((c for c in choices if c in values and name != "pi"), token.text)
        if letters.setdefault(name, token.text) != token.text:
            both = f"`{letters[name]}` and `{token.text}` would both be `{name}`"
            raise pointing(text, token.place, f"{both}: list a capital as `{name.capitalize()}`")
        yield replace(token, text=name)


def brackets(text: str, found: list[Token]) -> list[Token]:
    """Every bracket as a round one, and each pair of bars as a call of `abs`."""
    unclosed: list[Token] = []
    bars: list[list[int]] = [[]]  # those directly inside each open bracket
    opening: set[int] = set()
    for index, token in enumerate(found):
        if token.text == "|":
            bars[-1].append(index)
        elif token.text in _CLOSERS:
            unclosed.append(token)
            bars.append([])
        elif token.text in _CLOSERS.values():
            last = unclosed.pop() if unclosed else None
            if not last or (_CLOSERS[last.text], last.typeset) != (token.text, token.typeset):
                raise pointing(text, token.place, "this bracket matches none before it")
            opening |= _opening_bars(text, found, bars.pop())
    if unclosed:
        raise pointing(text, unclosed[-1].place, "this bracket is never closed")
    opening |= _opening_bars(text, found, bars.pop())

    result, depth = [], 0
    for index, token in enumerate(found):
        if token.text in _CLOSERS or index in opening:
            if (depth := depth + (not token.typeset)) > DEEPEST_BRACKETS:
                raise pointing(text, token.place, f"brackets may nest {DEEPEST_BRACKETS} deep")
            is_call = token.text in _ENCLOSING
            result += [Token("name", _ENCLOSING[token.text], token.place)] if is_call else []
            token = replace(token, text="(")
        elif token.text in (*_CLOSERS.values(), "|"):
            depth -= not token.typeset
            token = replace(token, text=")")
        result.append(token)
    return result


def _opening_bars(text: str, found: list[Token], bars: list[int]) -> set[int]:
    """Which of the bars open. They must pair up in just one way, unlike those of |a|x|b|."""
    # The readings so far, by how many bars are open and whether the last one closed.
    readings: dict[tuple[int, bool], list[tuple[int, ...]]] = {(0, False): [()]}
    for index in bars:
        before, after = found[index - 1], found[index + 1 : index + 2]
        following: dict[tuple[int, bool], list[tuple[int, ...]]] = {}
        for (depth, closed), ways in readings.items():
            ends = before.kind != "sign" or before.text in _CLOSERS.values()
            follows_operand = closed if before.text == "|" else ends
            moves = []
            if depth and follows_operand:
                moves.append(((depth - 1, True), ways))
            may_open = not (depth and follows_operand) or _starts_operand(text, after)
            if may_open and depth <= DEEPEST_BRACKETS:
                moves.append(((depth + 1, False), [(*way, index) for way in ways]))
            for state, longer in moves:
                following[state] = [*following.get(state, []), *longer][:2]
        readings = following
    complete = readings.get((0, bool(bars)), [])
    if len(complete) == 1:
        return set(complete[0])
    if not complete:
        raise pointing(text, found[bars[0]].place, "these bars do not pair up: write abs(...)")
    place = found[min(set(complete[0]) ^ set(complete[1]))].place
    raise pointing(
        text, place, "this bar is ambiguous, since it could open or close: write abs(...)"
    )


def _starts_operand(text: str, after: list[Token]) -> bool:
    """A minus with a space behind it subtracts, as in |x| - 2|a|."""
    return any(
        token.kind != "sign"
        or token.text in (*_CLOSERS, "|")
        or (token.text == "-" and not text[token.place + 1 : token.place + 2].isspace())
        for token in after
    )


def products(text: str, found: list[Token], is_value: Callable[[str], bool]) -> Iterator[Token]:
    # For each open bracket, whether the factor being read is a divisor or an exponent.
    binds_tightly = [False]
    for before, token in zip([None, *found], found, strict=False):
        is_call = before and before.kind == "name" and not is_value(before.text)
        if before and before.ends_operand and token.starts_operand and not is_call:
            if token.kind == "number":
                raise pointing(text, token.place, "an operator is missing before this number")
            if binds_tightly[-1]:
                raise pointing(
                    text,
                    token.place,
                    "after a division or a power this product is ambiguous: add `*` or brackets",
                )
            yield Token("sign", "*", token.place)
        if token.text == "(":
            binds_tightly.append(False)
        elif token.text == ")":
            binds_tightly.pop()
        elif token.typeset:
            pass  # a raised exponent ends where it is seen to
        elif token.kind == "sign" and (token.text not in "+-" or (before and before.ends_operand)):
            binds_tightly[-1] = token.text in ("/", "**")
        yield token
