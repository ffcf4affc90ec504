use std::str::FromStr;

use leptos::prelude::*;
use nonet_generator::{Recipe, Symmetry, Variety};
use nonet_logic::{Level, Technique};
use nonet_play::format::date;
use nonet_play::{GameRequest, Settings};
use nonet_text::{Describe, t};

use crate::context::use_games;
use crate::controls::use_play;
use crate::features::games::{
    DailyButtons, GameOpener, KindChooser, OpenerStatus, SolvedDailies, technique_options,
};
use crate::features::settings::ShapesSwitch;
use crate::platform::events::watch_today;
use crate::ui::TwoLines;
use crate::ui::form::OneOf;

/// The generator's options, as typed.
#[derive(Clone, Copy, Default)]
struct Options {
    givens: RwSignal<String>,
    seed: RwSignal<String>,
    symmetry: RwSignal<Symmetry>,
}

impl Options {
    /// The error is a sentence for the player.
    fn request(self, variety: Variety, level: Level) -> Result<GameRequest, String> {
        if variety != Variety::CLASSIC {
            variety.recipe(level).map_err(|error| error.describe())?;
            return Ok(GameRequest::New(variety, level));
        }
        let givens = number(&self.givens.read()).map_err(|_| t!(new_game_bad_givens))?;
        let seed = number(&self.seed.read()).map_err(|_| t!(new_game_bad_seed))?;
        let recipe = Recipe::new(level).with_givens(givens).with_symmetry(self.symmetry.get());
        let is_default = recipe == Recipe::new(level) && seed.is_none();
        Ok(if is_default {
            GameRequest::New(variety, level)
        } else {
            GameRequest::Custom(recipe, seed)
        })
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
    let variety = RwSignal::new(play.settings.get_untracked().variety);
    let start = move |level| match options.request(variety.get(), level) {
        Ok(request) => {
            opener.cancel();
            play.controller().change_settings(|settings| {
                (settings.variety, settings.level) = (variety.get(), level)
            });
            opener.open(request);
        }
        Err(error) => opener.error.set(Some(error)),
    };
    let level_row = move |&level: &Level| {
        let bar = |is_on: bool| view! { <i class:on=is_on /> };
        view! {
            <button class="row" on:click=move |_| start(level)>
                <span class="level-bars">
                    {Level::ALL.iter().map(|&other| bar(other <= level)).collect_view()}
                </span>
                <TwoLines name=level.describe() detail=summary(variety.get(), level) />
            </button>
        }
    };

    view! {
        <OpenerStatus opener />
        <KindChooser variety />
        <Show when=move || Settings::kind_allows_shapes(variety.get())>
            <ShapesSwitch />
        </Show>
        <h3>{move || t!(new_game_daily, date = date(today.get()))}</h3>
        <DailyButtons day=today solved=SolvedDailies::of(list) opener variety />
        <h3>{t!(new_game_fresh)}</h3>
        {move || variety.get().levels().iter().map(level_row).collect_view()}
        <Show when=move || variety.get() == Variety::CLASSIC>
            <TechniqueForm opener />
            <OptionsForm options />
        </Show>
    }
}

/// Clues have techniques of their own at each level.
fn summary(variety: Variety, level: Level) -> String {
    if variety.has_clues() { t!(level_with_clues, level = level.id()) } else { level.summary() }
}

/// Asks for a puzzle whose hardest step is of one technique.
#[component]
fn TechniqueForm(opener: GameOpener) -> impl IntoView {
    let chosen = RwSignal::new(Technique::XWing.id().to_owned());
    let start = move |_| {
        if let Ok(technique) = chosen.read().parse() {
            opener.cancel();
            opener.open(GameRequest::Custom(Recipe::needing(technique), None));
        }
    };
    view! {
        <details>
            <summary>{t!(new_game_by_technique)}</summary>
            <div class="fields with-button">
                <label>
                    {t!(new_game_technique)}
                    <select bind:value=chosen>{technique_options(Technique::ALL)}</select>
                </label>
                <button class="primary" on:click=start>
                    {t!(new_game_start)}
                </button>
            </div>
        </details>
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
