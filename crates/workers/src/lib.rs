//! The messages between the page and its workers, and the work that each message asks for.
//!
//! A worker first posts [`BUILD`], to say that it is ready. After that the engine answers each JSON
//! [`Request`] with one JSON [`Answer`], in order. `assets/workers.d.ts` has the scanner's requests.

mod engine;

use nonet_game::{Day, Puzzle};
use nonet_generator::Recipe;
use nonet_grid::{Candidate, Grid};
use nonet_logic::{Explanation, Level};
use nonet_vision::Reading;
use serde::{Deserialize, Serialize};

pub use engine::{answer, answer_json};

/// Names the build, so that a page never talks to another release's worker.
pub const BUILD: &str = match option_env!("NONET_BUILD") {
    Some(build) => build,
    None => "dev",
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Generate {
        recipe: Recipe,
        seed: u64,
    },
    Daily {
        level: Level,
        day: Day,
    },
    /// Solve and grade a puzzle from elsewhere.
    Open {
        givens: Grid,
    },
    /// The simplest step from a player's position. The solution is deliberately absent.
    Hint {
        digits: Grid,
        ruled_out: Vec<Candidate>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Puzzle(Box<Puzzle>),
    /// None if the position is beyond the known techniques.
    Hint(Option<Box<Explanation>>),
}

/// An error is a clause for people, such as "the puzzle has no solution".
pub type Answer = Result<Reply, String>;

/// The scanner's answer for one picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub reading: Reading,
    /// The picture's width and height, as it was read.
    pub size: [u32; 2],
    /// The same for the same picture.
    pub fingerprint: String,
}
