# The interface between the drivers and a module of kernels, for any instruction set and precision.

from libc.stdint cimport uint64_t

cdef enum:
    MOST_OPERANDS = 16  # besides x
    ORDERS = 4
    PARTIALS = 4  # the index of the loop that gives the first derivative in every operand

cdef enum Dtype:
    FLOAT32
    FLOAT64
    FLOAT16
    BFLOAT16


cdef struct Span:  # a run of adjacent elements
    Py_ssize_t length
    const void* x
    void* out
    Py_ssize_t ahead  # how many elements ahead to prefetch
    bint streams  # the results are too large to stay in cache, so they are written past it
    const void* operands[MOST_OPERANDS]  # a gate's signal, or the parameters
    Py_ssize_t moves[MOST_OPERANDS]  # ANDed with the index: -1 for an array, 0 for a constant
    void* gradients[MOST_OPERANDS]  # a signal's is written, a parameter's is added to
    # out is f(x * scale + shift) * upstream * factor + addend, and is added to `sums`. Each may be
    # NULL. The scale counts only with a shift, and the last three only with upstream.
    const void* scale
    const void* shift
    const void* upstream
    const void* factor
    const void* addend
    void* sums


# A formula with sums along a row, or with several inputs or outputs, runs as passes over tiles.
# Whatever a pass reads or writes has a slot. They are numbered in this order: the operands, their
# gradients, the outputs, their upstream gradients, and intermediate results.

cdef enum:
    MOST_SLOTS = 64  # so that a set of slots is the bits of a uint64_t
    MOST_PASSES = 8
    MOST_LOOKAHEADS = 3

cdef enum Goal:
    VALUE
    VJP
    VJP_AFTER_VALUE  # the value's statistics are still in their slots
    VJP_FROM_VALUE  # x's slot holds the value instead
    GOALS


cdef struct Slot:
    # An element's slot holds [slabs][length][width] values, with the strides below. A row's holds
    # [slabs][width]. A channel's holds [width] across rows and [length] along them.
    void* data
    Py_ssize_t line
    Py_ssize_t slab


cdef struct Tile:  # the part of a call that one pass covers at a time; see driver/tiling.pxi
    Py_ssize_t slabs
    Py_ssize_t length  # of the part of each row that lies in this tile
    Py_ssize_t width  # rows that lie side by side in a slab
    # Each lane of a vector takes a row. Otherwise the width is 1, and vectors lie along the row.
    bint across
    # Across rows, a reduction adds to what its slot holds. The rounding errors are kept `line`
    # values further on. A channel's gradient is always summed so.
    bint continues
    double row_length
    # Bit j is for the jth row, modulo 64. A pass leaves out those whose bit is clear.
    uint64_t unsettled
    uint64_t streamed  # the results that are too large to stay in cache
    # Memory to prefetch for a later tile. It is laid out like an element's slot, in bytes.
    int lookaheads
    const char* lookahead[MOST_LOOKAHEADS]
    Py_ssize_t lookahead_item
    Py_ssize_t lookahead_line
    Py_ssize_t lookahead_slab
    Slot slots[MOST_SLOTS]


cdef struct Pass:
    # The arithmetic for each row. It returns, as in `unsettled`, the rows whose guess changed.
    # For those, the pass before must run again.
    uint64_t (*per_row)(const Tile*) noexcept nogil
    void (*per_element)(const Tile*) noexcept nogil  # either may be NULL
    uint64_t reads  # the slots that `per_element` uses
    uint64_t writes
    bint is_slowest  # of its goal's passes. It prefetches, since its arithmetic hides the wait


cdef struct Program:  # a formula that runs as passes
    int operands
    int outputs
    int slots
    uint64_t elements  # the slots of each role; the rest hold a value for each row
    uint64_t channels
    uint64_t maxima  # the reductions that are not sums
    uint64_t positions  # the operand that is each element's index in its row
    uint64_t noises  # the operands that may be drawn from a seed
    uint64_t labels  # those that must be positions
    uint64_t differentiable
    bint gives_limits  # otherwise a row whose maximum is infinite gets NaN
    int counts[4]  # of passes, for each goal; 0 if it cannot be reached
    Pass passes[4][MOST_PASSES]


ctypedef void (*SpanLoop)(const Span*) noexcept nogil
ctypedef void (*Convert)(const void* source, void* target, Py_ssize_t length) noexcept nogil


cdef struct Loops:  # one formula's kernel
    const char* key
    int signals
    int parameters
    SpanLoop spans[ORDERS + 1]
    const Program* program  # in place of the loops above


cdef struct Blocks:  # what the drivers do to blocks of elements
    int lanes
    # Transposes `lanes` runs of `length` elements, at least `lanes`, into as many vectors; or back.
    void (*interleave)(
        const void* source, void* target, Py_ssize_t length, bint back
    ) noexcept nogil
    Convert widen[2]  # from float16 and bfloat16
    Convert narrow[2]
    Convert widen_bool
    # Part of a seed's stream. `spare` is the number of bits that x's fraction lacks of float32's.
    void (*draw_uniform)(
        const uint64_t* seed, Py_ssize_t first, Py_ssize_t count, void* target, int spare
    ) noexcept nogil
    void (*infinite_to_nan)(void* values, Py_ssize_t length) noexcept nogil
    # Adds `recent` to the compensated sums and clears it.
    void (*absorb)(void* high, void* low, void* recent, Py_ssize_t length) noexcept nogil
    void (*add)(const void* a, const void* b, void* out, Py_ssize_t length) noexcept nogil
