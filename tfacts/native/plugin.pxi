# The entry that TensorFlow's graph optimiser calls. tfacts.rewrite does the work.

cdef extern from "Python.h" nogil:
    bint Py_IsInitialized()
    void PyErr_SetInterrupt()

cdef extern from "<string.h>" nogil:
    void* memmem(const void* text, size_t length, const void* wanted, size_t wanted_length)

# These three mirror tf_buffer.h and grappler.h.
cdef struct Buffer:
    void* data
    size_t length
    void (*release)(void* data, size_t length) noexcept nogil

cdef struct Optimizer:
    size_t struct_size
    void* ext
    void* create
    void* optimize
    void* destroy

cdef struct Registration:
    size_t struct_size
    void* ext
    int32_t version[3]
    const char* device_type
    void* configs
    Optimizer* optimizer

cdef object rewriter = None


def set_rewriter(function):
    """`function(graph, preserved names)` gives a serialised graph, or None to leave it alone.

    Returns whether this is the first, so that the plugin is yet to be loaded.
    """
    global rewriter
    is_first = rewriter is None
    rewriter = function
    return is_first


cdef list preserved_names(void* item, void* status):
    cdef int count = 0
    cdef size_t size = 0
    tf.GetNodesToPreserveListSize(item, &count, &size, status)
    cdef bytearray memory = bytearray(count * (sizeof(char*) + sizeof(size_t)) + size + 1)
    cdef char** names = <char**><char*>memory
    cdef size_t* lengths = <size_t*>(names + count)
    tf.GetNodesToPreserveList(item, names, lengths, count, lengths + count, size, status)
    if tf.GetCode(status):
        raise RuntimeError(tf.Message(status).decode())
    return [names[i][:lengths[i]].decode() for i in range(count)]


cdef void release(void* data, size_t length) noexcept nogil:
    free(data)


cdef bint rewrite(const Buffer* graph, void* item, Buffer* result, void* status) noexcept with gil:
    cdef bytes rewritten = None
    try:
        rewritten = rewriter((<char*>graph.data)[:graph.length], preserved_names(item, status))
    except KeyboardInterrupt:
        PyErr_SetInterrupt()  # it cannot pass through TensorFlow, so it is raised again beyond
    if rewritten is None:
        return False
    result.data = malloc(len(rewritten))
    if not result.data:
        return False
    memcpy(result.data, <char*>rewritten, len(rewritten))
    result.length = len(rewritten)
    result.release = release
    return True


cdef void optimize(
    void* state, const Buffer* graph, void* item, Buffer* result, void* status
) noexcept nogil:
    cdef bint is_marked = graph.length and memmem(graph.data, graph.length, b"_tfacts", 7)
    if not (is_marked and Py_IsInitialized() and rewrite(graph, item, result, status)):
        tf.SetStatus(status, TF_ABORTED, "Nothing to do.")  # the optimiser's word for no change


cdef public void TF_InitGraph(void* given, void* status) noexcept nogil:
    cdef Registration* registration = <Registration*>given
    registration.device_type = "CPU"
    registration.optimizer.optimize = <void*>optimize
