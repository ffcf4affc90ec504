//! What play needs from the world outside. The page supplies the browser's, and tests supply fakes.
//! The traits for storage are in [`crate::storage`].

use std::pin::Pin;

use crate::{Explanation, HintRequest};
use async_trait::async_trait;
use nonet_game::general::Puzzle;
use nonet_game::{Day, Millis};
use nonet_generator::{Daily, Recipe, Variety};
use nonet_logic::Level;

/// Work for later, on the same thread.
pub type Task = Pin<Box<dyn Future<Output = ()>>>;

/// The time and the date.
pub trait Clock {
    /// A steady clock, which changes to the device's date do not move.
    fn now(&self) -> Millis;

    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;

    /// The local calendar day.
    fn today(&self) -> Day;
}

/// Timers, tasks and randomness.
pub trait Runtime: Clock {
    /// Finishes after this long.
    fn sleep(&self, milliseconds: u32) -> Task;

    /// Runs the task soon, but not before the caller returns.
    fn spawn(&self, task: Task);

    /// For seeds and ids, which need to differ but not to be secret.
    fn random(&self) -> u64;
}

/// Makes and checks puzzles, and finds hints, without blocking.
#[async_trait(?Send)]
pub trait PuzzleEngine {
    /// A new puzzle with the level's usual options.
    async fn next_puzzle(&self, variety: Variety, level: Level) -> Result<Puzzle, EngineError>;

    /// A puzzle made to order, which can take seconds. Without a seed, it is a random one.
    async fn custom(&self, recipe: Recipe, seed: Option<u64>) -> Result<Puzzle, EngineError>;

    /// A new puzzle that is a little harder than this one.
    async fn harder(&self, than: Puzzle) -> Result<Puzzle, EngineError>;

    /// The day's puzzle of that level or kind.
    async fn daily(&self, daily: Daily, day: Day) -> Result<Puzzle, EngineError>;

    /// Solves and grades a puzzle from elsewhere.
    async fn open(&self, puzzle: nonet_layout::Puzzle) -> Result<Puzzle, EngineError>;

    /// The step that leads on, if there is one.
    async fn hint(&self, request: HintRequest) -> Result<Option<Explanation>, EngineError>;

    /// Stops any work on [`Self::custom`], or on a new puzzle that is not classic.
    fn cancel_custom(&self);

    /// Stops any work on [`Self::hint`].
    fn cancel_hint(&self);

    /// Called when a game has opened, so that the next hint and the next puzzle can come at once.
    fn prepare(&self, puzzle: &nonet_layout::Puzzle);
}

/// Why the engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The player cancelled it, so there is nothing to tell them.
    #[error("it was cancelled")]
    Cancelled,
    /// The cause, as a sentence from the catalogue.
    #[error("{0}")]
    Failed(String),
}
