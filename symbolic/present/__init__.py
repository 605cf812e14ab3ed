"""Formulas as people read them: in the manual, a terminal or a notebook.

It may import `emit`, `verify` and what they import, but not `user` or `generate`.
"""
