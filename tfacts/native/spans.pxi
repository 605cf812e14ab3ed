# The loops of elementwise kernels. Each is inlined into its caller, and the formula into it.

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


cdef inline vec times_upstream(
    const Span* span, Py_ssize_t at, Py_ssize_t count, vec v
) noexcept nogil:
    return v * read(<const real*>span.upstream + at, count) if span.upstream else v


cdef inline void map_form(const Span* given, Form form, int wanted, bint hot) noexcept nogil:
    cdef Span span = given[0]  # a copy, which stores cannot change, stays in registers
    cdef real* out = <real*>span.out
    cdef Py_ssize_t at = 0, count
    cdef vec a, b, c, d
    while hot and at + 4 * LANES <= span.length:  # several vectors in flight hide the latency
        a = form_at(&span, at, LANES, form, wanted)
        b = form_at(&span, at + LANES, LANES, form, wanted)
        c = form_at(&span, at + 2 * LANES, LANES, form, wanted)
        d = form_at(&span, at + 3 * LANES, LANES, form, wanted)
        if span.upstream:
            a *= load(<const real*>span.upstream + at)
            b *= load(<const real*>span.upstream + at + LANES)
            c *= load(<const real*>span.upstream + at + 2 * LANES)
            d *= load(<const real*>span.upstream + at + 3 * LANES)
        store(out + at, a)
        store(out + at + LANES, b)
        store(out + at + 2 * LANES, c)
        store(out + at + 3 * LANES, d)
        at += 4 * LANES
    while at < span.length:
        count = span.length - at
        a = form_at(&span, at, count, form, wanted)
        write(out + at, times_upstream(&span, at, count, a), count)
        at += LANES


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
