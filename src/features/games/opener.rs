use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_play::{GameRequest, LoadError};
use nonet_text::{Describe, t};

use crate::context::{Games, use_games};

/// Opens a game. On success it closes the dialog that asked, and otherwise it says why not.
#[derive(Clone, Copy)]
pub struct GameOpener {
    games: Games,
    on_close: Callback<()>,
    pub is_busy: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl GameOpener {
    pub fn new(on_close: Callback<()>) -> Self {
        Self {
            games: use_games(),
            on_close,
            is_busy: RwSignal::default(),
            error: RwSignal::default(),
        }
    }

    pub fn open(self, request: GameRequest) {
        self.is_busy.set(true);
        self.error.set(None);
        spawn_local(async move {
            let outcome = self.games.open(request).await;
            if self.is_busy.is_disposed() {
                return;
            }
            self.is_busy.set(false);
            match outcome {
                Ok(()) => self.on_close.run(()),
                Err(LoadError::Cancelled) => {}
                Err(error) => self.error.set(Some(error.describe())),
            }
        });
    }

    pub fn cancel(self) {
        if self.is_busy.try_get_untracked() == Some(true) {
            self.games.loader().cancel();
        }
    }
}

/// Why the game did not open, or that it is on its way. Leaving gives up on it.
#[component]
pub fn OpenerStatus(opener: GameOpener) -> impl IntoView {
    on_cleanup(move || opener.cancel());
    view! {
        <p class="refusal" role="alert">
            {opener.error}
        </p>
        <div class="working" role="status">
            <Show when=move || opener.is_busy.get()>
                <span>{t!(new_game_working)}</span>
                <button class="outline" on:click=move |_| opener.cancel()>
                    {t!(cancel)}
                </button>
            </Show>
        </div>
    }
}
