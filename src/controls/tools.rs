use leptos::prelude::*;
use nonet_game::NoteStyle;
use nonet_play::{Aim, Command, Mode, Pin};
use nonet_text::t;

use super::toolbar::{Action, CommandToggle, SettingToggle};
use super::use_play;
use crate::ui::form::Button;
use crate::ui::{Icon, icons};

/// The expert's controls, one tap away.
#[component]
pub fn Tools(#[prop(into)] on_list_steps: Callback<()>) -> impl IntoView {
    let play = use_play();
    let mode = move |icon, label, mode| {
        (icon, label, Command::ToggleMode(mode), play.watch(move |state| state.mode == mode))
    };
    let aim = move |icon, label, aim| {
        (
            icon,
            label,
            Command::ToggleAim(aim),
            play.watch(move |state| state.tools.aim == Some(aim)),
        )
    };
    let toggle =
        |(icon, label, command, pressed)| view! { <CommandToggle icon label command pressed /> };
    let entry = move || {
        [
            mode(icons::CORNER, t!(tool_corner), Mode::Note(NoteStyle::Corner)),
            mode(icons::CENTRE, t!(tool_centre), Mode::Note(NoteStyle::Centre)),
            mode(icons::COLOUR, t!(tool_colour), Mode::Colour),
            (
                icons::SELECT,
                t!(tool_multi),
                Command::ToggleMultiSelect,
                play.watch(|state| state.multi_select),
            ),
        ]
    };
    let candidates = move || {
        [
            (
                icons::PIN,
                t!(tool_pin),
                Command::TogglePin,
                play.watch(|state| state.tools.pin != Pin::Off),
            ),
            (
                icons::PAIRS,
                t!(tool_pairs),
                Command::TogglePairs,
                play.watch(|state| state.tools.shows_pairs),
            ),
            aim(icons::PICK, t!(tool_pick), Aim::Pick),
            aim(icons::STRONG, t!(tool_strong), Aim::Link { strong: true }),
            aim(icons::WEAK, t!(tool_weak), Aim::Link { strong: false }),
        ]
    };
    view! {
        <Show when=move || play.settings.get().show_tools>
            <div class="toolbar tools" role="group" aria-label=t!(tools)>
                {entry().map(toggle)}
                <SettingToggle
                    icon=icons::DIGIT_FIRST
                    label=t!(digit_first)
                    setting=|settings| &mut settings.digit_first
                />
                <SettingToggle
                    icon=icons::AUTO
                    label=t!(tool_auto)
                    setting=|settings| &mut settings.auto_candidates
                />
                {candidates().map(toggle)}
                <Action icon=icons::BOOKMARK label=t!(tool_bookmark) command=Command::Bookmark />
                <Action
                    icon=icons::RETURN
                    label=t!(tool_return)
                    command=Command::Return
                    idle=play.watch(|state| state.game.annotations.bookmark.is_none())
                />
                <Action icon=icons::SINGLES label=t!(tool_singles) command=Command::FillSingles />
                <Button on_press=on_list_steps>
                    <Icon icon=icons::LIST />
                    {t!(tool_steps)}
                </Button>
            </div>
        </Show>
    }
}
