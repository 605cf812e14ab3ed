# The loop of an LSTM or a GRU over time. Each task takes some rows of the batch through every step,
# so threads never wait for each other. The cells are generated, and oneDNN multiplies the matrices.

cdef enum:
    MOST_TASK_ROWS = 16  # a product of so many rows runs at full speed

cpdef enum Cell:
    LSTM
    GRU_RESET_AFTER
    GRU_RESET_BEFORE

# oneDNN's dnnl_sgemm, on row-major matrices. It runs on the calling thread alone.
ctypedef int (*Sgemm)(
    char transposes_a, char transposes_b, int64_t m, int64_t n, int64_t k, float alpha,
    const float* a, int64_t a_stride, const float* b, int64_t b_stride, float beta,
    float* c, int64_t c_stride,
) noexcept nogil

cdef Sgemm sgemm = NULL


cdef struct Recurrence:
    Cell cell
    const Program* step  # lstm_cell or gru_cell
    const Program* reset  # gru_reset
    const Blocks* blocks
    bint zeroes_masked  # a masked step gives 0, not the output before it
    bint returns_steps  # every step's output, not only the last
    bint keeps_steps  # `previous` and `extra` hold every step, not only the current one
    Py_ssize_t steps
    Py_ssize_t batch
    Py_ssize_t units
    Py_ssize_t width  # of all the gates
    const uint8_t* mask  # [steps][batch or 1]; may be NULL
    Py_ssize_t mask_rows
    const float* weights  # [units][width], or transposed in the backward pass
    const float* bias  # [width], and as many for the recurrent product of GRU_RESET_AFTER
    # These have a row for each step of each example. The backward pass reads the first and writes
    # the second, which may be the same memory.
    const float* given  # the input's product, or the gates
    float* gates  # before their activations, or their gradients
    float* inner_gradients  # of the recurrent product of GRU_RESET_AFTER
    float* bias_gradients  # [tasks][the bias's size]: each task's part of the sum
    float* previous  # the state that a step starts from
    float* extra  # the carry that it starts from, the part that is reset, or the reset state
    float* outputs  # or their upstream gradients
    float* states[2]  # [batch][units]: the current state and carry, or their gradients
    float* scratch  # [batch][width], for GRU_RESET_BEFORE. Each row starts with `units` zeros
    int64_t failures


cdef struct Stretch:  # adjacent rows of the batch, at one step
    Py_ssize_t step
    Py_ssize_t row
    Py_ssize_t count


cdef inline Py_ssize_t rows_per_task(const Recurrence* r) noexcept nogil:
    """A small batch is halved. The cut depends on the shape alone, and so do the results."""
    return min(max((r.batch + 1) // 2, 1), MOST_TASK_ROWS)


cdef inline Py_ssize_t task_count(const Recurrence* r) noexcept nogil:
    return (r.batch + rows_per_task(r) - 1) // rows_per_task(r)


cdef inline Py_ssize_t bias_size(const Recurrence* r) noexcept nogil:
    return r.width * (2 if r.cell == GRU_RESET_AFTER else 1)


cdef inline bint is_active(const Recurrence* r, Py_ssize_t step, Py_ssize_t row) noexcept nogil:
    return not r.mask or r.mask[step * r.mask_rows + (row if r.mask_rows > 1 else 0)] != 0


cdef Stretch active_span(const Recurrence* r, Stretch rows) noexcept nogil:
    """The rows, without the masked ones at either end."""
    while rows.count and not is_active(r, rows.step, rows.row):
        rows.row, rows.count = rows.row + 1, rows.count - 1
    while rows.count and not is_active(r, rows.step, rows.row + rows.count - 1):
        rows.count -= 1
    return rows


cdef Stretch next_run(const Recurrence* r, Stretch span, Py_ssize_t row) noexcept nogil:
    """The first run of unmasked rows in the span, from this row on. It may be empty."""
    cdef Py_ssize_t end = span.row + span.count, count = 0
    while row < end and not is_active(r, span.step, row):
        row += 1
    while row + count < end and is_active(r, span.step, row + count):
        count += 1
    return Stretch(span.step, row, count)


cdef inline float* of_step(
    const Recurrence* r, const float* array, Stretch rows, Py_ssize_t width
) noexcept nogil:
    return <float*>array + (rows.step * r.batch + rows.row) * width


cdef inline Slot gate_slot(
    const Recurrence* r, const float* gates, Stretch rows, int gate
) noexcept nogil:
    return Slot(of_step(r, gates, rows, r.width) + gate * r.units, 0, r.width)


cdef inline Slot kept_slot(const Recurrence* r, float* array, Stretch rows) noexcept nogil:
    rows.step *= r.keeps_steps
    return Slot(of_step(r, array, rows, r.units), 0, r.units)


cdef inline Slot state_slot(const Recurrence* r, Stretch rows, int state) noexcept nogil:
    return Slot(r.states[state] + rows.row * r.units, 0, r.units)


cdef inline Slot scratch_slot(const Recurrence* r, Stretch rows, int third) noexcept nogil:
    return Slot(r.scratch + rows.row * r.width + third * r.units, 0, r.width)


cdef inline float* row_in(Slot slot, Py_ssize_t row) noexcept nogil:
    return <float*>slot.data + row * slot.slab


cdef void copy_rows(Slot source, Slot target, Py_ssize_t count, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t row
    for row in range(count):
        memcpy(row_in(target, row), row_in(source, row), length * sizeof(float))


cdef void add_rows(
    const Recurrence* r, Slot source, Slot target, Py_ssize_t count, Py_ssize_t length
) noexcept nogil:
    cdef Py_ssize_t row
    for row in range(count):
        r.blocks.add(row_in(source, row), row_in(target, row), row_in(target, row), length)


cdef void clear_rows(Slot target, Py_ssize_t count, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t row
    for row in range(count):
        memset(row_in(target, row), 0, length * sizeof(float))


cdef void add_product(
    Recurrence* r, Stretch rows, Slot source, Slot target, int first, int gates, bint back
) noexcept nogil:
    """Adds the product of `source` and the weights of some gates to `target`."""
    cdef Py_ssize_t units = r.units, columns = gates * units
    cdef const float* weights = r.weights + first * units * (units if back else 1)
    if rows.count and sgemm(
        b"N", b"N", rows.count, units if back else columns, columns if back else units, 1,
        <float*>source.data, source.slab, weights, units if back else r.width, 1,
        <float*>target.data, target.slab,
    ):
        atomic_add(&r.failures, 1)


cdef void run_cell(
    const Recurrence* r, const Program* program, Goal goal, Tile* tile, Stretch rows
) noexcept nogil:
    """A pass reads each element of every slot before it writes that element of any."""
    tile.slabs, tile.length, tile.width, tile.row_length = rows.count, r.units, 1, r.units
    tile.across = tile.continues = False
    tile.lookaheads = tile.streamed = 0
    program.passes[<int>goal][0].per_element(tile)


cdef void bind_cell(
    const Recurrence* r, Tile* tile, const float* gates, Stretch rows
) noexcept nogil:
    """Points the cell's operands at what they were at this step."""
    cdef int gate
    for gate in range(3):
        tile.slots[gate] = gate_slot(r, gates, rows, gate)
    if r.cell == LSTM:
        tile.slots[3], tile.slots[4] = gate_slot(r, gates, rows, 3), kept_slot(r, r.extra, rows)
    elif r.cell == GRU_RESET_AFTER:
        tile.slots[3], tile.slots[4] = kept_slot(r, r.extra, rows), kept_slot(r, r.previous, rows)
    else:
        tile.slots[3], tile.slots[4] = scratch_slot(r, rows, 0), kept_slot(r, r.previous, rows)


cdef Stretch task_rows(const Recurrence* r, Py_ssize_t task, Py_ssize_t* starts) noexcept nogil:
    """Also finds each row's first unmasked step."""
    cdef Py_ssize_t first = task * rows_per_task(r), j
    cdef Stretch rows = Stretch(0, first, min(rows_per_task(r), r.batch - first))
    for j in range(rows.count):
        starts[j] = 0
        while starts[j] < r.steps and not is_active(r, starts[j], rows.row + j):
            starts[j] += 1
    return rows


cdef inline bint shows_state(
    const Recurrence* r, Py_ssize_t step, Py_ssize_t row, Py_ssize_t start
) noexcept nogil:
    """Whether a row's output is its state. Otherwise it is 0, even if the first state is not."""
    return is_active(r, step, row) if r.zeroes_masked else step >= start


cdef inline Slot output_slot(const Recurrence* r, Stretch rows) noexcept nogil:
    """Its data is NULL if the step has no output."""
    if not r.returns_steps and rows.step != r.steps - 1:
        return Slot(NULL, 0, 0)
    rows.step *= r.returns_steps
    return Slot(of_step(r, r.outputs, rows, r.units), 0, r.units)


cdef void start_gates(const Recurrence* r, Stretch rows) noexcept nogil:
    """Sets the gates, and what is kept, to all that they hold besides the recurrent product."""
    cdef Slot given = gate_slot(r, r.given, rows, 0), gates = gate_slot(r, r.gates, rows, 0)
    cdef Slot extra = kept_slot(r, r.extra, rows)
    cdef float* inner_bias = <float*>r.bias + r.width
    cdef Py_ssize_t row
    for row in range(rows.count):
        r.blocks.add(row_in(given, row), r.bias, row_in(gates, row), r.width)
    copy_rows(state_slot(r, rows, 0), kept_slot(r, r.previous, rows), rows.count, r.units)
    if r.cell == LSTM:
        copy_rows(state_slot(r, rows, 1), extra, rows.count, r.units)
    elif r.cell == GRU_RESET_AFTER:
        add_rows(r, Slot(inner_bias, 0, 0), gates, rows.count, 2 * r.units)
        copy_rows(Slot(inner_bias + 2 * r.units, 0, 0), extra, rows.count, r.units)
    else:
        clear_rows(extra, rows.count, r.units)


cdef void step_forward(Recurrence* r, Stretch span) noexcept nogil:
    cdef Slot state = state_slot(r, span, 0), extra = kept_slot(r, r.extra, span)
    cdef Slot gates = gate_slot(r, r.gates, span, 0)
    cdef Stretch run = next_run(r, span, span.row)
    cdef Tile tile
    add_product(r, span, state, gates, 0, 4 if r.cell == LSTM else 2, False)
    if r.cell == GRU_RESET_AFTER:
        add_product(r, span, state, extra, 2, 1, False)
    elif r.cell == GRU_RESET_BEFORE:
        tile.slots[0], tile.slots[1] = gate_slot(r, r.gates, span, 1), state
        tile.slots[first_output(r.reset)] = extra
        run_cell(r, r.reset, VALUE, &tile, span)
        add_product(r, span, extra, gate_slot(r, r.gates, span, 2), 2, 1, False)
    cdef int output
    while run.count:
        bind_cell(r, &tile, r.gates, run)
        for output in range(r.step.outputs):
            tile.slots[first_output(r.step) + output] = state_slot(r, run, output)
        run_cell(r, r.step, VALUE, &tile, run)
        run = next_run(r, span, run.row + run.count)


cdef void forward_task(void* plan, Py_ssize_t task) noexcept nogil:
    cdef Recurrence* r = <Recurrence*>plan
    cdef Py_ssize_t starts[MOST_TASK_ROWS]
    cdef Stretch rows = task_rows(r, task, starts)
    cdef Slot state = state_slot(r, rows, 0), outputs
    cdef Py_ssize_t step, j
    for step in range(r.steps):
        rows.step = step
        start_gates(r, rows)
        step_forward(r, active_span(r, rows))
        outputs = output_slot(r, rows)
        for j in range(rows.count if outputs.data else 0):
            if shows_state(r, step, rows.row + j, starts[j]):
                memcpy(row_in(outputs, j), row_in(state, j), r.units * sizeof(float))
            else:
                memset(row_in(outputs, j), 0, r.units * sizeof(float))


cdef void cell_backward(Recurrence* r, Stretch run) noexcept nogil:
    """Finds the gates' gradients, and what reaches the states without the last product."""
    cdef Slot state = state_slot(r, run, 0)
    cdef Tile tile
    cdef Slot* gradients = &tile.slots[r.step.operands]
    cdef int j
    bind_cell(r, &tile, r.given, run)
    for j in range(r.step.outputs):
        tile.slots[first_upstream(r.step) + j] = state_slot(r, run, j)
    for j in range(3):
        gradients[j] = gate_slot(r, r.gates, run, j)
    if r.cell == LSTM:
        gradients[3], gradients[4] = gate_slot(r, r.gates, run, 3), state_slot(r, run, 1)
    elif r.cell == GRU_RESET_AFTER:
        gradients[3], gradients[4] = gate_slot(r, r.inner_gradients, run, 2), state
    else:  # these two are of no use, and the reset gate is yet to be read
        gradients[1] = gradients[3] = scratch_slot(r, run, 1)
        gradients[4] = state
    run_cell(r, r.step, VJP, &tile, run)
    if r.cell == LSTM:
        clear_rows(state, run.count, r.units)
    elif r.cell == GRU_RESET_AFTER:
        copy_rows(gradients[0], gate_slot(r, r.inner_gradients, run, 0), run.count, 2 * r.units)
    else:
        reset_backward(r, run)


cdef void reset_backward(Recurrence* r, Stretch run) noexcept nogil:
    cdef Slot passing = scratch_slot(r, run, 1)
    cdef Tile tile
    clear_rows(passing, run.count, r.units)
    add_product(r, run, gate_slot(r, r.gates, run, 2), passing, 2, 1, True)
    tile.slots[0], tile.slots[1] = gate_slot(r, r.given, run, 1), kept_slot(r, r.previous, run)
    tile.slots[2], tile.slots[3] = gate_slot(r, r.gates, run, 1), passing
    tile.slots[first_upstream(r.reset)] = passing
    run_cell(r, r.reset, VJP, &tile, run)
    add_rows(r, passing, state_slot(r, run, 0), run.count, r.units)


cdef void step_backward(Recurrence* r, Stretch rows, float* sums) noexcept nogil:
    cdef float* inner = r.inner_gradients if r.cell == GRU_RESET_AFTER else r.gates
    cdef Stretch span = active_span(r, rows), run = next_run(r, span, span.row)
    cdef Py_ssize_t row
    for row in range(rows.row, rows.row + rows.count):
        if not is_active(r, rows.step, row):
            clear_rows(gate_slot(r, r.gates, Stretch(rows.step, row, 1), 0), 1, r.width)
            clear_rows(gate_slot(r, inner, Stretch(rows.step, row, 1), 0), 1, r.width)
    while run.count:
        cell_backward(r, run)
        run = next_run(r, span, run.row + run.count)
    add_rows(r, gate_slot(r, r.gates, span, 0), Slot(sums, 0, 0), span.count, r.width)
    if r.cell == GRU_RESET_AFTER:
        add_rows(r, gate_slot(r, inner, span, 0), Slot(sums + r.width, 0, 0), span.count, r.width)
    cdef int gates = 2 if r.cell == GRU_RESET_BEFORE else r.width // r.units
    add_product(r, span, gate_slot(r, inner, span, 0), state_slot(r, span, 0), 0, gates, True)


cdef void backward_task(void* plan, Py_ssize_t task) noexcept nogil:
    cdef Recurrence* r = <Recurrence*>plan
    cdef Py_ssize_t starts[MOST_TASK_ROWS]
    cdef Stretch rows = task_rows(r, task, starts)
    cdef Slot state = state_slot(r, rows, 0), upstream
    cdef float* sums = r.bias_gradients + task * bias_size(r)
    cdef Py_ssize_t step, j
    memset(sums, 0, bias_size(r) * sizeof(float))
    for step in range(r.steps - 1, -1, -1):
        rows.step = step
        upstream = output_slot(r, rows)
        for j in range(rows.count if upstream.data else 0):
            if shows_state(r, step, rows.row + j, starts[j]):
                r.blocks.add(row_in(upstream, j), row_in(state, j), row_in(state, j), r.units)
        step_backward(r, rows, sums)


cdef bint run_recurrence(Recurrence* r, Goal goal) noexcept nogil:
    """False if memory ran out."""
    cdef unsigned mode = float_mode()
    atomic_add(&calls, 1)
    r.failures, r.scratch = 0, NULL
    if r.cell == GRU_RESET_BEFORE:
        r.scratch = <float*>calloc(r.batch * r.width + 1, sizeof(float))
        if not r.scratch:
            return False
    # The thread pool measures work in bytes. Four multiply-adds take about as long as one byte.
    cdef double size = <double>r.steps * r.batch * r.width * (sizeof(float) + r.units / 4.0)
    set_float_mode(KERNEL_FLOAT_MODE)
    cdef Task task = forward_task if goal == VALUE else backward_task
    run_tasks(task, r, task_count(r), <Py_ssize_t>min(size, 1e15), NEVER)
    set_float_mode(mode)
    free(r.scratch)
    return not r.failures
