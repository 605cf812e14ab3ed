#!/usr/bin/env bash
# Builds the last commit's packages into dist/, and tries each in a new environment elsewhere.
# Arguments name steps (default: all). Those that install need `dist` to have run.
# $TESTS narrows the tests to one file or folder, or to `none`.
source "$(dirname "$0")/common.sh"
checkout=$PWD
machine=$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONPATH
cd "$scratch"

pip() { env/bin/python -m pip --disable-pip-version-check "$@"; }

new_environment() {
    rm -rf env
    "$PYTHON" -m venv env
    pip install --quiet "$@"
}

train_the_demo() {
    env/bin/tfacts info | tee info
    grep --quiet "^tfacts: .* in $scratch/env/" info
    grep --quiet "^a trial graph: *native kernels" info
    env/bin/python unpacked/examples/digits.py
}

run_the_tests() {
    (cd unpacked && ../env/bin/python -m pytest --quiet -n 2 --dist loadfile "${TESTS:-tests}")
}

unpack() {
    sdist=$(echo "$checkout"/dist/*.tar.gz)
    wheel=$(echo "$checkout"/dist/*manylinux*.whl)
    mkdir -p unpacked
    tar -xf "$sdist" -C unpacked --strip-components 1
    rm -r unpacked/{tfacts,symbolic}
}

# Compiler flags for the C library of 2012. conda-forge has none between that and TensorFlow's 2.27.
old_glibc_flags() {
    local prefix=$checkout/build/glibc
    [ -d "$prefix/conda-meta" ] || micromamba create --quiet --yes --prefix "$prefix" \
        --channel conda-forge "sysroot_linux-${machine/x86_/}=2.17" >&2
    local root=$prefix/$machine-conda-linux-gnu/sysroot
    echo "--sysroot=$root -B$root/usr/lib64 -L$root/usr/lib64"
}

step_dist() {
    new_environment build auditwheel patchelf
    git clone --quiet "$checkout" source
    flags=$(old_glibc_flags)
    # The wheel is built from the sdist. Python's own link command may name folders of this machine.
    CPPFLAGS=$flags LDSHARED="${CC:-cc} -shared -pthread $flags" \
        env/bin/python -m build --outdir built source >build.log
    rm -rf "$checkout/dist"
    PATH=$scratch/env/bin:$PATH auditwheel repair --plat "manylinux_2_27_$machine" --only-plat \
        --wheel-dir "$checkout/dist" built/*.whl
    cp built/*.tar.gz "$checkout/dist"
    env/bin/python -m zipfile --extract "$checkout"/dist/*.whl contents
    echo "The wheel's top level is tfacts alone, and it holds every tracked file of the package:"
    diff <(find contents -mindepth 1 -maxdepth 1 ! -name '*.dist-info') <(echo contents/tfacts)
    diff <(cd contents && find tfacts -type f ! -name '*.so' | sort) \
        <(git -C source ls-files tfacts symbolic | sed 's|^symbolic|tfacts/&|' | sort)
    ls -l "$checkout/dist"
}

step_sdist() {
    unpack
    new_environment "${sdist}[demo]"
    train_the_demo
}

step_git() {
    unpack
    new_environment "tfacts[demo] @ git+file://$checkout"
    train_the_demo
}

# Installs the wheel with the extra $1, which names a TensorFlow. The compiler always fails.
try_the_wheel() {
    unpack
    CC=false new_environment "${wheel}[test,$1]"
    pip check
    test "$(pip freeze | grep -cE '^tensorflow([-_]cpu)?==')" = 1
    CC=false train_the_demo
    [ "${TESTS:-}" = none ] || run_the_tests
}

step_newest() { try_the_wheel tensorflow; }
step_cpu() { try_the_wheel tensorflow-cpu; }

[ $# -gt 0 ] || set -- dist sdist git newest cpu
for step; do
    echo "== $step"
    "step_$step"
done
