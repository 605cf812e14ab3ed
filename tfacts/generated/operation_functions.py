"""Written by `make generate` from symbolic/. Do not edit."""

from numpy.typing import ArrayLike

from tfacts.backends.numpy.operations import Axes, Results, run
from tfacts.generated import operations

__all__ = ['batch_norm', 'frozen_batch_norm', 'group_norm', 'layer_norm', 'rms_norm']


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
