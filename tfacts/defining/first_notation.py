"""Respells a formula that was saved without a `notation` number, so that it keeps its meaning.

Such files may hold spellings that the parser now refuses as ambiguous, or reads another way.
"""

import re
import unicodedata
from collections.abc import Container

_HEAD = re.compile(r"\s*\w+\s*(\([\w\s,;]*\))?\s*:?=(?!=)")  # as in "f(x) ="
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+\N{MINUS SIGN}]?[0-9]+)?)"
    r"|(?P<keyword>(?:if|else|and|or|not)(?![A-Za-z0-9_]))"
    r"|(?P<name>[A-Za-z][A-Za-z0-9_]*)|(?P<greek>[\u0391-\u03c9][0-9_]*)"
    r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]+)|(?P<sign>\S)"
)


def respelt(text: str, parameters: Container[str]) -> str:
    """With `abs` for bars, Latin names, `^` for superscripts, and `*` after a parameter."""
    unclosed: list[str] = []
    follows_operand = False

    def respell(match: re.Match[str]) -> str:
        nonlocal follows_operand
        kind, word = match.lastgroup, match[0]
        if kind == "greek":  # a capital meant the same as its small letter
            letter = unicodedata.name(word[0], "?").split()[-1].lower()
            word = letter.replace("lamda", "lambda") + word[1:]
        if word in ")]}" or (word == "|" and follows_operand and unclosed[-1:] == ["|"]):
            del unclosed[-1:]
            word = word.replace("|", ")")
        elif word in "([{|":
            unclosed.append(word)
            word = word.replace("|", " abs(")
        elif kind == "number" and word.endswith("."):
            word += "0"  # or "1. (2)" would end in a full stop and an equation's number
        elif kind == "raised":
            word = f"^({unicodedata.normalize('NFKC', word)})"
        elif word in parameters and re.match(r"\s*[(\[{]", match.string[match.end() :]):
            word += "*"  # even if a function had that name too
        follows_operand = kind not in ("sign", "keyword") or word in ")]}"
        return f" {word} " if kind == "greek" else word

    head = _HEAD.match(text)
    return _TOKEN.sub(respell, text[head.end() if head else 0 :]).strip()
