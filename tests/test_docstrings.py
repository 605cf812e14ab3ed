"""Each public function has real types, and an example that gives what it says."""

import inspect
import json
import typing

import keras
import numpy as np
import pytest

import tfacts


@pytest.mark.parametrize("module", [tfacts.activations, tfacts.kernels], ids=lambda m: m.__name__)
def test_each_function_is_typed_and_its_example_is_right(module):
    for name in module.__all__:
        function = getattr(module, name)
        hints, text = typing.get_type_hints(function), inspect.getdoc(function)
        for argument in inspect.signature(function).parameters:
            assert hints[argument] is not typing.Any and f"    {argument}: " in text, name
        assert hints["return"] is not typing.Any and "Returns:" in text, name
        call, _, stated = text.partition("Example:\n")[2].splitlines()[0].partition("#")
        result = eval(call.strip())
        assert all(np.isfinite(part).all() for part in keras.tree.flatten(result)), name
        if stated:
            np.testing.assert_allclose(result, json.loads(stated), rtol=5e-3, err_msg=name)


def test_each_layers_example_runs():
    for name in tfacts.layers.__all__:
        text = inspect.getdoc(getattr(tfacts.layers, name))
        call = text.partition("Example:\n")[2].splitlines()[0].strip()
        assert call.startswith(f"tfacts.layers.{name}(") and np.isfinite(eval(call)).all(), name
