"""From text or LaTeX to tokens that spell a Python expression. It needs no SymPy."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from .latex import translated
from .names import Names
from .notation import (
    FormulaError,
    Token,
    brackets,
    check_length,
    in_latin,
    pointing,
    products,
    scan,
)
from .pasted import cleaned, right_hand_side

_INVERSES = {"tan": "atan", "tanh": "atanh", "sinh": "asinh"}
_LETTERS = ("sigma", "phi", "theta")  # before a bare x, these are as likely to be factors


def tokens(
    text: str, values: Collection[str], is_function: Callable[[str], bool], is_latex: bool
) -> list[Token]:
    """With listed names, round brackets around every argument, and a sign for each product."""
    check_length(text)
    source = translated(text, cleaned(text)) if is_latex else cleaned(text)
    source, arguments = right_hand_side(source, values)
    found = brackets(text, list(in_latin(text, list(scan(text, source)), values)))
    if not found:
        raise FormulaError("the formula is empty")
    found = Names(text, values, is_function).resolved(found, arguments, is_latex)
    _refuse_separators(text, found)
    for token, after in pairwise(found):
        is_call = after.text == "(" and not after.typeset
        if token.text in values and is_function(token.text) and is_call:
            message = f"`{token.text}` is both a parameter and a function: rename the parameter"
            raise pointing(text, token.place, message)

    def is_value(name: str) -> bool:
        return name in values or not is_function(name)

    return list(products(text, _Calls(text, found, is_value).bracketed(), is_value))


def _refuse_separators(text: str, found: list[Token]) -> None:
    depth = 0
    for token in found:
        depth += (token.text == "(") - (token.text == ")")
        if not depth and token.text == "=":
            raise pointing(text, token.place, "give one formula, with at most `f(x) =` before it")
        if not depth and token.text == ",":
            message = (
                "give one formula, with a point for decimals, and `a if x > 0 else b` for cases"
            )
            raise pointing(text, token.place, message)


class _Calls:
    """Respells `sin^2(x)` as `(sin(x)^2)`, and `tanh x` as `tanh(x)`."""

    def __init__(self, text: str, found: list[Token], is_value: Callable[[str], bool]) -> None:
        self._text, self._found, self._is_value = text, found.copy(), is_value

    def bracketed(self) -> list[Token]:
        for index in reversed(range(len(self._found))):  # the innermost of `log cosh x` first
            if self._is_function(index):
                self._respell(index)
        return self._found

    def _at(self, index: int) -> Token:
        return self._found[index] if index < len(self._found) else Token("sign", "end", 0)

    def _is_function(self, index: int) -> bool:
        return self._at(index).kind == "name" and not self._is_value(self._at(index).text)

    def _end(self, start: int) -> int:
        """Of the name, number, call or brackets that start here, after any minus."""
        index = start + (self._at(start).text == "-")
        index += self._is_function(index) and self._at(index + 1).text == "("
        depth = 0
        while index < len(self._found):
            depth += (self._at(index).text == "(") - (self._at(index).text == ")")
            index += 1
            if depth <= 0:
                break
        return index

    def _respell(self, index: int) -> None:
        function, start = self._found[index], index + 1
        if self._at(start).text == "**":
            start = self._end(start + 1)
        if not self._at(start).starts_operand:
            return
        power = self._found[index + 1 : start]
        argument, end = self._argument(function, start)
        call = [function, *argument]
        if power:
            words = [token.text for token in power[1:]]
            exponent = "".join(words[1:-1] if words[0] == "(" else words)
            if exponent == "-1" and function.text in _INVERSES:
                call[0] = replace(function, text=_INVERSES[function.text])
            elif exponent.isdigit():
                call = _enclosed(call + power)
            else:
                message = "this power of a function is ambiguous: put it after the argument"
                raise pointing(self._text, power[0].place, message)
        self._found[index:end] = call

    def _argument(self, function: Token, start: int) -> tuple[list[Token], int]:
        """In brackets, and where it ends."""
        first, end = self._at(start), self._end(start)
        if first.text == "(" and not first.typeset:
            return self._found[start:end], end
        inner = self._at(start + 1)
        if (
            first.text == inner.text == "("
            and not inner.typeset
            and self._end(start + 1) == end - 1
        ):
            return self._found[start + 1 : end - 1], end
        is_group, is_root = first.text == "(", self._text[function.place] == "√"
        if self._at(end).text == "**" and self._at(end).typeset and not (is_group or is_root):
            end = self._end(end + 1)
        after = self._at(end)
        is_next_call = self._is_function(end) and after.text not in ("abs", "sqrt") and not is_root
        # A pasted root has lost the bar that showed how far it reaches.
        reaching = ("/", "**", *(("+", "-", "*") if is_root else ()))
        is_letter = len(function.text) == 1 or function.text.lower() in _LETTERS
        if (after.starts_operand and not is_next_call) or after.text in reaching or is_letter:
            message = "this is ambiguous: a function's argument needs brackets"
            raise pointing(self._text, first.place, message)
        return _enclosed(self._found[start + is_group : end - is_group], first.place), end


def _enclosed(inside: list[Token], place: int | None = None) -> list[Token]:
    place = inside[0].place if place is None else place
    return [Token("sign", "(", place), *inside, Token("sign", ")", place)]
