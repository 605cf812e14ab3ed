# An elementwise value, and then its maximum over windows that tile each image. x is seen as
# [images][height][width][channels]. A band is one row of windows, pooled while it is in cache.

cdef enum:
    BAND_ELEMENTS = 8192

cdef struct PooledPlan:
    const Job* job
    Py_ssize_t bands  # in an image
    Py_ssize_t bands_per_task
    Py_ssize_t tasks_per_image
    int64_t failed


cdef const char* check_pooled(const Job* job) noexcept nogil:
    cdef int j
    if job.window[0] < 1 or job.window[1] < 1 or job.shape.rank != 4:
        return "pooling needs a window, and an input of four dimensions"
    if not is_elementwise(job.entry) or item_size(job.dtype) == 2:
        return "this kernel and dtype do not pool"
    for j in range(job.column_count):
        if size_of(job.columns[j].shape) != dim_beside(job.columns[j].shape, job.shape, 3):
            return "with pooling, a parameter may vary by channel alone"
    return NULL


cdef Bands bands_of(
    const PooledPlan* plan, Py_ssize_t task, const char* whole, const char* pooled
) noexcept nogil:
    """The task's part of the arrays."""
    cdef const Job* job = plan.job
    cdef const int64_t* dims = job.shape.dims
    cdef Py_ssize_t image = task // plan.tasks_per_image
    cdef Py_ssize_t first = task % plan.tasks_per_image * plan.bands_per_task
    cdef Py_ssize_t pixel = dims[3] * item_size(job.dtype)
    cdef Py_ssize_t before = (image * plan.bands + first) * (dims[2] // job.window[1]) * pixel
    whole += (image * dims[1] + first * job.window[0]) * dims[2] * pixel
    cdef Bands bands = Bands(
        min(plan.bands_per_task, plan.bands - first), job.window[0], job.window[1], dims[2],
        dims[3], <char*>whole, whole, <char*>pooled + before, NULL, NULL,
    )
    if job.winners:
        bands.winners = job.winners + before
    if job.places:
        bands.places = job.places + before
    return bands


cdef void pool_bands(void* given, Py_ssize_t task) noexcept nogil:
    cdef PooledPlan* plan = <PooledPlan*>given
    cdef Job part = plan.job[0]
    cdef Bands bands = bands_of(plan, task, part.x, part.out)
    cdef Plan cuts
    cdef Py_ssize_t index
    cdef int64_t[4] dims = [1, bands.count * bands.rows, bands.width, bands.channels]
    part.shape.dims = dims
    cdef char* memory = <char*>malloc(work_of(&part) + 64)
    if not memory:
        atomic_write(&plan.failed, 1)
        return
    part.x, part.out = <const char*>bands.x, aligned(memory)
    cut(&part, &cuts)
    for index in range(cuts.blocks * cuts.groups):
        run_group(&cuts, index)
    bands.whole = part.out
    blocks_of(&part).pool(&bands)
    free(memory)


cdef void unpool_bands(void* given, Py_ssize_t task) noexcept nogil:
    cdef const PooledPlan* plan = <PooledPlan*>given
    cdef Bands bands = bands_of(plan, task, plan.job.out, plan.job.upstream)
    blocks_of(plan.job).unpool(&bands)


cdef bint run_pooled(const Job* job) noexcept nogil:
    """At order 1, it only hands each window's upstream gradient to its place."""
    cdef PooledPlan plan
    cdef const int64_t* dims = job.shape.dims
    plan.job, plan.failed = job, 0
    plan.bands = dims[1] // job.window[0]
    plan.bands_per_task = ceil_div(BAND_ELEMENTS, job.window[0] * dims[2] * dims[3])
    plan.tasks_per_image = ceil_div(plan.bands, plan.bands_per_task)
    if job.order and (dims[1] % job.window[0] or dims[2] % job.window[1]):
        memset(job.out, 0, work_of(job))  # some pixels lie in no window
    run_tasks(
        unpool_bands if job.order else pool_bands, &plan, dims[0] * plan.tasks_per_image,
        work_of(job), job.linger,
    )
    return not plan.failed
