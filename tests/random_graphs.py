"""Small random graphs of activations and the neighbours that the plugin folds into them.

A seed decides everything: the ops, the shapes that the graph knows, and the inputs that it gets.
"""

import contextlib
import random
from functools import partial

import keras
import numpy as np
import tensorflow as tf

from tfacts import activations

VARIABLES = 4  # each counts the runs of one update
FEEDS = 3
# A `tf.function` runs every update of its own accord. The others run only what is depended on.
KINDS = ["function"] * 2 + ["wrapped function"] * 3 + ["session", "session with old control flow"]
_ELEMENTWISE = [activations.tanh] * 3 + [activations.sigmoid, activations.elu, activations.silu]
_STOCK = ["tanh", "sigmoid", "elu", "silu", "gelu", "mish", "softmax", "log_softmax"]
_ROWS = [activations.softmax, activations.log_softmax, activations.softmin, activations.sparsemax]


class RandomGraph:
    def __init__(self, seed, is_stock=False):
        self.is_stock = is_stock
        self.random = chance = random.Random(seed)
        self.numbers = np.random.default_rng(seed)
        self.kind = chance.choice(KINDS)
        self.dtype = chance.choice([tf.float32, tf.float64])
        self.order = chance.choice([0, 0, 0, 1, 1, 1, 1, 2])
        channels = chance.choice([1, 2, 3, 3])
        sides = chance.choices([2, 4, 5], k=chance.choice([0, 2]))
        # TensorFlow aborts, or reads out of bounds, in the gradient of a pool with an empty result.
        self.is_delicate = bool(sides and self.order)
        # oneDNN aborts in a fused product of a wrong rank, or an empty one.
        self.has_product = False
        self.side = min(sides, default=0)  # of the image, as pools shrink it
        x = [chance.choice([1, 1, 2, 3, 3, 2 * self.is_delicate]), *sides, channels]
        self.shapes = [x, [channels], [channels], [channels, channels], []]  # x, a, b, w, flag
        unknown = chance.choice([0, 0, 0.3, 0.7])
        self.specs = [
            tf.TensorSpec([None if chance.random() < unknown else n for n in shape], self.dtype)
            for shape in self.shapes
        ]
        if chance.random() < 0.05 and not is_stock:  # Keras's softmax needs the rank
            self.specs[chance.randrange(3)] = tf.TensorSpec(None, self.dtype)
        self.depth = 0  # of branches and loops

    def feeds(self):
        """The first is sound. Later ones may fail an assertion, or have unknown sizes changed."""
        for attempt in range(FEEDS):
            pairs = zip(self.shapes[:-1], self.specs, strict=False)
            shapes = [self._shape(0.4 * attempt, *pair) for pair in pairs]
            flag = self.random.choice([-1, 1, 2] if attempt else [1, 2])
            arrays = [*(self.numbers.uniform(-1.5, 1.5, shape) for shape in shapes), flag]
            yield [np.asarray(array, self.dtype.as_numpy_dtype) for array in arrays]

    def _shape(self, oddness, shape, spec):
        def is_odd():
            return self.random.random() < oddness

        is_delicate = self.is_delicate or self.has_product
        if is_delicate and (len(shape) == 4 or spec.shape.rank is None):
            return shape
        if self.has_product and spec is not self.specs[0]:
            return shape  # TensorFlow's fused product reads past the end of a short bias
        if spec.shape.rank is None:
            return self.random.choice([shape[1:], shape[-1:], [1, *shape]]) if is_odd() else shape
        return [
            self.random.choice([int(is_delicate), 1, 3]) if known is None and is_odd() else size
            for size, known in zip(shape, spec.shape, strict=True)
        ]

    def build(self, variables, x, a, b, w, flag):
        """The tensors to fetch."""
        self.a, self.b, self.w, self.flag = a, b, w, flag
        self.variables, self.fetched = list(variables), []
        y = self.steps(x, self.random.choice([1, 1, 2, 3]))
        results = [y] if not self.order or self.chance(0.7) else []
        for _ in range(self.order):
            wanted = [x, *self.random.sample([a, b, w], self.random.randrange(4))]
            gradients = [g for g in tf.gradients(tf.sin(y), wanted) if g is not None]
            results += gradients
            y = gradients[0]
        if self.order and self.chance(0.2):
            results.append(self.perhaps_later(partial(self.channel_sums, y)))
        return results + self.fetched

    def chance(self, probability):
        return self.random.random() < probability

    def steps(self, x, count):
        earlier = x
        for _ in range(count):
            kinds = [self.layer] * 8 + [self.shared]
            if self.depth < 2 - bool(self.order):
                # TensorFlow cannot differentiate an old-style loop twice.
                kinds += [self.branch, self.loop][: 1 if self.order == 2 else 2]
            x = self.random.choice(kinds)(x)
            if self.chance(0.15):
                x = x * earlier if self.chance(0.5) else tf.add_n([x, earlier, earlier])
            if not self.depth and len(self.shapes[0]) == 4 and self.chance(0.4):
                x = self.perhaps_later(partial(self.pool, x))
            if not self.depth and self.chance(0.1):
                self.fetched.append(x)
            earlier = x if self.chance(0.5) or len(self.shapes[0]) == 4 else earlier
        return x

    def layer(self, x):
        x = self.perhaps_later(partial(self.neighbour, x))
        if not self.depth and self.chance(0.1):
            self.fetched.append(x)
        return self.perhaps_later(partial(self.activation, x))

    def shared(self, x):
        x = self.neighbour(x)
        return self.perhaps_later(partial(self.activation, x)) * self.activation(x)

    def neighbour(self, x):
        ways = [
            lambda: x,
            lambda: tf.nn.bias_add(x, self.b),
            lambda: tf.nn.bias_add(x, self.b),
            lambda: x + self.b,
            lambda: self.perhaps_later(lambda: self.a * x) + self.b,
            lambda: x * 0.5 + 0.25,
        ]
        dense = [partial(self.dense, x)] * 2
        return self.random.choice(ways + dense * (len(self.shapes[0]) == 2))()

    def dense(self, x):
        self.has_product = True
        return tf.nn.bias_add(x @ self.w, self.b)

    def activation(self, x):
        if self.is_stock:
            return getattr(keras.activations, self.random.choice(_STOCK))(x)
        if self.chance(0.7):
            return self.random.choice(_ELEMENTWISE)(x)
        if self.chance(0.6):
            return self.random.choice(_ROWS)(x, self.random.choice([-1, -1, 0]))
        if self.chance(0.5):
            return activations.glu(x, gate=tf.cos(x))
        return activations.prelu(x, tf.reduce_sum(self.a))

    def pool(self, x):
        window, padding = self.random.choice([2, 2, 3]), self.random.choice(["VALID", "SAME"])
        padding = padding if self.side >= window else "SAME"
        self.side = max(self.side // window, 1)
        return tf.nn.max_pool2d(x, window, window, padding)

    def channel_sums(self, x):
        return tf.reduce_sum(x, list(range(len(self.shapes[0]) - 1)), self.chance(0.5))

    def perhaps_later(self, make):
        """Makes ops, at times on the other device, or after an assertion or an update."""
        variable, before = None, []
        if self.chance(0.12):
            before.append(tf.raw_ops.Assert(condition=self.flag > 0, data=[self.flag]))
        if self.variables and self.chance(0.15):
            variable = self.variables.pop()
            before.append(variable.assign_add(1.0, read_value=False))
        device = tf.device("CPU:1") if self.chance(0.08) else contextlib.nullcontext()
        with device, tf.control_dependencies(before):
            y = make()
        # A read that waits for the result sees the update. In a loop it might see the next too.
        if variable is not None and not self.depth and self.chance(0.5):
            with tf.control_dependencies([y]):
                self.fetched.append(variable.read_value())
        return y

    @contextlib.contextmanager
    def nested(self):
        self.depth += 1
        yield
        self.depth -= 1

    def branch(self, x):
        other = self.random.choice([lambda: -x, lambda: self.activation(x)])
        with self.nested():
            return tf.cond(self.flag > 1, lambda: self.steps(x, 1), other)

    def loop(self, x):
        def body(i, z):
            y = self.steps(x, 1) * z if self.chance(0.3) else self.steps(z, 1) * x
            return i + 1, tf.ensure_shape(y, x.shape)

        with self.nested():
            start = tf.zeros((), self.dtype), x
            return tf.while_loop(lambda i, _: i < self.flag, body, start)[1]
