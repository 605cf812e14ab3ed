"""Tools for someone who designs an activation: `tfacts.check` and `tfacts.gain`.

They import a framework only to run the user's own code in it.
"""
