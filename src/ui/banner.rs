use leptos::prelude::*;
use nonet_text::t;

use super::{Icon, icons, settle};

/// A problem, if there is one. It stays on the page until it is dismissed.
#[component]
pub fn Banner(
    #[prop(into)] text: Signal<Option<String>>,
    #[prop(into)] on_dismiss: Callback<()>,
) -> impl IntoView {
    view! {
        <Show when=move || text.read().is_some()>
            <div class="banner" use:settle>
                <Icon icon=icons::WARNING />
                <p>{text}</p>
                <button
                    class="quiet square"
                    aria-label=t!(dismiss)
                    on:click=move |_| on_dismiss.run(())
                >
                    <Icon icon=icons::CLOSE />
                </button>
            </div>
        </Show>
    }
}
