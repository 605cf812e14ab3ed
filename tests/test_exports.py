"""Exports run without tfacts, and hold the ops that runtimes recognise."""

import json
from collections import Counter

import keras
import keras_cases
import numpy as np
import onnx
import pytest
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from keras_cases import Case, X, assert_exact, derivatives, graph
from tensorflow.python.eager.context import collect_graphs

from tfacts import activations, layers

CASES = keras_cases.CASES
BUILTINS = {"supported_ops": [tf.lite.OpsSet.TFLITE_BUILTINS]}
MASK = np.array([True, False, True, True])
# Calls for which Keras's function is no use: it takes no tensor, or computes something else.
UNUSUAL = [
    lambda x: activations.leaky_relu(x, tf.constant(0.25)),
    lambda x: activations.elu(x, np.array([0.5, 1, 1.5, 2])),
    lambda x: activations.relu(x, 0.25, max_value=2.0, threshold=-1.0),
    lambda x: activations.leaky_relu(x, 2.0),
    lambda x: activations.softmax(x, mask=MASK),
    lambda x: activations.softmax(x, mask=MASK & False),
    lambda x: activations.softmax(x, axis=(0, 1)),
    lambda x: activations.swiglu(x, -x),
]
WIDE = np.concatenate([X, 8 * X])

# Each prints its results as JSON. A Python without tfacts is one in which importing it fails.
PRELUDE = """
import json, sys
sys.modules["tfacts"] = None
import numpy as np
path, x = sys.argv[1], np.array(json.loads(sys.argv[2]), "float32")
"""
RUNTIMES = {
    "tf_saved_model": """
import tensorflow as tf
loaded = tf.saved_model.load(path)
y = loaded.serve(x).numpy()
""",
    "litert": """
from ai_edge_litert.interpreter import Interpreter
run = Interpreter(path).get_signature_runner()
(y,) = run(**dict.fromkeys(run.get_input_details(), x)).values()
""",
    "onnx": """
import onnxruntime
session = onnxruntime.InferenceSession(path)
(y,) = session.run(None, {session.get_inputs()[0].name: x})
""",
}


def side_by_side(parts):
    """Each has its own columns: TFLite misses GELU's pattern if another function shares a term."""
    x = keras.Input((4 * len(parts),))
    outputs = [part(x[:, 4 * j : 4 * j + 4]) for j, part in enumerate(parts)]
    model = keras.Model(x, keras.layers.Concatenate()(outputs))
    model(repeated(X, model))
    return model


def repeated(x, model):
    return np.tile(x, model.input_shape[1] // 4)


def export(model, folder, kind, name="model", **options):
    path = str(folder / (name + {"litert": ".tflite", "onnx": ".onnx"}.get(kind, "")))
    options |= {"target_spec": BUILTINS} if kind == "litert" else {}
    model.export(path, kind, verbose=False, **options)
    return path


@pytest.fixture(scope="module")
def everything():
    model = side_by_side([case.layer() for case in CASES] + [*map(keras.layers.Lambda, UNUSUAL)])
    model.predict(repeated(X, model), verbose=0)  # a cached trace must not leak into an export
    return model


@pytest.mark.parametrize("kind", RUNTIMES)
def test_every_function_runs_without_tfacts(kind, everything, tmp_path, run_python):
    x = repeated(WIDE, everything)
    script = PRELUDE + RUNTIMES[kind] + "print(json.dumps(y.tolist()))"
    process = run_python(script, export(everything, tmp_path, kind), json.dumps(x.tolist()))
    results = np.array(json.loads(process.stdout.splitlines()[-1]))
    np.testing.assert_allclose(results, everything(x), rtol=1e-5, atol=1e-5)
    widths = [case.exact(0).shape[1] for case in CASES]
    for case, result in zip(CASES, np.split(results[:2], np.cumsum(widths), 1), strict=False):
        assert_exact(case, [result])


@pytest.fixture(scope="module")
def stock_and_ours():
    """Each function follows a matmul, into which TensorFlow might fuse it."""
    unstable = {"sparsemax", "squareplus", "mish", "softplus", "log_sigmoid"}  # in some runtime
    names = [case.name for case in CASES if case.stock and not case.arguments]

    def model(functions, module):
        parts = [keras.layers.Dense(4, getattr(functions, n)) for n in names if n not in unstable]
        after = [module.PReLU("ones"), module.ReLU(6), module.ReLU(2, 0.5, 1)]
        after += [module.LeakyReLU(), module.ELU(0.5), module.Softmax()]
        parts += [keras.Sequential([keras.layers.Dense(4), layer]) for layer in after]
        return side_by_side(parts)

    return model(keras.activations, keras.layers), model(activations, layers)


def test_softplus_stays_one_op_where_the_runtime_has_one(tmp_path):
    model = keras.Sequential([keras.Input((4,)), layers.Softplus()])
    model(X)
    nodes = onnx.load(export(model, tmp_path, "onnx")).graph.node
    assert [node.op_type for node in nodes] == ["Softplus"]


def test_the_optimised_graph_is_that_of_keras(stock_and_ours, tmp_path):
    def optimised(model, name):
        serve = tf.saved_model.load(path := export(model, tmp_path, "tf_saved_model", name))
        with open(f"{path}/saved_model.pb", "rb") as file:
            assert b"_tfacts" not in file.read()
        with collect_graphs(optimized=True) as graphs:
            serve.serve(repeated(X, model))
        return Counter(node.op for node in graphs[-1].node)

    stock, ours = map(optimised, stock_and_ours, ["stock", "ours"], strict=True)
    assert any("Fused" in op for op in stock)
    assert ours == stock


def test_the_tflite_ops_are_those_of_keras(stock_and_ours, tmp_path):
    def ops(model, name):
        interpreter = Interpreter(export(model, tmp_path, "litert", name))
        return Counter(op["op_name"] for op in interpreter._get_ops_details())

    stock, ours = map(ops, stock_and_ours, ["stock", "ours"], strict=True)
    assert (stock["PRELU"], stock["GELU"]) == (1, 1)
    assert ours == stock


def test_a_loaded_saved_model_has_gradients(tmp_path):
    cases = [Case("gelu"), Case("quick_gelu"), Case("swiglu"), Case("softmax")]
    cases += [Case("silu", {"beta": 1.5}), Case("binary_step", {"surrogate": "sigmoid"})]
    module, signature = tf.Module(), [tf.TensorSpec([None, 4])]
    module.values = [graph(case.__call__, input_signature=signature) for case in cases]
    module.slopes = graph(lambda x: derivatives(cases[0], x, 2), input_signature=signature)
    module.values[0](X)
    tf.saved_model.save(module, tmp_path, signatures=module.values[0].get_concrete_function())
    loaded = tf.saved_model.load(tmp_path)
    for case, function in zip(cases, loaded.values, strict=True):
        assert_exact(case, derivatives(function, tf.constant(X), 1))
    assert_exact(cases[0], loaded.slopes(X))


def in_a_loop(function):
    def run(x):
        once = tf.while_loop(lambda i, y: i < 1, lambda i, y: (i + 1, function(y)), (0, x))
        return once[1]

    return run


def in_a_branch(function):
    return lambda x: tf.cond(tf.size(x) > 0, lambda: function(x), lambda: x)


@pytest.mark.parametrize("inside", [in_a_loop, in_a_branch])
def test_a_loaded_saved_model_has_gradients_in_control_flow(inside, tmp_path):
    cases = [Case("tanh"), Case("softmax"), Case("silu", {"beta": 1.5})]
    cases += [Case("binary_step", {"surrogate": "sigmoid"})]
    module, signature = tf.Module(), [tf.TensorSpec([None, 4])]
    module.values = [graph(inside(case.__call__), input_signature=signature) for case in cases]
    tf.saved_model.save(module, tmp_path)
    for case, function in zip(cases, tf.saved_model.load(tmp_path).values, strict=True):
        assert_exact(case, derivatives(function, tf.constant(X), 1))


def test_a_loop_that_is_saved_without_custom_gradients_has_those_of_keras(tmp_path):
    case, module = Case("tanh"), tf.Module()
    module.value = graph(in_a_loop(case.__call__), input_signature=[tf.TensorSpec([None, 4])])
    options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
    tf.saved_model.save(module, tmp_path, options=options)
    assert_exact(case, derivatives(tf.saved_model.load(tmp_path).value, tf.constant(X), 1))


@pytest.mark.parametrize("kind", [keras.layers.LSTM, keras.layers.GRU])
def test_a_recurrent_layer_exports_as_that_of_keras(kind, tmp_path):
    stock = keras.Sequential([keras.Input((2, 2)), kind(3)])
    ours = keras.Sequential([keras.Input((2, 2)), kind(3, activations.tanh, activations.sigmoid)])
    ours.set_weights(stock.get_weights())
    x = tf.reshape(X, (2, 2, 2))
    stock(x), ours(x)

    def exported(model, name):
        loaded = tf.saved_model.load(export(model, tmp_path, "tf_saved_model", name))
        with collect_graphs(optimized=True) as graphs:
            loaded.serve(x)
        fixed = [tf.TensorSpec(x.shape)]  # or TFLite cannot convert Keras's own
        lite = Interpreter(export(model, tmp_path, "litert", name, input_signature=fixed))
        ops = Counter(node.op for node in graphs[-1].node)
        ops += Counter(op["op_name"] for op in lite._get_ops_details())
        return ops, derivatives(loaded.serve, x, 1)

    (stock_ops, expected), (ops, results) = exported(stock, "a"), exported(ours, "b")
    assert ops == stock_ops
    for result, wanted in zip(results, expected, strict=True):
        np.testing.assert_allclose(result, wanted, rtol=1e-4, atol=1e-6)


def test_tflite_from_a_concrete_function():
    """The trace is made before any converter is in sight, so it holds tfacts's own forms."""
    parts = [case for case in CASES if case.name != "snake"] + [layers.PReLU("ones")]
    x = np.stack([X] * len(parts))
    traced = graph(lambda x: tf.concat([part(x[j]) for j, part in enumerate(parts)], 1))
    concrete = traced.get_concrete_function(tf.TensorSpec(x.shape))
    converter = tf.lite.TFLiteConverter.from_concrete_functions([concrete], traced)
    interpreter = Interpreter(model_content=converter.convert())
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], x)
    interpreter.invoke()
    result = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])
    np.testing.assert_allclose(result, traced(x), rtol=1e-5, atol=1e-5)
