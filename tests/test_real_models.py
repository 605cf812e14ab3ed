"""The real-model benchmark measures what it says, and its checks can fail."""

import dataclasses
import json
import sys
from pathlib import Path

import keras
import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python.eager.context import collect_graphs

import tfacts
from tfacts.keras.report import Report, Site

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.real_models import WORKLOADS, checks, measure, results


def test_one_model_from_measuring_to_the_chart(tmp_path):
    small = dataclasses.replace(WORKLOADS["tabular"], size=64)
    figures = measure.measure(small, measure.Options(extras=True, seconds=0))
    found = json.loads(json.dumps({"tabular": figures}))
    assert not results.faults(found)
    losses = figures["train"]["losses"]["stock"]
    assert len(losses) == 10 and len(set(losses)) == 10

    # Each ReLU runs inside a norm's kernel, and a gradient counts for the layer that it is of.
    assert figures["train"]["parts"]["tfacts"]["activations"] == 0

    times = figures["train"]["seconds"]
    ratio = times["stock"] / times["tfacts"]
    assert results.rows(found)[0].cells == {"tabular": ratio}
    assert f"| {ratio:.2f} |" in results.tables(found)
    results.chart(found, tmp_path / "chart.svg")
    assert f"median {ratio:.2f}" in (tmp_path / "chart.svg").read_text()

    found["tabular"]["train"]["losses"]["tfacts"][-1] += 0.01
    assert "losses differ" in results.faults(found)[0]


def test_a_stock_activation_needs_a_reason():
    node = tf.compat.v1.NodeDef
    fused = node(name="model/dense_1/Tanh", op="_FusedMatMul")
    fused.attr["fused_ops"].list.s.extend([b"BiasAdd", b"Tanh"])
    nodes = [fused, node(name="model/attention/Softmax", op="Softmax"), node(name="a/b", op="Mul")]
    report = Report()
    named = [keras.layers.Identity(name=name) for name in ("dense", "dense_1", "attention")]
    model = keras.Sequential(named, name="model")
    report.add(Site("model", "relu", "a reason for the model covers none of its layers"), None)
    report.add(Site("dense", "tanh", "nor does one for a namesake"), None)
    report.add(Site("attention", "softmax"), None)
    assert len(checks.missed_activations(nodes, model, report)) == 2
    report.add(Site("dense_1", "tanh", "TensorFlow fuses it"), None)
    assert checks.missed_activations(nodes, model, report) == ["model/attention/Softmax (Softmax)"]


def test_a_recurrent_layer_must_run_as_one_op_each_way(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    model = keras.Sequential([keras.layers.Bidirectional(keras.layers.GRU(2))])
    checks.check_recurrences({"TfactsRecurrence": 2}, model, is_training=False)
    with pytest.raises(AssertionError, match="2 recurrent layers"):
        checks.check_recurrences({"TfactsRecurrence": 2}, model, is_training=True)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: keras.random.dropout(x, 0.5, seed=1),
        keras.ops.softmax,
        lambda x: keras.ops.sparse_categorical_crossentropy([0, 1], x, True),
        lambda x: keras.ops.binary_crossentropy(x * x, x, True),
        lambda x: tfacts.activations.silu(x[:1]) * x,
    ],
    ids=["dropout", "softmax", "sparse", "binary", "gate"],
)
def test_a_stock_operation_is_noticed(function):
    with collect_graphs(optimized=True) as graphs:
        tf.function(function, autograph=False)(tf.ones((2, 3)))
    assert len(checks.missed_operations(graphs[-1].node)) == 1


@pytest.mark.parametrize(("ours", "theirs"), [(1.01, 1), (np.nan, 1), (0, 0)])
def test_results_that_differ_or_say_nothing_are_refused(ours, theirs):
    with pytest.raises(AssertionError, match="outputs"):
        checks.agreement("outputs", [np.full(4, ours)], [np.full(4, theirs)], 1e-3)
