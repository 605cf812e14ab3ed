# Written by `make generate` from symbolic/. Do not edit.

include "tfacts/native/prelude.pxi"


cdef inline vec relu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(differs(operands[0], splat(0.0)), operands[0] * (x - operands[2]), splat(0.0))
    return where(at_most(x, operands[2]), t0, where(below(operands[1], x), operands[1], x))


cdef void relu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_0, NULL, 0, 3), 4)


cdef inline vec relu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(x, operands[2]), operands[0], where(below(operands[1], x), splat(0.0), splat(1.0)))
    return or_nan(t0, x)


cdef void relu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_1, NULL, 0, 3), 4)


cdef inline vec relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(0.0), x)


cdef void relu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_2, NULL, 0, 3), 4)


cdef inline vec relu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = at_most(x, operands[2])
    cdef mask t1 = below(operands[1], x)
    partials[0] = or_nan(where(t0, x - operands[2], splat(0.0)), x)
    partials[1] = or_nan(where(t0, splat(0.0), where(t1, splat(1.0), splat(0.0))), x)
    partials[2] = or_nan(where(t0, -operands[0], splat(0.0)), x)
    return or_nan(where(t0, operands[0], where(t1, splat(0.0), splat(1.0))), x)


cdef void relu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, relu_partials, 0, 3), 2)


cdef Loops relu_kernel
relu_kernel.spans[:] = [relu_0_loop, relu_1_loop, relu_2_loop, relu_2_loop, relu_partials_loop]
offer(&relu_kernel, "211ad2de1825675065d465d8", 0, 3)


cdef inline vec relu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(at_most(x, splat(0.0)), splat(0.0), x)


cdef void relu_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_default_0, NULL, 0, 0), 4)


cdef inline vec relu_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(at_most(x, splat(0.0)), splat(0.0), splat(1.0)), x)


cdef void relu_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_default_1, NULL, 0, 0), 4)


cdef inline vec relu_default_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(0.0), x)


cdef void relu_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu_default_2, NULL, 0, 0), 4)


cdef Loops relu_default_kernel
relu_default_kernel.spans[:] = [relu_default_0_loop, relu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&relu_default_kernel, "e3b1705bd11405fe3cc39365", 0, 0)


cdef inline vec relu6_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(splat(6.0), x), splat(6.0), where(below(splat(0.0), x), x, splat(0.0)))
    return or_nan(t0, x)


cdef void relu6_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu6_0, NULL, 0, 0), 4)


cdef inline vec relu6_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(splat(6.0), x), splat(0.0), where(below(splat(0.0), x), splat(1.0), splat(0.0)))
    return or_nan(t0, x)


cdef void relu6_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(relu6_1, NULL, 0, 0), 4)


cdef Loops relu6_kernel
relu6_kernel.spans[:] = [relu6_0_loop, relu6_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&relu6_kernel, "5a57b1102527dfc899799e6e", 0, 0)


cdef inline vec leaky_relu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(differs(operands[0], splat(0.0)), operands[0] * x, splat(0.0))
    return or_nan(where(below(splat(0.0), x), x, t0), x)


cdef void leaky_relu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(leaky_relu_0, NULL, 0, 1), 4)


cdef inline vec leaky_relu_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), splat(1.0), operands[0]), x)


cdef void leaky_relu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(leaky_relu_1, NULL, 0, 1), 4)


cdef inline vec leaky_relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(0.0), x)


cdef void leaky_relu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(leaky_relu_2, NULL, 0, 1), 4)


cdef inline vec leaky_relu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    partials[0] = where(t0, splat(0.0), x)
    return or_nan(where(t0, splat(1.0), operands[0]), x)


cdef void leaky_relu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, leaky_relu_partials, 0, 1), 2)


cdef Loops leaky_relu_kernel
leaky_relu_kernel.spans[:] = [leaky_relu_0_loop, leaky_relu_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, leaky_relu_partials_loop]
offer(&leaky_relu_kernel, "5da6116f28a87b565b02624f", 0, 1)


cdef inline vec leaky_relu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), x, splat(0.2) * x)


cdef void leaky_relu_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(leaky_relu_default_0, NULL, 0, 0), 4)


cdef inline vec leaky_relu_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), splat(1.0), splat(0.2)), x)


cdef void leaky_relu_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(leaky_relu_default_1, NULL, 0, 0), 4)


cdef Loops leaky_relu_default_kernel
leaky_relu_default_kernel.spans[:] = [leaky_relu_default_0_loop, leaky_relu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&leaky_relu_default_kernel, "aad7abd4ef4c8e52b5078fd6", 0, 0)


cdef inline vec prelu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    partials[0] = where(t0, splat(0.0), x)
    return or_nan(where(t0, splat(1.0), operands[0]), x)


cdef void prelu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, prelu_partials, 0, 1), 2)


cdef Loops prelu_kernel
prelu_kernel.spans[:] = [leaky_relu_0_loop, leaky_relu_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, prelu_partials_loop]
offer(&prelu_kernel, "a24cbc518f915a5dbfdd00a7", 0, 1)


cdef inline vec rrelu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = fma(splat(0.5), operands[1], splat(0.5) * operands[0])
    cdef vec t1 = where(below(splat(0.0), x), x, where(differs(t0, splat(0.0)), x * t0, splat(0.0)))
    return or_nan(t1, x)


cdef void rrelu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(rrelu_0, NULL, 0, 2), 4)


cdef inline vec rrelu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(0.0), x), splat(1.0), splat(0.5) * (operands[0] + operands[1]))
    return or_nan(t0, x)


cdef void rrelu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(rrelu_1, NULL, 0, 2), 4)


cdef inline vec rrelu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(0.0), x)


cdef void rrelu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(rrelu_2, NULL, 0, 2), 4)


cdef inline vec rrelu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef vec t1 = where(t0, splat(0.0), splat(0.5) * x)
    cdef vec t2 = where(t0, splat(1.0), splat(0.5) * (operands[0] + operands[1]))
    partials[0] = t1
    partials[1] = t1
    return or_nan(t2, x)


cdef void rrelu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, rrelu_partials, 0, 2), 2)


cdef Loops rrelu_kernel
rrelu_kernel.spans[:] = [rrelu_0_loop, rrelu_1_loop, rrelu_2_loop, rrelu_2_loop, rrelu_partials_loop]
offer(&rrelu_kernel, "88b76e746c67178dc47ffbef", 0, 2)


cdef inline vec rrelu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), x, splat(0.22916666666666666) * x)


cdef void rrelu_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(rrelu_default_0, NULL, 0, 0), 4)


cdef inline vec rrelu_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(0.0), x), splat(1.0), splat(0.22916666666666666))
    return or_nan(t0, x)


cdef void rrelu_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(rrelu_default_1, NULL, 0, 0), 4)


cdef Loops rrelu_default_kernel
rrelu_default_kernel.spans[:] = [rrelu_default_0_loop, rrelu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&rrelu_default_kernel, "9b851ce5442e223d6e3af746", 0, 0)


cdef inline vec squared_relu_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), x * x, splat(0.0)), x)


cdef void squared_relu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squared_relu_0, NULL, 0, 0), 4)


cdef inline vec squared_relu_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), splat(2.0) * x, splat(0.0)), x)


cdef void squared_relu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squared_relu_1, NULL, 0, 0), 4)


cdef inline vec squared_relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), splat(2.0), splat(0.0)), x)


cdef void squared_relu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squared_relu_2, NULL, 0, 0), 4)


cdef Loops squared_relu_kernel
squared_relu_kernel.spans[:] = [squared_relu_0_loop, squared_relu_1_loop, squared_relu_2_loop, relu_default_2_loop, NULL]
offer(&squared_relu_kernel, "7c87b4e01f80f6de68431a1a", 0, 0)


cdef inline vec linear_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(differs(operands[0], splat(0.0)), operands[0] * x, splat(0.0))
    return or_nan(t0, x)


cdef void linear_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(linear_0, NULL, 0, 1), 4)


cdef inline vec linear_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(operands[0], x)


cdef void linear_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(linear_1, NULL, 0, 1), 4)


cdef inline vec linear_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    partials[0] = x
    return or_nan(operands[0], x)


cdef void linear_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, linear_partials, 0, 1), 2)


cdef Loops linear_kernel
linear_kernel.spans[:] = [linear_0_loop, linear_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, linear_partials_loop]
offer(&linear_kernel, "4fbe25f2444ab98ebb6416e3", 0, 1)


cdef inline vec linear_default_0(vec x, const vec* operands) noexcept nogil:
    return x


cdef void linear_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(linear_default_0, NULL, 0, 0), 4)


cdef inline vec linear_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(1.0), x)


cdef void linear_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(linear_default_1, NULL, 0, 0), 4)


cdef Loops linear_default_kernel
linear_default_kernel.spans[:] = [linear_default_0_loop, linear_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&linear_default_kernel, "dbad35c0d01300d40bb614ea", 0, 0)


cdef inline vec binary_step_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), splat(1.0), splat(0.0)), x)


cdef void binary_step_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(binary_step_0, NULL, 0, 1), 4)


cdef inline vec binary_step_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = or_nan(splat(0.0), x)
    partials[0] = t0
    return t0


cdef void binary_step_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, binary_step_partials, 0, 1), 2)


cdef Loops binary_step_kernel
binary_step_kernel.spans[:] = [binary_step_0_loop, leaky_relu_2_loop, leaky_relu_2_loop, leaky_relu_2_loop, binary_step_partials_loop]
offer(&binary_step_kernel, "0a003fb62da07bc78a5ab95a", 0, 1)


cdef inline vec step_straight_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(1.0), x)


cdef void step_straight_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_straight_1, NULL, 0, 1), 4)


cdef inline vec step_straight_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    partials[0] = or_nan(splat(-1.0), x)
    return or_nan(splat(1.0), x)


cdef void step_straight_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, step_straight_partials, 0, 1), 2)


cdef Loops step_straight_kernel
step_straight_kernel.spans[:] = [binary_step_0_loop, step_straight_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, step_straight_partials_loop]
offer(&step_straight_kernel, "41748415064e4d62b527c337", 0, 1)


cdef inline vec step_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(pair_add(exactly(operands[0]), exactly(-x))))
    return t0 / fma(splat(2.0) + t0, t0, splat(1.0))


cdef void step_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_1, NULL, 0, 1), 4)


cdef inline vec step_sigmoid_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_add(exactly(operands[0]), exactly(-x))
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return (flip(t2 / (splat(2.0) - t2), t0.high) * t3) / fma(splat(2.0) + t3, t3, splat(1.0))


cdef void step_sigmoid_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_2, NULL, 0, 1), 4)


cdef inline vec step_sigmoid_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_add(exactly(operands[0]), exactly(-x))
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (splat(2.0) - t2), t0.high)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(splat(2.0) + t4, t4, splat(1.0))
    cdef vec t6 = splat(-0.5) * fma(splat(-2.0), t3 * t3, (splat(4.0) * t4) / t5)
    return (t6 * t4) / t5


cdef void step_sigmoid_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_3, NULL, 0, 1), 2)


cdef inline vec step_sigmoid_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(pair_add(exactly(operands[0]), exactly(-x))))
    cdef vec t1 = fma(splat(2.0) + t0, t0, splat(1.0))
    partials[0] = (-t0) / t1
    return t0 / t1


cdef void step_sigmoid_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, step_sigmoid_partials, 0, 1), 2)


cdef Loops step_sigmoid_kernel
step_sigmoid_kernel.spans[:] = [binary_step_0_loop, step_sigmoid_1_loop, step_sigmoid_2_loop, step_sigmoid_3_loop, step_sigmoid_partials_loop]
offer(&step_sigmoid_kernel, "7765faf47baea7e53582b695", 0, 1)


cdef inline vec binary_step_default_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(splat(0.0), x), splat(1.0), splat(0.0)), x)


cdef void binary_step_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(binary_step_default_0, NULL, 0, 0), 4)


cdef Loops binary_step_default_kernel
binary_step_default_kernel.spans[:] = [binary_step_default_0_loop, relu_default_2_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&binary_step_default_kernel, "bc51d49baebd9baf04efcb8e", 0, 0)


cdef Loops step_straight_default_kernel
step_straight_default_kernel.spans[:] = [binary_step_default_0_loop, linear_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&step_straight_default_kernel, "4afdb5b8179f4743061beffe", 0, 0)


cdef inline vec step_sigmoid_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return t0 / fma(splat(2.0) + t0, t0, splat(1.0))


cdef void step_sigmoid_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_default_1, NULL, 0, 0), 4)


cdef inline vec step_sigmoid_default_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    return ((-flip(t1 / (splat(2.0) - t1), x)) * t2) / fma(splat(2.0) + t2, t2, splat(1.0))


cdef void step_sigmoid_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_default_2, NULL, 0, 0), 4)


cdef inline vec step_sigmoid_default_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = flip(t1 / (splat(2.0) - t1), x)
    cdef vec t3 = small_exp(t0)
    cdef vec t4 = fma(splat(2.0) + t3, t3, splat(1.0))
    cdef vec t5 = splat(-0.5) * fma(splat(-2.0), t2 * t2, (splat(4.0) * t3) / t4)
    return (t5 * t3) / t4


cdef void step_sigmoid_default_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(step_sigmoid_default_3, NULL, 0, 0), 2)


cdef Loops step_sigmoid_default_kernel
step_sigmoid_default_kernel.spans[:] = [binary_step_default_0_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, step_sigmoid_default_3_loop, NULL]
offer(&step_sigmoid_default_kernel, "146c9ce3d312dce3a8662787", 0, 0)


cdef inline vec threshold_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), x, operands[1]), x)


cdef void threshold_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(threshold_0, NULL, 0, 2), 4)


cdef inline vec threshold_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), splat(1.0), splat(0.0)), x)


cdef void threshold_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(threshold_1, NULL, 0, 2), 4)


cdef inline vec threshold_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(operands[0], x)
    partials[0] = or_nan(splat(0.0), x)
    partials[1] = or_nan(where(t0, splat(0.0), splat(1.0)), x)
    return or_nan(where(t0, splat(1.0), splat(0.0)), x)


cdef void threshold_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, threshold_partials, 0, 2), 2)


cdef Loops threshold_kernel
threshold_kernel.spans[:] = [threshold_0_loop, threshold_1_loop, rrelu_2_loop, rrelu_2_loop, threshold_partials_loop]
offer(&threshold_kernel, "2bddad6230eb8facd573c3b8", 0, 2)


cdef inline vec hard_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), x, splat(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_shrink_0, NULL, 0, 1), 4)


cdef inline vec hard_shrink_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), splat(1.0), splat(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_shrink_1, NULL, 0, 1), 4)


cdef inline vec hard_shrink_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), splat(1.0), splat(0.0))
    partials[0] = or_nan(splat(0.0), x)
    return or_nan(t0, x)


cdef void hard_shrink_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, hard_shrink_partials, 0, 1), 2)


cdef Loops hard_shrink_kernel
hard_shrink_kernel.spans[:] = [hard_shrink_0_loop, hard_shrink_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, hard_shrink_partials_loop]
offer(&hard_shrink_kernel, "788483a3d1164e000a1a1368", 0, 1)


cdef inline vec hard_shrink_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(0.5), x) | below(x, splat(-0.5)), x, splat(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_shrink_default_0, NULL, 0, 0), 4)


cdef inline vec hard_shrink_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(0.5), x) | below(x, splat(-0.5)), splat(1.0), splat(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_shrink_default_1, NULL, 0, 0), 4)


cdef Loops hard_shrink_default_kernel
hard_shrink_default_kernel.spans[:] = [hard_shrink_default_0_loop, hard_shrink_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_shrink_default_kernel, "a0639c20011a9d31b165a278", 0, 0)


cdef inline vec soft_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], x), x - operands[0], where(below(operands[0], -x), operands[0] + x, splat(0.0)))
    return or_nan(t0, x)


cdef void soft_shrink_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(soft_shrink_0, NULL, 0, 1), 4)


cdef inline vec soft_shrink_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(operands[0], x)
    cdef mask t1 = below(operands[0], -x)
    partials[0] = or_nan(where(t0, splat(-1.0), where(t1, splat(1.0), splat(0.0))), x)
    return or_nan(where(t1 | t0, splat(1.0), splat(0.0)), x)


cdef void soft_shrink_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, soft_shrink_partials, 0, 1), 2)


cdef Loops soft_shrink_kernel
soft_shrink_kernel.spans[:] = [soft_shrink_0_loop, hard_shrink_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, soft_shrink_partials_loop]
offer(&soft_shrink_kernel, "d24dae430f1d598c735e31e4", 0, 1)


cdef inline vec soft_shrink_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(0.5), x), splat(-0.5) + x, where(below(x, splat(-0.5)), splat(0.5) + x, splat(0.0)))
    return or_nan(t0, x)


cdef void soft_shrink_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(soft_shrink_default_0, NULL, 0, 0), 4)


cdef Loops soft_shrink_default_kernel
soft_shrink_default_kernel.spans[:] = [soft_shrink_default_0_loop, hard_shrink_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&soft_shrink_default_kernel, "544e86a5f7e635efbd2f98cf", 0, 0)


cdef inline vec hard_tanh_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(1.0), x), splat(1.0), where(below(x, splat(-1.0)), splat(-1.0), x))


cdef void hard_tanh_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_tanh_0, NULL, 0, 0), 4)


cdef inline vec hard_tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(1.0), x) | below(x, splat(-1.0)), splat(0.0), splat(1.0))
    return or_nan(t0, x)


cdef void hard_tanh_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_tanh_1, NULL, 0, 0), 4)


cdef Loops hard_tanh_kernel
hard_tanh_kernel.spans[:] = [hard_tanh_0_loop, hard_tanh_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_tanh_kernel, "ccfc622f8ebedb83ef37fd91", 0, 0)


cdef inline vec hard_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(-3.0), x), splat(0.16666666666666666) * (splat(3.0) + x), splat(0.0))
    return or_nan(where(at_most(splat(3.0), x), splat(1.0), t0), x)


cdef void hard_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_sigmoid_0, NULL, 0, 0), 4)


cdef inline vec hard_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(-3.0), x), splat(0.16666666666666666), splat(0.0))
    return or_nan(where(at_most(splat(3.0), x), splat(0.0), t0), x)


cdef void hard_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_sigmoid_1, NULL, 0, 0), 4)


cdef Loops hard_sigmoid_kernel
hard_sigmoid_kernel.spans[:] = [hard_sigmoid_0_loop, hard_sigmoid_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_sigmoid_kernel, "4c7dc52ff0f151a25a9d09c5", 0, 0)


cdef inline vec hard_silu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(-3.0), x), x * (splat(3.0) + x), splat(0.0))
    cdef vec t1 = where(at_most(splat(3.0), x), x, splat(0.16666666666666666) * t0)
    return or_nan(t1, x)


cdef void hard_silu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_silu_0, NULL, 0, 0), 4)


cdef inline vec hard_silu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(-3.0), x), splat(0.3333333333333333) * (splat(1.5) + x), splat(0.0))
    return or_nan(where(at_most(splat(3.0), x), splat(1.0), t0), x)


cdef void hard_silu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_silu_1, NULL, 0, 0), 4)


cdef inline vec hard_silu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(splat(-3.0), x), splat(0.3333333333333333), splat(0.0))
    return or_nan(where(at_most(splat(3.0), x), splat(0.0), t0), x)


cdef void hard_silu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(hard_silu_2, NULL, 0, 0), 4)


cdef Loops hard_silu_kernel
hard_silu_kernel.spans[:] = [hard_silu_0_loop, hard_silu_1_loop, hard_silu_2_loop, relu_default_2_loop, NULL]
offer(&hard_silu_kernel, "fa7a191de1f99a8c8543dca7", 0, 0)


cdef inline vec sparse_plus_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(1.0) + x
    return where(at_most(x, splat(-1.0)), splat(0.0), where(below(x, splat(1.0)), splat(0.25) * (t0 * t0), x))


cdef void sparse_plus_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sparse_plus_0, NULL, 0, 0), 4)


cdef inline vec sparse_plus_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(x, splat(1.0)), splat(0.5) * (splat(1.0) + x), splat(1.0))
    return or_nan(where(at_most(x, splat(-1.0)), splat(0.0), t0), x)


cdef void sparse_plus_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sparse_plus_1, NULL, 0, 0), 4)


cdef inline vec sparse_plus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(x, splat(-1.0)), splat(0.0), where(below(x, splat(1.0)), splat(0.5), splat(0.0)))
    return or_nan(t0, x)


cdef void sparse_plus_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sparse_plus_2, NULL, 0, 0), 4)


cdef Loops sparse_plus_kernel
sparse_plus_kernel.spans[:] = [sparse_plus_0_loop, sparse_plus_1_loop, sparse_plus_2_loop, relu_default_2_loop, NULL]
offer(&sparse_plus_kernel, "39660d4eae46d9b355811128", 0, 0)


cdef inline vec sparse_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(splat(1.0), x), splat(1.0), splat(0.5) * (splat(1.0) + x))
    return where(at_most(x, splat(-1.0)), splat(0.0), t0)


cdef void sparse_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sparse_sigmoid_0, NULL, 0, 0), 4)


cdef inline vec sparse_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(splat(1.0), x) | at_most(x, splat(-1.0)), splat(0.0), splat(0.5))
    return or_nan(t0, x)


cdef void sparse_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sparse_sigmoid_1, NULL, 0, 0), 4)


cdef Loops sparse_sigmoid_kernel
sparse_sigmoid_kernel.spans[:] = [sparse_sigmoid_0_loop, sparse_sigmoid_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&sparse_sigmoid_kernel, "da9099ae3eee27a4c38bebde", 0, 0)


cdef inline vec exponential_0(vec x, const vec* operands) noexcept nogil:
    return exp(exponential(x))


cdef void exponential_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(exponential_0, NULL, 0, 0), 4)


cdef Loops exponential_kernel
exponential_kernel.spans[:] = [exponential_0_loop, exponential_0_loop, exponential_0_loop, exponential_0_loop, NULL]
offer(&exponential_kernel, "0424ee04de7f144dc371047b", 0, 0)


cdef inline vec elu_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), x, operands[0] * small_expm1(exponential(x)))


cdef void elu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_0, NULL, 0, 1), 4)


cdef inline vec elu_1(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(1.0), operands[0] * small_exp(exponential(x)))


cdef void elu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_1, NULL, 0, 1), 4)


cdef inline vec elu_2(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(0.0), operands[0] * small_exp(exponential(x)))


cdef void elu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_2, NULL, 0, 1), 4)


cdef inline vec elu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef Exponential t1 = exponential(x)
    partials[0] = where(t0, splat(0.0), small_expm1(t1))
    return where(t0, splat(1.0), operands[0] * small_exp(t1))


cdef void elu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, elu_partials, 0, 1), 2)


cdef Loops elu_kernel
elu_kernel.spans[:] = [elu_0_loop, elu_1_loop, elu_2_loop, elu_2_loop, elu_partials_loop]
offer(&elu_kernel, "e9a905bdc7356bc033103f60", 0, 1)


cdef inline vec elu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), x, small_expm1(exponential(x)))


cdef void elu_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_default_0, NULL, 0, 0), 4)


cdef inline vec elu_default_1(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(1.0), small_exp(exponential(x)))


cdef void elu_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_default_1, NULL, 0, 0), 4)


cdef inline vec elu_default_2(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(0.0), small_exp(exponential(x)))


cdef void elu_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(elu_default_2, NULL, 0, 0), 4)


cdef Loops elu_default_kernel
elu_default_kernel.spans[:] = [elu_default_0_loop, elu_default_1_loop, elu_default_2_loop, elu_default_2_loop, NULL]
offer(&elu_default_kernel, "fa8f5940253faf31667d96c2", 0, 0)


cdef inline vec selu_0(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(1.0507009873554805) * x, splat(1.7580993408473768) * small_expm1(exponential(x)))


cdef void selu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(selu_0, NULL, 0, 0), 4)


cdef inline vec selu_1(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(1.0507009873554805), splat(1.7580993408473768) * small_exp(exponential(x)))


cdef void selu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(selu_1, NULL, 0, 0), 4)


cdef inline vec selu_2(vec x, const vec* operands) noexcept nogil:
    return where(below(splat(0.0), x), splat(0.0), splat(1.7580993408473768) * small_exp(exponential(x)))


cdef void selu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(selu_2, NULL, 0, 0), 4)


cdef Loops selu_kernel
selu_kernel.spans[:] = [selu_0_loop, selu_1_loop, selu_2_loop, selu_2_loop, NULL]
offer(&selu_kernel, "f7f231216a9f170bed050fd6", 0, 0)


cdef inline vec celu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(splat(0.0), x), x, operands[0] * expm1(t0))


cdef void celu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(celu_0, NULL, 0, 1), 4)


cdef inline vec celu_1(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(splat(0.0), x), splat(1.0), exp(t0))


cdef void celu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(celu_1, NULL, 0, 1), 4)


cdef inline vec celu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(splat(0.0), x), splat(0.0), exp(t0) / operands[0])


cdef void celu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(celu_2, NULL, 0, 1), 4)


cdef inline vec celu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(splat(0.0), x), splat(0.0), exp(t0) / (operands[0] * operands[0]))


cdef void celu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(celu_3, NULL, 0, 1), 2)


cdef inline vec fitted_0(vec v) noexcept nogil:
    """(damped(-t, exp(t)) + expm1(t)) / t**2, for |t| < 1.5"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(-2.7354708317646094e-15)
        p = fma(p, w, splat(-7.165816312053258e-13))
        p = fma(p, w, splat(-1.4912046802533846e-10))
        p = fma(p, w, splat(-2.2964431657294634e-08))
        p = fma(p, w, splat(-2.4801587309612003e-06))
        p = fma(p, w, splat(-0.00017361111111075978))
        p = fma(p, w, splat(-0.006944444444444521))
        p = fma(p, w, splat(-0.125))
        q = splat(-4.641967579401809e-14)
        q = fma(q, w, splat(-1.0700345359453875e-11))
        q = fma(q, w, splat(-1.9270971651782795e-09))
        q = fma(q, w, splat(-2.5052106966776685e-07))
        q = fma(q, w, splat(-2.2045855388774223e-05))
        q = fma(q, w, splat(-0.001190476190472757))
        q = fma(q, w, splat(-0.03333333333333389))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(-0.3333333333333333)), v, splat(-0.5))
    p = splat(-2.61249463537817e-06)
    p = fma(p, w, splat(-0.0001733484849139462))
    p = fma(p, w, splat(-0.006944656326789605))
    p = fma(p, w, splat(-0.1249999402653372))
    q = splat(-2.627128236326929e-07)
    q = fma(q, w, splat(-2.2018221652508185e-05))
    q = fma(q, w, splat(-0.001190503492412715))
    q = fma(q, w, splat(-0.03333332233963501))
    p = fma(q, v, p)
    return fma(fma(p, v, splat(-0.3333333345719407)), v, splat(-0.5000000026923516))


cdef inline vec celu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef vec t1 = x / operands[0]
    cdef Exponential t2 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    cdef vec t3 = exp(t2)
    cdef vec t4 = where(differs(t3, splat(0.0)), ((-x) * t3) / operands[0], splat(0.0))
    cdef vec t5 = where(below(magnitude(t1), splat(1.5)), (t1 * t1) * fitted_0(t1), expm1(t2) + t4)
    partials[0] = where(t0, splat(0.0), t5)
    return where(t0, splat(1.0), t3)


cdef void celu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, celu_partials, 0, 1), 2)


cdef Loops celu_kernel
celu_kernel.spans[:] = [celu_0_loop, celu_1_loop, celu_2_loop, celu_3_loop, celu_partials_loop]
offer(&celu_kernel, "5881ef4f89f01bcd573c4ff3", 0, 1)


cdef Loops celu_default_kernel
celu_default_kernel.spans[:] = [elu_default_0_loop, elu_default_1_loop, elu_default_2_loop, elu_default_2_loop, NULL]
offer(&celu_default_kernel, "fa8f5940253faf31667d96c2", 0, 0)


cdef inline vec sigmoid_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = falling(x)
    return where(is_finite(t0), splat(1.0) / one_plus_exp(t0), splat(0.0))


cdef void sigmoid_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(sigmoid_0, NULL, 0, 0), 4)


cdef Loops sigmoid_kernel
sigmoid_kernel.spans[:] = [sigmoid_0_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, step_sigmoid_default_3_loop, NULL]
offer(&sigmoid_kernel, "f46c982ffb3304380c7144d8", 0, 0)


cdef inline vec log_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    return (-larger(splat(0.0), -x)) - small_log1p(small_exp(decay(x)))


cdef void log_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(log_sigmoid_0, NULL, 0, 0), 4)


cdef inline vec log_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return where(below(splat(0.0), x), t0, splat(1.0)) / (splat(1.0) + t0)


cdef void log_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(log_sigmoid_1, NULL, 0, 0), 4)


cdef inline vec log_sigmoid_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return (-t0) / fma(splat(2.0) + t0, t0, splat(1.0))


cdef void log_sigmoid_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(log_sigmoid_2, NULL, 0, 0), 4)


cdef inline vec log_sigmoid_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    return (flip(t1 / (splat(2.0) - t1), x) * t2) / fma(splat(2.0) + t2, t2, splat(1.0))


cdef void log_sigmoid_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(log_sigmoid_3, NULL, 0, 0), 2)


cdef Loops log_sigmoid_kernel
log_sigmoid_kernel.spans[:] = [log_sigmoid_0_loop, log_sigmoid_1_loop, log_sigmoid_2_loop, log_sigmoid_3_loop, NULL]
offer(&log_sigmoid_kernel, "d70f065bc948ca0b05ba3588", 0, 0)


cdef inline vec tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    return flip(t1 / (splat(2.0) - t1), t0)


cdef void tanh_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_0, NULL, 0, 0), 4)


cdef inline vec tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(splat(2.0) * x))
    return (splat(4.0) * t0) / fma(splat(2.0) + t0, t0, splat(1.0))


cdef void tanh_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_1, NULL, 0, 0), 4)


cdef inline vec tanh_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return ((splat(-8.0) * flip(t2 / (splat(2.0) - t2), t0)) * t3) / fma(splat(2.0) + t3, t3, splat(1.0))


cdef void tanh_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_2, NULL, 0, 0), 4)


cdef inline vec tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (splat(2.0) - t2), t0)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(splat(2.0) + t4, t4, splat(1.0))
    cdef vec t6 = splat(-8.0) * fma(splat(-2.0), t3 * t3, (splat(4.0) * t4) / t5)
    return (t6 * t4) / t5


cdef void tanh_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_3, NULL, 0, 0), 2)


cdef Loops tanh_kernel
tanh_kernel.spans[:] = [tanh_0_loop, tanh_1_loop, tanh_2_loop, tanh_3_loop, NULL]
offer(&tanh_kernel, "cff5a8c50ca851dbc0ec63b9", 0, 0)


cdef inline vec fitted_1(vec v) noexcept nogil:
    """t**3 / (t - tanh(t)), for |t| < 1.5"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = splat(-9.86565063963898e-14)
        p = fma(p, w, splat(-7.135757912399672e-11))
        p = fma(p, w, splat(-2.956285454194155e-08))
        p = fma(p, w, splat(-1.220366852335153e-05))
        p = fma(p, w, splat(-0.0057142857142528924))
        q = splat(3.211468222385796e-12)
        q = fma(q, w, splat(1.4608791036457501e-09))
        q = fma(q, w, splat(5.987645844206679e-07))
        q = fma(q, w, splat(0.0002539682537389447))
        p = fma(q, v, p)
        return fma(fma(p, v, splat(1.1999999999999982)), v, splat(3.0))
    p = splat(4.3506398108831665e-07)
    p = fma(p, v, splat(-1.1817139680645665e-05))
    p = fma(p, v, splat(0.0002535327464910848))
    p = fma(p, v, splat(-0.005714060777455038))
    p = fma(p, v, splat(1.1999999572125248))
    p = fma(p, v, splat(3.0000000013241017))
    return p


cdef inline vec tanh_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = x * x
    cdef vec t1 = splat(2.0) * x
    cdef vec t2 = one_less_exp(decay(t1))
    return where(below(magnitude(x), splat(1.5)), (x * t0) / fitted_1(t0), x - flip(t2 / (splat(2.0) - t2), t1))


cdef void tanh_shrink_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_shrink_0, NULL, 0, 0), 4)


cdef inline vec tanh_shrink_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    cdef vec t2 = flip(t1 / (splat(2.0) - t1), t0)
    return t2 * t2


cdef void tanh_shrink_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_shrink_1, NULL, 0, 0), 4)


cdef inline vec tanh_shrink_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return ((splat(8.0) * flip(t2 / (splat(2.0) - t2), t0)) * t3) / fma(splat(2.0) + t3, t3, splat(1.0))


cdef void tanh_shrink_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_shrink_2, NULL, 0, 0), 4)


cdef inline vec tanh_shrink_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (splat(2.0) - t2), t0)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(splat(2.0) + t4, t4, splat(1.0))
    cdef vec t6 = splat(8.0) * fma(splat(-2.0), t3 * t3, (splat(4.0) * t4) / t5)
    return (t6 * t4) / t5


cdef void tanh_shrink_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(tanh_shrink_3, NULL, 0, 0), 2)


cdef Loops tanh_shrink_kernel
tanh_shrink_kernel.spans[:] = [tanh_shrink_0_loop, tanh_shrink_1_loop, tanh_shrink_2_loop, tanh_shrink_3_loop, NULL]
offer(&tanh_shrink_kernel, "fdaa7a5545d8b80cfdb91e95", 0, 0)


cdef inline vec lisht_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    return x * flip(t1 / (splat(2.0) - t1), t0)


cdef void lisht_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(lisht_0, NULL, 0, 0), 4)


cdef inline vec lisht_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    cdef vec t4 = ((splat(4.0) * x) * t3) / fma(splat(2.0) + t3, t3, splat(1.0))
    return flip(t2 / (splat(2.0) - t2), t0) + where(differs(t3, splat(0.0)), t4, splat(0.0))


cdef void lisht_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(lisht_1, NULL, 0, 0), 4)


cdef inline vec lisht_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef vec t4 = fma(splat(-2.0) * x, flip(t3 / (splat(2.0) - t3), t0), splat(2.0))
    cdef vec t5 = ((splat(4.0) * t4) * t2) / fma(splat(2.0) + t2, t2, splat(1.0))
    return where(differs(t2, splat(0.0)), t5, splat(0.0))


cdef void lisht_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(lisht_2, NULL, 0, 0), 4)


cdef inline vec lisht_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(splat(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0)
    cdef Pair t6 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t7 = pair_add(pair_times(pair_multiply(t5, t5), splat(4.0) * x), pair_divide(two_product(splat(-8.0) * x, t2), t6))
    cdef Pair t8 = pair_scale(pair_add(t7, pair_times(t5, splat(-6.0))), splat(4.0))
    cdef Pair t9 = pair_where(differs(t2, splat(0.0)), pair_divide(pair_times(t8, t2), t6), exactly(splat(0.0)))
    return rounded(t9)


cdef void lisht_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(lisht_3, NULL, 0, 0), 2)


cdef Loops lisht_kernel
lisht_kernel.spans[:] = [lisht_0_loop, lisht_1_loop, lisht_2_loop, lisht_3_loop, NULL]
offer(&lisht_kernel, "b9c72a7672fd4859b130408c", 0, 0)


cdef inline vec softsign_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    return where(at_most(splat(0.0), x), t0 / (splat(1.0) + t0), t0 / (splat(1.0) - t0))


cdef void softsign_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softsign_0, NULL, 0, 0), 4)


cdef inline vec softsign_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(1.0) + x
    cdef vec t1 = splat(-1.0) + x
    return where(at_most(splat(0.0), x), splat(1.0) / (t0 * t0), splat(1.0) / (t1 * t1))


cdef void softsign_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softsign_1, NULL, 0, 0), 4)


cdef inline vec softsign_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(1.0) + x
    cdef vec t1 = splat(-1.0) + x
    return where(at_most(splat(0.0), x), splat(-2.0) / (t0 * (t0 * t0)), splat(-2.0) / (t1 * (t1 * t1)))


cdef void softsign_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softsign_2, NULL, 0, 0), 4)


cdef inline vec softsign_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(1.0) + x
    cdef vec t1 = t0 * t0
    cdef vec t2 = splat(-1.0) + x
    cdef vec t3 = t2 * t2
    return where(at_most(splat(0.0), x), splat(6.0) / (t1 * t1), splat(6.0) / (t3 * t3))


cdef void softsign_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softsign_3, NULL, 0, 0), 2)


cdef Loops softsign_kernel
softsign_kernel.spans[:] = [softsign_0_loop, softsign_1_loop, softsign_2_loop, softsign_3_loop, NULL]
offer(&softsign_kernel, "df4ba846ba7ec02536c4802f", 0, 0)


cdef inline vec tail_2(vec t) noexcept nogil:
    """0.5 - 0.5*erf(sqrt(2)*t/2), on [0, 13.0625]"""
    cdef vec piece = fma(t, splat(2.373205741626794), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.4087404, 0.8219723, 1.2811136, 1.6971042, 2.0807648, 2.5424914, 2.9525123, 3.3756046, 3.8106816, 4.197019, 4.627869, 5.0787277, 5.482872, 5.9125915, 6.3457193, 6.766963, 7.179403, 7.5879593, 8.028062, 8.417238, 8.838508, 9.275451, 9.712383, 10.118608, 10.5242195, 10.933717, 11.387222, 11.79294, 12.201798, 12.63294, 12.96958)
    cdef vec p = look_up(piece, 0.0068755075, 0.006376361, 0.0052241357, 0.0040137847, 0.0029862665, 0.002192195, 0.0016056901, 0.0011812901, 0.0008762441, 0.00065670273, 0.00049775426, 0.00038167782, 0.00029605246, 0.00023220868, 0.00018408358, 0.00014741362, 0.00011917755, 9.721525e-05, 7.996755e-05, 6.629801e-05, 5.5370172e-05, 4.656243e-05, 3.9408493e-05, 3.3555403e-05, 2.8733657e-05, 2.473574e-05, 2.1400596e-05, 1.860226e-05, 1.6241514e-05, 1.4239641e-05, 1.2533792e-05, 1.1416062e-05)
    p = fma(p, v, look_up(piece, -0.052414015, -0.04142638, -0.031726126, -0.023248563, -0.017513571, -0.013546806, -0.01005002, -0.007797377, -0.006074093, -0.0047596367, -0.0038747566, -0.0031160875, -0.0025108864, -0.002089788, -0.0017355266, -0.0014524683, -0.001231647, -0.0010556617, -0.0009120854, -0.0007844404, -0.0006903117, -0.0006043126, -0.0005293032, -0.00046599936, -0.00041576868, -0.00037245458, -0.0003345335, -0.00029824802, -0.00027004865, -0.00024507247, -0.0002219321, -0.00020579669))
    p = fma(p, v, look_up(piece, -0.4592247, -0.5166613, -0.56177205, -0.5993135, -0.62453765, -0.6422782, -0.65846384, -0.66935635, -0.6780939, -0.6851138, -0.6900902, -0.69458187, -0.69836575, -0.7011426, -0.7035976, -0.7056606, -0.7073507, -0.7087614, -0.7099639, -0.7110807, -0.71193963, -0.71275586, -0.71349716, -0.7141481, -0.7146845, -0.7151633, -0.71559685, -0.7160266, -0.716372, -0.7166875, -0.71698916, -0.717205))
    cdef vec c0 = look_up(piece, -1.0, -1.5506126, -2.2824645, -3.3208194, -4.479119, -5.738681, -7.5054965, -9.309519, -11.406955, -13.81695, -16.174273, -19.0462, -22.327608, -25.51028, -29.145603, -33.0727, -37.145996, -41.37737, -45.80663, -50.843063, -55.526184, -60.838566, -66.615875, -72.665474, -78.53451, -84.630005, -91.02261, -98.3823, -105.21607, -112.341324, -120.11447, -126.369125)
    cdef vec c1 = look_up(piece, -1.1511041, -1.5509111, -1.9973849, -2.5313804, -3.040985, -3.5273037, -4.128263, -4.6728854, -5.243135, -5.836359, -6.3677177, -6.964374, -7.592458, -8.158095, -8.761772, -9.372188, -9.967429, -10.551505, -11.131146, -11.756564, -12.310377, -12.910565, -13.533764, -14.157555, -14.737987, -15.317952, -15.903848, -16.5531, -17.134253, -17.720173, -18.338293, -18.8211)
    return power_of_two(v, c0, c1, p)


cdef inline vec gelu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(13.0625), magnitude(x))
    cdef vec t1 = normal_tail(x, pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    cdef vec t2 = where(below(splat(0.0), x), splat(1.0) - t1, t1)
    return if_tables(fma(-t0, tail_2(t0), larger(splat(0.0), x)), where(differs(t2, splat(0.0)), x * t2, splat(0.0)))


cdef void gelu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_0, NULL, 0, 0), 4)


cdef inline vec tail_3(vec t) noexcept nogil:
    """(-0.398942*t*exp(-t**2/2) - 0.5*erf(sqrt(2)*t/2) + 0.5)/(1.0 - 1.33016*t), on [0, 13.25]"""
    cdef vec piece = fma(t, splat(2.339622641509434), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.4372079, 0.8366577, 1.301496, 1.7291074, 2.118001, 2.5579727, 2.9897895, 3.404864, 3.8491905, 4.2614026, 4.7022, 5.144406, 5.5634933, 5.9841456, 6.4137483, 6.8365517, 7.2847476, 7.7128034, 8.126418, 8.557763, 8.989314, 9.411743, 9.821984, 10.256043, 10.709316, 11.130865, 11.528828, 11.968396, 12.371104, 12.817586, 13.1486435)
    cdef vec p = look_up(piece, -0.0026686722, -0.0021295978, -0.0013686314, -0.0008244994, -0.00048858835, -0.00029120545, -0.000176415, -0.00010914451, -6.907727e-05, -4.472781e-05, -2.9608102e-05, -2.0014171e-05, -1.3797092e-05, -9.686595e-06, -6.9169155e-06, -5.0172416e-06, -3.6924903e-06, -2.7542646e-06, -2.0801444e-06, -1.5892417e-06, -1.2272616e-06, -9.572148e-07, -7.5354717e-07, -5.983709e-07, -4.7900886e-07, -3.8637177e-07, -3.1387088e-07, -2.566805e-07, -2.1123168e-07, -1.7486047e-07, -1.4556119e-07, -1.2726412e-07)
    p = fma(p, v, look_up(piece, 0.014842332, 0.00945568, 0.0059727733, 0.00346606, 0.0021242534, 0.0013843501, 0.00087312487, 0.000569383, 0.0003862211, 0.0002610755, 0.00018526829, 0.000131013, 9.4327836e-05, 7.023502e-05, 5.3005795e-05, 4.0319985e-05, 3.119383e-05, 2.406259e-05, 1.898991e-05, 1.5251808e-05, 1.2246344e-05, 9.9181725e-06, 8.132261e-06, 6.752704e-06, 5.585621e-06, 4.6139544e-06, 3.8865287e-06, 3.3220736e-06, 2.8083878e-06, 2.4189085e-06, 2.0601838e-06, 1.8342433e-06))
    p = fma(p, v, look_up(piece, -0.054991897, -0.033960856, -0.021861397, -0.013323834, -0.0086579, -0.005982962, -0.0040404205, -0.0028190473, -0.0020389156, -0.0014732117, -0.0011101027, -0.000834946, -0.00063802605, -0.0005014532, -0.00039870443, -0.0003191969, -0.00025917878, -0.00021001876, -0.00017339466, -0.0001452259, -0.00012163363, -0.00010260018, -8.7419205e-05, -7.5255564e-05, -6.458838e-05, -5.5379704e-05, -4.8237103e-05, -4.2516283e-05, -3.7144044e-05, -3.294489e-05, -2.8956792e-05, -2.6382259e-05))
    p = fma(p, v, look_up(piece, -0.5606056, -0.61790174, -0.65079445, -0.6747894, -0.6886464, -0.697076, -0.7035926, -0.7079794, -0.7109726, -0.71328884, -0.7148733, -0.71614885, -0.7171188, -0.7178309, -0.7183958, -0.7188561, -0.7192213, -0.7195353, -0.71978056, -0.7199776, -0.7201497, -0.7202944, -0.7204145, -0.72051436, -0.7206052, -0.72068655, -0.720752, -0.72080606, -0.72085845, -0.7209008, -0.72094214, -0.7209696))
    cdef vec c0 = look_up(piece, -1.0, -1.2787936, -1.7390181, -2.5361688, -3.526533, -4.6456714, -6.166033, -7.9230084, -9.860682, -12.206393, -14.634377, -17.499525, -20.653454, -23.901333, -27.414902, -31.265636, -35.3145, -39.887295, -44.52449, -49.255817, -54.45237, -59.919575, -65.53106, -71.22673, -77.517136, -84.37582, -91.02024, -97.52796, -104.981415, -112.05436, -120.16945, -126.37221)
    cdef vec c1 = look_up(piece, -0.38319874, -0.90045726, -1.4081998, -2.0252993, -2.6087446, -3.1478448, -3.7642865, -4.3739405, -4.9629784, -5.595871, -6.1846075, -6.815425, -7.4492435, -8.050625, -8.654786, -9.272241, -9.88027, -10.52512, -11.141231, -11.736738, -12.357932, -12.979559, -13.588158, -14.179287, -14.804819, -15.458118, -16.065756, -16.639442, -17.273153, -17.853762, -18.497519, -18.974874)
    return power_of_two(v, c0, c1, p)


cdef inline vec gelu_1(vec x, const vec* operands) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef vec t1 = smaller(splat(13.25), magnitude(x))
    cdef vec t2 = fma(splat(-1.3301559902628686), t1, splat(1.0)) * tail_3(t1)
    cdef Exponential t3 = pair_exponential(pair_scale(two_product(x, x), splat(-0.5)))
    cdef vec t4 = normal_tail(x, t3)
    cdef vec t5 = times_small_exp(splat(0.3989422804014327), t3)
    cdef vec t6 = where(t0, splat(1.0) - t4, t4) + where(differs(t5, splat(0.0)), x * t5, splat(0.0))
    return if_tables(where(t0, splat(1.0) - t2, t2), t6)


cdef void gelu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_1, NULL, 0, 0), 4)


cdef inline vec gelu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(splat(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    return where(differs(t0, splat(0.0)), (splat(2.0) - (x * x)) * t0, splat(0.0))


cdef void gelu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_2, NULL, 0, 0), 4)


cdef inline vec gelu_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(splat(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    return where(differs(t0, splat(0.0)), ((x * (splat(-2.0) + x)) * (splat(2.0) + x)) * t0, splat(0.0))


cdef void gelu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_3, NULL, 0, 0), 2)


cdef Loops gelu_kernel
gelu_kernel.spans[:] = [gelu_0_loop, gelu_1_loop, gelu_2_loop, gelu_3_loop, NULL]
offer(&gelu_kernel, "b87b35cc59b1a1f0a994be03", 0, 0)


cdef inline vec tail_4(vec t) noexcept nogil:
    """1/(1.0 + exp(-2*sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi))), on [0, 10.0625]"""
    cdef vec piece = fma(t, splat(3.080745341614907), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.31527904, 0.64606947, 0.989455, 1.2958177, 1.6349901, 1.9609094, 2.259313, 2.5795665, 2.9144287, 3.238062, 3.5770502, 3.8821676, 4.222677, 4.5290837, 4.8870106, 5.2018166, 5.5238504, 5.8341384, 6.169778, 6.500498, 6.803478, 7.143006, 7.4489794, 7.791988, 8.132822, 8.4560175, 8.779741, 9.088717, 9.39743, 9.747887, 9.972954)
    cdef vec p = look_up(piece, 0.0076053613, 0.0068603405, 0.004336967, 8.996464e-05, -0.0048898924, -0.008964821, -0.01089349, -0.010462326, -0.008354634, -0.005628432, -0.0031953636, -0.0015158779, -0.0005940846, -0.00018997666, -4.895472e-05, -1.0039785e-05, -1.6183737e-06, -2.0249229e-07, -1.9418046e-08, -1.4089537e-09, -7.635625e-11, -3.050367e-12, -8.8647914e-14, -1.8492487e-15, -2.7320682e-17, -2.8201911e-19, -2.0065223e-21, -9.706116e-24, -3.1485694e-26, -6.7554256e-29, -9.4550294e-32, -3.4106744e-34)
    p = fma(p, v, look_up(piece, -0.05146213, -0.042153466, -0.034494404, -0.0314169, -0.03449437, -0.044139642, -0.057429057, -0.070389636, -0.082685955, -0.092192166, -0.09791347, -0.10102925, -0.10226251, -0.10276659, -0.102900095, -0.102936715, -0.10294225, -0.10294313, -0.10294323, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324, -0.10294324))
    p = fma(p, v, look_up(piece, -0.45922467, -0.50341153, -0.541111, -0.5744373, -0.60417825, -0.6436079, -0.69302595, -0.7502836, -0.8240705, -0.9122834, -1.0048785, -1.1062752, -1.1994176, -1.3041972, -1.3987392, -1.5092572, -1.606476, -1.7059292, -1.8017553, -1.9054108, -2.007547, -2.1011162, -2.2059724, -2.3004663, -2.4063973, -2.5116572, -2.6114695, -2.711445, -2.8068662, -2.9022057, -3.010437, -3.0799446))
    cdef vec c0 = look_up(piece, -1.0, -1.4101042, -1.947958, -2.6315475, -3.3555481, -4.289731, -5.3270116, -6.405735, -7.7125993, -9.260321, -10.950471, -12.946946, -14.9607115, -17.472557, -19.99066, -23.266024, -26.465483, -30.068016, -33.87362, -38.381336, -43.242783, -48.08136, -53.962788, -59.697983, -66.64031, -74.09946, -81.71122, -89.88234, -98.210976, -107.06775, -117.79354, -125.070045)
    cdef vec c1 = look_up(piece, -1.1511041, -1.4550694, -1.8010116, -2.1842582, -2.5451965, -2.9678512, -3.4027736, -3.8328817, -4.3364396, -4.917344, -5.5375023, -6.2529817, -6.9564323, -7.808909, -8.6371, -9.677948, -10.658799, -11.725506, -12.813898, -14.058169, -15.3522625, -16.597105, -18.059483, -19.438334, -21.052828, -22.729069, -24.38484, -26.107994, -27.81302, -29.575485, -31.647608, -33.018353)
    return power_of_two(v, c0, c1, p)


cdef inline vec gelu_tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(10.0625), magnitude(x))
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Exponential t3 = pair_falling(pair_times(t2, x))
    return if_tables(fma(-t0, tail_4(t0), larger(splat(0.0), x)), where(is_finite(t3), x / one_plus_exp(t3), splat(0.0)))


cdef void gelu_tanh_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_tanh_0, NULL, 0, 0), 4)


cdef inline vec tail_5(vec t) noexcept nogil:
    """(-7.97885e-6*t*(26829.0*t**2 + 200000.0)/(exp(sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi)) + exp(-sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi)))**2 + 1/(1.0 + exp(-2*sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi))))/(1.0 - 1.32897*t), on [0, 10.1875]"""
    cdef vec piece = fma(t, splat(3.042944785276074), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.32704854, 0.670369, 0.99343956, 1.3253903, 1.657652, 1.9604142, 2.3039565, 2.6132724, 2.9751358, 3.3020356, 3.609517, 3.9366434, 4.2531376, 4.5855813, 4.9483247, 5.2380476, 5.586152, 5.9069104, 6.2599363, 6.5631576, 6.921304, 7.2196565, 7.5632787, 7.9005246, 8.232091, 8.541416, 8.866076, 9.189083, 9.526753, 9.86035, 10.112824)
    cdef vec p = look_up(piece, -0.0023164935, -0.002262126, -0.0031632758, -0.0045696544, -0.004831646, -0.0033012857, -0.0007815052, 0.001473792, 0.0026566654, 0.002662009, 0.001918861, 0.0010189972, 0.000360982, 3.095163e-05, -7.50516e-05, -8.253472e-05, -6.385547e-05, -4.4913017e-05, -3.0807205e-05, -2.0976724e-05, -1.4186415e-05, -9.484274e-06, -6.2190065e-06, -3.9490947e-06, -2.3728726e-06, -1.2824495e-06, -5.334805e-07, -2.509231e-08, 3.1360142e-07, 5.3265137e-07, 6.675361e-07, 7.292556e-07)
    p = fma(p, v, look_up(piece, 0.01690215, 0.013191275, 0.008662818, 0.002300227, -0.005746323, -0.012612245, -0.015726838, -0.015072284, -0.011751058, -0.006804701, -0.0030646867, -0.00084277557, 0.00026197633, 0.0005551983, 0.0005075042, 0.00035781326, 0.00025078456, 0.00015570316, 9.530625e-05, 5.0263483e-05, 2.4046023e-05, 3.2016878e-06, -8.27536e-06, -1.6933189e-05, -2.2116248e-05, -2.5012198e-05, -2.6354179e-05, -2.6793852e-05, -2.655885e-05, -2.5840214e-05, -2.4830804e-05, -2.3946322e-05))
    p = fma(p, v, look_up(piece, -0.054215644, -0.034549944, -0.019328687, -0.011962721, -0.014201616, -0.026740503, -0.04432746, -0.066020004, -0.08282822, -0.09625738, -0.10255354, -0.104798295, -0.10504142, -0.10446053, -0.10373037, -0.10310081, -0.10275099, -0.10247258, -0.10231432, -0.102214, -0.10217007, -0.10215177, -0.10215532, -0.10217317, -0.10219986, -0.10223134, -0.10226325, -0.102297865, -0.1023324, -0.10236783, -0.102401674, -0.102426305))
    p = fma(p, v, look_up(piece, -0.56287694, -0.6060273, -0.6332463, -0.6477433, -0.65987486, -0.67951566, -0.711504, -0.7684485, -0.837833, -0.93569434, -1.033582, -1.1294266, -1.2325096, -1.3319972, -1.4358089, -1.5483288, -1.6377797, -1.744927, -1.8434516, -1.9517517, -2.0447097, -2.1544728, -2.245905, -2.3512218, -2.454607, -2.5562806, -2.6511633, -2.7507827, -2.8499281, -2.95361, -3.0560756, -3.1336465))
    cdef vec c0 = look_up(piece, -1.0, -1.1878009, -1.5242136, -1.9768224, -2.5826862, -3.334887, -4.151038, -5.235867, -6.367668, -7.896608, -9.487928, -11.1860075, -13.227486, -15.453445, -18.079287, -21.307304, -24.176777, -27.989435, -31.876339, -36.59353, -41.03258, -46.761375, -51.954514, -58.432083, -65.32919, -72.65434, -79.994446, -88.24445, -97.02787, -106.84616, -117.207306, -125.49988)
    cdef vec c1 = look_up(piece, -0.3849072, -0.76824707, -1.1946146, -1.6088518, -2.0427938, -2.487126, -2.9074647, -3.414605, -3.9106474, -4.5515428, -5.194964, -5.8599443, -6.632584, -7.4442654, -8.364446, -9.446963, -10.370067, -11.547619, -12.698629, -14.038441, -15.250255, -16.754179, -18.067041, -19.646715, -21.26746, -22.9289, -24.539692, -26.293488, -28.102552, -30.062233, -32.06704, -33.629787)
    return power_of_two(v, c0, c1, p)


cdef inline vec gelu_tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(10.1875), magnitude(x))
    cdef vec t1 = fma(splat(-1.328971786018847), t0, splat(1.0)) * tail_5(t0)
    cdef Pair t2 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t3 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t2)
    cdef Pair t4 = pair_times(t3, x)
    cdef vec t5 = small_exp(pair_decay(t4))
    cdef vec t6 = fma(splat(0.21406444881780073), x * x, splat(1.5957691216057308))
    cdef mask t7 = below(splat(0.0), t4.high)
    cdef vec t8 = where(t7, splat(1.0), t5)
    cdef vec t9 = (fma(x * t6, where(t7, t5, splat(1.0)), splat(1.0)) + t5) * t8
    cdef vec t10 = where(differs(t5, splat(0.0)), t9 / fma(splat(2.0) + t5, t5, splat(1.0)), t8)
    return if_tables(where(below(splat(0.0), x), splat(1.0) - t1, t1), t10)


cdef void gelu_tanh_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_tanh_1, NULL, 0, 0), 4)


cdef inline vec gelu_tanh_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_multiply(constant(-23839621269.57016, -1.6961284392164676e-06), t0)
    cdef Pair t7 = pair_add(constant(-88857658763.16733, 2.940541755198786e-06), t6)
    cdef Pair t8 = pair_times(constant(1.772453850905516, -7.666586499825799e-17), x)
    cdef Pair t9 = pair_add(exactly(splat(200000.0)), pair_times(t0, splat(26829.0)))
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(splat(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_add(t7, pair_multiply(pair_multiply(t8, pair_multiply(t9, t9)), t12))
    cdef Pair t14 = pair_multiply(constant(-3.591742442503331e-11, 2.359887021127931e-28), t13)
    cdef Pair t15 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t16 = pair_where(differs(t5, splat(0.0)), pair_divide(pair_times(t14, t5), t15), exactly(splat(0.0)))
    return rounded(t16)


cdef void gelu_tanh_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_tanh_2, NULL, 0, 0), 4)


cdef inline vec gelu_tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_times(constant(-9.411505240098126e+16, 3.993147474587708), x)
    cdef Pair t7 = exactly(splat(200000.0))
    cdef Pair t8 = pair_add(t7, pair_times(t0, splat(26829.0)))
    cdef Pair t9 = pair_multiply(constant(10496050.996574918, -1.0041739396717473e-10), t8)
    cdef Pair t10 = pair_multiply(t9, pair_add(t7, pair_times(t0, splat(80487.0))))
    cdef vec t11 = one_less_exp(t4)
    cdef Pair t12 = exactly(splat(2.0))
    cdef Pair t13 = pair_flip(pair_divide(exactly(t11), pair_add(t12, exactly(-t11))), t3.high)
    cdef Pair t14 = pair_times(constant(-27.915456798555518, -5.997330023739252e-16), x)
    cdef Pair t15 = pair_multiply(t8, pair_multiply(t8, t8))
    cdef Pair t16 = pair_multiply(pair_multiply(t14, t15), pair_multiply(t13, t13))
    cdef Pair t17 = pair_times(constant(55.830913597111035, 1.1994660047478503e-15), x)
    cdef Pair t18 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t12, exactly(t5)), t5))
    cdef Pair t19 = pair_add(pair_add(pair_add(t6, pair_multiply(t10, t13)), t16), pair_divide(pair_times(pair_multiply(t17, t15), t5), t18))
    cdef Pair t20 = pair_multiply(constant(-1.819597978064294e-17, -1.0024670805706324e-33), t19)
    cdef Pair t21 = pair_where(differs(t5, splat(0.0)), pair_divide(pair_times(t20, t5), t18), exactly(splat(0.0)))
    return rounded(t21)


cdef void gelu_tanh_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(gelu_tanh_3, NULL, 0, 0), 2)


cdef Loops gelu_tanh_kernel
gelu_tanh_kernel.spans[:] = [gelu_tanh_0_loop, gelu_tanh_1_loop, gelu_tanh_2_loop, gelu_tanh_3_loop, NULL]
offer(&gelu_tanh_kernel, "fb41299f26768477629c8a80", 0, 0)


cdef inline vec quick_gelu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_falling(pair_times(constant(1.702, 4.263256414560601e-17), x))
    return where(is_finite(t0), x / one_plus_exp(t0), splat(0.0))


cdef void quick_gelu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(quick_gelu_0, NULL, 0, 0), 4)


cdef inline vec quick_gelu_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = below(splat(0.0), t0.high)
    cdef vec t3 = fma(splat(1.702) * x, where(t2, t1, splat(1.0)), splat(1.0)) + t1
    cdef vec t4 = where(t2, splat(1.0), t1)
    return where(differs(t1, splat(0.0)), (t3 * t4) / fma(splat(2.0) + t1, t1, splat(1.0)), t4)


cdef void quick_gelu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(quick_gelu_1, NULL, 0, 0), 4)


cdef inline vec quick_gelu_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(splat(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_multiply(pair_times(constant(-0.724201, -1.6363799204555107e-17), x), t5)
    cdef Pair t7 = pair_scale(pair_add(constant(0.851, 2.1316282072803006e-17), t6), splat(4.0))
    cdef Pair t8 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t9 = pair_where(differs(t2, splat(0.0)), pair_divide(pair_times(t7, t2), t8), exactly(splat(0.0)))
    return rounded(t9)


cdef void quick_gelu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(quick_gelu_2, NULL, 0, 0), 4)


cdef inline vec quick_gelu_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(splat(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_multiply(pair_times(constant(1.232590102, -7.62877334636869e-17), x), pair_multiply(t5, t5))
    cdef Pair t7 = pair_times(pair_times(constant(-2.465180204, 1.525754669273738e-16), x), t2)
    cdef Pair t8 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t9 = pair_multiply(constant(-2.172603, 6.193090484885033e-17), t5)
    cdef Pair t10 = pair_scale(pair_add(pair_add(t6, pair_divide(t7, t8)), t9), splat(4.0))
    cdef Pair t11 = pair_where(differs(t2, splat(0.0)), pair_divide(pair_times(t10, t2), t8), exactly(splat(0.0)))
    return rounded(t11)


cdef void quick_gelu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(quick_gelu_3, NULL, 0, 0), 2)


cdef Loops quick_gelu_kernel
quick_gelu_kernel.spans[:] = [quick_gelu_0_loop, quick_gelu_1_loop, quick_gelu_2_loop, quick_gelu_3_loop, NULL]
offer(&quick_gelu_kernel, "46474ccc166896a97df39869", 0, 0)


cdef inline vec silu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_falling(two_product(operands[0], x))
    return where(is_finite(t0), x / one_plus_exp(t0), splat(0.0))


cdef void silu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_0, NULL, 0, 1), 4)


cdef inline vec silu_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = below(splat(0.0), t0.high)
    cdef vec t3 = fma(operands[0] * x, where(t2, t1, splat(1.0)), splat(1.0)) + t1
    cdef vec t4 = where(t2, splat(1.0), t1)
    return where(differs(t1, splat(0.0)), (t3 * t4) / fma(splat(2.0) + t1, t1, splat(1.0)), t4)


cdef void silu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_1, NULL, 0, 1), 4)


cdef inline vec silu_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(splat(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_times(pair_add(exactly(splat(-2.0)), pair_multiply(t0, t5)), -operands[0])
    cdef Pair t7 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t8 = pair_where(differs(t2, splat(0.0)), pair_divide(pair_times(t6, t2), t7), exactly(splat(0.0)))
    return rounded(t8)


cdef void silu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_2, NULL, 0, 1), 4)


cdef inline vec silu_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef Pair t3 = pair_scale(two_product(operands[0], operands[0]), splat(-0.5))
    cdef vec t4 = one_less_exp(t1)
    cdef Pair t5 = exactly(splat(2.0))
    cdef Pair t6 = pair_flip(pair_divide(exactly(t4), pair_add(t5, exactly(-t4))), t0.high)
    cdef Pair t7 = pair_multiply(two_product(splat(-2.0) * operands[0], x), pair_multiply(t6, t6))
    cdef Pair t8 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t5, exactly(t2)), t2))
    cdef Pair t9 = pair_divide(pair_times(two_product(splat(4.0) * operands[0], x), t2), t8)
    cdef Pair t10 = pair_multiply(t3, pair_add(pair_add(t7, t9), pair_times(t6, splat(6.0))))
    cdef Pair t11 = pair_where(differs(t2, splat(0.0)), pair_divide(pair_times(t10, t2), t8), exactly(splat(0.0)))
    return rounded(t11)


cdef void silu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_3, NULL, 0, 1), 2)


cdef inline vec silu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = differs(t1, splat(0.0))
    cdef vec t3 = fma(splat(2.0) + t1, t1, splat(1.0))
    cdef mask t4 = below(splat(0.0), t0.high)
    cdef vec t5 = fma(operands[0] * x, where(t4, t1, splat(1.0)), splat(1.0)) + t1
    cdef vec t6 = where(t4, splat(1.0), t1)
    partials[0] = where(t2, ((x * x) * t1) / t3, splat(0.0))
    return where(t2, (t5 * t6) / t3, t6)


cdef void silu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, silu_partials, 0, 1), 2)


cdef Loops silu_kernel
silu_kernel.spans[:] = [silu_0_loop, silu_1_loop, silu_2_loop, silu_3_loop, silu_partials_loop]
offer(&silu_kernel, "250bb6befd1d2a6adfa844c2", 0, 1)


cdef inline vec silu_default_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = falling(x)
    return where(is_finite(t0), x / one_plus_exp(t0), splat(0.0))


cdef void silu_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_default_0, NULL, 0, 0), 4)


cdef inline vec silu_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(splat(0.0), x)
    cdef vec t2 = where(t1, splat(1.0), t0)
    cdef vec t3 = ((fma(x, where(t1, t0, splat(1.0)), splat(1.0)) + t0) * t2) / fma(splat(2.0) + t0, t0, splat(1.0))
    return where(differs(t0, splat(0.0)), t3, t2)


cdef void silu_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_default_1, NULL, 0, 0), 4)


cdef inline vec silu_default_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(splat(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(splat(0.5)), pair_times(t4, splat(-0.25) * x))
    cdef Pair t6 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t7 = pair_where(differs(t1, splat(0.0)), pair_divide(pair_times(pair_scale(t5, splat(4.0)), t1), t6), exactly(splat(0.0)))
    return rounded(t7)


cdef void silu_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_default_2, NULL, 0, 0), 4)


cdef inline vec silu_default_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(splat(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t6 = pair_add(pair_times(pair_multiply(t4, t4), splat(0.25) * x), pair_divide(two_product(splat(-0.5) * x, t1), t5))
    cdef Pair t7 = pair_scale(pair_add(t6, pair_times(t4, splat(-0.75))), splat(4.0))
    cdef Pair t8 = pair_where(differs(t1, splat(0.0)), pair_divide(pair_times(t7, t1), t5), exactly(splat(0.0)))
    return rounded(t8)


cdef void silu_default_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(silu_default_3, NULL, 0, 0), 2)


cdef Loops silu_default_kernel
silu_default_kernel.spans[:] = [silu_default_0_loop, silu_default_1_loop, silu_default_2_loop, silu_default_3_loop, NULL]
offer(&silu_default_kernel, "f4d745f82db8e8c57466e591", 0, 0)


cdef inline vec mish_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(exponential(x))
    cdef vec t1 = fma(t0, t0, splat(2.0) * t0)
    cdef vec t2 = where(differs(t0, splat(0.0)), (x * t1) / (splat(2.0) + t1), splat(0.0))
    cdef vec t3 = small_exp(decay(x))
    cdef mask t4 = below(splat(0.0), x)
    cdef vec t5 = fma(fma(t3, where(t4, splat(2.0), splat(1.0)), splat(2.0)), t3, where(t4, splat(1.0), splat(2.0)))
    cdef vec t6 = where(t4, splat(1.0), t3)
    cdef vec t7 = fma(-((t3 * where(t4, splat(2.0) * t3, splat(1.0) + t3)) / t5), t6, t6)
    return if_single(where(below(x, splat(12.0)), t2, x), where(differs(t7, splat(0.0)), x * t7, splat(0.0)))


cdef void mish_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(mish_0, NULL, 0, 0), 4)


cdef inline vec mish_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(exponential(x))
    cdef vec t1 = fma(fma(splat(4.0) + t0, t0, fma(splat(4.0), x, splat(6.0))), t0, fma(splat(4.0), x, splat(4.0)))
    cdef vec t2 = fma(splat(2.0) + t0, t0, splat(2.0))
    cdef vec t3 = where(differs(t0, splat(0.0)), (t1 * t0) / (t2 * t2), splat(0.0))
    return where(below(x, splat(21.0)), t3, smaller(splat(1.0), x))


cdef void mish_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(mish_1, NULL, 0, 0), 4)


cdef inline vec mish_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(splat(0.0), x)
    cdef vec t2 = where(t1, splat(2.0), splat(1.0))
    cdef vec t3 = where(t1, splat(1.0), splat(2.0))
    cdef vec t4 = (t0 / fma(fma(t0, t2, splat(2.0)), t0, t3)) * (splat(1.0) + t0)
    cdef vec t5 = where(t1, t0, splat(1.0))
    cdef Pair t6 = exactly(splat(2.0))
    cdef Pair t7 = exactly(t0)
    cdef Pair t8 = pair_add(exactly(splat(1.0)), t7)
    cdef vec t9 = where(t1, splat(1.0), t0)
    cdef Pair t10 = pair_add(exactly(t3), pair_times(pair_add(t6, two_product(t0, t2)), t0))
    cdef Pair t11 = pair_divide(pair_times(pair_where(t1, exactly(splat(2.0) * t0), t8), t0), t10)
    cdef Pair t12 = pair_add(exactly(t9), pair_times(pair_scale(t11, splat(-1.0)), t9))
    cdef Pair t13 = pair_divide(pair_times(pair_times(t12, splat(-2.0) * x), t9), t8)
    cdef Pair t14 = pair_add(pair_add(t6, pair_divide(two_product(x, t5), t8)), t13)
    cdef Pair t15 = pair_multiply(pair_scale(t14, splat(4.0)), pair_divide(t7, t10))
    cdef Pair t16 = pair_where(differs(t4 * t5, splat(0.0)), pair_divide(pair_times(pair_multiply(t15, t8), t5), t10), exactly(splat(0.0)))
    return rounded(t16)


cdef void mish_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(mish_2, NULL, 0, 0), 4)


cdef inline vec mish_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(splat(0.0), x)
    cdef vec t2 = where(t1, splat(2.0), splat(1.0))
    cdef vec t3 = where(t1, splat(1.0), splat(2.0))
    cdef vec t4 = (t0 / fma(fma(t0, t2, splat(2.0)), t0, t3)) * (splat(1.0) + t0)
    cdef vec t5 = where(t1, t0, splat(1.0))
    cdef Pair t6 = exactly(splat(1.0))
    cdef Pair t7 = exactly(t0)
    cdef Pair t8 = pair_add(t6, t7)
    cdef Pair t9 = pair_multiply(t8, t8)
    cdef Pair t10 = pair_add(pair_divide(two_product(splat(3.0), t5), t8), pair_divide(pair_times(two_product(t5, t5), x), t9))
    cdef Pair t11 = exactly(splat(2.0))
    cdef Pair t12 = pair_add(t6, pair_times(pair_add(t11, t7), t0))
    cdef vec t13 = where(t1, splat(1.0), t0)
    cdef Pair t14 = pair_add(exactly(t3), pair_times(pair_add(t11, two_product(t0, t2)), t0))
    cdef Pair t15 = pair_divide(pair_times(pair_where(t1, exactly(splat(2.0) * t0), t8), t0), t14)
    cdef Pair t16 = pair_add(exactly(t13), pair_times(pair_scale(t15, splat(-1.0)), t13))
    cdef Pair t17 = pair_divide(pair_times(pair_times(t16, splat(-6.0)), t13), t8)
    cdef Pair t18 = pair_add(pair_add(t10, pair_divide(two_product(-x, t0), t12)), t17)
    cdef Pair t19 = pair_multiply(pair_times(pair_multiply(t16, t16), splat(4.0) * x), two_product(t13, t13))
    cdef Pair t20 = pair_divide(pair_times(pair_times(t16, splat(-2.0) * x), t0), t12)
    cdef Pair t21 = pair_times(pair_times(pair_times(t16, splat(-4.0) * x), t13), t5)
    cdef Pair t22 = pair_add(pair_add(pair_add(t18, pair_divide(t19, t9)), t20), pair_divide(t21, t9))
    cdef Pair t23 = pair_divide(t7, t14)
    cdef Pair t24 = pair_times(pair_multiply(pair_times(t23, splat(-8.0) * x), t8), t13)
    cdef Pair t25 = pair_add(t22, pair_divide(pair_divide(pair_times(t24, t5), t8), t14))
    cdef Pair t26 = pair_multiply(pair_multiply(pair_scale(t25, splat(4.0)), t23), t8)
    cdef Pair t27 = pair_where(differs(t4 * t5, splat(0.0)), pair_divide(pair_times(t26, t5), t14), exactly(splat(0.0)))
    return rounded(t27)


cdef void mish_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(mish_3, NULL, 0, 0), 2)


cdef Loops mish_kernel
mish_kernel.spans[:] = [mish_0_loop, mish_1_loop, mish_2_loop, mish_3_loop, NULL]
offer(&mish_kernel, "9da8017a43dd6543f4afdd61", 0, 0)


cdef inline vec softplus_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = t0.high
    cdef vec t2 = small_log1p(small_exp(pair_decay(t0)))
    return where(below(splat(0.0), operands[0] * x), x + ((larger(splat(0.0), -t1) + t2) / operands[0]), (larger(splat(0.0), t1) + t2) / operands[0])


cdef void softplus_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_0, NULL, 0, 1), 4)


cdef inline vec softplus_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    return where(below(splat(0.0), t0.high), splat(1.0), t1) / (splat(1.0) + t1)


cdef void softplus_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_1, NULL, 0, 1), 4)


cdef inline vec softplus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(two_product(operands[0], x)))
    return (operands[0] * t0) / fma(splat(2.0) + t0, t0, splat(1.0))


cdef void softplus_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_2, NULL, 0, 1), 4)


cdef inline vec softplus_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = (-(operands[0] * operands[0])) * flip(t2 / (splat(2.0) - t2), t0.high)
    cdef vec t4 = small_exp(t1)
    return (t3 * t4) / fma(splat(2.0) + t4, t4, splat(1.0))


cdef void softplus_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_3, NULL, 0, 1), 2)


cdef inline vec softplus_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = t0.high
    cdef mask t2 = below(splat(0.0), t1)
    cdef vec t3 = small_exp(pair_decay(t0))
    cdef vec t4 = where(t2, t3, splat(1.0))
    cdef vec t5 = splat(1.0) + t3
    cdef vec t6 = where(differs(t4, splat(0.0)), (((-operands[0]) * x) * t4) / t5, splat(0.0))
    cdef vec t7 = small_log1p(t3)
    cdef vec t8 = operands[0] * operands[0]
    cdef vec t9 = where(t2, splat(1.0), t3)
    cdef vec t10 = where(differs(t9, splat(0.0)), ((operands[0] * x) * t9) / t5, splat(0.0))
    partials[0] = where(below(splat(0.0), x), ((t6 - larger(splat(0.0), -t1)) - t7) / t8, ((t10 - larger(splat(0.0), t1)) - t7) / t8)
    return t9 / t5


cdef void softplus_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, softplus_partials, 0, 1), 2)


cdef Loops softplus_kernel
softplus_kernel.spans[:] = [softplus_0_loop, softplus_1_loop, softplus_2_loop, softplus_3_loop, softplus_partials_loop]
offer(&softplus_kernel, "ca4392eb3d4b5cae9629afa8", 0, 1)


cdef inline vec softplus_default_0(vec x, const vec* operands) noexcept nogil:
    return larger(splat(0.0), x) + small_log1p(small_exp(decay(x)))


cdef void softplus_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_default_0, NULL, 0, 0), 4)


cdef inline vec softplus_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return where(below(splat(0.0), x), splat(1.0), t0) / (splat(1.0) + t0)


cdef void softplus_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(softplus_default_1, NULL, 0, 0), 4)


cdef Loops softplus_default_kernel
softplus_default_kernel.spans[:] = [softplus_default_0_loop, softplus_default_1_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, NULL]
offer(&softplus_default_kernel, "eaa6d2f943682b97ad6fb9e6", 0, 0)


cdef inline vec squareplus_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, operands[0])
    return where(below(splat(0.0), x), fma(splat(0.5), t0, splat(0.5) * x), (splat(0.5) * operands[0]) / (t0 - x))


cdef void squareplus_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_0, NULL, 0, 1), 4)


cdef inline vec squareplus_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    return where(below(splat(0.0), x), fma(splat(0.5), t1, splat(0.5) * t0) / t1, ((splat(0.5) * operands[0]) / (t1 - t0)) / t1)


cdef void squareplus_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_1, NULL, 0, 1), 4)


cdef inline vec squareplus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, operands[0])
    return (splat(0.5) * operands[0]) / (t0 * (t0 * t0))


cdef void squareplus_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_2, NULL, 0, 1), 4)


cdef inline vec squareplus_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    cdef vec t2 = t1 * t1
    return ((splat(-1.5) * operands[0]) * (t0 / t1)) / (t2 * t2)


cdef void squareplus_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_3, NULL, 0, 1), 2)


cdef inline vec squareplus_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    partials[0] = splat(0.25) / hypot(x, operands[0])
    return where(below(splat(0.0), x), fma(splat(0.5), t1, splat(0.5) * t0) / t1, ((splat(0.5) * operands[0]) / (t1 - t0)) / t1)


cdef void squareplus_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, squareplus_partials, 0, 1), 2)


cdef Loops squareplus_kernel
squareplus_kernel.spans[:] = [squareplus_0_loop, squareplus_1_loop, squareplus_2_loop, squareplus_3_loop, squareplus_partials_loop]
offer(&squareplus_kernel, "a4d51edde9de8e2c0c20f77d", 0, 1)


cdef inline vec squareplus_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, splat(4.0))
    return where(below(splat(0.0), x), fma(splat(0.5), t0, splat(0.5) * x), splat(2.0) / (t0 - x))


cdef void squareplus_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_default_0, NULL, 0, 0), 4)


cdef inline vec squareplus_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, splat(4.0))
    return where(below(splat(0.0), x), fma(splat(0.5), t1, splat(0.5) * t0) / t1, (splat(2.0) / (t1 - t0)) / t1)


cdef void squareplus_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_default_1, NULL, 0, 0), 4)


cdef inline vec squareplus_default_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, splat(4.0))
    return splat(2.0) / (t0 * (t0 * t0))


cdef void squareplus_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_default_2, NULL, 0, 0), 4)


cdef inline vec squareplus_default_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, splat(4.0))
    cdef vec t2 = t1 * t1
    return (splat(-6.0) * (t0 / t1)) / (t2 * t2)


cdef void squareplus_default_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(squareplus_default_3, NULL, 0, 0), 2)


cdef Loops squareplus_default_kernel
squareplus_default_kernel.spans[:] = [squareplus_default_0_loop, squareplus_default_1_loop, squareplus_default_2_loop, squareplus_default_3_loop, NULL]
offer(&squareplus_default_kernel, "7d6350754ce2285000d8f496", 0, 0)


cdef inline vec snake_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef mask t1 = below(magnitude(t0.high), splat(9.313225746154785e-10))
    cdef Pair t2 = sine(t0, 0)
    cdef mask t3 = differs(where(t1, splat(1.0), t2.high / (operands[0] * x)), splat(0.0))
    cdef Pair t4 = pair_multiply(pair_times(t2, x), pair_where(t1, exactly(splat(1.0)), pair_divide(t2, t0)))
    cdef Pair t5 = pair_add(exactly(x), pair_where(t3, t4, exactly(splat(0.0))))
    return rounded(t5)


cdef void snake_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_0, NULL, 0, 1), 4)


cdef inline vec snake_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(1.0) + sine(two_product(splat(2.0) * operands[0], x), 0).high
    return or_nan(t0, x)


cdef void snake_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_1, NULL, 0, 1), 4)


cdef inline vec snake_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = splat(2.0) * operands[0]
    return or_nan(t0 * sine(two_product(t0, x), 1).high, x)


cdef void snake_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_2, NULL, 0, 1), 4)


cdef inline vec snake_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = (splat(-4.0) * (operands[0] * operands[0])) * sine(two_product(splat(2.0) * operands[0], x), 0).high
    return or_nan(t0, x)


cdef void snake_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_3, NULL, 0, 1), 2)


cdef inline vec snake_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = where(below(magnitude(t0.high), splat(9.313225746154785e-10)), splat(1.0), sine(t0, 0).high / (operands[0] * x))
    cdef vec t2 = t1 * t1
    cdef vec t3 = x * x
    cdef vec t4 = splat(2.0) * operands[0]
    cdef Pair t5 = two_product(t4, x)
    cdef vec t6 = sine(t5, 0).high
    cdef vec t7 = where(below(magnitude(t5.high), splat(9.313225746154785e-10)), splat(1.0), t6 / (t4 * x))
    cdef vec t8 = where(differs(t7, splat(0.0)), (splat(2.0) * t3) * t7, splat(0.0))
    partials[0] = or_nan(where(differs(t2, splat(0.0)), (-t3) * t2, splat(0.0)) + t8, x)
    return or_nan(splat(1.0) + t6, x)


cdef void snake_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, snake_partials, 0, 1), 2)


cdef Loops snake_kernel
snake_kernel.spans[:] = [snake_0_loop, snake_1_loop, snake_2_loop, snake_3_loop, snake_partials_loop]
offer(&snake_kernel, "6d6e358bae116563a835e879", 0, 1)


cdef inline vec snake_default_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = exactly(x)
    cdef Pair t1 = sine(t0, 0)
    return rounded(pair_add(t0, pair_multiply(t1, t1)))


cdef void snake_default_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_default_0, NULL, 0, 0), 4)


cdef inline vec snake_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(1.0) + sine(exactly(splat(2.0) * x), 0).high, x)


cdef void snake_default_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_default_1, NULL, 0, 0), 4)


cdef inline vec snake_default_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(2.0) * sine(exactly(splat(2.0) * x), 1).high, x)


cdef void snake_default_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_default_2, NULL, 0, 0), 4)


cdef inline vec snake_default_3(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(-4.0) * sine(exactly(splat(2.0) * x), 0).high, x)


cdef void snake_default_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(snake_default_3, NULL, 0, 0), 2)


cdef Loops snake_default_kernel
snake_default_kernel.spans[:] = [snake_default_0_loop, snake_default_1_loop, snake_default_2_loop, snake_default_3_loop, NULL]
offer(&snake_default_kernel, "f3c36960f794b0fc42d5a6d4", 0, 0)


cdef inline vec glu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = falling(x)
    cdef vec t1 = where(is_finite(t0), splat(1.0) / one_plus_exp(t0), splat(0.0))
    return operands[0] * t1


cdef void glu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(glu_0, NULL, 1, 1), 4)


cdef inline vec glu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return operands[0] * (t0 / fma(splat(2.0) + t0, t0, splat(1.0)))


cdef void glu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(glu_1, NULL, 1, 1), 4)


cdef inline vec glu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    cdef vec t3 = ((-flip(t1 / (splat(2.0) - t1), x)) * t2) / fma(splat(2.0) + t2, t2, splat(1.0))
    return operands[0] * t3


cdef void glu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(glu_2, NULL, 1, 1), 4)


cdef inline vec glu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = flip(t1 / (splat(2.0) - t1), x)
    cdef vec t3 = small_exp(t0)
    cdef vec t4 = fma(splat(2.0) + t3, t3, splat(1.0))
    cdef vec t5 = splat(-0.5) * fma(splat(-2.0), t2 * t2, (splat(4.0) * t3) / t4)
    return operands[0] * ((t5 * t3) / t4)


cdef void glu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(glu_3, NULL, 1, 1), 2)


cdef inline vec glu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    partials[0] = where(below(splat(0.0), x), splat(1.0), t0) / (splat(1.0) + t0)
    return operands[0] * (t0 / fma(splat(2.0) + t0, t0, splat(1.0)))


cdef void glu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, glu_partials, 1, 1), 2)


cdef Loops glu_kernel
glu_kernel.spans[:] = [glu_0_loop, glu_1_loop, glu_2_loop, glu_3_loop, glu_partials_loop]
offer(&glu_kernel, "32f878feb5f279d80adc7b51", 1, 0)


cdef inline vec swiglu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = falling(x)
    return operands[0] * where(is_finite(t0), x / one_plus_exp(t0), splat(0.0))


cdef void swiglu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(swiglu_0, NULL, 1, 1), 4)


cdef inline vec swiglu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(splat(0.0), x)
    cdef vec t2 = where(t1, splat(1.0), t0)
    cdef vec t3 = ((fma(x, where(t1, t0, splat(1.0)), splat(1.0)) + t0) * t2) / fma(splat(2.0) + t0, t0, splat(1.0))
    return operands[0] * where(differs(t0, splat(0.0)), t3, t2)


cdef void swiglu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(swiglu_1, NULL, 1, 1), 4)


cdef inline vec swiglu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(splat(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(splat(0.5)), pair_times(t4, splat(-0.25) * x))
    cdef Pair t6 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t7 = pair_where(differs(t1, splat(0.0)), pair_divide(pair_times(pair_scale(t5, splat(4.0)), t1), t6), exactly(splat(0.0)))
    return rounded(pair_times(t7, operands[0]))


cdef void swiglu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(swiglu_2, NULL, 1, 1), 4)


cdef inline vec swiglu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(splat(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t6 = pair_add(pair_times(pair_multiply(t4, t4), splat(0.25) * x), pair_divide(two_product(splat(-0.5) * x, t1), t5))
    cdef Pair t7 = pair_scale(pair_add(t6, pair_times(t4, splat(-0.75))), splat(4.0))
    cdef Pair t8 = pair_where(differs(t1, splat(0.0)), pair_divide(pair_times(t7, t1), t5), exactly(splat(0.0)))
    return rounded(pair_times(t8, operands[0]))


cdef void swiglu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(swiglu_3, NULL, 1, 1), 2)


cdef inline vec swiglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef vec t1 = small_exp(decay(x))
    cdef vec t2 = where(t0, splat(1.0), t1)
    cdef vec t3 = ((fma(x, where(t0, t1, splat(1.0)), splat(1.0)) + t1) * t2) / fma(splat(2.0) + t1, t1, splat(1.0))
    partials[0] = where(differs(t2, splat(0.0)), (x * t2) / (splat(1.0) + t1), splat(0.0))
    return operands[0] * where(differs(t1, splat(0.0)), t3, t2)


cdef void swiglu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, swiglu_partials, 1, 1), 2)


cdef Loops swiglu_kernel
swiglu_kernel.spans[:] = [swiglu_0_loop, swiglu_1_loop, swiglu_2_loop, swiglu_3_loop, swiglu_partials_loop]
offer(&swiglu_kernel, "865e1f13cab4f15ea9a1c70e", 1, 0)


cdef inline vec geglu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(13.0625), magnitude(x))
    cdef mask t1 = below(splat(0.0), x)
    cdef vec t2 = normal_tail(x, pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    cdef Pair t3 = pair_where(t1, pair_add(exactly(splat(1.0)), exactly(-t2)), exactly(t2))
    cdef Pair t4 = pair_where(differs(where(t1, splat(1.0) - t2, t2), splat(0.0)), pair_times(t3, x), exactly(splat(0.0)))
    return if_tables(operands[0] * fma(-t0, tail_2(t0), larger(splat(0.0), x)), rounded(pair_times(t4, operands[0])))


cdef void geglu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_0, NULL, 1, 1), 4)


cdef inline vec tail_6(vec t) noexcept nogil:
    """(-0.398942*t*exp(-t**2/2) - 0.5*erf(sqrt(2)*t/2) + 0.5)/((0.5 - 0.5*erf(sqrt(2)*t/2))*(1.0 - 1.33016*t)), on [0, 13.0625]"""
    cdef vec piece = fma(t, splat(2.373205741626794), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.4087404, 0.8219723, 1.2811136, 1.6971042, 2.0807648, 2.5424914, 2.9525123, 3.3756046, 3.8106816, 4.197019, 4.627869, 5.0787277, 5.482872, 5.9125915, 6.3457193, 6.766963, 7.179403, 7.5879593, 8.028062, 8.417238, 8.838508, 9.275451, 9.712383, 10.118608, 10.5242195, 10.933717, 11.387222, 11.79294, 12.201798, 12.63294, 12.96958)
    cdef vec p = look_up(piece, 0.0007889915, 0.0014153625, 0.0015579516, 0.0013329561, 0.0010233518, 0.0007457396, 0.000530559, 0.00037433126, 0.0002642961, 0.00018773276, 0.00013456291, 9.7490745e-05, 7.144842e-05, 5.2980347e-05, 3.974518e-05, 3.0155501e-05, 2.3129895e-05, 1.7926292e-05, 1.4031021e-05, 1.1085116e-05, 8.835224e-06, 7.100739e-06, 5.751626e-06, 4.6933465e-06, 3.8565167e-06, 3.1897437e-06, 2.654625e-06, 2.2222205e-06, 1.8705433e-06, 1.5827593e-06, 1.3458829e-06, 1.1951786e-06)
    p = fma(p, v, look_up(piece, -0.014116517, -0.012385762, -0.009862327, -0.007181442, -0.005238273, -0.0038802305, -0.0027048904, -0.0019751473, -0.0014415691, -0.0010553993, -0.00080906536, -0.0006090601, -0.00045869348, -0.00035994384, -0.00028130595, -0.00022188958, -0.00017798255, -0.0001447443, -0.0001189271, -9.707426e-05, -8.170021e-05, -6.826043e-05, -5.705895e-05, -4.8019767e-05, -4.1143103e-05, -3.544068e-05, -3.0635074e-05, -2.6213433e-05, -2.2905113e-05, -2.0075244e-05, -1.754347e-05, -1.5831585e-05))
    p = fma(p, v, look_up(piece, 0.0713886, 0.055002607, 0.041180518, 0.029502124, 0.021816524, 0.0166159, 0.01211283, 0.009265464, 0.0071208174, 0.005508811, 0.004437462, 0.0035293791, 0.0028138151, 0.00232105, 0.0019106664, 0.0015858981, 0.0013346885, 0.0011360612, 0.00097523996, 0.00083334127, 0.0007293711, 0.00063498237, 0.00055316254, 0.0004845396, 0.00043037097, 0.00038390607, 0.00034342593, 0.00030486527, 0.0002750413, 0.0002487392, 0.0002244644, 0.00020763304))
    p = fma(p, v, look_up(piece, 0.5322713, 0.5837901, 0.62331814, 0.6554877, 0.676668, 0.69131315, 0.70445293, 0.7131575, 0.7200428, 0.72550136, 0.72932565, 0.7327396, 0.7355843, 0.7376515, 0.73946273, 0.7409717, 0.74219805, 0.7432143, 0.7440747, 0.7448686, 0.7454756, 0.74604917, 0.74656725, 0.74701977, 0.74739087, 0.7477207, 0.74801815, 0.7483117, 0.74854666, 0.7487606, 0.74896437, 0.74910975))
    p = fma(p, v, look_up(piece, 1.0, 1.2285467, 1.4783481, 1.7723343, 2.0496378, 2.3121853, 2.634576, 2.9252808, 3.2285326, 3.5430448, 3.8240986, 4.139092, 4.4701195, 4.7678328, 5.085218, 5.4058366, 5.718232, 6.024559, 6.3283844, 6.656033, 6.9460387, 7.2602086, 7.5863056, 7.912606, 8.216141, 8.51936, 8.825611, 9.164909, 9.468561, 9.774655, 10.097522, 10.349677))
    return p


cdef inline vec geglu_1(vec x, const vec* operands) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    cdef vec t1 = smaller(splat(13.0625), magnitude(x))
    cdef vec t2 = (fma(splat(-1.3301559902628686), t1, splat(1.0)) * tail_2(t1)) * tail_6(t1)
    cdef Exponential t3 = pair_exponential(pair_scale(two_product(x, x), splat(-0.5)))
    cdef vec t4 = normal_tail(x, t3)
    cdef vec t5 = times_small_exp(splat(0.3989422804014327), t3)
    cdef vec t6 = where(t0, splat(1.0) - t4, t4) + where(differs(t5, splat(0.0)), x * t5, splat(0.0))
    return if_tables(operands[0] * where(t0, splat(1.0) - t2, t2), operands[0] * t6)


cdef void geglu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_1, NULL, 1, 1), 4)


cdef inline vec geglu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(splat(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    cdef vec t1 = where(differs(t0, splat(0.0)), (splat(2.0) - (x * x)) * t0, splat(0.0))
    return operands[0] * t1


cdef void geglu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_2, NULL, 1, 1), 4)


cdef inline vec geglu_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(splat(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), splat(-0.5))))
    cdef vec t1 = where(differs(t0, splat(0.0)), ((x * (splat(-2.0) + x)) * (splat(2.0) + x)) * t0, splat(0.0))
    return operands[0] * t1


cdef void geglu_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_3, NULL, 1, 1), 2)


cdef inline vec geglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = smaller(splat(13.0625), magnitude(x))
    cdef vec t1 = tail_2(t0)
    cdef mask t2 = below(splat(0.0), x)
    cdef Exponential t3 = pair_exponential(pair_scale(two_product(x, x), splat(-0.5)))
    cdef vec t4 = normal_tail(x, t3)
    cdef vec t5 = where(t2, splat(1.0) - t4, t4)
    cdef vec t6 = (fma(splat(-1.3301559902628686), t0, splat(1.0)) * t1) * tail_6(t0)
    cdef vec t7 = times_small_exp(splat(0.3989422804014327), t3)
    cdef vec t8 = operands[0] * (t5 + where(differs(t7, splat(0.0)), x * t7, splat(0.0)))
    partials[0] = if_tables(fma(-t0, t1, larger(splat(0.0), x)), where(differs(t5, splat(0.0)), x * t5, splat(0.0)))
    return if_tables(operands[0] * where(t2, splat(1.0) - t6, t6), t8)


cdef void geglu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, geglu_partials, 1, 1), 2)


cdef Loops geglu_kernel
geglu_kernel.spans[:] = [geglu_0_loop, geglu_1_loop, geglu_2_loop, geglu_3_loop, geglu_partials_loop]
offer(&geglu_kernel, "3d745fcba6a605a4679c85a6", 1, 0)


cdef inline vec geglu_tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(10.0625), magnitude(x))
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Exponential t3 = pair_falling(pair_times(t2, x))
    cdef vec t4 = operands[0] * where(is_finite(t3), x / one_plus_exp(t3), splat(0.0))
    return if_tables(operands[0] * fma(-t0, tail_4(t0), larger(splat(0.0), x)), t4)


cdef void geglu_tanh_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_tanh_0, NULL, 1, 1), 4)


cdef inline vec tail_7(vec t) noexcept nogil:
    """(1.0 + exp(-2*sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi)))*(-7.97885e-6*t*(26829.0*t**2 + 200000.0)/(exp(sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi)) + exp(-sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi)))**2 + 1/(1.0 + exp(-2*sqrt(2)*(-8943*t**3/200000 - t)/sqrt(pi))))/(1.0 - 1.32897*t), on [0, 10.0625]"""
    cdef vec piece = fma(t, splat(3.080745341614907), shifter())
    cdef vec v = t - look_up(piece, 0.0, 0.31527904, 0.64606947, 0.989455, 1.2958177, 1.6349901, 1.9609094, 2.259313, 2.5795665, 2.9144287, 3.238062, 3.5770502, 3.8821676, 4.222677, 4.5290837, 4.8870106, 5.2018166, 5.5238504, 5.8341384, 6.169778, 6.500498, 6.803478, 7.143006, 7.4489794, 7.791988, 8.132822, 8.4560175, 8.779741, 9.088717, 9.39743, 9.747887, 9.972954)
    cdef vec p = look_up(piece, 0.0018132363, 0.0039330088, 0.006897238, 0.00853584, 0.0073795854, 0.0037468737, -0.0006004855, -0.0039008278, -0.0052824244, -0.004853132, -0.003379572, -0.001776262, -0.00063121703, -5.405906e-05, 0.00013614912, 0.0001526798, 0.0001213198, 8.866169e-05, 6.428258e-05, 4.724223e-05, 3.5311386e-05, 2.6816919e-05, 2.066029e-05, 1.6124364e-05, 1.2732575e-05, 1.01619735e-05, 8.189704e-06, 6.6594225e-06, 5.459776e-06, 4.5103466e-06, 3.7523137e-06, 3.281706e-06)
    p = fma(p, v, look_up(piece, -0.015184318, -0.011919498, -0.0047929753, 0.0060782223, 0.016103568, 0.023756722, 0.025558606, 0.02270013, 0.016697247, 0.009736751, 0.004307543, 0.0008330986, -0.0005912129, -0.0010187691, -0.0009461084, -0.0007299477, -0.0005576659, -0.00042404333, -0.00032983918, -0.00025538553, -0.00020146168, -0.00016402012, -0.00013183663, -0.00010932722, -8.952528e-05, -7.4089396e-05, -6.241414e-05, -5.293667e-05, -4.5513876e-05, -3.9349838e-05, -3.356635e-05, -3.0396728e-05))
    p = fma(p, v, look_up(piece, 0.069185175, 0.056106754, 0.04741712, 0.04784257, 0.058169328, 0.078967676, 0.10363242, 0.12557323, 0.14467604, 0.1578996, 0.16453195, 0.1669182, 0.16690372, 0.16599838, 0.1650742, 0.16417184, 0.16356759, 0.16309744, 0.16274932, 0.16245705, 0.162232, 0.1620668, 0.161917, 0.1618068, 0.16170499, 0.1616217, 0.16155578, 0.16149995, 0.16145445, 0.16141526, 0.16137706, 0.16135548))
    p = fma(p, v, look_up(piece, 0.53108716, 0.57043374, 0.60428864, 0.6363521, 0.6683542, 0.7144238, 0.77384406, 0.8423702, 0.9292297, 1.030945, 1.1355805, 1.2481372, 1.3500575, 1.4634376, 1.5648764, 1.6827083, 1.7858741, 1.8910644, 1.9921662, 2.101314, 2.2086923, 2.3069465, 2.4169464, 2.5159962, 2.6269624, 2.7371624, 2.8416111, 2.9461915, 3.0459764, 3.1456501, 3.2587743, 3.3314106))
    p = fma(p, v, look_up(piece, 1.0, 1.1738608, 1.368314, 1.5813156, 1.7810104, 2.0151098, 2.2571988, 2.4980145, 2.7813678, 3.109315, 3.4597797, 3.863761, 4.260139, 4.7391677, 5.20313, 5.784348, 6.330323, 6.9223804, 7.524846, 8.211819, 8.924525, 9.608602, 10.410551, 11.165228, 12.04727, 12.96141, 13.862927, 14.799753, 15.725472, 16.68119, 17.803427, 18.545044))
    return p


cdef inline vec geglu_tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = smaller(splat(10.0625), magnitude(x))
    cdef vec t1 = (fma(splat(-1.328971786018847), t0, splat(1.0)) * tail_4(t0)) * tail_7(t0)
    cdef vec t2 = operands[0] * where(below(splat(0.0), x), splat(1.0) - t1, t1)
    cdef Pair t3 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t4 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t3)
    cdef Pair t5 = pair_times(t4, x)
    cdef vec t6 = small_exp(pair_decay(t5))
    cdef vec t7 = fma(splat(0.21406444881780073), x * x, splat(1.5957691216057308))
    cdef mask t8 = below(splat(0.0), t5.high)
    cdef vec t9 = where(t8, splat(1.0), t6)
    cdef vec t10 = (fma(x * t7, where(t8, t6, splat(1.0)), splat(1.0)) + t6) * t9
    cdef vec t11 = where(differs(t6, splat(0.0)), t10 / fma(splat(2.0) + t6, t6, splat(1.0)), t9)
    return if_tables(t2, operands[0] * t11)


cdef void geglu_tanh_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_tanh_1, NULL, 1, 1), 4)


cdef inline vec geglu_tanh_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_multiply(constant(-23839621269.57016, -1.6961284392164676e-06), t0)
    cdef Pair t7 = pair_add(constant(-88857658763.16733, 2.940541755198786e-06), t6)
    cdef Pair t8 = pair_times(constant(1.772453850905516, -7.666586499825799e-17), x)
    cdef Pair t9 = pair_add(exactly(splat(200000.0)), pair_times(t0, splat(26829.0)))
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(splat(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_add(t7, pair_multiply(pair_multiply(t8, pair_multiply(t9, t9)), t12))
    cdef Pair t14 = pair_multiply(constant(-3.591742442503331e-11, 2.359887021127931e-28), t13)
    cdef Pair t15 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t16 = pair_where(differs(t5, splat(0.0)), pair_divide(pair_times(t14, t5), t15), exactly(splat(0.0)))
    return rounded(pair_times(t16, operands[0]))


cdef void geglu_tanh_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_tanh_2, NULL, 1, 1), 4)


cdef inline vec geglu_tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_times(constant(-9.411505240098126e+16, 3.993147474587708), x)
    cdef Pair t7 = exactly(splat(200000.0))
    cdef Pair t8 = pair_add(t7, pair_times(t0, splat(26829.0)))
    cdef Pair t9 = pair_multiply(constant(10496050.996574918, -1.0041739396717473e-10), t8)
    cdef Pair t10 = pair_multiply(t9, pair_add(t7, pair_times(t0, splat(80487.0))))
    cdef vec t11 = one_less_exp(t4)
    cdef Pair t12 = exactly(splat(2.0))
    cdef Pair t13 = pair_flip(pair_divide(exactly(t11), pair_add(t12, exactly(-t11))), t3.high)
    cdef Pair t14 = pair_times(constant(-27.915456798555518, -5.997330023739252e-16), x)
    cdef Pair t15 = pair_multiply(t8, pair_multiply(t8, t8))
    cdef Pair t16 = pair_multiply(pair_multiply(t14, t15), pair_multiply(t13, t13))
    cdef Pair t17 = pair_times(constant(55.830913597111035, 1.1994660047478503e-15), x)
    cdef Pair t18 = pair_add(exactly(splat(1.0)), pair_times(pair_add(t12, exactly(t5)), t5))
    cdef Pair t19 = pair_add(pair_add(pair_add(t6, pair_multiply(t10, t13)), t16), pair_divide(pair_times(pair_multiply(t17, t15), t5), t18))
    cdef Pair t20 = pair_multiply(constant(-1.819597978064294e-17, -1.0024670805706324e-33), t19)
    cdef Pair t21 = pair_where(differs(t5, splat(0.0)), pair_divide(pair_times(t20, t5), t18), exactly(splat(0.0)))
    return rounded(pair_times(t21, operands[0]))


cdef void geglu_tanh_3_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(geglu_tanh_3, NULL, 1, 1), 2)


cdef inline vec geglu_tanh_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = smaller(splat(10.0625), magnitude(x))
    cdef vec t1 = tail_4(t0)
    cdef Pair t2 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t3 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t2)
    cdef Pair t4 = pair_times(t3, x)
    cdef mask t5 = below(splat(0.0), t4.high)
    cdef vec t6 = small_exp(pair_decay(t4))
    cdef vec t7 = where(t5, splat(1.0), t6)
    cdef vec t8 = where(differs(t7, splat(0.0)), (x * t7) / (splat(1.0) + t6), splat(0.0))
    cdef vec t9 = (fma(splat(-1.328971786018847), t0, splat(1.0)) * t1) * tail_7(t0)
    cdef vec t10 = operands[0] * where(below(splat(0.0), x), splat(1.0) - t9, t9)
    cdef vec t11 = fma(splat(0.21406444881780073), x * x, splat(1.5957691216057308))
    cdef vec t12 = (fma(x * t11, where(t5, t6, splat(1.0)), splat(1.0)) + t6) * t7
    cdef vec t13 = where(differs(t6, splat(0.0)), t12 / fma(splat(2.0) + t6, t6, splat(1.0)), t7)
    partials[0] = if_tables(fma(-t0, t1, larger(splat(0.0), x)), t8)
    return if_tables(t10, operands[0] * t13)


cdef void geglu_tanh_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, geglu_tanh_partials, 1, 1), 2)


cdef Loops geglu_tanh_kernel
geglu_tanh_kernel.spans[:] = [geglu_tanh_0_loop, geglu_tanh_1_loop, geglu_tanh_2_loop, geglu_tanh_3_loop, geglu_tanh_partials_loop]
offer(&geglu_tanh_kernel, "2f18e91ea0c9521cf6ffe9a5", 1, 0)


cdef inline vec reglu_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(operands[0] * where(below(splat(0.0), x), x, splat(0.0)), x)


cdef void reglu_0_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(reglu_0, NULL, 1, 1), 4)


cdef inline vec reglu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = operands[0] * where(below(splat(0.0), x), splat(1.0), splat(0.0))
    return or_nan(t0, x)


cdef void reglu_1_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(reglu_1, NULL, 1, 1), 4)


cdef inline vec reglu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(splat(0.0) * operands[0], x)


cdef void reglu_2_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(reglu_2, NULL, 1, 1), 4)


cdef inline vec reglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(splat(0.0), x)
    partials[0] = or_nan(where(t0, x, splat(0.0)), x)
    return or_nan(operands[0] * where(t0, splat(1.0), splat(0.0)), x)


cdef void reglu_partials_loop(const Span* span) noexcept nogil:
    map_span(span, Forms(NULL, reglu_partials, 1, 1), 2)


cdef Loops reglu_kernel
reglu_kernel.spans[:] = [reglu_0_loop, reglu_1_loop, reglu_2_loop, reglu_2_loop, reglu_partials_loop]
offer(&reglu_kernel, "1eeb736fbe6cf838fbe8ce8b", 1, 0)


cdef inline void softmax_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_maximum(strip, moment, across, 4)  # maximum_4


cdef inline void softmax_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    results[0] = x_


cdef inline void softmax_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 4, results[0])


cdef void softmax_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_0_bind, softmax_elements_0_compute, softmax_elements_0_keep, False))


cdef inline void softmax_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 5)  # total_5
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmax_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef Exponential t0 = exponential(where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0)))
    cdef vec t1 = small_exp(t0)
    results[0] = t1
    results[1] = t1


cdef inline void softmax_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 5, results[0])
    keep_element(strip, at, 7, results[1])


cdef void softmax_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_1_bind, softmax_elements_1_compute, softmax_elements_1_keep, False))


cdef inline unsigned softmax_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    set_row(tile, row, 6, splat(1.0) / total_5_)  # row_6
    return 0


cdef uint64_t softmax_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_rows_2_form)


cdef inline void softmax_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 6)  # row_6
    bind_element(strip, moment, across, 7)  # exp_7
    bind_result(strip, moment, across, 2)  # output_y


cdef inline void softmax_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec row_6_ = row_at(strip, at, 6)
    cdef vec exp_7_ = element_at(strip, at, 7)
    results[0] = exp_7_ * row_6_


cdef inline void softmax_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])


cdef void softmax_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_3_bind, softmax_elements_3_compute, softmax_elements_3_keep, False))


cdef inline void softmax_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8
    bind_total(strip, moment, across, 5)  # total_5
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmax_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef Exponential t0 = exponential(where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0)))
    cdef vec t1 = small_exp(t0)
    results[0] = upstream_ * t1
    results[1] = t1
    results[2] = t1


cdef inline void softmax_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_total(strip, at, 5, results[1])
    keep_element(strip, at, 7, results[2])


cdef void softmax_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_4_bind, softmax_elements_4_compute, softmax_elements_4_keep, False))


cdef inline unsigned softmax_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    set_row(tile, row, 6, splat(1.0) / total_5_)  # row_6
    set_row(tile, row, 9, (-total_8_) / total_5_)  # row_9
    return 0


cdef uint64_t softmax_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_rows_5_form)


cdef inline void softmax_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 6)  # row_6
    bind_element(strip, moment, across, 7)  # exp_7
    bind_row(strip, moment, across, 9)  # row_9
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void softmax_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec row_6_ = row_at(strip, at, 6)
    cdef vec exp_7_ = element_at(strip, at, 7)
    cdef vec row_9_ = row_at(strip, at, 9)
    results[0] = (exp_7_ * row_6_) * (row_9_ + upstream_)


cdef inline void softmax_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void softmax_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_6_bind, softmax_elements_6_compute, softmax_elements_6_keep, False))


cdef inline void softmax_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmax_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef Exponential t0 = exponential(where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0)))
    cdef vec t1 = small_exp(t0)
    results[0] = upstream_ * t1
    results[1] = t1


cdef inline void softmax_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_element(strip, at, 7, results[1])


cdef void softmax_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_7_bind, softmax_elements_7_compute, softmax_elements_7_keep, False))


cdef inline unsigned softmax_rows_8_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    set_row(tile, row, 9, (-total_8_) / total_5_)  # row_9
    return 0


cdef uint64_t softmax_rows_8(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_rows_8_form)


cdef inline void softmax_elements_9_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_total(strip, moment, across, 10)  # total_10


cdef inline void softmax_elements_9_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    results[0] = upstream_ * x_


cdef inline void softmax_elements_9_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 10, results[0])


cdef void softmax_elements_9(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_9_bind, softmax_elements_9_compute, softmax_elements_9_keep, False))


cdef inline void softmax_elements_10_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 10)  # total_10
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void softmax_elements_10_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec total_10_ = row_at(strip, at, 10)
    results[0] = x_ * (upstream_ - total_10_)


cdef inline void softmax_elements_10_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void softmax_elements_10(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_elements_10_bind, softmax_elements_10_compute, softmax_elements_10_keep, False))


cdef Program softmax_program
softmax_program.operands = 1
softmax_program.outputs = 1
softmax_program.slots = 11
softmax_program.elements = 0x8fULL
softmax_program.channels = 0x0ULL
softmax_program.maxima = 0x10ULL
softmax_program.positions = 0x0ULL
softmax_program.noises = 0x0ULL
softmax_program.labels = 0x0ULL
softmax_program.differentiable = 0x1ULL
softmax_program.gives_limits = True
softmax_program.counts[0] = 3
softmax_program.passes[0][0] = Pass(NULL, softmax_elements_0, 0x1ULL, 0x10ULL, False)
softmax_program.passes[0][1] = Pass(NULL, softmax_elements_1, 0x11ULL, 0xa0ULL, True)
softmax_program.passes[0][2] = Pass(softmax_rows_2, softmax_elements_3, 0xc0ULL, 0x4ULL, False)
softmax_program.counts[1] = 3
softmax_program.passes[1][0] = Pass(NULL, softmax_elements_0, 0x1ULL, 0x10ULL, False)
softmax_program.passes[1][1] = Pass(NULL, softmax_elements_4, 0x19ULL, 0x1a0ULL, True)
softmax_program.passes[1][2] = Pass(softmax_rows_5, softmax_elements_6, 0x2c8ULL, 0x2ULL, False)
softmax_program.counts[2] = 2
softmax_program.passes[2][0] = Pass(NULL, softmax_elements_7, 0x19ULL, 0x180ULL, True)
softmax_program.passes[2][1] = Pass(softmax_rows_8, softmax_elements_6, 0x2c8ULL, 0x2ULL, False)
softmax_program.counts[3] = 2
softmax_program.passes[3][0] = Pass(NULL, softmax_elements_9, 0x9ULL, 0x400ULL, False)
softmax_program.passes[3][1] = Pass(NULL, softmax_elements_10, 0x409ULL, 0x2ULL, True)
cdef Loops softmax_kernel
softmax_kernel.program = &softmax_program
offer(&softmax_kernel, "a93381240efa7fb2941326d2", 0, 0)
cdef Program softmax_program_twin
cdef Loops softmax_kernel_twin
offer_without_limits(&softmax_kernel_twin, &softmax_program_twin, &softmax_kernel, "a93381240efa7fb2941326d2-nan")


cdef inline void log_softmax_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_maximum(strip, moment, across, 4)  # maximum_4


cdef inline void log_softmax_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    results[0] = x_


cdef inline void log_softmax_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 4, results[0])


cdef void log_softmax_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_0_bind, log_softmax_elements_0_compute, log_softmax_elements_0_keep, False))


cdef inline void log_softmax_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 5)  # total_5
    bind_total(strip, moment, across, 6)  # total_6


cdef inline void log_softmax_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef vec t0 = where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0))
    cdef vec t1 = where(below(t0, splat(0.0)), splat(0.0), splat(1.0))
    results[0] = small_exp(exponential(t0)) - t1
    results[1] = t1


cdef inline void log_softmax_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 5, results[0])
    keep_total(strip, at, 6, results[1])


cdef void log_softmax_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_1_bind, log_softmax_elements_1_compute, log_softmax_elements_1_keep, False))


cdef inline unsigned log_softmax_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    cdef vec total_6_ = get_row(tile, row, count, 6)
    set_row(tile, row, 7, -log1p(total_5_ + (splat(-1.0) + total_6_)))  # row_7
    return 0


cdef uint64_t log_softmax_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, log_softmax_rows_2_form)


cdef inline void log_softmax_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_row(strip, moment, across, 7)  # row_7
    bind_result(strip, moment, across, 2)  # output_y


cdef inline void log_softmax_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef vec row_7_ = row_at(strip, at, 7)
    results[0] = row_7_ + where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0))


cdef inline void log_softmax_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])


cdef void log_softmax_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_3_bind, log_softmax_elements_3_compute, log_softmax_elements_3_keep, False))


cdef inline void log_softmax_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_maximum(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8


cdef inline void log_softmax_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    results[0] = x_
    results[1] = upstream_


cdef inline void log_softmax_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 4, results[0])
    keep_total(strip, at, 8, results[1])


cdef void log_softmax_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_4_bind, log_softmax_elements_4_compute, log_softmax_elements_4_keep, False))


cdef inline void log_softmax_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 9)  # total_9
    bind_element(strip, moment, across, 11)  # exp_11


cdef inline void log_softmax_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef Exponential t0 = exponential(where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0)))
    cdef vec t1 = small_exp(t0)
    results[0] = t1
    results[1] = t1


cdef inline void log_softmax_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 9, results[0])
    keep_element(strip, at, 11, results[1])


cdef void log_softmax_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_5_bind, log_softmax_elements_5_compute, log_softmax_elements_5_keep, False))


cdef inline unsigned log_softmax_rows_6_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_8_ = get_row(tile, row, count, 8)
    cdef vec total_9_ = get_row(tile, row, count, 9)
    set_row(tile, row, 10, (-total_8_) / total_9_)  # row_10
    return 0


cdef uint64_t log_softmax_rows_6(const Tile* tile) noexcept nogil:
    return each_row(tile, log_softmax_rows_6_form)


cdef inline void log_softmax_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 10)  # row_10
    bind_element(strip, moment, across, 11)  # exp_11
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void log_softmax_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec row_10_ = row_at(strip, at, 10)
    cdef vec exp_11_ = element_at(strip, at, 11)
    results[0] = fma(exp_11_, row_10_, upstream_)


cdef inline void log_softmax_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void log_softmax_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_7_bind, log_softmax_elements_7_compute, log_softmax_elements_7_keep, False))


cdef inline void log_softmax_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8
    bind_total(strip, moment, across, 9)  # total_9
    bind_element(strip, moment, across, 11)  # exp_11


cdef inline void log_softmax_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef Exponential t0 = exponential(where(differs(x_, maximum_4_), x_ - maximum_4_, splat(0.0)))
    cdef vec t1 = small_exp(t0)
    results[0] = upstream_
    results[1] = t1
    results[2] = t1


cdef inline void log_softmax_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_total(strip, at, 9, results[1])
    keep_element(strip, at, 11, results[2])


cdef void log_softmax_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_8_bind, log_softmax_elements_8_compute, log_softmax_elements_8_keep, False))


cdef inline void log_softmax_elements_9_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 3)  # upstream
    bind_total(strip, moment, across, 8)  # total_8


cdef inline void log_softmax_elements_9_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec upstream_ = element_at(strip, at, 3)
    results[0] = upstream_


cdef inline void log_softmax_elements_9_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])


cdef void log_softmax_elements_9(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_9_bind, log_softmax_elements_9_compute, log_softmax_elements_9_keep, False))


cdef inline void log_softmax_elements_10_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 8)  # total_8
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void log_softmax_elements_10_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec total_8_ = row_at(strip, at, 8)
    results[0] = fma(-total_8_, exp(exponential(x_)), upstream_)


cdef inline void log_softmax_elements_10_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void log_softmax_elements_10(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(log_softmax_elements_10_bind, log_softmax_elements_10_compute, log_softmax_elements_10_keep, False))


cdef Program log_softmax_program
log_softmax_program.operands = 1
log_softmax_program.outputs = 1
log_softmax_program.slots = 12
log_softmax_program.elements = 0x80fULL
log_softmax_program.channels = 0x0ULL
log_softmax_program.maxima = 0x10ULL
log_softmax_program.positions = 0x0ULL
log_softmax_program.noises = 0x0ULL
log_softmax_program.labels = 0x0ULL
log_softmax_program.differentiable = 0x1ULL
log_softmax_program.gives_limits = True
log_softmax_program.counts[0] = 3
log_softmax_program.passes[0][0] = Pass(NULL, log_softmax_elements_0, 0x1ULL, 0x10ULL, False)
log_softmax_program.passes[0][1] = Pass(NULL, log_softmax_elements_1, 0x11ULL, 0x60ULL, True)
log_softmax_program.passes[0][2] = Pass(log_softmax_rows_2, log_softmax_elements_3, 0x91ULL, 0x4ULL, False)
log_softmax_program.counts[1] = 3
log_softmax_program.passes[1][0] = Pass(NULL, log_softmax_elements_4, 0x9ULL, 0x110ULL, False)
log_softmax_program.passes[1][1] = Pass(NULL, log_softmax_elements_5, 0x11ULL, 0xa00ULL, True)
log_softmax_program.passes[1][2] = Pass(log_softmax_rows_6, log_softmax_elements_7, 0xc08ULL, 0x2ULL, False)
log_softmax_program.counts[2] = 2
log_softmax_program.passes[2][0] = Pass(NULL, log_softmax_elements_8, 0x19ULL, 0xb00ULL, True)
log_softmax_program.passes[2][1] = Pass(log_softmax_rows_6, log_softmax_elements_7, 0xc08ULL, 0x2ULL, False)
log_softmax_program.counts[3] = 2
log_softmax_program.passes[3][0] = Pass(NULL, log_softmax_elements_9, 0x8ULL, 0x100ULL, False)
log_softmax_program.passes[3][1] = Pass(NULL, log_softmax_elements_10, 0x109ULL, 0x2ULL, True)
cdef Loops log_softmax_kernel
log_softmax_kernel.program = &log_softmax_program
offer(&log_softmax_kernel, "5e344100f408a660d4c8fa54", 0, 0)
cdef Program log_softmax_program_twin
cdef Loops log_softmax_kernel_twin
offer_without_limits(&log_softmax_kernel_twin, &log_softmax_program_twin, &log_softmax_kernel, "5e344100f408a660d4c8fa54-nan")


cdef inline void softmin_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_maximum(strip, moment, across, 4)  # maximum_4


cdef inline void softmin_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    results[0] = -x_


cdef inline void softmin_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 4, results[0])


cdef void softmin_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_0_bind, softmin_elements_0_compute, softmin_elements_0_keep, False))


cdef inline void softmin_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 5)  # total_5
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmin_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef vec t0 = where(differs(-x_, maximum_4_), (-maximum_4_) - x_, splat(0.0))
    cdef vec t1 = small_exp(exponential(t0))
    results[0] = t1
    results[1] = t1


cdef inline void softmin_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 5, results[0])
    keep_element(strip, at, 7, results[1])


cdef void softmin_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_1_bind, softmin_elements_1_compute, softmin_elements_1_keep, False))


cdef inline unsigned softmin_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    set_row(tile, row, 6, splat(1.0) / total_5_)  # row_6
    return 0


cdef uint64_t softmin_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, softmin_rows_2_form)


cdef inline void softmin_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 6)  # row_6
    bind_element(strip, moment, across, 7)  # exp_7
    bind_result(strip, moment, across, 2)  # output_y


cdef inline void softmin_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec row_6_ = row_at(strip, at, 6)
    cdef vec exp_7_ = element_at(strip, at, 7)
    results[0] = exp_7_ * row_6_


cdef inline void softmin_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])


cdef void softmin_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_3_bind, softmin_elements_3_compute, softmin_elements_3_keep, False))


cdef inline void softmin_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8
    bind_total(strip, moment, across, 5)  # total_5
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmin_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef vec t0 = where(differs(-x_, maximum_4_), (-maximum_4_) - x_, splat(0.0))
    cdef vec t1 = small_exp(exponential(t0))
    results[0] = upstream_ * t1
    results[1] = t1
    results[2] = t1


cdef inline void softmin_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_total(strip, at, 5, results[1])
    keep_element(strip, at, 7, results[2])


cdef void softmin_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_4_bind, softmin_elements_4_compute, softmin_elements_4_keep, False))


cdef inline unsigned softmin_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_5_ = get_row(tile, row, count, 5)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    set_row(tile, row, 9, splat(-1.0) / total_5_)  # row_9
    set_row(tile, row, 10, (-total_8_) / total_5_)  # row_10
    return 0


cdef uint64_t softmin_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, softmin_rows_5_form)


cdef inline void softmin_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 3)  # upstream
    bind_element(strip, moment, across, 7)  # exp_7
    bind_row(strip, moment, across, 9)  # row_9
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void softmin_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec exp_7_ = element_at(strip, at, 7)
    cdef vec row_9_ = row_at(strip, at, 9)
    cdef vec row_10_ = row_at(strip, at, 10)
    results[0] = (exp_7_ * row_9_) * (row_10_ + upstream_)


cdef inline void softmin_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void softmin_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_6_bind, softmin_elements_6_compute, softmin_elements_6_keep, False))


cdef inline void softmin_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 4)  # maximum_4
    bind_total(strip, moment, across, 8)  # total_8
    bind_element(strip, moment, across, 7)  # exp_7


cdef inline void softmin_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_4_ = row_at(strip, at, 4)
    cdef vec t0 = where(differs(-x_, maximum_4_), (-maximum_4_) - x_, splat(0.0))
    cdef vec t1 = small_exp(exponential(t0))
    results[0] = upstream_ * t1
    results[1] = t1


cdef inline void softmin_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_element(strip, at, 7, results[1])


cdef void softmin_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_7_bind, softmin_elements_7_compute, softmin_elements_7_keep, False))


cdef inline void softmin_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_total(strip, moment, across, 11)  # total_11


cdef inline void softmin_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    results[0] = upstream_ * x_


cdef inline void softmin_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 11, results[0])


cdef void softmin_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_8_bind, softmin_elements_8_compute, softmin_elements_8_keep, False))


cdef inline void softmin_elements_9_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 11)  # total_11
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void softmin_elements_9_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec total_11_ = row_at(strip, at, 11)
    results[0] = (-x_) * (upstream_ - total_11_)


cdef inline void softmin_elements_9_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void softmin_elements_9(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmin_elements_9_bind, softmin_elements_9_compute, softmin_elements_9_keep, False))


cdef Program softmin_program
softmin_program.operands = 1
softmin_program.outputs = 1
softmin_program.slots = 12
softmin_program.elements = 0x8fULL
softmin_program.channels = 0x0ULL
softmin_program.maxima = 0x10ULL
softmin_program.positions = 0x0ULL
softmin_program.noises = 0x0ULL
softmin_program.labels = 0x0ULL
softmin_program.differentiable = 0x1ULL
softmin_program.gives_limits = True
softmin_program.counts[0] = 3
softmin_program.passes[0][0] = Pass(NULL, softmin_elements_0, 0x1ULL, 0x10ULL, False)
softmin_program.passes[0][1] = Pass(NULL, softmin_elements_1, 0x11ULL, 0xa0ULL, True)
softmin_program.passes[0][2] = Pass(softmin_rows_2, softmin_elements_3, 0xc0ULL, 0x4ULL, False)
softmin_program.counts[1] = 3
softmin_program.passes[1][0] = Pass(NULL, softmin_elements_0, 0x1ULL, 0x10ULL, False)
softmin_program.passes[1][1] = Pass(NULL, softmin_elements_4, 0x19ULL, 0x1a0ULL, True)
softmin_program.passes[1][2] = Pass(softmin_rows_5, softmin_elements_6, 0x688ULL, 0x2ULL, False)
softmin_program.counts[2] = 2
softmin_program.passes[2][0] = Pass(NULL, softmin_elements_7, 0x19ULL, 0x180ULL, True)
softmin_program.passes[2][1] = Pass(softmin_rows_5, softmin_elements_6, 0x688ULL, 0x2ULL, False)
softmin_program.counts[3] = 2
softmin_program.passes[3][0] = Pass(NULL, softmin_elements_8, 0x9ULL, 0x800ULL, False)
softmin_program.passes[3][1] = Pass(NULL, softmin_elements_9, 0x809ULL, 0x2ULL, True)
cdef Loops softmin_kernel
softmin_kernel.program = &softmin_program
offer(&softmin_kernel, "5fb031ac3f9c546ca037b7e2", 0, 0)
cdef Program softmin_program_twin
cdef Loops softmin_kernel_twin
offer_without_limits(&softmin_kernel_twin, &softmin_program_twin, &softmin_kernel, "5fb031ac3f9c546ca037b7e2-nan")


cdef inline void sparsemax_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_cutoff_guess(strip, moment, across, 4)  # cutoff_guess_4
    bind_maximum(strip, moment, across, 5)  # maximum_5


cdef inline void sparsemax_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    results[0] = x_
    results[1] = x_


cdef inline void sparsemax_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_cutoff_guess(strip, at, 4, results[0])
    keep_maximum(strip, at, 5, results[1])


cdef void sparsemax_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_0_bind, sparsemax_elements_0_compute, sparsemax_elements_0_keep, False))


cdef inline unsigned sparsemax_rows_1_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec cutoff_guess_4_ = get_row(tile, row, count, 4)
    set_row(tile, row, 8, cutoff_guess_4_)  # cutoff_8
    return 0


cdef uint64_t sparsemax_rows_1(const Tile* tile) noexcept nogil:
    return each_row(tile, sparsemax_rows_1_form)


cdef inline void sparsemax_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 5)  # maximum_5
    bind_row(strip, moment, across, 8)  # cutoff_8
    bind_total(strip, moment, across, 7)  # total_7
    bind_total(strip, moment, across, 6)  # total_6


cdef inline void sparsemax_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_5_ = row_at(strip, at, 5)
    cdef vec cutoff_8_ = row_at(strip, at, 8)
    cdef vec t0 = where(differs(x_, maximum_5_), x_ - maximum_5_, splat(0.0))
    cdef vec t1 = t0 - cutoff_8_
    cdef mask t2 = below(splat(0.0), t1)
    results[0] = where(t2, t0, splat(0.0))
    results[1] = where(t2, splat(1.0), larger(splat(0.0), t1))


cdef inline void sparsemax_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 7, results[0])
    keep_total(strip, at, 6, results[1])


cdef void sparsemax_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_2_bind, sparsemax_elements_2_compute, sparsemax_elements_2_keep, True))


cdef inline unsigned sparsemax_rows_3_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_6_ = get_row(tile, row, count, 6)
    cdef vec total_7_ = get_row(tile, row, count, 7)
    cdef vec cutoff_8_ = get_row(tile, row, count, 8)
    cdef vec t0 = (splat(-1.0) + total_7_) / total_6_
    set_row(tile, row, 8, where(below(t0, cutoff_8_), cutoff_8_, t0))  # cutoff_8
    return moved_lanes(cutoff_8_, get_row(tile, row, LANES, 8), count)


cdef uint64_t sparsemax_rows_3(const Tile* tile) noexcept nogil:
    return each_row(tile, sparsemax_rows_3_form)


cdef inline void sparsemax_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 5)  # maximum_5
    bind_row(strip, moment, across, 8)  # cutoff_8
    bind_result(strip, moment, across, 2)  # output_y


cdef inline void sparsemax_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_5_ = row_at(strip, at, 5)
    cdef vec cutoff_8_ = row_at(strip, at, 8)
    cdef vec t0 = where(differs(x_, maximum_5_), x_ - maximum_5_, splat(0.0)) - cutoff_8_
    results[0] = where(at_most(t0, splat(0.0)), splat(0.0), t0)


cdef inline void sparsemax_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])


cdef void sparsemax_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_4_bind, sparsemax_elements_4_compute, sparsemax_elements_4_keep, False))


cdef inline void sparsemax_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 5)  # maximum_5
    bind_row(strip, moment, across, 8)  # cutoff_8
    bind_total(strip, moment, across, 9)  # total_9
    bind_total(strip, moment, across, 7)  # total_7
    bind_total(strip, moment, across, 6)  # total_6


cdef inline void sparsemax_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_5_ = row_at(strip, at, 5)
    cdef vec cutoff_8_ = row_at(strip, at, 8)
    cdef vec t0 = where(differs(x_, maximum_5_), x_ - maximum_5_, splat(0.0))
    cdef vec t1 = t0 - cutoff_8_
    cdef mask t2 = below(splat(0.0), t1)
    results[0] = where(at_most(t1, splat(0.0)), splat(0.0), upstream_)
    results[1] = where(t2, t0, splat(0.0))
    results[2] = where(t2, splat(1.0), larger(splat(0.0), t1))


cdef inline void sparsemax_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 9, results[0])
    keep_total(strip, at, 7, results[1])
    keep_total(strip, at, 6, results[2])


cdef void sparsemax_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_5_bind, sparsemax_elements_5_compute, sparsemax_elements_5_keep, True))


cdef inline unsigned sparsemax_rows_6_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_6_ = get_row(tile, row, count, 6)
    cdef vec total_7_ = get_row(tile, row, count, 7)
    cdef vec cutoff_8_ = get_row(tile, row, count, 8)
    cdef vec total_9_ = get_row(tile, row, count, 9)
    cdef vec t0 = (splat(-1.0) + total_7_) / total_6_
    set_row(tile, row, 8, where(below(t0, cutoff_8_), cutoff_8_, t0))  # cutoff_8
    set_row(tile, row, 10, (-total_9_) / total_6_)  # row_10
    return moved_lanes(cutoff_8_, get_row(tile, row, LANES, 8), count)


cdef uint64_t sparsemax_rows_6(const Tile* tile) noexcept nogil:
    return each_row(tile, sparsemax_rows_6_form)


cdef inline void sparsemax_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 5)  # maximum_5
    bind_row(strip, moment, across, 8)  # cutoff_8
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void sparsemax_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_5_ = row_at(strip, at, 5)
    cdef vec cutoff_8_ = row_at(strip, at, 8)
    cdef vec row_10_ = row_at(strip, at, 10)
    cdef vec t0 = where(differs(x_, maximum_5_), x_ - maximum_5_, splat(0.0)) - cutoff_8_
    cdef vec t1 = where(below(splat(0.0), t0), splat(1.0), larger(splat(0.0), t0))
    results[0] = fma(row_10_, t1, where(at_most(t0, splat(0.0)), splat(0.0), upstream_))


cdef inline void sparsemax_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void sparsemax_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_7_bind, sparsemax_elements_7_compute, sparsemax_elements_7_keep, False))


cdef inline void sparsemax_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 5)  # maximum_5
    bind_row(strip, moment, across, 8)  # cutoff_8
    bind_total(strip, moment, across, 9)  # total_9


cdef inline void sparsemax_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec maximum_5_ = row_at(strip, at, 5)
    cdef vec cutoff_8_ = row_at(strip, at, 8)
    cdef vec t0 = where(differs(x_, maximum_5_), x_ - maximum_5_, splat(0.0)) - cutoff_8_
    results[0] = where(at_most(t0, splat(0.0)), splat(0.0), upstream_)


cdef inline void sparsemax_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 9, results[0])


cdef void sparsemax_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_8_bind, sparsemax_elements_8_compute, sparsemax_elements_8_keep, False))


cdef inline unsigned sparsemax_rows_9_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_6_ = get_row(tile, row, count, 6)
    cdef vec total_9_ = get_row(tile, row, count, 9)
    set_row(tile, row, 10, (-total_9_) / total_6_)  # row_10
    return 0


cdef uint64_t sparsemax_rows_9(const Tile* tile) noexcept nogil:
    return each_row(tile, sparsemax_rows_9_form)


cdef inline void sparsemax_elements_10_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_total(strip, moment, across, 11)  # total_11
    bind_total(strip, moment, across, 12)  # total_12


cdef inline void sparsemax_elements_10_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    results[0] = where(at_most(x_, splat(0.0)), splat(0.0), upstream_)
    results[1] = where(below(splat(0.0), x_), splat(1.0), larger(splat(0.0), x_))


cdef inline void sparsemax_elements_10_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 11, results[0])
    keep_total(strip, at, 12, results[1])


cdef void sparsemax_elements_10(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_10_bind, sparsemax_elements_10_compute, sparsemax_elements_10_keep, False))


cdef inline unsigned sparsemax_rows_11_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_11_ = get_row(tile, row, count, 11)
    cdef vec total_12_ = get_row(tile, row, count, 12)
    set_row(tile, row, 13, (-total_11_) / total_12_)  # row_13
    return 0


cdef uint64_t sparsemax_rows_11(const Tile* tile) noexcept nogil:
    return each_row(tile, sparsemax_rows_11_form)


cdef inline void sparsemax_elements_12_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # upstream
    bind_row(strip, moment, across, 13)  # row_13
    bind_result(strip, moment, across, 1)  # gradient_x


cdef inline void sparsemax_elements_12_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec upstream_ = element_at(strip, at, 3)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec t0 = where(below(splat(0.0), x_), splat(1.0), larger(splat(0.0), x_))
    results[0] = fma(row_13_, t0, where(at_most(x_, splat(0.0)), splat(0.0), upstream_))


cdef inline void sparsemax_elements_12_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 1, results[0])


cdef void sparsemax_elements_12(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparsemax_elements_12_bind, sparsemax_elements_12_compute, sparsemax_elements_12_keep, False))


cdef Program sparsemax_program
sparsemax_program.operands = 1
sparsemax_program.outputs = 1
sparsemax_program.slots = 14
sparsemax_program.elements = 0xfULL
sparsemax_program.channels = 0x0ULL
sparsemax_program.maxima = 0x130ULL
sparsemax_program.positions = 0x0ULL
sparsemax_program.noises = 0x0ULL
sparsemax_program.labels = 0x0ULL
sparsemax_program.differentiable = 0x1ULL
sparsemax_program.gives_limits = True
sparsemax_program.counts[0] = 3
sparsemax_program.passes[0][0] = Pass(NULL, sparsemax_elements_0, 0x1ULL, 0x30ULL, False)
sparsemax_program.passes[0][1] = Pass(sparsemax_rows_1, sparsemax_elements_2, 0x121ULL, 0xc0ULL, True)
sparsemax_program.passes[0][2] = Pass(sparsemax_rows_3, sparsemax_elements_4, 0x121ULL, 0x4ULL, False)
sparsemax_program.counts[1] = 3
sparsemax_program.passes[1][0] = Pass(NULL, sparsemax_elements_0, 0x1ULL, 0x30ULL, False)
sparsemax_program.passes[1][1] = Pass(sparsemax_rows_1, sparsemax_elements_5, 0x129ULL, 0x2c0ULL, True)
sparsemax_program.passes[1][2] = Pass(sparsemax_rows_6, sparsemax_elements_7, 0x529ULL, 0x2ULL, False)
sparsemax_program.counts[2] = 2
sparsemax_program.passes[2][0] = Pass(NULL, sparsemax_elements_8, 0x129ULL, 0x200ULL, False)
sparsemax_program.passes[2][1] = Pass(sparsemax_rows_9, sparsemax_elements_7, 0x529ULL, 0x2ULL, True)
sparsemax_program.counts[3] = 2
sparsemax_program.passes[3][0] = Pass(NULL, sparsemax_elements_10, 0x9ULL, 0x1800ULL, False)
sparsemax_program.passes[3][1] = Pass(sparsemax_rows_11, sparsemax_elements_12, 0x2009ULL, 0x2ULL, True)
cdef Loops sparsemax_kernel
sparsemax_kernel.program = &sparsemax_program
offer(&sparsemax_kernel, "a82ecd6d8f112b7873e14617", 0, 0)
cdef Program sparsemax_program_twin
cdef Loops sparsemax_kernel_twin
offer_without_limits(&sparsemax_kernel_twin, &sparsemax_program_twin, &sparsemax_kernel, "a82ecd6d8f112b7873e14617-nan")


cdef inline void clamped_swiglu_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # signal
    bind_row(strip, moment, across, 2)  # limit
    bind_row(strip, moment, across, 3)  # slope
    bind_row(strip, moment, across, 4)  # offset
    bind_row(strip, moment, across, 5)  # floor
    bind_result(strip, moment, across, 12)  # output_y


cdef inline void clamped_swiglu_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec signal_ = element_at(strip, at, 1)
    cdef vec limit_ = row_at(strip, at, 2)
    cdef vec slope_ = row_at(strip, at, 3)
    cdef vec offset_ = row_at(strip, at, 4)
    cdef vec floor_ = row_at(strip, at, 5)
    cdef vec t0 = where(below(limit_, signal_), limit_, where(below(limit_, -signal_), -limit_, signal_))
    cdef vec t1 = where(below(limit_, x_), limit_, where(below(x_, floor_), floor_, x_))
    cdef Pair t2 = two_product(slope_, t1)
    cdef vec t3 = small_exp(pair_decay(t2))
    cdef vec t4 = ((offset_ + t0) * t1) * where(below(splat(0.0), t2.high), splat(1.0), t3)
    results[0] = t4 / (splat(1.0) + t3)


cdef inline void clamped_swiglu_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 12, results[0])


cdef void clamped_swiglu_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(clamped_swiglu_elements_0_bind, clamped_swiglu_elements_0_compute, clamped_swiglu_elements_0_keep, False))


cdef inline unsigned clamped_swiglu_rows_1_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec slope_ = get_row(tile, row, count, 3)
    set_row(tile, row, 14, splat(0.25) * slope_)  # row_14
    set_row(tile, row, 15, splat(0.5) * slope_)  # row_15
    return 0


cdef uint64_t clamped_swiglu_rows_1(const Tile* tile) noexcept nogil:
    return each_row(tile, clamped_swiglu_rows_1_form)


cdef inline void clamped_swiglu_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # signal
    bind_row(strip, moment, across, 2)  # limit
    bind_row(strip, moment, across, 3)  # slope
    bind_row(strip, moment, across, 4)  # offset
    bind_row(strip, moment, across, 5)  # floor
    bind_element(strip, moment, across, 13)  # upstream
    bind_row(strip, moment, across, 14)  # row_14
    bind_row(strip, moment, across, 15)  # row_15
    bind_result(strip, moment, across, 6)  # gradient_x
    bind_result(strip, moment, across, 7)  # gradient_signal


cdef inline void clamped_swiglu_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec signal_ = element_at(strip, at, 1)
    cdef vec limit_ = row_at(strip, at, 2)
    cdef vec slope_ = row_at(strip, at, 3)
    cdef vec offset_ = row_at(strip, at, 4)
    cdef vec floor_ = row_at(strip, at, 5)
    cdef vec upstream_ = element_at(strip, at, 13)
    cdef vec row_14_ = row_at(strip, at, 14)
    cdef vec row_15_ = row_at(strip, at, 15)
    cdef mask t0 = below(limit_, signal_)
    cdef mask t1 = below(limit_, -signal_)
    cdef vec t2 = offset_ + where(t0, limit_, where(t1, -limit_, signal_))
    cdef mask t3 = below(x_, floor_)
    cdef mask t4 = below(limit_, x_)
    cdef vec t5 = where(t3 | t4, splat(0.0), splat(1.0))
    cdef vec t6 = where(t4, limit_, where(t3, floor_, x_))
    cdef Pair t7 = two_product(slope_, t6)
    cdef vec t8 = small_exp(pair_decay(t7))
    cdef vec t9 = where(below(splat(0.0), t7.high), splat(1.0), t8)
    cdef vec t10 = splat(1.0) + t8
    cdef vec t11 = small_exp(pair_decay(two_product(splat(2.0) * row_15_, t6)))
    cdef vec t12 = (((((splat(4.0) * row_14_) * upstream_) * t2) * t5) * t6) * t11
    cdef vec t13 = ((upstream_ * where(t1 | t0, splat(0.0), splat(1.0))) * t6) * t9
    results[0] = ((((upstream_ * t2) * t5) * t9) / t10) + (t12 / fma(splat(2.0) + t11, t11, splat(1.0)))
    results[1] = t13 / t10


cdef inline void clamped_swiglu_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 6, results[0])
    keep_result(strip, at, 7, results[1])


cdef void clamped_swiglu_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(clamped_swiglu_elements_2_bind, clamped_swiglu_elements_2_compute, clamped_swiglu_elements_2_keep, False))


cdef Program clamped_swiglu_program
clamped_swiglu_program.operands = 6
clamped_swiglu_program.outputs = 1
clamped_swiglu_program.slots = 16
clamped_swiglu_program.elements = 0x30c3ULL
clamped_swiglu_program.channels = 0x0ULL
clamped_swiglu_program.maxima = 0x0ULL
clamped_swiglu_program.positions = 0x0ULL
clamped_swiglu_program.noises = 0x0ULL
clamped_swiglu_program.labels = 0x0ULL
clamped_swiglu_program.differentiable = 0x3ULL
clamped_swiglu_program.gives_limits = True
clamped_swiglu_program.counts[0] = 1
clamped_swiglu_program.passes[0][0] = Pass(NULL, clamped_swiglu_elements_0, 0x3fULL, 0x1000ULL, True)
clamped_swiglu_program.counts[1] = 1
clamped_swiglu_program.passes[1][0] = Pass(clamped_swiglu_rows_1, clamped_swiglu_elements_2, 0xe03fULL, 0xc0ULL, True)
clamped_swiglu_program.counts[2] = 1
clamped_swiglu_program.passes[2][0] = Pass(clamped_swiglu_rows_1, clamped_swiglu_elements_2, 0xe03fULL, 0xc0ULL, True)
cdef Loops clamped_swiglu_kernel
clamped_swiglu_kernel.program = &clamped_swiglu_program
offer(&clamped_swiglu_kernel, "3dc13067ad70d212e7b6184a", 0, 0)


cdef inline unsigned layer_norm_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    set_row(tile, row, 12, splat(0.0))  # centre_12
    return 0


cdef uint64_t layer_norm_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, layer_norm_rows_0_form)


cdef inline void layer_norm_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 12)  # centre_12
    bind_total(strip, moment, across, 10)  # total_10
    bind_total(strip, moment, across, 11)  # total_11


cdef inline void layer_norm_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec centre_12_ = row_at(strip, at, 12)
    cdef vec t0 = x_ - centre_12_
    results[0] = t0
    results[1] = t0 * t0


cdef inline void layer_norm_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 10, results[0])
    keep_total(strip, at, 11, results[1])


cdef void layer_norm_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(layer_norm_elements_1_bind, layer_norm_elements_1_compute, layer_norm_elements_1_keep, True))


cdef inline unsigned layer_norm_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec total_10_ = get_row(tile, row, count, 10)
    cdef vec total_11_ = get_row(tile, row, count, 11)
    cdef vec centre_12_ = get_row(tile, row, count, 12)
    cdef vec t0 = total_10_ / splat(tile.row_length)
    cdef mask t1 = below(splat(2.0) * (t0 * t0), total_11_ / splat(tile.row_length))
    cdef vec t2 = total_11_ + ((-(total_10_ * total_10_)) / splat(tile.row_length))
    set_row(tile, row, 12, where(t1, centre_12_, centre_12_ + t0))  # centre_12
    set_row(tile, row, 13, splat(1.0) / sqrt(epsilon_ + (t2 / splat(tile.row_length))))  # row_13
    set_row(tile, row, 14, (-total_10_) / splat(tile.row_length))  # row_14
    return moved_lanes(centre_12_, get_row(tile, row, LANES, 12), count)


cdef uint64_t layer_norm_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, layer_norm_rows_2_form)


cdef inline void layer_norm_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_channel(strip, moment, across, 2)  # shift
    bind_row(strip, moment, across, 12)  # centre_12
    bind_row(strip, moment, across, 13)  # row_13
    bind_row(strip, moment, across, 14)  # row_14
    bind_result(strip, moment, across, 8)  # output_y


cdef inline void layer_norm_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec shift_ = channel_at(strip, at, 2)
    cdef vec centre_12_ = row_at(strip, at, 12)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec row_14_ = row_at(strip, at, 14)
    results[0] = fma(row_13_ * scale_, row_14_ + (x_ - centre_12_), shift_)


cdef inline void layer_norm_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 8, results[0])


cdef void layer_norm_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(layer_norm_elements_3_bind, layer_norm_elements_3_compute, layer_norm_elements_3_keep, False))


cdef inline void layer_norm_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 9)  # upstream
    bind_row(strip, moment, across, 12)  # centre_12
    bind_total(strip, moment, across, 15)  # total_15
    bind_total(strip, moment, across, 16)  # total_16
    bind_total(strip, moment, across, 10)  # total_10
    bind_total(strip, moment, across, 11)  # total_11


cdef inline void layer_norm_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 9)
    cdef vec centre_12_ = row_at(strip, at, 12)
    cdef vec t0 = scale_ * upstream_
    cdef vec t1 = x_ - centre_12_
    results[0] = t0
    results[1] = t0 * t1
    results[2] = t1
    results[3] = t1 * t1


cdef inline void layer_norm_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 15, results[0])
    keep_total(strip, at, 16, results[1])
    keep_total(strip, at, 10, results[2])
    keep_total(strip, at, 11, results[3])


cdef void layer_norm_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(layer_norm_elements_4_bind, layer_norm_elements_4_compute, layer_norm_elements_4_keep, True))


cdef inline unsigned layer_norm_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec total_10_ = get_row(tile, row, count, 10)
    cdef vec total_11_ = get_row(tile, row, count, 11)
    cdef vec centre_12_ = get_row(tile, row, count, 12)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec t0 = total_10_ / splat(tile.row_length)
    cdef mask t1 = below(splat(2.0) * (t0 * t0), total_11_ / splat(tile.row_length))
    cdef vec t2 = total_11_ + ((-(total_10_ * total_10_)) / splat(tile.row_length))
    cdef vec t3 = sqrt(epsilon_ + (t2 / splat(tile.row_length)))
    cdef vec t4 = splat(1.0) / t3
    cdef vec t5 = -total_10_
    cdef vec t6 = (-(total_16_ + ((t5 * total_15_) / splat(tile.row_length)))) * t4
    set_row(tile, row, 12, where(t1, centre_12_, centre_12_ + t0))  # centre_12
    set_row(tile, row, 17, ((-total_15_) / splat(tile.row_length)) / t3)  # row_17
    set_row(tile, row, 13, t4)  # row_13
    set_row(tile, row, 18, ((t6 / splat(tile.row_length)) * t4) * t4)  # row_18
    set_row(tile, row, 14, t5 / splat(tile.row_length))  # row_14
    return moved_lanes(centre_12_, get_row(tile, row, LANES, 12), count)


cdef uint64_t layer_norm_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, layer_norm_rows_5_form)


cdef inline void layer_norm_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 9)  # upstream
    bind_row(strip, moment, across, 12)  # centre_12
    bind_row(strip, moment, across, 13)  # row_13
    bind_row(strip, moment, across, 14)  # row_14
    bind_row(strip, moment, across, 17)  # row_17
    bind_row(strip, moment, across, 18)  # row_18
    bind_result(strip, moment, across, 4)  # gradient_x
    bind_channel_sum(strip, moment, across, 5)  # gradient_scale
    bind_channel_sum(strip, moment, across, 6)  # gradient_shift


cdef inline void layer_norm_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 9)
    cdef vec centre_12_ = row_at(strip, at, 12)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec row_14_ = row_at(strip, at, 14)
    cdef vec row_17_ = row_at(strip, at, 17)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec t0 = row_14_ + (x_ - centre_12_)
    results[0] = fma(row_13_ * scale_, upstream_, fma(row_18_, t0, row_17_))
    results[1] = (row_13_ * upstream_) * t0
    results[2] = upstream_


cdef inline void layer_norm_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])
    keep_channel_sum(strip, at, 5, results[1])
    keep_channel_sum(strip, at, 6, results[2])


cdef void layer_norm_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(layer_norm_elements_6_bind, layer_norm_elements_6_compute, layer_norm_elements_6_keep, False))


cdef inline void layer_norm_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 9)  # upstream
    bind_row(strip, moment, across, 12)  # centre_12
    bind_total(strip, moment, across, 15)  # total_15
    bind_total(strip, moment, across, 16)  # total_16


cdef inline void layer_norm_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 9)
    cdef vec centre_12_ = row_at(strip, at, 12)
    cdef vec t0 = scale_ * upstream_
    results[0] = t0
    results[1] = t0 * (x_ - centre_12_)


cdef inline void layer_norm_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 15, results[0])
    keep_total(strip, at, 16, results[1])


cdef void layer_norm_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(layer_norm_elements_7_bind, layer_norm_elements_7_compute, layer_norm_elements_7_keep, False))


cdef inline unsigned layer_norm_rows_8_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec total_10_ = get_row(tile, row, count, 10)
    cdef vec total_11_ = get_row(tile, row, count, 11)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec t0 = total_11_ + ((-(total_10_ * total_10_)) / splat(tile.row_length))
    cdef vec t1 = sqrt(epsilon_ + (t0 / splat(tile.row_length)))
    cdef vec t2 = total_16_ + (((-total_10_) * total_15_) / splat(tile.row_length))
    cdef vec t3 = splat(1.0) / t1
    set_row(tile, row, 17, ((-total_15_) / splat(tile.row_length)) / t1)  # row_17
    set_row(tile, row, 18, ((((-t2) * t3) / splat(tile.row_length)) * t3) * t3)  # row_18
    return 0


cdef uint64_t layer_norm_rows_8(const Tile* tile) noexcept nogil:
    return each_row(tile, layer_norm_rows_8_form)


cdef Program layer_norm_program
layer_norm_program.operands = 4
layer_norm_program.outputs = 1
layer_norm_program.slots = 19
layer_norm_program.elements = 0x311ULL
layer_norm_program.channels = 0x66ULL
layer_norm_program.maxima = 0x1000ULL
layer_norm_program.positions = 0x0ULL
layer_norm_program.noises = 0x0ULL
layer_norm_program.labels = 0x0ULL
layer_norm_program.differentiable = 0x7ULL
layer_norm_program.gives_limits = True
layer_norm_program.counts[0] = 2
layer_norm_program.passes[0][0] = Pass(layer_norm_rows_0, layer_norm_elements_1, 0x1001ULL, 0xc00ULL, False)
layer_norm_program.passes[0][1] = Pass(layer_norm_rows_2, layer_norm_elements_3, 0x7007ULL, 0x100ULL, True)
layer_norm_program.counts[1] = 2
layer_norm_program.passes[1][0] = Pass(layer_norm_rows_0, layer_norm_elements_4, 0x1203ULL, 0x18c00ULL, False)
layer_norm_program.passes[1][1] = Pass(layer_norm_rows_5, layer_norm_elements_6, 0x67203ULL, 0x70ULL, True)
layer_norm_program.counts[2] = 2
layer_norm_program.passes[2][0] = Pass(NULL, layer_norm_elements_7, 0x1203ULL, 0x18000ULL, False)
layer_norm_program.passes[2][1] = Pass(layer_norm_rows_8, layer_norm_elements_6, 0x67203ULL, 0x70ULL, True)
cdef Loops layer_norm_kernel
layer_norm_kernel.program = &layer_norm_program
offer(&layer_norm_kernel, "e5cb09fad75da1b60dcfe5ca", 0, 0)


cdef inline unsigned batch_norm_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    set_row(tile, row, 16, splat(0.0))  # centre_16
    return 0


cdef uint64_t batch_norm_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, batch_norm_rows_0_form)


cdef inline void batch_norm_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 16)  # centre_16
    bind_total(strip, moment, across, 14)  # total_14
    bind_total(strip, moment, across, 15)  # total_15


cdef inline void batch_norm_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec centre_16_ = row_at(strip, at, 16)
    cdef vec t0 = x_ - centre_16_
    results[0] = t0
    results[1] = t0 * t0


cdef inline void batch_norm_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 14, results[0])
    keep_total(strip, at, 15, results[1])


cdef void batch_norm_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(batch_norm_elements_1_bind, batch_norm_elements_1_compute, batch_norm_elements_1_keep, True))


cdef inline unsigned batch_norm_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec total_14_ = get_row(tile, row, count, 14)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec centre_16_ = get_row(tile, row, count, 16)
    cdef vec t0 = total_14_ / splat(tile.row_length)
    cdef mask t1 = below(splat(2.0) * (t0 * t0), total_15_ / splat(tile.row_length))
    cdef vec t2 = centre_16_ + t0
    cdef vec t3 = total_15_ + ((-(total_14_ * total_14_)) / splat(tile.row_length))
    cdef vec t4 = t3 / splat(tile.row_length)
    set_row(tile, row, 16, where(t1, centre_16_, t2))  # centre_16
    set_row(tile, row, 17, splat(1.0) / sqrt(epsilon_ + t4))  # row_17
    set_row(tile, row, 18, (-total_14_) / splat(tile.row_length))  # row_18
    set_row(tile, row, 9, t2)  # output_mean
    set_row(tile, row, 10, t4)  # output_variance
    return moved_lanes(centre_16_, get_row(tile, row, LANES, 16), count)


cdef uint64_t batch_norm_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, batch_norm_rows_2_form)


cdef inline void batch_norm_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_channel(strip, moment, across, 2)  # shift
    bind_row(strip, moment, across, 16)  # centre_16
    bind_row(strip, moment, across, 17)  # row_17
    bind_row(strip, moment, across, 18)  # row_18
    bind_result(strip, moment, across, 8)  # output_y


cdef inline void batch_norm_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec shift_ = channel_at(strip, at, 2)
    cdef vec centre_16_ = row_at(strip, at, 16)
    cdef vec row_17_ = row_at(strip, at, 17)
    cdef vec row_18_ = row_at(strip, at, 18)
    results[0] = fma(row_17_ * scale_, row_18_ + (x_ - centre_16_), shift_)


cdef inline void batch_norm_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 8, results[0])


cdef void batch_norm_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(batch_norm_elements_3_bind, batch_norm_elements_3_compute, batch_norm_elements_3_keep, False))


cdef inline void batch_norm_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 16)  # centre_16
    bind_total(strip, moment, across, 19)  # total_19
    bind_total(strip, moment, across, 20)  # total_20
    bind_total(strip, moment, across, 14)  # total_14
    bind_total(strip, moment, across, 15)  # total_15


cdef inline void batch_norm_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec centre_16_ = row_at(strip, at, 16)
    cdef vec t0 = scale_ * upstream_
    cdef vec t1 = x_ - centre_16_
    results[0] = t0
    results[1] = t0 * t1
    results[2] = t1
    results[3] = t1 * t1


cdef inline void batch_norm_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 19, results[0])
    keep_total(strip, at, 20, results[1])
    keep_total(strip, at, 14, results[2])
    keep_total(strip, at, 15, results[3])


cdef void batch_norm_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(batch_norm_elements_4_bind, batch_norm_elements_4_compute, batch_norm_elements_4_keep, True))


cdef inline unsigned batch_norm_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec upstream_mean_ = get_row(tile, row, count, 12)
    cdef vec upstream_variance_ = get_row(tile, row, count, 13)
    cdef vec total_14_ = get_row(tile, row, count, 14)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec centre_16_ = get_row(tile, row, count, 16)
    cdef vec total_19_ = get_row(tile, row, count, 19)
    cdef vec total_20_ = get_row(tile, row, count, 20)
    cdef vec t0 = total_14_ / splat(tile.row_length)
    cdef mask t1 = below(splat(2.0) * (t0 * t0), total_15_ / splat(tile.row_length))
    cdef vec t2 = total_15_ + ((-(total_14_ * total_14_)) / splat(tile.row_length))
    cdef vec t3 = sqrt(epsilon_ + (t2 / splat(tile.row_length)))
    cdef vec t4 = -total_14_
    cdef vec t5 = splat(1.0) / t3
    cdef vec t6 = (-(total_20_ + ((t4 * total_19_) / splat(tile.row_length)))) * t5
    set_row(tile, row, 16, where(t1, centre_16_, centre_16_ + t0))  # centre_16
    set_row(tile, row, 21, (upstream_mean_ / splat(tile.row_length)) + (((-total_19_) / splat(tile.row_length)) / t3))  # row_21
    set_row(tile, row, 22, (((t6 / splat(tile.row_length)) * t5) * t5) + ((splat(2.0) * upstream_variance_) / splat(tile.row_length)))  # row_22
    set_row(tile, row, 18, t4 / splat(tile.row_length))  # row_18
    set_row(tile, row, 17, t5)  # row_17
    return moved_lanes(centre_16_, get_row(tile, row, LANES, 16), count)


cdef uint64_t batch_norm_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, batch_norm_rows_5_form)


cdef inline void batch_norm_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 16)  # centre_16
    bind_row(strip, moment, across, 17)  # row_17
    bind_row(strip, moment, across, 18)  # row_18
    bind_row(strip, moment, across, 21)  # row_21
    bind_row(strip, moment, across, 22)  # row_22
    bind_result(strip, moment, across, 4)  # gradient_x
    bind_channel_sum(strip, moment, across, 5)  # gradient_scale
    bind_channel_sum(strip, moment, across, 6)  # gradient_shift


cdef inline void batch_norm_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec centre_16_ = row_at(strip, at, 16)
    cdef vec row_17_ = row_at(strip, at, 17)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec row_21_ = row_at(strip, at, 21)
    cdef vec row_22_ = row_at(strip, at, 22)
    cdef vec t0 = row_18_ + (x_ - centre_16_)
    results[0] = fma(row_17_ * scale_, upstream_, fma(row_22_, t0, row_21_))
    results[1] = (row_17_ * upstream_) * t0
    results[2] = upstream_


cdef inline void batch_norm_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])
    keep_channel_sum(strip, at, 5, results[1])
    keep_channel_sum(strip, at, 6, results[2])


cdef void batch_norm_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(batch_norm_elements_6_bind, batch_norm_elements_6_compute, batch_norm_elements_6_keep, False))


cdef inline void batch_norm_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 16)  # centre_16
    bind_total(strip, moment, across, 19)  # total_19
    bind_total(strip, moment, across, 20)  # total_20


cdef inline void batch_norm_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec centre_16_ = row_at(strip, at, 16)
    cdef vec t0 = scale_ * upstream_
    results[0] = t0
    results[1] = t0 * (x_ - centre_16_)


cdef inline void batch_norm_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 19, results[0])
    keep_total(strip, at, 20, results[1])


cdef void batch_norm_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(batch_norm_elements_7_bind, batch_norm_elements_7_compute, batch_norm_elements_7_keep, False))


cdef inline unsigned batch_norm_rows_8_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 3)
    cdef vec upstream_mean_ = get_row(tile, row, count, 12)
    cdef vec upstream_variance_ = get_row(tile, row, count, 13)
    cdef vec total_14_ = get_row(tile, row, count, 14)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_19_ = get_row(tile, row, count, 19)
    cdef vec total_20_ = get_row(tile, row, count, 20)
    cdef vec t0 = total_15_ + ((-(total_14_ * total_14_)) / splat(tile.row_length))
    cdef vec t1 = sqrt(epsilon_ + (t0 / splat(tile.row_length)))
    cdef vec t2 = total_20_ + (((-total_14_) * total_19_) / splat(tile.row_length))
    cdef vec t3 = splat(1.0) / t1
    set_row(tile, row, 21, (upstream_mean_ / splat(tile.row_length)) + (((-total_19_) / splat(tile.row_length)) / t1))  # row_21
    set_row(tile, row, 22, (((((-t2) * t3) / splat(tile.row_length)) * t3) * t3) + ((splat(2.0) * upstream_variance_) / splat(tile.row_length)))  # row_22
    return 0


cdef uint64_t batch_norm_rows_8(const Tile* tile) noexcept nogil:
    return each_row(tile, batch_norm_rows_8_form)


cdef Program batch_norm_program
batch_norm_program.operands = 4
batch_norm_program.outputs = 3
batch_norm_program.slots = 23
batch_norm_program.elements = 0x911ULL
batch_norm_program.channels = 0x66ULL
batch_norm_program.maxima = 0x10000ULL
batch_norm_program.positions = 0x0ULL
batch_norm_program.noises = 0x0ULL
batch_norm_program.labels = 0x0ULL
batch_norm_program.differentiable = 0x7ULL
batch_norm_program.gives_limits = True
batch_norm_program.counts[0] = 2
batch_norm_program.passes[0][0] = Pass(batch_norm_rows_0, batch_norm_elements_1, 0x10001ULL, 0xc000ULL, False)
batch_norm_program.passes[0][1] = Pass(batch_norm_rows_2, batch_norm_elements_3, 0x70007ULL, 0x100ULL, True)
batch_norm_program.counts[1] = 2
batch_norm_program.passes[1][0] = Pass(batch_norm_rows_0, batch_norm_elements_4, 0x10803ULL, 0x18c000ULL, False)
batch_norm_program.passes[1][1] = Pass(batch_norm_rows_5, batch_norm_elements_6, 0x670803ULL, 0x70ULL, True)
batch_norm_program.counts[2] = 2
batch_norm_program.passes[2][0] = Pass(NULL, batch_norm_elements_7, 0x10803ULL, 0x180000ULL, False)
batch_norm_program.passes[2][1] = Pass(batch_norm_rows_8, batch_norm_elements_6, 0x670803ULL, 0x70ULL, True)
cdef Loops batch_norm_kernel
batch_norm_kernel.program = &batch_norm_program
offer(&batch_norm_kernel, "b7812d1a34503a2d8cc436a5", 0, 0)


cdef inline unsigned frozen_batch_norm_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec variance_ = get_row(tile, row, count, 2)
    cdef vec epsilon_ = get_row(tile, row, count, 5)
    set_row(tile, row, 14, splat(1.0) / sqrt(epsilon_ + variance_))  # row_14
    return 0


cdef uint64_t frozen_batch_norm_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, frozen_batch_norm_rows_0_form)


cdef inline void frozen_batch_norm_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # mean
    bind_channel(strip, moment, across, 3)  # scale
    bind_channel(strip, moment, across, 4)  # shift
    bind_row(strip, moment, across, 14)  # row_14
    bind_result(strip, moment, across, 12)  # output_y


cdef inline void frozen_batch_norm_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mean_ = row_at(strip, at, 1)
    cdef vec scale_ = channel_at(strip, at, 3)
    cdef vec shift_ = channel_at(strip, at, 4)
    cdef vec row_14_ = row_at(strip, at, 14)
    results[0] = fma(row_14_ * scale_, x_ - mean_, shift_)


cdef inline void frozen_batch_norm_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 12, results[0])


cdef void frozen_batch_norm_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(frozen_batch_norm_elements_1_bind, frozen_batch_norm_elements_1_compute, frozen_batch_norm_elements_1_keep, False))


cdef inline void frozen_batch_norm_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # mean
    bind_channel(strip, moment, across, 3)  # scale
    bind_element(strip, moment, across, 13)  # upstream
    bind_total(strip, moment, across, 15)  # total_15
    bind_total(strip, moment, across, 16)  # total_16


cdef inline void frozen_batch_norm_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mean_ = row_at(strip, at, 1)
    cdef vec scale_ = channel_at(strip, at, 3)
    cdef vec upstream_ = element_at(strip, at, 13)
    cdef vec t0 = scale_ * upstream_
    results[0] = t0
    results[1] = t0 * (x_ - mean_)


cdef inline void frozen_batch_norm_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 15, results[0])
    keep_total(strip, at, 16, results[1])


cdef void frozen_batch_norm_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(frozen_batch_norm_elements_2_bind, frozen_batch_norm_elements_2_compute, frozen_batch_norm_elements_2_keep, False))


cdef inline unsigned frozen_batch_norm_rows_3_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec variance_ = get_row(tile, row, count, 2)
    cdef vec epsilon_ = get_row(tile, row, count, 5)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec t0 = sqrt(epsilon_ + variance_)
    cdef vec t1 = splat(1.0) / t0
    set_row(tile, row, 14, t1)  # row_14
    set_row(tile, row, 7, (-total_15_) / t0)  # gradient_mean
    set_row(tile, row, 8, (((splat(-0.5) * total_16_) * t1) * t1) * t1)  # gradient_variance
    return 0


cdef uint64_t frozen_batch_norm_rows_3(const Tile* tile) noexcept nogil:
    return each_row(tile, frozen_batch_norm_rows_3_form)


cdef inline void frozen_batch_norm_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # mean
    bind_channel(strip, moment, across, 3)  # scale
    bind_element(strip, moment, across, 13)  # upstream
    bind_row(strip, moment, across, 14)  # row_14
    bind_result(strip, moment, across, 6)  # gradient_x
    bind_channel_sum(strip, moment, across, 9)  # gradient_scale
    bind_channel_sum(strip, moment, across, 10)  # gradient_shift


cdef inline void frozen_batch_norm_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mean_ = row_at(strip, at, 1)
    cdef vec scale_ = channel_at(strip, at, 3)
    cdef vec upstream_ = element_at(strip, at, 13)
    cdef vec row_14_ = row_at(strip, at, 14)
    results[0] = (row_14_ * scale_) * upstream_
    results[1] = (row_14_ * upstream_) * (x_ - mean_)
    results[2] = upstream_


cdef inline void frozen_batch_norm_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 6, results[0])
    keep_channel_sum(strip, at, 9, results[1])
    keep_channel_sum(strip, at, 10, results[2])


cdef void frozen_batch_norm_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(frozen_batch_norm_elements_4_bind, frozen_batch_norm_elements_4_compute, frozen_batch_norm_elements_4_keep, False))


cdef inline unsigned frozen_batch_norm_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec variance_ = get_row(tile, row, count, 2)
    cdef vec epsilon_ = get_row(tile, row, count, 5)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec t0 = sqrt(epsilon_ + variance_)
    cdef vec t1 = splat(1.0) / t0
    set_row(tile, row, 7, (-total_15_) / t0)  # gradient_mean
    set_row(tile, row, 8, (((splat(-0.5) * total_16_) * t1) * t1) * t1)  # gradient_variance
    return 0


cdef uint64_t frozen_batch_norm_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, frozen_batch_norm_rows_5_form)


cdef Program frozen_batch_norm_program
frozen_batch_norm_program.operands = 6
frozen_batch_norm_program.outputs = 1
frozen_batch_norm_program.slots = 17
frozen_batch_norm_program.elements = 0x3041ULL
frozen_batch_norm_program.channels = 0x618ULL
frozen_batch_norm_program.maxima = 0x0ULL
frozen_batch_norm_program.positions = 0x0ULL
frozen_batch_norm_program.noises = 0x0ULL
frozen_batch_norm_program.labels = 0x0ULL
frozen_batch_norm_program.differentiable = 0x1fULL
frozen_batch_norm_program.gives_limits = True
frozen_batch_norm_program.counts[0] = 1
frozen_batch_norm_program.passes[0][0] = Pass(frozen_batch_norm_rows_0, frozen_batch_norm_elements_1, 0x401bULL, 0x1000ULL, True)
frozen_batch_norm_program.counts[1] = 2
frozen_batch_norm_program.passes[1][0] = Pass(NULL, frozen_batch_norm_elements_2, 0x200bULL, 0x18000ULL, False)
frozen_batch_norm_program.passes[1][1] = Pass(frozen_batch_norm_rows_3, frozen_batch_norm_elements_4, 0x600bULL, 0x640ULL, True)
frozen_batch_norm_program.counts[2] = 2
frozen_batch_norm_program.passes[2][0] = Pass(NULL, frozen_batch_norm_elements_2, 0x200bULL, 0x18000ULL, False)
frozen_batch_norm_program.passes[2][1] = Pass(frozen_batch_norm_rows_5, frozen_batch_norm_elements_4, 0x600bULL, 0x640ULL, True)
cdef Loops frozen_batch_norm_kernel
frozen_batch_norm_kernel.program = &frozen_batch_norm_program
offer(&frozen_batch_norm_kernel, "088bcbf68a4c5cf5392bd8f4", 0, 0)


cdef inline void rms_norm_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_total(strip, moment, across, 8)  # total_8


cdef inline void rms_norm_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    results[0] = x_ * x_


cdef inline void rms_norm_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])


cdef void rms_norm_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(rms_norm_elements_0_bind, rms_norm_elements_0_compute, rms_norm_elements_0_keep, False))


cdef inline unsigned rms_norm_rows_1_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 2)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    set_row(tile, row, 9, splat(1.0) / sqrt(epsilon_ + (total_8_ / splat(tile.row_length))))  # row_9
    return 0


cdef uint64_t rms_norm_rows_1(const Tile* tile) noexcept nogil:
    return each_row(tile, rms_norm_rows_1_form)


cdef inline void rms_norm_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_row(strip, moment, across, 9)  # row_9
    bind_result(strip, moment, across, 6)  # output_y


cdef inline void rms_norm_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec row_9_ = row_at(strip, at, 9)
    results[0] = (row_9_ * scale_) * x_


cdef inline void rms_norm_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 6, results[0])


cdef void rms_norm_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(rms_norm_elements_2_bind, rms_norm_elements_2_compute, rms_norm_elements_2_keep, False))


cdef inline void rms_norm_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 7)  # upstream
    bind_total(strip, moment, across, 8)  # total_8
    bind_total(strip, moment, across, 10)  # total_10


cdef inline void rms_norm_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 7)
    results[0] = x_ * x_
    results[1] = (scale_ * upstream_) * x_


cdef inline void rms_norm_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 8, results[0])
    keep_total(strip, at, 10, results[1])


cdef void rms_norm_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(rms_norm_elements_3_bind, rms_norm_elements_3_compute, rms_norm_elements_3_keep, False))


cdef inline unsigned rms_norm_rows_4_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 2)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    cdef vec total_10_ = get_row(tile, row, count, 10)
    cdef vec t0 = splat(1.0) / sqrt(epsilon_ + (total_8_ / splat(tile.row_length)))
    set_row(tile, row, 9, t0)  # row_9
    set_row(tile, row, 11, ((((-total_10_) * t0) / splat(tile.row_length)) * t0) * t0)  # row_11
    return 0


cdef uint64_t rms_norm_rows_4(const Tile* tile) noexcept nogil:
    return each_row(tile, rms_norm_rows_4_form)


cdef inline void rms_norm_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 7)  # upstream
    bind_row(strip, moment, across, 9)  # row_9
    bind_row(strip, moment, across, 11)  # row_11
    bind_result(strip, moment, across, 3)  # gradient_x
    bind_channel_sum(strip, moment, across, 4)  # gradient_scale


cdef inline void rms_norm_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 7)
    cdef vec row_9_ = row_at(strip, at, 9)
    cdef vec row_11_ = row_at(strip, at, 11)
    results[0] = fma(row_9_ * scale_, upstream_, row_11_ * x_)
    results[1] = (row_9_ * upstream_) * x_


cdef inline void rms_norm_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 3, results[0])
    keep_channel_sum(strip, at, 4, results[1])


cdef void rms_norm_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(rms_norm_elements_5_bind, rms_norm_elements_5_compute, rms_norm_elements_5_keep, False))


cdef inline void rms_norm_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_channel(strip, moment, across, 1)  # scale
    bind_element(strip, moment, across, 7)  # upstream
    bind_total(strip, moment, across, 10)  # total_10


cdef inline void rms_norm_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec scale_ = channel_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 7)
    results[0] = (scale_ * upstream_) * x_


cdef inline void rms_norm_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 10, results[0])


cdef void rms_norm_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(rms_norm_elements_6_bind, rms_norm_elements_6_compute, rms_norm_elements_6_keep, False))


cdef inline unsigned rms_norm_rows_7_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec epsilon_ = get_row(tile, row, count, 2)
    cdef vec total_8_ = get_row(tile, row, count, 8)
    cdef vec total_10_ = get_row(tile, row, count, 10)
    cdef vec t0 = splat(1.0) / sqrt(epsilon_ + (total_8_ / splat(tile.row_length)))
    set_row(tile, row, 11, ((((-total_10_) * t0) / splat(tile.row_length)) * t0) * t0)  # row_11
    return 0


cdef uint64_t rms_norm_rows_7(const Tile* tile) noexcept nogil:
    return each_row(tile, rms_norm_rows_7_form)


cdef Program rms_norm_program
rms_norm_program.operands = 3
rms_norm_program.outputs = 1
rms_norm_program.slots = 12
rms_norm_program.elements = 0xc9ULL
rms_norm_program.channels = 0x12ULL
rms_norm_program.maxima = 0x0ULL
rms_norm_program.positions = 0x0ULL
rms_norm_program.noises = 0x0ULL
rms_norm_program.labels = 0x0ULL
rms_norm_program.differentiable = 0x3ULL
rms_norm_program.gives_limits = True
rms_norm_program.counts[0] = 2
rms_norm_program.passes[0][0] = Pass(NULL, rms_norm_elements_0, 0x1ULL, 0x100ULL, False)
rms_norm_program.passes[0][1] = Pass(rms_norm_rows_1, rms_norm_elements_2, 0x203ULL, 0x40ULL, True)
rms_norm_program.counts[1] = 2
rms_norm_program.passes[1][0] = Pass(NULL, rms_norm_elements_3, 0x83ULL, 0x500ULL, False)
rms_norm_program.passes[1][1] = Pass(rms_norm_rows_4, rms_norm_elements_5, 0xa83ULL, 0x18ULL, True)
rms_norm_program.counts[2] = 2
rms_norm_program.passes[2][0] = Pass(NULL, rms_norm_elements_6, 0x83ULL, 0x400ULL, False)
rms_norm_program.passes[2][1] = Pass(rms_norm_rows_7, rms_norm_elements_5, 0xa83ULL, 0x18ULL, True)
cdef Loops rms_norm_kernel
rms_norm_kernel.program = &rms_norm_program
offer(&rms_norm_kernel, "6cbc4c93e907e89f135e8763", 0, 0)


cdef inline unsigned dropout_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec rate_ = get_row(tile, row, count, 1)
    set_row(tile, row, 10, splat(1.0) / (splat(1.0) - rate_))  # row_10
    return 0


cdef uint64_t dropout_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, dropout_rows_0_form)


cdef inline void dropout_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 3)  # addend
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 8)  # output_y


cdef inline void dropout_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec addend_ = element_at(strip, at, 3)
    cdef vec row_10_ = row_at(strip, at, 10)
    results[0] = addend_ + where(at_most(rate_, noise_), row_10_ * x_, splat(0.0))


cdef inline void dropout_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 8, results[0])


cdef void dropout_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(dropout_elements_1_bind, dropout_elements_1_compute, dropout_elements_1_keep, False))


cdef inline void dropout_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 9)  # upstream
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 4)  # gradient_x
    bind_result(strip, moment, across, 7)  # gradient_addend


cdef inline void dropout_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec upstream_ = element_at(strip, at, 9)
    cdef vec row_10_ = row_at(strip, at, 10)
    results[0] = where(at_most(rate_, noise_), row_10_ * upstream_, splat(0.0))
    results[1] = upstream_


cdef inline void dropout_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])
    keep_result(strip, at, 7, results[1])


cdef void dropout_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(dropout_elements_2_bind, dropout_elements_2_compute, dropout_elements_2_keep, False))


cdef Program dropout_program
dropout_program.operands = 4
dropout_program.outputs = 1
dropout_program.slots = 11
dropout_program.elements = 0x3ddULL
dropout_program.channels = 0x0ULL
dropout_program.maxima = 0x0ULL
dropout_program.positions = 0x0ULL
dropout_program.noises = 0x4ULL
dropout_program.labels = 0x0ULL
dropout_program.differentiable = 0x9ULL
dropout_program.gives_limits = True
dropout_program.counts[0] = 1
dropout_program.passes[0][0] = Pass(dropout_rows_0, dropout_elements_1, 0x40fULL, 0x100ULL, True)
dropout_program.counts[1] = 1
dropout_program.passes[1][0] = Pass(dropout_rows_0, dropout_elements_2, 0x606ULL, 0x90ULL, True)
dropout_program.counts[2] = 1
dropout_program.passes[2][0] = Pass(NULL, dropout_elements_2, 0x606ULL, 0x90ULL, True)
cdef Loops dropout_kernel
dropout_kernel.program = &dropout_program
offer(&dropout_kernel, "5e0ab83cb1578ee7909d9bef", 0, 0)


cdef inline unsigned random_leaky_relu_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec lower_ = get_row(tile, row, count, 2)
    cdef vec upper_ = get_row(tile, row, count, 3)
    set_row(tile, row, 10, upper_ - lower_)  # row_10
    return 0


cdef uint64_t random_leaky_relu_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, random_leaky_relu_rows_0_form)


cdef inline void random_leaky_relu_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # noise
    bind_row(strip, moment, across, 2)  # lower
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 8)  # output_y


cdef inline void random_leaky_relu_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec noise_ = element_at(strip, at, 1)
    cdef vec lower_ = row_at(strip, at, 2)
    cdef vec row_10_ = row_at(strip, at, 10)
    results[0] = where(below(splat(0.0), x_), x_, x_ * fma(noise_, row_10_, lower_))


cdef inline void random_leaky_relu_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 8, results[0])


cdef void random_leaky_relu_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(random_leaky_relu_elements_1_bind, random_leaky_relu_elements_1_compute, random_leaky_relu_elements_1_keep, False))


cdef inline void random_leaky_relu_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # noise
    bind_row(strip, moment, across, 2)  # lower
    bind_element(strip, moment, across, 9)  # upstream
    bind_row(strip, moment, across, 10)  # row_10
    bind_result(strip, moment, across, 4)  # gradient_x


cdef inline void random_leaky_relu_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec noise_ = element_at(strip, at, 1)
    cdef vec lower_ = row_at(strip, at, 2)
    cdef vec upstream_ = element_at(strip, at, 9)
    cdef vec row_10_ = row_at(strip, at, 10)
    results[0] = where(below(splat(0.0), x_), upstream_, upstream_ * fma(noise_, row_10_, lower_))


cdef inline void random_leaky_relu_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])


cdef void random_leaky_relu_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(random_leaky_relu_elements_2_bind, random_leaky_relu_elements_2_compute, random_leaky_relu_elements_2_keep, False))


cdef Program random_leaky_relu_program
random_leaky_relu_program.operands = 4
random_leaky_relu_program.outputs = 1
random_leaky_relu_program.slots = 11
random_leaky_relu_program.elements = 0x333ULL
random_leaky_relu_program.channels = 0x0ULL
random_leaky_relu_program.maxima = 0x0ULL
random_leaky_relu_program.positions = 0x0ULL
random_leaky_relu_program.noises = 0x2ULL
random_leaky_relu_program.labels = 0x0ULL
random_leaky_relu_program.differentiable = 0x1ULL
random_leaky_relu_program.gives_limits = True
random_leaky_relu_program.counts[0] = 1
random_leaky_relu_program.passes[0][0] = Pass(random_leaky_relu_rows_0, random_leaky_relu_elements_1, 0x407ULL, 0x100ULL, True)
random_leaky_relu_program.counts[1] = 1
random_leaky_relu_program.passes[1][0] = Pass(random_leaky_relu_rows_0, random_leaky_relu_elements_2, 0x607ULL, 0x10ULL, True)
random_leaky_relu_program.counts[2] = 1
random_leaky_relu_program.passes[2][0] = Pass(NULL, random_leaky_relu_elements_2, 0x607ULL, 0x10ULL, True)
cdef Loops random_leaky_relu_kernel
random_leaky_relu_kernel.program = &random_leaky_relu_program
offer(&random_leaky_relu_kernel, "5087f4f17705e47b99d1f194", 0, 0)


cdef inline void masked_softmax_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 2)  # scale
    bind_row(strip, moment, across, 3)  # fill
    bind_maximum(strip, moment, across, 12)  # maximum_12


cdef inline void masked_softmax_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec scale_ = row_at(strip, at, 2)
    cdef vec fill_ = row_at(strip, at, 3)
    results[0] = where(below(splat(0.0), mask_), scale_ * x_, fill_)


cdef inline void masked_softmax_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 12, results[0])


cdef void masked_softmax_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_0_bind, masked_softmax_elements_0_compute, masked_softmax_elements_0_keep, False))


cdef inline void masked_softmax_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 2)  # scale
    bind_row(strip, moment, across, 3)  # fill
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 13)  # total_13
    bind_element(strip, moment, across, 15)  # exp_15


cdef inline void masked_softmax_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec scale_ = row_at(strip, at, 2)
    cdef vec fill_ = row_at(strip, at, 3)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef vec t0 = where(below(splat(0.0), mask_), scale_ * x_, fill_)
    cdef vec t1 = where(differs(t0, maximum_12_), t0 - maximum_12_, splat(0.0))
    cdef vec t2 = small_exp(exponential(t1))
    results[0] = t2
    results[1] = t2


cdef inline void masked_softmax_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 13, results[0])
    keep_element(strip, at, 15, results[1])


cdef void masked_softmax_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_1_bind, masked_softmax_elements_1_compute, masked_softmax_elements_1_keep, False))


cdef inline unsigned masked_softmax_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_13_ = get_row(tile, row, count, 13)
    set_row(tile, row, 14, splat(1.0) / total_13_)  # row_14
    return 0


cdef uint64_t masked_softmax_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, masked_softmax_rows_2_form)


cdef inline void masked_softmax_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 4)  # zeroed
    bind_row(strip, moment, across, 14)  # row_14
    bind_element(strip, moment, across, 15)  # exp_15
    bind_result(strip, moment, across, 10)  # output_y


cdef inline void masked_softmax_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec row_14_ = row_at(strip, at, 14)
    cdef vec exp_15_ = element_at(strip, at, 15)
    results[0] = where(equal(zeroed_, splat(0.0)) | below(splat(0.0), mask_), exp_15_ * row_14_, splat(0.0))


cdef inline void masked_softmax_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 10, results[0])


cdef void masked_softmax_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_3_bind, masked_softmax_elements_3_compute, masked_softmax_elements_3_keep, False))


cdef inline void masked_softmax_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 2)  # scale
    bind_row(strip, moment, across, 3)  # fill
    bind_row(strip, moment, across, 4)  # zeroed
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 16)  # total_16
    bind_total(strip, moment, across, 13)  # total_13
    bind_element(strip, moment, across, 15)  # exp_15


cdef inline void masked_softmax_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec scale_ = row_at(strip, at, 2)
    cdef vec fill_ = row_at(strip, at, 3)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, upstream_, splat(0.0))
    cdef vec t2 = where(t0, scale_ * x_, fill_)
    cdef vec t3 = where(differs(t2, maximum_12_), t2 - maximum_12_, splat(0.0))
    cdef vec t4 = small_exp(exponential(t3))
    results[0] = t1 * t4
    results[1] = t4
    results[2] = t4


cdef inline void masked_softmax_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 16, results[0])
    keep_total(strip, at, 13, results[1])
    keep_element(strip, at, 15, results[2])


cdef void masked_softmax_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_4_bind, masked_softmax_elements_4_compute, masked_softmax_elements_4_keep, False))


cdef inline unsigned masked_softmax_rows_5_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec scale_ = get_row(tile, row, count, 2)
    cdef vec total_13_ = get_row(tile, row, count, 13)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    set_row(tile, row, 17, scale_ / total_13_)  # row_17
    set_row(tile, row, 18, (-total_16_) / total_13_)  # row_18
    return 0


cdef uint64_t masked_softmax_rows_5(const Tile* tile) noexcept nogil:
    return each_row(tile, masked_softmax_rows_5_form)


cdef inline void masked_softmax_elements_6_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 4)  # zeroed
    bind_element(strip, moment, across, 11)  # upstream
    bind_element(strip, moment, across, 15)  # exp_15
    bind_row(strip, moment, across, 17)  # row_17
    bind_row(strip, moment, across, 18)  # row_18
    bind_result(strip, moment, across, 5)  # gradient_x


cdef inline void masked_softmax_elements_6_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec exp_15_ = element_at(strip, at, 15)
    cdef vec row_17_ = row_at(strip, at, 17)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, upstream_, splat(0.0))
    results[0] = where(t0, (exp_15_ * row_17_) * (row_18_ + t1), splat(0.0))


cdef inline void masked_softmax_elements_6_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 5, results[0])


cdef void masked_softmax_elements_6(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_6_bind, masked_softmax_elements_6_compute, masked_softmax_elements_6_keep, False))


cdef inline void masked_softmax_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 2)  # scale
    bind_row(strip, moment, across, 3)  # fill
    bind_row(strip, moment, across, 4)  # zeroed
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 16)  # total_16
    bind_element(strip, moment, across, 15)  # exp_15


cdef inline void masked_softmax_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec scale_ = row_at(strip, at, 2)
    cdef vec fill_ = row_at(strip, at, 3)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, upstream_, splat(0.0))
    cdef vec t2 = where(t0, scale_ * x_, fill_)
    cdef vec t3 = where(differs(t2, maximum_12_), t2 - maximum_12_, splat(0.0))
    cdef vec t4 = small_exp(exponential(t3))
    results[0] = t1 * t4
    results[1] = t4


cdef inline void masked_softmax_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 16, results[0])
    keep_element(strip, at, 15, results[1])


cdef void masked_softmax_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_7_bind, masked_softmax_elements_7_compute, masked_softmax_elements_7_keep, False))


cdef inline void masked_softmax_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 4)  # zeroed
    bind_element(strip, moment, across, 11)  # upstream
    bind_total(strip, moment, across, 19)  # total_19


cdef inline void masked_softmax_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec t0 = where(equal(zeroed_, splat(0.0)) | below(splat(0.0), mask_), upstream_, splat(0.0))
    results[0] = x_ * t0


cdef inline void masked_softmax_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 19, results[0])


cdef void masked_softmax_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_8_bind, masked_softmax_elements_8_compute, masked_softmax_elements_8_keep, False))


cdef inline void masked_softmax_elements_9_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # mask
    bind_row(strip, moment, across, 2)  # scale
    bind_row(strip, moment, across, 4)  # zeroed
    bind_element(strip, moment, across, 11)  # upstream
    bind_row(strip, moment, across, 19)  # total_19
    bind_result(strip, moment, across, 5)  # gradient_x


cdef inline void masked_softmax_elements_9_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 1)
    cdef vec scale_ = row_at(strip, at, 2)
    cdef vec zeroed_ = row_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec total_19_ = row_at(strip, at, 19)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, upstream_, splat(0.0))
    results[0] = where(t0, (scale_ * x_) * (t1 - total_19_), splat(0.0))


cdef inline void masked_softmax_elements_9_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 5, results[0])


cdef void masked_softmax_elements_9(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(masked_softmax_elements_9_bind, masked_softmax_elements_9_compute, masked_softmax_elements_9_keep, False))


cdef Program masked_softmax_program
masked_softmax_program.operands = 5
masked_softmax_program.outputs = 1
masked_softmax_program.slots = 20
masked_softmax_program.elements = 0x8c63ULL
masked_softmax_program.channels = 0x0ULL
masked_softmax_program.maxima = 0x1000ULL
masked_softmax_program.positions = 0x0ULL
masked_softmax_program.noises = 0x0ULL
masked_softmax_program.labels = 0x0ULL
masked_softmax_program.differentiable = 0x1ULL
masked_softmax_program.gives_limits = False
masked_softmax_program.counts[0] = 3
masked_softmax_program.passes[0][0] = Pass(NULL, masked_softmax_elements_0, 0xfULL, 0x1000ULL, False)
masked_softmax_program.passes[0][1] = Pass(NULL, masked_softmax_elements_1, 0x100fULL, 0xa000ULL, True)
masked_softmax_program.passes[0][2] = Pass(masked_softmax_rows_2, masked_softmax_elements_3, 0xc012ULL, 0x400ULL, False)
masked_softmax_program.counts[1] = 3
masked_softmax_program.passes[1][0] = Pass(NULL, masked_softmax_elements_0, 0xfULL, 0x1000ULL, False)
masked_softmax_program.passes[1][1] = Pass(NULL, masked_softmax_elements_4, 0x181fULL, 0x1a000ULL, True)
masked_softmax_program.passes[1][2] = Pass(masked_softmax_rows_5, masked_softmax_elements_6, 0x68812ULL, 0x20ULL, False)
masked_softmax_program.counts[2] = 2
masked_softmax_program.passes[2][0] = Pass(NULL, masked_softmax_elements_7, 0x181fULL, 0x18000ULL, True)
masked_softmax_program.passes[2][1] = Pass(masked_softmax_rows_5, masked_softmax_elements_6, 0x68812ULL, 0x20ULL, False)
masked_softmax_program.counts[3] = 2
masked_softmax_program.passes[3][0] = Pass(NULL, masked_softmax_elements_8, 0x813ULL, 0x80000ULL, False)
masked_softmax_program.passes[3][1] = Pass(NULL, masked_softmax_elements_9, 0x80817ULL, 0x20ULL, True)
cdef Loops masked_softmax_kernel
masked_softmax_kernel.program = &masked_softmax_program
offer(&masked_softmax_kernel, "cfde2f87026b2fed30d95705", 0, 0)


cdef inline void softmax_dropout_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 4)  # scale
    bind_row(strip, moment, across, 5)  # fill
    bind_maximum(strip, moment, across, 16)  # maximum_16


cdef inline void softmax_dropout_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec scale_ = row_at(strip, at, 4)
    cdef vec fill_ = row_at(strip, at, 5)
    results[0] = where(below(splat(0.0), mask_), scale_ * x_, fill_)


cdef inline void softmax_dropout_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 16, results[0])


cdef void softmax_dropout_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_0_bind, softmax_dropout_elements_0_compute, softmax_dropout_elements_0_keep, False))


cdef inline void softmax_dropout_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 4)  # scale
    bind_row(strip, moment, across, 5)  # fill
    bind_row(strip, moment, across, 16)  # maximum_16
    bind_total(strip, moment, across, 17)  # total_17
    bind_element(strip, moment, across, 20)  # exp_20


cdef inline void softmax_dropout_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec scale_ = row_at(strip, at, 4)
    cdef vec fill_ = row_at(strip, at, 5)
    cdef vec maximum_16_ = row_at(strip, at, 16)
    cdef vec t0 = where(below(splat(0.0), mask_), scale_ * x_, fill_)
    cdef vec t1 = where(differs(t0, maximum_16_), t0 - maximum_16_, splat(0.0))
    cdef vec t2 = small_exp(exponential(t1))
    results[0] = t2
    results[1] = t2


cdef inline void softmax_dropout_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 17, results[0])
    keep_element(strip, at, 20, results[1])


cdef void softmax_dropout_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_1_bind, softmax_dropout_elements_1_compute, softmax_dropout_elements_1_keep, False))


cdef inline unsigned softmax_dropout_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec rate_ = get_row(tile, row, count, 1)
    cdef vec total_17_ = get_row(tile, row, count, 17)
    set_row(tile, row, 18, splat(1.0) / (splat(1.0) - rate_))  # row_18
    set_row(tile, row, 19, splat(1.0) / total_17_)  # row_19
    return 0


cdef uint64_t softmax_dropout_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_dropout_rows_2_form)


cdef inline void softmax_dropout_elements_3_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 6)  # zeroed
    bind_row(strip, moment, across, 18)  # row_18
    bind_row(strip, moment, across, 19)  # row_19
    bind_element(strip, moment, across, 20)  # exp_20
    bind_result(strip, moment, across, 14)  # output_y


cdef inline void softmax_dropout_elements_3_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec zeroed_ = row_at(strip, at, 6)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec row_19_ = row_at(strip, at, 19)
    cdef vec exp_20_ = element_at(strip, at, 20)
    cdef vec t0 = where(equal(zeroed_, splat(0.0)) | below(splat(0.0), mask_), exp_20_ * row_19_, splat(0.0))
    results[0] = where(at_most(rate_, noise_), row_18_ * t0, splat(0.0))


cdef inline void softmax_dropout_elements_3_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 14, results[0])


cdef void softmax_dropout_elements_3(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_3_bind, softmax_dropout_elements_3_compute, softmax_dropout_elements_3_keep, False))


cdef inline unsigned softmax_dropout_rows_4_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec rate_ = get_row(tile, row, count, 1)
    set_row(tile, row, 18, splat(1.0) / (splat(1.0) - rate_))  # row_18
    return 0


cdef uint64_t softmax_dropout_rows_4(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_dropout_rows_4_form)


cdef inline void softmax_dropout_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 4)  # scale
    bind_row(strip, moment, across, 5)  # fill
    bind_row(strip, moment, across, 6)  # zeroed
    bind_element(strip, moment, across, 15)  # upstream
    bind_row(strip, moment, across, 16)  # maximum_16
    bind_row(strip, moment, across, 18)  # row_18
    bind_total(strip, moment, across, 21)  # total_21
    bind_total(strip, moment, across, 17)  # total_17
    bind_element(strip, moment, across, 20)  # exp_20


cdef inline void softmax_dropout_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec scale_ = row_at(strip, at, 4)
    cdef vec fill_ = row_at(strip, at, 5)
    cdef vec zeroed_ = row_at(strip, at, 6)
    cdef vec upstream_ = element_at(strip, at, 15)
    cdef vec maximum_16_ = row_at(strip, at, 16)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, splat(1.0), splat(0.0))
    cdef vec t2 = where(at_most(rate_, noise_), (row_18_ * upstream_) * t1, splat(0.0))
    cdef vec t3 = where(t0, scale_ * x_, fill_)
    cdef vec t4 = where(differs(t3, maximum_16_), t3 - maximum_16_, splat(0.0))
    cdef vec t5 = small_exp(exponential(t4))
    results[0] = t2 * t5
    results[1] = t5
    results[2] = t5


cdef inline void softmax_dropout_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 21, results[0])
    keep_total(strip, at, 17, results[1])
    keep_element(strip, at, 20, results[2])


cdef void softmax_dropout_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_5_bind, softmax_dropout_elements_5_compute, softmax_dropout_elements_5_keep, False))


cdef inline unsigned softmax_dropout_rows_6_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec scale_ = get_row(tile, row, count, 4)
    cdef vec total_17_ = get_row(tile, row, count, 17)
    cdef vec total_21_ = get_row(tile, row, count, 21)
    set_row(tile, row, 22, scale_ / total_17_)  # row_22
    set_row(tile, row, 23, (-total_21_) / total_17_)  # row_23
    return 0


cdef uint64_t softmax_dropout_rows_6(const Tile* tile) noexcept nogil:
    return each_row(tile, softmax_dropout_rows_6_form)


cdef inline void softmax_dropout_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 6)  # zeroed
    bind_element(strip, moment, across, 15)  # upstream
    bind_row(strip, moment, across, 18)  # row_18
    bind_element(strip, moment, across, 20)  # exp_20
    bind_row(strip, moment, across, 22)  # row_22
    bind_row(strip, moment, across, 23)  # row_23
    bind_result(strip, moment, across, 7)  # gradient_x


cdef inline void softmax_dropout_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec zeroed_ = row_at(strip, at, 6)
    cdef vec upstream_ = element_at(strip, at, 15)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec exp_20_ = element_at(strip, at, 20)
    cdef vec row_22_ = row_at(strip, at, 22)
    cdef vec row_23_ = row_at(strip, at, 23)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, splat(1.0), splat(0.0))
    cdef vec t2 = where(at_most(rate_, noise_), (row_18_ * upstream_) * t1, splat(0.0))
    results[0] = where(t0, (exp_20_ * row_22_) * (row_23_ + t2), splat(0.0))


cdef inline void softmax_dropout_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 7, results[0])


cdef void softmax_dropout_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_7_bind, softmax_dropout_elements_7_compute, softmax_dropout_elements_7_keep, False))


cdef inline void softmax_dropout_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # rate
    bind_element(strip, moment, across, 2)  # noise
    bind_element(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 4)  # scale
    bind_row(strip, moment, across, 5)  # fill
    bind_row(strip, moment, across, 6)  # zeroed
    bind_element(strip, moment, across, 15)  # upstream
    bind_row(strip, moment, across, 16)  # maximum_16
    bind_row(strip, moment, across, 18)  # row_18
    bind_total(strip, moment, across, 21)  # total_21
    bind_element(strip, moment, across, 20)  # exp_20


cdef inline void softmax_dropout_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec rate_ = row_at(strip, at, 1)
    cdef vec noise_ = element_at(strip, at, 2)
    cdef vec mask_ = element_at(strip, at, 3)
    cdef vec scale_ = row_at(strip, at, 4)
    cdef vec fill_ = row_at(strip, at, 5)
    cdef vec zeroed_ = row_at(strip, at, 6)
    cdef vec upstream_ = element_at(strip, at, 15)
    cdef vec maximum_16_ = row_at(strip, at, 16)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef mask t0 = below(splat(0.0), mask_)
    cdef vec t1 = where(equal(zeroed_, splat(0.0)) | t0, splat(1.0), splat(0.0))
    cdef vec t2 = where(at_most(rate_, noise_), (row_18_ * upstream_) * t1, splat(0.0))
    cdef vec t3 = where(t0, scale_ * x_, fill_)
    cdef vec t4 = where(differs(t3, maximum_16_), t3 - maximum_16_, splat(0.0))
    cdef vec t5 = small_exp(exponential(t4))
    results[0] = t2 * t5
    results[1] = t5


cdef inline void softmax_dropout_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 21, results[0])
    keep_element(strip, at, 20, results[1])


cdef void softmax_dropout_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(softmax_dropout_elements_8_bind, softmax_dropout_elements_8_compute, softmax_dropout_elements_8_keep, False))


cdef Program softmax_dropout_program
softmax_dropout_program.operands = 7
softmax_dropout_program.outputs = 1
softmax_dropout_program.slots = 24
softmax_dropout_program.elements = 0x10c68dULL
softmax_dropout_program.channels = 0x0ULL
softmax_dropout_program.maxima = 0x10000ULL
softmax_dropout_program.positions = 0x0ULL
softmax_dropout_program.noises = 0x4ULL
softmax_dropout_program.labels = 0x0ULL
softmax_dropout_program.differentiable = 0x1ULL
softmax_dropout_program.gives_limits = False
softmax_dropout_program.counts[0] = 3
softmax_dropout_program.passes[0][0] = Pass(NULL, softmax_dropout_elements_0, 0x39ULL, 0x10000ULL, False)
softmax_dropout_program.passes[0][1] = Pass(NULL, softmax_dropout_elements_1, 0x10039ULL, 0x120000ULL, True)
softmax_dropout_program.passes[0][2] = Pass(softmax_dropout_rows_2, softmax_dropout_elements_3, 0x1c004eULL, 0x4000ULL, False)
softmax_dropout_program.counts[1] = 3
softmax_dropout_program.passes[1][0] = Pass(NULL, softmax_dropout_elements_0, 0x39ULL, 0x10000ULL, False)
softmax_dropout_program.passes[1][1] = Pass(softmax_dropout_rows_4, softmax_dropout_elements_5, 0x5807fULL, 0x320000ULL, True)
softmax_dropout_program.passes[1][2] = Pass(softmax_dropout_rows_6, softmax_dropout_elements_7, 0xd4804eULL, 0x80ULL, False)
softmax_dropout_program.counts[2] = 2
softmax_dropout_program.passes[2][0] = Pass(NULL, softmax_dropout_elements_8, 0x5807fULL, 0x300000ULL, True)
softmax_dropout_program.passes[2][1] = Pass(softmax_dropout_rows_6, softmax_dropout_elements_7, 0xd4804eULL, 0x80ULL, False)
cdef Loops softmax_dropout_kernel
softmax_dropout_kernel.program = &softmax_dropout_program
offer(&softmax_dropout_kernel, "e486f9d53cb5a8afa7a66db7", 0, 0)


cdef inline void sparse_crossentropy_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # label
    bind_row(strip, moment, across, 3)  # mask
    bind_element(strip, moment, across, 4)  # position
    bind_maximum(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 13)  # total_13


cdef inline void sparse_crossentropy_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec label_ = row_at(strip, at, 1)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec position_ = element_at(strip, at, 4)
    results[0] = where(below(splat(0.0), mask_), x_, splat(0.0))
    results[1] = where(equal(label_, position_), splat(1.0), splat(0.0))


cdef inline void sparse_crossentropy_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 12, results[0])
    keep_total(strip, at, 13, results[1])


cdef void sparse_crossentropy_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_0_bind, sparse_crossentropy_elements_0_compute, sparse_crossentropy_elements_0_keep, False))


cdef inline void sparse_crossentropy_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # label
    bind_row(strip, moment, across, 3)  # mask
    bind_element(strip, moment, across, 4)  # position
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 14)  # total_14
    bind_total(strip, moment, across, 15)  # total_15
    bind_total(strip, moment, across, 16)  # total_16
    bind_total(strip, moment, across, 17)  # total_17


cdef inline void sparse_crossentropy_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec label_ = row_at(strip, at, 1)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec position_ = element_at(strip, at, 4)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef vec t0 = where(below(splat(0.0), mask_), x_, splat(0.0))
    cdef vec t1 = where(differs(t0, maximum_12_), t0 - maximum_12_, splat(0.0))
    cdef vec t2 = where(below(t1, splat(0.0)), splat(0.0), splat(1.0))
    results[0] = small_exp(exponential(t1)) - t2
    results[1] = where(equal(label_, position_), t1, splat(0.0))
    results[2] = t1
    results[3] = t2


cdef inline void sparse_crossentropy_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 14, results[0])
    keep_total(strip, at, 15, results[1])
    keep_total(strip, at, 16, results[2])
    keep_total(strip, at, 17, results[3])


cdef void sparse_crossentropy_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_1_bind, sparse_crossentropy_elements_1_compute, sparse_crossentropy_elements_1_keep, False))


cdef inline unsigned sparse_crossentropy_rows_2_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    cdef vec mask_ = get_row(tile, row, count, 3)
    cdef vec total_13_ = get_row(tile, row, count, 13)
    cdef vec total_14_ = get_row(tile, row, count, 14)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec total_17_ = get_row(tile, row, count, 17)
    cdef vec t0 = log1p(total_14_ + (splat(-1.0) + total_17_))
    cdef vec t1 = (smoothing_ * fma(-splat(tile.row_length), t0, total_16_)) / splat(tile.row_length)
    cdef vec t2 = ((splat(-1.0) + smoothing_) * fma(-total_13_, t0, total_15_)) - where(below(splat(0.0), smoothing_), t1, splat(0.0))
    set_row(tile, row, 10, where(below(splat(0.0), mask_), t2, splat(0.0)))  # output_y
    return 0


cdef uint64_t sparse_crossentropy_rows_2(const Tile* tile) noexcept nogil:
    return each_row(tile, sparse_crossentropy_rows_2_form)


cdef inline unsigned sparse_crossentropy_rows_3_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    cdef vec mask_ = get_row(tile, row, count, 3)
    cdef vec upstream_ = get_row(tile, row, count, 11)
    cdef vec t0 = (upstream_ * (splat(-1.0) + smoothing_)) / splat(tile.row_length)
    set_row(tile, row, 18, splat(tile.row_length) * where(below(splat(0.0), mask_), t0, splat(0.0)))  # row_18
    return 0


cdef uint64_t sparse_crossentropy_rows_3(const Tile* tile) noexcept nogil:
    return each_row(tile, sparse_crossentropy_rows_3_form)


cdef inline void sparse_crossentropy_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # label
    bind_row(strip, moment, across, 3)  # mask
    bind_element(strip, moment, across, 4)  # position
    bind_row(strip, moment, across, 18)  # row_18
    bind_maximum(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 19)  # total_19


cdef inline void sparse_crossentropy_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec label_ = row_at(strip, at, 1)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec position_ = element_at(strip, at, 4)
    cdef vec row_18_ = row_at(strip, at, 18)
    results[0] = where(below(splat(0.0), mask_), x_, splat(0.0))
    results[1] = where(equal(label_, position_), row_18_, splat(0.0))


cdef inline void sparse_crossentropy_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 12, results[0])
    keep_total(strip, at, 19, results[1])


cdef void sparse_crossentropy_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_4_bind, sparse_crossentropy_elements_4_compute, sparse_crossentropy_elements_4_keep, False))


cdef inline void sparse_crossentropy_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 3)  # mask
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_total(strip, moment, across, 20)  # total_20
    bind_element(strip, moment, across, 23)  # exp_23


cdef inline void sparse_crossentropy_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef vec t0 = where(below(splat(0.0), mask_), x_, splat(0.0))
    cdef vec t1 = where(differs(t0, maximum_12_), t0 - maximum_12_, splat(0.0))
    cdef vec t2 = small_exp(exponential(t1))
    results[0] = t2
    results[1] = t2


cdef inline void sparse_crossentropy_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 20, results[0])
    keep_element(strip, at, 23, results[1])


cdef void sparse_crossentropy_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_5_bind, sparse_crossentropy_elements_5_compute, sparse_crossentropy_elements_5_keep, False))


cdef inline unsigned sparse_crossentropy_rows_6_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    cdef vec mask_ = get_row(tile, row, count, 3)
    cdef vec upstream_ = get_row(tile, row, count, 11)
    cdef vec total_19_ = get_row(tile, row, count, 19)
    cdef vec total_20_ = get_row(tile, row, count, 20)
    cdef vec t0 = where(below(splat(0.0), smoothing_), smoothing_ / splat(tile.row_length), splat(0.0))
    cdef vec t1 = where(below(splat(0.0), mask_), ((-upstream_) * t0) / splat(tile.row_length), splat(0.0))
    cdef vec t2 = fma(splat(tile.row_length) * splat(tile.row_length), t1, total_19_)
    set_row(tile, row, 21, splat(tile.row_length) * t1)  # row_21
    set_row(tile, row, 22, (-t2) / total_20_)  # row_22
    return 0


cdef uint64_t sparse_crossentropy_rows_6(const Tile* tile) noexcept nogil:
    return each_row(tile, sparse_crossentropy_rows_6_form)


cdef inline void sparse_crossentropy_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_row(strip, moment, across, 1)  # label
    bind_row(strip, moment, across, 3)  # mask
    bind_element(strip, moment, across, 4)  # position
    bind_row(strip, moment, across, 18)  # row_18
    bind_row(strip, moment, across, 21)  # row_21
    bind_row(strip, moment, across, 22)  # row_22
    bind_element(strip, moment, across, 23)  # exp_23
    bind_result(strip, moment, across, 5)  # gradient_x


cdef inline void sparse_crossentropy_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec label_ = row_at(strip, at, 1)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec position_ = element_at(strip, at, 4)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec row_21_ = row_at(strip, at, 21)
    cdef vec row_22_ = row_at(strip, at, 22)
    cdef vec exp_23_ = element_at(strip, at, 23)
    cdef vec t0 = row_21_ + where(equal(label_, position_), row_18_, splat(0.0))
    results[0] = where(below(splat(0.0), mask_), fma(exp_23_, row_22_, t0), splat(0.0))


cdef inline void sparse_crossentropy_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 5, results[0])


cdef void sparse_crossentropy_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_7_bind, sparse_crossentropy_elements_7_compute, sparse_crossentropy_elements_7_keep, False))


cdef inline void sparse_crossentropy_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 1)  # label
    bind_row(strip, moment, across, 3)  # mask
    bind_element(strip, moment, across, 4)  # position
    bind_row(strip, moment, across, 12)  # maximum_12
    bind_row(strip, moment, across, 18)  # row_18
    bind_total(strip, moment, across, 19)  # total_19
    bind_total(strip, moment, across, 20)  # total_20
    bind_element(strip, moment, across, 23)  # exp_23


cdef inline void sparse_crossentropy_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec label_ = row_at(strip, at, 1)
    cdef vec mask_ = row_at(strip, at, 3)
    cdef vec position_ = element_at(strip, at, 4)
    cdef vec maximum_12_ = row_at(strip, at, 12)
    cdef vec row_18_ = row_at(strip, at, 18)
    cdef vec t0 = where(below(splat(0.0), mask_), x_, splat(0.0))
    cdef vec t1 = where(differs(t0, maximum_12_), t0 - maximum_12_, splat(0.0))
    cdef vec t2 = small_exp(exponential(t1))
    results[0] = where(equal(label_, position_), row_18_, splat(0.0))
    results[1] = t2
    results[2] = t2


cdef inline void sparse_crossentropy_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 19, results[0])
    keep_total(strip, at, 20, results[1])
    keep_element(strip, at, 23, results[2])


cdef void sparse_crossentropy_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(sparse_crossentropy_elements_8_bind, sparse_crossentropy_elements_8_compute, sparse_crossentropy_elements_8_keep, False))


cdef Program sparse_crossentropy_program
sparse_crossentropy_program.operands = 5
sparse_crossentropy_program.outputs = 1
sparse_crossentropy_program.slots = 24
sparse_crossentropy_program.elements = 0x800231ULL
sparse_crossentropy_program.channels = 0x0ULL
sparse_crossentropy_program.maxima = 0x1000ULL
sparse_crossentropy_program.positions = 0x10ULL
sparse_crossentropy_program.noises = 0x0ULL
sparse_crossentropy_program.labels = 0x2ULL
sparse_crossentropy_program.differentiable = 0x1ULL
sparse_crossentropy_program.gives_limits = False
sparse_crossentropy_program.counts[0] = 3
sparse_crossentropy_program.passes[0][0] = Pass(NULL, sparse_crossentropy_elements_0, 0x1bULL, 0x3000ULL, False)
sparse_crossentropy_program.passes[0][1] = Pass(NULL, sparse_crossentropy_elements_1, 0x101bULL, 0x3c000ULL, True)
sparse_crossentropy_program.passes[0][2] = Pass(sparse_crossentropy_rows_2, NULL, 0x0ULL, 0x0ULL, False)
sparse_crossentropy_program.counts[1] = 3
sparse_crossentropy_program.passes[1][0] = Pass(sparse_crossentropy_rows_3, sparse_crossentropy_elements_4, 0x4001bULL, 0x81000ULL, False)
sparse_crossentropy_program.passes[1][1] = Pass(NULL, sparse_crossentropy_elements_5, 0x1009ULL, 0x900000ULL, True)
sparse_crossentropy_program.passes[1][2] = Pass(sparse_crossentropy_rows_6, sparse_crossentropy_elements_7, 0xe4001aULL, 0x20ULL, False)
sparse_crossentropy_program.counts[2] = 2
sparse_crossentropy_program.passes[2][0] = Pass(sparse_crossentropy_rows_3, sparse_crossentropy_elements_8, 0x4101bULL, 0x980000ULL, True)
sparse_crossentropy_program.passes[2][1] = Pass(sparse_crossentropy_rows_6, sparse_crossentropy_elements_7, 0xe4001aULL, 0x20ULL, False)
cdef Loops sparse_crossentropy_kernel
sparse_crossentropy_kernel.program = &sparse_crossentropy_program
offer(&sparse_crossentropy_kernel, "69a231f5a5b242296eb27942", 0, 0)


cdef inline unsigned crossentropy_rows_0_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    set_row(tile, row, 12, smoothing_ / splat(tile.row_length))  # row_12
    set_row(tile, row, 13, splat(1.0) - smoothing_)  # row_13
    return 0


cdef uint64_t crossentropy_rows_0(const Tile* tile) noexcept nogil:
    return each_row(tile, crossentropy_rows_0_form)


cdef inline void crossentropy_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_row(strip, moment, across, 12)  # row_12
    bind_row(strip, moment, across, 13)  # row_13
    bind_maximum(strip, moment, across, 10)  # maximum_10
    bind_total(strip, moment, across, 11)  # total_11
    bind_total(strip, moment, across, 14)  # total_14
    bind_total(strip, moment, across, 15)  # total_15


cdef inline void crossentropy_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec row_12_ = row_at(strip, at, 12)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec t0 = fma(row_13_, target_, row_12_)
    results[0] = x_
    results[1] = x_
    results[2] = x_ * t0
    results[3] = t0


cdef inline void crossentropy_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 10, results[0])
    keep_total(strip, at, 11, results[1])
    keep_total(strip, at, 14, results[2])
    keep_total(strip, at, 15, results[3])


cdef void crossentropy_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_1_bind, crossentropy_elements_1_compute, crossentropy_elements_1_keep, False))


cdef inline void crossentropy_elements_2_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_row(strip, moment, across, 10)  # maximum_10
    bind_row(strip, moment, across, 12)  # row_12
    bind_row(strip, moment, across, 13)  # row_13
    bind_total(strip, moment, across, 16)  # total_16
    bind_total(strip, moment, across, 17)  # total_17
    bind_total(strip, moment, across, 18)  # total_18
    bind_total(strip, moment, across, 19)  # total_19


cdef inline void crossentropy_elements_2_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec maximum_10_ = row_at(strip, at, 10)
    cdef vec row_12_ = row_at(strip, at, 12)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec t0 = where(differs(x_, maximum_10_), x_ - maximum_10_, splat(0.0))
    cdef vec t1 = where(below(t0, splat(0.0)), splat(0.0), splat(1.0))
    results[0] = fma(row_13_, target_, row_12_) * t0
    results[1] = small_exp(exponential(t0)) - t1
    results[2] = t0
    results[3] = t1


cdef inline void crossentropy_elements_2_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 16, results[0])
    keep_total(strip, at, 17, results[1])
    keep_total(strip, at, 18, results[2])
    keep_total(strip, at, 19, results[3])


cdef void crossentropy_elements_2(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_2_bind, crossentropy_elements_2_compute, crossentropy_elements_2_keep, False))


cdef inline unsigned crossentropy_rows_3_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec total_11_ = get_row(tile, row, count, 11)
    cdef vec total_14_ = get_row(tile, row, count, 14)
    cdef vec total_15_ = get_row(tile, row, count, 15)
    cdef vec total_16_ = get_row(tile, row, count, 16)
    cdef vec total_17_ = get_row(tile, row, count, 17)
    cdef vec total_18_ = get_row(tile, row, count, 18)
    cdef vec total_19_ = get_row(tile, row, count, 19)
    cdef vec t0 = log1p(total_17_ + (splat(-1.0) + total_19_))
    cdef vec t1 = (-fma(-splat(tile.row_length), t0, total_18_)) / splat(tile.row_length)
    set_row(tile, row, 6, fma(total_15_, t0, -total_16_))  # output_y
    set_row(tile, row, 7, ((-total_14_) + (total_11_ / splat(tile.row_length))) + t1)  # output_normalised
    return 0


cdef uint64_t crossentropy_rows_3(const Tile* tile) noexcept nogil:
    return each_row(tile, crossentropy_rows_3_form)


cdef inline void crossentropy_elements_4_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_maximum(strip, moment, across, 10)  # maximum_10
    bind_total(strip, moment, across, 20)  # total_20


cdef inline void crossentropy_elements_4_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    results[0] = x_
    results[1] = target_


cdef inline void crossentropy_elements_4_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_maximum(strip, at, 10, results[0])
    keep_total(strip, at, 20, results[1])


cdef void crossentropy_elements_4(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_4_bind, crossentropy_elements_4_compute, crossentropy_elements_4_keep, False))


cdef inline void crossentropy_elements_5_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_row(strip, moment, across, 10)  # maximum_10
    bind_total(strip, moment, across, 21)  # total_21
    bind_element(strip, moment, across, 23)  # exp_23


cdef inline void crossentropy_elements_5_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec maximum_10_ = row_at(strip, at, 10)
    cdef vec t0 = where(differs(x_, maximum_10_), x_ - maximum_10_, splat(0.0))
    cdef vec t1 = small_exp(exponential(t0))
    results[0] = t1
    results[1] = t1


cdef inline void crossentropy_elements_5_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 21, results[0])
    keep_element(strip, at, 23, results[1])


cdef void crossentropy_elements_5(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_5_bind, crossentropy_elements_5_compute, crossentropy_elements_5_keep, False))


cdef inline unsigned crossentropy_rows_6_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    cdef vec upstream_ = get_row(tile, row, count, 8)
    cdef vec upstream_normalised_ = get_row(tile, row, count, 9)
    cdef vec total_20_ = get_row(tile, row, count, 20)
    cdef vec total_21_ = get_row(tile, row, count, 21)
    cdef vec t0 = splat(1.0) - smoothing_
    cdef vec t1 = fma(-upstream_, fma(total_20_, t0, smoothing_), -upstream_normalised_)
    set_row(tile, row, 12, smoothing_ / splat(tile.row_length))  # row_12
    set_row(tile, row, 13, t0)  # row_13
    set_row(tile, row, 22, (-t1) / total_21_)  # row_22
    return 0


cdef uint64_t crossentropy_rows_6(const Tile* tile) noexcept nogil:
    return each_row(tile, crossentropy_rows_6_form)


cdef inline void crossentropy_elements_7_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 1)  # target
    bind_row(strip, moment, across, 8)  # upstream
    bind_row(strip, moment, across, 9)  # upstream_normalised
    bind_row(strip, moment, across, 12)  # row_12
    bind_row(strip, moment, across, 13)  # row_13
    bind_row(strip, moment, across, 22)  # row_22
    bind_element(strip, moment, across, 23)  # exp_23
    bind_result(strip, moment, across, 3)  # gradient_x


cdef inline void crossentropy_elements_7_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec upstream_ = row_at(strip, at, 8)
    cdef vec upstream_normalised_ = row_at(strip, at, 9)
    cdef vec row_12_ = row_at(strip, at, 12)
    cdef vec row_13_ = row_at(strip, at, 13)
    cdef vec row_22_ = row_at(strip, at, 22)
    cdef vec exp_23_ = element_at(strip, at, 23)
    cdef vec t0 = fma(row_13_, target_, row_12_)
    results[0] = fma(-upstream_normalised_, t0, fma(-upstream_, t0, exp_23_ * row_22_))


cdef inline void crossentropy_elements_7_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 3, results[0])


cdef void crossentropy_elements_7(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_7_bind, crossentropy_elements_7_compute, crossentropy_elements_7_keep, False))


cdef inline void crossentropy_elements_8_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_row(strip, moment, across, 10)  # maximum_10
    bind_total(strip, moment, across, 20)  # total_20
    bind_total(strip, moment, across, 21)  # total_21
    bind_element(strip, moment, across, 23)  # exp_23


cdef inline void crossentropy_elements_8_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec maximum_10_ = row_at(strip, at, 10)
    cdef vec t0 = where(differs(x_, maximum_10_), x_ - maximum_10_, splat(0.0))
    cdef vec t1 = small_exp(exponential(t0))
    results[0] = target_
    results[1] = t1
    results[2] = t1


cdef inline void crossentropy_elements_8_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_total(strip, at, 20, results[0])
    keep_total(strip, at, 21, results[1])
    keep_element(strip, at, 23, results[2])


cdef void crossentropy_elements_8(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(crossentropy_elements_8_bind, crossentropy_elements_8_compute, crossentropy_elements_8_keep, False))


cdef inline unsigned crossentropy_rows_9_form(const Tile* tile, Py_ssize_t row, Py_ssize_t count) noexcept nogil:
    cdef vec smoothing_ = get_row(tile, row, count, 2)
    cdef vec upstream_ = get_row(tile, row, count, 8)
    cdef vec upstream_normalised_ = get_row(tile, row, count, 9)
    cdef vec total_20_ = get_row(tile, row, count, 20)
    cdef vec total_21_ = get_row(tile, row, count, 21)
    cdef vec t0 = fma(-upstream_, fma(total_20_, splat(1.0) - smoothing_, smoothing_), -upstream_normalised_)
    set_row(tile, row, 22, (-t0) / total_21_)  # row_22
    return 0


cdef uint64_t crossentropy_rows_9(const Tile* tile) noexcept nogil:
    return each_row(tile, crossentropy_rows_9_form)


cdef Program crossentropy_program
crossentropy_program.operands = 3
crossentropy_program.outputs = 2
crossentropy_program.slots = 24
crossentropy_program.elements = 0x80001bULL
crossentropy_program.channels = 0x0ULL
crossentropy_program.maxima = 0x400ULL
crossentropy_program.positions = 0x0ULL
crossentropy_program.noises = 0x0ULL
crossentropy_program.labels = 0x0ULL
crossentropy_program.differentiable = 0x1ULL
crossentropy_program.gives_limits = False
crossentropy_program.counts[0] = 3
crossentropy_program.passes[0][0] = Pass(crossentropy_rows_0, crossentropy_elements_1, 0x3003ULL, 0xcc00ULL, False)
crossentropy_program.passes[0][1] = Pass(NULL, crossentropy_elements_2, 0x3403ULL, 0xf0000ULL, True)
crossentropy_program.passes[0][2] = Pass(crossentropy_rows_3, NULL, 0x0ULL, 0x0ULL, False)
crossentropy_program.counts[1] = 3
crossentropy_program.passes[1][0] = Pass(NULL, crossentropy_elements_4, 0x3ULL, 0x100400ULL, False)
crossentropy_program.passes[1][1] = Pass(NULL, crossentropy_elements_5, 0x401ULL, 0xa00000ULL, True)
crossentropy_program.passes[1][2] = Pass(crossentropy_rows_6, crossentropy_elements_7, 0xc03302ULL, 0x8ULL, False)
crossentropy_program.counts[2] = 2
crossentropy_program.passes[2][0] = Pass(NULL, crossentropy_elements_8, 0x403ULL, 0xb00000ULL, True)
crossentropy_program.passes[2][1] = Pass(crossentropy_rows_9, crossentropy_elements_7, 0xc03302ULL, 0x8ULL, False)
cdef Loops crossentropy_kernel
crossentropy_kernel.program = &crossentropy_program
offer(&crossentropy_kernel, "685fa8cd034b7dddf13d6d5b", 0, 0)


cdef inline void binary_crossentropy_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_result(strip, moment, across, 4)  # output_y


cdef inline void binary_crossentropy_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec t0 = small_log1p(small_exp(decay(x_)))
    results[0] = fma(splat(1.0) - target_, larger(splat(0.0), x_) + t0, target_ * (larger(splat(0.0), -x_) + t0))


cdef inline void binary_crossentropy_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])


cdef void binary_crossentropy_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(binary_crossentropy_elements_0_bind, binary_crossentropy_elements_0_compute, binary_crossentropy_elements_0_keep, False))


cdef inline void binary_crossentropy_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # target
    bind_element(strip, moment, across, 5)  # upstream
    bind_result(strip, moment, across, 2)  # gradient_x


cdef inline void binary_crossentropy_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec target_ = element_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 5)
    cdef mask t0 = below(splat(0.0), x_)
    cdef vec t1 = small_exp(decay(x_))
    cdef vec t2 = splat(1.0) + t1
    cdef vec t3 = (upstream_ * (splat(1.0) - target_)) * where(t0, splat(1.0), t1)
    results[0] = ((((-target_) * upstream_) * where(t0, t1, splat(1.0))) / t2) + (t3 / t2)


cdef inline void binary_crossentropy_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])


cdef void binary_crossentropy_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(binary_crossentropy_elements_1_bind, binary_crossentropy_elements_1_compute, binary_crossentropy_elements_1_keep, False))


cdef Program binary_crossentropy_program
binary_crossentropy_program.operands = 2
binary_crossentropy_program.outputs = 1
binary_crossentropy_program.slots = 6
binary_crossentropy_program.elements = 0x3fULL
binary_crossentropy_program.channels = 0x0ULL
binary_crossentropy_program.maxima = 0x0ULL
binary_crossentropy_program.positions = 0x0ULL
binary_crossentropy_program.noises = 0x0ULL
binary_crossentropy_program.labels = 0x0ULL
binary_crossentropy_program.differentiable = 0x1ULL
binary_crossentropy_program.gives_limits = True
binary_crossentropy_program.counts[0] = 1
binary_crossentropy_program.passes[0][0] = Pass(NULL, binary_crossentropy_elements_0, 0x3ULL, 0x10ULL, True)
binary_crossentropy_program.counts[1] = 1
binary_crossentropy_program.passes[1][0] = Pass(NULL, binary_crossentropy_elements_1, 0x23ULL, 0x4ULL, True)
binary_crossentropy_program.counts[2] = 1
binary_crossentropy_program.passes[2][0] = Pass(NULL, binary_crossentropy_elements_1, 0x23ULL, 0x4ULL, True)
cdef Loops binary_crossentropy_kernel
binary_crossentropy_kernel.program = &binary_crossentropy_program
offer(&binary_crossentropy_kernel, "077a113fee50e431624289b5", 0, 0)


cdef inline void lstm_cell_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # forget
    bind_element(strip, moment, across, 2)  # candidate
    bind_element(strip, moment, across, 3)  # output
    bind_element(strip, moment, across, 4)  # carry
    bind_result(strip, moment, across, 10)  # output_y
    bind_result(strip, moment, across, 11)  # output_new_carry


cdef inline void lstm_cell_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec forget_ = element_at(strip, at, 1)
    cdef vec candidate_ = element_at(strip, at, 2)
    cdef vec output_ = element_at(strip, at, 3)
    cdef vec carry_ = element_at(strip, at, 4)
    cdef vec t0 = small_exp(decay(forget_))
    cdef vec t1 = (carry_ * where(below(splat(0.0), forget_), splat(1.0), t0)) / (splat(1.0) + t0)
    cdef vec t2 = splat(2.0) * candidate_
    cdef vec t3 = one_less_exp(decay(t2))
    cdef vec t4 = small_exp(decay(x_))
    cdef vec t5 = flip(t3 / (splat(2.0) - t3), t2) * where(below(splat(0.0), x_), splat(1.0), t4)
    cdef vec t6 = t1 + (t5 / (splat(1.0) + t4))
    cdef vec t7 = splat(2.0) * t6
    cdef vec t8 = one_less_exp(decay(t7))
    cdef vec t9 = small_exp(decay(output_))
    cdef vec t10 = flip(t8 / (splat(2.0) - t8), t7) * where(below(splat(0.0), output_), splat(1.0), t9)
    results[0] = t10 / (splat(1.0) + t9)
    results[1] = t6


cdef inline void lstm_cell_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 10, results[0])
    keep_result(strip, at, 11, results[1])


cdef void lstm_cell_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(lstm_cell_elements_0_bind, lstm_cell_elements_0_compute, lstm_cell_elements_0_keep, False))


cdef inline void lstm_cell_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # forget
    bind_element(strip, moment, across, 2)  # candidate
    bind_element(strip, moment, across, 3)  # output
    bind_element(strip, moment, across, 4)  # carry
    bind_element(strip, moment, across, 12)  # upstream
    bind_element(strip, moment, across, 13)  # upstream_new_carry
    bind_result(strip, moment, across, 5)  # gradient_x
    bind_result(strip, moment, across, 6)  # gradient_forget
    bind_result(strip, moment, across, 7)  # gradient_candidate
    bind_result(strip, moment, across, 8)  # gradient_output
    bind_result(strip, moment, across, 9)  # gradient_carry


cdef inline void lstm_cell_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec forget_ = element_at(strip, at, 1)
    cdef vec candidate_ = element_at(strip, at, 2)
    cdef vec output_ = element_at(strip, at, 3)
    cdef vec carry_ = element_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 12)
    cdef vec upstream_new_carry_ = element_at(strip, at, 13)
    cdef vec t0 = splat(2.0) * candidate_
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (splat(2.0) - t2), t0)
    cdef vec t4 = splat(4.0) * upstream_
    cdef vec t5 = small_exp(decay(forget_))
    cdef vec t6 = where(below(splat(0.0), forget_), splat(1.0), t5)
    cdef vec t7 = splat(1.0) + t5
    cdef vec t8 = small_exp(decay(x_))
    cdef vec t9 = where(below(splat(0.0), x_), splat(1.0), t8)
    cdef vec t10 = splat(1.0) + t8
    cdef vec t11 = splat(2.0) * (((carry_ * t6) / t7) + ((t3 * t9) / t10))
    cdef Exponential t12 = decay(t11)
    cdef vec t13 = small_exp(t12)
    cdef vec t14 = small_exp(decay(output_))
    cdef vec t15 = where(below(splat(0.0), output_), splat(1.0), t14)
    cdef vec t16 = splat(1.0) + t14
    cdef vec t17 = fma(splat(2.0) + t13, t13, splat(1.0))
    cdef vec t18 = (upstream_new_carry_ * t3) + (((((t4 * t3) * t13) * t15) / t16) / t17)
    cdef vec t19 = (((((splat(4.0) * carry_) * upstream_) * t13) * t15) / t16) / t17
    cdef vec t20 = t4 * t13
    cdef vec t21 = ((upstream_new_carry_ * t9) / t10) + (((((t20 * t15) * t9) / t16) / t10) / t17)
    cdef vec t22 = small_exp(t1)
    cdef vec t23 = one_less_exp(t12)
    results[0] = (t18 * t8) / fma(splat(2.0) + t8, t8, splat(1.0))
    results[1] = (((carry_ * upstream_new_carry_) + t19) * t5) / fma(splat(2.0) + t5, t5, splat(1.0))
    results[2] = ((splat(4.0) * t21) * t22) / fma(splat(2.0) + t22, t22, splat(1.0))
    results[3] = ((upstream_ * flip(t23 / (splat(2.0) - t23), t11)) * t14) / fma(splat(2.0) + t14, t14, splat(1.0))
    results[4] = ((upstream_new_carry_ * t6) / t7) + (((((t20 * t6) * t15) / t7) / t16) / t17)


cdef inline void lstm_cell_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 5, results[0])
    keep_result(strip, at, 6, results[1])
    keep_result(strip, at, 7, results[2])
    keep_result(strip, at, 8, results[3])
    keep_result(strip, at, 9, results[4])


cdef void lstm_cell_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(lstm_cell_elements_1_bind, lstm_cell_elements_1_compute, lstm_cell_elements_1_keep, False))


cdef Program lstm_cell_program
lstm_cell_program.operands = 5
lstm_cell_program.outputs = 2
lstm_cell_program.slots = 14
lstm_cell_program.elements = 0x3fffULL
lstm_cell_program.channels = 0x0ULL
lstm_cell_program.maxima = 0x0ULL
lstm_cell_program.positions = 0x0ULL
lstm_cell_program.noises = 0x0ULL
lstm_cell_program.labels = 0x0ULL
lstm_cell_program.differentiable = 0x1fULL
lstm_cell_program.gives_limits = True
lstm_cell_program.counts[0] = 1
lstm_cell_program.passes[0][0] = Pass(NULL, lstm_cell_elements_0, 0x1fULL, 0xc00ULL, True)
lstm_cell_program.counts[1] = 1
lstm_cell_program.passes[1][0] = Pass(NULL, lstm_cell_elements_1, 0x301fULL, 0x3e0ULL, True)
lstm_cell_program.counts[2] = 1
lstm_cell_program.passes[2][0] = Pass(NULL, lstm_cell_elements_1, 0x301fULL, 0x3e0ULL, True)
cdef Loops lstm_cell_kernel
lstm_cell_kernel.program = &lstm_cell_program
offer(&lstm_cell_kernel, "df5ec8469b068ecef2ba3798", 0, 0)


cdef inline void gru_cell_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # reset
    bind_element(strip, moment, across, 2)  # candidate
    bind_element(strip, moment, across, 3)  # recurrent
    bind_element(strip, moment, across, 4)  # state
    bind_result(strip, moment, across, 10)  # output_y


cdef inline void gru_cell_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec reset_ = element_at(strip, at, 1)
    cdef vec candidate_ = element_at(strip, at, 2)
    cdef vec recurrent_ = element_at(strip, at, 3)
    cdef vec state_ = element_at(strip, at, 4)
    cdef mask t0 = below(splat(0.0), x_)
    cdef vec t1 = small_exp(decay(x_))
    cdef vec t2 = splat(1.0) + t1
    cdef vec t3 = small_exp(decay(reset_))
    cdef vec t4 = recurrent_ * where(below(splat(0.0), reset_), splat(1.0), t3)
    cdef vec t5 = splat(2.0) * (candidate_ + (t4 / (splat(1.0) + t3)))
    cdef vec t6 = one_less_exp(decay(t5))
    cdef vec t7 = (flip(t6 / (splat(2.0) - t6), t5) * where(t0, t1, splat(1.0))) / t2
    results[0] = ((state_ * where(t0, splat(1.0), t1)) / t2) + t7


cdef inline void gru_cell_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 10, results[0])


cdef void gru_cell_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(gru_cell_elements_0_bind, gru_cell_elements_0_compute, gru_cell_elements_0_keep, False))


cdef inline void gru_cell_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # reset
    bind_element(strip, moment, across, 2)  # candidate
    bind_element(strip, moment, across, 3)  # recurrent
    bind_element(strip, moment, across, 4)  # state
    bind_element(strip, moment, across, 11)  # upstream
    bind_result(strip, moment, across, 5)  # gradient_x
    bind_result(strip, moment, across, 6)  # gradient_reset
    bind_result(strip, moment, across, 7)  # gradient_candidate
    bind_result(strip, moment, across, 8)  # gradient_recurrent
    bind_result(strip, moment, across, 9)  # gradient_state


cdef inline void gru_cell_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec reset_ = element_at(strip, at, 1)
    cdef vec candidate_ = element_at(strip, at, 2)
    cdef vec recurrent_ = element_at(strip, at, 3)
    cdef vec state_ = element_at(strip, at, 4)
    cdef vec upstream_ = element_at(strip, at, 11)
    cdef vec t0 = small_exp(decay(x_))
    cdef vec t1 = fma(splat(2.0) + t0, t0, splat(1.0))
    cdef vec t2 = small_exp(decay(reset_))
    cdef vec t3 = where(below(splat(0.0), reset_), splat(1.0), t2)
    cdef vec t4 = splat(1.0) + t2
    cdef vec t5 = splat(2.0) * (candidate_ + ((recurrent_ * t3) / t4))
    cdef Exponential t6 = decay(t5)
    cdef vec t7 = one_less_exp(t6)
    cdef vec t8 = (((-upstream_) * flip(t7 / (splat(2.0) - t7), t5)) * t0) / t1
    cdef vec t9 = small_exp(t6)
    cdef mask t10 = below(splat(0.0), x_)
    cdef vec t11 = where(t10, t0, splat(1.0))
    cdef vec t12 = splat(1.0) + t0
    cdef vec t13 = (((((splat(4.0) * recurrent_) * upstream_) * t2) * t9) * t11) / t12
    cdef vec t14 = fma(splat(2.0) + t9, t9, splat(1.0))
    cdef vec t15 = (splat(4.0) * upstream_) * t9
    results[0] = (((state_ * upstream_) * t0) / t1) + t8
    results[1] = (t13 / fma(splat(2.0) + t2, t2, splat(1.0))) / t14
    results[2] = ((t15 * t11) / t12) / t14
    results[3] = ((((t15 * t3) * t11) / t4) / t12) / t14
    results[4] = (upstream_ * where(t10, splat(1.0), t0)) / t12


cdef inline void gru_cell_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 5, results[0])
    keep_result(strip, at, 6, results[1])
    keep_result(strip, at, 7, results[2])
    keep_result(strip, at, 8, results[3])
    keep_result(strip, at, 9, results[4])


cdef void gru_cell_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(gru_cell_elements_1_bind, gru_cell_elements_1_compute, gru_cell_elements_1_keep, False))


cdef Program gru_cell_program
gru_cell_program.operands = 5
gru_cell_program.outputs = 1
gru_cell_program.slots = 12
gru_cell_program.elements = 0xfffULL
gru_cell_program.channels = 0x0ULL
gru_cell_program.maxima = 0x0ULL
gru_cell_program.positions = 0x0ULL
gru_cell_program.noises = 0x0ULL
gru_cell_program.labels = 0x0ULL
gru_cell_program.differentiable = 0x1fULL
gru_cell_program.gives_limits = True
gru_cell_program.counts[0] = 1
gru_cell_program.passes[0][0] = Pass(NULL, gru_cell_elements_0, 0x1fULL, 0x400ULL, True)
gru_cell_program.counts[1] = 1
gru_cell_program.passes[1][0] = Pass(NULL, gru_cell_elements_1, 0x81fULL, 0x3e0ULL, True)
gru_cell_program.counts[2] = 1
gru_cell_program.passes[2][0] = Pass(NULL, gru_cell_elements_1, 0x81fULL, 0x3e0ULL, True)
cdef Loops gru_cell_kernel
gru_cell_kernel.program = &gru_cell_program
offer(&gru_cell_kernel, "6e7296c97c4b156ff7db8297", 0, 0)


cdef inline void gru_reset_elements_0_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # state
    bind_result(strip, moment, across, 4)  # output_y


cdef inline void gru_reset_elements_0_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec state_ = element_at(strip, at, 1)
    cdef vec t0 = small_exp(decay(x_))
    results[0] = (state_ * where(below(splat(0.0), x_), splat(1.0), t0)) / (splat(1.0) + t0)


cdef inline void gru_reset_elements_0_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 4, results[0])


cdef void gru_reset_elements_0(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(gru_reset_elements_0_bind, gru_reset_elements_0_compute, gru_reset_elements_0_keep, False))


cdef inline void gru_reset_elements_1_bind(Strip* strip, Moment moment, bint across) noexcept nogil:
    bind_element(strip, moment, across, 0)  # x
    bind_element(strip, moment, across, 1)  # state
    bind_element(strip, moment, across, 5)  # upstream
    bind_result(strip, moment, across, 2)  # gradient_x
    bind_result(strip, moment, across, 3)  # gradient_state


cdef inline void gru_reset_elements_1_compute(Strip* strip, At at, vec* results) noexcept nogil:
    cdef vec x_ = element_at(strip, at, 0)
    cdef vec state_ = element_at(strip, at, 1)
    cdef vec upstream_ = element_at(strip, at, 5)
    cdef vec t0 = small_exp(decay(x_))
    results[0] = ((state_ * upstream_) * t0) / fma(splat(2.0) + t0, t0, splat(1.0))
    results[1] = (upstream_ * where(below(splat(0.0), x_), splat(1.0), t0)) / (splat(1.0) + t0)


cdef inline void gru_reset_elements_1_keep(Strip* strip, At at, const vec* results) noexcept nogil:
    keep_result(strip, at, 2, results[0])
    keep_result(strip, at, 3, results[1])


cdef void gru_reset_elements_1(const Tile* tile) noexcept nogil:
    each_element(tile, PassForms(gru_reset_elements_1_bind, gru_reset_elements_1_compute, gru_reset_elements_1_keep, False))


cdef Program gru_reset_program
gru_reset_program.operands = 2
gru_reset_program.outputs = 1
gru_reset_program.slots = 6
gru_reset_program.elements = 0x3fULL
gru_reset_program.channels = 0x0ULL
gru_reset_program.maxima = 0x0ULL
gru_reset_program.positions = 0x0ULL
gru_reset_program.noises = 0x0ULL
gru_reset_program.labels = 0x0ULL
gru_reset_program.differentiable = 0x3ULL
gru_reset_program.gives_limits = True
gru_reset_program.counts[0] = 1
gru_reset_program.passes[0][0] = Pass(NULL, gru_reset_elements_0, 0x3ULL, 0x10ULL, True)
gru_reset_program.counts[1] = 1
gru_reset_program.passes[1][0] = Pass(NULL, gru_reset_elements_1, 0x23ULL, 0xcULL, True)
gru_reset_program.counts[2] = 1
gru_reset_program.passes[2][0] = Pass(NULL, gru_reset_elements_1, 0x23ULL, 0xcULL, True)
cdef Loops gru_reset_kernel
gru_reset_kernel.program = &gru_reset_program
offer(&gru_reset_kernel, "83f46e10f34ab06d3ea04964", 0, 0)
