use leptos::prelude::document;

fn main() {
    console_error_panic_hook::set_once();
    js_sys::futures::spawn_local(async {
        nonet_app::start_language().await;
        if let Some(placeholder) = document().get_element_by_id("starting") {
            placeholder.remove();
        }
        leptos::mount::mount_to_body(nonet_app::App);
    });
}
