# Declares the ops to TensorFlow, which calls back to create and to run them.

_OPERANDS = [b"inputs: N * T", b"parameters: M * P"]
_COMMON_ATTRIBUTES = [
    b"T: {half, bfloat16, float, double}",
    b"P: {float, double} = DT_FLOAT",
    b"N: int >= 1 = 1",
    b"M: int >= 0 = 0",
    b"axis: int = -1",
    b"affine: int = 0",  # 1: the parameters end with a shift of x; 2: and then a scale before it
    b"linger: int = 1",  # a Linger
]


cdef void* create(void* context, Kind kind) noexcept nogil:
    cdef Settings* settings = <Settings*>calloc(1, sizeof(Settings))
    cdef void* status = tf.NewStatus()
    cdef char key[KEY_SIZE + 1]
    cdef const char* problem = "out of memory"
    if settings:
        memset(key, 0, sizeof(key))
        tf.OpKernelConstruction_GetAttrString(context, "kernel", key, KEY_SIZE, status)
        settings.kind, settings.entry = kind, find_entry(key)
        problem = "no kernel with this key is loaded"
    if settings and settings.entry:
        problem = configure(context, settings, status)
    if has_failed(problem, status):
        tf.OpKernelConstruction_Failure(context, status)
    tf.DeleteStatus(status)
    return settings


cdef void* create_forward(void* context) noexcept nogil:
    return create(context, FORWARD)


cdef void* create_backward(void* context) noexcept nogil:
    return create(context, BACKWARD)


cdef void compute(const Settings* s, void* context) noexcept nogil:
    cdef void* status = tf.NewStatus()
    if has_failed(execute(s, context, status), status):
        tf.OpKernelContext_Failure(context, status)
    tf.DeleteStatus(status)


cdef bint has_failed(const char* problem, void* status) noexcept nogil:
    """TensorFlow's own complaint comes first."""
    if problem and not tf.GetCode(status):
        tf.SetStatus(status, TF_INVALID_ARGUMENT, problem)
    return tf.GetCode(status) != 0


cdef void register_op(
    bytes name, list inputs, list outputs, list attributes, void* constructor,
    void* runner=<void*>compute,
) except *:
    cdef void* builder = tf.NewOpDefinitionBuilder(name)
    cdef void* status = tf.NewStatus()
    for spec in inputs:
        tf.OpDefinitionBuilderAddInput(builder, spec)
    for spec in outputs:
        tf.OpDefinitionBuilderAddOutput(builder, spec)
    for spec in [b"kernel: string", *attributes]:
        tf.OpDefinitionBuilderAddAttr(builder, spec)
    tf.OpDefinitionBuilderSetShapeInferenceFunction(
        builder, <void*>tf.ShapeInferenceContextSetUnknownShape
    )
    tf.RegisterOpDefinition(builder, status)
    if not tf.GetCode(status):
        tf.RegisterKernelBuilder(
            name, tf.NewKernelBuilder(name, b"CPU", constructor, runner, <void*>free),
            status
        )
    message = tf.Message(status).decode() if tf.GetCode(status) else None
    tf.DeleteStatus(status)
    if message:
        raise RuntimeError(message)


cdef bint registered = False


def register_ops():
    """Raises RuntimeError if this TensorFlow lacks something."""
    global registered
    if not registered:
        resolve_api()
        register_op(
            b"TfactsForward", _OPERANDS, [b"y: T"], _COMMON_ATTRIBUTES, <void*>create_forward
        )
        register_op(
            b"TfactsBackward",
            [*_OPERANDS, b"upstream: T"],
            [b"gradients: K * T", b"parameter_gradients: L * P"],
            [
                *_COMMON_ATTRIBUTES,
                b"order: int = 1",
                b"K: int >= 1 = 1",
                b"L: int >= 0 = 0",
                b"factored: int = 0",  # the second input multiplies upstream
                b"added: int = 0",  # the last input is added to the gradient
                # The last result sums the gradient over all axes but the last, and has this rank.
                b"summed: int = 0",
                b"from_value: int = 0",  # a row kernel's first input is its value
            ],
            <void*>create_backward,
        )
        for name in (b"TfactsValue", b"TfactsVjp"):
            register_op(
                name,
                [b"inputs: Tin"],
                [b"results: Tout"],
                OPERATION_ATTRIBUTES,
                <void*>create_value if name == b"TfactsValue" else <void*>create_vjp,
                <void*>compute_operation,
            )
        register_recurrence()
        registered = True
