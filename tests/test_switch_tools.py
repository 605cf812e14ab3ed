"""Explainers, converters and KerasHub get stock Keras's answers with the switch on.

This group is optional: `pip install -e ".[tools]"`, then `pytest -m tools`.
"""

import collections
import contextlib
import importlib.util
import os
import sys
from pathlib import Path

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers
from tensorflow.python.eager.context import collect_graphs

import tfacts
from tfacts.keras.profile.steps import Step
from tfacts.keras.report import Report

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.real_models import checks, hub

pytestmark = pytest.mark.tools
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # or importing it reports to its makers

RANDOM = np.random.default_rng(0)
IMAGES = RANDOM.standard_normal((8, 16, 16, 3)).astype("float32")


def needs(package):
    """Unlike `importorskip`, this lets a package that is installed but broken fail."""
    return pytest.mark.skipif(not importlib.util.find_spec(package), reason=f"needs {package}")


def cnn(first="relu", second="silu"):
    keras.utils.set_random_seed(0)
    x = images = keras.Input(IMAGES.shape[1:], name="images")
    x = layers.Activation(second)(layers.Conv2D(8, 3)(layers.Conv2D(8, 3, activation=first)(x)))
    x = layers.Flatten()(layers.Dropout(0.1)(layers.BatchNormalization()(x)))
    x = layers.Activation("sigmoid")(layers.Dense(16)(x))
    return keras.Model(images, layers.Dense(3, "softmax")(x))


@pytest.fixture(params=["enable", "accelerate"])
def off_and_on(request, native_calls):
    """What `tool(model)` gives for a stock model, and for one that has run on the kernels."""

    def both(tool, build=cnn):
        stock = build()
        stock.predict_on_batch(IMAGES)
        with native_calls(0):
            expected = tool(stock)
        model = build()
        if request.param == "accelerate":
            tfacts.accelerate(model, verbose=False)
        with tfacts.enable() if request.param == "enable" else contextlib.nullcontext():
            with native_calls():
                model.predict_on_batch(IMAGES)
            return expected, tool(model)

    return both


def assert_same(stock, ours):
    assert np.abs(stock).max() > 0
    np.testing.assert_allclose(ours, stock, rtol=1e-4, atol=1e-5 * np.abs(stock).max())


@needs("shap")
def test_shap_deep_explainer(off_and_on):
    import shap

    def explain(model):
        return shap.DeepExplainer(model, IMAGES[2:]).shap_values(IMAGES[:2])

    assert_same(*off_and_on(explain, lambda: cnn("relu", "tanh")))


@needs("shap")
def test_shap_gradient_explainer(off_and_on):
    import shap

    def explain(model):
        return shap.GradientExplainer(model, IMAGES[2:]).shap_values(IMAGES[:2], 8, rseed=0)

    assert_same(*off_and_on(explain))


@needs("tf_keras_vis")
@pytest.mark.parametrize("method", ["saliency", "guided backpropagation", "Grad-CAM"])
def test_tf_keras_vis(off_and_on, method):
    from tf_keras_vis.gradcam import Gradcam
    from tf_keras_vis.saliency import Saliency
    from tf_keras_vis.utils.model_modifiers import GuidedBackpropagation, ReplaceToLinear
    from tf_keras_vis.utils.scores import CategoricalScore

    modifiers = [ReplaceToLinear(), *[GuidedBackpropagation()] * method.startswith("guided")]
    tool = Gradcam if method == "Grad-CAM" else Saliency

    def explain(model):
        return tool(model, modifiers, clone=False)(CategoricalScore([0, 1]), IMAGES[:2])

    assert_same(*off_and_on(explain))


@needs("openvino")
def test_openvino(off_and_on, tmp_path):
    import openvino

    def export(model):
        model.export(str(tmp_path / "model.xml"), format="openvino", verbose=False)
        assert "tfacts" not in (tmp_path / "model.xml").read_text().lower()
        read = openvino.Core().read_model(tmp_path / "model.xml")
        ops = collections.Counter(op.get_type_name() for op in read.get_ops())
        return ops, openvino.compile_model(read, "CPU")(IMAGES)[0]

    (stock_ops, stock), (ops, ours) = off_and_on(export, lambda: cnn("gelu", "silu"))
    assert ops == stock_ops and ops["Swish"] == 1
    assert_same(stock, ours)


@needs("cv2")
def test_opencv(off_and_on, tmp_path):
    import cv2

    def export(model):
        # At an unknown batch size, tf2onnx flattens in one of two ways, by chance.
        signature = [tf.TensorSpec(IMAGES[:1].shape)]
        model.export(tmp_path / "model.onnx", "onnx", False, input_signature=signature)
        net = cv2.dnn.readNet(str(tmp_path / "model.onnx"))
        net.setInput(IMAGES[:1])
        return [net.getLayer(name).type for name in net.getLayerNames()], net.forward()

    (stock_layers, stock), (found, ours) = off_and_on(export)
    assert found == stock_layers
    assert_same(stock, ours)


@needs("coremltools")
def test_core_ml(off_and_on):
    """Core ML runs only on a Mac, so this compares the programs that it would run."""
    import coremltools

    def convert(model):
        traced = tf.function(model).get_concrete_function(tf.constant(IMAGES[:1]))
        program = coremltools.convert([traced], source="tensorflow", convert_to="milinternal")
        return collections.Counter(op.op_type for op in program.functions["main"].operations)

    stock, ours = off_and_on(convert)
    assert ours == stock and "softmax" in ours


WIDTHS = {"vocabulary_size": 64, "num_layers": 1, "hidden_dim": 32, "intermediate_dim": 64}
GROUPED = {"num_query_heads": 4, "num_key_value_heads": 2}
BACKBONES = {
    "Bert": {"num_heads": 4},
    "GPT2": {"num_heads": 4},
    "Llama": GROUPED,
    "Mistral": GROUPED | {"sliding_window": 8},
    "Gemma": GROUPED | {"head_dim": 8},
}


@needs("keras_hub")
@pytest.mark.parametrize("name", BACKBONES)
def test_keras_hub(name):
    keras.utils.set_random_seed(0)
    model = getattr(hub.keras_hub().models, f"{name}Backbone")(**WIDTHS, **BACKBONES[name])
    tokens, _ = hub.labelled_texts(RANDOM, 4, 32)
    batch = ({key: tf.constant(tokens[key] % 64) for key in model.input},)
    upstream = RANDOM.standard_normal((4, 32, 32)).astype("float32")

    def output_and_gradients(data):
        with tf.GradientTape() as tape:
            found = model(data[0], training=True)
            y = found["sequence_output"] if name == "Bert" else found
            loss = tf.reduce_sum(y * upstream)
        gradients = tape.gradient(loss, [weight.value for weight in model.trainable_weights])
        return y, [tf.convert_to_tensor(each) for each in gradients if each is not None]

    for method in (model.predict_step, output_and_gradients):
        stock, ours = (Step(method, batch, switch) for switch in (tfacts.disable, tfacts.enable))
        with collect_graphs(optimized=True) as graphs:
            found = ours.trial()
        nodes = [node for graph in graphs for node in graph.node]
        checks.agreement("the results", found, stock.trial(), 1e-5)
        assert any(node.op.startswith("Tfacts") for node in nodes)
        # BERT's pooler is the only place where TensorFlow's fusion may be kept.
        missed = checks.missed_activations(nodes, model, Report())
        assert not [node for node in missed if "pooled_dense" not in node], ours.report
        assert not checks.missed_operations(nodes), ours.report
