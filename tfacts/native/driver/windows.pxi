# Max-pooling over windows that tile an image, and the way back for its gradient.
# A place is a window's pixel, counted flat. It is NaN for a window that holds NaN, and so is that
# window's winner: the whole window then gets a gradient of NaN.

ctypedef void (*Visit)(
    Bands b, Py_ssize_t corner, Py_ssize_t window, Py_ssize_t count
) noexcept nogil


cdef inline Py_ssize_t pixel_at(Bands b, Py_ssize_t row, Py_ssize_t column) noexcept nogil:
    return (row * b.width + column) * b.channels


cdef inline void pick_largest(
    Bands b, Py_ssize_t corner, Py_ssize_t window, Py_ssize_t count
) noexcept nogil:
    """Like TensorFlow's, it passes over NaN and prefers the first of equals."""
    cdef vec top = finite(splat(-INFINITY)), place = splat(0), poison = splat(0), value
    cdef vec winner = read(<const real*>b.x + corner, count)
    cdef Py_ssize_t i, j, at
    for i in range(b.rows):
        for j in range(b.columns):
            at = corner + pixel_at(b, i, j)
            value = read(<const real*>b.whole + at, count)
            winner = where(below(top, value), read(<const real*>b.x + at, count), winner)
            place = where(below(top, value), splat(i * b.columns + j), place)
            poison = or_nan(poison, value)
            top = larger(value, top)
    write(<real*>b.pooled + window, top, count)
    if b.places:
        write(<real*>b.winners + window, or_nan(winner, poison), count)
        write(<real*>b.places + window, or_nan(place, poison), count)


cdef inline void hand_back(
    Bands b, Py_ssize_t corner, Py_ssize_t window, Py_ssize_t count
) noexcept nogil:
    cdef vec gradient = read(<const real*>b.pooled + window, count)
    cdef vec place = read(<const real*>b.places + window, count), share
    cdef Py_ssize_t i, j
    for i in range(b.rows):
        for j in range(b.columns):
            share = where(equal(place, splat(i * b.columns + j)), gradient, or_nan(splat(0), place))
            write(<real*>b.whole + corner + pixel_at(b, i, j), share, count)


cdef inline void each_window(Bands b, Visit visit) noexcept nogil:
    cdef Py_ssize_t band, column, corner, at, window = 0
    for band in range(b.count):
        for column in range(b.width // b.columns):
            corner, at = pixel_at(b, band * b.rows, column * b.columns), 0
            while at + LANES <= b.channels:
                visit(b, corner + at, window + at, LANES)
                at += LANES
            if at < b.channels:
                visit(b, corner + at, window + at, b.channels - at)
            window += b.channels


cdef inline void visit_windows(Bands b, Visit visit) noexcept nogil:
    if b.rows == b.columns == 2:  # the usual size gets unrolled
        b.rows = b.columns = 2
        each_window(b, visit)
    else:
        each_window(b, visit)


cdef void pool(const Bands* bands) noexcept nogil:
    if bands.places:  # compiled twice, so that inference does not search for them
        visit_windows(bands[0], pick_largest)
    else:
        visit_windows(bands[0], pick_largest)


cdef void unpool(const Bands* bands) noexcept nogil:
    visit_windows(bands[0], hand_back)
