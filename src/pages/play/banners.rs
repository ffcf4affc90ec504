use leptos::prelude::*;

use super::desk::Desk;
use crate::ui::{Icon, live};

/// Problems that stay on the page: until dismissed, or for as long as saving fails.
#[component]
pub fn Banners(desk: Desk) -> impl IntoView {
    let trouble = Memo::new(move |_| desk.keeper.trouble.get());
    let not_saving = |error| {
        view! { <p class="banner slim">{Icon::WARNING.draw()} {format!("Not saving: {error}.")}</p> }
    };
    let problem = move |text| {
        view! {
            <div class="banner">
                {Icon::WARNING.draw()}
                <p>{text}</p>
                <button class="quiet square" aria-label="Dismiss" on:click=move |_| desk.problem.set(None)>
                    {Icon::CLOSE.draw()}
                </button>
            </div>
        }
    };
    view! {
        <div class="banners" role="alert">
            {live(move || trouble.get().map(not_saving))}
            {live(move || desk.problem.get().map(problem))}
        </div>
    }
}
