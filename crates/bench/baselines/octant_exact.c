/* The loop of octant.c on GMP. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

static const int STEPS[5][3] = {{-1, 0, 1}, {-1, 1, 0}, {0, 0, 1}, {1, -1, 1}, {1, 1, -1}};

static mpz_t *cube(long side) {
    mpz_t *counts = malloc(side * side * side * sizeof *counts);
    if (!counts) abort();
    for (long at = 0; at < side * side * side; at++) mpz_init(counts[at]);
    return counts;
}

int main(int argc, char **argv) {
    if (argc != 2) return 1;
    const long last = atol(argv[1]), side = last + 3;
    mpz_t *before = cube(side), *after = cube(side), total;
    long back[5];
    for (int step = 0; step < 5; step++) back[step] = (STEPS[step][0] * side + STEPS[step][1]) * side + STEPS[step][2];
    mpz_init(total);
    mpz_set_ui(before[(side + 1) * side + 1], 1);
    puts("1");
    for (long n = 1; n <= last; n++) {
        mpz_set_ui(total, 0);
        for (long x = 1; x <= n + 1; x++)
            for (long y = 1; y <= n + 1; y++)
                for (long z = 1; z <= n + 1; z++) {
                    const long at = (x * side + y) * side + z;
                    mpz_add(after[at], before[at - back[0]], before[at - back[1]]);
                    for (int step = 2; step < 5; step++) mpz_add(after[at], after[at], before[at - back[step]]);
                    mpz_add(total, total, after[at]);
                }
        gmp_printf("%Zd\n", total);
        mpz_t *spent = before;
        before = after;
        after = spent;
    }
    return 0;
}
