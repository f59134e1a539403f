/* The usual loop for the steps (1,0), (0,1), (1,1), (1,2) and (2,1) on a drawn grid. */
#include <stdio.h>

#define MODULUS 1000000007

int main(void) {
    static char row[4001];
    static long long paths[3][4002];
    int height, width;
    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int i = 0; i < height; i++) {
        if (scanf("%4000s", row) != 1) return 1;
        long long *here = paths[i % 3], *above = paths[(i + 2) % 3], *higher = paths[(i + 1) % 3];
        for (int j = 2; j < width + 2; j++) {
            long long sum = (i == 0 && j == 2) + here[j - 1] + above[j] + above[j - 1] + above[j - 2] + higher[j - 1];
            here[j] = row[j - 2] == '#' ? 0 : sum % MODULUS;
        }
    }
    printf("%lld\n", paths[(height - 1) % 3][width + 1]);
    return 0;
}
