/* Solves the problem that its argument names, for sizes up to 40, by the plain recurrences. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 count;
enum { SIDE = 64, USUAL = 1000000007 };
static char wall[SIDE][SIDE];

static long long next(void) {
    long long value;
    if (scanf("%lld", &value) != 1) exit(1);
    return value;
}

static void print(count value) {
    if (value > 9) print(value / 10);
    putchar('0' + (int)(value % 10));
}

static void answer(count value) {
    print(value);
    putchar('\n');
}

/* The paths from (0,0) to (n,m) that avoid the walls. */
static count paths(long long n, long long m) {
    count row[SIDE] = {1};
    for (int x = 0; x <= n; x++)
        for (int y = 0; y <= m; y++) row[y] = wall[x][y] ? 0 : row[y] + (y > 0 ? row[y - 1] : 0);
    return row[m];
}

static count catalan(long long n) {
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++) wall[x][y] = y > x;
    return paths(n, n);
}

static void pawn(void) {
    long long n = next(), m = next(), row = next(), column = next();
    for (int x = 0; x <= n; x++)
        for (int y = 0; y <= m; y++) wall[x][y] = llabs((x - row) * (y - column)) == 2 || (x == row && y == column);
    answer(paths(n, m));
}

static void drawn(int is_square) {
    long long rows = next(), columns = is_square ? rows : next();
    char line[SIDE];
    for (int x = 0; x < rows && scanf("%63s", line) == 1; x++)
        for (int y = 0; y < columns; y++) wall[x][y] = line[y] != '.';
    answer(paths(rows - 1, columns - 1) % USUAL);
}

static void listed(int is_square) {
    long long rows = next(), columns = is_square ? rows : next();
    for (long long left = next(); left > 0; left--) {
        long long row = next(), column = next();
        wall[row - 1][column - 1] = 1;
    }
    answer(paths(rows - 1, columns - 1) % USUAL);
}

static void binomials(void) {
    static count pascal[SIDE][SIDE];
    for (int n = 0; n < SIDE; n++)
        for (int k = 0; k <= n; k++) pascal[n][k] = k == 0 ? 1 : pascal[n - 1][k - 1] + pascal[n - 1][k];
    for (long long left = next(), modulus = next(); left > 0; left--) {
        long long n = next(), k = next();
        answer(pascal[n][k] % modulus);
    }
}

static void staircase(void) {
    long long length = next(), limit = next(), starts[SIDE] = {0};
    count ending_at[SIDE] = {1}, total = 0;
    for (int i = 0; i < length; i++) starts[i] = next();
    for (int i = 0; i < length; i++) {
        long long end = next();
        count so_far = 0;
        for (int value = 0; value < limit; value++) {
            so_far += ending_at[value];
            ending_at[value] = starts[i] <= value && value < end ? so_far : 0;
        }
    }
    for (int value = 0; value < limit; value++) total += ending_at[value];
    answer(total % 998244353);
}

int main(int argc, char **argv) {
    const char *problem = argc > 1 ? argv[1] : "";
    int is_cses = strncmp(problem, "cses", 4) == 0;
    if (strcmp(problem, "p1002") == 0) {
        pawn();
    } else if (strcmp(problem, "hdu2067") == 0) {
        for (long long number = 1, n = next(); n != -1; number++, n = next()) {
            printf("%lld %lld ", number, n);
            answer(2 * catalan(n));
        }
    } else if (strcmp(problem, "p3200") == 0) {
        long long n = next(), modulus = next();
        answer(catalan(n) % modulus);
    } else if (strcmp(problem, "cses1638") == 0 || strcmp(problem, "dp-h") == 0) {
        drawn(is_cses);
    } else if (strncmp(problem, "lc-binomial", 11) == 0) {
        binomials();
    } else if (strcmp(problem, "lc-staircase") == 0) {
        staircase();
    } else {
        listed(is_cses);
    }
    return 0;
}
