"""Writes the generated files, or says which of them are stale."""

from pathlib import Path

from .catalog import CATALOG, OPERATIONS
from .emit import NOTICE, api, array_passes, cython, forms, operations, tensorflow
from .language.spec import Formula
from .verify import Result, Status, check_identities

# This package is tfacts/symbolic when installed, and lies beside tfacts in a checkout.
_PARENT = Path(__file__).resolve().parents[1]
GENERATED = (_PARENT if (_PARENT / "generated").is_dir() else _PARENT / "tfacts") / "generated"


def _operation_formulas() -> list[Formula]:
    return list(dict.fromkeys(operation.formula for operation in OPERATIONS.values()))


def sources() -> dict[str, str]:
    """The text of each generated file, by name."""
    entries = list(CATALOG.values())
    formulas = [formula for entry in entries for formula in entry.formulas]
    return {
        "__init__.py": f'"""{NOTICE}"""\n',
        "coefficients.pxi": cython.coefficients(),
        "kernels.pxi": cython.kernels([*formulas, *_operation_formulas()]),
        "forms.py": forms.module(formulas),
        "ops.py": tensorflow.ops(formulas),
        "entries.py": api.entries(entries),
        "activations.py": api.activations(entries),
        "array_functions.py": api.kernels(entries),
        "layers.py": api.layers(entries),
        "operations.py": operations.table(OPERATIONS.values()),
        "operation_functions.py": operations.array_functions(OPERATIONS.values()),
        "operation_forms.py": array_passes.module(_operation_formulas()),
    }


def stale(folder: Path = GENERATED) -> dict[str, str]:
    """The files that differ from what the specs give, each with its right text."""
    return {
        name: text
        for name, text in sources().items()
        if not (folder / name).is_file() or (folder / name).read_text() != text
    }


def unproved() -> list[Result]:
    """The emitted forms that are not proved equal to their definitions."""
    formulas = [formula for entry in CATALOG.values() for formula in entry.formulas]
    formulas += _operation_formulas()
    results = (result for formula in formulas for result in check_identities(formula))
    return [result for result in results if result.status is not Status.PROVED]


def generate(check: bool, folder: Path = GENERATED) -> int:
    """Writes the stale files, or with `check` only lists them, and returns an exit status.

    The status is 1 if a form is unproved or, with `check`, if anything is stale.
    """
    if doubts := unproved():
        print(*doubts, "Nothing was written: every form must first be proved.", sep="\n")
        return 1
    changed = stale(folder)
    for name, text in changed.items():
        print(f"{'stale' if check else 'wrote'}: {folder / name}")
        if not check:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    if not changed:
        print("The generated code is up to date.")
    return int(check and bool(changed))
