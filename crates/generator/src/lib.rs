//! Proper puzzles of an exact level, or that need a given technique. [`Recipe`] makes classic ones, and
//! [`VariantRecipe`] those of every size and rule.
//!
//! ```
//! use nonet_generator::Recipe;
//! use nonet_logic::{Level, grade};
//!
//! let made = Recipe::new(Level::Hard).generate(7, 0)?;
//! assert!(made.solution.solves(&made.puzzle));
//! assert_eq!(grade(&made.puzzle).level, Level::Hard);
//! # Ok::<(), nonet_generator::GenerateError>(())
//! ```

#![warn(missing_docs)]

mod climb;
mod daily;
mod dig;
pub mod experiment;
mod fill;
mod harder;
mod links;
mod minimal;
mod practice;
mod recipe;
mod scramble;
mod starter;
mod stock;
mod symmetry;
mod trace;
mod variant;

pub use daily::{DAILY_LEVELS, Daily, daily, variant_daily};
pub use harder::harder_than;
pub use minimal::minimal;
pub use practice::practice_puzzle;
pub use recipe::{GenerateError, Generated, Recipe};
pub use starter::starter;
pub use symmetry::Symmetry;
pub use trace::{GenerationStep, GenerationTrace};
pub use variant::{GeneratedVariant, Rule, VariantError, VariantRecipe, Variety, harder_variant};

/// The former name of [`GenerationTrace`].
#[deprecated(note = "renamed to `GenerationTrace`")]
pub type Making = GenerationTrace;

/// The former name of [`GenerationStep`].
#[deprecated(note = "renamed to `GenerationStep`")]
pub type Act = GenerationStep;

/// The former name of [`GenerateError`].
#[deprecated(note = "renamed to `GenerateError`")]
pub type Unmet = GenerateError;
