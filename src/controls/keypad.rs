use leptos::prelude::*;
use nonet_game::{Colour, NoteStyle};
use nonet_layout::Digit;
use nonet_play::{Command, Mode, PlayState, Tool};
use nonet_text::{Describe, t};

use super::use_play;
use crate::board::place_style;
use crate::ui::{Icon, icons};

#[component]
pub fn Keypad() -> impl IntoView {
    let play = use_play();
    let (mode, size) = (play.watch(|state| state.mode), play.watch(PlayState::size));
    let has_shapes = play.watch(PlayState::shows_shapes);
    let of_mode = move || match mode.get() {
        Mode::Note(NoteStyle::Corner) => "keypad noting corners",
        Mode::Note(NoteStyle::Centre) => "keypad noting",
        Mode::Colour => "keypad colouring",
        _ => "keypad",
    };
    let class = move || format!("{}{}", of_mode(), if has_shapes.get() { " shapes" } else { "" });
    view! {
        <div
            class=class
            data-side=move || size.get().side()
            role="group"
            aria-label=move || t!(keypad_group, mode = mode.get().describe())
        >
            <Show when=move || mode.get() == Mode::Colour>
                <Palette />
            </Show>
            <For each=move || size.get().digits() key=|&digit| digit let:digit>
                <DigitKey digit />
            </For>
            <Key tool=Tool::Erase class="key erase" label=t!(erase)>
                <Icon icon=icons::ERASE />
            </Key>
        </div>
    }
}

#[component]
fn Key(
    tool: Tool,
    class: &'static str,
    #[prop(into)] label: Signal<String>,
    children: Children,
) -> impl IntoView {
    let play = use_play();
    // A key is a toggle only while keys can stay armed.
    let pressed = play.watch(move |state| {
        let stays_armed = play.settings.get().digit_first || state.armed.is_some();
        stays_armed.then(|| (state.armed == Some(tool)).to_string())
    });
    view! {
        <button
            class=class
            aria-label=label
            aria-pressed=pressed
            on:click=move |_| play.send(Command::Press(tool))
        >
            {children()}
        </button>
    }
}

#[component]
fn DigitKey(digit: Digit) -> impl IntoView {
    let play = use_play();
    let left = play.watch(move |state| state.remaining(digit));
    let place = play.watch(move |state| match state.mode {
        Mode::Note(style) => place_style(state.size(), digit, style),
        _ => String::new(),
    });
    view! {
        <Key
            tool=Tool::Digit(digit)
            class="key"
            label=move || t!(keypad_digit, digit, count = left.get())
        >
            <span
                class="face"
                class:spent=move || left.get() == 0
                data-digit=u8::from(digit)
                style=place
            >
                {u8::from(digit)}
            </span>
            <span class="left" data-left=move || Some(left.get()).filter(|&left| left != 0) />
        </Key>
    }
}

#[component]
fn Palette() -> impl IntoView {
    let play = use_play();
    let chosen = play.watch(|state| state.colour);
    let swatch = move |&colour: &Colour| {
        view! {
            <button
                class="swatch"
                data-colour=colour.name()
                aria-label=colour.describe()
                aria-pressed=move || (chosen.get() == colour).to_string()
                on:click=move |_| play.send(Command::PickColour(colour))
            />
        }
    };
    view! {
        <div class="palette">{Colour::ALL.iter().map(swatch).collect_view()}</div>
        <Key tool=Tool::Paint class="key paint-key" label=t!(keypad_paint)>
            <span class="paint" data-colour=move || chosen.get().name()>
                {t!(keypad_paint_face)}
            </span>
        </Key>
    }
}
