"""Stock Keras models at published widths, with random weights and data."""

from . import hub, images, sequences, tabular
from .workload import Batch, Workload

__all__ = ["WORKLOADS", "Batch", "Workload"]

WORKLOADS = {
    workload.name: workload
    for workload in (
        Workload("bert", hub.bert, hub.labelled_texts),
        Workload("gpt2", hub.gpt2, hub.next_tokens),
        Workload("llama", hub.llama, hub.next_tokens),
        Workload("vit", hub.vit, images.labelled_images, length=160),
        Workload("whisper", hub.whisper, hub.transcripts),
        Workload("text_transformer", sequences.transformer, sequences.reviews),
        Workload("efficientnet", images.efficientnet, images.labelled_images, length=160),
        Workload("mobilenet", images.mobilenet, images.labelled_images, length=160),
        Workload("convnext", images.convnext, images.labelled_images, length=160),
        Workload("unet", images.unet, images.noisy_images, length=64),
        Workload("lstm", sequences.bidirectional_lstm, sequences.reviews, size=32),
        Workload("gru", sequences.gru, sequences.reviews, size=32),
        Workload("tabular", tabular.mlp, tabular.rows, size=512, length=54),
    )
}
