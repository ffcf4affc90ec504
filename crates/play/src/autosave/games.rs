//! The saved games as the player knows them: those in storage, and any that are only in memory.

use std::rc::Rc;

use nonet_game::save::backup::Records;
use nonet_layout::Puzzle;

use super::{Autosave, GameInMemory};
use crate::LoadError;
use crate::storage::{GameList, GameWriter, Loaded, StorageError};

impl Autosave {
    /// Every game, or only those of one puzzle.
    pub async fn list(&self, of: Option<&Puzzle>) -> GameList {
        let stored = self.storage.games.list(of).await;
        let mut list =
            stored.unwrap_or_else(|error| GameList { error: Some(error), ..GameList::default() });
        for held in self.in_memory() {
            if of.is_none_or(|puzzle| puzzle.is_same_as(&held.game.puzzle().definition)) {
                list.games.retain(|(id, _)| id != held.writer.id());
                let summary = held.writer.summary(&held.game, self.play.runtime.now());
                list.games.insert(0, (held.writer.id().to_owned(), summary));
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
                games.retain(|game| game.id != held.writer.id());
                games.push(self.records(&held));
            }
        }
        (games, error)
    }

    /// One game's records as they are stored, one a line, whether or not they can be read.
    pub async fn export(&self, id: &str) -> Result<String, StorageError> {
        self.storage.games.export(id).await
    }

    /// One game's records, to look at. It stays with whichever tab has it.
    pub async fn read(&self, id: &str) -> Result<Records, LoadError> {
        match self.in_memory().iter().find(|held| held.writer.id() == id) {
            Some(held) => Ok(self.records(held)),
            None => self.storage.games.read(id).await?.ok_or(LoadError::Missing),
        }
    }

    /// Adds a backup's games. `progress` hears how many have been stored so far.
    pub async fn import(
        self: &Rc<Self>,
        games: Vec<Records>,
        progress: impl FnMut(usize),
    ) -> Result<(), StorageError> {
        let changed = self.storage.games.import(games, progress).await?;
        if self.id().is_some_and(|open| changed.contains(&open)) {
            self.catch_up().await;
        }
        Ok(())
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
            Loaded::Game(game, summary) => {
                let writer =
                    GameWriter::for_loaded(self.storage.games.clone(), id.to_owned(), &summary);
                writer.hold(lock);
                if !takes_it {
                    writer.release();
                }
                Ok(GameInMemory { game: *game, writer })
            }
            Loaded::Missing => Err(LoadError::Missing),
            Loaded::Unreadable(reason) => Err(LoadError::Unreadable(reason)),
        }
    }

    pub(super) fn in_memory(&self) -> Vec<GameInMemory> {
        self.unsaved.borrow().iter().cloned().chain(self.open_game()).collect()
    }

    pub(super) fn records(&self, GameInMemory { game, writer }: &GameInMemory) -> Records {
        let summary = writer.summary(game, self.play.runtime.now()).encode();
        Records { id: writer.id().to_owned(), summary, log: game.log_from(0).collect() }
    }
}
