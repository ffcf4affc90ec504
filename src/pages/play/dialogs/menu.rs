use leptos::prelude::*;
use nonet_grid::SharedPosition;
use nonet_text::t;

use super::PlayDialog;
use crate::controls::{extra_commands, use_play};
use crate::features::photo::GamePhotos;
use crate::features::sharing::{Sharing, SharingDialog};
use crate::layout::PageLinks;
use crate::ui::icons::IconData;
use crate::ui::{Icon, icons};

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
    let open_with_position = move |next: fn(Box<SharedPosition>) -> Sharing| {
        let auto = play.settings.get_untracked().auto_candidates;
        if let Some(position) = play.read(|state| state.game.position(auto)) {
            open(next(position.into()));
        }
    };
    let dialogs = [
        (icons::GAMES, PlayDialog::Games),
        (icons::STATS, PlayDialog::Stats),
        (icons::TOOLS, PlayDialog::Settings),
        (icons::KEYS, PlayDialog::Keys),
    ];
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
        </div>
        <PageLinks />
        <div class="menu-group">
            {dialogs.map(dialog_item)}
            <MenuItem
                icon=icons::BACKUP
                label=t!(back_up)
                on_choose=move |()| open(Sharing::Backup(None))
            />
        </div>
        <p class="aside">{t!(privacy)}</p>
    }
}

#[component]
fn MenuItem(icon: IconData, label: String, #[prop(into)] on_choose: Callback<()>) -> impl IntoView {
    view! {
        <button class="row" on:click=move |_| on_choose.run(())>
            <Icon icon />
            {label}
        </button>
    }
}
