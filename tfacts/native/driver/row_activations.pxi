# Softmax and similar functions run as passes, but their callers describe them by a Job, as they do
# other activations. This turns that Job into a Request.

cdef bint is_row_activation(const Loops* loops) noexcept nogil:
    """It takes x alone, and gives one result for each element."""
    cdef const Program* program = loops.program
    if program == NULL or program.operands != 1 or program.outputs != 1:
        return False
    return program.elements & bit(first_output(program)) != 0


cdef bint works_from_value(const Loops* loops) noexcept nogil:
    return is_row_activation(loops) and loops.program.counts[<int>VJP_FROM_VALUE] > 0


cdef bint run_row_activation(const Job* job) noexcept nogil:
    """The job has been checked. False if memory ran out."""
    cdef Request request
    cdef Call call
    cdef Array inputs[2]
    memset(&request, 0, sizeof(request))
    request.entry, request.linger = job.entry, job.linger
    request.goal = VALUE if not job.order else VJP_FROM_VALUE if job.from_value else VJP
    request.given = request.wanted = request.number_count = request.axis_count = 1
    request.upstreams, request.axes[0] = job.order, job.axis
    inputs[0] = Array(<Source>job.dtype, <char*>job.x, job.shape, 0)
    inputs[1] = Array(<Source>job.dtype, <char*>job.upstream, job.shape, 0)
    if size_of(job.shape) == 0:
        return True
    if take_inputs(&call, &request, inputs) != NULL:
        return False
    call.results[0].source, call.results[0].data = <Source>job.dtype, job.out
    return run_call(&call)
