//! Verifies a step from its evidence and the position alone. It shares no code with the finders.

mod cases;
mod chain;
pub mod clues;
mod deadly;
mod leftovers;
mod net;
pub mod sums;

use itertools::Itertools;
use nonet_grid::Candidate;

use crate::geometry::*;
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
    /// The same in a grid that is not classic.
    #[error("the pattern does not settle the {} in cell {}", .0.digit, .0.cell.index())]
    DoesNotFollowInLayout(CandidateOf<Variant>),
}

impl<G: Geometry> Step<G> {
    /// Confirms that the pattern is there, and that every placement and removal follows from it.
    pub fn check(&self, position: &Position<G>) -> Result<(), CheckError> {
        G::check(self, position)
    }
}

pub fn check<G: Geometry>(step: &Step<G>, position: &Position<G>) -> Result<(), CheckError> {
    let mut effects = step.place.iter().chain(&step.remove).peekable();
    if effects.peek().is_none() || !effects.all(|&candidate| position.has(candidate)) {
        return Err(CheckError::NoProgress);
    }
    if !step.pattern.holds(position) {
        return Err(CheckError::FalsePattern);
    }
    let unproved = step.place.iter().find(|&&placed| !step.pattern.proves(position, placed));
    let unrefuted = step.remove.iter().find(|&&gone| !step.pattern.refutes(position, gone));
    unproved.or(unrefuted).map_or(Ok(()), |&candidate| {
        let Candidate { cell, digit } = candidate;
        Err(match position.layout() {
            None => CheckError::DoesNotFollow(Candidate::new(cell.cast(), digit.cast())),
            Some(_) => CheckError::DoesNotFollowInLayout((cell.cast(), digit.cast()).into()),
        })
    })
}

impl<G: Geometry> Pattern<G> {
    fn holds(&self, position: &Position<G>) -> bool {
        match *self {
            Self::OnlyDigit(only) => is_limited_to(position, only.cell, G::Digits::of(only.digit)),
            Self::OnlyPlace { unit, only } => {
                is_confined_to(position, unit, only.digit, G::Cells::of(only.cell))
            }
            Self::NakedSubset { unit, cells, digits } => {
                cells.len() == digits.len()
                    && cells.is_subset(position.cells_in(unit))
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
                    && base.iter().all(|b| {
                        is_confined_to(position, b, digit, position.cells_in_all(cover) | fins)
                    })
            }
            Self::Wing { digit, pivot, pincers } => {
                let allowed = pincers.iter().map(|pincer| pincer.digit).collect::<G::Digits>();
                is_limited_to(position, pivot, allowed.with(digit))
                    && pincers.iter().all(|pincer| {
                        let both = G::Digits::of(pincer.digit).with(digit);
                        position.sees(pivot, pincer.cell)
                            && is_limited_to(position, pincer.cell, both)
                    })
            }
            Self::SueDeCoq { line, block, core, in_line, in_box } => {
                let cells = core | in_line | in_box;
                let in_arms = position.digits_among(in_line) & position.digits_among(in_box);
                cells.is_subset(position.empty_cells())
                    && (core | in_line).is_subset(position.cells_in(line))
                    && (core | in_box).is_subset(position.cells_in(block))
                    && position.digits_among(cells).len() + in_arms.len() == cells.len()
            }
            Self::Deadly { trap, ref exits, argument } => {
                deadly::holds(position, trap, exits, argument)
            }
            Self::RemotePair { digits, ref cells } => {
                digits.len() == 2
                    && cells.iter().all(|&cell| is_limited_to(position, cell, digits))
                    && cells.iter().tuple_windows().all(|(&a, &b)| position.sees(a, b))
            }
            Self::Colouring { digit, ref clusters } => {
                clusters.iter().all(|&cluster| cases::alternates(position, digit, cluster))
            }
            Self::Chain(ref links) => !links.is_empty() && chain::holds(position, links),
            Self::Loop(ref links) => {
                chain::holds(position, links) && chain::closes(position, links)
            }
            Self::Forcing { stem, ref branches } => chain::branches_hold(position, stem, branches),
            Self::Net(ref net) => net::fails(position, net),
            Self::Crossover { unit, digit } => !position.places_in(unit, digit).is_empty(),
            Self::Leftovers { base, cover } => (base | cover).is_subset(position.units()),
            Self::Clue(ref cases) => clues::holds(position, cases),
        }
    }

    fn proves(&self, position: &Position<G>, candidate: CandidateOf<G>) -> bool {
        let rivals = position.candidates(candidate.cell).without(candidate.digit);
        match *self {
            Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } => only == candidate,
            Self::Chain(ref links) => chain::ends(links).all(|end| end == candidate.into()),
            _ => {
                let is_refuted = |rival| {
                    self.refutes(position, Candidate { cell: candidate.cell, digit: rival })
                };
                !rivals.is_empty() && rivals.iter().all(is_refuted)
            }
        }
    }

    fn refutes(&self, position: &Position<G>, target: CandidateOf<G>) -> bool {
        let starves = |cells| !cases::can_fill(position, cells, target, &|_| true);
        match *self {
            Self::OnlyDigit(only) | Self::OnlyPlace { only, .. } => position.excludes(only, target),
            Self::NakedSubset { cells, .. } => starves(cells),
            Self::HiddenSubset { cells, digits, .. } => {
                cells.contains(target.cell) && !digits.contains(target.digit)
            }
            Self::Fish { digit, base, cover, fins } => {
                target.digit == digit
                    && (position.cells_in_all(cover) - position.cells_in_all(base))
                        .contains(target.cell)
                    && fins.is_subset(position.peers(target.cell))
            }
            Self::Wing { pivot, pincers: [left, right], .. } => {
                starves(G::Cells::of(pivot).with(left.cell).with(right.cell))
            }
            Self::SueDeCoq { core, in_line, in_box, .. } => starves(core | in_line | in_box),
            Self::Deadly { ref exits, argument, .. } => {
                deadly::refutes(position, exits, argument, target)
            }
            Self::RemotePair { ref cells, .. } => starves(cells.iter().copied().collect()),
            Self::Colouring { digit, ref clusters } => {
                target.digit == digit
                    && !cases::can_colour(position, clusters, G::Cells::of(target.cell))
            }
            Self::Chain(ref links) => {
                chain::ends(links).all(|end| chain::clash(position, end, target.into()))
            }
            Self::Loop(ref links) => chain::loop_refutes(position, links, target),
            Self::Forcing { ref branches, .. } => {
                branches.iter().all(|branch| chain::clash(position, branch.end(), target.into()))
            }
            Self::Net(ref net) => net.assumption == target,
            Self::Crossover { unit, digit } => {
                let mut places = across(position.places_in(unit, digit), digit);
                places.all(|place| position.excludes(place, target))
            }
            Self::Leftovers { base, cover } => leftovers::refutes(position, [base, cover], target),
            Self::Clue(ref cases) => clues::refutes(position, cases, target),
        }
    }
}

/// The cell is still to be filled, and only with one of these digits.
fn is_limited_to<G: Geometry>(position: &Position<G>, cell: G::Cell, digits: G::Digits) -> bool {
    let candidates = position.candidates(cell);
    !candidates.is_empty() && candidates.is_subset(digits)
}

/// The unit still needs the digit, and only in one of these cells.
fn is_confined_to<G: Geometry>(
    position: &Position<G>,
    unit: G::Unit,
    digit: G::Digit,
    cells: G::Cells,
) -> bool {
    let places = position.places_in(unit, digit);
    !places.is_empty() && places.is_subset(cells)
}
