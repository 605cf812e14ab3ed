"""Runs kernels on NumPy arrays and inside TensorFlow. Built for the baseline instruction set."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset, strcmp

from tfacts.native.kernel cimport *

cdef extern from "driver/system.h" nogil:
    const char* TFACTS_DIGEST
    const bint HAS_AVX512, HAS_AVX2, HAS_NEON
    const unsigned KERNEL_FLOAT_MODE
    int64_t atomic_read(int64_t* at)
    void atomic_write(int64_t* at, int64_t value)
    int64_t atomic_add(int64_t* at, int64_t value)
    bint atomic_swap_if(int64_t* at, int64_t old, int64_t new)
    void relax()
    void finish_streaming()
    unsigned float_mode()
    void set_float_mode(unsigned mode)

digest = TFACTS_DIGEST.decode()
supported = {"avx512": HAS_AVX512, "avx2": HAS_AVX2, "neon": HAS_NEON}

include "driver/thread_pool.pxi"
include "driver/registry.pxi"
include "driver/job.pxi"
include "driver/columns.pxi"
include "driver/elementwise.pxi"
include "driver/packed.pxi"
include "driver/call.pxi"
include "driver/conversion.pxi"
include "driver/operands.pxi"
include "driver/tiling.pxi"
include "driver/staging.pxi"
include "driver/reductions.pxi"
include "driver/passes.pxi"
include "driver/row_activations.pxi"
include "driver/recurrence.pxi"
include "bindings/numpy_activations.pxi"
include "bindings/numpy_operations.pxi"
include "bindings/tensorflow_api.pxi"
include "bindings/tensorflow_activations.pxi"
include "bindings/tensorflow_operations.pxi"
include "bindings/registration.pxi"
include "bindings/tensorflow_recurrence.pxi"
include "bindings/plugin.pxi"
