# Combines the partial sums and maxima that bands, columns and tasks leave, in a fixed order.

from libc.math cimport INFINITY


cdef double reduce_strided(
    const working* values, Py_ssize_t count, Py_ssize_t stride, bint is_maximum
) noexcept nogil:
    """A sum or a maximum. Summing pairwise makes the error grow as the logarithm of the count.
    """
    cdef double result = values[0], other
    cdef Py_ssize_t i, half = count // 2
    if count > 8:
        result = reduce_strided(values, half, stride, is_maximum)
        other = reduce_strided(values + half * stride, count - half, stride, is_maximum)
        return max(result, other) if is_maximum else result + other
    for i in range(1, count):
        result = max(result, values[i * stride]) if is_maximum else result + values[i * stride]
    return result


cdef void reduce_runs(
    const working* values, working* results, Py_ssize_t runs, Py_ssize_t run_step,
    Py_ssize_t count, Py_ssize_t stride, bint is_maximum,
) noexcept nogil:
    cdef Py_ssize_t run
    for run in range(runs):
        results[run] = <working>reduce_strided(values + run * run_step, count, stride, is_maximum)


cdef void reduce_in_place(
    const Call* call, char* values, Py_ssize_t runs, Py_ssize_t run_step, Py_ssize_t count,
    Py_ssize_t stride, bint is_maximum,
) noexcept nogil:
    """Result j is of `count` values, `stride` apart, from value j * `run_step`."""
    if count > 1 and call.size == 8:
        reduce_runs(<double*>values, <double*>values, runs, run_step, count, stride, is_maximum)
    elif count > 1:
        reduce_runs(<float*>values, <float*>values, runs, run_step, count, stride, is_maximum)


cdef void add_partials(
    const Call* call, char* high, Py_ssize_t half, Py_ssize_t count, Py_ssize_t step,
    Py_ssize_t width,
) noexcept nogil:
    """Leave the sum of `count` compensated sums, `step` bytes apart, in the first one's place."""
    cdef Py_ssize_t index
    for index in range(1, count):
        call.blocks.absorb(high, high + half, high + index * step, width)
        call.blocks.add(high + half, high + half + index * step, high + half, width)
    call.blocks.add(high, high + half, high, width)


cdef inline uint64_t reductions_of(const Section* section) noexcept nogil:
    return section.current.writes & row_slots(section.tiling.call.program)


cdef inline char* partial_of(const Section* section, Py_ssize_t part, int slot) noexcept nogil:
    cdef uint64_t reductions = reductions_of(section)
    cdef Py_ssize_t index = part * count_slots(reductions)
    index += count_slots(reductions & (bit(slot) - 1))
    return section.partials + 2 * index * section.tiling.row_bytes


cdef void start_partials(const Section* section, Py_ssize_t part, Tile* tile) noexcept nogil:
    cdef const Call* call = section.tiling.call
    cdef Py_ssize_t count = section.tiling.row_bytes // call.size
    cdef uint64_t reductions = reductions_of(section)
    cdef Array start = Array(OF_NUMBER, NULL, Shape(0, NULL), 0)
    cdef int slot
    while reductions:
        slot = next_slot(&reductions)
        start.number = -INFINITY if call.program.maxima & bit(slot) else 0
        tile.slots[slot] = Slot(partial_of(section, part, slot), count, 0)
        load_run(call, &start, 0, 2 * count, <char*>tile.slots[slot].data)


cdef void combine_partials(const Section* section) noexcept nogil:
    """Give every column the reduction over its whole row."""
    cdef const Tiling* tiling = section.tiling
    cdef const Call* call = tiling.call
    cdef uint64_t reductions = reductions_of(section)
    cdef Py_ssize_t step = 2 * count_slots(reductions) * tiling.row_bytes
    cdef Py_ssize_t columns = section.columns, width = tiling.fold * columns
    cdef Py_ssize_t rows = columns // call.group
    cdef char* values
    cdef bint is_maximum
    cdef int slot
    while reductions:
        slot = next_slot(&reductions)
        values, is_maximum = partial_of(section, 0, slot), call.program.maxima & bit(slot) != 0
        if is_maximum:
            reduce_in_place(call, values, width, 1, tiling.parts, step // call.size, True)
        else:
            add_partials(call, values, tiling.row_bytes, tiling.parts, step, width)
        reduce_in_place(call, values, columns, 1, tiling.fold, columns, is_maximum)
        reduce_in_place(call, values, rows, call.group, call.group, 1, is_maximum)
        memcpy(section.tile.slots[slot].data, values, rows * call.size)
        spread_rows(section, <char*>section.tile.slots[slot].data)


cdef inline Py_ssize_t channel_sums_bytes(const Tiling* tiling) noexcept nogil:
    """The size of all the partial sums of one channel operand's gradient."""
    return tiling.slab_groups * tiling.parts * 2 * tiling.channel_bytes


cdef inline char* channel_sums_of(const Tiling* tiling, char* sums, int slot) noexcept nogil:
    cdef int index = count_slots(channel_gradients(tiling) & (bit(slot) - 1))
    return sums + index * channel_sums_bytes(tiling)


cdef void absorb_channel_sums(const Section* section) noexcept nogil:
    """Along rows, a pass adds to plain sums. Move those into the task's compensated ones."""
    cdef const Tiling* tiling = section.tiling
    cdef uint64_t gradients = channel_gradients(tiling)
    cdef char* high
    cdef int slot
    while gradients:
        slot = next_slot(&gradients)
        high = channel_sums_of(tiling, section.channel_sums, slot)
        tiling.call.blocks.absorb(
            high, high + tiling.channel_bytes, section.tile.slots[slot].data, tiling.call.lines
        )


cdef void store_channel_gradients(const Tiling* tiling) noexcept nogil:
    cdef const Call* call = tiling.call
    cdef uint64_t gradients = channel_gradients(tiling)
    cdef Py_ssize_t width = tiling.fold * channel_count(call), count
    cdef Py_ssize_t half = tiling.channel_bytes
    cdef char* sums
    cdef int slot
    while gradients:
        slot = next_slot(&gradients)
        if call.arrays[slot].source == OF_NOTHING:
            continue
        sums = channel_sums_of(tiling, aligned(tiling.channel_sums), slot)
        count = size_of(call.arrays[slot].shape)
        add_partials(call, sums, half, tiling.slab_groups * tiling.parts, 2 * half, width)
        reduce_in_place(call, sums, count, 1, width // count, count, False)
        store_run(call, &call.arrays[slot], 0, count, sums)
