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


cdef inline void partials_at(
    const Span* span, Py_ssize_t at, Py_ssize_t count, Partials form, int wanted, vec* results
) noexcept nogil:
    """The gradient in each operand, and after them that in x."""
    cdef vec operands[MOST_OPERANDS]
    cdef vec upstream = read(<const real*>span.upstream + at, count)
    cdef int j
    read_operands(span, at, count, wanted, operands)
    results[wanted] = form(read(<const real*>span.x + at, count), operands, results)
    for j in range(wanted + 1):
        results[j] *= upstream


cdef inline void write_partials(
    const Span* span, Py_ssize_t at, Py_ssize_t count, int signals, int wanted, const vec* results
) noexcept nogil:
    cdef real* gradient
    cdef int j
    write(<real*>span.out + at, results[wanted], count)
    for j in range(wanted):
        gradient = <real*>span.gradients[j] + at
        write(gradient, results[j] if j < signals else results[j] + read(gradient, count), count)


cdef inline void map_partials(
    const Span* given, Partials form, int signals, int parameters
) noexcept nogil:
    cdef Span span = given[0]
    cdef vec a[MOST_OPERANDS + 1]
    cdef vec b[MOST_OPERANDS + 1]
    cdef Py_ssize_t at = 0
    cdef int wanted = signals + parameters
    while at + 2 * LANES <= span.length:
        partials_at(&span, at, LANES, form, wanted, a)
        partials_at(&span, at + LANES, LANES, form, wanted, b)
        write_partials(&span, at, LANES, signals, wanted, a)
        write_partials(&span, at + LANES, LANES, signals, wanted, b)
        at += 2 * LANES
    while at < span.length:
        partials_at(&span, at, span.length - at, form, wanted, a)
        write_partials(&span, at, span.length - at, signals, wanted, a)
        at += LANES
