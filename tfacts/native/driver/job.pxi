# A Job is one call of an activation's kernel. The NumPy and TensorFlow bindings both fill one in.

cdef enum:
    MOST_RANK = 64
    MOST_COLUMNS = MOST_OPERANDS + 3  # the parameters, a shift, a scale and the sums

cdef struct Shape:
    int rank
    const int64_t* dims

cdef struct Column:  # a parameter, which broadcasts to x; float32 unless x is float64
    const char* data  # NULL for the sums, which are a gradient alone
    Shape shape
    char* gradient  # NULL if it is not wanted

cdef struct Job:
    const Entry* entry
    Dtype dtype
    int order  # or PARTIALS
    Shape shape  # of x
    const char* x
    const char* signal  # NULL if a gate's x holds both halves
    const char* upstream
    const char* factor  # of upstream; may be NULL
    const char* addend  # to the gradient; may be NULL
    char* out
    char* signal_gradient
    int axis  # that rows lie along, or that a gate is split along
    bint from_value  # x is a row function's value
    int affine  # 1: a shift of x follows the parameters in `columns`. 2: so does a scale
    bint summed  # the last column takes the sum of the result
    int column_count
    Column columns[MOST_COLUMNS]
    Linger linger


cdef inline int item_size(Dtype dtype) noexcept nogil:
    return 8 if dtype == FLOAT64 else 4 if dtype == FLOAT32 else 2


cdef inline int real_size(Dtype dtype) noexcept nogil:
    return 8 if dtype == FLOAT64 else 4


cdef inline const Loops* loops_of(const Job* job) noexcept nogil:
    return job.entry.loops[job.dtype == FLOAT64]


cdef inline const Blocks* blocks_of(const Job* job) noexcept nogil:
    return job.entry.blocks[job.dtype == FLOAT64]


cdef inline Py_ssize_t ceil_div(Py_ssize_t a, Py_ssize_t b) noexcept nogil:
    return (a + b - 1) // b


cdef Py_ssize_t extent(Shape shape, int first, int stop) noexcept nogil:
    cdef Py_ssize_t product = 1
    cdef int axis
    for axis in range(first, stop):
        product *= shape.dims[axis]
    return product


cdef inline Py_ssize_t size_of(Shape shape) noexcept nogil:
    return extent(shape, 0, shape.rank)


cdef bint is_possible(Shape shape) noexcept nogil:
    """TensorFlow aborts on a negative dimension, or on a product that overflows."""
    cdef double product = 1
    cdef int axis
    for axis in range(shape.rank):
        if shape.dims[axis] < 0:
            return False
        product *= max(shape.dims[axis], 1)
    return product < 1e17


cdef bint same_shape(Shape a, Shape b) noexcept nogil:
    cdef int axis
    for axis in range(a.rank if a.rank == b.rank else 0):
        if a.dims[axis] != b.dims[axis]:
            return False
    return a.rank == b.rank


cdef inline int64_t dim_beside(Shape small, Shape large, int axis) noexcept nogil:
    """The dimension of `small` that broadcasting lines up with an axis of `large`."""
    axis -= large.rank - small.rank
    return small.dims[axis] if axis >= 0 else 1


cdef bint broadcasts(Shape small, Shape large) noexcept nogil:
    cdef int axis
    for axis in range(large.rank if small.rank <= large.rank else 0):
        if dim_beside(small, large, axis) not in (1, large.dims[axis]):
            return False
    return small.rank <= large.rank


cdef inline bint is_split(const Job* job, bint has_signal) noexcept nogil:
    return loops_of(job).signals and not has_signal


cdef const char* check_job(Job* job, bint has_signal) noexcept nogil:
    """What is wrong with the job, or NULL. A negative axis is resolved."""
    cdef const Loops* loops = loops_of(job)
    cdef int rank = job.shape.rank, j
    cdef bint is_row = is_row_activation(loops)
    if loops.program != NULL and not is_row:
        return "the kernel runs only as an operation"
    if job.order < 0 or job.order > (1 if is_row else PARTIALS):
        return "the kernel has no derivative of this order"
    if not is_row and not loops.spans[job.order]:
        return "the kernel has no operand but x to differentiate in"
    if job.column_count != loops.parameters + job.affine + job.summed:
        return "the kernel takes another number of parameters"
    if has_signal and not loops.signals:
        return "the kernel takes one input"
    if (job.affine or job.summed) and (not is_elementwise(job.entry) or item_size(job.dtype) == 2):
        return "this kernel and dtype take no shift, and give no sums"
    for j in range(job.column_count):
        if not broadcasts(job.columns[j].shape, job.shape):
            return "a parameter does not broadcast to the shape of the input"
    if is_row or is_split(job, has_signal):
        job.axis += rank if job.axis < 0 else 0
        if not 0 <= job.axis < rank:
            return "the axis is out of range for the input"
        if not is_row and job.shape.dims[job.axis] % 2:
            return "the axis that a gate splits must have an even length"
    return NULL


cdef Shape value_shape(const Job* job, bint has_signal, int64_t* dims) noexcept nogil:
    """The shape of x, or of half of it. It points into `dims`."""
    cdef int axis
    for axis in range(job.shape.rank):
        dims[axis] = job.shape.dims[axis]
    if is_split(job, has_signal):
        dims[job.axis] //= 2
    return Shape(job.shape.rank, dims)


cdef inline Py_ssize_t work_of(const Job* job) noexcept nogil:
    return size_of(job.shape) * real_size(job.dtype)


cdef bint run_job(const Job* job) noexcept nogil:
    """False if memory ran out."""
    cdef unsigned mode = float_mode()
    cdef int j
    cdef bint done
    if is_row_activation(loops_of(job)):
        return run_row_activation(job)
    atomic_add(&calls, 1)
    if size_of(job.shape) == 0:
        for j in range(job.column_count):
            if job.columns[j].gradient:
                memset(
                    job.columns[j].gradient, 0, size_of(job.columns[j].shape) * real_size(job.dtype)
                )
        return True
    set_float_mode(KERNEL_FLOAT_MODE)
    done = run_elementwise(job)
    set_float_mode(mode)
    return done
