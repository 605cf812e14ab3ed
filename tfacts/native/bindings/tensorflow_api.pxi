# The few functions of TensorFlow's C API that tfacts calls. They are looked up in the running
# process, so the build needs no TensorFlow and one binary serves many releases.

from posix.dlfcn cimport RTLD_NOW, dlopen, dlsym

cdef extern from "<dlfcn.h>":
    const int RTLD_NOLOAD

cdef enum:
    TF_INVALID_ARGUMENT = 3
    TF_RESOURCE_EXHAUSTED = 8
    TF_ABORTED = 10

cdef enum:
    TF_FLOAT = 1
    TF_DOUBLE = 2
    TF_INT32 = 3
    TF_INT64 = 9
    TF_BOOL = 10
    TF_BFLOAT16 = 14
    TF_HALF = 19

cdef struct Buffer:  # as in tf_buffer.h
    void* data
    size_t length
    void (*release)(void* data, size_t length) noexcept nogil

cdef struct TensorFlow:
    void* (*NewStatus)() noexcept nogil
    void (*DeleteStatus)(void* status) noexcept nogil
    void (*SetStatus)(void* status, int code, const char* message) noexcept nogil
    int (*GetCode)(void* status) noexcept nogil
    const char* (*Message)(void* status) noexcept nogil
    void* (*NewOpDefinitionBuilder)(const char* name) noexcept nogil
    void (*OpDefinitionBuilderAddAttr)(void* builder, const char* spec) noexcept nogil
    void (*OpDefinitionBuilderAddInput)(void* builder, const char* spec) noexcept nogil
    void (*OpDefinitionBuilderAddOutput)(void* builder, const char* spec) noexcept nogil
    void (*OpDefinitionBuilderSetShapeInferenceFunction)(
        void* builder, void* function
    ) noexcept nogil
    void (*RegisterOpDefinition)(void* builder, void* status) noexcept nogil
    void (*ShapeInferenceContextSetUnknownShape)(void* context, void* status) noexcept nogil
    void* (*NewKernelBuilder)(
        const char* op, const char* device, void* create, void* compute, void* delete
    ) noexcept nogil
    void (*RegisterKernelBuilder)(const char* name, void* builder, void* status) noexcept nogil
    void (*OpKernelConstruction_GetAttrInt32)(
        void* context, const char* name, int32_t* value, void* status
    ) noexcept nogil
    void (*OpKernelConstruction_GetAttrString)(
        void* context, const char* name, char* value, size_t size, void* status
    ) noexcept nogil
    void (*OpKernelConstruction_GetAttrSize)(
        void* context, const char* name, int32_t* count, int32_t* size, void* status
    ) noexcept nogil
    void (*OpKernelConstruction_GetAttrInt64List)(
        void* context, const char* name, int64_t* values, int most, void* status
    ) noexcept nogil
    int (*NumInputs)(void* context) noexcept nogil
    int (*NumOutputs)(void* context) noexcept nogil
    int (*ExpectedOutputDataType)(void* context, int index) noexcept nogil
    void (*OpKernelConstruction_Failure)(void* context, void* status) noexcept nogil
    void (*OpKernelContext_Failure)(void* context, void* status) noexcept nogil
    void (*GetInput)(void* context, int index, void** tensor, void* status) noexcept nogil
    void* (*ForwardInputOrAllocateOutput)(
        void* context, const int* inputs, int count, int index, const int64_t* dims,
        int rank, int* forwarded, void* status
    ) noexcept nogil
    void (*DeleteTensor)(void* tensor) noexcept nogil
    int (*TensorType)(void* tensor) noexcept nogil
    int (*NumDims)(void* tensor) noexcept nogil
    int64_t (*Dim)(void* tensor, int axis) noexcept nogil
    void* (*TensorData)(void* tensor) noexcept nogil
    void (*GetNodesToPreserveListSize)(
        void* item, int* count, size_t* size, void* status
    ) noexcept nogil
    void (*GetNodesToPreserveList)(
        void* item, char** names, size_t* lengths, int count, void* storage, size_t size,
        void* status
    ) noexcept nogil
    void* (*NewGraphProperties)(void* item) noexcept nogil
    void (*DeleteGraphProperties)(void* properties) noexcept nogil
    void (*InferStatically)(
        void* properties, unsigned char trusts_feeds, unsigned char runs_nodes,
        unsigned char keeps_input_values, unsigned char keeps_output_values, void* status
    ) noexcept nogil
    void (*GetOutputPropertiesListSize)(
        void* properties, const char* node, int* count, void* status
    ) noexcept nogil
    void (*GetOutputPropertiesList)(
        void* properties, const char* node, Buffer** found, int count, void* status
    ) noexcept nogil

# In the order of the fields above.
API_NAMES = """
    NewStatus DeleteStatus SetStatus GetCode Message NewOpDefinitionBuilder
    OpDefinitionBuilderAddAttr OpDefinitionBuilderAddInput OpDefinitionBuilderAddOutput
    OpDefinitionBuilderSetShapeInferenceFunction RegisterOpDefinition
    ShapeInferenceContextSetUnknownShape NewKernelBuilder RegisterKernelBuilder
    OpKernelConstruction_GetAttrInt32 OpKernelConstruction_GetAttrString
    OpKernelConstruction_GetAttrSize OpKernelConstruction_GetAttrInt64List NumInputs NumOutputs
    ExpectedOutputDataType
    OpKernelConstruction_Failure OpKernelContext_Failure GetInput ForwardInputOrAllocateOutput
    DeleteTensor TensorType NumDims Dim TensorData GetNodesToPreserveListSize
    GetNodesToPreserveList NewGraphProperties DeleteGraphProperties InferStatically
    GetOutputPropertiesListSize GetOutputPropertiesList
""".split()

cdef TensorFlow tf


cdef void resolve_api() except *:
    cdef void* library = dlopen(b"libtensorflow_cc.so.2", RTLD_NOW | RTLD_NOLOAD)
    cdef void** fields = <void**>&tf
    if not library:
        raise RuntimeError("this TensorFlow has no libtensorflow_cc.so.2")
    for index, name in enumerate(API_NAMES):
        fields[index] = dlsym(library, f"TF_{name}".encode())  # searches its dependencies too
        if not fields[index]:
            raise RuntimeError(f"this TensorFlow's C API lacks TF_{name}")
