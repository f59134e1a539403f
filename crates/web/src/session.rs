//! One job's limits and progress, and the room for what it writes.

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::rc::Rc;

use latpath_text::{Counter, Effort, Error, ErrorKind, Notice, Output, Result, Setting};
use serde::Serialize;
use tsify::Tsify;

use crate::fault::spell;
use crate::question::Question;
use crate::wording::Wording;

/// A quarter of the address space, since freed memory is not always fit for reuse.
const MEMORY_BYTES: u64 = 1 << 30;

/// The text is copied on its way to the page, and browsers limit a string to about twice this.
const MOST_TEXT_BYTES: usize = 256 << 20;

/// Hears the share of a job that is done.
pub type Progress = fn(f64);

#[derive(Default)]
pub struct Notes {
    pub explanations: Vec<String>,
    pub warnings: Vec<latpath_text::Message>,
}

impl Notes {
    pub fn spelled_warnings(&self) -> Vec<Wording> {
        self.warnings.iter().map(spell).collect()
    }
}

/// What the command line would print.
#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    warnings: Vec<Wording>,
}

impl Written {
    pub fn by(notes: &RefCell<Notes>, job: impl FnOnce(&Output) -> Result) -> Result<Self> {
        Ok(Self {
            text: capture(job)?,
            warnings: notes.borrow().spelled_warnings(),
        })
    }
}

/// A counter under the question's modulus and limits, and what it will have to say.
pub fn counter(
    question: &Question,
    explain: bool,
    progress: Progress,
) -> Result<(Counter, Rc<RefCell<Notes>>)> {
    let effort = Effort {
        threads: None,
        force: question.has(Setting::Force),
        explain,
    };
    let notes = Rc::new(RefCell::new(Notes::default()));
    let heard = Rc::clone(&notes);
    let mut counter = Counter::new(&effort, move |notice| match notice {
        Notice::Explanation(text) => heard.borrow_mut().explanations.push(text),
        Notice::Warning(text) => heard.borrow_mut().warnings.push(text),
        Notice::JobEnded => {}
    })?;
    if !effort.force {
        counter.options = counter.options.memory_limit(MEMORY_BYTES);
    }
    counter.options = counter.options.progress(move |fraction| {
        progress(fraction);
        ControlFlow::Continue(())
    });
    Ok((
        counter.with_modulus(question.text(Setting::Modulus))?,
        notes,
    ))
}

/// Takes bytes until it has too many.
struct Room(Vec<u8>);

impl Write for Room {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_TEXT_BYTES {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.0.try_reserve(bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs a job and returns what it wrote.
fn capture(job: impl FnOnce(&Output) -> Result) -> Result<String> {
    let output = Output::new("the answer".to_owned(), Room(Vec::new()), false);
    let outcome = job(&output).and_then(|()| <Output>::flush(&output));
    match outcome.map_err(|error| (error.kind(), error)) {
        Ok(()) => {}
        Err((ErrorKind::Io(io::ErrorKind::OutOfMemory), _)) => {
            let limit = MOST_TEXT_BYTES >> 20;
            let message = format!("the answer passes the page's limit of {limit} MiB");
            return Err(Error::too_large(message)
                .hint("a modulus, a shorter range or the command line would work"));
        }
        Err((_, error)) => return Err(error),
    }
    String::from_utf8(output.into_writer().0).map_err(|cause| Error::invalid(cause.to_string()))
}
