//! Deleting games, and bringing them back.

use nonet_game::save::backup::Records;

use super::Autosave;
use crate::storage::{GameList, RecordsList, StorageError, restore};

const MOST_DELETED: usize = 30;

impl Autosave {
    /// Deletes a game, after taking it from any tab that has it. Until this tab closes, it can be
    /// brought back.
    pub async fn delete(&self, id: &str) -> Result<(), StorageError> {
        let _lock = self.storage.locks.acquire(id).await;
        let records = match self.in_memory().iter().find(|held| held.writer.id() == id) {
            Some(held) => Some(self.records(held)),
            None => self.storage.games.read(id).await?,
        };
        self.storage.games.delete(id).await?;
        self.unsaved.borrow_mut().retain(|unsaved| unsaved.writer.id() != id);
        self.change_deleted(|deleted| {
            deleted.splice(..0, records);
            deleted.truncate(MOST_DELETED);
        });
        Ok(())
    }

    /// Brings back a deleted game.
    pub async fn undelete(&self, id: &str) -> Result<(), StorageError> {
        let game = self.deleted.borrow().iter().find(|game| game.id == id).cloned();
        if let Some(game) = game {
            self.storage.games.put_back(game).await?;
        }
        self.change_deleted(|deleted| deleted.retain(|game| game.id != id));
        Ok(())
    }

    /// The games that can be brought back, the latest first.
    pub fn deleted(&self) -> GameList {
        let mut list = GameList::default();
        for records in self.deleted.borrow().iter() {
            list.add(records.id.clone(), restore(records).map(|(_, summary)| summary));
        }
        list
    }

    /// Drops the new puzzles that were only glanced at, unless a tab has them open. `closed` is the
    /// one that this tab has just left, whose lock may not be free yet.
    pub(crate) async fn drop_unplayed(&self, closed: Option<&str>) {
        for (id, summary) in self.list(None).await.games {
            // Today's puzzle can be asked for again, and its clock must then go on.
            if summary.is_unplayed
                && summary.label.daily.is_none_or(|day| day < self.play.runtime.today())
                && (closed == Some(&id) || self.storage.locks.is_free(&id).await)
                && self.id().as_ref() != Some(&id)
            {
                self.unsaved.borrow_mut().retain(|unsaved| unsaved.writer.id() != id);
                // If this fails, the game is dropped the next time.
                _ = self.storage.games.delete(&id).await;
            }
        }
    }

    fn change_deleted(&self, change: impl FnOnce(&mut Vec<Records>)) {
        change(&mut self.deleted.borrow_mut());
        RecordsList::DELETED.save(&*self.storage.tab, &self.deleted.borrow());
    }
}
