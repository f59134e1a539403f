/* A right solution to p1002 that marks the knight's points within bounds. */
#include <stdio.h>

long long f[25][25];
int closed[25][25];
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int main(void) {
    int n, m, x, y;
    if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;
    closed[x][y] = 1;
    for (int k = 0; k < 8; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && b >= 0 && a <= n && b <= m) closed[a][b] = 1;
    }
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (closed[i][j]) { f[i][j] = 0; continue; }
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j > 0) f[i][j] += f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
    return 0;
}
