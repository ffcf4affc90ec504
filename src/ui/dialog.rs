use leptos::html;
use leptos::prelude::*;
use nonet_text::t;
use web_sys::Element;

use super::{Icon, icons};
use crate::route::{close_on_back, navigate};

/// A modal dialog, open for as long as it is mounted.
#[component]
pub fn Dialog(title: String, on_close: Callback<()>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    // Closing it, and not only removing it, is what returns the focus to where it was.
    on_cleanup(move || _ = dialog.try_get_untracked().flatten().inspect(|dialog| dialog.close()));
    close_on_back(on_close);
    let on_escape = move |event: web_sys::Event| {
        event.prevent_default();
        on_close.run(());
    };
    let on_click = move |event: web_sys::MouseEvent| {
        let is_on_backdrop = event.target() == event.current_target();
        if is_on_backdrop {
            on_close.run(());
        }
        // A link to another page takes the place of the dialog's entry in the history.
        let link = event_target::<Element>(&event).closest("a[href^='#']").ok().flatten();
        if let Some(address) = link.and_then(|link| link.get_attribute("href"))
            && !(event.ctrl_key() || event.meta_key() || event.shift_key())
        {
            event.prevent_default();
            navigate(&address);
            on_close.run(());
        }
    };

    view! {
        <dialog
            node_ref=dialog
            aria-labelledby="dialog-title"
            on:cancel=on_escape
            on:click=on_click
        >
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                <button
                    class="quiet square"
                    aria-label=t!(close)
                    on:click=move |_| on_close.run(())
                >
                    <Icon icon=icons::CLOSE />
                </button>
            </div>
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}
