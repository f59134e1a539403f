/* The usual solution to the rabbit problem: Catalan numbers once, then look-ups. */
#include <stdio.h>

int main(void) {
    static long long catalan[36] = {1};
    for (int n = 1; n <= 35; n++)
        for (int i = 0; i < n; i++) catalan[n] += catalan[i] * catalan[n - 1 - i];
    int n, cases = 0;
    while (scanf("%d", &n) == 1 && n >= 0) printf("%d %d %lld\n", ++cases, n, 2 * catalan[n]);
    return 0;
}
