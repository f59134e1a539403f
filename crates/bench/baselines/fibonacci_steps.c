/* The usual loop for Project Euler 662: steps whose length is a Fibonacci number, across a square. */
#include <stdio.h>
#include <stdlib.h>

#define MODULUS 1000000007

int main(int argc, char **argv) {
    if (argc != 2) return 1;
    const long side = atol(argv[1]);
    static long downs[1000], rights[1000];
    int steps = 0;
    for (long length = 1, next = 2; length * length <= 2 * side * side; next += length, length = next - length)
        for (long down = 0, right = length; down <= length && down <= side; down++) {
            while (down * down + right * right > length * length) right--;
            if (down * down + right * right < length * length || right > side) continue;
            downs[steps] = down;
            rights[steps++] = right;
        }
    unsigned *paths = malloc((side + 1) * (side + 1) * sizeof *paths);
    if (!paths) abort();
    for (long x = 0; x <= side; x++)
        for (long y = 0; y <= side; y++) {
            unsigned long long sum = x + y == 0;
            for (int step = 0; step < steps; step++)
                if (downs[step] <= x && rights[step] <= y) sum += paths[(x - downs[step]) * (side + 1) + y - rights[step]];
            paths[x * (side + 1) + y] = sum % MODULUS;
        }
    printf("%u\n", paths[side * (side + 1) + side]);
    free(paths);
    return 0;
}
