/* C(n + m, n) modulo a prime above n + m, from FLINT's factorials. Usage: flint N M P */
#include <flint/ulong_extras.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    ulong n = strtoul(argv[1], NULL, 10), m = strtoul(argv[2], NULL, 10);
    ulong prime = strtoul(argv[3], NULL, 10), inverse = n_preinvert_limb(prime);
    ulong above = n_factorial_mod2_preinv(n + m, prime, inverse);
    ulong below = n_mulmod2_preinv(n_factorial_mod2_preinv(n, prime, inverse),
                                   n_factorial_mod2_preinv(m, prime, inverse), prime, inverse);
    printf("%lu\n", n_mulmod2_preinv(above, n_invmod(below, prime), prime, inverse));
    return 0;
}
