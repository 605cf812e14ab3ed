"""Forward plus backward in PyTorch and JAX, in their fastest ordinary forms, reusing buffers."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import torch
from torch.nn import functional

from .cases import Case
from .timing import Contender

aten: Any = torch.ops.aten
nn: Any = torch._C._nn
_SELU = (1.6732632423543772, 1.0507009873554805, 1.0)


def _elu(*constants: float) -> tuple[Any, Any]:
    return (
        lambda x, y: nn.elu(x, *constants, out=y),
        lambda g, x, y, d: aten.elu_backward.grad_input(g, *constants, True, y, grad_input=d),
    )


def _gelu(form: str) -> tuple[Any, Any]:
    return (
        lambda x, y: nn.gelu(x, approximate=form, out=y),
        lambda g, x, y, d: aten.gelu_backward.grad_input(g, x, approximate=form, grad_input=d),
    )


def own_ops(axis: int = -1) -> dict[str, tuple[Any, Any]]:
    """PyTorch's forward(x, y) and backward(g, x, y, d), called directly, without autograd."""
    return {
        "exponential": (
            lambda x, y: torch.exp(x, out=y),
            lambda g, x, y, d: torch.mul(g, y, out=d),
        ),
        "elu": _elu(1.0, 1.0, 1.0),
        "celu": _elu(1.0, 1.0, 1.0),
        "selu": _elu(*_SELU),
        "gelu": _gelu("none"),
        "gelu_tanh": _gelu("tanh"),
        "sigmoid": (
            lambda x, y: torch.sigmoid(x, out=y),
            lambda g, x, y, d: aten.sigmoid_backward.grad_input(g, y, grad_input=d),
        ),
        "tanh": (
            lambda x, y: torch.tanh(x, out=y),
            lambda g, x, y, d: aten.tanh_backward.grad_input(g, y, grad_input=d),
        ),
        "silu": (
            lambda x, y: aten.silu.out(x, out=y),
            lambda g, x, y, d: aten.silu_backward.grad_input(g, x, grad_input=d),
        ),
        "mish": (lambda x, y: aten.mish.out(x, out=y), lambda g, x, y, d: aten.mish_backward(g, x)),
        "softplus": (
            lambda x, y: nn.softplus(x, out=y),
            lambda g, x, y, d: aten.softplus_backward.grad_input(g, x, 1, 20, grad_input=d),
        ),
        "glu": (
            lambda x, y: nn.glu(x, -1, out=y),
            lambda g, x, y, d: aten.glu_backward.grad_input(g, x, -1, grad_input=d),
        ),
        "softmax": (
            lambda x, y: torch._softmax(x, axis, False, out=y),
            lambda g, x, y, d: torch._softmax_backward_data(g, y, axis, g.dtype, grad_input=d),
        ),
        "log_softmax": (
            lambda x, y: torch._log_softmax(x, axis, False, out=y),
            lambda g, x, y, d: torch._log_softmax_backward_data(g, y, axis, g.dtype, out=d),
        ),
    }


def _gated(function: Callable[..., Any], split: Callable[..., Any]) -> Callable[..., Any]:
    def gate(joined: Any) -> Any:
        signal, x = split(joined, 2, -1)
        return signal * function(x)

    return gate


_TORCH: dict[str, Callable[..., Any]] = {
    "log_sigmoid": functional.logsigmoid,
    "softmin": partial(functional.softmin, dim=-1),
    "tanh_shrink": functional.tanhshrink,
    "swiglu": _gated(functional.silu, torch.chunk),
    "geglu": _gated(functional.gelu, torch.chunk),
    "geglu_tanh": _gated(partial(functional.gelu, approximate="tanh"), torch.chunk),
}
_JAX: dict[str, Callable[..., Any]] = {
    "exponential": jnp.exp,
    "gelu": partial(jax.nn.gelu, approximate=False),
    "gelu_tanh": jax.nn.gelu,
    "softmin": lambda x: jax.nn.softmax(-x),
    "swiglu": _gated(jax.nn.silu, jnp.split),
    "geglu": _gated(partial(jax.nn.gelu, approximate=False), jnp.split),
    "geglu_tanh": _gated(jax.nn.gelu, jnp.split),
}


def in_torch(case: Case, x: np.ndarray, g: np.ndarray, axis: int = -1) -> Contender:
    tx, tg = torch.tensor(x), torch.tensor(g)
    if case.name in own_ops():
        forward, backward = own_ops(axis)[case.name]
        y, d = torch.empty_like(tg), torch.empty_like(tx)
        return lambda: (forward(tx, y), backward(tg, tx, y, d))
    function = _TORCH.get(case.name) or case.composed(vars(torch))
    tx.requires_grad_()

    def through_autograd() -> Any:
        y = function(tx)
        return y, torch.autograd.grad(y, tx, tg)[0]

    return through_autograd


@cache
def _jitted(name: str, function: Callable[..., Any]) -> Any:
    def both(x: Any, g: Any, *_: Any) -> Any:
        y, pull_back = jax.vjp(function, x)
        return y, pull_back(g)[0]

    return jax.jit(both, donate_argnums=(2, 3), keep_unused=True)


def jax_function(case: Case) -> Callable[..., Any]:
    library = {**vars(jnp), **vars(jax.nn)}
    return _JAX.get(case.name) or getattr(jax.nn, case.name, None) or case.composed(library)


def in_jax(case: Case, function: Callable[..., Any], x: np.ndarray, g: np.ndarray) -> Contender:
    """Both directions are one program, which XLA may fuse; the last results are donated to it."""
    both, jx, jg = _jitted(case.name, function), jnp.array(x), jnp.array(g)
    results = [jnp.array(g), jnp.array(x)]

    def run() -> Any:
        results[:] = both(jx, jg, *results)
        results[1].block_until_ready()
        return results

    return run
