# Gives a pass its slots: an array's own memory where possible, and otherwise a converted copy.
# The residual before a formula and the activation after it are applied here too, while in cache.

cdef enum:
    SPARE_TILES = 2

cdef struct Section:
    Tiling* tiling
    Py_ssize_t slab  # the first
    Py_ssize_t slabs
    Py_ssize_t column
    Py_ssize_t columns
    Tile tile  # with the slots that serve all its bands
    char* staging  # a tile for each staged slot, then the spare ones
    char* partials  # of a pass's reductions: [part][reduction][high, low][column]
    char* channel_sums  # this task's part of the tiling's
    const Pass* current
    bint is_repeating
    uint64_t loaded  # with a single band, the staged inputs that are there already
    bint adds_residual  # the current pass is the first to touch x

cdef struct Band:  # as runs of adjacent elements of x; staged, they follow each other
    Py_ssize_t first
    Py_ssize_t runs
    Py_ssize_t length
    Py_ssize_t line  # the first, counted after folding


cdef Band place_band(const Section* section, Py_ssize_t index, Tile* tile) noexcept nogil:
    """Also sets the tile's size."""
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef Py_ssize_t whole_lines = call.lines // tiling.fold, lanes = call.blocks.lanes
    cdef Band band
    band.line = min(index * tiling.band_lines, whole_lines)
    band.first = (section.slab * call.lines + band.line * tiling.fold) * call.columns
    band.first += section.column
    tile.slabs, tile.width = section.slabs, tiling.fold * section.columns
    tile.length = min(tiling.band_lines, whole_lines - band.line)
    if band.line == whole_lines and call.lines % tiling.fold:
        tile.length, tile.width = 1, call.lines % tiling.fold * section.columns
    band.runs, band.length = 1, tile.slabs * tile.length * tile.width
    if section.columns < call.columns:
        band.runs, band.length = tile.length, tile.width
    if tiling.arrangement == TRANSPOSED:
        tile.slabs = max(ceil_div(tile.slabs, lanes), ceil_div(lanes, tile.length * tile.width))
        tile.width *= lanes
    return band


cdef inline char* staged_tile(const Tiling* tiling, char* staging, int slot) noexcept nogil:
    return staging + count_slots(tiling.staged & (bit(slot) - 1)) * tiling.tile_bytes


cdef inline char* spare_tile(const Tiling* tiling, char* staging, int index) noexcept nogil:
    return staging + (count_slots(tiling.staged) + index) * tiling.tile_bytes


cdef inline Py_ssize_t staging_bytes(const Tiling* tiling) noexcept nogil:
    cdef bint is_fused = tiling.call.activation != NULL or tiling.call.request.has_residual
    cdef bint needs_spares = is_fused or tiling.arrangement == TRANSPOSED
    return (count_slots(tiling.staged) + SPARE_TILES * needs_spares) * tiling.tile_bytes


cdef inline bint is_same_in_every_tile(const Tiling* tiling, const Array* array) noexcept nogil:
    if array.source == OF_POSITION:
        return tiling.arrangement == ALONG
    return array.source == OF_NUMBER


cdef void stage_numbers(const Tiling* tiling, char* staging) noexcept nogil:
    """Fill in the element operands that are the same in every tile."""
    cdef const Call* call = tiling.call
    cdef uint64_t slots = tiling.staged & tiling.inputs
    cdef Py_ssize_t count = tiling.tile_bytes // call.size
    cdef int slot
    while slots:
        slot = next_slot(&slots)
        if call.arrays[slot].source == OF_NUMBER:
            load_run(call, &call.arrays[slot], 0, count, staged_tile(tiling, staging, slot))
        elif is_same_in_every_tile(tiling, &call.arrays[slot]):
            load_broadcast(
                call, &call.arrays[slot], 0, tiling.section_slabs * call.lines,
                staged_tile(tiling, staging, slot),
            )


cdef void point_at_elements(
    const Section* section, Band band, Tile* tile, char* staging, int slot
) noexcept nogil:
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef Slot* target = &tile.slots[slot]
    cdef Py_ssize_t line = tile.width
    if tiling.kept & bit(slot) and tiling.keeps_in_result:
        target[0] = Slot(call.arrays[first_result(call)].data + band.first * call.size, 1, 0)
    elif tiling.kept & bit(slot):  # rows are padded: a load waits for a store that it overlaps
        line = round_up(tiling.fold * section.columns, PADDING)
        line = line if tiling.arrangement == ACROSS else tile.width
        target.data = <char*>section.tile.slots[slot].data + band.line * line * call.size
        target.line, target.slab = line, tile.length * line
        target.slab = round_up(target.slab, PADDING) if tiling.arrangement == ALONG else target.slab
    elif tiling.staged & bit(slot):
        target[0] = Slot(staged_tile(tiling, staging, slot), line, tile.length * line)
    else:
        line = call.columns if band.runs > 1 else line
        target[0] = Slot(call.arrays[slot].data + band.first * call.size, line, tile.length * line)


cdef void load_elements(
    const Tiling* tiling, Band band, const Tile* tile, char* staging, int slot
) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef const Array* array = &call.arrays[slot]
    cdef char* target = <char*>tile.slots[slot].data
    cdef char* spare = spare_tile(tiling, staging, 0)
    cdef const char* plain = spare
    cdef Py_ssize_t run, count = tile.slabs * tile.length * tile.width
    if is_same_in_every_tile(tiling, array):
        return
    if tiling.arrangement != TRANSPOSED:
        for run in range(band.runs):
            load_broadcast(call, array, band.first + run * call.columns, band.length, target)
            target += band.length * call.size
        return
    if band.length == count:
        plain = view_run(call, array, band.first, count, spare)
    else:
        load_broadcast(call, array, band.first, band.length, spare)
        memset(spare + band.length * call.size, 0, (count - band.length) * call.size)
    call.blocks.interleave(plain, target, count // call.blocks.lanes, False)


cdef void store_elements(
    const Tiling* tiling, Band band, const Tile* tile, char* staging, int slot
) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef const Array* array = &call.arrays[slot]
    cdef char* values = <char*>tile.slots[slot].data
    cdef char* spare = spare_tile(tiling, staging, 0)
    cdef Py_ssize_t run, first, count = tile.slabs * tile.length * tile.width
    cdef bint is_activated = call.activation != NULL and slot == first_output(call.program)
    if tiling.arrangement == TRANSPOSED:
        if band.length == count and is_working(call, array):
            spare = array.data + band.first * call.size
            call.blocks.interleave(values, spare, count // call.blocks.lanes, True)
            return
        call.blocks.interleave(values, spare, count // call.blocks.lanes, True)
        values = spare
    for run in range(band.runs):
        first = band.first + run * call.columns
        if is_activated:
            activate(call, values, NULL, array, first, band.length)
        else:
            store_run(call, array, first, band.length, values)
        values += band.length * call.size


cdef void add_residual(const Tiling* tiling, Band band, char* staging) noexcept nogil:
    """The sum is a result, and the passes read it as x."""
    cdef const Call* call = tiling.call
    cdef const Array* total = &call.arrays[0]
    cdef char* spare = spare_tile(tiling, staging, 0)
    cdef Py_ssize_t run, first
    for run in range(band.runs):
        first = band.first + run * call.columns
        call.blocks.add(
            view_run(call, &call.terms, first, band.length, spare),
            view_run(call, &call.residual, first, band.length, spare_tile(tiling, staging, 1)),
            total.data + first * call.size if is_working(call, total) else spare,
            band.length,
        )
        if not is_working(call, total):
            store_run(call, total, first, band.length, spare)


cdef void activate(
    const Call* call, char* values, const char* upstream, const Array* target, Py_ssize_t first,
    Py_ssize_t count,
) noexcept nogil:
    """Store the activation of the values or, given `upstream`, that times its slope."""
    cdef const Request* request = call.request
    cdef int j, parameters = call.activation.parameters
    cdef Array number = Array(OF_NUMBER, NULL, Shape(0, NULL), 0)
    cdef double vectors[MOST_OPERANDS][PADDING]
    cdef Span span
    memset(&span, 0, sizeof(span))
    for j in range(parameters):
        number.number = request.numbers[request.number_count - parameters + j]
        load_run(call, &number, 0, PADDING, <char*>vectors[j])
        span.operands[j] = vectors[j]
    span.length, span.x, span.upstream = count, values, upstream
    span.out = target.data + first * call.size if is_working(call, target) else values
    call.activation.spans[upstream != NULL](&span)
    if span.out == values:
        store_run(call, target, first, count, values)


cdef void pass_through_activation(
    const Tiling* tiling, Band band, const Tile* tile, char* staging
) noexcept nogil:
    """Multiplies the upstream gradient by the activation's slope at the recomputed value.

    The result is stored in the memory for x's gradient, which the last pass then overwrites.
    """
    cdef const Call* call = tiling.call
    cdef char* values = <char*>tile.slots[first_output(call.program)].data
    cdef char* spare = spare_tile(tiling, staging, 0)
    cdef const char* upstream
    cdef Py_ssize_t run, first
    for run in range(band.runs):
        first = band.first + run * call.columns
        upstream = view_run(call, &call.upstream, first, band.length, spare)
        activate(call, values, upstream, &call.arrays[first_result(call)], first, band.length)
        values += band.length * call.size


cdef void load_channels(const Section* section, int slot) noexcept nogil:
    cdef const Call* call = section.tiling.call
    cdef char* target = <char*>section.tile.slots[slot].data
    cdef Py_ssize_t count = section.tiling.fold * section.columns
    if call.columns == 1:
        count = call.lines
    load_broadcast(call, &call.arrays[slot], section.column, count, target)


cdef inline Py_ssize_t first_row(const Section* section) noexcept nogil:
    cdef const Call* call = section.tiling.call
    return (section.slab * call.columns + section.column) // call.group


cdef void load_rows(const Section* section, int slot) noexcept nogil:
    """Each column gets its row's value."""
    cdef const Call* call = section.tiling.call
    cdef char* values = <char*>section.tile.slots[slot].data
    cdef Py_ssize_t rows = section.slabs * section.columns // call.group
    load_run(call, &call.arrays[slot], first_row(section), rows, values)
    if section.tiling.combines:
        spread_rows(section, values)


cdef void spread_rows(const Section* section, char* values) noexcept nogil:
    """From one value for each row to one for each column, in place."""
    cdef const Call* call = section.tiling.call
    cdef Py_ssize_t row, copy, line = section.columns * call.size
    cdef int size = call.size
    for row in reversed(range(section.columns // call.group if call.group > 1 else 0)):
        fill(values + row * call.group * size, values + row * size, call.group, size)
    for copy in range(1, section.tiling.fold):
        memcpy(values + copy * line, values, line)


cdef void store_rows(const Section* section, int slot) noexcept nogil:
    cdef const Call* call = section.tiling.call
    cdef char* values = <char*>section.tile.slots[slot].data
    cdef Py_ssize_t row, rows = section.slabs * section.columns // call.group
    for row in range(1, rows if call.group > 1 else 0):
        memcpy(values + row * call.size, values + row * call.group * call.size, call.size)
    store_run(call, &call.arrays[slot], first_row(section), rows, values)
