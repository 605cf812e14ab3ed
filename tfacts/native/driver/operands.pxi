# The operands that mean more than their values: a seed in place of noise, and labels.

from libc.stdio cimport snprintf

cdef enum:
    LABELS_AT_ONCE = 256


cdef inline bint is_seed(const Call* call, int slot) noexcept nogil:
    cdef Source source = call.arrays[slot].source
    return call.program.noises & bit(slot) != 0 and source in (OF_INT32, OF_INT64)


cdef const char* take_seed(Call* call, int slot) noexcept nogil:
    """The slot then stands for as many uniform numbers as x has elements."""
    cdef Array* array = &call.arrays[slot]
    cdef int j
    if array.shape.rank != 1 or array.shape.dims[0] != 2:
        return "a seed must be a pair of integers"
    for j in range(2):
        if array.source == OF_INT32:
            call.seeds[slot][j] = (<const int32_t*>array.data)[j]
        else:
            call.seeds[slot][j] = (<const int64_t*>array.data)[j]
    array[0] = Array(OF_SEED, <char*>call.seeds[slot], call.shape, 0)
    return NULL


cdef void load_noise(
    const Call* call, const Array* array, Py_ssize_t index, Py_ssize_t count, char* target
) noexcept nogil:
    """It is drawn in the dtype of x."""
    cdef Source source = call.arrays[0].source
    cdef int spare = 13 if source == OF_FLOAT16 else 16 if source == OF_BFLOAT16 else 0
    call.blocks.draw_uniform(<const uint64_t*>array.data, index, count, target, spare)


cdef const char* check_labels(Call* call, int slot) noexcept nogil:
    """The complaint starts as TensorFlow's does."""
    cdef const Array* array = &call.arrays[slot]
    cdef Py_ssize_t first = 0, count, j, classes = call.lines * call.group
    cdef double labels[LABELS_AT_ONCE]
    if array.source in (OF_FLOAT16, OF_BFLOAT16):
        return "labels must not be 16-bit floats"
    while first < size_of(array.shape):
        count = min(size_of(array.shape) - first, <Py_ssize_t>LABELS_AT_ONCE)
        load_as(array, first, count, <double*>labels)
        for j in range(count):
            if not (0 <= labels[j] < classes and labels[j] == <int64_t>labels[j]):
                snprintf(
                    call.complaint, sizeof(call.complaint),
                    "Received a label value of %.16g which is outside the valid range of [0, %zd).",
                    labels[j], classes,
                )
                return call.complaint
        first += count
    return NULL
