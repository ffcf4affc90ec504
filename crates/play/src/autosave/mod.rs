//! Saves the open game as it is played, runs its clock, and hands it between tabs.

mod closing;
mod conflict;
mod deleting;
mod games;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nonet_game::Day;
use nonet_game::general::{Annotations, Game};
use nonet_game::save::Metadata;
use nonet_game::save::backup::Records;

use crate::storage::{GameWriter, LastGame, RecordsList, Storage, StorageError, needs_rules};
use crate::{Observed, PlayController};

/// How often the running clock is stored, and a write that failed is tried again.
const TICK_MS: u32 = 5000;

/// Saves every change that a [`PlayController`] makes to its game.
pub struct Autosave {
    play: PlayController,
    storage: Storage,
    status: Observed<SaveStatus>,
    /// The open game's writer.
    writer: RefCell<Option<Rc<GameWriter>>>,
    /// Games that were closed before they were safely stored. They stay here until they are.
    unsaved: RefCell<Vec<GameInMemory>>,
    /// Games that the player has deleted in this tab.
    deleted: RefCell<Vec<Records>>,
    is_visible: Cell<bool>,
    /// The log's length, the pause and the annotations, as they last were.
    progress: RefCell<Option<(usize, bool, Annotations)>>,
    is_save_queued: Cell<bool>,
    has_recovered: Cell<bool>,
}

/// What a page shows about the open game, besides the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveStatus {
    /// Another tab has the open game, so this one may not play it.
    pub is_elsewhere: bool,
    /// Why games are not being saved.
    pub error: Option<StorageError>,
    /// The day whose daily puzzle the open game is.
    pub daily: Option<Day>,
}

/// A game, with what writes it.
#[derive(Clone)]
pub(crate) struct GameInMemory {
    pub game: Game,
    pub writer: Rc<GameWriter>,
}

impl Autosave {
    /// Starts watching the controller. Until [`Self::set_visible`], the game counts as out of view.
    pub(crate) fn start(play: PlayController, storage: Storage) -> Rc<Self> {
        let autosave = Rc::new(Self {
            deleted: RecordsList::DELETED.load(&*storage.tab).into(),
            play,
            storage,
            status: Observed::default(),
            writer: RefCell::default(),
            unsaved: RefCell::default(),
            is_visible: Cell::default(),
            progress: RefCell::default(),
            is_save_queued: Cell::default(),
            has_recovered: Cell::default(),
        });
        let weak = Rc::downgrade(&autosave);
        autosave.play.state().subscribe(move || weak.upgrade().iter().for_each(Self::on_change));
        let weak = Rc::downgrade(&autosave);
        autosave.storage.locks.on_claim(Rc::new(move |id, claim| {
            weak.upgrade().iter().for_each(|autosave| autosave.on_claim(id, claim));
        }));
        let (weak, runtime) = (Rc::downgrade(&autosave), autosave.play.runtime.clone());
        autosave.spawn(async move {
            loop {
                runtime.sleep(TICK_MS).await;
                let Some(autosave) = weak.upgrade() else { break };
                autosave.on_tick();
            }
        });
        autosave
    }

    /// Whether saving works, and whether this tab has the open game.
    pub fn status(&self) -> &Observed<SaveStatus> {
        &self.status
    }

    /// The open game's id.
    pub fn id(&self) -> Option<String> {
        self.writer.borrow().as_ref().map(|writer| writer.id().to_owned())
    }

    fn stop_clock(self: &Rc<Self>) {
        self.run_clock_and_save(false);
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    pub(crate) fn set_visible(self: &Rc<Self>, is_visible: bool) {
        self.is_visible.set(is_visible);
        self.run_clock_and_save(is_visible);
    }

    /// Gives a game an id. Nothing is stored until it is opened.
    pub(crate) fn new_game(self: &Rc<Self>, game: Game, metadata: Metadata) -> GameInMemory {
        let (store, random) = (self.storage.games.clone(), self.play.runtime.random());
        let writer = GameWriter::for_new(store, &game, metadata, random);
        let (locks, holder) = (self.storage.locks.clone(), writer.clone());
        self.spawn(async move { holder.hold(locks.acquire(holder.id()).await) });
        GameInMemory { game, writer }
    }

    /// Closes the open game, and puts this one on the board.
    pub(crate) fn switch_to(self: &Rc<Self>, GameInMemory { mut game, writer }: GameInMemory) {
        if self.open_writer().is_some_and(|open| open.id() == writer.id()) {
            self.status.update(|status| status.daily = writer.metadata().daily);
            return self.save();
        }
        self.stop_clock();
        let closed = self.open_game().filter(|open| !open.writer.is_stored(&open.game));
        self.unsaved.borrow_mut().retain(|unsaved| unsaved.writer.id() != writer.id());
        self.unsaved.borrow_mut().extend(closed);

        let last_game = LastGame::load(&*self.storage.device).filter(|mark| mark.id == writer.id());
        if let Some(last_game) = &last_game {
            game.advance_clock_to(last_game.elapsed);
        }
        // A pause outlasts a reload, but a game that the player chooses starts at once.
        let is_paused = last_game.is_some_and(|mark| mark.paused) && self.id().is_none();
        self.set_writer(writer);
        let shows_rules =
            game.is_untouched() && needs_rules(&*self.storage.device, &game.puzzle().definition);
        self.play.show(game, |state| {
            (state.can_pause, state.paused, state.shows_rules) = (true, is_paused, shows_rules)
        });
        self.run_clock_and_save(self.is_visible.get());
    }

    fn set_writer(&self, writer: Rc<GameWriter>) {
        let (is_elsewhere, daily) = (writer.is_released(), writer.metadata().daily);
        self.writer.replace(Some(writer));
        self.status.update(|status| *status = SaveStatus { is_elsewhere, daily, ..*status });
    }

    /// None while another tab has the game.
    fn open_writer(&self) -> Option<Rc<GameWriter>> {
        self.writer.borrow().clone().filter(|_| !self.status.get().is_elsewhere)
    }

    fn open_game(&self) -> Option<GameInMemory> {
        let writer = self.open_writer()?;
        self.play.read(|state| GameInMemory { game: state.game.clone(), writer })
    }

    fn run_clock_and_save(self: &Rc<Self>, in_view: bool) {
        if !self.status.get().is_elsewhere {
            self.play.edit(|state| state.run_clock(in_view));
            self.save_with_clock();
        }
    }

    fn is_clock_running(&self) -> bool {
        self.is_visible.get()
            && self.play.read(|state| !state.paused && !state.game.is_solved()) == Some(true)
    }

    fn on_tick(self: &Rc<Self>) {
        if self.is_clock_running() || self.status.get().error.is_some() {
            self.save_with_clock();
        }
    }

    /// Saves even if no move has been made, because time spent thinking is part of the game.
    fn save_with_clock(self: &Rc<Self>) {
        if let Some(writer) = self.open_writer().filter(|_| self.is_clock_running()) {
            writer.mark_summary_due();
        }
        self.save();
    }

    /// Moves made in one burst are saved together.
    fn on_change(self: &Rc<Self>) {
        let progress = self
            .play
            .read(|state| (state.game.log_length(), state.paused, state.game.annotations.clone()));
        // While storage fails, each write carries the whole backlog, so only the tick makes one.
        let is_failing = self.status.get().error.is_some();
        if self.progress.replace(progress.clone()) != progress
            && !is_failing
            && !self.is_save_queued.replace(true)
        {
            let this = self.clone();
            self.spawn(async move {
                this.is_save_queued.set(false);
                this.save();
            });
        }
    }

    fn save(self: &Rc<Self>) {
        for GameInMemory { game, writer } in self.unsaved.borrow().iter() {
            self.write(writer, game);
        }
        let Some(writer) = self.open_writer() else { return };
        self.play.read(|state| {
            let id = writer.id().to_owned();
            let last_game = LastGame { id, elapsed: state.elapsed(), paused: state.paused };
            last_game.save(&*self.storage.tab);
            last_game.save(&*self.storage.device);
            self.write(&writer, &state.game);
        });
    }

    fn write(self: &Rc<Self>, writer: &Rc<GameWriter>, game: &Game) {
        let Some(write) = writer.clone().save(game, &*self.play.runtime) else { return };
        let (this, writer) = (self.clone(), writer.clone());
        self.spawn(async move {
            match write.await {
                Ok(()) => this.on_stored(),
                Err(StorageError::Conflict) => this.on_conflict(&writer).await,
                Err(error) => this.on_failure(error),
            }
        });
    }

    fn on_stored(self: &Rc<Self>) {
        self.unsaved.borrow_mut().retain(|unsaved| !unsaved.writer.is_stored(&unsaved.game));
        if self.unsaved.borrow().is_empty() && self.status.get().error.is_some() {
            self.status.update(|status| status.error = None);
            // Moves made during that write have not been sent.
            self.save();
        }
    }

    fn on_failure(&self, error: StorageError) {
        self.status.update(|status| status.error = Some(error));
    }

    fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.play.runtime.spawn(Box::pin(task));
    }
}
