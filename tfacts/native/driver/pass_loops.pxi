# The loops of a pass. They are inlined into each generated pass, and its arithmetic into them.
# Slot numbers are constants there, so the compiler keeps the arrays below in registers.

cdef enum:
    PLAIN_STEPS = 16  # vectors that are summed without compensation, in two chains

cdef enum Moment:  # in the walk over a strip: one row, or a vector of rows side by side
    STARTING  # once, before the first strip
    OPENING
    SWAPPING  # after each lone vector, so that it too alternates between the two chains
    SETTLING  # after each PLAIN_STEPS
    CLOSING


cdef struct Running:  # a reduction under way
    vec even
    vec odd
    Pair settled


cdef struct Strip:
    const Tile* tile
    Slot slots[MOST_SLOTS]  # a copy, which stores cannot change, so it is read only once
    Py_ssize_t row  # the first
    bint is_long  # enough for its sums to be compensated
    Py_ssize_t slab
    Py_ssize_t column
    int rows
    real* starts[MOST_SLOTS]
    Py_ssize_t strides[MOST_SLOTS]
    bint streams[MOST_SLOTS]
    vec constants[MOST_SLOTS]
    Running running[MOST_SLOTS]


cdef struct At:  # one vector of a strip
    bint across
    Py_ssize_t step
    int count  # of its lanes that hold elements
    bint odd


cdef struct PassForms:
    void (*bind)(Strip*, Moment, bint across) noexcept nogil  # names each slot that the pass uses
    void (*compute)(Strip*, At, vec* results) noexcept nogil
    void (*keep)(Strip*, At, const vec* results) noexcept nogil
    bint repeats  # it makes the sums that improve a guess


# What `bind` calls, one for each slot.

cdef inline void copy_slot(Strip* strip, Moment moment, int slot) noexcept nogil:
    if moment == STARTING:
        strip.slots[slot] = strip.tile.slots[slot]


cdef inline void bind_element(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    copy_slot(strip, moment, slot)
    if moment == OPENING:
        strip.starts[slot] = <real*>strip.slots[slot].data + strip.column
        strip.starts[slot] += strip.slab * strip.slots[slot].slab
        strip.strides[slot] = strip.slots[slot].line if across else LANES


cdef inline void bind_result(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    """Only aligned vectors can be written past the cache."""
    bind_element(strip, moment, across, slot)
    if moment == OPENING:
        strip.streams[slot] = (
            not across and strip.tile.streamed >> slot & 1 and not <size_t>strip.starts[slot] % 64
        )


cdef inline real* row_address(Strip* strip, int slot) noexcept nogil:
    return <real*>strip.slots[slot].data + strip.row


cdef inline real* channel_address(Strip* strip, int slot) noexcept nogil:
    return <real*>strip.slots[slot].data + strip.column


cdef inline void bind_row(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    copy_slot(strip, moment, slot)
    if moment == OPENING and across:
        strip.constants[slot] = read(row_address(strip, slot), strip.rows)
    elif moment == OPENING:
        strip.constants[slot] = splat(row_address(strip, slot)[0])


cdef inline void bind_channel(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    copy_slot(strip, moment, slot)
    if moment == OPENING and across:
        strip.constants[slot] = read(channel_address(strip, slot), strip.rows)
    elif moment == OPENING:
        strip.starts[slot] = channel_address(strip, slot)


cdef inline void tend_sum(Running* running, Moment moment) noexcept nogil:
    if moment == OPENING:
        running.settled = pair(splat(0), splat(0))
    elif moment == SETTLING:
        running.settled = pair_add(running.settled, exactly(running.even + running.odd))
    if moment == SWAPPING:
        running.even, running.odd = running.odd, running.even
    elif moment in (OPENING, SETTLING):
        running.even = running.odd = splat(0)


cdef inline vec sum_so_far(Strip* strip, int slot) noexcept nogil:
    cdef vec recent = strip.running[slot].even + strip.running[slot].odd
    return rounded(strip.running[slot].settled) + recent if strip.is_long else recent


cdef inline void continue_sum(Strip* strip, int slot, real* high) noexcept nogil:
    cdef real* low = high + strip.slots[slot].line
    cdef Pair before = pair(read(high, strip.rows), read(low, strip.rows))
    cdef Pair after = pair_add(before, exactly(sum_so_far(strip, slot)))
    write(high, after.high, strip.rows)
    write(low, where(equal(after.low, after.low), after.low, splat(0)), strip.rows)


cdef inline void bind_total(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    copy_slot(strip, moment, slot)
    tend_sum(&strip.running[slot], moment)
    if moment == CLOSING and not across:
        row_address(strip, slot)[0] = lane_sum(sum_so_far(strip, slot))
    elif moment == CLOSING and strip.tile.continues:
        continue_sum(strip, slot, row_address(strip, slot))
    elif moment == CLOSING:
        write(row_address(strip, slot), sum_so_far(strip, slot), strip.rows)


cdef inline void bind_channel_sum(
    Strip* strip, Moment moment, bint across, int slot
) noexcept nogil:
    copy_slot(strip, moment, slot)
    if across:
        tend_sum(&strip.running[slot], moment)
    if moment == CLOSING and across:
        continue_sum(strip, slot, channel_address(strip, slot))
    elif moment == OPENING and not across:
        strip.starts[slot] = channel_address(strip, slot)


cdef inline vec largest_so_far(Strip* strip, int slot) noexcept nogil:
    return larger(strip.running[slot].even, strip.running[slot].odd)


cdef inline void bind_maximum(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    copy_slot(strip, moment, slot)
    if moment == OPENING:
        strip.running[slot].even = strip.running[slot].odd = splat(-INFINITY)
        if across and strip.tile.continues:
            strip.running[slot].even = read(row_address(strip, slot), strip.rows)
    elif moment == CLOSING and across:
        write(row_address(strip, slot), largest_so_far(strip, slot), strip.rows)
    elif moment == CLOSING:
        row_address(strip, slot)[0] = lane_max(largest_so_far(strip, slot))


cdef inline real cutoff_among(vec scores) noexcept nogil:
    """Sparsemax's cutoff for one vector. Each lane tries its score as the lowest above it."""
    cdef vec total = splat(-1), count = splat(0), other
    cdef int lane
    for lane in range(LANES):
        other = splat((<const real*>&scores)[lane])
        total = where(at_most(scores, other), total + other, total)
        count = where(at_most(scores, other), count + splat(1), count)
    return lane_max(total / count)


cdef inline void bind_cutoff_guess(
    Strip* strip, Moment moment, bint across, int slot
) noexcept nogil:
    """Guesses a row's cutoff from some of its scores. Such a guess is never too high."""
    cdef vec tops, top
    copy_slot(strip, moment, slot)
    if moment == OPENING:
        strip.running[slot].even = strip.running[slot].odd = splat(-INFINITY)
    elif moment == CLOSING and across:
        write(row_address(strip, slot), splat(-1), strip.rows)
    elif moment == CLOSING:  # each lane's top, which often gives the row's own cutoff
        tops = largest_so_far(strip, slot)
        top = splat(lane_max(tops))
        row_address(strip, slot)[0] = cutoff_among(where(equal(tops, top), splat(0), tops - top))


# What `compute` reads.

cdef inline vec element_at(Strip* strip, At at, int slot) noexcept nogil:
    return read(strip.starts[slot] + at.step * strip.strides[slot], at.count)


cdef inline vec channel_at(Strip* strip, At at, int slot) noexcept nogil:
    if at.across:
        return strip.constants[slot]
    return read(strip.starts[slot] + at.step * LANES, at.count)


cdef inline vec row_at(Strip* strip, At at, int slot) noexcept nogil:
    return strip.constants[slot]


# What `keep` does with each result.

cdef inline vec without_padding(vec v, At at, double padding) noexcept nogil:
    return v if at.across or at.count == LANES else where(first(at.count), v, splat(padding))


cdef inline void keep_element(Strip* strip, At at, int slot, vec v) noexcept nogil:
    write(strip.starts[slot] + at.step * strip.strides[slot], v, at.count)


cdef inline void keep_result(Strip* strip, At at, int slot, vec v) noexcept nogil:
    cdef real* target = strip.starts[slot] + at.step * strip.strides[slot]
    send(target, v, at.count, at.count == LANES and strip.streams[slot])


cdef inline void keep_total(Strip* strip, At at, int slot, vec v) noexcept nogil:
    if at.odd:
        strip.running[slot].odd += without_padding(v, at, 0)
    else:
        strip.running[slot].even += without_padding(v, at, 0)


cdef inline void keep_maximum(Strip* strip, At at, int slot, vec v) noexcept nogil:
    """A NaN does not change the maximum."""
    v = without_padding(v, at, -INFINITY)
    if at.odd:
        strip.running[slot].odd = larger(v, strip.running[slot].odd)
    else:
        strip.running[slot].even = larger(v, strip.running[slot].even)


cdef inline void keep_cutoff_guess(Strip* strip, At at, int slot, vec v) noexcept nogil:
    keep_maximum(strip, at, slot, v)


cdef inline void keep_channel_sum(Strip* strip, At at, int slot, vec v) noexcept nogil:
    """Along rows, the sums are padded to whole vectors, and the driver compensates them."""
    if at.across:
        keep_total(strip, at, slot, v)
    else:
        v = load(strip.starts[slot] + at.step * LANES) + without_padding(v, at, 0)
        store(strip.starts[slot] + at.step * LANES, v)


cdef inline void fetch_vectors(
    const char* soon, Py_ssize_t line, int vectors, bint across
) noexcept nogil:
    prefetch(soon)
    if vectors == 4:
        prefetch(soon + 2 * line)
    if vectors == 4 and (across or sizeof(vec) == 64):  # or else two vectors share a cache line
        prefetch(soon + line)
        prefetch(soon + 3 * line)


cdef inline void fetch_for_later(
    Strip* strip, int lookaheads, Py_ssize_t step, int vectors, bint across
) noexcept nogil:
    cdef const Tile* tile = strip.tile
    if not lookaheads:
        return
    cdef Py_ssize_t at = strip.slab * tile.lookahead_slab + strip.column * tile.lookahead_item
    at += step * tile.lookahead_line
    fetch_vectors(tile.lookahead[0] + at, tile.lookahead_line, vectors, across)
    if lookaheads > 1:
        fetch_vectors(tile.lookahead[1] + at, tile.lookahead_line, vectors, across)
    if lookaheads > 2:
        fetch_vectors(tile.lookahead[2] + at, tile.lookahead_line, vectors, across)


cdef inline void take_one(Strip* strip, PassForms forms, At at) noexcept nogil:
    cdef vec results[MOST_SLOTS]
    forms.compute(strip, at, results)
    forms.keep(strip, at, results)
    forms.bind(strip, SWAPPING, at.across)


cdef inline void walk_strip(
    Strip* strip, PassForms forms, int lookaheads, Py_ssize_t length, bint across
) noexcept nogil:
    cdef Py_ssize_t steps = length if across else (length + LANES - 1) // LANES, step = 0
    cdef Py_ssize_t whole = (length if strip.rows == LANES else 0) if across else length // LANES
    cdef vec a[MOST_SLOTS]
    cdef vec b[MOST_SLOTS]
    cdef vec c[MOST_SLOTS]
    cdef vec d[MOST_SLOTS]
    strip.is_long = steps >= PLAIN_STEPS
    forms.bind(strip, OPENING, across)
    while step + 4 <= whole:  # four vectors hide each other's latency
        fetch_for_later(strip, lookaheads, step, 4, across)
        forms.compute(strip, At(across, step, LANES, False), a)
        forms.compute(strip, At(across, step + 1, LANES, True), b)
        forms.compute(strip, At(across, step + 2, LANES, False), c)
        forms.compute(strip, At(across, step + 3, LANES, True), d)
        forms.keep(strip, At(across, step, LANES, False), a)
        forms.keep(strip, At(across, step + 1, LANES, True), b)
        forms.keep(strip, At(across, step + 2, LANES, False), c)
        forms.keep(strip, At(across, step + 3, LANES, True), d)
        step += 4
        if step % PLAIN_STEPS == 0:
            forms.bind(strip, SETTLING, across)
    while step < whole:
        fetch_for_later(strip, lookaheads, step, 1, across)
        take_one(strip, forms, At(across, step, LANES, False))
        step += 1
    while across and step < steps:  # the last strip of a slab may have too few rows
        take_one(strip, forms, At(across, step, strip.rows, False))
        step += 1
        if step % PLAIN_STEPS == 0:
            forms.bind(strip, SETTLING, across)
    if step < steps:
        fetch_for_later(strip, lookaheads, step, 1, across)
        take_one(strip, forms, At(across, step, length % LANES, False))
    forms.bind(strip, CLOSING, across)


cdef inline uint64_t bits_of_rows(size_t row, uint64_t lanes) noexcept nogil:
    """Each lane's bit in `unsettled`, for a vector that starts at this row."""
    return lanes << row % 64 | lanes >> (64 - row % 64) % 64


cdef inline void walk_tile(const Tile* tile, PassForms forms, bint across) noexcept nogil:
    cdef Py_ssize_t slabs = tile.slabs, length = tile.length, width = tile.width if across else 1
    cdef Py_ssize_t slab, column
    cdef uint64_t unsettled = tile.unsettled
    cdef int lookaheads = tile.lookaheads
    cdef Strip strip
    strip.tile = tile
    forms.bind(&strip, STARTING, across)
    for slab in range(slabs):
        column = 0
        while column < width:
            strip.slab, strip.column, strip.rows = slab, column, min(LANES, width - column)
            strip.row = slab * width + column
            if not forms.repeats or unsettled & bits_of_rows(strip.row, (1 << strip.rows) - 1):
                walk_strip(&strip, forms, lookaheads, length, across)
            column += LANES


cdef inline void each_element(const Tile* tile, PassForms forms) noexcept nogil:
    """Each direction gets a copy of the loops, with no test left inside them."""
    if tile.across:
        walk_tile(tile, forms, True)
    else:
        walk_tile(tile, forms, False)


# The arithmetic between passes takes a vector of rows at a time.

ctypedef unsigned (*RowForm)(const Tile*, Py_ssize_t row, Py_ssize_t count) noexcept nogil


cdef inline vec get_row(
    const Tile* tile, Py_ssize_t row, Py_ssize_t count, int slot
) noexcept nogil:
    return read(<real*>tile.slots[slot].data + row, count)


cdef inline void set_row(const Tile* tile, Py_ssize_t row, int slot, vec v) noexcept nogil:
    """A row's slot is padded to whole vectors."""
    store(<real*>tile.slots[slot].data + row, v)


cdef inline unsigned moved_lanes(vec old, vec new, Py_ssize_t count) noexcept nogil:
    """A bit for each guess that changed. NaN counts as unchanged, or a pass would never end."""
    cdef mask moved = (below(old, new) | below(new, old)) & first(min(count, LANES))
    return lane_bits(moved)


cdef inline uint64_t each_row(const Tile* tile, RowForm form) noexcept nogil:
    cdef Py_ssize_t rows = tile.slabs * tile.width, row = 0
    cdef uint64_t moved = 0
    while row < rows:
        if tile.unsettled & bits_of_rows(row, (1 << LANES) - 1):
            moved |= bits_of_rows(row, form(tile, row, rows - row))
        row += LANES
    return moved
