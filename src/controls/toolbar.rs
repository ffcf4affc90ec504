use leptos::prelude::*;
use nonet_play::{Command, Hint, Mode, RulesCard};
use nonet_text::t;

use super::{Setting, use_play};
use crate::ui::form::{Button, Toggle};
use crate::ui::icons::IconData;
use crate::ui::{Icon, icons};

/// The commands that are needed too seldom for a place beside a phone's keypad.
pub fn extra_commands() -> [(IconData, String, Command); 3] {
    [
        (icons::AUTO, t!(fill_notes), Command::FillNotes),
        (icons::REVEAL, t!(reveal), Command::Reveal),
        (icons::RESTART, t!(restart), Command::Restart),
    ]
}

/// The few controls that everyone sees.
#[component]
pub fn Actions(#[prop(optional)] has_tools: bool) -> impl IntoView {
    let play = use_play();
    let hides_hints = play.watch(|state| !state.offers_hints);
    let hides_check = play.watch(|state| !state.offers_check);
    // A double tap may open a hint and explain it, but must not go on to apply it.
    let applies_hint = play.watch(|state| matches!(state.hint, Hint::Explained(..)).to_string());
    let is_noting = play.watch(|state| matches!(state.mode, Mode::Note(_)));
    let has_rules = play.watch(|state| RulesCard::exists(&state.game.puzzle().definition));
    let is_big = play.watch(|state| state.size().is_big());
    let shows_rules = play.watch(|state| state.shows_rules);
    view! {
        <div class="toolbar actions" role="group" aria-label=t!(actions_group)>
            <Action
                icon=icons::UNDO
                label=t!(undo)
                command=Command::Undo
                idle=play.watch(|state| !state.game.can_undo())
            />
            <Action
                icon=icons::REDO
                label=t!(redo)
                command=Command::Redo
                idle=play.watch(|state| !state.game.can_redo())
            />
            <CommandToggle
                icon=icons::NOTES
                label=t!(notes)
                command=Command::ToggleNotes
                pressed=is_noting
            />
            <Show when=move || !hides_check.get()>
                <Action icon=icons::CHECK label=t!(check) command=Command::Check />
            </Show>
            <Show when=move || !hides_hints.get()>
                <Action
                    icon=icons::HINT
                    label=t!(hint)
                    command=Command::Hint
                    attr:data-stage=applies_hint
                />
            </Show>
            <Show when=move || has_rules.get()>
                <CommandToggle
                    icon=icons::INFO
                    label=t!(rules)
                    command=Command::ToggleRules
                    pressed=shows_rules
                />
            </Show>
            <Show when=move || is_big.get()>
                <ZoomToggle is_zoomed=play.is_zoomed />
            </Show>
            <Show when=move || has_tools>
                <SettingToggle
                    icon=icons::TOOLS
                    label=t!(tools)
                    setting=|settings| &mut settings.show_tools
                />
            </Show>
        </div>
    }
}

#[component]
pub fn ZoomToggle(is_zoomed: RwSignal<bool>) -> impl IntoView {
    view! {
        <Toggle pressed=is_zoomed on_press=move |()| *is_zoomed.write() ^= true>
            <Icon icon=icons::ZOOM />
            {t!(zoom)}
        </Toggle>
    }
}

#[component]
pub(super) fn Action(
    icon: IconData,
    label: String,
    command: Command,
    #[prop(into, optional)] idle: Signal<bool>,
) -> impl IntoView {
    let play = use_play();
    view! {
        <Button idle on_press=move |()| play.send(command)>
            <Icon icon />
            {label}
        </Button>
    }
}

#[component]
pub(super) fn CommandToggle(
    icon: IconData,
    label: String,
    command: Command,
    pressed: Memo<bool>,
) -> impl IntoView {
    let play = use_play();
    view! {
        <Toggle pressed on_press=move |()| play.send(command)>
            <Icon icon />
            {label}
        </Toggle>
    }
}

#[component]
pub(super) fn SettingToggle(icon: IconData, label: String, setting: Setting) -> impl IntoView {
    let play = use_play();
    view! {
        <Toggle pressed=move || play.is_on(setting) on_press=move |()| play.flip(setting)>
            <Icon icon />
            {label}
        </Toggle>
    }
}
