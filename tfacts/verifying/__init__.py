"""The jobs of `tfacts verify`, which connect `symbolic.verify` to the code that runs here.

It may import anything but the commands, `callbacks` and `status`.
"""
