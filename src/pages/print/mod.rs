//! `#/print`: sheets, booklets and images of puzzles, with a preview.

mod address;
mod fields;
mod form;
mod printer;
mod set_code;

use leptos::prelude::*;
use nonet_grid::query_value;
use nonet_layout::Snapshot;
use nonet_text::{Describe, t};
use web_sys::MouseEvent;

use crate::controls::use_play;
use crate::features::export::ExportStatus;
use crate::features::print_list;
use crate::layout::{Page, PageTitle};
use crate::platform::events::on_page_key;
use crate::route::{Route, replace_address};
use crate::ui::autofocus;
use crate::ui::form::Button;
use crate::workers::NamedFile;
use fields::{Given, OrderFields, Product, last_request};
use form::OrderForm;
use printer::Printer;
use set_code::SetCode;

#[component]
pub fn PrintPage(query: String) -> impl IntoView {
    let (given, link_error) = match given(&query) {
        Ok(given) => (given, None),
        Err(error) => (None, Some(error)),
    };
    let title = match given {
        Some(Given::Position(_)) => t!(print_title_given),
        Some(Given::List(ref puzzles)) => t!(print_title_list, count = puzzles.len()),
        None => t!(print_title),
    };
    let last = last_request(given, use_play().settings.get_untracked().level);
    let fields = OrderFields::new(address::read(&query, last));
    let (order, has_given) = (Memo::new(move |_| fields.request()), fields.has_given());
    let printer = Printer::new(move || order.get().ok());
    Effect::new(move || {
        if let Some((request, code)) = &*printer.previewed.read() {
            replace_address(&address::write(request, code));
        }
    });
    // The browser's own printing could give only the preview's one page.
    on_page_key(move |event| {
        if event.key() == "p" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            printer.print();
        }
    });
    let action = move || match fields.product.get() {
        Product::Images => t!(print_make_images),
        _ => t!(print_make),
    };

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
                    {action}
                </Button>
                <div class="choices" role="status">
                    <Show when=move || printer.is_printing.get()>
                        <progress
                            aria-label=t!(print_progress)
                            max=move || fields.total()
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

/// What the address names in place of new puzzles. The error is a sentence for the player.
fn given(query: &str) -> Result<Option<Given>, String> {
    match Snapshot::from_query(query) {
        Some(Ok(position)) => Ok(Some(Given::Position(position.into()))),
        Some(Err(error)) => Err(t!(link_puzzle_left_out, reason = error.describe())),
        None if query_value(query, "list").is_none() => Ok(None),
        None => print_list::latest()
            .map(|all| Some(Given::List(all)))
            .ok_or_else(|| t!(print_list_gone)),
    }
}

/// They are links, so that a file can also be opened in a tab.
fn downloads(printer: Printer) -> impl IntoView {
    let labels = [t!(print_download_puzzles), t!(print_download_solutions)];
    let link = |(NamedFile { file, name }, label): (NamedFile, String)| {
        let (url, download) = (file.url.clone(), name.clone());
        let save = move |event: MouseEvent| {
            event.prevent_default();
            printer.exporter.save(file.clone(), &name);
        };
        view! {
            <a class="outline" node_ref=autofocus() href=url download=download on:click=save>
                {label}
            </a>
        }
    };
    printer.files.get().into_iter().zip(labels).map(link).collect_view()
}
