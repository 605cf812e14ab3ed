"""Builds the native modules. Everything else is in pyproject.toml."""

import os
import runpy
from pathlib import Path

import numpy
from Cython.Build import cythonize
from setuptools import setup

recipe = runpy.run_path("tfacts/native/recipe.py")
digest, isas = recipe["digest"](), recipe["machine_isas"]()
jobs = os.cpu_count() or 1

core = recipe["extension"]("tfacts.native.core", Path("tfacts/native/core.pyx"), digest, ["-O3"])
core.include_dirs.append(numpy.get_include())
core.define_macros.append(("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION"))
core.depends = [os.path.relpath(path) for path in recipe["sources"]()]
kernels = recipe["kernel_extensions"](
    "tfacts.native.kernels", "tfacts/generated/kernels.pxi", isas, Path("build/stubs"), digest
)

setup(
    ext_modules=cythonize(
        [*kernels, core] if isas else [],
        compiler_directives=recipe["DIRECTIVES"],
        build_dir="build/cython",
    ),
    options={"build_ext": {"parallel": jobs}},
)
