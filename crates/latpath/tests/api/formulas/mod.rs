//! Formulas, checked on terms from a plain walk and against published constants.

mod reader;
mod walk;

use std::ops::ControlFlow;
use std::time::Duration;

use latpath::{BigInt, Board, Error, Formula, Guesser, Modulus, Options};
use num_traits::{One, Zero};

use crate::reference::Random;
use reader::is_zero;
use walk::{Vector, Walk};

/// Checks what is printed on terms from n = 0, and returns the recurrence's order.
fn check(formula: &Formula, terms: &[BigInt]) -> usize {
    let recurrence = formula.recurrence().unwrap_or_else(|| panic!("{formula}"));
    for n in formula.recurrence_from().unwrap()..terms.len() as i64 {
        assert!(is_zero(&recurrence, terms, n, 1), "{n}: {formula}");
    }
    if let Some(equation) = formula.equation() {
        assert!(
            is_zero(&equation, terms, 0, terms.len().min(60)),
            "{formula}"
        );
    }
    assert!(
        formula.is_proved() || formula.confirmed() >= 50,
        "{formula}"
    );
    let shifts = recurrence.split("a(n-").skip(1);
    shifts
        .map(|rest| rest[..rest.find(')').unwrap()].parse().unwrap())
        .max()
        .unwrap_or(0)
}

fn guesser() -> Guesser {
    Guesser::new(&Options::new())
}

fn hasty() -> Guesser {
    guesser().budget(Duration::from_millis(100))
}

fn extended(
    formula: &Formula,
    first: u64,
    last: u64,
    modulus: Option<u64>,
) -> Result<Vec<BigInt>, Error> {
    let (modulus, mut terms) = (
        modulus.map(|modulus| Modulus::new(modulus).unwrap()),
        Vec::new(),
    );
    formula.extend(
        first..=last,
        modulus.as_ref(),
        &Options::new(),
        |_, term| {
            terms.push(term.clone());
            Ok::<_, Error>(())
        },
    )?;
    Ok(terms)
}

const DYCK: [Vector; 2] = [[1, 1, 0], [1, -1, 0]];
const QUADRANT: (&str, fn(Vector) -> bool) = ("x>=0;y>=0", |[x, y, _]| x >= 0 && y >= 0);

fn motzkin() -> Walk {
    Walk::new(
        &[[1, 1, 0], [1, 0, 0], [1, -1, 0]],
        ("y>=0", |[_, y, _]| y >= 0),
        [1, 0, 0],
        1,
    )
}

/// The orders and the constants are those of the OEIS entries.
#[test]
fn published_sequences_have_their_formulas() {
    let cube = [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
        [0, 0, 1],
        [0, 0, -1],
    ];
    let gessel = [[1, 0, 0], [-1, 0, 0], [1, 1, 0], [-1, -1, 0]];
    let strip = Walk::new(
        &DYCK,
        ("0<=y<=5", |[_, y, _]| (0..=5).contains(&y)),
        [2, 0, 0],
        2,
    );
    let duchon = Walk::new(
        &[[1, 0, 0], [0, 1, 0]],
        ("3y<=2x", |[x, y, _]| 3 * y <= 2 * x),
        [3, 2, 0],
        5,
    );
    let (gessel, cube) = (
        Walk::new(&gessel, QUADRANT, [0; 3], 2),
        Walk::new(&cube, ("", |_| true), [0; 3], 2),
    );
    for (name, walk, count, order, degree, growth) in [
        (
            "A080937",
            strip,
            200,
            3,
            Some("A +"),
            ["0.1075743423", "3.246979604", "0"],
        ),
        (
            "A001006",
            motzkin(),
            200,
            2,
            Some("A^2 "),
            ["1.465807536", "3", "-1.5"],
        ),
        (
            "A060941",
            duchon,
            80,
            3,
            Some("A^10 "),
            ["0.08766121924", "28.93518519", "-1.5"],
        ),
        (
            "A135404",
            gessel,
            40,
            1,
            Some("A^8 "),
            ["0.4512095527", "16", "-2.333333333"],
        ),
        ("A002896", cube, 14, 2, None, ["0.2332905149", "36", "-1.5"]),
    ] {
        let formula = walk.formula(&guesser());
        assert_eq!(check(&formula, &walk.terms(count)), order, "{name}");
        let highest = formula
            .equation()
            .map(|equation| equation[equation.find('A').unwrap()..].to_owned());
        assert_eq!(highest.is_some(), degree.is_some(), "{name}");
        assert!(
            highest
                .unwrap_or_default()
                .starts_with(degree.unwrap_or("")),
            "{name}"
        );
        let found = formula.growth().unwrap();
        assert_eq!(
            [found.constant(), found.base(), &found.exponent()],
            growth,
            "{name}"
        );
        assert_eq!(formula.is_proved(), name == "A080937");
    }
}

#[test]
fn random_recurrences_are_recovered() {
    let mut random = Random::new(22);
    for _ in 0..40 {
        let (order, degree) = (random.between(1, 4) as usize, random.between(0, 3));
        let mut polynomial = || {
            Vec::from_iter(
                (0..=degree)
                    .map(|_| random.between(1, 30) * [1, -1][random.between(0, 1) as usize]),
            )
        };
        let coefficients = Vec::from_iter((0..order).map(|_| polynomial()));
        let mut terms = Vec::from_iter((0..order).map(|_| BigInt::from(random.between(1, 1000))));
        for n in order..260 {
            let value = |own: &Vec<i64>| own.iter().fold(0, |high, low| high * n as i64 + low);
            let earlier = coefficients.iter().zip(terms.iter().rev());
            terms.push(earlier.map(|(own, term)| value(own) * term).sum());
        }
        let formula = hasty().terms(0, &terms[..100]).unwrap();
        assert!(check(&formula, &terms) <= order, "{coefficients:?}");
        assert_eq!(extended(&formula, 95, 259, None).unwrap(), terms[95..]);
    }
}

#[test]
fn sequences_with_no_recurrence_give_nothing() {
    let mut random = Random::new(23);
    let noise = Vec::from_iter((0..300).map(|_| BigInt::from(random.between(-1000, 1000))));
    let primes = (2..2000).filter(|number| (2..*number).all(|factor| number % factor != 0));
    let squares = (0..400u32).map(|n| BigInt::from(n.isqrt().pow(2) == n));
    for terms in [noise, primes.map(BigInt::from).collect(), squares.collect()] {
        let formula = guesser().terms(0, &terms).unwrap();
        assert!(
            !formula.is_found() && formula.growth().is_none(),
            "{formula}"
        );
        assert!(extended(&formula, 0, 1, None).is_err());
    }
    // Bostan, Raschel and Salvy proved that A151352 has none.
    let excursions = Walk::new(
        &[[-1, -1, 0], [-1, 0, 0], [0, 1, 0], [1, 0, 0]],
        QUADRANT,
        [0; 3],
        1,
    );
    let formula = excursions.formula(&hasty());
    assert_eq!(formula.first_terms(), excursions.terms(10));
    assert!(!formula.is_found() && formula.fitted() > 200, "{formula}");
    assert!(formula.verdict().contains("They rule out"), "{formula}");
}

#[test]
fn a_sequence_that_departs_is_not_said_to_follow() {
    let terms = motzkin().terms(400);
    let prime = BigInt::from(1_073_741_789);
    for len in [61, 70, 109, 130, 400] {
        // A slip that the first prime cannot see is caught too.
        for (slip, is_lasting) in [
            (BigInt::one(), true),
            (BigInt::one(), false),
            (prime.clone(), true),
        ] {
            let mut changed = terms[..len].to_vec();
            for (term, n) in
                changed[60..]
                    .iter_mut()
                    .zip(0u32..)
                    .take(if is_lasting { len } else { 1 })
            {
                *term += &slip * (n + 1).pow(2);
            }
            let formula = guesser().terms(0, &changed).unwrap();
            if formula.is_found() {
                check(&formula, &changed);
                assert!(formula.fitted() > 60, "{formula}");
            }
        }
    }
}

#[test]
fn a_far_rule_is_not_overlooked() {
    let dyck = |n: u64| Board::new(n, n).band(0..);
    for far in [150, 900, 40_000, 4_000_000] {
        let formula = hasty().boards(0, |n| dyck(n).block(far, far)).unwrap();
        let index = far + 1;
        if formula.is_found() {
            let count = dyck(index).block(far, far).count().unwrap();
            assert_eq!(
                extended(&formula, index, index, None),
                Ok(vec![count.into()])
            );
        }
    }
    // Each stretch of 70 terms is a polynomial.
    let stretches = hasty().boards(0, |n| Board::new(n, n / 70)).unwrap();
    if stretches.is_found() {
        let count = Board::new(5000, 5000 / 70).count().unwrap();
        assert_eq!(
            extended(&stretches, 5000, 5000, None),
            Ok(vec![count.into()])
        );
    }
}

#[test]
fn random_strips_are_proved_and_hold() {
    let mut random = Random::new(24);
    for _ in 0..40 {
        let mut steps =
            Vec::from_iter((0..random.between(2, 4)).map(|_| [1, random.between(-3, 3), 0]));
        steps.sort();
        steps.dedup();
        let (low, high, slope) = (
            random.between(-3, 0),
            random.between(0, 9),
            random.between(0, 1),
        );
        let walk = Walk {
            steps: steps.iter().map(|&[x, y, _]| [x, y + slope, 0]).collect(),
            keep: format!("{low}<=y-{slope}x<={high}"),
            is_kept: Box::new(move |[x, y, _]| (low..=high).contains(&(y - slope * x))),
            end: [1, slope, 0],
            length: 1,
        };
        let (formula, terms) = (walk.formula(&guesser()), walk.terms(250));
        check(&formula, &terms);
        let has_far_paths = terms[200..].iter().any(|term| !term.is_zero());
        assert!(
            formula.is_proved() || !has_far_paths,
            "{steps:?} {}: {formula}",
            walk.keep
        );
        assert_eq!(extended(&formula, 0, 249, None).unwrap(), terms);
    }
    // A caller who does not vouch for the rules gets no proof.
    let strip = |n: u64| Board::new(n, n).band(0..=3);
    assert!(guesser().linear_boards(0, strip).unwrap().is_proved());
    assert!(!guesser().boards(0, strip).unwrap().is_proved());
}

#[test]
fn far_terms_and_residues_match_the_counts() {
    let options = Options::new();
    for (band, is_diagonal) in [(0..=4, false), (0..=1_000_000, true)] {
        let board = |n: u64| {
            let board = Board::new(n, n);
            if is_diagonal {
                board.diagonal_steps().band(0..)
            } else {
                board.band(band.clone())
            }
        };
        let formula = Guesser::new(&options).linear_boards(3, board).unwrap();
        for n in [3, 399, 403, 404, 20_000] {
            let count = BigInt::from(board(n).count().unwrap());
            assert_eq!(extended(&formula, n, n, None), Ok(vec![count.clone()]));
            for modulus in [1, 7, 1_000_000_000, 998_244_353, u64::MAX] {
                assert_eq!(
                    extended(&formula, n, n, Some(modulus)),
                    Ok(vec![&count % modulus])
                );
            }
        }
        assert!(matches!(
            extended(&formula, 2, 5, None),
            Err(Error::Invalid(_))
        ));
        let huge = extended(&formula, 1 << 50, 1 << 50, None);
        assert!(matches!(huge, Err(Error::TooLarge(_))));
    }
}

#[test]
fn a_root_or_a_fraction_stops_the_terms() {
    let message = |terms: Vec<BigInt>, last| {
        let formula = guesser().terms(0, &terms).unwrap();
        assert!(extended(&formula, 0, last - 1, None).is_ok());
        extended(&formula, 0, last, None).unwrap_err().to_string()
    };
    let halves = (0..60).map(|n| BigInt::one() << (500 - n));
    assert!(message(halves.collect(), 501).contains("not exact by n = 501"));
    // (n − 700)·a(n) = (n − 701)·a(n − 1) holds whatever a(700) is.
    let multiple: BigInt = (1..=700).map(BigInt::from).product();
    let parts = (0..60).map(|n| &multiple / (700 - n));
    assert!(message(parts.collect(), 700).contains("n = 700, where its leading coefficient is 0"));
}

#[test]
fn growth_has_a_period_and_no_logarithm() {
    let even = Walk::new(&DYCK, ("", |_| true), [1, 0, 0], 1).formula(&guesser());
    let growth = even.growth().unwrap();
    // √(2/π)
    assert_eq!(
        (growth.constant(), growth.base(), growth.period()),
        ("0.7978845608", "2", 2)
    );

    // Σ C(2k,k)²·C(2n−2k,n−k)² grows like 16ⁿ·log(n)/n.
    let central = |k: u64| BigInt::from(Board::new(k, k).count().unwrap()).pow(2);
    let squares = Vec::from_iter((0..80).map(central));
    let terms =
        Vec::from_iter((0..80).map(|n| (0..=n).map(|k| &squares[k] * &squares[n - k]).sum()));
    let formula = guesser()
        .budget(Duration::from_secs(1))
        .terms(0, &terms)
        .unwrap();
    assert_eq!(check(&formula, &terms), 2);
    assert!(formula.growth().is_none(), "{formula}");
}

#[test]
fn a_search_can_be_cancelled() {
    let options = Options::new().progress(|done| match done > 0.002 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    let search = Guesser::new(&options).boards(0, |n| Board::new(n, n * n));
    assert!(matches!(search, Err(Error::Cancelled)));
}
