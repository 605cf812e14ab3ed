"""`python -m symbolic [--check]` regenerates in a checkout, even when tfacts cannot be imported."""

import argparse

from .generate import generate

parser = argparse.ArgumentParser(prog="python -m symbolic", description="Regenerate tfacts's code.")
parser.add_argument("--check", action="store_true", help="write nothing; fail if anything is stale")
raise SystemExit(generate(parser.parse_args().check))
