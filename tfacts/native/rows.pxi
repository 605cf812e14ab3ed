# The loop of row kernels. It is inlined into its caller, and the generated forms into it.

cdef enum:
    NEAREST_PREFETCH = 512
    FARTHEST_PREFETCH = 4096
    VECTORS_ASIDE = 256  # a row's terms stay in the first-level cache, if they fit in these


cdef inline void walk_rows(
    const Rows* given, RowForms* forms, bint one_row, bint backward
) noexcept nogil:
    cdef Rows rows = given[0]
    cdef Walk walk
    cdef Py_ssize_t row = 0, start
    cdef vec aside[VECTORS_ASIDE]
    cdef bint keeps_aside = one_row and SHORTEST_ALIGNED < rows.length <= VECTORS_ASIDE * LANES
    walk.streams = keeps_aside and rows.streams
    walk.one_row, walk.backward = one_row, backward
    walk.from_value = backward and rows.from_value
    walk.steps = rows.length // LANES if one_row else rows.length
    walk.stride = LANES if one_row else rows.stride
    walk.ahead = max(rows.length, NEAREST_PREFETCH) if one_row else LANES
    walk.near = walk.ahead if walk.ahead <= FARTHEST_PREFETCH else NEAREST_PREFETCH
    walk.rest = rows.length % LANES if one_row else 0
    while row < rows.count:
        start = row * rows.length if one_row else row
        walk.x = <const real*>rows.x + start
        walk.upstream = <const real*>rows.upstream + start if backward else NULL
        walk.out = <real*>rows.out + start
        walk.kept = <real*>aside if keeps_aside else walk.out
        walk.soon = walk.kept if walk.streams else walk.out + walk.near
        if walk.streams:  # the line that two rows share cannot pass the cache
            prefetch(walk.out + 2 * rows.length)
        if forms.sparse:
            project(&walk, forms)
        else:
            normalise(&walk, forms)
        row += 1 if one_row else LANES


cdef inline void map_rows(const Rows* rows, RowForms forms) noexcept nogil:
    """Each case gets a copy of the passes, with no test left inside them."""
    if rows.stride == 1 and rows.upstream:
        walk_rows(rows, &forms, True, True)
    elif rows.stride == 1:
        walk_rows(rows, &forms, True, False)
    elif rows.upstream:
        walk_rows(rows, &forms, False, True)
    else:
        walk_rows(rows, &forms, False, False)
