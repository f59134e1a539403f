/* A right solution to hdu2067 that fills half of the board for each query. */
#include <stdio.h>
#include <string.h>

long long f[40][40];

int main(void) {
    int n, number = 0;
    while (scanf("%d", &n) == 1 && n != -1) {
        memset(f, 0, sizeof f);
        for (int i = 0; i <= n; i++) {
            f[i][0] = 1;
            for (int j = 1; j <= i; j++) f[i][j] += f[i - 1][j] + f[i][j - 1];
        }
        printf("%d %d %lld\n", ++number, n, 2 * f[n][n]);
    }
    return 0;
}
