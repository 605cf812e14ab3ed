"""The hand-written Cython that generated kernels are built with and run by.

- `simd/` has the vector type and its mathematics.
- `driver/` cuts a call into tasks, and runs them on a thread pool.
- `bindings/` has the entries from NumPy and TensorFlow.

`core.pyx` is built once. `prelude.pxi` starts each module of kernels, which is built for each
instruction set and precision. `kernel.pxd` is the interface between the two. Nothing here may
import another part of tfacts, except that the kernels include the generated coefficients.
"""
