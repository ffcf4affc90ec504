//! Saved games and small saved values. `docs/saved-data.md` describes their formats.

mod small;
mod store;
mod v1;
mod widget;
mod writer;

use std::any::Any;
use std::rc::Rc;

use async_trait::async_trait;
use nonet_game::save::backup::Records;
use nonet_text::{Describe, t};

pub use small::{KeyValueStore, needs_rules};
pub(crate) use small::{LastGame, RecordsList};
pub use store::{GameList, GameStore, Loaded, restore};
pub use widget::{WidgetPlaces, WidgetTotals};
pub use writer::GameWriter;

/// Everywhere that play keeps things.
#[derive(Clone)]
pub struct Storage {
    /// The games.
    pub games: GameStore,
    /// Small values that survive a reload of this tab.
    pub tab: Rc<dyn KeyValueStore>,
    /// Small values that every tab shares.
    pub device: Rc<dyn KeyValueStore>,
    /// Keeps two tabs from writing one game.
    pub locks: Rc<dyn GameLocks>,
    /// Set if it is known that there were no games when the page opened. A first visit then does not
    /// wait for storage.
    pub is_empty: bool,
}

/// The records of games, as text. It does not know what they mean.
#[async_trait(?Send)]
pub trait GameStorage {
    /// Makes all of the updates, or none. If one does not fit what is stored, it fails with
    /// [`StorageError::Conflict`].
    async fn write(&self, updates: &[GameUpdate]) -> Result<(), StorageError>;

    /// One game's records, if it is stored.
    async fn read(&self, id: &str) -> Result<Option<Records>, StorageError>;

    /// Every game's records.
    async fn read_all(&self) -> Result<Vec<Records>, StorageError>;

    /// The games whose ids start with `prefix`.
    async fn summaries(&self, prefix: &str) -> Result<Vec<StoredSummary>, StorageError>;

    /// Notes that a game cannot be read, and leaves its records as they are.
    async fn set_aside(&self, id: &str, reason: &str) -> Result<(), StorageError>;

    /// Removes all of a game's records.
    async fn delete(&self, id: &str) -> Result<(), StorageError>;
}

/// The newest part of a game, to be stored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameUpdate {
    /// The game's id.
    pub id: String,
    /// Replaces the stored summary.
    pub summary: String,
    /// The index of the first of `entries`.
    pub start: usize,
    /// The rest of the log. Some of it may be stored already.
    pub entries: Vec<String>,
}

impl GameUpdate {
    /// The index of the first stored entry that [`Self::missing`] needs to see.
    pub fn check_from(&self) -> usize {
        self.start.saturating_sub(1)
    }

    /// The entries still to be written, with their indexes, given the stored log from
    /// [`Self::check_from`] on. None if the update does not fit, because someone else has written or
    /// removed the game.
    pub fn missing(
        &self,
        stored: &[String],
    ) -> Option<impl Iterator<Item = (usize, &String)> + use<'_>> {
        let written = stored.get(self.start - self.check_from()..)?;
        Some((self.start + written.len()..).zip(self.entries.strip_prefix(written)?))
    }
}

/// A game's summary, as it is stored.
#[derive(Clone, Debug)]
pub struct StoredSummary {
    /// The game's id.
    pub id: String,
    /// The summary's text.
    pub summary: String,
    /// Whether the game was noted as unreadable.
    pub is_set_aside: bool,
}

/// Why storage could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// There is no room.
    #[error("storage is full")]
    Full,
    /// It could not be opened.
    #[error("storage is blocked")]
    Blocked,
    /// The stored game is no longer the one that was being written.
    #[error("another writer changed the game")]
    Conflict,
    /// It was open, and a request failed for any other reason.
    #[error("a storage request failed")]
    Failed,
}

impl Describe for StorageError {
    fn describe(&self) -> String {
        match self {
            Self::Full => t!(storage_full),
            Self::Blocked => t!(storage_blocked),
            Self::Conflict => t!(storage_conflict),
            Self::Failed => t!(storage_failed),
        }
    }
}

/// The right to write a game, until the last clone is dropped.
pub type GameLock = Rc<dyn Any>;

/// Hears that another tab is taking the game with this id.
pub type ClaimListener = Rc<dyn Fn(&str, Claim)>;

/// Gives each game one writer among the tabs.
#[async_trait(?Send)]
pub trait GameLocks {
    /// Returns once no other tab is writing the game. There is no lock where a browser has none.
    async fn acquire(&self, id: &str) -> Option<GameLock>;

    /// Whether it is certain that no tab is writing the game.
    async fn is_free(&self, id: &str) -> bool;

    /// Sets the one listener.
    fn on_claim(&self, listener: ClaimListener);
}

/// How another tab is taking a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// It waits for this tab's last write.
    Asked,
    /// It already has the game.
    Taken,
}
