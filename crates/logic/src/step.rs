use itertools::Itertools;
use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};

use crate::Technique;

/// One deduction: what follows, and the evidence that it follows from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

/// The evidence for a step. Each variant is one idea; the technique names the instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The cell has one candidate.
    OnlyDigit(Candidate),
    /// The digit has one place in the unit.
    OnlyPlace { unit: Unit, only: Candidate },
    /// N cells of a unit have N candidates between them.
    NakedSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// N digits have N places between them in a unit.
    HiddenSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// A digit's places in N base units all lie in N cover units. With N = 1: locked candidates.
    Fish { digit: Digit, base: UnitSet, cover: UnitSet },
    /// Unless the pivot is `digit` itself, it forces one of two pincers to be. Each pincer is given
    /// by its other candidate, the one that the pivot can take from it.
    Wing { digit: Digit, pivot: Cell, pincers: [Candidate; 2] },
    /// Nodes joined by strong and weak links in turn, strong at both ends: one end is true.
    Chain(Vec<Node>),
}

/// The claim that a digit is in one of these cells. Several cells make a grouped node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.cells, self.digit)
    }
}

/// The unit that links two nodes of one digit; a line where a box would also do.
pub(crate) fn linking_unit(a: Node, b: Node) -> Option<Unit> {
    (a.cells | b.cells).common_units().first().filter(|_| a.digit == b.digit)
}

/// The units of a chain's strong links.
pub(crate) fn strong_units(nodes: &[Node]) -> UnitSet {
    nodes.iter().tuples().filter_map(|(&a, &b)| linking_unit(a, b)).collect()
}

impl Step {
    pub(crate) fn placing(technique: Technique, pattern: Pattern, place: Candidate) -> Self {
        Self { technique, pattern, place: vec![place], remove: Vec::new() }
    }

    /// A pattern that removes nothing is no step.
    pub(crate) fn removing(
        technique: Technique,
        pattern: Pattern,
        remove: Vec<Candidate>,
    ) -> Option<Self> {
        (!remove.is_empty()).then_some(Self { technique, pattern, place: Vec::new(), remove })
    }
}
