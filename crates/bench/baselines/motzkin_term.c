/* A Motzkin number by binary splitting in GMP. Usage: motzkin_term N
 * From (k+2) M(k) = (2k+1) M(k-1) + 3(k-1) M(k-2), a run of steps is a 2x2 matrix over a denominator.
 * The last product forms only the entry that is used. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAF_STEPS = 32 };

/* It takes (M(k-1), M(k-2)) to later terms. */
struct run {
    mpz_t entries[2][2], denominator;
};

static void init(struct run *run) {
    mpz_inits(run->entries[0][1], run->entries[1][0], NULL);
    mpz_init_set_ui(run->entries[0][0], 1);
    mpz_init_set_ui(run->entries[1][1], 1);
    mpz_init_set_ui(run->denominator, 1);
}

static void clear(struct run *run) {
    for (int place = 0; place < 4; place++) mpz_clear(run->entries[place / 2][place % 2]);
    mpz_clear(run->denominator);
}

/* The steps for k in [a, b), into a fresh run. */
static void split(unsigned long a, unsigned long b, struct run *run) {
    if (b - a <= LEAF_STEPS) {
        for (unsigned long k = a; k < b; k++) {
            for (int column = 0; column < 2; column++) {
                mpz_ptr newer = run->entries[0][column], older = run->entries[1][column];
                mpz_mul_ui(older, older, 3 * (k - 1));
                mpz_addmul_ui(older, newer, 2 * k + 1);
                mpz_mul_ui(newer, newer, k + 2);
                mpz_swap(newer, older);
            }
            mpz_mul_ui(run->denominator, run->denominator, k + 2);
        }
        return;
    }
    struct run first, second;
    init(&first);
    init(&second);
    split(a, a + (b - a) / 2, &first);
    split(a + (b - a) / 2, b, &second);
    for (int place = 0; place < 4; place++) {
        int row = place / 2, column = place % 2;
        mpz_mul(run->entries[row][column], second.entries[row][0], first.entries[0][column]);
        mpz_addmul(run->entries[row][column], second.entries[row][1], first.entries[1][column]);
    }
    mpz_mul(run->denominator, first.denominator, second.denominator);
    clear(&first);
    clear(&second);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    unsigned long n = strtoul(argv[1], NULL, 10);
    if (n < 4 || n >> 31) return 2;
    struct run first, second;
    init(&first);
    init(&second);
    split(2, n / 2 + 1, &first);
    split(n / 2 + 1, n + 1, &second);
    mpz_t term, middle;
    mpz_inits(term, middle, NULL);
    for (int row = 0; row < 2; row++) { /* M(0) = M(1) = 1 */
        mpz_add(middle, first.entries[row][0], first.entries[row][1]);
        mpz_addmul(term, second.entries[0][row], middle);
    }
    mpz_mul(middle, first.denominator, second.denominator);
    mpz_divexact(term, term, middle);
    puts(mpz_get_str(NULL, 10, term));
    return 0;
}
