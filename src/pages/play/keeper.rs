//! Looks after the open game: saves it, runs its clock, and hands it between tabs.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::{Day, Game, Millis};
use serde::{Deserialize, Serialize};

use crate::controls::Seat;
use crate::platform::archive::{Archive, StorageError};
use crate::platform::memory::Memory;
use crate::platform::saver::Saver;
use crate::platform::tabs::Tabs;
use crate::platform::time::now;
use crate::table::Table;

const BOOKMARK: &str = "nonet.game";

/// Which game to come back to. It holds the clock too, because a closing page's last write to the
/// archive may not finish.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    pub id: String,
    pub elapsed: Millis,
}

impl Bookmark {
    pub fn read(memory: Memory) -> Option<Self> {
        memory.get(BOOKMARK)
    }
}

#[derive(Clone, Copy)]
pub struct Keeper {
    seat: Seat,
    archive: StoredValue<Archive, LocalStorage>,
    tabs: StoredValue<Option<Tabs>, LocalStorage>,
    saver: RwSignal<Option<Rc<Saver>>, LocalStorage>,
    /// Another tab has the game, so this one may not play it.
    pub elsewhere: RwSignal<bool>,
    /// Why the game is not being saved.
    pub trouble: RwSignal<Option<StorageError>>,
}

impl Keeper {
    pub fn start(seat: Seat, archive: Archive) -> Self {
        let keeper = Self {
            seat,
            archive: StoredValue::new_local(archive),
            tabs: StoredValue::new_local(None),
            saver: RwSignal::new_local(None),
            elsewhere: RwSignal::new(false),
            trouble: RwSignal::new(None),
        };
        keeper.tabs.set_value(Some(Tabs::join(move |id| keeper.yield_to_claim(&id))));
        let log_length = seat.watch(|table| table.game.log_length());
        Effect::watch(move || log_length.get(), move |_, _, _| keeper.save(), false);
        keeper
    }

    pub fn archive(self) -> Archive {
        self.archive.get_value()
    }

    pub fn id(self) -> Option<String> {
        self.saver.read_untracked().as_ref().map(|saver| saver.id.clone())
    }

    /// The day whose daily puzzle is open.
    pub fn daily(self) -> Option<Day> {
        self.saver.read().as_ref().and_then(|saver| saver.label().daily)
    }

    /// Puts the open game away and takes up another.
    pub fn take_up(self, mut game: Game, saver: Rc<Saver>) {
        self.tend(false);
        if let Some(bookmark) = Bookmark::read(Memory::Device).filter(|mark| mark.id == saver.id) {
            game.advance_clock_to(bookmark.elapsed);
        }
        // A tab opened in the background waits until it is looked at.
        self.elsewhere.set(!is_visible() && saver.is_up_to_date(&game));
        if is_visible() {
            self.claim(&saver.id);
        }
        self.saver.set(Some(saver));
        self.seat.sit_at(Table::new(game, self.seat.settings().get_untracked()));
        self.tend(is_visible());
    }

    /// Stops other tabs from playing this game.
    pub fn claim(self, id: &str) {
        self.tabs.read_value().iter().for_each(|tabs| tabs.claim(id));
    }

    /// Runs the clock only while the game is watched, and saves whatever is new.
    pub fn tend(self, watched: bool) {
        if !self.elsewhere.get_untracked() {
            self.seat.edit(|table| table.run_clock(watched));
            self.save();
        }
    }

    fn save(self) {
        let Some(saver) = self.saver.get_untracked().filter(|_| !self.elsewhere.get_untracked())
        else {
            return;
        };
        let id = saver.id.clone();
        self.leave_bookmark(&id);
        let Some(Some(write)) = self.seat.peek(|table| saver.save(&table.game)) else { return };
        spawn_local(async move {
            match write.await {
                Err(StorageError::Conflict) if self.id() == Some(id) => self.continue_as_copy(),
                Err(StorageError::Conflict) => {}
                outcome => self.trouble.set(outcome.err()),
            }
        });
    }

    fn leave_bookmark(self, id: &str) {
        let elapsed = self.seat.peek(|table| table.game.elapsed(now())).unwrap_or(0);
        let bookmark = Bookmark { id: id.to_owned(), elapsed };
        Memory::Tab.set(BOOKMARK, &bookmark);
        Memory::Device.set(BOOKMARK, &bookmark);
    }

    /// When the stored game is no longer this one, both are kept.
    pub fn continue_as_copy(self) {
        let Some(label) = self.saver.get_untracked().map(|saver| saver.label()) else { return };
        self.saver.set(self.seat.peek(|table| Saver::fresh(self.archive(), &table.game, label)));
        self.elsewhere.set(false);
        self.seat
            .edit(|table| table.notify("Another tab changed this game, so this is now a copy."));
        self.tend(is_visible());
    }

    /// Moves that could not be saved exist only here, so a tab that has some keeps its game.
    fn yield_to_claim(self, id: &str) {
        let Some(saver) = self.saver.get_untracked().filter(|saver| saver.id == id) else { return };
        let is_safe = |Table { game, .. }: &Table| saver.is_up_to_date(game) && !game.is_solved();
        if !self.elsewhere.get_untracked() && self.seat.peek(is_safe) == Some(true) {
            self.leave_bookmark(id);
            self.elsewhere.set(true);
        }
    }
}

pub fn is_visible() -> bool {
    !document().hidden()
}
