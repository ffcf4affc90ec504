use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_play::Message;

use super::use_play;

/// Screen readers ignore what a live region holds when it first appears, so it starts empty.
const FIRST_MESSAGE_DELAY_MS: u32 = 150;
/// A message of more bytes than this stays on screen for longer.
const LONG_MESSAGE: usize = 80;

/// Says the latest message to screen readers, and shows those meant for everyone.
#[component]
pub fn Messages() -> impl IntoView {
    let play = use_play();
    let (message, is_ready) = (play.watch(|state| state.message.clone()), RwSignal::new(false));
    StoredValue::new_local(Timeout::new(FIRST_MESSAGE_DELAY_MS, move || is_ready.set(true)));
    // Without this, the last message would be said again on coming back to the page.
    on_cleanup(move || play.edit(|state| state.announce("")));
    let paragraph = |message: Message| {
        let class = match message.text.len() {
            _ if !message.visible => "unseen",
            ..=LONG_MESSAGE => "toast",
            _ => "toast long",
        };
        view! { <p class=class>{message.text}</p> }
    };

    // Each message gets a new element, which restarts the fade and has a repeat spoken again.
    view! {
        <div class="messages" role="status">
            <For
                each=move || is_ready.get().then(|| message.get())
                key=|message| (message.serial, message.text.clone())
                children=paragraph
            />
        </div>
    }
}
