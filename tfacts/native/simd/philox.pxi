# The uniform numbers that TensorFlow's stateless ops draw from a seed, a vector at a time.
#
# They come from Philox4x32-10 (Salmon et al., Parallel Random Numbers: As Easy as 1, 2, 3, 2011),
# which scrambles a counter into four words. So any part of the stream can be drawn by itself.

from libc.string cimport memcpy

cdef extern from "simd/philox.h" nogil:
    ctypedef unsigned long longs
    enum: LONGS
    longs each_long(uint64_t value)
    bits long_bits(longs v)
    longs wide_product(longs a, longs b)
    longs evens(longs a, longs b)
    longs odds(longs a, longs b)
    longs evens_first()

cdef enum:
    PHILOX_ROUNDS = 10
    CHAINS = 4  # scrambled side by side, to hide the latency of the products


cdef struct Words:  # a counter in each lane
    longs a
    longs b
    longs c
    longs d


cdef struct Key:
    longs low
    longs high


cdef inline Words make_words(longs a, longs b, longs c, longs d) noexcept nogil:
    cdef Words words
    words.a, words.b, words.c, words.d = a, b, c, d
    return words


cdef inline Key make_key(longs low, longs high) noexcept nogil:
    cdef Key key
    key.low, key.high = low, high
    return key


cdef inline Words philox_round(Words w, Key key) noexcept nogil:
    cdef longs left = wide_product(w.a, each_long(0xD2511F53U))
    cdef longs right = wide_product(w.c, each_long(0xCD9E8D57U))
    return make_words((right >> 32) ^ w.b ^ key.low, right, (left >> 32) ^ w.d ^ key.high, left)


cdef inline Key next_key(Key key) noexcept nogil:
    return make_key(key.low + each_long(0x9E3779B9U), key.high + each_long(0xBB67AE85U))


cdef inline Words scramble_seed(const uint64_t* seed) noexcept nogil:
    """As StatelessRandomGetKeyCounter does. It gives the key, and the upper half of the counter."""
    cdef Key key = make_key(each_long(0x3EC8F720U), each_long(0x02461E29U))
    cdef longs first = each_long(seed[0]), second = each_long(seed[1])
    cdef Words words = make_words(first, first >> 32, second, second >> 32)
    cdef int round
    for round in range(PHILOX_ROUNDS):
        words, key = philox_round(words, key), next_key(key)
    return words


cdef inline Words counters(Words scrambled, uint64_t first) noexcept nogil:
    cdef longs index = evens_first() + each_long(first)
    return make_words(index, index >> 32, scrambled.c, scrambled.d)


cdef inline longs joined(longs one, longs two) noexcept nogil:
    """Two words, which make two float32 or one float64."""
    if DOUBLE:
        one, two = two, one
    return (one & each_long(0xFFFFFFFFU)) | (two << 32)


cdef inline vec to_uniform(longs words, int spare) noexcept nogil:
    """The low bits make a fraction. A 16-bit type has `spare` fewer of those than float32."""
    cdef whole fraction = (<whole>1 << FRACTION_BITS) - 1, half
    cdef bits raw = (long_bits(words) << spare) & fraction
    raw = as_bits(from_bits(raw | as_bits(splat(1))) - splat(1))
    if not spare:
        return from_bits(raw)
    # Keras compares in 16 bits. The largest float32 that rounds to the draw compares alike.
    half = <whole>1 << (spare - 1)
    return from_bits(raw + half - ((raw >> spare) & 1))


cdef inline void store_uniform(real* target, Words words, int spare) noexcept nogil:
    cdef longs front = joined(words.a, words.b), back = joined(words.c, words.d)
    store(target, to_uniform(evens(front, back), spare))
    store(target + LANES, to_uniform(odds(front, back), spare))


cdef inline void draw_batch(Words scrambled, uint64_t batch, real* out, int spare) noexcept nogil:
    cdef uint64_t first = batch * CHAINS * LONGS
    cdef Key key = make_key(scrambled.a, scrambled.b)
    cdef Words a = counters(scrambled, first), b = counters(scrambled, first + LONGS)
    cdef Words c = counters(scrambled, first + 2 * LONGS)
    cdef Words d = counters(scrambled, first + 3 * LONGS)
    cdef int round
    for round in range(PHILOX_ROUNDS):
        a, b = philox_round(a, key), philox_round(b, key)
        c, d = philox_round(c, key), philox_round(d, key)
        key = next_key(key)
    store_uniform(out, a, spare)
    store_uniform(out + 2 * LANES, b, spare)
    store_uniform(out + 4 * LANES, c, spare)
    store_uniform(out + 6 * LANES, d, spare)


cdef void draw_uniform(
    const uint64_t* seed, Py_ssize_t first, Py_ssize_t count, void* target, int spare
) noexcept nogil:
    cdef Words scrambled = scramble_seed(seed)
    cdef vec part[2 * CHAINS]
    cdef Py_ssize_t size = 2 * CHAINS * LANES, skipped, taken
    cdef real* out = <real*>target
    while count:
        skipped = first % size
        taken = min(size - skipped, count)
        draw_batch(scrambled, first // size, out if taken == size else <real*>part, spare)
        if taken < size:
            memcpy(out, <real*>part + skipped, taken * sizeof(real))
        first, count, out = first + taken, count - taken, out + taken
