//! Verifies a step from its evidence and the position alone. It shares no code with the finders.

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

use crate::{Node, Pattern, Position, Step};

/// Why a step is not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    #[error("the step changes nothing")]
    NoProgress,
    #[error("the pattern is not in the position")]
    FalsePattern,
    #[error("the pattern does not settle the {} in {}", .0.digit, .0.cell)]
    DoesNotFollow(Candidate),
}

impl Step {
    /// Confirms that the pattern is there, and that every placement and removal follows from it.
    pub fn check(&self, position: &Position) -> Result<(), Flaw> {
        let mut effects = self.place.iter().chain(&self.remove).peekable();
        if effects.peek().is_none() || !effects.all(|&candidate| position.has(candidate)) {
            return Err(Flaw::NoProgress);
        }
        if !self.pattern.holds(position) {
            return Err(Flaw::FalsePattern);
        }
        let unproved = self.place.iter().find(|&&placed| !self.pattern.proves(placed));
        let unrefuted = self.remove.iter().find(|&&gone| !self.pattern.refutes(position, gone));
        unproved.or(unrefuted).map_or(Ok(()), |&candidate| Err(Flaw::DoesNotFollow(candidate)))
    }
}

impl Pattern {
    fn holds(&self, position: &Position) -> bool {
        match *self {
            Self::OnlyDigit(only) => is_limited_to(position, only.cell, DigitSet::of(only.digit)),
            Self::OnlyPlace { unit, only } => {
                is_confined_to(position, unit, only.digit, CellSet::of(only.cell))
            }
            Self::NakedSubset { unit, cells, digits } => {
                cells.len() == digits.len()
                    && cells.is_subset(unit.cells())
                    && cells.iter().all(|cell| is_limited_to(position, cell, digits))
            }
            Self::HiddenSubset { unit, cells, digits } => {
                cells.len() == digits.len()
                    && digits.iter().all(|digit| is_confined_to(position, unit, digit, cells))
            }
            Self::Fish { digit, base, cover } => {
                let counted: usize = base.iter().map(|b| position.places_in(b, digit).len()).sum();
                base.len() == cover.len()
                    && counted == (position.places(digit) & base.cells()).len()
                    && base.iter().all(|unit| is_confined_to(position, unit, digit, cover.cells()))
            }
            Self::Wing { digit, pivot, pincers } => {
                let allowed = pincers.iter().map(|pincer| pincer.digit).collect::<DigitSet>();
                is_limited_to(position, pivot, allowed.with(digit))
                    && pincers.iter().all(|pincer| {
                        let both = DigitSet::of(pincer.digit).with(digit);
                        pivot.sees(pincer.cell) && is_limited_to(position, pincer.cell, both)
                    })
            }
            Self::Chain(ref nodes) => {
                let strong = nodes.iter().tuples().all(|(&a, &b)| one_is_true(position, a, b));
                let weak = nodes.iter().skip(1).tuples().all(|(&a, &b)| one_is_false(a, b));
                !nodes.is_empty() && nodes.len().is_multiple_of(2) && strong && weak
            }
        }
    }

    fn proves(&self, candidate: Candidate) -> bool {
        matches!(*self, Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } if only == candidate)
    }

    fn refutes(&self, position: &Position, target: Candidate) -> bool {
        match *self {
            Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } => only.excludes(target),
            Self::NakedSubset { unit, cells, digits } => {
                (unit.cells() - cells).contains(target.cell) && digits.contains(target.digit)
            }
            Self::HiddenSubset { cells, digits, .. } => {
                cells.contains(target.cell) && !digits.contains(target.digit)
            }
            Self::Fish { digit, base, cover } => {
                target.digit == digit && (cover.cells() - base.cells()).contains(target.cell)
            }
            Self::Wing { digit, pivot, pincers: [left, right] } => {
                let pivot = position.has(Candidate::new(pivot, digit)).then_some(pivot);
                let mut holders = [left.cell, right.cell].into_iter().chain(pivot);
                holders.all(|cell| Candidate::new(cell, digit).excludes(target))
            }
            Self::Chain(ref nodes) => {
                let ends = nodes.first().into_iter().chain(nodes.last());
                ends.flat_map(|end| end.candidates()).all(|end| end.excludes(target))
            }
        }
    }
}

/// The cell is still to be filled, and only with one of these digits.
fn is_limited_to(position: &Position, cell: Cell, digits: DigitSet) -> bool {
    let candidates = position.candidates(cell);
    !candidates.is_empty() && candidates.is_subset(digits)
}

/// The unit still needs the digit, and only in one of these cells.
fn is_confined_to(position: &Position, unit: Unit, digit: Digit, cells: CellSet) -> bool {
    let places = position.places_in(unit, digit);
    !places.is_empty() && places.is_subset(cells)
}

/// A strong link.
fn one_is_true(position: &Position, a: Node, b: Node) -> bool {
    let cells = a.cells | b.cells;
    if a.digit == b.digit {
        Unit::all().any(|unit| is_confined_to(position, unit, a.digit, cells))
    } else {
        let both = DigitSet::of(a.digit).with(b.digit);
        a.cells == b.cells && cells.single().is_some_and(|cell| is_limited_to(position, cell, both))
    }
}

/// A weak link.
fn one_is_false(a: Node, b: Node) -> bool {
    a.candidates().all(|a| b.candidates().all(|b| a.excludes(b)))
}
