//! The Transformer playing a puzzle, token by token.

mod frame;
mod heat;
mod transcript;
mod tree;

use leptos::prelude::*;
use nonet_grid::Grid;
use nonet_neural::Mode;
use nonet_play::format::thousands;
use nonet_solver::textbook::{Method, POSITION_LIMIT};
use nonet_text::t;
use nonet_workers::engine::TrySolvers;

use super::parts::{PuzzleChooser, method_name};
use super::playback::{Commentary, Playback, PlaybackControls};
use crate::features::analysis::{BoardViewer, EngineQuery};
use crate::ui::Figure;
use crate::ui::form::Choice;
use frame::Frame;
use heat::HeatMap;
use transcript::Transcript;
use tree::GuessTree;

#[component]
pub fn Neural(givens: Memo<Grid>) -> impl IntoView {
    let mode = RwSignal::new(Mode::Unaided);
    let transcript = Transcript::new(givens, mode);
    let frame = Memo::new(move |_| {
        Frame::at(givens.get(), &transcript.predictions.read(), transcript.shown.get())
    });
    let playback = Playback::new(
        move |steps| transcript.advance(steps as usize),
        move || transcript.rewind(),
        move || frame.read().is_over(),
    );
    let start_again = move |_: &_, _: Option<&_>, _| {
        playback.reset();
        transcript.predictions.set(Vec::new());
    };
    Effect::watch(move || (givens.get(), mode.get()), start_again, false);
    Effect::watch(
        move || transcript.failed.track(),
        move |_, _, _| playback.is_running.set(false),
        false,
    );

    let text = move || match transcript.model.progress.get() {
        Some(percent) => t!(neural_loading, percent),
        None => frame.read().words(),
    };
    let counts = move || frame.read().search.counts();
    let jump = move |token: usize| {
        playback.is_running.set(false);
        transcript.shown.set(token + 1);
    };
    let modes = vec![(t!(neural_unaided), Mode::Unaided), (t!(neural_verified), Mode::Verified)];

    view! {
        <Commentary playback text />
        <div class="found">
            <BoardViewer scene=move || frame.read().scene()>
                <ShowLet some=move || frame.read().prediction.clone() let:prediction>
                    <HeatMap prediction />
                </ShowLet>
            </BoardViewer>
        </div>
        <div class="source">
            <PlaybackControls playback speeds=[1, 4, 20, 4000] />
            <dl class="figures">
                <Figure name=t!(neural_tokens) value=move || thousands(counts().tokens.into()) />
                <Figure name=t!(neural_guesses) value=move || thousands(counts().guesses.into()) />
                <Figure
                    name=t!(neural_dead_ends)
                    value=move || thousands(counts().dead_ends.into())
                />
                <Show when=move || mode.get() == Mode::Verified>
                    <Figure
                        name=t!(neural_overruled)
                        value=move || thousands(frame.read().overruled)
                    />
                </Show>
            </dl>
            <p class="aside">{t!(neural_legend)}</p>
            <GuessTree transcript on_jump=jump />
            <Comparison givens frame />
            <Choice label=t!(neural_mode) options=modes chosen=mode />
            <p class="aside">{t!(neural_modes)}</p>
            <PuzzleChooser />
        </div>
    }
}

/// The positions that the model has searched, beside those of the textbook solvers.
#[component]
fn Comparison(givens: Memo<Grid>, frame: Memo<Frame>) -> impl IntoView {
    let trial = EngineQuery::new(move || Some(TrySolvers(givens.get())));
    let own_name = move || match frame.read().is_over() {
        true => t!(neural_row),
        false => t!(neural_row_so_far),
    };
    let own_positions = move || thousands(u64::from(frame.read().search.counts().guesses) + 1);
    let solver = move |index: usize| {
        let positions = move || match trial.with(|trial| trial.positions[index]) {
            Some(POSITION_LIMIT) => Some(t!(over_limit, figure = thousands(POSITION_LIMIT))),
            positions => positions.map(thousands),
        };
        view! {
            <tr>
                <th scope="row">{method_name(Method::ALL[index])}</th>
                <td>{positions}</td>
            </tr>
        }
    };
    view! {
        <table class="comparison">
            <caption>{t!(positions_searched)}</caption>
            <tbody>
                <tr>
                    <th scope="row">{own_name}</th>
                    <td>{own_positions}</td>
                </tr>
                {[0, 1, 2].map(solver)}
            </tbody>
        </table>
    }
}
