# The loops of elementwise kernels. Each is inlined into its caller, and the formula into it.

cdef enum:
    SHORTEST_ALIGNED = 500  # in a shorter span, aligning the stores costs more than it saves

ctypedef vec (*Form)(vec x, const vec* operands) noexcept nogil
ctypedef vec (*Partials)(vec x, const vec* operands, vec* partials) noexcept nogil


cdef inline void read_operands(
    const Span* span, Py_ssize_t at, Py_ssize_t count, int wanted, vec* operands
) noexcept nogil:
    cdef int j
    for j in range(wanted):
        operands[j] = read(<const real*>span.operands[j] + (at & span.moves[j]), count)


cdef inline vec form_at(
    const Span* span, Py_ssize_t at, Py_ssize_t count, Form form, int wanted
) noexcept nogil:
    cdef vec operands[MOST_OPERANDS]
    read_operands(span, at, count, wanted, operands)
    return form(read(<const real*>span.x + at, count), operands)


cdef inline Py_ssize_t map_whole_vectors(
    const Span* span, Py_ssize_t at, Form form, int wanted
) noexcept nogil:
    """Four at a time, which hides their latency. Returns where it stopped."""
    cdef const real* upstream = <const real*>span.upstream
    cdef real* out = <real*>span.out
    cdef vec a, b, c, d
    while at + 4 * LANES <= span.length:
        a = form_at(span, at, LANES, form, wanted)
        b = form_at(span, at + LANES, LANES, form, wanted)
        c = form_at(span, at + 2 * LANES, LANES, form, wanted)
        d = form_at(span, at + 3 * LANES, LANES, form, wanted)
        if upstream:
            a *= load(upstream + at)
            b *= load(upstream + at + LANES)
            c *= load(upstream + at + 2 * LANES)
            d *= load(upstream + at + 3 * LANES)
        if span.streams:
            stream(out + at, a)
            stream(out + at + LANES, b)
            stream(out + at + 2 * LANES, c)
            stream(out + at + 3 * LANES, d)
        else:
            store(out + at, a)
            store(out + at + LANES, b)
            store(out + at + 2 * LANES, c)
            store(out + at + 3 * LANES, d)
        at += 4 * LANES
    return at


cdef inline void map_form(const Span* given, Form form, int wanted, bint hot) noexcept nogil:
    cdef Span span = given[0]  # a copy, which stores cannot change, stays in registers
    cdef real* out = <real*>span.out
    cdef Py_ssize_t at = 0
    cdef Py_ssize_t count = (-<size_t>out % 64) // sizeof(real)  # to the start of a cache line
    cdef Py_ssize_t head = count if span.length > SHORTEST_ALIGNED else 0
    cdef vec result
    span.streams = span.streams and head == count
    while at < span.length:
        if hot and at == head:
            at = map_whole_vectors(&span, at, form, wanted)
            if at == span.length:
                break
        count = min(LANES, (head if at < head else span.length) - at)
        result = form_at(&span, at, count, form, wanted)
        if span.upstream:
            result *= read(<const real*>span.upstream + at, count)
        write(out + at, result, count)
        at += count


cdef inline void map_partials(
    const Span* given, Partials form, int signals, int parameters
) noexcept nogil:
    cdef Span span = given[0]
    cdef vec operands[MOST_OPERANDS]
    cdef vec partials[MOST_OPERANDS]
    cdef vec upstream, slope
    cdef real* gradient
    cdef Py_ssize_t at = 0, count
    cdef int j
    while at < span.length:
        count = span.length - at
        read_operands(&span, at, count, signals + parameters, operands)
        upstream = read(<const real*>span.upstream + at, count)
        slope = form(read(<const real*>span.x + at, count), operands, partials)
        write(<real*>span.out + at, upstream * slope, count)
        for j in range(signals + parameters):
            gradient = <real*>span.gradients[j] + at
            if j < signals:
                write(gradient, upstream * partials[j], count)
            else:
                write(gradient, fma(upstream, partials[j], read(gradient, count)), count)
        at += LANES
