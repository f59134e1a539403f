//! The key `answer`: a `count` command, which each question of an input turns into a query.
//!
//! It is split into flags and their words before any value is filled in, so no value can be a flag.

use std::io::Cursor;
use std::sync::Arc;

use latpath::Family;
use latpath_text::input::Source;
use latpath_text::number::Quantity;
use latpath_text::query::{List, Query};
use latpath_text::wording::quoted;
use latpath_text::{Result, Setting};

use super::layout::{BlockId, Layout, NameId, TOP};
use super::location::{Location, Text};
use super::word::Word;
use crate::case::Case;

pub enum Modulus {
    None,
    /// All cases share its tables.
    Fixed(Arc<latpath::Modulus>),
    FromInput(Word),
}

struct Flag {
    setting: Setting,
    words: Vec<Word>,
    /// The list for each line of which it is repeated.
    list: Option<BlockId>,
}

pub struct Template {
    /// The sides, or a family's name and its n, or nothing.
    size: Vec<Word>,
    flags: Vec<Flag>,
    pub modulus: Modulus,
    pub place: Location,
}

/// The records that one answer is about. They are the same one if the input has no queries.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub top: &'a Case,
    pub own: &'a Case,
}

impl<'a> Question<'a> {
    fn record(self, block: BlockId) -> &'a Case {
        if block == TOP { self.top } else { self.own }
    }

    fn rows(self, list: BlockId, layout: &Layout) -> &'a [Case] {
        let parent = layout.blocks[list].parent.unwrap_or(TOP);
        let mut lists = layout.blocks[parent]
            .lists
            .iter()
            .zip(&self.record(parent).lists);
        lists
            .find(|&(&block, _)| block == list)
            .map_or(&[], |(_, rows)| rows)
    }

    pub fn values(self, layout: &Layout) -> Vec<i64> {
        let mut values = layout.no_values();
        layout.enter(TOP, self.top, &mut values);
        layout.enter(layout.question, self.own, &mut values);
        values
    }
}

impl Template {
    pub fn parse(text: Text, layout: &Layout) -> Result<Self> {
        let place = text.place;
        // A command that was copied from a page may have no-break spaces.
        let mut words = (shlex::split(&text.value.replace(['\u{a0}', '\u{3000}'], " ")))
            .ok_or_else(|| place.fault("answer has a quote that is never closed"))?
            .into_iter();
        let command = words.next().unwrap_or_default();
        if command != "count" && command != "chance" {
            return Err(place.fault(format!(
                "answer must begin with count or chance, as in \"count {{n}} {{m}}\", but begins with {}",
                quoted(&command)
            )));
        }
        let mut template = Self {
            size: Vec::new(),
            flags: Vec::new(),
            modulus: Modulus::None,
            place,
        };
        while let Some(word) = words.next() {
            let is_flag = word.strip_prefix('-').is_some_and(|rest| {
                rest.starts_with(|next: char| next == '-' || next.is_alphabetic())
            });
            match word.split_once('=') {
                _ if !is_flag => template.size.push(Word::parse(&word, layout, place)?),
                Some((flag, first)) => template.add_flag(flag, Some(first), &mut words, layout)?,
                None => template.add_flag(&word, None, &mut words, layout)?,
            }
        }
        match (command == "chance", template.has(Setting::Odds)) {
            (true, false) => {
                template.add_flag(Setting::Odds.flag(), Some(""), &mut words, layout)?
            }
            (false, true) => {
                return Err(place.fault("--odds is for a random walk; begin answer with chance"));
            }
            _ => {}
        }
        template.check_board(layout)?;
        Ok(template)
    }

    /// `first` is a word that was joined to the flag by `=`.
    fn add_flag(
        &mut self,
        flag: &str,
        first: Option<&str>,
        rest: &mut impl Iterator<Item = String>,
        layout: &Layout,
    ) -> Result {
        let place = self.place;
        let Some(&setting) = Setting::ALL.iter().find(|setting| setting.flag() == flag) else {
            return Err(place.fault(format!("answer takes no flag {}", quoted(flag))));
        };
        let fault = |what: &str| place.fault(format!("{flag} {what}"));
        match setting {
            Setting::Modulus | Setting::Grid => {}
            Setting::Walls => {
                return Err(fault(
                    "has no place in answer; a grid's characters go under [limits]",
                ));
            }
            _ if setting.takes_file() => {
                return Err(fault("names a file, which answer cannot read"));
            }
            _ if setting.spec().group.is_none() => {
                return Err(fault("is no rule, so it has no place in answer"));
            }
            _ => {}
        }
        let (count, may_repeat) = (setting.spec().words.len(), setting.spec().repeats);
        let mut texts = Vec::from_iter(first.map(str::to_owned));
        texts.extend(rest.take(count - texts.len().min(count)));
        if texts.len() != count || texts.iter().any(|text| text.starts_with("--")) {
            return Err(fault(
                ["takes no value", "needs a value", "needs two values"][count],
            ));
        }
        if !may_repeat && self.has(setting) {
            return Err(fault("can be given only once"));
        }
        if setting == Setting::Grid {
            let name = texts[0]
                .strip_prefix('{')
                .and_then(|text| text.strip_suffix('}'));
            if !name.is_some_and(|name| layout.is_grid(name)) {
                return Err(fault(
                    "takes a grid of the input, as {maze} for the line maze[n][m]; answer cannot read a file",
                ));
            }
            texts.clear();
        }
        let words = texts.iter().map(|text| Word::parse(text, layout, place));
        let words = words.collect::<Result<Vec<_>>>()?;
        let names = Vec::from_iter(words.iter().flat_map(Word::names));
        let list = self.list_of(&names, flag, may_repeat, layout)?;
        if setting == Setting::Modulus {
            self.modulus = match names[..] {
                [] => {
                    let value = modulus(&words[0], &[]).map_err(|error| place.blame(error))?;
                    Modulus::Fixed(Arc::new(latpath::Modulus::new(value)?))
                }
                _ => Modulus::FromInput(Word::parse(&texts[0], layout, place)?),
            };
        }
        self.flags.push(Flag {
            setting,
            words,
            list,
        });
        Ok(())
    }

    /// The list whose values are among the names that `user` has, if there is one.
    fn list_of(
        &self,
        names: &[NameId],
        user: &str,
        may_repeat: bool,
        layout: &Layout,
    ) -> Result<Option<BlockId>> {
        let is_listed = |&name: &NameId| ![TOP, layout.question].contains(&layout.block_of(name));
        let listed = Vec::from_iter(names.iter().copied().filter(is_listed));
        let Some(&name) = listed.first() else {
            return Ok(None);
        };
        let list = layout.block_of(name);
        if !may_repeat {
            return Err(self.place.fault(format!(
                "{user} cannot be repeated for each {}; to ask a question for each, break line {} after its colon and indent the rest",
                layout.names[name], layout.blocks[list].place.line
            )));
        }
        layout.check_in_sight(&listed, list, self.place)?;
        Ok(Some(list))
    }

    fn check_board(&self, layout: &Layout) -> Result {
        let is_range = |size: &Word| size.written.contains("..");
        let has_n = self.has(Setting::For) || self.size.iter().any(is_range);
        let is_fixed =
            |word: &&Word| word.names().is_empty() && !layout.names.contains(&&*word.written);
        let family =
            (self.size.first().filter(is_fixed)).filter(|word| Query::names_family(&word.written));
        if let Some(Err(error)) = family.map(|word| word.written.parse::<Family>()) {
            return Err(self.place.blame(error.into()));
        }
        let is_family = family.is_some();
        let has_grid = self.has(Setting::Grid);
        let bare = (self.size.iter()).find(|word| !has_n && layout.names.contains(&&*word.written));
        let fault = match (&self.size[..], bare) {
            ([only], _) if !is_family && !self.has(Setting::Steps) => {
                format!("expected the sizes N M, found {}", quoted(&only.written))
            }
            (_, Some(Word { written, .. })) => {
                format!("write {{{written}}} for the value of {written}")
            }
            ([], _)
                if ![Setting::Grid, Setting::To, Setting::Length, Setting::Stop]
                    .into_iter()
                    .any(|rule| self.has(rule)) =>
            {
                "a board needs N M, --grid or --to".to_owned()
            }
            ([_, ..], _) if has_grid => {
                "a grid has its own size, so it takes no N and M".to_owned()
            }
            _ if layout.grid.is_some() && !has_grid => {
                "the input has a grid, but answer has no --grid".to_owned()
            }
            (size, _) => {
                let names = Vec::from_iter(size.iter().flat_map(Word::names));
                return self.list_of(&names, "N M", false, layout).map(drop);
            }
        };
        Err(self.place.fault(fault))
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.flags.iter().any(|flag| flag.setting == setting)
    }

    /// The names that say how large the board is, or how far a path goes.
    pub fn sizes(&self, layout: &Layout) -> Vec<NameId> {
        let mut sizes = Vec::from_iter(self.size.iter().flat_map(Word::names));
        sizes
            .extend((layout.grid.iter().flat_map(|grid| &grid.size)).flat_map(|side| side.names()));
        let is_unbounded =
            self.size.is_empty() && layout.grid.is_none() && !self.has(Setting::Length);
        for Flag { setting, words, .. } in &self.flags {
            if matches!(setting, Setting::Length | Setting::For)
                || is_unbounded && *setting == Setting::To
            {
                sizes.extend(words.iter().flat_map(Word::names));
            }
        }
        sizes
    }

    pub fn query(&self, question: Question, layout: &Layout) -> Result<Query<'static>> {
        let mut values = question.values(layout);
        let size = self.size.iter().map(|word| word.fill(&values));
        let mut query = Query::new(size.collect::<Result<Vec<_>>>()?);
        if let Some(grid) = &layout.grid {
            let picture = picture(grid.name, &question.record(grid.block).walls);
            query.add_file(Setting::Grid, List::Text(picture));
        }
        for flag in &self.flags {
            let Some(list) = flag.list else {
                flag.fill(&mut query, &values)?;
                continue;
            };
            for row in question.rows(list, layout) {
                layout.enter(list, row, &mut values);
                flag.fill(&mut query, &values)?;
            }
        }
        Ok(query)
    }
}

impl Flag {
    fn fill(&self, query: &mut Query, values: &[i64]) -> Result {
        // The grid and the modulus have their own routes.
        if !matches!(self.setting, Setting::Grid | Setting::Modulus) {
            let words = self.words.iter().map(|word| word.fill(values));
            query.add(self.setting, words.collect::<Result<Vec<_>>>()?);
        }
        Ok(())
    }
}

pub fn modulus(word: &Word, values: &[i64]) -> Result<u64> {
    let modulus = Quantity::MODULUS.parse_unsigned(&word.fill(values)?);
    modulus.map_err(|error| error.in_value_of(Setting::Modulus))
}

/// A grid in the usual marks, whatever the problem's own are.
fn picture(name: &str, walls: &[Vec<bool>]) -> Source<'static> {
    let mut text = Vec::new();
    for row in walls {
        text.extend(row.iter().map(|&is_wall| if is_wall { b'*' } else { b'.' }));
        text.push(b'\n');
    }
    Source::new(name, Cursor::new(text))
}
