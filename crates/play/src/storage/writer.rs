use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nonet_game::general::{Annotations, Game, Summary, id_prefix};
use nonet_game::save::Metadata;
use nonet_game::{Day, Millis};

use super::{GameLock, GameStore, GameUpdate, StorageError};
use crate::platform::Clock;

/// A new puzzle that is left untouched within this time is not worth keeping.
const GLANCE_MS: Millis = 60_000;

/// Keeps one game's records in step with the game.
///
/// Writes never wait for each other. Instead, each one carries every entry that is not yet confirmed,
/// so that a failed write leaves no gap in the log.
pub struct GameWriter {
    id: String,
    store: GameStore,
    metadata: Cell<Metadata>,
    /// Nonet made the puzzle, so it can make another as good.
    is_generated: Cell<bool>,
    /// The summary is to be written even if the log has not grown.
    is_summary_due: Cell<bool>,
    /// How long the log is in the latest write, and in the latest that succeeded. None means that
    /// not even the summary has got that far.
    sent: Cell<Option<usize>>,
    confirmed: Cell<Option<usize>>,
    /// The annotations in the latest write. They are in the summary, and not in the log.
    sent_annotations: RefCell<Annotations>,
    /// Writes under way hold clones, so another tab gets the game only once they are done.
    lock: RefCell<Option<GameLock>>,
    is_released: Cell<bool>,
}

impl GameWriter {
    /// For a game that is not stored yet. Its id is its puzzle and then `random`, so that a puzzle's
    /// games can be found by prefix.
    pub fn for_new(store: GameStore, game: &Game, metadata: Metadata, random: u64) -> Rc<Self> {
        let id = format!("{}/{random:016x}", id_prefix(&game.puzzle().definition));
        Self::new(store, id, metadata, None)
    }

    /// For a game that was just loaded.
    pub fn for_loaded(store: GameStore, id: String, summary: &Summary) -> Rc<Self> {
        let writer = Self::new(store, id, summary.label, Some(summary.log_length));
        writer.is_generated.set(summary.is_unplayed);
        writer.sent_annotations.replace(summary.annotations.clone());
        writer
    }

    /// `stored` is how many of the game's entries are known to be in storage.
    pub(crate) fn new(
        store: GameStore,
        id: String,
        metadata: Metadata,
        stored: Option<usize>,
    ) -> Rc<Self> {
        Rc::new(Self {
            id,
            store,
            metadata: Cell::new(metadata),
            is_generated: Cell::default(),
            is_summary_due: Cell::default(),
            sent: Cell::new(stored),
            confirmed: Cell::new(stored),
            sent_annotations: RefCell::default(),
            lock: RefCell::default(),
            is_released: Cell::default(),
        })
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn metadata(&self) -> Metadata {
        self.metadata.get()
    }

    pub(crate) fn summary(&self, game: &Game, now: Millis) -> Summary {
        let mut summary = game.summary(self.metadata(), now);
        summary.is_unplayed =
            self.is_generated.get() && !game.has_moves_from(0) && summary.elapsed < GLANCE_MS;
        summary
    }

    pub(crate) fn mark_daily(&self, day: Day) {
        self.metadata.set(Metadata { daily: Some(day), ..self.metadata() });
        self.mark_summary_due();
    }

    pub(crate) fn mark_generated(&self) {
        self.is_generated.set(true);
    }

    pub(crate) fn mark_summary_due(&self) {
        self.is_summary_due.set(true);
    }

    pub(crate) fn is_stored(&self, game: &Game) -> bool {
        self.confirmed.get() == Some(game.log_length())
    }

    /// Whether storage lacks more of the game than pauses.
    pub(crate) fn has_unsaved_moves(&self, game: &Game) -> bool {
        self.confirmed.get().is_none_or(|stored| game.has_moves_from(stored))
    }

    pub(crate) fn hold(&self, lock: Option<GameLock>) {
        self.lock.replace(lock);
    }

    /// Stops writing the game, and returns the right to do so.
    pub(crate) fn release(&self) -> Option<GameLock> {
        self.is_released.set(true);
        self.lock.take()
    }

    pub(crate) fn is_released(&self) -> bool {
        self.is_released.get()
    }

    /// The write that brings the records up to date, if one is needed.
    pub fn save(
        self: Rc<Self>,
        game: &Game,
        clock: &dyn Clock,
    ) -> Option<impl Future<Output = Result<(), StorageError>> + use<>> {
        let end = Some(game.log_length());
        let has_grown = self.sent.replace(end) != end;
        let is_redrawn =
            self.sent_annotations.replace(game.annotations.clone()) != game.annotations;
        if !self.is_summary_due.take() && !has_grown && !is_redrawn {
            return None;
        }
        let solved_on =
            self.metadata().solved_on.or_else(|| game.is_solved().then(|| clock.today()));
        self.metadata.set(Metadata { played_at: clock.timestamp(), solved_on, ..self.metadata() });

        let start = self.confirmed.get().unwrap_or(0);
        let update = GameUpdate {
            id: self.id.clone(),
            summary: self.summary(game, clock.now()).encode(),
            start,
            entries: game.log_from(start).collect(),
        };
        let lock = self.lock.borrow().clone();
        Some(async move {
            let outcome = self.store.0.write(&[update]).await;
            drop(lock);
            match outcome {
                // A later write of this tab's own came first.
                Err(StorageError::Conflict) if self.confirmed.get() > end => return Ok(()),
                Err(_) => {
                    self.sent.set(self.confirmed.get());
                    self.mark_summary_due();
                }
                Ok(()) => self.confirmed.set(self.confirmed.get().max(end)),
            }
            outcome
        })
    }
}
