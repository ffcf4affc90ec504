use leptos::prelude::*;
use nonet_layout::{DigitSet, kinds};
use nonet_play::{CageSums, Command, PlayState};
use nonet_text::{list, t};

use super::use_play;
use crate::ui::form::Toggle;

/// The selected cage's combinations, and the selection's sum. It keeps its room while it has neither,
/// so that the keypad never moves.
#[component]
pub fn Sums() -> impl IntoView {
    let play = use_play();
    let sums = play.watch(|state| state.has_sums().then(|| state.sums()));
    let is_shown = Memo::new(move |_| sums.read().is_some());
    let current = move || sums.get().unwrap_or_default();
    let has_cages =
        play.watch(|state| state.game.puzzle().layout().clues_of(&kinds::KILLER).next().is_some());
    let size = play.watch(PlayState::size);
    let lead = move || match current() {
        CageSums { cage: Some(total), .. } => Some(t!(sums_cage, total = u32::from(total))),
        _ => None,
    };
    let remark = move || match current() {
        CageSums { cage: Some(_), combinations, .. } if combinations.is_empty() => {
            Some(t!(sums_none))
        }
        CageSums { cage: None, total: None, .. } if has_cages.get() => Some(t!(sums_invite)),
        CageSums { cage: None, total: None, .. } => Some(t!(sums_invite_cells)),
        _ => None,
    };
    let total = move || {
        let sums = current();
        Some(t!(sums_total, total = u32::from(sums.total?), count = sums.unknown))
    };
    let combination = move |digits: DigitSet| {
        let is_struck =
            move || current().combinations.iter().any(|own| own.digits == digits && own.is_struck);
        let gap = if size.get().is_big() { " " } else { "" };
        let face = Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(gap);
        let label = t!(sums_strike, face = &face, digits = list::and(digits));
        view! {
            <Toggle
                pressed=is_struck
                on_press=move |()| play.send(Command::StrikeCombination(digits))
                attr:aria-label=label
            >
                {face}
            </Toggle>
        }
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="sums" role="group" aria-label=t!(sums_group)>
                <b>{lead}</b>
                <div class="combinations">
                    <For
                        each=move || current().combinations.into_iter().map(|own| own.digits)
                        key=|&digits| digits
                        children=combination
                    />
                    <small>{remark}</small>
                </div>
                <b role="status">{total}</b>
            </div>
        </Show>
    }
}
