//! `#/review`: a finished game's replay, where its time went, and its moments, to see or to try again.

mod findings;
mod moments;
mod replay;

use leptos::prelude::*;
use nonet_coach::{Moment, Review};
use nonet_game::general::{Game, Summary};
use nonet_play::LoadError;
use nonet_play::format::{duration, game_name, help_taken};
use nonet_play::storage::restore;
use nonet_text::{Describe, t};
use nonet_workers::engine::{EngineWorker, ReviewGame};

use crate::context::{Games, use_games};
use crate::layout::{Page, PageTitle};
use crate::route::ProgressTab;
use crate::ui::show_board;
use crate::workers::Worker;
use findings::Findings;
use moments::{MomentList, RetriedMoment, ShownMoment};
use replay::Replay;

/// What is on the board.
#[derive(Clone, PartialEq)]
enum Subject {
    /// The game after this many frames.
    Replay(usize),
    Shown(Box<Moment>),
    Retried(Box<Moment>),
}

#[component]
pub fn ReviewPage(id: String) -> impl IntoView {
    let (games, worker) = (use_games(), Worker::new());
    let loaded = LocalResource::new(move || load(games, worker, id.clone()));
    let body = move || match loaded.get() {
        None => view! {
            <p class="task" role="status">
                {t!(review_waiting)}
            </p>
        }
        .into_any(),
        Some(Err(reason)) => view! {
            <PageTitle text=t!(review) />
            <p class="refusal" role="alert">
                {reason}
            </p>
        }
        .into_any(),
        Some(Ok((game, summary, review))) => {
            view! { <GameReview game summary review /> }.into_any()
        }
    };
    let actions = || {
        view! {
            <a class="quiet" href=ProgressTab::Games.address()>
                {t!(review_all)}
            </a>
        }
    };
    view! {
        <Page class="learn game-review" actions>
            {body}
        </Page>
    }
}

/// The error is a sentence for the player.
async fn load(
    games: Games,
    worker: Worker<EngineWorker>,
    id: String,
) -> Result<(Game, Summary, Review), String> {
    let records = games.autosave().read(&id).await.map_err(|error| error.describe())?;
    let (game, summary) =
        restore(&records).map_err(|error| LoadError::Unreadable(error).describe())?;
    // A review names the mistakes, which would be a hint that nothing counts.
    if !game.is_solved() {
        return Err(t!(review_unfinished));
    }
    let review = worker.run(ReviewGame(records)).await.map_err(|error| error.describe())?;
    Ok((game, summary, review))
}

#[component]
fn GameReview(game: Game, summary: Summary, review: Review) -> impl IntoView {
    let (size, subject) =
        (game.puzzle().size(), RwSignal::new(Subject::Replay(game.frame_count())));
    let (game, slow_cells) = (StoredValue::new(game), review.slow_cells());
    let choose = Callback::new(move |next| {
        subject.set(next);
        show_board();
    });
    let board = move || match subject.get() {
        Subject::Replay(start) => {
            view! { <Replay game start slow_cells=slow_cells.clone() /> }.into_any()
        }
        Subject::Shown(moment) => view! { <ShownMoment moment=*moment choose /> }.into_any(),
        Subject::Retried(moment) => view! { <RetriedMoment moment=*moment choose /> }.into_any(),
    };
    let name = game_name(&summary.puzzle, summary.label.daily);
    view! {
        <article class="lesson">
            <div class="idea">
                <PageTitle text=t!(review) />
                <p class="aside">
                    {t!(
                        finished_detail, when = name, time = duration(summary.elapsed), help = help_taken(summary.help)
                    )}
                </p>
            </div>
            {board}
            <div class="spotting">
                <MomentList moments=review.moments.clone() choose />
                <Findings review size />
            </div>
        </article>
    }
}
