use leptos::prelude::*;
use nonet_game::{HelpTaken, Millis, Puzzle, Stats, Times};
use nonet_play::GameRequest;
use nonet_play::format::{duration, game_name};
use nonet_text::{list, t};

use super::recap::Recap;
use crate::context::use_games;
use crate::controls::use_play;
use crate::platform::runtime::today;
use crate::ui::{Figure, autofocus};

/// The finish screen. It takes the controls' place, and leaves the solved board in view.
#[component]
pub fn Finish() -> impl IntoView {
    let outcome = use_play().watch(|state| {
        state
            .game
            .is_solved()
            .then(|| (*state.game.puzzle(), state.elapsed(), state.game.help_taken()))
    });
    move || outcome.get().map(|(puzzle, elapsed, help)| view! { <Outcome puzzle elapsed help /> })
}

#[component]
fn Outcome(puzzle: Puzzle, elapsed: Millis, help: HelpTaken) -> impl IntoView {
    let (play, games) = (use_play(), use_games());
    let list = games.list();
    // None until the games have been read, or if they cannot be.
    let record = Memo::new(move |_| {
        let list = list.get().filter(|list| list.error.is_none())?;
        let summaries = Vec::from_iter(list.games.into_iter().map(|(_, game)| game));
        let Times { solved, best, .. } = Stats(&summaries).times(puzzle.level);
        Some((solved, best, Stats(&summaries).streak(today()).current))
    });
    let time_label = move || match record.get() {
        Some((2.., best, _)) if help.is_unaided() && best == Some(elapsed) => t!(finish_new_best),
        _ => t!(finish_time),
    };
    let best =
        move || record.get().and_then(|(_, best, _)| best).map_or_else(|| t!(no_figure), duration);
    let streak =
        move || record.get().map_or_else(|| t!(no_figure), |(.., streak)| streak.to_string());
    let summary = move || {
        let game = game_name(puzzle.level, games.status.get().daily);
        t!(finish_summary, game, help = describe_help(help))
    };
    let level = puzzle.level.unwrap_or(play.settings.get_untracked().level);
    let open = move |request| {
        play.focus_board();
        games.request(request);
    };

    view! {
        <section class="finish" aria-labelledby="finish-title">
            <h2 id="finish-title" tabindex="-1" node_ref=autofocus()>
                {t!(solved)}
            </h2>
            <p>{summary}</p>
            <dl class="figures">
                <Figure name=time_label value=duration(elapsed) />
                <Figure name=t!(stats_best) value=best />
                <Figure name=t!(stats_streak) value=streak />
            </dl>
            <Recap givens=puzzle.givens />
            <div class="choices">
                <button class="outline" on:click=move |_| open(GameRequest::Again(puzzle.into()))>
                    {t!(play_again)}
                </button>
                <button class="primary" on:click=move |_| open(GameRequest::New(level))>
                    {t!(next_puzzle)}
                </button>
            </div>
        </section>
    }
}

fn describe_help(help: HelpTaken) -> String {
    let kinds = [
        (help.hints, t!(help_hints, count = help.hints)),
        (help.reveals, t!(help_reveals, count = help.reveals)),
        (help.checks, t!(help_checks, count = help.checks)),
    ];
    let taken =
        Vec::from_iter(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
    if taken.is_empty() { t!(help_none) } else { list::commas(taken) }
}
