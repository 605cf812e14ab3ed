# The entry from NumPy. It takes only regular arrays; tfacts.arrays makes others regular.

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
    if array is None or out is None:
        return False
    if may_coincide and data_of(out) == data_of(array) and cnp.PyArray_SIZE(out) == cnp.PyArray_SIZE(array):
        return False
    return (
        data_of(out) < data_of(array) + cnp.PyArray_NBYTES(array)
        and data_of(array) < data_of(out) + cnp.PyArray_NBYTES(out)
    )


cdef bint is_like(array, int number, Shape shape) noexcept:
    return array is None or (is_regular(array, number) and same_shape(shape_of(array), shape))


def apply(
    Kernel kernel not None, x, tuple parameters not None, order, upstream, out,
    int axis=-1, signal=None,
):
    """The result, or None if an argument is not regular. A gate's order 1 is in both its inputs."""
    cdef Job job
    cdef double numbers[MOST_OPERANDS]
    cdef int64_t halved[64]
    cdef int j
    if not cnp.PyArray_CheckExact(x) or type(order) is not int or not 0 <= order < ORDERS:
        return None
    cdef int number = cnp.PyArray_TYPE(x)
    if not is_regular(x, number) or len(parameters) > MOST_OPERANDS:
        return None
    memset(&job, 0, sizeof(job))
    if number == cnp.NPY_FLOAT32:
        job.dtype = FLOAT32
    elif number == cnp.NPY_FLOAT64:
        job.dtype = FLOAT64
    elif number == cnp.NPY_FLOAT16 or number == BFLOAT16_NUMBER:
        job.dtype = FLOAT16 if number == cnp.NPY_FLOAT16 else BFLOAT16
    else:
        return None
    job.entry = kernel.entry
    job.shape = shape_of(x)
    job.order = order
    job.axis = axis
    job.linger = True
    job.column_count = len(parameters)
    for j, parameter in enumerate(parameters):
        if type(parameter) is float:
            job.columns[j].data = <char*>&numbers[j]
            if job.dtype == FLOAT64:
                numbers[j] = parameter
            else:
                (<float*>&numbers[j])[0] = <double>parameter
        elif is_regular(parameter, cnp.NPY_FLOAT64 if job.dtype == FLOAT64 else cnp.NPY_FLOAT32) and not clashes(out if cnp.PyArray_Check(out) else None, parameter, False):
            job.columns[j] = Column(data_of(parameter), shape_of(parameter), NULL)
        else:
            return None
    cdef bint is_row = loops_of(&job).rows != NULL
    if loops_of(&job).signals and job.order == 1:
        job.order = PARTIALS
    if check_job(&job, signal is not None):
        return None

    cdef Shape result = job.shape
    if is_split(&job, signal is not None):
        memcpy(halved, result.dims, result.rank * sizeof(int64_t))
        halved[job.axis] //= 2
        result.dims = halved
    cdef Shape written = job.shape if job.order == PARTIALS else result
    if not (is_like(upstream, number, result) and is_like(out, number, written) and is_like(signal, number, result)):
        return None
    if (upstream is None) == (job.order > 0) and (is_row or job.order == PARTIALS):
        return None
    if out is None:
        out = cnp.PyArray_EMPTY(written.rank, <cnp.npy_intp*>written.dims, number, 0)
    elif not cnp.PyArray_ISWRITEABLE(out) or clashes(out, x, True) or clashes(out, upstream, not is_row) or clashes(out, signal, True):
        return None
    other = cnp.PyArray_EMPTY(result.rank, <cnp.npy_intp*>result.dims, number, 0) if signal is not None and job.order == PARTIALS else None
    job.x, job.signal, job.upstream = data_of(x), data_of(signal), data_of(upstream)
    job.out, job.signal_gradient = data_of(out), data_of(other)

    cdef bint done
    if wanted_threads is not None and threads_for(work_of(&job), True) > 1:
        wanted_threads()
    if cnp.PyArray_NBYTES(x) < LEAST_BYTES_WITHOUT_GIL:
        done = run_job(&job)
    else:
        with nogil:
            done = run_job(&job)
    if not done:
        raise MemoryError()
    return out if other is None else (other, out)
