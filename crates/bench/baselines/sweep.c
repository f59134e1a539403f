/* The row recurrence in GMP. Usage: sweep N M C for the paths with Mx - Ny < C, or sweep < GRID. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static char row[10002];
    static mpz_t paths[10002];
    long n, m, limit = 0;
    if (argc == 4) {
        n = atol(argv[1]), m = atol(argv[2]), limit = atol(argv[3]);
    } else {
        if (scanf("%ld %ld", &n, &m) != 2) return 1;
        n--, m--;
    }
    for (long y = 0; y <= m; y++) mpz_init_set_ui(paths[y], y == 0);
    for (long x = 0, first = 0; x <= n; x++) {
        if (argc != 4 && scanf("%10001s", row) != 1) return 1;
        while (argc == 4 && m * x - n * first >= limit) first++;
        for (long y = first; y <= m; y++) {
            if (row[y] == '#') mpz_set_ui(paths[y], 0);
            else if (y > first) mpz_add(paths[y], paths[y], paths[y - 1]);
        }
    }
    puts(mpz_get_str(NULL, 10, paths[m]));
    return 0;
}
