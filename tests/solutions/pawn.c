/* Solves p1002. Its argument names a fault to commit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *fault = "";

static int has(const char *name) { return strcmp(fault, name) == 0; }

static int is_closed(int down, int right) {
    if (down == 0 && right == 0) return !has("own-point");
    return abs(down * right) == 2;
}

int main(int argc, char **argv) {
    static long long paths[21][21];
    int n, m, x, y;
    if (argc > 1) fault = argv[1];
    if (has("freopen") && !freopen("pawn.out", "w", stdout)) return 1;
    if (has("prompt")) printf("Enter 4 numbers:");
    if (scanf("%d %d %d %d", &n, &m, has("swapped") ? &y : &x, has("swapped") ? &x : &y) != 4) return 1;
    if (has("off-board") && (x > n || y > m)) x = y = 99;
    if (has("crash") && n + m > 9) abort();
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int is_start = i + j == 0;
            int is_filled = (has("edges") && i * j == 0) || (has("first-row") && i == 0);
            if (is_closed(i - x, j - y) && !(is_start && has("safe-start"))) paths[i][j] = 0;
            else if (is_start || is_filled) paths[i][j] = 1;
            else paths[i][j] = (i ? paths[i - 1][j] : 0) + (j ? paths[i][j - 1] : 0);
        }
    long long answer = paths[n][m];
    if (has("int")) answer = (int)answer;
    if (has("unsigned")) answer = (unsigned)answer;
    if (has("zero")) answer = 0;
    if (has("one-more")) answer += n > 15;
    if (has("modulus")) answer %= 1000;
    if (has("scientific")) printf("%g\n", (double)answer);
    else printf(has("spacing") ? "\r\n  %lld " : "%lld\n", answer);
    return 0;
}
