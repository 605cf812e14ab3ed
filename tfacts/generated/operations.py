"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.operation import Operand, Operation

layer_norm = Operation(
    "layer_norm",
    "0e00824c25ef8ea8da8c7709",
    (
        Operand("x", "element", None, True),
        Operand("scale", "channel", 1.0, True),
        Operand("shift", "channel", 0.0, True),
        Operand("epsilon", "scalar", 0.001, False, min=0),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

group_norm = Operation(
    "group_norm",
    "0e00824c25ef8ea8da8c7709",
    (
        Operand("x", "element", None, True),
        Operand("scale", "channel", 1.0, True),
        Operand("shift", "channel", 0.0, True),
        Operand("epsilon", "scalar", 0.001, False, min=0),
    ),
    {'y': 'element'},
    slice(1, -1, None),
    grouped=True,
)

batch_norm = Operation(
    "batch_norm",
    "9a89bbb6fdd5d71d79a96865",
    (
        Operand("x", "element", None, True),
        Operand("scale", "channel", 1.0, True),
        Operand("shift", "channel", 0.0, True),
        Operand("epsilon", "scalar", 0.001, False, min=0),
    ),
    {'y': 'element', 'mean': 'row', 'variance': 'row'},
    slice(0, -1, None),
)

frozen_batch_norm = Operation(
    "frozen_batch_norm",
    "5c672a164da3d3c9efd18d6b",
    (
        Operand("x", "element", None, True),
        Operand("mean", "row", None, True),
        Operand("variance", "row", None, True, min=0),
        Operand("scale", "channel", 1.0, True),
        Operand("shift", "channel", 0.0, True),
        Operand("epsilon", "scalar", 0.001, False, min=0),
    ),
    {'y': 'element'},
    slice(0, -1, None),
)

rms_norm = Operation(
    "rms_norm",
    "f7dad5f2d555e8811ee8096d",
    (
        Operand("x", "element", None, True),
        Operand("scale", "channel", 1.0, True),
        Operand("epsilon", "scalar", 1e-06, False, min=0),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

OPERATIONS = {
    "layer_norm": layer_norm,
    "group_norm": group_norm,
    "batch_norm": batch_norm,
    "frozen_batch_norm": frozen_batch_norm,
    "rms_norm": rms_norm,
}
