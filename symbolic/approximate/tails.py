"""Fits the tail of an S-curve in 32 float32 pieces, so that a table fits two AVX-512 registers.

The tail's logarithm is nearly a polynomial, so a short one serves each piece. That logarithm
reaches -128, where rounding it to float32 would cost seven bits. So each piece is expanded about a
point at which its first two coefficients happen to be float32 numbers (Gal's accurate tables).
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp
from numpy.polynomial.polynomial import polyder, polyval

from .fitting import LEAST_FRACTION, Function, NoFit, in_mpmath

PIECES = 32
_VANISHED = -127.5  # the logarithm by which the tail is flushed to 0
_DEGREES = (4, 5)
_TOLERANCE = 0.75 * 2.0**-24
_CANDIDATES = 1 << 17

Table = tuple[float, ...]  # an entry for each piece


@dataclass(frozen=True)
class Tail:
    """Piece j lies around j * reach / (PIECES - 1), and is a polynomial in t - centres[j]."""

    reach: float
    centres: Table
    exponent: tuple[Table, ...]  # of log2(tail), from the constant term up


def _precise(function: sp.Lambda) -> Function:
    return mp.workdps(120)(in_mpmath(function))


def _intervals(reach: float) -> list[tuple[float, float]]:
    width = reach / (PIECES - 1)
    return [(max(0, (j - 0.5) * width), min(reach, (j + 0.5) * width)) for j in range(PIECES)]


def _interpolate(function: Function, low: float, high: float, degree: int) -> list[Any]:
    """A polynomial in t - low. Its nodes include both ends, so that neighbouring pieces meet."""
    roots = [mp.cospi((node + mp.mpf(0.5)) / (degree + 1)) for node in range(degree + 1)]
    nodes = [(mp.mpf(high) - low) * (1 - root / roots[0]) / 2 for root in roots]
    powers = mp.matrix([[node**power for power in range(degree + 1)] for node in nodes])
    return list(mp.lu_solve(powers, [function(low + node) for node in nodes]))


def _pieces(function: Function, reach: float) -> list[list[Any]]:
    def is_close(piece: list[Any], low: float, high: float) -> bool:
        points = mp.linspace(low, high, 17)
        return all(abs(mp.polyval(piece[::-1], t - low) - function(t)) < _TOLERANCE for t in points)

    for degree in _DEGREES:
        pieces = []
        for low, high in _intervals(reach):
            pieces.append(_interpolate(function, low, high, degree))
            if not is_close(pieces[-1], low, high):
                break
        else:
            return pieces
    raise NoFit("no short polynomials are close enough")


def _accurate_centre(piece: list[Any], low: float, high: float) -> float:
    """The point near a piece's middle at which float32 best holds its value and slope."""
    if low == 0:
        return 0.0  # the tail is exactly 1/2 there
    spread = (np.arange(_CANDIDATES) / _CANDIDATES - 0.5) / 8
    centres = ((low + high) / 2 + (high - low) * spread).astype(np.float32)
    at, coefficients = centres.astype(np.float64) - low, np.array(piece, np.float64)
    value, slope = polyval(at, coefficients), polyval(at, polyder(coefficients))
    lost = abs(value - np.float32(value)) + abs(slope - np.float32(slope)) * (high - low) / 2
    if lost.min() > _TOLERANCE / 2:
        raise NoFit("float32 cannot hold the exponent")
    return float(centres[lost.argmin()])


def _tables(pieces: list[list[Any]], reach: float, centres: Table) -> tuple[Table, ...]:
    """Expands each piece about its centre, and gives one table for each coefficient."""

    def about(piece: list[Any], shift: Any) -> list[float]:
        return [
            float(
                mp.fsum(
                    c * mp.binomial(n, k) * shift ** (n - k) for n, c in enumerate(piece) if n >= k
                )
            )
            for k in range(len(piece))
        ]

    moved = [
        about(piece, mp.mpf(centre) - low)
        for piece, centre, (low, _) in zip(pieces, centres, _intervals(reach), strict=True)
    ]
    return tuple(zip(*moved, strict=True))


@cache
def fit_tail(function: sp.Lambda) -> Tail:
    """Fits a function that falls from 1/2 at 0, at least as fast as an exponential."""
    evaluate = _precise(function)

    def exponent(t: Any) -> Any:
        if not (value := evaluate(t)) > 0:
            raise NoFit("the tail is not positive")
        return mp.log(value, 2)

    with mp.workdps(40):
        reach = next((n / 16 for n in range(16, 1024) if exponent(mp.mpf(n) / 16) < _VANISHED), 0)
        if not reach or exponent(mp.mpf(reach)) < 2 * _VANISHED:
            raise NoFit("the tail is too long or too short")
        pieces, intervals = _pieces(exponent, reach), _intervals(reach)
        centres = tuple(
            _accurate_centre(p, *ends) for p, ends in zip(pieces, intervals, strict=True)
        )
        tables = _tables(pieces, reach, centres)
    for ends, centre, *coefficients in zip(intervals, centres, *tables, strict=True):
        bends = polyval(np.array(ends) - centre, [0, 0, *coefficients[2:]])
        if not (bends.min() >= LEAST_FRACTION + 0.5 and bends.max() < 1e-6):
            raise NoFit("the exponent bends too much within a piece")
    return Tail(reach, centres, tables)


@cache
def fit_beside(function: sp.Lambda, tail: Tail) -> tuple[Table, ...]:
    """Fits a function that stays near 1, with the same pieces and centres as the tail."""
    with mp.workdps(40):
        return _tables(_pieces(_precise(function), tail.reach), tail.reach, tail.centres)


@cache
def only_root(function: sp.Lambda) -> Fraction:
    """The first root of a function that is positive at 0. `fit_tail` fails if it has another."""
    evaluate = _precise(function)
    with mp.workdps(40):
        grid = mp.linspace(0, 8, 65)
        bracket = next((pair for pair in pairwise(grid) if evaluate(pair[1]) < 0), None)
        if bracket is None:
            raise NoFit("there is no root near 0")
        return Fraction(str(mp.findroot(evaluate, bracket, solver="anderson")))
