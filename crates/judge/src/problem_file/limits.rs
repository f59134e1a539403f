//! The table `[limits]`: the range of each number, and the characters of the grid.

use latpath::expr::{Expr, Names};
use latpath_text::Result;
use latpath_text::wording::{printable, quoted};

use super::document::{Entry, Table};
use super::layout::{BlockId, Layout, NameId};
use super::location::Location;

const GRID_EXAMPLE: &str = "{ free = \".\", wall = \"#\" }";

pub struct Limit {
    pub low: Expr,
    pub high: Expr,
    pub place: Location,
}

/// How a grid is drawn. The default is for an input that has none.
#[derive(Default)]
pub struct Cells {
    pub free: char,
    pub wall: char,
    pub are_spaced: bool,
    pub has_free_corners: bool,
}

pub struct Limits {
    /// One for each name.
    pub ranges: Vec<Limit>,
    pub cells: Cells,
    /// Each block's names, so that a limit depends only on those before it.
    pub orders: Vec<Vec<NameId>>,
}

impl Limits {
    pub fn parse(table: &Table, layout: &Layout) -> Result<Self> {
        let is_known = |key| layout.names.contains(&key) || layout.is_grid(key);
        if let Some(Entry { key, place, .. }) =
            table.entries.iter().find(|entry| !is_known(entry.key))
        {
            return Err(place.fault(format!("the input has no name {}", quoted(key))));
        }
        let entry = |name: &str, place: Location, example: &str| {
            let message = format!("{name} has no limits; add {name} = {example} under [limits]");
            table.get(name).ok_or_else(|| place.fault(message))
        };
        let mut ranges = Vec::new();
        for (name, &(block, place)) in layout.names.iter().zip(&layout.homes) {
            ranges.push(Limit::parse(
                entry(name, place, "\"1..100\"")?,
                block,
                layout,
            )?);
        }
        let cells = match &layout.grid {
            Some(grid) => Cells::parse(entry(grid.name, grid.place, GRID_EXAMPLE)?)?,
            None => Cells::default(),
        };
        let mut order = Vec::new();
        for name in 0..ranges.len() {
            add_in_order(name, &mut Vec::new(), &mut order, &ranges, layout)?;
        }
        let order_of = |block| {
            let names = order.iter().copied();
            names
                .filter(|&name| layout.block_of(name) == block)
                .collect()
        };
        Ok(Self {
            ranges,
            cells,
            orders: (0..layout.blocks.len()).map(order_of).collect(),
        })
    }
}

/// Adds a name after those that its limits depend on. `waiting` are those that depend on it.
fn add_in_order(
    name: NameId,
    waiting: &mut Vec<NameId>,
    order: &mut Vec<NameId>,
    ranges: &[Limit],
    layout: &Layout,
) -> Result {
    if let Some(start) = waiting.iter().position(|&other| other == name) {
        let circle = waiting[start..].iter().chain([&name]);
        let circle = Vec::from_iter(circle.map(|&name| layout.names[name]));
        return Err(ranges[name].place.fault(format!(
            "the limits go in a circle: {}; keep one of the ties, or move it to require",
            circle.join(" needs ")
        )));
    }
    if !order.contains(&name) {
        waiting.push(name);
        for needed in ranges[name].names() {
            add_in_order(needed, waiting, order, ranges, layout)?;
        }
        order.extend(waiting.pop());
    }
    Ok(())
}

impl Limit {
    fn parse(entry: Entry, block: BlockId, layout: &Layout) -> Result<Self> {
        let (text, place) = (entry.text("a range such as \"1..100\"")?, entry.place);
        let names = Names::Words(&layout.names);
        let limit = place.read(text.value, |scanner| {
            let low = scanner.expression(names)?;
            let high = match scanner.take("..") {
                true => scanner.expression(names)?,
                // Or "1-100" would be the one value −99.
                false
                    if low.names().is_empty()
                        && text.value.trim_start_matches('-').contains('-') =>
                {
                    return Err(scanner.fault("write a range with two dots, as in 1..100"));
                }
                false => low.clone(),
            };
            Ok(Self { low, high, place })
        })?;
        layout.check_in_sight(&limit.names(), block, place)?;
        let ends = [limit.low.constant(), limit.high.constant()];
        let fault = match ends {
            [Some(low), Some(high)] if low > high => "is empty: its start is above its end",
            _ if ends
                .iter()
                .flatten()
                .any(|&end| i64::try_from(end).is_err()) =>
            {
                "has an end that does not fit in 64 bits with a sign"
            }
            _ => return Ok(limit),
        };
        Err(place.fault(format!("the range {} {fault}", quoted(text.value))))
    }

    fn names(&self) -> Vec<NameId> {
        [self.low.names(), self.high.names()].concat()
    }
}

impl Cells {
    fn parse(entry: Entry) -> Result<Self> {
        let table = entry.table(&format!("a grid's characters, as in {GRID_EXAMPLE}"))?;
        table.allow_only(&["free", "wall", "spaced", "free-corners"])?;
        let character = |key, example| {
            let (entry, expected) = (table.require(key, example)?, "one visible character");
            let text = entry.text(expected)?.value;
            let is_visible = |mark: &char| !mark.is_whitespace() && printable(text) == text;
            (text.parse().ok().filter(is_visible)).ok_or_else(|| entry.mismatch(expected))
        };
        let switch = |key| table.get(key).map_or(Ok(false), Entry::boolean);
        let cells = Self {
            free: character("free", "\".\"")?,
            wall: character("wall", "\"#\"")?,
            are_spaced: switch("spaced")?,
            has_free_corners: switch("free-corners")?,
        };
        if cells.free == cells.wall {
            return Err(table
                .place
                .fault("free and wall must be different characters"));
        }
        Ok(cells)
    }
}
