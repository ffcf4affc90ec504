//! `#/scan`: from a camera, a file, a drop or a paste to a puzzle.

mod choice;
mod earlier;
mod next_step;
mod photo;
mod questions;
mod records;
mod review;
mod saved;
mod session;
mod verdict;
mod viewfinder;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_text::t;
use web_sys::Blob;

use crate::context::use_problem;
use crate::layout::{Page, PageTitle, set_tab_title};
use crate::platform::camera::Camera;
use crate::platform::events::every;
use crate::platform::file;
use crate::ui::form::FilePicker;
use crate::ui::{Icon, icons};
use crate::workers::Scanner;
use choice::PuzzleChoice;
use earlier::EarlierScans;
use records::Records;
use review::Review;
pub use session::ScanSession;
use viewfinder::Viewfinder;

/// A drawn picture of a half-solved puzzle, with a mistake in it.
const SAMPLE: &str = "scanner-sample.jpg";
const BUILD_CHECK_MS: u32 = 3000;

#[component]
pub fn ScanPage() -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    set_tab_title(&t!(scan_title));
    let is_on_screen = StoredValue::new(());
    on_cleanup(move || session.is_filming.set(false));
    spawn_local(async move {
        if Camera::is_allowed().await && session.is_idle() && !is_on_screen.is_disposed() {
            session.is_filming.set(true);
        }
        session.recount().await;
    });
    let start_over = move |_| {
        problem.clear();
        session.put_aside();
        session.choices.set(Vec::new());
    };
    let is_choosing = move || session.photo.read().is_none() && !session.choices.read().is_empty();
    let has_photo = move || session.photo.read().is_some() || is_choosing();
    let actions = move || {
        view! {
            <button class="quiet" hidden=move || !has_photo() on:click=start_over>
                {t!(scan_another)}
            </button>
        }
    };

    view! {
        <Page class="scan" actions>
            <Activity />
            <BuildNotice />
            {move || session.photo.get().map(|photo| view! { <Review photo /> })}
            {move || {
                is_choosing().then(|| view! { <PuzzleChoice puzzles=session.choices.get() /> })
            }}
            <Show when=has_photo>
                <div class="records">
                    <PicturePicker />
                </div>
            </Show>
            <Show when=move || !has_photo() && session.is_filming.get()>
                <Viewfinder />
                <PicturePicker />
                <EarlierScans />
            </Show>
            <Show when=move || !has_photo() && !session.is_filming.get()>
                <Invitation />
                <EarlierScans />
            </Show>
            <Show when=move || !session.is_filming.get()>
                <Records />
            </Show>
        </Page>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    let (session, problem) = (expect_context::<ScanSession>(), use_problem());
    let film = move |_| {
        problem.clear();
        session.is_filming.set(true);
    };
    let try_sample = move |_| {
        spawn_local(async move {
            match file::fetch(SAMPLE).await {
                Some(picture) => session.read(picture.into(), None),
                None => problem.show(t!(scan_sample_failed)),
            }
        });
    };
    view! {
        <section class="invitation">
            <Icon icon=icons::CAMERA />
            <PageTitle text=t!(scan_title) />
            <p>{t!(scan_invitation)}</p>
            <button class="primary" on:click=film>
                {t!(scan_use_camera)}
            </button>
            <PicturePicker />
            <button class="quiet sample" on:click=try_sample>
                <img src=SAMPLE alt="" />
                {t!(scan_sample)}
            </button>
            <p class="aside">{t!(scan_other_ways)}</p>
        </section>
    }
}

#[component]
fn PicturePicker() -> impl IntoView {
    let session = expect_context::<ScanSession>();
    view! {
        <FilePicker
            label=t!(scan_choose)
            accept="image/*,.heic,.heif"
            on_pick=move |file: Blob| session.read(file.into(), None)
        />
    }
}

/// A progress bar. Screen readers hear its name once, and not each percentage.
#[component]
fn Activity() -> impl IntoView {
    let session = expect_context::<ScanSession>();
    let download = session.scanner.progress;
    let name = move || match download.get() {
        Some(_) => t!(scan_getting),
        None => t!(scan_reading),
    };
    let text = move || match download.get() {
        Some(percent) => t!(scan_getting_progress, percent),
        None => t!(scan_reading_progress),
    };
    view! {
        <div class="activity" role="status" aria-atomic="false">
            <Show when=move || download.get().is_some() || session.pictures_in_progress.get() != 0>
                <progress aria-label=name />
                <p aria-hidden="true">{text}</p>
            </Show>
        </div>
    }
}

/// Only a developer ever sees this.
#[component]
fn BuildNotice() -> impl IntoView {
    let check = LocalResource::new(Scanner::is_being_built);
    let is_being_built = move || check.get() == Some(true);
    every(BUILD_CHECK_MS, move || {
        if untrack(is_being_built) {
            check.refetch();
        }
    });
    view! {
        <Show when=is_being_built>
            <p class="banner news" role="status">
                {t!(scan_being_built)}
            </p>
        </Show>
    }
}
