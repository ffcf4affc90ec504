//! What techniques know of a grid: its types of cell, digit and unit, and which cells differ.
//!
//! Each technique is written once, for any [`Geometry`]. Its cells have no methods for rows or peers,
//! so it has to ask the position.

mod classic;
mod queries;
mod sets;
mod variant;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;

use nonet_grid::Candidate;
use nonet_layout::{Grid, Puzzle};

use crate::explain::Draft;
use crate::find::clues::Clues;
use crate::find::{Flow, Found, SearchContext};
use crate::{CheckError, Naming, Position, Step, Technique};
pub use classic::Classic;
pub use sets::{Member, Set};
pub use variant::Variant;

/// A digit in a cell of this geometry.
pub type CandidateOf<G> = Candidate<<G as Geometry>::Cell, <G as Geometry>::Digit>;

/// [`Classic`] or [`Variant`]. It cannot be implemented elsewhere.
pub trait Geometry: Copy + Debug + Default + Eq + Hash + 'static {
    /// A cell. Its index is row × side + column.
    type Cell: Member;
    /// A digit.
    type Digit: Member + Display + Into<u8> + Into<nonet_layout::Digit>;
    /// Cells that hold each digit once. The rows come first, then the columns, the boxes, and any others.
    type Unit: Member;
    /// A set of cells.
    type Cells: Set<Self::Cell>;
    /// A set of digits.
    type Digits: Set<Self::Digit>;
    /// A set of units.
    type Units: Set<Self::Unit>;
    /// The digits that are placed.
    type Grid: Copy + Debug + Eq + IndexMut<Self::Cell, Output = Option<Self::Digit>>;

    #[doc(hidden)]
    type ByCell: Copy + Debug + Eq + AsRef<[Self::Digits]> + AsMut<[Self::Digits]>;
    #[doc(hidden)]
    type ByDigit: Copy + Debug + Eq + AsRef<[Self::Cells]> + AsMut<[Self::Cells]>;
    /// What the functions below look things up in.
    #[doc(hidden)]
    type Tables: Clone + Debug + Eq;

    #[doc(hidden)]
    const NO_DIGITS: Self::ByCell;
    #[doc(hidden)]
    const NO_CELLS: Self::ByDigit;

    /// None for [`Classic`], if the puzzle is not.
    #[doc(hidden)]
    fn position(puzzle: &Puzzle, digits: &Grid) -> Option<Position<Self>>;

    #[doc(hidden)]
    fn side(tables: &Self::Tables) -> usize;
    #[doc(hidden)]
    fn all(tables: &Self::Tables) -> (Self::Cells, Self::Digits, Self::Units);
    #[doc(hidden)]
    fn peers(tables: &Self::Tables, cell: Self::Cell) -> Self::Cells;
    #[doc(hidden)]
    fn cells_in(tables: &Self::Tables, unit: Self::Unit) -> Self::Cells;
    #[doc(hidden)]
    fn units_at(tables: &Self::Tables, cell: Self::Cell) -> Self::Units;
    #[doc(hidden)]
    fn box_at(tables: &Self::Tables, cell: Self::Cell) -> Self::Unit;
    /// The rows, the columns, and all other units.
    #[doc(hidden)]
    fn units_by_kind(tables: &Self::Tables) -> [Self::Units; 3];
    /// None for [`Classic`], which lets the compiler drop all code for other rules.
    #[doc(hidden)]
    fn clues(tables: &Self::Tables) -> Option<&Clues<Self>>;

    #[doc(hidden)]
    fn search(context: &SearchContext<Self>, technique: Technique, found: Found<Self>) -> Flow;
    #[doc(hidden)]
    fn check(step: &Step<Self>, position: &Position<Self>) -> Result<(), CheckError>;
    #[doc(hidden)]
    fn draft<'a>(
        step: &'a Step<Self>,
        position: &'a Position<Self>,
        naming: Naming,
    ) -> Draft<'a, Self>;
}

/// The last three functions of a [`Geometry`]. Generic code is compiled in every crate that calls it.
/// Behind these, the finders, the checker and the wording are compiled once, in this one.
macro_rules! entry_points {
    () => {
        #[inline(never)]
        fn search(
            context: &crate::find::SearchContext<Self>,
            technique: crate::Technique,
            found: crate::find::Found<Self>,
        ) -> crate::find::Flow {
            crate::find::search(context, technique, found)
        }

        #[inline(never)]
        fn check(
            step: &crate::Step<Self>,
            position: &crate::Position<Self>,
        ) -> Result<(), crate::CheckError> {
            crate::check::check(step, position)
        }

        #[inline(never)]
        fn draft<'a>(
            step: &'a crate::Step<Self>,
            position: &'a crate::Position<Self>,
            naming: crate::Naming,
        ) -> crate::explain::Draft<'a, Self> {
            crate::explain::Draft::of(step, position, naming)
        }
    };
}
use entry_points;

/// The same candidate, in the types that serve every size.
pub fn widened<G: Geometry>(Candidate { cell, digit }: CandidateOf<G>) -> CandidateOf<Variant> {
    Candidate { cell: cell.cast(), digit: digit.into() }
}

/// One digit in each of several cells.
pub fn across<C: Member, D: Copy, S: Set<C>>(
    cells: S,
    digit: D,
) -> impl Iterator<Item = Candidate<C, D>> + Clone + use<C, D, S> {
    cells.iter().map(move |cell| Candidate { cell, digit })
}
