/* The usual solution to a large grid with few walls: subtract paths by the first wall hit. */
#include <stdio.h>
#include <stdlib.h>

#include "factorials.h"

#define MODULUS 1000000007LL

struct cell {
    int row, column;
};

static int factorial[200001], inverse[200001];

static long long lattice(int down, int right) {
    return (long long)factorial[down + right] * inverse[down] % MODULUS * inverse[right] % MODULUS;
}

static int compare(const void *first, const void *second) {
    const struct cell *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

int main(void) {
    static struct cell walls[3001];
    static long long paths[3001];
    int height, width, count;
    if (scanf("%d %d %d", &height, &width, &count) != 3) return 1;
    for (int i = 0; i < count; i++)
        if (scanf("%d %d", &walls[i].row, &walls[i].column) != 2) return 1;
    qsort(walls, (size_t)count, sizeof walls[0], compare);
    walls[count] = (struct cell){height, width};
    fill_factorials(factorial, inverse, height + width, MODULUS);
    for (int i = 0; i <= count; i++) {
        paths[i] = lattice(walls[i].row - 1, walls[i].column - 1);
        for (int j = 0; j < i; j++) {
            int down = walls[i].row - walls[j].row, right = walls[i].column - walls[j].column;
            if (right >= 0)
                paths[i] = (paths[i] - paths[j] * lattice(down, right) % MODULUS + MODULUS) % MODULUS;
        }
    }
    printf("%lld\n", paths[count]);
    return 0;
}
