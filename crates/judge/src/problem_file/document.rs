//! The keys and values of a problem file, each with its line.

use latpath_text::Result;
use latpath_text::input::{SAVE_AS_UTF8, UNDECODED};
use latpath_text::wording::quoted;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::location::{Location, Text};

#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub file: &'static str,
    pub text: &'a str,
}

/// A key with its value, or an item with the key of its array.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub place: Location,
    value: &'a Spanned<DeValue<'a>>,
    document: Document<'a>,
}

pub struct Table<'a> {
    /// In the order of the file.
    pub entries: Vec<Entry<'a>>,
    pub place: Location,
}

impl<'a> Document<'a> {
    fn place(self, offset: usize) -> Location {
        let before = self.text.bytes().take(offset);
        Location {
            file: self.file,
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
        }
    }

    pub fn parse(self) -> Result<DeTable<'a>> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let place = self.place(span.start);
            let fault = place.fault(format!("this is not TOML: {}", error.message()));
            let line = self.text.lines().nth(place.line - 1).unwrap_or_default();
            let mut culprit = self.text.get(span).unwrap_or_default().chars();
            match culprit.find(|character| !character.is_ascii()) {
                Some(UNDECODED) => fault.hint(SAVE_AS_UTF8),
                Some(stray) => fault.hint(format!(
                    "it has the character U+{:04X}; type plain spaces, quotes and signs",
                    u32::from(stray)
                )),
                None if line.contains("..") && !line.contains(['"', '\'']) => {
                    fault.hint("a range needs plain quotes, as in n = \"1..100\"")
                }
                None => fault,
            }
        })?;
        Ok(table.into_inner())
    }

    pub fn root(self, table: &'a DeTable<'a>) -> Table<'a> {
        self.table(table, self.place(0))
    }

    fn table(self, table: &'a DeTable<'a>, place: Location) -> Table<'a> {
        let mut entries = Vec::from_iter(table.iter().map(|(key, value)| Entry {
            key: key.get_ref(),
            place: self.place(key.span().start),
            value,
            document: self,
        }));
        entries.sort_by_key(|entry| entry.place.line);
        Table { entries, place }
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    /// `example` is a value that the key might have.
    pub fn require(&self, key: &str, example: &str) -> Result<Entry<'a>> {
        let message = || format!("the key {key} is missing; add a line such as {key} = {example}");
        self.get(key).ok_or_else(|| self.place.fault(message()))
    }

    pub fn allow_only(&self, keys: &[&str]) -> Result {
        match self.entries.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(entry) => Err(entry.place.fault(format!(
                "unknown key {}; the keys here are {}",
                quoted(entry.key),
                keys.join(", ")
            ))),
            None => Ok(()),
        }
    }
}

impl<'a> Entry<'a> {
    fn written(self) -> &'a str {
        (self.document.text.get(self.value.span())).unwrap_or_default()
    }

    pub fn mismatch(self, expected: &str) -> latpath_text::Error {
        let found = match self.value.get_ref() {
            DeValue::String(text) => format!("the string {}", quoted(text)),
            DeValue::Array(_) => "an array".to_owned(),
            DeValue::Table(_) => "a table".to_owned(),
            _ => self.written().to_owned(),
        };
        (self.place).fault(format!("{}: expected {expected}, found {found}", self.key))
    }

    /// A string. An integer counts as the string of its digits.
    pub fn text(self, expected: &str) -> Result<Text<'a>> {
        let value = match self.value.get_ref() {
            DeValue::String(text) => text,
            DeValue::Integer(integer) if integer.radix() == 10 => integer.as_str(),
            _ => return Err(self.mismatch(expected)),
        };
        if value.contains(UNDECODED) {
            return Err(self.mismatch(expected).hint(SAVE_AS_UTF8));
        }
        Ok(Text {
            value,
            written: self.written(),
            place: self.place,
        })
    }

    pub fn integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn real(self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => self.integer().map(|integer| integer as f64),
        }
    }

    pub fn boolean(self) -> Result<bool> {
        (self.value.get_ref().as_bool()).ok_or_else(|| self.mismatch("true or false"))
    }

    pub fn table(self, expected: &str) -> Result<Table<'a>> {
        match self.value.get_ref() {
            DeValue::Table(table) => Ok(self.document.table(table, self.place)),
            _ => Err(self.mismatch(expected)),
        }
    }

    pub fn items(self, expected: &str) -> Result<Vec<Self>> {
        let item = |value: &'a Spanned<DeValue<'a>>| Self {
            place: self.document.place(value.span().start),
            value,
            ..self
        };
        match self.value.get_ref() {
            DeValue::Array(items) => Ok(items.iter().map(item).collect()),
            _ => Err(self.mismatch(expected)),
        }
    }
}
