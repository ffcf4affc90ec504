//! The evidence for a step.

use nonet_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};

/// Each variant is one idea; the step's technique names the instance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// The cell has one candidate.
    OnlyDigit(Candidate),
    /// The digit has one place in the unit.
    OnlyPlace {
        /// The unit.
        unit: Unit,
        /// The digit in its one place.
        only: Candidate,
    },
    /// N cells of a unit have N candidates between them.
    NakedSubset {
        /// The unit that the cells share.
        unit: Unit,
        /// The N cells.
        cells: CellSet,
        /// Their N candidates.
        digits: DigitSet,
    },
    /// N digits have N places between them in a unit.
    HiddenSubset {
        /// The unit.
        unit: Unit,
        /// The N places.
        cells: CellSet,
        /// The N digits.
        digits: DigitSet,
    },
    /// Unless a fin holds the digit, its N places in N base units fill N cover units. With N = 1:
    /// locked candidates.
    Fish {
        /// The digit.
        digit: Digit,
        /// The units in which its places are confined.
        base: UnitSet,
        /// The units that those places lie in.
        cover: UnitSet,
        /// Its places in the base that are outside the cover.
        fins: CellSet,
    },
    /// Unless the pivot is `digit` itself, it forces one of two pincers to be. Each pincer is given
    /// by its other candidate, the one that the pivot can take from it.
    Wing {
        /// The digit that one of the cells must have.
        digit: Digit,
        /// The cell that sees both pincers.
        pivot: Cell,
        /// Each pincer, with the candidate that it shares with the pivot.
        pincers: [Candidate; 2],
    },
    /// The core, where a line crosses a box, and cells in the rest of each, need every digit that
    /// they have.
    SueDeCoq {
        /// The row or column.
        line: Unit,
        /// The box.
        block: Unit,
        /// The pattern's cells that are in both.
        core: CellSet,
        /// Its cells in the rest of the line.
        in_line: CellSet,
        /// Its cells in the rest of the box.
        in_box: CellSet,
    },
    /// Without one of the exits, the trap would give the puzzle a second solution.
    Deadly {
        /// The arrangement that a proper puzzle cannot have.
        trap: Trap,
        /// The candidates that would avoid it.
        exits: Vec<Candidate>,
        /// How the exits lead to the step's effects.
        argument: Argument,
    },
    /// Cells with the same two candidates, each seeing the next.
    RemotePair {
        /// The two candidates.
        digits: DigitSet,
        /// The cells, in order.
        cells: Vec<Cell>,
    },
    /// In each cluster, the digit is in every cell of one colour and in none of the other.
    Colouring {
        /// The digit.
        digit: Digit,
        /// Each cluster's cells of one colour, and of the other.
        clusters: Vec<[CellSet; 2]>,
    },
    /// Each link's end excludes the next one's start, so one of the chain's two ends is true.
    Chain(Vec<StrongLink>),
    /// A chain whose ends exclude each other too, so every link has exactly one true end.
    Loop(Vec<StrongLink>),
    /// One branch for each way to meet the stem.
    Forcing {
        /// The cell, or the digit in a unit, whose options are tried.
        stem: Constraint,
        /// Where each option leads.
        branches: Vec<Branch>,
    },
    /// A supposition that leads to a contradiction.
    Net(Net),
}

/// Something that exactly one candidate must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// Fill the cell.
    Cell(Cell),
    /// Put the digit in the unit.
    Unit(Unit, Digit),
}

/// The claim that a digit is in one of these cells. Several cells make a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// The cells, one of which would have the digit.
    pub cells: CellSet,
    /// The digit.
    pub digit: Digit,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StrongLink {
    /// The end that is supposed false.
    pub from: Node,
    /// The end that is then true.
    pub to: Node,
    /// Why the link is strong.
    pub within: Scope,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// The unit has no other place for the digit.
    Unit(Unit),
    /// An almost locked set: N cells of a unit with N + 1 candidates, which can lack only one of
    /// them. The smallest is a cell with two candidates.
    Set(CellSet),
}

/// If `start` is true, so is the end of the chain, whose first node it excludes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    /// The option that is supposed true.
    pub start: Candidate,
    /// What follows from it. It is empty if the option has the effect directly.
    pub chain: Vec<StrongLink>,
}

/// The assumption leads, line by line, to a constraint that nothing can meet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Net {
    /// The candidate that is supposed true.
    pub assumption: Candidate,
    /// What follows, in order.
    pub lines: Vec<Line>,
    /// The constraint that is left with no option.
    pub dead_end: Constraint,
}

/// One inference of a [`Net`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// The candidate is the last that can meet the constraint.
    Forced(Candidate, Constraint),
    /// A further assumption fails, and is ruled out from here on.
    Refuted(Net),
}

/// Cells that could be filled in two ways if they could be filled in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trap {
    /// Cells that are not givens, two to each of their units, all holding one of two digits.
    Loop {
        /// The loop's cells.
        cells: CellSet,
        /// The two digits.
        digits: DigitSet,
    },
    /// Every empty cell has two candidates, and every candidate two places in each unit.
    Grave,
}

/// How a trap's exits lead to a conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// They all lie in one cell, or are all one digit.
    Direct,
    /// Whichever is true makes a naked subset with these cells.
    Subset {
        /// The unit that the subset lies in.
        unit: Unit,
        /// The subset's other cells.
        cells: CellSet,
    },
    /// In these units the digit has no place outside the trap.
    Locked {
        /// One of the trap's digits.
        digit: Digit,
        /// The units in which it is confined.
        units: UnitSet,
    },
}

impl Constraint {
    pub(crate) fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::Unit(unit, _) => unit.cells(),
        }
    }
}

impl Node {
    /// The digit in each of the cells.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.cells, self.digit)
    }

    pub(crate) fn is_group(self) -> bool {
        self.cells.single().is_none()
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }
}

impl StrongLink {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The cells that the link speaks of.
    pub(crate) fn cells(self) -> CellSet {
        match self.within {
            Scope::Unit(_) => self.from.cells | self.to.cells,
            Scope::Set(cells) => cells,
        }
    }
}

impl Branch {
    pub(crate) fn end(&self) -> Node {
        self.chain.last().map_or(self.start.into(), |link| link.to)
    }
}

impl Net {
    /// How many assumptions and lines it has, those of inner nets included.
    pub fn size(&self) -> usize {
        let of_line = |line: &Line| match line {
            Line::Forced(..) => 1,
            Line::Refuted(inner) => inner.size(),
        };
        1 + self.lines.iter().map(of_line).sum::<usize>()
    }
}
