//! Links with `startup.ld`, if the linker takes it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=startup.ld");
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let script = Path::new(&package).join("startup.ld");
    let argument = format!("-T{}", script.display());
    let is_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    if is_linux && links_with(&argument) == Some(true) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// Tries it on an empty program, since gold and mold do not read such scripts.
fn links_with(argument: &str) -> Option<bool> {
    let folder = PathBuf::from(env::var_os("OUT_DIR")?);
    let source = folder.join("probe.rs");
    fs::write(&source, "fn main() {}").ok()?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").ok()?;
    let linker = env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}"));
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc
        .arg(source)
        .arg("--out-dir")
        .arg(folder)
        .args(["--target", &env::var("TARGET").ok()?]);
    rustc
        .args(flags.split_terminator('\x1f'))
        .args(linker)
        .arg(format!("-Clink-arg={argument}"));
    Some(rustc.output().ok()?.status.success())
}
