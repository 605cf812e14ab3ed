"""Finds the packages and builds the native modules. Everything else is in pyproject.toml."""

import os
import runpy
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy
from Cython.Build import cythonize
from setuptools import find_namespace_packages, setup
from setuptools.errors import BaseError, CCompilerError

# isort: split
from distutils.ccompiler import new_compiler  # setuptools supplies this package
from distutils.sysconfig import customize_compiler

# What the native code needs of a system: Python's headers, and Linux's calls to place threads.
PROBE = """
#include <Python.h>
#include <pthread.h>
#include <sched.h>
void* calls[] = {sched_getcpu, sched_getaffinity, pthread_setaffinity_np};
"""


def can_compile() -> bool:
    """If not, tfacts installs without kernels. Any later error stops the build."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(PROBE)
        try:
            compiler = new_compiler()
            customize_compiler(compiler)
            compiler.compile([str(source)], folder, include_dirs=[sysconfig.get_path("include")])
        except (BaseError, CCompilerError) as error:
            print(f"tfacts will run on standard ops, with no kernels: {error}", file=sys.stderr)
            return False
    return True


RECIPE = "tfacts/native/recipe.py"
recipe = runpy.run_path(RECIPE)
digest, isas = recipe["digest"](), recipe["machine_isas"]()
jobs = os.process_cpu_count() or 1

core = recipe["extension"]("tfacts.native.core", Path("tfacts/native/core.pyx"), digest, ["-O3"])
core.include_dirs.append(numpy.get_include())
core.libraries.append("dl")  # apart from the C library before glibc 2.34
core.define_macros.append(("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION"))
core.depends = [RECIPE, *(os.path.relpath(path) for path in recipe["sources"]())]
kernels = recipe["kernel_extensions"](
    "tfacts.native.kernels", "tfacts/generated/kernels.pxi", isas, Path("build/stubs"), digest
)

# symbolic/ installs inside tfacts, because another project owns the bare name.
packages = find_namespace_packages(include=["tfacts", "tfacts.*"], exclude=["tfacts.symbolic*"])
symbolic = find_namespace_packages(include=["symbolic", "symbolic.*"])

setup(
    packages=[*packages, *(f"tfacts.{name}" for name in symbolic)],
    package_dir={"tfacts": "tfacts", "tfacts.symbolic": "symbolic"},
    ext_modules=cythonize(
        [*kernels, core] if isas and can_compile() else [],
        compiler_directives=recipe["DIRECTIVES"],
        build_dir="build/cython",
    ),
    options={"build_ext": {"parallel": jobs}},
)
