//! Sums, worked out the slow and plain way.

use fixedbitset::FixedBitSet;
use itertools::{Itertools, iproduct};
use nonet_layout::{Cell, DigitSet, Equation, Layout};

use crate::geometry::*;
use crate::{Derivation, Position};

/// Adds up what the derivation lists. None if the layout lacks some of it.
pub fn derived<G: Geometry>(layout: &Layout, derivation: &Derivation<G>) -> Option<Equation> {
    let units = derivation.units.iter().map(|&(unit, times)| {
        Some((Equation::of_house(layout.houses().nth(unit.index())?), times))
    });
    let sums = derivation.sums.iter().map(|&(index, times)| {
        Some((layout.clues().get(index.clue)?.sums(layout).into_iter().nth(index.sum)?, times))
    });
    let (mut terms, mut total) = (Vec::new(), 0);
    for known in units.chain(sums) {
        let (sum, times) = known?;
        terms.extend(sum.terms.iter().map(|&(cell, weight)| (cell, weight * times)));
        total += sum.total * times;
    }
    Some(Equation::new(terms, total))
}

/// What the terms can add up to, in order. Digits differ within each of some groups of peers, but
/// not between groups, so there may be a few sums too many.
pub fn reachable<G: Geometry>(
    position: &Position<G>,
    terms: &[(Cell, i32)],
    options: impl Fn(G::Cell) -> G::Digits,
) -> Vec<i32> {
    let mut sums = vec![0];
    for weight in terms.iter().map(|&(_, weight)| weight).sorted().dedup() {
        let alike = terms.iter().filter(|term| term.1 == weight);
        let mut left: G::Cells = alike.map(|term| term.0.cast::<G::Cell>()).collect();
        while !left.is_empty() {
            let group = group_of_peers(position, left);
            left -= group;
            let own =
                combinations::<G>(group, &options).into_iter().map(total::<G>).sorted().dedup();
            sums = iproduct!(own, &sums).map(|(a, b)| a * weight + b).sorted().dedup().collect();
        }
    }
    sums
}

/// The sets of digits that these cells can have, if they all differ.
pub fn combinations<G: Geometry>(
    cells: G::Cells,
    options: impl Fn(G::Cell) -> G::Digits,
) -> Vec<G::Digits> {
    let mut seen = FixedBitSet::new();
    let mut is_new = |set: &G::Digits| {
        let number = usize::from(Set::cast::<_, DigitSet>(*set).bits());
        seen.grow(number + 1);
        !seen.put(number)
    };
    cells.iter().fold(vec![G::Digits::EMPTY], |sets, cell| {
        let own = options(cell);
        let grown = sets.into_iter().flat_map(|set| (own - set).iter().map(move |d| set.with(d)));
        grown.filter(&mut is_new).collect()
    })
}

pub fn total<G: Geometry>(digits: G::Digits) -> i32 {
    digits.iter().map(|digit| digit.index() as i32 + 1).sum()
}

/// A large group of these cells that all see one another.
fn group_of_peers<G: Geometry>(position: &Position<G>, mut open: G::Cells) -> G::Cells {
    let mut group = G::Cells::EMPTY;
    while let Some(cell) = open.iter().max_by_key(|&cell| (position.peers(cell) & open).len()) {
        group.insert(cell);
        open = open & position.peers(cell);
    }
    group
}
