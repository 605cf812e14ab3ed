"""Writes the public functions and layers, and the table that connects them to their forms."""

import math
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace

import sympy as sp

from ..language.primitives import held
from ..language.spec import Activation, Formula, Option, ParameterSpec, x
from ..language.statistics import RowStatistic
from . import NOTICE
from .examples import example, layer_example
from .forms import class_name

_REQUIRED = "..."


@dataclass(frozen=True)
class Argument:
    name: str
    default: str
    doc: str
    type: str

    def __str__(self) -> str:
        return f"{self.name}: {self.type}" + (
            f" = {self.default}" if self.default != _REQUIRED else ""
        )


_AXIS = Argument(
    "axis", "-1", "The axis or axes of a row; None for all.", "int | Sequence[int] | None"
)
_MASK = Argument(
    "mask",
    "None",
    "False where an element is left out. It broadcasts to the input.",
    "TensorLike | None",
)
_SPLIT = Argument(
    "axis", "-1", "The axis to halve: the signal comes first, the gate second.", "int"
)
_GATE = Argument("gate", "None", "The gate, if the input is the signal alone.", "TensorLike | None")
_TRAINING = Argument(
    "training", "False", "Whether to draw the slopes at random.", "bool | TensorLike | None"
)
_SEED = Argument("seed", "None", "An integer or a seed generator.", "Seed | None")
_DERIVATIVE = (
    Argument("order", "0", "Which derivative to compute, from 0 to 3.", "int"),
    Argument("upstream", "None", "What to multiply the result by.", "ArrayLike | None"),
    Argument("out", "None", "An array for the result. It may be the input.", "np.ndarray | None"),
)
_TENSOR = Argument("x", _REQUIRED, "A tensor, or anything that converts to one.", "TensorLike")
_ARRAY = Argument("array", _REQUIRED, "An array, or anything that converts to one.", "ArrayLike")
_SEQUENCE = "from collections.abc import Sequence"
_TENSOR_TYPES = "from tfacts.backends.tensorflow.tensor_types import AnyTensor, Seed, TensorLike"


def kind(entry: Activation) -> str:
    first = next(iter(entry.variants.values()))
    if not first.is_elementwise:
        return "row"
    return "random" if entry.randomised else "gate" if len(first.inputs) > 1 else "elementwise"


def formula_text(formula: Formula) -> str:
    definition = formula.definition.replace(held, lambda constant: constant.evalf(17))
    return _Text().doprint(
        definition.replace(lambda e: e.is_Rational and e.q > 100, lambda e: sp.Float(e, 7))
    )


class _Text(sp.StrPrinter):
    def _print_Piecewise(self, form: sp.Piecewise) -> str:
        cases = (f"{self._print(e)} if {self._print(c)} else " for e, c in form.args[:-1])
        return f"({''.join(cases)}{self._print(form.args[-1].expr)})"

    def _print_Float(self, number: sp.Float) -> str:
        return str(number).rstrip("0")


def _number(value: float | None) -> str:
    return f'float("{value}")' if value is not None and math.isinf(value) else repr(value)


def _parameter(parameter: ParameterSpec) -> Argument:
    default = {None: _REQUIRED, math.inf: "None"}.get(parameter.default, repr(parameter.default))
    optional = " | None" * (default == "None")
    return Argument(parameter.name, default, parameter.doc, f"float | TensorLike{optional}")


def arguments(entry: Activation) -> list[Argument]:
    """The arguments of an activation's function, after its input."""
    found = [_parameter(parameter) for parameter in entry.parameters]
    found += {
        "row": [_AXIS, _MASK] if entry.masks_to is not None else [_AXIS],
        # Keras's own gate takes its axis second.
        "gate": [_SPLIT, _GATE] if entry.name == "glu" else [_GATE, _SPLIT],
        "random": [_TRAINING, _SEED],
    }.get(kind(entry), [])
    if isinstance(option := entry.formula, Option):
        kinds = ("None" if choice is None else type(choice).__name__ for choice in option.formulas)
        union = " | ".join(sorted(set(kinds), reverse=True))
        found.append(Argument(option.name, repr(next(iter(option.formulas))), option.doc, union))
    return found


def _docstring(entry: Activation, listed: Iterable[Argument], **sections: str) -> str:
    formulas = [f"f(x) = {formula_text(formula)}" for formula in entry.variants.values()]
    if kind(entry) == "gate":  # the argument `x` is not the formula's
        formulas = [re.sub(r"\bx\b", "gate", f.replace("f(x)", "f(signal, x)")) for f in formulas]
    parts = [entry.summary, "\n".join(f"    {text}" for text in dict.fromkeys(formulas))]
    if lines := [f"    {argument.name}: {argument.doc}" for argument in listed]:
        parts.append("\n".join(["Args:", *lines]))
    sections |= {"Reference": f"{entry.paper}."} if entry.paper else {}
    parts += [f"{title}:\n{textwrap.indent(text, '    ')}" for title, text in sections.items()]
    return textwrap.indent('"""' + "\n\n".join(parts) + '\n"""', "    ")


def _module(imports: str, exported: Iterable[str], parts: Iterable[str]) -> str:
    names = "".join(f'    "{name}",\n' for name in sorted(exported))
    head = "\n\n".join([f'"""{NOTICE}"""', imports, f"__all__ = [\n{names}]"])
    return "\n\n\n".join([head, *parts]) + "\n"


def entries(catalog: Iterable[Activation], package: str = "tfacts.generated") -> str:
    catalog = list(catalog)
    imports = "from tfacts.core.entry import BoundedParameter, Entry, Variant\n"
    imports += f"from {package} import forms"
    return _module(imports, (entry.name for entry in catalog), map(_entry, catalog))


def _entry(entry: Activation) -> str:
    def op(formula: Formula) -> str:
        return f"forms.{class_name(formula)}"

    def variant(formula: Formula) -> str:
        folded = formula.at_defaults
        return f"Variant({op(formula)}{f', {op(folded)}' if folded else ''})"

    parameters = "".join(
        f'BoundedParameter("{p.name}", {_number(p.default)}, '
        f"{_number(p.min)}, {_number(p.max)}, {p.nonzero}), "
        for p in entry.parameters
    )
    fields = {
        "variants": "{"
        + ", ".join(f"{k!r}: {variant(f)}" for k, f in entry.variants.items())
        + "}",
        "parameters": parameters and f"({parameters[:-1]})",
        "option": isinstance(entry.formula, Option) and f'"{entry.formula.name}"',
        "shortcuts": entry.shortcuts
        and "{" + ", ".join(f"{k}: {op(f)}" for k, f in entry.shortcuts.items()) + "}",
        "randomised": entry.randomised and op(entry.randomised),
        "keeps_integers": entry.keeps_integers,
        "keeps_logits": entry.keeps_logits,
        "masks_to": entry.masks_to is not None and _number(entry.masks_to),
    }
    body = "".join(f"    {name}={value},\n" for name, value in fields.items() if value)
    return f'{entry.name} = Entry(\n    "{entry.name}",\n{body})'


def _favours_low_scores(formula: Formula) -> bool:
    """Whether a score of +inf gets a probability of 0, as in softmin."""
    alone = formula.definition.replace(lambda e: isinstance(e, RowStatistic), lambda _: sp.S.One)
    return bool(alone.subs(x, sp.oo) == 0)


def _for_numpy(argument: Argument) -> Argument:
    kinds = argument.type.replace("TensorLike", "ArrayLike").replace("Seed", "int")
    return replace(argument, type=kinds, doc=argument.doc.replace(" or a seed generator", ""))


def _result(entry: Activation, is_numpy: bool) -> tuple[str, str]:
    """The type of a function's result, and its description."""
    annotation, noun = ("np.ndarray", "An array") if is_numpy else ("AnyTensor", "A tensor")
    if kind(entry) != "gate":
        return annotation, f"{noun} of the input's shape."
    text = f"{noun} of the signal's shape."
    if is_numpy:
        annotation += " | tuple[np.ndarray, np.ndarray]"
        text += (
            "\nOrder 1 gives the gradient in the whole input, or with a `gate` the pair of"
            "\ngradients in the signal and the gate."
        )
    return annotation, text


def _functions(
    catalog: Iterable[Activation], runner: str, first: Argument, extra: tuple[Argument, ...]
) -> list[str]:
    parts, is_numpy = [], first == _ARRAY
    for entry in catalog:
        listed = [first, *arguments(entry), *extra]
        listed = list(map(_for_numpy, listed)) if is_numpy else listed
        values = f"({''.join(f'{p.name}, ' for p in entry.parameters).strip()})"
        option = entry.formula.name if isinstance(entry.formula, Option) else "None"
        passed = {
            "elementwise": [values, option],
            "gate": ["gate", "axis", option],
            "row": ["axis", "mask" if entry.masks_to is not None else "None"],
            "random": [values, "training", "seed"],
        }[kind(entry)] + [argument.name for argument in extra]
        if not extra and kind(entry) == "row" and _favours_low_scores(entry.variants[None]):
            passed.append(f"absent={_number(math.inf)}")
        decorator = (
            "" if extra else f"@{runner}.public(entries.{entry.name}, {entry._repr_latex_()!r})\n"
        )
        annotation, returns = _result(entry, is_numpy)
        call = example(entry, "kernels" if is_numpy else "activations")
        passed = [f"entries.{entry.name}", first.name, *passed]
        parts.append(
            f"{decorator}def {entry.name}({', '.join(map(str, listed))}) -> {annotation}:\n"
            f"{_docstring(entry, listed, Returns=returns, Example=call)}\n"
            f"    return {runner}.{kind(entry)}({', '.join(passed)})"
        )
        parts += [f"{alias} = {entry.name}" for alias in entry.aliases]
    return parts


def _names(catalog: Iterable[Activation]) -> list[str]:
    return [name for entry in catalog for name in (entry.name, *entry.aliases)]


def activations(catalog: Iterable[Activation]) -> str:
    catalog = list(catalog)
    imports = (
        f"{_SEQUENCE}\n\nfrom tfacts.backends.tensorflow import dispatch\n"
        f"{_TENSOR_TYPES}\nfrom tfacts.generated import entries"
    )
    return _module(imports, _names(catalog), _functions(catalog, "dispatch", _TENSOR, ()))


def kernels(catalog: Iterable[Activation]) -> str:
    catalog = list(catalog)
    imports = (
        f"{_SEQUENCE}\n\nimport numpy as np\nfrom numpy.typing import ArrayLike\n\n"
        "from tfacts.backends.numpy import arrays\nfrom tfacts.generated import entries"
    )
    return _module(imports, _names(catalog), _functions(catalog, "arrays", _ARRAY, _DERIVATIVE))


def layers(catalog: Iterable[Activation]) -> str:
    classes = {}
    for entry in catalog:
        if entry.layer:
            classes[entry.layer] = _layer(entry, entry.layer)
        if entry.learning_layer:
            classes[entry.learning_layer] = _learning_layer(entry, entry.learning_layer)
    imports = (
        f"{_SEQUENCE}\nfrom typing import Any\n\nimport keras\n\n"
        f"{_TENSOR_TYPES}\nfrom tfacts.generated import activations, entries\n"
        "from tfacts.keras import layer_bases as bases"
    )
    return _module(imports, classes, classes.values())


def _class(entry: Activation, name: str, base: str, listed: list[Argument], body: list[str]) -> str:
    parents = f"bases.{base}" + f", keras.layers.{name}" * entry.keras_layer
    if not entry.keras_layer:  # otherwise Keras's own constructor and config serve
        passed = "".join(f"{argument.name}={argument.name}, " for argument in listed)
        signature = ", ".join(["self", *map(str, listed), "**kwargs: Any"])
        body.insert(
            0, f"    def __init__({signature}) -> None:\n        super().__init__({passed}**kwargs)"
        )
    settings = [] if entry.keras_layer else [argument.name for argument in listed]
    facts = f"    entry = entries.{entry.name}" + f"\n    settings = {tuple(settings)!r}" * bool(
        settings
    )
    docstring = _docstring(entry, listed, Example=layer_example(entry, name))
    return "\n\n".join([f"@bases.public\nclass {name}({parents}):\n{docstring}", facts, *body])


def _layer(entry: Activation, name: str) -> str:
    per_call = [a for a in arguments(entry) if a in (_MASK, _TRAINING)]
    listed = [a for a in arguments(entry) if a not in (*per_call, _GATE)]
    passed = [f"{a.name}=self.{'seed_generator' if a == _SEED else a.name}" for a in listed]
    passed += [f"{a.name}={'keep' if a == _MASK else a.name}" for a in per_call]
    base = {"gate": "GateLayer", "random": "RandomLayer"}.get(kind(entry), "ActivationLayer")
    if _MASK in per_call:
        base, per_call = "MaskedRowLayer", [replace(_MASK, name="keep")]
    inputs = "**self.operands(inputs)" if kind(entry) == "gate" else "inputs"
    call = (
        f"    def call({', '.join(['self', 'inputs: TensorLike', *map(str, per_call)])})"
        f" -> AnyTensor:\n"
        f"        return activations.{entry.name}({', '.join([inputs, *passed])})"
    )
    return _class(entry, name, base, listed, [call])


def _learning_layer(entry: Activation, name: str) -> str:
    listed = []
    for parameter in entry.parameters:
        start = parameter.default if parameter.layer_default is None else parameter.layer_default
        described = {
            "initializer": (repr(start), f"{parameter.doc} A number or an initializer.", "float"),
            "regularizer": ("None", "Its regularizer.", "None"),
            "constraint": ("None", "Its constraint.", "None"),
        }
        for role, (default, doc, other) in described.items():
            kinds = f"keras.{role}s.{role.title()} | str | {other}"
            listed.append(Argument(f"{parameter.name}_{role}", default, doc, kinds))
    alone = "each element" if entry.keras_layer else "each channel of the last axis"
    doc = f"The axes that share a value. By default, {alone} has its own."
    listed.append(Argument("shared_axes", "None", doc, "int | Sequence[int] | None"))
    body = ["    per_channel = False"] * entry.keras_layer
    return _class(entry, name, "LearningLayer", listed, body)
