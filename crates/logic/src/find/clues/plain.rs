//! What one clue or sum rules out by its bounds and combinations, in its own cells or beside them.

use itertools::Itertools;
use nonet_grid::Candidate;
use nonet_layout::propagation::Scratch;

use super::{Clues, Narrower};
use crate::find::{Flow, Found, GO_ON, offer};
use crate::geometry::*;
use crate::{Cases, Part, Pattern, Position, Step, Technique as T};

/// The most empty cells that a clue may have, unless it is a sum. The checker tries them all.
pub const MOST_OPEN: usize = 9;
/// The most that innies or outies may have at their own level.
const FEW: usize = 4;

pub fn find<G: Geometry>(
    position: &Position<G>,
    clues: &Clues<G>,
    technique: T,
    found: Found<G>,
) -> Flow {
    let narrowers = match technique {
        T::Innie | T::Outie | T::Innies | T::Outies | T::CageSplit | T::InniesAndOuties => {
            clues.derived()
        }
        T::LongSum => clues.long(),
        _ => clues.stated(),
    };
    let mut scratch = Scratch::new(&clues.layout);
    for narrower in narrowers {
        let open = narrower.open(position);
        if open.is_empty() {
            continue;
        }
        if technique == T::LastCell && narrower.technique == T::SandwichSum {
            offer(last_of_filling(position, narrower, &mut scratch), found)?;
        }
        let [inside, outside] = names(narrower, open).map(|name| name == Some(technique));
        if !inside && !outside {
            continue;
        }
        let Ok(gone) = narrower.narrow(position, &mut scratch, |cell| position.possible(cell))
        else {
            continue;
        };
        let (own, others) = gone.into_iter().partition(|gone| open.contains(gone.cell));
        if inside {
            offer(step(position, technique, &narrower.part, own), found)?;
        }
        if outside {
            offer(step(position, technique, &narrower.part, others), found)?;
        }
    }
    GO_ON
}

/// A sandwich whose ends are placed, with one empty cell between them.
fn last_of_filling<G: Geometry>(
    position: &Position<G>,
    narrower: &Narrower<G>,
    scratch: &mut Scratch,
) -> Option<Step<G>> {
    let cell = (position.filling(narrower.part.cells)? & position.empty_cells()).single()?;
    let gone = narrower.narrow(position, scratch, |cell| position.possible(cell)).ok()?;
    let digit = position
        .candidates(cell)
        .filter(|digit| !gone.contains(&Candidate { cell, digit }))
        .single()?;
    let pattern = Pattern::Clue(Cases::of(narrower.part.clone()));
    Some(Step::placing(T::LastCell, pattern, Candidate { cell, digit }))
}

impl<G: Geometry> Position<G> {
    /// The cells between a line's lowest and highest digit, if both are placed.
    pub(crate) fn filling(&self, line: G::Cells) -> Option<G::Cells> {
        let is_end = |digit: G::Digit| digit.index() == 0 || digit.index() + 1 == self.side();
        let ends = line.iter().filter(|&cell| self.grid()[cell].is_some_and(is_end));
        let (first, last) = ends.collect_tuple()?;
        Some(line.filter(|cell| first < cell && cell < last))
    }
}

/// The techniques by which it narrows these empty cells of its own, and other cells.
fn names<G: Geometry>(narrower: &Narrower<G>, open: G::Cells) -> [Option<T>; 2] {
    let Some(sum) = narrower.sum.as_ref().filter(|_| narrower.technique != T::LongSum) else {
        return match (narrower.technique, open.len()) {
            (T::LongSum, _) => [Some(T::LongSum); 2],
            (T::OddEven, _) => [Some(T::OddEven), None],
            (_, 1) => [Some(T::LastCell), None],
            (T::RenbanRun, ..=MOST_OPEN) => [Some(T::RenbanRun), Some(T::RenbanDigits)],
            (own, ..=MOST_OPEN) => [Some(own), Some(T::MustHold)],
            (own, _) if narrower.is_sum => [Some(own), None],
            _ => [None; 2],
        };
    };
    let name = match (narrower.technique, open.len()) {
        (T::Innies, 1) => T::Innie,
        (T::Outies, 1) => T::Outie,
        (T::InniesAndOuties, 1) => T::Innies,
        (_, ..=FEW) if sum.terms.len() > 1 => narrower.technique,
        (_, ..=MOST_OPEN) => T::InniesAndOuties,
        _ => return [None; 2],
    };
    [Some(name); 2]
}

/// A part's last empty cell gets its digit, if just one is left.
pub fn step<G: Geometry>(
    position: &Position<G>,
    technique: T,
    part: &Part<G>,
    remove: Vec<CandidateOf<G>>,
) -> Option<Step<G>> {
    let first = remove.first()?.cell;
    let pattern = Pattern::Clue(Cases::of(part.clone()));
    let left = position.candidates(first) - remove.iter().map(|gone| gone.digit).collect();
    match ((part.cells & position.empty_cells()).single(), left.single()) {
        (Some(cell), Some(digit)) if cell == first => {
            Some(Step::placing(technique, pattern, Candidate { cell, digit }))
        }
        _ => Step::removing(technique, pattern, remove),
    }
}
