"""`tfacts.kernels` against PyTorch, JAX and the memory floor."""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch

import tfacts

from . import peers
from .cases import INPUTS, SHAPES, Case, cases, draw, upstream
from .timing import Contender, Row, check_agreement, check_native, race

_LAYERS = 8  # arrays of 2^22 elements that together are far larger than a cache

Passes = tuple[Contender, Contender]  # forward and backward


def kernel_passes(case: Case, x: np.ndarray, g: np.ndarray, **more: int) -> Passes:
    kernel = partial(getattr(tfacts.kernels, case.function), **case.arguments, **more)
    y, d = np.empty_like(g), np.empty_like(x)
    return partial(kernel, x, out=y), partial(kernel, x, order=1, upstream=g, out=d)


def plain_passes(x: np.ndarray, g: np.ndarray) -> Passes:
    """The memory floor: PyTorch's cheapest ops, on both cores, over the same bytes."""
    moved = 3 * x.size + 2 * g.size  # x twice and its gradient; the value and upstream
    tx, tg = (torch.from_numpy(np.resize(array, moved // 5)) for array in (x, g))
    y, d = torch.empty_like(tx), torch.empty_like(tx)
    return partial(torch.neg, tx, out=y), partial(torch.mul, tx, tg, out=d)


def in_turn(*layers: Passes) -> Contender:
    """Every forward pass, and then every backward one."""
    passes = [one for direction in zip(*layers, strict=True) for one in direction]
    return lambda: [one() for one in passes]


def in_tfacts(case: Case, x: np.ndarray, g: np.ndarray, **more: int) -> Contender:
    return in_turn(kernel_passes(case, x, g, **more))


def _in_layers(
    passes: Callable[..., Passes], x: np.ndarray, g: np.ndarray, count: int
) -> Contender:
    return in_turn(*(passes(x.copy(), g.copy()) for _ in range(count)))


def against_peers() -> list[Row]:
    row = Row("kernels, smooth, against the faster of PyTorch and JAX", target=2, limit=1)
    for case in filter(lambda case: case.is_smooth, cases()):
        function = peers.jax_function(case)
        for size, shape in SHAPES.items():
            for inputs in INPUTS:
                x, g = draw(shape, inputs), upstream(case.result_shape(shape))
                contenders = {
                    "tfacts": in_tfacts(case, x, g),
                    "PyTorch": peers.in_torch(case, x, g),
                    "JAX": peers.in_jax(case, function, x, g),
                }
                cell = f"{case.name}, {size}, {inputs}"
                check_native(cell, contenders["tfacts"])
                check_agreement(cell, {name: run() for name, run in contenders.items()})
                times = race({**contenders, "floor": in_turn(plain_passes(x, g))}, rounds=5)
                row.add(cell, min(times["PyTorch"], times["JAX"]) / times["tfacts"], times)
    return [row]


def against_floor() -> list[Row]:
    warm = Row("kernels at 2^22, time over the memory floor", limit=1.25, is_cost=True)
    cold = Row("the same, with nothing left in the cache", limit=1.25, is_cost=True)
    x = draw(SHAPES["2^22"])
    upstreams = {case.is_gate: upstream(case.result_shape(x.shape)) for case in cases()}

    def pair(case: Case, count: int) -> dict[str, Contender]:
        g = upstreams[case.is_gate]
        ours = _in_layers(partial(kernel_passes, case), x, g, count)
        check_native(case.name, ours)
        return {"tfacts": ours, "floor": _in_layers(plain_passes, x, g, count)}

    # One race for all: the cache that the host leaves free changes every few seconds.
    every = {f"{c.name} {who}": run for c in cases() for who, run in pair(c, 1).items()}
    medians = race(every, rounds=21)
    for case in cases():
        times = {who: medians[f"{case.name} {who}"] for who in ("tfacts", "floor")}
        warm.add(case.name, times["tfacts"] / times["floor"], times)
        times = race(pair(case, _LAYERS), rounds=15)
        cold.add(f"{case.name}, {_LAYERS} arrays", times["tfacts"] / times["floor"], times)
    return [warm, cold]


def by_size() -> list[Row]:
    flat = Row("time for 2^26 elements, over 16 arrays of 2^22", limit=1.25, is_cost=True)
    small, large = draw(SHAPES["2^22"]), draw((1 << 16, 1024))

    def measure(passes: Callable[..., Passes]) -> dict[str, float]:
        contenders = {
            "2^26": _in_layers(passes, large, large, 1),
            "16 of 2^22": _in_layers(passes, small, small, 16),
        }
        return race(contenders)

    for case in (case for case in cases() if case.name in ("relu", "sigmoid", "gelu", "softmax")):
        check_native(case.name, in_tfacts(case, small, small))
        times = measure(partial(kernel_passes, case))
        flat.add(case.name, times["2^26"] / times["16 of 2^22"], times)
    return [flat]
