//! A tab of the app, as a test drives it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use nonet_game::general::{Game, Puzzle};
use nonet_game::save::backup::Records;
use nonet_generator::Variety;
use nonet_layout::{Cell, Grid, Snapshot};
use nonet_logic::Level;
use nonet_play::platform::Runtime;
use nonet_play::storage::{ClaimListener, GameList, GameStore, Storage};
use nonet_play::*;

use crate::fakes::{Disk, Engine, Locks, Time, Values};

pub fn new_classic(level: Level) -> GameRequest {
    GameRequest::New(Variety::CLASSIC, level)
}

#[derive(Clone)]
pub struct Device {
    pub time: Rc<Time>,
    pub disk: Rc<Disk>,
    pub values: Rc<Values>,
    held: Rc<RefCell<BTreeMap<String, Weak<()>>>>,
    pub channel: Rc<RefCell<BTreeMap<u64, ClaimListener>>>,
}

pub struct Tab {
    pub device: Device,
    pub engine: Rc<Engine>,
    pub play: PlayController,
    pub loader: Rc<GameLoader>,
    values: Rc<Values>,
}

impl Device {
    pub fn new() -> Self {
        Self {
            time: Time::new(),
            disk: Rc::default(),
            values: Rc::default(),
            held: Rc::default(),
            channel: Rc::default(),
        }
    }

    /// A new tab, in view, that has opened no game yet.
    pub fn blank_tab(&self) -> Tab {
        self.tab_with(Rc::default())
    }

    pub fn open_tab(&self) -> Tab {
        let tab = self.blank_tab();
        tab.follow(None);
        tab
    }

    fn tab_with(&self, values: Rc<Values>) -> Tab {
        let (delay, failure, hints_cancelled) = Default::default();
        let engine = Rc::new(Engine { time: self.time.clone(), delay, failure, hints_cancelled });
        let play = PlayController::new(Settings::default(), engine.clone(), self.time.clone());
        let locks = Locks {
            time: self.time.clone(),
            tab: self.time.random(),
            channel: self.channel.clone(),
            held: self.held.clone(),
        };
        let storage = Storage {
            games: GameStore::new(self.disk.clone()),
            tab: values.clone(),
            device: self.values.clone(),
            locks: Rc::new(locks),
            is_empty: self.disk.games.borrow().is_empty(),
        };
        let loader = GameLoader::new(play.clone(), storage);
        loader.set_visible(true);
        Tab { device: self.clone(), engine, play, loader, values }
    }
}

impl Tab {
    pub fn playing(puzzle: Puzzle) -> Self {
        Self::following(puzzle.definition)
    }

    pub fn following(puzzle: nonet_layout::Puzzle) -> Self {
        let tab = Device::new().blank_tab();
        assert!(tab.follow(Some(puzzle.into())));
        tab
    }

    pub fn reload(self) -> Self {
        self.loader.autosave().close();
        self.pass(0);
        let (device, values) = (self.device.clone(), self.values.clone());
        drop(self);
        let tab = device.tab_with(values);
        tab.follow(None);
        tab
    }

    pub fn pass(&self, milliseconds: u64) {
        self.device.time.pass(milliseconds);
    }

    /// Ends the browser with no warning, so that it loses its small values, and starts it again.
    pub fn kill(self) -> Self {
        let device = self.device.clone();
        drop(self);
        device.values.0.take();
        device.open_tab()
    }

    pub fn follow(&self, position: Option<Snapshot>) -> bool {
        self.follow_link(position.map(|position| Ok(Box::new(position.into()))))
    }

    pub fn follow_link(&self, link: Link) -> bool {
        let loader = self.loader.clone();
        self.device.time.finish(async move { loader.follow(link).await })
    }

    pub fn export(&self) -> Vec<Records> {
        let autosave = self.loader.autosave().clone();
        self.device.time.finish(async move { autosave.export_all().await.0 })
    }

    pub fn import(&self, games: Vec<Records>) {
        let autosave = self.loader.autosave().clone();
        self.device.time.finish(async move { autosave.import(games, drop).await }).unwrap();
    }

    /// Adds a pause to the log.
    pub fn look_away(&self) {
        for is_visible in [false, true] {
            self.loader.set_visible(is_visible);
            self.pass(100);
        }
    }

    pub fn solve(&self) {
        while !self.game().is_solved() {
            self.make_move();
        }
    }

    pub fn open(&self, request: GameRequest) -> Result<(), LoadError> {
        let loader = self.loader.clone();
        self.device.time.finish(async move { loader.open(request).await })
    }

    pub fn list(&self) -> GameList {
        let autosave = self.loader.autosave().clone();
        self.device.time.finish(async move { autosave.list(None).await })
    }

    pub fn send(&self, command: Command) {
        self.play.send(command);
        self.pass(0);
    }

    pub fn tap(&self, cell: Cell) {
        self.send(Command::Board(Gesture::Tap { cell, extend: false }));
    }

    pub fn empty_cell(&self) -> Cell {
        self.digits().empty_cells().first().unwrap()
    }

    /// Enters the right digit in the first empty cell.
    pub fn make_move(&self) {
        let cell = self.empty_cell();
        self.tap(cell);
        self.send(Command::Type(self.game().puzzle().solution[cell].unwrap(), None));
    }

    pub fn read<T>(&self, read: impl FnOnce(&PlayState) -> T) -> T {
        self.play.read(read).unwrap()
    }

    pub fn game(&self) -> Game {
        self.read(|state| state.game.clone())
    }

    pub fn digits(&self) -> Grid {
        self.game().digits()
    }

    pub fn said(&self) -> String {
        self.read(|state| state.message.text.clone())
    }

    pub fn id(&self) -> String {
        self.loader.autosave().id().unwrap()
    }

    pub fn status(&self) -> SaveStatus {
        self.loader.autosave().status().get()
    }

    pub fn stored_games(&self) -> usize {
        self.device.disk.games.borrow().len()
    }
}
