"""The jobs of `tfacts verify`. It may import anything but the commands."""
