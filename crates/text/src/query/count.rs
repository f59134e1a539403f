//! Answers a query: one count, a sequence, a table, or a count for each size in a stream.

use latpath::Board;

use super::question::Query;
use super::rules::Rules;
use super::sizes::Sizes;
use crate::counter::Counter;
use crate::error::Result;
use crate::export::{Export, Exporter, Layout, Subject};
use crate::input::{Lines, Records, Source};
use crate::number::Quantity;
use crate::output::Output;

impl Query<'_> {
    /// Whether it has neither a size nor a grid, and so needs a stream of sizes.
    pub fn lacks_size(&self) -> bool {
        self.size.is_none() && self.grid.is_none()
    }

    /// Writes the counts. If the query lacks a size, each line `N M` of `stream` gives one.
    pub fn count(
        self,
        stream: Option<Source>,
        export: &Export,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let origin = self.origin();
        let stream = stream.filter(|_| self.lacks_size());
        let sizes = match &self.size {
            Some((n, m)) => Some(Sizes::parse(n, m, origin)?),
            None => None,
        };
        let layout = match (&sizes, &stream) {
            (Some(sizes), _) => sizes.layout,
            (None, Some(_)) => Layout::ByN,
            (None, None) => Layout::Single,
        };
        let mut exporter =
            Exporter::new(export, Subject::Boards, layout, counter.listener(), output)?;
        let mut rules = Rules::read(self, counter)?;

        let mut write = |x, y, count: &str| exporter.write(x + origin, y + origin, count);
        let mut answer = |board: Board| {
            let (n, m) = board.size();
            write(n, m, &counter.count(&board)?)
        };
        if let Some(stream) = stream {
            let columns = ["n", "m"].map(|name| (Quantity::size(name, origin), &[][..]));
            let mut records = Records::new(Lines::new(stream).flushing(output), columns);
            while let Some([n, m]) = records.next()? {
                let board = rules.board((n as u64 - origin, m as u64 - origin));
                board
                    .and_then(&mut answer)
                    .map_err(|error| records.blame(error))?;
            }
        } else {
            let board = rules.into_board(sizes.as_ref().map(|sizes| sizes.targets.last()))?;
            match sizes.filter(|_| layout != Layout::Single) {
                Some(sizes) => counter.series(&board, &sizes.targets, output, write)?,
                None => answer(board)?,
            }
        }
        exporter.finish()
    }
}
