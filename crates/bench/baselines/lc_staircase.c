/* The row recurrence for non-decreasing sequences between two rising sequences. */
#include <stdio.h>

#define MODULUS 998244353
#define LIMIT 131072

int main(void) {
    static int starts[LIMIT], ends[LIMIT], ways[LIMIT] = {1};
    int length, limit;
    if (scanf("%d %d", &length, &limit) != 2) return 1;
    for (int i = 0; i < 2 * length; i++)
        if (scanf("%d", i < length ? &starts[i] : &ends[i - length]) != 1) return 1;
    int first = 0;
    for (int i = 0; i < length; i++) {
        for (int j = first + 1; j < ends[i]; j++) ways[j] = (ways[j] + ways[j - 1]) % MODULUS;
        first = starts[i];
    }
    int total = 0;
    for (int j = first; j < limit; j++) total = (total + ways[j]) % MODULUS;
    printf("%d\n", total);
    return 0;
}
