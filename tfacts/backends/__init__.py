"""A folder for each framework that runs the formulas.

They may import `core`, `native`, and the entries and forms in `generated`, but not each other.
"""
