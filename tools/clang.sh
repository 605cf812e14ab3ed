#!/usr/bin/env bash
# Builds with Clang, holds that build to the contract, and stresses it. Arguments name functions.
source "$(dirname "$0")/common.sh"

CC=clang build_apart clang
export PYTHONPATH=$PWD/build/clang/lib
"$PYTHON" -m pytest --quiet -W "error:tfacts runs on slower" \
    tests/stress/test_{arrays,raw_ops,graphs}.py
"$PYTHON" -m tfacts verify "$@"
