"""The functions, shapes and inputs that are timed. A new catalog entry appears here by itself."""

import math
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp

from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.derive.derivatives import each_piece, in_pieces
from tfacts.symbolic.derive.rules import rewrite
from tfacts.symbolic.language.spec import Formula, Option, x

SHAPES = {
    "2^12": (16, 256),
    "2^16": (128, 512),
    "2^20": (1024, 1024),
    "2^22": (4096, 1024),
    "37x122": (37, 122),
    "1111x1234": (1111, 1234),
    "30011x6": (30011, 6),
}
INPUTS = ("sd 1", "sd 10", "tails")


@dataclass(frozen=True)
class Case:
    name: str  # of the formula
    function: str
    arguments: Mapping[str, Any]
    formula: Formula

    @property
    def is_smooth(self) -> bool:
        """Whether it holds a transcendental function."""
        return self.formula.definition.has(sp.exp, sp.log, sp.erf, sp.tanh, sp.sin)

    @property
    def is_gate(self) -> bool:
        return self.formula.is_elementwise and len(self.formula.inputs) > 1

    def result_shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        return (*shape[:-1], shape[-1] // 2) if self.is_gate else shape

    def composed(self, library: Mapping[str, Any]) -> Callable[..., Any]:
        """The function as a careful user would write it from a library's own ops."""
        assert isinstance(self.formula, Formula)
        values = {p.symbol: self.formula.typical[p.symbol] for p in self.formula.parameters}
        form = each_piece(in_pieces(self.formula.definition.subs(values)), rewrite)
        if isinstance(form, sp.Piecewise):
            pieces, form = form.args[:-1], form.args[-1].expr
            for piece, holds in reversed(pieces):
                form = sp.Function("where")(holds, piece, form, x)
        return sp.lambdify(self.formula.inputs, form, [dict(library)])


def cases() -> list[Case]:
    """TFACTS_BENCH_ONLY=gelu,mish narrows them."""
    only = set(filter(None, os.environ.get("TFACTS_BENCH_ONLY", "").split(",")))
    found = []
    for entry in CATALOG.values():
        for choice, formula in entry.variants.items():
            if formula.is_elementwise and formula.surrogate is not None:
                continue
            arguments = {p.name: float(p.typical) for p in entry.parameters if p.default is None}
            if isinstance(entry.formula, Option):
                arguments[entry.formula.name] = choice  # type: ignore[assignment]
            found.append(Case(formula.name, entry.name, arguments, formula))
    return [case for case in found if not only or case.name in only]


def draw(shape: tuple[int, ...], inputs: str = "sd 1") -> np.ndarray:
    """The tails lie where exp(-|x|) is subnormal or nearly so."""
    generator = np.random.default_rng([math.prod(shape), INPUTS.index(inputs)])
    values = generator.standard_normal(shape, np.float32)
    if inputs == "tails":
        return np.copysign(generator.uniform(80, 104, shape).astype(np.float32), values)
    return values * np.float32(10 if inputs == "sd 10" else 1)


def upstream(shape: tuple[int, ...]) -> np.ndarray:
    return np.random.default_rng(1).standard_normal(shape, np.float32)
