"""The public code that a model compared each formula with. It wrote the others from memory."""

_SOURCES = {
    "github.com/digantamisra98/Echo, functional.py": (
        *("E-Swish", "ELiSH", "HardELiSH", "SineReLU", "SQNL", "ISRU", "ISRLU", "bent identity"),
        "soft clipping",
    ),
    "github.com/hdmquan/torch_activation": ("GCU", "Logish", "Phish"),
    "github.com/huggingface/transformers, activations.py": ("Laplace", "squared ReLU"),
    "github.com/rbiju/ChessGNN, dyt.py": ("DyT",),
    "pypi.org/project/nonlinear": ("StarReLU",),
    "Liger Kernel's LigerPolyNorm": ("PolyNorm",),
    "the Hierarchical Reasoning Model's losses.py, and copies of it": ("StableMax",),
}
COMPARED_WITH = {name: source for source, names in _SOURCES.items() for name in names}
