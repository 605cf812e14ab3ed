"""Print a function's formula, derivative, properties, error bounds and gain."""

import argparse
import difflib
import importlib.util
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, cast

import tfacts

if TYPE_CHECKING:
    from tfacts.symbolic.language.spec import Activation, Formula


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "function",
        help="a name like gelu, or a formula like 'x*tanh(x)' (after --, if it starts with -)",
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw it, as .png, .svg or .pdf")


def run(arguments: argparse.Namespace) -> int:
    try:
        _show(arguments.function.strip(), arguments.plot)
    except (ValueError, OSError) as error:
        print(f"tfacts show: {error}", file=sys.stderr)
        return 2
    return 0


def _show(typed: str, path: Path | None) -> None:
    from tfacts.symbolic.present.docs import gain_line, summary
    from tfacts.symbolic.verify.properties import discover

    if path:
        if not importlib.util.find_spec("matplotlib"):
            raise ValueError("--plot needs matplotlib: pip install matplotlib")
        if not path.suffix:
            raise ValueError(f"--plot needs a suffix that names the format, such as {path}.png")
        from tfacts.commands.show import pictures

    if re.fullmatch(r"[A-Za-z_]\w+", typed):
        entry = _entry_named(typed)
        print(summary(entry))
        if path:
            pictures.draw_entry(entry, next(iter(entry.variants))).savefig(path)
    else:
        function = tfacts.define(typed, name="f")
        formula = cast("Formula", function.spec().formula)
        print(function.report, *gain_line(formula), "Properties:", sep="\n\n", flush=True)
        for result in discover(formula):
            print(f"  {result.claim}: {result.status}")
        if path:
            pictures.draw(function, typed).savefig(path)


def _entry_named(typed: str) -> Activation:
    """The catalog entry with this function or layer name, ignoring case and underscores."""
    from tfacts.symbolic.catalog import CATALOG

    entries = {
        _plain(name): entry
        for entry in CATALOG.values()
        for name in (entry.name, *entry.aliases, entry.layer, entry.learning_layer)
        if name
    }
    if _plain(typed) in entries:
        return entries[_plain(typed)]
    close = difflib.get_close_matches(_plain(typed), entries)
    if names := dict.fromkeys(entries[name].name for name in close):
        raise ValueError(f"no function is named {typed}. Did you mean {' or '.join(names)}?")
    known = ", ".join(sorted(CATALOG))
    raise ValueError(f"no function is named {typed}. Give a formula in x, or one of: {known}")


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
