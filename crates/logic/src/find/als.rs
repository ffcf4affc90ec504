//! Almost locked sets: N cells of a unit with N + 1 candidates. Take one digit from such a set,
//! and it needs all the others.

use std::ops::RangeInclusive;

use nonet_grid::{CellSet, Digit, DigitSet, Unit, UnitKind};

use super::{Flow, Found, SearchContext, chain, offer};
use crate::{Node, Position, Scope, StrongLink, Technique};

pub struct Als {
    pub cells: CellSet,
    pub size: usize,
    pub digits: DigitSet,
    /// By digit: its places in the set, and its other places that see all of those.
    places: [CellSet; 9],
    seen: [CellSet; 9],
}

impl Als {
    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let (mut places, mut seen) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for digit in digits {
            places[digit.index()] = cells & position.places(digit);
            seen[digit.index()] = places[digit.index()].common_peers() & position.places(digit);
        }
        Self { cells, size: cells.len(), digits, places, seen }
    }

    pub fn node(&self, digit: Digit) -> Node {
        Node { cells: self.places[digit.index()], digit }
    }

    fn link(&self, from: Digit, to: Digit) -> StrongLink {
        StrongLink { from: self.node(from), to: self.node(to), within: Scope::Set(self.cells) }
    }
}

/// Every set but those with a locked set inside, which add nothing; smallest first.
pub fn all(position: &Position) -> Vec<Als> {
    let mut sets = Vec::new();
    for unit in Unit::all() {
        let cells = unit.cells() & position.empty_cells();
        // Subsets of the unit's empty cells, each built from a smaller one.
        let mut subsets = vec![(CellSet::EMPTY, DigitSet::EMPTY, 0)];
        for cell in cells {
            for index in 0..subsets.len() {
                let (cells, digits, size) = subsets[index];
                subsets.push((cells.with(cell), digits | position.candidates(cell), size + 1));
            }
        }
        let locked: Vec<_> =
            subsets[1..].iter().filter(|(_, digits, size)| digits.len() <= *size).collect();
        for &(cells, digits, size) in &subsets {
            // A set in two units is taken from the first.
            let is_new = || match unit.kind() {
                UnitKind::Row => true,
                _ => cells.common_units().first() == Some(unit),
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
pub fn pairs(
    context: &SearchContext,
    technique: Technique,
    smaller: RangeInclusive<usize>,
    larger: RangeInclusive<usize>,
    found: Found,
) -> Flow {
    let (position, sets) = (context.position, context.sets());
    let mut steps = Vec::new();
    for (index, a) in sets.iter().enumerate().filter(|(_, a)| smaller.contains(&a.size)) {
        for b in sets[index + 1..].iter().filter(|b| larger.contains(&b.size)) {
            let common = a.digits & b.digits;
            let restricted = common.filter(|x| b.places[x.index()].is_subset(a.seen[x.index()]));
            let Some(x) = restricted.first() else { continue };
            let links = |z| vec![a.link(z, x), b.link(x, z)];
            let size = a.size + b.size;
            if let Some(y) = restricted.without(x).first() {
                steps.extend(
                    chain::loop_step(position, technique, links(y)).map(|step| (size, step)),
                );
                continue;
            }
            for z in common.without(x).filter(|z| a.seen[z.index()].intersects(b.seen[z.index()])) {
                steps.extend(
                    chain::open_step(position, technique, links(z)).map(|step| (size, step)),
                );
            }
        }
    }
    steps.sort_by_key(|&(size, _)| size);
    steps.into_iter().try_for_each(|(_, step)| offer(Some(step), found))
}
