"""Reads a formula as people type it, and respells it as a Python expression. It needs no SymPy."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

LONGEST_TEXT = 2000
DEEPEST_BRACKETS = 32
KEYWORDS = frozenset({"if", "else", "and", "or", "not", "True", "False"})

_SIGNS = {
    **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"),
    **dict.fromkeys("\N{MULTIPLICATION SIGN}\N{MIDDLE DOT}\N{DOT OPERATOR}", "*"),
    **dict.fromkeys("\N{ASTERISK OPERATOR}\N{BULLET OPERATOR}", "*"),
    **dict.fromkeys("\N{DIVISION SIGN}\N{DIVISION SLASH}\N{FRACTION SLASH}", "/"),
    **{"^": "**", "≤": "<=", "≥": ">=", "≠": "!="},
}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+\N{MINUS SIGN}]?[0-9]+)?)"
    r"|(?P<name>[A-Za-z][A-Za-z0-9_]*|[\u0391-\u03c9][0-9_]*|√)"
    r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]+)"
    r"|(?P<sign>\*\*|[<>=!]=|\S)"
)
_HEAD = re.compile(r"\s*\w+\s*(\([\w\s,;]*\))?\s*:?=(?!=)")  # as in "f(x) ="


class FormulaError(ValueError):
    """A formula that cannot be made into an activation."""


@dataclass(frozen=True)
class Token:
    kind: str  # "number", "name" or "sign"
    text: str
    place: int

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


def tokens(text: str, is_value: Callable[[str], bool]) -> list[Token]:
    """With brackets of one kind, and a sign for each product. A name is a value or a function."""
    check_length(text)
    found = list(_products(text, list(_brackets(text, _scan(text))), is_value))
    if not found:
        raise FormulaError("the formula is empty")
    return found


def _scan(text: str) -> Iterator[Token]:
    head = _HEAD.match(text)
    for match in _TOKEN.finditer(text, head.end() if head else 0):
        kind, word, place = str(match.lastgroup), match.group(), match.start()
        if kind == "raised":
            power = unicodedata.normalize("NFKC", word)
            yield Token("sign", "**", place)
            yield Token("number", power.replace("\N{MINUS SIGN}", "-"), place)
        elif kind == "number":
            yield Token(kind, word.replace("\N{MINUS SIGN}", "-"), place)
        elif kind == "name":
            yield Token("sign" if word in KEYWORDS else kind, _in_latin(word), place)
        elif word in _SIGNS or re.fullmatch(r"\*\*|[<>=!]=|[-+*/<>=,()\[\]{}|]", word):
            yield Token(kind, _SIGNS.get(word, word), place)
        else:
            raise pointing(text, place, f"{word!r} has no meaning in a formula")


def _in_latin(name: str) -> str:
    if name.isascii():
        return name
    letter = unicodedata.name(name[0], "?").split()[-1].lower()
    return {"root": "sqrt", "lamda": "lambda"}.get(letter, letter) + name[1:]


def _brackets(text: str, found: Iterator[Token]) -> Iterator[Token]:
    unclosed: list[Token] = []
    after_operand = False
    for token in found:
        expected = _CLOSERS[unclosed[-1].text] if unclosed else None
        if token.text == expected and (after_operand or expected != "|"):
            unclosed.pop()
            token = Token("sign", ")", token.place)
        elif token.text in _CLOSERS:
            unclosed.append(token)
            if len(unclosed) > DEEPEST_BRACKETS:
                raise pointing(text, token.place, f"brackets may nest {DEEPEST_BRACKETS} deep")
            if token.text == "|":
                yield Token("name", "abs", token.place)
            token = Token("sign", "(", token.place)
        elif token.text in _CLOSERS.values():
            raise pointing(text, token.place, "this bracket matches none before it")
        after_operand = token.ends_operand
        yield token
    if unclosed:
        raise pointing(text, unclosed[-1].place, "this bracket is never closed")


def _products(text: str, found: list[Token], is_value: Callable[[str], bool]) -> Iterator[Token]:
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
        elif is_call and token.starts_operand and token.text != "(":
            raise pointing(text, token.place, "a function's argument needs brackets")
        if token.text == "(":
            binds_tightly.append(False)
        elif token.text == ")":
            binds_tightly.pop()
        elif token.kind == "sign" and (token.text not in "+-" or (before and before.ends_operand)):
            binds_tightly[-1] = token.text in ("/", "**")
        yield token
