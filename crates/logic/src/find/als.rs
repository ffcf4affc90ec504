//! Almost locked sets: N cells of a unit with N + 1 candidates. Take one digit from such a set,
//! and it needs all the others.

use std::ops::RangeInclusive;

use nonet_grid::UnitKind;

use super::{Flow, Found, SearchContext, chain, offer};
use crate::geometry::*;
use crate::{Node, Position, Scope, StrongLink, Technique};

/// The most digits that a set may have in a grid above 9 × 9, whose units have too many subsets to try.
const MOST_IN_LARGE_GRID: usize = 6;

pub struct Als<G: Geometry> {
    pub cells: G::Cells,
    pub size: usize,
    pub digits: G::Digits,
    /// By digit: its places in the set, and its other places that see all of those.
    places: G::ByDigit,
    seen: G::ByDigit,
}

impl<G: Geometry> Als<G> {
    fn new(position: &Position<G>, cells: G::Cells, digits: G::Digits) -> Self {
        let (mut places, mut seen) = (G::NO_CELLS, G::NO_CELLS);
        for digit in digits {
            let own = cells & position.places(digit);
            places.as_mut()[digit.index()] = own;
            seen.as_mut()[digit.index()] = position.common_peers(own) & position.places(digit);
        }
        Self { cells, size: cells.len(), digits, places, seen }
    }

    pub fn node(&self, digit: G::Digit) -> Node<G> {
        Node { cells: self.places.as_ref()[digit.index()], digit }
    }

    fn seen(&self, digit: G::Digit) -> G::Cells {
        self.seen.as_ref()[digit.index()]
    }

    fn link(&self, from: G::Digit, to: G::Digit) -> StrongLink<G> {
        StrongLink { from: self.node(from), to: self.node(to), within: Scope::Set(self.cells) }
    }
}

/// Every set but those with a locked set inside, which add nothing; smallest first.
pub fn all<G: Geometry>(position: &Position<G>) -> Vec<Als<G>> {
    let mut sets = Vec::new();
    for unit in position.units().iter() {
        let cells = position.cells_in(unit) & position.empty_cells();
        // Subsets of the unit's empty cells, each built from a smaller one.
        let mut subsets = vec![(G::Cells::EMPTY, G::Digits::EMPTY, 0)];
        for cell in cells {
            for index in 0..subsets.len() {
                let (cells, digits, size) = subsets[index];
                let digits = digits | position.candidates(cell);
                if position.side() <= 9 || digits.len() <= MOST_IN_LARGE_GRID {
                    subsets.push((cells.with(cell), digits, size + 1));
                }
            }
        }
        let locked: Vec<_> =
            subsets[1..].iter().filter(|(_, digits, size)| digits.len() <= *size).collect();
        for &(cells, digits, size) in &subsets {
            // A set in two units is taken from the first.
            let is_new = || match position.kind(unit) {
                UnitKind::Row => true,
                _ => position.common_units(cells).first() == Some(unit),
            };
            if digits.len() == size + 1
                && !locked.iter().any(|(inner, ..)| inner.is_subset(cells))
                && is_new()
            {
                sets.push((size, cells, digits));
            }
        }
    }
    sets.sort_by_key(|&(size, ..)| size);
    sets.into_iter().map(|(_, cells, digits)| Als::new(position, cells, digits)).collect()
}

/// ALS-XZ: X can be in only one of two sets, so the other one holds Z. With a second such digit,
/// the two sets make a loop. The first set's size and the second's lie in the ranges.
pub fn pairs<G: Geometry>(
    context: &SearchContext<G>,
    technique: Technique,
    smaller: RangeInclusive<usize>,
    larger: RangeInclusive<usize>,
    found: Found<G>,
) -> Flow {
    let (position, sets) = (context.position, context.sets());
    let mut steps = Vec::new();
    for (index, a) in sets.iter().enumerate().filter(|(_, a)| smaller.contains(&a.size)) {
        for b in sets[index + 1..].iter().filter(|b| larger.contains(&b.size)) {
            let common = a.digits & b.digits;
            let restricted = common.filter(|x| b.node(x).cells.is_subset(a.seen(x)));
            let Some(x) = restricted.first() else { continue };
            let links = |z| vec![a.link(z, x), b.link(x, z)];
            let size = a.size + b.size;
            if let Some(y) = restricted.without(x).first() {
                steps.extend(
                    chain::loop_step(position, technique, links(y)).map(|step| (size, step)),
                );
                continue;
            }
            for z in common.without(x).filter(|z| a.seen(z).intersects(b.seen(z))) {
                steps.extend(
                    chain::open_step(position, technique, links(z)).map(|step| (size, step)),
                );
            }
        }
    }
    steps.sort_by_key(|&(size, _)| size);
    steps.into_iter().try_for_each(|(_, step)| offer(Some(step), found))
}
