# The kernels' thread pool. The caller runs tasks too, so a worker that wakes late delays nothing.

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
    int pthread_cond_signal(pthread_cond_t*)
    int sched_yield()
    ctypedef struct cpu_set_t:
        pass
    int sched_getcpu()
    int sched_getaffinity(int, size_t, cpu_set_t*)
    int pthread_setaffinity_np(pthread_t, size_t, const cpu_set_t*)
    void CPU_CLR(int, cpu_set_t*)

cdef enum:
    LINGER_NANOSECONDS = 100_000  # about what waking a sleeping thread costs
    BYTES_PER_THREAD = 1 << 16  # the least work that pays for a worker that is awake
    BYTES_PER_SLEEPER = 1 << 18  # for a worker that must be woken
    BYTES_PER_BUSY_CORE = 3 << 18  # for a worker that may take another op's core
    BYTES_PER_CLAIM = 1 << 21
    MOST_STEERED = 8
    MOST_WORKERS = 1023
    MOST_TASKS = 1 << 30

cpdef enum Linger:  # whether workers spin for a moment after a job before they sleep, and why
    NEVER  # other ops want their cores
    FOR_WORK  # another job is likely to follow
    FOR_OTHERS  # a thread of the next op starts sooner on a core that has not gone idle

ctypedef void (*Task)(void* plan, Py_ssize_t index) noexcept nogil

# Each group of fields has a cache line to itself, since passing one between cores is slow.
cdef struct ThreadPool:
    int64_t unclaimed  # a range of tasks: its start in the upper 32 bits, its end in the lower
    int64_t grain  # how many tasks are claimed at once
    int64_t helpers  # how many workers this job may use
    int64_t linger
    int64_t others  # callers that found the pool in use, and run alone on a core each
    Task task
    void* plan
    char gap[128]
    int64_t finished  # how many tasks the workers have finished, over all jobs
    char second_gap[128]
    int64_t taken  # 1 while a caller is using the pool
    int64_t delegated  # the value of `finished` once the current job is done
    int64_t started
    int avoided  # the core that workers keep off, plus one

# Each worker sleeps on a condition of its own, so that a job wakes only those that it can use.
cdef struct Worker:
    int64_t asleep
    pthread_t thread
    pthread_mutex_t lock
    pthread_cond_t wake

cdef ThreadPool pool
cdef Worker workers[MOST_WORKERS]
cdef int64_t thread_limit = 1


def limit_threads(int count):
    atomic_write(&thread_limit, min(max(count, 1), MOST_WORKERS + 1))


cdef void reset_pool() noexcept nogil:
    memset(&pool, 0, sizeof(pool))


pthread_atfork(NULL, NULL, reset_pool)  # a forked child inherits none of the threads


cdef inline int64_t threads_for(Py_ssize_t size, Linger linger) noexcept nogil:
    if linger == NEVER:
        return size // BYTES_PER_BUSY_CORE
    return size // (BYTES_PER_THREAD if linger == FOR_WORK else BYTES_PER_SLEEPER)


cdef int64_t nanoseconds() noexcept nogil:
    cdef timespec now
    clock_gettime(CLOCK_MONOTONIC, &now)
    return now.tv_sec * 1_000_000_000 + now.tv_nsec


cdef inline bint has_tasks(int64_t unclaimed) noexcept nogil:
    return unclaimed >> 32 < unclaimed & 0x7FFFFFFF


cdef inline bint has_core(int64_t worker) noexcept nogil:
    cdef int64_t spare = atomic_read(&thread_limit) - 1 - atomic_read(&pool.others)
    return worker < min(atomic_read(&pool.helpers), spare)


cdef int64_t take_tasks(int64_t worker) noexcept nogil:
    """Runs tasks until none is left, and returns how many. The caller is worker -1.

    The caller takes tasks from the front and the workers from the back, so that each meets the same
    memory in consecutive jobs.
    """
    cdef bint from_front = worker < 0
    cdef int64_t unclaimed = atomic_read(&pool.unclaimed), done = 0, first, count, index, left
    while has_tasks(unclaimed) and (from_front or has_core(worker)):
        count = min(atomic_read(&pool.grain), (unclaimed & 0x7FFFFFFF) - (unclaimed >> 32))
        first = unclaimed >> 32 if from_front else (unclaimed & 0x7FFFFFFF) - count
        left = unclaimed + (count << 32 if from_front else -count)
        if atomic_swap_if(&pool.unclaimed, unclaimed, left):
            for index in range(first, first + count):
                pool.task(pool.plan, index)
            finish_streaming()
            done += count
            if not from_front:
                atomic_add(&pool.finished, count)
        unclaimed = atomic_read(&pool.unclaimed)
    return done


cdef inline void back_off(int64_t spins) noexcept nogil:
    if spins % 256 == 255:
        sched_yield()  # the thread being waited for may need this core
    else:
        relax()


cdef inline bint is_needed(int64_t worker) noexcept nogil:
    return has_tasks(atomic_read(&pool.unclaimed)) and has_core(worker)


cdef void* work(void* number) noexcept nogil:
    cdef int64_t worker = <size_t>number, deadline, spins
    cdef Worker* own = &workers[worker]
    set_float_mode(KERNEL_FLOAT_MODE)
    while True:
        deadline = nanoseconds() + atomic_read(&pool.linger)
        spins = 0
        while not is_needed(worker) and (spins % 16 or nanoseconds() < deadline):
            back_off(spins)
            spins += 1
        if not is_needed(worker):
            pthread_mutex_lock(&own.lock)
            atomic_add(&own.asleep, 1)
            while not is_needed(worker):
                pthread_cond_wait(&own.wake, &own.lock)
            atomic_add(&own.asleep, -1)
            pthread_mutex_unlock(&own.lock)
        take_tasks(worker)


cdef void start_workers(int64_t count) noexcept nogil:
    cdef Worker* new
    cdef sigset_t everything, before
    sigfillset(&everything)
    pthread_sigmask(SIG_SETMASK, &everything, &before)  # signals are for Python's threads
    while pool.started < count:
        new = &workers[pool.started]
        new.asleep = 0
        pthread_mutex_init(&new.lock, NULL)
        pthread_cond_init(&new.wake, NULL)
        if pthread_create(&new.thread, NULL, work, <void*>pool.started):
            break
        pthread_detach(new.thread)
        atomic_add(&pool.started, 1)
        pool.avoided = 0
    pthread_sigmask(SIG_SETMASK, &before, NULL)


cdef void steer_workers() noexcept nogil:
    """Keeps workers off the caller's core, where Linux tends to wake them, above all in a VM."""
    cdef int core = sched_getcpu(), worker
    cdef cpu_set_t allowed
    if core + 1 == pool.avoided or core < 0 or sched_getaffinity(0, sizeof(allowed), &allowed):
        return
    pool.avoided = core + 1
    CPU_CLR(core, &allowed)
    for worker in range(min(pool.started, MOST_STEERED)):
        pthread_setaffinity_np(workers[worker].thread, sizeof(allowed), &allowed)


cdef void wake_workers() noexcept nogil:
    cdef int64_t worker
    for worker in range(min(atomic_read(&pool.helpers), atomic_read(&pool.started))):
        if atomic_read(&workers[worker].asleep) and is_needed(worker):
            # Once the lock is free, the worker has either seen the job or begun to wait.
            pthread_mutex_lock(&workers[worker].lock)
            pthread_mutex_unlock(&workers[worker].lock)
            pthread_cond_signal(&workers[worker].wake)


cdef bint is_any_asleep(int64_t helpers) noexcept nogil:
    cdef int64_t worker
    for worker in range(min(helpers, pool.started)):
        if atomic_read(&workers[worker].asleep):
            return True
    return False


cdef int64_t run_alone(
    Task task, void* plan, int64_t index, int64_t count, bint until_pool_is_free
) noexcept nogil:
    while index < count and not (until_pool_is_free and not atomic_read(&pool.taken)):
        task(plan, index)
        index += 1
    finish_streaming()
    return index


cdef void run_tasks(
    Task task, void* plan, Py_ssize_t count, Py_ssize_t size, Linger linger
) noexcept nogil:
    """Run `count` tasks that cover `size` bytes."""
    cdef int64_t threads = min(threads_for(size, linger), count, atomic_read(&thread_limit))
    cdef int64_t first = 0, spins = 0
    if threads < 2 or count > MOST_TASKS:
        run_alone(task, plan, 0, count, False)
        return
    while not atomic_swap_if(&pool.taken, 0, 1):
        atomic_add(&pool.others, 1)
        first = run_alone(task, plan, first, count, True)
        atomic_add(&pool.others, -1)
        if first == count:
            wake_workers()  # this core is free for the job that has the pool
            return
    if pool.started < threads - 1:
        start_workers(threads - 1)
    steer_workers()
    # If the workers are awake, split the tasks evenly. If some will start late, use smaller claims.
    cdef int64_t claims = max(threads, size // BYTES_PER_CLAIM)
    claims *= 8 if linger != FOR_WORK or is_any_asleep(threads - 1) else 1
    cdef int64_t grain = (count + claims - 1) // claims
    pool.task = task
    pool.plan = plan
    atomic_write(&pool.grain, grain)
    atomic_write(&pool.helpers, min(threads - 1, (count - first - 1) // grain))
    atomic_write(&pool.linger, 0 if linger == NEVER else LINGER_NANOSECONDS)
    # Publish the job by an atomic addition. Unlike a write, it is ordered before reading `asleep`.
    atomic_add(&pool.unclaimed, (first << 32) + count - atomic_read(&pool.unclaimed))
    wake_workers()
    pool.delegated += count - first - take_tasks(-1)
    while atomic_read(&pool.finished) != pool.delegated:
        back_off(spins)
        spins += 1
    atomic_write(&pool.taken, 0)
