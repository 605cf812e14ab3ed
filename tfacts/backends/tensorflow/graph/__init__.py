"""The plugin that edits a graph just before it runs. It may not import Keras."""
