"""`tfacts.kernels` against PyTorch, JAX and the memory floor."""

from __future__ import annotations

from functools import partial

import numpy as np
import torch

import tfacts

from . import peers
from .cases import INPUTS, SHAPES, Case, cases, draw, has_kernel, upstream
from .timing import Contender, Row, check_agreement, check_native, race


def in_tfacts(case: Case, x: np.ndarray, g: np.ndarray, **more: int) -> Contender:
    kernel = partial(getattr(tfacts.kernels, case.function), **case.arguments, **more)
    y, d = np.empty_like(g), np.empty_like(x)
    return lambda: (kernel(x, out=y), kernel(x, order=1, upstream=g, out=d))


def plain_pass(x: np.ndarray, g: np.ndarray) -> Contender:
    """The memory floor: PyTorch's cheapest ops, on both cores, over the same bytes."""
    moved = 3 * x.size + 2 * g.size  # x twice and its gradient; the value and upstream
    tx, tg = (torch.from_numpy(np.resize(array, moved // 5)) for array in (x, g))
    y, d = torch.empty_like(tx), torch.empty_like(tx)
    return lambda: (torch.neg(tx, out=y), torch.mul(tx, tg, out=d))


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
                times = race({**contenders, "floor": plain_pass(x, g)}, rounds=5)
                row.add(cell, min(times["PyTorch"], times["JAX"]) / times["tfacts"], times)
    return [row]


def against_floor() -> list[Row]:
    row = Row("kernels at 2^22, time over the memory floor", limit=1.25, is_cost=True)
    x = draw(SHAPES["2^22"])
    for case in filter(has_kernel, cases()):
        g = upstream(case.result_shape(x.shape))
        times = race({"tfacts": in_tfacts(case, x, g), "floor": plain_pass(x, g)}, rounds=15)
        row.add(case.name, times["tfacts"] / times["floor"], times)

    flat = Row("time per element at 2^26 over that at 2^24", limit=1.25, is_cost=True)
    cached = Row("time per element at 2^26 over that at 2^22", limit=1.25, is_cost=True)
    arrays = {power: draw((1 << (power - 10), 1024)) for power in (22, 24, 26)}
    for case in (case for case in cases() if case.name in ("relu", "sigmoid", "gelu", "softmax")):
        times = race({f"2^{p}": in_tfacts(case, a, a.copy()) for p, a in arrays.items()}, rounds=5)
        flat.add(case.name, times["2^26"] / times["2^24"] / 4, times)
        cached.add(case.name, times["2^26"] / times["2^22"] / 16)
    plain = Row("the memory floor per element at 2^26 over that at 2^22", is_cost=True)
    times = race({f"2^{p}": plain_pass(arrays[p], arrays[p]) for p in (22, 26)}, rounds=5)
    plain.add("floor", times["2^26"] / times["2^22"] / 16, times)
    return [row, cached, plain, flat]
