//! Narrows candidates by a layout's rules, without search. It serves Nonet's solver and its
//! techniques, and is not a stable interface.

mod agenda;
mod board;
mod combination;
mod constraints;
mod group;
mod house;
mod memo;
mod network;
mod relation;
mod segment;
mod subsets;
mod sums;
pub mod tight;

pub use agenda::Agenda;
pub use board::Board;
pub use combination::Combination;
pub use constraints::Constraints;
pub use group::Group;
pub use network::{Culprit, Network};
pub use segment::{Scratch, Segment};

use crate::{Cell, Equation};

/// A set of digits, with 1 as the lowest bit.
pub type Digits = u16;

/// The candidates cannot satisfy the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

pub type Outcome<T = ()> = Result<T, Contradiction>;

/// It may remove only candidates that no solution has. Once all its cells are settled, it must find
/// any contradiction. It is run again whenever one of its cells changes, by its own doing too.
pub trait Propagator: Send + Sync {
    fn cells(&self) -> &[Cell];

    /// A settled cell's digit has already been removed from its peers.
    fn propagate(&self, board: &mut Board) -> Outcome;
}

/// The set of one digit.
#[inline]
pub const fn bit(digit: u16) -> Digits {
    1 << (digit - 1)
}

/// The set's lowest digit.
#[inline]
pub const fn lowest(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// Whether the set has at most one digit.
#[inline]
pub const fn is_settled(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Each of the set's digits as a set of its own, lowest first.
#[inline]
pub fn each(mut digits: Digits) -> impl Iterator<Item = Digits> + Clone {
    std::iter::from_fn(move || {
        let first = digits & digits.wrapping_neg();
        digits ^= first;
        (first != 0).then_some(first)
    })
}
