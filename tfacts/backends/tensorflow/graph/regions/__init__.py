"""Regions: runs of someone else's TensorFlow ops that one kernel can replace.

`marking` notes a region on its ops as they are traced, and adds no op. `swapping` finds the note in
the graph that is about to run. Nothing here may import Keras.
"""
