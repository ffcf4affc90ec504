//! Sudoku as people solve it: techniques, the evidence for each step, its wording, and grading.
//!
//! Nothing here searches for a solution, so no step can lean on one.
//!
//! ```
//! use nonet_grid::Grid;
//! use nonet_logic::Position;
//!
//! let grid: Grid = format!("{:.<81}", "12345678").parse()?;
//! let position = Position::new(&grid);
//! let step = position.next_step().unwrap();
//! assert_eq!(step.check(&position), Ok(()));
//! assert_eq!(step.text(), "Row 1 has one empty cell left, in column 9, and only the 9 is missing.");
//! # Ok::<(), nonet_grid::ParseError>(())
//! ```

mod check;
mod drawing;
mod explanation;
mod find;
mod grade;
mod level;
mod position;
mod rating;
mod step;
mod technique;
mod wording;

pub use check::Flaw;
pub use drawing::{Drawing, Link, Role};
pub use explanation::Explanation;
pub use grade::{Grade, Path, grade, level_up_to, path};
pub use level::{Level, UnknownLevel};
pub use position::Position;
pub use rating::Rating;
pub use step::{Node, Pattern, Step};
pub use technique::Technique;
