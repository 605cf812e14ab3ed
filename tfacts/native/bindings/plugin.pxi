# The entry that TensorFlow's graph optimiser calls. It hands the graph to `graph/rewrite.py`.

import atexit
import os
import time

cdef extern from "Python.h" nogil:
    void PyErr_SetInterrupt()

cdef extern from "<string.h>" nogil:
    void* memmem(const void* text, size_t length, const void* wanted, size_t wanted_length)

# These two mirror grappler.h.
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
cdef int64_t rewriting = 0  # how many threads are in the rewriter, or on their way in
cdef int64_t is_exiting = 0


def set_rewriter(function):
    """`function(graph, item)` gives a serialised graph, or None to leave it alone.

    Returns whether this is the first, so that the plugin is yet to be loaded.
    """
    global rewriter
    is_first = rewriter is None
    rewriter = function
    if is_first:
        atexit.register(_finish_rewrites)
        os.register_at_fork(after_in_child=_forget_rewrites)
    return is_first


def _finish_rewrites():
    """Once Python shuts down, a thread that asks for the GIL stops for ever.

    TensorFlow would then hang as it joins that thread, so none may be in Python by then.
    """
    atomic_add(&is_exiting, 1)
    while atomic_read(&rewriting):
        time.sleep(0.001)


def _forget_rewrites():
    atomic_write(&rewriting, 0)


cdef class Item:
    """What the optimiser knows about a graph. It is valid only while the rewriter runs."""

    cdef void* item
    cdef void* status
    cdef void* properties

    def __cinit__(self):
        self.status = tf.NewStatus()

    def __dealloc__(self):
        if self.properties:
            tf.DeleteGraphProperties(self.properties)
        tf.DeleteStatus(self.status)

    def preserved(self):
        """The names of the nodes that are fed, fetched or stateful."""
        cdef int count = 0
        cdef size_t size = 0
        tf.GetNodesToPreserveListSize(self.item, &count, &size, self.status)
        cdef bytearray memory = bytearray(count * (sizeof(char*) + sizeof(size_t)) + size + 1)
        cdef char** names = <char**><char*>memory
        cdef size_t* lengths = <size_t*>(names + count)
        tf.GetNodesToPreserveList(
            self.item, names, lengths, count, lengths + count, size, self.status
        )
        if tf.GetCode(self.status):
            raise RuntimeError(tf.Message(self.status).decode())
        return [names[i][:lengths[i]].decode() for i in range(count)]

    def outputs(self, str node):
        """The serialised properties of a node's outputs, or none if they cannot be inferred."""
        cdef bytes name = node.encode()
        cdef int count = 0, j
        if not self.properties:
            self.properties = tf.NewGraphProperties(self.item)
            with nogil:
                tf.InferStatically(self.properties, False, False, False, False, self.status)
        tf.GetOutputPropertiesListSize(self.properties, name, &count, self.status)
        cdef bytearray memory = bytearray(count * (sizeof(Buffer) + sizeof(Buffer*)))
        cdef Buffer* buffers = <Buffer*><char*>memory
        cdef Buffer** found = <Buffer**>(buffers + count)
        for j in range(count):
            found[j] = &buffers[j]
        tf.GetOutputPropertiesList(self.properties, name, found, count, self.status)
        outputs = [(<char*>buffers[j].data)[:buffers[j].length] for j in range(count)]
        for j in range(count):
            if buffers[j].release:
                buffers[j].release(buffers[j].data, buffers[j].length)
        return outputs


cdef void release(void* data, size_t length) noexcept nogil:
    free(data)


cdef bint rewrite(const Buffer* graph, void* item, Buffer* result) noexcept with gil:
    cdef bytes rewritten = None
    cdef Item known = Item()
    known.item = item
    try:
        rewritten = rewriter((<char*>graph.data)[:graph.length], known)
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
    atomic_add(&rewriting, 1)  # before the test, so that an exit either sees this or is seen
    cdef bint is_wanted = is_marked and not atomic_read(&is_exiting)
    cdef bint is_changed = is_wanted and rewrite(graph, item, result)
    atomic_add(&rewriting, -1)
    if not is_changed:
        tf.SetStatus(status, TF_ABORTED, "Nothing to do.")  # this tells it that nothing changed


cdef public void TF_InitGraph(void* given, void* status) noexcept nogil:
    cdef Registration* registration = <Registration*>given
    registration.device_type = "CPU"
    registration.optimizer.optimize = <void*>optimize
