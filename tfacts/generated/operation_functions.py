"""Written by `make generate` from symbolic/. Do not edit."""

from numpy.typing import ArrayLike

from tfacts.backends.numpy.operations import Axes, Results, run
from tfacts.generated import operations

__all__ = ['batch_norm', 'binary_crossentropy', 'clamped_swiglu', 'crossentropy', 'dropout', 'frozen_batch_norm', 'group_norm', 'gru_cell', 'gru_reset', 'layer_norm', 'lstm_cell', 'masked_softmax', 'random_leaky_relu', 'rms_norm', 'softmax_dropout', 'sparse_crossentropy']


def clamped_swiglu(
    array: ArrayLike,
    signal: ArrayLike,
    limit: float = 7.0,
    slope: float = 1.702,
    offset: float = 1.0,
    floor: float = -1000000000.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """SwiGLU with both inputs clamped, a slope in the sigmoid and an offset on the signal.

        y = (offset + (limit if limit < signal else -limit if limit < -signal else signal))*(limit if x > limit else floor if x < floor else x)*sigmoid(slope*(limit if x > limit else floor if x < floor else x))

    Args:
        array: The input, x.
        signal: What the gate multiplies. It broadcasts to the input.
        limit: The largest gate, and size of a signal.
        slope: The gate's factor inside the sigmoid.
        offset: It is added to the clamped signal.
        floor: The least gate.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, signal that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.clamped_swiglu([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], signal=1.0)
    """
    return run(operations.clamped_swiglu, [array, signal, limit, slope, offset, floor], axis, None, residual, activation, order, upstream)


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

    Example:
        tfacts.kernels.layer_norm([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]])

    Reference:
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

    Example:
        tfacts.kernels.group_norm([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], groups=2)

    Reference:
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

    Example:
        tfacts.kernels.batch_norm([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]])

    Reference:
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

    Example:
        tfacts.kernels.frozen_batch_norm([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], mean=1.0, variance=1.0)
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

    Example:
        tfacts.kernels.rms_norm([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]])

    Reference:
        Zhang and Sennrich, Root Mean Square Layer Normalization, 2019.
    """
    return run(operations.rms_norm, [array, scale, epsilon], axis, None, residual, activation, order, upstream)


def dropout(
    array: ArrayLike,
    rate: float,
    noise: ArrayLike,
    addend: ArrayLike = 0.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """Sets random elements to 0, and scales the others up so that the mean is unchanged.

        y = addend + (x/(1 - rate) if noise >= rate else 0)

    Args:
        array: The input, x.
        rate: The chance that an element is dropped.
        noise: Uniform from 0 to 1. Floats that broadcast to the input, or else a seed: an integer, or a pair of them.
        addend: It is added last, as in a residual connection. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, addend that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.dropout([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], rate=0.25, noise=1.0)

    Reference:
        Srivastava et al., Dropout: A Simple Way to Prevent Neural Networks from Overfitting, 2014.
    """
    return run(operations.dropout, [array, rate, noise, addend], axis, None, residual, activation, order, upstream)


def random_leaky_relu(
    array: ArrayLike,
    noise: ArrayLike,
    lower: float = 0.125,
    upper: float = 0.3333333333333333,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """RReLU in training: a leaky ReLU with a random slope for each element.

        y = x if x > 0 else x*(lower + noise*(-lower + upper))

    Args:
        array: The input, x.
        noise: Uniform from 0 to 1. Floats that broadcast to the input, or else a seed: an integer, or a pair of them.
        lower: The least slope.
        upper: The greatest slope.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.random_leaky_relu([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], noise=1.0)

    Reference:
        Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015.
    """
    return run(operations.random_leaky_relu, [array, noise, lower, upper], axis, None, residual, activation, order, upstream)


def masked_softmax(
    array: ArrayLike,
    mask: ArrayLike = 1.0,
    scale: float = 1.0,
    fill: float = -1000000000.0,
    zeroed: float = 1.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """The softmax of scaled and masked scores.

        y = exp((scale*x if mask > 0 else fill))/total(exp((scale*x if mask > 0 else fill))) if Eq(zeroed, 0) or mask > 0 else 0

    Args:
        array: The input, x.
        mask: True where a score counts. It broadcasts to the input.
        scale: The factor of each score.
        fill: The score where the mask is false.
        zeroed: Whether the result is 0 where the mask is false. If not, a wholly masked row is uniform.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.masked_softmax([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]])

    Reference:
        Vaswani et al., Attention Is All You Need, 2017.
    """
    return run(operations.masked_softmax, [array, mask, scale, fill, zeroed], axis, None, residual, activation, order, upstream)


def softmax_dropout(
    array: ArrayLike,
    rate: float,
    noise: ArrayLike,
    mask: ArrayLike = 1.0,
    scale: float = 1.0,
    fill: float = -1000000000.0,
    zeroed: float = 1.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """The softmax of scaled and masked scores, and then dropout.

        y = (exp((scale*x if mask > 0 else fill))/total(exp((scale*x if mask > 0 else fill))) if Eq(zeroed, 0) or mask > 0 else 0)/(1 - rate) if noise >= rate else 0

    Args:
        array: The input, x.
        rate: The chance that an element is dropped.
        noise: Uniform from 0 to 1. Floats that broadcast to the input, or else a seed: an integer, or a pair of them.
        mask: True where a score counts. It broadcasts to the input.
        scale: The factor of each score.
        fill: The score where the mask is false.
        zeroed: Whether the result is 0 where the mask is false. If not, a wholly masked row is uniform.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.softmax_dropout([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], rate=0.25, noise=1.0)

    Reference:
        Vaswani et al., Attention Is All You Need, 2017.
    """
    return run(operations.softmax_dropout, [array, rate, noise, mask, scale, fill, zeroed], axis, None, residual, activation, order, upstream)


def sparse_crossentropy(
    array: ArrayLike,
    label: ArrayLike,
    smoothing: float = 0.0,
    mask: ArrayLike = 1.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """The cross-entropy of each row's softmax, given the index of the true class.

        y = length*(smoothing - 1)*mean((log(exp((x if mask > 0 else 0))/(length*mean(exp((x if mask > 0 else 0))))) if Eq(label, position) else 0)) - (smoothing*mean(log(exp((x if mask > 0 else 0))/(length*mean(exp((x if mask > 0 else 0)))))) if smoothing > 0 else 0) if mask > 0 else 0

    Args:
        array: The input, x.
        label: The true class. A number, or an array with the input's shape less the row's axes.
        smoothing: The fraction of the target that is spread evenly over the classes.
        mask: False for a row to ignore. A number, or an array with the input's shape less the row's axes.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.sparse_crossentropy([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], label=1.0)
    """
    return run(operations.sparse_crossentropy, [array, label, smoothing, mask], axis, None, residual, activation, order, upstream)


def crossentropy(
    array: ArrayLike,
    target: ArrayLike,
    smoothing: float = 0.0,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """The cross-entropy of each row's softmax, given a probability for each class. The second output equals the first if those sum to 1, and has the gradient that TensorFlow takes.

        y = -length*mean((target*(1 - smoothing) + smoothing/length)*log(exp(x)/(length*mean(exp(x)))))
        normalised = -length*mean(x*(target*(1 - smoothing) + smoothing/length)) + mean(x) - mean(log(exp(x)/(length*mean(exp(x)))))

    Args:
        array: The input, x.
        target: Each class's probability. It broadcasts to the input.
        smoothing: The fraction of the target that is spread evenly over the classes.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y, normalised. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.crossentropy([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], target=1.0)
    """
    return run(operations.crossentropy, [array, target, smoothing], axis, None, residual, activation, order, upstream)


def binary_crossentropy(
    array: ArrayLike,
    target: ArrayLike,
    *,
    axis: Axes = None,
    residual: ArrayLike | None = None,
    activation: str | None = None,
    order: int = 0,
    upstream: ArrayLike | tuple[ArrayLike | None, ...] | None = None,
) -> Results:
    """The cross-entropy of each element's sigmoid.

        y = target*softplus(-x) + (1 - target)*softplus(x)

    Args:
        array: The input, x.
        target: The probability of the class. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.binary_crossentropy([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], target=1.0)
    """
    return run(operations.binary_crossentropy, [array, target], axis, None, residual, activation, order, upstream)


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

    Example:
        tfacts.kernels.lstm_cell([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], forget=1.0, candidate=1.0, output=1.0, carry=1.0)

    Reference:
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
        recurrent: The part that is reset: the state's matrix product and bias. It broadcasts to the input.
        state: The output of the step before. It broadcasts to the input.
        axis: The axis or axes of a row. By default, the last.
        residual: It is added to the input first. At order 0 the sum is one more result, the last.
        activation: The name of an elementwise function to apply to y.
        order: 0 for the value, 1 for the vector-Jacobian product.
        upstream: At order 1, the gradient of y, or a tuple with one for each output.

    Returns:
        At order 0: y. At order 1: the gradient in each of x, reset, candidate, recurrent, state that
        is an array. Several results come as a tuple.

    Example:
        tfacts.kernels.gru_cell([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], reset=1.0, candidate=1.0, recurrent=1.0, state=1.0)

    Reference:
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

    Example:
        tfacts.kernels.gru_reset([[-1.0, 0.5, 2.0, 4.0], [3.0, 0.0, -2.0, 1.0]], state=1.0)

    Reference:
        Cho and others, Learning Phrase Representations using RNN Encoder-Decoder for Statistical Machine Translation, 2014.
    """
    return run(operations.gru_reset, [array, state], axis, None, residual, activation, order, upstream)
