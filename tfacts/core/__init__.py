"""What every back end shares: the records of formulas, the binaries and the thread count.

It may import `native`, but no framework.
"""
