use leptos::prelude::*;
use nonet_play::{Command, RulesCard};
use nonet_text::t;

use super::use_play;
use crate::board::PuzzlePicture;
use crate::ui::mark_overflow;

/// Rules of more bytes than this get the keypad's room too.
const LONG_RULES: usize = 150;

/// The puzzle's rules, in the hint's place, so that the board can be played with them in view.
#[component]
pub fn RulesPanel() -> impl IntoView {
    let play = use_play();
    let card = play.watch(|state| {
        state.shows_rules.then(|| RulesCard::of(&state.game.puzzle().definition))?
    });
    let close = move |_| {
        play.send(Command::ToggleRules);
        play.recover_focus();
    };
    move || {
        let RulesCard { heading, credit, paragraphs, sample, .. } = card.get()?;
        let is_long = paragraphs.concat().len() > LONG_RULES;
        let paragraph = |text| view! { <span class="paragraph">{text}</span> };
        Some(view! {
            <section class="hint rules-card" class:full=is_long aria-label=t!(rules)>
                {sample.map(|puzzle| view! { <PuzzlePicture puzzle /> })}
                <h2>{heading}</h2>
                <button class="quiet" on:click=close>
                    {t!(rules_done)}
                </button>
                <p class="scrolls" tabindex="0" use:mark_overflow>
                    <span class="content">
                        {credit.into_iter().chain(paragraphs).map(paragraph).collect_view()}
                    </span>
                </p>
            </section>
        })
    }
}
