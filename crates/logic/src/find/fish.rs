use itertools::{Itertools, iproduct};
use nonet_grid::{Candidate, Digit, UnitKind, UnitSet};

use crate::{Pattern, Position, Step, Technique};

/// Rows as the base and columns across them, then the other way round.
pub const ORIENTATIONS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

/// N parallel lines that confine a digit to N crossing lines take all of it from those.
pub fn basic(
    position: &Position,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Step> + '_ {
    iproduct!(Digit::all(), ORIENTATIONS).flat_map(move |(digit, (along, across))| {
        let fits = |line| (2..=size).contains(&position.places_in(line, digit).len());
        along.units().filter(fits).iter().combinations(size).filter_map(move |lines| {
            let base = UnitSet::from_iter(lines);
            let cover = (position.places(digit) & base.cells()).units(across);
            (cover.len() == size).then(|| step(position, technique, digit, base, cover))?
        })
    })
}

/// The step for a fish, if it removes anything.
pub fn step(
    position: &Position,
    technique: Technique,
    digit: Digit,
    base: UnitSet,
    cover: UnitSet,
) -> Option<Step> {
    let victims = position.places(digit) & (cover.cells() - base.cells());
    let remove = Candidate::across(victims, digit).collect();
    Step::removing(technique, Pattern::Fish { digit, base, cover }, remove)
}
