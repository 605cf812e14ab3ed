#!/usr/bin/env bash
# Puts Python and TensorFlow for 64-bit Arm in the folder $1. It needs micromamba, and no root.
root=$(realpath -m "$1")
source "$(dirname "$0")/common.sh"

version=$(<.python-version)
micromamba create --quiet --yes --no-pyc --prefix "$root" --channel conda-forge \
    --platform linux-aarch64 "python=$version" libstdcxx
"$PYTHON" -m pip install --quiet --no-compile --target "$root/site" --only-binary :all: \
    --platform=manylinux{2014,_2_27,_2_28}_aarch64 tensorflow "numpy<2.6" joblib pytest
