/* The usual solution to binomial queries under a prime: two tables of 10^7 entries. */
#include <stdio.h>

#include "factorials.h"

#define LIMIT 10000000

int main(void) {
    static int factorial[LIMIT], inverse[LIMIT];
    int queries, modulus, n, k;
    if (scanf("%d %d", &queries, &modulus) != 2) return 1;
    fill_factorials(factorial, inverse, (modulus < LIMIT ? modulus : LIMIT) - 1, modulus);
    while (queries-- && scanf("%d %d", &n, &k) == 2) {
        long long above = k > n ? 0 : (long long)factorial[n] * inverse[k] % modulus;
        printf("%lld\n", above ? above * inverse[n - k] % modulus : 0);
    }
    return 0;
}
