"""How many threads the kernels use, and how many of them a job wakes."""

import pytest

import tfacts

pytestmark = pytest.mark.skipif(tfacts.info().isa == "none", reason="native code is off")

_PRELUDE = """
import os, re, sys, time
from pathlib import Path
import numpy as np

def thread_ids():
    return set(os.listdir("/proc/self/task"))

def started_by(function):
    before = thread_ids()
    function()
    return thread_ids() - before

x = np.random.default_rng(0).normal(size=1 << 23).astype(np.float32)
"""

_WAKING = """
import tfacts

def status(thread):
    return Path(f"/proc/self/task/{thread}/status").read_text()

def settled_switches():
    '''How often each worker has left its core, once all of them have gone to sleep.'''
    last = None
    while True:
        time.sleep(0.05)
        now = {w: re.findall(r"State:\\s(.)|switches:\\s(\\d+)", status(w)) for w in workers}
        if now == last and all(found[0][0] == "S" for found in now.values()):
            return now
        last = now

workers = started_by(lambda: tfacts.kernels.tanh(x))
assert len(workers) == 64, len(workers)
for size, helpers in (1 << 15, 1), (1 << 16, 3), (1 << 18, 15):  # 64 KiB for each thread
    before = settled_switches()
    for _ in range(20):
        np.testing.assert_allclose(tfacts.kernels.tanh(x[:size]), np.tanh(x[:size]), rtol=1e-5)
    woken = sum(now != before[worker] for worker, now in settled_switches().items())
    assert 1 <= woken <= helpers, (size, woken)

from concurrent.futures import ThreadPoolExecutor

def agrees(size):
    return np.array_equal(tfacts.kernels.tanh(x[:size]), whole[:size])

whole = tfacts.kernels.tanh(x)
np.testing.assert_allclose(whole, np.tanh(x), rtol=1e-5)
with ThreadPoolExecutor(4) as callers:
    assert all(callers.map(agrees, np.random.default_rng(1).integers(1, 1 << 21, 200)))
"""


def test_a_job_wakes_only_the_workers_that_it_has_tasks_for(run_python):
    run_python(_PRELUDE + _WAKING, TF_NUM_INTRAOP_THREADS=65)


_IN_A_CONTAINER = """
import builtins, io
import keras

# A host of 64 cores, where this container may use two and a half.
files = {
    "/sys/fs/cgroup/cpu.max": "250000 100000",
    "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "250000",
    "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
}
real_open, real_exists = open, os.path.exists
builtins.open = lambda path, *more, **named: (
    io.StringIO(files[path]) if path in files else real_open(path, *more, **named)
)
os.path.exists = lambda path: path in files or real_exists(path)
os.cpu_count = os.process_cpu_count = lambda: 64
os.sched_getaffinity = lambda _: set(range(64))
import tfacts

print(len(started_by(lambda: tfacts.kernels.tanh(x))))
"""


def test_the_default_is_a_containers_quota(run_python):
    workers = run_python(_PRELUDE + _IN_A_CONTAINER, TF_NUM_INTRAOP_THREADS="").stdout
    assert int(workers) + 1 == 3


_IN_SESSIONS = """
import tensorflow as tf, tfacts

v1 = tf.compat.v1
with tf.Graph().as_default() as graph:
    given = v1.placeholder(tf.float32, [None])
    y = tfacts.activations.gelu(given)

def new_workers(session):
    session.run(y, {given: x[:4]})  # TensorFlow starts its own threads
    calls = tfacts.info().native_calls
    started = started_by(lambda: session.run(y, {given: x}))
    assert tfacts.info().native_calls > calls
    return len(started)

def config(threads):
    return v1.ConfigProto(intra_op_parallelism_threads=threads)

with v1.Session(graph=graph, config=config(1)) as session:
    assert new_workers(session) == 0
with v1.Session("", graph, config(2)) as session:
    assert new_workers(session) == 1
session = v1.InteractiveSession(config=config(3))  # it runs no graph optimiser, so no plugin
assert len(started_by(lambda: tfacts.kernels.tanh(x))) == 1
session.close()
v1.Session(config=config(1))  # never closed, but dropped
with v1.Session(graph=graph) as session:
    assert new_workers(session) == 5  # with those two and the caller, the eight of the default
"""


def test_a_sessions_setting_holds_while_it_is_open(run_python):
    run_python(_PRELUDE + _IN_SESSIONS, TF_NUM_INTRAOP_THREADS=8)
