use itertools::Itertools;
use nonet_grid::{CellSet, DigitSet, Unit};

use crate::{Pattern, Position, Step, Technique};

/// N cells of a unit with N candidates between them use those digits up.
pub fn naked(
    position: &Position,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Step> + '_ {
    open_units(position, size).flat_map(move |unit| {
        let small =
            unit.cells().filter(|cell| (2..=size).contains(&position.candidates(cell).len()));
        small.iter().combinations(size).filter_map(move |cells| {
            let digits: DigitSet = cells.iter().map(|&cell| position.candidates(cell)).collect();
            if digits.len() != size {
                return None;
            }
            let cells = CellSet::from_iter(cells);
            let remove = position.candidates_among(unit.cells() - cells, digits);
            Step::removing(technique, Pattern::NakedSubset { unit, cells, digits }, remove)
        })
    })
}

/// N digits with N places between them in a unit fill those cells.
pub fn hidden(
    position: &Position,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Step> + '_ {
    open_units(position, size).flat_map(move |unit| {
        let places = move |digit| position.places_in(unit, digit);
        let scarce = DigitSet::ALL.filter(|digit| (2..=size).contains(&places(digit).len()));
        scarce.iter().combinations(size).filter_map(move |digits| {
            let cells: CellSet = digits.iter().map(|&digit| places(digit)).collect();
            if cells.len() != size {
                return None;
            }
            let digits = DigitSet::from_iter(digits);
            let remove = position.candidates_among(cells, DigitSet::ALL - digits);
            Step::removing(technique, Pattern::HiddenSubset { unit, cells, digits }, remove)
        })
    })
}

/// The units with an empty cell to spare beside a subset of this size.
fn open_units(position: &Position, size: usize) -> impl Iterator<Item = Unit> + '_ {
    Unit::all().filter(move |unit| (unit.cells() & position.empty_cells()).len() > size)
}
