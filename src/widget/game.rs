//! Opens the widget's game, and reports the reader's progress.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_game::Day;
use nonet_game::general::{Game, Puzzle};
use nonet_layout::Snapshot;
use nonet_play::GameLink;
use nonet_play::format::game_name;
use nonet_play::platform::{EngineError, PuzzleEngine};
use nonet_play::storage::{WidgetPlaces, needs_rules};
use nonet_text::t;

use super::host::{Message, post};
use super::{Options, Source};
use crate::controls::PlayHandle;
use crate::platform::runtime::today;
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

#[derive(Clone, Copy)]
pub struct WidgetGame {
    play: PlayHandle,
    engine: Engine,
    options: StoredValue<Option<Options>>,
    position: Memo<Option<Snapshot>>,
    /// The day whose puzzle is on the board.
    day: RwSignal<Option<Day>>,
    /// The reader has solved this puzzle before, so this go is not their daily.
    is_second_go: RwSignal<bool>,
    pub heading: RwSignal<String>,
    pub problem: RwSignal<Option<String>>,
}

impl WidgetGame {
    pub fn new(play: PlayHandle, engine: Engine) -> Self {
        Self {
            play,
            engine,
            options: StoredValue::default(),
            position: play.watch(|state| Some(state.game.position(false))),
            day: RwSignal::default(),
            is_second_go: RwSignal::default(),
            heading: RwSignal::new(t!(sudoku)),
            problem: RwSignal::default(),
        }
    }

    /// Puts the puzzle on the board, where the reader left it.
    pub fn start(self, options: Options) {
        let key = options.to_query();
        self.options.set_value(Some(options));
        self.open(WidgetPlaces(DEVICE).get(&key));
        self.report_moves(key);
    }

    /// Starts afresh: from the publisher's position if they set one, or with a new puzzle if they set none.
    pub fn play_again(self) {
        self.is_second_go.set(true);
        self.open(None);
    }

    /// What Open in Nonet takes with it.
    pub fn link(self) -> Option<GameLink> {
        let daily = self.day.get().filter(|_| !self.is_second_go.get());
        Some(GameLink { position: self.position.get()?, daily })
    }

    fn open(self, reached: Option<Snapshot>) {
        let Some(options) = self.options.get_value() else { return };
        spawn_local(async move {
            let day = today();
            match self.find_puzzle(&options.source, reached.as_ref(), day).await {
                Ok(puzzle) => self.show(puzzle, reached, options, day),
                Err(error) => self.problem.set(Some(error.to_string())),
            }
        });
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

    fn show(self, puzzle: Puzzle, reached: Option<Snapshot>, options: Options, day: Day) {
        let start = match (reached, &options.source) {
            (Some(reached), _) if reached.puzzle.is_same_as(&puzzle.definition) => reached,
            (_, Source::Fixed(position)) => (**position).clone(),
            _ => puzzle.definition.clone().into(),
        };
        let mut game = Game::at(puzzle.clone(), &start);
        // Or one Undo would take away everything that the game starts with.
        game.forget_history();
        let shows_rules = !start.has_progress() && needs_rules(DEVICE, &puzzle.definition);
        self.play.controller().show(game, |state| {
            (state.offers_hints, state.shows_rules) = (options.hints, shows_rules)
        });
        post(&Message::Ready { level: puzzle.level });

        let day = matches!(options.source, Source::Daily(_)).then_some(day);
        if day != self.day.get_untracked() {
            self.is_second_go.set(false);
        }
        self.day.set(day);
        self.problem.set(None);
        self.heading.set(match options.caption.is_empty() {
            true => game_name(&puzzle, day),
            false => options.caption,
        });
    }

    /// After each of the reader's moves, stores their place and tells the host.
    fn report_moves(self, key: String) {
        let (play, has_warned) = (self.play, StoredValue::new(false));
        let on_move = move |now: &Option<Snapshot>, before: Option<&Option<Snapshot>>, _| {
            let (Some(reached), Some(Some(before))) = (now, before) else { return };
            WidgetPlaces(DEVICE).set(&key, reached);
            if WidgetPlaces(DEVICE).get(&key).is_none() && !has_warned.get_value() {
                has_warned.set_value(true);
                play.edit(|state| state.notify(t!(widget_not_saving)));
            }
            // The clock starts with the first move, since the page may have been open for long.
            play.edit(|state| state.run_clock(!state.game.is_untouched()));
            let [total, left] =
                [reached.puzzle.grid(), reached.digits].map(|grid| grid.empty_cells().len());
            if reached.digits != before.digits {
                post(&Message::Progress { filled: total - left, total });
            }
            play.read(|state| {
                if state.game.is_solved() {
                    post(&Message::Solved {
                        seconds: state.elapsed() / 1000,
                        hints: state.game.help_taken().hints,
                    });
                }
            });
        };
        Effect::watch(move || self.position.get(), on_move, false);
    }
}
