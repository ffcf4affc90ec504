//! A device in memory, with a clock that moves only when told to, and faults that a test can set.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use async_trait::async_trait;
use futures::channel::oneshot;
use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;
use nonet_game::Day;
use nonet_game::general::Puzzle;
use nonet_game::save::backup::Records;
use nonet_generator::{Daily, Recipe, Variety};
use nonet_layout::Grid;
use nonet_logic::{Level, PlayerPosition, Variant};
use nonet_play::platform::{Clock, EngineError, PuzzleEngine, Runtime, Task};
use nonet_play::storage::*;
use nonet_play::{Explanation, HintRequest};

pub const TODAY: Day = 20_000;
pub const DAY_MS: u64 = 86_400_000;

pub struct Time {
    pool: RefCell<LocalPool>,
    spawner: futures::executor::LocalSpawner,
    now: Cell<u64>,
    timers: RefCell<Vec<(u64, oneshot::Sender<()>)>>,
    serial: Cell<u64>,
}

impl Time {
    pub fn new() -> Rc<Self> {
        let pool = LocalPool::new();
        let (now, timers, serial) = Default::default();
        Rc::new(Self { spawner: pool.spawner(), pool: pool.into(), now, timers, serial })
    }

    /// Runs every task that falls due in this many milliseconds.
    pub fn pass(&self, milliseconds: u64) {
        let end = self.now.get() + milliseconds;
        loop {
            self.pool.borrow_mut().run_until_stalled();
            let mut timers = self.timers.borrow_mut();
            timers.sort_by_key(|&(due, _)| due);
            if timers.first().is_none_or(|&(due, _)| due > end) {
                return self.now.set(end);
            }
            let (due, timer) = timers.remove(0);
            self.now.set(due);
            _ = timer.send(());
        }
    }

    /// Starts the future, and gives a place where its output will be.
    pub fn start<T: 'static>(
        &self,
        future: impl Future<Output = T> + 'static,
    ) -> Rc<Cell<Option<T>>> {
        let output = Rc::new(Cell::new(None));
        let place = output.clone();
        self.spawn(Box::pin(async move { place.set(Some(future.await)) }));
        self.pass(0);
        output
    }

    pub fn finish<T: 'static>(&self, future: impl Future<Output = T> + 'static) -> T {
        self.start(future).take().expect("it waits for a timer")
    }
}

impl Clock for Time {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn timestamp(&self) -> u64 {
        self.now.get()
    }

    fn today(&self) -> Day {
        TODAY + (self.now.get() / DAY_MS) as Day
    }
}

impl Runtime for Time {
    fn sleep(&self, milliseconds: u32) -> Task {
        let (timer, due) = oneshot::channel();
        self.timers.borrow_mut().push((self.now.get() + u64::from(milliseconds), timer));
        Box::pin(async { _ = due.await })
    }

    fn spawn(&self, task: Task) {
        self.spawner.spawn_local(task).unwrap();
    }

    fn random(&self) -> u64 {
        self.serial.replace(self.serial.get() + 1)
    }
}

pub fn puzzle(level: Level, seed: u64) -> Puzzle {
    let made = Recipe::new(level).generate(seed, 0).unwrap();
    Puzzle { definition: made.puzzle.into(), solution: made.solution.into(), level: Some(level) }
}

fn of_variety(variety: Variety, level: Level, seed: u64) -> Puzzle {
    if variety == Variety::CLASSIC {
        return puzzle(level, seed);
    }
    let made = variety.recipe(level).unwrap().generate(seed, 0).unwrap();
    let solution = Grid::from_numbers(variety.size(), &made.solution);
    Puzzle { definition: made.puzzle, solution, level: Some(level) }
}

pub struct Engine {
    pub time: Rc<Time>,
    pub delay: Cell<u32>,
    pub failure: RefCell<Option<EngineError>>,
    pub hints_cancelled: Cell<u32>,
}

impl Engine {
    async fn answer<T>(&self, answer: T) -> Result<T, EngineError> {
        if self.delay.get() > 0 {
            self.time.sleep(self.delay.get()).await;
        }
        self.failure.borrow().clone().map_or(Ok(answer), Err)
    }
}

#[async_trait(?Send)]
impl PuzzleEngine for Engine {
    async fn next_puzzle(&self, variety: Variety, level: Level) -> Result<Puzzle, EngineError> {
        variety.recipe(level).map_err(|error| EngineError::Failed(error.to_string()))?;
        self.answer(of_variety(variety, level, 1000 + self.time.random())).await
    }

    async fn custom(&self, recipe: Recipe, seed: Option<u64>) -> Result<Puzzle, EngineError> {
        self.answer(puzzle(recipe.level, seed.unwrap_or(0))).await
    }

    async fn harder(&self, than: Puzzle) -> Result<Puzzle, EngineError> {
        self.answer(puzzle(than.level.unwrap_or(Level::Easy), 2000 + self.time.random())).await
    }

    async fn daily(&self, daily: Daily, day: Day) -> Result<Puzzle, EngineError> {
        self.answer(of_variety(daily.variety(), daily.level(), day as u64)).await
    }

    async fn open(&self, definition: nonet_layout::Puzzle) -> Result<Puzzle, EngineError> {
        if let Some(drawn) = Puzzle::of_drawn(&definition) {
            return self.answer(drawn).await;
        }
        let solution = nonet_solver::general::solve(&definition)
            .map_err(|_| EngineError::Failed("Improper.".into()))?;
        let solution = Grid::from_numbers(definition.size(), &solution);
        let start = PlayerPosition::of_proper(&definition).to_position::<Variant>().unwrap();
        self.answer(Puzzle { definition, solution, level: start.level_up_to(Level::Hard) }).await
    }

    async fn hint(&self, request: HintRequest) -> Result<Option<Explanation>, EngineError> {
        let position = request.position.to_position::<Variant>().unwrap();
        self.answer(position.hint().map(|hint| hint.explain(&position))).await
    }

    fn cancel_custom(&self) {}

    fn cancel_hint(&self) {
        self.hints_cancelled.update(|count| count + 1);
    }

    fn prepare(&self, _: &nonet_layout::Puzzle) {}
}

#[derive(Default)]
pub struct Disk {
    pub games: RefCell<BTreeMap<String, Records>>,
    pub set_aside: RefCell<BTreeMap<String, String>>,
    pub read_fault: Cell<Option<StorageError>>,
    pub write_fault: Cell<Option<StorageError>>,
    pub writes: Cell<usize>,
}

fn unless(fault: &Cell<Option<StorageError>>) -> Result<(), StorageError> {
    fault.get().map_or(Ok(()), Err)
}

#[async_trait(?Send)]
impl GameStorage for Disk {
    async fn write(&self, updates: &[GameUpdate]) -> Result<(), StorageError> {
        self.writes.update(|count| count + 1);
        unless(&self.write_fault)?;
        let mut games = self.games.borrow().clone();
        for update @ GameUpdate { id, summary, .. } in updates {
            let mut log = games.remove(id).map(|game| game.log).unwrap_or_default();
            let missing = update.missing(log.get(update.check_from()..).unwrap_or_default());
            for (index, entry) in missing.ok_or(StorageError::Conflict)? {
                assert_eq!(index, log.len(), "a gap in the log");
                log.push(entry.clone());
            }
            games.insert(id.clone(), Records { id: id.clone(), summary: summary.clone(), log });
        }
        self.games.replace(games);
        Ok(())
    }

    async fn read(&self, id: &str) -> Result<Option<Records>, StorageError> {
        unless(&self.read_fault).map(|()| self.games.borrow().get(id).cloned())
    }

    async fn read_all(&self) -> Result<Vec<Records>, StorageError> {
        unless(&self.read_fault).map(|()| self.games.borrow().values().cloned().collect())
    }

    async fn summaries(&self, prefix: &str) -> Result<Vec<StoredSummary>, StorageError> {
        let games = self.read_all().await?.into_iter().filter(|game| game.id.starts_with(prefix));
        let summary = |Records { id, summary, .. }| StoredSummary {
            is_set_aside: self.set_aside.borrow().contains_key(&id),
            id,
            summary,
        };
        Ok(games.map(summary).collect())
    }

    async fn set_aside(&self, id: &str, reason: &str) -> Result<(), StorageError> {
        unless(&self.write_fault)
            .map(|()| _ = self.set_aside.borrow_mut().insert(id.into(), reason.into()))
    }

    async fn delete(&self, id: &str) -> Result<(), StorageError> {
        unless(&self.write_fault).map(|()| _ = self.games.borrow_mut().remove(id))
    }
}

#[derive(Default)]
pub struct Values(pub RefCell<BTreeMap<String, String>>);

impl KeyValueStore for Values {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

/// One tab's end of the channel on which tabs ask each other for games.
pub struct Locks {
    pub time: Rc<Time>,
    pub tab: u64,
    pub channel: Rc<RefCell<BTreeMap<u64, ClaimListener>>>,
    pub held: Rc<RefCell<BTreeMap<String, Weak<()>>>>,
}

#[async_trait(?Send)]
impl GameLocks for Locks {
    async fn acquire(&self, id: &str) -> Option<GameLock> {
        let others = self.channel.borrow().clone().into_iter().filter(|&(tab, _)| tab != self.tab);
        others.for_each(|(_, listener)| listener(id, Claim::Asked));
        // The other tab's last write goes first.
        self.time.sleep(0).await;
        let lock = Rc::new(());
        self.held.borrow_mut().insert(id.into(), Rc::downgrade(&lock));
        Some(lock)
    }

    async fn is_free(&self, id: &str) -> bool {
        self.held.borrow().get(id).is_none_or(|lock| lock.strong_count() == 0)
    }

    fn on_claim(&self, listener: ClaimListener) {
        self.channel.borrow_mut().insert(self.tab, listener);
    }
}
