"""One module for each subcommand, with `add_arguments(parser)` and `run(arguments)`.

A module's docstring is its help text. It may import anything but `cli`, and imports a framework
only inside a function, so that `tfacts --help` is quick.
"""
