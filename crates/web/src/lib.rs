//! The engine of the web page. It turns the page's form into a query of `latpath-text`, and the
//! answers into plain data. The page's TypeScript types are generated from the types here.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("build in crates/web and without RUSTFLAGS, so that .cargo/config.toml applies");

mod answer;
mod command;
mod contest;
mod edit;
mod exports;
mod fault;
mod field;
mod formula;
mod interview;
mod question;
mod scene;
mod session;
mod table;
mod trail;
mod wording;
