# Every module of generated kernels includes this first.

from libc.stdint cimport uint64_t

from tfacts.native.kernel cimport (
    MOST_OPERANDS, MOST_SLOTS, Blocks, Loops, Pass, Program, Slot, Span, Tile
)

cdef extern from *:
    const char* TFACTS_DIGEST

include "tfacts/native/simd/vec.pxi"
include "tfacts/generated/coefficients.pxi"
include "tfacts/native/simd/pairs.pxi"
include "tfacts/native/simd/vecmath.pxi"
include "tfacts/native/driver/spans.pxi"
include "tfacts/native/driver/pass_loops.pxi"
include "tfacts/native/simd/philox.pxi"
include "tfacts/native/driver/blocks.pxi"

digest = TFACTS_DIGEST.decode()
loops = {}  # the address of each kernel's Loops, by its key


cdef void offer(Loops* kernel, const char* key, int signals, int parameters):
    """Lists a kernel in `loops`, where `core.Kernel` finds it."""
    kernel.key = key
    kernel.signals = signals
    kernel.parameters = parameters
    loops[key.decode()] = <size_t>kernel


cdef void offer_without_limits(Loops* twin, Program* program, const Loops* kernel, const char* key):
    """The same passes, but a row whose maximum is infinite gets NaN."""
    program[0] = kernel.program[0]
    program.gives_limits = False
    twin.program = program
    offer(twin, key, 0, 0)
