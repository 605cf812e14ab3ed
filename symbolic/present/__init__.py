"""Formulas as people read them: in the manual, a terminal or a notebook."""
