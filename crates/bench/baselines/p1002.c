/* The usual solution to the pawn problem: a 21x21 array and the recurrence. */
#include <stdio.h>
#include <string.h>

int main(void) {
    static const int down[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
    static const int right[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
    static long long paths[21][21];
    static char blocked[21][21];
    int n, m, x, y;
    while (scanf("%d %d %d %d", &n, &m, &x, &y) == 4) {
        memset(blocked, 0, sizeof blocked);
        for (int move = 0; move < 9; move++) {
            int row = x + down[move], column = y + right[move];
            if (row >= 0 && row <= n && column >= 0 && column <= m) blocked[row][column] = 1;
        }
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++) {
                if (blocked[i][j]) paths[i][j] = 0;
                else if (i == 0 && j == 0) paths[i][j] = 1;
                else paths[i][j] = (i ? paths[i - 1][j] : 0) + (j ? paths[i][j - 1] : 0);
            }
        printf("%lld\n", paths[n][m]);
    }
    return 0;
}
