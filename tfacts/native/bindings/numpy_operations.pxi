# Runs a formula's passes on NumPy arrays. `driver/call.pxi` describes the request.

cdef Source source_of_array(array) noexcept:
    cdef Job job
    cdef int number = cnp.PyArray_TYPE(array)
    if take_dtype(&job, number):
        return <Source>job.dtype
    if cnp.PyArray_ISSIGNED(array) and cnp.PyArray_ITEMSIZE(array) >= 4:
        return OF_INT32 if cnp.PyArray_ITEMSIZE(array) == 4 else OF_INT64
    return OF_BOOL if number == cnp.NPY_BOOL else OF_NOTHING


cdef int raise_if(const char* problem) except -1:
    if problem:
        raise ValueError(problem.decode())
    return 0


cdef int result_type(const Call* call, const Array* result, int x_type) noexcept:
    """Results per element have x's dtype, and the others that which the kernel computes in."""
    if call.program.elements & bit(result - &call.arrays[0]):
        return x_type
    return cnp.NPY_FLOAT64 if call.size == 8 else cnp.NPY_FLOAT32


def run_operation(
    Kernel kernel not None, bint is_vjp, list inputs not None, uint64_t given, uint64_t upstreams,
    uint64_t wanted, tuple numbers not None, tuple axes not None, int64_t groups=0,
    bint has_residual=False, Kernel activation=None,
):
    """The list of results. The inputs must be aligned and C-contiguous."""
    cdef Request request
    cdef Call call
    cdef Array arrays[MOST_ARRAYS]
    cdef Array* result
    cdef int j
    cdef bint done
    if len(axes) > MOST_RANK or len(numbers) > MOST_NUMBERS or len(inputs) > MOST_ARRAYS:
        raise ValueError("there are too many axes, numbers or inputs")
    request.entry, request.goal, request.linger = kernel.entry, VJP if is_vjp else VALUE, FOR_WORK
    request.given, request.upstreams, request.wanted = given, upstreams, wanted
    request.has_residual, request.groups = has_residual, groups
    request.activation = activation.entry if activation is not None else NULL
    request.axis_count, request.number_count = len(axes), len(numbers)
    for j in range(len(axes)):
        request.axes[j] = axes[j]
    for j in range(len(numbers)):
        request.numbers[j] = numbers[j]
    raise_if(check_request(&request))
    if len(inputs) != input_count(&request):
        raise ValueError("the number of inputs does not suit the given operands")
    inputs = list(inputs)  # no other thread can then drop an array while the kernel reads it
    for j, array in enumerate(inputs):
        if not (cnp.PyArray_CheckExact(array) and cnp.PyArray_ISCARRAY_RO(array)):
            raise TypeError("each input must be an aligned and C-contiguous NumPy array")
        arrays[j] = Array(source_of_array(array), data_of(array), shape_of(array), 0)
    raise_if(take_inputs(&call, &request, arrays))
    results = []
    for j in range(call.result_count):
        result = call.results[j]
        array = empty(result.shape, result_type(&call, result, cnp.PyArray_TYPE(inputs[0])))
        result.source, result.data = source_of_array(array), data_of(array)
        results.append(array)
    if wanted_threads is not None and threads_for(work_of_call(&call), FOR_WORK) > 1:
        wanted_threads()
    if work_of_call(&call) < LEAST_BYTES_WITHOUT_GIL:
        done = run_call(&call)
    else:
        with nogil:
            done = run_call(&call)
    if not done:
        raise MemoryError()
    return results
