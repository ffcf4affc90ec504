//! The evidence for a step.

use nonet_grid::Candidate;

use crate::geometry::*;
use crate::{Cases, Part, Position};

/// Each variant is one idea; the step's technique names the instance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern<G: Geometry = Classic> {
    /// The cell has one candidate.
    OnlyDigit(CandidateOf<G>),
    /// The digit has one place in the unit.
    OnlyPlace {
        /// The unit.
        unit: G::Unit,
        /// The digit in its one place.
        only: CandidateOf<G>,
    },
    /// N cells of a unit have N candidates between them.
    NakedSubset {
        /// The unit that the cells share.
        unit: G::Unit,
        /// The N cells.
        cells: G::Cells,
        /// Their N candidates.
        digits: G::Digits,
    },
    /// N digits have N places between them in a unit.
    HiddenSubset {
        /// The unit.
        unit: G::Unit,
        /// The N places.
        cells: G::Cells,
        /// The N digits.
        digits: G::Digits,
    },
    /// Unless a fin holds the digit, its N places in N base units fill N cover units. With N = 1:
    /// locked candidates.
    Fish {
        /// The digit.
        digit: G::Digit,
        /// The units in which its places are confined.
        base: G::Units,
        /// The units that those places lie in.
        cover: G::Units,
        /// Its places in the base that are outside the cover.
        fins: G::Cells,
    },
    /// Unless the pivot is `digit` itself, it forces one of two pincers to be. Each pincer is given
    /// by its other candidate, the one that the pivot can take from it.
    Wing {
        /// The digit that one of the cells must have.
        digit: G::Digit,
        /// The cell that sees both pincers.
        pivot: G::Cell,
        /// Each pincer, with the candidate that it shares with the pivot.
        pincers: [CandidateOf<G>; 2],
    },
    /// The core, where a line crosses a box, and cells in the rest of each, need every digit that
    /// they have.
    SueDeCoq {
        /// The row or column.
        line: G::Unit,
        /// The box.
        block: G::Unit,
        /// The pattern's cells that are in both.
        core: G::Cells,
        /// Its cells in the rest of the line.
        in_line: G::Cells,
        /// Its cells in the rest of the box.
        in_box: G::Cells,
    },
    /// Without one of the exits, the trap would give the puzzle a second solution.
    Deadly {
        /// The arrangement that a proper puzzle cannot have.
        trap: Trap<G>,
        /// The candidates that would avoid it.
        exits: Vec<CandidateOf<G>>,
        /// How the exits lead to the step's effects.
        argument: Argument<G>,
    },
    /// Cells with the same two candidates, each seeing the next.
    RemotePair {
        /// The two candidates.
        digits: G::Digits,
        /// The cells, in order.
        cells: Vec<G::Cell>,
    },
    /// In each cluster, the digit is in every cell of one colour and in none of the other.
    Colouring {
        /// The digit.
        digit: G::Digit,
        /// Each cluster's cells of one colour, and of the other.
        clusters: Vec<[G::Cells; 2]>,
    },
    /// Each link's end excludes the next one's start, so one of the chain's two ends is true.
    Chain(Vec<StrongLink<G>>),
    /// A chain whose ends exclude each other too, so every link has exactly one true end.
    Loop(Vec<StrongLink<G>>),
    /// One branch for each way to meet the stem.
    Forcing {
        /// The cell, or the digit in a unit, whose options are tried.
        stem: Constraint<G>,
        /// Where each option leads.
        branches: Vec<Branch<G>>,
    },
    /// A supposition that leads to a contradiction.
    Net(Net<G>),
    /// Some cells see every place that the digit has in the unit.
    Crossover {
        /// The unit.
        unit: G::Unit,
        /// The digit.
        digit: G::Digit,
    },
    /// Each unit has each digit once. So where two lots of units do not overlap, the base's cells have
    /// each digit as often as the cover's, and once more for each unit more.
    Leftovers {
        /// One lot.
        base: G::Units,
        /// The other.
        cover: G::Units,
    },
    /// Each way to fill a clue's cells has the step's effects.
    Clue(Cases<G>),
}

/// Something that exactly one candidate must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint<G: Geometry = Classic> {
    /// Fill the cell.
    Cell(G::Cell),
    /// Put the digit in the unit.
    Unit(G::Unit, G::Digit),
}

/// The claim that a digit is in one of these cells. Several cells make a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<G: Geometry = Classic> {
    /// The cells, one of which would have the digit.
    pub cells: G::Cells,
    /// The digit.
    pub digit: G::Digit,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StrongLink<G: Geometry = Classic> {
    /// The end that is supposed false.
    pub from: Node<G>,
    /// The end that is then true.
    pub to: Node<G>,
    /// Why the link is strong.
    pub within: Scope<G>,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope<G: Geometry = Classic> {
    /// The unit has no other place for the digit.
    Unit(G::Unit),
    /// An almost locked set: N cells of a unit with N + 1 candidates, which can lack only one of
    /// them. The smallest is a cell with two candidates.
    Set(G::Cells),
}

/// If `start` is true, so is the end of the chain, whose first node it excludes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Branch<G: Geometry = Classic> {
    /// The option that is supposed true.
    pub start: CandidateOf<G>,
    /// What follows from it. It is empty if the option has the effect directly.
    pub chain: Vec<StrongLink<G>>,
}

/// The assumption leads, line by line, to a constraint that nothing can meet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Net<G: Geometry = Classic> {
    /// The candidate that is supposed true.
    pub assumption: CandidateOf<G>,
    /// What follows, in order.
    pub lines: Vec<Line<G>>,
    /// The constraint that is left with no option.
    pub dead_end: Constraint<G>,
}

/// One inference of a [`Net`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line<G: Geometry = Classic> {
    /// The candidate is the last that can meet the constraint.
    Forced(CandidateOf<G>, Constraint<G>),
    /// A further assumption fails, and is ruled out from here on.
    Refuted(Net<G>),
    /// Each way to fill the part now rules these candidates out.
    Narrowed(Part<G>, Vec<CandidateOf<G>>),
}

/// Cells that could be filled in two ways if they could be filled in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trap<G: Geometry = Classic> {
    /// Cells that are not givens, two to each of their units, all holding one of two digits.
    Loop {
        /// The loop's cells.
        cells: G::Cells,
        /// The two digits.
        digits: G::Digits,
    },
    /// Every empty cell has two candidates, and every candidate two places in each unit.
    Grave,
}

/// How a trap's exits lead to a conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument<G: Geometry = Classic> {
    /// They all lie in one cell, or are all one digit.
    Direct,
    /// Whichever is true makes a naked subset with these cells.
    Subset {
        /// The unit that the subset lies in.
        unit: G::Unit,
        /// The subset's other cells.
        cells: G::Cells,
    },
    /// In these units the digit has no place outside the trap.
    Locked {
        /// One of the trap's digits.
        digit: G::Digit,
        /// The units in which it is confined.
        units: G::Units,
    },
}

impl<G: Geometry> Constraint<G> {
    pub(crate) fn cells(self, position: &Position<G>) -> G::Cells {
        match self {
            Self::Cell(cell) => G::Cells::of(cell),
            Self::Unit(unit, _) => position.cells_in(unit),
        }
    }
}

impl<G: Geometry> Node<G> {
    /// The digit in each of the cells.
    pub fn candidates(self) -> impl Iterator<Item = CandidateOf<G>> {
        across(self.cells, self.digit)
    }

    pub(crate) fn is_group(self) -> bool {
        self.cells.single().is_none()
    }
}

impl<G: Geometry> From<CandidateOf<G>> for Node<G> {
    fn from(Candidate { cell, digit }: CandidateOf<G>) -> Self {
        Self { cells: G::Cells::of(cell), digit }
    }
}

impl<G: Geometry> StrongLink<G> {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The cells that the link speaks of.
    pub(crate) fn cells(self) -> G::Cells {
        match self.within {
            Scope::Unit(_) => self.from.cells | self.to.cells,
            Scope::Set(cells) => cells,
        }
    }
}

impl<G: Geometry> Branch<G> {
    pub(crate) fn end(&self) -> Node<G> {
        self.chain.last().map_or(self.start.into(), |link| link.to)
    }
}

impl<G: Geometry> Net<G> {
    /// How many assumptions and lines it has, those of inner nets included.
    pub fn size(&self) -> usize {
        let of_line = |line: &Line<G>| match line {
            Line::Forced(..) | Line::Narrowed(..) => 1,
            Line::Refuted(inner) => inner.size(),
        };
        1 + self.lines.iter().map(of_line).sum::<usize>()
    }
}
