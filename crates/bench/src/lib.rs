//! Compiles and runs the Rust blocks of the manual. No published crate can, since the manual is
//! outside its package.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct ManualExamples;
