use leptos::prelude::*;
use nonet_play::LoadError;
use nonet_text::{Describe, t};

use crate::context::use_games;
use crate::controls::use_play;
use crate::platform::offline::apply_update;
use crate::ui::{Banner, Icon, icons, settle};

/// Problems and news that stay on the page: until dismissed, or for as long as saving fails.
#[component]
pub fn Banners() -> impl IntoView {
    let (play, games) = (use_play(), use_games());
    let save_error = Memo::new(move |_| games.status.get().error);
    // If one fault stops both loading and saving, one banner is enough.
    let problem = move || {
        let is_shown_already =
            |problem: &_| save_error.get().map(LoadError::Storage).as_ref() == Some(problem);
        games
            .problem
            .get()
            .filter(|problem| !is_shown_already(problem))
            .map(|problem| problem.describe())
    };
    let dismiss = move |()| {
        games.loader().problem().set(None);
        play.recover_focus();
    };
    // Reloading would lose moves that are not stored, so an update waits until they are.
    let offers_update = move || games.has_update.get() && save_error.get().is_none();
    let update = move |_| {
        games.autosave().close();
        apply_update();
    };

    view! {
        <div class="banners" role="alert">
            <ShowLet some=save_error let:error>
                <p class="banner slim">
                    <Icon icon=icons::WARNING />
                    {t!(not_saving, reason = error.describe())}
                </p>
            </ShowLet>
            <Banner text=problem on_dismiss=dismiss />
            <Show when=offers_update>
                <div class="banner news" use:settle>
                    <p>{t!(update_ready)}</p>
                    <button class="quiet" on:click=move |_| games.has_update.set(false)>
                        {t!(update_later)}
                    </button>
                    <button class="primary" on:click=update>
                        {t!(update_now)}
                    </button>
                </div>
            </Show>
        </div>
    }
}
