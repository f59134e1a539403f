/* The usual solution to a drawn grid, with one row of counts. The sweep's seconds go to stderr. */
#include <stdio.h>
#include <time.h>

#define MODULUS 1000000007

int main(void) {
    static char grid[4000][4001];
    static int paths[4001] = {0, 1};
    int height, width;
    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int i = 0; i < height; i++)
        if (scanf("%4000s", grid[i]) != 1) return 1;
    clock_t start = clock();
    for (int i = 0; i < height; i++)
        for (int j = 1; j <= width; j++)
            paths[j] = grid[i][j - 1] == '#' ? 0 : (paths[j] + paths[j - 1]) % MODULUS;
    fprintf(stderr, "%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    printf("%d\n", paths[width]);
    return 0;
}
