# Runs a formula's passes over every section of a call. `tiling.pxi` explains the words.

cdef enum:
    MOST_EXTRA_REPEATS = 64  # beyond one for each element of a row; no guess needs so many
    FARTHEST_LOOKAHEAD = 1 << 16  # elements; more would be gone from the cache when needed


cdef void look_ahead(const Section* section, Band band, Tile* tile) noexcept nogil:
    """Prefetches the next band. If a section is one band, only its slowest pass does so."""
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef const Pass* current = section.current
    cdef uint64_t slots = tiling.in_memory & ~tiling.streamed
    cdef Py_ssize_t size = source_size(call.arrays[0].source), ahead = band.length
    tile.lookaheads = 0
    if tiling.bands > 1:
        slots &= current.reads | current.writes
        ahead = tile.length * tiling.fold * call.columns
    elif not current.is_slowest or section.is_repeating or band.length > FARTHEST_LOOKAHEAD:
        return
    elif tiling.arrangement == TRANSPOSED:  # the transposition prefetches
        return
    while slots and tile.lookaheads < MOST_LOOKAHEADS:
        tile.lookahead[tile.lookaheads] = call.arrays[next_slot(&slots)].data
        tile.lookahead[tile.lookaheads] += (band.first + ahead) * size
        tile.lookaheads += 1
    tile.lookahead_item, tile.lookahead_slab = size, tile.length * tile.width * size
    tile.lookahead_line = (call.columns if band.runs > 1 else tile.width) * size
    if not tile.across:
        tile.lookahead_line = call.blocks.lanes * size


cdef void run_band(Section* section, Py_ssize_t index, Tile* tile, char* staging) noexcept nogil:
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef const Pass* current = section.current
    cdef Band band = place_band(section, index, tile)
    cdef uint64_t slots = (current.reads | current.writes) & call.program.elements
    cdef uint64_t missing = current.reads & tiling.staged & ~section.loaded
    cdef int slot
    if section.adds_residual:
        add_residual(tiling, band, staging)
    while slots:
        slot = next_slot(&slots)
        point_at_elements(section, band, tile, staging, slot)
        if missing & bit(slot):
            load_elements(tiling, band, tile, staging, slot)
    if tiling.bands == 1:
        section.loaded |= missing
    look_ahead(section, band, tile)
    current.per_element(tile)
    slots = current.writes & tiling.staged
    while slots:
        slot = next_slot(&slots)
        if call.arrays[slot].source != OF_NOTHING:
            store_elements(tiling, band, tile, staging, slot)
        elif slot == first_output(call.program) and call.request.goal != VALUE:
            pass_through_activation(tiling, band, tile, staging)


cdef void run_part(Section* section, Py_ssize_t part, char* staging) noexcept nogil:
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef uint64_t slots = (section.current.reads | section.current.writes) & ~call.program.elements
    cdef Py_ssize_t band, half = tiling.channel_bytes
    cdef char* sums
    cdef int slot
    cdef Tile tile
    tile.across, tile.continues = tiling.arrangement != ALONG, tiling.combines
    tile.unsettled, tile.streamed = section.tile.unsettled, tiling.streamed
    while slots:
        slot = next_slot(&slots)
        tile.slots[slot] = section.tile.slots[slot]
        if tile.across and channel_gradients(tiling) & bit(slot):
            sums = channel_sums_of(tiling, section.channel_sums, slot) + 2 * part * half
            tile.slots[slot] = Slot(sums + section.column * call.size, half // call.size, 0)
    if tiling.combines:
        start_partials(section, part, &tile)
    for band in range(part * tiling.part_bands, min((part + 1) * tiling.part_bands, tiling.bands)):
        run_band(section, band, &tile, staging)


cdef void run_shared_part(void* given, Py_ssize_t part) noexcept nogil:
    cdef Section* section = <Section*>given
    cdef char* memory = <char*>malloc(staging_bytes(section.tiling) + 64)
    if not memory:
        atomic_write(&section.tiling.failed, 1)
        return
    stage_numbers(section.tiling, aligned(memory))
    run_part(section, part, aligned(memory))
    free(memory)


cdef void run_pass(Section* section) noexcept nogil:
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef Py_ssize_t part, size = call.lines * section.columns * call.size
    if tiling.splits_sections:
        run_tasks(run_shared_part, section, tiling.parts, size, call.request.linger)
    else:
        for part in range(tiling.parts):
            run_part(section, part, section.staging)
    section.adds_residual = False
    if tiling.combines and not atomic_read(&section.tiling.failed):
        combine_partials(section)
    cdef uint64_t maxima = 0 if call.program.gives_limits else call.program.maxima
    maxima &= section.current.writes
    while maxima:
        call.blocks.infinite_to_nan(
            section.tile.slots[next_slot(&maxima)].data, tiling.row_bytes // call.size
        )


cdef void settle_guesses(Section* section, const Pass* next) noexcept nogil:
    """Do the next pass's arithmetic per row, and repeat the current one while a guess changes."""
    cdef const Call* call = section.tiling.call
    cdef Py_ssize_t repeats = call.lines * call.group + MOST_EXTRA_REPEATS
    cdef uint64_t moved = next.per_row(&section.tile)
    section.is_repeating = True
    while moved and repeats:
        if not section.tiling.combines:  # otherwise all the sums start afresh
            section.tile.unsettled = moved
        run_pass(section)
        moved = next.per_row(&section.tile)
        repeats -= 1
    section.is_repeating, section.tile.unsettled = False, ~<uint64_t>0


cdef void run_goal(Section* section, Goal goal) noexcept nogil:
    cdef const Program* program = section.tiling.call.program
    cdef const Pass* next
    cdef int index
    section.is_repeating, section.tile.unsettled = False, ~<uint64_t>0
    for index in range(program.counts[<int>goal]):
        next = &program.passes[<int>goal][index]
        if next.per_row != NULL:
            settle_guesses(section, next)
        section.current = next
        if next.per_element != NULL:
            run_pass(section)


cdef inline bint is_one_number(const Array* array) noexcept nogil:
    return size_of(array.shape) == 1


cdef void run_section(Section* section) noexcept nogil:
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef uint64_t slots = tiling.inputs & row_slots(call.program)
    cdef int slot
    place_band(section, 0, &section.tile)
    section.loaded, section.adds_residual = 0, call.request.has_residual
    while slots:
        slot = next_slot(&slots)
        if not is_one_number(&call.arrays[slot]):
            load_rows(section, slot)
    if call.activation and call.request.goal == VJP:
        run_goal(section, VALUE)
        run_goal(section, VJP_AFTER_VALUE)
    else:
        run_goal(section, call.request.goal)
    slots = tiling.results & row_slots(call.program)
    while slots:
        slot = next_slot(&slots)
        if call.arrays[slot].source != OF_NOTHING:
            store_rows(section, slot)


cdef Py_ssize_t slot_bytes(const Tiling* tiling, int slot) noexcept nogil:
    """The size of the scratch that a slot needs for a whole section."""
    if tiling.call.program.elements & bit(slot):
        return tiling.kept_bytes if tiling.kept & bit(slot) else 0
    if tiling.call.program.channels & bit(slot):
        return tiling.channel_bytes if (tiling.inputs | tiling.results) & bit(slot) else 0
    return tiling.row_bytes


cdef char* allocate_scratch(Section* section) noexcept nogil:
    """Point the section at its scratch. Returns what to free, or NULL if memory ran out."""
    cdef const Tiling* tiling = section.tiling
    cdef const Program* program = tiling.call.program
    cdef Py_ssize_t staging = 0 if tiling.splits_sections else staging_bytes(tiling), size = 0
    cdef Py_ssize_t reductions = tiling.combines * (program.slots - first_intermediate(program))
    cdef int slot
    for slot in range(program.slots):
        size += slot_bytes(tiling, slot)
    size += staging + 2 * tiling.parts * reductions * tiling.row_bytes
    cdef char* memory = <char*>malloc(size + 64)
    section.staging = aligned(memory)
    section.partials = section.staging + staging
    for slot in range(program.slots):
        section.tile.slots[slot].data = section.partials
        section.partials += slot_bytes(tiling, slot)
    return memory


cdef void prepare_constants(Section* section) noexcept nogil:
    """Fill in what is the same for every section of a task."""
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef uint64_t slots = (tiling.inputs | channel_gradients(tiling)) & ~call.program.elements
    cdef const Array* array
    cdef char* values
    cdef int slot
    if not tiling.splits_sections:
        stage_numbers(tiling, section.staging)
    while slots:
        slot = next_slot(&slots)
        array = &call.arrays[slot]
        values = <char*>section.tile.slots[slot].data
        if tiling.results & bit(slot):
            memset(values, 0, tiling.channel_bytes)
        elif call.program.channels & bit(slot):
            load_channels(section, slot)
        elif is_one_number(array):
            load_run(call, array, 0, 1, values)
            repeat_first(call, values, tiling.row_bytes // call.size)


cdef void run_sections(void* given, Py_ssize_t task) noexcept nogil:
    cdef Tiling* tiling = <Tiling*>given
    cdef const Call* call = tiling.call
    cdef Py_ssize_t slab_group = task // tiling.column_blocks, plain_rows = 0
    cdef Py_ssize_t stop = min((slab_group + 1) * tiling.task_slabs, call.slabs)
    cdef Section section
    section.tiling, section.tile.row_length = tiling, call.lines * call.group
    section.slab = slab_group * tiling.task_slabs
    section.column = task % tiling.column_blocks * tiling.section_columns
    section.columns = min(tiling.section_columns, call.columns - section.column)
    section.channel_sums = aligned(tiling.channel_sums)
    section.channel_sums += slab_group * tiling.parts * 2 * tiling.channel_bytes
    cdef char* memory = allocate_scratch(&section)
    if not memory:
        atomic_write(&tiling.failed, 1)
        return
    prepare_constants(&section)
    while section.slab < stop:
        section.slabs = min(tiling.section_slabs, stop - section.slab)
        run_section(&section)
        section.slab += section.slabs
        plain_rows += section.slabs
        if tiling.arrangement == ALONG and (
            section.slab == stop or plain_rows + tiling.section_slabs > MOST_PLAIN_ROWS
        ):
            absorb_channel_sums(&section)
            plain_rows = 0
    free(memory)


cdef bint run_tiled(Call* call) noexcept nogil:
    cdef Tiling tiling
    cdef Py_ssize_t task, tasks
    plan_tiling(&tiling, call)
    if channel_gradients(&tiling):
        tiling.channel_sums = <char*>calloc(
            count_slots(channel_gradients(&tiling)) * channel_sums_bytes(&tiling) + 64, 1
        )
        if not tiling.channel_sums:
            return False
    tasks = tiling.slab_groups * tiling.column_blocks
    if tiling.splits_sections:
        for task in range(tasks):
            run_sections(&tiling, task)
    else:
        run_tasks(run_sections, &tiling, tasks, work_of_call(call), call.request.linger)
    if not tiling.failed:
        store_channel_gradients(&tiling)
    free(tiling.channel_sums)
    return not tiling.failed


cdef inline Py_ssize_t work_of_call(const Call* call) noexcept nogil:
    return size_of(call.shape) * call.size


cdef bint settle_empty(Call* call) noexcept nogil:
    """With no elements, channel gradients are 0. True if rows of length 0 still have results."""
    cdef const Program* program = call.program
    cdef bint has_rows = False
    cdef Array* result
    cdef int index
    for index in range(call.result_count):
        result = call.results[index]
        if program.channels & bit(result - &call.arrays[0]):
            memset(result.data, 0, size_of(result.shape) * source_size(result.source))
            result.source = OF_NOTHING
        else:
            has_rows = has_rows or size_of(result.shape) > 0
    call.slabs, call.lines, call.columns, call.group = size_of(call.per_row), 0, 1, 1
    return has_rows


cdef bint run_call(Call* call) noexcept nogil:
    """False if memory ran out."""
    cdef unsigned mode = float_mode()
    cdef int upstream = first_upstream(call.program)
    atomic_add(&calls, 1)
    if size_of(call.shape) == 0 and not settle_empty(call):
        return True
    if call.activation and call.request.goal == VJP:  # see `pass_through_activation`
        call.upstream = call.arrays[upstream]
        call.arrays[upstream] = call.arrays[first_result(call)]
    set_float_mode(KERNEL_FLOAT_MODE)
    cdef bint done = run_tiled(call)
    set_float_mode(mode)
    return done
