#!/usr/bin/env bash
# On x86-64 Debian: runs tfacts under qemu-user as 64-bit Arm, and as older x86 processors.
# Arguments name the functions to hold to the contract (default: all).
# TESTS=none leaves out the property tests, which take longest.
source "$(dirname "$0")/common.sh"

root=$PWD/build/arm
version=$(<.python-version)
[ -d "$root/site" ] || tools/arm_sysroot.sh "$root"

_PYTHON_HOST_PLATFORM=linux-aarch64 \
    SETUPTOOLS_EXT_SUFFIX=.cpython-${version/./}-aarch64-linux-gnu.so \
    CC=aarch64-linux-gnu-gcc LDSHARED="aarch64-linux-gnu-gcc -shared" \
    CPPFLAGS="-I$root/site/numpy/_core/include -I$root/include/python$version" \
    build_apart neon
arm=(env "PYTHONPATH=$PWD/build/neon/lib:$root/site"
    qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$root/bin/python$version")

echo "== The contract on Arm"
export PYTHONPATH=$PWD
"$PYTHON" tools/remote_contract.py neon "${arm[*]@Q}" "$@"

echo "== The drivers, the ops and the graph plugin in TensorFlow for Arm"
"${arm[@]}" tests/stress/scenarios.py on_another_processor neon
[ "${TESTS:-}" = none ] || "${arm[@]}" -m pytest --quiet -W "error:tfacts runs on slower" \
    tests/stress/test_{arrays,raw_ops,graphs}.py

echo "== x86 without AVX2, and without AVX-512"
qemu-x86_64 -cpu IvyBridge "$PYTHON" tests/stress/scenarios.py on_another_processor none
qemu-x86_64 -cpu Haswell "$PYTHON" tests/stress/scenarios.py on_another_processor avx2
