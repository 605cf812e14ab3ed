"""Fast, verified activation functions for Keras and TensorFlow."""

# Only NumPy is needed here. A name that needs a framework imports it when it is first used.

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

import wrapt

from tfacts import kernels
from tfacts.status import Info, info
from tfacts.symbolic.language.notation import FormulaError

if TYPE_CHECKING:
    from tfacts import activations, callbacks, layers
    from tfacts.defining.defined import define
    from tfacts.defining.request import Parameter
    from tfacts.designing.check import check
    from tfacts.designing.gain import gain
    from tfacts.keras.profile import profile
    from tfacts.keras.switch import accelerate, disable, enable

__all__ = [
    "FormulaError",
    "Info",
    "Parameter",
    "accelerate",
    "activations",
    "callbacks",
    "check",
    "define",
    "disable",
    "enable",
    "gain",
    "info",
    "kernels",
    "layers",
    "profile",
]

_LAZY_MODULES = ("activations", "callbacks", "layers")
_LAZY_NAMES = {  # each name, and the module that defines it
    "Parameter": "defining.request",
    "accelerate": "keras.switch",
    "check": "designing.check",
    "define": "defining.defined",
    "disable": "keras.switch",
    "enable": "keras.switch",
    "gain": "designing.gain",
    "profile": "keras.profile",
}


def __getattr__(name: str) -> Any:
    if name in _LAZY_MODULES:
        return import_module(f"{__name__}.{name}")
    if name not in _LAZY_NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_LAZY_NAMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


# Importing these registers the native ops, the graph plugin, and the names in saved Keras models.
_REGISTRARS = ("generated.ops", "generated.activations", "generated.layers", "defining.defined")
_frameworks: dict[str, ModuleType] = {}


def _register_with(framework: ModuleType) -> None:
    """Keras and TensorFlow import each other, so this waits until both have finished loading."""
    _frameworks[framework.__name__] = framework
    if len(_frameworks) == 2 and _frameworks["keras"].backend.backend() == "tensorflow":
        for name in _REGISTRARS:
            import_module(f"{__name__}.{name}")


wrapt.register_post_import_hook(_register_with, "keras")
wrapt.register_post_import_hook(_register_with, "tensorflow")
