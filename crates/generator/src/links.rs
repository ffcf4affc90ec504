//! What all simple chains rule out, at once and with no evidence. It only guides the search for hard puzzles.

use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use nonet_logic::Position;

/// A position's strong links.
pub struct Links {
    /// The cells with two candidates.
    pairs: CellSet,
    /// By digit, its two places in each unit that has just two.
    twins: [Vec<CellSet>; 9],
    /// A link in a cell counts twice, since it leads on to another digit.
    pub count: i32,
}

impl Links {
    pub fn of(position: &Position) -> Self {
        let pairs = position.empty_cells().filter(|cell| position.candidates(cell).len() == 2);
        let mut twins: [Vec<CellSet>; 9] = Default::default();
        for digit in Digit::all() {
            let places = Unit::all().map(|unit| unit.cells() & position.places(digit));
            twins[digit.index()].extend(places.filter(|places| places.len() == 2));
        }
        let count = 2 * pairs.len() + twins.iter().map(Vec::len).sum::<usize>();
        Self { pairs, twins, count: count as i32 }
    }

    /// The candidates that would make another both true and false along these links.
    pub fn refuted(&self, position: &Position) -> Vec<Candidate> {
        let (mut harmless, mut refuted) = ([CellSet::EMPTY; 9], Vec::new());
        for digit in Digit::all() {
            for cell in position.places(digit) {
                if harmless[digit.index()].contains(cell) {
                    continue;
                }
                match self.follow(position, cell, digit) {
                    Some(forced) => {
                        harmless.iter_mut().zip(forced).for_each(|(all, own)| *all |= own)
                    }
                    None => refuted.push(Candidate::new(cell, digit)),
                }
            }
        }
        refuted
    }

    /// By digit, the cells that the candidate forces. None if two of those clash.
    fn follow(&self, position: &Position, cell: Cell, digit: Digit) -> Option<[CellSet; 9]> {
        let (mut forced, mut waiting) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        let mut filled = CellSet::EMPTY;
        waiting[digit.index()].insert(cell);
        while let Some(digit) = Digit::all().find(|digit| !waiting[digit.index()].is_empty()) {
            let (own, mut seen) = (digit.index(), CellSet::EMPTY);
            let fresh = std::mem::take(&mut waiting[own]) - forced[own];
            fresh.iter().for_each(|cell| seen |= cell.peers());
            forced[own] |= fresh;
            if fresh.intersects(filled) || seen.intersects(forced[own]) {
                return None;
            }
            filled |= fresh;
            for cell in seen & self.pairs & position.places(digit) {
                position
                    .candidates(cell)
                    .without(digit)
                    .iter()
                    .for_each(|other| waiting[other.index()].insert(cell));
            }
            for other in fresh.iter().map(|cell| position.candidates(cell)).collect::<DigitSet>() {
                let lost = if other == digit { seen } else { fresh };
                let broken =
                    self.twins[other.index()].iter().filter(|twins| twins.intersects(lost));
                for &twins in broken {
                    waiting[other.index()] |= Some(twins - lost).filter(|left| !left.is_empty())?;
                }
            }
        }
        Some(forced)
    }
}
