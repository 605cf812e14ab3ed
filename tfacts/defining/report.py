"""What was derived, proved and measured when a formula was defined."""

import textwrap
from dataclasses import dataclass
from typing import Any

ORDINARY = 100.0  # the largest ordinary |x|
_LONGEST_FORM = 400


@dataclass(frozen=True)
class Worst:
    ulp: float  # infinite for a NaN or an infinity that should be a number
    x: float
    parameters: dict[str, float]

    @property
    def where(self) -> str:
        values = (f"{name} = {value:.6g}" for name, value in self.parameters.items())
        return ", ".join([f"x = {self.x:.9g}", *values])

    def __str__(self) -> str:
        size = f"{self.ulp:.1f}" if self.ulp < 1e5 else f"{self.ulp:.2g}"
        return f"{size} at {self.where}" if self.ulp else "0"


@dataclass(frozen=True)
class Measurement:
    path: str  # an instruction set, or "standard ops"
    dtype: str
    quantity: str
    ordinary: Worst
    overall: Worst
    near_defaults: Worst
    warning: str  # of a gross error, with parameters far from their defaults

    @staticmethod
    def read(saved: dict[str, Any]) -> Measurement:
        worst = {key: Worst(**saved[key]) for key in ("ordinary", "overall", "near_defaults")}
        fields: dict[str, Any] = saved | worst
        return Measurement(**fields)


@dataclass(frozen=True, repr=False)
class Report:
    name: str
    inputs: tuple[str, ...]
    formula: str
    runs_on: str  # an instruction set, or "standard ops"
    forms: dict[str, str]  # by quantity: "value", "1st derivative", "derivative in a"...
    proofs: dict[str, str]  # whether each form was proved equal to the definition's
    claims: dict[str, str]
    measurements: tuple[Measurement, ...]
    notes: list[str]
    surrogate: str | None  # the function that the derivatives are taken from, if not the formula

    def worst(self, quantity: str = "value", dtype: str = "float32") -> Worst:
        """Over the whole domain and the parameters' ranges, on the path that this process runs."""
        found = {(m.path, m.dtype, m.quantity): m.overall for m in self.measurements}
        return found[self.runs_on, dtype, quantity]

    def __repr__(self) -> str:
        lines = [f"{self.name}({', '.join(self.inputs)}) = {self.formula}"]
        if self.surrogate:
            lines.append(f"Its derivatives are those of a surrogate, {self.surrogate}")
        lines += [f"Runs on {self.runs_on}.", *self.notes]
        lines += [m.warning for m in self.measurements if m.warning][:1]
        lines += ["", "Forms used, and whether each equals the definition's:"]
        for quantity, form in self.forms.items():
            shown = textwrap.shorten(form, _LONGEST_FORM, placeholder=" ...")
            lines += [f"  {quantity} ({self.proofs[quantity]})", f"    {shown}"]
        lines += ["", "Claims:"] * bool(self.claims)
        lines += [f"  {claim}: {status}" for claim, status in self.claims.items()]
        width, heading = max(map(len, self.forms)), None
        for m in self.measurements:
            if heading != (heading := f"Worst error in ULP, {m.dtype} on {m.path}:"):
                lines += ["", heading]
            line = f"  {m.quantity:{width}}  {m.overall}"
            if m.ordinary != m.overall and m.overall.ulp > 2 * m.ordinary.ulp:
                line += f"; for |x| <= {ORDINARY:g}, {m.ordinary}"
            if m.overall.ulp > 2 * m.near_defaults.ulp:
                line += f"; near the defaults, {m.near_defaults}"
            lines.append(line)
        return "\n".join(lines)
