/* Paths across an N×N board with 0 <= x - y <= 10, by squaring the transfer matrix in GMP. Usage: band N
 * Two steps lead from one even height to another, which makes a symmetric 6×6 matrix. The count is the
 * corner of its N-th power, so the last squares are needed only for one column. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 6

typedef mpz_t Matrix[SIDE][SIDE];

static void multiply(Matrix product, Matrix first, Matrix second, int columns) {
    for (int j = 0; j < columns; j++)
        for (int i = j; i < SIDE; i++) {
            mpz_set_ui(product[i][j], 0);
            for (int k = 0; k < SIDE; k++) mpz_addmul(product[i][j], first[i][k], second[k][j]);
            if (i != j && columns > 1) mpz_set(product[j][i], product[i][j]);
        }
}

int main(int argc, char **argv) {
    static Matrix step, power, spare;
    if (argc != 2) return 2;
    unsigned long n = strtoul(argv[1], NULL, 10);
    if (n % 2 == 1) return 2;
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++) {
            mpz_init_set_ui(step[i][j], i == j ? 2 - (i == 0 || i == SIDE - 1) : abs(i - j) == 1);
            mpz_init_set_ui(power[i][j], i == j);
            mpz_init(spare[i][j]);
        }
    for (int bit = 62; bit >= 1; bit--) {
        int columns = bit == 1 ? 1 : SIDE;
        multiply(spare, power, power, columns);
        if (n >> bit & 1) multiply(power, step, spare, columns);
        else
            for (int i = 0; i < SIDE; i++)
                for (int j = 0; j < SIDE; j++) mpz_swap(power[i][j], spare[i][j]);
    }
    mpz_t count;
    mpz_init(count);
    for (int i = 0; i < SIDE; i++) mpz_addmul(count, power[i][0], power[i][0]);
    puts(mpz_get_str(NULL, 10, count));
    return 0;
}
