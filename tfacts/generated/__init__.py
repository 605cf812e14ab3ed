"""Written by `make generate` from symbolic/. Do not edit."""
