//! Verifies a step from its evidence and the position alone. It shares no code with the finders.

mod cases;
mod chain;
mod deadly;
mod net;

use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

use crate::{Pattern, Position, Step};

/// Why a step is not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The step places nothing and removes nothing.
    #[error("the step changes nothing")]
    NoProgress,
    /// The position does not have the step's pattern.
    #[error("the pattern is not in the position")]
    FalsePattern,
    /// The pattern is there, but does not prove this placement or elimination.
    #[error("the pattern does not settle the {} in {}", .0.digit, .0.cell)]
    DoesNotFollow(Candidate),
}

impl Step {
    /// Confirms that the pattern is there, and that every placement and removal follows from it.
    pub fn check(&self, position: &Position) -> Result<(), CheckError> {
        let mut effects = self.place.iter().chain(&self.remove).peekable();
        if effects.peek().is_none() || !effects.all(|&candidate| position.has(candidate)) {
            return Err(CheckError::NoProgress);
        }
        if !self.pattern.holds(position) {
            return Err(CheckError::FalsePattern);
        }
        let unproved = self.place.iter().find(|&&placed| !self.pattern.proves(position, placed));
        let unrefuted = self.remove.iter().find(|&&gone| !self.pattern.refutes(position, gone));
        unproved
            .or(unrefuted)
            .map_or(Ok(()), |&candidate| Err(CheckError::DoesNotFollow(candidate)))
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
            Self::Fish { digit, base, cover, fins } => {
                let body = |unit| position.places_in(unit, digit) - fins;
                base.len() == cover.len()
                    && base.iter().tuple_combinations().all(|(a, b)| !body(a).intersects(body(b)))
                    && base.iter().all(|b| is_confined_to(position, b, digit, cover.cells() | fins))
            }
            Self::Wing { digit, pivot, pincers } => {
                let allowed = pincers.iter().map(|pincer| pincer.digit).collect::<DigitSet>();
                is_limited_to(position, pivot, allowed.with(digit))
                    && pincers.iter().all(|pincer| {
                        let both = DigitSet::of(pincer.digit).with(digit);
                        pivot.sees(pincer.cell) && is_limited_to(position, pincer.cell, both)
                    })
            }
            Self::SueDeCoq { line, block, core, in_line, in_box } => {
                let cells = core | in_line | in_box;
                let in_arms = position.digits_among(in_line) & position.digits_among(in_box);
                cells.is_subset(position.empty_cells())
                    && (core | in_line).is_subset(line.cells())
                    && (core | in_box).is_subset(block.cells())
                    && position.digits_among(cells).len() + in_arms.len() == cells.len()
            }
            Self::Deadly { trap, ref exits, argument } => {
                deadly::holds(position, trap, exits, argument)
            }
            Self::RemotePair { digits, ref cells } => {
                digits.len() == 2
                    && cells.iter().all(|&cell| is_limited_to(position, cell, digits))
                    && cells.iter().tuple_windows().all(|(a, &b)| a.sees(b))
            }
            Self::Colouring { digit, ref clusters } => {
                clusters.iter().all(|&cluster| cases::alternates(position, digit, cluster))
            }
            Self::Chain(ref links) => !links.is_empty() && chain::holds(position, links),
            Self::Loop(ref links) => chain::holds(position, links) && chain::closes(links),
            Self::Forcing { stem, ref branches } => chain::branches_hold(position, stem, branches),
            Self::Net(ref net) => net::fails(position, net),
        }
    }

    fn proves(&self, position: &Position, candidate: Candidate) -> bool {
        let rivals = position.candidates(candidate.cell).without(candidate.digit);
        match *self {
            Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } => only == candidate,
            Self::Chain(ref links) => chain::ends(links).all(|end| end == candidate.into()),
            _ => {
                let is_refuted =
                    |rival| self.refutes(position, Candidate::new(candidate.cell, rival));
                !rivals.is_empty() && rivals.iter().all(is_refuted)
            }
        }
    }

    fn refutes(&self, position: &Position, target: Candidate) -> bool {
        let starves = |cells| !cases::can_fill(position, cells, target, &|_| true);
        match *self {
            Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } => only.excludes(target),
            Self::NakedSubset { cells, .. } => starves(cells),
            Self::HiddenSubset { cells, digits, .. } => {
                cells.contains(target.cell) && !digits.contains(target.digit)
            }
            Self::Fish { digit, base, cover, fins } => {
                target.digit == digit
                    && (cover.cells() - base.cells()).contains(target.cell)
                    && fins.is_subset(target.cell.peers())
            }
            Self::Wing { pivot, pincers: [left, right], .. } => {
                starves(CellSet::of(pivot).with(left.cell).with(right.cell))
            }
            Self::SueDeCoq { core, in_line, in_box, .. } => starves(core | in_line | in_box),
            Self::Deadly { ref exits, argument, .. } => {
                deadly::refutes(position, exits, argument, target)
            }
            Self::RemotePair { ref cells, .. } => starves(cells.iter().copied().collect()),
            Self::Colouring { digit, ref clusters } => {
                target.digit == digit && !cases::can_colour(clusters, CellSet::of(target.cell))
            }
            Self::Chain(ref links) => {
                chain::ends(links).all(|end| chain::clash(end, target.into()))
            }
            Self::Loop(ref links) => chain::loop_refutes(position, links, target),
            Self::Forcing { ref branches, .. } => {
                branches.iter().all(|branch| chain::clash(branch.end(), target.into()))
            }
            Self::Net(ref net) => net.assumption == target,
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
