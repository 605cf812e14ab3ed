"""A network learns the motion of a damped oscillator from its differential equation alone.

    u'' + 2 u' + 10 u = 0,   u(0) = 1,   u'(0) = -1,   whose solution is exp(-t) cos(3 t).

The loss holds u'', so training takes the activation's third derivative.
"""

import argparse

import keras
import numpy as np
import tensorflow as tf

import tfacts

END = 2.0


def solution(network: keras.Model, t: tf.Tensor) -> tf.Tensor:
    """This form meets the initial conditions, whatever the network gives."""
    return 1 - t + t**2 * network(2 * t / END - 1)


def residual(network: keras.Model, t: tf.Tensor) -> tf.Tensor:
    with tf.GradientTape() as outer:
        outer.watch(t)
        with tf.GradientTape() as inner:
            inner.watch(t)
            u = solution(network, t)
        velocity = inner.gradient(u, t)
    return outer.gradient(velocity, t) + 2 * velocity + 10 * u


def train(network: keras.Model, steps: int) -> None:
    rate = keras.optimizers.schedules.CosineDecay(0.02, steps)
    optimizer = keras.optimizers.Adam(rate, beta_2=0.99)
    t = tf.linspace([0.0], [END], 64)

    @tf.function
    def step() -> None:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(residual(network, t) ** 2)
        optimizer.apply(tape.gradient(loss, network.trainable_weights), network.trainable_weights)

    for _ in range(steps):
        step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="train for fewer steps")
    steps = 3000 if parser.parse_args().quick else 10000

    keras.utils.set_random_seed(0)
    hidden = [keras.layers.Dense(24, tfacts.activations.gelu) for _ in range(2)]
    network = keras.Sequential([keras.Input((1,)), *hidden, keras.layers.Dense(1)])
    train(network, steps)

    t = tf.linspace([0.0], [END], 1001)
    error = np.abs(solution(network, t) - np.exp(-t) * np.cos(3 * t)).max()
    print(f"Largest error on [0, {END:g}]: {error:.1e}")
    print(f"Native calls: {tfacts.info().native_calls}")


if __name__ == "__main__":
    main()
