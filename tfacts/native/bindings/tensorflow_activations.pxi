# The ops TfactsForward and TfactsBackward, which run any activation. They check all their inputs.

cdef enum:
    MOST_INPUTS = MOST_COLUMNS + 4
    KEY_SIZE = 64

cdef enum Kind:
    FORWARD
    BACKWARD

cdef struct Settings:
    Kind kind
    const Entry* entry
    int32_t order  # 0 in the forward op
    int32_t inputs  # x, a signal, a factor and an addend, in this order
    int32_t parameters  # with a shift and a scale
    int32_t factored
    int32_t added
    int32_t from_value
    int32_t gradients  # of inputs
    int32_t parameter_gradients  # with the sums
    int32_t axis
    int32_t affine
    int32_t summed
    int32_t linger

cdef struct Input:
    int type
    char* data
    Shape shape
    int64_t dims[MOST_RANK]


cdef void read_attribute(
    void* context, const char* name, int32_t* value, void* status
) noexcept nogil:
    if not tf.GetCode(status):
        tf.OpKernelConstruction_GetAttrInt32(context, name, value, status)


cdef const char* check_settings(const Settings* s) noexcept nogil:
    if s.factored not in (0, 1) or s.added not in (0, 1) or s.affine not in (0, 1, 2):
        return "a setting is out of range"
    cdef int own_inputs = s.inputs - s.factored - s.added, own_parameters = s.parameters - s.affine
    if own_inputs not in (1, 2) or not 0 <= own_parameters <= MOST_OPERANDS:
        return "there are too many inputs, or too few"
    if (s.factored or s.added) and not is_elementwise(s.entry):
        return "only an elementwise kernel takes a factor or an addend"
    if not 0 <= s.summed <= MOST_RANK:
        return "the rank of the sums is out of range"
    if s.from_value and not works_from_value(s.entry.loops[0]):
        return "only a row kernel works from its value, and not every one"
    if s.kind == BACKWARD and not 0 < s.order < ORDERS:
        return "the order must be 1, 2 or 3"
    if s.gradients != (own_inputs if s.order == 1 else 1):
        return "the number of gradients does not suit the inputs and the order"
    if s.parameter_gradients - (s.summed > 0) not in (0, own_parameters if s.order == 1 else 0):
        return "the number of parameter gradients does not suit the parameters and the order"
    return NULL


cdef const char* configure(void* context, Settings* s, void* status) noexcept nogil:
    s.gradients = 1
    read_attribute(context, "N", &s.inputs, status)
    read_attribute(context, "M", &s.parameters, status)
    read_attribute(context, "axis", &s.axis, status)
    read_attribute(context, "affine", &s.affine, status)
    read_attribute(context, "linger", &s.linger, status)
    if s.kind == BACKWARD:
        read_attribute(context, "order", &s.order, status)
        read_attribute(context, "factored", &s.factored, status)
        read_attribute(context, "added", &s.added, status)
        read_attribute(context, "summed", &s.summed, status)
        read_attribute(context, "from_value", &s.from_value, status)
        read_attribute(context, "K", &s.gradients, status)
        read_attribute(context, "L", &s.parameter_gradients, status)
    return check_settings(s)


cdef const char* read_input(void* context, int index, Input* input, void* status) noexcept nogil:
    """The handle is dropped at once: while it lives, TensorFlow will not reuse the buffer."""
    cdef void* tensor = NULL
    cdef int axis
    tf.GetInput(context, index, &tensor, status)
    if tf.GetCode(status):
        return "an input cannot be read"
    input.type = tf.TensorType(tensor)
    input.data = <char*>tf.TensorData(tensor)
    input.shape = Shape(tf.NumDims(tensor), &input.dims[0])
    for axis in range(min(input.shape.rank, MOST_RANK)):
        input.dims[axis] = tf.Dim(tensor, axis)
    tf.DeleteTensor(tensor)
    if input.shape.rank > MOST_RANK:
        return "an input has more than 64 dimensions"
    return NULL


cdef char* allocate(
    void* context, int index, Shape shape, const int* reusable, int count, void* status
) noexcept nogil:
    cdef int reused
    if tf.GetCode(status):
        return NULL
    cdef void* tensor = tf.ForwardInputOrAllocateOutput(
        context, reusable, count, index, shape.dims, shape.rank, &reused, status
    )
    if not tensor:
        return NULL
    cdef char* data = <char*>tf.TensorData(tensor)
    tf.DeleteTensor(tensor)
    return data


cdef Dtype dtype_of(int type) noexcept nogil:
    if type == TF_FLOAT or type == TF_DOUBLE:
        return FLOAT32 if type == TF_FLOAT else FLOAT64
    return FLOAT16 if type == TF_HALF else BFLOAT16


cdef const char* describe(
    const Settings* s, Input* inputs, Job* job, Input* result, Input* sums
) noexcept nogil:
    """Fill in the job from the inputs: x, others of its shape, the parameters, upstream."""
    cdef Input* parameter
    cdef int j, type = inputs[0].type, upstream = s.inputs + s.parameters
    cdef bint has_signal = s.inputs - s.factored - s.added == 2
    memset(job, 0, sizeof(Job))
    job.entry, job.dtype = s.entry, dtype_of(type)
    job.shape, job.x = inputs[0].shape, inputs[0].data
    job.axis, job.from_value, job.linger = s.axis, s.from_value, <Linger>s.linger
    job.affine, job.summed = s.affine, s.summed > 0
    job.order, job.column_count = s.order, s.parameters + job.summed
    if s.parameter_gradients > job.summed or (s.order == 1 and loops_of(job).signals):
        job.order = PARTIALS
    for j in range(s.parameters):
        parameter = &inputs[s.inputs + j]
        if parameter.type != (TF_DOUBLE if type == TF_DOUBLE else TF_FLOAT):
            return "parameters must be float64 for a float64 input, and float32 otherwise"
        job.columns[j] = Column(parameter.data, parameter.shape, NULL)
    if s.summed > job.shape.rank:
        return "the sums would have more dimensions than the input"
    if s.summed:
        for j in range(s.summed):
            sums.dims[j] = job.shape.dims[job.shape.rank - 1] if j == s.summed - 1 else 1
        job.columns[s.parameters] = Column(NULL, Shape(s.summed, &sums.dims[0]), NULL)
    cdef const char* problem = check_job(job, has_signal)
    if problem:
        return problem
    result.shape = value_shape(job, has_signal, result.dims)
    for j in range(1, s.inputs):
        if not same_shape(inputs[j].shape, result.shape):
            return "a signal, a factor and an addend must have the same shape as x"
    job.signal = inputs[1].data if has_signal else NULL
    job.factor = inputs[1].data if s.factored else NULL
    job.addend = inputs[s.inputs - 1].data if s.added else NULL
    if s.order:
        job.upstream = inputs[upstream].data
        if not same_shape(inputs[upstream].shape, result.shape):
            return "the upstream gradient must have the shape of the result"
    return NULL


cdef const char* execute(const Settings* s, void* context, void* status) noexcept nogil:
    cdef Input inputs[MOST_INPUTS]
    cdef Input result, sums
    cdef Job job
    cdef Column* column
    cdef const char* problem
    cdef int j, upstream = s.inputs + s.parameters
    for j in range(upstream + (s.order > 0)):
        problem = read_input(context, j, &inputs[j], status)
        if problem:
            return problem
    problem = describe(s, inputs, &job, &result, &sums)
    if problem:
        return problem
    cdef int[4] reusable = [0, upstream, 1, 2]
    cdef bint reuses_only_x = is_row_activation(loops_of(&job)) or not s.order
    cdef int count = 1 if reuses_only_x else 2 + s.factored + s.added
    job.out = allocate(
        context, 0, job.shape if job.order == PARTIALS else result.shape, reusable, count, status
    )
    if s.gradients == 2:
        job.signal_gradient = allocate(context, 1, job.shape, reusable + 2, 1, status)
    for j in range(s.parameter_gradients):
        column = &job.columns[s.parameters if job.summed and j + 1 == s.parameter_gradients else j]
        column.gradient = allocate(context, s.gradients + j, column.shape, reusable, 0, status)
    if not tf.GetCode(status) and not run_job(&job):
        tf.SetStatus(status, TF_RESOURCE_EXHAUSTED, "out of memory for a kernel's scratch space")
    return NULL
