"""Builds the kernels that tfacts generated. It needs setuptools, Cython and a C compiler."""

import json
import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

# Cython's processes do not fork from this one: each imports this file again.
if __name__ == "__main__":
    plan = json.loads(Path("include/plan.json").read_text())
    recipe = runpy.run_path("include/tfacts/native/recipe.py")
    isas = plan["isas"] or recipe["machine_isas"]()
    kernels = [
        extension
        for name in plan["formulas"]
        for extension in recipe["kernel_extensions"](
            f"{plan['package']}.{name}", f"{name}.pxi", isas, Path("build"), recipe["digest"]()
        )
    ]
    jobs = os.process_cpu_count() or 1
    setup(
        name=plan["package"],
        version="1.0",
        packages=[plan["package"]],
        package_data={"": ["*.json", "*/*"]},
        install_requires=["tfacts"],
        ext_modules=cythonize(
            kernels,
            nthreads=min(jobs, len(kernels)),
            include_path=["include"],
            compiler_directives=recipe["DIRECTIVES"],
            quiet=True,
        ),
        options={"build_ext": {"parallel": jobs}},
    )
