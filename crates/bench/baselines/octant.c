/* The usual loop over a cube, for the terms 0 to N of OEIS A148493 modulo 998244353. */
#include <stdio.h>
#include <stdlib.h>

#define MODULUS 998244353

static const int STEPS[5][3] = {{-1, 0, 1}, {-1, 1, 0}, {0, 0, 1}, {1, -1, 1}, {1, 1, -1}};

int main(int argc, char **argv) {
    if (argc != 2) return 1;
    const long last = atol(argv[1]), side = last + 3;
    unsigned *before = calloc(side * side * side, sizeof *before), *after = calloc(side * side * side, sizeof *after);
    if (!before || !after) abort();
    long back[5];
    for (int step = 0; step < 5; step++) back[step] = (STEPS[step][0] * side + STEPS[step][1]) * side + STEPS[step][2];
    /* A margin of zeros lies around the cube. */
    before[(side + 1) * side + 1] = 1;
    puts("1");
    for (long n = 1; n <= last; n++) {
        unsigned long long total = 0;
        for (long x = 1; x <= n + 1; x++)
            for (long y = 1; y <= n + 1; y++)
                for (long z = 1; z <= n + 1; z++) {
                    const long at = (x * side + y) * side + z;
                    unsigned long long sum = 0;
                    for (int step = 0; step < 5; step++) sum += before[at - back[step]];
                    after[at] = sum % MODULUS;
                    total += after[at];
                }
        printf("%llu\n", total % MODULUS);
        unsigned *spent = before;
        before = after;
        after = spent;
    }
    free(before);
    free(after);
    return 0;
}
