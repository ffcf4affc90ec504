//! Proper puzzles of an exact level.
//!
//! ```
//! use nonet_generator::Recipe;
//! use nonet_logic::{Level, grade};
//!
//! let made = Recipe::new(Level::Hard).generate(7, 0)?;
//! assert!(made.solution.solves(&made.puzzle));
//! assert_eq!(grade(&made.puzzle).unwrap().level, Level::Hard);
//! # Ok::<(), nonet_generator::Unmet>(())
//! ```

mod daily;
mod dig;
mod fill;
mod recipe;
mod symmetry;

pub use daily::daily;
pub use recipe::{Generated, Recipe, Unmet};
pub use symmetry::Symmetry;
