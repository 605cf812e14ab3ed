# The loop of row kernels. It is inlined into its caller, and the generated forms into it.

cdef enum:
    NEAREST_PREFETCH = 512
    FARTHEST_PREFETCH = 4096
    VECTORS_ASIDE = 260  # for the terms of a few rows, in the first-level cache


cdef inline void walk_rows(
    const Rows* given, RowForms* forms, bint one_row, bint streams, bint backward
) noexcept nogil:
    cdef Rows rows = given[0]
    cdef Walk walk
    cdef vec aside[VECTORS_ASIDE]
    cdef Py_ssize_t row = 0, start = 0, in_slab = 0, group = 1
    cdef Py_ssize_t fitting = VECTORS_ASIDE // (rows.length // LANES + 1) if one_row else 0
    if fitting and not (streams or forms.sparse):
        group = min(LANES, (fitting + 1) // 2)
    walk.one_row, walk.streams, walk.backward = one_row, streams, backward
    walk.from_value = backward and rows.from_value
    walk.length = rows.length
    walk.steps = rows.length // LANES if one_row else rows.length
    walk.stride = LANES if one_row else rows.stride
    walk.ahead = max(group * rows.length, NEAREST_PREFETCH) if one_row else LANES
    walk.near = walk.ahead if walk.ahead <= FARTHEST_PREFETCH else NEAREST_PREFETCH
    walk.rest = rows.length % LANES if one_row else 0
    while row < rows.count:
        walk.x = <const real*>rows.x + start
        walk.upstream = <const real*>rows.upstream + start if backward else walk.x
        walk.out = <real*>rows.out + start
        walk.kept = <real*>aside if fitting else walk.out
        walk.soon = walk.kept if streams else walk.out + walk.near
        if streams:  # the line that two rows share cannot pass the cache
            prefetch(walk.out + 2 * rows.length)
        if forms.sparse:
            project(&walk, forms)
        else:
            normalise(&walk, forms, min(group, rows.count - row) if one_row else 1)
        row += group if one_row else LANES
        start += group * rows.length if one_row else LANES
        in_slab += LANES
        if not one_row and in_slab == rows.stride:
            start, in_slab = row * rows.length, 0


cdef inline void walk_either_way(
    const Rows* rows, RowForms* forms, bint one_row, bint streams
) noexcept nogil:
    if rows.upstream:
        walk_rows(rows, forms, one_row, streams, True)
    else:
        walk_rows(rows, forms, one_row, streams, False)


cdef inline void map_rows(const Rows* rows, RowForms forms) noexcept nogil:
    """Each case gets a copy of the passes, with no test left inside them."""
    if rows.stride != 1:
        walk_either_way(rows, &forms, False, False)
    elif rows.streams and SHORTEST_ALIGNED < rows.length < VECTORS_ASIDE * LANES:
        walk_either_way(rows, &forms, True, True)
    else:
        walk_either_way(rows, &forms, True, False)
