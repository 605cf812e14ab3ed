# Worker threads. The caller takes tasks itself, so a worker that never wakes delays nothing.

from posix.signal cimport SIG_SETMASK, sigfillset, sigset_t
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

cdef extern from "<pthread.h>" nogil:
    ctypedef struct pthread_t:
        pass
    ctypedef struct pthread_mutex_t:
        pass
    ctypedef struct pthread_cond_t:
        pass
    int pthread_create(pthread_t*, void*, void* (*start)(void*) noexcept nogil, void*)
    int pthread_detach(pthread_t)
    int pthread_atfork(void*, void*, void (*child)() noexcept nogil)
    int pthread_sigmask(int, const sigset_t*, sigset_t*)
    int pthread_mutex_init(pthread_mutex_t*, void*)
    int pthread_mutex_lock(pthread_mutex_t*)
    int pthread_mutex_unlock(pthread_mutex_t*)
    int pthread_cond_init(pthread_cond_t*, void*)
    int pthread_cond_wait(pthread_cond_t*, pthread_mutex_t*)
    int pthread_cond_broadcast(pthread_cond_t*)
    int sched_yield()

cdef enum:
    LINGER_NANOSECONDS = 100_000  # about what waking a sleeping thread costs
    MOST_TASKS = 1 << 30

ctypedef void (*Task)(void* plan, Py_ssize_t index) noexcept nogil

cdef struct Pool:
    pthread_mutex_t lock
    pthread_cond_t wake
    int64_t workers
    int64_t sleeping
    int64_t taken  # by one caller at a time
    int64_t unclaimed  # the first task in the upper half, the end in the lower
    int64_t unfinished
    int64_t helpers  # how many workers this job may use
    int64_t linger
    Task task
    void* plan

cdef Pool pool
cdef int64_t thread_limit = 1


def limit_threads(int count):
    atomic_write(&thread_limit, max(count, 1))


cdef void reset_pool() noexcept nogil:
    memset(&pool, 0, sizeof(pool))
    pthread_mutex_init(&pool.lock, NULL)
    pthread_cond_init(&pool.wake, NULL)


reset_pool()
pthread_atfork(NULL, NULL, reset_pool)  # a child has none of the threads


cdef int64_t nanoseconds() noexcept nogil:
    cdef timespec now
    clock_gettime(CLOCK_MONOTONIC, &now)
    return now.tv_sec * 1_000_000_000 + now.tv_nsec


cdef inline bint has_tasks(int64_t unclaimed) noexcept nogil:
    return unclaimed >> 32 < unclaimed & 0x7FFFFFFF


cdef void take_tasks(bint from_front) noexcept nogil:
    """The caller and the workers start from opposite ends, so each keeps to its own cache."""
    cdef int64_t unclaimed = atomic_read(&pool.unclaimed)
    while has_tasks(unclaimed):
        if atomic_swap_if(&pool.unclaimed, unclaimed, unclaimed + (1LL << 32 if from_front else -1)):
            pool.task(pool.plan, unclaimed >> 32 if from_front else (unclaimed & 0x7FFFFFFF) - 1)
            atomic_add(&pool.unfinished, -1)
        unclaimed = atomic_read(&pool.unclaimed)


cdef inline bint is_needed(int64_t worker) noexcept nogil:
    return has_tasks(atomic_read(&pool.unclaimed)) and worker < atomic_read(&pool.helpers)


cdef void* work(void* number) noexcept nogil:
    cdef int64_t worker = <size_t>number, deadline
    set_float_mode(KERNEL_FLOAT_MODE)
    while True:
        deadline = nanoseconds() + atomic_read(&pool.linger)
        while not is_needed(worker) and nanoseconds() < deadline:
            sched_yield()
        if not is_needed(worker):
            pthread_mutex_lock(&pool.lock)
            atomic_add(&pool.sleeping, 1)
            while not is_needed(worker):
                pthread_cond_wait(&pool.wake, &pool.lock)
            atomic_add(&pool.sleeping, -1)
            pthread_mutex_unlock(&pool.lock)
        take_tasks(False)


cdef void hire(int64_t workers) noexcept nogil:
    cdef pthread_t thread
    cdef sigset_t everything, before
    sigfillset(&everything)
    pthread_sigmask(SIG_SETMASK, &everything, &before)  # signals are for Python's threads
    while pool.workers < workers and not pthread_create(&thread, NULL, work, <void*>pool.workers):
        pthread_detach(thread)
        pool.workers += 1
    pthread_sigmask(SIG_SETMASK, &before, NULL)


cdef void run_tasks(Task task, void* plan, Py_ssize_t count, int64_t threads, bint linger) noexcept nogil:
    """With `linger`, workers wait a moment for the next job. In a graph that would starve other ops."""
    cdef int64_t helpers = min(threads, count, atomic_read(&thread_limit)) - 1, spins = 0
    cdef Py_ssize_t index
    if helpers < 1 or count > MOST_TASKS or not atomic_swap_if(&pool.taken, 0, 1):
        for index in range(count):
            task(plan, index)
        return
    if pool.workers < helpers:
        hire(helpers)
    pool.task = task
    pool.plan = plan
    atomic_write(&pool.helpers, helpers)
    atomic_write(&pool.linger, LINGER_NANOSECONDS if linger else 0)
    atomic_write(&pool.unfinished, count)
    atomic_write(&pool.unclaimed, count)
    if atomic_read(&pool.sleeping):
        pthread_mutex_lock(&pool.lock)
        pthread_mutex_unlock(&pool.lock)
        pthread_cond_broadcast(&pool.wake)
    take_tasks(True)
    while atomic_read(&pool.unfinished):
        spins += 1
        if spins < 1000:
            relax()
        else:
            sched_yield()
    atomic_write(&pool.taken, 0)
