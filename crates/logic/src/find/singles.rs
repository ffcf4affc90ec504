use nonet_grid::{Candidate, UnitKind};

use super::with_digits;
use crate::geometry::*;
use crate::{Pattern, Position, Step, Technique};

/// Boxes first: that is where people spot singles most easily.
const EASIEST_FIRST: [UnitKind; 3] = [UnitKind::Box, UnitKind::Row, UnitKind::Column];

/// A unit with one empty cell.
pub fn full_houses<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    EASIEST_FIRST.into_iter().flat_map(|kind| position.units_of(kind)).filter_map(|unit| {
        let cell = (position.cells_in(unit) & position.empty_cells()).single()?;
        let only = Candidate { cell, digit: position.candidates(cell).single()? };
        Some(Step::placing(Technique::FullHouse, Pattern::OnlyPlace { unit, only }, only))
    })
}

/// A digit with one place in a unit.
pub fn hidden<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    let pairs =
        EASIEST_FIRST.into_iter().flat_map(|kind| with_digits(position, position.units_of(kind)));
    pairs.filter_map(|(unit, digit)| {
        let only = Candidate { cell: position.places_in(unit, digit).single()?, digit };
        Some(Step::placing(Technique::HiddenSingle, Pattern::OnlyPlace { unit, only }, only))
    })
}

/// A cell with one candidate.
pub fn naked<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Step<G>> + '_ {
    position.empty_cells().iter().filter_map(|cell| {
        let only = Candidate { cell, digit: position.candidates(cell).single()? };
        Some(Step::placing(Technique::NakedSingle, Pattern::OnlyDigit(only), only))
    })
}

impl<G: Geometry> Position<G> {
    /// Places singles until none is left, without building steps: grading spends its time here.
    pub fn place_singles(&mut self) {
        let mut before = G::Cells::EMPTY;
        while self.empty_cells() != before {
            before = self.empty_cells();
            for cell in before {
                if let Some(digit) = self.candidates(cell).single() {
                    self.place(Candidate { cell, digit });
                }
            }
            if self.empty_cells() == before {
                self.digits().iter().for_each(|digit| place_hidden(self, digit));
            }
        }
    }
}

fn place_hidden<G: Geometry>(position: &mut Position<G>, digit: G::Digit) {
    for unit in position.units().iter() {
        if let Some(cell) = position.places_in(unit, digit).single() {
            position.place(Candidate { cell, digit });
        }
    }
}
