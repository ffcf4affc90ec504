//! Stores the reader's progress, and tells the host of it.

use leptos::prelude::*;
use nonet_layout::Snapshot;
use nonet_play::PlayState;
use nonet_play::storage::{WidgetPlaces, WidgetTotals};
use nonet_text::t;

use super::game::WidgetGame;
use super::host::{Message, Place, post};
use super::options::progress_of;
use crate::platform::events::listen;
use crate::platform::web_storage::DEVICE;

impl WidgetGame {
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

    /// Stores the reader's place, and says whether the browser kept it.
    pub fn save(self) -> bool {
        // The host keeps a puzzle of its own, which must not take the place of the widget's.
        if self.is_from_host.get_value() {
            return true;
        }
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
    pub fn leave(self) {
        if self.play.read(|state| state.game.is_untouched()) == Some(false) {
            self.save();
        }
    }

    /// After each of the reader's moves and hints, stores their place and tells the host.
    pub fn report_moves(self) {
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
