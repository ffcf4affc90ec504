//! Buttons and labelled controls.

use leptos::html;
use leptos::prelude::*;
use nonet_text::{Describe, t};
use web_sys::{Blob, HtmlInputElement};

use super::{Icon, TwoLines, aria_flag, icons};
use crate::platform::file::first_file;

/// A button that keeps the focus while it is idle, which a `disabled` one would lose. It still
/// reports presses then.
#[component]
pub fn Button(
    #[prop(optional)] class: &'static str,
    /// Its name, if its face is only an icon.
    #[prop(optional)]
    label: Option<String>,
    #[prop(into, optional)] idle: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            class=class
            aria-label=label
            aria-disabled=move || aria_flag(idle.get())
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Toggle(
    #[prop(optional)] class: &'static str,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            class=class
            disabled=disabled
            aria-pressed=move || pressed.get().to_string()
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

/// A row of joined buttons.
#[component]
pub fn Segments(label: String, children: Children) -> impl IntoView {
    view! {
        <div class="segments" role="group" aria-label=label>
            {children()}
        </div>
    }
}

/// A label over a control that already has that label for screen readers.
#[component]
pub fn Field(label: String, children: Children) -> impl IntoView {
    view! {
        <div class="field">
            <span aria-hidden="true">{label}</span>
            {children()}
        </div>
    }
}

/// Segments of which one is chosen.
#[component]
pub fn OneOf<T>(
    label: String,
    options: Vec<(String, T)>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let option = move |(name, value): (String, T)| {
        view! {
            <Toggle pressed=move || chosen.get() == value on_press=move |()| on_choose.run(value)>
                {name}
            </Toggle>
        }
    };
    view! { <Segments label>{options.into_iter().map(option).collect_view()}</Segments> }
}

/// [`OneOf`] under its label, for a value that a signal holds.
#[component]
pub fn Choice<T>(label: String, options: Vec<(String, T)>, chosen: RwSignal<T>) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    view! {
        <Field label=label.clone()>
            <OneOf label options chosen on_choose=move |value| chosen.set(value) />
        </Field>
    }
}

/// Deletes at once, and then offers to undo that.
#[component]
pub fn DeleteButton(
    #[prop(into)] is_deleted: Signal<bool>,
    /// Hears whether to delete, and not to undo.
    #[prop(into)]
    on_press: Callback<bool>,
) -> impl IntoView {
    view! {
        <button
            class=move || if is_deleted.get() { "outline" } else { "quiet square" }
            aria-label=move || if is_deleted.get() { t!(undo_delete) } else { t!(delete) }
            data-stage=move || is_deleted.get().to_string()
            on:click=move |_| on_press.run(!is_deleted.get())
        >
            <Show when=move || !is_deleted.get() fallback=|| t!(undo)>
                <Icon icon=icons::DELETE />
            </Show>
        </button>
    }
}

/// Each value under its own name, for a [`Choice`].
pub fn described<T: Describe + Copy>(values: &[T]) -> Vec<(String, T)> {
    values.iter().map(|&value| (value.describe(), value)).collect()
}

#[component]
pub fn Switch(
    name: String,
    detail: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="row">
            <TwoLines name detail />
            <input
                type="checkbox"
                role="switch"
                prop:checked=checked
                on:change:target=move |event| on_change.run(event.target().checked())
            />
        </label>
    }
}

/// A switch for one field of a signal's value.
#[component]
pub fn FieldSwitch<T: Clone + Send + Sync + 'static>(
    name: String,
    detail: String,
    of: RwSignal<T>,
    field: fn(&mut T) -> &mut bool,
) -> impl IntoView {
    view! {
        <Switch
            name
            detail
            checked=move || *field(&mut of.get())
            on_change=move |on| *field(&mut of.write()) = on
        />
    }
}

#[component]
pub fn TextField(
    label: String,
    #[prop(default = "text")] kind: &'static str,
    text: RwSignal<String>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    // Only if they differ: a half-typed number reads as empty, and writing that back would erase it.
    Effect::new(move || {
        let text = text.get();
        field.get().filter(|field| field.value() != text).inspect(|field| field.set_value(&text));
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                node_ref=field
                type=kind
                autocomplete="off"
                value=text.get_untracked()
                on:input:target=move |event| text.set(event.target().value())
            />
        </label>
    }
}

/// A button that opens the system's file chooser.
#[component]
pub fn FilePicker(
    label: String,
    #[prop(optional)] accept: &'static str,
    #[prop(into)] on_pick: Callback<Blob>,
) -> impl IntoView {
    let on_change = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = first_file(&input) {
            on_pick.run(file);
        }
        // Without this, picking the same file again would send no event.
        input.set_value("");
    };
    view! {
        <label class="picker outline">
            {label} <input class="unseen" type="file" accept=accept on:change=on_change />
        </label>
    }
}
