# The loop of an elementwise kernel. The compiler inlines it, with the formula, into each kernel.

cdef enum:
    SHORTEST_ALIGNED = 500  # in a shorter span, aligning the stores costs more than it saves

cdef struct Forms:  # either `form` or `partials` is set
    vec (*form)(vec x, const vec* operands) noexcept nogil
    vec (*partials)(vec x, const vec* operands, vec* partials) noexcept nogil
    int signals
    int operands

cdef struct Place:
    Py_ssize_t at
    int vectors  # 1, 2 or 4. Several hide each other's latency
    Py_ssize_t count  # of elements in each; only a lone vector may be short
    bint streams  # results go past the cache, which needs whole and aligned vectors

cdef struct Four:  # vectors; where fewer are stored, the compiler drops the others
    vec a
    vec b
    vec c
    vec d


cdef inline Py_ssize_t start(Place place, int vector) noexcept nogil:
    return place.at + vector % place.vectors * LANES


cdef inline Four fetch(const void* array, Place place) noexcept nogil:
    return Four(
        read(<const real*>array + start(place, 0), place.count),
        read(<const real*>array + start(place, 1), place.count),
        read(<const real*>array + start(place, 2), place.count),
        read(<const real*>array + start(place, 3), place.count),
    )


cdef inline void put_one(void* array, Place place, int vector, vec v, bint streams) noexcept nogil:
    if vector < place.vectors:
        send(<real*>array + start(place, vector), v, place.count, streams)


cdef inline void put_each(void* array, Place place, Four v, bint streams) noexcept nogil:
    put_one(array, place, 0, v.a, streams)
    put_one(array, place, 1, v.b, streams)
    put_one(array, place, 2, v.c, streams)
    put_one(array, place, 3, v.d, streams)


cdef inline void put(void* array, Place place, Four v, bint streams) noexcept nogil:
    if streams:  # tested once, so that the compiler can interleave the four vectors
        put_each(array, place, v, True)
    else:
        put_each(array, place, v, False)


cdef inline Four times(Four u, Four v) noexcept nogil:
    return Four(u.a * v.a, u.b * v.b, u.c * v.c, u.d * v.d)


cdef inline Four plus(Four u, Four v) noexcept nogil:
    return Four(u.a + v.a, u.b + v.b, u.c + v.c, u.d + v.d)


cdef inline void add_to(void* sums, Place place, Four terms) noexcept nogil:
    put(sums, place, plus(fetch(sums, place), terms), False)


cdef inline vec form_at(
    const Span* span, Forms forms, Place place, int vector, vec x, vec* partials
) noexcept nogil:
    cdef vec operands[MOST_OPERANDS]
    cdef Py_ssize_t at = start(place, vector)
    cdef int j
    for j in range(forms.operands):
        operands[j] = read(<const real*>span.operands[j] + (at & span.moves[j]), place.count)
    return forms.partials(x, operands, partials) if forms.partials else forms.form(x, operands)


cdef inline void run_at(const Span* span, Forms forms, Place place) noexcept nogil:
    cdef vec partials[4][MOST_OPERANDS]
    cdef Four x = fetch(span.x, place), result, weight, gradient
    cdef int j
    if span.shift:
        if span.scale:
            x = times(x, fetch(span.scale, place))
        x = plus(x, fetch(span.shift, place))
    result.a = form_at(span, forms, place, 0, x.a, partials[0])
    result.b = form_at(span, forms, place, 1, x.b, partials[1])
    result.c = form_at(span, forms, place, 2, x.c, partials[2])
    result.d = form_at(span, forms, place, 3, x.d, partials[3])
    if forms.partials or span.upstream:
        weight = fetch(span.upstream, place)
        if span.factor:
            weight = times(weight, fetch(span.factor, place))
        result = times(result, weight)
        if span.addend:
            result = plus(result, fetch(span.addend, place))
        if span.sums:
            add_to(span.sums, place, result)
        for j in range(forms.operands if forms.partials else 0):
            gradient = Four(partials[0][j], partials[1][j], partials[2][j], partials[3][j])
            if j < forms.signals:
                put(span.gradients[j], place, times(gradient, weight), place.streams)
            else:
                add_to(span.gradients[j], place, times(gradient, weight))
    put(span.out, place, result, place.streams)


cdef inline void fetch_lines(const void* array, Py_ssize_t at, int vectors) noexcept nogil:
    cdef const char* soon = <const char*>(<const real*>array + at)
    prefetch(soon)
    if vectors * sizeof(vec) > 64:
        prefetch(soon + 64)
    if vectors * sizeof(vec) > 128:
        prefetch(soon + 128)
        prefetch(soon + 192)


cdef inline void fetch_ahead(
    const Span* span, Forms forms, Py_ssize_t at, int vectors
) noexcept nogil:
    """Prefetch the inputs. Behind a long formula, the processor would load them too late."""
    fetch_lines(span.x, at + span.ahead, vectors)
    if forms.signals:
        fetch_lines(span.operands[0], at + span.ahead, vectors)
    if span.upstream:
        fetch_lines(span.upstream, at + span.ahead, vectors)
        if span.factor:
            fetch_lines(span.factor, at + span.ahead, vectors)
        if span.addend:
            fetch_lines(span.addend, at + span.ahead, vectors)


cdef inline void map_span(const Span* given, Forms forms, int vectors) noexcept nogil:
    cdef Span span = given[0]  # a local copy cannot be aliased, so it stays in registers
    cdef Py_ssize_t at = 0
    cdef Py_ssize_t count = (-<size_t>span.out % 64) // sizeof(real)  # to the next cache line
    cdef Py_ssize_t head = count if span.length > SHORTEST_ALIGNED else 0
    cdef bint streams = span.streams and head == count
    if forms.partials and forms.signals:
        streams = streams and (<size_t>span.gradients[0] - <size_t>span.out) % 64 == 0
    while at < span.length:
        if vectors > 1 and at == head:
            while at + vectors * LANES <= span.length:
                fetch_ahead(&span, forms, at, vectors)
                run_at(&span, forms, Place(at, vectors, LANES, streams))
                at += vectors * LANES
            if at == span.length:
                break
        count = min(LANES, (head if at < head else span.length) - at)
        fetch_ahead(&span, forms, at, 1)
        if streams and count < LANES:  # part of a line cannot be written past the cache
            fetch_lines(span.out, at + span.ahead, 1)
            if forms.partials and forms.signals:
                fetch_lines(span.gradients[0], at + span.ahead, 1)
        run_at(&span, forms, Place(at, 1, count, streams and at >= head and count == LANES))
        at += count
