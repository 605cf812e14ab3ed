"""Runs a user's function, and its autodiff, on float32 NumPy arrays in any framework."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np

type Function = Callable[[Any], Any]


def _tensorflow_vjp(function: Function, x: Any, upstream: Any) -> Any:
    import tensorflow as tf

    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.cast(function(x), x.dtype)
    return tape.gradient(y, x, upstream, unconnected_gradients="zero")


def _torch_vjp(function: Function, x: Any, upstream: Any) -> Any:
    import torch

    with torch.enable_grad():
        y = function(x.requires_grad_().clone())  # a leaf may not be changed in place
    if not y.requires_grad:
        return torch.zeros_like(x)
    return torch.autograd.grad(y, x, upstream, materialize_grads=True)[0]


def _jax_vjp(function: Function, x: Any, upstream: Any) -> Any:
    import jax

    return jax.vjp(lambda v: function(v).astype(x.dtype), x)[1](upstream)[0]


@dataclass(frozen=True)
class Framework:
    name: str  # as it is imported
    title: str
    tensor_type: str
    tensor_from: Callable[[Any, np.ndarray], Any]  # given the module; it copies
    autodiff: Callable[[Function, Any, Any], Any] | None

    def tensor(self, array: np.ndarray) -> Any:
        return self.tensor_from(import_module(self.name), array)

    def owns(self, result: Any) -> bool:
        return isinstance(result, getattr(sys.modules.get(self.name), self.tensor_type, ()))

    def run(self, function: Function, x: np.ndarray) -> np.ndarray:
        with np.errstate(all="ignore"):
            return _numbers(function(self.tensor(x)), x.shape)

    def vjp(self, function: Function, x: np.ndarray, upstream: float) -> np.ndarray:
        assert self.autodiff
        found = self.autodiff(function, self.tensor(x), self.tensor(np.full_like(x, upstream)))
        return _numbers(found, x.shape)


FRAMEWORKS = {
    framework.name: framework
    for framework in (
        Framework("numpy", "NumPy", "ndarray", lambda _, a: a.copy(), None),
        Framework(
            "tensorflow", "TensorFlow", "Tensor", lambda tf, a: tf.constant(a), _tensorflow_vjp
        ),
        Framework("torch", "PyTorch", "Tensor", lambda torch, a: torch.tensor(a), _torch_vjp),
        Framework("jax", "JAX", "Array", lambda jax, a: jax.numpy.array(a), _jax_vjp),
    )
}


def _numbers(result: Any, shape: tuple[int, ...]) -> np.ndarray:
    array = np.asarray(result.numpy(force=True) if FRAMEWORKS["torch"].owns(result) else result)
    if not np.can_cast(array.dtype, np.float64, "same_kind"):
        kind = type(result).__name__ if array.dtype == object else array.dtype
        raise TypeError(f"the function must return real numbers, not {kind}")
    if array.shape != shape:
        raise ValueError(
            f"the function is not elementwise: an input of shape {shape} gave {array.shape}"
        )
    return array.astype(np.float64)


def runnable(function: Any) -> Function:
    """A Keras layer that is not built is copied, or our input would fix its weights' shape."""
    if not callable(function) or isinstance(function, type):
        raise TypeError(f"expected a function or a layer's instance, not {function!r:.80}")
    if getattr(function, "built", True) is False:
        return type(function).from_config(function.get_config())
    return function


def framework_of(function: Function, x: np.ndarray, named: str | None) -> Framework:
    """The one that is named, or else the one whose tensor the function returns.

    NumPy's array goes first: given a tensor, `x * np.tanh(x)` returns one that autodiff misreads.
    """
    if named is not None:
        name = str(named).lower()
        if (name := {"tf": "tensorflow", "pytorch": "torch"}.get(name, name)) not in FRAMEWORKS:
            raise ValueError(f"`framework` must be one of {', '.join(FRAMEWORKS)}, not {named!r}")
        return FRAMEWORKS[name]
    failures = {}
    for tried in (f for f in FRAMEWORKS.values() if sys.modules.get(f.name)):
        try:
            with np.errstate(all="ignore"):
                result = function(tried.tensor(x))
        except Exception as error:  # each framework refuses another's array in its own way
            failures[tried.title] = error
        else:
            return next((f for f in FRAMEWORKS.values() if f.owns(result)), tried)
    listed = (f"\n  {title}: {error!r:.200}" for title, error in failures.items())
    raise TypeError(
        f"the function failed on a float32 array of shape {x.shape}. "
        f"Give `framework=` for a traceback.{''.join(listed)}"
    )
