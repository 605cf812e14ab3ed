"""Fine-tunes pretrained all-MiniLM-L6-v2 with the switch off and on, and compares the two runs.

The task needs no download: tell which module of Python's library a docstring comes from.
It needs `pip install keras-hub huggingface_hub safetensors`, and fetches 90 MB of weights once.
"""

import argparse
import ast
import importlib
import statistics
import sysconfig
import time
from pathlib import Path
from types import ModuleType

import keras
import numpy as np
from keras.src.backend.common import masking

import tfacts

MODULES = ("mailbox", "turtle", "_pydecimal", "inspect")
BATCH, TOKENS, HELD_OUT = 8, 128, 64


def import_keras_hub() -> ModuleType:
    """KerasHub 0.32 imports two functions from where they were before Keras 3.16."""
    for name in ("get_keras_mask", "set_keras_mask"):
        setattr(importlib.import_module("keras.src.backend"), name, getattr(masking, name))
    return importlib.import_module("keras_hub")


def docstrings() -> tuple[list[str], np.ndarray]:
    """The docstrings of the modules' functions, shuffled, and the module of each."""
    library = Path(sysconfig.get_path("stdlib"))
    found = [
        (text, label)
        for label, name in enumerate(MODULES)
        for node in ast.walk(ast.parse((library / f"{name}.py").read_bytes()))
        if isinstance(node, ast.FunctionDef) and (text := ast.get_docstring(node))
    ]
    order = np.random.default_rng(0).permutation(len(found))
    return [found[i][0] for i in order], np.array([found[i][1] for i in order])


def classifier(hub: ModuleType, preset: str) -> keras.Model:
    keras.utils.set_random_seed(0)  # both runs get the same head and the same dropout masks
    task = hub.models.BertTextClassifier(hub.models.BertBackbone.from_preset(preset), len(MODULES))
    model = keras.Model(task.input, task.output)
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    model.compile(keras.optimizers.Adam(5e-5), loss, metrics=["accuracy"])
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="hf://sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--steps", type=int, default=40)
    given = parser.parse_args()
    if given.steps < 2:
        parser.error("--steps must be at least 2, since the first is spent on tracing")

    hub = import_keras_hub()
    texts, labels = docstrings()
    tokenizer = hub.models.BertTokenizer.from_preset(given.preset)
    tokens = hub.models.BertTextClassifierPreprocessor(tokenizer, TOKENS)(texts)

    def examples(rows: np.ndarray) -> tuple[dict[str, np.ndarray], np.ndarray]:
        inputs = {name: np.asarray(array, "int32")[rows] for name, array in tokens.items()}
        return inputs, labels[rows]

    models = {
        "off": classifier(hub, given.preset),
        "on": tfacts.accelerate(classifier(hub, given.preset), verbose=False),
    }
    seconds: dict[str, list[float]] = {name: [] for name in models}
    losses = {}
    print("step  loss, off   loss, on")
    for step, rows in enumerate(np.resize(range(HELD_OUT, len(texts)), (given.steps, BATCH)), 1):
        batch = examples(rows)
        for name, model in models.items():  # in turns, so that both meet the same load
            model.reset_metrics()
            start = time.perf_counter()
            losses[name], _ = model.train_on_batch(*batch)
            seconds[name].append(time.perf_counter() - start)
        if step in (1, given.steps) or step % 5 == 0:
            print(f"{step:4} {losses['off']:10.5f} {losses['on']:10.5f}", flush=True)

    print(models["on"].acceleration_report)
    for name, model in models.items():
        loss, accuracy = model.evaluate(*examples(np.arange(HELD_OUT)), verbose=0)
        milliseconds = 1000 * statistics.median(seconds[name][1:])
        held_out = f"loss {loss:.5f}, {accuracy:.0%} right"
        print(f"{name:3} {milliseconds:5.0f} ms a step; held out: {held_out}")


if __name__ == "__main__":
    main()
