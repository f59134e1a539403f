//! What every front end of latpath shares: numbers, lists, grids, queries, exports and pictures, over
//! `Read` and `Write`. It is internal, and has no stable interface.
//!
//! A front end copies what the user typed into a [`query::Query`], and runs it with a [`Counter`]:
//!
//! ```
//! use latpath_text::query::Query;
//! use latpath_text::{Counter, Output, Setting, export::Export};
//!
//! let mut query = Query::new(["8", "6"]);
//! query.add(Setting::Knight, ["0,4"]);
//! let counter = Counter::default();
//! let answer = Output::capture(|output| query.count(None, &Export::default(), &counter, output))?;
//! assert_eq!(answer, "1617\n");
//! # Ok::<(), latpath_text::Error>(())
//! ```

mod characters;
mod counter;
mod error;
pub mod export;
mod free_paths;
pub mod input;
mod language;
pub mod memory;
mod message;
pub mod number;
mod output;
mod phrasebook;
pub mod picture;
pub mod query;
mod ratios;
mod setting;
pub mod wording;

pub use characters::half_width;
pub use counter::{Counter, Effort, workable_modulus};
pub use error::{Error, ErrorKind, Result};
pub use language::{Language, text_width};
pub use message::{Listener, Message, Notice};
pub use output::Output;
pub use setting::{Group, Setting, Spec, Takes};
