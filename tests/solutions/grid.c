/* Solves dp-h. Its argument names a fault to commit. */
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    static unsigned long long paths[1001] = {0, 1};
    char row[1001];
    int height, width;
    if (scanf("%d %d", &height, &width) != 2) return 1;
    int fills_edges = strcmp(fault, "edges") == 0, reduces_last = strcmp(fault, "reduces-last") == 0;
    int reduces = !reduces_last && strcmp(fault, "no-modulus") != 0;
    for (int i = 1; i <= height && scanf("%1000s", row) == 1; i++)
        for (int j = 1; j <= width; j++) {
            paths[j] = fills_edges && (i == 1 || j == 1) ? 1 : paths[j] + paths[j - 1];
            if (row[j - 1] == '#') paths[j] = 0;
            if (reduces) paths[j] %= 1000000007;
        }
    long long answer = (long long)paths[width];
    if (reduces_last) answer %= 1000000007;
    if (strcmp(fault, "negative") == 0 && answer > 500000000) answer -= 1000000007;
    printf("%lld\n", answer);
    return 0;
}
