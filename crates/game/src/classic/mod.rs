//! The released interface for classic 9 × 9, as a thin layer over [`crate::general`].

mod game;
mod help;
mod moves;
mod puzzle;
mod summary;

pub use game::{Game, Notes};
pub use help::{Help, HintTaken, Mistake};
pub use moves::Move;
pub use puzzle::Puzzle;
pub use summary::{Stats, Summary};

use nonet_grid::Candidate;

fn widened(Candidate { cell, digit }: Candidate) -> nonet_layout::Candidate {
    Candidate { cell: cell.into(), digit: digit.into() }
}

fn narrowed(candidate: nonet_layout::Candidate) -> Option<Candidate> {
    Some(Candidate::new(candidate.cell.to_classic()?, candidate.digit.to_classic()?))
}
