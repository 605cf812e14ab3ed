"""What formulas are written in. It imports only SymPy and the primitives."""
