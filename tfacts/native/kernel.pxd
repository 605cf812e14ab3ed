# What a compiled kernel module offers, whatever its instruction set and precision.

cdef enum:
    MOST_OPERANDS = 8  # besides x
    ORDERS = 4
    PARTIALS = 4  # the loop after the orders: the first derivative in every operand

cdef enum Dtype:
    FLOAT32
    FLOAT64
    FLOAT16
    BFLOAT16


cdef struct Span:  # a run of adjacent elements
    Py_ssize_t length
    const void* x
    void* out
    Py_ssize_t ahead  # how far on lie the elements to prefetch
    bint streams  # the results are too large to stay in cache, so they are written past it
    const void* operands[MOST_OPERANDS]  # a gate's signal, or the parameters
    Py_ssize_t moves[MOST_OPERANDS]  # -1 if the operand runs beside x, 0 if it is one vector
    void* gradients[MOST_OPERANDS]  # a signal's is written, a parameter's is added to
    # out is f(x * scale + shift) * upstream * factor + addend, and is added to `sums`. Each may be
    # NULL. The scale counts only with a shift, and the last three only with upstream.
    const void* scale
    const void* shift
    const void* upstream
    const void* factor
    const void* addend
    void* sums


cdef struct Rows:
    const void* x
    const void* upstream  # NULL for the value
    void* out  # may be x, never upstream
    Py_ssize_t count
    Py_ssize_t length
    # Between a row's elements. Unless it is 1, slabs of so many rows lie side by side, in whole
    # vectors.
    Py_ssize_t stride
    bint from_value  # `x` holds the function's value, not its input
    bint streams  # as in Span


cdef struct Bands:  # of an image. Each holds windows of `rows` by `columns` pixels, side by side
    Py_ssize_t count
    Py_ssize_t rows
    Py_ssize_t columns
    Py_ssize_t width
    Py_ssize_t channels
    void* whole  # for each pixel, a value or its gradient
    const void* x
    void* pooled  # for each window, the largest value or its gradient
    void* winners  # the x that gave it; NULL with the next
    void* places  # where in the window that was


ctypedef void (*SpanLoop)(const Span*) noexcept nogil
ctypedef void (*RowLoop)(const Rows*) noexcept nogil
ctypedef void (*Convert)(const void* source, void* target, Py_ssize_t length) noexcept nogil


cdef struct Loops:
    const char* key
    int signals
    int parameters
    SpanLoop spans[ORDERS + 1]
    RowLoop rows


cdef struct Blocks:  # what the drivers do to blocks of elements
    int lanes
    # Transposes `lanes` runs of `length` elements, at least `lanes`, into as many vectors; or back.
    void (*turn)(const void* source, void* target, Py_ssize_t length, bint back) noexcept nogil
    Convert widen[2]  # from float16 and bfloat16
    Convert narrow[2]
    # Adds `recent` to the compensated sums and clears it.
    void (*absorb)(void* high, void* low, void* recent, Py_ssize_t length) noexcept nogil
    void (*add)(const void* a, const void* b, void* out, Py_ssize_t length) noexcept nogil
    void (*pool)(const Bands*) noexcept nogil
    void (*unpool)(const Bands*) noexcept nogil
