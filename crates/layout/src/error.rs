use crate::Layout;

/// Why cells, regions and clues do not make a puzzle. A place is a cell's name, such as `R1C1`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The regions or the givens are not one for each cell.
    #[error("the grid needs {needed} cells, and has {found}")]
    Cells {
        /// How many the size has.
        needed: usize,
        /// How many there are.
        found: usize,
    },
    /// A region has the wrong number of cells.
    #[error("the region with {place} has {found} cells, and needs {needed}")]
    Region {
        /// Its first cell.
        place: String,
        /// How many it should have.
        needed: usize,
        /// How many it has.
        found: usize,
    },
    /// A given is higher than the grid's side.
    #[error("{place} has {digit}, and the highest digit is {highest}")]
    Given {
        /// Its cell.
        place: String,
        /// The given.
        digit: u8,
        /// The grid's side.
        highest: u8,
    },
    /// There are more than [`Layout::MOST_CLUES`].
    #[error("the puzzle has more than the limit of {} clues", Layout::MOST_CLUES)]
    TooManyClues,
    /// A clue is malformed.
    #[error("{kind} {number}{}: {fault}", place.as_ref().map(|place| format!(", at {place}")).unwrap_or_default())]
    Clue {
        /// Its kind's name.
        kind: &'static str,
        /// Which of its kind it is, from 1.
        number: usize,
        /// The cell at fault, or else its first.
        place: Option<String>,
        /// What is wrong.
        fault: ClueFault,
    },
}

/// What is wrong with a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueFault {
    /// A cell belongs to a larger grid.
    #[error("it has a cell off the grid")]
    OffGrid,
    /// It has too few cells or too many.
    #[error("it has {found} cells, and needs {least} to {most}")]
    CellCount {
        /// How many it has.
        found: usize,
        /// The fewest that it may have.
        least: usize,
        /// The most.
        most: usize,
    },
    /// It names a cell twice.
    #[error("it has that cell twice")]
    RepeatedCell,
    /// Another cage has one of its cells.
    #[error("it overlaps another")]
    Overlap,
    /// Its cells are not the whole of a row, a column or a diagonal.
    #[error("its cells do not run straight from edge to edge")]
    NotStraight,
    /// An arrow's circle has no cell or over three, or its line does not lead out of it.
    #[error("its line must lead out of a circle of one to three cells")]
    Circle,
    /// Its value is missing, or is not one that its kind takes.
    #[error("its value is missing or not valid")]
    Value,
}
