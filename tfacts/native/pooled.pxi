# An elementwise value, and then its maximum over windows that tile each image. x is seen as
# [images][height][width][channels]. A band is one row of windows, pooled while it is in cache.

cdef enum:
    BAND_ELEMENTS = 8192

cdef struct PooledPlan:
    const Job* job
    Windows windows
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


cdef void run_bands(void* given, Py_ssize_t task) noexcept nogil:
    cdef PooledPlan* plan = <PooledPlan*>given
    cdef const Windows* w = &plan.windows
    cdef Job part = plan.job[0]
    cdef Plan cuts
    cdef Py_ssize_t image = task // plan.tasks_per_image, index
    cdef Py_ssize_t first = task % plan.tasks_per_image * plan.bands_per_task
    cdef Py_ssize_t bands = min(plan.bands_per_task, plan.bands - first)
    cdef Py_ssize_t pixel = w.channels * item_size(part.dtype), row = w.width * pixel
    cdef int64_t[4] dims = [1, bands * w.rows, w.width, w.channels]
    cdef char* memory = <char*>malloc(dims[1] * row + 64)
    if not memory:
        atomic_write(&plan.failed, 1)
        return
    part.x += (image * part.shape.dims[1] + first * w.rows) * row
    part.shape.dims, part.out = dims, aligned(memory)
    cut(&part, &cuts)
    for index in range(cuts.blocks * cuts.groups):
        run_group(&cuts, index)
    first += image * plan.bands
    blocks_of(&part).pool(part.out, plan.job.out + first * (w.width // w.columns) * pixel, bands, w)
    free(memory)


cdef bint run_pooled(const Job* job) noexcept nogil:
    cdef PooledPlan plan
    cdef const int64_t* dims = job.shape.dims
    plan.job, plan.failed = job, 0
    plan.windows = Windows(job.window[0], job.window[1], dims[2], dims[3])
    plan.bands = dims[1] // job.window[0]
    plan.bands_per_task = ceil_div(BAND_ELEMENTS, job.window[0] * dims[2] * dims[3])
    plan.tasks_per_image = ceil_div(plan.bands, plan.bands_per_task)
    run_tasks(run_bands, &plan, dims[0] * plan.tasks_per_image, work_of(job), job.linger)
    return not plan.failed
