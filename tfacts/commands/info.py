"""Say how tfacts runs here."""

from __future__ import annotations

import argparse

import tfacts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    found = tfacts.info()
    print(f"instruction set: {found.isa}\ngraph plugin:    {found.graph_plugin}")
    return 0
