use leptos::prelude::*;
use nonet_game::{Colour, NoteStyle};
use nonet_grid::Digit;

use super::Seat;
use crate::table::{Command, Mode, Tool};
use crate::ui::{Icon, Piece, live, piece};

#[component]
pub fn Keypad(seat: Seat) -> impl IntoView {
    let mode = seat.watch(|table| table.mode);
    let colour = seat.watch(|table| table.colour);
    let armed = seat.watch(|table| table.armed);
    let class = move || match mode.get() {
        Mode::Digit => "keypad",
        Mode::Note(NoteStyle::Corner) => "keypad noting corners",
        Mode::Note(NoteStyle::Centre) => "keypad noting",
        Mode::Colour => "keypad colouring",
    };
    let key = move |tool, class: &'static str, label: Signal<String>, face: Piece| {
        let holds = move || seat.settings().get().digit_first || armed.get().is_some();
        view! {
            <button
                class=class
                aria-label=label
                aria-pressed=move || holds().then(|| (armed.get() == Some(tool)).to_string())
                on:click=move |_| seat.send(Command::Press(tool))
            >
                {face}
            </button>
        }
    };
    let digit_key = move |digit: Digit| {
        let left = seat.watch(move |table| table.remaining(digit));
        let face = view! {
            <span class="face" class:spent=move || left.get() == 0 data-digit=digit.to_char()>{digit.to_char()}</span>
            <span class="left">{live(move || (left.get() > 0).then(|| left.get()))}</span>
        };
        let label = Signal::derive(move || format!("{digit}, {} left", left.get()));
        key(Tool::Digit(digit), "key", label, piece(face))
    };
    let swatch = move |&choice: &Colour| {
        view! {
            <button
                class="swatch"
                data-colour=choice.name()
                aria-label=choice.name()
                aria-pressed=move || (colour.get() == choice).to_string()
                on:click=move |_| seat.send(Command::PickColour(choice))
            />
        }
    };
    let palette = move || {
        let paint =
            view! { <span class="paint" data-colour=move || colour.get().name()>"Cell"</span> };
        view! {
            <div class="palette">{Colour::ALL.iter().map(swatch).collect_view()}</div>
            {key(Tool::Paint, "key paint-key", "Colour the cell".into(), piece(paint))}
        }
    };

    view! {
        <div class=class role="group" aria-label=move || format!("Keypad: {}", mode.get().name())>
            {live(move || (mode.get() == Mode::Colour).then(palette))}
            {Digit::all().map(digit_key).collect_view()}
            {key(Tool::Erase, "key erase", "Erase".into(), piece(Icon::ERASE.draw()))}
        </div>
    }
}
