use leptos::prelude::*;
use nonet_layout::Snapshot;
use nonet_play::format::minutes;
use nonet_text::t;
use nonet_workers::engine::Grade;

use super::PlayDialog;
use crate::context::{use_coach, use_engine};
use crate::controls::{extra_commands, use_play};
use crate::features::analysis::solve_address;
use crate::features::photo::GamePhotos;
use crate::features::sharing::{Sharing, SharingDialog};
use crate::ui::{MenuItem, MenuLink, icons};

#[component]
pub fn Menu(dialog: RwSignal<Option<PlayDialog>>) -> impl IntoView {
    let (play, sharing) = (use_play(), expect_context::<SharingDialog>());
    let photos = expect_context::<GamePhotos>();
    let in_play = play.watch(|state| !state.game.is_solved() && !state.paused);
    let extra = move |(icon, label, command)| {
        let send = move |()| {
            dialog.set(None);
            play.send(command);
        };
        view! { <MenuItem icon label on_choose=send /> }
    };
    let open = move |next| {
        dialog.set(None);
        sharing.open(next);
    };
    let open_with_position = move |next: fn(Box<Snapshot>) -> Sharing| {
        let auto = play.settings.get_untracked().auto_candidates;
        if let Some(position) = play.read(|state| state.game.position(auto)) {
            open(next(position.into()));
        }
    };
    let dialogs = [(icons::GAMES, PlayDialog::Games), (icons::TOOLS, PlayDialog::Settings)];
    let dialog_item = move |(icon, next): (_, PlayDialog)| {
        view! { <MenuItem icon label=next.title() on_choose=move |()| dialog.set(Some(next)) /> }
    };

    view! {
        <div class="menu-group">
            <Show when=move || in_play.get()>{extra_commands().map(extra)}</Show>
            <Show when=move || {
                photos.of_open_game().is_some()
            }>{dialog_item((icons::PHOTO, PlayDialog::Photo))}</Show>
            <MenuItem
                icon=icons::SHARE
                label=t!(share)
                on_choose=move |()| open_with_position(Sharing::Share)
            />
            <MenuItem
                icon=icons::EMBED
                label=t!(embed)
                on_choose=move |()| open_with_position(Sharing::Embed)
            />
            <MenuLink icon=icons::SOLVE label=t!(nav_solve) address=solve_address(play) />
        </div>
        <div class="menu-group">{dialogs.map(dialog_item)}</div>
        <ExpectedTime />
    }
}

/// How long the open puzzle should take, once the player's pace is known.
#[component]
fn ExpectedTime() -> impl IntoView {
    let (engine, coach) = (use_engine(), use_coach());
    let puzzle = use_play().watch(|state| {
        Some(state.game.puzzle().definition.clone())
            .filter(|own| !state.game.is_solved() && own.drawn().is_none())
    });
    let report = LocalResource::new(move || {
        let puzzle = puzzle.get().filter(|_| coach.learning.read().knows_pace());
        async move { engine.slow.run(Grade(puzzle?)).await.ok() }
    });
    let words = move || {
        let time = coach.learning.read().expected_time(report.get()??.effort?, None)?;
        Some(t!(expected_time, count = minutes(time)))
    };
    view! { <p class="aside expected">{words}</p> }
}
