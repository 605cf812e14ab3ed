# Runs an activation on NumPy arrays, which must be aligned and C-contiguous.
# `backends/numpy/arrays.py` copies any that are not.

cimport numpy as cnp

import ml_dtypes
import numpy

cnp.import_array()

cdef enum:
    LEAST_BYTES_WITHOUT_GIL = 1 << 15  # below this, giving up the GIL costs more than the work

cdef int BFLOAT16_NUMBER = numpy.dtype(ml_dtypes.bfloat16).num
cdef object wanted_threads = None


def ask_for_threads(function):
    """Before each large job, `function()` is called, and may set the thread limit."""
    global wanted_threads
    wanted_threads = function


cdef inline bint is_regular(array, int number) noexcept:
    return (
        cnp.PyArray_CheckExact(array)
        and cnp.PyArray_TYPE(array) == number
        and cnp.PyArray_ISCARRAY_RO(array)
    )


cdef inline Shape shape_of(array) noexcept:
    return Shape(cnp.PyArray_NDIM(array), <const int64_t*>cnp.PyArray_DIMS(array))


cdef inline char* data_of(array) noexcept:
    return NULL if array is None else cnp.PyArray_BYTES(array)


cdef bint clashes(out, array, bint may_coincide) noexcept:
    if not (cnp.PyArray_Check(out) and cnp.PyArray_Check(array)):
        return False
    if data_of(out) == data_of(array) and cnp.PyArray_NBYTES(out) == cnp.PyArray_NBYTES(array):
        return not may_coincide
    return (
        data_of(out) < data_of(array) + cnp.PyArray_NBYTES(array)
        and data_of(array) < data_of(out) + cnp.PyArray_NBYTES(out)
    )


cdef bint is_like(array, int number, Shape shape) noexcept:
    return array is None or (is_regular(array, number) and same_shape(shape_of(array), shape))


cdef object empty(Shape shape, int number):
    return cnp.PyArray_EMPTY(shape.rank, <cnp.npy_intp*>shape.dims, number, 0)


cdef bint take_dtype(Job* job, int number) noexcept:
    if number == cnp.NPY_FLOAT32 or number == cnp.NPY_FLOAT64:
        job.dtype = FLOAT32 if number == cnp.NPY_FLOAT32 else FLOAT64
    elif number == cnp.NPY_FLOAT16 or number == BFLOAT16_NUMBER:
        job.dtype = FLOAT16 if number == cnp.NPY_FLOAT16 else BFLOAT16
    else:
        return False
    return True


cdef bint take_parameters(Job* job, tuple parameters, double* numbers, out) noexcept:
    """`numbers` is where those that are floats get kept."""
    cdef int number = cnp.NPY_FLOAT64 if job.dtype == FLOAT64 else cnp.NPY_FLOAT32, j
    if len(parameters) > MOST_OPERANDS:
        return False
    job.column_count = len(parameters)
    for j, parameter in enumerate(parameters):
        if type(parameter) is float:
            job.columns[j].data = <char*>&numbers[j]
            if job.dtype == FLOAT64:
                numbers[j] = parameter
            else:
                (<float*>&numbers[j])[0] = <double>parameter
        elif is_regular(parameter, number) and not clashes(out, parameter, False):
            job.columns[j] = Column(data_of(parameter), shape_of(parameter), NULL)
        else:
            return False
    return True


cdef void run_from_python(const Job* job) except *:
    cdef bint done
    if wanted_threads is not None and threads_for(work_of(job), job.linger) > 1:
        wanted_threads()
    if work_of(job) < LEAST_BYTES_WITHOUT_GIL:
        done = run_job(job)
    else:
        with nogil:
            done = run_job(job)
    if not done:
        raise MemoryError()


def apply(
    Kernel kernel not None, x, tuple parameters not None, order, upstream, out,
    int axis=-1, signal=None,
):
    """The result, or None if an argument is not regular. A gate's order 1 is in both its inputs."""
    cdef Job job
    cdef double numbers[MOST_OPERANDS]
    cdef int64_t dims[MOST_RANK]
    if not cnp.PyArray_CheckExact(x) or type(order) is not int or not 0 <= order < ORDERS:
        return None
    cdef int number = cnp.PyArray_TYPE(x)
    memset(&job, 0, sizeof(job))
    if not (is_regular(x, number) and take_dtype(&job, number)):
        return None
    job.entry, job.shape, job.axis, job.linger = kernel.entry, shape_of(x), axis, FOR_WORK
    job.order = PARTIALS if order == 1 and loops_of(&job).signals else order
    if not take_parameters(&job, parameters, numbers, out) or check_job(&job, signal is not None):
        return None

    cdef bint is_row = is_row_activation(loops_of(&job))
    cdef Shape value = value_shape(&job, signal is not None, dims)
    cdef Shape written = job.shape if job.order == PARTIALS else value
    if not (is_like(upstream, number, value) and is_like(signal, number, value)):
        return None
    if (is_row or job.order == PARTIALS) and (upstream is None) == (job.order > 0):
        return None
    if out is None:
        out = empty(written, number)
    elif not (is_like(out, number, written) and cnp.PyArray_ISWRITEABLE(out)):
        return None
    elif clashes(out, x, True) or clashes(out, signal, True) or clashes(out, upstream, not is_row):
        return None
    other = empty(value, number) if signal is not None and job.order == PARTIALS else None
    job.x, job.signal, job.upstream = data_of(x), data_of(signal), data_of(upstream)
    job.out, job.signal_gradient = data_of(out), data_of(other)
    run_from_python(&job)
    return out if other is None else (other, out)
