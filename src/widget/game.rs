//! Opens the widget's game, and reports the reader's progress.

use leptos::prelude::*;
use nonet_game::{Game, Puzzle};
use nonet_grid::Snapshot;
use nonet_play::format::game_name;
use nonet_play::platform::{EngineError, PuzzleEngine};
use nonet_play::storage::WidgetPlaces;

use super::host::{Message, post};
use super::{Options, Source};
use crate::controls::PlayHandle;
use crate::platform::runtime::today;
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

/// Puts the puzzle on the board, where the reader left it, and returns its heading.
pub async fn open(
    play: PlayHandle,
    engine: Engine,
    options: Options,
) -> Result<String, EngineError> {
    let reached = WidgetPlaces(DEVICE).get(&options.to_query());
    let puzzle = find_puzzle(engine, &options.source, reached.as_ref()).await?;
    let start = match (reached, &options.source) {
        (Some(reached), _) if reached.givens == puzzle.givens => reached,
        (_, Source::Fixed(snapshot)) => (**snapshot).clone(),
        _ => puzzle.givens.into(),
    };
    play.controller().show(Game::at(puzzle, &start), |state| state.offers_hints = options.hints);
    post(&Message::Ready { level: puzzle.level });
    let day = matches!(options.source, Source::Daily(_)).then(today);
    Ok(if options.caption.is_empty() { game_name(puzzle.level, day) } else { options.caption })
}

async fn find_puzzle(
    engine: Engine,
    source: &Source,
    reached: Option<&Snapshot>,
) -> Result<Puzzle, EngineError> {
    let unfinished =
        reached.filter(|reached| !reached.digits.is_full() || reached.digits.clash().is_some());
    match (source, unfinished) {
        (Source::Fixed(snapshot), _) => engine.open(snapshot.givens).await,
        (Source::Fresh(_), Some(unfinished)) => engine.open(unfinished.givens).await,
        (&Source::Fresh(level), None) => engine.next_puzzle(level).await,
        (&Source::Daily(level), _) => engine.daily(level, today()).await,
    }
}

/// After each of the reader's moves, stores their place and tells the host.
pub fn report_moves(play: PlayHandle, position: Memo<Option<Snapshot>>, options: &Options) {
    let key = options.to_query();
    let on_move = move |now: &Option<Snapshot>, before: Option<&Option<Snapshot>>, _| {
        let (Some(reached), Some(Some(before))) = (now, before) else { return };
        WidgetPlaces(DEVICE).set(&key, reached);
        // The clock starts with the first move, since the page may have been open for long.
        play.edit(|state| state.run_clock(!state.game.is_untouched()));
        let [givens, filled] = [reached.givens, reached.digits].map(|grid| grid.filled().len());
        if reached.digits != before.digits {
            post(&Message::Progress { filled: filled - givens, total: 81 - givens });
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
    Effect::watch(move || position.get(), on_move, false);
}
