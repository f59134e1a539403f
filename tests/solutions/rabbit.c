/* Solves hdu2067. Its argument names a fault to commit. */
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    long long catalan[36] = {1};
    double rounded = 1;
    for (int n = 1; n <= 35; n++) {
        for (int i = 0; i < n; i++) catalan[n] += (long long)((unsigned long long)catalan[i] * catalan[n - 1 - i]);
        rounded = rounded * (4 * n - 2) / (n + 1);
        if (strcmp(fault, "double") == 0) catalan[n] = (long long)rounded;
        if (strcmp(fault, "ratio") == 0)
            catalan[n] = (long long)((unsigned long long)catalan[n - 1] * (4 * n - 2)) / (n + 1);
    }
    int n, cases = 0;
    while (scanf("%d", &n) == 1 && n != -1) {
        long long answer = catalan[n] * (strcmp(fault, "one-side") == 0 ? 1 : 2);
        if (strcmp(fault, "int") == 0) answer = (int)answer;
        if (strcmp(fault, "typo") == 0) answer += n == 35;
        printf("%d %d %lld\n", ++cases, n, answer);
    }
    return 0;
}
