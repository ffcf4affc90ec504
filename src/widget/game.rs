//! Opens the widget's game, and reports the reader's progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::Day;
use nonet_game::general::{Game, Puzzle};
use nonet_layout::Snapshot;
use nonet_play::format::game_name;
use nonet_play::platform::{EngineError, PuzzleEngine};
use nonet_play::storage::{WidgetPlaces, WidgetTotals, needs_rules};
use nonet_play::{GameLink, PlayState};
use nonet_text::t;

use super::host::{Message, Place, post};
use super::options::progress_of;
use super::{Options, Source};
use crate::controls::PlayHandle;
use crate::platform::events::listen;
use crate::platform::runtime::today;
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

/// Where a reader had got to, and what that had taken them.
type Reached = (Snapshot, WidgetTotals);

#[derive(Clone, Copy)]
pub struct WidgetGame {
    play: PlayHandle,
    engine: Engine,
    /// The publisher's, but with the source of the game that is on the board.
    pub options: RwSignal<Option<Options>>,
    position: Memo<Option<Snapshot>>,
    /// What earlier visits took.
    earlier: RwSignal<WidgetTotals>,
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
    pub fn change_source(self, source: Source) {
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
            (Some(Source::Fixed(position)), _) => *position,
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
        let is_same = self
            .position
            .get_untracked()
            .is_some_and(|own| own.puzzle.is_same_as(&position.puzzle));
        let options = match options.source {
            Source::Fresh(..) => options,
            _ if is_same => options,
            _ => options.with_source(Source::Fixed(Box::new(position.puzzle.clone().into()))),
        };
        self.show(
            puzzle,
            Some((position, totals)),
            options,
            self.day.get_untracked().unwrap_or_else(today),
        );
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

    /// This visit's, with the earlier ones'.
    pub fn totals(self, state: &PlayState) -> WidgetTotals {
        let WidgetTotals { elapsed, hints } = self.earlier.get_untracked();
        WidgetTotals {
            elapsed: elapsed + state.elapsed(),
            hints: hints.saturating_add(state.game.help_taken().hints),
        }
    }

    pub fn place(self) -> Option<Place> {
        self.play.read(|state| {
            let (position, totals) = (state.game.position(false), self.totals(state));
            Place {
                puzzle: position.puzzle.to_link_text(),
                progress: progress_of(&position),
                solved: state.game.is_solved(),
                total_seconds: totals.elapsed / 1000,
                total_hints: totals.hints,
            }
        })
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
        self.show(puzzle.map_err(|error| error.to_string())?, reached, options, day);
        Ok(())
    }

    async fn find_puzzle(
        self,
        source: &Source,
        reached: Option<&Snapshot>,
        day: Day,
    ) -> Result<Puzzle, EngineError> {
        let unfinished = reached.filter(|Snapshot { puzzle, digits, .. }| {
            !digits.is_full() || !puzzle.layout().conflicts(digits).is_empty()
        });
        match (source, unfinished) {
            (Source::Fixed(position), _) => self.engine.open(position.puzzle.clone()).await,
            (Source::Fresh(..), Some(unfinished)) => {
                self.engine.open(unfinished.puzzle.clone()).await
            }
            (&Source::Fresh(variety, level), None) => self.engine.next_puzzle(variety, level).await,
            (&Source::Daily(daily), _) => self.engine.daily(daily, day).await,
        }
    }

    fn show(self, puzzle: Puzzle, reached: Option<Reached>, options: Options, day: Day) {
        let (start, earlier) = match (reached, &options.source) {
            (Some(reached), _) if reached.0.puzzle.is_same_as(&puzzle.definition) => reached,
            (_, Source::Fixed(position)) => ((**position).clone(), WidgetTotals::default()),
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

        let day = matches!(options.source, Source::Daily(_)).then_some(day);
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

    /// Stores the reader's place, and says whether the browser kept it.
    fn save(self) -> bool {
        let (places, key) =
            (WidgetPlaces(DEVICE), self.options.get_untracked().map(|own| own.place_key()));
        let Some(key) = key else { return false };
        self.play.read(|state| {
            places.set(&key, &state.game.position(false));
            places.set_totals(&key, self.totals(state));
        });
        places.get(&key).is_some()
    }

    /// Stores the time since the last move. A game that was only looked at takes no other's place.
    fn leave(self) {
        if self.play.read(|state| state.game.is_untouched()) == Some(false) {
            self.save();
        }
    }

    /// After each of the reader's moves and hints, stores their place and tells the host.
    fn report_moves(self) {
        let (play, has_warned) = (self.play, StoredValue::new(false));
        // The clock starts with the first move, since the page may have been open for long.
        let run_clock = move || {
            play.edit(|state| state.run_clock(!state.game.is_untouched() && !document().hidden()))
        };
        listen(&document(), "visibilitychange", move |_| {
            run_clock();
            self.leave();
        });
        type Watched = (Option<Snapshot>, u32);
        let on_move = move |now: &Watched, before: Option<&Watched>, _| {
            let ((Some(reached), _), Some((Some(before), _))) = (now, before) else { return };
            if !self.save() && !has_warned.get_value() {
                has_warned.set_value(true);
                play.edit(|state| state.notify(t!(widget_not_saving)));
            }
            run_clock();
            post(&Message::Change, self.place());
            if reached.digits == before.digits {
                return;
            }
            let [total, left] =
                [reached.puzzle.grid(), reached.digits].map(|grid| grid.empty_cells().len());
            post(&Message::Progress { filled: total - left, total }, self.place());
            let solved = play.read(|state| {
                let (seconds, hints) = (state.elapsed() / 1000, state.game.help_taken().hints);
                (state.game.is_solved() && !state.game.is_untouched())
                    .then_some(Message::Solved { seconds, hints })
            });
            solved.flatten().inspect(|solved| post(solved, self.place()));
        };
        let hints = play.watch(|state| state.game.help_taken().hints);
        Effect::watch(move || (self.position.get(), hints.get()), on_move, false);
    }
}
