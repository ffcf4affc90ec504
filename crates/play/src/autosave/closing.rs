//! A page may close before its last write ends. What it has not stored is then left in a small value,
//! which is written at once, for the next page to store.

use std::rc::Rc;

use nonet_game::save::backup::Records;

use super::{Autosave, GameInMemory};
use crate::storage::{GameWriter, RecordsList, restore};

impl Autosave {
    /// Stops the clock and saves, for a page that is about to close.
    pub fn close(self: &Rc<Self>) {
        let mut unsaved = self.in_memory();
        unsaved.retain(|held| held.writer.has_unsaved_moves(&held.game));
        if !unsaved.is_empty() {
            let mut games = RecordsList::UNSAVED.load(&*self.storage.device);
            games.retain(|game| unsaved.iter().all(|held| held.writer.id() != game.id));
            games.extend(unsaved.iter().map(|held| self.records(held)));
            RecordsList::UNSAVED.save(&*self.storage.device, &games);
        }
        self.stop_clock();
    }

    /// Stores what closed pages left. If that fails, their games can still be played from memory.
    pub(crate) async fn recover(&self) {
        let games = RecordsList::UNSAVED.load(&*self.storage.device);
        if games.is_empty() || self.has_recovered.replace(true) {
            return;
        }
        if self.storage.games.import(games.clone(), drop).await.is_ok() {
            return RecordsList::UNSAVED.save(&*self.storage.device, &[]);
        }
        let in_memory = |records: Records| {
            let (game, summary) = restore(&records).ok()?;
            let writer =
                GameWriter::new(self.storage.games.clone(), records.id, summary.label, None);
            Some(GameInMemory { game, writer })
        };
        self.unsaved.borrow_mut().extend(games.into_iter().filter_map(in_memory));
    }
}
