use leptos::prelude::*;
use nonet_text::t;

/// A mark for each position of a round: filled if its answer counted, and struck if it did not.
#[component]
pub fn RoundMarks(
    #[prop(into)] answers: Signal<Vec<bool>>,
    #[prop(into)] total: Signal<usize>,
) -> impl IntoView {
    let mark = move |index: usize| {
        let class =
            answers.read().get(index).map(|&counts| if counts { "counted" } else { "helped" });
        view! { <i class=class /> }
    };
    let words = move || {
        let answers = answers.read();
        let count = answers.iter().filter(|&&counts| counts).count();
        t!(round_so_far, number = answers.len(), total = total.get(), count)
    };
    view! {
        <p class="round" hidden=move || total.get() == 0>
            {move || (0..total.get()).map(mark).collect_view()}
            <span>{words}</span>
        </p>
    }
}
