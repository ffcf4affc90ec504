//! The widget, which `assets/embed.html` loads.

use leptos::prelude::document;

const STYLES: &str = concat!(
    include_str!("../../style/tokens.css"),
    include_str!("../../style/base.css"),
    include_str!("../../style/stage.css"),
    include_str!("../../style/board.css"),
    include_str!("../../style/links.css"),
    include_str!("../../style/notes.css"),
    include_str!("../../style/sketch.css"),
    include_str!("../../style/shapes.css"),
    include_str!("../../style/toolbar.css"),
    include_str!("../../style/keypad.css"),
    include_str!("../../style/hint.css"),
    include_str!("../../style/sizes.css"),
    include_str!("../../style/clue-help.css"),
    include_str!("../../style/messages.css"),
    include_str!("../../style/widget.css"),
);

fn main() {
    console_error_panic_hook::set_once();
    if let (Ok(()), Some(fallback)) =
        (nonet_app::platform::styles::adopt(STYLES), document().get_element_by_id("fallback"))
    {
        js_sys::futures::spawn_local(async move {
            nonet_app::start_widget_language().await;
            fallback.remove();
            leptos::mount::mount_to_body(nonet_app::Widget);
        });
    }
}
