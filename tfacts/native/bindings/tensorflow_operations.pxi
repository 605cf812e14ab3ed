# The ops TfactsValue and TfactsVjp, which run any formula's passes. They trust nothing that they
# are given. Their attributes are the fields of a Request; see `driver/call.pxi`.

OPERATION_ATTRIBUTES = [
    b"Tin: list(type) >= 1",
    b"Tout: list(type) >= 1",
    b"given: int",
    b"upstreams: int = 0",
    b"wanted: int",
    b"has_residual: int = 0",
    b"axes: list(int)",
    b"groups: int = 0",
    b"activation: string = ''",  # a kernel's key
    b"numbers: list(int)",  # the bits of each float64, since a float attribute has only 32
    b"linger: int = 1",
    b"from_value: int = 0",  # a VJP's first input is the value, not x
]


cdef int read_list(
    void* context, const char* name, int64_t* values, int most, void* status
) noexcept nogil:
    """Returns the length of the list."""
    cdef int32_t count = 0, size
    if not tf.GetCode(status):
        tf.OpKernelConstruction_GetAttrSize(context, name, &count, &size, status)
    if count > most:
        tf.SetStatus(status, TF_INVALID_ARGUMENT, "there are too many axes or numbers")
    if count > 0 and not tf.GetCode(status):
        tf.OpKernelConstruction_GetAttrInt64List(context, name, values, count, status)
    return max(count, 0)


cdef int32_t read_integer(void* context, const char* name, void* status) noexcept nogil:
    cdef int32_t value = 0
    read_attribute(context, name, &value, status)
    return value


cdef bint read_kernel(
    void* context, const char* name, const Entry** entry, void* status
) noexcept nogil:
    """False if no kernel has the key. An empty key gives NULL."""
    cdef char key[KEY_SIZE + 1]
    memset(key, 0, sizeof(key))
    if not tf.GetCode(status):
        tf.OpKernelConstruction_GetAttrString(context, name, key, KEY_SIZE, status)
    entry[0] = find_entry(key)
    return entry[0] != NULL or not key[0]


cdef const char* read_request(void* context, Request* request, void* status) noexcept nogil:
    cdef int64_t numbers[MOST_NUMBERS]
    request.given = read_integer(context, "given", status)
    request.upstreams = read_integer(context, "upstreams", status)
    request.wanted = read_integer(context, "wanted", status)
    request.has_residual = read_integer(context, "has_residual", status) != 0
    if request.goal == VJP and read_integer(context, "from_value", status):
        request.goal = VJP_FROM_VALUE
    request.groups = read_integer(context, "groups", status)
    request.linger = <Linger>read_integer(context, "linger", status)
    request.axis_count = read_list(context, "axes", request.axes, MOST_RANK, status)
    request.number_count = read_list(context, "numbers", numbers, MOST_NUMBERS, status)
    memcpy(request.numbers, numbers, sizeof(numbers))
    read_kernel(context, "kernel", &request.entry, status)
    if not request.entry or not read_kernel(context, "activation", &request.activation, status):
        return "no kernel with this key is loaded"
    if tf.GetCode(status):
        return NULL
    return check_request(request)


cdef void* create_request(void* context, Goal goal) noexcept nogil:
    cdef Request* request = <Request*>calloc(1, sizeof(Request))
    cdef void* status = tf.NewStatus()
    cdef const char* problem = "out of memory"
    if request:
        request.goal = goal
        problem = read_request(context, request, status)
    if has_failed(problem, status):
        tf.OpKernelConstruction_Failure(context, status)
    tf.DeleteStatus(status)
    return request


cdef void* create_value(void* context) noexcept nogil:
    return create_request(context, VALUE)


cdef void* create_vjp(void* context) noexcept nogil:
    return create_request(context, VJP)


cdef Source source_of_tensor(int type) noexcept nogil:
    if type in (TF_FLOAT, TF_DOUBLE, TF_HALF, TF_BFLOAT16):
        return <Source>dtype_of(type)
    if type in (TF_INT32, TF_INT64):
        return OF_INT32 if type == TF_INT32 else OF_INT64
    return OF_BOOL if type == TF_BOOL else OF_NOTHING


cdef int reusable_inputs(const Call* call, const Array* result, int* indices) noexcept nogil:
    """The inputs whose memory a result may take, if nothing else holds them. Returns how many."""
    cdef const Request* request = call.request
    if result == &call.arrays[0]:  # the sum may replace either of its terms
        indices[0], indices[1] = 0, input_count(request) - 1
        return 2
    if result != &call.arrays[first_result(call)] or call.request.has_residual:
        return 0
    if not call.program.elements & bit(first_result(call)):
        return 0
    # The last pass reads each element before it writes it. An activation's gradient comes earlier.
    if request.goal != VALUE and request.upstreams & 1:
        if call.program.elements & bit(first_upstream(call.program)):
            indices[0] = count_slots(request.given)
            return 1
    indices[0] = 0
    return 1


cdef const char* execute_operation(
    const Request* request, void* context, void* status
) noexcept nogil:
    cdef Input inputs[MOST_ARRAYS]
    cdef Array arrays[MOST_ARRAYS]
    cdef Call call
    cdef Array* result
    cdef const char* problem = NULL
    cdef int j, count = tf.NumInputs(context)
    cdef int reusable[2]
    if count != input_count(request) or count > MOST_ARRAYS:
        return "the number of inputs does not suit the given operands"
    for j in range(count):
        problem = read_input(context, j, &inputs[j], status)
        if problem:
            return problem
        arrays[j] = Array(source_of_tensor(inputs[j].type), inputs[j].data, inputs[j].shape, 0)
    if has_failed(take_inputs(&call, request, arrays), status):  # the text may lie in `call`
        return NULL
    if tf.NumOutputs(context) != call.result_count:
        return "the number of outputs does not suit the wanted results"
    for j in range(call.result_count):
        result = call.results[j]
        result.source = source_of_tensor(tf.ExpectedOutputDataType(context, j))
        problem = check_result(&call, result.source)
        if problem:
            return problem
        count = reusable_inputs(&call, result, reusable)
        result.data = allocate(context, j, result.shape, reusable, count, status)
    if not tf.GetCode(status) and not run_call(&call):
        tf.SetStatus(status, TF_RESOURCE_EXHAUSTED, "out of memory for a kernel's scratch space")
    return NULL


cdef void compute_operation(const Request* request, void* context) noexcept nogil:
    cdef void* status = tf.NewStatus()
    if has_failed(execute_operation(request, context, status), status):
        tf.OpKernelContext_Failure(context, status)
    tf.DeleteStatus(status)
