"""Three models of `keras.applications`, and the U-Net of Keras's diffusion (DDPM) example."""

import keras
import numpy as np
from keras import KerasTensor, applications, layers, ops

from .workload import Batch, compiled

_UNET_WIDTHS = (64, 128, 256, 512)
_ATTENDS_FROM = 256  # narrower levels have too many pixels for attention
_BLOCKS = 2
_GROUPS = 8
_TIME_WIDTH = 256


def _with_statistics(model: keras.Model) -> keras.Model:
    """Gives each batch norm the statistics of one batch.

    With their initial ones the signal dies out, and every prediction is the same.
    """
    norms = [layer for layer in model.layers if isinstance(layer, layers.BatchNormalization)]
    momenta = [norm.momentum for norm in norms]
    for norm in norms:
        norm.momentum = 0.0
    model(labelled_images(np.random.default_rng(1), 4, model.input_shape[1])[0], training=True)
    for norm, momentum in zip(norms, momenta, strict=True):
        norm.momentum = momentum
    return model


def efficientnet(side: int) -> keras.Model:
    model = applications.EfficientNetV2B0(weights=None, input_shape=(side, side, 3))
    return compiled(_with_statistics(model), "sparse_categorical_crossentropy")


def mobilenet(side: int) -> keras.Model:
    model = applications.MobileNetV3Small(weights=None, input_shape=(side, side, 3))
    return compiled(_with_statistics(model), "sparse_categorical_crossentropy")


def convnext(side: int) -> keras.Model:
    model = applications.ConvNeXtTiny(weights=None, input_shape=(side, side, 3))
    return compiled(model, "sparse_categorical_crossentropy")


def labelled_images(random: np.random.Generator, size: int, side: int) -> Batch:
    pixels = 255 * random.random((size, side, side, 3), np.float32)
    return pixels, random.integers(1000, size=size, dtype=np.int32)


def _norm_and_convolve(x: KerasTensor, width: int) -> KerasTensor:
    x = keras.activations.swish(layers.GroupNormalization(_GROUPS)(x))
    return layers.Conv2D(width, 3, padding="same")(x)


def _residual(x: KerasTensor, time: KerasTensor, width: int) -> KerasTensor:
    shortcut = x if x.shape[-1] == width else layers.Conv2D(width, 1)(x)
    shift = layers.Dense(width)(keras.activations.swish(time))[:, None, None, :]
    return _norm_and_convolve(_norm_and_convolve(x, width) + shift, width) + shortcut


def _attend(x: KerasTensor) -> KerasTensor:
    *pixels, width = x.shape[1:]
    x = layers.GroupNormalization(_GROUPS)(x)
    query, key, value = (layers.Reshape((-1, width))(layers.Dense(width)(x)) for _ in range(3))
    weights = ops.softmax(ops.einsum("bqc,bkc->bqk", query, key) * width**-0.5)
    mixed = layers.Reshape((*pixels, width))(ops.einsum("bqk,bkc->bqc", weights, value))
    return x + layers.Dense(width)(mixed)


def _block(x: KerasTensor, time: KerasTensor, width: int) -> KerasTensor:
    x = _residual(x, time, width)
    return _attend(x) if width >= _ATTENDS_FROM else x


def _embed_time(steps: KerasTensor) -> KerasTensor:
    angles = steps * np.geomspace(1, 1e-4, _TIME_WIDTH // 2, dtype=np.float32)[None]
    waves = ops.concatenate([ops.sin(angles), ops.cos(angles)], -1)
    return layers.Dense(_TIME_WIDTH)(layers.Dense(_TIME_WIDTH, "swish")(waves))


def unet(side: int) -> keras.Model:
    images, steps = keras.Input((side, side, 3)), keras.Input((1,))
    time = _embed_time(steps)
    narrowest, widest = _UNET_WIDTHS[0], _UNET_WIDTHS[-1]
    skips = [layers.Conv2D(narrowest, 3, padding="same")(images)]
    for width in _UNET_WIDTHS:
        for _ in range(_BLOCKS):
            skips.append(_block(skips[-1], time, width))
        if width != widest:
            skips.append(layers.Conv2D(width, 3, strides=2, padding="same")(skips[-1]))
    x = _residual(_block(skips[-1], time, widest), time, widest)
    for width in reversed(_UNET_WIDTHS):
        for _ in range(_BLOCKS + 1):
            x = _block(layers.Concatenate()([x, skips.pop()]), time, width)
        if width != narrowest:
            x = layers.Conv2D(width, 3, padding="same")(layers.UpSampling2D()(x))
    return compiled(keras.Model((images, steps), _norm_and_convolve(x, 3)), "mean_squared_error")


def noisy_images(random: np.random.Generator, size: int, side: int) -> Batch:
    clean, noise = random.standard_normal((2, size, side, side, 3), np.float32)
    steps = random.integers(1000, size=(size, 1)).astype(np.float32)
    return (clean + noise, steps), noise
