"""Written by `make generate` from symbolic/. Do not edit."""

from tfacts.core.operation import Operand, Operation

clamped_swiglu = Operation(
    "clamped_swiglu",
    "3dc13067ad70d212e7b6184a",
    (
        Operand("x", "element", None, True),
        Operand("signal", "element", None, True),
        Operand("limit", "scalar", 7.0, False, min=0),
        Operand("slope", "scalar", 1.702, False),
        Operand("offset", "scalar", 1.0, False),
        Operand("floor", "scalar", -1000000000.0, False),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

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

dropout = Operation(
    "dropout",
    "5e0ab83cb1578ee7909d9bef",
    (
        Operand("x", "element", None, True),
        Operand("rate", "scalar", None, False, min=0, max=1),
        Operand("noise", "element", None, False, min=0, max=1, is_noise=True),
        Operand("addend", "element", 0.0, True),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

random_leaky_relu = Operation(
    "random_leaky_relu",
    "5087f4f17705e47b99d1f194",
    (
        Operand("x", "element", None, True),
        Operand("noise", "element", None, False, min=0, max=1, is_noise=True),
        Operand("lower", "scalar", 0.125, False),
        Operand("upper", "scalar", 0.3333333333333333, False),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

masked_softmax = Operation(
    "masked_softmax",
    "cfde2f87026b2fed30d95705",
    (
        Operand("x", "element", None, True),
        Operand("mask", "element", 1.0, False),
        Operand("scale", "scalar", 1.0, False),
        Operand("fill", "scalar", -1000000000.0, False),
        Operand("zeroed", "scalar", 1.0, False),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

softmax_dropout = Operation(
    "softmax_dropout",
    "e486f9d53cb5a8afa7a66db7",
    (
        Operand("x", "element", None, True),
        Operand("rate", "scalar", None, False, min=0, max=1),
        Operand("noise", "element", None, False, min=0, max=1, is_noise=True),
        Operand("mask", "element", 1.0, False),
        Operand("scale", "scalar", 1.0, False),
        Operand("fill", "scalar", -1000000000.0, False),
        Operand("zeroed", "scalar", 1.0, False),
    ),
    {'y': 'element'},
    slice(-1, None, None),
)

sparse_crossentropy = Operation(
    "sparse_crossentropy",
    "69a231f5a5b242296eb27942",
    (
        Operand("x", "element", None, True),
        Operand("label", "row", None, False, is_label=True),
        Operand("smoothing", "scalar", 0.0, False, min=0, max=1),
        Operand("mask", "row", 1.0, False),
    ),
    {'y': 'row'},
    slice(-1, None, None),
)

crossentropy = Operation(
    "crossentropy",
    "685fa8cd034b7dddf13d6d5b",
    (
        Operand("x", "element", None, True),
        Operand("target", "element", None, False),
        Operand("smoothing", "scalar", 0.0, False, min=0, max=1),
    ),
    {'y': 'row', 'normalised': 'row'},
    slice(-1, None, None),
)

binary_crossentropy = Operation(
    "binary_crossentropy",
    "077a113fee50e431624289b5",
    (
        Operand("x", "element", None, True),
        Operand("target", "element", None, False),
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
    "clamped_swiglu": clamped_swiglu,
    "layer_norm": layer_norm,
    "group_norm": group_norm,
    "batch_norm": batch_norm,
    "frozen_batch_norm": frozen_batch_norm,
    "rms_norm": rms_norm,
    "dropout": dropout,
    "random_leaky_relu": random_leaky_relu,
    "masked_softmax": masked_softmax,
    "softmax_dropout": softmax_dropout,
    "sparse_crossentropy": sparse_crossentropy,
    "crossentropy": crossentropy,
    "binary_crossentropy": binary_crossentropy,
    "lstm_cell": lstm_cell,
    "gru_cell": gru_cell,
    "gru_reset": gru_reset,
}
