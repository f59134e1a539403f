//! A solution to Luogu P1002 that reads `n m x y`. Its static build needs less than the problem's
//! classic 2 MB:
//!
//! ```sh
//! cargo rustc --release -p latpath-pawn --example p1002 -- -C target-feature=+crt-static
//! ```

use std::error::Error;
use std::io::{self, Write};

fn answer(input: &str) -> Result<u128, Box<dyn Error>> {
    let words: Vec<&str> = input.split_whitespace().collect();
    let [n, m, x, y] = words[..] else {
        return Err("expected four numbers: n m x y".into());
    };
    let count = latpath_pawn::pawn(n.parse()?, m.parse()?, x.parse()?, y.parse()?);
    Ok(count.ok_or("the count may not fit in 128 bits")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count = answer(&io::read_to_string(io::stdin())?)?;
    Ok(writeln!(io::stdout(), "{count}")?)
}

#[test]
fn answers_the_samples_and_refuses_the_rest() {
    assert_eq!(answer("8 6 0 4\r\n").unwrap(), 1617);
    assert_eq!(answer("6 6\n3 3").unwrap(), 6);
    for input in ["8 6 0", "8 6 0 4 1", "8 -6 0 4", "66 66 0 4"] {
        assert!(answer(input).is_err(), "{input}");
    }
}
