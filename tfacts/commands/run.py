"""Run an unchanged Python script or module, with the switch on."""

import argparse
import importlib.util
import runpy
import sys
from pathlib import Path

import tfacts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] (SCRIPT | -m MODULE) [ARG ...]"
    parser.add_argument("-m", action="store_true", help="run a module, as `python -m` does")
    parser.add_argument(
        "command", nargs=argparse.REMAINDER, help="the script or module, and then its arguments"
    )


def run(arguments: argparse.Namespace) -> int:
    """The script's `sys.exit` or exception passes through, and sets the exit status."""
    if not arguments.command:
        return _refuse("name a script, or a module after -m")
    target = arguments.command[0]
    if not arguments.m and not Path(target).exists():
        return _refuse(f"no such file: {target}")
    sys.argv = arguments.command
    if not sys.flags.safe_path:
        # Python looks for imports beside a script, or in the working folder for a module.
        sys.path[0] = str(Path.cwd() if arguments.m else Path(target).resolve().parent)
    if arguments.m and not importlib.util.find_spec(target.partition(".")[0]):
        return _refuse(f"no such module: {target}")
    tfacts.enable()
    if arguments.m:
        runpy.run_module(target, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(target, run_name="__main__")
    return 0


def _refuse(reason: str) -> int:
    print(f"tfacts run: {reason}", file=sys.stderr)
    return 2
