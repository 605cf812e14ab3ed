# shellcheck shell=bash
# What the scripts in this folder share. They run from the checkout, with $PYTHON from its .venv.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PYTHON=${PYTHON:-$PWD/.venv/bin/python}
export PYTHONSAFEPATH=1  # the checkout's own tfacts must not shadow the one under test

# Builds the whole package into build/$1/lib, with the compiler and flags of the environment.
build_apart() {
    rm -rf "build/$1/lib"
    "$PYTHON" setup.py --quiet build --build-base "build/$1" --build-lib "build/$1/lib"
    ls "build/$1"/lib/tfacts/native/core.*.so  # without a working compiler, the build leaves it out
}
