"""Takes a user's formula to where a catalog entry starts: nobody has chosen its forms for it.

It may import `emit`, `verify` and what they import, but not `present` or `generate`.
"""
