"""What a traced graph says about a region. It travels as JSON in one node's attribute."""

import json
from typing import Any, NamedTuple

VALUE = "_tfacts_region"  # on the op that gives a region's first output
GRADIENT = "_tfacts_region_gradient"  # on an IdentityN of its gradients, operands and upstream
CONVOLUTIONS = "_tfacts_convolutions"  # on any op of a graph whose convolutions may be rewritten

# With oneDNN, TensorFlow fuses the three ops of mish into a slower op than ours, even if told to
# keep them. Only the name of the last survives, so mish is also traced in a scope: this, and
# its kernel's key.
MISH_SCOPE = "mish_tfacts."

BESIDE_FIRST = -1  # as a port: whichever of two inputs is not the region's first operand

type Settings = dict[str, Any]


class Entrance(NamedTuple):
    """Where an op of the region reads an operand. The operand's own name does not last."""

    node: str
    op: str
    port: int
    others: list[str | None]  # each input's node, or None for an operand
    shape: list[int | None] | None


class Exit(NamedTuple):
    """An op of the region whose first output is one of the region's."""

    node: str
    dtype: int


class Note(NamedTuple):
    builder: str  # a name in `builders.BUILDERS`
    settings: Settings
    entrances: list[list[Entrance]]  # several for each operand, as the optimiser may spoil some
    exits: list[Exit]
    size: int  # the number of ops

    def encode(self) -> str:
        return json.dumps(self)

    @classmethod
    def decode(cls, text: bytes) -> Note:
        note = cls(*json.loads(text))
        return note._replace(
            entrances=[[Entrance(*entrance) for entrance in each] for each in note.entrances],
            exits=[Exit(*exit) for exit in note.exits],
        )


class GradientNote(NamedTuple):
    builder: str
    settings: Settings
    operands: int
    sources: list[int]  # the operands that have a gradient

    def encode(self) -> str:
        return json.dumps(self)

    @classmethod
    def decode(cls, text: bytes) -> GradientNote:
        return cls(*json.loads(text))
