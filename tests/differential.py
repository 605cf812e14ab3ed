"""Runs random graphs with the plugin on and off. Values, side effects and errors must agree.

It needs a process of its own, for a second device and to end a graph that hangs.
"""

import argparse
import collections
import faulthandler
import functools
import json
import sys
import traceback

import numpy as np
import tensorflow as tf
from random_graphs import VARIABLES, RandomGraph

import tfacts
from tfacts.backends.tensorflow.graph import rewrite

v1 = tf.compat.v1
TOLERANCES = {np.dtype("float32"): 1e-3, np.dtype("float64"): 1e-9}
FOLDS = ("affine", "factored", "added", "summed", "from_value")
seen = collections.Counter()  # what the graphs have exercised
crashes = []  # of the rewrite, which TensorFlow would pass over


def _count(nodes, op):
    return sum(node.op == op for node in nodes)


def watched(original, serialised, item):
    try:
        result = original(serialised, item)
    except Exception:
        crashes.append(traceback.format_exc())
        raise
    before = v1.GraphDef.FromString(serialised).node
    after = v1.GraphDef.FromString(result or b"").node
    natives = [node for node in after if node.op.startswith("Tfacts")]
    found = {node.op for node in natives}
    found |= {name for node in natives for name in FOLDS if node.attr[name].i}
    if natives and _count(after, "_FusedMatMul") < _count(before, "_FusedMatMul"):
        found.add("fewer _FusedMatMul")
    seen.update(found)
    return result


def outcome(run, *arguments):
    try:
        return [np.asarray(result) for result in run(*arguments)]
    except tf.errors.OpError as error:
        return error


def in_a_function(graph, variables):
    """The outcome for each feed, with the plugin off and then on."""
    build = functools.partial(graph.build, variables)
    if graph.kind == "function":
        function = tf.function(build, autograph=False).get_concrete_function(*graph.specs)
    else:
        function = v1.wrap_function(build, graph.specs)

    def run(feed):
        for variable in variables:
            variable.assign(0.0)
        return [*function(*map(tf.constant, feed)), *(v.numpy() for v in variables)]

    feeds = list(graph.feeds())
    for is_on in (False, True):
        tf.config.optimizer.set_experimental_options({"use_plugin_optimizers": is_on})
        yield [outcome(run, feed) for feed in feeds]


def in_a_session(graph):
    (v1.enable_control_flow_v2 if graph.kind == "session" else v1.disable_control_flow_v2)()
    try:
        with tf.Graph().as_default() as whole:
            variables = [tf.Variable(0.0) for _ in range(VARIABLES // 2)]
            inputs = [v1.placeholder(spec.dtype, spec.shape) for spec in graph.specs]
            results = graph.build(variables, *inputs)
    finally:
        v1.enable_control_flow_v2()

    def run(session, feed):
        session.run([variable.initializer for variable in variables])
        return session.run(results, dict(zip(inputs, feed, strict=True))) + session.run(variables)

    feeds = list(graph.feeds())
    for setting in ("OFF", "ON"):
        options = {"rewrite_options": {"use_plugin_optimizers": setting}}
        config = v1.ConfigProto(device_count={"CPU": 2}, graph_options=options)
        with v1.Session(graph=whole, config=config) as session:
            yield [outcome(run, session, feed) for feed in feeds]


def difference(off, on):
    if isinstance(off, Exception) or isinstance(on, Exception):
        # Which of two errors comes first is a race, so their kinds are not compared.
        if isinstance(off, Exception) and isinstance(on, Exception):
            seen["errors"] += 1
            return None
        side, error = ("off", off) if isinstance(off, Exception) else ("on", on)
        return f"an error only with the plugin {side}: {error.message[-300:]!r}"
    seen["values"] += 1
    for place, (a, b) in enumerate(zip(off, on, strict=True)):
        margin = TOLERANCES[a.dtype] * np.abs(a[np.isfinite(a)]).max(initial=1)
        if a.shape != b.shape or not np.allclose(a, b, 0, margin, equal_nan=True):
            return f"result {place} is {b.shape} {b.flat[:6]}, not {a.shape} {a.flat[:6]}"
    return None


def compare(seed, variables, is_stock):
    """What differs for this seed's graph."""
    graph = RandomGraph(seed, is_stock)
    runs = in_a_session(graph) if "session" in graph.kind else in_a_function(graph, variables)
    before = seen.copy()
    off = next(runs)
    assert seen == before, "the plugin ran while it was off"
    (on,) = runs
    found = [*filter(None, map(difference, off, on, strict=True)), *crashes]
    crashes.clear()
    seen["graphs"] += 1
    seen["graphs with a kernel"] += any(key.startswith("Tfacts") for key in seen - before)
    return [f"seed {seed} ({graph.kind}): {text}" for text in found]


def main(first, count, patience, stock):
    if stock:
        tfacts.enable()
        TOLERANCES[np.dtype("float64")] = 1e-6  # stock GELU rounds a constant to float32
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    tf.get_logger().setLevel("ERROR")
    rewrite.rewrite = functools.partial(watched, rewrite.rewrite)
    variables = [tf.Variable(0.0) for _ in range(VARIABLES)]
    faulthandler.enable()
    for seed in range(first, first + count):
        print(f"seed {seed}", file=sys.stderr)  # the last one names a hang or a crash
        faulthandler.dump_traceback_later(patience, exit=True)
        for text in compare(seed, variables, stock):
            seen["differences"] += 1
            print(text, flush=True)
    faulthandler.cancel_dump_traceback_later()
    print(json.dumps(seen, sort_keys=True))
    return bool(seen["differences"] or not seen["graphs with a kernel"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many graphs")
    parser.add_argument("--patience", type=int, default=120, help="seconds for one graph")
    parser.add_argument("--stock", action="store_true", help="Keras's functions, switched on")
    sys.exit(main(**vars(parser.parse_args())))
