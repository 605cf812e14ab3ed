"""Time a saved Keras model with the switch off and on."""

import argparse
import sys
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

import tfacts

if TYPE_CHECKING:
    import keras

_BATCH_SIZE = 32


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, help="a .keras or .h5 file")
    add("--data", type=Path, metavar="FILE", help="an .npz file with x, and y to time training")
    add("--batch-size", type=int, metavar="N", help=f"default: {_BATCH_SIZE}, without --data")
    add("--length", type=int, default=128, metavar="N", help="of open input axes (default: 128)")


def run(arguments: argparse.Namespace) -> int:
    import keras
    import tensorflow as tf

    try:
        size = arguments.batch_size
        if min(arguments.length, 1 if size is None else size) < 1:
            raise ValueError("--batch-size and --length must be at least 1")
        if not arguments.model.exists():
            raise ValueError(f"no such file: {arguments.model}")
        model = keras.saving.load_model(arguments.model.resolve())
        if arguments.data:
            x, y = _read(arguments.data)
        else:
            x, y = _made_up_inputs(model, size, arguments.length), None
        print(tfacts.profile(model, x, y, batch_size=size))
    except (ValueError, TypeError, OSError, zipfile.BadZipFile, tf.errors.OpError) as error:
        print(f"tfacts profile: {error}", file=sys.stderr)
        return 2
    return 0


def _read(path: Path) -> tuple[np.ndarray, np.ndarray | None]:
    with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
        if "x" not in arrays:
            raise ValueError(f"{path} has no array named x, only {list(arrays)}")
        return arrays["x"], arrays.get("y")


def _made_up_inputs(model: keras.Model, size: int | None, length: int) -> Any:
    import keras

    if not getattr(model, "inputs", None):
        raise ValueError("this model does not declare its inputs, so give some with --data")
    random = np.random.default_rng(0)

    def made_up(declared: keras.KerasTensor) -> np.ndarray:
        fixed_size, *axes = declared.shape
        shape = (size or fixed_size or _BATCH_SIZE, *(axis or length for axis in axes))
        # Integer inputs get 1, a valid token or mask. Floats get [0, 1), valid pixels or features.
        values = random.random(shape) if "float" in declared.dtype else np.ones(shape)
        return values.astype(declared.dtype)

    declared = model.inputs[0] if len(model.inputs) == 1 else model.input
    return keras.tree.map_structure(made_up, declared)
