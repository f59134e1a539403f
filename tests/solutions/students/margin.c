/* A right solution to p1002 that adds 2 to every coordinate, and needs no bounds tests. */
#include <stdio.h>

long long f[40][40];
int closed[40][40];
int dx[9] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
int dy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};

int main(void) {
    int n, m, x, y;
    if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;
    n += 2, m += 2;
    x += 2, y += 2;
    for (int k = 0; k < 9; k++) closed[x + dx[k]][y + dy[k]] = 1;
    f[2][1] = 1;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++)
            if (!closed[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n][m]);
    return 0;
}
