/* Factorials and their inverses under a prime, as contest solutions build them. */

static inline long long power(long long base, long long exponent, long long modulus) {
    long long result = 1;
    for (; exponent; exponent /= 2, base = base * base % modulus)
        if (exponent % 2) result = result * base % modulus;
    return result;
}

static inline void fill_factorials(int *factorial, int *inverse, int top, long long modulus) {
    factorial[0] = 1;
    for (int i = 1; i <= top; i++) factorial[i] = (int)((long long)factorial[i - 1] * i % modulus);
    inverse[top] = (int)power(factorial[top], modulus - 2, modulus);
    for (int i = top; i > 0; i--) inverse[i - 1] = (int)((long long)inverse[i] * i % modulus);
}
