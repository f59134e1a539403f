//! The union of cuboids as disjoint ones, by a sweep along each axis in turn.

use std::cmp::{Ordering, Reverse};

use super::{Cuboid, Span};

/// The points of all the cuboids, as at most `most` cuboids that share none.
pub fn union(mut cuboids: Vec<Cuboid>, most: usize) -> Option<Vec<Cuboid>> {
    cuboids.retain(|cuboid| !cuboid.is_empty());
    match cuboids.len() {
        0 | 1 => Some(cuboids),
        _ => cross_section(&mut Vec::from_iter(&cuboids), 0, most),
    }
}

/// The union of some cuboids' spans from `axis` on, in the order of their corners.
fn cross_section(cuboids: &mut [&Cuboid], axis: usize, most: usize) -> Option<Vec<Cuboid>> {
    if cuboids.first().is_none_or(|first| axis + 1 == first.len()) {
        // They mostly come sorted from the slab before, which a stable sort is quick on.
        cuboids.sort_by_key(|cuboid| cuboid[axis].low);
        return Some(merged(cuboids.iter().map(|cuboid| cuboid[axis])));
    }
    let mut coming = cuboids.to_vec();
    coming.sort_unstable_by_key(|cuboid| Reverse(cuboid[axis].low));
    let (mut pieces, mut active) = (Vec::<Cuboid>::new(), Vec::new());
    // The pieces of the slab before. One grows for as long as the slabs have its cross-section.
    let (mut growing, mut top) = (Vec::<usize>::new(), i64::MIN);
    while !active.is_empty() || !coming.is_empty() {
        while let Some(cuboid) = coming.pop_if(|cuboid| cuboid[axis].low == top) {
            active.push(cuboid);
        }
        let ends = active.iter().map(|cuboid| cuboid[axis].high);
        let bottom = ends
            .chain(coming.last().map(|next| next[axis].low - 1))
            .min()?;
        let mut before = std::mem::take(&mut growing).into_iter().peekable();
        for section in cross_section(&mut active, axis + 1, most)? {
            let order = |index: &usize| compare(&pieces[*index][1..], &section);
            while before.next_if(|index| order(index).is_lt()).is_some() {}
            let index = before
                .next_if(|index| order(index).is_eq())
                .unwrap_or_else(|| {
                    pieces.push(
                        [top.into()]
                            .into_iter()
                            .chain(section.iter().copied())
                            .collect(),
                    );
                    pieces.len() - 1
                });
            let grown = Span::new(pieces[index][0].low, bottom);
            pieces[index].set(0, grown);
            growing.push(index);
        }
        if pieces.len() > most {
            return None;
        }
        active.retain(|cuboid| cuboid[axis].high > bottom);
        top = bottom.saturating_add(1);
    }
    pieces.sort_by(|a, b| compare(a, b));
    Some(pieces)
}

fn compare(first: &[Span], second: &[Span]) -> Ordering {
    let ends = |span: &Span| (span.low, span.high);
    first.iter().map(ends).cmp(second.iter().map(ends))
}

/// Joins those that overlap or touch, among spans in the order of their low ends.
fn merged(spans: impl Iterator<Item = Span>) -> Vec<Cuboid> {
    let (mut spans, mut joined) = (spans.peekable(), Vec::new());
    while let Some(mut whole) = spans.next() {
        while let Some(next) = spans.next_if(|next| next.low <= whole.high.saturating_add(1)) {
            whole = whole.hull(next);
        }
        joined.push(Cuboid::from_iter([whole]));
    }
    joined
}
