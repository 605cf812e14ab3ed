"""The variables that every formula shares."""

import sympy as sp

x = sp.Symbol("x", real=True)
signal = sp.Symbol("signal", real=True)  # what a gate multiplies
upstream = sp.Symbol("upstream", real=True)
