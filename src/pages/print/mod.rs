//! `#/print`: sheets of puzzles as PDF, with a preview.

mod address;
mod form;
mod printer;
mod set_code;

use std::rc::Rc;

use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_layout::Snapshot;
use nonet_text::{Describe, t};
use web_sys::MouseEvent;

use crate::controls::use_play;
use crate::features::export::ExportStatus;
use crate::layout::{Page, PageTitle};
use crate::platform::events::on_page_key;
use crate::platform::file::LocalFile;
use crate::route::{Route, replace_address};
use crate::ui::autofocus;
use crate::ui::form::Button;
use form::{OrderFields, OrderForm};
use printer::{FILE_NAMES, Printer};
use set_code::SetCode;

#[component]
pub fn PrintPage(query: String) -> impl IntoView {
    let linked = Snapshot::from_query(&query);
    let link_error = linked.clone().and_then(Result::err);
    let link_error = link_error.map(|error| t!(link_puzzle_left_out, reason = error.describe()));
    let given = linked.and_then(Result::ok);
    let has_given = given.is_some();

    let last = OrderFields::last_order(has_given, use_play().settings.get_untracked().level);
    let variety = address::variety(&query).filter(|_| !has_given).unwrap_or_default();
    let fields = OrderFields::new(address::with_layout(&query, last), variety, given);
    let order = Memo::new(move |_| fields.order());
    let printer = Printer::new(move || Some(fields.sheets(order.get().ok()?)));
    Effect::new(move || {
        if let Some((sheets, code)) = &*printer.previewed.read() {
            replace_address(&address::write(sheets, code));
        }
    });
    let total = move || {
        order
            .get()
            .ok()
            .filter(|order| !has_given || order.class_set)
            .map_or(1, |order| order.count)
    };
    // The browser's own printing could give only the preview's one page.
    on_page_key(move |event| {
        if event.key() == "p" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            printer.print();
        }
    });
    let title = if has_given { t!(print_title_given) } else { t!(print_title) };

    view! {
        <Page class="print">
            <div class="source">
                <PageTitle text=title />
                {link_error.map(|error| view! { <p class="refusal">{error}</p> })}
                <OrderForm fields />
                <p class="refusal" role="alert">
                    {move || order.get().err().or(printer.error.get())}
                </p>
                <Button class="primary" idle=printer.is_printing on_press=move |()| printer.print()>
                    {t!(print_make)}
                </Button>
                <div class="choices" role="status">
                    <Show when=move || printer.is_printing.get()>
                        <progress
                            aria-label=t!(print_progress)
                            max=total
                            value=move || printer.puzzles_made()
                        />
                        <button class="outline" on:click=move |_| printer.cancel()>
                            {t!(cancel)}
                        </button>
                    </Show>
                    {move || downloads(printer)}
                </div>
                <ExportStatus exporter=printer.exporter />
                <SetCode
                    fields
                    printer
                    linked=query_value(&query, "set").filter(|code| !code.is_empty())
                />
            </div>
            <div class="found preview">
                <ShowLet some=move || printer.preview_url() let:url>
                    <img src=url alt=t!(print_preview) />
                </ShowLet>
                <Show when=move || has_given>
                    <a class="quiet" href=Route::PRINT>
                        {t!(print_new_instead)}
                    </a>
                </Show>
                <Show when=move || !has_given>
                    <button class="quiet" on:click=move |_| fields.pick_other_puzzles()>
                        {t!(other_puzzles)}
                    </button>
                </Show>
            </div>
        </Page>
    }
}

/// They are links, so that a file can also be opened in a tab.
fn downloads(printer: Printer) -> impl IntoView {
    let labels = [t!(print_download_puzzles), t!(print_download_solutions)];
    let link = |((file, name), label): ((Rc<LocalFile>, &'static str), String)| {
        let url = file.url.clone();
        let save = move |event: MouseEvent| {
            event.prevent_default();
            printer.exporter.save(file.clone(), name);
        };
        view! {
            <a class="outline" node_ref=autofocus() href=url download=name on:click=save>
                {label}
            </a>
        }
    };
    printer.files.get().into_iter().zip(FILE_NAMES).zip(labels).map(link).collect_view()
}
