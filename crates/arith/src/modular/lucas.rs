//! Binomials modulo a prime power, a digit at a time.
//!
//! n! is p^legendre(n) times F(n)·F(n / p)·F(n / p²)⋯, where F(x) multiplies the numbers up to x
//! that p does not divide. F repeats with the modulus, up to the sign F(modulus − 1).

use std::convert::Infallible;

use super::component::Component;
use super::table::Table;

impl Component {
    /// C(n, k) for k ≤ n, if the table is long enough.
    #[inline]
    pub fn look_up(&self, table: &Table, n: u64, k: u64) -> Option<u64> {
        if self.entries_for(n) > table.len() {
            return None;
        }
        if n < self.prime {
            return Some(self.table_quotient(table, [n, k, n - k]));
        }
        let (unit, carries) = self.split_by_table(table, n, k, self.exponent);
        Some(match carries < self.exponent {
            true => self.ring.mul(unit, self.prime.pow(carries)),
            false => 0,
        })
    }

    /// [`Self::split_by_digits`], from a table that is long enough.
    pub fn split_by_table(&self, table: &Table, n: u64, k: u64, carry_limit: u32) -> (u64, u32) {
        let quotient = |parts| Ok::<_, Infallible>(self.table_quotient(table, parts));
        let Ok(split) = self.split_by_digits(n, k, carry_limit, quotient);
        split
    }

    #[inline]
    fn table_quotient(&self, table: &Table, [top, first, second]: [u64; 3]) -> u64 {
        let divisor = self.ring.mul(table.inverse(first), table.inverse(second));
        self.ring.mul(table.factorial(top), divisor)
    }

    /// C(n, k) without its powers of the prime, and their number. At `carry_limit` of them it
    /// gives up, and the first value means nothing.
    ///
    /// `quotient` takes a, b and c below the modulus to F(a) / (F(b)·F(c)). Modulo the modulus,
    /// a − b − c is 0 or 1.
    #[inline]
    pub fn split_by_digits<E>(
        &self,
        n: u64,
        k: u64,
        carry_limit: u32,
        mut quotient: impl FnMut([u64; 3]) -> Result<u64, E>,
    ) -> Result<(u64, u32), E> {
        let (prime, ring, period) = (self.prime, &self.ring, self.ring.modulus());
        let (mut unit, mut carries, mut periods) = (1, 0, 0);
        let mut parts = [n, k, n - k];
        while parts[0] > 0 && carries < carry_limit {
            unit = ring.mul(unit, quotient(parts.map(|part| part % period))?);
            periods += parts[0] / period - parts[1] / period - parts[2] / period;
            parts = parts.map(|part| part / prime);
            carries += (parts[0] - parts[1] - parts[2]) as u32;
        }
        // By Gauss's form of Wilson's theorem, the sign is −1 unless 8 divides the modulus.
        if periods % 2 == 1 && !period.is_multiple_of(8) {
            unit = ring.sub(0, unit);
        }
        Ok((unit, carries))
    }
}
