//! What compilers, sanitizers and interpreters say about a line of the source.
//!
//! It reads the English messages of GCC, Clang, rustc and CPython, about a source that is called `file`.

use num_bigint::BigInt;

/// A fact about one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub(crate) line: usize,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The value and its type, if they are known.
    Overflow(Option<(BigInt, String)>),
    /// The index and the array's length, if they are known.
    Index(Option<(i128, u128)>),
    Outside {
        is_write: bool,
    },
    BadAddress,
    DivisionByZero,
    DeepStack,
    NoReturn,
    Uninitialised {
        name: String,
        is_certain: bool,
    },
    /// The type that a format wants, and the one that it gets.
    Format([String; 2]),
    OpensFile,
    Other(String),
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The line of the source that a message names, as `main.c:13` or `main.py", line 13`.
fn line_in(message: &str, file: &str) -> Option<usize> {
    let rest = message.rsplit_once(file)?.1;
    let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    rest.split(|own: char| !own.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// GCC writes `long long int`.
fn type_name(name: &str) -> String {
    name.replace("long int", "long")
        .replace("short int", "short")
}

impl Clue {
    /// The compiler's warnings that students should heed, and the lines that open a file.
    pub fn from_source(source: &str, warnings: &str, file: &str) -> Vec<Self> {
        let warned = warnings.lines().filter_map(|message| {
            let (line, kind) = (
                line_in(message, file)?,
                warning(message.split_once("warning: ")?.1)?,
            );
            Some(Self { line, kind })
        });
        let opens_file = |text: &str| {
            let code = text.split("//").next().unwrap_or(text).trim_start();
            let calls = ["open(\"", "open('", "open (\"", "File::create(", "fstream "];
            !code.starts_with('#')
                && !code.contains("/dev/std")
                && calls.iter().any(|call| code.contains(call))
        };
        let opening = (1..)
            .zip(source.lines())
            .filter(|(_, text)| opens_file(text));
        warned
            .chain(opening.map(|(line, _)| Self {
                line,
                kind: Kind::OpensFile,
            }))
            .collect()
    }

    /// The reports of sanitizers, a panic or a traceback, in their order.
    pub fn from_run(stderr: &str, file: &str) -> Vec<Self> {
        let messages = Vec::from_iter(stderr.lines());
        let clue = |(place, message): (usize, &&str)| {
            let (later, own_line) = (&messages[place + 1..], line_in(message, file));
            // A report lists the calls from the innermost, which may be in a library.
            let report = later.iter().take_while(|text| !text.contains("SUMMARY: "));
            let caller = || report.clone().find_map(|text| line_in(text, file));
            let (line, kind) = if let Some((_, what)) = message.split_once("runtime error: ") {
                (own_line?, undefined(what)?)
            } else if let Some((_, what)) = message.split_once("ERROR: AddressSanitizer: ") {
                let is_write = report.clone().any(|text| text.starts_with("WRITE"));
                (caller()?, bad_access(what, is_write)?)
            } else if message.contains("Assertion '") && message.contains("size()") {
                (caller()?, Kind::Index(None))
            } else if message.contains("' ") && message.contains("panicked at ") {
                (own_line?, panic(later.first()?))
            } else if message.starts_with("  File \"") && caller().is_none() {
                // A traceback lists the calls from the outermost, and ends with the exception.
                (own_line?, exception(later.last()?))
            } else {
                return None;
            };
            Some(Self { line, kind })
        };
        messages.iter().enumerate().filter_map(clue).collect()
    }

    /// The first error of a build that failed.
    pub(crate) fn first_error<'a>(
        messages: &'a str,
        file: &str,
    ) -> Option<(Option<usize>, &'a str)> {
        let mut line = None;
        for message in messages.lines() {
            // An error in a header follows the line that led there.
            line = line_in(message, file)
                .filter(|_| !message.contains("warning"))
                .or(line);
            if let Some(start) = message.find("undefined reference") {
                return Some((None, &message[start..]));
            }
            if let Some((_, rest)) = message.split_once(" error").filter(|(place, _)| {
                place.contains(':') && !place.contains("warning:") && !place.contains('|')
            }) {
                return Some((line, rest.split_once(": ").map_or(rest, |(_, what)| what)));
            }
        }
        Some((
            None,
            messages
                .lines()
                .find(|message| !message.trim().is_empty())?,
        ))
    }
}

fn warning(message: &str) -> Option<Kind> {
    let quoted = Vec::from_iter(message.split('\'').skip(1).step_by(2));
    if message.contains("uninitialized]") {
        return Some(Kind::Uninitialised {
            name: (*quoted.first()?).to_owned(),
            is_certain: message.ends_with("[-Wuninitialized]"),
        });
    }
    if message.ends_with("[-Wreturn-type]") && !message.contains("control") {
        return Some(Kind::NoReturn);
    }
    let wanted = between(message, "argument of type '", "'").or(between(
        message,
        "specifies type '",
        "'",
    ))?;
    let types = [wanted, quoted.last()?].map(type_name);
    // Where it is built, the two may be one type by two names.
    let is_long = |name: &String| name.contains("long") && !name.contains("double");
    (cfg!(windows) || !types.iter().all(is_long)).then_some(Kind::Format(types))
}

fn undefined(what: &str) -> Option<Kind> {
    let words = Vec::from_iter(what.split(' '));
    Some(match words[..] {
        ["signed", "integer", "overflow:", first, sign, second, ..] => {
            let [first, second] = [first.parse::<BigInt>().ok()?, second.parse().ok()?];
            let value = match sign {
                "+" => first + second,
                "-" => first - second,
                _ => first * second,
            };
            Kind::Overflow(Some((value, type_name(between(what, "type '", "'")?))))
        }
        ["index", index, "out", ..] => {
            let len = between(what, "[", "]").and_then(|len| len.parse().ok());
            Kind::Index(index.parse().ok().zip(len))
        }
        ["division", "by", "zero"] => Kind::DivisionByZero,
        ["execution", "reached", "the", "end", ..] => Kind::NoReturn,
        // The other sanitizer says it better.
        _ if what.contains("insufficient space") || what.contains("null pointer") => return None,
        _ => Kind::Other(what.to_owned()),
    })
}

fn bad_access(what: &str, is_write: bool) -> Option<Kind> {
    match what.split(' ').next()? {
        "stack-overflow" => Some(Kind::DeepStack),
        "SEGV" | "BUS" => Some(Kind::BadAddress),
        "FPE" => Some(Kind::DivisionByZero),
        name if name.contains("-buffer-") => Some(Kind::Outside { is_write }),
        _ => None,
    }
}

fn panic(what: &str) -> Kind {
    let index = between(what, "the len is ", " ").zip(what.split_once("the index is "));
    match index {
        // A negative number that was cast to `usize` is shown as it was meant.
        Some((len, (_, index))) => Kind::Index(
            index
                .parse::<u64>()
                .ok()
                .map(|index| i128::from(index as i64))
                .zip(len.parse().ok()),
        ),
        None if what.ends_with("with overflow") => Kind::Overflow(None),
        None if what.contains("zero") && what.starts_with("attempt") => Kind::DivisionByZero,
        None => Kind::Other(what.to_owned()),
    }
}

fn exception(what: &str) -> Kind {
    match what.split(':').next() {
        Some("IndexError") => Kind::Index(None),
        Some("ZeroDivisionError") => Kind::DivisionByZero,
        Some("RecursionError") => Kind::DeepStack,
        _ => Kind::Other(what.to_owned()),
    }
}
