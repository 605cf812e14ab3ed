"""One step of a recurrent layer, after its matrix products. x is the first gate's input."""

from sympy import tanh

from ..language.primitives import sigmoid
from ..language.spec import Formula, Operand, Operation, real, x

forget, candidate, output, carry = map(real, ("forget", "candidate", "output", "carry"))
reset, recurrent, state = map(real, ("reset", "recurrent", "state"))

_STATE = Operand(state, None, "The output of the step before.")
_NEW_CARRY = sigmoid(forget) * carry + sigmoid(x) * tanh(candidate)
_GRU_PAPER = (
    "Cho and others, Learning Phrase Representations using RNN Encoder-Decoder for Statistical "
    "Machine Translation, 2014"
)

LSTM_CELL = Operation(
    "lstm_cell",
    "One step of an LSTM, from its four gates before their activations. x is the input gate.",
    Formula(
        "lstm_cell",
        sigmoid(output) * tanh(_NEW_CARRY),
        (
            Operand(forget, None, "The forget gate."),
            Operand(candidate, None, "What the input gate lets into the carry."),
            Operand(output, None, "The output gate."),
            Operand(carry, None, "The carry of the step before."),
        ),
        also={"new_carry": _NEW_CARRY},
    ),
    paper="Gers, Schmidhuber and Cummins, Learning to Forget: Continual Prediction with LSTM, 2000",
)

GRU_CELL = Operation(
    "gru_cell",
    "One step of a GRU, from its gates before their activations. x is the update gate.",
    Formula(
        "gru_cell",
        # sigmoid(-x) is 1 - sigmoid(x), without the cancellation.
        sigmoid(x) * state + sigmoid(-x) * tanh(candidate + sigmoid(reset) * recurrent),
        (
            Operand(reset, None, "The reset gate."),
            Operand(candidate, None, "The part of the candidate that is not reset."),
            Operand(
                recurrent, None, "The part that is reset: the state's matrix product and bias."
            ),
            _STATE,
        ),
    ),
    paper=_GRU_PAPER,
)

GRU_RESET = Operation(
    "gru_reset",
    "Resets a GRU's state before its product, as with `reset_after=False`. x is the reset gate. "
    "The product then joins `gru_cell`'s candidate, and its `recurrent` is 0.",
    Formula("gru_reset", sigmoid(x) * state, (_STATE,)),
    paper=_GRU_PAPER,
)
