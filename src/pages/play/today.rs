use leptos::prelude::*;
use nonet_generator::Daily;
use nonet_play::GameRequest;
use nonet_play::format::date;
use nonet_text::t;

use crate::context::use_games;
use crate::controls::use_play;
use crate::features::games::SolvedDailies;
use crate::platform::events::watch_today;
use crate::platform::runtime::when_idle;
use crate::route::{Route, navigate};
use crate::ui::{Icon, icons};

/// Offers today's puzzle. Once that is open or solved it leads to the calendar, so that the keypad
/// above it never changes size.
#[component]
pub fn Today() -> impl IntoView {
    let (play, games, today) = (use_play(), use_games(), watch_today());
    // Reading every game must not hold up the first board.
    let solved = SolvedDailies::of(LocalResource::new(move || async move {
        when_idle().await;
        games.autosave().list(None).await
    }));
    let is_solved = move || solved.count(today.get()) > 0;
    let is_offered =
        Memo::new(move |_| !is_solved() && games.status.get().daily != Some(today.get()));
    let nearest = move || play.settings.with(|own| Daily::nearest(own.variety, own.level));
    let go = move |_| match is_offered.get() {
        true => games.request(GameRequest::Daily(nearest(), today.get())),
        false => navigate(Route::PROGRESS),
    };
    let detail = move || if is_solved() { t!(today_solved) } else { date(today.get()) };
    view! {
        <button class="today quiet" data-stage=move || is_offered.get().to_string() on:click=go>
            <Icon icon=icons::DAILY />
            <span>{move || if is_offered.get() { t!(today_offer) } else { t!(calendar) }}</span>
            <small>{detail}</small>
            <Icon icon=icons::FORWARD />
        </button>
    }
}
