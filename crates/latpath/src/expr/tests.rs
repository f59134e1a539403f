use super::*;
use crate::error::Error;

fn value(text: &str) -> Result<Option<i128>, Error> {
    let names = Names::Words(&["n", "e", "minimum"]);
    let expression = Scanner::read(text, |scanner| scanner.expression(names))?;
    Ok(expression.value(&[7, 3, -4]))
}

/// The coefficients of x and n, and the constant.
fn linear(text: &str) -> Option<Vec<i128>> {
    let expression =
        Scanner::read(text, |scanner| scanner.expression(Names::Letters("xn"))).ok()?;
    expression.check_is_linear(2, Scanner::new(text, 0)).ok()?;
    expression.linear(2, &[])
}

#[test]
fn a_linear_form_may_have_any_term_in_n() {
    let at_seven = |text| {
        let expression = Scanner::read(text, |scanner| scanner.parse(Names::Coordinates)).ok()?;
        expression.check_is_linear(10, Scanner::new(text, 0)).ok()?;
        expression.linear(10, &[7])
    };
    assert_eq!(
        at_seven("2w - x2 + (n/2)x10 + n(n-1)/2 + xn"),
        Some(vec![7, -1, 0, 2, 0, 0, 0, 0, 0, 3, 21])
    );
    for text in ["x0", "x11", "x/n", "n^x", "xy", "x+5/2", "1/(n-7)"] {
        assert_eq!(at_seven(text), None, "{text}");
    }
}

#[test]
fn words_evaluate_as_on_paper() {
    for (text, expected) in [
        ("1e9+7", 1_000_000_007),
        ("2*10^5", 200_000),
        ("1_000 - n - 1", 992),
        ("2n+1", 15),
        ("2n^2", 98),
        ("2^2e", 64),
        ("2e", 6),
        ("2e1e", 60),
        ("3(n - 1)", 18),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("100 / n * 2", 28),
        ("100/2n", 7),
        ("minimum / 3", -2),
        ("-n / 2", -4),
        ("minimum % 3", 2),
        ("abs(minimum) + min(n, 9, e) * max(1, 2)", 10),
    ] {
        assert_eq!(value(text), Ok(Some(expected)), "{text}");
    }
}

#[test]
fn letters_give_linear_forms() {
    for (text, expected) in [
        ("-N", [0, -1, 0]),
        ("2 * n + 1", [0, 2, 1]),
        ("1e3+2n", [0, 2, 1000]),
        ("2^3n-x", [-1, 8, 0]),
        ("−3 (x − 2 n)", [-3, 6, 0]),
        ("(x+1)(3-1)*2", [4, 0, 4]),
    ] {
        assert_eq!(linear(text), Some(expected.to_vec()), "{text}");
    }
    assert_eq!(linear(&["x"; 100_000].join("+")), Some(vec![100_000, 0, 0]));
}

#[test]
fn nothing_is_guessed_or_wraps() {
    let deep = "(".repeat(10_000);
    for text in [
        "", "n e", "ne", "1.5", "1e99", "1/0", "min(n)", "(n", "n +", "sum(n)", "２", &deep,
    ] {
        assert!(value(text).is_err(), "{text}");
    }
    for text in ["n^99", "1/(n-7)", "2^minimum"] {
        assert_eq!(value(text), Ok(None), "{text}");
    }
    for text in [
        "n2",
        "xn",
        "n/2",
        "1/2*n",
        "n^2",
        "x²",
        "2^-1",
        "*n",
        "1e+3n",
        "1e30*1e30n",
    ] {
        assert!(linear(text).is_none(), "{text}");
    }
}
