/* GMP's way to a count. Usage: gmp count|rabbit|time-binary|time-decimal N M
 * The first two print the count. The others print the best seconds of one, in process. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void) {
    struct timespec moment;
    clock_gettime(CLOCK_MONOTONIC, &moment);
    return (double)moment.tv_sec + (double)moment.tv_nsec / 1e9;
}

static double best_seconds(unsigned long n, unsigned long m, int decimal) {
    double best = 1e9, begin = now();
    do {
        double start = now();
        mpz_t count;
        mpz_init(count);
        mpz_bin_uiui(count, n + m, m);
        if (decimal) free(mpz_get_str(NULL, 10, count));
        mpz_clear(count);
        double seconds = now() - start;
        if (seconds < best) best = seconds;
    } while (now() - begin < 0.05);
    return best;
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    unsigned long n = strtoul(argv[2], NULL, 10), m = strtoul(argv[3], NULL, 10);
    if (strncmp(argv[1], "time", 4) == 0) {
        printf("%.9f\n", best_seconds(n, m, strcmp(argv[1], "time-decimal") == 0));
        return 0;
    }
    mpz_t count;
    mpz_init(count);
    mpz_bin_uiui(count, n + m, m);
    if (strcmp(argv[1], "rabbit") == 0) {
        mpz_divexact_ui(count, count, n + 1);
        mpz_mul_2exp(count, count, 1);
    }
    puts(mpz_get_str(NULL, 10, count));
    return 0;
}
