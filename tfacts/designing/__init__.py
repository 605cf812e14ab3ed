"""Tools for someone who designs an activation: `tfacts.check` and `tfacts.gain`.

They may import `defining` and whatever that may. They load a framework only to run the user's own
code in it.
"""
