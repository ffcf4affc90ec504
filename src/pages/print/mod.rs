//! `#/print`: sheets of puzzles as PDF, with a preview.

mod form;
mod printer;

use leptos::prelude::*;
use nonet_text::{Describe, t};

use crate::controls::use_play;
use crate::layout::{Page, PageTitle};
use crate::platform::runtime::random_u64;
use crate::route::{PuzzleParam, Route};
use crate::ui::autofocus;
use crate::ui::form::Button;
use form::{OrderFields, OrderForm};
use printer::{FILE_NAMES, Printer};

#[component]
pub fn PrintPage(puzzle: PuzzleParam) -> impl IntoView {
    let given = puzzle.and_then(Result::ok);
    let link_error = puzzle
        .and_then(Result::err)
        .map(|error| t!(link_puzzle_left_out, reason = error.describe()));
    let fields = OrderFields::restore(given, use_play().settings.get_untracked().level);
    let order = Memo::new(move |_| fields.order());
    let printer = Printer::new(order);
    let title = if given.is_some() { t!(print_title_given) } else { t!(print_title) };
    let downloads = move || {
        let labels = [t!(print_download_puzzles), t!(print_download_solutions)];
        let link = |((url, name), label): ((String, &'static str), String)| {
            view! {
                <a class="outline" node_ref=autofocus() href=url download=name>
                    {label}
                </a>
            }
        };
        printer.file_urls().into_iter().zip(FILE_NAMES).zip(labels).map(link).collect_view()
    };

    view! {
        <Page class="print">
            <div class="source">
                <PageTitle text=title />
                {link_error.map(|error| view! { <p class="refusal">{error}</p> })}
                <OrderForm fields />
                <p class="refusal" role="alert">
                    {printer.error}
                </p>
                <Button class="primary" idle=printer.is_printing on_press=move |()| printer.print()>
                    {t!(print_make)}
                </Button>
                <div class="choices" role="status">
                    <Show when=move || printer.is_printing.get()>
                        <progress
                            aria-label=t!(print_progress)
                            max=move || order.read().size()
                            value=move || printer.puzzles_made()
                        />
                        <button class="outline" on:click=move |_| printer.cancel()>
                            {t!(cancel)}
                        </button>
                    </Show>
                    {downloads}
                </div>
            </div>
            <div class="found preview">
                <ShowLet some=move || printer.preview_url() let:url>
                    <img src=url alt=t!(print_preview) />
                </ShowLet>
                <Show when=move || given.is_some()>
                    <a class="quiet" href=Route::PRINT>
                        {t!(print_new_instead)}
                    </a>
                </Show>
                <Show when=move || given.is_none()>
                    <button class="quiet" on:click=move |_| fields.seed.set(random_u64())>
                        {t!(other_puzzles)}
                    </button>
                </Show>
            </div>
        </Page>
    }
}
