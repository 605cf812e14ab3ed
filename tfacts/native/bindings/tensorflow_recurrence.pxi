# The ops TfactsRecurrence and TfactsRecurrenceVjp, which run `driver/recurrence.pxi`. They trust
# nothing that they are given. All tensors are time-major, and a step's rows follow each other.

_RECURRENCE_INPUTS = [
    b"shape: int64",  # of the sequence: steps, batch, features
    b"mask: bool",  # [steps, batch or 1, 1], or a scalar for none
    b"weights: float",  # the recurrent kernel. The VJP takes its transpose
    b"given: float",  # the input's product. The VJP takes the gates
    b"states: N * float",  # the first ones. The VJP takes the last ones' upstream gradients
]
_KEPT_STEPS = [b"previous: float", b"extra: float"]  # see the struct Recurrence
_RECURRENCE_ATTRIBUTES = [
    b"reset_kernel: string",
    b"N: int >= 1",
    b"cell: int",
    b"zeroes_masked: int",
    b"returns_steps: int",
    b"keeps_steps: int = 1",
]

cdef enum:  # the places of the inputs above
    SHAPE_INPUT
    MASK_INPUT
    WEIGHTS_INPUT
    GIVEN_INPUT
    STATES_INPUT
    MOST_RECURRENCE_INPUTS = STATES_INPUT + 5


def has_sgemm():
    """Whether this TensorFlow offers oneDNN's matrix product."""
    return sgemm != NULL


cdef void register_recurrence() except *:
    global sgemm
    cdef void* library = dlopen(b"libtensorflow_cc.so.2", RTLD_NOW | RTLD_NOLOAD)
    sgemm = <Sgemm>dlsym(library, b"dnnl_sgemm")
    register_op(
        b"TfactsRecurrence",
        [*_RECURRENCE_INPUTS, b"bias: float"],
        [b"last: N * float", b"gates: float", b"outputs: float", *_KEPT_STEPS],
        _RECURRENCE_ATTRIBUTES,
        <void*>create_recurrence,
        <void*>compute_recurrence,
    )
    register_op(
        b"TfactsRecurrenceVjp",
        [*_RECURRENCE_INPUTS, b"upstream: float", *_KEPT_STEPS],
        [b"first: N * float", b"gates: float", b"inner: float", b"bias_parts: float"],
        _RECURRENCE_ATTRIBUTES,
        <void*>create_recurrence,
        <void*>compute_recurrence_vjp,
    )


cdef bint is_cell(const Program* program, int operands, int outputs) noexcept nogil:
    """One pass each way, over elements alone."""
    cdef int goal
    if not program or program.operands != operands or program.outputs != outputs:
        return False
    for goal in range(<int>VJP + 1):
        if program.counts[goal] != 1 or program.passes[goal][0].per_row:
            return False
    return program.elements == bit(first_intermediate(program)) - 1 == bit(program.slots) - 1


cdef const char* read_recurrence(void* context, Recurrence* r, void* status) noexcept nogil:
    cdef const Entry* step
    cdef const Entry* reset
    cdef int32_t cell = read_integer(context, "cell", status)
    cdef int32_t states = read_integer(context, "N", status)
    r.zeroes_masked = read_integer(context, "zeroes_masked", status) != 0
    r.returns_steps = read_integer(context, "returns_steps", status) != 0
    r.keeps_steps = read_integer(context, "keeps_steps", status) != 0
    read_kernel(context, "kernel", &step, status)
    read_kernel(context, "reset_kernel", &reset, status)
    if not sgemm:
        return "this TensorFlow lacks dnnl_sgemm"
    if not step or not reset:
        return "no kernel with this key is loaded"
    if not LSTM <= cell <= GRU_RESET_BEFORE or states != 1 + (cell == LSTM):
        return "the kind of cell is unknown, or does not have so many states"
    r.cell, r.blocks = <Cell>cell, step.blocks[0]
    r.step, r.reset = step.loops[0].program, reset.loops[0].program
    if not is_cell(r.step, 5, states) or not is_cell(r.reset, 2, 1):
        return "the kernels do not suit this kind of cell"
    return NULL


cdef void* create_recurrence(void* context) noexcept nogil:
    cdef Recurrence* r = <Recurrence*>calloc(1, sizeof(Recurrence))
    cdef void* status = tf.NewStatus()
    cdef const char* problem = "out of memory"
    if r:
        problem = read_recurrence(context, r, status)
    if has_failed(problem, status):
        tf.OpKernelConstruction_Failure(context, status)
    tf.DeleteStatus(status)
    return r


cdef bint is_matrix(const Input* input, int64_t rows, int64_t columns) noexcept nogil:
    return input.shape.rank == 2 and input.dims[0] == rows and input.dims[1] == columns


cdef const char* take_sequence(Recurrence* r, const Input* inputs, Goal goal) noexcept nogil:
    """Reads the inputs that both ops have."""
    cdef const Input* shape = &inputs[SHAPE_INPUT]
    cdef const Input* mask = &inputs[MASK_INPUT]
    cdef const Input* weights = &inputs[WEIGHTS_INPUT]
    cdef int64_t[3] whole
    cdef int j
    if shape.shape.rank != 1 or shape.dims[0] != 3 or weights.shape.rank != 2:
        return "a sequence must have three axes, and the recurrent kernel two"
    r.steps, r.batch = (<int64_t*>shape.data)[0], (<int64_t*>shape.data)[1]
    r.units, r.width = weights.dims[goal != VALUE], weights.dims[goal == VALUE]
    whole = [r.steps, r.batch, r.width]
    if not is_possible(Shape(3, &whole[0])):
        return "the sequence's shape is impossible"
    if not 0 < r.units < r.width or r.width != r.units * (4 if r.cell == LSTM else 3):
        return "the recurrent kernel must have a square block for each gate"
    if not is_matrix(&inputs[GIVEN_INPUT], r.steps * r.batch, r.width):
        return "the gates must have a row for each step of each example"
    for j in range(r.step.outputs):
        if not is_matrix(&inputs[STATES_INPUT + j], r.batch, r.units):
            return "a state must have a row for each example, and a column for each unit"
    r.weights, r.given = <float*>weights.data, <float*>inputs[GIVEN_INPUT].data
    r.mask = NULL
    if mask.shape.rank:
        r.mask, r.mask_rows = <uint8_t*>mask.data, mask.dims[min(1, mask.shape.rank - 1)]
        if mask.shape.rank != 3 or mask.dims[0] < r.steps or mask.dims[2] != 1:
            return "a mask must have one value for each step"
        if r.mask_rows not in (1, r.batch):
            return "a mask must have a row for each example, or one for all"
    return NULL


cdef float* new_matrix(
    void* context, int index, int64_t rows, int64_t columns, int reusable, void* status
) noexcept nogil:
    """`reusable` is an input whose memory it may take, or -1."""
    cdef int64_t[2] dims = [rows, columns]
    return <float*>allocate(context, index, Shape(2, &dims[0]), &reusable, reusable >= 0, status)


cdef const char* execute_recurrence(
    Recurrence* r, Goal goal, void* context, void* status
) noexcept nogil:
    cdef Input inputs[MOST_RECURRENCE_INPUTS]
    cdef const char* problem = NULL
    cdef int j, states = r.step.outputs
    cdef Input* rest = &inputs[STATES_INPUT + states]
    for j in range(tf.NumInputs(context)):
        problem = problem if problem else read_input(context, j, &inputs[j], status)
    problem = problem if problem else take_sequence(r, inputs, goal)
    if problem:
        return problem
    cdef int64_t rows = r.steps * r.batch, kept = rows if r.keeps_steps else r.batch
    cdef int64_t[3] outputs = [r.steps if r.returns_steps else min(r.steps, 1), r.batch, r.units]
    cdef bint is_after = r.cell == GRU_RESET_AFTER
    if goal == VALUE:
        if size_of(rest[0].shape) != bias_size(r):
            return "the bias does not suit the recurrent kernel"
        r.bias = <float*>rest[0].data
        r.outputs = <float*>allocate(context, states + 1, Shape(3, &outputs[0]), NULL, 0, status)
        r.previous = new_matrix(context, states + 2, kept, r.units, -1, status)
        r.extra = new_matrix(context, states + 3, kept, r.units, -1, status)
    else:
        if not same_shape(rest[0].shape, Shape(3, &outputs[0])):
            return "the upstream gradient does not have the shape of the outputs"
        if not (r.keeps_steps and is_matrix(&rest[1], rows, r.units)):
            return "the gradient needs the state of every step"
        if not same_shape(rest[1].shape, rest[2].shape):
            return "what the forward op kept must have one shape"
        r.outputs, r.previous = <float*>rest[0].data, <float*>rest[1].data
        r.extra = <float*>rest[2].data
        r.inner_gradients = new_matrix(context, states + 1, rows * is_after, r.width, -1, status)
        r.bias_gradients = new_matrix(context, states + 2, task_count(r), bias_size(r), -1, status)
    r.gates = new_matrix(context, states, rows, r.width, GIVEN_INPUT, status)
    for j in range(states):
        r.states[j] = new_matrix(context, j, r.batch, r.units, -1, status)
        if r.batch and not tf.GetCode(status):
            memcpy(r.states[j], inputs[STATES_INPUT + j].data, r.batch * r.units * sizeof(float))
    if not tf.GetCode(status) and not run_recurrence(r, goal):
        tf.SetStatus(status, TF_RESOURCE_EXHAUSTED, "out of memory for a kernel's scratch space")
    return NULL


cdef void compute_either(const Recurrence* settings, Goal goal, void* context) noexcept nogil:
    cdef Recurrence r = settings[0]  # one kernel may run on several threads at once
    cdef void* status = tf.NewStatus()
    if has_failed(execute_recurrence(&r, goal, context, status), status):
        tf.OpKernelContext_Failure(context, status)
    tf.DeleteStatus(status)


cdef void compute_recurrence(const Recurrence* settings, void* context) noexcept nogil:
    compute_either(settings, VALUE, context)


cdef void compute_recurrence_vjp(const Recurrence* settings, void* context) noexcept nogil:
    compute_either(settings, VJP, context)
