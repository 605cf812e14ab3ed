"""Marks ops that have just been traced as a region, so that the plugin may swap in a kernel.

The graph keeps exactly the ops that it had. So XLA, a GPU, a converter or a failed plugin all get
the original computation.
"""

from collections.abc import Callable, Sequence

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.backends.tensorflow.graph.regions import backprop, notes, private
from tfacts.backends.tensorflow.graph.regions.notes import (
    Entrance,
    Exit,
    GradientNote,
    Note,
    Settings,
)

type Operand = tf.Tensor | tf.Variable
type Correction = Callable[[tf.Tensor, tf.Tensor, tf.Tensor], tf.Tensor]

_MOST_OPS = 200
# The optimiser replaces these by constants, even if told to keep them.
_SHAPE_OPS = ("Shape", "ShapeN", "Size", "Rank")

OVERRIDDEN = "its gradient is overridden"


class Unsuited(Exception):
    """Raised where the switch must leave Keras's ops as they are. The message says why."""


def allow_better_convolutions(op: tf.Operation) -> None:
    private.annotate(op, notes.CONVOLUTIONS, "")


def ends_operation(tensor: tf.Tensor) -> bool:
    """Whether it comes from a marked norm or the like, whose kernel can take an activation."""
    note = tensor.op.node_def.attr.get(notes.VALUE)
    return note is not None and Note.decode(note.s).builder == "operation"


def handle_of(variable: tf.Variable) -> tf.Tensor:
    """Outside a replica, a mirrored variable has no handle, and its first copy is read."""
    if tf.distribute.in_cross_replica_context():
        variable = tf.distribute.get_strategy().experimental_local_results(variable)[0]
    return variable.handle


class Region:
    """The ops that lead from some operands to some outputs. A variable stands for its one read."""

    def __init__(self, operands: Sequence[Operand], outputs: Sequence[tf.Tensor]) -> None:
        self.outputs = outputs
        graph = outputs[0].graph
        stops = [graph.capture(handle_of(t) if isinstance(t, tf.Variable) else t) for t in operands]
        self.operands = list(stops)
        self.ops = self._walk({stop.name: place for place, stop in enumerate(stops)})
        self._names = {operand.name for operand in self.operands}
        if any(output.name in self._names or output.value_index for output in outputs):
            raise Unsuited("its result does not come from its own ops")
        if len(self._names) < len(operands):
            raise Unsuited("one tensor is two of its operands")
        self.entrances = [self._entrances(operand) for operand in self.operands]
        first = min(private.age(output.op) for output in outputs)
        waits = [t.op for t in self.operands] + [c for op in self.ops for c in op.control_inputs]
        if max(map(private.age, waits)) > first:
            raise Unsuited("part of it waits for another part")
        if self._is_overridden() or any(map(private.has_mapped_gradient, self.ops)):
            raise Unsuited(OVERRIDDEN)

    def _walk(self, places: dict[str, int]) -> list[tf.Operation]:
        found: dict[str, tf.Operation] = {}
        waiting = list(self.outputs)
        while waiting:
            tensor = waiting.pop()
            op = tensor.op
            if tensor.name in places or op.name in found:
                continue
            if op.type == "ReadVariableOp" and op.inputs[0].name in places:
                place = places[tensor.name] = places.pop(op.inputs[0].name)
                self.operands[place] = tensor
            elif op.type == "Placeholder" or private.is_stateful(op) or len(found) == _MOST_OPS:
                raise Unsuited("it reads more than its operands")
            else:
                found[op.name] = op
                waiting += op.inputs
        return sorted(found.values(), key=private.age)

    def _entrances(self, operand: tf.Tensor) -> list[tuple[tf.Operation, int]]:
        """The ops by which the plugin can find the operand, whatever the optimiser has renamed."""
        choices = [
            (op, port)
            for op in self.ops
            for port, tensor in enumerate(op.inputs)
            if tensor.name == operand.name
            and op.type not in _SHAPE_OPS
            # The optimiser sorts the inputs of a commutative op.
            and not (op.op_def.is_commutative and self._other_operands(op, operand))
        ]
        x = self.operands[0].name
        choices = choices or [
            (op, notes.BESIDE_FIRST)
            for op in self.ops
            if operand.name != x and sorted(t.name for t in op.inputs) == sorted([x, operand.name])
        ]
        if not choices:
            raise Unsuited("it does not read its operands in the expected way")
        return choices

    def _other_operands(self, op: tf.Operation, operand: tf.Tensor) -> set[str]:
        return {tensor.name for tensor in op.inputs} & self._names - {operand.name}

    def _is_overridden(self) -> bool:
        return private.has_foreign_gradient(op.type for op in self.ops)

    def _keep_entrance(self, op: tf.Operation, port: int) -> Entrance:
        others = [None if tensor.name in self._names else tensor.op for tensor in op.inputs]
        for kept in filter(None, (op, *others)):
            private.keep(kept)
        names = [other and other.name for other in others]
        return Entrance(op.name, op.type, port, names, _shape(op.inputs[port]))

    def mark_value(self, builder: str, settings: Settings) -> None:
        entrances = [[self._keep_entrance(*each) for each in found] for found in self.entrances]
        for output in self.outputs:
            private.keep(output.op)
        exits = [Exit(t.op.name, t.dtype.as_datatype_enum) for t in self.outputs]
        note = Note(builder, settings, entrances, exits, len(self.ops))
        private.annotate(self.outputs[0].op, notes.VALUE, note.encode())

    def watched(self) -> list[int]:
        """The places of the operands that a tape follows."""
        return [
            place
            for place, operand in enumerate(self.operands)
            if operand.dtype.is_floating and private.is_on_tape([operand])
        ]

    def mark_gradient(
        self,
        builder: str,
        settings: Settings,
        correct: Correction | None = None,
        held: Sequence[tf.Tensor] | None = None,
    ) -> None:
        """Makes tapes mark the first output's gradient ops too, when they come to them.

        `correct(x, upstream, gradient)` mends the first operand's gradient where the kernel's
        differs from TensorFlow's. `held` is what the builder gets in place of the operands.
        """
        watched, last = self.watched(), self.outputs[0].op
        # A cross-entropy has a second output, through which a tape would count its op again. Under
        # the op's own name, a tape makes no zeros for that output.
        has_several = len(last.op_def.output_arg) > 1
        name, covered = (last.type, last.outputs) if has_several else ("tfacts", self.outputs[:1])
        held = self.operands if held is None else held
        sources = [self.operands[place] for place in watched]

        def gradient(*given: tf.Tensor | tf.IndexedSlices | None) -> list[tf.Tensor | None]:
            upstreams = {
                output.name: tf.convert_to_tensor(term)
                for output, term in zip(covered, given, strict=True)
                if term is not None
            }
            found = backprop.gradients(self.ops, upstreams, sources)
            if list(upstreams) != [self.outputs[0].name]:
                return found
            (upstream,) = upstreams.values()
            # A second derivative reads what these ops compute, so a kernel would save nothing.
            is_watched = private.is_on_tape([*sources, upstream])
            if is_watched or self._is_overridden() or any(term is None for term in found):
                return found
            # The kernel takes this name, by which a profile finds its layer.
            passed = tf.identity_n([*found, *held, upstream], f"gradient_tape/{last.name}/vjp")
            note = GradientNote(builder, settings, len(held), watched)
            private.annotate(passed[0].op, notes.GRADIENT, note.encode())
            private.keep(passed[0].op)
            if correct and watched[0] == 0:
                passed[0] = correct(sources[0], upstream, passed[0])
            return list(passed[: len(found)])

        if sources:
            private.record_for_tapes(name, list(covered), sources, gradient)


def _shape(tensor: tf.Tensor) -> list[int | None] | None:
    shape = private_tf.shape_of(tensor)
    return None if shape is None else list(shape)
