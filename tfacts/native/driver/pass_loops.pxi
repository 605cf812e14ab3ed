# The loops of a pass. They are inlined into each generated pass, and its arithmetic into them.
# Slot numbers are constants there, so the compiler keeps the arrays below in registers.

cdef enum:
    PLAIN_STEPS = 16  # vectors that are summed without compensation, in two chains
    STRIPS_AHEAD = 4  # how far along a line to prefetch, when the lanes lie across rows

cdef enum Moment:  # in the walk over a strip: one row, or a vector of rows side by side
    OPENING
    SETTLING  # after each PLAIN_STEPS
    CLOSING


cdef struct Running:  # a reduction under way
    vec even
    vec odd
    Pair settled


cdef struct Strip:
    const Tile* tile
    Py_ssize_t slab
    Py_ssize_t column
    int rows
    real* starts[MOST_SLOTS]
    Py_ssize_t strides[MOST_SLOTS]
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


# What `bind` calls, one for each slot.

cdef inline void bind_element(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    if moment == OPENING:
        strip.starts[slot] = <real*>strip.tile.slots[slot].data + strip.column
        strip.starts[slot] += strip.slab * strip.tile.slots[slot].slab
        strip.strides[slot] = strip.tile.slots[slot].line if across else LANES


cdef inline real* row_address(Strip* strip, bint across, int slot) noexcept nogil:
    cdef Py_ssize_t row = strip.slab * strip.tile.width + strip.column if across else strip.slab
    return <real*>strip.tile.slots[slot].data + row


cdef inline real* channel_address(Strip* strip, int slot) noexcept nogil:
    return <real*>strip.tile.slots[slot].data + strip.column


cdef inline void bind_row(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    if moment == OPENING and across:
        strip.constants[slot] = read(row_address(strip, across, slot), strip.rows)
    elif moment == OPENING:
        strip.constants[slot] = k(row_address(strip, across, slot)[0])


cdef inline void bind_channel(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    if moment == OPENING and across:
        strip.constants[slot] = read(channel_address(strip, slot), strip.rows)
    elif moment == OPENING:
        strip.starts[slot] = channel_address(strip, slot)


cdef inline void tend_sum(Running* running, Moment moment) noexcept nogil:
    if moment == OPENING:
        running.settled = pair(k(0), k(0))
    elif moment == SETTLING:
        running.settled = pair_add(running.settled, exactly(running.even + running.odd))
    if moment != CLOSING:
        running.even = running.odd = k(0)


cdef inline vec sum_so_far(Running* running) noexcept nogil:
    return rounded(running.settled) + (running.even + running.odd)


cdef inline void continue_sum(Strip* strip, int slot, real* high) noexcept nogil:
    cdef real* low = high + strip.tile.slots[slot].line
    cdef Pair before = pair(read(high, strip.rows), read(low, strip.rows))
    cdef Pair after = pair_add(before, exactly(sum_so_far(&strip.running[slot])))
    write(high, after.high, strip.rows)
    write(low, where(equal(after.low, after.low), after.low, k(0)), strip.rows)


cdef inline void bind_total(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    tend_sum(&strip.running[slot], moment)
    if moment == CLOSING and not across:
        row_address(strip, across, slot)[0] = lane_sum(sum_so_far(&strip.running[slot]))
    elif moment == CLOSING and strip.tile.continues:
        continue_sum(strip, slot, row_address(strip, across, slot))
    elif moment == CLOSING:
        write(row_address(strip, across, slot), sum_so_far(&strip.running[slot]), strip.rows)


cdef inline void bind_channel_sum(
    Strip* strip, Moment moment, bint across, int slot
) noexcept nogil:
    if across:
        tend_sum(&strip.running[slot], moment)
    if moment == CLOSING and across:
        continue_sum(strip, slot, channel_address(strip, slot))
    elif moment == OPENING and not across:
        strip.starts[slot] = channel_address(strip, slot)


cdef inline vec largest_so_far(Strip* strip, int slot) noexcept nogil:
    return larger(strip.running[slot].even, strip.running[slot].odd)


cdef inline void bind_maximum(Strip* strip, Moment moment, bint across, int slot) noexcept nogil:
    cdef real* target = row_address(strip, across, slot)
    if moment == OPENING:
        strip.running[slot].even = strip.running[slot].odd = k(-INFINITY)
        if across and strip.tile.continues:
            strip.running[slot].even = read(target, strip.rows)
    elif moment == CLOSING and across:
        write(target, largest_so_far(strip, slot), strip.rows)
    elif moment == CLOSING:
        target[0] = lane_max(largest_so_far(strip, slot))


# What `compute` reads.

cdef inline vec element_at(Strip* strip, At at, int slot) noexcept nogil:
    cdef const real* source = strip.starts[slot] + at.step * strip.strides[slot]
    if at.across:  # the processor's own prefetcher does not follow so many lines
        prefetch(source + STRIPS_AHEAD * LANES)
    return read(source, at.count)


cdef inline vec channel_at(Strip* strip, At at, int slot) noexcept nogil:
    if at.across:
        return strip.constants[slot]
    return read(strip.starts[slot] + at.step * LANES, at.count)


cdef inline vec row_at(Strip* strip, At at, int slot) noexcept nogil:
    return strip.constants[slot]


# What `keep` does with each result.

cdef inline vec without_padding(vec v, At at, double padding) noexcept nogil:
    return v if at.across or at.count == LANES else where(first(at.count), v, k(padding))


cdef inline void keep_element(Strip* strip, At at, int slot, vec v) noexcept nogil:
    write(strip.starts[slot] + at.step * strip.strides[slot], v, at.count)


cdef inline void keep_total(Strip* strip, At at, int slot, vec v) noexcept nogil:
    if at.odd:
        strip.running[slot].odd += without_padding(v, at, 0)
    else:
        strip.running[slot].even += without_padding(v, at, 0)


cdef inline void keep_maximum(Strip* strip, At at, int slot, vec v) noexcept nogil:
    """NaN is passed over."""
    v = without_padding(v, at, -INFINITY)
    if at.odd:
        strip.running[slot].odd = larger(v, strip.running[slot].odd)
    else:
        strip.running[slot].even = larger(v, strip.running[slot].even)


cdef inline void keep_channel_sum(Strip* strip, At at, int slot, vec v) noexcept nogil:
    """Along rows, the sums are padded to whole vectors, and the driver compensates them."""
    if at.across:
        keep_total(strip, at, slot, v)
    else:
        v = load(strip.starts[slot] + at.step * LANES) + without_padding(v, at, 0)
        store(strip.starts[slot] + at.step * LANES, v)


cdef struct Fetcher:
    const char* first
    const char* second
    Py_ssize_t first_advance
    Py_ssize_t second_advance


cdef inline void fetch_for_later(Fetcher* fetcher, int vectors) noexcept nogil:
    fetch_lines(fetcher.first, 0, vectors)
    fetch_lines(fetcher.second, 0, vectors)
    fetcher.first += vectors * fetcher.first_advance
    fetcher.second += vectors * fetcher.second_advance


cdef inline void walk_strip(
    Strip* strip, PassForms forms, Fetcher* fetcher, Py_ssize_t length, bint across
) noexcept nogil:
    cdef Py_ssize_t steps = length if across else (length + LANES - 1) // LANES, step = 0
    cdef Py_ssize_t whole = (length if strip.rows == LANES else 0) if across else length // LANES
    cdef vec a[MOST_SLOTS]
    cdef vec b[MOST_SLOTS]
    cdef vec c[MOST_SLOTS]
    cdef vec d[MOST_SLOTS]
    cdef At last
    forms.bind(strip, OPENING, across)
    while step + 4 <= whole:  # four vectors hide each other's latency
        fetch_for_later(fetcher, 4)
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
    while step < steps:
        last = At(across, step, strip.rows if across else min(LANES, length - step * LANES), False)
        fetch_for_later(fetcher, 1)
        forms.compute(strip, last, a)
        forms.keep(strip, last, a)
        step += 1
        if across and step % (PLAIN_STEPS // 2) == 0:
            forms.bind(strip, SETTLING, across)
    forms.bind(strip, CLOSING, across)


cdef inline void walk_tile(const Tile* tile, PassForms forms, bint across) noexcept nogil:
    cdef Py_ssize_t slabs = tile.slabs, length = tile.length, width = tile.width if across else 1
    cdef Py_ssize_t slab, column
    cdef Fetcher fetcher = Fetcher(
        tile.lookahead[0].data, tile.lookahead[1].data,
        tile.lookahead[0].advance, tile.lookahead[1].advance,
    )
    cdef Strip strip
    strip.tile = tile
    for slab in range(slabs):
        column = 0
        while column < width:
            strip.slab, strip.column, strip.rows = slab, column, min(LANES, width - column)
            walk_strip(&strip, forms, &fetcher, length, across)
            column += LANES


cdef inline void each_element(const Tile* tile, PassForms forms) noexcept nogil:
    """Each direction gets a copy of the loops, with no test left inside them."""
    if tile.across:
        walk_tile(tile, forms, True)
    else:
        walk_tile(tile, forms, False)


# The arithmetic between passes takes a vector of rows at a time.

ctypedef bint (*RowForm)(const Tile*, Py_ssize_t row, Py_ssize_t count) noexcept nogil


cdef inline vec get_row(
    const Tile* tile, Py_ssize_t row, Py_ssize_t count, int slot
) noexcept nogil:
    return read(<real*>tile.slots[slot].data + row, count)


cdef inline void set_row(const Tile* tile, Py_ssize_t row, int slot, vec v) noexcept nogil:
    """A row's slot is padded to whole vectors."""
    store(<real*>tile.slots[slot].data + row, v)


cdef inline bint has_moved(vec old, vec new, Py_ssize_t count) noexcept nogil:
    """NaN has not, so that it cannot keep a pass repeating."""
    cdef mask moved = (below(old, new) | below(new, old)) & first(min(count, LANES))
    return lane_max(where(moved, k(1), k(0))) > 0


cdef inline bint each_row(const Tile* tile, RowForm form) noexcept nogil:
    cdef Py_ssize_t rows = tile.slabs * tile.width, row = 0
    cdef bint repeats = False
    while row < rows:
        repeats |= form(tile, row, rows - row)
        row += LANES
    return repeats
