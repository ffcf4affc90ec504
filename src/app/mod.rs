//! The root component: it provides the contexts, and shows the page that the address names.

mod drops;

use leptos::prelude::*;
use nonet_play::PlayState;
use nonet_workers::engine::EngineWorker;

use crate::context::{PageLanguage, provide_contexts, use_engine, use_games};
use crate::controls::use_play;
use crate::features::analysis::AnalysedPuzzle;
use crate::features::input::ReadingProgress;
use crate::features::photo::GamePhotos;
use crate::features::sharing::{SharingDialog, SharingDialogs};
use crate::pages::{
    LabPage, LearnPage, MorePage, OpenInput, OpenPage, PlayPage, PrintPage, ProgressPage,
    ReviewPage, ScanPage, ScanSession, SolvePage,
};
use crate::route::{Route, on_navigate};
use crate::ui::guard_double_taps;

#[component]
pub fn App() -> impl IntoView {
    provide_contexts();
    // These outlast their pages, so that going to the game and back loses nothing.
    let (open, analysed) = (OpenInput::new(), AnalysedPuzzle::new());
    provide_context(open);
    provide_context(analysed);
    provide_context(GamePhotos::new());
    provide_context(ScanSession::new());
    provide_context(SharingDialog::new());
    drops::accept_drops_and_pastes();
    guard_double_taps();

    let visit = follow_address();
    view! {
        <For
            each=move || [visit.get()]
            key=|visit| visit.number
            children=|visit| page(visit.route)
        />
        <SharingDialogs />
        <ReadingProgress input=open.0 />
        <ReadingProgress input=analysed.input />
    }
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Play(_) => view! { <PlayPage /> }.into_any(),
        Route::Scan => view! { <ScanPage /> }.into_any(),
        Route::Open => view! { <OpenPage /> }.into_any(),
        Route::Print(query) => view! { <PrintPage query /> }.into_any(),
        Route::Solve(puzzle) => view! { <SolvePage puzzle /> }.into_any(),
        Route::Lab(tab, puzzle) => view! { <LabPage tab puzzle /> }.into_any(),
        Route::Learn(part) => view! { <LearnPage part /> }.into_any(),
        Route::Progress(tab) => view! { <ProgressPage tab /> }.into_any(),
        Route::Review(id) => view! { <ReviewPage id /> }.into_any(),
        Route::More => view! { <MorePage /> }.into_any(),
    }
}

/// One stay on a page. A new number mounts the page afresh.
#[derive(Clone)]
struct Visit {
    number: u32,
    route: Route,
}

fn follow_address() -> RwSignal<Visit> {
    let (games, play, engine) = (use_games(), use_play(), use_engine());
    let dialog = expect_context::<SharingDialog>();
    let arrive = move |route: &Route| {
        if let Route::Play(Some(Ok(link))) = route {
            engine.quick.warm_up_script(EngineWorker::script(link.position.puzzle.is_classic()));
        }
        games.arrive(route);
    };
    let route = Route::current();
    arrive(&route);
    let visit = RwSignal::new(Visit { number: 0, route });
    on_navigate(move |route| {
        let before = visit.get_untracked();
        dialog.close();
        arrive(&route);
        // From one game to another, Play stays mounted and only its game changes.
        if !(before.route.is_play() && route.is_play()) {
            if route.is_play() {
                play.recover_focus();
            }
            visit.set(Visit { number: before.number + 1, route });
        }
    });
    let language = expect_context::<PageLanguage>().current;
    let inputs = [expect_context::<OpenInput>().0, expect_context::<AnalysedPuzzle>().input];
    let reword = move |_: &_, _: Option<&_>, _| {
        // What was said in the last language goes. The game stays.
        play.edit(PlayState::forget_words);
        inputs.iter().for_each(|input| input.reword());
        visit.update(|visit| *visit = Visit { number: visit.number + 1, route: Route::current() });
    };
    Effect::watch(move || language.get(), reword, false);
    visit
}
