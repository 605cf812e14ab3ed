# The kernels that are loaded. The list only grows, so threads can read it without a lock.

cdef struct Entry:
    const Loops* loops[2]  # float32, float64
    const Blocks* blocks[2]
    Entry* next

cdef int64_t newest_entry = 0
cdef int64_t calls = 0


cdef const Entry* find_entry(const char* key) noexcept nogil:
    cdef const Entry* entry = <Entry*>atomic_read(&newest_entry)
    while entry and strcmp(entry.loops[0].key, key):
        entry = entry.next
    return entry


cdef bint is_elementwise(const Entry* entry) noexcept nogil:
    """Neither a row function nor a gate."""
    return entry.loops[0].spans[0] != NULL and entry.loops[0].signals == 0


cdef class Kernel:
    """One formula's loops, from the float32 and float64 builds of a kernel module."""

    cdef Entry* entry

    def __cinit__(self, str key, narrow, wide):
        cdef Entry* entry = <Entry*>calloc(1, sizeof(Entry))
        if not entry:
            raise MemoryError()
        for precision, module in enumerate((narrow, wide)):
            entry.loops[precision] = <Loops*><size_t>module.loops[key]
            entry.blocks[precision] = <Blocks*><size_t>module.blocks
        entry.next = <Entry*>atomic_read(&newest_entry)
        self.entry = entry
        atomic_write(&newest_entry, <int64_t>entry)

    @property
    def is_elementwise(self):
        return is_elementwise(self.entry)

    @property
    def works_from_value(self):
        """Whether its gradient has a derived and proved form that takes the value, not x."""
        return works_from_value(self.entry.loops[0])


def native_calls():
    return atomic_read(&calls)
