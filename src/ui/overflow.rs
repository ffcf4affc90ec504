//! Text in a box that may be too small for it.

use leptos::prelude::*;
use nonet_text::t;
use web_sys::Element;

use crate::platform::events::{listen, on_resize};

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
