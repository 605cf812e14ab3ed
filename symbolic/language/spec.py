"""The records that a catalog entry is made of."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

import sympy as sp

from .claims import Claim
from .statistics import RowStatistic, position
from .symbols import signal, x
from .symbols import upstream as upstream
from .typeset import for_notebook

ORDERS = (0, 1, 2, 3)


def real(name: str) -> sp.Symbol:
    return sp.Symbol(name, real=True)


def exact(number: float) -> sp.Expr:
    """The decimal that was typed, as a rational."""
    return sp.sympify(number) if math.isinf(number) else sp.Rational(repr(number))


@dataclass(frozen=True)
class ParameterSpec:
    """A variable of a formula besides its input, with its default and its range."""

    symbol: sp.Symbol
    default: float | None  # None: the caller must give it
    doc: str = ""
    min: float = -math.inf
    max: float = math.inf
    nonzero: bool = False
    checked: tuple[float, ...] = ()  # the error bounds are verified here, besides the default
    layer_default: float | None = None  # where a layer starts from another value than the function
    is_input: bool = False  # the second input of a user's gate, which kernels take as a parameter

    @property
    def name(self) -> str:
        return str(self.symbol)

    @property
    def typical(self) -> float:
        return self.checked[0] if self.default is None else self.default

    @property
    def may_vanish(self) -> bool:
        return not self.nonzero and self.min <= 0 <= self.max


class Role(StrEnum):
    """What an operand has one value for. That also says where its gradient is summed."""

    ELEMENT = "element"  # it may be broadcast, like a mask, if no gradient in it is wanted
    CHANNEL = "channel"  # a position in the last axis or axes
    ROW = "row"
    SCALAR = "scalar"  # the whole call; it has no gradient


@dataclass(frozen=True)
class Operand(ParameterSpec):
    """A further input of an operation. A caller may give a number in place of an array."""

    role: Role = Role.ELEMENT
    has_gradient: bool = True  # a label or a mask has none
    is_noise: bool = False  # uniform numbers, which the driver draws if it is given a seed
    is_label: bool = False  # a position in the row; any other value is refused


@dataclass(frozen=True, eq=False)
class Formula:
    """A function of `x`: of each element alone, or of its row too, as in `total(exp(x))`.

    A gate is an elementwise one that also mentions `signal`.
    """

    name: str
    definition: sp.Expr
    parameters: tuple[ParameterSpec, ...] = ()
    claims: tuple[Claim, ...] = ()
    # Forms to emit in place of the derived ones, by order or by parameter.
    stable: Mapping[int | sp.Symbol, sp.Expr] = field(default_factory=dict)
    # Derivatives are taken from this function, not from the definition.
    surrogate: sp.Expr | None = None
    # Where the error bounds hold.
    domain: tuple[float, float] = (-math.inf, math.inf)
    # The length in x over which the function changes; see the contract's floor near roots.
    scale: sp.Expr = sp.S.One
    # Orders and parameters whose terms cancel, so that kernels carry twice the precision.
    extended: tuple[int | sp.Symbol, ...] = ()
    # What stock Keras computes, as Python over `keras.activations`. Exports hold this.
    stock: str | None = None
    # TensorFlow fuses the stock op into the layer before it, so graphs keep that op.
    fused: bool = False
    # The stock op takes its gradient from its value, so it holds one tensor fewer than we would.
    frugal: bool = False
    # A user's formula may state an error bound, in ULP, that replaces the contract's smaller ones.
    tolerance: float = 0
    # Results besides the definition's, which is called `y`. Each is per element or per row.
    also: Mapping[str, sp.Expr] = field(default_factory=dict)
    # A row whose maximum is infinite gets the formula's limit. Otherwise it gets NaN, as in Keras.
    gives_limits: bool = True

    @property
    def outputs(self) -> dict[str, sp.Expr]:
        return {"y": self.definition, **self.also}

    @property
    def with_surrogate(self) -> sp.Tuple:
        """The definition, and the surrogate if there is one."""
        return sp.Tuple(self.definition, *[self.surrogate] * (self.surrogate is not None))

    @property
    def is_elementwise(self) -> bool:
        """Such a formula gets three derivatives. Any other gets a vector-Jacobian product."""
        has_roles = any(isinstance(parameter, Operand) for parameter in self.parameters)
        return not (has_roles or self.also or self.definition.has(RowStatistic))

    @cached_property
    def roles(self) -> dict[sp.Symbol, Role]:
        """Of x, of each `Operand`, and last of `position`, if the formula uses it."""
        found = {x: Role.ELEMENT} | {p.symbol: p.role for p in self._operands}
        if any(output.has(position) for output in self.outputs.values()):
            found[position] = Role.ELEMENT
        return found

    @property
    def differentiable(self) -> tuple[sp.Symbol, ...]:
        with_gradient = (p for p in self._operands if p.has_gradient and p.role != Role.SCALAR)
        return (x, *(operand.symbol for operand in with_gradient))

    @property
    def noises(self) -> tuple[sp.Symbol, ...]:
        return tuple(operand.symbol for operand in self._operands if operand.is_noise)

    @property
    def labels(self) -> tuple[sp.Symbol, ...]:
        return tuple(operand.symbol for operand in self._operands if operand.is_label)

    @property
    def _operands(self) -> list[Operand]:
        return [parameter for parameter in self.parameters if isinstance(parameter, Operand)]

    @property
    def inputs(self) -> tuple[sp.Symbol, ...]:
        return (x, signal) if self.definition.has(signal) else (x,)

    @property
    def input_parameters(self) -> tuple[sp.Symbol, ...]:
        return tuple(parameter.symbol for parameter in self.parameters if parameter.is_input)

    @property
    def operands(self) -> tuple[sp.Symbol, ...]:
        return (*self.inputs, *(parameter.symbol for parameter in self.parameters))

    @property
    def typical(self) -> dict[sp.Symbol, sp.Expr]:
        """An ordinary value for every operand but `x`."""
        return {signal: sp.S.One} | {p.symbol: exact(p.typical) for p in self.parameters}

    def _repr_latex_(self) -> str:
        return self.typeset(self.name)

    def typeset(self, name: str) -> str:
        """The definition under this name, as a notebook shows it."""
        return for_notebook(name, self.definition, not self.is_elementwise)

    @cached_property
    def at_defaults(self) -> Formula | None:
        """This formula with its defaults folded in, which makes a shorter kernel."""
        has_defaults = all(p.default is not None for p in self.parameters)
        if not (self.is_elementwise and self.parameters and has_defaults):
            return None
        values = self.typical
        del values[signal]
        return replace(
            self,
            name=f"{self.name}_default",
            definition=self.definition.subs(values),
            parameters=(),
            stable={k: form.subs(values) for k, form in self.stable.items() if k in ORDERS},
            surrogate=None if self.surrogate is None else self.surrogate.subs(values),
            scale=self.scale.subs(values),
        )


@dataclass(frozen=True)
class Option:
    """An argument that chooses between formulas."""

    name: str
    doc: str
    formulas: Mapping[bool | str | None, Formula]  # the first is the default


@dataclass(frozen=True, eq=False)
class Activation:
    """A public name, and the formula or formulas behind it."""

    name: str
    layer: str | None
    summary: str
    formula: Formula | Option
    paper: str | None = None
    aliases: tuple[str, ...] = ()
    learning_layer: str | None = None  # a layer that trains the parameters
    keras_layer: bool = False  # Keras has a layer of that name, which ours extends
    keeps_integers: bool = False  # at its defaults
    keeps_logits: bool = False  # cross-entropy can work from this function's input
    masks_to: float | None = None  # a row function that takes a mask gives this where it is off
    # ParameterSpec values at which another entry's formula is the same function.
    shortcuts: Mapping[tuple[float, ...], Formula] = field(default_factory=dict)
    # In training, this formula applies, its parameter drawn between this entry's two.
    randomised: Formula | None = None

    @property
    def variants(self) -> Mapping[bool | str | None, Formula]:
        return self.formula.formulas if isinstance(self.formula, Option) else {None: self.formula}

    @property
    def parameters(self) -> tuple[ParameterSpec, ...]:
        first = next(iter(self.variants.values()))
        return first.parameters

    @property
    def formulas(self) -> tuple[Formula, ...]:
        """Every formula that gets code of its own."""
        general = tuple(self.variants.values())
        folded = (f.at_defaults for f in general)
        return (*general, *(formula for formula in folded if formula is not None))

    def _repr_latex_(self) -> str:
        return next(iter(self.variants.values())).typeset(self.name)


@dataclass(frozen=True, eq=False)
class Operation:
    """A public name for a formula that is not an activation: a norm, a loss or a cell."""

    name: str
    summary: str
    formula: Formula
    # The axes of a row, unless the caller names others: a slice of all the axes.
    axes: slice = slice(-1, None)
    grouped: bool = False  # the last axis is cut into groups, and a row spans one of them
    paper: str | None = None

    def _repr_latex_(self) -> str:
        return self.formula.typeset(self.name)
