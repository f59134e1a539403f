/* 2·Catalan(n) in base 10^19 by FLINT 3.5's radix module, so that no digit is converted.
   Usage: flint3 N THREADS */
#include <stdio.h>
#include <stdlib.h>

#include <flint/flint.h>
#include <flint/radix.h>
#include <flint/ulong_extras.h>

#define BASE 10000000000000000000UL
#define LEAF_WORDS 16

static radix_t ten;

static unsigned in_factorial(unsigned n, unsigned prime) {
    unsigned exponent = 0;
    while (n >= prime) exponent += n /= prime;
    return exponent;
}

/* Packs the prime factors into words, and returns how many there are. */
static slong factor(ulong *words, unsigned n) {
    slong last = 0;
    n_primes_t primes;
    n_primes_init(primes);
    words[0] = 2;
    for (ulong prime = n_primes_next(primes); prime <= 2 * n; prime = n_primes_next(primes)) {
        unsigned exponent = in_factorial(2 * n, prime) - in_factorial(n, prime) - in_factorial(n + 1, prime);
        for (ulong packed; exponent > 0; exponent--) {
            if (__builtin_mul_overflow(words[last], prime, &packed) || packed >= BASE) words[++last] = prime;
            else words[last] = packed;
        }
    }
    n_primes_clear(primes);
    return last + 1;
}

/* Leaves the product of the words in `into`, and returns its limbs. The halves go to `spare`. */
static slong tree(const ulong *words, slong count, ulong *into, ulong *spare) {
    slong limbs = 1;
    if (count > LEAF_WORDS) {
        slong first = count / 2;
        ulong *low = spare, *high = spare + first;
        slong lows = tree(words, first, low, into), highs = tree(words + first, count - first, high, into);
        if (lows < highs) radix_mul(into, high, highs, low, lows, ten);
        else radix_mul(into, low, lows, high, highs, ten);
        limbs = lows + highs;
        return into[limbs - 1] ? limbs : limbs - 1;
    }
    into[0] = words[0];
    while (--count > 0) {
        into[limbs] = radix_mul_1(into, into, limbs, words[count], ten);
        limbs += into[limbs] != 0;
    }
    return limbs;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    unsigned n = (unsigned)atol(argv[1]);
    flint_set_num_threads(atoi(argv[2]));
    radix_init(ten, 10, 19);
    size_t room = n / 8 + 100;
    ulong *words = flint_malloc(3 * room * sizeof *words), *product = words + room;
    slong limbs = tree(words, factor(words, n), product, product + room);
    puts(radix_get_str_decimal(NULL, product, limbs, 0, ten));
    return 0;
}
