use leptos::prelude::*;
use nonet_play::{Settings, Theme};
use nonet_text::t;

use super::device::OnThisDevice;
use super::language::LanguageMenu;
use crate::controls::{Setting, use_play};
use crate::ui::form::{OneOf, Switch, described};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let play = use_play();
    let switches: [(_, _, Setting); _] = [
        (t!(setting_auto), t!(setting_auto_detail), |s| &mut s.auto_candidates),
        (t!(digit_first), t!(setting_digit_first_detail), |s| &mut s.digit_first),
        (t!(setting_mistakes), t!(setting_mistakes_detail), |s| &mut s.show_mistakes),
        (t!(setting_peers), t!(setting_peers_detail), |s| &mut s.highlight_peers),
        (t!(setting_like), t!(setting_like_detail), |s| &mut s.highlight_digits),
        (t!(setting_clock), t!(setting_clock_detail), |s| &mut s.show_clock),
        (t!(setting_unique), t!(setting_unique_detail), |s| &mut s.uniqueness),
        (t!(setting_notation), t!(setting_notation_detail), |s| &mut s.notation),
    ];
    let switch = move |(name, detail, setting)| {
        view! {
            <Switch
                name
                detail
                checked=move || play.is_on(setting)
                on_change=move |_| play.flip(setting)
            />
        }
    };
    let set_theme =
        move |theme| play.controller().change_settings(|settings| settings.theme = theme);
    let allows_shapes = play.watch(|state| Settings::allow_shapes(&state.game.puzzle().definition));
    view! {
        <Show when=move || allows_shapes.get()>
            <ShapesSwitch />
        </Show>
        {switches.map(switch)}
        <OneOf
            label=t!(theme)
            options=described(Theme::ALL)
            chosen=move || play.settings.get().theme
            on_choose=set_theme
        />
        <LanguageMenu />
        <OnThisDevice />
    }
}

#[component]
pub fn ShapesSwitch() -> impl IntoView {
    let (play, setting): (_, Setting) = (use_play(), |settings| &mut settings.shapes);
    view! {
        <Switch
            name=t!(setting_shapes)
            detail=t!(setting_shapes_detail)
            checked=move || play.is_on(setting)
            on_change=move |_| play.flip(setting)
        />
    }
}
