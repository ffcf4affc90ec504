//! The straightened photo beside its reading, to correct and then to use.

use std::rc::Rc;

use leptos::prelude::*;
use nonet_game::Puzzle;
use nonet_play::format::level_name;
use nonet_play::{Command, Draft};
use nonet_text::t;
use nonet_vision::{Advice, Reading};

use super::ScanSession;
use super::photo::{CornerEditor, SolutionOverlay, Straightened};
use super::records::KeepCorrection;
use crate::context::use_games;
use crate::features::editor::{Editor, solve};
use crate::ui::autofocus;
use crate::ui::form::Toggle;
use crate::workers::Photo;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Straightened,
    Corners,
    Solution,
}

#[component]
pub fn Review(photo: Rc<Photo>) -> impl IntoView {
    let (games, ScanSession { draft, .. }) = (use_games(), expect_context());
    let has_grid = photo.scanned.reading.corners.is_some();
    let showing = RwSignal::new(if has_grid { Showing::Straightened } else { Showing::Corners });
    let photo = StoredValue::new_local(photo);
    let givens = Memo::new(move |_| draft.read().givens());
    let solved = solve(givens);
    let proper = move || solved.get()?.ok();
    let ready = move || proper().filter(|puzzle| puzzle.givens == givens.get());
    let shown_solution =
        Memo::new(move |_| Some(proper().filter(|_| showing.get() == Showing::Solution)?.solution));
    let scene = Memo::new(move |_| draft.read().scene(shown_solution.get()));
    let verdict = Memo::new(move |_| {
        verdict(&photo.read_value().scanned.reading, &draft.read(), solved.get())
    });

    let picture = move || {
        let photo = photo.get_value();
        match (showing.get(), shown_solution.get()) {
            (Showing::Corners, _) => view! { <CornerEditor photo /> }.into_any(),
            (_, Some(solution)) => {
                view! { <SolutionOverlay photo digits=draft.read().digits() solution /> }.into_any()
            }
            (_, None) => view! { <Straightened photo /> }.into_any(),
        }
    };
    let toggle =
        move |view| showing.set(if showing.get() == view { Showing::Straightened } else { view });
    let ways_on = [
        (t!(review_check), Some(Command::Check)),
        (t!(review_hint), Some(Command::Hint)),
        (t!(review_play), None),
    ];
    let way_on = move |(label, first): (String, Option<Command>)| {
        let play = move |_| {
            if let Some(puzzle) = ready() {
                games.play_from(puzzle, draft.read().position(), first);
            }
        };
        let class = if first.is_some() { "outline" } else { "primary" };
        view! {
            <button class=class disabled=move || ready().is_none() on:click=play>
                {label}
            </button>
        }
    };

    view! {
        <div class="review" class:wide=move || showing.get() != Showing::Straightened>
            <div class="photo">{picture}</div>
            <div class="verdict">
                <h2 tabindex="-1" node_ref=autofocus()>
                    {move || verdict.get().0}
                </h2>
                <p role="status">{move || verdict.get().1}</p>
                <Toggle
                    class="quiet"
                    pressed=move || showing.get() == Showing::Corners
                    on_press=move |()| toggle(Showing::Corners)
                >
                    {t!(review_corners)}
                </Toggle>
            </div>
            <Editor draft scene adds_entries=Signal::derive(move || proper().is_some()) />
            <div class="ways-on">
                <Toggle
                    class="outline"
                    disabled=move || ready().is_none()
                    pressed=move || showing.get() == Showing::Solution
                    on_press=move |()| toggle(Showing::Solution)
                >
                    {t!(review_solve)}
                </Toggle>
                {ways_on.map(way_on)}
            </div>
            <KeepCorrection photo=photo.get_value() />
        </div>
    }
}

/// A heading, and what to do about it. The scanner's advice holds until the player changes a given.
fn verdict(
    reading: &Reading,
    draft: &Draft,
    solved: Option<Result<Puzzle, String>>,
) -> (String, String) {
    let [good, wrong, unread] = [t!(review_good), t!(review_wrong), t!(review_unread)];
    match (reading.advice.filter(|_| draft.givens() == reading.givens), solved) {
        (Some(Advice::NoSolution), _) => (wrong, t!(advice_no_solution)),
        (Some(Advice::SeveralSolutions), _) => (wrong, t!(advice_several)),
        (Some(Advice::CutOff), _) => (unread, t!(advice_cut_off)),
        (Some(Advice::Blurred), _) => (unread, t!(advice_blurred)),
        (Some(_), _) => (unread, t!(advice_no_grid)),
        (None, Some(Err(reason))) => (wrong, reason),
        _ if draft.doubts() > 0 => {
            (t!(review_doubtful), t!(review_compare, count = draft.doubts()))
        }
        (None, Some(Ok(puzzle))) => (good, t!(level_and_proper, level = level_name(puzzle.level))),
        (None, None) => (good, String::new()),
    }
}
