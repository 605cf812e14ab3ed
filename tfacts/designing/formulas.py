"""Reads the formula that `check` or `gain` is given, without compiling it."""

import math
import re
from collections.abc import Mapping
from typing import Any

import sympy as sp

from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.language.spec import Formula, exact
from tfacts.symbolic.user.parse import parse, unparse
from tfacts.symbolic.user.pieces import flatten
from tfacts.symbolic.user.vocabulary import ENTRIES, function_named


def as_text(formula: Any) -> str:
    """A function's name stands for its call."""
    if isinstance(formula, sp.Expr):
        return unparse(formula)
    if not isinstance(formula, str):
        raise TypeError(f"a formula is text or a SymPy expression, not {type(formula).__name__}")
    if formula in CATALOG and formula not in ENTRIES:
        raise FormulaError(f"`{formula}` is not elementwise")
    is_name = re.fullmatch(r"[A-Za-z]\w+", formula) and function_named(formula)
    return f"{formula}(x)" if is_name else formula


def read(text: str, parameters: Mapping[str, float] | None) -> Formula:
    """With each parameter's value written in."""
    values = {}
    for name, value in ({} if parameters is None else dict(parameters)).items():
        try:
            number = float(value)
        except TypeError, ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise ValueError(f"the parameter `{name}` must be a finite number, not {value!r:.80}")
        values[str(name)] = exact(number)
    return Formula("f", flatten(parse(text, values)))
