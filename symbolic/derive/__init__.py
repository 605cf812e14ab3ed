"""Turns a definition into numerically stable forms of its value and its derivatives.

It may import `language` and `approximate`.
"""
