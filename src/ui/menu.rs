use leptos::prelude::*;

use super::Icon;
use super::icons::IconData;

#[component]
pub fn MenuItem(
    icon: IconData,
    label: String,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="row" on:click=move |_| on_choose.run(())>
            <Icon icon />
            {label}
        </button>
    }
}

#[component]
pub fn MenuLink(icon: IconData, label: String, #[prop(into)] address: String) -> impl IntoView {
    view! {
        <a class="row" href=address>
            <Icon icon />
            {label}
        </a>
    }
}
