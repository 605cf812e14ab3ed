"""Makes the nodes that take the place of an LSTM's or a GRU's loop, and of its gradient.

One native op each way runs the steps. The input's product and the weights' gradients do not depend
on the step before, so each is one standard product over all the steps. All is in float32.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Graph, Node, Output, source
from tfacts.backends.tensorflow.graph.regions.loop_marking import LoopNote
from tfacts.backends.tensorflow.graph.standard_nodes import Writer
from tfacts.core import binaries
from tfacts.generated import operations

VALUE, VJP = "TfactsRecurrence", "TfactsRecurrenceVjp"

_FLOAT, _INT64 = tf.float32.as_datatype_enum, tf.int64.as_datatype_enum
_BIAS_BLOCKS = {"LSTM": 4, "GRU_RESET_AFTER": 6, "GRU_RESET_BEFORE": 3}


class _Terms(NamedTuple):
    """What the backward op gives, besides the gradients in the first states."""

    gates: str
    inner: str  # the recurrent product's gradient, where it is not the gates'
    bias_parts: str


class Recurrence:
    """Making one adds the forward nodes to the graph. Nothing reads them yet."""

    def __init__(self, graph: Graph, loop: Node, note: LoopNote, keeps_steps: bool) -> None:
        self._note, self._cell = note, note.settings.cell
        sequence = graph.producer(loop.input[note.sequence]).input[0]
        self._writer = write = Writer(graph, loop, sequence, _FLOAT)
        # Whatever updated a weight before the loop is among what the loop came after.
        before = [*map(source, loop.input), *graph.waits(loop)]
        self._kernel, self._recurrent, *bias = (
            self._read(loop.input[place], before) for place in note.weights
        )
        if not bias:
            zeros = np.zeros(_BIAS_BLOCKS[self._cell] * note.settings.units)
            bias = [write.constant(zeros, tf.float32)]
        if note.mask is None:
            self._mask = write.constant(True, tf.bool)
        else:
            self._mask = graph.producer(loop.input[note.mask]).input[0]
        self._shape = write.op("Shape", sequence, T=note.dtype, out_type=_INT64)
        self._dropout = None if note.dropout is None else self._widened(loop.input[note.dropout])
        dropped = self._dropped(self._widened(sequence))
        self._inputs = write.reshape(dropped, -1, note.settings.features)

        first = [self._widened(loop.input[place]) for place in note.states]
        product = write.op("MatMul", self._inputs, self._kernel)
        *last, self._gates, outputs, self._previous, self._extra = self._native(
            VALUE, [self._recurrent, product, *first, *bias], results=4, keeps_steps=keeps_steps
        )
        self.outputs, *self.states = (self._narrowed(edge, note.dtype) for edge in (outputs, *last))
        self.finished = last[0]  # a small float32 tensor

    def gradients(self, upstreams: Sequence[str], wanted: Sequence[int]) -> list[str]:
        """The wanted operands' gradients. They are numbered as in `loop_marking.GRADIENTS`."""
        note, states = self._note, len(self._note.states)
        of_outputs, *of_states = map(self._widened, upstreams)
        weights = self._writer.transpose(self._recurrent, 1, 0)
        inputs = [weights, self._gates, *of_states, of_outputs, self._previous, self._extra]
        results = self._native(VJP, inputs, results=3, keeps_steps=True)
        terms = _Terms(*results[states:])

        def in_operand(j: int) -> str:
            if j <= states:
                return self._narrowed(results[j - 1] if j else self._in_sequence(terms), note.dtype)
            in_weight = (self._in_kernel, self._in_recurrent, self._in_bias)[j - states - 1]
            return self._narrowed(in_weight(terms), note.weight_dtype)

        return list(map(in_operand, wanted))

    def _in_sequence(self, terms: _Terms) -> str:
        flat = self._writer.op("MatMul", terms.gates, self._kernel, transpose_b=True)
        return self._dropped(self._writer.op("Reshape", flat, self._shape, Tshape=_INT64))

    def _in_kernel(self, terms: _Terms) -> str:
        return self._over_steps(self._inputs, terms.gates)

    def _in_recurrent(self, terms: _Terms) -> str:
        if self._cell == "LSTM":
            return self._over_steps(self._previous, terms.gates)
        if self._cell == "GRU_RESET_AFTER":
            return self._over_steps(self._previous, terms.inner)
        # The candidate's block multiplies the state after its reset.
        write, units = self._writer, self._note.settings.units
        sizes, axis = write.constant([2 * units, units], tf.int64), write.constant(1)
        split = write.op("SplitV", terms.gates, sizes, axis, num_split=2)
        gates = self._over_steps(self._previous, split)
        return write.op("ConcatV2", gates, self._over_steps(self._extra, f"{split}:1"), axis, N=2)

    def _in_bias(self, terms: _Terms) -> str:
        summed = self._writer.op("BiasAddGrad", terms.bias_parts)
        return self._writer.reshape(summed, 2, -1) if self._cell == "GRU_RESET_AFTER" else summed

    def _over_steps(self, factor: str, gradient: str) -> str:
        return self._writer.op("MatMul", factor, gradient, transpose_a=True)

    def _dropped(self, sequence: str) -> str:
        return self._writer.op("Mul", sequence, self._dropout) if self._dropout else sequence

    def _read(self, handle: str, before: Sequence[Output]) -> str:
        read = self._writer.node("ReadVariableOp", [handle], dtype=self._note.weight_dtype)
        self._writer.graph.wait(read, before)
        return self._cast(read.name, self._note.weight_dtype, _FLOAT)

    def _widened(self, edge: str) -> str:
        return self._cast(edge, self._note.dtype, _FLOAT)

    def _narrowed(self, edge: str, dtype: int) -> str:
        return self._cast(edge, _FLOAT, dtype)

    def _cast(self, edge: str, old: int, new: int) -> str:
        return edge if old == new else self._writer.op("Cast", edge, SrcT=old, DstT=new)

    def _native(self, op: str, inputs: Sequence[str], results: int, keeps_steps: bool) -> list[str]:
        """Its outputs: one for each state, and `results` more."""
        settings, states = self._note.settings, len(self._note.states)
        step = operations.lstm_cell if self._cell == "LSTM" else operations.gru_cell
        name = self._writer.op(
            op,
            self._shape,
            self._mask,
            *inputs,
            kernel=step.key.encode(),
            reset_kernel=operations.gru_reset.key.encode(),
            N=states,
            cell=int(binaries.core.Cell[self._cell]),
            zeroes_masked=int(settings.zeroes_masked),
            returns_steps=int(settings.returns_steps),
            keeps_steps=int(keeps_steps),
        )
        return [f"{name}:{j}" for j in range(states + results)]
