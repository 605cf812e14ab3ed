"""The single source of every formula: specs, derivation, verification and code generation."""
