//! Sudoku as people solve it: techniques, the evidence for each step, its wording, and grading.
//!
//! A [`Position`] is classic 9 × 9 unless it is made from a [`nonet_layout::Puzzle`], which gives a
//! `Position<Variant>` with the same methods. Nothing here searches for a solution, so no step can lean on one.
//!
//! ```
//! use nonet_grid::Grid;
//! use nonet_logic::Position;
//!
//! let grid: Grid = format!("{:.<81}", "12345678").parse()?;
//! let position = Position::new(&grid);
//! let step = position.next_step().unwrap();
//! assert_eq!(step.check(&position), Ok(()));
//! assert_eq!(
//!     step.text(&position),
//!     "Row 1, column 9 is a 9. It is the last empty cell in row 1, and only the 9 is missing."
//! );
//! # Ok::<(), nonet_grid::ParseError>(())
//! ```

#![warn(missing_docs)]

mod candidates;
mod cases;
mod check;
mod effort;
mod explain;
mod find;
mod geometry;
mod grade;
mod hint;
mod ladder;
mod lesson;
mod level;
mod pattern;
mod player;
mod position;
mod rating;
mod released;
mod step;
mod technique;

pub use cases::{Cases, Derivation, Neighbour, Part, Rule, SumIndex};
pub use check::CheckError;
pub use effort::{Assessment, Effort, EffortWeights, effort};
pub use explain::{Dash, Drawing, Explanation, Link, Naming, Role, Tint, WalkPart, rules};
pub use geometry::{CandidateOf, Classic, Geometry, Variant};
pub use grade::{Grade, grade, hardest, hardest_up_to, level_up_to};
pub use hint::Hint;
pub use lesson::Lesson;
pub use level::{Level, UnknownLevel};
pub use pattern::{
    Argument, Branch, Constraint, Line, Net, Node, Pattern, Scope, StrongLink, Trap,
};
pub use player::{Effects, PlayerPosition};
pub use position::Position;
pub use rating::{Rating, rate};
pub use step::Step;
pub use technique::{Technique, UnknownTechnique};

/// The former name of [`CheckError`].
#[deprecated(note = "renamed to `CheckError`")]
pub type Flaw = CheckError;

/// The former name of [`WalkPart`].
#[deprecated(note = "renamed to `WalkPart`")]
pub type Beat<G = Classic> = WalkPart<G>;
