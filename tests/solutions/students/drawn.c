/* A right solution to dp-h. */
#include <stdio.h>

long long f[1005][1005];
char row[1200];

int main(void) {
    int h, w;
    if (scanf("%d %d", &h, &w) != 2) return 1;
    f[0][1] = 1;
    for (int i = 1; i <= h; i++) {
        if (scanf("%1100s", row + 1) != 1) return 1;
        for (int j = 1; j <= w; j++)
            if (row[j] != '#') f[i][j] = (f[i - 1][j] + f[i][j - 1]) % 1000000007;
    }
    printf("%lld\n", f[h][w]);
    return 0;
}
