//! Where a typed point lies, for a front end that edits a board by pointing at it.

use super::question::Query;
use super::rule::{point, point_at};

impl Query<'_> {
    /// The point that `text` names on the query's first board, in the user's own coordinates. It is
    /// `None` for a rectangle, and for text that has a fault.
    pub fn locate(&self, text: &str) -> Option<(i64, i64)> {
        let [n, _] = self.sizes().ok()?.ends();
        let place = point(text, 0).ok()?;
        Some(<[i64; 2]>::try_from(point_at(&place, n)).ok()?.into())
    }
}
