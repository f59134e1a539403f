/* A right solution to dp-y that subtracts the paths by the first wall that they meet. */
#include <stdio.h>
#include <stdlib.h>

enum { MOD = 1000000007, TOP = 200005 };
long long factorial[TOP], inverse[TOP], f[3005];
struct Wall { int r, c; } wall[3005];

static long long paths(int down, int right) {
    if (down < 0 || right < 0) return 0;
    return factorial[down + right] * inverse[down] % MOD * inverse[right] % MOD;
}

static int compare(const void *first, const void *second) {
    const struct Wall *a = first, *b = second;
    return a->r != b->r ? a->r - b->r : a->c - b->c;
}

int main(void) {
    int h, w, n;
    if (scanf("%d %d %d", &h, &w, &n) != 3) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d %d", &wall[i].r, &wall[i].c) != 2) return 1;
    qsort(wall, n, sizeof wall[0], compare);
    wall[n] = (struct Wall){h, w};
    factorial[0] = inverse[0] = inverse[1] = 1;
    for (int i = 2; i <= h + w; i++) inverse[i] = (MOD - MOD / i) * inverse[MOD % i] % MOD;
    for (int i = 1; i <= h + w; i++) {
        factorial[i] = factorial[i - 1] * i % MOD;
        inverse[i] = inverse[i - 1] * inverse[i] % MOD;
    }
    for (int i = 0; i <= n; i++) {
        f[i] = paths(wall[i].r - 1, wall[i].c - 1);
        for (int j = 0; j < i; j++)
            f[i] = (f[i] - f[j] * paths(wall[i].r - wall[j].r, wall[i].c - wall[j].c) % MOD + MOD) % MOD;
    }
    printf("%lld\n", f[n]);
    return 0;
}
