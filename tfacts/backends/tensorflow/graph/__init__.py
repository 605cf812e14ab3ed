"""The Grappler plugin, which swaps kernels into a graph just before it runs.

It may import `core`, `private_tf`, and the generated forms and operations, but not Keras.
"""
