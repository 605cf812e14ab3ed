"""Finds the packages and builds the native modules. Everything else is in pyproject.toml."""

import os
import runpy
from pathlib import Path

import numpy
from Cython.Build import cythonize
from setuptools import find_namespace_packages, setup

RECIPE = "tfacts/native/recipe.py"
recipe = runpy.run_path(RECIPE)
digest, isas = recipe["digest"](), recipe["machine_isas"]()
jobs = os.process_cpu_count() or 1

core = recipe["extension"]("tfacts.native.core", Path("tfacts/native/core.pyx"), digest, ["-O3"])
core.include_dirs.append(numpy.get_include())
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
        [*kernels, core] if isas else [],
        compiler_directives=recipe["DIRECTIVES"],
        build_dir="build/cython",
    ),
    options={"build_ext": {"parallel": jobs}},
)
