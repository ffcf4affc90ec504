//! The evidence for a step that rests on clues.

use crate::Constraint;
use crate::geometry::*;

/// The ways to fill a part, less those that leave no way to meet one of its neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cases<G: Geometry = Classic> {
    /// What is filled.
    pub part: Part<G>,
    /// Another that is filled along with it, so that each way meets both.
    pub partner: Option<Part<G>>,
    /// What each way is held against. Most steps have none.
    pub neighbours: Vec<Neighbour<G>>,
}

impl<G: Geometry> Cases<G> {
    pub(crate) fn of(part: Part<G>) -> Self {
        Self { part, partner: None, neighbours: Vec::new() }
    }
}

/// Some cells, and a rule that they obey.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part<G: Geometry = Classic> {
    /// A clue's cells, or some of them.
    pub cells: G::Cells,
    /// The rule.
    pub rule: Rule<G>,
}

/// What a [`Part`] obeys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule<G: Geometry = Classic> {
    /// The clue with this index in the layout.
    Clue(usize),
    /// A sum that follows from those of units and clues, by the rule of 45.
    Sum(Derivation<G>),
}

/// Sums that are known, each taken so many times. A negative number takes it away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Derivation<G: Geometry = Classic> {
    /// The units.
    pub units: Vec<(G::Unit, i32)>,
    /// The clues' sums.
    pub sums: Vec<(SumIndex, i32)>,
}

/// One of the sums that a clue states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SumIndex {
    /// The clue's index in the layout.
    pub clue: usize,
    /// The sum's index among the clue's.
    pub sum: usize,
}

/// Something beside a part that must be met too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbour<G: Geometry = Classic> {
    /// A cell, or a digit in a unit.
    Constraint(Constraint<G>),
    /// Another clue or sum.
    Part(Part<G>),
}
