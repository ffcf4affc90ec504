//! A scan, from the questions about it to the mistakes and the next step, with the reading to correct.

use std::rc::Rc;

use leptos::prelude::*;
use nonet_game::general::Puzzle;
use nonet_layout::Grid;
use nonet_play::{GameRequest, Question};
use nonet_text::t;

use super::next_step::{NextStep, NextStepCard};
use super::photo::{CornerEditor, Straightened, grid_photo};
use super::questions::Questions;
use super::records::KeepCorrection;
use super::{ScanSession, verdict};
use crate::features::editor::{Editor, solve};
use crate::features::photo::{Focus, GamePhotos, PhotoView, SceneOverlay, SolutionOverlay};
use crate::ui::autofocus;
use crate::ui::form::Toggle;
use crate::workers::Photo;

/// What the photo's place shows.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Straightened,
    Corners,
    /// The mistakes and the next step.
    Work,
    Solution,
}

#[derive(Clone, Copy)]
struct ReviewState {
    photo: StoredValue<Rc<Photo>, LocalStorage>,
    showing: RwSignal<Showing>,
    /// False while the person corrects the board for themselves.
    asks: RwSignal<bool>,
    solved: LocalResource<Result<Puzzle, String>>,
    /// Of the givens as they now stand.
    solution: Memo<Option<Grid>>,
    question: Memo<Option<Question>>,
}

impl ReviewState {
    fn new(photo: Rc<Photo>) -> Self {
        let (ScanSession { draft, .. }, reading) = (expect_context(), &photo.scanned.reading);
        let givens = Memo::new(move |_| draft.read().givens());
        let (solved, as_read) = (
            solve(Memo::new(move |_| draft.read().puzzle())),
            (Grid::from(reading.givens), reading.solution.map(Grid::from)),
        );
        let solution = Memo::new(move |_| {
            let latest = solved.get().and_then(Result::ok).map(|p| (p.givens(), Some(p.solution)));
            let mut known = [as_read].into_iter().chain(latest);
            known.find_map(|(of, solution)| solution.filter(|_| of == givens.get()))
        });
        let is_read = verdict::standing_advice(reading, &draft.read_untracked()).is_none();
        let showing = match reading.mesh {
            None => Showing::Corners,
            Some(_) if is_read && draft.read_untracked().has_entries() => Showing::Work,
            Some(_) => Showing::Straightened,
        };
        Self {
            showing: RwSignal::new(showing),
            asks: RwSignal::new(is_read),
            solved,
            solution,
            question: Memo::new(move |_| draft.read().question(&solution.get()?)),
            photo: StoredValue::new_local(photo),
        }
    }

    /// The solution, if it is wanted for this view, and no question stands before a verdict.
    fn solution_for(self, view: Showing) -> Memo<Option<Grid>> {
        Memo::new(move |_| {
            self.solution
                .get()
                .filter(|_| self.showing.get() == view && self.question.get().is_none())
        })
    }

    fn toggle(self, view: Showing) {
        let is_verdict = matches!(view, Showing::Work | Showing::Solution);
        let has_questions = is_verdict && self.question.get().is_some();
        let is_shown = self.showing.get() == view && !has_questions;
        self.showing.set(if is_shown { Showing::Straightened } else { view });
        self.asks.set(has_questions);
    }
}

#[component]
pub fn Review(photo: Rc<Photo>) -> impl IntoView {
    let state = ReviewState::new(photo.clone());
    let is_handwritten = photo.scanned.reading.has_handwriting;
    let is_asking = Memo::new(move |_| state.asks.get() && state.question.get().is_some());
    move || match grid_photo(&state.photo.read_value()).filter(|_| is_asking.get()) {
        Some(photo) => {
            let on_skip = move |()| state.asks.set(false);
            view! { <Questions photo question=state.question is_handwritten on_skip /> }.into_any()
        }
        None => view! { <Findings state /> }.into_any(),
    }
}

#[component]
fn Findings(state: ReviewState) -> impl IntoView {
    let session = expect_context::<ScanSession>();
    let (draft, photo) = (session.draft, state.photo.get_value());
    let [for_work, for_solution] =
        [Showing::Work, Showing::Solution].map(|v| state.solution_for(v));
    let next = NextStep::new(draft, for_work);
    let scene = Memo::new(move |_| {
        let mut scene = draft.read().scene(for_solution.get());
        next.draw(&mut scene);
        scene
    });
    let shown = Memo::new(move |_| match state.showing.get() {
        Showing::Work if for_work.get().is_none() => Showing::Straightened,
        Showing::Solution if for_solution.get().is_none() => Showing::Straightened,
        view => view,
    });
    let verdict = Memo::new(move |_| match shown.get() {
        Showing::Work => verdict::on_work(&draft.read(), next.mistakes.get()),
        _ => verdict::on_reading(
            &state.photo.read_value().scanned.reading,
            &draft.read(),
            state.solved.get(),
            state.question.get().map_or(0, |question| question.left),
        ),
    });
    let picture = move || {
        let whole = state.photo.get_value();
        match (shown.get(), grid_photo(&whole), for_solution.get()) {
            (Showing::Corners, ..) => view! { <CornerEditor photo=whole /> }.into_any(),
            (Showing::Work, Some(photo), _) => {
                let mesh = photo.placing.mesh.clone();
                view! {
                    <PhotoView photo focus=Focus::Grid label=t!(photo_with_step)>
                        <SceneOverlay mesh scene />
                    </PhotoView>
                }
                .into_any()
            }
            (_, Some(photo), Some(solution)) => {
                let (mesh, digits) = (photo.placing.mesh.clone(), draft.read().digits());
                view! {
                    <PhotoView photo focus=Focus::Grid label=t!(photo_with_solution)>
                        <SolutionOverlay mesh digits solution />
                    </PhotoView>
                }
                .into_any()
            }
            _ => view! { <Straightened photo=whole /> }.into_any(),
        }
    };
    let is_proper = Signal::derive(move || state.solved.get().is_some_and(|solved| solved.is_ok()));
    let corners_label =
        move || if shown.get() == Showing::Corners { t!(cancel) } else { t!(review_corners) };

    view! {
        <div
            class="review"
            class:wide=move || shown.get() != Showing::Straightened
            class:work=move || shown.get() == Showing::Work
        >
            <div class="photo">{picture}</div>
            <div class="verdict">
                <h2 tabindex="-1" node_ref=autofocus()>
                    {move || verdict.get().0}
                </h2>
                <p role="status">{move || verdict.get().1}</p>
                <NextStepCard next />
                <p class="aside">{verdict::on_marks(&photo.scanned.reading)}</p>
                <div class="verdict-links">
                    <Show when=move || shown.get() != Showing::Work>
                        <button class="quiet" on:click=move |_| state.toggle(Showing::Corners)>
                            {corners_label}
                        </button>
                    </Show>
                    <Show when=move || !session.choices.read().is_empty()>
                        <button class="quiet" on:click=move |_| session.put_aside()>
                            {t!(choice_another)}
                        </button>
                    </Show>
                </div>
            </div>
            <Editor draft scene adds_entries=is_proper on_edit=move |()| state.asks.set(false) />
            <NextActions state shown />
            <KeepCorrection photo />
        </div>
    }
}

#[component]
fn NextActions(state: ReviewState, shown: Memo<Showing>) -> impl IntoView {
    let (photos, ScanSession { draft, .. }) = (expect_context::<GamePhotos>(), expect_context());
    let puzzle = move || state.solved.get()?.ok().filter(|p| p.givens() == draft.read().givens());
    let play = move |_| {
        let Some(puzzle) = puzzle() else { return };
        // The game would hold a misread digit against the player, so that is asked about first.
        if !draft.read().unconfirmed_mistakes(&puzzle.solution).is_empty() {
            state.asks.set(true);
        } else {
            let request = GameRequest::Position(puzzle.into(), draft.read().position().into());
            photos.play(
                request,
                grid_photo(&state.photo.read_value()),
                shown.get() == Showing::Work,
            );
        }
    };
    let view_toggle = move |view: Showing, label: Signal<String>| {
        view! {
            <Toggle
                class="outline"
                disabled=move || state.solution.get().is_none()
                pressed=move || shown.get() == view
                on_press=move |()| state.toggle(view)
            >
                {label}
            </Toggle>
        }
    };
    let work = move || if draft.read().has_entries() { t!(review_check) } else { t!(review_hint) };
    view! {
        <div class="next-actions">
            {view_toggle(Showing::Solution, t!(review_solve).into())}
            {view_toggle(Showing::Work, Signal::derive(work))}
            <button class="primary" disabled=move || puzzle().is_none() on:click=play>
                {t!(review_play)}
            </button>
        </div>
    }
}
