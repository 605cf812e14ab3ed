# Written by `make generate` from symbolic/. Do not edit.

include "tfacts/native/prelude.pxi"


cdef inline vec relu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(differs(operands[0], k(0.0)), operands[0] * (x - operands[2]), k(0.0))
    return where(at_most(x, operands[2]), t0, where(below(operands[1], x), operands[1], x))


cdef void relu_0_loop(const Span* span) noexcept nogil:
    map_form(span, relu_0, 3, True)


cdef inline vec relu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(x, operands[2]), operands[0], where(below(operands[1], x), k(0.0), k(1.0)))
    return or_nan(t0, x)


cdef void relu_1_loop(const Span* span) noexcept nogil:
    map_form(span, relu_1, 3, True)


cdef inline vec relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(0.0), x)


cdef void relu_2_loop(const Span* span) noexcept nogil:
    map_form(span, relu_2, 3, True)


cdef inline vec relu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = at_most(x, operands[2])
    cdef mask t1 = below(operands[1], x)
    partials[0] = or_nan(where(t0, x - operands[2], k(0.0)), x)
    partials[1] = or_nan(where(t0, k(0.0), where(t1, k(1.0), k(0.0))), x)
    partials[2] = or_nan(where(t0, -operands[0], k(0.0)), x)
    return or_nan(where(t0, operands[0], where(t1, k(0.0), k(1.0))), x)


cdef void relu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, relu_partials, 0, 3)


cdef Loops relu_kernel
relu_kernel.spans[:] = [relu_0_loop, relu_1_loop, relu_2_loop, relu_2_loop, relu_partials_loop]
offer(&relu_kernel, "211ad2de1825675065d465d8", 0, 3)


cdef inline vec relu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(at_most(x, k(0.0)), k(0.0), x)


cdef void relu_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, relu_default_0, 0, True)


cdef inline vec relu_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(at_most(x, k(0.0)), k(0.0), k(1.0)), x)


cdef void relu_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, relu_default_1, 0, True)


cdef inline vec relu_default_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(0.0), x)


cdef void relu_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, relu_default_2, 0, True)


cdef Loops relu_default_kernel
relu_default_kernel.spans[:] = [relu_default_0_loop, relu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&relu_default_kernel, "e3b1705bd11405fe3cc39365", 0, 0)


cdef inline vec relu6_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(k(6.0), x), k(6.0), where(below(k(0.0), x), x, k(0.0)))
    return or_nan(t0, x)


cdef void relu6_0_loop(const Span* span) noexcept nogil:
    map_form(span, relu6_0, 0, True)


cdef inline vec relu6_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(k(6.0), x), k(0.0), where(below(k(0.0), x), k(1.0), k(0.0)))
    return or_nan(t0, x)


cdef void relu6_1_loop(const Span* span) noexcept nogil:
    map_form(span, relu6_1, 0, True)


cdef Loops relu6_kernel
relu6_kernel.spans[:] = [relu6_0_loop, relu6_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&relu6_kernel, "5a57b1102527dfc899799e6e", 0, 0)


cdef inline vec leaky_relu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(k(0.0), x), x, where(differs(operands[0], k(0.0)), operands[0] * x, k(0.0)))
    return or_nan(t0, x)


cdef void leaky_relu_0_loop(const Span* span) noexcept nogil:
    map_form(span, leaky_relu_0, 1, True)


cdef inline vec leaky_relu_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(1.0), operands[0]), x)


cdef void leaky_relu_1_loop(const Span* span) noexcept nogil:
    map_form(span, leaky_relu_1, 1, True)


cdef inline vec leaky_relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(0.0), x)


cdef void leaky_relu_2_loop(const Span* span) noexcept nogil:
    map_form(span, leaky_relu_2, 1, True)


cdef inline vec leaky_relu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    partials[0] = where(t0, k(0.0), x)
    return or_nan(where(t0, k(1.0), operands[0]), x)


cdef void leaky_relu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, leaky_relu_partials, 0, 1)


cdef Loops leaky_relu_kernel
leaky_relu_kernel.spans[:] = [leaky_relu_0_loop, leaky_relu_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, leaky_relu_partials_loop]
offer(&leaky_relu_kernel, "5da6116f28a87b565b02624f", 0, 1)


cdef inline vec leaky_relu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), x, k(0.2) * x)


cdef void leaky_relu_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, leaky_relu_default_0, 0, True)


cdef inline vec leaky_relu_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(1.0), k(0.2)), x)


cdef void leaky_relu_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, leaky_relu_default_1, 0, True)


cdef Loops leaky_relu_default_kernel
leaky_relu_default_kernel.spans[:] = [leaky_relu_default_0_loop, leaky_relu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&leaky_relu_default_kernel, "aad7abd4ef4c8e52b5078fd6", 0, 0)


cdef inline vec prelu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    partials[0] = where(t0, k(0.0), x)
    return or_nan(where(t0, k(1.0), operands[0]), x)


cdef void prelu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, prelu_partials, 0, 1)


cdef Loops prelu_kernel
prelu_kernel.spans[:] = [leaky_relu_0_loop, leaky_relu_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, prelu_partials_loop]
offer(&prelu_kernel, "a24cbc518f915a5dbfdd00a7", 0, 1)


cdef inline vec rrelu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = fma(k(0.5), operands[1], k(0.5) * operands[0])
    cdef vec t1 = where(below(k(0.0), x), x, where(differs(t0, k(0.0)), x * t0, k(0.0)))
    return or_nan(t1, x)


cdef void rrelu_0_loop(const Span* span) noexcept nogil:
    map_form(span, rrelu_0, 2, True)


cdef inline vec rrelu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(k(0.0), x), k(1.0), k(0.5) * (operands[0] + operands[1]))
    return or_nan(t0, x)


cdef void rrelu_1_loop(const Span* span) noexcept nogil:
    map_form(span, rrelu_1, 2, True)


cdef inline vec rrelu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(0.0), x)


cdef void rrelu_2_loop(const Span* span) noexcept nogil:
    map_form(span, rrelu_2, 2, True)


cdef inline vec rrelu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    cdef vec t1 = where(t0, k(0.0), k(0.5) * x)
    partials[0] = t1
    partials[1] = t1
    return or_nan(where(t0, k(1.0), k(0.5) * (operands[0] + operands[1])), x)


cdef void rrelu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, rrelu_partials, 0, 2)


cdef Loops rrelu_kernel
rrelu_kernel.spans[:] = [rrelu_0_loop, rrelu_1_loop, rrelu_2_loop, rrelu_2_loop, rrelu_partials_loop]
offer(&rrelu_kernel, "88b76e746c67178dc47ffbef", 0, 2)


cdef inline vec rrelu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), x, k(0.22916666666666666) * x)


cdef void rrelu_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, rrelu_default_0, 0, True)


cdef inline vec rrelu_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(1.0), k(0.22916666666666666)), x)


cdef void rrelu_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, rrelu_default_1, 0, True)


cdef Loops rrelu_default_kernel
rrelu_default_kernel.spans[:] = [rrelu_default_0_loop, rrelu_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&rrelu_default_kernel, "9b851ce5442e223d6e3af746", 0, 0)


cdef inline vec squared_relu_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), x * x, k(0.0)), x)


cdef void squared_relu_0_loop(const Span* span) noexcept nogil:
    map_form(span, squared_relu_0, 0, True)


cdef inline vec squared_relu_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(2.0) * x, k(0.0)), x)


cdef void squared_relu_1_loop(const Span* span) noexcept nogil:
    map_form(span, squared_relu_1, 0, True)


cdef inline vec squared_relu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(2.0), k(0.0)), x)


cdef void squared_relu_2_loop(const Span* span) noexcept nogil:
    map_form(span, squared_relu_2, 0, True)


cdef Loops squared_relu_kernel
squared_relu_kernel.spans[:] = [squared_relu_0_loop, squared_relu_1_loop, squared_relu_2_loop, relu_default_2_loop, NULL]
offer(&squared_relu_kernel, "7c87b4e01f80f6de68431a1a", 0, 0)


cdef inline vec linear_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(differs(operands[0], k(0.0)), operands[0] * x, k(0.0)), x)


cdef void linear_0_loop(const Span* span) noexcept nogil:
    map_form(span, linear_0, 1, True)


cdef inline vec linear_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(operands[0], x)


cdef void linear_1_loop(const Span* span) noexcept nogil:
    map_form(span, linear_1, 1, True)


cdef inline vec linear_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    partials[0] = x
    return or_nan(operands[0], x)


cdef void linear_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, linear_partials, 0, 1)


cdef Loops linear_kernel
linear_kernel.spans[:] = [linear_0_loop, linear_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, linear_partials_loop]
offer(&linear_kernel, "4fbe25f2444ab98ebb6416e3", 0, 1)


cdef inline vec linear_default_0(vec x, const vec* operands) noexcept nogil:
    return x


cdef void linear_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, linear_default_0, 0, True)


cdef inline vec linear_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(1.0), x)


cdef void linear_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, linear_default_1, 0, True)


cdef Loops linear_default_kernel
linear_default_kernel.spans[:] = [linear_default_0_loop, linear_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&linear_default_kernel, "dbad35c0d01300d40bb614ea", 0, 0)


cdef inline vec binary_step_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), k(1.0), k(0.0)), x)


cdef void binary_step_0_loop(const Span* span) noexcept nogil:
    map_form(span, binary_step_0, 1, True)


cdef inline vec binary_step_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = or_nan(k(0.0), x)
    partials[0] = t0
    return t0


cdef void binary_step_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, binary_step_partials, 0, 1)


cdef Loops binary_step_kernel
binary_step_kernel.spans[:] = [binary_step_0_loop, leaky_relu_2_loop, leaky_relu_2_loop, leaky_relu_2_loop, binary_step_partials_loop]
offer(&binary_step_kernel, "0a003fb62da07bc78a5ab95a", 0, 1)


cdef inline vec step_straight_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(1.0), x)


cdef void step_straight_1_loop(const Span* span) noexcept nogil:
    map_form(span, step_straight_1, 1, True)


cdef inline vec step_straight_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    partials[0] = or_nan(k(-1.0), x)
    return or_nan(k(1.0), x)


cdef void step_straight_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, step_straight_partials, 0, 1)


cdef Loops step_straight_kernel
step_straight_kernel.spans[:] = [binary_step_0_loop, step_straight_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, step_straight_partials_loop]
offer(&step_straight_kernel, "41748415064e4d62b527c337", 0, 1)


cdef inline vec step_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(pair_add(exactly(operands[0]), exactly(-x))))
    return t0 / fma(k(2.0) + t0, t0, k(1.0))


cdef void step_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_1, 1, True)


cdef inline vec step_sigmoid_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_add(exactly(operands[0]), exactly(-x))
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return (flip(t2 / (k(2.0) - t2), t0.high) * t3) / fma(k(2.0) + t3, t3, k(1.0))


cdef void step_sigmoid_2_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_2, 1, True)


cdef inline vec step_sigmoid_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_add(exactly(operands[0]), exactly(-x))
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (k(2.0) - t2), t0.high)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(k(2.0) + t4, t4, k(1.0))
    return ((k(-0.5) * fma(k(-2.0), t3 * t3, (k(4.0) * t4) / t5)) * t4) / t5


cdef void step_sigmoid_3_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_3, 1, False)


cdef inline vec step_sigmoid_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(pair_add(exactly(operands[0]), exactly(-x))))
    cdef vec t1 = fma(k(2.0) + t0, t0, k(1.0))
    partials[0] = (-t0) / t1
    return t0 / t1


cdef void step_sigmoid_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, step_sigmoid_partials, 0, 1)


cdef Loops step_sigmoid_kernel
step_sigmoid_kernel.spans[:] = [binary_step_0_loop, step_sigmoid_1_loop, step_sigmoid_2_loop, step_sigmoid_3_loop, step_sigmoid_partials_loop]
offer(&step_sigmoid_kernel, "7765faf47baea7e53582b695", 0, 1)


cdef inline vec binary_step_default_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.0), x), k(1.0), k(0.0)), x)


cdef void binary_step_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, binary_step_default_0, 0, True)


cdef Loops binary_step_default_kernel
binary_step_default_kernel.spans[:] = [binary_step_default_0_loop, relu_default_2_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&binary_step_default_kernel, "bc51d49baebd9baf04efcb8e", 0, 0)


cdef Loops step_straight_default_kernel
step_straight_default_kernel.spans[:] = [binary_step_default_0_loop, linear_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&step_straight_default_kernel, "4afdb5b8179f4743061beffe", 0, 0)


cdef inline vec step_sigmoid_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return t0 / fma(k(2.0) + t0, t0, k(1.0))


cdef void step_sigmoid_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_default_1, 0, True)


cdef inline vec step_sigmoid_default_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    return ((-flip(t1 / (k(2.0) - t1), x)) * t2) / fma(k(2.0) + t2, t2, k(1.0))


cdef void step_sigmoid_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_default_2, 0, True)


cdef inline vec step_sigmoid_default_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = flip(t1 / (k(2.0) - t1), x)
    cdef vec t3 = small_exp(t0)
    cdef vec t4 = fma(k(2.0) + t3, t3, k(1.0))
    return ((k(-0.5) * fma(k(-2.0), t2 * t2, (k(4.0) * t3) / t4)) * t3) / t4


cdef void step_sigmoid_default_3_loop(const Span* span) noexcept nogil:
    map_form(span, step_sigmoid_default_3, 0, False)


cdef Loops step_sigmoid_default_kernel
step_sigmoid_default_kernel.spans[:] = [binary_step_default_0_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, step_sigmoid_default_3_loop, NULL]
offer(&step_sigmoid_default_kernel, "146c9ce3d312dce3a8662787", 0, 0)


cdef inline vec threshold_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), x, operands[1]), x)


cdef void threshold_0_loop(const Span* span) noexcept nogil:
    map_form(span, threshold_0, 2, True)


cdef inline vec threshold_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(operands[0], x), k(1.0), k(0.0)), x)


cdef void threshold_1_loop(const Span* span) noexcept nogil:
    map_form(span, threshold_1, 2, True)


cdef inline vec threshold_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(operands[0], x)
    partials[0] = or_nan(k(0.0), x)
    partials[1] = or_nan(where(t0, k(0.0), k(1.0)), x)
    return or_nan(where(t0, k(1.0), k(0.0)), x)


cdef void threshold_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, threshold_partials, 0, 2)


cdef Loops threshold_kernel
threshold_kernel.spans[:] = [threshold_0_loop, threshold_1_loop, rrelu_2_loop, rrelu_2_loop, threshold_partials_loop]
offer(&threshold_kernel, "2bddad6230eb8facd573c3b8", 0, 2)


cdef inline vec hard_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), x, k(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_0_loop(const Span* span) noexcept nogil:
    map_form(span, hard_shrink_0, 1, True)


cdef inline vec hard_shrink_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), k(1.0), k(0.0))
    return or_nan(t0, x)


cdef void hard_shrink_1_loop(const Span* span) noexcept nogil:
    map_form(span, hard_shrink_1, 1, True)


cdef inline vec hard_shrink_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = where(below(operands[0], -x) | below(operands[0], x), k(1.0), k(0.0))
    partials[0] = or_nan(k(0.0), x)
    return or_nan(t0, x)


cdef void hard_shrink_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, hard_shrink_partials, 0, 1)


cdef Loops hard_shrink_kernel
hard_shrink_kernel.spans[:] = [hard_shrink_0_loop, hard_shrink_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, hard_shrink_partials_loop]
offer(&hard_shrink_kernel, "788483a3d1164e000a1a1368", 0, 1)


cdef inline vec hard_shrink_default_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.5), x) | below(x, k(-0.5)), x, k(0.0)), x)


cdef void hard_shrink_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, hard_shrink_default_0, 0, True)


cdef inline vec hard_shrink_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(0.5), x) | below(x, k(-0.5)), k(1.0), k(0.0)), x)


cdef void hard_shrink_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, hard_shrink_default_1, 0, True)


cdef Loops hard_shrink_default_kernel
hard_shrink_default_kernel.spans[:] = [hard_shrink_default_0_loop, hard_shrink_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_shrink_default_kernel, "a0639c20011a9d31b165a278", 0, 0)


cdef inline vec soft_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(operands[0], x), x - operands[0], where(below(operands[0], -x), operands[0] + x, k(0.0)))
    return or_nan(t0, x)


cdef void soft_shrink_0_loop(const Span* span) noexcept nogil:
    map_form(span, soft_shrink_0, 1, True)


cdef inline vec soft_shrink_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(operands[0], x)
    cdef mask t1 = below(operands[0], -x)
    partials[0] = or_nan(where(t0, k(-1.0), where(t1, k(1.0), k(0.0))), x)
    return or_nan(where(t1 | t0, k(1.0), k(0.0)), x)


cdef void soft_shrink_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, soft_shrink_partials, 0, 1)


cdef Loops soft_shrink_kernel
soft_shrink_kernel.spans[:] = [soft_shrink_0_loop, hard_shrink_1_loop, leaky_relu_2_loop, leaky_relu_2_loop, soft_shrink_partials_loop]
offer(&soft_shrink_kernel, "d24dae430f1d598c735e31e4", 0, 1)


cdef inline vec soft_shrink_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(k(0.5), x), k(-0.5) + x, where(below(x, k(-0.5)), k(0.5) + x, k(0.0)))
    return or_nan(t0, x)


cdef void soft_shrink_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, soft_shrink_default_0, 0, True)


cdef Loops soft_shrink_default_kernel
soft_shrink_default_kernel.spans[:] = [soft_shrink_default_0_loop, hard_shrink_default_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&soft_shrink_default_kernel, "544e86a5f7e635efbd2f98cf", 0, 0)


cdef inline vec hard_tanh_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(1.0), x), k(1.0), where(below(x, k(-1.0)), k(-1.0), x))


cdef void hard_tanh_0_loop(const Span* span) noexcept nogil:
    map_form(span, hard_tanh_0, 0, True)


cdef inline vec hard_tanh_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(where(below(k(1.0), x) | below(x, k(-1.0)), k(0.0), k(1.0)), x)


cdef void hard_tanh_1_loop(const Span* span) noexcept nogil:
    map_form(span, hard_tanh_1, 0, True)


cdef Loops hard_tanh_kernel
hard_tanh_kernel.spans[:] = [hard_tanh_0_loop, hard_tanh_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_tanh_kernel, "ccfc622f8ebedb83ef37fd91", 0, 0)


cdef inline vec hard_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(k(-3.0), x), k(0.16666666666666666) * (k(3.0) + x), k(0.0))
    return or_nan(where(at_most(k(3.0), x), k(1.0), t0), x)


cdef void hard_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_form(span, hard_sigmoid_0, 0, True)


cdef inline vec hard_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(k(3.0), x), k(0.0), where(below(k(-3.0), x), k(0.16666666666666666), k(0.0)))
    return or_nan(t0, x)


cdef void hard_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_form(span, hard_sigmoid_1, 0, True)


cdef Loops hard_sigmoid_kernel
hard_sigmoid_kernel.spans[:] = [hard_sigmoid_0_loop, hard_sigmoid_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&hard_sigmoid_kernel, "4c7dc52ff0f151a25a9d09c5", 0, 0)


cdef inline vec hard_silu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(0.16666666666666666) * where(below(k(-3.0), x), x * (k(3.0) + x), k(0.0))
    return or_nan(where(at_most(k(3.0), x), x, t0), x)


cdef void hard_silu_0_loop(const Span* span) noexcept nogil:
    map_form(span, hard_silu_0, 0, True)


cdef inline vec hard_silu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(below(k(-3.0), x), k(0.3333333333333333) * (k(1.5) + x), k(0.0))
    return or_nan(where(at_most(k(3.0), x), k(1.0), t0), x)


cdef void hard_silu_1_loop(const Span* span) noexcept nogil:
    map_form(span, hard_silu_1, 0, True)


cdef inline vec hard_silu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(k(3.0), x), k(0.0), where(below(k(-3.0), x), k(0.3333333333333333), k(0.0)))
    return or_nan(t0, x)


cdef void hard_silu_2_loop(const Span* span) noexcept nogil:
    map_form(span, hard_silu_2, 0, True)


cdef Loops hard_silu_kernel
hard_silu_kernel.spans[:] = [hard_silu_0_loop, hard_silu_1_loop, hard_silu_2_loop, relu_default_2_loop, NULL]
offer(&hard_silu_kernel, "fa7a191de1f99a8c8543dca7", 0, 0)


cdef inline vec sparse_plus_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(1.0) + x
    return where(at_most(x, k(-1.0)), k(0.0), where(below(x, k(1.0)), k(0.25) * (t0 * t0), x))


cdef void sparse_plus_0_loop(const Span* span) noexcept nogil:
    map_form(span, sparse_plus_0, 0, True)


cdef inline vec sparse_plus_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(x, k(-1.0)), k(0.0), where(below(x, k(1.0)), k(0.5) * (k(1.0) + x), k(1.0)))
    return or_nan(t0, x)


cdef void sparse_plus_1_loop(const Span* span) noexcept nogil:
    map_form(span, sparse_plus_1, 0, True)


cdef inline vec sparse_plus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(x, k(-1.0)), k(0.0), where(below(x, k(1.0)), k(0.5), k(0.0)))
    return or_nan(t0, x)


cdef void sparse_plus_2_loop(const Span* span) noexcept nogil:
    map_form(span, sparse_plus_2, 0, True)


cdef Loops sparse_plus_kernel
sparse_plus_kernel.spans[:] = [sparse_plus_0_loop, sparse_plus_1_loop, sparse_plus_2_loop, relu_default_2_loop, NULL]
offer(&sparse_plus_kernel, "39660d4eae46d9b355811128", 0, 0)


cdef inline vec sparse_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    return where(at_most(x, k(-1.0)), k(0.0), where(at_most(k(1.0), x), k(1.0), k(0.5) * (k(1.0) + x)))


cdef void sparse_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_form(span, sparse_sigmoid_0, 0, True)


cdef inline vec sparse_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = where(at_most(k(1.0), x) | at_most(x, k(-1.0)), k(0.0), k(0.5))
    return or_nan(t0, x)


cdef void sparse_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_form(span, sparse_sigmoid_1, 0, True)


cdef Loops sparse_sigmoid_kernel
sparse_sigmoid_kernel.spans[:] = [sparse_sigmoid_0_loop, sparse_sigmoid_1_loop, relu_default_2_loop, relu_default_2_loop, NULL]
offer(&sparse_sigmoid_kernel, "da9099ae3eee27a4c38bebde", 0, 0)


cdef inline vec exponential_0(vec x, const vec* operands) noexcept nogil:
    return exp(exponential(x))


cdef void exponential_0_loop(const Span* span) noexcept nogil:
    map_form(span, exponential_0, 0, True)


cdef Loops exponential_kernel
exponential_kernel.spans[:] = [exponential_0_loop, exponential_0_loop, exponential_0_loop, exponential_0_loop, NULL]
offer(&exponential_kernel, "0424ee04de7f144dc371047b", 0, 0)


cdef inline vec elu_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), x, operands[0] * small_expm1(exponential(x)))


cdef void elu_0_loop(const Span* span) noexcept nogil:
    map_form(span, elu_0, 1, True)


cdef inline vec elu_1(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(1.0), operands[0] * small_exp(exponential(x)))


cdef void elu_1_loop(const Span* span) noexcept nogil:
    map_form(span, elu_1, 1, True)


cdef inline vec elu_2(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(0.0), operands[0] * small_exp(exponential(x)))


cdef void elu_2_loop(const Span* span) noexcept nogil:
    map_form(span, elu_2, 1, True)


cdef inline vec elu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    cdef Exponential t1 = exponential(x)
    partials[0] = where(t0, k(0.0), small_expm1(t1))
    return where(t0, k(1.0), operands[0] * small_exp(t1))


cdef void elu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, elu_partials, 0, 1)


cdef Loops elu_kernel
elu_kernel.spans[:] = [elu_0_loop, elu_1_loop, elu_2_loop, elu_2_loop, elu_partials_loop]
offer(&elu_kernel, "e9a905bdc7356bc033103f60", 0, 1)


cdef inline vec elu_default_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), x, small_expm1(exponential(x)))


cdef void elu_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, elu_default_0, 0, True)


cdef inline vec elu_default_1(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(1.0), small_exp(exponential(x)))


cdef void elu_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, elu_default_1, 0, True)


cdef inline vec elu_default_2(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(0.0), small_exp(exponential(x)))


cdef void elu_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, elu_default_2, 0, True)


cdef Loops elu_default_kernel
elu_default_kernel.spans[:] = [elu_default_0_loop, elu_default_1_loop, elu_default_2_loop, elu_default_2_loop, NULL]
offer(&elu_default_kernel, "fa8f5940253faf31667d96c2", 0, 0)


cdef inline vec selu_0(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(1.0507009873554805) * x, k(1.7580993408473768) * small_expm1(exponential(x)))


cdef void selu_0_loop(const Span* span) noexcept nogil:
    map_form(span, selu_0, 0, True)


cdef inline vec selu_1(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(1.0507009873554805), k(1.7580993408473768) * small_exp(exponential(x)))


cdef void selu_1_loop(const Span* span) noexcept nogil:
    map_form(span, selu_1, 0, True)


cdef inline vec selu_2(vec x, const vec* operands) noexcept nogil:
    return where(below(k(0.0), x), k(0.0), k(1.7580993408473768) * small_exp(exponential(x)))


cdef void selu_2_loop(const Span* span) noexcept nogil:
    map_form(span, selu_2, 0, True)


cdef Loops selu_kernel
selu_kernel.spans[:] = [selu_0_loop, selu_1_loop, selu_2_loop, selu_2_loop, NULL]
offer(&selu_kernel, "f7f231216a9f170bed050fd6", 0, 0)


cdef inline vec celu_0(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(k(0.0), x), x, operands[0] * expm1(t0))


cdef void celu_0_loop(const Span* span) noexcept nogil:
    map_form(span, celu_0, 1, True)


cdef inline vec celu_1(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(k(0.0), x), k(1.0), exp(t0))


cdef void celu_1_loop(const Span* span) noexcept nogil:
    map_form(span, celu_1, 1, True)


cdef inline vec celu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(k(0.0), x), k(0.0), exp(t0) / operands[0])


cdef void celu_2_loop(const Span* span) noexcept nogil:
    map_form(span, celu_2, 1, True)


cdef inline vec celu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    return where(below(k(0.0), x), k(0.0), exp(t0) / (operands[0] * operands[0]))


cdef void celu_3_loop(const Span* span) noexcept nogil:
    map_form(span, celu_3, 1, False)


cdef inline vec near_zero_0(vec v) noexcept nogil:
    """(damped(-t, exp(t)) + expm1(t)) / t**2, for |t| < 1.5"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = k(-2.7354708317646094e-15)
        p = fma(p, w, k(-7.165816312053258e-13))
        p = fma(p, w, k(-1.4912046802533846e-10))
        p = fma(p, w, k(-2.2964431657294634e-08))
        p = fma(p, w, k(-2.4801587309612003e-06))
        p = fma(p, w, k(-0.00017361111111075978))
        p = fma(p, w, k(-0.006944444444444521))
        p = fma(p, w, k(-0.125))
        q = k(-4.641967579401809e-14)
        q = fma(q, w, k(-1.0700345359453875e-11))
        q = fma(q, w, k(-1.9270971651782795e-09))
        q = fma(q, w, k(-2.5052106966776685e-07))
        q = fma(q, w, k(-2.2045855388774223e-05))
        q = fma(q, w, k(-0.001190476190472757))
        q = fma(q, w, k(-0.03333333333333389))
        p = fma(q, v, p)
        return fma(fma(p, v, k(-0.3333333333333333)), v, k(-0.5))
    p = k(-2.61249463537817e-06)
    p = fma(p, w, k(-0.0001733484849139462))
    p = fma(p, w, k(-0.006944656326789605))
    p = fma(p, w, k(-0.1249999402653372))
    q = k(-2.627128236326929e-07)
    q = fma(q, w, k(-2.2018221652508185e-05))
    q = fma(q, w, k(-0.001190503492412715))
    q = fma(q, w, k(-0.03333332233963501))
    p = fma(q, v, p)
    return fma(fma(p, v, k(-0.3333333345719407)), v, k(-0.5000000026923516))


cdef inline vec celu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    cdef vec t1 = x / operands[0]
    cdef Exponential t2 = pair_exponential(pair_divide(exactly(x), exactly(operands[0])))
    cdef vec t3 = exp(t2)
    cdef vec t4 = where(differs(t3, k(0.0)), ((-x) * t3) / operands[0], k(0.0))
    cdef vec t5 = where(below(magnitude(t1), k(1.5)), (t1 * t1) * near_zero_0(t1), expm1(t2) + t4)
    partials[0] = where(t0, k(0.0), t5)
    return where(t0, k(1.0), t3)


cdef void celu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, celu_partials, 0, 1)


cdef Loops celu_kernel
celu_kernel.spans[:] = [celu_0_loop, celu_1_loop, celu_2_loop, celu_3_loop, celu_partials_loop]
offer(&celu_kernel, "5881ef4f89f01bcd573c4ff3", 0, 1)


cdef Loops celu_default_kernel
celu_default_kernel.spans[:] = [elu_default_0_loop, elu_default_1_loop, elu_default_2_loop, elu_default_2_loop, NULL]
offer(&celu_default_kernel, "fa8f5940253faf31667d96c2", 0, 0)


cdef inline vec sigmoid_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return where(below(k(0.0), x), k(1.0), t0) / (k(1.0) + t0)


cdef void sigmoid_0_loop(const Span* span) noexcept nogil:
    map_form(span, sigmoid_0, 0, True)


cdef Loops sigmoid_kernel
sigmoid_kernel.spans[:] = [sigmoid_0_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, step_sigmoid_default_3_loop, NULL]
offer(&sigmoid_kernel, "f46c982ffb3304380c7144d8", 0, 0)


cdef inline vec log_sigmoid_0(vec x, const vec* operands) noexcept nogil:
    return (-larger(k(0.0), -x)) - small_log1p(small_exp(decay(x)))


cdef void log_sigmoid_0_loop(const Span* span) noexcept nogil:
    map_form(span, log_sigmoid_0, 0, True)


cdef inline vec log_sigmoid_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return where(below(k(0.0), x), t0, k(1.0)) / (k(1.0) + t0)


cdef void log_sigmoid_1_loop(const Span* span) noexcept nogil:
    map_form(span, log_sigmoid_1, 0, True)


cdef inline vec log_sigmoid_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return (-t0) / fma(k(2.0) + t0, t0, k(1.0))


cdef void log_sigmoid_2_loop(const Span* span) noexcept nogil:
    map_form(span, log_sigmoid_2, 0, True)


cdef inline vec log_sigmoid_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    return (flip(t1 / (k(2.0) - t1), x) * t2) / fma(k(2.0) + t2, t2, k(1.0))


cdef void log_sigmoid_3_loop(const Span* span) noexcept nogil:
    map_form(span, log_sigmoid_3, 0, False)


cdef Loops log_sigmoid_kernel
log_sigmoid_kernel.spans[:] = [log_sigmoid_0_loop, log_sigmoid_1_loop, log_sigmoid_2_loop, log_sigmoid_3_loop, NULL]
offer(&log_sigmoid_kernel, "d70f065bc948ca0b05ba3588", 0, 0)


cdef inline vec tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    return flip(t1 / (k(2.0) - t1), t0)


cdef void tanh_0_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_0, 0, True)


cdef inline vec tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(k(2.0) * x))
    return (k(4.0) * t0) / fma(k(2.0) + t0, t0, k(1.0))


cdef void tanh_1_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_1, 0, True)


cdef inline vec tanh_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return ((k(-8.0) * flip(t2 / (k(2.0) - t2), t0)) * t3) / fma(k(2.0) + t3, t3, k(1.0))


cdef void tanh_2_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_2, 0, True)


cdef inline vec tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (k(2.0) - t2), t0)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(k(2.0) + t4, t4, k(1.0))
    return ((k(-8.0) * fma(k(-2.0), t3 * t3, (k(4.0) * t4) / t5)) * t4) / t5


cdef void tanh_3_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_3, 0, False)


cdef Loops tanh_kernel
tanh_kernel.spans[:] = [tanh_0_loop, tanh_1_loop, tanh_2_loop, tanh_3_loop, NULL]
offer(&tanh_kernel, "cff5a8c50ca851dbc0ec63b9", 0, 0)


cdef inline vec near_zero_1(vec v) noexcept nogil:
    """t**3 / (t - tanh(t)), for |t| < 1.5"""
    cdef vec p, q, w = v * v
    if DOUBLE:
        p = k(-9.86565063963898e-14)
        p = fma(p, w, k(-7.135757912399672e-11))
        p = fma(p, w, k(-2.956285454194155e-08))
        p = fma(p, w, k(-1.220366852335153e-05))
        p = fma(p, w, k(-0.0057142857142528924))
        q = k(3.211468222385796e-12)
        q = fma(q, w, k(1.4608791036457501e-09))
        q = fma(q, w, k(5.987645844206679e-07))
        q = fma(q, w, k(0.0002539682537389447))
        p = fma(q, v, p)
        return fma(fma(p, v, k(1.1999999999999982)), v, k(3.0))
    p = k(4.3506398108831665e-07)
    p = fma(p, v, k(-1.1817139680645665e-05))
    p = fma(p, v, k(0.0002535327464910848))
    p = fma(p, v, k(-0.005714060777455038))
    p = fma(p, v, k(1.1999999572125248))
    p = fma(p, v, k(3.0000000013241017))
    return p


cdef inline vec tanh_shrink_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = x * x
    cdef vec t1 = k(2.0) * x
    cdef vec t2 = one_less_exp(decay(t1))
    return where(below(magnitude(x), k(1.5)), (x * t0) / near_zero_1(t0), x - flip(t2 / (k(2.0) - t2), t1))


cdef void tanh_shrink_0_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_shrink_0, 0, True)


cdef inline vec tanh_shrink_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    cdef vec t2 = flip(t1 / (k(2.0) - t1), t0)
    return t2 * t2


cdef void tanh_shrink_1_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_shrink_1, 0, True)


cdef inline vec tanh_shrink_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    return ((k(8.0) * flip(t2 / (k(2.0) - t2), t0)) * t3) / fma(k(2.0) + t3, t3, k(1.0))


cdef void tanh_shrink_2_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_shrink_2, 0, True)


cdef inline vec tanh_shrink_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = flip(t2 / (k(2.0) - t2), t0)
    cdef vec t4 = small_exp(t1)
    cdef vec t5 = fma(k(2.0) + t4, t4, k(1.0))
    return ((k(8.0) * fma(k(-2.0), t3 * t3, (k(4.0) * t4) / t5)) * t4) / t5


cdef void tanh_shrink_3_loop(const Span* span) noexcept nogil:
    map_form(span, tanh_shrink_3, 0, False)


cdef Loops tanh_shrink_kernel
tanh_shrink_kernel.spans[:] = [tanh_shrink_0_loop, tanh_shrink_1_loop, tanh_shrink_2_loop, tanh_shrink_3_loop, NULL]
offer(&tanh_shrink_kernel, "fdaa7a5545d8b80cfdb91e95", 0, 0)


cdef inline vec lisht_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef vec t1 = one_less_exp(decay(t0))
    return x * flip(t1 / (k(2.0) - t1), t0)


cdef void lisht_0_loop(const Span* span) noexcept nogil:
    map_form(span, lisht_0, 0, True)


cdef inline vec lisht_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = small_exp(t1)
    cdef vec t4 = where(differs(t3, k(0.0)), ((k(4.0) * x) * t3) / fma(k(2.0) + t3, t3, k(1.0)), k(0.0))
    return flip(t2 / (k(2.0) - t2), t0) + t4


cdef void lisht_1_loop(const Span* span) noexcept nogil:
    map_form(span, lisht_1, 0, True)


cdef inline vec lisht_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef vec t4 = k(4.0) * fma(k(-2.0) * x, flip(t3 / (k(2.0) - t3), t0), k(2.0))
    return where(differs(t2, k(0.0)), (t4 * t2) / fma(k(2.0) + t2, t2, k(1.0)), k(0.0))


cdef void lisht_2_loop(const Span* span) noexcept nogil:
    map_form(span, lisht_2, 0, True)


cdef inline vec lisht_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * x
    cdef Exponential t1 = decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(k(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0)
    cdef Pair t6 = pair_add(exactly(k(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t7 = pair_add(pair_times(pair_multiply(t5, t5), k(4.0) * x), pair_divide(two_product(k(-8.0) * x, t2), t6))
    cdef Pair t8 = pair_times(pair_scale(pair_add(t7, pair_times(t5, k(-6.0))), k(4.0)), t2)
    cdef Pair t9 = pair_where(differs(t2, k(0.0)), pair_divide(t8, t6), exactly(k(0.0)))
    return rounded(t9)


cdef void lisht_3_loop(const Span* span) noexcept nogil:
    map_form(span, lisht_3, 0, False)


cdef Loops lisht_kernel
lisht_kernel.spans[:] = [lisht_0_loop, lisht_1_loop, lisht_2_loop, lisht_3_loop, NULL]
offer(&lisht_kernel, "b9c72a7672fd4859b130408c", 0, 0)


cdef inline vec softsign_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    return where(at_most(k(0.0), x), t0 / (k(1.0) + t0), t0 / (k(1.0) - t0))


cdef void softsign_0_loop(const Span* span) noexcept nogil:
    map_form(span, softsign_0, 0, True)


cdef inline vec softsign_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(1.0) + x
    cdef vec t1 = k(-1.0) + x
    return where(at_most(k(0.0), x), k(1.0) / (t0 * t0), k(1.0) / (t1 * t1))


cdef void softsign_1_loop(const Span* span) noexcept nogil:
    map_form(span, softsign_1, 0, True)


cdef inline vec softsign_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(1.0) + x
    cdef vec t1 = k(-1.0) + x
    return where(at_most(k(0.0), x), k(-2.0) / (t0 * (t0 * t0)), k(-2.0) / (t1 * (t1 * t1)))


cdef void softsign_2_loop(const Span* span) noexcept nogil:
    map_form(span, softsign_2, 0, True)


cdef inline vec softsign_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(1.0) + x
    cdef vec t1 = t0 * t0
    cdef vec t2 = k(-1.0) + x
    cdef vec t3 = t2 * t2
    return where(at_most(k(0.0), x), k(6.0) / (t1 * t1), k(6.0) / (t3 * t3))


cdef void softsign_3_loop(const Span* span) noexcept nogil:
    map_form(span, softsign_3, 0, False)


cdef Loops softsign_kernel
softsign_kernel.spans[:] = [softsign_0_loop, softsign_1_loop, softsign_2_loop, softsign_3_loop, NULL]
offer(&softsign_kernel, "df4ba846ba7ec02536c4802f", 0, 0)


cdef inline vec gelu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = normal_tail(x, pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    cdef vec t1 = where(below(k(0.0), x), k(1.0) - t0, t0)
    return where(differs(t1, k(0.0)), x * t1, k(0.0))


cdef void gelu_0_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_0, 0, True)


cdef inline vec gelu_1(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_scale(two_product(x, x), k(-0.5)))
    cdef vec t1 = normal_tail(x, t0)
    cdef vec t2 = times_small_exp(k(0.3989422804014327), t0)
    return where(below(k(0.0), x), k(1.0) - t1, t1) + where(differs(t2, k(0.0)), x * t2, k(0.0))


cdef void gelu_1_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_1, 0, True)


cdef inline vec gelu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(k(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    return where(differs(t0, k(0.0)), (k(2.0) - (x * x)) * t0, k(0.0))


cdef void gelu_2_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_2, 0, True)


cdef inline vec gelu_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(k(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    return where(differs(t0, k(0.0)), ((x * (k(-2.0) + x)) * (k(2.0) + x)) * t0, k(0.0))


cdef void gelu_3_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_3, 0, False)


cdef Loops gelu_kernel
gelu_kernel.spans[:] = [gelu_0_loop, gelu_1_loop, gelu_2_loop, gelu_3_loop, NULL]
offer(&gelu_kernel, "b87b35cc59b1a1f0a994be03", 0, 0)


cdef inline vec gelu_tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t1 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t0)
    cdef Pair t2 = pair_times(t1, x)
    cdef vec t3 = small_exp(pair_decay(t2))
    cdef vec t4 = where(below(k(0.0), t2.high), k(1.0), t3)
    return where(differs(t4, k(0.0)), (x * t4) / (k(1.0) + t3), k(0.0))


cdef void gelu_tanh_0_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_tanh_0, 0, True)


cdef inline vec gelu_tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t1 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t0)
    cdef Pair t2 = pair_times(t1, x)
    cdef vec t3 = small_exp(pair_decay(t2))
    cdef vec t4 = x * fma(k(0.21406444881780073), x * x, k(1.5957691216057308))
    cdef mask t5 = below(k(0.0), t2.high)
    cdef vec t6 = where(t5, k(1.0), t3)
    cdef vec t7 = ((fma(t4, where(t5, t3, k(1.0)), k(1.0)) + t3) * t6) / fma(k(2.0) + t3, t3, k(1.0))
    return where(differs(t3, k(0.0)), t7, t6)


cdef void gelu_tanh_1_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_tanh_1, 0, True)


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
    cdef Pair t9 = pair_add(exactly(k(200000.0)), pair_times(t0, k(26829.0)))
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(k(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_add(t7, pair_multiply(pair_multiply(t8, pair_multiply(t9, t9)), t12))
    cdef Pair t14 = pair_multiply(constant(-3.591742442503331e-11, 2.359887021127931e-28), t13)
    cdef Pair t15 = pair_add(exactly(k(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t16 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t14, t5), t15), exactly(k(0.0)))
    return rounded(t16)


cdef void gelu_tanh_2_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_tanh_2, 0, True)


cdef inline vec gelu_tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_times(constant(-9.411505240098126e+16, 3.993147474587708), x)
    cdef Pair t7 = exactly(k(200000.0))
    cdef Pair t8 = pair_add(t7, pair_times(t0, k(26829.0)))
    cdef Pair t9 = pair_multiply(constant(10496050.996574918, -1.0041739396717473e-10), t8)
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(k(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_multiply(pair_multiply(t9, pair_add(t7, pair_times(t0, k(80487.0)))), t12)
    cdef Pair t14 = pair_times(constant(-27.915456798555518, -5.997330023739252e-16), x)
    cdef Pair t15 = pair_multiply(t8, pair_multiply(t8, t8))
    cdef Pair t16 = pair_multiply(pair_multiply(t14, t15), pair_multiply(t12, t12))
    cdef Pair t17 = pair_times(constant(55.830913597111035, 1.1994660047478503e-15), x)
    cdef Pair t18 = pair_add(exactly(k(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t19 = pair_add(pair_add(pair_add(t6, t13), t16), pair_divide(pair_times(pair_multiply(t17, t15), t5), t18))
    cdef Pair t20 = pair_multiply(constant(-1.819597978064294e-17, -1.0024670805706324e-33), t19)
    cdef Pair t21 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t20, t5), t18), exactly(k(0.0)))
    return rounded(t21)


cdef void gelu_tanh_3_loop(const Span* span) noexcept nogil:
    map_form(span, gelu_tanh_3, 0, False)


cdef Loops gelu_tanh_kernel
gelu_tanh_kernel.spans[:] = [gelu_tanh_0_loop, gelu_tanh_1_loop, gelu_tanh_2_loop, gelu_tanh_3_loop, NULL]
offer(&gelu_tanh_kernel, "fb41299f26768477629c8a80", 0, 0)


cdef inline vec quick_gelu_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef vec t2 = where(below(k(0.0), t0.high), k(1.0), t1)
    return where(differs(t2, k(0.0)), (x * t2) / (k(1.0) + t1), k(0.0))


cdef void quick_gelu_0_loop(const Span* span) noexcept nogil:
    map_form(span, quick_gelu_0, 0, True)


cdef inline vec quick_gelu_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = below(k(0.0), t0.high)
    cdef vec t3 = where(t2, k(1.0), t1)
    cdef vec t4 = ((fma(k(1.702) * x, where(t2, t1, k(1.0)), k(1.0)) + t1) * t3) / fma(k(2.0) + t1, t1, k(1.0))
    return where(differs(t1, k(0.0)), t4, t3)


cdef void quick_gelu_1_loop(const Span* span) noexcept nogil:
    map_form(span, quick_gelu_1, 0, True)


cdef inline vec quick_gelu_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(k(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_multiply(pair_times(constant(-0.724201, -1.6363799204555107e-17), x), t5)
    cdef Pair t7 = pair_scale(pair_add(constant(0.851, 2.1316282072803006e-17), t6), k(4.0))
    cdef Pair t8 = pair_add(exactly(k(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t9 = pair_where(differs(t2, k(0.0)), pair_divide(pair_times(t7, t2), t8), exactly(k(0.0)))
    return rounded(t9)


cdef void quick_gelu_2_loop(const Span* span) noexcept nogil:
    map_form(span, quick_gelu_2, 0, True)


cdef inline vec quick_gelu_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_times(constant(1.702, 4.263256414560601e-17), x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(k(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_multiply(pair_times(constant(1.232590102, -7.62877334636869e-17), x), pair_multiply(t5, t5))
    cdef Pair t7 = pair_times(pair_times(constant(-2.465180204, 1.525754669273738e-16), x), t2)
    cdef Pair t8 = pair_add(exactly(k(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t9 = pair_multiply(constant(-2.172603, 6.193090484885033e-17), t5)
    cdef Pair t10 = pair_scale(pair_add(pair_add(t6, pair_divide(t7, t8)), t9), k(4.0))
    cdef Pair t11 = pair_where(differs(t2, k(0.0)), pair_divide(pair_times(t10, t2), t8), exactly(k(0.0)))
    return rounded(t11)


cdef void quick_gelu_3_loop(const Span* span) noexcept nogil:
    map_form(span, quick_gelu_3, 0, False)


cdef Loops quick_gelu_kernel
quick_gelu_kernel.spans[:] = [quick_gelu_0_loop, quick_gelu_1_loop, quick_gelu_2_loop, quick_gelu_3_loop, NULL]
offer(&quick_gelu_kernel, "46474ccc166896a97df39869", 0, 0)


cdef inline vec silu_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef vec t2 = where(below(k(0.0), t0.high), k(1.0), t1)
    return where(differs(t2, k(0.0)), (x * t2) / (k(1.0) + t1), k(0.0))


cdef void silu_0_loop(const Span* span) noexcept nogil:
    map_form(span, silu_0, 1, True)


cdef inline vec silu_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = below(k(0.0), t0.high)
    cdef vec t3 = where(t2, k(1.0), t1)
    cdef vec t4 = (fma(operands[0] * x, where(t2, t1, k(1.0)), k(1.0)) + t1) * t3
    return where(differs(t1, k(0.0)), t4 / fma(k(2.0) + t1, t1, k(1.0)), t3)


cdef void silu_1_loop(const Span* span) noexcept nogil:
    map_form(span, silu_1, 1, True)


cdef inline vec silu_2(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(k(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_times(pair_add(exactly(k(-2.0)), pair_multiply(t0, t5)), -operands[0])
    cdef Pair t7 = pair_add(exactly(k(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t8 = pair_where(differs(t2, k(0.0)), pair_divide(pair_times(t6, t2), t7), exactly(k(0.0)))
    return rounded(t8)


cdef void silu_2_loop(const Span* span) noexcept nogil:
    map_form(span, silu_2, 1, True)


cdef inline vec silu_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = small_exp(t1)
    cdef vec t3 = one_less_exp(t1)
    cdef Pair t4 = exactly(k(2.0))
    cdef Pair t5 = pair_flip(pair_divide(exactly(t3), pair_add(t4, exactly(-t3))), t0.high)
    cdef Pair t6 = pair_multiply(two_product(k(-2.0) * operands[0], x), pair_multiply(t5, t5))
    cdef Pair t7 = pair_add(exactly(k(1.0)), pair_times(pair_add(t4, exactly(t2)), t2))
    cdef Pair t8 = pair_divide(pair_times(two_product(k(4.0) * operands[0], x), t2), t7)
    cdef Pair t9 = pair_multiply(pair_scale(two_product(operands[0], operands[0]), k(-0.5)), pair_add(pair_add(t6, t8), pair_times(t5, k(6.0))))
    cdef Pair t10 = pair_where(differs(t2, k(0.0)), pair_divide(pair_times(t9, t2), t7), exactly(k(0.0)))
    return rounded(t10)


cdef void silu_3_loop(const Span* span) noexcept nogil:
    map_form(span, silu_3, 1, False)


cdef inline vec silu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    cdef mask t2 = differs(t1, k(0.0))
    cdef vec t3 = fma(k(2.0) + t1, t1, k(1.0))
    cdef mask t4 = below(k(0.0), t0.high)
    cdef vec t5 = where(t4, k(1.0), t1)
    cdef vec t6 = (fma(operands[0] * x, where(t4, t1, k(1.0)), k(1.0)) + t1) * t5
    partials[0] = where(t2, ((x * x) * t1) / t3, k(0.0))
    return where(t2, t6 / t3, t5)


cdef void silu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, silu_partials, 0, 1)


cdef Loops silu_kernel
silu_kernel.spans[:] = [silu_0_loop, silu_1_loop, silu_2_loop, silu_3_loop, silu_partials_loop]
offer(&silu_kernel, "250bb6befd1d2a6adfa844c2", 0, 1)


cdef inline vec silu_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef vec t1 = where(below(k(0.0), x), k(1.0), t0)
    return where(differs(t1, k(0.0)), (x * t1) / (k(1.0) + t0), k(0.0))


cdef void silu_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, silu_default_0, 0, True)


cdef inline vec silu_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = where(t1, k(1.0), t0)
    cdef vec t3 = ((fma(x, where(t1, t0, k(1.0)), k(1.0)) + t0) * t2) / fma(k(2.0) + t0, t0, k(1.0))
    return where(differs(t0, k(0.0)), t3, t2)


cdef void silu_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, silu_default_1, 0, True)


cdef inline vec silu_default_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(k(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_scale(pair_add(exactly(k(0.5)), pair_times(t4, k(-0.25) * x)), k(4.0))
    cdef Pair t6 = pair_add(exactly(k(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t7 = pair_where(differs(t1, k(0.0)), pair_divide(pair_times(t5, t1), t6), exactly(k(0.0)))
    return rounded(t7)


cdef void silu_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, silu_default_2, 0, True)


cdef inline vec silu_default_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(k(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(k(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t6 = pair_add(pair_times(pair_multiply(t4, t4), k(0.25) * x), pair_divide(two_product(k(-0.5) * x, t1), t5))
    cdef Pair t7 = pair_times(pair_scale(pair_add(t6, pair_times(t4, k(-0.75))), k(4.0)), t1)
    cdef Pair t8 = pair_where(differs(t1, k(0.0)), pair_divide(t7, t5), exactly(k(0.0)))
    return rounded(t8)


cdef void silu_default_3_loop(const Span* span) noexcept nogil:
    map_form(span, silu_default_3, 0, False)


cdef Loops silu_default_kernel
silu_default_kernel.spans[:] = [silu_default_0_loop, silu_default_1_loop, silu_default_2_loop, silu_default_3_loop, NULL]
offer(&silu_default_kernel, "f4d745f82db8e8c57466e591", 0, 0)


cdef inline vec mish_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = fma(fma(t0, where(t1, k(2.0), k(1.0)), k(2.0)), t0, where(t1, k(1.0), k(2.0)))
    cdef vec t3 = where(t1, k(1.0), t0)
    cdef vec t4 = fma(-((t0 * where(t1, k(2.0) * t0, k(1.0) + t0)) / t2), t3, t3)
    return where(differs(t4, k(0.0)), x * t4, k(0.0))


cdef void mish_0_loop(const Span* span) noexcept nogil:
    map_form(span, mish_0, 0, True)


cdef inline vec mish_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = fma(k(4.0), x, k(4.0))
    cdef vec t3 = fma(k(4.0), x, k(6.0))
    cdef vec t4 = where(t1, fma(fma(fma(t2, t0, t3), t0, k(4.0)), t0, k(1.0)), fma(fma(k(4.0) + t0, t0, t3), t0, t2) * t0)
    cdef vec t5 = fma(fma(t0, where(t1, k(2.0), k(1.0)), k(2.0)), t0, where(t1, k(1.0), k(2.0)))
    return where(differs(t0, k(0.0)), t4 / (t5 * t5), where(t1, k(1.0), t0))


cdef void mish_1_loop(const Span* span) noexcept nogil:
    map_form(span, mish_1, 0, True)


cdef inline vec mish_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = where(t1, k(2.0), k(1.0))
    cdef vec t3 = where(t1, k(1.0), k(2.0))
    cdef vec t4 = where(t1, t0, k(1.0))
    cdef vec t5 = ((t0 / fma(fma(t0, t2, k(2.0)), t0, t3)) * (k(1.0) + t0)) * t4
    cdef Pair t6 = exactly(k(2.0))
    cdef Pair t7 = exactly(t0)
    cdef Pair t8 = pair_add(exactly(k(1.0)), t7)
    cdef vec t9 = where(t1, k(1.0), t0)
    cdef Pair t10 = pair_add(exactly(t3), pair_times(pair_add(t6, two_product(t0, t2)), t0))
    cdef Pair t11 = pair_divide(pair_times(pair_where(t1, exactly(k(2.0) * t0), t8), t0), t10)
    cdef Pair t12 = pair_add(exactly(t9), pair_times(pair_scale(t11, k(-1.0)), t9))
    cdef Pair t13 = pair_divide(pair_times(pair_times(t12, k(-2.0) * x), t9), t8)
    cdef Pair t14 = pair_add(pair_add(t6, pair_divide(two_product(x, t4), t8)), t13)
    cdef Pair t15 = pair_multiply(pair_multiply(pair_scale(t14, k(4.0)), pair_divide(t7, t10)), t8)
    cdef Pair t16 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t15, t4), t10), exactly(k(0.0)))
    return rounded(t16)


cdef void mish_2_loop(const Span* span) noexcept nogil:
    map_form(span, mish_2, 0, True)


cdef inline vec mish_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = where(t1, k(2.0), k(1.0))
    cdef vec t3 = where(t1, k(1.0), k(2.0))
    cdef vec t4 = where(t1, t0, k(1.0))
    cdef vec t5 = ((t0 / fma(fma(t0, t2, k(2.0)), t0, t3)) * (k(1.0) + t0)) * t4
    cdef Pair t6 = exactly(k(1.0))
    cdef Pair t7 = exactly(t0)
    cdef Pair t8 = pair_add(t6, t7)
    cdef Pair t9 = pair_multiply(t8, t8)
    cdef Pair t10 = pair_add(pair_divide(two_product(k(3.0), t4), t8), pair_divide(pair_times(two_product(t4, t4), x), t9))
    cdef Pair t11 = exactly(k(2.0))
    cdef Pair t12 = pair_add(t6, pair_times(pair_add(t11, t7), t0))
    cdef vec t13 = where(t1, k(1.0), t0)
    cdef Pair t14 = pair_add(exactly(t3), pair_times(pair_add(t11, two_product(t0, t2)), t0))
    cdef Pair t15 = pair_divide(pair_times(pair_where(t1, exactly(k(2.0) * t0), t8), t0), t14)
    cdef Pair t16 = pair_add(exactly(t13), pair_times(pair_scale(t15, k(-1.0)), t13))
    cdef Pair t17 = pair_add(pair_add(t10, pair_divide(two_product(-x, t0), t12)), pair_divide(pair_times(pair_times(t16, k(-6.0)), t13), t8))
    cdef Pair t18 = pair_multiply(pair_times(pair_multiply(t16, t16), k(4.0) * x), two_product(t13, t13))
    cdef Pair t19 = pair_divide(pair_times(pair_times(t16, k(-2.0) * x), t0), t12)
    cdef Pair t20 = pair_times(pair_times(pair_times(t16, k(-4.0) * x), t13), t4)
    cdef Pair t21 = pair_add(pair_add(pair_add(t17, pair_divide(t18, t9)), t19), pair_divide(t20, t9))
    cdef Pair t22 = pair_divide(t7, t14)
    cdef Pair t23 = pair_times(pair_multiply(pair_times(t22, k(-8.0) * x), t8), t13)
    cdef Pair t24 = pair_add(t21, pair_divide(pair_divide(pair_times(t23, t4), t8), t14))
    cdef Pair t25 = pair_multiply(pair_multiply(pair_scale(t24, k(4.0)), t22), t8)
    cdef Pair t26 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t25, t4), t14), exactly(k(0.0)))
    return rounded(t26)


cdef void mish_3_loop(const Span* span) noexcept nogil:
    map_form(span, mish_3, 0, False)


cdef Loops mish_kernel
mish_kernel.spans[:] = [mish_0_loop, mish_1_loop, mish_2_loop, mish_3_loop, NULL]
offer(&mish_kernel, "9da8017a43dd6543f4afdd61", 0, 0)


cdef inline vec softplus_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = t0.high
    cdef vec t2 = small_log1p(small_exp(pair_decay(t0)))
    return where(below(k(0.0), operands[0] * x), x + ((larger(k(0.0), -t1) + t2) / operands[0]), (larger(k(0.0), t1) + t2) / operands[0])


cdef void softplus_0_loop(const Span* span) noexcept nogil:
    map_form(span, softplus_0, 1, True)


cdef inline vec softplus_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = small_exp(pair_decay(t0))
    return where(below(k(0.0), t0.high), k(1.0), t1) / (k(1.0) + t1)


cdef void softplus_1_loop(const Span* span) noexcept nogil:
    map_form(span, softplus_1, 1, True)


cdef inline vec softplus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(pair_decay(two_product(operands[0], x)))
    return (operands[0] * t0) / fma(k(2.0) + t0, t0, k(1.0))


cdef void softplus_2_loop(const Span* span) noexcept nogil:
    map_form(span, softplus_2, 1, True)


cdef inline vec softplus_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef Exponential t1 = pair_decay(t0)
    cdef vec t2 = one_less_exp(t1)
    cdef vec t3 = (-(operands[0] * operands[0])) * flip(t2 / (k(2.0) - t2), t0.high)
    cdef vec t4 = small_exp(t1)
    return (t3 * t4) / fma(k(2.0) + t4, t4, k(1.0))


cdef void softplus_3_loop(const Span* span) noexcept nogil:
    map_form(span, softplus_3, 1, False)


cdef inline vec softplus_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = t0.high
    cdef mask t2 = below(k(0.0), t1)
    cdef vec t3 = small_exp(pair_decay(t0))
    cdef vec t4 = where(t2, t3, k(1.0))
    cdef vec t5 = k(1.0) + t3
    cdef vec t6 = where(differs(t4, k(0.0)), (((-operands[0]) * x) * t4) / t5, k(0.0))
    cdef vec t7 = small_log1p(t3)
    cdef vec t8 = operands[0] * operands[0]
    cdef vec t9 = where(t2, k(1.0), t3)
    cdef vec t10 = where(differs(t9, k(0.0)), ((operands[0] * x) * t9) / t5, k(0.0))
    partials[0] = where(below(k(0.0), x), ((t6 - larger(k(0.0), -t1)) - t7) / t8, ((t10 - larger(k(0.0), t1)) - t7) / t8)
    return t9 / t5


cdef void softplus_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, softplus_partials, 0, 1)


cdef Loops softplus_kernel
softplus_kernel.spans[:] = [softplus_0_loop, softplus_1_loop, softplus_2_loop, softplus_3_loop, softplus_partials_loop]
offer(&softplus_kernel, "ca4392eb3d4b5cae9629afa8", 0, 1)


cdef inline vec softplus_default_0(vec x, const vec* operands) noexcept nogil:
    return larger(k(0.0), x) + small_log1p(small_exp(decay(x)))


cdef void softplus_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, softplus_default_0, 0, True)


cdef Loops softplus_default_kernel
softplus_default_kernel.spans[:] = [softplus_default_0_loop, sigmoid_0_loop, step_sigmoid_default_1_loop, step_sigmoid_default_2_loop, NULL]
offer(&softplus_default_kernel, "eaa6d2f943682b97ad6fb9e6", 0, 0)


cdef inline vec squareplus_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, operands[0])
    return where(below(k(0.0), x), fma(k(0.5), t0, k(0.5) * x), (k(0.5) * operands[0]) / (t0 - x))


cdef void squareplus_0_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_0, 1, True)


cdef inline vec squareplus_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    return where(below(k(0.0), x), fma(k(0.5), t1, k(0.5) * t0) / t1, ((k(0.5) * operands[0]) / (t1 - t0)) / t1)


cdef void squareplus_1_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_1, 1, True)


cdef inline vec squareplus_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, operands[0])
    return (k(0.5) * operands[0]) / (t0 * (t0 * t0))


cdef void squareplus_2_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_2, 1, True)


cdef inline vec squareplus_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    cdef vec t2 = t1 * t1
    return ((k(-1.5) * operands[0]) * (t0 / t1)) / (t2 * t2)


cdef void squareplus_3_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_3, 1, False)


cdef inline vec squareplus_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, operands[0])
    partials[0] = k(0.25) / hypot(x, operands[0])
    return where(below(k(0.0), x), fma(k(0.5), t1, k(0.5) * t0) / t1, ((k(0.5) * operands[0]) / (t1 - t0)) / t1)


cdef void squareplus_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, squareplus_partials, 0, 1)


cdef Loops squareplus_kernel
squareplus_kernel.spans[:] = [squareplus_0_loop, squareplus_1_loop, squareplus_2_loop, squareplus_3_loop, squareplus_partials_loop]
offer(&squareplus_kernel, "a4d51edde9de8e2c0c20f77d", 0, 1)


cdef inline vec squareplus_default_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, k(4.0))
    return where(below(k(0.0), x), fma(k(0.5), t0, k(0.5) * x), k(2.0) / (t0 - x))


cdef void squareplus_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_default_0, 0, True)


cdef inline vec squareplus_default_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, k(4.0))
    return where(below(k(0.0), x), fma(k(0.5), t1, k(0.5) * t0) / t1, (k(2.0) / (t1 - t0)) / t1)


cdef void squareplus_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_default_1, 0, True)


cdef inline vec squareplus_default_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = hypot(x, k(4.0))
    return k(2.0) / (t0 * (t0 * t0))


cdef void squareplus_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_default_2, 0, True)


cdef inline vec squareplus_default_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = finite(x)
    cdef vec t1 = hypot(t0, k(4.0))
    cdef vec t2 = t1 * t1
    return (k(-6.0) * (t0 / t1)) / (t2 * t2)


cdef void squareplus_default_3_loop(const Span* span) noexcept nogil:
    map_form(span, squareplus_default_3, 0, False)


cdef Loops squareplus_default_kernel
squareplus_default_kernel.spans[:] = [squareplus_default_0_loop, squareplus_default_1_loop, squareplus_default_2_loop, squareplus_default_3_loop, NULL]
offer(&squareplus_default_kernel, "7d6350754ce2285000d8f496", 0, 0)


cdef inline vec snake_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef mask t1 = below(magnitude(t0.high), k(9.313225746154785e-10))
    cdef Pair t2 = sine(t0, 0)
    cdef mask t3 = differs(where(t1, k(1.0), t2.high / (operands[0] * x)), k(0.0))
    cdef Pair t4 = pair_multiply(pair_times(t2, x), pair_where(t1, exactly(k(1.0)), pair_divide(t2, t0)))
    return rounded(pair_add(exactly(x), pair_where(t3, t4, exactly(k(0.0)))))


cdef void snake_0_loop(const Span* span) noexcept nogil:
    map_form(span, snake_0, 1, True)


cdef inline vec snake_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(1.0) + sine(two_product(k(2.0) * operands[0], x), 0).high, x)


cdef void snake_1_loop(const Span* span) noexcept nogil:
    map_form(span, snake_1, 1, True)


cdef inline vec snake_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = k(2.0) * operands[0]
    return or_nan(t0 * sine(two_product(t0, x), 1).high, x)


cdef void snake_2_loop(const Span* span) noexcept nogil:
    map_form(span, snake_2, 1, True)


cdef inline vec snake_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = (k(-4.0) * (operands[0] * operands[0])) * sine(two_product(k(2.0) * operands[0], x), 0).high
    return or_nan(t0, x)


cdef void snake_3_loop(const Span* span) noexcept nogil:
    map_form(span, snake_3, 1, False)


cdef inline vec snake_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = two_product(operands[0], x)
    cdef vec t1 = where(below(magnitude(t0.high), k(9.313225746154785e-10)), k(1.0), sine(t0, 0).high / (operands[0] * x))
    cdef vec t2 = t1 * t1
    cdef vec t3 = x * x
    cdef vec t4 = k(2.0) * operands[0]
    cdef Pair t5 = two_product(t4, x)
    cdef vec t6 = sine(t5, 0).high
    cdef vec t7 = where(below(magnitude(t5.high), k(9.313225746154785e-10)), k(1.0), t6 / (t4 * x))
    cdef vec t8 = where(differs(t2, k(0.0)), (-t3) * t2, k(0.0)) + where(differs(t7, k(0.0)), (k(2.0) * t3) * t7, k(0.0))
    partials[0] = or_nan(t8, x)
    return or_nan(k(1.0) + t6, x)


cdef void snake_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, snake_partials, 0, 1)


cdef Loops snake_kernel
snake_kernel.spans[:] = [snake_0_loop, snake_1_loop, snake_2_loop, snake_3_loop, snake_partials_loop]
offer(&snake_kernel, "6d6e358bae116563a835e879", 0, 1)


cdef inline vec snake_default_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = exactly(x)
    cdef Pair t1 = sine(t0, 0)
    return rounded(pair_add(t0, pair_multiply(t1, t1)))


cdef void snake_default_0_loop(const Span* span) noexcept nogil:
    map_form(span, snake_default_0, 0, True)


cdef inline vec snake_default_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(1.0) + sine(exactly(k(2.0) * x), 0).high, x)


cdef void snake_default_1_loop(const Span* span) noexcept nogil:
    map_form(span, snake_default_1, 0, True)


cdef inline vec snake_default_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(2.0) * sine(exactly(k(2.0) * x), 1).high, x)


cdef void snake_default_2_loop(const Span* span) noexcept nogil:
    map_form(span, snake_default_2, 0, True)


cdef inline vec snake_default_3(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(-4.0) * sine(exactly(k(2.0) * x), 0).high, x)


cdef void snake_default_3_loop(const Span* span) noexcept nogil:
    map_form(span, snake_default_3, 0, False)


cdef Loops snake_default_kernel
snake_default_kernel.spans[:] = [snake_default_0_loop, snake_default_1_loop, snake_default_2_loop, snake_default_3_loop, NULL]
offer(&snake_default_kernel, "f3c36960f794b0fc42d5a6d4", 0, 0)


cdef inline vec glu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return operands[0] * (where(below(k(0.0), x), k(1.0), t0) / (k(1.0) + t0))


cdef void glu_0_loop(const Span* span) noexcept nogil:
    map_form(span, glu_0, 1, True)


cdef inline vec glu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    return operands[0] * (t0 / fma(k(2.0) + t0, t0, k(1.0)))


cdef void glu_1_loop(const Span* span) noexcept nogil:
    map_form(span, glu_1, 1, True)


cdef inline vec glu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = small_exp(t0)
    cdef vec t3 = ((-flip(t1 / (k(2.0) - t1), x)) * t2) / fma(k(2.0) + t2, t2, k(1.0))
    return operands[0] * t3


cdef void glu_2_loop(const Span* span) noexcept nogil:
    map_form(span, glu_2, 1, True)


cdef inline vec glu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = one_less_exp(t0)
    cdef vec t2 = flip(t1 / (k(2.0) - t1), x)
    cdef vec t3 = small_exp(t0)
    cdef vec t4 = fma(k(2.0) + t3, t3, k(1.0))
    cdef vec t5 = ((k(-0.5) * fma(k(-2.0), t2 * t2, (k(4.0) * t3) / t4)) * t3) / t4
    return operands[0] * t5


cdef void glu_3_loop(const Span* span) noexcept nogil:
    map_form(span, glu_3, 1, False)


cdef inline vec glu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    partials[0] = where(below(k(0.0), x), k(1.0), t0) / (k(1.0) + t0)
    return operands[0] * (t0 / fma(k(2.0) + t0, t0, k(1.0)))


cdef void glu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, glu_partials, 1, 0)


cdef Loops glu_kernel
glu_kernel.spans[:] = [glu_0_loop, glu_1_loop, glu_2_loop, glu_3_loop, glu_partials_loop]
offer(&glu_kernel, "32f878feb5f279d80adc7b51", 1, 0)


cdef inline vec swiglu_0(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef vec t1 = where(below(k(0.0), x), k(1.0), t0)
    cdef Pair t2 = pair_divide(two_product(x, t1), pair_add(exactly(k(1.0)), exactly(t0)))
    cdef Pair t3 = pair_times(pair_where(differs(t1, k(0.0)), t2, exactly(k(0.0))), operands[0])
    return rounded(t3)


cdef void swiglu_0_loop(const Span* span) noexcept nogil:
    map_form(span, swiglu_0, 1, True)


cdef inline vec swiglu_1(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = small_exp(decay(x))
    cdef mask t1 = below(k(0.0), x)
    cdef vec t2 = where(t1, k(1.0), t0)
    cdef vec t3 = ((fma(x, where(t1, t0, k(1.0)), k(1.0)) + t0) * t2) / fma(k(2.0) + t0, t0, k(1.0))
    return operands[0] * where(differs(t0, k(0.0)), t3, t2)


cdef void swiglu_1_loop(const Span* span) noexcept nogil:
    map_form(span, swiglu_1, 1, True)


cdef inline vec swiglu_2(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(k(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_scale(pair_add(exactly(k(0.5)), pair_times(t4, k(-0.25) * x)), k(4.0))
    cdef Pair t6 = pair_add(exactly(k(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t7 = pair_where(differs(t1, k(0.0)), pair_divide(pair_times(t5, t1), t6), exactly(k(0.0)))
    return rounded(pair_times(t7, operands[0]))


cdef void swiglu_2_loop(const Span* span) noexcept nogil:
    map_form(span, swiglu_2, 1, True)


cdef inline vec swiglu_3(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = decay(x)
    cdef vec t1 = small_exp(t0)
    cdef vec t2 = one_less_exp(t0)
    cdef Pair t3 = exactly(k(2.0))
    cdef Pair t4 = pair_flip(pair_divide(exactly(t2), pair_add(t3, exactly(-t2))), x)
    cdef Pair t5 = pair_add(exactly(k(1.0)), pair_times(pair_add(t3, exactly(t1)), t1))
    cdef Pair t6 = pair_add(pair_times(pair_multiply(t4, t4), k(0.25) * x), pair_divide(two_product(k(-0.5) * x, t1), t5))
    cdef Pair t7 = pair_times(pair_scale(pair_add(t6, pair_times(t4, k(-0.75))), k(4.0)), t1)
    cdef Pair t8 = pair_where(differs(t1, k(0.0)), pair_divide(t7, t5), exactly(k(0.0)))
    return rounded(pair_times(t8, operands[0]))


cdef void swiglu_3_loop(const Span* span) noexcept nogil:
    map_form(span, swiglu_3, 1, False)


cdef inline vec swiglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    cdef vec t1 = small_exp(decay(x))
    cdef vec t2 = where(t0, k(1.0), t1)
    cdef vec t3 = ((fma(x, where(t0, t1, k(1.0)), k(1.0)) + t1) * t2) / fma(k(2.0) + t1, t1, k(1.0))
    partials[0] = where(differs(t2, k(0.0)), (x * t2) / (k(1.0) + t1), k(0.0))
    return operands[0] * where(differs(t1, k(0.0)), t3, t2)


cdef void swiglu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, swiglu_partials, 1, 0)


cdef Loops swiglu_kernel
swiglu_kernel.spans[:] = [swiglu_0_loop, swiglu_1_loop, swiglu_2_loop, swiglu_3_loop, swiglu_partials_loop]
offer(&swiglu_kernel, "865e1f13cab4f15ea9a1c70e", 1, 0)


cdef inline vec geglu_0(vec x, const vec* operands) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    cdef vec t1 = normal_tail(x, pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    cdef Pair t2 = pair_where(t0, pair_add(exactly(k(1.0)), exactly(-t1)), exactly(t1))
    cdef Pair t3 = pair_where(differs(where(t0, k(1.0) - t1, t1), k(0.0)), pair_times(t2, x), exactly(k(0.0)))
    return rounded(pair_times(t3, operands[0]))


cdef void geglu_0_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_0, 1, True)


cdef inline vec geglu_1(vec x, const vec* operands) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_scale(two_product(x, x), k(-0.5)))
    cdef vec t1 = normal_tail(x, t0)
    cdef vec t2 = times_small_exp(k(0.3989422804014327), t0)
    cdef vec t3 = where(below(k(0.0), x), k(1.0) - t1, t1) + where(differs(t2, k(0.0)), x * t2, k(0.0))
    return operands[0] * t3


cdef void geglu_1_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_1, 1, True)


cdef inline vec geglu_2(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(k(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    return operands[0] * where(differs(t0, k(0.0)), (k(2.0) - (x * x)) * t0, k(0.0))


cdef void geglu_2_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_2, 1, True)


cdef inline vec geglu_3(vec x, const vec* operands) noexcept nogil:
    cdef vec t0 = times_small_exp(k(0.3989422804014327), pair_exponential(pair_scale(two_product(x, x), k(-0.5))))
    cdef vec t1 = where(differs(t0, k(0.0)), ((x * (k(-2.0) + x)) * (k(2.0) + x)) * t0, k(0.0))
    return operands[0] * t1


cdef void geglu_3_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_3, 1, False)


cdef inline vec geglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Exponential t0 = pair_exponential(pair_scale(two_product(x, x), k(-0.5)))
    cdef vec t1 = normal_tail(x, t0)
    cdef vec t2 = where(below(k(0.0), x), k(1.0) - t1, t1)
    cdef vec t3 = times_small_exp(k(0.3989422804014327), t0)
    partials[0] = where(differs(t2, k(0.0)), x * t2, k(0.0))
    return operands[0] * (t2 + where(differs(t3, k(0.0)), x * t3, k(0.0)))


cdef void geglu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, geglu_partials, 1, 0)


cdef Loops geglu_kernel
geglu_kernel.spans[:] = [geglu_0_loop, geglu_1_loop, geglu_2_loop, geglu_3_loop, geglu_partials_loop]
offer(&geglu_kernel, "3d745fcba6a605a4679c85a6", 1, 0)


cdef inline vec geglu_tanh_0(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t1 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t0)
    cdef Pair t2 = pair_times(t1, x)
    cdef vec t3 = small_exp(pair_decay(t2))
    cdef vec t4 = where(below(k(0.0), t2.high), k(1.0), t3)
    cdef Pair t5 = pair_divide(two_product(x, t4), pair_add(exactly(k(1.0)), exactly(t3)))
    cdef Pair t6 = pair_times(pair_where(differs(t4, k(0.0)), t5, exactly(k(0.0))), operands[0])
    return rounded(t6)


cdef void geglu_tanh_0_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_tanh_0, 1, True)


cdef inline vec geglu_tanh_1(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t1 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t0)
    cdef Pair t2 = pair_times(t1, x)
    cdef vec t3 = small_exp(pair_decay(t2))
    cdef vec t4 = x * fma(k(0.21406444881780073), x * x, k(1.5957691216057308))
    cdef mask t5 = below(k(0.0), t2.high)
    cdef vec t6 = where(t5, k(1.0), t3)
    cdef vec t7 = ((fma(t4, where(t5, t3, k(1.0)), k(1.0)) + t3) * t6) / fma(k(2.0) + t3, t3, k(1.0))
    return operands[0] * where(differs(t3, k(0.0)), t7, t6)


cdef void geglu_tanh_1_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_tanh_1, 1, True)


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
    cdef Pair t9 = pair_add(exactly(k(200000.0)), pair_times(t0, k(26829.0)))
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(k(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_add(t7, pair_multiply(pair_multiply(t8, pair_multiply(t9, t9)), t12))
    cdef Pair t14 = pair_multiply(constant(-3.591742442503331e-11, 2.359887021127931e-28), t13)
    cdef Pair t15 = pair_add(exactly(k(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t16 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t14, t5), t15), exactly(k(0.0)))
    return rounded(pair_times(t16, operands[0]))


cdef void geglu_tanh_2_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_tanh_2, 1, True)


cdef inline vec geglu_tanh_3(vec x, const vec* operands) noexcept nogil:
    cdef Pair t0 = two_product(x, x)
    cdef Pair t1 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), t0)
    cdef Pair t2 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t1)
    cdef Pair t3 = pair_times(t2, x)
    cdef Exponential t4 = pair_decay(t3)
    cdef vec t5 = small_exp(t4)
    cdef Pair t6 = pair_times(constant(-9.411505240098126e+16, 3.993147474587708), x)
    cdef Pair t7 = exactly(k(200000.0))
    cdef Pair t8 = pair_add(t7, pair_times(t0, k(26829.0)))
    cdef Pair t9 = pair_multiply(constant(10496050.996574918, -1.0041739396717473e-10), t8)
    cdef vec t10 = one_less_exp(t4)
    cdef Pair t11 = exactly(k(2.0))
    cdef Pair t12 = pair_flip(pair_divide(exactly(t10), pair_add(t11, exactly(-t10))), t3.high)
    cdef Pair t13 = pair_multiply(pair_multiply(t9, pair_add(t7, pair_times(t0, k(80487.0)))), t12)
    cdef Pair t14 = pair_times(constant(-27.915456798555518, -5.997330023739252e-16), x)
    cdef Pair t15 = pair_multiply(t8, pair_multiply(t8, t8))
    cdef Pair t16 = pair_multiply(pair_multiply(t14, t15), pair_multiply(t12, t12))
    cdef Pair t17 = pair_times(constant(55.830913597111035, 1.1994660047478503e-15), x)
    cdef Pair t18 = pair_add(exactly(k(1.0)), pair_times(pair_add(t11, exactly(t5)), t5))
    cdef Pair t19 = pair_add(pair_add(pair_add(t6, t13), t16), pair_divide(pair_times(pair_multiply(t17, t15), t5), t18))
    cdef Pair t20 = pair_multiply(constant(-1.819597978064294e-17, -1.0024670805706324e-33), t19)
    cdef Pair t21 = pair_where(differs(t5, k(0.0)), pair_divide(pair_times(t20, t5), t18), exactly(k(0.0)))
    return rounded(pair_times(t21, operands[0]))


cdef void geglu_tanh_3_loop(const Span* span) noexcept nogil:
    map_form(span, geglu_tanh_3, 1, False)


cdef inline vec geglu_tanh_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef Pair t0 = pair_multiply(constant(0.07135481627260025, -6.175149918155315e-19), two_product(x, x))
    cdef Pair t1 = pair_add(constant(1.5957691216057308, -9.96930880911092e-17), t0)
    cdef Pair t2 = pair_times(t1, x)
    cdef mask t3 = below(k(0.0), t2.high)
    cdef vec t4 = small_exp(pair_decay(t2))
    cdef vec t5 = where(t3, k(1.0), t4)
    cdef vec t6 = x * fma(k(0.21406444881780073), x * x, k(1.5957691216057308))
    cdef vec t7 = ((fma(t6, where(t3, t4, k(1.0)), k(1.0)) + t4) * t5) / fma(k(2.0) + t4, t4, k(1.0))
    partials[0] = where(differs(t5, k(0.0)), (x * t5) / (k(1.0) + t4), k(0.0))
    return operands[0] * where(differs(t4, k(0.0)), t7, t5)


cdef void geglu_tanh_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, geglu_tanh_partials, 1, 0)


cdef Loops geglu_tanh_kernel
geglu_tanh_kernel.spans[:] = [geglu_tanh_0_loop, geglu_tanh_1_loop, geglu_tanh_2_loop, geglu_tanh_3_loop, geglu_tanh_partials_loop]
offer(&geglu_tanh_kernel, "2f18e91ea0c9521cf6ffe9a5", 1, 0)


cdef inline vec reglu_0(vec x, const vec* operands) noexcept nogil:
    return or_nan(operands[0] * where(below(k(0.0), x), x, k(0.0)), x)


cdef void reglu_0_loop(const Span* span) noexcept nogil:
    map_form(span, reglu_0, 1, True)


cdef inline vec reglu_1(vec x, const vec* operands) noexcept nogil:
    return or_nan(operands[0] * where(below(k(0.0), x), k(1.0), k(0.0)), x)


cdef void reglu_1_loop(const Span* span) noexcept nogil:
    map_form(span, reglu_1, 1, True)


cdef inline vec reglu_2(vec x, const vec* operands) noexcept nogil:
    return or_nan(k(0.0) * operands[0], x)


cdef void reglu_2_loop(const Span* span) noexcept nogil:
    map_form(span, reglu_2, 1, True)


cdef inline vec reglu_partials(vec x, const vec* operands, vec* partials) noexcept nogil:
    cdef mask t0 = below(k(0.0), x)
    partials[0] = or_nan(where(t0, x, k(0.0)), x)
    return or_nan(operands[0] * where(t0, k(1.0), k(0.0)), x)


cdef void reglu_partials_loop(const Span* span) noexcept nogil:
    map_partials(span, reglu_partials, 1, 0)


cdef Loops reglu_kernel
reglu_kernel.spans[:] = [reglu_0_loop, reglu_1_loop, reglu_2_loop, reglu_2_loop, reglu_partials_loop]
offer(&reglu_kernel, "1eeb736fbe6cf838fbe8ce8b", 1, 0)


cdef inline vec softmax_logit(vec x) noexcept nogil:
    return x


cdef inline vec softmax_value(vec share) noexcept nogil:
    return share


cdef inline vec softmax_summand(vec upstream, vec share) noexcept nogil:
    return share * upstream


cdef inline vec softmax_product(vec upstream, vec share, vec total) noexcept nogil:
    return share * (upstream - total)


cdef void softmax_loop(const Rows* rows) noexcept nogil:
    cdef RowForms forms
    forms.logit = softmax_logit
    forms.value = softmax_value
    forms.summand = softmax_summand
    forms.product = softmax_product
    forms.logarithmic = False
    forms.weighs = True
    map_rows(rows, forms)


cdef Loops softmax_kernel
softmax_kernel.rows = softmax_loop
offer(&softmax_kernel, "565f87734e7db0a0e3912e9b", 0, 0)


cdef inline vec log_softmax_logit(vec x) noexcept nogil:
    return x


cdef inline vec log_softmax_value(vec share) noexcept nogil:
    return share


cdef inline vec log_softmax_summand(vec upstream, vec share) noexcept nogil:
    return upstream


cdef inline vec log_softmax_product(vec upstream, vec share, vec total) noexcept nogil:
    return fma(-share, total, upstream)


cdef void log_softmax_loop(const Rows* rows) noexcept nogil:
    cdef RowForms forms
    forms.logit = log_softmax_logit
    forms.value = log_softmax_value
    forms.summand = log_softmax_summand
    forms.product = log_softmax_product
    forms.logarithmic = True
    forms.weighs = False
    map_rows(rows, forms)


cdef Loops log_softmax_kernel
log_softmax_kernel.rows = log_softmax_loop
offer(&log_softmax_kernel, "01bf6d9c84b031967cf56414", 0, 0)


cdef inline vec softmin_logit(vec x) noexcept nogil:
    return -x


cdef inline vec softmin_value(vec share) noexcept nogil:
    return share


cdef inline vec softmin_summand(vec upstream, vec share) noexcept nogil:
    return share * upstream


cdef inline vec softmin_product(vec upstream, vec share, vec total) noexcept nogil:
    return share * (total - upstream)


cdef void softmin_loop(const Rows* rows) noexcept nogil:
    cdef RowForms forms
    forms.logit = softmin_logit
    forms.value = softmin_value
    forms.summand = softmin_summand
    forms.product = softmin_product
    forms.logarithmic = False
    forms.weighs = True
    map_rows(rows, forms)


cdef Loops softmin_kernel
softmin_kernel.rows = softmin_loop
offer(&softmin_kernel, "7eac9367e78ef7c75b142f56", 0, 0)
