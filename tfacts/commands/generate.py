"""Write the generated code from the specs."""

from __future__ import annotations

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")


def run(arguments: argparse.Namespace) -> int:
    from tfacts.symbolic.generate import generate

    return generate(arguments.check)
