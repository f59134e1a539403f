/* The usual solution for at most 10 turns on a drawn grid: a count for each last step and number of turns. */
#include <stdio.h>

#define MODULUS 1000000007
#define TURNS 10

int main(void) {
    static char row[1001];
    static int down[2][1001][TURNS + 2], right[2][1001][TURNS + 2];
    int height, width, total = 0;
    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int i = 0; i < height; i++) {
        if (scanf("%1000s", row) != 1) return 1;
        int now = i % 2, before = 1 - now;
        for (int j = 1; j <= width; j++)
            for (int k = 1; k <= TURNS + 1; k++) {
                int is_open = row[j - 1] != '#';
                int from_above = down[before][j][k] + right[before][j][k - 1] + (i == 1 && j == 1 && k == 1);
                int from_left = right[now][j - 1][k] + down[now][j - 1][k - 1] + (i == 0 && j == 2 && k == 1);
                down[now][j][k] = is_open ? from_above % MODULUS : 0;
                right[now][j][k] = is_open ? from_left % MODULUS : 0;
            }
    }
    for (int k = 1; k <= TURNS + 1; k++) {
        total = (total + down[(height - 1) % 2][width][k]) % MODULUS;
        total = (total + right[(height - 1) % 2][width][k]) % MODULUS;
    }
    printf("%d\n", total);
    return 0;
}
