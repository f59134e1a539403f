//! The key `input`: which values an input has, and on which lines.

use std::iter::successors;

use latpath::expr::{Expr, FUNCTIONS, is_name};
use latpath_text::Result;
use latpath_text::wording::quoted;

use super::location::{Location, Text};
use crate::case::Case;

const MOST_NAMES: usize = 100;

pub type BlockId = usize;

/// The position of a name among all of an input's, and of its value among the values.
pub type NameId = usize;

/// The block of the whole input.
pub const TOP: BlockId = 0;

/// Lines whose values make one [`Case`]: the whole input, a query, or one line of a list.
pub struct Block {
    pub lines: Vec<Line>,
    /// In the order of a record's numbers.
    pub numbers: Vec<NameId>,
    /// In the order of a record's lists.
    pub lists: Vec<BlockId>,
    pub parent: Option<BlockId>,
    /// How many times it comes.
    pub count: Expr,
    pub place: Location,
}

pub enum Line {
    /// So many of the block's numbers.
    Numbers(usize),
    /// The block's next list.
    List,
    Grid,
}

pub struct Grid {
    pub name: &'static str,
    pub block: BlockId,
    /// Its rows and its columns.
    pub size: [Expr; 2],
    pub place: Location,
}

pub struct Layout {
    pub names: Vec<&'static str>,
    /// Each name's block and line.
    pub homes: Vec<(BlockId, Location)>,
    pub blocks: Vec<Block>,
    pub grid: Option<Grid>,
    /// The block that gets an answer each time it comes: the queries, or else the top.
    pub question: BlockId,
}

impl Layout {
    pub fn parse(text: Text) -> Result<Self> {
        let mut layout = Self {
            names: Vec::new(),
            homes: Vec::new(),
            blocks: Vec::new(),
            grid: None,
            question: TOP,
        };
        layout.add_block(None, Expr::number(1), text.place);
        // The indents of the first line, and of the line that opens the queries.
        let (mut margin, mut opening) = (None, None);
        for (line, place) in text.lines() {
            let indent = line
                .chars()
                .take_while(|first| first.is_whitespace())
                .count();
            match (opening, indent > *margin.get_or_insert(indent)) {
                (Some(opening), _) if indent <= opening => {
                    return Err(place.fault(
                        "the queries must come last; indent this line, or move it above them",
                    ));
                }
                (None, true) => {
                    return Err(place.fault(
                        "this line is indented, but follows no line such as \"q:\" that opens queries",
                    ));
                }
                _ => layout.add_line(line.trim(), place)?,
            }
            if layout.question != TOP {
                opening.get_or_insert(indent);
            }
        }
        let Block { lines, place, .. } = &layout.blocks[layout.question];
        if lines.is_empty() {
            return Err(place.fault("expected lines of names below this one, found none"));
        }
        Ok(layout)
    }

    fn add_block(&mut self, parent: Option<BlockId>, count: Expr, place: Location) -> BlockId {
        let block = self.blocks.len();
        if let Some(parent) = parent {
            self.blocks[parent].lists.push(block);
            self.blocks[parent].lines.push(Line::List);
        }
        self.blocks.push(Block {
            lines: Vec::new(),
            numbers: Vec::new(),
            lists: Vec::new(),
            parent,
            count,
            place,
        });
        block
    }

    fn add_line(&mut self, line: &str, place: Location) -> Result {
        let block = self.question;
        let Some((count, names)) = line.split_once(':') else {
            return match line.split_once('[') {
                Some((name, size)) => self.add_grid(name.trim(), size, place),
                None => self.add_numbers(block, line, place),
            };
        };
        let count = place.formula(count, &self.names)?;
        self.check_in_sight(&count.names(), block, place)?;
        let list = self.add_block(Some(block), count, place);
        match names.trim() {
            "" if block == TOP => self.question = list,
            "" => return Err(place.fault("a query cannot hold queries of its own")),
            names => self.add_numbers(list, names, place)?,
        }
        Ok(())
    }

    fn add_numbers(&mut self, block: BlockId, line: &str, place: Location) -> Result {
        for word in line.split_whitespace() {
            let name = self.new_name(word, place)?;
            self.blocks[block].numbers.push(self.names.len());
            self.names.push(name);
            self.homes.push((block, place));
        }
        let count = line.split_whitespace().count();
        self.blocks[block].lines.push(Line::Numbers(count));
        Ok(())
    }

    /// `size` is what follows the first bracket of `maze[n][m]`.
    fn add_grid(&mut self, name: &str, size: &str, place: Location) -> Result {
        let block = self.question;
        let sides = size
            .strip_suffix(']')
            .and_then(|size| size.split_once("]["));
        let Some((rows, columns)) = sides.filter(|_| !name.contains(' ')) else {
            return Err(place.fault("expected a grid such as maze[n][m], on a line of its own"));
        };
        if self.grid.is_some() {
            return Err(place.fault("an input can have only one grid"));
        }
        let side = |text| -> Result<Expr> {
            let side = place.formula(text, &self.names)?;
            self.check_in_sight(&side.names(), block, place)?;
            Ok(side)
        };
        self.grid = Some(Grid {
            size: [side(rows)?, side(columns)?],
            name: self.new_name(name, place)?,
            block,
            place,
        });
        self.blocks[block].lines.push(Line::Grid);
        Ok(())
    }

    fn new_name(&self, word: &str, place: Location) -> Result<&'static str> {
        let fault = if !is_name(word) {
            format!("expected a name such as n or x1, found {}", quoted(word))
        } else if FUNCTIONS.contains(&word) || ["distinct", "sum"].contains(&word) {
            format!("{word} is a function, so it cannot be a name")
        } else if self.names.contains(&word) || self.is_grid(word) {
            format!("the name {word} is already taken")
        } else if self.names.len() == MOST_NAMES {
            format!("an input can have {MOST_NAMES} names at most")
        } else {
            return Ok(word.to_owned().leak());
        };
        Err(place.fault(fault))
    }

    pub fn is_grid(&self, name: &str) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.name == name)
    }

    pub fn grid_in(&self, block: BlockId) -> Option<&Grid> {
        self.grid.as_ref().filter(|grid| grid.block == block)
    }

    pub fn block_of(&self, name: NameId) -> BlockId {
        self.homes[name].0
    }

    /// The innermost block that has one of the names, or else `outermost`.
    pub fn innermost(&self, names: &[NameId], outermost: BlockId) -> BlockId {
        let blocks = names.iter().map(|&name| self.block_of(name));
        blocks.fold(outermost, |inner, block| match self.sees(inner, block) {
            true => inner,
            false => block,
        })
    }

    fn sees(&self, block: BlockId, other: BlockId) -> bool {
        successors(Some(block), |&block| self.blocks[block].parent).any(|seen| seen == other)
    }

    /// Checks that each name has one value for each record of the block.
    pub fn check_in_sight(&self, names: &[NameId], block: BlockId, place: Location) -> Result {
        match names
            .iter()
            .find(|&&name| !self.sees(block, self.block_of(name)))
        {
            Some(&name) => Err(place.fault(format!(
                "{} has no single value here, since line {} repeats it",
                self.names[name],
                self.blocks[self.block_of(name)].place.line
            ))),
            None => Ok(()),
        }
    }

    /// Room for the value of each name.
    pub fn no_values(&self) -> Vec<i64> {
        vec![0; self.names.len()]
    }

    /// Gives a block's names the values in one of its records.
    pub fn enter(&self, block: BlockId, record: &Case, values: &mut [i64]) {
        for (&name, &number) in self.blocks[block].numbers.iter().zip(&record.numbers) {
            values[name] = number;
        }
    }
}
