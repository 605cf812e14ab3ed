"""Write the catalog's generated code, or a package of the activations that a file defines."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a file that calls tfacts.define")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the folder for FILE's package")
    parser.add_argument("--check", action="store_true", help="fail if the catalog's code is stale")


def run(arguments: argparse.Namespace) -> int:
    if not (arguments.file or arguments.out):
        from tfacts.symbolic.generate import generate

        return generate(arguments.check)
    from tfacts.defining import package, specs

    try:
        if arguments.check or not (arguments.file and arguments.out):
            raise ValueError("FILE and --out go together, and without --check")
        activations = specs.load(arguments.file)
        name = package.write(activations, arguments.out)
    except (OSError, ValueError) as error:
        print(f"tfacts generate: {error}", file=sys.stderr)
        return 2
    print(f"Wrote the package {name}, with {', '.join(each.name for each in activations)}.")
    print(f"Build it with: pip wheel --no-deps {arguments.out.resolve()}")
    return 0
