use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nonet_game::save::Metadata;
use nonet_game::{Day, Game};

use super::{GameLock, GameStore, GameUpdate, StorageError};
use crate::platform::Clock;

/// Keeps one game's records in step with the game.
///
/// Writes never wait for each other, or a closing page would lose its last move. Instead, each one
/// carries every entry that is not yet confirmed, so that a failed write leaves no gap in the log.
pub struct GameWriter {
    id: String,
    store: GameStore,
    metadata: Cell<Metadata>,
    has_new_metadata: Cell<bool>,
    /// How long the log is in the latest write, and in the latest that succeeded. None means that
    /// not even the summary has got that far.
    sent: Cell<Option<usize>>,
    confirmed: Cell<Option<usize>>,
    /// Writes under way hold clones, so another tab gets the game only once they are done.
    lock: RefCell<Option<GameLock>>,
    is_released: Cell<bool>,
}

impl GameWriter {
    /// For a game that is not stored yet. Its id is its puzzle and then `random`, so that a puzzle's
    /// games can be found by prefix.
    pub fn for_new(store: GameStore, game: &Game, metadata: Metadata, random: u64) -> Rc<Self> {
        let id = format!("{}/{random:016x}", game.puzzle().givens.to_link_text());
        Self::new(store, id, metadata, None)
    }

    /// For a game that was just loaded.
    pub fn for_loaded(store: GameStore, id: String, game: &Game, metadata: Metadata) -> Rc<Self> {
        Self::new(store, id, metadata, Some(game.log_length()))
    }

    fn new(store: GameStore, id: String, metadata: Metadata, stored: Option<usize>) -> Rc<Self> {
        Rc::new(Self {
            id,
            store,
            metadata: Cell::new(metadata),
            has_new_metadata: Cell::default(),
            sent: Cell::new(stored),
            confirmed: Cell::new(stored),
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

    /// For a game first opened from a link, which turns out to be a day's puzzle.
    pub(crate) fn mark_daily(&self, day: Day) {
        self.has_new_metadata.set(self.metadata().daily != Some(day));
        self.metadata.set(Metadata { daily: Some(day), ..self.metadata() });
    }

    pub(crate) fn is_stored(&self, game: &Game) -> bool {
        self.confirmed.get() == Some(game.log_length())
    }

    pub(crate) fn hold(&self, lock: Option<GameLock>) {
        self.lock.replace(lock);
    }

    /// Leaves the game to another tab.
    pub(crate) fn release(&self) {
        self.lock.take();
        self.is_released.set(true);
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
        if !self.has_new_metadata.take() && self.sent.get() == Some(game.log_length()) {
            return None;
        }
        let solved_on =
            self.metadata().solved_on.or_else(|| game.is_solved().then(|| clock.today()));
        self.metadata.set(Metadata { played_at: clock.timestamp(), solved_on, ..self.metadata() });

        let (start, end) = (self.confirmed.get().unwrap_or(0), Some(game.log_length()));
        let update = GameUpdate {
            id: self.id.clone(),
            summary: game.summary(self.metadata(), clock.now()).encode(),
            entries: (start..).zip(game.log_from(start)).collect(),
            new_from: self.sent.replace(end).unwrap_or(0),
        };
        let lock = self.lock.borrow().clone();
        Some(async move {
            let outcome = self.store.0.write(vec![update]).await;
            drop(lock);
            if outcome.is_ok() {
                self.confirmed.set(self.confirmed.get().max(end));
                self.sent.set(self.sent.get().max(end));
            } else {
                self.sent.set(self.confirmed.get());
            }
            outcome
        })
    }
}
