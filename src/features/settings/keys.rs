use leptos::prelude::*;
use nonet_text::t;

#[component]
pub fn Keys() -> impl IntoView {
    let keys = [
        (t!(key_move), t!(key_move_effect)),
        (t!(key_ends), t!(key_ends_effect)),
        (t!(key_digit), t!(key_digit_effect)),
        (t!(key_big), t!(key_big_effect)),
        (t!(key_corner), t!(key_corner_effect)),
        (t!(key_centre), t!(key_centre_effect)),
        (t!(key_erase), t!(erase)),
        (t!(key_place), t!(key_place_effect)),
        (t!(key_modes), t!(key_modes_effect)),
        (t!(key_next_mode), t!(key_next_mode_effect)),
        (t!(key_notes), t!(key_notes_effect)),
        (t!(key_paint), t!(keypad_paint)),
        (t!(key_paint_note), t!(key_paint_note_effect)),
        (t!(key_select_all), t!(key_select_all_effect)),
        (t!(key_undo), t!(key_undo_effect)),
        (t!(key_hint), t!(key_hint_effect)),
        (t!(key_walk), t!(key_walk_effect)),
        (t!(key_read), t!(key_read_effect)),
        (t!(key_where), t!(key_where_effect)),
        (t!(key_right_click), t!(key_right_click_effect)),
        (t!(key_rules), t!(rules)),
        (t!(key_pause), t!(pause)),
        (t!(key_escape), t!(key_escape_effect)),
        (t!(key_help), t!(key_help_effect)),
    ];
    let row = |(keys, effect)| {
        view! {
            <div>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
            </div>
        }
    };
    view! {
        <dl class="keys scrolls" tabindex="0">
            {keys.into_iter().map(row).collect_view()}
        </dl>
        <p class="aside">{t!(keys_on_mac)}</p>
    }
}
