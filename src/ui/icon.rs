use leptos::prelude::*;

use super::icons::IconData;

#[component]
pub fn Icon(#[prop(into)] icon: Signal<IconData>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().0 />
        </svg>
    }
}
