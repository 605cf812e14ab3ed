#!/usr/bin/env bash
# Builds the last commit's packages into dist/, and tries each in a new environment elsewhere.
# Arguments name steps (default: all). Those that install need `dist` to have run.
# $TESTS narrows the tests to one file or folder.
source "$(dirname "$0")/common.sh"
checkout=$PWD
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

step_dist() {
    new_environment build auditwheel patchelf
    git clone --quiet "$checkout" source
    env/bin/python -m build --outdir built source >build.log  # the wheel is built from the sdist
    rm -rf "$checkout/dist"
    PATH=$scratch/env/bin:$PATH auditwheel repair --wheel-dir "$checkout/dist" built/*.whl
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

# Installs the wheel beside the TensorFlow $1, with a compiler that always fails.
try_the_wheel() {
    unpack
    new_environment "$1"
    CC=false pip install --quiet "${wheel}[test]" "$1"
    pip check
    test "$(pip freeze | grep -cE '^tensorflow([-_]cpu)?==')" = 1
    CC=false train_the_demo
    run_the_tests
}

step_newest() { try_the_wheel tensorflow; }
step_cpu() { try_the_wheel tensorflow-cpu; }

[ $# -gt 0 ] || set -- dist sdist git newest cpu
for step; do
    echo "== $step"
    "step_$step"
done
