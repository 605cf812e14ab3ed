"""Written by `make generate` from symbolic/. Do not edit."""

from numpy.typing import ArrayLike

from tfacts.backends.numpy.operations import Axes, Results, run
from tfacts.generated import operations

__all__ = ['batch_norm', 'frozen_batch_norm', 'group_norm', 'gru_cell', 'gru_reset', 'layer_norm', 'lstm_cell', 'rms_norm']


def layer_norm(
    array: ArrayLike,
    scale: ArrayLike = 1.0,
    shift: ArrayLike = 0.0,
    epsilon: float = 0.001,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Gives each row mean 0 and variance 1, then scales and shifts each channel.

        y = scale*(x - mean(x))/sqrt(epsilon + mean((x - mean(x))**2)) + shift

    Args:
        array: The input, x.
        scale: Each channel's factor. A number, or an array with the shape of the input's last axes.
        shift: What is added to each channel. A number, or an array with the shape of the input's last axes.
        epsilon: Keeps the divisor from 0.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, scale, shift that
        is an array. Several results come as a tuple.

    Ba, Kiros and Hinton, Layer Normalization, 2016.
    """
    return run(operations.layer_norm, [array, scale, shift, epsilon], axis, None, residual, activation, order, upstream)


def group_norm(
    array: ArrayLike,
    groups: int,
    scale: ArrayLike = 1.0,
    shift: ArrayLike = 0.0,
    epsilon: float = 0.001,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Normalises each group of channels in each example. With a group for each channel, it is instance normalisation.

        y = scale*(x - mean(x))/sqrt(epsilon + mean((x - mean(x))**2)) + shift

    Args:
        array: The input, x.
        groups: How many groups the last axis is cut into.
        scale: Each channel's factor. A number, or an array with the shape of the input's last axes.
        shift: What is added to each channel. A number, or an array with the shape of the input's last axes.
        epsilon: Keeps the divisor from 0.
        axis: The axis or axes of a row. By default, the middle ones.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, scale, shift that
        is an array. Several results come as a tuple.

    Wu and He, Group Normalization, 2018.
    """
    return run(operations.group_norm, [array, scale, shift, epsilon], axis, groups, residual, activation, order, upstream)


def batch_norm(
    array: ArrayLike,
    scale: ArrayLike = 1.0,
    shift: ArrayLike = 0.0,
    epsilon: float = 0.001,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Normalises each channel over the batch, and also gives its mean and variance.

        y = scale*(x - mean(x))/sqrt(epsilon + mean((x - mean(x))**2)) + shift
        mean = mean(x)
        variance = mean((x - mean(x))**2)

    Args:
        array: The input, x.
        scale: Each channel's factor. A number, or an array with the shape of the input's last axes.
        shift: What is added to each channel. A number, or an array with the shape of the input's last axes.
        epsilon: Keeps the divisor from 0.
        axis: The axis or axes of a row. By default, all but the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y, mean, variance. At order 1: the gradient in each of x, scale, shift that
        is an array. Several results come as a tuple.

    Ioffe and Szegedy, Batch Normalization: Accelerating Deep Network Training by Reducing Internal Covariate Shift, 2015.
    """
    return run(operations.batch_norm, [array, scale, shift, epsilon], axis, None, residual, activation, order, upstream)


def frozen_batch_norm(
    array: ArrayLike,
    mean: ArrayLike,
    variance: ArrayLike,
    scale: ArrayLike = 1.0,
    shift: ArrayLike = 0.0,
    epsilon: float = 0.001,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Batch normalisation with a given mean and variance, as in inference.

        y = scale*(-mean + x)/sqrt(epsilon + variance) + shift

    Args:
        array: The input, x.
        mean: Each channel's mean. A number, or an array with the input's shape less the row's axes.
        variance: Each channel's variance. A number, or an array with the input's shape less the row's axes.
        scale: Each channel's factor. A number, or an array with the shape of the input's last axes.
        shift: What is added to each channel. A number, or an array with the shape of the input's last axes.
        epsilon: Keeps the divisor from 0.
        axis: The axis or axes of a row. By default, all but the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, mean, variance, scale, shift that
        is an array. Several results come as a tuple.
    """
    return run(operations.frozen_batch_norm, [array, mean, variance, scale, shift, epsilon], axis, None, residual, activation, order, upstream)


def rms_norm(
    array: ArrayLike,
    scale: ArrayLike = 1.0,
    epsilon: float = 1e-06,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Divides each row by its root mean square, then scales each channel.

        y = scale*x/sqrt(epsilon + mean(x**2))

    Args:
        array: The input, x.
        scale: Each channel's factor. A number, or an array with the shape of the input's last axes.
        epsilon: Keeps the divisor from 0.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, scale that
        is an array. Several results come as a tuple.

    Zhang and Sennrich, Root Mean Square Layer Normalization, 2019.
    """
    return run(operations.rms_norm, [array, scale, epsilon], axis, None, residual, activation, order, upstream)


def lstm_cell(
    array: ArrayLike,
    forget: ArrayLike,
    candidate: ArrayLike,
    output: ArrayLike,
    carry: ArrayLike,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """One step of an LSTM, from its four gates before their activations. x is the input gate.

        y = sigmoid(output)*tanh(carry*sigmoid(forget) + sigmoid(x)*tanh(candidate))
        new_carry = carry*sigmoid(forget) + sigmoid(x)*tanh(candidate)

    Args:
        array: The input, x.
        forget: The forget gate. It broadcasts to the input.
        candidate: What the input gate lets into the carry. It broadcasts to the input.
        output: The output gate. It broadcasts to the input.
        carry: The carry of the step before. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y, new_carry. At order 1: the gradient in each of x, forget, candidate, output, carry that
        is an array. Several results come as a tuple.

    Gers, Schmidhuber and Cummins, Learning to Forget: Continual Prediction with LSTM, 2000.
    """
    return run(operations.lstm_cell, [array, forget, candidate, output, carry], axis, None, residual, activation, order, upstream)


def gru_cell(
    array: ArrayLike,
    reset: ArrayLike,
    candidate: ArrayLike,
    recurrent: ArrayLike,
    state: ArrayLike,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """One step of a GRU, from its gates before their activations. x is the update gate.

        y = state*sigmoid(x) + sigmoid(-x)*tanh(candidate + recurrent*sigmoid(reset))

    Args:
        array: The input, x.
        reset: The reset gate. It broadcasts to the input.
        candidate: The part of the candidate that is not reset. It broadcasts to the input.
        recurrent: The part that is: the state's product, with its bias. It broadcasts to the input.
        state: The output of the step before. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, reset, candidate, recurrent, state that
        is an array. Several results come as a tuple.

    Cho and others, Learning Phrase Representations using RNN Encoder-Decoder for Statistical Machine Translation, 2014.
    """
    return run(operations.gru_cell, [array, reset, candidate, recurrent, state], axis, None, residual, activation, order, upstream)


def gru_reset(
    array: ArrayLike,
    state: ArrayLike,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Resets a GRU's state before its product, as with `reset_after=False`. x is the reset gate. The product then joins `gru_cell`'s candidate, and its `recurrent` is 0.

        y = state*sigmoid(x)

    Args:
        array: The input, x.
        state: The output of the step before. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, state that
        is an array. Several results come as a tuple.

    Cho and others, Learning Phrase Representations using RNN Encoder-Decoder for Statistical Machine Translation, 2014.
    """
    return run(operations.gru_reset, [array, state], axis, None, residual, activation, order, upstream)
