#!/usr/bin/env bash
# Runs the stress suite's property tests under AddressSanitizer and UBSan, on each instruction set.
source "$(dirname "$0")/common.sh"

flags="-fsanitize=address,undefined -fno-sanitize-recover=all"
# Inlined, the instrumented kernels take many minutes to compile.
CC=gcc CPPFLAGS="$flags -fno-inline -Dalways_inline=unused" LDFLAGS=$flags build_apart sanitized

isas=$(PYTHONPATH=tfacts/native "$PYTHON" -c "import recipe; print(*recipe.machine_isas())")
# ASan must come first, and must find the C++ runtime that TensorFlow throws exceptions with.
runtime="$(gcc -print-file-name=libasan.so) libstdc++.so.6"
for isa in $isas; do
    TFACTS_ISA=$isa PYTHONPATH=$PWD/build/sanitized/lib LD_PRELOAD=$runtime \
        ASAN_OPTIONS=detect_leaks=0 "$PYTHON" -m pytest --capture=sys --quiet \
        -W "error:tfacts runs on slower" tests/stress/test_{arrays,raw_ops,graphs}.py "$@"
done
