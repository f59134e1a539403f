//! The functions of a few numbers, whose small cases come from tables.

use latpath::{Board, tables};
use latpath_text::number::Quantity;
use pyo3::prelude::*;

use crate::answers::Count;
use crate::errors::raise;
use crate::integers::{coordinate, side, text};
use crate::moduli;
use crate::running::{Planning, RunOptions, Task};

type Keyword<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The paths from (0, 0) to (n, m) that avoid a knight at (x, y) and the points that it attacks.
///
/// >>> latpath.pawn(8, 6, 0, 4)
/// 1617
/// >>> latpath.pawn(8, 6, 0, 4, mod=1000)
/// 617
#[pyfunction]
#[pyo3(signature = (n, m, x, y, *, r#mod=None, force=false, threads=None))]
pub fn pawn(
    n: &Bound<PyAny>,
    m: &Bound<PyAny>,
    x: &Bound<PyAny>,
    y: &Bound<PyAny>,
    r#mod: Keyword,
    force: bool,
    threads: Keyword,
) -> PyResult<Count> {
    let (py, run_options) = (n.py(), RunOptions::new(r#mod, force, threads)?);
    let (n, m) = (side(n, "n")?, side(m, "m")?);
    let (x, y) = (coordinate(x, "x")?, coordinate(y, "y")?);
    let board = move || Board::new(n, m).knight(x, y);
    answer(py, run_options, latpath::pawn(n, m, x, y), board)
}

/// The paths across an n×n board that do not cross the diagonal: 2·catalan(n), and 1 for n = 0.
///
/// >>> latpath.rabbit(36)
/// 23919596771720906984
#[pyfunction]
#[pyo3(signature = (n, *, r#mod=None, force=false, threads=None))]
pub fn rabbit(n: &Bound<PyAny>, r#mod: Keyword, force: bool, threads: Keyword) -> PyResult<Count> {
    let (py, run_options, n) = (
        n.py(),
        RunOptions::new(r#mod, force, threads)?,
        side(n, "n")?,
    );
    answer(py, run_options, tables::rabbit(n), move || {
        Board::new(n, n).no_cross()
    })
}

/// The Catalan number C(2n, n) / (n + 1).
///
/// >>> [latpath.catalan(n) for n in range(8)]
/// [1, 1, 2, 5, 14, 42, 132, 429]
/// >>> latpath.catalan(100, mod=10**9 + 7)
/// 558488487
#[pyfunction]
#[pyo3(signature = (n, *, r#mod=None, force=false, threads=None))]
pub fn catalan(n: &Bound<PyAny>, r#mod: Keyword, force: bool, threads: Keyword) -> PyResult<Count> {
    let (py, run_options, n) = (
        n.py(),
        RunOptions::new(r#mod, force, threads)?,
        side(n, "n")?,
    );
    answer(py, run_options, tables::catalan(n), move || {
        Board::new(n, n).band(0..)
    })
}

/// The binomial coefficient C(n, k), which is 0 if k > n.
///
/// `mod` is any modulus from 1 to 2**64 - 1, prime or not. Repeated calls share its tables.
///
/// >>> latpath.binomial(14, 6)
/// 3003
/// >>> latpath.binomial(100, 50, mod=10**9 + 7)
/// 538992043
#[pyfunction]
#[pyo3(signature = (n, k, *, r#mod=None, force=false, threads=None))]
pub fn binomial(
    n: &Bound<PyAny>,
    k: &Bound<PyAny>,
    r#mod: Keyword,
    force: bool,
    threads: Keyword,
) -> PyResult<Count> {
    let (py, run_options, n) = (
        n.py(),
        RunOptions::new(r#mod, force, threads)?,
        side(n, "n")?,
    );
    let k = match u64::try_from(coordinate(k, "k")?) {
        Ok(k) if k > n => return Ok(Count::Word(0)),
        Ok(k) => k,
        Err(_) => (Quantity::any("k").parse_unsigned(&text(k, "k")?)).map_err(raise)?,
    };
    let board = move || Board::new(k, n - k);
    let (Some(modulus), None) = (run_options.modulus, tables::lattice(k, n - k)) else {
        return answer(py, run_options, tables::lattice(k, n - k), board);
    };
    if let Some(residue) = moduli::tabled_binomial(py, modulus, n, k) {
        return Ok(Count::Word(residue));
    }
    run_options.run(py, Planning::Quick, move |task| {
        let direct = (task.modulus.as_ref())
            .and_then(|modulus| modulus.binomials(&[(n, k)], &task.counter.options).ok());
        match direct {
            Some(residues) => Ok(Count::Word(residues[0])),
            // The planner can say what would work instead.
            None => count(task, &board()),
        }
    })
}

#[inline]
fn answer(
    py: Python,
    run_options: RunOptions,
    tabled: Option<u128>,
    board: impl Fn() -> Board + Send + 'static,
) -> PyResult<Count> {
    match (tabled, run_options.modulus) {
        (Some(count), None) => Ok(count.into()),
        (Some(count), Some(modulus)) => Ok((count % u128::from(modulus)).into()),
        (None, _) => run_options.run(py, Planning::Quick, move |task| count(task, &board())),
    }
}

fn count(task: &Task, board: &Board) -> latpath_text::Result<Count> {
    Ok(Count::from(&task.counter.numbers(board)?[0]))
}
