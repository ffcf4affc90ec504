//! The guesses so far, each under the one that it followed.

use leptos::prelude::*;
use nonet_grid::Candidate;
use nonet_neural::{Sudoku, Token};
use nonet_text::t;
use nonet_workers::transformer::Prediction;

use super::transcript::Transcript;
use crate::ui::{Icon, icons};

/// Only the latest guesses are drawn, to keep a long search quick to draw.
const MOST_DRAWN: usize = 100;

#[derive(Clone, PartialEq)]
struct Branch {
    /// Its place in the transcript.
    token: usize,
    depth: usize,
    guess: Candidate,
    is_backdoor: bool,
    is_dead: bool,
}

#[component]
pub fn GuessTree(
    transcript: Transcript,
    /// Hears which token to show on the board.
    #[prop(into)]
    on_jump: Callback<usize>,
) -> impl IntoView {
    // Going back to a guess leaves the later ones in the tree.
    let furthest = Memo::new(move |before: Option<&usize>| match transcript.shown.get() {
        0 => 0,
        shown => shown.max(before.copied().unwrap_or(0)),
    });
    let branches =
        Memo::new(move |_| branches(transcript.predictions.read().iter().take(furthest.get())));
    let item = move |Branch { token, depth, guess, is_backdoor, is_dead }| {
        let (icon, fate) = match (is_dead, is_backdoor) {
            (true, _) => (icons::CLOSE, t!(guess_dead)),
            (_, true) => (icons::CHECK, t!(guess_backdoor)),
            _ => (icons::FORWARD, t!(guess_stands)),
        };
        view! {
            <li style=format!("--depth: {}", depth.min(8))>
                <button class="quiet" class:dead=is_dead on:click=move |_| on_jump.run(token)>
                    <Icon icon />
                    {t!(guess_place, digit = guess.digit, cell = guess.cell)}
                    <small>
                        <span class="unseen">{t!(guess_level, number = depth + 1)} " "</span>
                        {fate}
                    </small>
                </button>
            </li>
        }
    };
    view! {
        <div class="field" hidden=move || branches.read().is_empty()>
            <span aria-hidden="true">{t!(guess_tree)}</span>
            <ol class="tree" aria-label=t!(guess_tree)>
                {move || branches.get().into_iter().map(item).collect_view()}
            </ol>
        </div>
    }
}

fn branches<'a>(predictions: impl Iterator<Item = &'a Prediction>) -> Vec<Branch> {
    let (mut branches, mut standing) = (Vec::<Branch>::new(), Vec::new());
    for (token, prediction) in predictions.enumerate() {
        match (prediction.token, &prediction.backdoors) {
            (Token::Act(action), Some(backdoors)) => {
                let Some(guess) = Sudoku::candidate(action) else { continue };
                let (depth, is_backdoor) = (standing.len(), backdoors.contains(&action));
                standing.push(branches.len());
                branches.push(Branch { token, depth, guess, is_backdoor, is_dead: false });
            }
            (Token::DeadEnd, _) => {
                standing.pop().into_iter().for_each(|latest| branches[latest].is_dead = true)
            }
            _ => {}
        }
    }
    branches.split_off(branches.len().saturating_sub(MOST_DRAWN))
}
