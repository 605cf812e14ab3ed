"""Plain autodiff of the standard ops: what `vectorized_map` and higher derivatives rely on."""

import numpy as np
import pytest
import tensorflow as tf

from tfacts.backends.tensorflow.ops import configured, op_of
from tfacts.symbolic.catalog import CATALOG
from tfacts.symbolic.derive.derivatives import each_piece
from tfacts.symbolic.language.spec import x
from tfacts.symbolic.verify.reference import derivative, fix, tabulate
from tfacts.symbolic.verify.samples import Case, settings
from tfacts.verifying import verification

SUBJECTS = [
    subject
    for name in CATALOG
    for subject in verification.subjects(name)
    if subject.formula.is_elementwise
]
ORDINARY = [0, 1e-6, -1e-6, 1e-3, -1e-3, *np.linspace(-6.1, 6.2, 24), 20, -20, 95, -95]
EXTREME = [1e-30, 800, 1e6, 1e12, 1e19, 1e30]


def gradient(function, index=0):
    def differentiated(*operands):
        with tf.GradientTape() as tape:
            tape.watch(operands[index])
            y = function(*operands)
        return tape.gradient(y, operands[index], unconnected_gradients="zero")

    return differentiated


def forward(function):
    def differentiated(*operands):
        with tf.autodiff.ForwardAccumulator(operands[0], tf.ones_like(operands[0])) as accumulator:
            y = function(*operands)
        return accumulator.jvp(y, unconnected_gradients="zero")

    return differentiated


def routes(formula, op):
    """Each use of autodiff, with the derivative of the definition that it must give."""

    def further(which, symbol):
        return each_piece(derivative(formula, which), lambda piece: piece.diff(symbol))

    value = op.order0
    yield "1st", gradient(value), derivative(formula, 1)
    yield "2nd", gradient(gradient(value)), derivative(formula, 2)
    yield "4th", gradient(op.order3), further(3, x)
    for index, symbol in enumerate(formula.operands[1:], 1):
        yield f"in {symbol}", gradient(value, index), derivative(formula, symbol)
        yield f"1st, in {symbol}", gradient(op.order1, index), further(1, symbol)
        yield f"2nd, in {symbol}", gradient(op.order2, index), further(2, symbol)
        partial = getattr(op, f"partial{index - 1}")
        yield f"{symbol}, in x", gradient(partial), further(symbol, x)
        yield f"{symbol}, twice", gradient(partial, index), further(symbol, symbol)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.formula.name)
def test_autodiff_of_each_form_is_right_and_finite(subject, dtype):
    formula = subject.formula
    for others in list(settings(formula))[:2]:
        case = Case(formula, dtype, others)
        inputs = np.array([*ORDINARY, *case.kinks, *EXTREME, *np.negative(EXTREME)], dtype)
        inputs = inputs[np.abs(inputs) <= formula.domain[1]]
        operands = [tf.constant(inputs), *(tf.fill(inputs.shape, dtype(v)) for v in case.others)]
        names, functions, truths = zip(*routes(formula, op_of(subject.op)), strict=True)
        exact = tabulate([fix(truth, case.values) for truth in truths], inputs, 100)[0]
        for name, function, wanted in zip(names, functions, exact, strict=True):
            got = function(*operands).numpy()
            fits = np.abs(wanted) < np.finfo(dtype).max / 1e3
            size = np.maximum(np.abs(wanted), np.abs(wanted[np.abs(inputs) < 7]).max())
            wrong = fits & ~(np.abs(got - wanted) <= 1e-5 * size + 1e-30)
            assert not wrong.any(), (name, others, inputs[wrong], got[wrong], wanted[wrong])


@pytest.mark.parametrize("name", ["elu", "gelu", "silu", "snake", "tanh_shrink", "squareplus"])
def test_forward_mode_and_vectorized_map_follow_the_forms(name):
    for subject in verification.subjects(name):
        formula = subject.formula
        case = Case(formula, np.float64, list(settings(formula))[-1])
        inputs = np.array(ORDINARY)
        others = [tf.constant(value, tf.float64) for value in case.others]
        op = configured(subject.op, 1, len(others))

        def mapped(batch, op=op, others=others):
            return tf.vectorized_map(lambda one: op(one, *others), batch)

        wanted = case.exact(inputs, [1])[1].high
        for got in (
            forward(op.order0)(tf.constant(inputs), *others),
            gradient(mapped)(tf.constant(inputs)),
        ):
            np.testing.assert_allclose(got, wanted, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("name", ["softmax", "log_softmax", "softmin", "sparsemax"])
def test_autodiff_of_a_row_form_is_its_proved_product(name):
    op = op_of(verification.subjects(name)[0].op)
    rows = tf.constant([[0.3, -1, 0.5], [2, 2, 2], [1, 1, -90], [900, 0, -900]], tf.float64)
    weights = tf.constant(np.random.default_rng(0).normal(size=rows.shape))
    got = gradient(lambda scores: op.order0(scores, -1) * weights)(rows)
    np.testing.assert_allclose(got, op.vjp(rows, weights, -1), atol=1e-13)
