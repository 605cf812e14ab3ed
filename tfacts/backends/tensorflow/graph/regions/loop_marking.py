"""Marks the While op of an LSTM or a GRU, so that the plugin may swap in one op for all its steps.

Keras unstacks the time-major sequence into a list, runs the loop, and stacks a list of outputs.
The note names each operand by its place among the loop's inputs, which no optimiser changes.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions import private
from tfacts.backends.tensorflow.graph.regions.marking import OVERRIDDEN, Unsuited, handle_of

LOOP = "_tfacts_loop"  # on the While op
GRADIENT_LOOP = "_tfacts_gradient_loop"  # on the While op of its gradient
# On an IdentityN of the gradients, the upstream gradients, and the loop's count of steps. It lists
# the operands that have a gradient: the sequence is 0, and the states and the weights follow.
GRADIENTS = "_tfacts_loop_gradients"

UNSTACK, STACK = "TensorListFromTensor", "TensorListStack"
WHILES = ("While", "StatelessWhile")
_UNEXPECTED = "its loop is not laid out as expected"


class Settings(NamedTuple):
    cell: str  # a name in the native enum Cell
    zeroes_masked: bool  # a masked step gives 0, not the output before it
    returns_steps: bool
    features: int
    units: int


class LoopNote(NamedTuple):
    settings: Settings
    dtype: int
    weight_dtype: int
    # The rest are places among the While op's inputs, which are also those of its outputs.
    sequence: int
    mask: int | None
    dropout: int | None
    outputs: int
    states: list[int]
    weights: list[int]  # the kernel, the recurrent kernel and any bias

    def encode(self) -> str:
        return json.dumps(self)

    @classmethod
    def decode(cls, text: bytes) -> LoopNote:
        settings, *rest = json.loads(text)
        return cls(Settings(*settings), *rest)


class Loop:
    """A loop that has just been traced, found from its time-major outputs and its last states."""

    def __init__(
        self,
        outputs: tf.Tensor,
        states: Sequence[tf.Tensor],
        weights: Sequence[tf.Variable],
        dropout: tf.Tensor | None,
        settings: Settings,
    ) -> None:
        self._stack, self._states = outputs.op, states
        self._op = loop = states[0].op
        if loop.type not in WHILES:  # TensorFlow hides it in a function
            raise Unsuited("a persistent tape, or more than one, records it")
        if self._stack.type != STACK or any(t.op != loop for t in (self._stack.inputs[0], *states)):
            raise Unsuited(_UNEXPECTED)
        self._check_body()
        places = {tensor.name: place for place, tensor in enumerate(loop.inputs)}
        handles = [places.get(loop.graph.capture(handle_of(weight)).name) for weight in weights]
        resources = [place for place, t in enumerate(loop.inputs) if t.dtype == tf.resource]
        if None in handles or len(resources) != len(weights):
            raise Unsuited("its weights are not plain variables")
        sequence, mask = self._list_of(outputs.dtype), self._list_of(tf.bool)
        if sequence is None or loop.inputs[sequence].op.inputs[0].shape.rank != 3:
            raise Unsuited("its input is not a sequence of vectors of its own dtype")
        if mask is not None and loop.inputs[mask].op.inputs[0].shape[2:] != [1]:
            raise Unsuited("its mask does not have one value for each step")
        self._note = LoopNote(
            settings,
            outputs.dtype.as_datatype_enum,
            weights[0].dtype.as_datatype_enum,
            sequence,
            mask,
            None if dropout is None else places.get(dropout.name),
            self._stack.inputs[0].value_index,
            [state.value_index for state in states],
            [place for place in handles if place is not None],
        )
        self._check_inputs()

    def _list_of(self, dtype: tf.DType) -> int | None:
        for place, tensor in enumerate(self._op.inputs):
            if tensor.op.type == UNSTACK and tensor.op.inputs[0].dtype == dtype:
                return place
        return None

    def _check_body(self) -> None:
        ops = [self._op, *private.body_of(self._op)]
        if any(private.is_stateful(op) and op.type != "ReadVariableOp" for op in ops[1:]):
            raise Unsuited("its steps have side effects")
        if self._is_overridden() or any(map(private.has_mapped_gradient, ops)):
            raise Unsuited(OVERRIDDEN)

    def _is_overridden(self) -> bool:
        return private.has_foreign_gradient(op.type for op in private.body_of(self._op))

    def _check_inputs(self) -> None:
        """Any other floats that the steps read would be masks of another kind of dropout."""
        note = self._note
        others = {
            tensor.name
            for place, tensor in enumerate(self._op.inputs)
            if tensor.dtype.is_floating and place not in (*note.states, note.dropout)
        }
        if len(others) > (note.mask is not None):  # with a mask, the zeros before the first output
            raise Unsuited("it has recurrent dropout, or dropout with a mask for each gate")

    def mark(self) -> None:
        note = self._note
        private.keep_whole(self._op, LOOP, note.encode())
        inputs = self._op.inputs
        operands = [
            inputs[note.sequence].op.inputs[0],
            *(inputs[place] for place in (*note.states, *note.weights)),
        ]
        watched = [j for j, operand in enumerate(operands) if private.is_on_tape([operand])]
        sources = [operands[j] for j in watched]

        def gradient(*given: tf.Tensor | tf.IndexedSlices) -> list[tf.Tensor]:
            upstreams = list(map(tf.convert_to_tensor, given))
            found, gradient_loop = self._stock_gradients(upstreams, watched)
            # A second derivative reads what the loops compute, so a kernel would save nothing.
            if private.is_on_tape([*sources, *upstreams]) or self._is_overridden():
                return found
            private.keep_whole(gradient_loop, GRADIENT_LOOP, "")
            passed = tf.identity_n([*found, *upstreams, self._op.outputs[0]])
            private.annotate(passed[0].op, GRADIENTS, json.dumps(watched))
            private.keep(passed[0].op)
            return list(passed[: len(found)])

        if sources:
            results = [self._stack.outputs[0], *self._states]
            private.record_for_tapes("tfacts", results, sources, gradient)

    def _stock_gradients(
        self, upstreams: Sequence[tf.Tensor], watched: Sequence[int]
    ) -> tuple[list[tf.Tensor], tf.Operation]:
        """The ops that a tape would make, and the one among them that is the gradient's loop."""
        note, loop = self._note, self._op
        listed = _back_through(self._stack, [upstreams[0]])[0]
        given = dict(zip((note.outputs, *note.states), (listed, *upstreams[1:]), strict=True))
        for place, output in enumerate(loop.outputs):
            if output.dtype.is_floating and place not in given:
                given[place] = tf.zeros_like(output)
        places = [(note.sequence, *note.states, *note.weights)[j] for j in watched]
        everywhere = range(len(loop.outputs))
        unwanted = [place for place in everywhere if place not in places]
        terms = _back_through(loop, [given.get(place) for place in everywhere], unwanted)
        found = [terms[place] for place in places]
        gradient_loop = found[0].op.inputs[0].op
        if watched[0] == 0:
            found[0] = _back_through(loop.inputs[note.sequence].op, found[:1])[0]
        return found, gradient_loop


def _back_through(
    op: tf.Operation, upstreams: Sequence[tf.Tensor | None], unwanted: Sequence[int] = ()
) -> Sequence[tf.Tensor]:
    if (gradient := private.gradient_of(op, unwanted)) is None:
        raise LookupError(f"TensorFlow has no gradient for {op.type}")
    return list(gradient(*upstreams))
