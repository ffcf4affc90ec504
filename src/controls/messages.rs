use leptos::prelude::*;

use super::Seat;
use crate::ui::live;

/// Says the table's latest message to screen readers, and shows those meant for everyone.
#[component]
pub fn Messages(seat: Seat) -> impl IntoView {
    let message = seat.watch(|table| table.message.clone());
    // A new element each time restarts the fade, and has a repeated message spoken again.
    let say = move || {
        let message = message.get();
        view! { <p class=if message.visible { "toast" } else { "unseen" }>{message.text}</p> }
    };
    view! { <div class="messages" role="status">{live(say)}</div> }
}
