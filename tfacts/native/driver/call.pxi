# One call of a formula that runs as passes, and the checks on it. NumPy's entry and TensorFlow's
# ops both fill in a Request, give it their inputs, allocate its results and call `run_call`.

cdef enum:
    MOST_NUMBERS = 32
    MOST_ARRAYS = 32
    LONGEST_COUNTED_ROW = 1 << 24  # float32 holds every position up to here

cdef enum Source:  # what an array holds. The first four are a Dtype's
    OF_FLOAT32
    OF_FLOAT64
    OF_FLOAT16
    OF_BFLOAT16
    OF_BOOL
    OF_INT32
    OF_INT64
    OF_NUMBER  # there is no memory: every value is `number`
    OF_POSITION  # there is no memory: each value is its own index
    OF_SEED  # the memory holds a seed, and the values are the uniform numbers that it draws
    OF_NOTHING  # a result that is not wanted, or a dtype that no kernel reads

cdef struct Array:
    Source source
    char* data
    Shape shape
    double number

cdef struct Request:  # what a call says besides its arrays
    const Entry* entry
    Goal goal
    # The inputs are the given operands, the given upstream gradients, and the residual. The
    # results are the wanted outputs or gradients, and x plus the residual.
    # Bit j stands for the jth.
    uint64_t given
    uint64_t upstreams
    uint64_t wanted
    bint has_residual  # it is added to x first
    int axis_count
    int64_t axes[MOST_RANK]  # that a row spans
    int64_t groups  # if not 0, the last axis is cut into so many, and a row spans one too
    const Entry* activation  # applied to the first output; may be NULL
    int number_count
    double numbers[MOST_NUMBERS]  # for each operand, if it is not given; then the activation's
    Linger linger

cdef struct Call:
    const Request* request
    const Program* program
    const Blocks* blocks
    const Loops* activation
    int size  # of the floats that the kernel computes in
    Shape shape  # of x, which is seen as [slabs][lines][columns]
    Py_ssize_t slabs
    Py_ssize_t lines
    Py_ssize_t columns
    Py_ssize_t group  # a row is all the lines of so many adjacent columns
    Shape per_row  # the shape of what has a value for each row
    int64_t per_row_dims[MOST_RANK + 1]
    int64_t position_dims[MOST_RANK]
    Array arrays[MOST_SLOTS]
    Array residual
    Array terms  # with a residual, this is x as given, and x's slot holds the sum
    Array upstream  # with an activation, this is its upstream gradient
    int result_count
    Array* results[MOST_ARRAYS]
    int64_t seeds[MOST_ARRAYS][2]  # by operand
    char complaint[128]


cdef extern from * nogil:
    int lowest_slot "__builtin_ctzll"(uint64_t slots)
    int count_slots "__builtin_popcountll"(uint64_t slots)


cdef inline uint64_t bit(int slot) noexcept nogil:
    return <uint64_t>1 << slot


cdef inline int next_slot(uint64_t* slots) noexcept nogil:
    """Takes the lowest slot out of the set."""
    cdef int slot = lowest_slot(slots[0])
    slots[0] &= slots[0] - 1
    return slot


cdef inline int first_output(const Program* program) noexcept nogil:
    return 2 * program.operands


cdef inline int first_upstream(const Program* program) noexcept nogil:
    return 2 * program.operands + program.outputs


cdef inline int first_intermediate(const Program* program) noexcept nogil:
    return 2 * (program.operands + program.outputs)


cdef inline int first_result(const Call* call) noexcept nogil:
    return first_output(call.program) if call.request.goal == VALUE else call.program.operands


cdef const char* check_request(const Request* request) noexcept nogil:
    cdef const Program* program = request.entry.loops[0].program
    cdef bint is_value = request.goal == VALUE
    cdef int parameters = request.activation.loops[0].parameters if request.activation else 0
    if not program:
        return "the kernel is elementwise, not an operation"
    if not program.counts[<int>request.goal]:
        return "the formula's gradient cannot be computed from its value"
    cdef uint64_t operands = (bit(program.operands) - 1) & ~program.positions
    cdef uint64_t outputs = bit(program.outputs) - 1
    if not request.given & 1 or request.given & ~operands:
        return "the given operands must be the formula's, and include x"
    if request.upstreams & ~(0 if is_value else outputs):
        return "an upstream gradient is given for no output"
    if not request.wanted or request.wanted & ~(outputs if is_value else program.differentiable):
        return "the wanted results must be the formula's, and at least one"
    if not is_value and request.wanted & ~request.given:
        return "a gradient is wanted in an operand that is not given"
    if request.number_count != count_slots(operands) + parameters:
        return "there must be a number for each operand, and for each parameter of the activation"
    if request.groups < 0:
        return "the number of groups must not be negative"
    if request.has_residual and not is_value:
        return "only the value takes a residual"
    if request.activation and not (
        is_elementwise(request.activation)
        and program.elements & bit(first_output(program))
        and request.goal != VJP_FROM_VALUE
    ):
        return "an activation must be elementwise, and follow an output that is per element"
    if request.activation and not (request.wanted & 1 and (is_value or request.upstreams & 1)):
        return "an activation needs the first result to be wanted, and its upstream gradient"
    return NULL


cdef inline int input_count(const Request* request) noexcept nogil:
    return count_slots(request.given) + count_slots(request.upstreams) + request.has_residual


cdef const char* find_rows(Call* call) noexcept nogil:
    """From the axes, work out how rows lie in x."""
    cdef const Request* request = call.request
    cdef int rank = call.shape.rank, stage = 0, axis, j
    cdef uint64_t reduced = 0
    cdef Py_ssize_t[4] sizes = [1, 1, 1, 1]  # of the runs of axes: kept, reduced, kept, reduced
    cdef int64_t dim, groups = request.groups
    cdef bint is_reduced
    for j in range(request.axis_count):
        if not -rank <= request.axes[j] < rank:
            return "an axis is out of range for the input"
        reduced |= bit((request.axes[j] + rank) % rank)
    if count_slots(reduced) != request.axis_count:
        return "an axis is named twice"
    if groups and (not rank or reduced & bit(rank - 1) or call.shape.dims[rank - 1] % groups):
        return "the groups must divide the last axis, which must not be among the row's axes"
    call.per_row = Shape(0, &call.per_row_dims[0])
    for axis in range(rank + (groups > 0)):
        is_reduced = axis == rank or reduced & bit(axis) != 0
        dim = call.shape.dims[min(axis, rank - 1)]
        if groups and axis >= rank - 1:
            dim = dim // groups if is_reduced else groups
            stage = max(stage, 2)  # the channels are columns, even if there is only one line
        if axis < rank:
            call.position_dims[axis] = dim if is_reduced else 1
        if not is_reduced:
            call.per_row_dims[call.per_row.rank] = dim
            call.per_row.rank += 1
        stage += dim != 1 and stage % 2 != is_reduced
        if stage > 3:
            return "the row's axes must be adjacent, apart from any last ones"
        sizes[stage] *= dim
    call.slabs, call.lines, call.group = sizes[0], sizes[1], sizes[3]
    call.columns = sizes[2] * sizes[3]
    if stage == 0:  # rows of one element lie side by side
        call.slabs, call.columns = 1, sizes[0]
    if not is_possible(call.per_row):
        return "there are too many rows"
    return NULL


cdef bint same_but_for_ones(Shape a, Shape b) noexcept nogil:
    cdef int i = 0, j = 0
    while True:
        while i < a.rank and a.dims[i] == 1:
            i += 1
        while j < b.rank and b.dims[j] == 1:
            j += 1
        if i == a.rank or j == b.rank or a.dims[i] != b.dims[j]:
            return i == a.rank and j == b.rank
        i, j = i + 1, j + 1


cdef bint is_trailing(Shape small, Shape large) noexcept nogil:
    """Whether `small` is the last axes of `large`, after any ones."""
    cdef int ones = 0, rank
    while ones < small.rank and small.dims[ones] == 1:
        ones += 1
    rank = small.rank - ones
    return small.rank <= large.rank and same_shape(
        Shape(rank, small.dims + ones), Shape(rank, large.dims + large.rank - rank)
    )


cdef inline Py_ssize_t channel_count(const Call* call) noexcept nogil:
    """The number of elements after which every channel operand must repeat."""
    return call.lines if call.columns == 1 else call.columns


cdef const char* check_source(const Call* call, Source source) noexcept nogil:
    if source == OF_NOTHING:
        return "an array must hold floats, int32, int64 or bool"
    if source in (OF_FLOAT16, OF_BFLOAT16) and call.size == 8:
        return "a 16-bit array cannot go with a float64 input"
    return NULL


cdef const char* check_input(const Call* call, int slot, bint is_exact) noexcept nogil:
    """An exact shape is needed for an upstream gradient, and where a gradient is wanted."""
    cdef Shape shape = call.arrays[slot].shape
    if call.program.elements & bit(slot):
        if not (same_shape(shape, call.shape) if is_exact else broadcasts(shape, call.shape)):
            return "an element operand or an upstream gradient does not have the shape of x"
    elif call.program.channels & bit(slot):
        if not is_trailing(shape, call.shape):
            return "a channel operand must have the shape of the last axes of x"
        if size_of(call.shape) and channel_count(call) % size_of(shape):
            return "a channel operand spans axes both within a row and across rows"
    elif not same_but_for_ones(shape, call.per_row) and (is_exact or size_of(shape) != 1):
        return "a row operand or an upstream gradient must have one value for each row"
    return check_source(call, call.arrays[slot].source)


cdef const char* take_inputs(
    Call* call, const Request* request, const Array* inputs
) noexcept nogil:
    """Afterwards the caller gives each of `call.results` its source and its memory."""
    cdef bint wide = inputs[0].source == OF_FLOAT64, is_exact
    cdef const Program* program = request.entry.loops[wide].program
    cdef uint64_t given = request.given | request.upstreams << first_upstream(program)
    cdef uint64_t exact = ~(bit(program.operands) - 1)
    cdef int slot
    if inputs[0].source > OF_BFLOAT16:
        return "x must be float16, bfloat16, float32 or float64"
    call.request, call.program, call.blocks = request, program, request.entry.blocks[wide]
    call.activation = request.activation.loops[wide] if request.activation else NULL
    call.size, call.shape = 8 if wide else 4, inputs[0].shape
    cdef const char* problem = find_rows(call)
    if problem:
        return problem
    for slot in range(first_intermediate(program)):
        call.arrays[slot] = Array(OF_NOTHING, NULL, Shape(0, NULL), 0)
        if slot < program.operands or slot >= first_upstream(program):
            call.arrays[slot].source = OF_NUMBER
        if program.positions & bit(slot):
            if request.groups or (not wide and call.lines * call.group > LONGEST_COUNTED_ROW):
                return "positions cannot be counted in groups, nor in float32 beyond 2**24"
            call.arrays[slot].source = OF_POSITION
            call.arrays[slot].shape = Shape(call.shape.rank, &call.position_dims[0])
        elif slot < program.operands:
            call.arrays[slot].number = request.numbers[slot]
    exact |= program.labels | (0 if request.goal == VALUE else request.wanted)
    while given:
        slot = next_slot(&given)
        call.arrays[slot] = inputs[0]
        inputs += 1
        if is_seed(call, slot):
            problem = take_seed(call, slot)
        else:
            problem = check_input(call, slot, exact & bit(slot) != 0)
        if problem:
            return problem
    given = program.labels
    while given:
        problem = check_labels(call, next_slot(&given))
        if problem:
            return problem
    if request.has_residual:
        call.residual = inputs[0]
        if inputs.source != call.arrays[0].source or not same_shape(inputs.shape, call.shape):
            return "a residual must have the dtype and shape of x"
    list_results(call)
    return NULL


cdef void list_results(Call* call) noexcept nogil:
    cdef uint64_t wanted = call.request.wanted
    cdef int index
    cdef Array* result
    call.result_count = 0
    while wanted:
        index = next_slot(&wanted)
        result = &call.arrays[first_result(call) + index]
        if call.request.goal != VALUE:
            result.shape = call.arrays[index].shape
        elif call.program.elements & bit(first_result(call) + index):
            result.shape = call.shape
        else:
            result.shape = call.per_row
        call.results[call.result_count] = result
        call.result_count += 1
    if call.request.has_residual:
        call.terms = call.arrays[0]
        call.results[call.result_count] = &call.arrays[0]
        call.result_count += 1


cdef const char* check_result(const Call* call, Source source) noexcept nogil:
    if source > OF_BFLOAT16:
        return "a result must hold floats"
    return check_source(call, source)
