"""The single source of every formula: specs, derivation, verification and code generation."""

MOST_PARAMETERS = 8  # what native/kernel.pxd makes room for
