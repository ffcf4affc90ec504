use leptos::prelude::*;

/// A row's name, with a smaller line under it.
#[component]
pub fn TwoLines(name: String, detail: String) -> impl IntoView {
    view! {
        <span class="two-lines">
            <b>{name}</b>
            <small>{detail}</small>
        </span>
    }
}

/// One number under its name, within a `<dl class="figures">`.
#[component]
pub fn Figure(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] value: Signal<String>,
) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
        </div>
    }
}
