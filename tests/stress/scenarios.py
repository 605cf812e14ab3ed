"""What needs a process of its own: `python scenarios.py NAME`. Each imports what it needs."""

import contextlib
import gc
import hashlib
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

X = np.random.default_rng(0).normal(size=(600, 1000)).astype(np.float32)


def _assert_is_tanh(y, x=X):
    np.testing.assert_allclose(y, np.tanh(x), rtol=1e-5)


def _tanh_on_every_path(x=X):
    import tensorflow as tf

    import tfacts

    traced = tf.function(lambda t: tfacts.activations.tanh(t), autograph=False)
    for function in tfacts.kernels.tanh, tfacts.activations.tanh, traced:
        before = tfacts.info().native_calls
        _assert_is_tanh(function(x), x)
        assert tfacts.info().native_calls > before


def eight_threads():
    import tensorflow as tf

    import tfacts

    def slope(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = tfacts.activations.tanh(x)
        return tape.gradient(y, x)

    shared, start = tf.function(slope, autograph=False), threading.Barrier(8)

    def work(number):
        start.wait()
        for turn in range(int(sys.argv[2])):
            x = X[: 300 + 8 * turn + number]
            _tanh_on_every_path(x)
            for function in slope, shared:
                np.testing.assert_allclose(function(tf.constant(x)), np.cosh(x) ** -2, rtol=1e-5)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(work, range(8)))


def _keep_calling(function):
    started = threading.Event()

    def work():
        while True:
            function(X)
            started.set()

    threading.Thread(target=work, daemon=True).start()
    started.wait()


def fork_and_exit_while_threads_work():
    """TensorFlow itself does not survive a fork, so the child keeps to NumPy arrays."""
    import tfacts

    _tanh_on_every_path()
    for _ in range(2):
        _keep_calling(tfacts.kernels.gelu)
    for _ in range(int(sys.argv[2])):
        if not (child := os.fork()):
            signal.alarm(60)
            is_right = np.allclose(tfacts.kernels.tanh(X), np.tanh(X))
            os._exit(0 if is_right and len(os.listdir("/proc/self/task")) > 1 else 1)
        assert os.waitpid(child, 0)[1] == 0
    _tanh_on_every_path()


def exit_while_threads_run_ops():
    import tensorflow as tf

    import tfacts

    x = tf.constant(X)
    traced = tf.function(lambda t: tfacts.activations.gelu(t), autograph=False)
    _keep_calling(lambda _: tfacts.activations.gelu(x))
    _keep_calling(lambda _: traced(x))


def _model():
    import keras

    import tfacts

    layers = [keras.layers.Dense(256), tfacts.layers.PReLU(), keras.layers.Dense(1)]
    model = keras.Sequential([keras.Input((1000,)), *layers])
    model.compile("sgd", "mse", jit_compile=False)
    return model


def ctrl_c_during_fit():
    import keras

    model = _model()
    for delay in 0.0, 0.02, 0.05, 0.3, 0.7:
        timer = threading.Timer(delay, os.kill, (os.getpid(), signal.SIGINT))
        start = keras.callbacks.LambdaCallback(
            on_epoch_begin=lambda epoch, _, timer=timer: epoch == 1 and timer.start()
        )
        with contextlib.suppress(KeyboardInterrupt):
            model.fit(X, X[:, 0], batch_size=300, epochs=2000, verbose=0, callbacks=[start])
            raise AssertionError("the interrupt was lost")
    assert np.isfinite(model.fit(X, X[:, 0], verbose=0).history["loss"]).all()
    _tanh_on_every_path()


def ctrl_c_during_the_graph_rewrite():
    import tensorflow as tf

    import tfacts

    def interrupt(frame, event, _):
        if (
            event == "call"
            and frame.f_globals["__name__"] == "tfacts.backends.tensorflow.graph.rewrite"
        ):
            sys.setprofile(None)
            signal.raise_signal(signal.SIGINT)

    traced = tf.function(lambda t: tfacts.activations.tanh(t), autograph=False)
    with contextlib.suppress(KeyboardInterrupt):
        sys.setprofile(interrupt)
        traced(X)
        time.sleep(1)
        raise AssertionError("the interrupt was lost")
    _assert_is_tanh(traced(X))


def import_before_tensorflow_starts():
    import tfacts

    # isort: split
    import tensorflow as tf

    tf.config.threading.set_intra_op_parallelism_threads(1)  # raises once TensorFlow has started
    threads = len(os.listdir("/proc/self/task"))
    tfacts.kernels.tanh(X)
    assert len(os.listdir("/proc/self/task")) == threads
    _tanh_on_every_path()


def import_after_tensorflow_starts():
    import tensorflow as tf

    _assert_is_tanh(tf.function(tf.tanh)(X))
    _tanh_on_every_path()


def import_twice():
    _tanh_on_every_path()
    for name in [name for name in sys.modules if name.partition(".")[0] == "tfacts"]:
        del sys.modules[name]
    _tanh_on_every_path()


def on_another_processor():
    import tfacts

    assert tfacts.info().isa == sys.argv[2]
    assert tfacts.info().graph_plugin in ("on", "off: this processor lacks AVX2 or FMA")
    _assert_is_tanh(tfacts.kernels.tanh(X))
    assert np.isfinite(_model().train_on_batch(X[:8], X[:8, 0]))
    print(tfacts.info())


def small_stacks():
    import tfacts

    threading.stack_size(128 * 1024)  # musl's default
    with ThreadPoolExecutor(1) as threads:
        y = threads.submit(tfacts.kernels.prelu, X, X[0]).result()
    np.testing.assert_array_equal(y, np.where(X > 0, X, X * X[0]))


def sums():
    """Prints a hash of results that add many terms, for each of five runs."""
    import tensorflow as tf

    import tfacts

    def results(x, alpha, axis):
        with tf.GradientTape() as tape:
            tape.watch([x, alpha])
            y = tfacts.activations.softmax(tfacts.activations.prelu(x, alpha), axis)
        return [y, *tape.gradient(y, [x, alpha], x)]

    traced = tf.function(results, autograph=False)
    x = X.reshape(150, 40, 100)
    alphas = [(x[0, 0, 0], 0), (x[0, 0], 1), (x[0], 2), (x[0, :, :1], None), (x[:, :1], (0, 2))]
    for _ in range(5):
        summed, before = hashlib.sha256(), tfacts.info().native_calls
        for dtype in np.float32, np.float64:
            for alpha, axis in alphas:
                for function in results, traced:
                    for result in function(tf.constant(x, dtype), tf.constant(alpha, dtype), axis):
                        summed.update(result.numpy().tobytes())
        assert tfacts.info().native_calls > before
        print(summed.hexdigest())


def _resident_megabytes():
    """Without the libraries' pages, which the system may drop at any time and so hide a leak."""
    gc.collect()
    resident, shared = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    return (resident - shared) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _print_growth(step, count):
    for turn in range(count // 5):
        step(turn)
    before = _resident_megabytes()
    for turn in range(count):
        step(turn)
    print(_resident_megabytes() - before)


def _gradients(prelu, x, alpha):
    import tensorflow as tf

    with tf.GradientTape() as tape:
        tape.watch([x, alpha])
        y = prelu(x, alpha)
    return tape.gradient(y, [x, alpha])


def many_calls():
    import tensorflow as tf

    import tfacts

    x, alpha = tf.constant(X[:4, :8]), tf.constant(X[0, :8])
    traced = tf.function(lambda: _gradients(tfacts.activations.prelu, x, alpha), autograph=False)
    traced = traced.get_concrete_function()

    def step(turn):
        tfacts.kernels.softmax(X[:20, :8], axis=0)
        tfacts.activations.leaky_relu(x, turn / 7)
        _gradients(tfacts.activations.prelu, x, alpha)
        traced()

    _print_growth(step, 100_000)
    assert tfacts.info().native_calls >= 500_000


def many_retraces():
    import tensorflow as tf

    import tfacts

    x, alpha = tf.constant(X[:4, :8]), tf.constant(X[0, :8])

    def step(turn):
        if turn % 100 == 0:
            gc.collect()  # dead graphs are cycles, and the heap would keep their high-water mark
        tf.function(lambda: _gradients(tfacts.activations.prelu, x, alpha), autograph=False)()

    _print_growth(step, 1000)
    assert tfacts.info().native_calls >= 1000


def calls_per_second():
    """Answers each line of input with the rate over two seconds."""
    import tfacts

    out = np.empty_like(X)
    print("ready", flush=True)
    for _ in sys.stdin:
        calls, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < 2:
            tfacts.kernels.gelu(X, out=out)
            calls += 1
        print(calls / elapsed, flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits SIG_IGN
    globals()[sys.argv[1]]()
