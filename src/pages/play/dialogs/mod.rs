mod games;
mod menu;
mod new_game;
mod photo;
mod steps;

use leptos::prelude::*;
use nonet_text::t;

use crate::features::settings::{Keys, SettingsForm};
use crate::ui::Dialog;
use games::YourGames;
use menu::Menu;
use new_game::NewGame;
use photo::YourPhoto;
use steps::StepList;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayDialog {
    Menu,
    NewGame,
    Games,
    Steps,
    Settings,
    Keys,
    Photo,
}

impl PlayDialog {
    fn title(self) -> String {
        match self {
            Self::Menu => t!(game_menu_title),
            Self::NewGame => t!(new_game_title),
            Self::Games => t!(games_title),
            Self::Steps => t!(step_list_title),
            Self::Settings => t!(settings_title),
            Self::Keys => t!(keys_title),
            Self::Photo => t!(photo_whole),
        }
    }
}

#[component]
pub fn PlayDialogs(dialog: RwSignal<Option<PlayDialog>>) -> impl IntoView {
    let on_close = Callback::new(move |()| dialog.set(None));
    let body = move |open| match open {
        PlayDialog::Menu => view! { <Menu dialog /> }.into_any(),
        PlayDialog::NewGame => view! { <NewGame on_close /> }.into_any(),
        PlayDialog::Games => view! { <YourGames on_close /> }.into_any(),
        PlayDialog::Steps => view! { <StepList on_close /> }.into_any(),
        PlayDialog::Settings => view! { <SettingsForm /> }.into_any(),
        PlayDialog::Keys => view! { <Keys /> }.into_any(),
        PlayDialog::Photo => view! { <YourPhoto /> }.into_any(),
    };
    view! {
        <ShowLet some=dialog let:open>
            <Dialog title=open.title() on_close>
                {body(open)}
            </Dialog>
        </ShowLet>
    }
}
