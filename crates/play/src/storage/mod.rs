//! Saved games and small saved values. `docs/saved-data.md` describes their formats.

mod small;
mod store;
mod v1;
mod writer;

use std::any::Any;
use std::rc::Rc;

use async_trait::async_trait;
use nonet_game::save::backup::Records;
use nonet_text::{Describe, t};

pub(crate) use small::Bookmark;
pub use small::{KeyValueStore, WidgetPlaces};
pub use store::{GameList, GameStore, Loaded};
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
}

/// The records of games, as text. It does not know what they mean.
#[async_trait(?Send)]
pub trait GameStorage {
    /// Makes all of the updates, or none.
    async fn write(&self, updates: Vec<GameUpdate>) -> Result<(), StorageError>;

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
    /// Log entries, with their indexes.
    pub entries: Vec<(usize, String)>,
    /// Entries from this index on are new. If one is stored already, another tab wrote it, and the
    /// write must fail with [`StorageError::Conflict`].
    pub new_from: usize,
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
    /// Another tab wrote the same part of the same game.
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
