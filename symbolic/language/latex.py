"""Translates LaTeX into the text language, which then judges it as it does any other text."""

import re
import unicodedata
from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from .notation import DEEPEST_BRACKETS, FormulaError, pointing
from .pasted import CLOSE, NO_CASE, OPEN, RAISED, Spelt

INDICES = "ijk"  # as in x_i, which is x

_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in map(chr, range(0x3B1, 0x3CA))
}
_SYMBOLS = {
    **_GREEK,
    **{name.capitalize(): letter.upper() for name, letter in _GREEK.items()},
    **{f"var{name}": _GREEK[name] for name in ("epsilon", "phi", "theta", "rho", "kappa")},
    **dict.fromkeys(("cdot", "times", "ast", "odot"), "*"),
    **dict.fromkeys(("le", "leq", "leqslant"), "<="),
    **dict.fromkeys(("ge", "geq", "geqslant"), ">="),
    **dict.fromkeys(("ne", "neq"), "!="),
    **dict.fromkeys(("coloneqq", "triangleq", "doteq", "equiv"), "="),
    **dict.fromkeys(("vert", "mid"), "|"),
    **dict.fromkeys(("land", "wedge"), "and"),
    **dict.fromkeys(("lor", "vee"), "or"),
    **dict.fromkeys(("{", "lbrace"), "{"),
    **dict.fromkeys(("}", "rbrace"), "}"),
    **{"div": "/", "lt": "<", "gt": ">", "lbrack": "[", "rbrack": "]"},
    **{"lvert": "abs(", "rvert": ")", "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉"},
}
_SPACES = re.compile(
    r"[$&~\s]|\\([,;:!\s()\[\]\\]|q?quad|(display|text|script)style|nonumber|notag|(no)?limits"
    r"|rm|it|bf|(en|thin)space)"
)
_SIZES = re.compile(r"\\(left|right|middle|[bB]igg?[lrm]?)")
_FONTS = re.compile(
    r"\\(operatorname|text(rm|it|bf|sf|tt|sc|normal)?|[mh]box|math(rm|it|bf|sf|tt|op)"
    r"|boldsymbol|bm)"
)
_FRACTIONS = re.compile(r"\\([dtcs]|nice)?frac")
_UNPRINTED = (r"\label", r"\tag", r"\hspace", r"\phantom")
_DISPLAYS = ("equation", "align", "aligned", "gather", "displaymath", "split", "multline", "math")
_TABLES = ("cases", "dcases", "array", "matrix")
_ITEM = re.compile(
    r"(%[^\r\n]*)|(\\\\)(?:\[[^\]]*\])?|(\\[A-Za-z]+)(?:(?<=name)\*)?|(\\[\s\S]|[\s\S])"
)
_OPENERS = ("(", "[", r"\{", r"\lbrace", r"\lbrack", r"\lvert", r"\lfloor", r"\lceil")
_CLOSERS = (")", "]", r"\}", r"\rbrace", r"\rbrack", r"\rvert", r"\rfloor", r"\rceil")
_BARS = ("|", r"\vert")
_WORDS = r"if|for|when|otherwise|else"


@dataclass(frozen=True)
class _Item:
    """A character, a command, a group in braces, or an environment under its name."""

    text: str
    place: int
    inside: tuple[_Item, ...] | None = None

    @property
    def is_space(self) -> bool:
        return self.inside is None and bool(_SPACES.fullmatch(self.text))


def translated(text: str, source: Spelt) -> Spelt:
    items = _tree(text, source)
    # Wikipedia puts the whole formula in braces.
    while len(seen := [i for i in items if not i.is_space]) == 1 and seen[0].text == "{":
        items = seen[0].inside or ()
    return _Translator(text).all(items)


def _tree(text: str, source: Spelt) -> tuple[_Item, ...]:
    unclosed: list[tuple[_Item, list[_Item]]] = []
    items: list[_Item] = []
    for match in _ITEM.finditer(source.text):
        word, place = match[match.lastindex or 0], source.places[match.start()]
        if word == "{" or word == r"\begin":
            unclosed.append((_Item(word, place), items))
            items = []
            if len(unclosed) > DEEPEST_BRACKETS:
                raise pointing(text, place, f"brackets may nest {DEEPEST_BRACKETS} deep")
        elif word == "}" or word == r"\end":
            if not unclosed or (unclosed[-1][0].text == "{") != (word == "}"):
                raise pointing(text, place, f"this `{word}` matches nothing before it")
            (start, outer), inside = unclosed.pop(), tuple(items)
            items = [*outer, _Item(start.text, start.place, inside)]
        elif not word.startswith("%"):
            items.append(_Item(word, place))
    if unclosed:
        start = unclosed[-1][0]
        raise pointing(text, start.place, f"this `{start.text}` is never closed")
    return tuple(items)


def _split(items: tuple[_Item, ...], separator: str) -> list[tuple[_Item, ...]]:
    cuts = [-1, *(n for n, item in enumerate(items) if item.text == separator), len(items)]
    return [items[start + 1 : end] for start, end in pairwise(cuts)]


def _written(item: _Item) -> str:
    return item.text if item.inside is None else "".join(map(_written, item.inside)).strip()


class _Translator:
    def __init__(self, text: str) -> None:
        self._text = text
        self._summed: str | None = None  # the index of the sum that is being read
        self._depth = 0

    def _error(self, item: _Item, message: str) -> FormulaError:
        return pointing(self._text, item.place, message)

    def _fill(self, item: _Item, template: str, *parts: Spelt) -> Spelt:
        """The template, pointing at the item, with a part for each `#`."""
        if not all(part.text.strip() for part in parts):
            raise self._error(item, "a part of this is empty")
        first, *others = (Spelt.at(piece, item.place) for piece in template.split("#"))
        return sum((part + piece for part, piece in zip(parts, others, strict=True)), first)

    def all(self, items: tuple[_Item, ...]) -> Spelt:
        if overs := [item for item in items if item.text == r"\over"]:
            if len(overs) > 1:
                raise self._error(overs[1], r"a second `\over` is ambiguous: add braces")
            return self._fraction(overs[0], *map(self.all, _split(items, r"\over")))
        if (depth := self._depth + 1) > 2 * DEEPEST_BRACKETS and items:
            raise self._error(items[0], f"brackets may nest {DEEPEST_BRACKETS} deep")
        self._depth = depth
        rest, done = deque(items), Spelt()
        while rest:
            if rest[0].text in ("^", "_"):
                done = self._with_scripts(done, rest)
            else:
                done += self._next(rest, done)
        self._depth -= 1
        return done

    def _peek(self, rest: deque[_Item]) -> str:
        while rest and rest[0].is_space:
            rest.popleft()
        return rest[0].text if rest else ""

    def _argument(self, command: _Item, rest: deque[_Item]) -> _Item:
        if self._peek(rest) in ("", "^", "_"):
            raise self._error(command, f"`{command.text}` needs an argument")
        return rest.popleft()

    def _content(self, item: _Item) -> Spelt:
        return self.all(item.inside or () if item.text == "{" else (item,))

    def _next(self, rest: deque[_Item], before: Spelt) -> Spelt:
        item = rest.popleft()
        word = item.text
        if word == "{":
            return self._group(item)
        if word == r"\begin":
            return self._environment(item, rest)
        if item.is_space:
            return _gap(item)
        if not word.startswith("\\") or word == r"\_":
            return self._fill(item, word[-1])
        if _SIZES.fullmatch(word):
            return self._fill(item, self._delimiter(word, rest))
        if word in _UNPRINTED:
            self._argument(item, rest)
            return _gap(item)
        if _FONTS.fullmatch(word):
            return _gap(item) + self._content(self._argument(item, rest)) + _gap(item)
        if _FRACTIONS.fullmatch(word):
            above, below = (self._content(self._argument(item, rest)) for _ in range(2))
            if re.search(r"\d\s*\Z", before.text) and (above + below).text.isdigit():
                raise self._error(item, "this could be a sum or a product: add `+` or `\\cdot`")
            return self._fraction(item, above, below)
        if word == r"\sqrt":
            return self._root(item, rest)
        if word == r"\sum" or (word == r"\max" and self._peek(rest) == "_"):
            return self._over_the_row(item, rest)
        if word[1:] in _SYMBOLS:
            return self._fill(item, f" {_SYMBOLS[word[1:]]} ")
        if word[1:].isalpha():  # \tanh, or an author's own macro; the parser knows which exist
            return self._fill(item, f" \\{word[1:]} ")
        raise self._error(item, f"`{word}` has no meaning in a formula")

    def _group(self, item: _Item) -> Spelt:
        """Braces around one word or one sign only set its spacing."""
        content = self._content(item)
        if re.fullmatch(r"\\?\w*|abs\(|[<>!]=|\W", content.text.strip()):
            return _gap(item) + content + _gap(item)
        return self._fill(item, f"{OPEN}#{CLOSE}", content)

    def _delimiter(self, size: str, rest: deque[_Item]) -> str:
        """What a size makes of the delimiter after it, if that needs more than dropping it."""
        word = self._peek(rest)
        side = "l" if size == r"\left" else "r" if size == r"\right" else size[-1]
        if word in ("|", r"\vert") and side in "lr":
            rest.popleft()
            return " abs(" if side == "l" else ")"
        if (word == "." and side in "lr") or (word in (r"\{", r"\lbrace") and _opens_cases(rest)):
            rest.popleft()
        return " "

    def _fraction(self, item: _Item, above: Spelt, below: Spelt) -> Spelt:
        return self._fill(item, f"{OPEN}{OPEN}#{CLOSE}/{OPEN}#{CLOSE}{CLOSE}", above, below)

    def _root(self, item: _Item, rest: deque[_Item]) -> Spelt:
        if self._peek(rest) == "[":
            raise self._error(rest[0], "write this root as a power, of |x| if x may be negative")
        return self._fill(item, f"{OPEN}sqrt(#){CLOSE}", self._content(self._argument(item, rest)))

    def _scripts(self, rest: deque[_Item]) -> dict[str, tuple[_Item, _Item]]:
        """The subscript and the superscript, in either order, each with its mark."""
        found: dict[str, tuple[_Item, _Item]] = {}
        while (word := next((item.text for item in rest if not item.is_space), "")) in ("^", "_"):
            self._peek(rest)
            mark = rest.popleft()
            if word in found:
                raise self._error(mark, f"a second `{word}` is ambiguous: add braces")
            script = self._argument(mark, rest)
            pair = script.text + "".join(item.text for item in list(rest)[:2])
            # LaTeX prints x^10 as x¹0, which its author seldom means.
            if re.match(r"\d\.?\d|-" if word == "_" else r"\d\.?\d|-|[A-Za-z]{2}", pair):
                raise self._error(script, f"`{word}` takes one character: put more in braces")
            found[word] = mark, script
        return found

    def _with_scripts(self, base: Spelt, rest: deque[_Item]) -> Spelt:
        scripts = self._scripts(rest)
        if "_" in scripts:
            mark, script = scripts["_"]
            label = self._content(script).replace(r"[\s\\]+", "")
            if label.text == "+":
                base = self._positive_part(mark, base.strip())
            elif label.text in set(INDICES) - {self._summed} and self._summed:
                raise self._error(script, f"inside this sum the only index is {self._summed}")
            elif label.text != self._summed:
                base = base.strip() + self._fill(mark, "_# ", label)
        if "^" in scripts:
            mark, script = scripts["^"]
            base += self._fill(mark, f"{RAISED}{OPEN}#{CLOSE}", self._content(script))
        return base + _gap(mark)

    def _positive_part(self, mark: _Item, base: Spelt) -> Spelt:
        """(u)_+ is max(0, u)."""
        depth = 0
        for start in reversed(range(len(base.text))):
            depth += (base.text[start] in ")]") - (base.text[start] in "([")
            if depth <= 0:
                break
        else:
            raise self._error(mark, "`_+` needs brackets before it")
        if re.search(r"[A-Za-z]{2}\s*\Z", base.text[:start]):
            raise self._error(mark, "`_+` after a call is ambiguous: write max(0, ...)")
        return base[:start] + self._fill(mark, " max(0, #)", base[start:])

    def _over_the_row(self, item: _Item, rest: deque[_Item]) -> Spelt:
        """A sum or a maximum reaches to the end of its term."""
        limits = {word: _written(script) for word, (_, script) in self._scripts(rest).items()}
        lower = re.fullmatch(r"([a-z])(\s*=\s*[01])?", limits.get("_", "j"))
        if not lower or not re.fullmatch(r"[A-Za-z](\s*-\s*1)?", limits.get("^", "n")):
            raise self._error(item, "this must run over the whole row: write other terms out")
        self._peek(rest)
        term = [rest.popleft() for _ in range(_term_length(rest))]
        outer, self._summed = self._summed, lower[1]
        content = self.all(tuple(term))
        self._summed = outer
        return self._fill(item, f" {item.text[1:]}(#)", content.replace(r"\.\s*\Z", ""))

    def _environment(self, item: _Item, rest: deque[_Item]) -> Spelt:
        body = deque(item.inside or ())
        name = _written(self._argument(item, body))
        if _written(self._argument(item, rest)) != name:
            raise self._error(item, f"this `{name:.20}` ends under another name")
        if name.rstrip("*") in _DISPLAYS:
            return self.all(tuple(body))
        if name.rstrip("*") not in _TABLES:
            raise self._error(item, f"the environment `{name:.20}` has no meaning in a formula")
        if name == "array":
            self._argument(item, body)  # how its columns align
        rows = [row for row in _split(tuple(body), "\\\\") if not all(i.is_space for i in row)]
        result = Spelt()
        for row in rows:
            value, condition = self._case(row)
            if condition is None:
                if row is not rows[-1]:
                    raise self._error(row[-1], '"otherwise" must be the last case')
                return self._fill(item, "(#)", result + self._fill(item, "(#)", value))
            result += self._fill(item, "(#) if # else ", value, condition)
        return self._fill(item, f"(#{NO_CASE})", result)

    def _case(self, row: tuple[_Item, ...]) -> tuple[Spelt, Spelt | None]:
        cells = [cell for cell in map(self.all, _split(row, "&")) if cell.text.strip()]
        if not cells:
            raise self._error(row[0], "this case is empty")
        value, condition = cells[0], sum(cells[1:], Spelt())
        if word := re.search(rf"\b({_WORDS})\b", value.text):
            value, condition = value[: word.start()], value[word.start() :] + condition
        value, condition = (
            part.replace(r"\A[\s,:;]+|[\s.,;]+\Z", "") for part in (value, condition)
        )
        if re.fullmatch("otherwise|else", condition.text, re.IGNORECASE):
            return value, None
        if not condition.text:
            raise pointing(self._text, cells[0].strip().places[0], "this case has no condition")
        condition = condition.replace(rf"\A(?i:{_WORDS})\b", "")
        return value, condition.replace(r"(?<![<>=!])=(?!=)", "==")


def _term_length(rest: deque[_Item]) -> int:
    """How many items come before a sign outside all brackets, or the end of an outer bracket."""
    words = [(place, item.text) for place, item in enumerate(rest) if not item.is_space]
    opened: list[str] = []
    for index, (place, word) in enumerate(words):
        before = words[index - 1][1] if index else "("
        opens, closes = word in _OPENERS, word in _CLOSERS
        if word in _BARS:
            is_awaited = before in (*_OPENERS, "+", "-", "/", r"\cdot", r"\times", r"\left")
            is_last = not any(later in _BARS for _, later in words[index + 1 :])
            is_paired = bool(opened) and opened[-1] in _BARS
            closes = before == r"\right" or (not is_awaited and (is_paired or is_last))
            opens = not closes
        if closes and not opened:
            return words[index - 1][0] if _SIZES.fullmatch(before) else place
        if index and not opened and word in ("+", "-", ",", "="):
            return place
        opened = [*opened, word] if opens else opened[:-1] if closes else opened
    return len(rest)


def _gap(item: _Item) -> Spelt:
    return Spelt.at(" ", item.place)


def _opens_cases(rest: deque[_Item]) -> bool:
    """Whether the brace at the front is the tall one before a table."""
    after = next((item for item in list(rest)[1:] if not item.is_space), None)
    while after and after.text == "{":
        after = next((item for item in after.inside or () if not item.is_space), None)
    return bool(after and after.text == r"\begin")
