"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.operation import Operand, Operation

layer_norm = Operation(
    "layer_norm",
    "e5cb09fad75da1b60dcfe5ca",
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
    "e5cb09fad75da1b60dcfe5ca",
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
    "b7812d1a34503a2d8cc436a5",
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
    "088bcbf68a4c5cf5392bd8f4",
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
    "6cbc4c93e907e89f135e8763",
    (
        Operand("x", "element", None, True),
        Operand("scale", "channel", 1.0, True),
        Operand("epsilon", "scalar", 1e-06, False, min=0),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

lstm_cell = Operation(
    "lstm_cell",
    "df5ec8469b068ecef2ba3798",
    (
        Operand("x", "element", None, True),
        Operand("forget", "element", None, True),
        Operand("candidate", "element", None, True),
        Operand("output", "element", None, True),
        Operand("carry", "element", None, True),
    ),
    {'y': 'element', 'new_carry': 'element'},
    slice(-1, None, None),
)

gru_cell = Operation(
    "gru_cell",
    "6e7296c97c4b156ff7db8297",
    (
        Operand("x", "element", None, True),
        Operand("reset", "element", None, True),
        Operand("candidate", "element", None, True),
        Operand("recurrent", "element", None, True),
        Operand("state", "element", None, True),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

gru_reset = Operation(
    "gru_reset",
    "83f46e10f34ab06d3ea04964",
    (
        Operand("x", "element", None, True),
        Operand("state", "element", None, True),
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
    "lstm_cell": lstm_cell,
    "gru_cell": gru_cell,
    "gru_reset": gru_reset,
}
