use leptos::prelude::*;
use nonet_play::{Command, Hint};
use nonet_text::t;

use super::use_play;
use crate::ui::form::Button;
use crate::ui::{Icon, icons};

/// Steps through the open hint, if it is a chain or a net.
#[component]
pub fn HintWalk() -> impl IntoView {
    let play = use_play();
    let place = play.watch(|state| match &state.hint {
        Hint::Explained(advice, part) => (*part, advice.walk_length()),
        _ => (None, 0),
    });
    view! {
        <WalkButtons
            part=move || place.get().0
            total=move || place.get().1
            on_go=move |forwards| play.send(Command::Walk { forwards })
        />
    }
}

#[component]
pub fn WalkButtons(
    /// The part of the walk that is shown, if the walk has begun.
    #[prop(into)]
    part: Signal<Option<usize>>,
    /// With no parts, there are no buttons.
    #[prop(into)]
    total: Signal<usize>,
    /// Hears whether to go forwards.
    #[prop(into)]
    on_go: Callback<bool>,
) -> impl IntoView {
    let is_walking = move || part.get().is_some();
    let place = move || Some(t!(number_of_total, number = part.get()? + 1, total = total.get()));
    view! {
        <Show when=move || total.get() != 0>
            <div class="walker" role="group" aria-label=t!(walk_group)>
                <Button
                    class="quiet square"
                    label=t!(walk_previous)
                    idle=move || !is_walking()
                    on_press=move |()| on_go.run(false)
                >
                    <Icon icon=icons::BACK />
                </Button>
                <span>{place}</span>
                <button
                    class="quiet"
                    class:square=is_walking
                    aria-label=move || is_walking().then(|| t!(walk_next))
                    on:click=move |_| on_go.run(true)
                >
                    {move || (!is_walking()).then(|| t!(walk_start))}
                    <Icon icon=icons::FORWARD />
                </button>
            </div>
        </Show>
    }
}
