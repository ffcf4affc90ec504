use leptos::prelude::*;

use super::{Icon, Piece, piece};

/// A problem that stays on the page until it is dismissed.
pub fn banner(text: String, dismiss: impl Fn() + Send + 'static) -> Piece {
    piece(view! {
        <div class="banner">
            {Icon::WARNING.draw()}
            <p>{text}</p>
            <button class="quiet square" aria-label="Dismiss" on:click=move |_| dismiss()>
                {Icon::CLOSE.draw()}
            </button>
        </div>
    })
}
