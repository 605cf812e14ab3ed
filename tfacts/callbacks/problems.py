"""Says from one epoch's readings what is wrong, and what to do about it."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tfacts.callbacks.readings import Reading

SICK_FRACTION = 0.5
LEAST_GAIN = 1e-4
GREATEST_GAIN = 1e4  # batch normalisation alone gives hundreds in a new deep network
GREATEST_GROWTH = 1e3

REMEDIES = {
    "exploding": "Start from smaller weights (he_normal for rectifiers, lecun_normal for selu), "
    "lower the learning rate, or add normalisation. An optimizer's clipnorm limits the damage.",
    "dead": "Use an activation with a slope everywhere, such as PReLU or leaky_relu (give "
    "binary_step a surrogate). Look for a negative bias or too high a learning rate.",
    "saturated": "Scale the inputs, start from smaller weights (glorot_uniform), or use an "
    "unbounded activation such as selu or gelu.",
    "vanishing": "Cure any dead or saturated layer after these first. Otherwise use selu with "
    "lecun_normal weights or a rectifier with he_normal, or add skip connections.",
}


@dataclass(frozen=True)
class Problem:
    """Something that is wrong with one activation, at one reading."""

    name: str  # the activation's key in the history
    kind: str  # "dead", "saturated", "vanishing" or "exploding"
    evidence: str

    @property
    def remedy(self) -> str:
        return REMEDIES[self.kind]


def find(readings: Mapping[str, Reading]) -> list[Problem]:
    # Growth is counted from the first activation, so that inputs in large units are no explosion.
    start = max(1.0, next(map(_size, readings.values()), 1.0))
    return [
        Problem(name, kind, evidence)
        for name, reading in readings.items()
        for kind, evidence in _symptoms(reading, start)
    ]


def _size(reading: Reading) -> float:
    return math.hypot(reading.mean, reading.spread)


def _symptoms(reading: Reading, start: float) -> Iterator[tuple[str, str]]:
    """The kind and evidence of each problem. `start` is the size of the first activation."""
    gain = 1.0 if reading.gain is None else reading.gain
    gradient = f"its gradient is {gain:.1e} times that at the model's output"
    has_units = reading.dead is not None
    # A row function's output is bounded, or infinite by design where it is masked.
    if math.isnan(reading.mean) or (has_units and math.isinf(reading.mean)):
        yield "exploding", "its outputs are not finite"
        return
    if not math.isfinite(reading.gradient or 0):
        yield "exploding", "its gradient is not finite"
    elif has_units and _size(reading) > GREATEST_GROWTH * start and not reading.is_output:
        yield "exploding", f"its outputs have grown to about {_size(reading):.1e}"
    elif gain > GREATEST_GAIN:
        yield "exploding", gradient
    if (reading.dead or 0) > SICK_FRACTION:
        yield "dead", f"{reading.dead:.0%} of its units pass no gradient for any example"
    # A confident prediction saturates the output layer, which is not a fault.
    elif (reading.saturated or 0) > SICK_FRACTION and not reading.is_output:
        yield "saturated", f"{reading.saturated:.0%} of its units are at a bound for most examples"
    # Attention starts with almost no gradient at its softmax, and trains all the same.
    elif has_units and gain < LEAST_GAIN:
        yield "vanishing", gradient


def describe(problems: Sequence[Problem]) -> list[str]:
    """A paragraph for each kind, causes before their effects."""
    paragraphs = []
    for kind, remedy in REMEDIES.items():
        if lines := [f"  {p.name}: {p.evidence}" for p in problems if p.kind == kind]:
            advice = textwrap.fill(remedy, 88, initial_indent="  Remedy: ", subsequent_indent="  ")
            paragraphs.append("\n".join([f"{kind}:", *lines, advice]))
    return paragraphs
