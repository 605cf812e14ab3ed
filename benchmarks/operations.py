"""The kernels of norms, dropout, attention, losses, gates and cells, against PyTorch and JAX."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import torch
from torch.nn import functional

import tfacts

from .timing import Contender, Row, check_agreement, check_native, race

_POWERS = (16, 19, 22)
_CHANNELS, _GROUPS, _EPSILON, _RATE, _SCALE = 256, 8, 1e-3, 0.1, 0.125

type Arrays = dict[str, np.ndarray]


@dataclass(frozen=True)
class Case:
    """The peers take `learned` and then `fixed`, in order. The kernel takes them by name."""

    name: str
    in_torch: Callable[..., Any]
    in_jax: Callable[..., Any]
    learned: Arrays
    fixed: Arrays = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)


def _standardised(x: Any, axes: Any) -> Any:
    return (x - x.mean(axes, keepdims=True)) * jax.lax.rsqrt(x.var(axes, keepdims=True) + _EPSILON)


def _norms(x: np.ndarray, draw: Callable[..., np.ndarray]) -> Iterator[Case]:
    scaled = {"array": x, "scale": draw(_CHANNELS)}
    affine, options = scaled | {"shift": draw(_CHANNELS)}, {"epsilon": _EPSILON}
    grouped = (len(x), -1, _GROUPS, _CHANNELS // _GROUPS)

    def channels_first(norm: Callable[..., Any]) -> Callable[..., Any]:
        """A view in PyTorch's channels-last format, so nothing is copied."""
        return lambda x, a, b: norm(x.movedim(3, 1), weight=a, bias=b, eps=_EPSILON).movedim(1, 3)

    yield Case(
        "layer_norm",
        lambda x, a, b: functional.layer_norm(x, [_CHANNELS], a, b, _EPSILON),
        lambda x, a, b: _standardised(x, -1) * a + b,
        affine,
        options=options,
    )
    yield Case(
        "rms_norm",
        lambda x, a: functional.rms_norm(x, [_CHANNELS], a, _EPSILON),
        lambda x, a: x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + _EPSILON) * a,
        scaled,
        options=options,
    )
    yield Case(
        "group_norm",
        channels_first(partial(functional.group_norm, num_groups=_GROUPS)),
        lambda x, a, b: _standardised(x.reshape(grouped), (1, 3)).reshape(x.shape) * a + b,
        affine,
        options=options | {"groups": _GROUPS},
    )
    yield Case(
        "batch_norm",
        channels_first(
            partial(functional.batch_norm, running_mean=None, running_var=None, training=True)
        ),
        lambda x, a, b: _standardised(x, (0, 1, 2)) * a + b,
        affine,
        options=options,
    )


def _attention(x: np.ndarray, rate: float) -> Iterator[Case]:
    mask = {"mask": np.arange(_CHANNELS) < np.arange(_CHANNELS - len(x), _CHANNELS)[:, None]}
    mask["mask"] = mask["mask"][:, None, None]
    noise = {"rate": rate, "noise": 0}

    def torch_weights(x: Any, mask: Any) -> Any:
        return torch.where(mask, _SCALE * x, -1e9).softmax(-1)

    def jax_weights(x: Any, mask: Any) -> Any:
        return jax.nn.softmax(jnp.where(mask, _SCALE * x, -1e9))

    def jax_dropout(x: Any) -> Any:
        # The key depends on x, or XLA could draw the mask while it compiles.
        key = jax.random.key(jax.lax.stop_gradient(x.ravel()[0]).astype(jnp.int32))
        return jnp.where(jax.random.bernoulli(key, 1 - rate, x.shape), x / (1 - rate), 0)

    yield Case("dropout", partial(functional.dropout, p=rate), jax_dropout, {"array": x}, {}, noise)
    yield Case("masked_softmax", torch_weights, jax_weights, {"array": x}, mask, {"scale": _SCALE})
    yield Case(
        "softmax_dropout",
        lambda x, mask: functional.dropout(torch_weights(x, mask), rate),
        lambda x, mask: jax_dropout(jax_weights(x, mask)),
        {"array": x},
        mask,
        noise | {"scale": _SCALE},
    )


def _losses(x: np.ndarray, random: np.random.Generator) -> Iterator[Case]:
    logits = {"array": x.reshape(-1, _CHANNELS)}
    target = random.random(logits["array"].shape, np.float32)
    target /= target.sum(-1, keepdims=True)
    yield Case(
        "sparse_crossentropy",
        lambda x, label: functional.cross_entropy(x, label[:, 0], reduction="none"),
        lambda x, label: -jnp.take_along_axis(jax.nn.log_softmax(x), label, -1),
        logits,
        {"label": random.integers(_CHANNELS, size=(len(target), 1))},
    )
    yield Case(
        "crossentropy",
        partial(functional.cross_entropy, reduction="none"),
        lambda x, target: -(target * jax.nn.log_softmax(x)).sum(-1),
        logits,
        {"target": target},
    )
    yield Case(
        "binary_crossentropy",
        partial(functional.binary_cross_entropy_with_logits, reduction="none"),
        lambda x, target: jax.nn.softplus(x) - x * target,
        logits,
        {"target": target},
    )


def _gates(x: np.ndarray, draw: Callable[..., np.ndarray]) -> Iterator[Case]:
    """Neither peer has an op for these on a CPU, so both compose them."""

    def swiglu(ops: Any, sigmoid: Any, x: Any, signal: Any) -> Any:
        gate = ops.clip(x, max=7)
        return (ops.clip(signal, -7, 7) + 1) * gate * sigmoid(1.702 * gate)

    def lstm(ops: Any, sigmoid: Any, x: Any, forget: Any, new: Any, out: Any, carry: Any) -> Any:
        return sigmoid(out) * ops.tanh(sigmoid(forget) * carry + sigmoid(x) * ops.tanh(new))

    def gru(ops: Any, sigmoid: Any, x: Any, reset: Any, new: Any, old: Any, state: Any) -> Any:
        candidate = ops.tanh(new + sigmoid(reset) * old)
        return candidate + sigmoid(x) * (state - candidate)

    formulas: list[tuple[str, Callable[..., Any], str]] = [
        ("clamped_swiglu", swiglu, "signal"),
        ("lstm_cell", lstm, "forget candidate output carry"),
        ("gru_cell", gru, "reset candidate recurrent state"),
    ]
    for name, formula, others in formulas:
        peers = partial(formula, torch, torch.sigmoid), partial(formula, jnp, jax.nn.sigmoid)
        yield Case(name, *peers, {"array": x} | {other: draw(x.shape) for other in others.split()})


def _cases(power: int, rate: float) -> Iterator[Case]:
    random = np.random.default_rng(0)

    def draw(shape: int | tuple[int, ...]) -> np.ndarray:
        return random.standard_normal(shape, np.float32)

    x = draw((8, (1 << power) // (32 * _CHANNELS), 4, _CHANNELS))
    for group in (_norms(x, draw), _attention(x, rate), _losses(x, random), _gates(x, draw)):
        yield from group


def _listed(results: Any) -> list[Any]:
    return list(results) if isinstance(results, tuple) else [results]


def _contenders(case: Case) -> dict[str, Contender]:
    """Each gives the first output, and then the gradient in each learned array."""
    kernel = partial(getattr(tfacts.kernels, case.name), **case.learned, **case.fixed)
    kernel = partial(kernel, **case.options)
    g = np.random.default_rng(1).standard_normal(_listed(kernel())[0].shape, np.float32)

    learned = [torch.tensor(array, requires_grad=True) for array in case.learned.values()]
    fixed, torch_g = list(map(torch.tensor, case.fixed.values())), torch.tensor(g)

    def in_torch() -> Any:
        y = case.in_torch(*learned, *fixed)
        return y, *torch.autograd.grad(y, learned, torch_g.view(y.shape))

    @jax.jit
    def both(learned: Any, fixed: Any, g: Any) -> Any:
        y, pull_back = jax.vjp(lambda *arrays: case.in_jax(*arrays, *fixed), *learned)
        return y, *pull_back(g.reshape(y.shape))

    given = jax.tree.map(jnp.array, ([*case.learned.values()], [*case.fixed.values()], g))
    return {
        "tfacts": lambda: [_listed(kernel())[0], *_listed(kernel(order=1, upstream=g))],
        "PyTorch": in_torch,
        "JAX": lambda: jax.block_until_ready(both(*given)),
    }


def against_peers() -> list[Row]:
    title = "norms, dropout, losses, gates and cells, against the faster of PyTorch and JAX"
    row = Row(title, target=2, limit=1)
    for power in _POWERS:
        # Each library draws its own masks, so results are compared with nothing dropped.
        for case, undropped in zip(_cases(power, _RATE), _cases(power, 0.0), strict=True):
            cell, contenders = f"{case.name}, 2^{power}", _contenders(case)
            check_native(cell, contenders["tfacts"])
            compared = _contenders(undropped) if "rate" in case.options else contenders
            check_agreement(cell, {name: run() for name, run in compared.items()})
            times = race(contenders, rounds=5)
            row.add(cell, min(times["PyTorch"], times["JAX"]) / times["tfacts"], times)
    return [row]
