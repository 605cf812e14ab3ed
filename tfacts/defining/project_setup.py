"""Builds the kernels that tfacts generated. It needs setuptools, Cython and a C compiler."""

import json
import os
import runpy
from itertools import product
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

# Cython's processes do not fork from this one: each imports this file again.
if __name__ == "__main__":
    plan = json.loads(Path("include/plan.json").read_text())
    recipe = runpy.run_path("include/tfacts/native/recipe.py")
    isas = plan["isas"] or recipe["machine_isas"]()
    jobs, count = os.process_cpu_count() or 1, len(plan["formulas"])
    # The C is the same for each instruction set and precision, so Cython writes it once.
    Path("build").mkdir(exist_ok=True)
    stubs = [Path("build", f"{name}_kernels.pyx") for name in plan["formulas"]]
    for name, stub in zip(plan["formulas"], stubs, strict=True):
        stub.write_text(f'include "{name}.pxi"\n')
    cythonize(
        list(map(str, stubs)),
        nthreads=min(jobs, count) if count > 1 else 0,
        include_path=["include"],
        compiler_directives=recipe["DIRECTIVES"],
        quiet=True,
    )
    kernels = []
    for name, isa, precision in product(plan["formulas"], isas, recipe["PRECISIONS"]):
        stem = f"{name}_{isa}_{precision}"
        source = Path("build", f"{stem}.c")
        source.write_text(
            f'#define PyInit_{name}_kernels PyInit_{stem}\n#include "{name}_kernels.c"\n'
        )
        module, flags = f"{plan['package']}.{stem}", recipe["kernel_flags"](isa, precision)
        kernels.append(recipe["extension"](module, source, recipe["digest"](), flags))
    setup(
        name=plan["package"],
        version="1.0",
        packages=[plan["package"]],
        package_data={"": ["*.json", "*/*"]},
        install_requires=["tfacts"],
        ext_modules=kernels,
        options={"build_ext": {"parallel": jobs}},
    )
