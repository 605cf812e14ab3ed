"""The standard ops avoid what would be slow or wrong on a GPU, judged by their graphs."""

import pytest
import tensorflow as tf
from keras_cases import CASES, derivatives, graph
from tensorflow.python.framework.kernels import get_registered_kernels_for_op

pytestmark = pytest.mark.parametrize("dtype", [tf.float32, tf.float64], ids=lambda d: d.name)


@pytest.fixture(scope="module")
def traced():
    """Each function's value and gradient, as (case, op) for every op."""

    def trace(case, dtype):
        function = graph(lambda x: derivatives(case, x, 1))
        return function.get_concrete_function(tf.TensorSpec((2, 4), dtype)).graph.get_operations()

    return {
        dtype: [(str(case), op) for case in CASES for op in trace(case, dtype)]
        for dtype in (tf.float32, tf.float64)
    }


def test_no_data_is_read_as_int32(traced, dtype):
    """A GPU hands int32 arithmetic to the host, which would copy the tensor there and back."""
    bitcasts = [(name, op) for name, op in traced[dtype] if op.type == "Bitcast"]
    assert bitcasts
    assert not {name for name, op in bitcasts if op.outputs[0].dtype == tf.int32}


def test_integer_data_stays_on_the_device(traced, dtype):
    if not tf.test.is_built_with_gpu_support():
        pytest.skip("this build of TensorFlow does not list its GPU kernels")

    def fits(kernel, op):
        on_gpu = kernel.device_type in ("GPU", "DEFAULT") and not kernel.host_memory_arg
        return on_gpu and all(
            op.node_def.attr[rule.name].type in rule.allowed_values.list.type
            for rule in kernel.constraint
        )

    wide = {tf.uint32, tf.int64}
    ops = [op for _, op in traced[dtype] if any(tensor.dtype in wide for tensor in op.inputs)]
    assert ops
    kernels = {kind: get_registered_kernels_for_op(kind).kernel for kind in {op.type for op in ops}}
    assert not {op.type for op in ops if not any(fits(kernel, op) for kernel in kernels[op.type])}


def test_no_cast_down_and_back_up_serves_to_round(traced, dtype):
    """XLA on a GPU removes such a pair."""
    assert not {
        name
        for name, op in traced[dtype]
        if op.type == "Cast"
        and (before := op.inputs[0].op).type == "Cast"
        and before.inputs[0].dtype == op.outputs[0].dtype
    }
