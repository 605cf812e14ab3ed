# Decides how a call is cut up. x is seen as [slabs][lines][columns], where the lines are the axes
# that a row spans, the slabs are the axes before those, and the columns are the axes after.
#
# A section is some whole rows, which go through all the passes together while they are in cache.
# If its rows are too long for that, it is cut into bands of lines, and a pass takes one band at a
# time. The bands are grouped into parts, which threads can share. Every cut depends on the shape
# alone, so sums come out the same at any thread count.

cdef enum:
    TILE_BYTES = 12288  # of each array; a few fit the first-level cache
    LONGEST_SINGLE_BAND = 128  # lines
    SHORTEST_BAND = 16
    CROWDING_STRIDE = 2048  # bytes; a multiple of it puts all lines in the same sets of the cache
    CROWDED_BAND = 8  # how many such lines the cache can hold at once
    WIDEST_SECTION = 1024  # columns
    NARROWEST_SECTION = 64
    KEPT_BYTES = 1 << 19  # of a section, if its passes hand each other values per element
    SHORTEST_ROW_BYTES = 192  # shorter rows are transposed, if possible
    LARGEST_TRANSPOSED_SLAB = 2048
    PADDING = 16  # the most lanes that a vector has
    PART_ELEMENTS = 1 << 15
    MOST_PARTS = 32
    TASKS_PER_THREAD = 4
    FEWEST_SUMMED_LINES = 16  # in a task, since each has its own copy of the channel sums
    MOST_PLAIN_ROWS = 32  # that are added to channel sums without compensation

cdef enum Arrangement:
    ALONG  # vectors lie along rows that are adjacent in memory
    ACROSS  # each lane takes a column
    TRANSPOSED  # small slabs are transposed in registers, so that each lane takes a run of them

cdef struct Tiling:
    Call* call
    Arrangement arrangement
    uint64_t inputs  # the slots that hold the caller's operands and upstream gradients
    uint64_t results  # those that the passes write for the caller, wanted or not
    uint64_t kept  # intermediate results per element
    bint keeps_in_result  # the one kept slot borrows the first result's memory
    uint64_t staged  # inputs and results per element that a pass cannot use where they lie
    uint64_t in_memory  # those with the size and dtype of x, which are worth prefetching
    uint64_t streamed  # results that go past the cache
    Py_ssize_t section_slabs
    Py_ssize_t section_columns
    Py_ssize_t fold  # so many lines are laid side by side as one, to fill the vectors
    Py_ssize_t band_lines  # counted after folding
    Py_ssize_t bands
    Py_ssize_t part_bands
    Py_ssize_t parts
    bint combines  # a row is spread over several bands or columns, whose sums must be combined
    Py_ssize_t task_slabs
    Py_ssize_t slab_groups
    Py_ssize_t column_blocks
    bint splits_sections  # threads share each section's parts, instead of taking whole sections
    Py_ssize_t tile_bytes  # these four are padded
    Py_ssize_t row_bytes  # a value for each row or column of a section
    Py_ssize_t kept_bytes
    Py_ssize_t channel_bytes  # a value for each channel
    char* channel_sums  # [gradient][slab group][part][high, low][channel]
    int64_t failed


cdef inline Py_ssize_t round_up(Py_ssize_t count, Py_ssize_t unit) noexcept nogil:
    return ceil_div(count, unit) * unit


cdef inline Py_ssize_t padded_bytes(const Call* call, Py_ssize_t count) noexcept nogil:
    """Whole cache lines, and an odd number, which spreads arrays over the cache's sets."""
    return (ceil_div(round_up(count, PADDING) * call.size, 64) | 1) * 64


cdef inline uint64_t channel_gradients(const Tiling* tiling) noexcept nogil:
    return tiling.results & tiling.call.program.channels


cdef inline uint64_t row_slots(const Program* program) noexcept nogil:
    return (bit(program.slots) - 1) & ~(program.elements | program.channels)


cdef void sort_slots(Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef const Program* program = call.program
    tiling.inputs = bit(program.operands) - 1
    tiling.results = (bit(program.outputs) - 1) << first_output(program)
    if call.request.goal != VALUE:
        tiling.inputs |= (bit(program.outputs) - 1) << first_upstream(program)
        tiling.results *= call.activation != NULL
        tiling.results |= program.differentiable << program.operands
    tiling.kept = program.elements & ~(bit(first_intermediate(program)) - 1)


cdef bint suits_transposing(const Tiling* tiling) noexcept nogil:
    """Only elements are transposed, so every other array must be a single number."""
    cdef const Call* call = tiling.call
    cdef uint64_t others = (tiling.inputs | tiling.results) & ~call.program.elements
    cdef Py_ssize_t slab = call.lines * call.columns
    if call.activation != NULL or call.request.has_residual:
        return False
    if call.group > 1 or call.program.channels != 0:
        return False
    while others:
        if call.arrays[next_slot(&others)].source not in (OF_NUMBER, OF_NOTHING):
            return False
    if call.columns == 1:
        return 0 < slab * call.size < SHORTEST_ROW_BYTES
    # With few slabs the lanes would be empty. ACROSS then sums in the same order.
    return (
        call.columns % PADDING and call.columns < NARROWEST_SECTION
        and slab <= LARGEST_TRANSPOSED_SLAB and call.lines <= LONGEST_SINGLE_BAND
        and 2 * call.slabs >= call.blocks.lanes
    )


cdef void cut_across(Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef Py_ssize_t tile = TILE_BYTES // call.size, widest = WIDEST_SECTION, unit = call.group
    cdef bint is_crowded = call.columns * call.size % CROWDING_STRIDE == 0
    cdef bint is_short = call.lines <= (CROWDED_BAND if is_crowded else LONGEST_SINGLE_BAND)
    if is_short or tiling.kept:
        widest = (tile if is_short else KEPT_BYTES // call.size) // call.lines
        widest = min(max(widest, NARROWEST_SECTION), WIDEST_SECTION)
    while unit % PADDING and 2 * unit <= widest:
        unit *= 2
    tiling.section_columns = min(call.columns, max(widest // unit, 1) * unit)
    if is_short and tiling.section_columns * call.lines <= LONGEST_SINGLE_BAND * WIDEST_SECTION:
        return
    if tiling.section_columns == call.columns:
        while tiling.fold * call.columns % PADDING and tiling.fold * call.columns < 128:
            tiling.fold *= 2
    tiling.band_lines = tile // (tiling.fold * tiling.section_columns)
    tiling.band_lines = round_up(max(tiling.band_lines, 1), SHORTEST_BAND)
    if is_crowded:
        tiling.band_lines = CROWDED_BAND
    # Lines that do not fill a folded one make a last band of their own.
    tiling.bands = ceil_div(call.lines // tiling.fold, tiling.band_lines)
    tiling.bands += call.lines % tiling.fold != 0
    tiling.parts = min(call.lines * tiling.section_columns // PART_ELEMENTS, MOST_PARTS)
    tiling.part_bands = ceil_div(tiling.bands, max(tiling.parts, 1))
    tiling.parts = ceil_div(tiling.bands, tiling.part_bands)


cdef void cut_sections(Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef Py_ssize_t slab = max(call.lines * call.columns, 1), lanes = call.blocks.lanes
    tiling.section_columns, tiling.band_lines = call.columns, call.lines
    tiling.fold = tiling.bands = tiling.part_bands = tiling.parts = 1
    tiling.arrangement = ALONG if call.columns == 1 else ACROSS
    if suits_transposing(tiling):
        tiling.arrangement = TRANSPOSED
    elif tiling.arrangement == ACROSS:
        cut_across(tiling)
    tiling.combines = tiling.bands > 1 or tiling.fold > 1 or call.group > 1
    tiling.section_slabs = min(max(TILE_BYTES // (slab * call.size), 1), call.slabs)
    if tiling.arrangement == TRANSPOSED:  # each lane's run must fill a vector
        tiling.section_slabs = max(tiling.section_slabs, ceil_div(lanes * lanes, slab))
        tiling.section_slabs = round_up(tiling.section_slabs, lanes)
    elif tiling.combines or tiling.section_columns < call.columns:
        tiling.section_slabs = 1
    elif channel_gradients(tiling) and tiling.arrangement == ALONG:
        tiling.section_slabs = min(tiling.section_slabs, MOST_PLAIN_ROWS)


cdef void cut_tasks(Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef Py_ssize_t slabs = ceil_div(TASK_ELEMENTS, max(call.lines * tiling.section_columns, 1))
    cdef Py_ssize_t threads = atomic_read(&thread_limit), tasks = MOST_SUMMING_TASKS
    tiling.column_blocks = ceil_div(call.columns, tiling.section_columns)
    # A task has scratch to set up, so a large call makes its tasks longer, not more numerous.
    # Only channel sums depend on where tasks end, so the other calls may follow the threads.
    if not channel_gradients(tiling):
        tasks = TASKS_PER_THREAD * threads
    slabs = max(slabs, call.slabs // tasks)
    if channel_gradients(tiling) and (tiling.arrangement == ALONG or call.lines < SHORTEST_BAND):
        slabs = max(slabs, FEWEST_SUMMED_LINES)
    tiling.task_slabs = round_up(slabs, tiling.section_slabs)
    tiling.slab_groups = ceil_div(call.slabs, tiling.task_slabs)
    # Either way the same parts are summed in the same order, so this may depend on the threads.
    tasks = tiling.slab_groups * tiling.column_blocks
    tiling.splits_sections = tiling.parts > 1 and tasks % threads != 0 and tasks < 4 * threads


cdef void choose_staged(Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef uint64_t slots = (tiling.inputs | tiling.results) & call.program.elements
    cdef const Array* array
    cdef Py_ssize_t size = size_of(call.shape)
    cdef int slot
    cdef bint is_whole
    tiling.staged = tiling.in_memory = tiling.streamed = 0
    while slots:
        slot = next_slot(&slots)
        array = &call.arrays[slot]
        is_whole = array.data != NULL and size_of(array.shape) == size
        if tiling.arrangement == TRANSPOSED or not (is_whole and is_working(call, array)):
            tiling.staged |= bit(slot)
        if is_whole and array.source == call.arrays[0].source:
            tiling.in_memory |= bit(slot)
        if tiling.results & bit(slot) and can_stream(tiling, array):
            tiling.streamed |= bit(slot)
    if call.activation and call.request.goal == VALUE:
        tiling.staged |= bit(first_output(call.program))
    tiling.streamed &= ~tiling.staged


cdef bint can_stream(const Tiling* tiling, const Array* result) noexcept nogil:
    """Every row must start a cache line. A result that replaces an input is in cache already."""
    cdef const Call* call = tiling.call
    return (
        work_of_call(call) >= LEAST_STREAMED_BYTES and tiling.arrangement == ALONG
        and (<size_t>result.data | call.lines * call.size) % 64 == 0
        and result.data not in (call.arrays[0].data, call.arrays[first_upstream(call.program)].data)
    )


cdef bint can_keep_in_result(const Tiling* tiling) noexcept nogil:
    """A long row would need scratch that crowds the cache. Only the last pass writes a result."""
    cdef const Call* call = tiling.call
    cdef uint64_t inputs = tiling.inputs
    cdef int result = first_result(call)
    if tiling.arrangement != ALONG or call.lines * call.size <= TILE_BYTES:
        return False
    while inputs:
        if call.arrays[next_slot(&inputs)].data == call.arrays[result].data:
            return False
    return (
        count_slots(tiling.kept) == 1
        and call.program.elements & ~(tiling.staged | tiling.streamed) & bit(result) != 0
    )


cdef void plan_tiling(Tiling* tiling, Call* call) noexcept nogil:
    tiling.call, tiling.failed, tiling.channel_sums = call, 0, NULL
    sort_slots(tiling)
    cut_sections(tiling)
    cut_tasks(tiling)
    choose_staged(tiling)
    tiling.keeps_in_result = can_keep_in_result(tiling)
    cdef Py_ssize_t slabs = tiling.section_slabs, width = tiling.fold * tiling.section_columns
    tiling.tile_bytes = padded_bytes(call, slabs * tiling.band_lines * width)
    tiling.row_bytes = padded_bytes(call, slabs * width)
    tiling.channel_bytes = padded_bytes(call, tiling.fold * channel_count(call))
    if tiling.keeps_in_result:
        tiling.kept_bytes = 0
    elif tiling.arrangement == ACROSS:
        slabs *= ceil_div(call.lines, tiling.fold)
        tiling.kept_bytes = padded_bytes(call, slabs * round_up(width, PADDING))
    else:
        tiling.kept_bytes = padded_bytes(call, slabs * round_up(call.lines * width, PADDING))
