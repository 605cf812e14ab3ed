"""Finds the listed name behind each typed one: `a_1` for `a1`, `x_i` or `z` for `x`."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from .latex import INDICES
from .notation import Token, pointing
from .pasted import is_italic

_USUAL_VARIABLES = ("z", "X")
_RAISED = ["**", "(", ")"]  # the tokens around a superscript
_LONGEST_PRODUCT = 32


class Names:
    """A name that is listed, or is a function's, is never changed."""

    def __init__(
        self, text: str, values: Collection[str], is_function: Callable[[str], bool]
    ) -> None:
        self._text, self._values, self._is_function = text, values, is_function
        self._variables: list[str] = []
        self._index: str | None = None

    def resolved(self, found: list[Token], arguments: list[str], is_latex: bool) -> list[Token]:
        """`arguments` are those of the left-hand side."""
        declared = [*map(_without_index, arguments[:1]), *_USUAL_VARIABLES]
        self._variables = [name for name in declared if not self._is_known(name)]
        result = []
        for token in self._with_labels(found):
            is_open = token.kind == "name" and not self._is_known(token.text)
            result += self._factors(token, is_latex) if is_open else [token]
        names = {token.text for token in result if token.kind == "name"}
        free = names & set(self._variables)
        if len(free) != 1 or "x" in names or "x" not in self._values:
            return result
        return [replace(t, text="x") if t.text in free else t for t in result]

    def _is_known(self, name: str) -> bool:
        return name in self._values or self._is_function(name)

    def _listed(self, name: str) -> str | None:
        if name in self._values or name in self._variables:
            return name
        if _without_index(name) != name:  # p_i is not pi
            return None
        alike = [value for value in self._values if _bare(value) == _bare(name)]
        return alike[0] if len(alike) == 1 else None

    def _with_labels(self, found: list[Token]) -> Iterator[Token]:
        """Joins a Greek letter to its subscript, and any name to a superscript that is no power."""
        index = 0
        while index < len(found):
            token, after = found[index], found[index + 1 : index + 5]
            if token.kind == "name" and token.text not in self._values and after:
                label = after[2].text if [t.text for t in after[:2] + after[3:]] == _RAISED else ""
                if token.text.endswith("_") and after[0].kind == "name":
                    joined = replace(token, text=token.text + after[0].text)
                    found = [*found[:index], joined, *found[index + 2 :]]
                    continue
                if label.isalpha() and not self._is_known(label):
                    listed = self._listed(_without_index(token.text) + label)
                    if listed:
                        token, index = replace(token, text=listed), index + 4
            yield token
            index += 1

    def _factors(self, token: Token, is_latex: bool) -> list[Token]:
        """In mathematics, unlike code, letters that touch are a product."""
        name = token.text
        is_typeset = any(map(is_italic, self._text[token.place : token.place + len(name)]))
        ways = self._readings(name, (is_latex or is_typeset) and not token.prefix)
        if not ways:
            return [token]
        if len(ways) > 1:
            both = " or ".join("*".join(way) for way in ways)
            raise pointing(self._text, token.place, f"this is ambiguous: write {both}")
        if is_typeset and "e" in ways[0][:-1]:
            raise pointing(self._text, token.place, "this may have lost a power: write e^ or e*")
        if _without_index(name) != name and _without_index(ways[0][-1]) == ways[0][-1]:
            self._index = self._index or name[-1]
            if name[-1] != self._index:
                message = f"this is not element {self._index}: write a sum as `sum(...)`"
                raise pointing(self._text, token.place, message)
        return [replace(token, text=factor) for factor in ways[0]]

    def _readings(self, name: str, may_split: bool) -> list[list[str]]:
        """Up to two ways to cut a name into known ones. Only the last may be a function."""

        def last(part: str) -> str | None:
            listed = self._listed(part) or self._listed(_without_index(part))
            return listed or (part if self._is_function(part) else None)

        if whole := last(name):
            return [[whole]]
        if not may_split or len(name) > _LONGEST_PRODUCT:
            return []
        ways: list[list[list[str]]] = [[] for _ in name]  # for what follows each place
        for start in reversed(range(len(name))):
            if name[start].isalpha():
                ways[start] = [[final]] if (final := last(name[start:])) else []
                for end in range(start + 1, len(name)):
                    if name[start:end] in (*self._values, *self._variables):
                        ways[start] += [[name[start:end], *way] for way in ways[end]]
                del ways[start][2:]
        return ways[0]


def _bare(name: str) -> str:
    return name.replace("_", "")


def _without_index(name: str) -> str:
    base, _, index = name.rpartition("_")
    return base if base and len(index) == 1 and index in INDICES else name
