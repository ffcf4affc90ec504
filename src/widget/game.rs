//! Opens the widget's game.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::Day;
use nonet_game::general::{Game, Puzzle};
use nonet_generator::Variety;
use nonet_layout::Snapshot;
use nonet_play::GameLink;
use nonet_play::format::game_name;
use nonet_play::platform::{EngineError, PuzzleEngine};
use nonet_play::storage::{WidgetPlaces, WidgetTotals, needs_rules};
use nonet_text::t;

use super::host::{Message, post};
use super::{Options, PuzzleSource};
use crate::controls::PlayHandle;
use crate::platform::runtime::today;
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

/// Where a reader had got to, and what that had taken them.
type Reached = (Snapshot, WidgetTotals);

#[derive(Clone, Copy)]
pub struct WidgetGame {
    pub play: PlayHandle,
    engine: Engine,
    /// The publisher's, at the level that the reader chose.
    pub options: RwSignal<Option<Options>>,
    /// The host has loaded a puzzle that is not from that source.
    pub is_from_host: StoredValue<bool>,
    pub position: Memo<Option<Snapshot>>,
    /// What earlier visits took.
    pub earlier: RwSignal<WidgetTotals>,
    /// The day whose puzzle is on the board.
    day: RwSignal<Option<Day>>,
    /// The reader has solved this puzzle before, so this go is not their daily.
    is_second_go: RwSignal<bool>,
    pub heading: RwSignal<String>,
    pub problem: RwSignal<Option<String>>,
}

impl WidgetGame {
    pub fn new(play: PlayHandle, engine: Engine) -> Self {
        let game = Self {
            play,
            engine,
            options: RwSignal::default(),
            is_from_host: StoredValue::default(),
            position: play.watch(|state| Some(state.game.position(false))),
            earlier: RwSignal::default(),
            day: RwSignal::default(),
            is_second_go: RwSignal::default(),
            heading: RwSignal::new(t!(sudoku)),
            problem: RwSignal::default(),
        };
        game.report_moves();
        game
    }

    /// Puts the puzzle on the board, where the reader left it, and at the level that they last chose.
    pub async fn start(self, options: Options) {
        let choices = options.source.by_level().into_iter().filter(|_| options.parts.level_choice);
        let mut choices = Vec::from_iter(choices.map(|(_, source)| options.with_source(source)));
        let latest =
            WidgetPlaces(DEVICE).latest(&Vec::from_iter(choices.iter().map(Options::place_key)));
        let options = latest.map_or(options, |index| choices.swap_remove(index));
        self.options.set(Some(options.clone()));
        self.resume(options).await
    }

    /// Each level keeps a place of its own.
    pub fn change_source(self, source: PuzzleSource) {
        if let Some(options) = self.options.get_untracked() {
            self.leave();
            spawn_local(self.resume(options.with_source(source)));
        }
    }

    /// Starts afresh: from the publisher's position if they set one, or with a new puzzle if they set none.
    pub fn play_again(self) {
        let Some(options) = self.options.get_untracked() else { return };
        self.is_second_go.set(true);
        spawn_local(async move { self.problem.set(self.open(options, None).await.err()) });
    }

    /// Takes the puzzle that is on the board back to its start.
    pub async fn reset(self) -> Result<(), String> {
        let start = match (
            self.options.get_untracked().map(|own| own.source),
            self.position.get_untracked(),
        ) {
            (Some(PuzzleSource::Fixed(position)), _) if !self.is_from_host.get_value() => *position,
            (_, Some(reached)) => reached.puzzle.into(),
            _ => return Err(self.why_none()),
        };
        self.load(start, WidgetTotals::default()).await
    }

    /// Puts the host's position on the board. If its puzzle is refused, the game goes on as it was.
    pub async fn load(self, position: Snapshot, totals: WidgetTotals) -> Result<(), String> {
        let options = self.options.get_untracked().ok_or_else(|| self.why_none())?;
        let puzzle =
            self.engine.open(position.puzzle.clone()).await.map_err(|error| error.to_string())?;
        let is_same = |other: &Snapshot| other.puzzle.is_same_as(&position.puzzle);
        let is_own = match options.source {
            PuzzleSource::Fixed(ref own) => is_same(own),
            PuzzleSource::Fresh(variety, level) => {
                Variety::of(position.puzzle.layout()) == Some(variety)
                    && puzzle.level == Some(level)
            }
            PuzzleSource::Daily(daily) => self
                .engine
                .daily(daily, today())
                .await
                .is_ok_and(|own| is_same(&own.definition.into())),
        };
        self.is_from_host.set_value(!is_own);
        self.show(puzzle, Some((position, totals)), options, today());
        self.save();
        Ok(())
    }

    /// Why there is no game, as a sentence.
    pub fn why_none(self) -> String {
        self.problem.get_untracked().unwrap_or_else(|| t!(widget_no_game))
    }

    /// What Open in Nonet takes with it.
    pub fn link(self) -> Option<GameLink> {
        let daily = self.day.get().filter(|_| !self.is_second_go.get());
        Some(GameLink { position: self.position.get()?, daily })
    }

    async fn resume(self, options: Options) {
        let (places, key) = (WidgetPlaces(DEVICE), options.place_key());
        let reached = places.get(&key).map(|position| (position, places.totals(&key)));
        if let Err(error) = self.open(options, reached).await {
            self.problem.set(Some(error));
        }
    }

    async fn open(self, options: Options, reached: Option<Reached>) -> Result<(), String> {
        let day = today();
        let puzzle =
            self.find_puzzle(&options.source, reached.as_ref().map(|(own, _)| own), day).await;
        let puzzle = puzzle.map_err(|error| error.to_string())?;
        self.is_from_host.set_value(false);
        self.show(puzzle, reached, options, day);
        Ok(())
    }

    async fn find_puzzle(
        self,
        source: &PuzzleSource,
        reached: Option<&Snapshot>,
        day: Day,
    ) -> Result<Puzzle, EngineError> {
        let unfinished = reached.filter(|Snapshot { puzzle, digits, .. }| {
            !digits.is_full() || !puzzle.layout().conflicts(digits).is_empty()
        });
        match (source, unfinished) {
            (PuzzleSource::Fixed(position), _) => self.engine.open(position.puzzle.clone()).await,
            (PuzzleSource::Fresh(..), Some(unfinished)) => {
                self.engine.open(unfinished.puzzle.clone()).await
            }
            (&PuzzleSource::Fresh(variety, level), None) => {
                self.engine.next_puzzle(variety, level).await
            }
            (&PuzzleSource::Daily(daily), _) => self.engine.daily(daily, day).await,
        }
    }

    fn show(self, puzzle: Puzzle, reached: Option<Reached>, options: Options, day: Day) {
        let (start, earlier) = match (reached, &options.source) {
            (Some(reached), _) if reached.0.puzzle.is_same_as(&puzzle.definition) => reached,
            (_, PuzzleSource::Fixed(position)) => ((**position).clone(), WidgetTotals::default()),
            _ => (puzzle.definition.clone().into(), WidgetTotals::default()),
        };
        let mut game = Game::at(puzzle.clone(), &start);
        // Or one Undo would take away everything that the game starts with.
        game.forget_history();
        let shows_rules = !start.has_progress() && needs_rules(DEVICE, &puzzle.definition);
        self.earlier.set(earlier);
        self.play.controller().show(game, |state| {
            (state.offers_hints, state.offers_check) = (options.hints, options.parts.check);
            state.shows_rules = shows_rules;
        });
        post(&Message::Ready { level: puzzle.level }, self.place());

        let is_daily =
            matches!(options.source, PuzzleSource::Daily(_)) && !self.is_from_host.get_value();
        let day = is_daily.then_some(day);
        if day != self.day.get_untracked() {
            self.is_second_go.set(false);
        }
        self.day.set(day);
        self.problem.set(None);
        self.heading.set(match options.caption.is_empty() {
            true => game_name(&puzzle, day),
            false => options.caption.clone(),
        });
        self.options.set(Some(options));
    }
}
