use leptos::prelude::*;

use super::desk::Desk;
use crate::ui::{Icon, banner, live};

/// Problems that stay on the page: until dismissed, or for as long as saving fails.
#[component]
pub fn Banners(desk: Desk) -> impl IntoView {
    let trouble = Memo::new(move |_| desk.keeper.trouble.get());
    let not_saving = |error| {
        view! { <p class="banner slim">{Icon::WARNING.draw()} {format!("Not saving: {error}.")}</p> }
    };
    let problem = move |text| {
        banner(text, move || {
            desk.problem.set(None);
            desk.seat.catch_focus();
        })
    };
    view! {
        <div class="banners" role="alert">
            {live(move || trouble.get().map(not_saving))}
            {live(move || desk.problem.get().map(problem))}
        </div>
    }
}
