//! A small Transformer that solves by trial and error: it plays the basic rules, guesses when they
//! stall, and backs out of dead ends. After Giannoulis, Pantis and Tzamos (arXiv 2509.22023).
//!
//! The search is generic over a [`Problem`], its [`Verifier`] and a [`Policy`]. With the `model`
//! feature, `Model` is the policy that runs the trained networks.
//!
//! ```
//! use nonet_neural::{Search, Token};
//!
//! let guess = [Token::RulesEnd, Token::Level(1), Token::Act(7)];
//! let search = Search::after(guess.into_iter().chain([Token::Act(20), Token::DeadEnd]));
//! assert_eq!((search.trail().taken(), search.trail().struck()), (&[][..], &[7][..]));
//! ```

#![warn(missing_docs)]

#[cfg(feature = "model")]
mod model;
mod play;
mod problem;
mod sat;
mod search;
mod sudoku;
mod trail;

#[cfg(feature = "model")]
pub use model::Model;
pub use play::{Choice, Mode, ModelError, Outcome, Policy, play, valid_tokens};
pub use problem::{Action, Problem, Verdict, Verifier};
pub use sat::{Sat, SatError, SatReader, SatReading};
pub use search::{Counts, Search, Stop, TOKEN_LIMIT, Token, Turn};
pub use sudoku::Sudoku;
pub use trail::Trail;
