use std::str::FromStr;

use leptos::prelude::*;
use nonet_game::Day;
use nonet_generator::{DAILY_LEVELS, Recipe, Symmetry};
use nonet_logic::Level;
use nonet_play::GameRequest;
use nonet_play::format::date;
use nonet_play::storage::GameList;
use nonet_text::{Describe, t};

use super::opener::GameOpener;
use crate::context::use_games;
use crate::controls::use_play;
use crate::platform::events::watch_today;
use crate::ui::form::OneOf;
use crate::ui::{Icon, TwoLines, icons};

/// The generator's options, as typed.
#[derive(Clone, Copy, Default)]
struct Options {
    givens: RwSignal<String>,
    seed: RwSignal<String>,
    symmetry: RwSignal<Symmetry>,
}

impl Options {
    /// The error is a sentence for the player.
    fn request(self, level: Level) -> Result<GameRequest, String> {
        let givens = number(&self.givens.read()).map_err(|_| t!(new_game_bad_givens))?;
        let seed = number(&self.seed.read()).map_err(|_| t!(new_game_bad_seed))?;
        let recipe = Recipe::new(level).with_givens(givens).with_symmetry(self.symmetry.get());
        let is_default = recipe == Recipe::new(level) && seed.is_none();
        Ok(if is_default { GameRequest::New(level) } else { GameRequest::Custom(recipe, seed) })
    }
}

/// None for a blank field.
fn number<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

#[component]
pub fn NewGame(on_close: Callback<()>) -> impl IntoView {
    let (play, list, today) = (use_play(), use_games().list(), watch_today());
    let (opener, options) = (GameOpener::new(on_close), Options::default());
    on_cleanup(move || opener.cancel());
    let start = move |level| match options.request(level) {
        Ok(request) => {
            opener.cancel();
            play.controller().change_settings(|settings| settings.level = level);
            opener.open(request);
        }
        Err(error) => opener.error.set(Some(error)),
    };
    let level_row = move |&level: &Level| {
        let bar = |is_on: bool| view! { <i class:on=is_on /> };
        view! {
            <button class="row" on:click=move |_| start(level)>
                <span class="rungs">
                    {Level::ALL.iter().map(|&other| bar(other <= level)).collect_view()}
                </span>
                <TwoLines name=level.describe() detail=level.summary() />
            </button>
        }
    };
    let daily_button = move |&level: &Level| view! { <DailyButton level today list opener /> };

    view! {
        <p class="refusal" role="alert">
            {opener.error}
        </p>
        <div class="working" role="status">
            <Show when=move || {
                opener.is_busy.get()
            }>
                {t!(new_game_working)} <button class="outline" on:click=move |_| opener.cancel()>
                    {t!(cancel)}
                </button>
            </Show>
        </div>
        {Level::ALL.iter().map(level_row).collect_view()}
        <h3>{move || t!(new_game_daily, date = date(today.get()))}</h3>
        <div class="segments">{DAILY_LEVELS.iter().map(daily_button).collect_view()}</div>
        <OptionsForm options />
    }
}

#[component]
fn DailyButton(
    level: Level,
    today: Memo<Day>,
    list: LocalResource<GameList>,
    opener: GameOpener,
) -> impl IntoView {
    let is_done = Memo::new(move |_| {
        let (list, day) = (list.read(), Some(today.get()));
        let mut games = list.iter().flat_map(|list| &list.games).map(|(_, game)| game);
        games.any(|game| {
            game.label.daily == day && game.puzzle.level == Some(level) && game.is_solved()
        })
    });
    let label = move || match is_done.get() {
        true => t!(daily_done, level = level.describe()),
        false => t!(daily_to_do, level = level.describe()),
    };
    view! {
        <button aria-label=label on:click=move |_| opener.open(GameRequest::Daily(level))>
            <Show when=move || is_done.get()>
                <Icon icon=icons::CHECK />
            </Show>
            {level.describe()}
        </button>
    }
}

#[component]
fn OptionsForm(options: Options) -> impl IntoView {
    let Options { givens, seed, symmetry } = options;
    let field = |label: String, placeholder: String, text: RwSignal<String>| {
        view! {
            <label>
                {label}
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    placeholder=placeholder
                    bind:value=text
                />
            </label>
        }
    };
    let symmetries = vec![
        (t!(symmetry_rotational), Symmetry::Rotational),
        (t!(symmetry_mirror), Symmetry::Mirror),
        (t!(symmetry_diagonal), Symmetry::Diagonal),
        (t!(symmetry_none), Symmetry::None),
    ];
    view! {
        <details>
            <summary>{t!(new_game_options)}</summary>
            <div class="fields">
                {field(t!(givens), t!(new_game_givens_default), givens)}
                {field(t!(new_game_seed), t!(new_game_seed_default), seed)}
            </div>
            <h3>{t!(symmetry)}</h3>
            <OneOf
                label=t!(symmetry)
                options=symmetries
                chosen=symmetry
                on_choose=move |value| symmetry.set(value)
            />
            <p class="aside">{t!(new_game_then_level)}</p>
        </details>
    }
}
