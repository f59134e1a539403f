/* The central Delannoy numbers up to N, by their three-term recurrence in GMP. Usage: delannoy_terms N */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    unsigned long last = strtoul(argv[1], NULL, 10);
    char *digits = malloc(last + 3);
    mpz_t term, before;
    mpz_init_set_ui(term, 1);
    mpz_init(before);
    for (unsigned long n = 1; digits; n++) {
        puts(mpz_get_str(digits, 10, term));
        if (n > last) break;
        mpz_mul_si(before, before, 1 - (long)n);
        mpz_addmul_ui(before, term, 6 * n - 3);
        mpz_divexact_ui(before, before, n);
        mpz_swap(term, before);
    }
    free(digits);
    return 0;
}
