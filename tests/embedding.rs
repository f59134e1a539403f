//! The tables and the pawn in another crate, with no standard library.

use std::path::Path;

use crate::sandbox::{Sandbox, succeeded, workspace};

/// If anything linked `std`, its panic handler would clash with this one.
const CONSUMER: &str = "
#![no_std]

use latpath_pawn::pawn;
use latpath_tables::*;

const _: () = assert!(RABBIT[12] == 416_024 && CATALAN[5] == 42 && LATTICE[8][6] == 3003);
const _: () = assert!(LATTICE_WIDE[8][6] == 3003 && lattice(323, 11).is_some());
const _: () = assert!(pawn(8, 6, 0, 4).unwrap() == 1617);
const _: () = assert!(pawn(34, 34, -9, -9).unwrap() == 28_453_041_475_240_576_740);
pub static SIZED_BY_A_COUNT: [u8; 10] = [0; rabbit(3).unwrap() as usize];

#[unsafe(no_mangle)]
pub extern \"C\" fn catalan_fits(n: u64) -> bool {
    catalan(n).is_some()
}

#[unsafe(no_mangle)]
pub extern \"C\" fn pawn_has_a_path(n: u64, m: u64, x: i64, y: i64) -> bool {
    pawn(n, m, x, y) != Some(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
";

#[test]
fn a_no_std_static_library_builds() {
    let manifest = format!(
        "package = {{ name = 'consumer', edition = '2024' }}
         lib = {{ path = 'lib.rs', crate-type = ['staticlib'] }}
         dependencies.latpath-tables.path = '{0}'
         dependencies.latpath-pawn.path = '{0}/crates/pawn'
         profile.dev.panic = 'abort'
         [workspace]",
        workspace().display()
    );
    let lock = std::fs::read(workspace().join("Cargo.lock")).unwrap();
    let sandbox = Sandbox::new()
        .with("Cargo.toml", manifest)
        .with("Cargo.lock", lock)
        .with("lib.rs", CONSUMER);
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumer");
    let mut cargo = sandbox.tool(env!("CARGO"));
    succeeded(
        cargo
            .args(["build", "--offline", "--target-dir"])
            .arg(target)
            .output()
            .unwrap(),
    );
}
