use std::cmp::Reverse;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_coach::Learning;
use nonet_game::general::{Stats, Summary};
use nonet_workers::engine::ReviewGame;

use super::Games;
use crate::platform::events::listen;
use crate::platform::web_storage::DEVICE;
use crate::workers::Engine;

/// The player's record of lessons, reviewed games and drills.
#[derive(Clone, Copy)]
pub struct Coach {
    games: Games,
    engine: Engine,
    changed: Trigger,
    pub learning: Memo<Learning>,
    pub is_reviewing: RwSignal<bool>,
}

pub fn use_coach() -> Coach {
    expect_context()
}

impl Coach {
    pub(super) fn new(games: Games, engine: Engine) -> Self {
        let changed = Trigger::new();
        listen(&window(), "focus", move |_| changed.notify());
        let learning = Memo::new(move |_| {
            changed.track();
            Learning::load(DEVICE)
        });
        Self { games, engine, changed, learning, is_reviewing: RwSignal::new(false) }
    }

    pub fn update(self, change: impl FnOnce(&mut Learning)) {
        Learning::update(DEVICE, change);
        self.changed.notify();
    }

    /// Reviews the recent games that are not yet in the record, in the background.
    pub fn review_new_games(self) {
        if !std::mem::replace(&mut *self.is_reviewing.write(), true) {
            spawn_local(async move {
                self.review_recent().await;
                self.is_reviewing.set(false);
            });
        }
    }

    /// A game that cannot be reviewed now is tried again next time.
    async fn review_recent(self) {
        let autosave = self.games.autosave();
        let mut games = autosave.list(None).await.games;
        games.retain(|(_, game)| game.is_solved());
        games.sort_by_key(|(_, game)| Reverse(game.label.played_at));
        let summaries = Vec::from_iter(games.iter().map(|(_, game)| game.clone()));
        let timed: Vec<&Summary> = Stats(&summaries).timed().collect();
        for (id, game) in games.iter().take(Learning::RECENT_GAMES) {
            if !self.learning.read_untracked().has_game(id)
                && let Ok(records) = autosave.read(id).await
                && let Ok(review) = self.engine.slow.run(ReviewGame(records)).await
            {
                self.update(|learning| learning.add_game(id, game, timed.contains(&game), &review));
            }
        }
    }
}
