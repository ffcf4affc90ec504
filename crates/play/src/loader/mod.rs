//! Decides which game is open: a link's, a saved one, a daily or a new one.

mod error;
mod find;
mod link;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nonet_game::Day;
use nonet_game::general::Puzzle;
use nonet_generator::{Daily, Recipe, Variety};
use nonet_layout::Snapshot;
use nonet_logic::Level;
use nonet_text::t;

pub use error::LoadError;
pub use link::{GameLink, Link};

use crate::autosave::GameInMemory;
use crate::format::game_name;
use crate::storage::Storage;
use crate::{Autosave, Observed, PlayController, Settings};

const NIGHT_MS: u64 = 3 * 3_600_000;

/// Opens games on a [`PlayController`], and has them saved.
pub struct GameLoader {
    play: PlayController,
    autosave: Rc<Autosave>,
    problem: Observed<Option<LoadError>>,
    /// Counts requests, so that a slow one cannot replace a later one.
    latest_request: Cell<u32>,
    is_taking_back: Cell<bool>,
    /// When the game last went out of view, and on which day.
    hidden_since: Cell<Option<(u64, Day)>>,
    /// The last [`GameRequest::Position`], and the id of the game that it began.
    last_position: RefCell<Option<(Snapshot, String)>>,
}

/// A game that the player can ask for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameRequest {
    /// A new puzzle of this kind and level.
    New(Variety, Level),
    /// A puzzle made to order, from a seed if one is given.
    Custom(Recipe, Option<u64>),
    /// A new puzzle that is a little harder than this one.
    Harder(Box<Puzzle>),
    /// That day's puzzle, where the player left it.
    Daily(Daily, Day),
    /// The saved game with this id.
    Saved(String),
    /// A fresh go at a finished puzzle.
    Again(Box<Puzzle>),
    /// A position from a scan, a text or a lesson.
    Position(Box<Puzzle>, Box<Snapshot>),
}

impl GameLoader {
    /// Opens nothing until [`Self::follow`] or [`Self::open`] is called.
    pub fn new(play: PlayController, storage: Storage) -> Rc<Self> {
        Rc::new(Self {
            autosave: Autosave::start(play.clone(), storage),
            play,
            problem: Observed::default(),
            latest_request: Cell::default(),
            is_taking_back: Cell::default(),
            hidden_since: Cell::default(),
            last_position: RefCell::default(),
        })
    }

    /// What saves the games.
    pub fn autosave(&self) -> &Rc<Autosave> {
        &self.autosave
    }

    /// What went wrong on the way to the open game. The page clears it when it is dismissed.
    pub fn problem(&self) -> &Observed<Option<LoadError>> {
        &self.problem
    }

    /// Says whether the player can see the game. Coming into view takes it back from another tab,
    /// and on a new day, replaces a finished game with a new one.
    pub fn set_visible(self: &Rc<Self>, is_visible: bool) {
        self.autosave.set_visible(is_visible);
        if is_visible && self.autosave.status().get().is_elsewhere {
            self.reclaim_from_other_tab();
        }
        let runtime = &self.play.runtime;
        if !is_visible {
            self.hidden_since
                .update(|since| since.or(Some((runtime.timestamp(), runtime.today()))));
        } else if self.hidden_since.take().is_some_and(|(time, day)| self.is_another_day(time, day))
            && self.play.read(|state| state.game.is_solved()) == Some(true)
        {
            let (this, request) = (self.clone(), self.next_request());
            runtime.spawn(Box::pin(async move {
                // If this fails, the finished game stays, and offers the next puzzle itself.
                let Settings { variety, level, .. } = this.play.settings().get();
                if let Ok(found) = this.find_requested(GameRequest::New(variety, level)).await {
                    this.show(request, found);
                }
            }));
        }
    }

    /// Whether a night has passed since then. Midnight alone is not enough.
    fn is_another_day(&self, time: u64, day: Day) -> bool {
        let runtime = &self.play.runtime;
        runtime.today() > day && runtime.timestamp().saturating_sub(time) >= NIGHT_MS
    }

    /// Opens what an address asks for. Whatever goes wrong, it ends on a game if it can.
    ///
    /// Returns whether it opened the link's own game.
    pub async fn follow(&self, link: Link) -> bool {
        if link.is_none() && self.autosave.id().is_some() {
            return false;
        }
        let request = self.start_request();
        self.autosave.recover().await;
        if let Some(link) = link {
            match self.find_linked(link).await {
                Ok(found) => return self.show(request, found),
                Err(error) => self.report(error),
            }
        }
        if self.autosave.id().is_none() {
            match self.find_usual().await {
                Ok(found) => _ = self.show(request, found),
                Err(error) => self.report(error),
            }
        }
        false
    }

    /// Opens a game at the player's request, and leaves the present one in the list.
    pub async fn open(&self, wanted: GameRequest) -> Result<(), LoadError> {
        let request = self.start_request();
        self.autosave.recover().await;
        let found = self.find_requested(wanted).await?;
        let daily = found.writer.metadata().daily;
        let closed = self.autosave.id().filter(|_| !self.autosave.status().get().is_elsewhere);
        if !self.show(request, found) {
            return Err(LoadError::Cancelled);
        }
        self.drop_unplayed(closed);
        self.play.edit(|state| {
            state.announce(t!(game_opened, game = game_name(state.game.puzzle(), daily)));
        });
        Ok(())
    }

    /// Shows an error as the [`Self::problem`], unless the player cancelled.
    pub fn report(&self, error: LoadError) {
        if error != LoadError::Cancelled {
            self.problem.set(Some(error));
        }
    }

    /// Drops whatever was asked for and has not yet come.
    pub fn cancel(&self) {
        self.next_request();
        self.play.engine.cancel_custom();
    }

    /// Carries on here from wherever another tab left the game.
    pub fn reclaim_from_other_tab(self: &Rc<Self>) {
        let Some(id) = self.autosave.id() else { return };
        if self.is_taking_back.replace(true) {
            return;
        }
        let (this, request) = (self.clone(), self.next_request());
        self.play.runtime.spawn(Box::pin(async move {
            match this.autosave.load(&id).await {
                Ok(found) => _ = this.show(request, found),
                Err(_) if request == this.latest_request.get() => this.autosave.continue_as_copy(),
                Err(_) => {}
            }
            this.is_taking_back.set(false);
        }));
    }

    fn start_request(&self) -> u32 {
        self.problem.set(None);
        self.next_request()
    }

    fn next_request(&self) -> u32 {
        self.latest_request.update(|request| request.wrapping_add(1));
        self.latest_request.get()
    }

    /// Puts the game on the board, unless there has been a later request.
    fn show(&self, request: u32, found: GameInMemory) -> bool {
        let is_latest = request == self.latest_request.get();
        if is_latest {
            let puzzle = found.game.puzzle().definition.clone();
            self.autosave.switch_to(found);
            self.play.engine.prepare(&puzzle);
        }
        is_latest
    }

    fn drop_unplayed(&self, closed: Option<String>) {
        let autosave = self.autosave.clone();
        let task = async move { autosave.drop_unplayed(closed.as_deref()).await };
        self.play.runtime.spawn(Box::pin(task));
    }
}
