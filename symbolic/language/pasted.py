"""Takes off what comes along when a formula is pasted, and remembers where the rest was typed."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass

# Marks that only a translation writes: brackets that nobody sees in print, a raised exponent,
# and the end of `cases` that have no "otherwise".
OPEN, CLOSE, RAISED, NO_CASE = MARKS = "\ue000\ue001\ue002\ue003"

_LOOK_ALIKES = {
    **dict.fromkeys("\N{INVISIBLE TIMES}\N{INVISIBLE SEPARATOR}", " "),
    **dict.fromkeys("\N{NON-BREAKING HYPHEN}\N{FIGURE DASH}", "-"),
    **dict.fromkeys("\N{COLON EQUALS}\N{DELTA EQUAL TO}\N{EQUAL TO BY DEFINITION}", "="),
    **dict.fromkeys("\N{BULLET}\N{CIRCLED DOT OPERATOR}", "*"),
    **{"⩽": "≤", "⩾": "≥", "\N{DIVIDES}": "|", "\N{INVISIBLE PLUS}": "+"},
    "\N{DOUBLE-STRUCK ITALIC SMALL E}": "e",
    **dict.fromkeys(MARKS, "\0"),
}
_QUOTED = re.compile(r"""\A\s*["'\u2018\u201c](.*)["'\u2019\u201d]\s*[.,]?\s*\Z""", re.DOTALL)
_FENCED = re.compile(r"\A\s*(?:```\w*\s*\n|`+)([^`]*)`+\s*[.,]?\s*\Z")
_COMMENT = re.compile(r"#[^\r\n]*")
_ENDING = re.compile(r"[.,;](\s+\(\d+\))?\s*\Z")  # perhaps with the equation's number
_ARGUMENTS = r"\((?P<arguments>[\w\s,;|]*)\)"
_FUNCTION_HEAD = re.compile(rf"\s*\\?[^\W\d](?:[\w\s,]|-(?=\w))*{_ARGUMENTS}(?:_\w+)?\s*:?=(?!=)")
_HEADS = (
    re.compile(r"\s*\w+\s*(?:\((?P<arguments>[\w\s,;]*)\))?\s*:?=(?!=)"),
    _FUNCTION_HEAD,
)
_CODE_HEADS = (
    re.compile(r"\s*(?:\w+\s*=\s*)?lambda\s+(?P<arguments>\w[\w\s,]*):"),
    re.compile(r"\s*def\s+\w+\s*\((?:self,)?(?P<arguments>[^()=]*)\)[^:]*:\s*return\b"),
)


@dataclass(frozen=True)
class Spelt:
    """Text, and for each of its characters the place in what the user typed."""

    text: str = ""
    places: tuple[int, ...] = ()

    @staticmethod
    def at(text: str, place: int) -> Spelt:
        return Spelt(text, (place,) * len(text))

    def __add__(self, other: Spelt) -> Spelt:
        return Spelt(self.text + other.text, self.places + other.places)

    def __getitem__(self, span: slice) -> Spelt:
        return Spelt(self.text[span], self.places[span])

    def strip(self) -> Spelt:
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def replace(self, pattern: str | re.Pattern[str], new: str) -> Spelt:
        result, done = Spelt(), 0
        for match in re.finditer(pattern, self.text):
            result += self[done : match.start()] + Spelt.at(new, self.places[match.start()])
            done = match.end()
        return result + self[done:]


def cleaned(text: str) -> Spelt:
    """In plain letters, without invisible characters, quotation marks or a comment."""
    kept = [(plain, place) for place, typed in enumerate(text) if (plain := _plain(typed))]
    found = Spelt("".join(plain for plain, _ in kept), tuple(place for _, place in kept))
    for wrapping in (_FENCED, _QUOTED):
        if match := wrapping.match(found.text):
            found = found[match.start(1) : match.end(1)]
    return found.replace(_COMMENT, "")


def _plain(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    if unicodedata.category(character) == "Cf":
        return ""
    style = unicodedata.decomposition(character).partition(" ")[0]
    plain = unicodedata.normalize("NFKC", character)
    # A double-struck E is an expectation, and no constant.
    is_styled = style in ("<font>", "<wide>", "<compat>") and not _is_double_struck(character)
    return plain if is_styled and len(plain) == 1 else character


def _is_double_struck(character: str) -> bool:
    return "DOUBLE-STRUCK" in unicodedata.name(character, "")


def is_italic(character: str) -> bool:
    """Whether it is one of the letters that mathematics is typeset in."""
    return unicodedata.decomposition(character).startswith("<font>")


def right_hand_side(whole: Spelt, values: Container[str]) -> tuple[Spelt, list[str]]:
    """Without `f(x) =`, `lambda x:` or a final full stop, and the arguments that those name."""
    arguments = ""
    heads: tuple[re.Pattern[str], ...] = (*_CODE_HEADS, *_HEADS)
    while match := next(filter(None, (head.match(whole.text) for head in heads)), None):
        arguments = match["arguments"] or arguments
        whole, heads = whole[match.end() :], (_FUNCTION_HEAD,)  # as in "y = f(x) = ..."
    if "return" not in values:
        whole = whole.replace(r"\A\s*return\b", "")
    return whole.replace(_ENDING, ""), re.findall(r"\w+", arguments)
