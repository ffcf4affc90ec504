//! The saved games as the player knows them: those in storage, and any that are only in memory.

use nonet_game::save::Summary;
use nonet_game::save::backup::Records;
use nonet_grid::Grid;

use super::{Autosave, GameInMemory};
use crate::LoadError;
use crate::storage::{GameList, GameWriter, Loaded, StorageError};

impl Autosave {
    /// Every game, or only those of one puzzle.
    pub async fn list(&self, of: Option<&Grid>) -> GameList {
        let stored = self.storage.games.list(of).await;
        let mut list =
            stored.unwrap_or_else(|error| GameList { error: Some(error), ..GameList::default() });
        for held in self.in_memory() {
            if of.is_none_or(|givens| *givens == held.game.puzzle().givens) {
                list.games.retain(|(id, _)| id != held.writer.id());
                list.games.insert(0, (held.writer.id().to_owned(), self.summary(&held)));
            }
        }
        list
    }

    /// Every game, for a backup. If storage cannot be read, it gives those in memory, and the error.
    pub async fn export_all(&self) -> (Vec<Records>, Option<StorageError>) {
        let stored = self.storage.games.read_all().await;
        let error = stored.as_ref().err().copied();
        let mut games = stored.unwrap_or_default();
        for held in self.in_memory() {
            if error.is_some() || !held.writer.is_stored(&held.game) {
                let (id, summary) = (held.writer.id().to_owned(), self.summary(&held).encode());
                games.retain(|game| game.id != id);
                games.push(Records { id, summary, log: held.game.log_from(0).collect() });
            }
        }
        (games, error)
    }

    /// One game's records as they are stored, one a line, whether or not they can be read.
    pub async fn export(&self, id: &str) -> Result<String, StorageError> {
        self.storage.games.export(id).await
    }

    /// Adds a backup's games. `progress` hears how many have been stored so far.
    pub async fn import(
        &self,
        games: Vec<Records>,
        progress: impl FnMut(usize),
    ) -> Result<(), StorageError> {
        self.storage.games.import(games, self.id().as_deref(), progress).await
    }

    /// Removes a game for good, after taking it from any tab that has it.
    pub async fn delete(&self, id: &str) -> Result<(), StorageError> {
        self.unsaved.borrow_mut().retain(|unsaved| unsaved.writer.id() != id);
        let _lock = self.storage.locks.acquire(id).await;
        self.storage.games.delete(id).await
    }

    /// A game, taken from whichever tab has it.
    pub(crate) async fn load(&self, id: &str) -> Result<GameInMemory, LoadError> {
        if let Some(held) = self.in_memory().into_iter().find(|held| held.writer.id() == id) {
            return Ok(held);
        }
        // A tab opened in the background leaves the game where it is, until it comes into view.
        let takes_it = self.is_visible.get();
        let lock = if takes_it { self.storage.locks.acquire(id).await } else { None };
        match self.storage.games.load(id).await? {
            Loaded::Game(game, metadata) => {
                let writer = GameWriter::for_loaded(
                    self.storage.games.clone(),
                    id.to_owned(),
                    &game,
                    metadata,
                );
                if takes_it {
                    writer.hold(lock)
                } else {
                    writer.release()
                }
                Ok(GameInMemory { game: *game, writer })
            }
            Loaded::Missing => Err(LoadError::Missing),
            Loaded::Unreadable(reason) => Err(LoadError::Unreadable(reason)),
        }
    }

    fn in_memory(&self) -> Vec<GameInMemory> {
        self.unsaved.borrow().iter().cloned().chain(self.open_game()).collect()
    }

    fn summary(&self, held: &GameInMemory) -> Summary {
        held.game.summary(held.writer.metadata(), self.play.runtime.now())
    }
}
