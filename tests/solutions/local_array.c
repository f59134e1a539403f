/* Solves dp-h with a local array of 10 MB, which is more than the usual stack. */
#include <stdio.h>

int main(void) {
    volatile long long paths[1120][1120] = {{0, 1}};
    char row[1001];
    int height, width;
    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int i = 1; i <= height && scanf("%1000s", row) == 1; i++)
        for (int j = 1; j <= width; j++)
            if (row[j - 1] == '.') paths[i][j] = (paths[i - 1][j] + paths[i][j - 1]) % 1000000007;
    printf("%lld\n", paths[height][width]);
    return 0;
}
