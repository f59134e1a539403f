use latpath::{Error, Modulus, Options};

use crate::reference::{MODULI, Rules, residue};

#[test]
fn binomials_and_catalan_numbers_match_the_recurrence() {
    let square = Rules {
        n: 110,
        m: 110,
        ..Rules::default()
    };
    let (plain, below) = (
        square.table(),
        Rules {
            band: Some((0, 999)),
            ..square
        }
        .table(),
    );
    for value in MODULI {
        let modulus = Modulus::new(value).unwrap();
        for (n, row) in (0..).zip(&plain) {
            let expected: Vec<u64> = row
                .iter()
                .map(|count| residue(count, value))
                .chain([0])
                .collect();
            let pairs: Vec<_> = (0..=110).map(|k| (n + k, k)).chain([(n, n + 1)]).collect();
            let single: Vec<_> = pairs
                .iter()
                .map(|&(n, k)| modulus.binomial(n, k).unwrap())
                .collect();
            assert_eq!(single, expected);
            assert_eq!(modulus.binomials(&pairs, &Options::new()), Ok(expected));
            assert_eq!(
                modulus.catalan(n),
                Ok(residue(&below[n as usize][n as usize], value))
            );
        }
    }
}

#[test]
fn threads_share_a_modulus_while_its_tables_grow() {
    let modulus = Modulus::new(1_000_000_007).unwrap();
    std::thread::scope(|scope| {
        for step in [37, 41, 43, 47] {
            let binomial = |n, k| modulus.binomial(n, k).unwrap();
            scope.spawn(move || {
                for n in (1..200_000).step_by(step) {
                    let sum = binomial(n, n / 3) + binomial(n, n / 3 + 1);
                    assert_eq!(binomial(n + 1, n / 3 + 1), sum % 1_000_000_007);
                }
            });
        }
    });
}

#[test]
fn no_thread_misses_a_table_that_another_is_growing() {
    // Without its table, this binomial would never finish.
    let moduli: Vec<Modulus> = (0..3000).map(|_| Modulus::new(16).unwrap()).collect();
    let barrier = std::sync::Barrier::new(2);
    let run = || {
        let each = |modulus: &Modulus| {
            barrier.wait();
            modulus.binomial((1 << 60) - 1, 1 << 59).unwrap()
        };
        moduli.iter().map(each).collect::<Vec<_>>()
    };
    let (first, second) = std::thread::scope(|scope| {
        let other = scope.spawn(run);
        (run(), other.join().unwrap())
    });
    // By Lucas's theorem it is odd.
    assert!(first == second && first[0] % 2 == 1);
}

#[test]
fn zero_is_no_modulus() {
    assert!(matches!(Modulus::new(0), Err(Error::Invalid(_))));
}
