use leptos::prelude::*;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Scrolls just far enough for the element to be seen.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Brings the board and the step on it into view together, where the screen is too small for all.
pub fn show_board() {
    request_animation_frame(|| {
        let Some(page) = document().document_element() else { return };
        // A phone on its side already shows the board, so only the step needs scrolling to.
        let top = match (page.client_width(), page.client_height()) {
            (width, height) if width < height => ".stage",
            (_, ..600) => ".hint",
            _ => return,
        };
        if let Ok(Some(top)) = document().query_selector(top) {
            top.scroll_into_view();
        }
    });
}
