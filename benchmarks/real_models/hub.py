"""KerasHub's transformers, cut to four layers."""

import importlib
from types import ModuleType

import keras
import numpy as np
from keras.src.backend.common import masking

from .workload import Batch, compiled, padded_tokens

_LAYERS = 4
_WORDS = 30522  # the smallest vocabulary here
_MEL_BANDS = 80


def keras_hub() -> ModuleType:
    """KerasHub 0.32 imports two functions from where they were before Keras 3.16."""
    backend = importlib.import_module("keras.src.backend")
    for name in ("get_keras_mask", "set_keras_mask"):
        setattr(backend, name, getattr(masking, name))
    return importlib.import_module("keras_hub")


def _on_logits(task: keras.Model) -> keras.Model:
    """A plain model of the same layers, so that no task brings its own optimizer or metrics."""
    model = keras.Model(task.input, task.output)
    return compiled(model, keras.losses.SparseCategoricalCrossentropy(from_logits=True))


def bert(length: int) -> keras.Model:
    """The widths of all-MiniLM-L6-v2, under a head for two classes."""
    models = keras_hub().models
    backbone = models.BertBackbone(
        30522, _LAYERS, num_heads=12, hidden_dim=384, intermediate_dim=1536
    )
    return _on_logits(models.BertTextClassifier(backbone, num_classes=2))


def gpt2(length: int) -> keras.Model:
    """GPT-2 base, predicting the next token."""
    models = keras_hub().models
    backbone = models.GPT2Backbone(
        50257, _LAYERS, num_heads=12, hidden_dim=768, intermediate_dim=3072
    )
    return _on_logits(models.GPT2CausalLM(backbone))


def llama(length: int) -> keras.Model:
    """The widths of SmolLM-135M, predicting the next token."""
    models = keras_hub().models
    backbone = models.LlamaBackbone(
        49152,
        _LAYERS,
        num_query_heads=9,
        num_key_value_heads=3,
        hidden_dim=576,
        intermediate_dim=1536,
        layer_norm_epsilon=1e-5,
        tie_word_embeddings=True,
    )
    return _on_logits(models.LlamaCausalLM(backbone))


def vit(side: int) -> keras.Model:
    """ViT-Tiny with patches of 16, under ImageNet's head."""
    models = keras_hub().models
    backbone = models.ViTBackbone(
        (side, side, 3), 16, _LAYERS, num_heads=3, hidden_dim=192, mlp_dim=768
    )
    return _on_logits(models.ViTImageClassifier(backbone, num_classes=1000))


def whisper(length: int) -> keras.Model:
    """Whisper tiny. KerasHub has no task for it, so its tied head is applied here."""
    backbone = keras_hub().models.WhisperBackbone(
        51865, _LAYERS, num_heads=6, hidden_dim=384, intermediate_dim=1536, num_mels=_MEL_BANDS
    )
    decoded = backbone(backbone.input)["decoder_sequence_output"]
    return _on_logits(keras.Model(backbone.input, backbone.token_embedding(decoded, reverse=True)))


def labelled_texts(random: np.random.Generator, size: int, length: int) -> Batch:
    tokens = padded_tokens(random, size, length, _WORDS)
    inputs = {"token_ids": tokens, "segment_ids": 0 * tokens, "padding_mask": np.sign(tokens)}
    return inputs, random.integers(2, size=size, dtype=np.int32)


def next_tokens(random: np.random.Generator, size: int, length: int) -> Batch:
    tokens = padded_tokens(random, size, length + 1, _WORDS)
    given, following = tokens[:, :-1], tokens[:, 1:]
    inputs = {"token_ids": given, "padding_mask": np.sign(given)}
    return inputs, following, np.sign(following).astype(np.float32)


def transcripts(random: np.random.Generator, size: int, length: int) -> Batch:
    """The encoder halves its frames, so both stacks see `length` positions."""
    text, *targets = next_tokens(random, size, length)
    frames = random.standard_normal((size, 2 * length, _MEL_BANDS), np.float32)
    return {"encoder_features": frames} | {f"decoder_{k}": v for k, v in text.items()}, *targets
