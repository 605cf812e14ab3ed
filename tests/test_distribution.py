"""Replicas train on native kernels, and reach the weights that one process does."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import keras
import numpy as np
import pytest

SETUP = """
import json, os, sys
import keras, numpy as np, tensorflow as tf, tfacts

def build():
    keras.utils.set_random_seed(0)
    return keras.Sequential([
        keras.Input((4,)),
        keras.layers.Dense(8, tfacts.activations.gelu),
        tfacts.layers.PReLU(),
        keras.layers.Dense(2, tfacts.activations.mish),
    ])

def flat(model):
    return np.concatenate([weight.ravel() for weight in model.get_weights()]).tolist()

def report(model, before):
    print(json.dumps([flat(model), tfacts.info().native_calls - before]))

x = np.random.default_rng(0).normal(size=(8, 4)).astype("float32")
y = x[:, :2] * x[:, 2:]
"""
MIRRORED = """
cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
with tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"]).scope():
    model = build()
    model.compile(keras.optimizers.SGD(0.1), "mse")
before = tfacts.info().native_calls
model.fit(x, y, 8, epochs=3, shuffle=False, verbose=0)
report(model, before)
"""
WORKER = """
strategy = tf.distribute.MultiWorkerMirroredStrategy()
with strategy.scope():
    model, optimizer = build(), keras.optimizers.SGD(0.1)
    optimizer.build(model.trainable_weights)
mine = slice(strategy.cluster_resolver.task_id, None, 2)

def step():
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean((model(x[mine]) - y[mine]) ** 2) / 2
    optimizer.apply(tape.gradient(loss, model.trainable_weights), model.trainable_weights)

train = tf.function(lambda: strategy.run(step), autograph=False)
before = tfacts.info().native_calls
for _ in range(3):
    train()
report(model, before)
strategy.reduce("SUM", strategy.run(lambda: tf.constant(1.0)), None)  # neither leaves early
"""
CALLS_PER_REPLICA = 3 * 3 * 2  # steps, activations, directions


@pytest.fixture(scope="module")
def expected():
    scope = {}
    exec(SETUP, scope)
    model = scope["build"]()
    model.compile(keras.optimizers.SGD(0.1), "mse")
    model.fit(scope["x"], scope["y"], 8, epochs=3, shuffle=False, verbose=0)
    return scope["flat"](model)


def check(process, expected, replicas):
    weights, calls = json.loads(process.stdout.splitlines()[-1])
    np.testing.assert_allclose(weights, expected, atol=1e-6)
    assert calls == replicas * CALLS_PER_REPLICA


def test_mirrored_strategy(expected, run_python):
    check(run_python(SETUP + MIRRORED), expected, replicas=2)


def test_two_workers(expected, run_python):
    with socket.create_server(("localhost", 0)) as a, socket.create_server(("localhost", 0)) as b:
        cluster = {"worker": [f"localhost:{free.getsockname()[1]}" for free in (a, b)]}

    def work(index):
        config = json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}})
        return run_python(SETUP + WORKER, timeout=120, TF_CONFIG=config, no_grpc_proxy="localhost")

    with ThreadPoolExecutor(2) as pool:
        for process in pool.map(work, range(2)):
            check(process, expected, replicas=1)
