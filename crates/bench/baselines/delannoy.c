/* The central Delannoy number by binary splitting in GMP. Usage: delannoy N
 * It sums C(n,k)^2 2^k, whose ratio is 2 (n-k)^2 / (k+1)^2. The products are kept as their square
 * roots, the powers of two are shifts, and no product is formed that is not used. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAF_TERMS = 16 };

/* With p and q the products of n-k and of k+1 for k in [a, b), the terms after the a-th, up to
 * the b-th, add up to sum / q^2 times the a-th. */
static void split(unsigned long n, unsigned long a, unsigned long b, mpz_t p, mpz_t q, mpz_t sum,
                  int needs_p) {
    if (b - a <= LEAF_TERMS) {
        mpz_t term;
        mpz_init_set_ui(term, 1);
        mpz_set_ui(p, 1);
        mpz_set_ui(q, 1);
        for (unsigned long k = a; k < b; k++) {
            mpz_mul_ui(term, term, 2 * (n - k) * (n - k));
            mpz_mul_ui(sum, sum, (k + 1) * (k + 1));
            mpz_add(sum, sum, term);
            mpz_mul_ui(p, p, n - k);
            mpz_mul_ui(q, q, k + 1);
        }
        mpz_clear(term);
        return;
    }
    unsigned long middle = a + (b - a) / 2;
    mpz_t right_p, right_q, right_sum, square;
    mpz_inits(right_p, right_q, right_sum, square, NULL);
    split(n, a, middle, p, q, sum, 1);
    split(n, middle, b, right_p, right_q, right_sum, needs_p);
    mpz_mul(square, right_q, right_q);
    mpz_mul(sum, sum, square);
    mpz_mul(square, p, p);
    mpz_mul(right_sum, right_sum, square);
    mpz_mul_2exp(right_sum, right_sum, middle - a);
    mpz_add(sum, sum, right_sum);
    if (needs_p) mpz_mul(p, p, right_p);
    mpz_mul(q, q, right_q);
    mpz_clears(right_p, right_q, right_sum, square, NULL);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    unsigned long n = strtoul(argv[1], NULL, 10);
    if (n >> 31) return 2; /* 2 n^2 must fit in a word. */
    mpz_t p, q, sum;
    mpz_inits(p, q, sum, NULL);
    split(n, 0, n, p, q, sum, 0);
    mpz_mul(q, q, q);
    mpz_divexact(sum, sum, q);
    mpz_add_ui(sum, sum, 1);
    puts(mpz_get_str(NULL, 10, sum));
    return 0;
}
