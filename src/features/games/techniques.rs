use leptos::prelude::*;
use nonet_logic::{Level, Technique};
use nonet_text::Describe;

/// The contents of a `select`, by level. Each value is a technique's id.
pub fn technique_options(techniques: &'static [Technique]) -> impl IntoView {
    let option = |technique: &Technique| view! { <option value=technique.id()>{technique.describe()}</option> };
    let group = move |&level: &Level| {
        let own = techniques.iter().filter(|technique| technique.level() == level);
        view! { <optgroup label=level.describe()>{own.map(option).collect_view()}</optgroup> }
    };
    Level::ALL.iter().map(group).collect_view()
}
