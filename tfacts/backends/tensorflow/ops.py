"""The base classes of the generated ops. They choose between a kernel and standard ops.

An op has a step for each order of derivative, and the gradient of one step is the next. Step 0
takes the operands and gives the value. A later step also takes an upstream gradient, and gives the
derivative in x times that. Step 1 also gives the gradients of the other operands.

"Standard" ops are TensorFlow's built-in ones. A "stock" function is Keras's own.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import Any, ClassVar

import tensorflow as tf

from tfacts.backends.tensorflow import exports, primitives, private_tf, runtime, threads
from tfacts.backends.tensorflow.autodiff import Vjp
from tfacts.backends.tensorflow.standard import Tensor, or_nan
from tfacts.core import binaries
from tfacts.core.binaries import BACKWARD, FORWARD
from tfacts.core.forms import HIGHEST_ORDER, Forms

type Tensors = Sequence[Tensor]
type Gradient = Callable[..., list[Tensor]]
type WithGradient = tuple[Tensor, Gradient]

_ops: dict[type[Forms], type[Op]] = {}
_by_key: dict[str, type[Forms]] = {}


def working_dtype(x: Tensor) -> tf.DType:
    return tf.float64 if x.dtype is tf.float64 else tf.float32


def _widen(tensors: Tensors) -> list[Tensor]:
    dtype = working_dtype(tensors[0])
    return [tensor if tensor.dtype is dtype else tf.cast(tensor, dtype) for tensor in tensors]


def _cast_like(tensors: Tensors, models: Tensors) -> list[Tensor]:
    return [
        t if t.dtype is m.dtype else tf.cast(t, m.dtype)
        for t, m in zip(tensors, models, strict=False)
    ]


def _autodiff(
    function: Callable[..., Tensors], inputs: Tensors, upstreams: Tensors
) -> list[Tensor]:
    """The gradients of `function(*inputs)`, for a function that is not elementwise."""
    count = len(inputs)

    def gradients(*tensors: Tensor) -> list[Tensor]:
        # The copies get separate gradients, even if one tensor is passed twice.
        wide = [tf.identity(t) for t in _widen(tensors[:count])]
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            tape.watch(wide)
            outputs = function(*wide)
        weights = _cast_like(tensors[count:], outputs)
        found = tape.gradient(outputs, wide, weights, tf.UnconnectedGradients.ZERO)
        return _cast_like(found, tensors)

    # While eager forward mode differentiates a gradient function, a new tape records nothing.
    @tf.custom_gradient
    def as_one_op(*tensors: Tensor) -> WithGradient:
        with private_tf.outside_forward_mode():
            return gradients(*tensors), lambda *later: _autodiff(gradients, tensors, later)

    run = as_one_op if tf.executing_eagerly() else gradients
    tensors = (*inputs, *upstreams)
    return list(private_tf.as_one_op("tfacts gradient", tensors, lambda: run(*tensors)))


def _sum_to(terms: Tensor, parameter: Tensor) -> Tensor:
    """Sums to the parameter's shape, in float64: float32 would lose digits in a large batch."""
    shape = tf.shape(parameter)
    axes = tf.raw_ops.BroadcastGradientArgs(s0=tf.shape(terms), s1=shape).r1
    return tf.cast(tf.reshape(tf.reduce_sum(tf.cast(terms, tf.float64), axes), shape), terms.dtype)


def _is_local_cpu(device: str, requested: str) -> bool:
    threads.follow_setting()  # TensorFlow has started, so the setting is final
    specs = [tf.DeviceSpec.from_string(name) for name in (device, requested) if name]
    task = private_tf.local_task()
    return all(
        spec.device_type == "CPU"
        and (spec.job or "localhost", spec.task or 0) in (task, ("localhost", 0))
        for spec in specs
    )


class Op:
    """Runs one formula. A generated subclass names the forms, and an instance holds the settings.

    `inputs` is 2 for a gate that is given apart from its signal, and `parameters` counts the
    parameter tensors. `learns` says whether those need gradients.
    """

    forms: ClassVar[type[Forms]]
    key: ClassVar[str]
    stock: Any = None  # Keras's own function for this formula, if it has one
    keras_functions: ClassVar[tuple[str, ...]] = ()  # those that `stock` calls
    op: Any

    def __init_subclass__(cls) -> None:
        """Registers a generated op, and gives it each of its forms as a function of tensors."""
        if "forms" not in vars(cls):
            return
        cls.key = cls.forms.key
        _ops[cls.forms], _by_key[cls.key] = cls, cls.forms
        for name, form in vars(cls.forms).items():
            if isinstance(form, staticmethod):
                setattr(cls, name, staticmethod(partial(form, primitives)))

    def __init__(
        self, inputs: int = 1, parameters: int = 0, learns: bool = False, axis: int = -1
    ) -> None:
        self.inputs, self.parameters, self.learns, self.axis = inputs, parameters, learns, axis
        self.is_native = not runtime.why_no_ops and self.key in binaries.loaded
        self._executors: dict[tuple[int, Any], Callable[[Tensors], Tensors] | None] = {}

    def __call__(self, *operands: Tensor) -> Tensor:
        return self.step(0, operands)[0]

    def standard(self, order: int, *arguments: Tensor) -> list[Tensor]:
        """A step in standard ops, on float32 or float64."""
        raise NotImplementedError

    def differentiate(self, order: int, arguments: Tensors, upstreams: Tensors) -> list[Tensor]:
        """The gradient of a later step in each of its arguments."""
        return _autodiff(lambda *wide: self.standard(order, *wide), arguments, upstreams)

    def plain(self, order: int, arguments: Tensors) -> list[Tensor]:
        """A step in standard ops with no custom gradient. 16-bit inputs are computed in float32."""
        return _cast_like(self.standard(order, *_widen(arguments)), arguments)

    def stock_value(self, *operands: Tensor) -> Tensor:
        return self.stock(*operands)

    def value(self, *operands: Tensor) -> Tensor:
        """The value in standard ops. An export gets Keras's own function where that is safe."""
        with exports.scope():
            if self.stock and not self.parameters and exports.can_hold(self.keras_functions):
                return self.stock_value(*operands)
            return self.plain(0, operands)[0]

    def gradient(self, order: int, arguments: Tensors) -> Gradient:
        """The gradient function of a step, as `tf.custom_gradient` and the tape expect it."""

        def gradient(*upstreams: Tensor) -> list[Tensor]:
            if all(upstream is None for upstream in upstreams):
                return [None] * len(arguments)
            dense = [
                tf.zeros_like(argument) if upstream is None else _dense(upstream)
                for upstream, argument in zip(upstreams, arguments, strict=False)
            ]
            if order:
                return self.differentiate(order, _in_scope(arguments), dense)
            gradients = self.step(1, (*arguments, dense[0]))
            return [*gradients, *[None] * (len(arguments) - len(gradients))]

        return gradient

    def step(self, order: int, arguments: Tensors) -> Tensors:
        """Runs a step: as a kernel in eager code on the CPU, and otherwise in standard ops."""
        situation = private_tf.eager_situation(arguments[0])
        if situation is None:
            if private_tf.is_debugging():
                name = f"tfacts {type(self).__name__}" + " gradient" * bool(order)
                return private_tf.as_one_op(name, arguments, lambda: self.step(order, arguments))
            return self._trace(order, _in_scope(arguments))
        try:
            execute = self._executors[order, situation]
        except KeyError:
            execute = self._executors[order, situation] = self._executor(order, *situation)
        if execute is None:
            return self._standard_step(order, arguments)
        outputs = execute(arguments)
        if not private_tf.is_tapeless():
            private_tf.record(outputs, arguments, self.gradient(order, arguments))
        return outputs

    def _settings(self, order: int) -> dict[str, Any]:
        """The native op's attributes."""
        settings = {"kernel": self.key, "N": self.inputs, "M": self.parameters, "axis": self.axis}
        if order:
            settings["order"] = order
            settings["K"] = self.inputs if order == 1 else 1
            settings["L"] = self.parameters if order == 1 and self.learns else 0
        return settings

    def _executor(self, order: int, dtype: int, device: str, requested: str) -> Any:
        if not (self.is_native and _is_local_cpu(device, requested)):
            return None
        working = tf.float64 if dtype == tf.float64.as_datatype_enum else tf.float32
        settings = self._settings(order) | {"T": dtype, "P": working.as_datatype_enum}
        name = BACKWARD if order else FORWARD
        outputs = settings.get("K", 1) + settings.get("L", 0)
        return private_tf.executor(name, requested, settings, outputs)

    def _standard_step(self, order: int, arguments: Tensors) -> Tensors:
        if order == 0:
            return [self.op(*arguments)]

        @tf.custom_gradient
        def derivative(*tensors: Tensor) -> WithGradient:
            return self.plain(order, tensors), self.gradient(order, tensors)

        return derivative(*arguments)

    def _trace(self, order: int, arguments: Tensors) -> Tensors:
        """Adds a step's standard ops to the graph, marked so that the plugin can swap them."""
        if order == 0 and self.forms.is_fused:
            return [self.stock_value(*arguments)]
        is_exporting = private_tf.is_exporting()
        if order and is_exporting:  # a gradient's own custom gradient is not saved
            with exports.scope():
                return self.plain(order, arguments)
        if private_tf.is_saving_control_flow():  # a loaded custom gradient works only in a function
            return tf.function(partial(self._trace, order), autograph=False)(arguments)
        outputs = self._standard_step(order, arguments)
        self._name_gradient(order, 0, outputs)
        if self.is_native and not is_exporting:
            private_tf.mark(outputs[0].op, json.dumps(self._settings(order)))
        return outputs

    def _name_gradient(self, order: int, depth: int, outputs: Tensors) -> None:
        if not private_tf.missing:
            settings = (
                order,
                depth,
                len(outputs),
                self.inputs,
                self.parameters,
                self.learns,
                self.axis,
            )
            description = "/".join([self.key, *(str(int(number)) for number in settings)])
            private_tf.name_gradient(outputs[0].op, description)


def op_of(forms: type[Forms]) -> type[Op]:
    return _ops[forms]


@cache
def without_limits(row: type[Forms]) -> type[Forms]:
    """Its twin, whose kernel gives NaN if a row's maximum is infinite, as Keras does."""
    twin = type(row.__name__, (row,), {"key": f"{row.key}-nan"})
    type(row.__name__, (op_of(row),), {"forms": twin})  # this registers the twin's op
    return twin


def _configure(forms: type[Forms], *settings: Any, **named: Any) -> Op:
    return op_of(forms)(*settings, **named)


# An instance of an op, kept so that its eager calls are prepared once.
configured: Callable[..., Op] = lru_cache(maxsize=1024)(_configure)


def _node_gradient(description: str, node: tf.Operation, *upstreams: Tensor) -> list[Tensor]:
    """The gradient of a traced step. Its node is an IdentityN of the results and the operands."""
    key, *numbers = description.split("/")
    order, depth, results, inputs, parameters, learns, axis = map(int, numbers)
    if key not in _by_key:
        raise LookupError(
            f"the gradient of {node.name} needs an activation that this process does not have: "
            "call tfacts.define as the program that made the graph did"
        )
    op = configured(_by_key[key], inputs, parameters, bool(learns), axis)
    operands = node.inputs[results:]
    if depth and isinstance(op, Elementwise):
        return [None] * results + op.vjp_gradient(order, depth, operands)(*upstreams[:results])
    return [None] * results + op.gradient(order, operands)(*upstreams[:results])


if not private_tf.missing:
    private_tf.resolve_gradients(_node_gradient)


def _dense(upstream: Any) -> Tensor:
    return upstream if isinstance(upstream, tf.Tensor) else tf.convert_to_tensor(upstream)


def _is_like(tensor: Tensor, x: Tensor) -> bool:
    return bool(x.shape.is_fully_defined() and tensor.shape == x.shape)


def _in_scope(tensors: Tensors) -> Tensors:
    """Captures the tensors in the current graph, since a nested gradient cannot reach others."""
    if tf.executing_eagerly():
        return tensors
    graph = tf.compat.v1.get_default_graph()
    return [t if getattr(t, "graph", None) is graph else tf.identity(t) for t in tensors]


class Elementwise(Op):
    def _others(self) -> int:
        """How many operands besides x get a gradient."""
        return self.inputs - 1 + self.parameters * self.learns

    def standard(self, order: int, *arguments: Tensor) -> list[Tensor]:
        form = getattr(self, f"order{order}")
        if order == 0:
            return [form(*arguments)]
        *operands, upstream = arguments
        return [upstream * form(*operands), *(self._partials(*arguments) if order == 1 else ())]

    def _partials(self, *arguments: Tensor) -> list[Tensor]:
        *operands, upstream = arguments
        terms = (upstream * getattr(self, f"partial{j}")(*operands) for j in range(self._others()))
        return [
            _sum_to(t, p) if self.parameters else t
            for t, p in zip(terms, operands[1:], strict=False)
        ]

    def differentiate(self, order: int, arguments: Tensors, upstreams: Tensors) -> list[Tensor]:
        """Derivatives in x alone come from the next step, and the others from autodiff."""
        if order == HIGHEST_ORDER:
            return self._by_autodiff(order, arguments, upstreams)
        *operands, upstream = arguments
        # The graph plugin finds this multiplication by its name, and moves it into the kernel.
        product = tf.multiply(upstream, upstreams[0], name="tfacts_product")
        in_x = self.step(order + 1, (*operands, product))[0]
        in_upstream = self.step(order, (*operands, upstreams[0]))[0]
        if not self._others():
            return [in_x, *[None] * self.parameters, in_upstream]
        # Usually nothing reads the other operands' gradients, and autodiff can skip their forms.
        if all(map(private_tf.is_filler, upstreams[1:])):
            mixed = self._by_autodiff(-order, operands, [product])
            return [in_x, *mixed[1:], in_upstream]
        gradients = self._by_autodiff(order, arguments, upstreams, held=(operands[0], upstream))
        return [gradients[0] + in_x, *gradients[1:-1], gradients[-1] + in_upstream]

    def _by_autodiff(
        self, order: int, arguments: Tensors, upstreams: Tensors, held: Tensors = ()
    ) -> list[Tensor]:
        """Parameters are broadcast to x first, so one element's infinity cannot spoil another's."""
        x, *others = _widen([*arguments, *held, *upstreams])
        spread = (t if _is_like(t, x) else tf.broadcast_to(t, tf.shape(x)) for t in others)
        gradients = list(self.vjp(order, 1, (x, *spread)))
        for j in range(1, 1 + self.parameters):
            gradients[j] = _sum_to(gradients[j], arguments[j])
        return _cast_like(gradients, arguments)

    def _terms(self, order: int, *wide: Tensor) -> Tensors:
        """A step's results, before each parameter's gradient is summed.

        If copies of x and the upstream gradient follow the operands, the derivative in x uses them.
        Autodiff then skips those two paths, which `differentiate` takes from generated forms.
        """
        *operands, upstream = wide[: self.inputs + self.parameters + 1]
        x, weight = wide[len(operands) + 1 :] or (operands[0], upstream)
        partials = (getattr(self, f"partial{j}") for j in range(self._others() * (order == 1)))
        first = weight * getattr(self, f"order{order}")(x, *operands[1:])
        return [first, *(upstream * form(*operands) for form in partials)]

    def _derivative(self, order: int, *operands: Tensor) -> Tensors:
        return [getattr(self, f"order{order}")(*operands)]

    @cached_property
    def _vjps(self) -> dict[int, Vjp]:
        """By order. Minus an order stands for that derivative in x alone, without the partials."""
        count = self.inputs + self.parameters
        varied = count + 1
        alone = {
            -order: Vjp(partial(self._derivative, order), count, results=1, varied=count)
            for order in range(1, HIGHEST_ORDER)
        }
        return alone | {
            order: Vjp(
                partial(self._terms, order),
                arity=varied + 2 * (order < HIGHEST_ORDER),
                results=1 + self._others() * (order == 1),
                varied=varied,
            )
            for order in range(1, HIGHEST_ORDER + 1)
        }

    def vjp(self, order: int, depth: int, tensors: Tensors) -> Tensors:
        """The vector-Jacobian product of `_terms`, taken `depth` times by autodiff."""

        @tf.custom_gradient
        def derivative(*given: Tensor) -> WithGradient:
            return self._vjps[order].repeated(depth)(*given), self.vjp_gradient(order, depth, given)

        def run() -> Tensors:
            outputs = derivative(*tensors)
            if not tf.executing_eagerly():
                self._name_gradient(order, depth, outputs)
            return outputs

        return private_tf.as_one_op("tfacts gradient", tensors, run)

    def vjp_gradient(self, order: int, depth: int, tensors: Tensors) -> Gradient:
        def gradient(*upstreams: Tensor) -> list[Tensor]:
            given = _in_scope(tensors)
            dense = (tf.zeros_like(given[0]) if u is None else _dense(u) for u in upstreams)
            return list(self.vjp(order, depth + 1, (*given, *dense)))

        return gradient


class Gate(Elementwise):
    """Its operands are the gate and the signal, or one tensor with the signal in its first half."""

    def _halves(self, joined: Tensor) -> Tensors:
        return tf.split(joined, 2, self.axis)[::-1]

    def _joined(self, halves: Tensors) -> Tensor:
        return tf.concat([halves[1], halves[0]], self.axis)

    def stock_value(self, *operands: Tensor) -> Tensor:
        gate, signal = self._halves(operands[0]) if self.inputs == 1 else operands
        if "gelu" in self.keras_functions and private_tf.export_format() == "saved_model":
            # TensorFlow would reorder the multiplications, and overflow. A select prevents that.
            return signal * or_nan(self.stock(gate, 1.0), gate)
        return self.stock(gate, signal)

    def standard(self, order: int, *arguments: Tensor) -> list[Tensor]:
        if self.inputs == 2:
            return super().standard(order, *arguments)
        results = configured(self.forms, 2).standard(
            order, *self._halves(arguments[0]), *arguments[1:]
        )
        return [self._joined(results)] if order == 1 else results

    def differentiate(self, order: int, arguments: Tensors, upstreams: Tensors) -> list[Tensor]:
        if self.inputs == 2:
            return super().differentiate(order, arguments, upstreams)
        apart = (*self._halves(arguments[0]), arguments[1])
        gradients = configured(self.forms, 2).differentiate(
            order, apart, self._halves(upstreams[0])
        )
        return [self._joined(gradients), gradients[2]]


class Row(Op):
    order0: Any
    vjp: Any

    def stock_value(self, *operands: Tensor) -> Tensor:
        return self.stock(*operands, self.axis)

    def standard(self, order: int, *arguments: Tensor) -> list[Tensor]:
        return [(self.vjp if order else self.order0)(*arguments, self.axis)]
