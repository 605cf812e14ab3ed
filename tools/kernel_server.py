"""Runs the kernel calls that remote_contract.py sends. Without TensorFlow, it starts fast."""

import importlib
import importlib.util
import pickle
import sys

# An empty stand-in for the package, whose __init__ would import TensorFlow.
spec = importlib.util.find_spec("tfacts")
assert spec
sys.modules["tfacts"] = importlib.util.module_from_spec(spec)
binaries = importlib.import_module("tfacts.core.binaries")


def send(value: object) -> None:
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.buffer.flush()


send(binaries.isa)
while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
    key, *arguments = pickle.load(sys.stdin.buffer)
    send(binaries.core.apply(binaries.loaded[key], *arguments))
