use leptos::prelude::*;
use nonet_game::general::{Puzzle, Stats};
use nonet_game::{HelpTaken, Millis, Times};
use nonet_generator::{Daily, Variety};
use nonet_play::format::{duration, game_name, help_taken, kind_name, minutes};
use nonet_play::{GameLink, GameRequest};
use nonet_text::t;
use nonet_workers::engine::Grade;

use super::recap::Recap;
use crate::context::{use_coach, use_engine, use_games};
use crate::controls::use_play;
use crate::features::games::SolvedDailies;
use crate::features::sharing::{Sharing, SharingDialog};
use crate::platform::events::watch_today;
use crate::platform::runtime::{day_of, today};
use crate::route::{Route, navigate, site};
use crate::ui::form::Button;
use crate::ui::{Figure, Icon, autofocus, icons};

/// The finish screen. It takes the controls' place, and leaves the solved board in view.
#[component]
pub fn Finish() -> impl IntoView {
    let outcome = use_play().watch(|state| {
        state
            .game
            .is_solved()
            .then(|| (state.game.puzzle().clone(), state.elapsed(), state.game.help_taken()))
    });
    move || outcome.get().map(|(puzzle, elapsed, help)| view! { <Outcome puzzle elapsed help /> })
}

#[component]
fn Outcome(puzzle: Puzzle, elapsed: Millis, help: HelpTaken) -> impl IntoView {
    let (games, coach, engine) = (use_games(), use_coach(), use_engine());
    let (list, level, kind) = (games.list(), puzzle.level, kind_name(&puzzle.definition));
    let puzzle = StoredValue::new(puzzle);
    let graded = LocalResource::new(move || {
        let definition = Some(puzzle.get_value().definition).filter(|own| own.drawn().is_none());
        async move { engine.slow.run(Grade(definition?)).await.ok() }
    });
    let report = Signal::derive(move || graded.get()?);
    coach.review_new_games();
    // None until the games have been read, or if they cannot be.
    let record = Memo::new(move |_| {
        let list = list.get().filter(|list| list.error.is_none())?;
        let summaries = Vec::from_iter(list.games.into_iter().map(|(_, game)| game));
        let of_kind = summaries.iter().filter(|game| kind_name(&game.puzzle.definition) == kind);
        let Times { solved, best, .. } = Stats(&Vec::from_iter(of_kind.cloned())).times(level);
        Some((solved, best, Stats(&summaries).forgiving_streak(today(), day_of).current))
    });
    let time_label = move || match record.get() {
        Some((2.., best, _)) if help.is_unaided() && best == Some(elapsed) => t!(finish_new_best),
        _ => t!(finish_time),
    };
    let best =
        move || record.get().and_then(|(_, best, _)| best).map_or_else(|| t!(no_figure), duration);
    let streak =
        move || record.get().map_or_else(|| t!(no_figure), |(.., streak)| streak.to_string());
    let expected = move || {
        let (effort, own) = (report.get()?.effort?, games.autosave().id());
        let time = coach.learning.read().expected_time(effort, own.as_deref())?;
        Some(
            view! { <Figure name=t!(finish_expected) value=t!(minutes_short, count = minutes(time)) /> },
        )
    };
    let name = move || game_name(&puzzle.read_value(), games.status.get().daily);
    let result = Signal::derive(move || {
        let link = GameLink {
            position: puzzle.get_value().definition.into(),
            daily: games.status.get().daily,
        };
        let address = site() + &Route::play(&link);
        t!(result_lines, game = name(), time = duration(elapsed), help = help_taken(help), address)
    });

    view! {
        <section class="finish" aria-labelledby="finish-title">
            <h2 id="finish-title" tabindex="-1" node_ref=autofocus()>
                {t!(solved)}
            </h2>
            <p>{move || t!(finish_summary, game = name(), help = help_taken(help))}</p>
            <dl class="figures">
                <Figure name=time_label value=duration(elapsed) />
                {expected}
                <Figure name=t!(stats_best) value=best />
                <Figure name=t!(stats_streak) value=streak />
            </dl>
            <Recap report />
            <NextActions puzzle result solved=SolvedDailies::of(list) />
        </section>
    }
}

/// What the player can do with the finished game, and what they can play next.
#[component]
fn NextActions(
    puzzle: StoredValue<Puzzle>,
    result: Signal<String>,
    solved: SolvedDailies,
) -> impl IntoView {
    let (play, games, today) = (use_play(), use_games(), watch_today());
    let sharing = expect_context::<SharingDialog>();
    let (settings, own) = (play.settings.get_untracked(), puzzle.get_value());
    // Nonet cannot make every kind that it can play.
    let own_variety = Variety::of(own.layout()).filter(|_| own.definition.drawn().is_none());
    let (variety, level) =
        (own_variety.unwrap_or(settings.variety), own.level.unwrap_or(settings.level));
    let open = move |request| {
        play.focus_board();
        games.request(request);
    };
    let review = move |()| games.autosave().id().iter().for_each(|id| navigate(&Route::review(id)));
    view! {
        <div class="toolbar">
            <Button on_press=review>
                <Icon icon=icons::SOLVE />
                {t!(review)}
            </Button>
            <Button on_press=move |()| sharing.open(Sharing::Result(result.get()))>
                <Icon icon=icons::SHARE />
                {t!(share_result)}
            </Button>
            <Button on_press=move |()| open(GameRequest::Again(puzzle.get_value().into()))>
                <Icon icon=icons::RESTART />
                {t!(play_again)}
            </Button>
            <Show when=move || own_variety.is_some()>
                <Button on_press=move |()| open(GameRequest::Harder(puzzle.get_value().into()))>
                    <Icon icon=icons::HARDER />
                    {t!(finish_harder)}
                </Button>
            </Show>
        </div>
        <div class="choices">
            <button
                class="outline"
                hidden=move || solved.count(today.get()) != 0
                on:click=move |_| open(
                    GameRequest::Daily(Daily::nearest(variety, level), today.get()),
                )
            >
                {t!(today_offer)}
            </button>
            <button class="primary" on:click=move |_| open(GameRequest::New(variety, level))>
                {t!(next_puzzle)}
            </button>
        </div>
    }
}
