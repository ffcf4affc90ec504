use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::{Describe, t};
use nonet_workers::documents::ReadCode;

use super::fields::OrderFields;
use super::printer::Printer;
use crate::ui::Banner;

/// Shows the set's code, and takes another to make that set again.
#[component]
pub fn SetCode(
    fields: OrderFields,
    printer: Printer,
    /// The code that the address came with.
    linked: Option<String>,
) -> impl IntoView {
    let error = RwSignal::new(None);
    let read = move |code: String| {
        printer.is_reading_code.set(true);
        let job = ReadCode { request: untrack(|| fields.request_of(1)), code: code.clone() };
        spawn_local(async move {
            match printer.documents.run_with_fonts(job).await {
                _ if error.is_disposed() => return,
                Ok((order, _)) => {
                    fields.take_set(order);
                    error.set(None);
                }
                Err(why) => {
                    printer.is_print_waiting.set_value(false);
                    error.set(Some(t!(print_set_refused, code, reason = why.describe())));
                }
            }
            printer.is_reading_code.set(false);
        });
    };
    linked.into_iter().for_each(read);
    // A preview that comes while a code is being typed must not write over it.
    let is_typing = StoredValue::new(false);
    let shown = Memo::new(move |last: Option<&String>| {
        let code = printer.previewed.get().map(|(_, code)| code).unwrap_or_default();
        last.filter(|_| is_typing.get_value()).cloned().unwrap_or(code)
    });
    view! {
        <label class="field">
            <span>{t!(print_set_code)}</span>
            <input
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                aria-describedby="set-code-purpose"
                prop:value=shown
                on:input=move |_| is_typing.set_value(true)
                on:blur=move |_| is_typing.set_value(false)
                on:change:target=move |event| read(event.target().value())
            />
        </label>
        <p class="aside" id="set-code-purpose">
            {t!(print_set_code_detail)}
        </p>
        <div role="alert">
            <Banner text=error on_dismiss=move |()| error.set(None) />
        </div>
    }
}
