//! Text in a box that may be too small for it.

use leptos::prelude::*;
use nonet_text::t;
use web_sys::Element;

use crate::platform::events::{listen, on_resize};

/// A paragraph that scrolls if it must. Its conclusion then stays in view.
#[component]
pub fn ScrollingText(
    #[prop(into)] text: Signal<String>,
    /// One of the text's sentences.
    #[prop(into)]
    conclusion: Signal<Option<String>>,
) -> impl IntoView {
    let parts = Memo::new(move |_| {
        let (text, conclusion) = (text.get(), conclusion.get().unwrap_or_default());
        match text.rsplit_once(&conclusion).filter(|_| !conclusion.is_empty()) {
            Some((before, after)) => [before, &conclusion, after].map(str::to_owned),
            None => [text, String::new(), String::new()],
        }
    });
    let part = move |index: usize| move || parts.read()[index].clone();
    view! {
        <p class="scrolls" tabindex="0" use:mark_overflow>
            <span class="content">
                {part(0)} <span class="conclusion" hidden=move || part(1)().is_empty()>
                    {part(1)}
                </span> {part(2)}
            </span>
        </p>
    }
}

/// A directive for a box with one child. It has `data-more` while there is more to scroll to, and
/// `data-cramped` from the first time that its content does not fit.
pub fn mark_overflow(element: Element) {
    let measured = element.clone();
    let update = move || {
        let below = measured.scroll_height() - measured.client_height() - measured.scroll_top();
        _ = match below > 4 {
            true => measured
                .set_attribute("data-more", &t!(more_below))
                .and(measured.set_attribute("data-cramped", "")),
            false => measured.remove_attribute("data-more"),
        };
    };
    let on_scroll = update.clone();
    listen(&element, "scroll", move |_| on_scroll());
    // A directive runs before its element has children.
    queue_microtask(move || {
        for observed in element.first_element_child().into_iter().chain([element]) {
            let update = update.clone();
            // Browsers report an error if an observer's callback changes the sizes that it observes.
            on_resize(&observed, move || request_animation_frame(update.clone()));
        }
    });
}
