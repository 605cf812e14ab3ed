"""The single source of every formula: specs, derivation, verification and code generation."""

MOST_PARAMETERS = 16  # what native/kernel.pxd makes room for
DEFAULT_TOLERANCE = 64.0  # in ULP; past it, `tfacts verify` fails a defined formula
LEAST_NONZERO = 1e-6  # how near to 0 training takes a parameter that may not be 0
