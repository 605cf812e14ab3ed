"""Hard use of the native code. `make test` runs a quick subset, and `make stress` all of it."""
